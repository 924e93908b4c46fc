// Lantern: the level's own fog, darkened for the night, with a halo round each lamp.

var<private> halo_strength = 1.0; // @slider "Halos" 0..2

// In cells. A wider halo would show through the wall beside its lamp.
const HALO_RADIUS = 0.5;
const HALO_POWER = 0.55;

fn night_fog() -> vec3f {
    return night_colour(frame.fog_colour);
}

// Returns the lamplight that the air scatters between the eye and a surface.
fn halos(surface: Surface) -> vec3f {
    let view = normalize(surface.position - eye());
    var sum = 0.0;
    var main_lamp = 0;
    for (var n = 0; n < nearby.glowing; n++) {
        let lamp = lamp_position(n) - eye();
        // The point of the line of sight that is nearest to the lamp.
        let run = clamp(dot(lamp, view), 0.0, surface.distance);
        let nearness = saturate(1.0 - distance(view * run, lamp) / HALO_RADIUS);
        // The halo fades as the eye enters it, or it would fill the view.
        let halo = nearness * nearness * nearness * saturate(run) * nearby.sprites[n].presence;
        main_lamp = select(main_lamp, n, halo > sum);
        sum += halo;
    }
    // Halos seldom overlap, so all take the strongest one's colour, which saves texture reads.
    return saturate(lamp_colour(main_lamp) * (HALO_POWER * halo_strength * lamplight * sum));
}

fn apply_fog(colour: vec3f, surface: Surface) -> vec3f {
    let clear = saturate(1.0 - surface.depth * frame.fog_density);
    let seen = mix(night_fog(), colour, clear * clear);
    return seen + halos(surface) * (1.0 - seen);
}
