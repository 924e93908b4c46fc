//! Draws the Breaker's bricks and portals, the light on them, and the cursor that picks one.

use glam::{IVec2, Vec2};

use super::{ball_light, dimmed};
use crate::art::{FrameId, SpriteLibrary};
use crate::game::Accessibility;
use crate::game::breaker::field::bricks::{Brick, Bricks, FUSE_TICKS};
use crate::game::breaker::state::{Phase, State};
use crate::game::breaker::view::{Timer, View};
use crate::level::brk::{BRICK_LOOKS, BrickKind};
use crate::scene::{Interpolated, Quad, Rect, SpriteWriter, colour};

/// The first so many of [`BRICK_LOOKS`] are in the sprite `brick`, and the rest in `block`.
const LOOKS_IN_BRICK_SHEET: u8 = 13;
/// How long a brick takes to scale in at the start of a level.
const GROW_SECONDS: f32 = 0.25;
/// Seconds between one row's scaling in and the next row's.
const ROW_DELAY: f32 = 0.03;
/// How much a ball's light adds to a brick that it touches.
const SHINE: f32 = 0.5;
/// The brightness of an unlit brick in a dark level.
const AMBIENT: f32 = 0.05;

pub fn draw(writer: &mut SpriteWriter, state: &State, view: &View, accessibility: Accessibility) {
    let (field, art, seconds) = (&state.field, writer.art, view.clock.seconds());
    let bricks = &field.bricks;
    let scale = bricks.cell_size / art.size(art.frame("brick", 0));
    let quad = |frame, cell| Quad::moving(frame, centre(bricks, cell)).scaled(scale);
    let unlit = dimmed((1.0 - view.blackout) * (1.0 - 0.7 * view.gloom));
    for &(cell, _) in &bricks.regrowing {
        writer.put(quad(art.looping_frame("brick", "seed", seconds), cell).tinted(unlit));
    }
    for &(cell, _) in &field.portals {
        let Some((_, kind)) = state.board().bricks[cell] else {
            continue;
        };
        let (frame, _) = appearance(art, kind, kind.hits, seconds);
        writer.glow(centre(bricks, cell), colour::faded(colour::SKY, 0.3), 0.8);
        writer.put(quad(frame, cell));
    }
    let is_picking = matches!(state.phase, Phase::Picking(_));
    // The last few bricks pulse once a second, so that they are easy to find.
    let pulse = f32::from(field.is_on_last_bricks()) * (0.6 + 0.4 * libm::sinf(6.0 * seconds));
    let shine_colour = ball_light(field);
    for (
        cell,
        Brick {
            kind,
            hits_left,
            is_required,
            ..
        },
    ) in bricks.standing()
    {
        let beacon = pulse * f32::from(is_required);
        let (frame, brightness) = appearance(art, kind, hits_left, seconds);
        let age = view.seconds_since(Timer::LevelStarted) - ROW_DELAY * cell.y as f32;
        let quad = quad(frame, cell).scaled(Vec2::splat((age / GROW_SECONDS).clamp(0.0, 1.0)));
        if kind.is_hidden {
            let opacity = if is_picking { 0.4 } else { 0.4 * beacon };
            if opacity > 0.0 {
                writer.put(quad.tinted(colour::faded(colour::NO_TINT, opacity)));
            }
            continue;
        }
        let light = view.lighting.at(cell);
        let in_gloom = 1.0 + (light.max(beacon).max(AMBIENT) - 1.0) * view.gloom;
        let visibility = in_gloom * (1.0 - view.blackout);
        writer.put(quad.tinted(dimmed(brightness * visibility)).shadowed());
        let shine = (SHINE * light * light * (1.0 - view.gloom)).max(0.35 * beacon) * visibility;
        if shine > 0.02 {
            writer.put(quad.tinted(colour::faded(shine_colour, shine)).additive());
        }
        if kind.glows && view.gloom > 0.0 {
            writer.glow(
                centre(bricks, cell),
                colour::faded(colour::AMBER, 0.3 * view.gloom),
                2.0,
            );
        }
    }
    if accessibility.flashes {
        for &(cell, ticks) in &bricks.fuses {
            let heat = 0.6 * (1.0 - ticks as f32 / FUSE_TICKS as f32);
            writer.fill(bricks.cell_rect(cell), colour::faded(colour::AMBER, heat));
        }
    }
    if let Phase::Picking(cursor) = state.phase {
        draw_cursor(
            writer,
            bricks.cell_rect(cursor.cell),
            bricks.at(cursor.cell).is_some(),
        );
    }
}

/// Returns the centre of a cell's brick at the last two ticks.
fn centre(bricks: &Bricks, cell: IVec2) -> Interpolated<Vec2> {
    let (present, offset) = (bricks.cell_rect(cell).centre(), bricks.row_offset(cell.y));
    let previous = present + Vec2::X * (offset.previous - offset.present);
    Interpolated { previous, present }
}

/// Returns a brick's frame and brightness. A damaged brick that has no picture for it is darkened.
fn appearance(art: &SpriteLibrary, kind: BrickKind, hits_left: u8, seconds: f32) -> (FrameId, f32) {
    let damage = kind.hits.saturating_sub(hits_left);
    let stage = usize::from(hits_left.clamp(1, 3) - 1);
    let (animation, brightness) = match BRICK_LOOKS[usize::from(kind.look)] {
        "steel" => (["steel-1", "steel-2", "steel-3"][stage], 1.0),
        "moss" => (["moss-1", "moss-2", "moss-3"][stage], 1.0),
        look if damage == 0 => (look, 1.0),
        "stone" if damage > hits_left => ("stone-crumbling", 1.0),
        "stone" => ("stone-cracked", 1.0),
        "vine" => ("vine-cracked", 1.0),
        look => (look, 1.0 - 0.63 * f32::from(damage) / f32::from(kind.hits)),
    };
    let sprite = if kind.look < LOOKS_IN_BRICK_SHEET {
        "brick"
    } else {
        "block"
    };
    (art.looping_frame(sprite, animation, seconds), brightness)
}

/// Draws a frame round `cell`, which is bright if that `has_brick`.
fn draw_cursor(writer: &mut SpriteWriter, cell: Rect, has_brick: bool) {
    let tint = if has_brick {
        colour::LEMON
    } else {
        colour::MIST
    };
    for (margin, width, tint) in [(3.0, 4.0, colour::NIGHT), (2.0, 2.0, tint)] {
        let Rect { min, max } = cell.grown(Vec2::splat(margin));
        let size = max - min;
        for y in [min.y, max.y - width] {
            writer.fill(Rect::new(min.x, y, size.x, width), tint);
        }
        for x in [min.x, max.x - width] {
            writer.fill(Rect::new(x, min.y, width, size.y), tint);
        }
    }
}
