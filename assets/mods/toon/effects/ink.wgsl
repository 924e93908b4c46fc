// Toon, last pass: draws outlines. On any flat surface 1 / depth is linear in screen space, so a
// pixel whose 1 / depth differs from the mean of two opposite neighbours is next to an edge.

var<private> pen = 1.0; // @slider "Line width" 0.5..2 step 0.25
var<private> ink = 1.0; // @slider "Ink" 0..1

const INK_COLOUR = vec3(0.09, 0.05, 0.15);
// As a fraction of the picture's height.
const LINE_WIDTH = 0.0045;
// The jump in depth that makes a silhouette, as a fraction of the depth.
const DEPTH_JUMP = 0.04;
// The change of slope that counts as a crease. A square corner seen head on has 2.
const CREASE = 0.3;
// The depths in cells between which lines fade out, so that they do not show through fog.
const FADE = vec2(9.0, 28.0);

// For 2D games: the range of brightness steps over which a line fades in, and the range of the
// pixel's own brightness over which it fades out.
const CONTRAST = vec2(0.13, 0.24);
const PALE = vec2(0.45, 0.7);

// Returns the second difference of 1 / depth, times `depth`, between the neighbours at plus and
// minus `pixels`. It is 0 on a flat surface, and positive where the neighbours are nearer.
fn curvature(uv: vec2f, pixels: vec2f, depth: f32) -> f32 {
    let offset = pixels / frame.size;
    // Beyond the picture's edge the depth repeats, which would look like a crease.
    let is_inside = all(abs(uv - 0.5) + abs(offset) < vec2(0.5));
    return f32(is_inside) * (depth / depth_at(uv - offset) + depth / depth_at(uv + offset) - 2.0);
}

// Returns the line's opacity in a first-person world. Depths are not filtered, so every tap is a
// whole number of pixels away.
fn line_from_depth(uv: vec2f) -> f32 {
    let width = max(round(pen * LINE_WIDTH * frame.size.y), 1.0);
    let depth = depth_at(uv);

    // Only the far side of a silhouette is drawn on, or thin objects would be all outline.
    let slant = round(width * sqrt(0.5));
    let gaps = vec4(
        curvature(uv, vec2(width, 0.0), depth), curvature(uv, vec2(slant, slant), depth),
        curvature(uv, vec2(0.0, width), depth), curvature(uv, vec2(slant, -slant), depth));
    // Full opacity needs an edge in two directions, which softens the line and skips tiny sparks.
    let votes = dot(smoothstep(vec4(DEPTH_JUMP), vec4(2.0 * DEPTH_JUMP), gaps), vec4(1.0));
    let silhouette = smoothstep(0.5, 2.0, votes);

    // A crease is drawn on both sides, so its taps are half as far away.
    let half = ceil(width / 2.0);
    let curvatures = vec2(
        curvature(uv, vec2(half, 0.0), depth), curvature(uv, vec2(0.0, half), depth));
    // Gaps are left to the silhouette.
    let is_gap = (curvatures < vec2(-DEPTH_JUMP)) | (curvatures > vec2(2.0 * DEPTH_JUMP));
    let slope_changes = select(abs(curvatures), vec2(0.0), is_gap) * frame.focal / half;
    let crease = smoothstep(CREASE / 2.0, CREASE, max(slope_changes.x, slope_changes.y));

    // The line fades with the depth of the object in front.
    let front = depth / (1.0 + max(max(gaps.x, gaps.z), max(max(gaps.y, gaps.w), 0.0)));
    return max(silhouette, crease) * (1.0 - smoothstep(FADE.x, FADE.y, front));
}

fn brightness_at(uv: vec2f) -> f32 {
    let colour = picture_at(uv);
    return max(colour.r, max(colour.g, colour.b));
}

// Returns the line's opacity in a 2D game, which has no depth: lines follow the dark side of strong
// edges.
fn line_from_colour(uv: vec2f) -> f32 {
    let offset = vec3(pen * frame.texel / frame.size, 0.0);
    let brightest = max(max(brightness_at(uv - offset.xz), brightness_at(uv + offset.xz)),
        max(brightness_at(uv - offset.zy), brightness_at(uv + offset.zy)));
    let own = brightness_at(uv);
    let edge = smoothstep(CONTRAST.x, CONTRAST.y, brightest - own);
    return edge * (1.0 - smoothstep(PALE.x, PALE.y, own));
}

fn effect(uv: vec2f) -> vec3f {
    var line: f32;
    if frame.first_person == 1u {
        line = line_from_depth(uv);
    } else {
        line = line_from_colour(uv);
    }
    return mix(picture_at(uv), INK_COLOUR, ink * line);
}
