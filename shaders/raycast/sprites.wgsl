// The last pass: blends billboards over the surfaces. The engine has projected them, sorted them
// from near to far and listed them by tile, and a workgroup runs only for a tile that has any.

struct Sprite {
    picture: Picture,
    // The first column and row that it may touch, and those just past it.
    pixels: vec4i,
    // Its top left corner in pixels, and the change of uv from pixel to pixel.
    corner: vec2f,
    step: vec2f,
    depth: f32,
    // In cells.
    height: f32,
    glow: f32,
}

@group(2) @binding(0) var<storage> sprites: array<Sprite>;
// First three words a tile: its column and row among the tiles (16 bits each), and where its list
// starts and ends. Then the lists, of places in `sprites`.
@group(2) @binding(1) var<storage> tiles: array<u32>;
// A list longer than LAYER_SPRITES is drawn by several dispatches, its far end first. This is the
// number of the present one, which counts down to 0.
@group(2) @binding(2) var<uniform> layer: u32;

// A wall as sprites see it. Whatever is deeper is hidden from the wall's top downwards; only
// something taller than the walls shows above it.
struct Screen {
    depth: f32,
    top: f32,
}

fn screen_of(index: i32) -> Screen {
    let hit = columns[index];
    let span = wall_span(hit);
    return Screen(hit.depth, select(f32(rows_of(span).x), span.x, HIGH));
}

// From where downwards, in pixels, `screen` hides something at `depth`.
fn hidden_from(screen: Screen, depth: f32) -> f32 {
    return select(FAR, screen.top, depth >= screen.depth);
}

// The colour of a sprite at one of its texels, premultiplied by its alpha as the texel is.
fn shade_sprite(sprite: Sprite, ray: vec2f, uv: vec2f, texel: vec4f) -> vec4f {
    var surface = surface_at(SPRITE, ray, sprite.depth, (1.0 - uv.y) * sprite.height);
    surface.normal = vec3(-frame.forward, 0.0);
    surface.uv = uv;
    surface.texel = texel.rgb * (1.0 / max(texel.a, 1e-4));
    surface.glow = sprite.glow;
    return vec4(finish(surface, sprite_colour(surface)).colour, 1.0) * texel.a;
}

const STRIPS_A_TILE = TILE_HEIGHT / TILE_STRIP_HEIGHT;

@compute @workgroup_size(TILE_WIDTH, STRIPS_A_TILE)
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
    let place = tiles[3u * tile];
    let x = i32(place & 0xffffu) * TILE_WIDTH + i32(local.x);
    let top = i32(place >> 16u) * TILE_HEIGHT + i32(local.y) * TILE_STRIP_HEIGHT;
    if x >= frame.size.x {
        return;
    }
    let ray = ray_at(f32(x) + 0.5);
    let screen = screen_of(x);
    var second_screen = screen;
    var second_share = 0.0;
    if HIGH {
        second_screen = screen_of(frame.size.x + x);
        second_share = columns[frame.size.x + x].share;
    }

    // The sprites pile up here, each behind those before it, and meet the image once at the end:
    // not every adapter lets an invocation read back a texel that it has just written.
    var pile: array<u32, TILE_STRIP_HEIGHT>;
    var piled = vec2(frame.size.y, 0);
    let start = tiles[3u * tile + 1u] + layer * LAYER_SPRITES;
    let end = min(start + LAYER_SPRITES, tiles[3u * tile + 2u]);
    for (var entry = start; entry < end; entry++) {
        let sprite = sprites[tiles[entry]];
        let depth = sprite.depth;
        let hidden = vec2(hidden_from(screen, depth), hidden_from(second_screen, depth));
        let wholly_hidden = i32(ceil(max(hidden.x, hidden.y)));
        if wholly_hidden <= top {
            // All that follow are deeper still.
            break;
        }
        let first = max(sprite.pixels.y, top);
        let last = min(min(sprite.pixels.w, wholly_hidden), top + TILE_STRIP_HEIGHT);
        if x < sprite.pixels.x || x >= sprite.pixels.z || first >= last {
            continue;
        }
        piled = vec2(min(piled.x, first), max(piled.y, last));
        let lens = lens_for(sprite.picture, upright_footprint(sprite.step));
        for (var y = first; y < last; y++) {
            let uv = (vec2(f32(x), f32(y)) + 0.5 - sprite.corner) * sprite.step;
            var colour = shade_sprite(sprite, ray, uv, look_at_cutout(lens, uv));
            if HIGH {
                let shown = saturate(hidden - f32(y));
                colour *= mix(shown.x, shown.y, second_share);
            }
            let nearer = unpack(pile[y - top]);
            let both = nearer + colour * (1.0 - nearer.a);
            pile[y - top] = pack(both);
            if nearer.a < 0.5 && both.a >= 0.5 {
                put_depth(vec2(x, y), depth);
            }
        }
    }
    for (var y = piled.x; y < piled.y; y++) {
        let colour = unpack(pile[y - top]);
        let behind = unpack(textureLoad(image, vec2(x, y)).x).rgb;
        put_colour(vec2(x, y), colour.rgb + behind * (1.0 - colour.a));
    }
}
