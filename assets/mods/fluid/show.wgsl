// Fluid, last step: shades the ink as a glossy, glowing liquid, and lays it over the picture.

var<private> glow = 1.0; // @slider "Glow" 0..2
var<private> refraction = 1.0; // @slider "Refraction" 0..2

// The unit vector towards the light, which is at the top left as in all the art.
const LIGHT = vec3(-0.48, -0.6, 0.64);
// The ink's slope is measured over this distance, in screens, and is steepened by RELIEF.
const SLOPE_SPAN = 0.0025;
const RELIEF = 7.0;
// How far the steepest ink displaces the scenery, in screens.
const BEND = 0.008;
// How strongly a unit of ink absorbs the scenery's light, and how strongly it gives its own.
const OPACITY = 2.3;
const RADIANCE = 2.0;
// The strength of the halo round the ink, and the mip level that blurs it.
const HALO = 0.4;
const HALO_LEVEL = 4.0;
// The share of its grey that thick ink loses. Mixed inks would otherwise be as white as the ball.
const DEEPEN = 0.7;
// The share of its colour that the ink loses as the smoke of a first-person game.
const SMOKE_GREY = 0.6;
// The share of that smoke which shows over the scenery, and over a sprite.
const SMOKE_SHARE = vec2(0.85, 0.3);

fn height_at(uv: vec2f) -> f32 { return sqrt(0.02 + dot(texture_at(ink, uv).rgb, vec3(0.5))); }

// Returns the share of the ink that shows. A coarser mip level fills in outlined shapes.
fn share_at(uv: vec2f) -> f32 {
    if frame.first_person == 1u {
        let in_front = 1.0 - exp(-2.0 * depth_at(uv) / SMOKE_DEPTH);
        return in_front * select(SMOKE_SHARE.x, SMOKE_SHARE.y, kind_at(uv) == SPRITE);
    }
    let clear = texture_at(clearing, uv);
    let filled = smoothstep(0.4, 0.8, texture_level(clearing, uv, 2.0).x);
    return (1.0 - max(clear.x, filled)) * (1.0 - clear.y);
}

fn effect(uv: vec2f) -> vec3f {
    let d = vec3(SLOPE_SPAN / view(), 0.0);
    let rise = vec2(height_at(uv + d.xz) - height_at(uv - d.xz),
        height_at(uv + d.zy) - height_at(uv - d.zy));
    let normal = normalize(vec3(-RELIEF * rise, 1.0));
    let coloured = texture_at(ink, uv).rgb;
    let thickness = peak(coloured);
    let grey = min(coloured.r, min(coloured.g, coloured.b));
    let vivid = coloured - DEEPEN * saturate(thickness) * grey;
    let hue = mix(vivid / (peak(vivid) + 1e-4), vec3(1.0), SMOKE_GREY * f32(frame.first_person));

    // Thin ink only adds light, like smoke. Thick ink hides the scenery, and shows its own shape.
    let diffuse = 0.4 + 0.55 * saturate(dot(normal, LIGHT));
    let rim = 1.0 - normal.z;
    let gloss = 0.4 * pow(saturate(dot(normal, normalize(LIGHT + vec3(0.0, 0.0, 1.0)))), 40.0);
    let light = (hue * (diffuse + rim) + gloss) * (1.0 - exp(-RADIANCE * thickness));
    let halo = HALO * (1.0 - exp(-texture_level(ink, uv, HALO_LEVEL).rgb));

    let share = share_at(uv);
    let scenery = picture_at(uv + refraction * BEND * share * share * normal.xy / view());
    let inked = scenery * exp(-OPACITY * thickness) + glow * (light + halo / (1.0 + thickness));
    return mix(scenery, inked, share);
}
