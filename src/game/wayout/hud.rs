//! Wayout's HUD: the minimap, the level and the countdown.

use glam::{IVec2, Vec2};

use super::play::Play;
use super::show::{Show, tension};
use crate::game::minimap::Minimap;
use crate::game::{Comfort, Outcome, clock_face, confetti};
use crate::scene::{Chart, Colour, Readout, Rect, Stage, Style, TICKS_PER_SECOND, colour};

const VEILS: u8 = 0;
const PLATES: u8 = 1;
const MARKS: u8 = 2;

const CLOCK: Rect = Rect::new(540.0, 10.0, 90.0, 52.0);
/// The minimap shows as far as the eye sees, within these numbers of cells along a side.
const MAP_SIDES: [f64; 2] = [5.0, 19.0];
const WALL: Colour = colour::rgb(0x3c7fc4);
const TRAIL: Colour = colour::rgb(0x2c5a48);
/// In seconds: how long a heartbeat shows, and the light of an exit or the dark of the end.
const BEAT: f32 = 0.35;
const FADE: f32 = 0.9;
/// So many seconds of its fall are skipped, since the results come soon.
const CONFETTI_HEAD_START: f32 = 3.0;

/// Gives what it has drawn as plain data too.
pub fn draw(stage: &mut Stage, play: &Play, show: &Show, comfort: Comfort) -> Readout {
    let is_beating = comfort.flashes && play.is_late() && play.outcome == Outcome::Unfinished;
    let beat = (1.0 - show.clock.since(show.beat_at) / BEAT).max(0.0) * f32::from(is_beating);
    let tint = veil(stage, play, show, beat, comfort);
    show.particles.draw_sprites(&mut stage.on(VEILS));
    if play.outcome == Outcome::Won {
        confetti(
            &mut stage.on(VEILS),
            show.clock.since(show.ended_at) + CONFETTI_HEAD_START,
        );
    }
    Readout {
        tint,
        chart: Some(minimap(stage, play, show)),
        lines: clock(stage, play, show, beat),
    }
}

fn veil(
    stage: &mut Stage,
    play: &Play,
    show: &Show,
    beat: f32,
    comfort: Comfort,
) -> Option<Colour> {
    let faded = (show.clock.since(show.ended_at) / FADE).min(1.0);
    let (tint, opacity) = match play.outcome {
        Outcome::Lost => (colour::NIGHT, 0.7 * faded),
        // The light of an exit covers its bursting, and the step into the next maze.
        _ if faded < 1.0 && comfort.flashes => (colour::LEMON, 0.6 * (1.0 - faded)),
        Outcome::Won => return None,
        Outcome::Unfinished => (colour::CORAL, tension(play) * (0.12 + 0.12 * beat)),
    };
    let veil = (opacity > 0.0).then(|| colour::faded(tint, opacity));
    veil.inspect(|&veil| stage.on(VEILS).veil(veil))
}

fn minimap(stage: &mut Stage, play: &Play, show: &Show) -> Chart {
    let (course, [least, most]) = (&play.course, MAP_SIDES);
    let sight = course.measures.in_cells(course.measures.sight_cm).floor();
    let map = Minimap {
        side: (2.0 * sight - 1.0).clamp(least, most),
        eye: play.walker.pose.present,
    };
    let colour_of = |cell: IVec2| match course.walls.get(cell) {
        None => Some(colour::PLUM),
        Some(true) => Some(WALL),
        Some(false) => show.trail.contains(&cell.to_array()).then_some(TRAIL),
    };
    let chart = map.cells(&mut stage.on(PLATES), colour::LEMON, colour_of);
    let (mut brush, exit) = (stage.on(MARKS), course.exit.as_dvec2() + 0.5);
    map.mark(&mut brush, exit, 4.0, colour::LEMON);
    map.player(&mut brush, colour::WHITE);
    Chart {
        marks: vec![(exit, colour::LEMON)],
        ..chart
    }
}

fn clock(stage: &mut Stage, play: &Play, show: &Show, beat: f32) -> Vec<(String, Colour)> {
    let tint = if play.is_late() {
        colour::CORAL
    } else {
        colour::WHITE
    };
    let inside = CLOCK.grown(Vec2::splat(-6.0));
    let share = play.ticks_left as f32 / (play.course.measures.seconds * TICKS_PER_SECOND) as f32;
    let bar = Rect::new(inside.min.x, inside.max.y - 3.0, inside.size().x, 3.0);
    let mut brush = stage.on(PLATES);
    brush.plate(CLOCK);
    brush.gauge(bar, share, if play.is_late() { tint } else { colour::MINT });

    let (name, score) = match (play.growth, show.number) {
        (Some(_), _) => (format!("Maze {}", play.escaped + 1), play.score.to_string()),
        (None, Some(number)) => (format!("Level {number}"), String::new()),
        (None, None) => ("Time left".into(), String::new()),
    };
    let (mut brush, line) = (stage.on(MARKS), inside.min.y + 3.0);
    brush.text(&name, inside.left().with_y(line), Style::SMALL);
    let style = Style::SMALL.coloured(colour::LEMON).right_aligned();
    brush.text(&score, inside.right().with_y(line), style);
    let time = clock_face(play.seconds_left());
    let style = Style::BOLD
        .scaled(2.0 + 0.3 * beat)
        .coloured(tint)
        .centred();
    brush.text(&time, CLOCK.centre() + Vec2::Y * 2.0, style);
    vec![(time, tint), (name, colour::CREAM), (score, colour::LEMON)]
}
