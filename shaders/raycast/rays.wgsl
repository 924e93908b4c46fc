// What lets a hook look around: its own rays through the grid, and the sprites near the eye. The
// stock look uses none of it.

// Where the eye is.
fn eye() -> vec3f {
    return vec3(vec2f(frame.eye_cell) + frame.eye_in_cell, frame.eye_height);
}

// FLOOR, WALL, DOOR, or EDGE outside the map.
fn cell_kind(cell: vec2i) -> u32 {
    return kind_of(cell_at(cell));
}

// A ray starts this far along, in cells, so that it does not meet the surface that it leaves.
const RAY_NUDGE = 0.002;

// The first wall or door along a ray from a point of the world. Its depth is in lengths of `ray`,
// and past `reach` if there is none before that.
fn trace_on(start: vec2f, ray: vec2f, reach: f32) -> Hit {
    let nudged = start + ray * (RAY_NUDGE / max(length(ray), 1e-6));
    let cell = floor(nudged);
    return trace_from(vec2i(cell) - frame.eye_cell, nudged - vec2f(frame.eye_cell), ray, reach, true);
}

// Whether no wall or door stands between two points. Sprites do not count.
fn is_clear(start: vec3f, end: vec3f) -> bool {
    return trace_on(start.xy, end.xy - start.xy, 1.0).depth >= 1.0;
}

fn paint_of(covering: Covering, slope: f32) -> vec3f {
    return mix(covering.far, covering.near, min(slope / GRADIENT_SLOPE, 1.0));
}

// The wall, door, floor, ceiling or sky that a ray meets. Its `distance` and `depth` are those of a
// mirror image: from the eye by way of `start`.
fn cast_ray(start: vec3f, direction: vec3f) -> Surface {
    let way = normalize(direction);
    let is_falling = way.z < 0.0;
    let gap = select(frame.wall_height - start.z, start.z, is_falling);
    let to_plane = min(max(gap, 0.0) / max(abs(way.z), 1e-6), FAR);
    let hit = trace_on(start.xy, way.xy, to_plane);

    var surface: Surface;
    surface.kind = select(select(CEILING, BACKDROP, SKY), FLOOR, is_falling);
    surface.kind = select(surface.kind, hit.kind, hit.depth < to_plane);
    let run = select(min(hit.depth, to_plane), FAR, surface.kind == BACKDROP);
    let so_far = start - eye();
    surface.position = start + way * run;
    surface.distance = length(so_far) + run;
    surface.depth = abs(dot(so_far.xy, frame.forward)) + abs(dot(way.xy, frame.forward)) * run;

    let pixel = surface.distance / frame.focal;
    let slope = abs(way.z) / max(length(way.xy), 1e-6);
    var picture = frame.ceiling.picture;
    var blur = vec2(pixel / sqrt(max(abs(way.z), 0.01)));
    var paint = vec4(0.0);
    surface.normal = vec3(0.0, 0.0, select(-1.0, 1.0, is_falling));
    surface.uv = fract(surface.position.xy);
    if surface.kind == FLOOR {
        picture = frame.floor.picture;
        paint = vec4(paint_of(frame.floor, slope), f32(!TILED_FLOOR));
        surface.shelter = 2.0 * walled_share(surface.position.xy - vec2f(frame.eye_cell));
    } else if surface.kind == CEILING {
        paint = vec4(paint_of(frame.ceiling, slope), f32(!TILED_CEILING));
    } else if surface.kind == BACKDROP {
        surface.uv = vec2(sky_u(way.xy), 1.0 - slope / SKY_SLOPE);
        blur = vec2(0.0);
    } else {
        picture = looks[hit.look];
        blur = vec2(pixel);
        surface.normal = vec3(normal_of(hit), 0.0);
        surface.uv = vec2(hit.u, 1.0 - surface.position.z / frame.wall_height);
        surface.shelter = wall_shelter(hit, surface.position.z);
    }
    let lens = lens_for(picture, upright_footprint(blur));
    surface.uv.y = within_rows(lens, surface.uv.y);
    surface.texel = mix(look_through(lens, surface.uv).rgb, paint.rgb, paint.a);
    return surface;
}

// A sprite that stands near the eye, whether or not it is in view.
struct NearbySprite {
    picture: Picture,
    // The middle of its foot, on the floor.
    position: vec2f,
    // Its width and height, in cells.
    size: vec2f,
    // 1, falling to 0 as it is about to give its place in the list to a nearer one.
    presence: f32,
}

struct Nearby {
    // First those that glow and then the others, each from the nearest on.
    sprites: array<NearbySprite, 24>,
    count: i32,
    // How many of them glow: 8 at most.
    glowing: i32,
}

@group(0) @binding(5) var<uniform> nearby: Nearby;

// A texel of `nearby.sprites[place]`, multiplied by its alpha, and clear outside the picture. `blur`
// is the share of the picture to average over: 1 gives about its mean colour.
fn nearby_texel(place: i32, uv: vec2f, blur: f32) -> vec4f {
    let lens = lens_for(nearby.sprites[place].picture, upright_footprint(vec2(blur)));
    return look_at_cutout(lens, uv) * f32(all(uv == saturate(uv)));
}
