//! Draws the room around the Breaker's field: the backdrop, the frame, the pests' hatches and the
//! exit. Lengths are in texels.

use glam::Vec2;

use crate::game::breaker::arena::Arena;
use crate::game::breaker::field::pests::{HATCH_XS, OPENING_TICKS};
use crate::game::breaker::layer;
use crate::game::breaker::state::State;
use crate::game::breaker::view::{Timer, View};
use crate::level::brk::BACKDROPS;
use crate::scene::{
    Interpolated, Quad, Rect, SpriteScene, SpriteWriter, WINDOW_HALF_EXTENT, colour,
};

/// Width and height of one tile of the frame.
const RAIL_SIZE: f32 = 12.0;
/// How far above the bat the exit begins.
const EXIT_HEADROOM: f32 = 16.0;
const EXIT_HEIGHT: f32 = 36.0;
const HATCH_CLOSE_SECONDS: f32 = 0.6;
const EXIT_OPEN_SECONDS: f32 = 0.4;

/// LBreakout's levels are pictures, so the hall behind them is darkened by this much.
const PICTURE_DIMMING: f32 = 0.6;

// Frame indices in the `rail` sprite sheet.
const RAIL_VERTICAL: usize = 0;
const RAIL_HORIZONTAL: usize = 1;
const RAIL_CORNERS: [usize; 2] = [2, 3];
const RAIL_STUD: usize = 4;

/// Adds the room to `scene`.
pub fn draw(scene: &mut SpriteScene, state: &State, view: &View) {
    let tuning = &state.field.tuning;
    let size = tuning.arena.size();
    let mut writer = scene.on(layer::BACKDROP);
    writer.tile_around("tower-wall", size / 2.0);
    let hall = writer.sprite(
        &format!("hall-{}", BACKDROPS[state.board().backdrop]),
        Vec2::ZERO,
    );
    writer.put(hall.scaled(size / writer.art.size(hall.frame)));
    if tuning.arena == Arena::Lbreakout {
        let area = Rect::new(0.0, 0.0, size.x, size.y);
        writer.fill(area, colour::faded(colour::rgb(0x07060c), PICTURE_DIMMING));
    }

    let mut writer = scene.on(layer::FRAME);
    // A tall window shows the area below the field. Cover it, to hide whatever falls out.
    writer.fill(
        Rect::new(0.0, size.y, size.x, WINDOW_HALF_EXTENT.y),
        colour::NIGHT,
    );
    draw_frame(&mut writer, size);
    if tuning.most_pests > 0 {
        draw_hatches(&mut writer, state, view);
    }
    if tuning.has_exit || state.field.is_exit_open {
        draw_exit(&mut writer, state, view);
    }
}

fn draw_frame(writer: &mut SpriteWriter, size: Vec2) {
    let rail = writer.art.sheet("rail");
    let mut put = |frame, x, y| writer.put(Quad::new(rail(frame), Vec2::new(x, y)));
    for step in 0..(size.x / RAIL_SIZE).ceil() as u16 {
        put(RAIL_HORIZONTAL, f32::from(step) * RAIL_SIZE, -RAIL_SIZE);
    }
    for (x, corner) in [-RAIL_SIZE, size.x].into_iter().zip(RAIL_CORNERS) {
        for step in 0..(size.y / RAIL_SIZE).ceil() as u16 {
            put(
                if step % 7 == 6 {
                    RAIL_STUD
                } else {
                    RAIL_VERTICAL
                },
                x,
                f32::from(step) * RAIL_SIZE,
            );
        }
        put(corner, x, -RAIL_SIZE);
    }
}

fn draw_hatches(writer: &mut SpriteWriter, state: &State, view: &View) {
    for (number, x) in HATCH_XS.into_iter().enumerate() {
        let opening = state
            .field
            .pests
            .opening
            .filter(|&(hatch, _)| hatch == number && !state.field.is_cleared());
        let openness = match opening {
            Some((_, ticks)) => ticks as f32 / OPENING_TICKS as f32,
            None if x == view.last_hatch_x => {
                1.0 - view.seconds_since(Timer::PestSpawned) / HATCH_CLOSE_SECONDS
            }
            None => 0.0,
        };
        let frame = writer
            .art
            .frame("hatch", ((openness * 5.0) as usize).min(4));
        writer.put(Quad::new(frame, Vec2::new(x, -RAIL_SIZE)));
    }
}

/// Draws the exit's gate and, once it is open, a glow and arrows that lead to it.
fn draw_exit(writer: &mut SpriteWriter, state: &State, view: &View) {
    let arena = state.field.tuning.arena;
    let corner = Vec2::new(arena.size().x, arena.bat_top() - EXIT_HEADROOM);
    let openness = view.seconds_since(Timer::ExitOpened) / EXIT_OPEN_SECONDS;
    let frame = match state.field.is_exit_open {
        false => 0,
        true if openness < 1.0 => (openness * 5.0) as usize,
        true => 5 + (view.clock.seconds() * 8.0) as usize % 3,
    };
    writer.put(Quad::new(writer.art.frame("gate", frame), corner));
    if state.field.is_exit_open {
        let centre = corner + Vec2::Y * EXIT_HEIGHT / 2.0;
        writer.glow(
            Interpolated::stationary(centre),
            colour::faded(colour::LEMON, 0.5),
            1.4,
        );
        for step in 0..3u8 {
            let along = (view.clock.seconds() + f32::from(step) / 3.0).fract();
            let tint = colour::faded(colour::LEMON, 4.0 * along * (1.0 - along));
            writer.put(
                writer
                    .sprite("chevron", centre + Vec2::X * (48.0 * along - 54.0))
                    .tinted(tint),
            );
        }
    }
}
