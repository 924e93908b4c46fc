//! All the hunters of a night together: their arrivals, their ticks, and what touches or stuns them.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::food::Almond;
use super::fox::Fox;
use super::rules::RunRules;
use super::snake::Snake;
use super::terrain::Terrain;
use super::tuning::{BOUNDS, FIELD};
use crate::game::forage::owl::{Owl, OwlEvent};
use crate::game::forage::tuning::OwlRules;
use crate::game::{Digest, Random, ticks};

/// How far beside the field a fox or a snake appears, in texels.
const ENTRANCE_MARGIN: f32 = 40.0;
/// How long an owl takes to find the chinchilla again when it leaves a thicket, in seconds.
const OWL_SEARCH_SECONDS: f32 = 0.5;

/// A kind of hunter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Species {
    Owl,
    Fox,
    Snake,
}

/// What a hunter did in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HunterEvent {
    Arrived,
    /// It has marked where it will attack.
    Warned,
    /// It has begun a dive, a pounce or a dart.
    Attacked,
    /// Its attack has reached the chinchilla.
    Struck,
    NearMiss,
    /// A fox has landed far from the chinchilla.
    Missed,
    /// A snake has darted into a boulder.
    Crashed,
    /// A snake has taken an almond.
    Swallowed,
}

/// What the hunters know in a tick.
pub struct Hunt<'a> {
    pub rules: &'a RunRules,
    pub terrain: &'a Terrain,
    /// The chinchilla's position.
    pub prey: Vec2,
    pub prey_velocity: Vec2,
    /// The chinchilla is in a thicket, so no attack may begin.
    pub is_hidden: bool,
    /// As `NightPlan::pace`.
    pub pace: f32,
    /// Multiplies the length of every warning.
    pub warning_scale: f32,
}

impl Hunt<'_> {
    fn owl_rules(&self) -> OwlRules {
        let rules = &self.rules.hunters;
        OwlRules {
            arrivals: [0.0; 2],
            rest: rules.owl_rest / self.pace,
            quickening: rules.owl_quickening,
            aiming: rules.owl_aiming,
            warning: rules.owl_warning * self.warning_scale,
            flying_speed: rules.owl_flying_speed,
            diving_speed: rules.owl_diving_speed,
            talons: rules.owl_talons,
            near_miss: rules.owl_near_miss,
        }
    }
}

/// The hunters that have arrived.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hunters {
    pub owls: Vec<Owl>,
    pub foxes: Vec<Fox>,
    pub snakes: Vec<Snake>,
}

impl Hunters {
    /// Lets in the next hunter if it is due, `elapsed` ticks into a night that has `wanted` owls,
    /// foxes and snakes. The species take turns. Returns the one that came, and where.
    pub fn admit(
        &mut self,
        hunt: &Hunt,
        wanted: [u8; 3],
        elapsed: u32,
        random: &mut Random,
    ) -> Option<(Species, Vec2)> {
        let rules = &hunt.rules.hunters;
        let present = [self.owls.len(), self.foxes.len(), self.snakes.len()];
        let due = rules.first_arrival + present.iter().sum::<usize>() as f32 * rules.arrival_gap;
        let missing = (0..3).filter(|&index| present[index] < wanted[index].into());
        let index = missing.min_by_key(|&index| present[index]);
        let species = [Species::Owl, Species::Fox, Species::Snake]
            [index.filter(|_| elapsed >= ticks(due))?];
        let side = (FIELD.centre().x - hunt.prey.x).signum();
        let entrance = Vec2::new(
            FIELD.centre().x + side * (FIELD.size().x / 2.0 + ENTRANCE_MARGIN),
            random.between(BOUNDS.min.y, BOUNDS.max.y),
        );
        match species {
            Species::Owl => {
                (self.owls).push(Owl::spawn(&hunt.owl_rules(), FIELD, hunt.prey, random))
            }
            Species::Fox => self.foxes.push(Fox::new(entrance, hunt)),
            Species::Snake => self.snakes.push(Snake::new(entrance, hunt)),
        }
        Some((species, entrance))
    }

    /// Advances every hunter one tick, and returns what they did and where.
    pub fn tick(
        &mut self,
        hunt: &Hunt,
        almonds: &mut Vec<Almond>,
        random: &mut Random,
    ) -> Vec<(Species, HunterEvent, Vec2)> {
        let mut events = Vec::new();
        for owl in &mut self.owls {
            if hunt.is_hidden {
                owl.put_off(OWL_SEARCH_SECONDS);
            }
            let event = owl.tick(&hunt.owl_rules(), FIELD, hunt.prey, random);
            let event = event.map(|event| match event {
                OwlEvent::TookAim => HunterEvent::Warned,
                OwlEvent::Dived => HunterEvent::Attacked,
                OwlEvent::Struck => HunterEvent::Struck,
                OwlEvent::NearMiss => HunterEvent::NearMiss,
            });
            events.extend(event.map(|event| (Species::Owl, event, owl.position.present)));
        }
        for fox in &mut self.foxes {
            let event = fox.tick(hunt);
            events.extend(event.map(|event| (Species::Fox, event, fox.position.present)));
        }
        for snake in &mut self.snakes {
            let event = snake.tick(hunt, almonds);
            events.extend(event.map(|event| (Species::Snake, event, snake.head.present)));
        }
        events
    }

    /// Returns the species of a dangerous fox or snake whose body is within `gap` of `point`.
    pub fn near(&self, point: Vec2, gap: f32, rules: &RunRules) -> Option<Species> {
        let is_fox_near = |fox: &Fox| {
            fox.is_dangerous() && fox.position.present.distance(point) < gap + rules.fox.radius
        };
        let is_snake_near = |snake: &Snake| {
            snake.is_dangerous() && snake.distance_to(point) < gap + rules.snake.radius
        };
        (self.foxes.iter().any(is_fox_near).then_some(Species::Fox)).or_else(|| {
            self.snakes
                .iter()
                .any(is_snake_near)
                .then_some(Species::Snake)
        })
    }

    /// Returns the distance from `point` to the nearest fox or snake, harmless or not.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        let foxes = (self.foxes.iter()).map(|fox| fox.position.present.distance(point));
        let snakes = self.snakes.iter().map(|snake| snake.distance_to(point));
        foxes.chain(snakes).fold(f32::INFINITY, f32::min)
    }

    /// Stuns the foxes and snakes within `radius` of `centre`, and returns their heads' positions.
    pub fn stun(&mut self, centre: Vec2, radius: f32, seconds: f32) -> Vec<Vec2> {
        let foxes = self.foxes.iter_mut().filter_map(|fox| {
            let at = fox.position.present;
            (at.distance(centre) < radius && fox.stun(seconds)).then_some(at)
        });
        let snakes = self.snakes.iter_mut().filter_map(|snake| {
            let is_near = snake.distance_to(centre) < radius;
            (is_near && snake.stun(seconds)).then_some(snake.head.present)
        });
        foxes.chain(snakes).collect()
    }

    /// Keeps every hunter from attacking for `seconds`. A dive or a pounce that has begun goes on.
    pub fn scare(&mut self, seconds: f32) {
        self.stun(Vec2::ZERO, f32::INFINITY, seconds);
        for owl in &mut self.owls {
            owl.put_off(seconds);
        }
    }

    /// Shows them as standing still, in a tick in which they are not moved.
    pub fn stop_interpolation(&mut self) {
        self.owls.iter_mut().for_each(|owl| owl.position.stop());
        self.foxes.iter_mut().for_each(|fox| fox.position.stop());
        self.snakes.iter_mut().for_each(|snake| snake.head.stop());
    }

    pub fn digest(&self, digest: &mut Digest) {
        self.owls.iter().for_each(|owl| owl.digest(digest));
        self.foxes.iter().for_each(|fox| fox.digest(digest));
        self.snakes.iter().for_each(|snake| snake.digest(digest));
    }
}
