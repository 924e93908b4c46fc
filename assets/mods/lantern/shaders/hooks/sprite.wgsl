// A sprite is lit like everything else, but for the parts that give their own light.

// In a glowing sprite only the bright texels shine: a lamp's flame does, and its post does not.
const DULL_TEXEL = 0.35;
const SHINING_TEXEL = 0.8;
// A lamp stands in the very middle of its own light, so it is dimmed by this share.
const OWN_SHADE = 0.3;

fn sprite_colour(surface: Surface) -> vec3f {
    let shine = surface.glow * smoothstep(DULL_TEXEL, SHINING_TEXEL, strongest(surface.texel));
    return mix(lit(surface) * (1.0 - OWN_SHADE * surface.glow), surface.texel, shine);
}
