// Works out which point of a wall, floor, ceiling or sky a pixel shows, and asks the hooks for its
// colour. Both qualities use this; each brings its own `Lens`, `lens_for` and `look_through`.
//
// What holds for a whole column is worked out once, into a `Wall` or `Overhead`, because software
// adapters do not move it out of a loop by themselves.

// A gradient has reached its `near` colour this far (as a slope) from the horizon.
const GRADIENT_SLOPE = 0.45;
// The top of the sky's picture is this far (as a slope) above the horizon. A picture 8 times as
// wide as it is high then goes round once with square texels.
const SKY_SLOPE = PI / 4.0;

// A pixel's colour, and the depth of what it shows.
struct Sample {
    colour: vec3f,
    depth: f32,
}

// A surface seen at `depth` along `ray`, `height` above the floor.
fn surface_at(kind: u32, ray: vec2f, depth: f32, height: f32) -> Surface {
    var surface: Surface;
    surface.kind = kind;
    surface.position = vec3(vec2f(frame.eye_cell) + frame.eye_in_cell + ray * depth, height);
    surface.depth = depth;
    surface.distance = length(vec3(ray * depth, height - frame.eye_height));
    return surface;
}

fn finish(surface: Surface, colour: vec3f) -> Sample {
    if FLAT {
        return Sample(surface.texel, surface.depth);
    }
    return Sample(apply_fog(colour, surface), surface.depth);
}

// The top and bottom of a hit, in pixels from the top of the picture.
fn wall_span(hit: Hit) -> vec2f {
    let pixels_a_cell = select(frame.focal / hit.depth, 0.0, hit.kind == EDGE);
    return horizon() + pixels_a_cell * vec2(frame.eye_height - frame.wall_height, frame.eye_height);
}

// The first row whose middle is in `span`, and the first whose middle is past it.
fn rows_of(span: vec2f) -> vec2i {
    return vec2i(ceil(clamp(span, vec2(0.0), vec2f(frame.size.yy)) - 0.5));
}

struct Wall {
    hit: Hit,
    ray: vec2f,
    normal: vec3f,
    lens: Lens,
    // v at the horizon, and its change from row to row.
    level_v: f32,
    v_step: f32,
}

fn normal_of(hit: Hit) -> vec2f {
    let outward = select(-1.0, 1.0, (hit.face & 1u) == 1u);
    return axis_first(vec2(outward, 0.0), u32(hit.face < 2u));
}

fn wall_shelter(hit: Hit, height: f32) -> f32 {
    let foot = max(1.0 - height * (1.0 / SHELTER_REACH), 0.0);
    return foot * foot + hit.corner;
}

fn wall_of(hit: Hit, ray: vec2f) -> Wall {
    let normal = normal_of(hit);
    let pixel = hit.depth / frame.focal;
    // The more a wall is turned away, the more of it one column covers.
    let step = pixel / vec2(max(abs(dot(ray, normal)), 1e-6), frame.wall_height);
    let lens = lens_for(looks[hit.look], upright_footprint(step));
    let level_v = 1.0 - frame.eye_height / frame.wall_height;
    return Wall(hit, ray, vec3(normal, 0.0), lens, level_v, step.y);
}

// In these functions `drop` is how many pixels below the horizon the pixel's middle is.
fn shade_wall(wall: Wall, drop: f32) -> Sample {
    let v = wall.level_v + drop * wall.v_step;
    let height = (1.0 - v) * frame.wall_height;
    var surface = surface_at(wall.hit.kind, wall.ray, wall.hit.depth, height);
    surface.normal = wall.normal;
    surface.uv = vec2(wall.hit.u, within_rows(wall.lens, v));
    surface.texel = look_through(wall.lens, surface.uv).rgb;
    surface.shelter = wall_shelter(wall.hit, height);
    return finish(surface, wall_colour(surface));
}

// How far the floor or the ceiling is from the eye's level, in cells.
fn gap_to(kind: u32) -> f32 {
    return select(frame.wall_height - frame.eye_height, frame.eye_height, kind == FLOOR);
}

// Rows fall into bands, four to each doubling of their distance from the horizon, and standard
// quality picks one mip level for a band. This is the near end of the band that `away` is in.
fn band_start(away: f32) -> f32 {
    return bitcast<f32>(bitcast<u32>(away) & 0xffe00000u);
}

// The row on the horizon itself, in a picture of odd height, would be infinitely deep.
const LEAST_AWAY = 0.25;

// The lens for the floor or the ceiling at `away` pixels from the horizon.
fn plane_lens(kind: u32, picture: Picture, ray: vec2f, away: f32) -> Lens {
    // A pixel covers a patch that is `across` wide and many times as long.
    let across = gap_to(kind) / max(away, LEAST_AWAY);
    let along = across * frame.focal / max(away, LEAST_AWAY);
    // The box is about as long as the patch in the middle of its band: any shorter would shimmer.
    let band = max(band_start(away), LEAST_AWAY);
    let box = gap_to(kind) / band * max(0.7 * frame.focal / band, 1.0);
    return lens_for(picture, Footprint(frame.right * across, ray * along, vec2(box)));
}

// The point of the floor or the ceiling that is seen `away` pixels from the horizon.
fn plane_surface(kind: u32, covering: Covering, lens: Lens, ray: vec2f, away: f32) -> Surface {
    let depth = gap_to(kind) * frame.focal * (1.0 / max(away, LEAST_AWAY));
    var surface = surface_at(kind, ray, depth, select(frame.wall_height, 0.0, kind == FLOOR));
    surface.normal = vec3(0.0, 0.0, select(-1.0, 1.0, kind == FLOOR));
    surface.uv = fract(frame.eye_in_cell + ray * depth);
    let nearer = select(min(away / (frame.focal * GRADIENT_SLOPE), 1.0), 1.0, FLAT);
    let paint = mix(covering.far, covering.near, nearer);
    let tiled = select(TILED_CEILING, TILED_FLOOR, kind == FLOOR);
    surface.texel = select(paint, look_through(lens, surface.uv).rgb, tiled);
    return surface;
}

fn floor_lens(ray: vec2f, drop: f32) -> Lens {
    return plane_lens(FLOOR, frame.floor.picture, ray, drop);
}

// `by_walls` may be false where the point is known to have no shelter.
fn shade_floor(lens: Lens, ray: vec2f, drop: f32, by_walls: bool) -> Sample {
    var surface = plane_surface(FLOOR, frame.floor, lens, ray, drop);
    if by_walls {
        surface.shelter = 2.0 * walled_share(frame.eye_in_cell + ray * surface.depth);
    }
    return finish(surface, floor_colour(surface));
}

// What lies above the walls in one column.
struct Overhead {
    ray: vec2f,
    // The rest is for a sky only.
    lens: Lens,
    u: f32,
    v_step: f32,
}

// The column of the sky's picture that lies along `ray`.
fn sky_u(ray: vec2f) -> f32 {
    // atan2 is not defined on every adapter where its second argument is 0.
    let north = select(-ray.y, 1e-12, ray.y == 0.0);
    return fract(atan2(ray.x, north) * (frame.sky_repeats / (2.0 * PI)));
}

fn overhead_of(ray: vec2f) -> Overhead {
    let turns = frame.sky_repeats / (2.0 * PI);
    let v_step = 1.0 / (frame.focal * SKY_SLOPE * length(ray));
    let u_step = turns / (frame.focal * dot(ray, ray));
    let lens = lens_for(frame.ceiling.picture, upright_footprint(vec2(u_step, v_step)));
    return Overhead(ray, lens, sky_u(ray), v_step);
}

fn overhead_lens(overhead: Overhead, drop: f32) -> Lens {
    if SKY {
        return overhead.lens;
    }
    return plane_lens(CEILING, frame.ceiling.picture, overhead.ray, -drop);
}

fn shade_overhead(lens: Lens, overhead: Overhead, drop: f32) -> Sample {
    if !SKY {
        let surface = plane_surface(CEILING, frame.ceiling, lens, overhead.ray, -drop);
        return finish(surface, ceiling_colour(surface));
    }
    var surface = surface_at(BACKDROP, overhead.ray, FAR, -drop * (FAR / frame.focal));
    surface.normal = vec3(0.0, 0.0, -1.0);
    surface.uv = vec2(overhead.u, within_rows(lens, 1.0 + drop * overhead.v_step));
    surface.texel = look_through(lens, surface.uv).rgb;
    return Sample(select(sky_colour(surface), surface.texel, FLAT), FAR);
}

fn put(pixel: vec2i, sample: Sample) {
    put_colour(pixel, sample.colour);
    put_depth(pixel, sample.depth);
}
