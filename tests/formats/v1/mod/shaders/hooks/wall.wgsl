var<private> share = 0.0; // @slider "Share" 0..1 step 0.5

fn wall_colour(surface: Surface) -> vec3f {
    let seen = cast_ray(surface.position, surface.normal);
    var sum = floor_colour(seen) + ceiling_colour(seen) + sky_colour(seen) + sprite_colour(seen);
    sum += apply_fog(seen.texel, seen) * brightness(seen) + frame.fog_colour + eye();
    sum += vec3(seen.uv + frame.forward + frame.right + vec2f(frame.size), seen.depth / FAR);
    sum += seen.distance + seen.shelter + seen.glow + f32(seen.kind + cell_kind(vec2(0)));
    sum += frame.time + frame.focal + frame.wall_height + frame.fog_density + PI;
    sum += f32(WALL + DOOR + FLOOR + CEILING + BACKDROP + SPRITE + EDGE);
    sum += f32(SKY || HIGH || is_clear(eye(), seen.position)) + f32(nearby.count + nearby.glowing);
    let one = nearby.sprites[0];
    sum += nearby_texel(0, one.position + one.size, one.presence).rgb;
    return vec3(10.0, 20.0, 30.0) / 255.0 + share * sum;
}
