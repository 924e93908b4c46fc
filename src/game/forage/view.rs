//! Forage's cosmetic state. It turns simulation events into animation, particles, camera motion and
//! sound, and never changes the simulation.

use std::sync::Arc;

use glam::Vec2;

use super::owl::{Owl, OwlEvent, Phase};
use super::state::{Event, State};
use super::tuning::FIELD_CENTRE;
use crate::art::SpriteLibrary;
use crate::game::particles::{Burst, Particles};
use crate::game::shake::Shake;
use crate::game::{Accessibility, Animator, Clock, Outcome, Timestamp};
use crate::scene::{AudioCommand, CANVAS, Interpolated, TICKS_PER_SECOND, colour};

/// The clock ticks audibly and turns red for this many seconds at the end.
pub const LAST_SECONDS: u32 = 5;
/// Offset from the chinchilla's centre to its feet, in texels.
pub const FEET_OFFSET: Vec2 = Vec2::new(0.0, 20.0);
/// Fraction of the chinchilla's offset from the field's centre by which the camera moves.
pub const CAMERA_FOLLOW: Vec2 = Vec2::new(0.03, 0.015);
/// Fraction of the remaining distance that the camera covers each tick.
pub const CAMERA_EASING: f32 = 0.03;
/// How far above its position an owl is drawn between dives, in texels.
const OWL_HEIGHT: f32 = 26.0;
/// Fraction of the remaining height that an owl covers each tick.
const OWL_HEIGHT_EASING: f32 = 0.06;
/// Pitches of almonds eaten in a row, in semitones.
pub const STREAK_PITCHES: [f32; 8] = [-3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0];

pub const PUFF: Burst = Burst {
    tint: [255, 255, 255, 170],
    ..Burst::single("dust", "puff")
};
pub const CRUMBS: Burst = Burst {
    count: 7,
    speed: 90.0,
    base_velocity: Vec2::new(0.0, -70.0),
    gravity: 420.0,
    ..Burst::single("crumb", "tumble")
};
pub const SPARKS: Burst = Burst::sparks(4, 110.0);
pub const GOLD_DUST: Burst = Burst {
    count: 14,
    speed: 210.0,
    ..SPARKS
};
pub const FEATHERS: Burst = Burst {
    count: 8,
    speed: 170.0,
    gravity: 90.0,
    drag: 4.0,
    ..Burst::single("feather", "drift")
};

/// An owl's cosmetic state.
pub struct OwlView {
    pub animator: Animator,
    /// Offset from its simulated position to where it is drawn, in texels.
    pub lift: Interpolated<Vec2>,
}

impl OwlView {
    pub fn new() -> Self {
        Self {
            animator: Animator::new("owl", "fly"),
            lift: Interpolated::stationary(Vec2::NEG_Y * OWL_HEIGHT),
        }
    }

    /// Advances one tick. The owl flies up out of sight unless play `is_on`.
    pub fn tick(
        &mut self,
        art: &SpriteLibrary,
        owl: &Owl,
        is_on: bool,
        cues: &mut Vec<AudioCommand>,
    ) {
        let (animation, height) = match owl.phase {
            _ if !is_on => ("fly", CANVAS.y * 4.0),
            Phase::Flying => ("fly", OWL_HEIGHT),
            Phase::Aiming | Phase::Warning => ("aim", OWL_HEIGHT / 2.0),
            Phase::Diving => ("dive", 0.0),
        };
        let climb = (Vec2::NEG_Y * height - self.lift.present).clamp_length_max(OWL_HEIGHT);
        self.lift
            .ease_to(self.lift.present + climb, OWL_HEIGHT_EASING);
        self.animator.play(art, animation);
        let at = owl.position.present + self.lift.present;
        self.animator
            .tick(art, |sound| cues.push(positional_sound(sound, at)));
    }
}

/// Everything about a round that is only seen or heard.
pub struct View {
    pub art: Arc<SpriteLibrary>,
    pub chinchilla: Animator,
    pub faces_left: bool,
    /// Shared by all the plain almonds.
    pub almond: Animator,
    pub golden: Animator,
    /// In the same order as the simulation's owls.
    pub owls: Vec<OwlView>,
    pub particles: Particles,
    /// Where and when each almond of the last second appeared, for its pop-in animation.
    pub recent_spawns: Vec<(Vec2, Timestamp)>,
    /// When the last almond was eaten.
    pub ate_at: Option<Timestamp>,
    /// When an owl last struck.
    pub hurt_at: Option<Timestamp>,
    pub clock: Clock,
    camera_offset: Interpolated<Vec2>,
    shake: Shake,
}

impl View {
    pub fn new(art: &Arc<SpriteLibrary>, seed: u64) -> Self {
        Self {
            art: art.clone(),
            chinchilla: Animator::new("chinchilla", "idle"),
            faces_left: false,
            almond: Animator::new("almond", "shine"),
            golden: Animator::new("golden-almond", "shine"),
            owls: Vec::new(),
            particles: Particles::new(!seed),
            recent_spawns: Vec::new(),
            ate_at: None,
            hurt_at: None,
            clock: Clock::default(),
            camera_offset: Interpolated::stationary(Vec2::ZERO),
            shake: Shake::STILL,
        }
    }

    /// Returns the camera's offset, with screen shake if that is switched on.
    pub fn camera(&self, accessibility: Accessibility) -> Interpolated<Vec2> {
        self.camera_offset + self.shake.offset(accessibility)
    }

    /// Starts the effects and sounds for the tick just simulated.
    pub fn handle_events(&mut self, state: &State, cues: &mut Vec<AudioCommand>) {
        for &event in &state.events {
            cues.extend(self.handle_event(event, state));
        }
        cues.extend(countdown_sound(state.ticks_left));
    }

    /// Starts an event's visual effects, and returns its sound, if it has one.
    fn handle_event(&mut self, event: Event, state: &State) -> Option<AudioCommand> {
        let art = &*self.art;
        let now = self.clock.now();
        let particles = &mut self.particles;
        let hero = state.chinchilla.present;
        let overhead = hero - 1.4 * FEET_OFFSET;
        match event {
            Event::Ate { at, points, golden } => {
                Some(self.handle_eating(state, at, points, golden))
            }
            Event::Appeared { at, golden } => {
                self.recent_spawns.push((at, now));
                particles.spawn_burst(if golden { Burst::RING } else { PUFF }, at);
                golden.then(|| positional_sound("forage/appear", at))
            }
            Event::Vanished { at, golden } => {
                particles.spawn_burst(PUFF, at);
                golden.then(|| positional_sound("forage/vanish", at))
            }
            Event::MultiplierRose => {
                particles.spawn_text(format!("x{}!", state.multiplier()), colour::MINT, overhead);
                particles.spawn_burst(
                    Burst {
                        tint: colour::MINT,
                        ..Burst::RING
                    },
                    hero,
                );
                Some(positional_sound("forage/streak", hero))
            }
            Event::StreakLost => Some(positional_sound("forage/streak-lost", hero)),
            Event::Owl(index, owl_event) => match owl_event {
                OwlEvent::TookAim => Some(positional_sound(
                    "forage/hoot",
                    state.owls[index].position.present,
                )),
                OwlEvent::Dived => Some(positional_sound(
                    "forage/swoop",
                    state.owls[index].position.present,
                )),
                OwlEvent::Struck | OwlEvent::NearMiss => None,
            },
            Event::Hurt => {
                self.hurt_at = Some(now);
                self.chinchilla.play(art, "hurt");
                self.shake.trigger(6.0);
                particles.spawn_burst(FEATHERS, hero);
                Some(positional_sound("forage/hurt", hero))
            }
            Event::Dodged { points } => {
                particles.spawn_text(
                    format!("Close! +{points}"),
                    colour::SKY,
                    hero + 1.6 * FEET_OFFSET,
                );
                Some(positional_sound("forage/dodge", hero))
            }
            Event::Ended => {
                let is_won = state.outcome == Outcome::Won;
                (self.chinchilla).play(art, if is_won { "cheer" } else { "faint" });
                (state.hearts > 0).then(|| AudioCommand::sound("forage/time-up"))
            }
        }
    }

    /// Starts the effects of eating an almond, and returns the sound.
    fn handle_eating(
        &mut self,
        state: &State,
        at: Vec2,
        points: u32,
        golden: bool,
    ) -> AudioCommand {
        let art = &*self.art;
        self.ate_at = Some(self.clock.now());
        self.chinchilla.play(art, "eat");
        self.shake.trigger(if golden { 2.5 } else { 0.8 });
        self.particles.spawn_burst(CRUMBS, at);
        self.particles
            .spawn_burst(if golden { GOLD_DUST } else { SPARKS }, at);
        let Some(night) = state.rules.night.filter(|_| golden) else {
            self.particles
                .spawn_text(format!("+{points}"), colour::WHITE, at);
            let climb = match state.rules.night {
                Some(night) => state.streak % u32::from(night.streak_step) + state.multiplier() - 1,
                None => (state.score - 1) % 5,
            };
            let note = STREAK_PITCHES[(climb as usize).min(STREAK_PITCHES.len() - 1)];
            return AudioCommand::sound_at("forage/eat", listener_offset(at), note);
        };
        self.particles.spawn_burst(Burst::RING, at);
        (self.particles).spawn_text(
            format!("+{points}  +{} s", night.golden_adds),
            colour::LEMON,
            at,
        );
        positional_sound("forage/golden", at)
    }

    /// Advances animations, particles and the camera. It also runs after the round has ended.
    pub fn tick(&mut self, state: &State, cues: &mut Vec<AudioCommand>) {
        self.clock.tick();
        let art = &*self.art;
        let Interpolated { previous, present } = state.chinchilla;
        if (present.x - previous.x).abs() > 0.2 {
            self.faces_left = present.x < previous.x;
        }
        let is_running = present != previous;
        (self.chinchilla).play(art, if is_running { "run" } else { "idle" });
        // The animation's only sound is a footstep, which also raises dust.
        self.chinchilla.tick(art, |sound| {
            cues.push(positional_sound(sound, present));
            let behind = (previous - present).normalize_or_zero();
            let dust = Burst {
                base_velocity: behind * 25.0,
                ..PUFF
            };
            self.particles
                .spawn_burst(dust, present + FEET_OFFSET + behind * 14.0);
        });
        self.almond.tick(art, |_| {});
        self.golden.tick(art, |_| {});
        self.particles.tick(art);
        self.recent_spawns
            .retain(|&(_, at)| self.clock.since(at) < 1.0);
        self.shake.tick();
        (self.camera_offset).ease_to((present - FIELD_CENTRE) * CAMERA_FOLLOW, CAMERA_EASING);
        self.animate_owls(state, cues);
    }

    fn animate_owls(&mut self, state: &State, cues: &mut Vec<AudioCommand>) {
        self.owls.resize_with(state.owls.len(), OwlView::new);
        for (owl_view, owl) in self.owls.iter_mut().zip(&state.owls) {
            owl_view.tick(&self.art, owl, state.outcome == Outcome::Unfinished, cues);
        }
    }
}

/// Returns the clock's tick, on each whole second of the last few.
pub fn countdown_sound(ticks_left: u32) -> Option<AudioCommand> {
    let seconds = ticks_left / TICKS_PER_SECOND;
    let is_due =
        ticks_left.is_multiple_of(TICKS_PER_SECOND) && (1..=LAST_SECONDS).contains(&seconds);
    is_due
        .then(|| AudioCommand::sound_at("forage/tick", Vec2::ZERO, (LAST_SECONDS - seconds) as f32))
}

/// Returns the offset of `at` from the field's centre, in canvas widths, for panning.
pub fn listener_offset(at: Vec2) -> Vec2 {
    (at - FIELD_CENTRE) / CANVAS.x
}

/// Returns a command to play `sound`, panned by the canvas position `at`.
pub fn positional_sound(sound: &str, at: Vec2) -> AudioCommand {
    AudioCommand::sound_at(sound, listener_offset(at), 0.0)
}
