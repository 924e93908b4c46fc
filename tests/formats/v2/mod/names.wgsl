fn effect(uv: vec2f) -> vec4f {
    var sum = eye() + ray_at(uv) + position_at(uv) + normal_at(uv) + project(frame.last_camera.eye);
    sum += vec3(frame.camera.forward + frame.camera.right + motion_at(uv), f32(kind_at(uv)));
    sum.x += f32(WALL + DOOR + FLOOR + CEILING + BACKDROP + SPRITE);
    let mover: Mover = play.movers[play.mover_count];
    sum += vec3(mover.uv + mover.velocity + texture_size(state), mover.radius);
    sum += (texture_at(PREVIOUS, uv) + texture_level(UNSCALED, uv, 1.0) + channel_at(0, uv)).rgb;
    sum += (texture_fetch(keys, vec2(0)) + cube_at(globe, sum) + volume_at(mist, sum)).rgb;
    return vec4(select(texture_at(PICTURE, uv).rgb * DIMMING, sum, frame.count < 0), 1.0);
}
