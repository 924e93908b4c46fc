// The light that a mod adds to the level's own. It is in `surface.light` when the other hooks are
// called. `light_from` gives that of one lamp, with its shadow.

fn lamp_light(surface: Surface) -> vec3f {
    return vec3(0.0);
}
