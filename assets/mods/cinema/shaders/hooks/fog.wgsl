// Makes lamps, flames and glowing texels far brighter than white, and then fogs them. Every surface
// but the sky comes through this hook, so it is the one place that needs to know about glow.

// The brightness at which a texel starts to shine, and at which it shines fully.
const HOT = vec2(0.65, 1.0);
// What is added to the gain of a glowing sprite when it is large on the screen, and when it is
// small. A large flame keeps its drawing, and a small one has enough light to fill a disc.
const SPRITE_GAIN = vec2(0.6, 8.5);
// The height at which a sprite counts as small, as a share of the picture's.
const SMALL = 0.04;
// The same for a glowing texel of a wall or floor: at the eye, and from FAR_CELLS on.
const TEXEL_GAIN = vec2(1.0, 3.2);
const FAR_CELLS = 16.0;
// The brightness above which a surface that does not glow is held back.
const HELD_FROM = 0.95;

fn apply_fog(colour: vec3f, surface: Surface) -> vec3f {
    let texel = surface.texel;
    let peak = max(texel.r, max(texel.g, texel.b));
    // The pale core of a flame is hotter than its red rim.
    let heat = smoothstep(HOT.x, HOT.y, mix(peak, dot(texel, vec3(0.3, 0.6, 0.1)), 0.3));
    let small = saturate(SMALL * abs(surface.uv_dy.y) * f32(frame.size.y));
    var gain = surface.glow * heat * mix(SPRITE_GAIN.x * heat, SPRITE_GAIN.y, small * small);
    if LIT && surface.kind != SPRITE {
        let farness = saturate(surface.depth / FAR_CELLS);
        gain = mix(TEXEL_GAIN.x, TEXEL_GAIN.y, farness) * smoothstep(HOT.x, HOT.y, peak)
            * smoothstep(0.5, 0.9, surface.emission);
    }
    // Glowing sprites are seen through all but the thickest fog, as they are without the mod.
    let fog = saturate(surface.depth * frame.fog_density);
    let veil = select(fog * (2.0 - fog), fog * fog * fog * fog, surface.glow > 0.0);
    // The added light has a deeper hue than the texel, so that a pale flame still shines gold.
    let hue = texel / max(peak, 0.01);
    // What is only lit is held near white, or a wall beside a lamp would bloom as the lamp does.
    let held = colour / (1.0 + 0.4 * max(max(colour.r, max(colour.g, colour.b)) - HELD_FROM, 0.0));
    return mix(held + colour * gain * mix(vec3(1.0), hue, 0.5), frame.fog_colour, veil);
}
