//! A player with a mouse: it meets each ball with the part of the bat that sends it at a brick,
//! fetches capsules in between, and steps out of the way of shots.

use std::cell::Cell;

use glam::Vec2;

use super::CORNER;
use super::ball::Ball;
use super::field::Field;
use super::flight::{Solids, Thing, rebound};
use super::play::Play;
use super::queen::Queen;
use super::tuning::{BAT_TOP, FIELD};
use crate::game::{Input, TICK};
use crate::scene::Rect;

/// How far its hand moves in a tick when it has time, in texels.
const HAND_SPEED: f32 = 6.0;
/// It tries so many places on each half of the bat, and follows the ball so far from each.
const AIMS: i32 = 12;
const STRETCH: f32 = 40.0;
const STRETCHES: u32 = 50;
/// It fetches a capsule that lands so many ticks before the next ball.
const ERRAND_TICKS: f32 = 30.0;
/// It keeps clear of where shots will be for so many ticks, by so much.
const FORESIGHT: u32 = 3;
const BERTH: f32 = 1.0;

/// What an aim was chosen for: where the ball lands, the bat's width, and the bricks' revision.
type Occasion = (i32, i32, u32);

#[derive(Default)]
pub struct Bot {
    /// How far right of the bat's middle the ball is to land.
    aim: Cell<Option<(Occasion, f32)>>,
}

/// Where a falling ball comes level with the bat if it meets only the frame, and in how many ticks.
fn landing(ball: &Ball, field: &Field) -> Option<(f32, f32)> {
    let (at, radius) = (
        ball.place.present,
        field.tuning.ball_diameters[ball.size] / 2.0,
    );
    let distance = ((BAT_TOP - radius - at.y) / ball.way.y).max(0.0);
    let room = FIELD.x - 2.0 * radius;
    let folded =
        room - ((at.x - radius + ball.way.x * distance).rem_euclid(2.0 * room) - room).abs();
    (ball.way.y > 0.0 && at.y < BAT_TOP + 4.0)
        .then(|| (radius + folded, distance / (field.powers.speed * TICK)))
}

impl Bot {
    pub fn input(&self, play: &Play) -> Input {
        let field = &play.field;
        let (goal, ticks) = self.goal(field, play.ticks);
        let gap = goal - field.bat.x();
        let most = HAND_SPEED.max(gap.abs() / (ticks - 2.0).max(1.0));
        let x = out_of_harm(field, field.bat.x() + gap.clamp(-most, most));
        Input {
            pointer: Some(Vec2::new((CORNER.x + x).round(), BAT_TOP)),
            // Each press serves, and the gun fires while it lasts.
            fire: play.ticks % 60 > 20,
            ..Input::NONE
        }
    }

    /// Where the bat should be, and within how many ticks.
    fn goal(&self, field: &Field, now: u32) -> (f32, f32) {
        if field.is_cleared() {
            return (FIELD.x, f32::MAX);
        }
        let falling = field
            .balls
            .iter()
            .filter_map(|ball| Some((ball, landing(ball, field)?)));
        let ball = falling.min_by(|(_, one), (_, other)| one.1.total_cmp(&other.1));
        let time = ball.map_or(f32::MAX, |(_, (_, ticks))| ticks);
        let wanted = field
            .capsules
            .iter()
            .filter(|one| !field.table[one.kind].0.is_a_curse());
        let mut errands = wanted.map(|capsule| {
            let at = capsule.place.present;
            (at.x, (BAT_TOP - at.y) / (field.tuning.drift_speed * TICK))
        });
        let errand = errands.find(|&(_, ticks)| (0.0..time - ERRAND_TICKS).contains(&ticks));
        let meeting = || ball.map(|(ball, (x, ticks))| (x - self.aim(field, ball, x, now), ticks));
        let (x, ticks) = errand.or_else(meeting).unwrap_or((field.bat.x(), f32::MAX));
        // It leaves by the exit only when the level is cleared.
        let [least, most] = field.bat.range(false);
        (x.clamp(least, most), ticks)
    }

    fn aim(&self, field: &Field, ball: &Ball, x: f32, now: u32) -> f32 {
        let occasion = (
            (x / 4.0) as i32,
            field.bat.width as i32,
            field.bricks.revision,
        );
        if let Some((_, aim)) = self.aim.get().filter(|(old, _)| *old == occasion) {
            return aim;
        }
        let radius = field.tuning.ball_diameters[ball.size] / 2.0;
        let offset = |step: i32| step as f32 / AIMS as f32 * (field.bat.width / 2.0 - 2.0);
        let [least, most] = field.bat.range(false);
        let aims = (-AIMS..=AIMS).filter(|&step| (least..=most).contains(&(x - offset(step))));
        let cost = |&step: &i32| {
            let flight = stretches_to_a_hit(
                field,
                Vec2::new(x, BAT_TOP - radius),
                field.bat.send(offset(step)),
                radius,
            );
            // With no hit in sight it tries one way after another.
            flight.unwrap_or(
                STRETCHES + (step + 7 * (now % 9973) as i32).rem_euclid(2 * AIMS + 1) as u32,
            )
        };
        let aim = aims.min_by_key(cost).map_or(0.0, offset);
        self.aim.set(Some((occasion, aim)));
        aim
    }
}

fn stretches_to_a_hit(field: &Field, mut at: Vec2, mut way: Vec2, radius: f32) -> Option<u32> {
    let bricks = &field.bricks;
    let solids = Solids {
        bricks: Some(bricks),
        queen: field.queen.as_ref().and_then(Queen::area),
    };
    let counts = |&(thing, _): &(Thing, _)| match thing {
        Thing::Frame => false,
        Thing::Queen => true,
        Thing::Brick(cell) => bricks.at(cell).is_some_and(|brick| brick.is_needed),
    };
    for stretch in 0..STRETCHES {
        let met = solids.first_met(at, way, radius, STRETCH);
        if let Some(&(thing, _)) = met.iter().find(|one| counts(one)) {
            let is_vain = matches!(thing, Thing::Brick(cell) if bricks.at(cell).is_some_and(|it| !bricks.is_worth_breaking(it)));
            return (!is_vain).then_some(stretch);
        }
        at += way * met.first().map_or(STRETCH, |(_, touch)| touch.distance);
        way = if met.is_empty() {
            way
        } else {
            rebound(way, &met, Vec2::X)
        };
        if at.y > BAT_TOP {
            break;
        }
    }
    None
}

/// The place nearest to `x` at which no shot is about to hit the bat.
fn out_of_harm(field: &Field, x: f32) -> f32 {
    let is_safe = |&x: &f32| {
        let bat = field.bat.area();
        let bat = Rect::around(bat.centre().with_x(x), bat.size() + 2.0 * BERTH);
        let mut shots = field.queen.iter().flat_map(|queen| &queen.shots);
        !shots.any(|shot| {
            (1..=FORESIGHT)
                .any(|tick| Field::hits(bat, shot.place.present + shot.motion * tick as f32))
        })
    };
    let [least, most] = field.bat.range(field.is_exit_open);
    let around = (0..FIELD.x as u16).flat_map(|step| [x + f32::from(step), x - f32::from(step)]);
    around
        .map(|x| x.clamp(least, most))
        .find(is_safe)
        .unwrap_or(x)
}
