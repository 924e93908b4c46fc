//! The HUD: hearts, coins left, steps and time, and an arrow to what is still to be found.

use glam::Vec2;

use super::play::Play;
use super::show::Show;
use super::{TEXELS, middle_of};
use crate::game::{Comfort, Outcome, clock_face, hurt_veil};
use crate::scene::{CANVAS, Colour, Quad, Rect, Stage, Style, colour};

const PLATES: u8 = 0;
const FIGURES: u8 = 1;

/// The line that everything is centred on, and the height of the plates.
const LINE: f32 = 16.0;
const HEIGHT: f32 = 22.0;
const EDGE: f32 = 6.0;
const ICON: f32 = 18.0;
/// The arrow keeps within this.
const ARROW_ROOM: Rect = Rect::new(14.0, 42.0, 612.0, 304.0);

pub fn draw(stage: &mut Stage, play: &Play, show: &Show, comfort: Comfort) {
    hurt_veil(
        &mut stage.on(PLATES),
        show.clock.since(show.hurt_at),
        comfort,
    );
    let width = ICON * f32::from(play.tuning.hearts) + 6.0;
    plate(stage, EDGE, width);
    for number in 0..play.tuning.hearts {
        let frame = stage.art.frame("heart", usize::from(number >= play.hearts));
        let at = Vec2::new(EDGE + 3.0 + ICON * (f32::from(number) + 0.5), LINE);
        stage.on(FIGURES).put(Quad::new(frame, at));
    }
    let coins = match play.coins_left {
        0 => ("Open!".into(), colour::MINT),
        left if show.clock.since(show.coin_at) < 0.12 => (format!("{left} left"), colour::WHITE),
        left => (format!("{left} left"), colour::LEMON),
    };
    counter(stage, ("coin", coins), |_| EDGE + width + 4.0);
    let time = (clock_face(play.seconds()), colour::WHITE);
    let left = counter(stage, ("clock", time), |width| CANVAS.x - EDGE - width);
    let steps = (play.steps().to_string(), colour::CREAM);
    counter(stage, ("footprints", steps), |width| left - 4.0 - width);
    if play.outcome == Outcome::Unfinished {
        arrow(stage, play, show);
    }
}

fn plate(stage: &mut Stage, left: f32, width: f32) {
    (stage.on(PLATES)).plate(Rect::new(left, LINE - HEIGHT / 2.0, width, HEIGHT));
}

/// An icon and a figure on a plate. `place` gives its left edge for its width, as does this.
fn counter(
    stage: &mut Stage,
    (icon, (text, tint)): (&str, (String, Colour)),
    place: impl Fn(f32) -> f32,
) -> f32 {
    // Room for the widest digits, so that it does not twitch as it counts.
    let widest = text.replace(|one: char| one.is_ascii_digit(), "0");
    let width = ICON + 13.0 + Style::BOLD.width(&stage.art, &widest).max(16.0);
    let left = place(width);
    plate(stage, left, width);
    let mut brush = stage.on(FIGURES);
    brush.put(brush.sprite(icon, Vec2::new(left + 3.0 + ICON / 2.0, LINE)));
    brush.text(
        &text,
        Vec2::new(left + ICON + 7.0, LINE),
        Style::BOLD.coloured(tint),
    );
    left
}

fn arrow(stage: &mut Stage, play: &Play, show: &Show) {
    let on_canvas = |cell| middle_of(cell) * TEXELS - show.camera.middle.present + CANVAS / 2.0;
    let is_out_of_sight = |&at: &Vec2| !Rect::new(0.0, 0.0, CANVAS.x, CANVAS.y).contains(at);
    let Some(goal) = show.sought.map(on_canvas).filter(is_out_of_sight) else {
        return;
    };
    let at = goal.clamp(ARROW_ROOM.min, ARROW_ROOM.max);
    let way = (goal - at).normalize_or_zero();
    let tint = if play.coins_left == 0 {
        colour::MINT
    } else {
        colour::LEMON
    };
    let mut brush = stage.on(FIGURES);
    let arrow = brush.sprite(
        "chevron",
        at + way * 2.0 * libm::sinf(6.0 * show.clock.seconds()),
    );
    brush.put(
        arrow
            .turned(libm::atan2f(way.y, way.x))
            .tinted(tint)
            .shadowed(),
    );
}
