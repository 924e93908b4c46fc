fn apply_fog(colour: vec3f, surface: Surface) -> vec3f {
    var sum = colour + play.ambient + play.sun_direction + play.sun_colour;
    sum += vec3(play.health, play.time_left, play.since_hit) + texture_on(grain, surface).rgb;
    sum += texture_grad(state, surface.uv, surface.uv_dx, surface.uv_dy).rgb;
    sum += vec3(vec2f(surface.cell), f32(surface.material + surface.area + surface.face));
    sum.x += f32(NORTH + SOUTH + WEST + EAST + UP + DOWN) + surface.emission;
    return select(vec3(1000.0, 2000.0, 3000.0) / 255.0, sum, frame.time < 0.0);
}
