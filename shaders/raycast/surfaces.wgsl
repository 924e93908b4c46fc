// Finds the point of a wall, floor, ceiling or sky that a pixel shows, and calls the hooks for its
// colour. Both qualities use this file. Each has its own texture sampling: `mip_view` chooses the
// sampling parameters, a `MipView`, and `sample_tile` samples with them.
//
// Values that are constant down a span are computed once, into a `Wall`, `Plane` or `Sky`, because
// software adapters do not hoist them out of loops.
//
// `drop` is always the distance of a pixel's centre below the horizon, in pixels, and is negative
// above it. `away` is the same distance without its sign.

// A gradient has reached its `near` colour this far (as a slope) from the horizon.
const GRADIENT_SLOPE = 0.45;
// The top of the sky's picture is this far (as a slope) above the horizon. A picture 8 times as
// wide as it is high then goes round once with square texels.
const SKY_SLOPE = PI / 4.0;

// A pixel's colour, and the depth and the class of what it shows.
struct Sample {
    colour: vec3f,
    depth: f32,
    surface_class: u32,
}

fn drop_of(row: i32) -> f32 {
    return f32(row) + (0.5 - frame.horizon);
}

// Starts a `Surface` for the point at `depth` along `ray`, at `height`.
fn surface_at(kind: u32, ray: vec2f, depth: f32, height: f32) -> Surface {
    var surface: Surface;
    surface.kind = kind;
    surface.position = vec3(vec2f(frame.eye_cell) + frame.eye_in_cell + ray * depth, height);
    surface.depth = depth;
    surface.distance = length(vec3(ray * depth, height - frame.eye_height));
    surface.light = vec3(1.0);
    surface.cell = frame.eye_cell + vec2i(floor(frame.eye_in_cell + ray * depth));
    surface.face = UP;
    return surface;
}

// Returns all the light on a surface, from the light map's and from the alpha of its texel.
fn total_light(surface: Surface, mapped: vec3f, alpha: f32) -> vec3f {
    var light = select(vec3(1.0), mapped, LIT);
    if MOVING_LAMPS {
        light += moving_light(surface);
    }
    if ADDS_LIGHT {
        var lit = surface;
        lit.light = light;
        light += lamp_light(lit);
    }
    return select(light, max(light, vec3(1.0 - alpha)), LIT);
}

// Applies fog to a hook's colour. With FLAT, returns the plain texel instead.
fn finish(surface: Surface, colour: vec3f) -> vec3f {
    if FLAT {
        return surface.texel;
    }
    return apply_fog(colour, surface);
}

// What is needed to shade an upright span.
struct Wall {
    face: Face,
    ray: vec2f,
    depth: f32,
    normal: vec3f,
    mip: MipView,
    // The texture's v at the horizon, its change from row to row, and its least and greatest value.
    level_v: f32,
    v_step: f32,
    v_range: vec2f,
    // The height from row to row, and that of the floor at its foot.
    pixel: f32,
    foot: f32,
    light: FaceLight,
    fog_colour: vec3f,
    // The change of u from column to column, its cell, and the area in front of it.
    u_step: f32,
    cell: vec2i,
    area: u32,
}

// Returns a wall's ambient occlusion, for `Surface.shelter`, at `above` cells over its foot.
fn wall_shelter(corner: f32, above: f32) -> f32 {
    let foot = max(1.0 - above * (1.0 / SHELTER_REACH), 0.0);
    return foot * foot + corner;
}

// Returns the height at which a face's v is 0, and the height that its picture covers. A door's or
// grate's is stretched between the two `heights`. Any other repeats, from the default floor.
fn wall_mapping(face: Face, heights: vec2f) -> vec2f {
    if !HEIGHTS {
        return vec2(frame.wall_height);
    }
    let repeated = vec2(ceil(heights.y / frame.wall_height), 1.0) * frame.wall_height;
    let stretched = vec2(heights.y, heights.y - heights.x);
    return select(stretched, repeated, face.kind == WALL || face.is_secret);
}

// Also sets the fog for the span.
fn wall_of(span: Span, ray: vec2f) -> Wall {
    use_fog_of(span.air);
    let normal = normal_of(span.face.side);
    let mapping = wall_mapping(span.face, span.heights);
    let pixel = span.depth / frame.focal;
    // The more a wall is turned away, the more of it one column covers.
    let step = pixel / vec2(max(abs(dot(ray, normal)), 1e-6), mapping.y);
    let mip = mip_view(materials.pictures[span.face.picture], upright_footprint(step));
    let v_ends = (mapping.x - span.heights.yx) / mapping.y;
    let margin = min(row_margin(mip), 0.5 * (v_ends.y - v_ends.x));
    let point = frame.eye_in_cell + ray * span.depth;
    return Wall(
        span.face, ray, span.depth, vec3(normal, 0.0), mip,
        mapping.x / mapping.y - frame.eye_height / mapping.y, step.y, v_ends + vec2(margin, -margin),
        pixel, select(span.heights.x, -FAR, span.is_lintel || span.kind == GRATE),
        face_light_of(span.face, span.cell, point, materials.areas[span.air].ambient),
        frame.fog_colour, step.x, span.cell, span.air,
    );
}

// Returns the point of an upright span at `drop`, without its texel and its light.
fn wall_surface(wall: Wall, drop: f32) -> Surface {
    let height = frame.eye_height - drop * wall.pixel;
    var surface = surface_at(select(WALL, DOOR, wall.face.kind == DOOR), wall.ray, wall.depth, height);
    let v = min(max(wall.level_v + drop * wall.v_step, wall.v_range.x), wall.v_range.y);
    surface.normal = wall.normal;
    surface.uv = vec2(wall.face.u, select(v, fract(v), HEIGHTS));
    surface.shelter = wall_shelter(wall.face.corner, height - wall.foot);
    surface.material = wall.face.material;
    surface.cell = wall.cell;
    surface.area = wall.area;
    surface.face = wall.face.side;
    surface.uv_dx = vec2(wall.u_step, 0.0);
    surface.uv_dy = vec2(0.0, wall.v_step);
    return surface;
}

// Shades one pixel of a wall, step, lintel or door.
fn shade_wall(wall: Wall, drop: f32) -> Sample {
    var surface = wall_surface(wall, drop);
    let replaced = replaced_wall(wall.face, surface);
    let texel = select(sample_tile(wall.mip, surface.uv), replaced, replaced.a > 0.0);
    surface.texel = texel.rgb;
    surface.emission = 1.0 - texel.a;
    let light = face_light(wall.light, surface.position.z);
    var mapped = light.rgb;
    var lit = surface;
    if NORMAL_MAPS {
        let normal_map = materials.pictures[wall.face.picture].normal_map;
        if normal_map != NO_PICTURE && replaced.a == 0.0 {
            let mip = mip_view(materials.pictures[normal_map], upright_footprint(vec2(wall.u_step, wall.v_step)));
            let normal = 2.0 * sample_tile(mip, surface.uv).xyz - 1.0;
            let right = vec3(wall.normal.y, -wall.normal.x, 0.0);
            mapped *= relief(wall.light, surface.position.z, normal.xy);
            // Hooks keep the flat normal, by which many of them tell the four sides apart.
            let lean = right * normal.x + vec3(0.0, 0.0, normal.y);
            lit.normal = normalize(lean + wall.normal * max(normal.z, 0.1));
        }
    }
    surface.light = total_light(lit, mapped, texel.a);
    surface = unpainted_for_hooks(surface, wall.fog_colour, light.a);
    let colour = without_paint(finish(surface, wall_colour(surface)), light.a);
    return Sample(colour, wall.depth, upright_class(wall.face));
}

// Shades one pixel of a grate. The colour is premultiplied by the alpha, as the texel is.
fn shade_grate(wall: Wall, drop: f32) -> vec4f {
    var surface = wall_surface(wall, drop);
    let texel = sample_cutout(wall.mip, surface.uv);
    surface.texel = texel.rgb * (1.0 / max(texel.a, 1e-4));
    surface.light = total_light(surface, wall.light.even.rgb, 1.0);
    return vec4(finish(surface, wall_colour(surface)), 1.0) * texel.a;
}

// What is needed to shade a span of floor or ceiling.
struct Plane {
    ray: vec2f,
    // Its kind of plane.
    plane: u32,
    // Its height, and its distance from the eye's level, in cells.
    height: f32,
    gap: f32,
    material: FloorMaterial,
    picture: Picture,
    // Its light where the light map does not reach.
    ambient: vec3f,
    fog_colour: vec3f,
    // The area that it is seen through.
    area: u32,
}

// Also sets the fog for the span.
fn plane_of(span: Span, ray: vec2f) -> Plane {
    use_fog_of(span.air);
    let material = materials.areas[span.area].planes[span.plane];
    let picture = materials.pictures[select(material.picture, 0u, material.picture == NO_PICTURE)];
    let gap = max(abs(frame.eye_height - span.heights.x), 1e-4);
    let ambient = materials.areas[span.air].floor_light;
    return Plane(ray, span.plane, span.heights.x, gap, material, picture, ambient, frame.fog_colour, span.air);
}

// Rows are grouped into bands, four to each doubling of their distance from the horizon, and
// standard quality uses one mip level per band. Returns the smallest distance in the band of
// `away`, by keeping only the top two bits of its mantissa.
fn band_start(away: f32) -> f32 {
    return bitcast<f32>(bitcast<u32>(away) & 0xffe00000u);
}

// The lower limit of `away`. A row that lies exactly on the horizon would be infinitely deep.
const MIN_FROM_HORIZON = 0.25;

// Chooses how to sample a plane at `away` pixels from the horizon.
fn plane_mip(plane: Plane, away: f32) -> MipView {
    // A pixel covers a patch that is `across` wide and many times as long.
    let across = plane.gap / max(away, MIN_FROM_HORIZON);
    let along = across * frame.focal / max(away, MIN_FROM_HORIZON);
    // The box is about as long as the patch in the middle of its band: any shorter would shimmer.
    let band = max(band_start(away), MIN_FROM_HORIZON);
    let box = plane.gap / band * max(0.7 * frame.focal / band, 1.0);
    return mip_view(plane.picture, Footprint(frame.right * across, plane.ray * along, vec2(box)));
}

// Shades one pixel of a FLOOR or CEILING. `by_walls` may be false where the point is known to have
// no ambient occlusion.
fn shade_plane(kind: u32, plane: Plane, mip: MipView, away: f32, by_walls: bool) -> Sample {
    let depth = plane.gap * frame.focal * (1.0 / max(away, MIN_FROM_HORIZON));
    let point = frame.eye_in_cell + plane.ray * depth;
    var surface = surface_at(kind, plane.ray, depth, plane.height);
    surface.normal = vec3(0.0, 0.0, select(-1.0, 1.0, kind == FLOOR));
    surface.uv = fract(point);
    surface.area = plane.area;
    surface.face = select(DOWN, UP, kind == FLOOR);
    surface.uv_dx = frame.right * (depth / frame.focal);
    surface.uv_dy = plane.ray * (select(depth, -depth, kind == FLOOR) / max(away, MIN_FROM_HORIZON));
    let nearer = select(min(away / (frame.focal * GRADIENT_SLOPE), 1.0), 1.0, FLAT);
    var texel = vec4(mix(plane.material.far, plane.material.near, nearer), 1.0);
    if TEXTURED_PLANES {
        let is_plain = PLAIN_PLANES && plane.material.picture == NO_PICTURE;
        texel = select(sample_tile(mip, surface.uv), texel, is_plain);
    }
    surface.texel = texel.rgb;
    surface.emission = 1.0 - texel.a;
    let light = plane_light(plane.plane, point, plane.ambient);
    surface.light = total_light(surface, light.rgb, texel.a);
    surface = unpainted_for_hooks(surface, plane.fog_colour, light.a);
    if kind == CEILING {
        return Sample(without_paint(finish(surface, ceiling_colour(surface)), light.a), depth, OVERHEAD_CLASS);
    }
    if by_walls {
        surface.shelter = 2.0 * walled_share(point);
    }
    return Sample(without_paint(finish(surface, floor_colour(surface)), light.a), depth, FLOOR_CLASS);
}

// What is needed to shade the sky of one column.
struct Sky {
    ray: vec2f,
    mip: MipView,
    // The column's u, and the change of v from row to row.
    u: f32,
    v_step: f32,
}

// Returns the u of the sky's picture in the direction of `ray`.
fn sky_u(ray: vec2f) -> f32 {
    // atan2 is not defined on every adapter where its second argument is 0.
    let north = select(-ray.y, 1e-12, ray.y == 0.0);
    return fract(atan2(ray.x, north) * (frame.sky_repeats / (2.0 * PI)));
}

// Also sets the fog for the sky, which is the level's own.
fn sky_of(ray: vec2f) -> Sky {
    use_fog_of(OUTDOORS);
    let turns = frame.sky_repeats / (2.0 * PI);
    let v_step = 1.0 / (frame.focal * SKY_SLOPE * length(ray));
    let u_step = turns / (frame.focal * dot(ray, ray));
    return Sky(ray, mip_view(frame.sky, upright_footprint(vec2(u_step, v_step))), sky_u(ray), v_step);
}

// Shades one pixel of the sky. It gets no fog here: its hook adds its own.
fn shade_sky(sky: Sky, drop: f32) -> Sample {
    var surface = surface_at(BACKDROP, sky.ray, FAR, -drop * (FAR / frame.focal));
    let margin = row_margin(sky.mip);
    surface.normal = vec3(0.0, 0.0, -1.0);
    surface.uv = vec2(sky.u, clamp(1.0 + drop * sky.v_step, margin, 1.0 - margin));
    surface.area = OUTDOORS;
    surface.face = DOWN;
    surface.uv_dx = vec2(frame.sky_repeats / (2.0 * PI * frame.focal * dot(sky.ray, sky.ray)), 0.0);
    surface.uv_dy = vec2(0.0, sky.v_step);
    let texel = replaced_sky(vec3(sky.ray, -drop / frame.focal), sample_tile(sky.mip, surface.uv).rgb);
    surface.texel = unpainted_sky(texel);
    return Sample(select(sky_colour(surface), surface.texel, FLAT), FAR, OVERHEAD_CLASS);
}

// Shades one pixel of any opaque span.
fn shade_span(span: Span, ray: vec2f, drop: f32) -> Sample {
    if span.kind == WALL || span.kind == DOOR {
        return shade_wall(wall_of(span, ray), drop);
    }
    if SKY && span.kind == BACKDROP {
        return shade_sky(sky_of(ray), drop);
    }
    let plane = plane_of(span, ray);
    let kind = select(span.kind, FLOOR, SKY && !HEIGHTS);
    return shade_plane(kind, plane, plane_mip(plane, abs(drop)), abs(drop), span.plane == FLOOR_PLANE);
}

// Writes a pixel's colour and depth.
fn put(pixel: vec2i, sample: Sample) {
    put_colour(pixel, sample.colour);
    put_depth(pixel, sample.depth, sample.surface_class);
}
