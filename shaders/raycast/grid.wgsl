// The level's grid: what is in a cell, how sheltered a point is, and where a ray ends.

// A cell's word:
//   bits 0-1    its kind
//   bit  2      for a door: its leaf slides along y rather than x
//   bit  3      for a door: the walls at its ends show its jamb
//   bits 4-7    which of the cells north-west, north-east, south-west and south-east of this
//               cell's top left corner are walls
//   bits 8-15   which kind of wall or door it is, or SECRET
//   bits 16-31  for a door: how far it is open, from 0 to 65535
fn cell_at(cell: vec2i) -> u32 {
    // The texture has a border of EDGE cells: one before the map and two after it.
    return textureLoad(cells, clamp(cell, vec2(-1), frame.grid_size + 1) + 1).x;
}

fn kind_of(word: u32) -> u32 {
    return word & 3u;
}

// 0 for x and 1 for y.
fn slide_axis_of(word: u32) -> u32 {
    return (word >> 2u) & 1u;
}

fn variety_of(word: u32) -> u32 {
    return (word >> 8u) & 255u;
}

// Half the thickness of a door's leaf, which stands across the middle of its cell.
const HALF_LEAF = 0.04;
// A secret door is a wall while it is shut. Then it is a door that fills its cell, gives way for the
// share PUSH of its opening until it is as thin as any, and slides.
const SECRET = 255u;
const PUSH = 0.45;

// How far from a wall its contact shade reaches. At most half a cell.
const SHELTER_REACH = 0.4;

// The share of the ground around `point` (measured from `frame.eye_cell`) that walls take: 0 in
// the open, 0.5 at the foot of a wall and 0.75 in an inside corner. It is the map blurred, and a
// blur this small only ever sees the four cells at the nearest corner.
fn walled_share(point: vec2f) -> f32 {
    let corner = floor(point + 0.5);
    let word = cell_at(frame.eye_cell + vec2i(corner));
    let walls = (vec4(word) & vec4(16u, 32u, 64u, 128u)) != vec4(0u);
    let offset = clamp((point - corner) * (1.0 / SHELTER_REACH), vec2(-1.0), vec2(1.0));
    let weight = 0.5 + offset * (1.0 - 0.5 * abs(offset));
    let shares = select(vec4(0.0), vec2(1.0 - weight.x, weight.x).xyxy, walls);
    let north_south = shares.xz + shares.yw;
    return north_south.x + (north_south.y - north_south.x) * weight.y;
}

// Along an axis one component of a ray is 0. A tiny one serves as well, and cannot make a NaN.
fn never_zero(ray: vec2f) -> vec2f {
    return select(ray, vec2(1e-12), abs(ray) < vec2(1e-12));
}

// From `depth` on, how deep `walled_share` is sure to stay 0 along a ray. This is a DDA over the
// squares around the cells' corners. It gives up after a few, since few rows show what lies beyond.
fn open_until(direction: vec2f, depth: f32) -> f32 {
    let ray = never_zero(direction);
    let step = sign(ray);
    var corner = floor(frame.eye_in_cell + ray * depth + 0.5);
    var reached = depth;
    for (var n = 0; n < 12 && (cell_at(frame.eye_cell + vec2i(corner)) & 0xf0u) == 0u; n++) {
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

// Where a ray meets a door's leaf, a box that slides towards +x or +y.
struct LeafHit {
    // FAR if the ray passes.
    depth: f32,
    // The axis that the face looks along.
    axis: u32,
    // The share of the leaf that is inside the wall, and half its thickness.
    open: f32,
    half: f32,
}

// `origin` is measured from the door's cell, and `pace` is 1 / the ray.
fn meet_leaf(word: u32, origin: vec2f, pace: vec2f) -> LeafHit {
    let slide = slide_axis_of(word);
    var open = f32(word >> 16u) / 65535.0;
    var half = HALF_LEAF;
    if variety_of(word) == SECRET {
        half += (0.5 - HALF_LEAF) * max(1.0 - open / PUSH, 0.0);
        open = 1.0 - min((1.0 - open) / (1.0 - PUSH), 1.0);
    }
    let low = (axis_first(vec2(open, 0.5 - half), slide) - origin) * pace;
    let high = (axis_first(vec2(1.0, 0.5 + half), slide) - origin) * pace;
    let enter = min(low, high);
    let leave = max(low, high);
    let depth = max(enter.x, enter.y);
    let met = open < 1.0 && depth > 0.0 && depth <= min(leave.x, leave.y);
    return LeafHit(select(FAR, depth, met), u32(enter.y > enter.x), open, half);
}

// Follows a ray from the eye, cell by cell, to the first wall or door.
fn trace(direction: vec2f) -> Hit {
    return trace_from(vec2(0), frame.eye_in_cell, direction, FAR, false);
}

// The same from `origin`, which is in `first_cell`. Both are measured from the eye's cell. If
// `is_bounded`, it gives up once its depth has passed `reach`.
fn trace_from(first_cell: vec2i, origin: vec2f, direction: vec2f, reach: f32, is_bounded: bool) -> Hit {
    let ray = never_zero(direction);
    let pace = 1.0 / ray;
    let onward = ray > vec2(0.0);
    let step = select(vec2(-1), vec2(1), onward);
    let first_border = select(vec2(0.0), vec2(1.0), onward) - origin;

    var cell = first_cell;
    var word = cell_at(frame.eye_cell + cell);
    var word_before = word;
    var leaf = LeafHit(FAR, 0u, 0.0, 0.0);
    var depth = FAR;
    var axis = 0u;
    // The outer loop turns once for each door that the ray passes, which keeps the inner one, the
    // DDA itself, short. Each step moves away from the origin, so the EDGE cells end both.
    loop {
        if kind_of(word) == DOOR {
            leaf = meet_leaf(word, origin - vec2f(cell), pace);
            if leaf.depth < FAR {
                break;
            }
        }
        loop {
            // Worked out afresh: a running sum would drift over thousands of cells.
            let borders = (vec2f(cell) + first_border) * pace;
            // One axis a step, so that no ray slips between walls that touch at a corner.
            let along_x = borders.x < borders.y;
            cell += select(vec2(0, step.y), vec2(step.x, 0), along_x);
            depth = min(borders.x, borders.y);
            axis = u32(!along_x);
            word_before = word;
            word = cell_at(frame.eye_cell + cell);
            if kind_of(word) != FLOOR || (is_bounded && depth > reach) {
                break;
            }
        }
        if kind_of(word) != DOOR {
            break;
        }
    }

    var hit: Hit;
    hit.kind = kind_of(word);
    let is_door = hit.kind == DOOR;
    if is_door {
        depth = leaf.depth;
        axis = leaf.axis;
    }
    let heads_on = select(onward.x, onward.y, axis == 1u);
    hit.face = 2u * (1u - axis) + u32(!heads_on);
    hit.depth = select(depth, FAR, hit.kind == EDGE);
    hit.plane = (select(cell.x, cell.y, axis == 1u) * 4 + i32(hit.face)) * 4 + i32(hit.kind);

    let point = origin + ray * depth;
    var along = axis_first(point - vec2f(cell), axis).y;
    let walled = walled_share(point);
    hit.corner = saturate(4.0 * walled - 2.0);
    hit.look = 4u * variety_of(word) + (hit.face ^ frame.swap_faces);
    if is_door {
        hit.look = select(DOOR_LOOKS + 2u * variety_of(word), hit.look, variety_of(word) == SECRET);
        hit.corner = 2.0 * walled;
        // The picture slides with the leaf. The leaf's thin end shows the picture's border.
        along = select(along - leaf.open, along - (0.5 - leaf.half), axis == slide_axis_of(word));
    } else if (word_before & 8u) != 0u && axis == slide_axis_of(word_before) {
        hit.look = DOOR_LOOKS + 2u * variety_of(word_before) + 1u;
    }
    // Seen from the north or the east, the coordinate grows leftwards.
    hit.u = clamp(select(along, 1.0 - along, hit.face == 0u || hit.face == 3u), 0.0, 0.99999);
    return hit;
}
