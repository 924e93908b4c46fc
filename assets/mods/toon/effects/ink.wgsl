// Draws outlines. 1 / depth changes evenly across the picture of any flat surface, however
// slanted, so a pixel that differs from the mean of two opposite neighbours is by an edge.

var<private> pen = 1.0; // @slider "Line width" 0.5..2 step 0.25
var<private> ink = 1.0; // @slider "Ink" 0..1

const INK_COLOUR = vec3(0.09, 0.05, 0.15);
// As a share of the picture's height.
const LINE_WIDTH = 0.0045;
// The gap behind a thing that earns it an outline, as a share of the depth.
const GAP = 0.04;
// The change of slope that counts as a crease. A square corner seen head on has 2.
const CREASE = 0.3;
// In cells, from and to where lines fade, so that they do not show through fog.
const FADE = vec2(9.0, 28.0);

// From and to what step in brightness makes an edge, and what brightness is too pale for ink.
const CONTRAST = vec2(0.13, 0.24);
const PALE = vec2(0.45, 0.7);

// How much nearer two opposite neighbours are than a flat surface would have them, as a share.
fn bend(uv: vec2f, pixels: vec2f, depth: f32) -> f32 {
    let arm = pixels / frame.size;
    // Beyond the picture's edge the depth repeats, which would look like a crease.
    let is_inside = all(abs(uv - 0.5) + abs(arm) < vec2(0.5));
    return f32(is_inside) * (depth / depth_at(uv - arm) + depth / depth_at(uv + arm) - 2.0);
}

// Depths are not blended, so every read is a whole number of pixels away.
fn line_from_depth(uv: vec2f) -> f32 {
    let width = max(round(pen * LINE_WIDTH * frame.size.y), 1.0);
    let depth = depth_at(uv);

    // Only the far side of a gap takes ink, or thin things would be all outline.
    let slant = round(width * sqrt(0.5));
    let gaps = vec4(
        bend(uv, vec2(width, 0.0), depth), bend(uv, vec2(slant, slant), depth),
        bend(uv, vec2(0.0, width), depth), bend(uv, vec2(slant, -slant), depth));
    // It takes two directions to make full ink, which softens the line's edge and spares sparks.
    let votes = dot(smoothstep(vec4(GAP), vec4(2.0 * GAP), gaps), vec4(1.0));
    let silhouette = smoothstep(0.5, 2.0, votes);

    // A crease takes ink on both sides, so it is looked for half as far away.
    let half = ceil(width / 2.0);
    let bends = vec2(bend(uv, vec2(half, 0.0), depth), bend(uv, vec2(0.0, half), depth));
    // Gaps are left to the silhouette.
    let is_gap = (bends < vec2(-GAP)) | (bends > vec2(2.0 * GAP));
    let turns = select(abs(bends), vec2(0.0), is_gap) * frame.focal / half;
    let crease = smoothstep(CREASE / 2.0, CREASE, max(turns.x, turns.y));

    // The line belongs to the thing in front.
    let front = depth / (1.0 + max(max(gaps.x, gaps.z), max(max(gaps.y, gaps.w), 0.0)));
    return max(silhouette, crease) * (1.0 - smoothstep(FADE.x, FADE.y, front));
}

fn brightness_at(uv: vec2f) -> f32 {
    let colour = picture_at(uv);
    return max(colour.r, max(colour.g, colour.b));
}

// With no depth to go by, ink runs along the dark side of strong edges.
fn line_from_colour(uv: vec2f) -> f32 {
    let arm = vec3(pen * frame.texel / frame.size, 0.0);
    let brightest = max(max(brightness_at(uv - arm.xz), brightness_at(uv + arm.xz)),
        max(brightness_at(uv - arm.zy), brightness_at(uv + arm.zy)));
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
