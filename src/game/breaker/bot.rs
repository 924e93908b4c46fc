//! The Breaker's computer player, for demos and tests. Using the mouse, it meets each ball with the
//! part of the bat that sends it at a brick, catches capsules in between, and dodges the queen's
//! shots.

use std::cell::Cell;

use glam::Vec2;

use super::FIELD_ORIGIN;
use super::ball::Ball;
use super::collision::{Obstacle, Obstacles, rebound};
use super::field::Field;
use super::queen::Queen;
use super::state::State;
use super::tuning::{BAT_TOP, FIELD_SIZE};
use crate::game::{Input, TICK};
use crate::scene::Rect;

/// How far the bot moves the mouse when it is not in a hurry, in texels per tick.
const POINTER_SPEED: f32 = 6.0;
/// Number of contact points that the bot tries on each half of the bat.
const AIM_SAMPLES: i32 = 12;
/// A predicted path is traced in segments of at most this many texels.
const SEGMENT_LENGTH: f32 = 40.0;
const MAX_SEGMENTS: u32 = 50;
/// The bot goes for a capsule only if it lands at least this many ticks before the next ball.
const CAPSULE_LEAD_TICKS: f32 = 30.0;
/// How many ticks ahead the bot predicts shots.
const DODGE_TICKS: u32 = 3;
/// Clearance that the bot keeps from a shot, in texels.
const DODGE_MARGIN: f32 = 1.0;

/// Cache key of an aim: the ball's landing x (quantised), the bat's width, and the bricks'
/// revision.
type AimKey = (i32, i32, u32);

/// Chooses inputs from the state alone, apart from a cached aim.
#[derive(Default)]
pub struct Bot {
    /// The last aim: how far right of the bat's centre the ball should land, in texels.
    aim: Cell<Option<(AimKey, f32)>>,
}

/// Returns the x at which a falling ball reaches the bat's height, and the ticks until then,
/// ignoring all but the side walls. Returns `None` if the ball is rising or has passed the bat.
fn predict_landing(ball: &Ball, field: &Field) -> Option<(f32, f32)> {
    let at = ball.position.present;
    let radius = field.tuning.ball_diameters[ball.size] / 2.0;
    let distance = ((BAT_TOP - radius - at.y) / ball.direction.y).max(0.0);
    let room = FIELD_SIZE.x - 2.0 * radius;
    let folded =
        room - ((at.x - radius + ball.direction.x * distance).rem_euclid(2.0 * room) - room).abs();
    (ball.direction.y > 0.0 && at.y < BAT_TOP + 4.0)
        .then(|| (radius + folded, distance / (field.powers.ball_speed * TICK)))
}

impl Bot {
    /// Returns the input for the next tick.
    pub fn input(&self, state: &State) -> Input {
        let field = &state.field;
        let (goal, ticks) = self.goal(field, state.ticks);
        let gap = goal - field.bat.x();
        let most = POINTER_SPEED.max(gap.abs() / (ticks - 2.0).max(1.0));
        let x = nearest_safe_x(field, field.bat.x() + gap.clamp(-most, most));
        Input {
            pointer: Some(Vec2::new((FIELD_ORIGIN.x + x).round(), BAT_TOP)),
            // Pulse the button: each press serves, and the gun fires while it is held.
            fire: state.ticks % 60 > 20,
            ..Input::NONE
        }
    }

    /// Returns the x that the bat should move to, and the ticks that it has to get there.
    fn goal(&self, field: &Field, now: u32) -> (f32, f32) {
        if field.is_cleared() {
            return (FIELD_SIZE.x, f32::MAX);
        }
        let falling = field
            .balls
            .iter()
            .filter_map(|ball| Some((ball, predict_landing(ball, field)?)));
        let ball = falling.min_by(|(_, one), (_, other)| one.1.total_cmp(&other.1));
        let time = ball.map_or(f32::MAX, |(_, (_, ticks))| ticks);
        let wanted = field
            .capsules
            .iter()
            .filter(|one| !field.capsule_table[one.kind].0.is_harmful());
        let mut capsule_landings = wanted.map(|capsule| {
            let at = capsule.position.present;
            (at.x, (BAT_TOP - at.y) / (field.tuning.drift_speed * TICK))
        });
        let capsule_goal =
            capsule_landings.find(|&(_, ticks)| (0.0..time - CAPSULE_LEAD_TICKS).contains(&ticks));
        let ball_goal =
            || ball.map(|(ball, (x, ticks))| (x - self.aim(field, ball, x, now), ticks));
        let (x, ticks) = capsule_goal
            .or_else(ball_goal)
            .unwrap_or((field.bat.x(), f32::MAX));
        // Stay out of an open exit until the level is cleared.
        let [least, most] = field.bat.x_range(false);
        (x.clamp(least, most), ticks)
    }

    /// Returns the offset from the bat's centre that sends a ball landing at `x` to a target
    /// soonest.
    fn aim(&self, field: &Field, ball: &Ball, x: f32, now: u32) -> f32 {
        let key = (
            (x / 4.0) as i32,
            field.bat.width as i32,
            field.bricks.revision,
        );
        if let Some((_, aim)) = self.aim.get().filter(|(old, _)| *old == key) {
            return aim;
        }
        let radius = field.tuning.ball_diameters[ball.size] / 2.0;
        let offset = |step: i32| step as f32 / AIM_SAMPLES as f32 * (field.bat.width / 2.0 - 2.0);
        let [least, most] = field.bat.x_range(false);
        let aims = (-AIM_SAMPLES..=AIM_SAMPLES)
            .filter(|&step| (least..=most).contains(&(x - offset(step))));
        let cost = |&step: &i32| {
            let flight = segments_to_hit(
                field,
                Vec2::new(x, BAT_TOP - radius),
                field.bat.bounce_direction(offset(step)),
                radius,
            );
            // Aims that hit nothing are ranked in an order that varies with time.
            flight.unwrap_or(
                MAX_SEGMENTS
                    + (step + 7 * (now % 9973) as i32).rem_euclid(2 * AIM_SAMPLES + 1) as u32,
            )
        };
        let aim = aims.min_by_key(cost).map_or(0.0, offset);
        self.aim.set(Some((key, aim)));
        aim
    }
}

/// Traces a ball's path. Returns the number of segments before it hits the queen or a brick worth
/// breaking, or `None` if it does not.
fn segments_to_hit(field: &Field, mut at: Vec2, mut direction: Vec2, radius: f32) -> Option<u32> {
    let bricks = &field.bricks;
    let solids = Obstacles {
        bricks: Some(bricks),
        queen: field.queen.as_ref().and_then(Queen::hitbox),
    };
    let is_target = |&(obstacle, _): &(Obstacle, _)| match obstacle {
        Obstacle::Frame => false,
        Obstacle::Queen => true,
        Obstacle::Brick(cell) => bricks.at(cell).is_some_and(|brick| brick.is_required),
    };
    for segment in 0..MAX_SEGMENTS {
        let contacts = solids.first_contacts(at, direction, radius, SEGMENT_LENGTH);
        if let Some(&(obstacle, _)) = contacts.iter().find(|one| is_target(one)) {
            let is_wasted = matches!(obstacle, Obstacle::Brick(cell) if bricks.at(cell).is_some_and(|it| !bricks.is_worth_breaking(it)));
            return (!is_wasted).then_some(segment);
        }
        at += direction
            * contacts
                .first()
                .map_or(SEGMENT_LENGTH, |(_, contact)| contact.distance);
        if !contacts.is_empty() {
            direction = rebound(direction, &contacts, Vec2::X);
        }
        if at.y > BAT_TOP {
            break;
        }
    }
    None
}

/// Returns the position nearest to `x` at which no shot is about to hit the bat.
fn nearest_safe_x(field: &Field, x: f32) -> f32 {
    let is_safe = |&x: &f32| {
        let bat = field.bat.hitbox();
        let bat = Rect::around(bat.centre().with_x(x), bat.size() + 2.0 * DODGE_MARGIN);
        let mut shots = field.queen.iter().flat_map(|queen| &queen.shots);
        !shots.any(|shot| {
            (1..=DODGE_TICKS).any(|tick| {
                Field::shot_hits(bat, shot.position.present + shot.velocity * tick as f32)
            })
        })
    };
    let [least, most] = field.bat.x_range(field.is_exit_open);
    let around =
        (0..FIELD_SIZE.x as u16).flat_map(|step| [x + f32::from(step), x - f32::from(step)]);
    around
        .map(|x| x.clamp(least, most))
        .find(is_safe)
        .unwrap_or(x)
}
