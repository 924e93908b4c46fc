//! The owl: it flies to the side of the field, takes aim, and dives along a straight line.

use glam::Vec2;

use super::tuning::OwlRules;
use crate::game::ticks;
use crate::game::{Digest, Random, TICK};
use crate::scene::{Moving, Rect};

/// How far outside the field it comes from, and how far beyond the field a dive ends.
const ARRIVAL_MARGIN: f32 = 500.0;
const DIVE_MARGIN: f32 = 24.0;
/// How far inside the field's side it hovers.
const PERCH_MARGIN: f32 = 12.0;
/// It never aims from nearer than this, which would leave no time to step aside.
const FAIR_RANGE: f32 = 130.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// On its way to a perch, high above harm.
    Flying,
    Aiming,
    /// Its path is fixed, and shown.
    Warning,
    Diving,
}

/// What an owl did in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    TookAim,
    Dived,
    /// Its talons are on the chinchilla.
    Struck,
    /// It has just passed close by.
    Missed,
}

#[derive(Clone, Debug)]
pub struct Owl {
    pub place: Moving<Vec2>,
    /// The direction of its dive.
    pub way: Vec2,
    pub phase: Phase,
    perch: Vec2,
    /// Ticks until the phase may end.
    wait: u32,
    /// Seconds that the next flight takes at least.
    rest: f32,
    /// This dive has struck or missed already.
    spent: bool,
}

impl Owl {
    pub fn arrive(rules: &OwlRules, field: Rect, prey: Vec2, random: &mut Random) -> Self {
        let perch = perch(field, prey, random);
        Self {
            place: Moving::resting(perch - Vec2::Y * ARRIVAL_MARGIN),
            way: Vec2::X,
            phase: Phase::Flying,
            perch,
            wait: 0,
            rest: rules.rest,
            spent: false,
        }
    }

    pub fn tick(
        &mut self,
        rules: &OwlRules,
        field: Rect,
        prey: Vec2,
        random: &mut Random,
    ) -> Option<Deed> {
        let at = self.place.present;
        self.wait = self.wait.saturating_sub(1);
        self.place.advance(match self.phase {
            Phase::Flying => at + (self.perch - at).clamp_length_max(rules.flying_speed * TICK),
            Phase::Aiming | Phase::Warning => at,
            Phase::Diving => at + self.way * (rules.diving_speed * TICK),
        });
        if matches!(self.phase, Phase::Flying | Phase::Aiming) {
            self.way = (prey - at).normalize_or(self.way);
        }
        match self.phase {
            Phase::Diving if field.distance_to(at) > DIVE_MARGIN => {
                self.perch = perch(field, prey, random);
                self.enter(Phase::Flying, self.rest);
                self.rest *= 1.0 - rules.quickening;
                None
            }
            Phase::Diving => self.swipe(rules, prey),
            _ if self.wait > 0 => None,
            Phase::Flying if at.distance(self.perch) > 1.0 => None,
            Phase::Flying if at.distance(prey) < FAIR_RANGE => {
                self.perch = perch(field, prey, random);
                None
            }
            Phase::Flying => {
                self.enter(Phase::Aiming, rules.aiming);
                Some(Deed::TookAim)
            }
            Phase::Aiming => {
                self.enter(Phase::Warning, rules.warning);
                None
            }
            Phase::Warning => {
                self.enter(Phase::Diving, 0.0);
                Some(Deed::Dived)
            }
        }
    }

    fn enter(&mut self, phase: Phase, seconds: f32) {
        (self.phase, self.wait, self.spent) = (phase, ticks(seconds), false);
    }

    fn swipe(&mut self, rules: &OwlRules, prey: Vec2) -> Option<Deed> {
        let to_prey = prey - self.place.present;
        let has_passed = to_prey.dot(self.way) < -rules.talons;
        let deed = match to_prey.length() {
            _ if self.spent => None,
            distance if distance < rules.talons => Some(Deed::Struck),
            _ if has_passed => {
                let is_close = to_prey.perp_dot(self.way).abs() < rules.near_miss;
                is_close.then_some(Deed::Missed)
            }
            _ => None,
        };
        self.spent |= has_passed || deed.is_some();
        deed
    }

    pub fn digest(&self, digest: &mut Digest) {
        let points = [self.place.present, self.way, self.perch];
        digest.add(points.into_iter().flat_map(<[f32; 2]>::from));
        digest.add([self.phase as u32, self.wait, self.spent.into()]);
    }
}

/// A place to hover, on the side of the field that `prey` is not on.
fn perch(field: Rect, prey: Vec2, random: &mut Random) -> Vec2 {
    let inside = field.grown(-Vec2::new(PERCH_MARGIN, 2.0 * PERCH_MARGIN));
    let is_left = prey.x < field.centre().x;
    let x = if is_left { inside.max.x } else { inside.min.x };
    Vec2::new(x, random.between(inside.min.y, inside.max.y))
}
