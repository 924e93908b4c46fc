//! All of a painted level that is only seen or heard: its sprites, particles, sounds and tips, and the
//! cells that the player has seen.

pub mod chart;
pub mod hud;
mod particles;
mod pointers;
mod props;
mod tips;

use std::sync::Arc;

use glam::{DVec2, DVec3, Vec2};

use super::painting::{
    Creature, Hit, PaintEvent, Painting, Phase, cell_of, cells_around, centre_of,
};
use super::state::State;
use crate::game::explored::Explored;
use crate::game::{Clock, Random, TICK_SECONDS, Timestamp};
use crate::level::{CubLevel, FloorMaterial, Map, Mover, PaintEffects, PropRole, SpriteLook};
use crate::scene::{AudioCommand, Billboard, Billboards, PIGMENTS};
use particles::{Particles, Spray, fills_the_view, floating};
pub use props::hide_plant_underfoot;
use props::{Props, frame_of};
pub use tips::Tips;

/// The distance at which a sound is half as loud, in cells.
const HALF_VOLUME_DISTANCE: f64 = 5.0;
/// The notes of the six pigments' splats: a pentatonic scale, in semitones.
const PIGMENT_NOTES: [f32; 6] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0];
/// Creatures and sparks are drawn within this many columns and rows of the player.
const CREATURE_REACH: i32 = 32;
const SPARK_REACH: i32 = 12;
/// How far the player sees for the map, in cells.
const SIGHT_RANGE: f64 = 20.0;
/// The height at which a moth flies, in cells.
const MOTH_HEIGHT: f32 = 0.24;
/// A plant that blooms is heard only this many seconds after the last one.
const BLOOM_SOUND_GAP: f32 = 0.12;

/// The cosmetic state of a painted level.
pub struct PaintView {
    /// The map to draw, with its floors where they are now.
    pub map: Arc<Map>,
    pub explored: Explored,
    pub tips: Tips,
    /// Whether the full-screen map is open.
    pub shows_chart: bool,
    /// When the brush last swung, and when the pot was last found empty.
    swung_at: Option<Timestamp>,
    ran_dry_at: Option<Timestamp>,
    bloomed_at: Option<Timestamp>,
    /// The mean colour of each area's floor, for the full-screen map.
    floor_colours: Vec<[u8; 3]>,
    /// The state's map that `map` has the floors of.
    floors_of: Arc<Map>,
    props: Props,
    particles: Particles,
    /// The sparks over the bridges and lifts near the player.
    sparks: Vec<Billboard>,
}

impl PaintView {
    /// Also returns the level's billboards.
    pub fn new(state: &State, painting: &Painting, random: &mut Random) -> (Self, Billboards) {
        let (props, mut billboards) = Props::new(&state.level, painting, random);
        let mut view = Self {
            map: props.map.with_areas(state.map.areas.clone()).into(),
            explored: Explored::default(),
            tips: Tips::default(),
            shows_chart: false,
            swung_at: None,
            ran_dry_at: None,
            bloomed_at: None,
            floor_colours: Vec::from_iter(state.map.areas.iter().map(|area| match area.floor {
                FloorMaterial::Gradient { near, .. } => near,
                FloorMaterial::Texture(picture) => state.map.picture(picture).mean_colour(),
            })),
            floors_of: state.map.clone(),
            props,
            particles: Particles::new(),
            sparks: Vec::new(),
        };
        view.tick(state, painting, Clock::default(), &mut billboards);
        (view, billboards)
    }

    /// Keeps what the player has seen and been told in `old`, which had other pictures.
    pub fn continue_from(&mut self, old: Self) {
        (self.explored, self.tips, self.shows_chart) = (old.explored, old.tips, old.shows_chart);
    }

    /// Advances by one tick, and sets the billboards that move.
    pub fn tick(
        &mut self,
        state: &State,
        painting: &Painting,
        clock: Clock,
        billboards: &mut Billboards,
    ) {
        let (level, pose) = (&state.level, state.walker.pose.present);
        let Some(effects) = &level.effects else {
            return;
        };
        if !Arc::ptr_eq(&self.floors_of, &state.map) {
            self.floors_of = state.map.clone();
            self.map = self.props.map.with_areas(state.map.areas.clone()).into();
        }
        if clock.is_every_nth_tick(Explored::LOOK_TICKS) {
            (self.explored).look(&state.map, pose, SIGHT_RANGE, |cell| {
                !state.doors.is_open(cell)
            });
            self.find_sparks(state, painting, effects);
        }
        let mut moving = self.sparks.clone();
        let eye = state.feet() + DVec3::Z * 0.5;
        for blob in &painting.blobs {
            let look = frame_of(
                if blob.is_droplet {
                    effects.drop
                } else {
                    effects.blob
                },
                blob.pigment.into(),
            );
            if !fills_the_view(look, blob.position, eye) {
                moving.push(floating(
                    &state.map,
                    look,
                    blob.position,
                    blob.velocity.truncate() * TICK_SECONDS,
                ));
            }
        }
        let is_near =
            |one: &&Creature| (one.cell() - pose.cell()).abs().max_element() <= CREATURE_REACH;
        let creatures = painting
            .creatures
            .iter()
            .filter(|one| one.phase != Phase::Beaten)
            .filter(is_near);
        moving.extend(creatures.filter_map(|creature| creature_billboard(state, creature, clock)));
        self.props.animate(level, clock, billboards, &mut moving);
        self.particles.tick(state.terrain(), eye, &mut moving);
        billboards.set_moving(moving);
    }

    /// Responds to one event with sounds and particles.
    pub fn handle_event(
        &mut self,
        state: &State,
        event: PaintEvent,
        clock: Clock,
        billboards: &mut Billboards,
        cues: &mut Vec<AudioCommand>,
    ) {
        let (level, pose) = (&state.level, state.walker.pose.present);
        let Some(effects) = &level.effects else {
            return;
        };
        let mut play = |name: &str, position: DVec2, semitones: f32| {
            let offset = (position - pose.position) / HALF_VOLUME_DISTANCE;
            let offset = pose.in_view_space(offset).as_vec2();
            cues.push(AudioCommand::sound_at(
                &format!("maze/{name}"),
                offset,
                semitones,
            ));
        };
        let middle_of = |cell| state.terrain().above(centre_of(cell), 0.45);
        match event {
            PaintEvent::Swung { had_paint } => {
                self.swung_at = Some(clock.now());
                if !had_paint {
                    self.ran_dry_at = Some(clock.now());
                }
                play(if had_paint { "throw" } else { "dry" }, pose.position, 0.0);
            }
            PaintEvent::Splashed(blob) => {
                let note = PIGMENT_NOTES[usize::from(blob.pigment) % PIGMENT_NOTES.len()];
                play(
                    if blob.is_droplet { "drip" } else { "splat" },
                    blob.position.truncate(),
                    note,
                );
                let spray = Spray {
                    count: if blob.is_droplet {
                        2
                    } else {
                        Spray::SPLASH.count
                    },
                    ..Spray::SPLASH
                };
                self.particles.spawn(
                    spray,
                    frame_of(effects.drop, blob.pigment.into()),
                    blob.position,
                );
                for (index, prop) in level.props_around(cell_of(blob.position.truncate()), 1) {
                    if prop.role.is_none()
                        && centre_of(prop.cell).distance(blob.position.truncate())
                            < blob.radius.into()
                    {
                        self.props
                            .colour(level, index, pose.cell(), clock, billboards);
                    }
                }
            }
            PaintEvent::Painted(cell) => {
                for (index, _) in level
                    .props_around(cell, 0)
                    .filter(|(_, prop)| prop.role.is_none())
                {
                    self.props
                        .colour(level, index, pose.cell(), clock, billboards);
                }
            }
            PaintEvent::Refilling => play("refill", pose.position, 0.0),
            PaintEvent::Woke(role, cell) => {
                for (index, _) in level.props_around(cell, 0) {
                    self.props
                        .colour(level, index, pose.cell(), clock, billboards);
                }
                if role != PropRole::Plant {
                    self.particles
                        .spawn(Spray::SPARKS, effects.mote, middle_of(cell));
                    play(
                        if role == PropRole::Lamp {
                            "lamp"
                        } else {
                            "fountain"
                        },
                        centre_of(cell),
                        0.0,
                    );
                } else if clock.since(self.bloomed_at) > BLOOM_SOUND_GAP {
                    self.bloomed_at = Some(clock.now());
                    self.particles.spawn(
                        Spray {
                            count: 1,
                            ..Spray::FLUTTER
                        },
                        effects.butterfly,
                        middle_of(cell),
                    );
                    play(
                        "bloom",
                        centre_of(cell),
                        PIGMENT_NOTES[cell.element_sum() as usize % PIGMENT_NOTES.len()],
                    );
                }
            }
            PaintEvent::MoverStarted(mover) => play(
                if mover.is_lift { "lift" } else { "rise" },
                centre_of(mover.cell),
                0.0,
            ),
            PaintEvent::HitSecret(_) => {}
            PaintEvent::Call(role, position) => play(role.name(), position.truncate(), 0.0),
            PaintEvent::Tell(role, position) => {
                play(&format!("{}-tell", role.name()), position.truncate(), 0.0)
            }
            PaintEvent::Hit(role, position, hit) => {
                let sound = self.show_hit(role, position, hit, effects);
                play(sound, position.truncate(), 0.0);
            }
            PaintEvent::Dazzled(position) => play("king-dazzled", position.truncate(), 0.0),
            PaintEvent::Roar(position) => play("snuff", position.truncate(), 0.0),
            PaintEvent::Snuffed(cell) => {
                self.particles
                    .spawn(Spray::DUST, effects.dust, middle_of(cell) + DVec3::Z * 0.3);
                for (index, _) in level.props_around(cell, 0) {
                    Props::drain(level, index, billboards);
                }
            }
        }
    }

    /// Starts the particles of a hit on a creature, and returns the name of its sound.
    fn show_hit(
        &mut self,
        role: PropRole,
        position: DVec3,
        hit: Hit,
        effects: &PaintEffects,
    ) -> &'static str {
        let middle = position + DVec3::Z * 0.4;
        match hit {
            Hit::Deflected => {
                self.particles.spawn(Spray::DUST, effects.dust, position);
                "deflect"
            }
            Hit::Struck => {
                self.particles.spawn(Spray::SPARKS, effects.mote, position);
                "hit"
            }
            Hit::Beaten => {
                let scale = if role == PropRole::King { 2.5 } else { 1.0 };
                self.particles.spawn(
                    Spray::PUFF,
                    SpriteLook {
                        size: effects.puff.size * scale,
                        ..effects.puff
                    },
                    middle,
                );
                for pigment in 0..PIGMENTS.len() as u32 {
                    self.particles
                        .spawn(Spray::BURST, frame_of(effects.drop, pigment), middle);
                }
                if matches!(role, PropRole::Moth | PropRole::King) {
                    self.particles
                        .spawn(Spray::FLUTTER, effects.butterfly, middle);
                }
                if role == PropRole::King {
                    "king-fall"
                } else {
                    "pop"
                }
            }
        }
    }

    /// Puts a spark over each nearby cell of a bridge or lift that has not been painted.
    fn find_sparks(&mut self, state: &State, painting: &Painting, effects: &PaintEffects) {
        let level = &state.level;
        self.sparks.clear();
        if level.movers.is_empty() {
            return;
        }
        for cell in cells_around(state.walker.pose.present.cell(), SPARK_REACH) {
            if let Some(index) = painting.movers.asleep_at(level, cell) {
                let position =
                    centre_of(cell).extend(spark_height(level, level.movers[index]).into());
                let spark = floating(&state.map, effects.mote, position, DVec2::ZERO);
                self.sparks.push(Billboard {
                    phase: (0.37 * cell.x as f32 + 0.21 * cell.y as f32).fract(),
                    ..spark
                });
            }
        }
    }
}

/// Returns the height of the sparks over a mover: just above where a bridge will be, or a lift is.
fn spark_height(level: &CubLevel, mover: Mover) -> f32 {
    let at_rest = level.map.area_at(mover.cell).floor_height;
    0.18 + if mover.is_lift {
        at_rest
    } else {
        mover.height.max(at_rest)
    }
}

/// Returns the billboard of a creature. Its picture has four frames of moving, two of its tell, one of
/// its attack and one of being stunned.
fn creature_billboard(state: &State, creature: &Creature, clock: Clock) -> Option<Billboard> {
    let (_, prop) = state.level.props_around(creature.home, 0).next()?;
    let (look, is_moth) = (prop.look, creature.role == PropRole::Moth);
    let beat = (clock.seconds() * if is_moth { 12.0 } else { 6.0 }) as u32 + creature.home.x as u32;
    let frame = match creature.phase {
        Phase::Telling => 4 + creature.phase_ticks / 24 % 2,
        Phase::Attacking => 6,
        Phase::Stunned => 7,
        Phase::Resting if creature.role == PropRole::Warden => 7,
        Phase::Resting if !is_moth => 0,
        _ => beat % 4,
    };
    let position = creature.position.truncate();
    let sides = SpriteLook {
        facing: look.facing.map(|_| creature.heading as f32),
        frames_per_second: 0.0,
        ..look
    };
    let still = Billboard {
        position,
        look: sides,
        phase: 0.0,
        motion: creature.motion.as_vec2(),
    };
    let picture =
        still.picture_at(0.0, state.walker.pose.present.position) + frame.min(look.frames - 1);
    let hover = if is_moth {
        MOTH_HEIGHT + 0.04 * libm::sinf(5.0 * clock.seconds())
    } else {
        0.0
    };
    let floor_height = state.map.area_at(creature.cell()).floor_height;
    let look = SpriteLook {
        picture,
        frames: 1,
        facing: None,
        // One that is after the player must be seen in the dark.
        glows: look.glows || creature.phase != Phase::Wandering,
        lift: look.lift + hover + creature.position.z as f32 - floor_height,
        offset: Vec2::ZERO,
        orbit: 0.0,
        ..look
    };
    Some(Billboard { look, ..still })
}
