// Lantern: a sprite is lit like everything else, except for the parts that emit light.

// In a glowing sprite only the bright texels emit light: a lamp's flame does, and its post does
// not. These are the levels at which a texel starts to emit, and emits fully.
const DULL_TEXEL = 0.35;
const SHINING_TEXEL = 0.8;
// A lamp stands at the centre of its own light, so it is dimmed by this fraction.
const OWN_SHADE = 0.3;

fn sprite_colour(surface: Surface) -> vec3f {
    let shine = surface.glow * smoothstep(DULL_TEXEL, SHINING_TEXEL, max_channel(surface.texel));
    return mix(lit(surface) * (1.0 - OWN_SHADE * surface.glow), surface.texel, shine);
}
