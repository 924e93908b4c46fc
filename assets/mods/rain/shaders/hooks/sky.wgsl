// Rain: the level's own sky, dimmed and half hidden by drifting clouds.

// The colours of thick and of thin cloud, before `dusk` tints them.
const THICK_CLOUD = vec3(0.22, 0.22, 0.3);
const THIN_CLOUD = vec3(1.0, 0.85, 0.76);
// Repeats of the swell across the clouds, and how many of them drift past each second.
const CLOUD_SCALE = 0.16;
const CLOUD_DRIFT = vec2(0.006, 0.002);

// Returns the sky along the unit vector `ray`, where the level's own has the colour `texel`.
fn storm(texel: vec3f, ray: vec3f) -> vec3f {
    let rise = max(ray.z, 0.0);
    let place = CLOUD_SCALE * ray.xy / (rise + 0.18);
    let drift = CLOUD_DRIFT * frame.time;
    let billows = texture_at(stone, 3.1 * (place + 1.6 * drift)).g;
    let thickness = 0.72 * texture_at(stone, place + drift).g + 0.28 * billows;
    let cloud = mix(THIN_CLOUD, THICK_CLOUD, smoothstep(0.3, 0.8, thickness)) * dusk;
    // The last of the sunset shows near the horizon and through the thinnest cloud.
    let behind = mix(texel, vec3(luma(texel)), 0.15) * sqrt(luma(dusk));
    let cover = smoothstep(0.08, 0.32, rise * (2.6 * thickness - 0.35));
    let sky = mix(behind, cloud, 0.08 + 0.87 * cover);
    return mix(sky, mist_colour(), 0.8 * exp(-12.0 * rise));
}

fn sky_colour(surface: Surface) -> vec3f {
    return rained_on(storm(surface.texel, normalize(surface.position - eye())), surface);
}
