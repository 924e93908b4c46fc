// The last pass: blends billboards and grates over the surfaces. The engine has projected the
// billboards, sorted them from near to far and listed them by tile. A workgroup runs only for a
// tile that has any, or that may show a grate.
//
// An invocation walks its tile's sprites and its column's spans together, from near to far. An
// opaque span hides its rows from all that follows, and a grate is blended in its turn.

// A billboard or its contact shadow, projected to the screen.
struct Sprite {
    picture: Picture,
    // The first column and row that it may touch, and those just past it.
    pixels: vec4i,
    // Its top left corner in pixels, and the change of uv from pixel to pixel.
    corner: vec2f,
    step: vec2f,
    // The light map's light where it stands.
    light: vec3f,
    // The area that it stands in.
    area: u32,
    // The heights of its bottom and its top.
    heights: vec2f,
    depth: f32,
    // 1 if it emits light, else 0.
    glow: f32,
}

@group(2) @binding(0) var<storage> sprites: array<Sprite>;
// Starts with three u32 per tile: its column and row among the tiles (16 bits each), and the start
// and end of its list in this array. The lists follow, and hold indices into `sprites`.
@group(2) @binding(1) var<storage> tiles: array<u32>;
// A list longer than LAYER_SPRITES is drawn by several dispatches, its far end first. This is the
// number of the present one, which counts down to 0.
@group(2) @binding(2) var<uniform> layer: u32;

// The colour of a sprite at one of its texels, premultiplied by its alpha as the texel is.
fn shade_sprite(sprite: Sprite, ray: vec2f, uv: vec2f, texel: vec4f) -> vec4f {
    var surface = surface_at(SPRITE, ray, sprite.depth, mix(sprite.heights.y, sprite.heights.x, uv.y));
    surface.normal = vec3(-frame.forward, 0.0);
    surface.uv = uv;
    surface.texel = texel.rgb * (1.0 / max(texel.a, 1e-4));
    surface.glow = sprite.glow;
    surface.area = sprite.area;
    surface.uv_dx = vec2(sprite.step.x, 0.0);
    surface.uv_dy = vec2(0.0, sprite.step.y);
    surface.light = total_light(surface, sprite.light, 1.0);
    return vec4(finish(surface, sprite_colour(surface)), 1.0) * texel.a;
}

// The strip's sprites and grates are blended here from front to back, and over the image once at
// the end: not every adapter lets an invocation read back a texel that it has just written.
var<private> blended: array<u32, TILE_STRIP_HEIGHT>;
// The same with HDR. Without it this is not used, since packed colours are quicker.
var<private> blended_floats: array<vec4f, select(1, TILE_STRIP_HEIGHT, HDR)>;
// The first row of the picture that has anything in `blended`, and the one just past the last.
var<private> blended_rows: vec2i;
// Whether each row has the depth of a sprite or grate: the nearest that is at least half opaque.
var<private> has_depth: array<bool, TILE_STRIP_HEIGHT>;

// Returns what has been blended so far in a row of the strip.
fn blended_at(row: i32) -> vec4f {
    if HDR {
        return blended_floats[row];
    }
    return unpack(blended[row]);
}

// Blends a premultiplied colour behind what `pixel` has so far. `top` is the strip's first row.
fn blend_behind(pixel: vec2i, top: i32, colour: vec4f, depth: f32, surface_class: u32) {
    let nearer = blended_at(pixel.y - top);
    if HDR {
        blended_floats[pixel.y - top] = nearer + colour * (1.0 - nearer.a);
    } else {
        blended[pixel.y - top] = pack(nearer + colour * (1.0 - nearer.a));
    }
    if WRITE_DEPTH && colour.a >= 0.5 && !has_depth[pixel.y - top] {
        has_depth[pixel.y - top] = true;
        put_depth(pixel, depth, surface_class);
    }
}

// Blends the part of a sprite that is in column `x` and in `rows`.
fn blend_sprite(sprite: Sprite, x: i32, top: i32, rows: vec2i, hidden: Hidden) {
    let first = max(sprite.pixels.y, rows.x);
    let end = min(sprite.pixels.w, rows.y);
    if x < sprite.pixels.x || x >= sprite.pixels.z || first >= end {
        return;
    }
    use_fog_of(sprite.area);
    blended_rows = vec2(min(blended_rows.x, first), max(blended_rows.y, end));
    let ray = ray_at(f32(x) + 0.5);
    let mip = mip_view(sprite.picture, upright_footprint(sprite.step));
    for (var y = first; y < end; y++) {
        let uv = (vec2(f32(x), f32(y)) + 0.5 - sprite.corner) * sprite.step;
        let colour = shade_sprite(sprite, ray, uv, sample_cutout(mip, uv));
        blend_behind(vec2(x, y), top, colour * shown_share(hidden, y - top), sprite.depth, DOOR_OR_SPRITE_CLASS);
    }
}

// Blends the part of span `n` of column `x` that is in the strip. The span is a grate.
fn blend_grate(x: i32, n: i32, top: i32, rows: vec2f) {
    let first = max(i32(rows.x), top);
    let end = min(i32(ceil(rows.y)), top + TILE_STRIP_HEIGHT);
    if first >= end {
        return;
    }
    blended_rows = vec2(min(blended_rows.x, first), max(blended_rows.y, end));
    let wall = wall_of(span_at(x, n), ray_at(f32(x) + 0.5));
    for (var y = first; y < end; y++) {
        let edges = saturate(rows - f32(y));
        let colour = shade_grate(wall, drop_of(y)) * (edges.y - edges.x);
        blend_behind(vec2(x, y), top, colour, wall.depth, upright_class(wall.face));
    }
}

const STRIPS_PER_TILE = TILE_HEIGHT / TILE_STRIP_HEIGHT;

@compute @workgroup_size(TILE_WIDTH, STRIPS_PER_TILE)
fn draw_sprites(
    @builtin(workgroup_id) group: vec3u,
    @builtin(num_workgroups) groups: vec3u,
    @builtin(local_invocation_id) local: vec3u,
) {
    frame = frame_buffer;
    let tile = group.y * groups.x + group.x;
    if tile >= frame.tile_count {
        return;
    }
    let tile_position = tiles[3u * tile];
    let x = i32(tile_position & 0xffffu) * TILE_WIDTH + i32(local.x);
    let top = i32(tile_position >> 16u) * TILE_HEIGHT + i32(local.y) * TILE_STRIP_HEIGHT;
    let list_end = tiles[3u * tile + 2u];
    var entry = tiles[3u * tile + 1u] + layer * LAYER_SPRITES;
    if x >= frame.size.x || (layer > 0u && entry >= list_end) {
        return;
    }
    let end = min(entry + LAYER_SPRITES, list_end);
    let column = column_at(x);
    var second = Column();
    if HIGH {
        second = column_at(frame.size.x + x);
    }
    // A dispatch draws the grates that are beyond the sprites of the next one, and the farthest
    // dispatch also those beyond all sprites.
    var grates_from = 0.0;
    if GRATES && layer > 0u {
        grates_from = sprites[tiles[entry - 1u]].depth;
    }
    let ends_with_grates = GRATES && column.has_grates && end == list_end;

    blended_rows = vec2(frame.size.y, 0);
    var hidden = Hidden();
    var passed = vec2(0);
    while entry < end || (ends_with_grates && passed.x < column.count) {
        // Pass the spans in front of the next sprite, and find the depth of the one behind it.
        var depth = FAR;
        if entry < end {
            depth = sprites[tiles[entry]].depth;
        }
        var next_depth = 2.0 * FAR;
        for (; passed.x < column.count; passed.x++) {
            let extent = extent_at(x, passed.x);
            if extent.depth > depth {
                next_depth = extent.depth;
                break;
            }
            if !GRATES || extent.kind != GRATE {
                hidden = hide(hidden, extent.rows - f32(top), 1.0 - second.share);
            } else if extent.depth > grates_from {
                blend_grate(x, passed.x, top, extent.rows);
            }
        }
        for (; HIGH && passed.y < second.count; passed.y++) {
            let extent = extent_at(frame.size.x + x, passed.y);
            if extent.depth > depth {
                next_depth = min(next_depth, extent.depth);
                break;
            }
            let share = select(second.share, 0.0, extent.kind == GRATE);
            hidden = hide(hidden, extent.rows - f32(top), share);
        }
        let rows = top + shown_rows(hidden);
        if rows.x >= rows.y {
            break;
        }
        for (; entry < end; entry++) {
            let sprite = sprites[tiles[entry]];
            if sprite.depth >= next_depth {
                break;
            }
            blend_sprite(sprite, x, top, rows, hidden);
        }
    }
    for (var y = blended_rows.x; y < blended_rows.y; y++) {
        let colour = blended_at(y - top);
        put_colour(vec2(x, y), colour.rgb + colour_at(vec2(x, y)) * (1.0 - colour.a));
    }
}
