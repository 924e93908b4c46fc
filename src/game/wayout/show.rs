//! All of Wayout that is only seen or heard.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::play::{LATE_TICKS, News, Play};
use super::setup::Setup;
use crate::game::particles::{Burst, Particles};
use crate::game::{Clock, Outcome, Stamp, TICK};
use crate::level::wayout::{Course, Measures};
use crate::level::{Art, Cell, CubLevel, Grid, Scenery};
use crate::scene::{Billboard, Billboards, CANVAS, Cue, TICKS_PER_SECOND, Vista, colour};

/// One wall in so many is a landmark.
const WALLS_A_LANDMARK: u32 = 6;
const BEACON_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// How far away the beacon is half as loud.
const EARSHOT_CM: f64 = 900.0;
/// From one heartbeat to the next, as the last seconds begin and as they end. The picture pulses
/// with them, so they stay under three a second.
const BEAT_TICKS: [f32; 2] = [110.0, 48.0];

/// The exit's diamond bursts into these, all over the HUD.
const SHARDS: Burst = Burst {
    count: 70,
    speed: 420.0,
    drift: Vec2::new(0.0, -90.0),
    gravity: 380.0,
    tint: colour::LEMON,
    ..Burst::of("shard", "tumble")
};

pub struct Show {
    pub particles: Particles,
    pub art: Arc<Art>,
    pub clock: Clock,
    pub number: Option<u32>,
    /// The cells of this maze that the player has been in.
    pub trail: BTreeSet<[i32; 2]>,
    /// When an exit was last found or the time ran out, and the last heartbeat.
    pub ended_at: Option<Stamp>,
    pub beat_at: Stamp,
    wardrobe: Arc<CubLevel>,
    scenery: Arc<Scenery>,
    exit: Billboards,
}

impl Show {
    pub fn new(setup: &Setup, play: &Play, art: &Arc<Art>) -> Self {
        Self {
            particles: Particles::new(0),
            art: art.clone(),
            clock: Clock::default(),
            number: setup.number,
            trail: BTreeSet::new(),
            ended_at: None,
            beat_at: Stamp::default(),
            wardrobe: setup.wardrobe.clone(),
            scenery: scenery(&setup.wardrobe, &play.course),
            exit: exit(&setup.wardrobe, &play.course),
        }
    }

    pub fn dress(&mut self, wardrobe: Arc<CubLevel>, course: &Course) {
        (self.scenery, self.exit) = (scenery(&wardrobe, course), exit(&wardrobe, course));
        self.wardrobe = wardrobe;
    }

    pub fn vista(&self, play: &Play) -> Vista {
        let exit = (play.outcome != Outcome::Won).then(|| self.exit.clone());
        Vista::new(
            &self.scenery,
            exit.unwrap_or_default(),
            play.walker.pose,
            self.clock.ticks(),
        )
    }

    pub fn tick(&mut self) {
        self.clock.tick();
        self.particles.tick(&self.art);
    }

    /// Follows one tick of play.
    pub fn answer(&mut self, play: &Play, news: News, cues: &mut Vec<Cue>) {
        self.tick();
        if news.has_escaped {
            for burst in [SHARDS, Burst::sparks(60, 700.0), Burst::sparks(30, 300.0)] {
                self.particles.burst(burst, CANVAS / 2.0);
            }
        }
        if news.has_escaped || play.outcome == Outcome::Lost {
            self.ended_at = Some(self.clock.now());
            cues.push(Cue::sound(if news.has_escaped {
                "wayout/exit"
            } else {
                "wayout/time-up"
            }));
            if play.outcome == Outcome::Unfinished {
                self.trail.clear();
                self.dress(self.wardrobe.clone(), &play.course);
            }
            return;
        }
        self.trail.insert(play.walker.pose.present.cell().into());
        cues.extend(news.has_stepped.then(|| Cue::sound("wayout/step")));
        if play.ticks_left.is_multiple_of(BEACON_TICKS) {
            let earshot = play.course.measures.in_cells(EARSHOT_CM);
            let bearing = play.walker.bearing_of(play.course.exit, earshot);
            cues.push(Cue::sound_at("wayout/beacon", bearing, 0.0));
        }
        cues.extend((play.ticks_left == LATE_TICKS).then(|| Cue::sound("wayout/alarm")));
        let [slow, fast] = BEAT_TICKS;
        let pause = slow + (fast - slow) * tension(play);
        if play.is_late() && self.clock.since(self.beat_at) >= pause * TICK {
            self.beat_at = self.clock.now();
            cues.push(Cue::sound("wayout/heartbeat"));
        }
    }
}

/// From 0 until the last seconds begin, to 1 as they end.
pub fn tension(play: &Play) -> f32 {
    (1.0 - play.ticks_left as f32 / LATE_TICKS as f32).max(0.0)
}

fn scenery(wardrobe: &CubLevel, course: &Course) -> Arc<Scenery> {
    let mut scenery = Scenery::clone(&wardrobe.scenery);
    let landmarks = scenery.walls.len() as u32 - 1;
    let cell = |at: IVec2| {
        // Any steady jumble of the place will do, as long as it makes no rows.
        let jumble =
            crc32fast::hash(&(at.x * 4099 + at.y).to_le_bytes()).wrapping_mul(0x9e37_79b9) >> 16;
        match (
            course.walls[at],
            (jumble / WALLS_A_LANDMARK).checked_rem(landmarks),
        ) {
            (false, _) => Cell::Floor,
            (true, Some(kind)) if jumble.is_multiple_of(WALLS_A_LANDMARK) => {
                Cell::Wall(1 + kind as u8)
            }
            (true, _) => Cell::Wall(0),
        }
    };
    let measures = course.measures;
    scenery.grid = Grid::from_fn(course.walls.size(), cell).into();
    scenery.wall_height = measures.in_cells(Measures::WALL_CM) as f32;
    scenery.eye_height = scenery.wall_height / 2.0;
    scenery.fog.distance = measures.in_cells(measures.sight_cm) as f32;
    scenery.least_view = Some(measures.view.map(f64::from));
    Arc::new(scenery)
}

fn exit(wardrobe: &CubLevel, course: &Course) -> Billboards {
    let marker = wardrobe.ornaments.last().map(|ornament| {
        let mut marker = Billboard::of(ornament, 0.0);
        marker.position = course.exit.as_dvec2() + 0.5;
        // In step with the walls' height, as long as it fits between them.
        marker.look.size *= (course.measures.in_cells(Measures::WALL_CM) as f32).min(1.6);
        marker
    });
    marker.into_iter().collect()
}
