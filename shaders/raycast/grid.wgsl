// The level's grid: packed cells, the heights at which they are solid, ambient occlusion, doors,
// and the DDA that steps a ray from cell to cell.

// Returns the packed cell at a position on the map:
//   bits 0-2    its shape: FLOOR, WALL or EDGE, or with LEAF_BIT a door or a grate. For those,
//               bit 1 is set for a grate, and bit 0 if it runs along y rather than x
//   bits 3-9    its area
//   bits 10-13  which of the cells north-west, north-east, south-west and south-east of this
//               cell's top left corner are walls
//   bits 14-21  the material of the wall, door or grate, or SECRET
//   bits 22-31  for a door: how far it is open, from 0 to 1023
fn cell_at(cell: vec2i) -> u32 {
    // The texture has a border of EDGE cells: one before the map and two after it.
    return textureLoad(cells, clamp(cell, vec2(-1), frame.grid_size + 1) + 1).x;
}

const LEAF_BIT = 4u;
// The bits of the shape and the area. A ray meets nothing new while they stay the same.
const GEOMETRY_BITS = 0x3ffu;
const CORNER_BITS = vec4(1u, 2u, 4u, 8u) << vec4(10u);

// Whether the cell holds a door or a grate.
fn has_leaf(packed: u32) -> bool {
    return (packed & LEAF_BIT) != 0u;
}

fn is_grate(packed: u32) -> bool {
    return GRATES && (packed & 6u) == 6u;
}

// Returns FLOOR, WALL, EDGE, or DOOR for both a door and a grate.
fn kind_of(packed: u32) -> u32 {
    return select(packed & 3u, DOOR, has_leaf(packed));
}

// Returns the axis along which a door or grate runs: 0 for x and 1 for y.
fn slide_axis_of(packed: u32) -> u32 {
    return packed & 1u;
}

fn area_of(packed: u32) -> u32 {
    return select(0u, (packed >> 3u) & 127u, HEIGHTS);
}

fn material_of(packed: u32) -> u32 {
    return (packed >> 14u) & 255u;
}

// Returns the cell with a wall's shape replaced by floor, as it is for a ray that starts inside it.
fn hollowed(packed: u32) -> u32 {
    return packed & ~u32(kind_of(packed) == WALL);
}

// A cell is solid below `top`, and from `ceiling` to `roof`.
struct Solid {
    area: u32,
    is_wall: bool,
    // Its floor, or the top of a wall.
    top: f32,
    // Both are FAR for a wall and under the sky.
    ceiling: f32,
    roof: f32,
}

fn solid_of(packed: u32) -> Solid {
    let area = area_of(packed);
    let is_wall = kind_of(packed) == WALL;
    let top = materials.areas[area].top;
    let ceiling = select(materials.areas[area].ceiling, FAR, is_wall);
    let floor = select(materials.areas[area].floor, top, is_wall);
    return Solid(area, is_wall, floor, ceiling, select(top, FAR, ceiling == FAR));
}

// Half the thickness of a door's leaf (its sliding panel), in cells. It stands across the middle of
// its cell.
const HALF_LEAF = 0.04;
// The material number of a secret door. While shut, it is a wall. As it opens, it first recedes
// from a full cell to the thickness of a normal door, which takes the fraction PUSH of the opening,
// and then slides.
const SECRET = 255u;
const PUSH = 0.45;

// How far ambient occlusion reaches from a wall, in cells. It must be at most 0.5.
const SHELTER_REACH = 0.4;

// Ambient occlusion: returns the fraction of the ground around `point` (measured from
// `frame.eye_cell`) that walls cover. It is 0 in the open, 0.5 at the foot of a wall and 0.75 in an
// inside corner. This is a blur of the map, small enough to need only the four cells at the nearest
// grid corner.
fn walled_share(point: vec2f) -> f32 {
    let corner = floor(point + 0.5);
    let packed = cell_at(frame.eye_cell + vec2i(corner));
    let walls = (vec4(packed) & CORNER_BITS) != vec4(0u);
    let offset = clamp((point - corner) * (1.0 / SHELTER_REACH), vec2(-1.0), vec2(1.0));
    let weight = 0.5 + offset * (1.0 - 0.5 * abs(offset));
    let shares = select(vec4(0.0), vec2(1.0 - weight.x, weight.x).xyxy, walls);
    let north_south = shares.xz + shares.yw;
    return north_south.x + (north_south.y - north_south.x) * weight.y;
}

// Replaces a component of 0 with a tiny one, so that dividing by the ray cannot make a NaN.
fn never_zero(ray: vec2f) -> vec2f {
    return select(ray, vec2(1e-12), abs(ray) < vec2(1e-12));
}

// Returns the depth up to which `walled_share` is certain to be 0 along a ray, starting at `depth`.
// This is a DDA over the squares centred on the grid's corners. It stops after 12 steps, since few
// rows of pixels show the floor beyond that.
fn open_until(direction: vec2f, depth: f32) -> f32 {
    let ray = never_zero(direction);
    let step = sign(ray);
    var corner = floor(frame.eye_in_cell + ray * depth + 0.5);
    var reached = depth;
    for (var n = 0; n < 12 && (cell_at(frame.eye_cell + vec2i(corner)) & 0x3c00u) == 0u; n++) {
        let borders = (corner + 0.5 * step - frame.eye_in_cell) / ray;
        corner += select(vec2(0.0, step.y), vec2(step.x, 0.0), borders.x < borders.y);
        reached = min(borders.x, borders.y);
    }
    return reached;
}

// Swaps x and y if `axis` is 1, so that one piece of code serves both.
fn axis_first(vector: vec2f, axis: u32) -> vec2f {
    return select(vector, vector.yx, axis == 1u);
}

// The intersection of a ray with a leaf: a door's, which is a box that slides towards +x or +y, or
// a grate, which has no thickness.
struct LeafHit {
    // FAR if the ray misses.
    depth: f32,
    // The axis of the normal of the face that was hit: 0 for x and 1 for y.
    axis: u32,
    // The fraction of the leaf that has slid into the wall, and half its thickness in cells.
    open: f32,
    half: f32,
}

// A ray-box test by the slab method. `origin` is measured from the door's cell.
fn intersect_leaf(packed: u32, origin: vec2f, inverse_ray: vec2f) -> LeafHit {
    let slide = slide_axis_of(packed);
    var open = f32(packed >> 22u) / 1023.0;
    var half = select(HALF_LEAF, 0.0, is_grate(packed));
    if material_of(packed) == SECRET {
        half += (0.5 - HALF_LEAF) * max(1.0 - open / PUSH, 0.0);
        open = 1.0 - min((1.0 - open) / (1.0 - PUSH), 1.0);
    }
    let low = (axis_first(vec2(open, 0.5 - half), slide) - origin) * inverse_ray;
    let high = (axis_first(vec2(1.0, 0.5 + half), slide) - origin) * inverse_ray;
    let enter = min(low, high);
    let leave = max(low, high);
    let depth = max(enter.x, enter.y);
    let is_hit = open < 1.0 && depth > 0.0 && depth <= min(leave.x, leave.y);
    return LeafHit(select(FAR, depth, is_hit), u32(enter.y > enter.x), open, half);
}

// A ray on its way through the grid. Places are measured from the eye's cell.
struct Dda {
    origin: vec2f,
    ray: vec2f,
    inverse_ray: vec2f,
    // The cell that it is in, and that cell's and the one before's packed values.
    cell: vec2i,
    packed: u32,
    packed_before: u32,
    // Where it entered the cell, in multiples of `ray`, and the axis of that border's normal.
    depth: f32,
    axis: u32,
}

// Starts a ray at `origin`, which is in `cell`.
fn start_dda(cell: vec2i, origin: vec2f, direction: vec2f) -> Dda {
    let ray = never_zero(direction);
    let packed = hollowed(cell_at(frame.eye_cell + cell));
    return Dda(origin, ray, 1.0 / ray, cell, packed, packed, 0.0, 0u);
}

// Steps to the next cell of another shape or area, or from a door or grate to the very next cell.
// If `is_bounded`, it also stops once its depth has passed `reach`. Each step moves away from the
// origin, so the EDGE cells end it.
fn advance(start: Dda, reach: f32, is_bounded: bool) -> Dda {
    var dda = start;
    let is_positive = dda.ray > vec2(0.0);
    let step = select(vec2(-1), vec2(1), is_positive);
    let first_border = select(vec2(0.0), vec2(1.0), is_positive) - dda.origin;
    // No cell equals 0xffffffff, so the loop then ends after one step.
    let takes_one_step = has_leaf(dda.packed) || kind_of(dda.packed) == EDGE;
    let geometry = select(dda.packed & GEOMETRY_BITS, 0xffffffffu, takes_one_step);
    loop {
        // Recomputed at each step, since a running sum would drift over thousands of cells.
        let borders = (vec2f(dda.cell) + first_border) * dda.inverse_ray;
        // One axis a step, so that no ray slips between walls that touch at a corner.
        let along_x = borders.x < borders.y;
        dda.cell += select(vec2(0, step.y), vec2(step.x, 0), along_x);
        dda.depth = min(borders.x, borders.y);
        dda.axis = u32(!along_x);
        dda.packed_before = dda.packed;
        dda.packed = cell_at(frame.eye_cell + dda.cell);
        if (dda.packed & GEOMETRY_BITS) != geometry || (is_bounded && dda.depth > reach) {
            break;
        }
    }
    return dda;
}

// Intersects the ray with the leaf of its present cell. It misses if the cell has none.
fn leaf_ahead(dda: Dda) -> LeafHit {
    var leaf = intersect_leaf(dda.packed, dda.origin - vec2f(dda.cell), dda.inverse_ray);
    leaf.depth = select(FAR, leaf.depth, has_leaf(dda.packed));
    return leaf;
}

// Where a ray meets an upright surface.
struct Face {
    // WALL, DOOR or GRATE. The side of a step or of a lintel is a WALL.
    kind: u32,
    // The way that it points: 0 north, 1 south, 2 west, 3 east.
    side: u32,
    is_secret: bool,
    // Its index in `materials.pictures`.
    picture: u32,
    // From 0 at the left of the picture to 1 at its right.
    u: f32,
    // Ambient occlusion: 1 in an inside corner, falling to 0 along the wall.
    corner: f32,
    // The number of its material. Only a mod's spans keep it.
    material: u32,
}

// Describes `leaf` if the ray hits it, and else the side by which the ray entered its cell.
fn face_of(dda: Dda, leaf: LeafHit) -> Face {
    let is_leaf = leaf.depth < FAR;
    let axis = select(dda.axis, leaf.axis, is_leaf);
    let heads_on = axis_first(dda.ray, axis).x > 0.0;
    var face: Face;
    face.kind = select(WALL, select(DOOR, GRATE, is_grate(dda.packed)), is_leaf);
    face.side = 2u * (1u - axis) + u32(!heads_on);

    // A step or lintel has material 0, whatever stands in its cell. So has a secret door.
    let is_own = is_leaf || kind_of(dda.packed) == WALL;
    var material = select(0u, material_of(dda.packed), is_own);
    face.is_secret = material == SECRET;
    material = select(material, 0u, face.is_secret);
    if HEIGHTS && material == 0u && (!is_leaf || face.is_secret) {
        material = materials.areas[area_of(dda.packed)].wall;
        material = select(material, materials.areas[area_of(dda.packed_before)].wall, material == 0u);
    }
    face.material = material;
    face.picture = materials.walls[material][face.side ^ frame.swap_faces];

    let point = dda.origin + dda.ray * select(dda.depth, leaf.depth, is_leaf);
    var along = axis_first(point - vec2f(dda.cell), axis).y;
    let walled = walled_share(point);
    face.corner = select(2.0 * walled, saturate(4.0 * walled - 2.0), kind_of(dda.packed) == WALL);
    if is_leaf {
        face.picture = select(materials.doors[material][0], face.picture, face.is_secret);
        face.picture = select(face.picture, materials.grates[material], face.kind == GRATE);
        // The picture slides with the leaf. The leaf's thin end shows the picture's border.
        along = select(along - leaf.open, along - (0.5 - leaf.half), axis == slide_axis_of(dda.packed));
    } else if (dda.packed_before & 6u) == LEAF_BIT && axis == slide_axis_of(dda.packed_before) {
        let jamb = materials.doors[material_of(dda.packed_before)][1];
        face.picture = select(jamb, face.picture, jamb == NO_PICTURE || !is_own);
    }
    if HEIGHTS && !is_leaf {
        // An inside corner is dark only if the wall beside it is as high as this face.
        let sideways = axis_first(vec2(0.0, select(-1.0, 1.0, along > 0.5)), axis);
        let beside = cell_at(frame.eye_cell + dda.cell + vec2i(normal_of(face.side) + sideways));
        let is_lower = solid_of(beside).top < solid_of(dda.packed).top;
        face.corner = select(face.corner, 0.0, is_lower || kind_of(dda.packed_before) == WALL);
    }
    // Seen from the north or the east, the coordinate grows leftwards.
    face.u = clamp(select(along, 1.0 - along, face.side == 0u || face.side == 3u), 0.0, 0.99999);
    return face;
}

// Returns the unit normal of a face that points to `side`.
fn normal_of(side: u32) -> vec2f {
    let outward = select(-1.0, 1.0, (side & 1u) == 1u);
    return axis_first(vec2(outward, 0.0), u32(side < 2u));
}
