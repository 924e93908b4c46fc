fn lamp_light(surface: Surface) -> vec3f {
    let lamp = play.lights[play.light_count];
    return light_from(Light(lamp.position, lamp.radius, lamp.colour), surface) + light_at(eye());
}
