//! The Maze's HUD: the portrait with hearts and belongings, the clock, messages and confetti.

use glam::Vec2;

use super::play::{HEARTS, Play};
use super::show::{LOCK_COLOURS, Show};
use super::{chart, moods};
use crate::game::{Comfort, clock_face, confetti};
use crate::level::{Item, Lock};
use crate::scene::{CANVAS, Colour, Quad, Readout, Rect, Stage, Style, colour};

const VEILS: u8 = 0;
const PLATES: u8 = 1;
const MARKS: u8 = 2;

const PACK: Rect = Rect::new(8.0, 304.0, 164.0, 48.0);
const FACE: Rect = Rect::new(12.0, 308.0, 40.0, 40.0);
const FIRST_HEART: Vec2 = Vec2::new(67.0, 316.0);
const FIRST_BELONGING: Vec2 = Vec2::new(68.0, 338.0);
const CLOCK: Rect = Rect::new(564.0, 10.0, 66.0, 42.0);
const MESSAGE: Vec2 = Vec2::new(320.0, 262.0);

/// In the order of their frames, which the star follows and then the empty sockets of all six.
const BELONGINGS: [Item; 5] = [
    Item::Key(Lock::Red),
    Item::Key(Lock::Green),
    Item::Key(Lock::Blue),
    Item::Map,
    Item::Glasses,
];
const STAR: usize = 5;
const SOCKETS: usize = 6;
/// Seconds for which what has changed moves.
const FLOURISH: f32 = 0.45;

/// Gives what it has drawn as plain data too.
pub fn draw(stage: &mut Stage, play: &Play, show: &Show, comfort: Comfort) -> Readout {
    let mut readout = Readout::default();
    if let Some((text, tint, seconds_left)) = show.message() {
        message(stage, text, tint, seconds_left);
        readout.lines.push((text.into(), tint));
    }
    if show.shows_map && !play.is_won {
        readout.chart = Some(chart::draw(stage, [PLATES, MARKS], play, show, comfort.fov));
    }
    // A plain scene has nothing to count.
    if play.level.look.is_some() {
        readout.tint = flash(show).filter(|_| comfort.flashes);
        readout.tint.inspect(|&tint| stage.on(VEILS).veil(tint));
        if let Some(seconds) = show.party() {
            confetti(&mut stage.on(VEILS), seconds - 0.6 * moods::SWEEP_SECONDS);
        }
        pack(stage, play, show, comfort);
        clock(stage, play, show);
        readout.lines.splice(..0, words(play));
    }
    readout
}

/// What the results tell of a round.
pub fn tally(play: &Play) -> String {
    let (time, secrets) = (clock_face(play.seconds() as u32), &play.secrets);
    let (found, total, hearts) = (secrets.found, secrets.total, play.hearts);
    format!("Time {time}     Secrets {found} of {total}     Hearts {hearts} of {HEARTS}")
}

/// The pack and the clock, for a screen of characters.
fn words(play: &Play) -> Vec<(String, Colour)> {
    let hearts = "♥".repeat(play.hearts as usize) + &"·".repeat((HEARTS - play.hearts) as usize);
    let mut words = vec![
        (hearts, colour::CORAL),
        (clock_face(play.seconds() as u32), colour::WHITE),
    ];
    let keys = Lock::ALL
        .into_iter()
        .filter(|&lock| play.has(Item::Key(lock)));
    words.extend(keys.map(|lock| (lock.name().into(), LOCK_COLOURS[lock as usize])));
    words.extend(
        play.has(Item::Glasses)
            .then(|| ("glasses".into(), colour::CREAM)),
    );
    let (found, total) = (play.secrets.found, play.secrets.total);
    words.extend((total > 0).then(|| (format!("*{found}/{total}"), colour::LEMON)));
    words
}

/// From 1, as something happens, to 0.
fn freshness(age: f32) -> f32 {
    (1.0 - age / FLOURISH).max(0.0)
}

fn flash(show: &Show) -> Option<Colour> {
    let (item, age) = show.last_taken().filter(|&(_, age)| age < FLOURISH)?;
    let (tint, opacity) = match item {
        Item::Key(lock) => (LOCK_COLOURS[lock as usize], 0.2),
        Item::Goal => (colour::WHITE, 0.6),
        Item::Poison => (colour::LEAF, 0.25),
        Item::Life => (colour::CORAL, 0.15),
        Item::Map | Item::Glasses => (colour::CREAM, 0.15),
    };
    Some(colour::faded(tint, opacity * freshness(age)))
}

fn message(stage: &mut Stage, text: &str, tint: Colour, seconds_left: f32) {
    let style = Style::BOLD.coloured(tint).centred();
    // It folds away at the end.
    let height = 18.0 * (seconds_left / 0.1).min(1.0);
    let size = Vec2::new(style.width(&stage.art, text) + 16.0, height);
    stage.on(PLATES).plate(Rect::around(MESSAGE, size));
    if seconds_left > 0.1 {
        stage.on(MARKS).text(text, MESSAGE, style);
    }
}

fn pack(stage: &mut Stage, play: &Play, show: &Show, comfort: Comfort) {
    let mut brush = stage.on(PLATES);
    brush.plate(PACK);
    brush.fill(FACE.grown(Vec2::ONE), colour::TROUGH);
    brush.fill(FACE, colour::PLUM);

    let mut brush = stage.on(MARKS);
    let fresh = |item| {
        let taken = show.last_taken().filter(|&(taken, _)| taken == item);
        taken.map_or(0.0, |(_, age)| freshness(age))
    };
    let hurt = fresh(Item::Poison);
    let jolt = Vec2::X * (3.0 * hurt * libm::sinf(30.0 * hurt) * f32::from(comfort.shake)).round();
    if let Some(frame) = show.portrait.frame(brush.art) {
        brush.put(Quad::new(frame, FACE.centre() + jolt));
    }
    for heart in 0..HEARTS {
        let is_full = heart < play.hearts;
        let swell = match is_full {
            true => fresh(Item::Life) * f32::from(heart + 1 == play.hearts),
            false => hurt * f32::from(heart == play.hearts),
        };
        let at = FIRST_HEART + Vec2::X * 18.0 * heart as f32;
        let quad = Quad::new(brush.art.frame("heart", usize::from(!is_full)), at);
        brush.put(quad.scaled(Vec2::splat(1.0 + swell * swell)));
    }
    for (frame, item) in BELONGINGS.into_iter().enumerate() {
        let (at, flight) = (
            FIRST_BELONGING + Vec2::X * 22.0 * frame as f32,
            fresh(item).powi(2),
        );
        if !play.has(item) || flight > 0.0 {
            brush.put(Quad::new(
                brush.art.frame("belongings", SOCKETS + frame),
                at,
            ));
        }
        if play.has(item) {
            // It flies in from the middle of the view.
            let quad = Quad::new(
                brush.art.frame("belongings", frame),
                at.lerp(CANVAS / 2.0, flight),
            );
            brush.put(quad.scaled(Vec2::splat(1.0 + 4.0 * flight)));
        }
    }
}

fn clock(stage: &mut Stage, play: &Play, show: &Show) {
    let (found, total) = (play.secrets.found, play.secrets.total);
    let (text, style) = (
        format!("{found}/{total}"),
        Style::SMALL.coloured(colour::LEMON),
    );
    let (mut plate, width) = (CLOCK, style.width(&stage.art, &text));
    plate.min.x = plate.min.x.min(plate.max.x - width - 36.0);
    plate.max.y -= 20.0 * f32::from(total == 0);
    stage.on(PLATES).plate(plate);
    let (mut brush, middle) = (
        stage.on(MARKS),
        CLOCK.centre().with_x(plate.centre().x.round()),
    );
    let time = clock_face(play.seconds() as u32);
    brush.text(&time, middle - Vec2::Y * 10.0, Style::BOLD.centred());
    if total > 0 {
        let left = middle + Vec2::new(10.0 - (width / 2.0).round(), 9.0);
        let swell = freshness(show.clock.since(show.secret_at));
        let frame = brush
            .art
            .frame("belongings", STAR + SOCKETS * usize::from(found == 0));
        brush.put(Quad::new(frame, left - Vec2::X * 12.0).scaled(Vec2::splat(1.0 + swell)));
        brush.text(&text, left, style);
    }
}
