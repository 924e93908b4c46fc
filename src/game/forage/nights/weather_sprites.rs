//! Draws the weather: blown petals, fog, rain and lightning, and the warnings of gusts and bolts.
//! Each speck's place is a function of the time, so none has any state. Lengths are in texels.

use glam::Vec2;

use super::sprites::draw_target;
use super::state::State;
use super::terrain::random_point;
use super::tuning::FIELD;
use super::view::View;
use super::weather::Weather;
use crate::art::SpriteLibrary;
use crate::game::{Accessibility, Random, TICK};
use crate::scene::{CANVAS, Colour, Interpolated, Quad, Rect, SpriteWriter, colour};

/// The area that weather is drawn over, which fills a window of 32:9.
const AREA: Rect = Rect::new(-360.0, -20.0, 1360.0, 380.0);
const PETALS: usize = 70;
const WIND_STREAKS: usize = 50;
const RAINDROPS: usize = 260;
const SPLASHES: u64 = 36;
/// Texels per second.
const RAIN_VELOCITY: Vec2 = Vec2::new(-110.0, 430.0);
const SPLASH_SECONDS: f32 = 0.3;
/// The distances between banks of fog.
const FOG_SPACING: Vec2 = Vec2::new(68.0, 27.0);
const FOG_TINT: Colour = [164, 176, 224, 84];
/// The distance over which the fog thickens at the limit of sight.
const FOG_RAMP: f32 = 70.0;
/// How long a bolt is seen.
const BOLT_SECONDS: f32 = 0.35;
/// The bolt's frame in the `target` sprite, and the colour of lightning's mark.
const BOLT_MARK: (usize, Colour) = (3, colour::LEMON);

/// Returns `start`, moved by `travel` and wrapped into [`AREA`].
fn wrapped(start: Vec2, travel: Interpolated<Vec2>) -> Interpolated<Vec2> {
    let present = AREA.min + (start + travel.present).rem_euclid(AREA.size());
    let previous = present - (travel.present - travel.previous);
    Interpolated { previous, present }
}

/// Returns how far something has gone at `velocity` in `seconds`.
fn travelled(velocity: Vec2, seconds: f32) -> Interpolated<Vec2> {
    Interpolated {
        previous: velocity * (seconds - TICK),
        present: velocity * seconds,
    }
}

/// Draws the rings of raindrops.
pub fn draw_on_ground(writer: &mut SpriteWriter, state: &State, view: &View) {
    if state.night.sky.weather != Weather::Storm {
        return;
    }
    let tint = colour::faded(colour::NO_TINT, 0.4 * (1.0 - view.sunrise(state)));
    for number in 0..SPLASHES {
        let cycles = view.clock.seconds() / SPLASH_SECONDS + number as f32 / SPLASHES as f32;
        let mut random = Random::new(cycles as u64 * SPLASHES + number);
        let at = random_point(FIELD.min, FIELD.max, &mut random).round();
        let frame = writer.art.frame("specks", (3.0 * cycles.fract()) as usize);
        writer.put(Quad::new(frame, at).tinted(tint));
    }
}

/// Draws what is in front of the animals. It clears as the sun rises.
pub fn draw_in_air(
    writer: &mut SpriteWriter,
    state: &State,
    view: &View,
    accessibility: Accessibility,
) {
    let opacity = 1.0 - view.sunrise(state);
    match state.night.sky.weather {
        Weather::Clear => {}
        Weather::Wind => draw_wind(writer, state, view, opacity),
        Weather::Fog => draw_fog(writer, state, view.clock.seconds(), opacity),
        Weather::Storm => {
            draw_rain(writer, view.clock.seconds(), opacity);
            draw_bolt(writer, view, accessibility);
        }
    }
}

fn draw_wind(writer: &mut SpriteWriter, state: &State, view: &View, opacity: f32) {
    let (seconds, rules) = (view.clock.seconds(), &state.rules.weather);
    let mut random = Random::new(1);
    let carried = |factor: f32| Interpolated {
        previous: view.wind_travel.previous * factor,
        present: view.wind_travel.present * factor,
    };
    for _ in 0..PETALS {
        let start = random_point(AREA.min, AREA.max, &mut random);
        let (phase, lightness) = (random.between(0.0, 6.0), random.between(2.0, 4.0));
        let travel = carried(lightness) + travelled(Vec2::new(4.0, 5.0) * lightness, seconds);
        let frame = writer
            .art
            .frame("specks", 3 + (2.5 * seconds + phase) as usize % 2);
        let flutter = libm::sinf(2.0 * seconds + phase);
        let petal = Quad::moving(frame, wrapped(start, travel)).shifted(Vec2::X * 8.0 * flutter);
        writer.put(
            petal
                .rotated(flutter)
                .tinted(colour::faded(colour::NO_TINT, 0.85 * opacity)),
        );
    }
    let strength = state.night.sky.wind(rules).x.abs() / rules.gust_speed.max(1.0);
    for _ in 0..WIND_STREAKS {
        let start = random_point(AREA.min, AREA.max, &mut random);
        let position = wrapped(start, carried(random.between(5.0, 8.0)));
        let streak = Quad::moving(SpriteLibrary::SOLID, position);
        let streak = streak.scaled(Vec2::new(random.between(24.0, 70.0), 1.0));
        writer.put(streak.tinted(colour::faded(colour::WHITE, 0.3 * strength * opacity)));
    }
}

/// Draws rows of drifting banks, which thin out round the chinchilla.
fn draw_fog(writer: &mut SpriteWriter, state: &State, seconds: f32, opacity: f32) {
    let mut random = Random::new(2);
    let banks = (AREA.size() / FOG_SPACING).as_uvec2();
    let frame = writer.art.frame("fog-bank", 0);
    for row in 1..banks.y {
        let travel = travelled(Vec2::X * random.between(-12.0, 16.0), seconds);
        let indent = random.next_f32();
        for column in 0..banks.x {
            let place = Vec2::new(
                column as f32 + indent,
                row as f32 + random.between(0.0, 0.5),
            );
            let position = wrapped(place * FOG_SPACING, travel);
            let beyond_sight = position.present.distance(state.hero_at()) - state.sight();
            let thickness = (beyond_sight / FOG_RAMP + 0.7).clamp(0.06, 1.0);
            let bank = Quad::moving(frame, position).flipped(random.next_f32() < 0.5);
            writer.put(bank.tinted(colour::faded(FOG_TINT, thickness * opacity)));
        }
    }
}

fn draw_rain(writer: &mut SpriteWriter, seconds: f32, opacity: f32) {
    let mut random = Random::new(3);
    let slant = libm::atan2f(-RAIN_VELOCITY.x, RAIN_VELOCITY.y);
    for _ in 0..RAINDROPS {
        let start = random_point(AREA.min, AREA.max, &mut random);
        let nearness = random.between(0.6, 1.2);
        let position = wrapped(start, travelled(RAIN_VELOCITY * nearness, seconds));
        let drop = Quad::moving(SpriteLibrary::SOLID, position).rotated(slant);
        let tint = colour::faded(colour::rgb(0xaad0f8), 0.3 * nearness * opacity);
        writer.put(drop.scaled(Vec2::new(1.0, 12.0 * nearness)).tinted(tint));
    }
}

/// Draws the last bolt as it fades. With flashes off, it is fainter and lights nothing.
fn draw_bolt(writer: &mut SpriteWriter, view: &View, accessibility: Accessibility) {
    let Some((at, struck_at)) = view.bolt else {
        return;
    };
    let brightness = 1.0 - view.clock.since(struck_at) / BOLT_SECONDS;
    if brightness <= 0.0 {
        return;
    }
    if accessibility.flashes {
        writer.fill_window(colour::faded(colour::rgb(0xc8dcff), 0.2 * brightness));
        writer.glow(
            Interpolated::stationary(at),
            colour::faded(colour::SKY, brightness),
            3.0,
        );
    }
    let opacity = brightness * if accessibility.flashes { 2.0 } else { 0.6 };
    let bolt = writer
        .sprite("lightning", at)
        .flipped(at.x < CANVAS.x / 2.0);
    writer.put(bolt.tinted(colour::faded(colour::NO_TINT, opacity)));
}

/// Marks where lightning will strike, or which way a gust is about to blow.
pub fn draw_warnings(writer: &mut SpriteWriter, state: &State, view: &View) {
    let (sky, rules) = (&state.night.sky, &state.rules.weather);
    if let Some(at) = sky.bolt {
        let progress = (1.0 - sky.seconds_left() / rules.bolt_warning).max(0.0);
        draw_target(writer, (at, rules.bolt_reach), progress, BOLT_MARK);
    }
    if !sky.is_gust_near(rules) {
        return;
    }
    let upwind = FIELD.centre().x - sky.gust_side * (FIELD.size().x / 2.0 - 8.0);
    for (row, arrow) in (1..5).flat_map(|row| (0..3).map(move |arrow| (row, arrow))) {
        let along = (arrow as f32 + (2.0 * view.clock.seconds()).fract()) / 3.0;
        let at = Vec2::new(
            upwind + sky.gust_side * 54.0 * along,
            FIELD.min.y + FIELD.size().y * row as f32 / 5.0,
        );
        let tint = colour::faded(colour::WHITE, 1.6 * along.min(1.0 - along));
        writer.put(
            writer
                .sprite("chevron", at)
                .flipped(sky.gust_side < 0.0)
                .tinted(tint),
        );
    }
}
