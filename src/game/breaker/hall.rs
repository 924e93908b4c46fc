//! Draws the room that a level is played in: its backdrop, and the frame with hatches and exit.

use glam::Vec2;

use super::layer;
use super::pests::{HATCHES, OPENING_TICKS};
use super::play::Play;
use super::show::{Moment, Show};
use super::tuning::{BAT_TOP, FIELD};
use crate::level::brk::HALLS;
use crate::scene::{Brush, Moving, Quad, REACH, Rect, Stage, colour};

const RAIL: f32 = 12.0;
/// The top of the exit, and its height.
const GATE: [f32; 2] = [BAT_TOP - 16.0, 36.0];
/// How long a hatch takes to shut and the exit to open, in seconds.
const SHUTTING: f32 = 0.6;
const OPENING: f32 = 0.4;

/// The frames of `rail`.
const UPRIGHT: usize = 0;
const LEVEL: usize = 1;
const CORNERS: [usize; 2] = [2, 3];
const BOSS: usize = 4;

pub fn draw(stage: &mut Stage, play: &Play, show: &Show) {
    let mut brush = stage.on(layer::HALL);
    brush.paper("tower-wall", FIELD / 2.0);
    let hall = brush.sprite(&format!("hall-{}", HALLS[play.board().hall]), Vec2::ZERO);
    brush.put(hall.scaled(FIELD / brush.art.size(hall.frame)));

    let mut brush = stage.on(layer::FRAME);
    // A tall window has room below the field, where what falls out of it would be seen.
    brush.fill(Rect::new(0.0, FIELD.y, FIELD.x, REACH.y), colour::NIGHT);
    frame(&mut brush);
    hatches(&mut brush, play, show);
    gate(&mut brush, play, show);
}

fn frame(brush: &mut Brush) {
    let rail = brush.art.sheet("rail");
    let mut put = |frame, x, y| brush.put(Quad::new(rail(frame), Vec2::new(x, y)));
    for step in 0..(FIELD.x / RAIL).ceil() as u16 {
        put(LEVEL, f32::from(step) * RAIL, -RAIL);
    }
    for (x, corner) in [-RAIL, FIELD.x].into_iter().zip(CORNERS) {
        for step in 0..(FIELD.y / RAIL).ceil() as u16 {
            put(
                if step % 7 == 6 { BOSS } else { UPRIGHT },
                x,
                f32::from(step) * RAIL,
            );
        }
        put(corner, x, -RAIL);
    }
}

fn hatches(brush: &mut Brush, play: &Play, show: &Show) {
    for (number, x) in HATCHES.into_iter().enumerate() {
        let opening = play
            .field
            .pests
            .opening
            .filter(|&(hatch, _)| hatch == number && !play.field.is_cleared());
        let share = match opening {
            Some((_, ticks)) => ticks as f32 / OPENING_TICKS as f32,
            None if x == show.last_hatch => 1.0 - show.since(Moment::Hatched) / SHUTTING,
            None => 0.0,
        };
        let frame = brush.art.frame("hatch", ((share * 5.0) as usize).min(4));
        brush.put(Quad::new(frame, Vec2::new(x, -RAIL)));
    }
}

fn gate(brush: &mut Brush, play: &Play, show: &Show) {
    let share = show.since(Moment::ExitOpened) / OPENING;
    let frame = match play.field.is_exit_open {
        false => 0,
        true if share < 1.0 => (share * 5.0) as usize,
        true => 5 + (show.clock.seconds() * 8.0) as usize % 3,
    };
    brush.put(Quad::new(
        brush.art.frame("gate", frame),
        Vec2::new(FIELD.x, GATE[0]),
    ));
    if play.field.is_exit_open {
        let middle = Vec2::new(FIELD.x, GATE[0] + GATE[1] / 2.0);
        brush.glow(
            Moving::resting(middle),
            colour::faded(colour::LEMON, 0.5),
            1.4,
        );
        for step in 0..3u8 {
            let along = (show.clock.seconds() + f32::from(step) / 3.0).fract();
            let tint = colour::faded(colour::LEMON, 4.0 * along * (1.0 - along));
            brush.put(
                brush
                    .sprite("chevron", middle + Vec2::X * (48.0 * along - 54.0))
                    .tinted(tint),
            );
        }
    }
}
