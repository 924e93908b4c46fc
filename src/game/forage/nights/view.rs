//! The cosmetic state of a run: animation, particles and the camera. `effects` starts them from the
//! simulation's events. It never changes the simulation.

use std::sync::Arc;

use glam::Vec2;

use super::fox::FoxPhase;
use super::state::State;
use super::terrain::Footing;
use super::tuning::FIELD;
use crate::art::SpriteLibrary;
use crate::game::forage::view::{CAMERA_EASING, CAMERA_FOLLOW, OwlView, PUFF, positional_sound};
use crate::game::particles::{Burst, Particles};
use crate::game::shake::Shake;
use crate::game::{Accessibility, Animator, Clock, Outcome, TICK, Timestamp};
use crate::scene::{AudioCommand, Interpolated, colour};

/// Offset from an animal's position to its feet, in texels.
pub const FEET_OFFSET: Vec2 = Vec2::new(0.0, 13.0);
/// How long the sun takes to rise after a win.
pub const SUNRISE_SECONDS: f32 = 3.5;
/// The sky pales for this many seconds at the end of the last night.
const TWILIGHT_SECONDS: f32 = 20.0;
/// How much of full daylight that twilight reaches.
const TWILIGHT: f32 = 0.45;
/// The heights of a leap and of a geyser's throw, in texels.
const LEAP_HEIGHT: f32 = 28.0;
const THROW_HEIGHT: f32 = 84.0;
/// How long the hunters take to fade when a night is over.
const FADE_SECONDS: f32 = 0.5;
/// The first nights on which the leap is hinted at, until the player has cleared a hunter.
const TEACHING_NIGHTS: usize = 3;
/// The distance from a hunter within which it is hinted at, in texels.
const TEACHING_DISTANCE: f32 = 110.0;

/// Everything about a run that is only seen or heard.
pub struct View {
    pub art: Arc<SpriteLibrary>,
    pub chinchilla: Animator,
    pub faces_left: bool,
    /// Offset from the chinchilla's position to where it is drawn, in texels.
    pub lift: Interpolated<Vec2>,
    /// In the same order as the simulation's owls.
    pub owls: Vec<OwlView>,
    /// In the same order as the simulation's foxes.
    pub foxes: Vec<Animator>,
    pub particles: Particles,
    /// How far the wind has carried what floats in it, in texels.
    pub wind_travel: Interpolated<Vec2>,
    pub ate_at: Option<Timestamp>,
    pub hurt_at: Option<Timestamp>,
    pub landed_at: Option<Timestamp>,
    /// When the selection last moved to another card.
    pub selected_at: Option<Timestamp>,
    /// When the run was won or lost.
    pub ended_at: Option<Timestamp>,
    /// Where and when lightning last struck.
    pub bolt: Option<(Vec2, Timestamp)>,
    /// The player has leapt over a hunter, and needs no more hints.
    pub has_vaulted: bool,
    pub clock: Clock,
    pub shake: Shake,
    camera_offset: Interpolated<Vec2>,
}

impl View {
    pub fn new(art: &Arc<SpriteLibrary>, seed: u64) -> Self {
        let zero = Interpolated::stationary(Vec2::ZERO);
        Self {
            art: art.clone(),
            chinchilla: Animator::new("chinchilla", "idle"),
            faces_left: false,
            lift: zero,
            owls: Vec::new(),
            foxes: Vec::new(),
            particles: Particles::new(!seed),
            wind_travel: zero,
            ate_at: None,
            hurt_at: None,
            landed_at: None,
            selected_at: None,
            ended_at: None,
            bolt: None,
            has_vaulted: false,
            clock: Clock::default(),
            shake: Shake::STILL,
            camera_offset: zero,
        }
    }

    /// Returns the camera's offset, with screen shake if that is switched on.
    pub fn camera(&self, accessibility: Accessibility) -> Interpolated<Vec2> {
        self.camera_offset + self.shake.offset(accessibility)
    }

    /// From 0 at night to 1 in the morning after a win.
    pub fn daylight(&self, state: &State) -> f32 {
        if !state.is_last_night() {
            return 0.0;
        }
        let twilight = (1.0 - state.ticks_left() as f32 * TICK / TWILIGHT_SECONDS).max(0.0);
        TWILIGHT * twilight + (1.0 - TWILIGHT) * self.sunrise(state)
    }

    /// From 0 until a win to 1 when the sun is up.
    pub fn sunrise(&self, state: &State) -> f32 {
        match state.outcome {
            Outcome::Won => (self.clock.since(self.ended_at) / SUNRISE_SECONDS).min(1.0),
            _ => 0.0,
        }
    }

    /// The opacity of the hunters on the ground, which fade when a night has been survived.
    pub fn hunter_opacity(&self, state: &State) -> f32 {
        let since_night = match (&state.interlude, state.outcome) {
            (Some(interlude), _) => interlude.ticks as f32 * TICK,
            (None, Outcome::Won) => self.clock.since(self.ended_at),
            _ => 0.0,
        };
        (1.0 - since_night / FADE_SECONDS).max(0.0)
    }

    /// Whether to show the control for leaping.
    pub fn is_teaching_leap(&self, state: &State) -> bool {
        let hunters = &state.night.hunters;
        !self.has_vaulted
            && state.index < TEACHING_NIGHTS
            && state.is_foraging()
            && (hunters.near(state.hero_at(), TEACHING_DISTANCE, &state.rules)).is_some()
    }

    /// Advances animations, particles and the camera. It also runs while the simulation waits.
    pub fn tick(&mut self, state: &State, cues: &mut Vec<AudioCommand>) {
        self.clock.tick();
        self.animate_chinchilla(state, cues);
        self.animate_hunters(state, cues);
        self.particles.tick(&self.art);
        self.shake.tick();
        let offset = (state.hero_at() - FIELD.centre()) * CAMERA_FOLLOW;
        self.camera_offset.ease_to(offset, CAMERA_EASING);
        let wind = state.night.sky.wind(&state.rules.weather);
        (self.wind_travel).advance(self.wind_travel.present + wind * TICK);
    }

    fn animate_chinchilla(&mut self, state: &State, cues: &mut Vec<AudioCommand>) {
        let (art, hero) = (&*self.art, &state.night.hero);
        let Interpolated { previous, present } = hero.position;
        let is_running = present != previous && hero.velocity.length() > 30.0;
        if is_running && hero.velocity.x.abs() > 24.0 {
            self.faces_left = hero.velocity.x < 0.0;
        }
        match hero.leap.filter(|_| state.is_foraging()) {
            Some(leap) => {
                let height = if leap.is_high {
                    THROW_HEIGHT
                } else {
                    LEAP_HEIGHT
                };
                (self.lift).advance(Vec2::NEG_Y * height * arc(leap.progress()));
            }
            None => self.lift.ease_to(Vec2::ZERO, 0.3),
        }
        (self.chinchilla).play(art, if is_running { "run" } else { "idle" });
        let dust = Burst {
            base_velocity: (previous - present).normalize_or_zero() * 25.0,
            tint: match state.night.terrain.footing(present) {
                Footing::Firm => PUFF.tint,
                Footing::Thicket => colour::faded(colour::LEAF, 0.7),
                Footing::Ice => colour::faded(colour::SKY, 0.7),
            },
            ..PUFF
        };
        // The animation's only sound is a footstep, which also raises dust.
        self.chinchilla.tick(art, |sound| {
            if hero.leap.is_none() {
                cues.push(positional_sound(sound, present));
                (self.particles)
                    .spawn_burst(dust, present + FEET_OFFSET + dust.base_velocity / 2.0);
            }
        });
        if state.night.dust_ticks > 0 && present != previous && self.clock.is_every_nth_tick(4) {
            let cloud = Burst {
                speed: 40.0,
                tint: colour::CREAM,
                ..PUFF
            };
            self.particles
                .spawn_burst(cloud, present + self.lift.present);
        }
    }

    fn animate_hunters(&mut self, state: &State, cues: &mut Vec<AudioCommand>) {
        let (art, hunters) = (&*self.art, &state.night.hunters);
        self.owls.resize_with(hunters.owls.len(), OwlView::new);
        for (owl_view, owl) in self.owls.iter_mut().zip(&hunters.owls) {
            // An owl that has flown off between nights must not be heard while the cards are read.
            let mut unheard = Vec::new();
            let cues = if state.is_foraging() {
                &mut *cues
            } else {
                &mut unheard
            };
            owl_view.tick(art, owl, state.is_foraging(), cues);
        }
        (self.foxes).resize_with(hunters.foxes.len(), || Animator::new("fox", "walk"));
        for (animator, fox) in self.foxes.iter_mut().zip(&hunters.foxes) {
            let is_moving = fox.position.present != fox.position.previous;
            let animation = match fox.phase {
                FoxPhase::Entering | FoxPhase::Stalking if is_moving => "walk",
                FoxPhase::Crouching => "crouch",
                FoxPhase::Pouncing => "pounce",
                FoxPhase::Stunned => "stunned",
                _ => "rest",
            };
            animator.play(art, animation);
            animator.tick(art, |_| {});
        }
    }
}

/// A parabola that is 0 at a `progress` of 0 and of 1, and 1 halfway.
pub fn arc(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
