// Queries for hooks: rays through the grid, and the list of sprites near the eye. The stock hooks
// use none of them, but moving lamps cast their shadows with `is_clear`.

// Returns the eye's position in the world, in cells.
fn eye() -> vec3f {
    return vec3(vec2f(frame.eye_cell) + frame.eye_in_cell, frame.eye_height);
}

// Returns FLOOR, WALL, DOOR for a door or a grate, or EDGE outside the map.
fn cell_kind(cell: vec2i) -> u32 {
    return kind_of(cell_at(cell));
}

// A ray starts this far along, in cells, so that it does not meet the surface that it leaves.
const RAY_NUDGE = 0.002;

// Where a ray through the world ended.
struct RayHit {
    // In multiples of the ray. It is the ray's reach if that ran out first.
    along: f32,
    // WALL, DOOR, FLOOR or CEILING, or BACKDROP if it met nothing.
    kind: u32,
    // For a FLOOR or CEILING, the kind of plane.
    plane: u32,
    // The cell of that plane, or the one in front of the wall.
    solid: Solid,
    dda: Dda,
    leaf: LeafHit,
}

// Follows `ray` from a point of the world for at most `reach` times its length. Grates do not stop
// it. Without `uses_heights`, it meets only walls and doors, at any height.
fn trace_in_world(start: vec3f, ray: vec3f, reach: f32, uses_heights: bool) -> RayHit {
    let nudge = RAY_NUDGE / max(length(select(vec3(ray.xy, 0.0), ray, HEIGHTS)), 1e-6);
    let origin = start + ray * nudge;
    let cell = vec2i(floor(origin.xy)) - frame.eye_cell;
    var hit: RayHit;
    hit.dda = start_dda(cell, origin.xy - vec2f(frame.eye_cell), ray.xy);
    let whole = cell_at(frame.eye_cell + cell);
    if uses_heights && start.z >= solid_of(whole).top {
        // It starts on or above a wall, not inside it.
        hit.dda.packed = whole;
    }
    hit.solid = solid_of(hit.dda.packed);
    hit.kind = BACKDROP;
    var height = start.z;
    loop {
        // The ray is now in a run of cells that are alike. Find the plane there that it heads for.
        let is_above_roof = height > hit.solid.ceiling && height >= hit.solid.roof && SKY;
        let ground = select(FLOOR_PLANE, WALL_TOP_PLANE, hit.solid.is_wall);
        hit.plane = select(ground, ROOF_PLANE, is_above_roof);
        var level = select(hit.solid.top, hit.solid.roof, is_above_roof);
        if ray.z >= 0.0 {
            hit.plane = CEILING_PLANE;
            level = select(hit.solid.ceiling, FAR, is_above_roof);
        }
        let gap = max((level - start.z) * select(1.0, -1.0, ray.z < 0.0), 0.0);
        let to_plane = select(FAR, gap / max(abs(ray.z), 1e-6), uses_heights && level < FAR);
        let limit = min(to_plane, reach);

        hit.leaf = leaf_ahead(hit.dda);
        let leaf_top = materials.areas[hit.solid.area].leaf_top;
        let is_below_top = !uses_heights || origin.z + ray.z * hit.leaf.depth < leaf_top;
        if hit.leaf.depth < limit && is_below_top && !is_grate(hit.dda.packed) {
            hit.kind = DOOR;
            hit.along = hit.leaf.depth;
            break;
        }
        hit.leaf.depth = FAR;
        let was_outside = kind_of(hit.dda.packed) == EDGE;
        hit.dda = advance(hit.dda, limit, true);
        if hit.dda.depth > limit || was_outside {
            hit.kind = select(BACKDROP, select(CEILING, FLOOR, ray.z < 0.0), to_plane < reach);
            hit.along = limit;
            break;
        }
        let next = solid_of(hit.dda.packed);
        height = origin.z + ray.z * hit.dda.depth;
        // Between two roofed cells, a ray under one ceiling cannot come out above the other.
        let is_indoors = hit.solid.ceiling < FAR && !is_above_roof && next.roof >= hit.solid.ceiling;
        let is_in_slab = height > next.ceiling && (height < next.roof || is_indoors);
        if select(next.is_wall, height < next.top || is_in_slab, uses_heights) {
            hit.kind = WALL;
            hit.along = hit.dda.depth;
            break;
        }
        hit.solid = next;
        // A rising ray that is above everything meets only the sky.
        if uses_heights && ray.z >= 0.0 && height > frame.highest && SKY {
            hit.along = reach;
            break;
        }
    }
    return hit;
}

// Whether nothing solid stands between two points. Sprites and grates do not count. In a flat level
// only walls and doors do, and the points' heights do not matter.
fn is_clear(start: vec3f, end: vec3f) -> bool {
    // The ray stops just short, since `end` may lie on a floor or a ceiling.
    let reach = select(1.0, 1.0 - 2.0 * RAY_NUDGE / max(distance(start, end), 0.01), HEIGHTS);
    return trace_in_world(start, end - start, reach, HEIGHTS).kind == BACKDROP;
}

// Returns the wall, door, floor, ceiling or sky that a ray hits. Its `distance` and `depth` are
// measured from the eye by way of `start`, as a reflection needs.
fn cast_ray(start: vec3f, direction: vec3f) -> Surface {
    let unit = normalize(direction);
    let hit = trace_in_world(start, unit, FAR, true);

    var surface: Surface;
    // A level ray that leaves an indoor map ends on the ceiling, at the horizon.
    surface.kind = select(hit.kind, CEILING, hit.kind == BACKDROP && !SKY);
    let so_far = start - eye();
    surface.position = start + unit * hit.along;
    surface.distance = length(so_far) + hit.along;
    surface.depth = abs(dot(so_far.xy, frame.forward))
        + abs(dot(unit.xy, frame.forward)) * hit.along;
    surface.normal = vec3(0.0, 0.0, select(-1.0, 1.0, surface.kind == FLOOR));
    surface.uv = fract(surface.position.xy);
    surface.cell = vec2i(floor(surface.position.xy));
    surface.area = hit.solid.area;
    surface.face = select(DOWN, UP, surface.kind == FLOOR);

    let pixel = surface.distance / frame.focal;
    let slope = abs(unit.z) / max(length(unit.xy), 1e-6);
    let point = surface.position.xy - vec2f(frame.eye_cell);
    let ambient = materials.areas[hit.solid.area].ambient;
    var picture = frame.sky;
    var blur = vec2(0.0);
    // A colour that stands in place of the picture, if its alpha is 1.
    var plain = vec4(0.0);
    var light = vec4(1.0);
    if surface.kind == BACKDROP {
        surface.uv = vec2(sky_u(unit.xy), 1.0 - slope / SKY_SLOPE);
    } else if surface.kind == FLOOR || surface.kind == CEILING {
        let material = materials.areas[hit.solid.area].planes[hit.plane];
        let is_plain = material.picture == NO_PICTURE;
        picture = materials.pictures[select(material.picture, 0u, is_plain)];
        blur = vec2(pixel / sqrt(max(abs(unit.z), 0.01)));
        plain = vec4(mix(material.far, material.near, min(slope / GRADIENT_SLOPE, 1.0)), f32(is_plain));
        surface.shelter = select(0.0, 2.0 * walled_share(point), hit.plane == FLOOR_PLANE);
        light = plane_light(hit.plane, point, materials.areas[hit.solid.area].floor_light);
    } else {
        let face = face_of(hit.dda, hit.leaf);
        let leaf_top = materials.areas[hit.solid.area].leaf_top;
        let heights = vec2(hit.solid.top, select(surface.position.z, leaf_top, face.kind == DOOR));
        let mapping = wall_mapping(face, heights);
        let v = (mapping.x - surface.position.z) / mapping.y;
        picture = materials.pictures[face.picture];
        blur = vec2(pixel);
        surface.normal = vec3(normal_of(face.side), 0.0);
        surface.uv = vec2(face.u, v);
        surface.material = face.material;
        surface.cell = frame.eye_cell + hit.dda.cell;
        surface.face = face.side;
        surface.uv_dx = vec2(pixel, 0.0);
        surface.uv_dy = vec2(0.0, pixel);
        plain = replaced_wall(face, surface);
        surface.shelter = wall_shelter(face.corner, surface.position.z - hit.solid.top);
        light = face_light(face_light_of(face, surface.cell, point, ambient), surface.position.z);
    }
    let mip = mip_view(picture, upright_footprint(blur));
    surface.uv.y = clamp(surface.uv.y, row_margin(mip), 1.0 - row_margin(mip));
    let texel = mix(sample_tile(mip, surface.uv), vec4(plain.rgb, 1.0), plain.a);
    surface.texel = texel.rgb;
    surface.emission = 1.0 - texel.a;
    surface.uv_dx = vec2(blur.x, 0.0);
    surface.uv_dy = vec2(0.0, blur.y);
    surface.light = max(light.rgb, vec3(surface.emission));
    if surface.kind == BACKDROP {
        let sky = replaced_sky(vec3(never_zero(unit.xy), unit.z), texel.rgb);
        surface.texel = select(sky, unpainted_sky(sky), raycade_rays_see_paint);
    } else if raycade_rays_see_paint {
        surface = unpainted_surface(surface, light.a);
    }
    return surface;
}

// A sprite that stands near the eye, whether or not it is in view.
struct NearbySprite {
    picture: Picture,
    // The middle of its foot.
    position: vec2f,
    // Its width and height, in cells.
    size: vec2f,
    // 1, fading to 0 before a nearer sprite replaces it in the list. Multiply by it to avoid
    // popping.
    presence: f32,
    // The height of its foot.
    elevation: f32,
}

struct Nearby {
    // The glowing sprites and then the others, each group sorted from near to far.
    sprites: array<NearbySprite, 24>,
    count: i32,
    // How many of them glow: 8 at most.
    glowing: i32,
}

@group(0) @binding(5) var<uniform> nearby: Nearby;

// Samples `nearby.sprites[index]`, with premultiplied alpha. It is transparent outside 0 to 1.
// `blur` is the fraction of the picture to average over: 1 gives about its mean colour.
fn nearby_texel(index: i32, uv: vec2f, blur: f32) -> vec4f {
    let mip = mip_view(nearby.sprites[index].picture, upright_footprint(vec2(blur)));
    return sample_cutout(mip, uv) * f32(all(uv == saturate(uv)));
}
