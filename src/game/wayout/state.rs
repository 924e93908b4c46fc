//! Wayout's rules and simulation state: movement, the countdown, hourglasses, harm and the score.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::fire::Fire;
use super::setup::{Challenge, Setup};
use super::stamina::Stamina;
use super::tuning::{EndlessTuning, Tuning};
use super::{flood, generate};
use crate::game::collision::{Obstacle, slide};
use crate::game::footing::Footing;
use crate::game::ledges::Ledges;
use crate::game::walker::MoveParams;
use crate::game::{Digest, Input, Outcome, Random, Walker, snapshot_fields};
use crate::level::wayout::terrain::{DRY, floating_feet, raised};
use crate::level::wayout::{Course, Terrain};
use crate::level::{Area, Cell};
use crate::scene::{Pose, TICKS_PER_SECOND};

/// The distance between two footstep sounds.
const STRIDE_CM: f64 = 190.0;
/// The length of the countdown's last phase, which has an alarm, a heartbeat and faster music.
pub const HURRY_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// After an hourglass the hazards go back by this many ticks in each tick.
const EBB_TICKS: u32 = 7;
/// How near an hourglass the player's centre must come, in cells.
const BONUS_REACH: f64 = 0.75;

/// What happened in one tick, to which the view responds with sounds and effects.
#[derive(Clone, Copy, Default)]
pub struct TickEvents {
    /// A footstep should sound.
    pub has_stepped: bool,
    /// The player has landed after a drop.
    pub has_landed: bool,
    /// The player has taken the hourglass of this index.
    pub bonus: Option<usize>,
    /// The player has reached the exit.
    pub has_escaped: bool,
}

/// What makes the clock run fast.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Harm {
    Burning,
    Drowning,
}

/// All state of a round that the rules depend on.
pub struct State {
    /// The maze being played. The endless mode replaces it at each exit.
    pub course: Arc<Course>,
    /// The player's position and motion.
    pub walker: Walker,
    pub stamina: Stamina,
    /// The countdown. The round is lost when it reaches 0.
    pub ticks_left: u32,
    /// The countdown as the hazards show it. It takes a moment to catch up with an hourglass.
    pub hazard_ticks: u32,
    pub fire: Fire,
    /// The indices of this maze's hourglasses that have been taken.
    pub taken: BTreeSet<usize>,
    /// How many exits have been found.
    pub exits_found: u32,
    pub score: u32,
    pub outcome: Outcome,
    /// How the mazes grow in the endless mode. `None` in a fixed level.
    pub endless: Option<EndlessTuning>,
    pub tuning: Tuning,
    /// The last tick had the assist of no damage.
    is_unharmed: bool,
    /// Generates the mazes of the endless mode.
    random: Random,
}

impl State {
    snapshot_fields! {
        saved: walker, stamina, ticks_left, hazard_ticks, fire, taken, exits_found, score;
        skipped: course, random, endless, tuning, outcome, is_unharmed;
    }

    pub fn new(setup: &Setup, seed: u64) -> Self {
        let tuning = setup.tuning;
        let mut random = Random::new(seed);
        let (course, endless) = match &setup.challenge {
            Challenge::Course(course) => (course.clone(), None),
            Challenge::Endless(endless) => (
                generate::endless_course(endless, &tuning, 0, &mut random).into(),
                Some(*endless),
            ),
        };
        Self::at_start(course, tuning, endless, random)
    }

    /// The state at the start of `course`, with no score.
    fn at_start(
        course: Arc<Course>,
        tuning: Tuning,
        endless: Option<EndlessTuning>,
        random: Random,
    ) -> Self {
        let pose = Pose::in_cell(course.start, course.rules.heading.into());
        let ticks_left = course.measures.seconds * TICKS_PER_SECOND;
        let mut state = Self {
            course,
            walker: Walker::new(pose),
            stamina: Stamina::RESTED,
            ticks_left,
            hazard_ticks: ticks_left,
            fire: Fire::default(),
            taken: BTreeSet::new(),
            exits_found: 0,
            score: 0,
            outcome: Outcome::Unfinished,
            endless,
            tuning,
            is_unharmed: false,
            random,
        };
        state.place_player(pose);
        state
    }

    /// Advances the simulation by one tick. The round must be unfinished.
    pub fn tick(&mut self, input: Input) -> TickEvents {
        let mut events = self.move_player(input);
        let (course, pose) = (&self.course, self.walker.pose.present);
        if course.rules.hazards.fire {
            let place = (pose.position, course.floor_height(pose.cell()));
            let water_level = self.water_level().unwrap_or(DRY);
            (self.fire).tick(place, self.hazard_ticks, water_level, &self.tuning.fire);
        }
        self.is_unharmed = input.no_damage;
        // With no damage a fixed level's clock stops at its last tick. The endless mode must still end.
        let least = u32::from(input.no_damage && self.endless.is_none());
        let spent = match self.harm() {
            None => 1,
            Some(Harm::Burning) => self.tuning.fire.clock_rate,
            Some(Harm::Drowning) => self.tuning.flood.clock_rate,
        };
        self.ticks_left = self.ticks_left.saturating_sub(spent).max(least);
        events.bonus = self.take_bonus();
        self.hazard_ticks = self.ticks_left.min(self.hazard_ticks + EBB_TICKS);
        // The reach is capped to the exit's own cell, or with small tiles it could pass through a
        // wall.
        let reach =
            self.course.measures.in_cells(self.tuning.exit_reach) + self.move_params().radius;
        let exit = self.course.exit.as_dvec2() + 0.5;
        events.has_escaped = pose.position.distance(exit) < reach.min(0.5);
        if events.has_escaped {
            self.escape();
        } else if self.ticks_left == 0 {
            self.outcome = Outcome::Lost;
        }
        events
    }

    /// Puts the player at rest at `pose`, on the floor of its cell.
    pub fn place_player(&mut self, pose: Pose) {
        let elevation = self.course.floor_height(pose.cell()).into();
        self.walker = Walker::new(Pose { elevation, ..pose });
        if let Some(area) = self.player_area() {
            self.walker.footing = Footing::on(&area);
        }
    }

    /// For live reload: takes the player's pose from `old`, if there is room.
    pub fn copy_player_from(&mut self, old: &Self) {
        let is_open = |cell| !self.course.is_solid(cell);
        let radius = self.move_params().radius;
        if let Some(walker) = Walker::at_nearest_free_spot(old.walker.pose.present, radius, is_open)
        {
            self.place_player(walker.pose.present);
        }
    }

    /// In the endless mode, generates the mazes again up to the one that a restored round is in.
    pub fn regenerate_course(&mut self) {
        if let Some(endless) = &self.endless {
            for exits_found in 1..=self.exits_found {
                self.course =
                    generate::endless_course(endless, &self.tuning, exits_found, &mut self.random)
                        .into();
            }
        }
    }

    /// The countdown in whole seconds, rounded up.
    pub fn seconds_left(&self) -> u32 {
        self.ticks_left.div_ceil(TICKS_PER_SECOND)
    }

    /// Whether the countdown is within its last [`HURRY_TICKS`].
    pub fn is_time_short(&self) -> bool {
        self.ticks_left <= HURRY_TICKS
    }

    /// The share of the level's time that the hazards have left, from 1 to 0.
    pub fn hazard_share_left(&self) -> f32 {
        (self.hazard_ticks as f32 / (self.course.measures.seconds * TICKS_PER_SECOND) as f32)
            .min(1.0)
    }

    /// The height of the flood, in cells, if there is one.
    pub fn water_level(&self) -> Option<f32> {
        flood::water_level(&self.course, self.hazard_ticks, &self.tuning.flood)
    }

    /// The height at which the water holds the player's feet.
    pub fn float_height(&self) -> f32 {
        self.water_level()
            .map_or(DRY, |level| level - self.tuning.flood.float_depth)
    }

    /// How far the water is above the floor of the player's cell, in cells. It is negative on a
    /// floor that is still dry.
    pub fn water_depth(&self) -> f32 {
        let floor_height = self.course.floor_height(self.walker.pose.present.cell());
        self.water_level().unwrap_or(DRY) - floor_height
    }

    /// What is hurting the player now.
    pub fn harm(&self) -> Option<Harm> {
        if self.is_unharmed {
            return None;
        }
        let water = self.player_area().zip(self.water_level());
        if water.is_some_and(|(area, level)| flood::fills(&area, level)) {
            return Some(Harm::Drowning);
        }
        let Walker { pose, footing, .. } = &self.walker;
        (self.fire.burns(
            pose.present.position,
            footing.height,
            self.course.measures,
            &self.tuning.fire,
        ))
        .then_some(Harm::Burning)
    }

    /// Adds the state to the hash that replays are checked by.
    pub fn digest(&self, digest: &mut Digest) {
        self.walker.digest(digest);
        digest.add([self.ticks_left, self.exits_found, self.score]);
        digest.add(self.course.exit.to_array());
        if self.course.terrain.is_some() {
            self.walker.footing.digest(digest);
            self.fire.digest(digest);
            digest.add([self.stamina.breath, self.hazard_ticks.into()]);
            digest.add(self.taken.iter().map(|&index| index as u32));
        }
    }

    /// The area that the player is in. `None` in format 1.
    fn player_area(&self) -> Option<Area> {
        let terrain = self.course.terrain.as_ref()?;
        Some(*terrain.map.area_at(self.walker.pose.present.cell()))
    }

    fn move_params(&self) -> MoveParams {
        let (tuning, measures) = (&self.tuning, self.course.measures);
        MoveParams {
            speed: measures.in_cells(tuning.speed),
            turn_speed: tuning.turn,
            response: tuning.response,
            // Capped so that the player fits through a gap of one cell, however small the tiles.
            radius: measures.in_cells(tuning.radius).min(0.35),
            stride: measures.in_cells(STRIDE_CM),
        }
    }

    fn move_player(&mut self, input: Input) -> TickEvents {
        let course = self.course.clone();
        let params = self.move_params();
        if let Some(terrain) = &course.terrain {
            return self.move_over(terrain, input, params);
        }
        let block = Obstacle::block(DVec2::ZERO, DVec2::ONE);
        let has_stepped = self.walker.tick(input, params, |start, motion| {
            slide(start, motion, params.radius, |at| {
                course.is_solid(at).then_some(block)
            })
        });
        TickEvents {
            has_stepped,
            ..TickEvents::default()
        }
    }

    /// Moves the player by the rules of format 2: with a sprint, over heights and through water.
    fn move_over(&mut self, terrain: &Terrain, input: Input, mut params: MoveParams) -> TickEvents {
        let Tuning {
            sprint,
            flood,
            body,
            ..
        } = self.tuning;
        let wants_to_sprint = input.run && (input.forward != 0.0 || input.right != 0.0);
        params.speed *=
            (self.stamina).tick(wants_to_sprint, self.course.rules.sprint_seconds, &sprint);
        let wading = (self.water_depth() / flood.float_depth).clamp(0.0, 1.0);
        params.speed *= 1.0 - flood.drag * f64::from(wading);

        // To a swimmer, every floor under the water is at the height of its feet.
        let float_height = self.float_height();
        let feet_in = |area: &Area| floating_feet(body.clearance, area, float_height);
        let feet = feet_in(terrain.map.area_at(self.walker.pose.present.cell()));
        let areas = terrain.map.areas.iter().map(|area| raised(area, feet));
        let afloat = (feet > terrain.lowest_floor).then(|| terrain.map.with_areas(areas.collect()));
        let feet_height = self.walker.footing.height as f32;
        let has_stepped = self.walker.tick(input, params, |position, motion| {
            let ledges = Ledges {
                map: afloat.as_ref().unwrap_or(&terrain.map),
                clearance: body.clearance,
                position,
                feet_height,
            };
            ledges.slide(motion, params.radius, |at| match terrain.map.grid.get(at) {
                Some(Cell::Floor) => None,
                Some(Cell::SolidProp) => Some(Obstacle::post(DVec2::splat(0.5), body.post_radius)),
                _ => Some(Obstacle::block(DVec2::ZERO, DVec2::ONE)),
            })
        });

        let area = terrain.map.area_at(self.walker.pose.present.cell());
        let ground = raised(area, feet_in(area));
        let surface = raised(
            area,
            self.water_level()
                .map_or(DRY, |it| flood::surface_in(area, it)),
        );
        let Walker { pose, footing, .. } = &mut self.walker;
        let has_landed = footing.tick(&ground, body.gravity);
        pose.present.elevation = footing.elevation(&surface, terrain.map.eye_height);
        TickEvents {
            has_stepped: has_stepped
                && body
                    .clearance
                    .is_step(footing.height as f32 - ground.floor_height),
            has_landed,
            ..TickEvents::default()
        }
    }

    /// Takes an hourglass that is within reach, and adds its time. Returns its index.
    fn take_bonus(&mut self) -> Option<usize> {
        let (course, pose) = (&self.course, self.walker.pose.present);
        let around = (-1..=1).flat_map(|y| (-1..=1).map(move |x| pose.cell() + IVec2::new(x, y)));
        let near = around.filter(|at| pose.position.distance(at.as_dvec2() + 0.5) < BONUS_REACH);
        let index = near
            .filter_map(|at| Some((at, course.bonus_at(at)?)))
            .find(|&(at, index)| {
                let height = course.floor_height(at).max(self.float_height());
                let rise = (height - self.walker.footing.height as f32).abs();
                !self.taken.contains(&index) && self.tuning.body.clearance.is_step(rise)
            })?
            .1;
        self.taken.insert(index);
        self.ticks_left += course.rules.bonus_seconds * TICKS_PER_SECOND;
        Some(index)
    }

    /// Scores an exit. That wins a fixed level, and starts the next maze in the endless mode.
    fn escape(&mut self) {
        let [per_exit, per_second] = self.tuning.points;
        let points = per_exit.saturating_add(per_second.saturating_mul(self.seconds_left()));
        self.score = self.score.saturating_add(points);
        self.exits_found += 1;
        let Some(endless) = &self.endless else {
            self.outcome = Outcome::Won;
            return;
        };
        let course =
            generate::endless_course(endless, &self.tuning, self.exits_found, &mut self.random);
        *self = Self {
            score: self.score,
            exits_found: self.exits_found,
            ..Self::at_start(
                course.into(),
                self.tuning,
                self.endless,
                self.random.clone(),
            )
        };
    }
}
