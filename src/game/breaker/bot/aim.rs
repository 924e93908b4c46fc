//! The Breaker bot's aim: it traces the ball's path from several points of the bat, and takes the one
//! that reaches a target soonest.

use std::cell::Cell;

use glam::Vec2;

use super::own_bat;
use crate::game::breaker::field::Field;
use crate::game::breaker::field::ball::Ball;
use crate::game::breaker::field::bounce::{Disturbance, rebound};
use crate::game::breaker::field::collision::{Obstacle, Obstacles};
use crate::game::breaker::field::queen::Queen;
use crate::game::breaker::field::wyrm::Wyrm;
use crate::level::brk::Effect;
use crate::scene::TICKS_PER_SECOND;

/// Number of contact points that the bot tries on each half of the bat.
const SAMPLES: i32 = 12;
/// A predicted path is traced in segments of at most this many texels.
const SEGMENT_LENGTH: f32 = 40.0;
const MAX_SEGMENTS: u32 = 50;
/// The bot aims again after this many ticks, since targets may move.
const AIM_TICKS: u32 = TICKS_PER_SECOND / 2;

/// Cache key of an aim: the ball's landing x (quantised), the bat's width, the bricks' revision, and
/// the time (quantised).
type Key = (i32, i32, u32, u32);

/// The last aim: how far right of the bat's centre the ball should land, in texels.
#[derive(Default)]
pub struct Aim(Cell<Option<(Key, f32)>>);

impl Aim {
    /// Returns the offset from the bat's centre that sends a ball landing at `x` to a target
    /// soonest. `now` is the round's tick.
    pub fn offset(&self, field: &Field, ball: &Ball, x: f32, now: u32) -> f32 {
        let bat = own_bat(field);
        let key = (
            (x / 4.0) as i32,
            bat.width as i32,
            field.bricks.revision,
            now / AIM_TICKS,
        );
        if let Some((_, aim)) = self.0.get().filter(|(old, _)| *old == key) {
            return aim;
        }
        let radius = ball.radius(&field.tuning);
        let start = Vec2::new(x, field.tuning.arena.bat_top() - radius);
        let offset = |step: i32| step as f32 / SAMPLES as f32 * (bat.width / 2.0 - 2.0);
        let [least, most] = bat.x_range(false);
        let aims =
            (-SAMPLES..=SAMPLES).filter(|&step| (least..=most).contains(&(x - offset(step))));
        let cost = |&step: &i32| {
            let direction = bat.bounce_direction(offset(step), &field.tuning);
            // Aims that hit nothing are ranked in an order that varies with time.
            let rank = (step + 7 * (now % 9973) as i32).rem_euclid(2 * SAMPLES + 1) as u32;
            segments_to_hit(field, start, direction, radius).unwrap_or(MAX_SEGMENTS + rank)
        };
        let aim = aims.min_by_key(cost).map_or(0.0, offset);
        self.0.set(Some((key, aim)));
        aim
    }
}

/// Traces a ball's path. Returns the number of segments before it hits the boss or a brick worth
/// breaking, or `None` if it does not.
fn segments_to_hit(field: &Field, mut at: Vec2, mut direction: Vec2, radius: f32) -> Option<u32> {
    let bricks = &field.bricks;
    let queen = field.queen.as_ref().and_then(Queen::hitbox);
    let solids = Obstacles {
        arena: field.tuning.arena,
        has_floor: false,
        bricks: Some(bricks),
        queen: queen.or(field.wyrm.as_ref().map(Wyrm::weak_spot)),
    };
    let pierces = field.powers.has(Effect::Piercing);
    for segment in 0..MAX_SEGMENTS {
        let mut contacts = solids.first_contacts(at, direction, radius, SEGMENT_LENGTH);
        let brick_of = |obstacle| match obstacle {
            Obstacle::Brick(cell) => bricks.at(cell),
            _ => None,
        };
        for &(obstacle, _) in &contacts {
            match brick_of(obstacle) {
                None if obstacle == Obstacle::Queen => return Some(segment),
                Some(brick) if brick.is_required => {
                    return bricks.is_worth_breaking(brick).then_some(segment);
                }
                _ => {}
            }
        }
        let distance = contacts.first().map(|(_, contact)| contact.distance);
        contacts.retain(|&(it, _)| !brick_of(it).is_some_and(|it| pierces && it.kind.is_armoured));
        if contacts.is_empty() {
            // Past the contact, if that is with armour which the ball pierces.
            at += direction * distance.map_or(SEGMENT_LENGTH, |distance| distance + 2.0 * radius);
        } else {
            at += direction * distance.unwrap_or(0.0);
            direction = rebound(direction, &contacts, Disturbance::None, &field.tuning);
        }
        if at.y > field.tuning.arena.bat_top() {
            break;
        }
    }
    None
}
