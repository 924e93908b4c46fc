//! The Breaker's computer player, for demos, tests and benchmarks. Using the mouse, it meets each ball
//! with the part of the bat that sends it at a brick, catches good capsules in between, and dodges
//! shots and bad capsules.

mod aim;
mod ways_out;

use glam::Vec2;

use super::field::ball::Ball;
use super::field::bat::Bat;
use super::field::{Field, SHOT_RADIUS};
use super::state::State;
use crate::game::{Input, TICK};
use crate::level::brk::{Alignment, Effect};
use crate::scene::Rect;
use aim::Aim;
use ways_out::Patience;

/// How far the bot moves the mouse when it is not in a hurry, and at most, in texels per tick.
const POINTER_SPEEDS: [f32; 2] = [6.0, 30.0];
/// The bot goes for a capsule, or keeps away from one, only if the next ball is this many ticks off.
const CAPSULE_LEAD_TICKS: f32 = 24.0;
/// How many ticks ahead the bot predicts shots.
const DODGE_TICKS: u32 = 3;
/// Clearance that the bot keeps from a shot or a bad capsule, in texels.
const DODGE_MARGIN: f32 = 1.0;

/// Chooses inputs from the state, a cached aim, and how long it has gone without progress.
#[derive(Default)]
pub struct Bot {
    aim: Aim,
    patience: Patience,
}

/// Where and when a falling ball reaches the bat's height.
#[derive(Clone, Copy)]
struct Landing<'a> {
    ball: &'a Ball,
    x: f32,
    ticks: f32,
}

impl Bot {
    /// Returns the input for the next tick.
    pub fn input(&self, state: &State) -> Input {
        if let Some(input) = self.patience.way_out(state) {
            return input;
        }
        let field = &state.field;
        let bat = own_bat(field);
        let falling = field
            .balls
            .iter()
            .filter_map(|ball| predict_landing(ball, field));
        let landing = falling.min_by(|one, other| one.ticks.total_cmp(&other.ticks));
        let ball_ticks = landing.map_or(f32::MAX, |landing| landing.ticks);
        let (goal, ticks) = self.goal(field, landing, state.ticks);
        let [calm, fastest] = POINTER_SPEEDS;
        let gap = goal - bat.x();
        let most = (gap.abs() / (ticks - 2.0).max(1.0)).clamp(calm, fastest);
        let x = bat.x() + gap.clamp(-most, most);
        let mut x = nearest_safe_x(field, x, ball_ticks > CAPSULE_LEAD_TICKS).round();
        if field.powers.has(Effect::Ghost) && (x - bat.x()).abs() < 1.0 {
            x += 1f32.copysign(field.tuning.arena.size().x / 2.0 - x);
        }
        // Pulse the button: each press serves, and the gun fires while it is held.
        let fire = state.ticks % 60 > 10;
        Input {
            pointer: Some(field.tuning.arena.origin() + bat.position.present.with_x(x)),
            fire,
            jump: fire && field.bats.len() > 1,
            ..Input::NONE
        }
    }

    /// Returns the x that the bat should move to, and the ticks that it has to get there.
    fn goal(&self, field: &Field, landing: Option<Landing>, now: u32) -> (f32, f32) {
        let bat = own_bat(field);
        if field.is_cleared() && field.is_exit_open {
            return (field.tuning.arena.size().x, f32::MAX);
        }
        let ball_ticks = landing.map_or(f32::MAX, |landing| landing.ticks);
        let ball_goal =
            || landing.map(|it| (it.x - self.aim.offset(field, it.ball, it.x, now), it.ticks));
        let (x, ticks) = capsule_goal(field, ball_ticks - CAPSULE_LEAD_TICKS)
            .or_else(ball_goal)
            .unwrap_or((bat.x(), f32::MAX));
        // Stay out of an open exit until the level is cleared.
        let [least, most] = bat.x_range(false);
        (x.clamp(least, most), ticks)
    }
}

/// Returns the bat that the mouse steers.
fn own_bat(field: &Field) -> &Bat {
    field.bats.last().expect("there is always a bat")
}

/// Predicts a ball's landing, ignoring all but the side walls. Returns `None` if the ball is rising
/// or has passed the bat.
fn predict_landing<'a>(ball: &'a Ball, field: &Field) -> Option<Landing<'a>> {
    let (at, arena) = (ball.position.present, field.tuning.arena);
    let radius = ball.radius(&field.tuning);
    let distance = ((arena.bat_top() - radius - at.y) / ball.direction.y).max(0.0);
    let room = arena.size().x - 2.0 * radius;
    let folded =
        room - ((at.x - radius + ball.direction.x * distance).rem_euclid(2.0 * room) - room).abs();
    let is_coming = ball.is_flying() && ball.direction.y > 0.0 && at.y < arena.bat_top() + 4.0;
    is_coming.then(|| Landing {
        ball,
        x: radius + folded,
        ticks: distance / (field.powers.speed(&field.tuning) * TICK),
    })
}

/// Returns the x of a good capsule that can be caught within `spare_ticks`, and the ticks until it
/// can. Of those that are about to land, a piercing one comes first, since it opens sealed levels.
fn capsule_goal(field: &Field, spare_ticks: f32) -> Option<(f32, f32)> {
    let reach = own_bat(field)
        .hitbox()
        .grown(field.tuning.capsule_size / 2.0);
    let catchable = field.capsules.iter().filter_map(|capsule| {
        let (at, kind) = (
            capsule.position.present,
            &field.capsule_table[capsule.kind].0,
        );
        let ticks = ((reach.min.y - at.y) / (field.tuning.drift_speed * TICK)).max(0.0);
        let is_urgent = kind.has(Effect::Piercing) && ticks < CAPSULE_LEAD_TICKS;
        (at.y < reach.max.y && ticks < spare_ticks && kind.alignment() == Alignment::Good)
            .then_some((!is_urgent, ticks as u32, at.x))
    });
    let best = catchable.min_by_key(|&(is_ordinary, ticks, _)| (is_ordinary, ticks));
    best.map(|(_, ticks, x)| (x, ticks as f32))
}

/// Returns the position nearest to `x` at which no shot is about to hit the bat, nor, if it
/// `avoids_capsules`, a bad capsule.
fn nearest_safe_x(field: &Field, x: f32, avoids_capsules: bool) -> f32 {
    let bat = own_bat(field);
    let shots = field.shots.iter().flat_map(|shot| {
        let ahead = move |tick: u32| shot.position.present + shot.velocity * tick as f32;
        (1..=DODGE_TICKS).map(move |tick| Rect::around(ahead(tick), Vec2::splat(2.0 * SHOT_RADIUS)))
    });
    let capsules = field.capsules.iter().filter(|capsule| {
        avoids_capsules && field.capsule_table[capsule.kind].0.alignment() == Alignment::Bad
    });
    let capsules = capsules.map(|it| Rect::around(it.position.present, field.tuning.capsule_size));
    let lane = bat
        .hitbox()
        .grown(Vec2::new(field.tuning.arena.size().x, 2.0 * DODGE_MARGIN));
    let dangers = Vec::from_iter(shots.chain(capsules).filter(|danger| danger.overlaps(lane)));
    let is_safe = |&x: &f32| {
        let reach = bat.width / 2.0 + DODGE_MARGIN;
        (dangers.iter()).all(|danger| x + reach < danger.min.x || x - reach > danger.max.x)
    };
    let [least, most] = bat.x_range(field.is_exit_open);
    // A shot must be dodged however far that is, and a capsule only within one flick of the mouse.
    let furthest = if field.shots.is_empty() {
        2.0 * POINTER_SPEEDS[1]
    } else {
        most
    };
    let around = (0..furthest as u16).flat_map(|step| [x + f32::from(step), x - f32::from(step)]);
    around
        .map(|x| x.clamp(least, most))
        .find(is_safe)
        .unwrap_or(x)
}
