// A pocket console's screen. This is plain Shadertoy GLSL: paste it there, with any iChannel0.
//
// A cell of the screen is two of a 2D game's texels each way, which is too coarse for small
// writing. So a cell that holds a strong edge shows its four quarters separately.
//
// @covers_hud

float exposure = 1.0; // @slider "Brightness" 0.5..1.5
float dither = 0.5; // @slider "Dither" 0..1
float grid = 0.5; // @slider "Grid" 0..1
float detail = 0.75; // @slider "Fine detail" 0..1

const vec3 DARKEST = vec3(0.06, 0.16, 0.13);
const vec3 DARK = vec3(0.2, 0.39, 0.24);
const vec3 LIGHT = vec3(0.53, 0.67, 0.27);
const vec3 LIGHTEST = vec3(0.83, 0.9, 0.53);

// The texels that a 2D game shows in any window.
const vec2 CANVAS = vec2(640.0, 360.0);
// Red counts for more than usual, or hearts and banners would sink into the dark.
const vec3 LUMA = vec3(0.38, 0.56, 0.06);
// The luma that each shade stands for. They crowd the dark end, where vaults and nights are.
const vec4 STOPS = vec4(0.13, 0.25, 0.53, 0.7);
// Things that differ only in hue would merge. Pushing a cell away from the luma around it, this
// many cells off, gives them an edge.
const float SHARPEN = 0.7;
const float SURROUND = 1.0;
// The gap between cells as a share of one, and how strongly it shows with the slider at its top.
const float GAP = 0.17;
const float GAP_DEPTH = 0.5;
const vec3 GAP_COLOUR = vec3(0.38, 0.54, 0.25);

float luma_at(vec2 pixel) {
    return dot(texture(iChannel0, pixel / iResolution.xy).rgb, LUMA);
}

vec4 corners(vec2 middle, float reach) {
    vec2 arm = vec2(reach, -reach);
    return vec4(luma_at(middle - arm.xx), luma_at(middle + arm),
        luma_at(middle - arm), luma_at(middle + arm.xx));
}

// From 0 to 3: the order in which the cells of a 2x2 block light up, opposite corners first.
float turn(vec2 cell) {
    vec2 odd = mod(floor(cell), 2.0);
    return mod(2.0 * odd.x + 3.0 * odd.y, 4.0);
}

void mainImage(out vec4 colour, in vec2 pixel) {
    // Cells are whole pixels, or the dither would show moire, and start from the middle, as the
    // games' texels do.
    vec2 zoom = iResolution.xy / CANVAS;
    float pitch = 2.0 * max(floor(min(zoom.x, zoom.y)), 1.0);
    vec2 origin = floor(iResolution.xy / 2.0);
    vec2 cell = floor((pixel - origin) / pitch);
    vec2 middle = origin + (cell + 0.5) * pitch;

    vec4 quarters = corners(middle, pitch / 4.0);
    vec2 most = max(quarters.xy, quarters.zw);
    vec2 least = min(quarters.xy, quarters.zw);
    bool is_split = max(most.x, most.y) - min(least.x, least.y) > 1.0 - detail;
    vec2 row = pixel.y < middle.y ? quarters.xy : quarters.zw;
    float quarter = pixel.x < middle.x ? row.x : row.y;
    float luma = is_split ? quarter : dot(quarters, vec4(0.25));
    luma += SHARPEN * (luma - dot(corners(middle, SURROUND * pitch), vec4(0.25)));

    // One order inside another makes 16 evenly spread thresholds.
    float threshold = (4.0 * turn(cell) + turn(cell / 2.0) + 0.5) / 16.0;
    vec3 passed = clamp((exposure * luma - STOPS.xyz) / (STOPS.yzw - STOPS.xyz), 0.0, 1.0);
    float level = passed.x + passed.y + passed.z + mix(0.5, threshold, is_split ? 0.0 : dither);
    vec3 shade = level < 1.0 ? DARKEST : level < 2.0 ? DARK : level < 3.0 ? LIGHT : LIGHTEST;

    // How much of this pixel the gap covers. One thinner than a pixel is drawn fainter.
    vec2 gap = clamp(GAP * pitch - floor(pixel - middle + pitch / 2.0), 0.0, 1.0);
    colour = vec4(mix(shade, GAP_COLOUR, GAP_DEPTH * grid * max(gap.x, gap.y)), 1.0);
}
