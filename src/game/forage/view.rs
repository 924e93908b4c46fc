//! Answers what happens in a round with motion and sound. Nothing here changes the play.

use std::sync::Arc;

use glam::Vec2;

use super::owl::{Deed, Phase};
use super::play::{Event, Play};
use super::tuning::MIDDLE;
use crate::game::particles::{Burst, Particles};
use crate::game::shake::Shake;
use crate::game::{Animator, Clock, Comfort, Outcome, Stamp};
use crate::level::Art;
use crate::scene::{CANVAS, Cue, Moving, TICKS_PER_SECOND, colour};

/// The seconds at the end that are counted aloud.
pub const LAST_SECONDS: u32 = 5;
/// From the chinchilla's middle to its feet.
pub const TO_FEET: Vec2 = Vec2::new(0.0, 20.0);
/// How far the camera leans towards the chinchilla, as a share of the way, and how soon.
const LEAN: Vec2 = Vec2::new(0.03, 0.015);
const LEAN_RESPONSE: f32 = 0.03;
/// How high an owl flies between dives, in texels, and how soon it gets there.
const OWL_HEIGHT: f32 = 26.0;
const OWL_RESPONSE: f32 = 0.06;
/// The notes that almonds eaten in a row climb, in semitones.
const SCALE: [f32; 8] = [-3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0];

const PUFF: Burst = Burst {
    tint: [255, 255, 255, 170],
    ..Burst::of("dust", "puff")
};
const CRUMBS: Burst = Burst {
    count: 7,
    speed: 90.0,
    drift: Vec2::new(0.0, -70.0),
    gravity: 420.0,
    ..Burst::of("crumb", "tumble")
};
const SPARKS: Burst = Burst::sparks(4, 110.0);
const GOLD_DUST: Burst = Burst {
    count: 14,
    speed: 210.0,
    ..SPARKS
};
const FEATHERS: Burst = Burst {
    count: 8,
    speed: 170.0,
    gravity: 90.0,
    drag: 4.0,
    ..Burst::of("feather", "drift")
};

pub struct OwlLook {
    pub animator: Animator,
    /// From its place to where it is drawn.
    pub lift: Moving<Vec2>,
}

pub struct Show {
    pub art: Arc<Art>,
    pub chinchilla: Animator,
    pub faces_left: bool,
    pub almond: Animator,
    pub golden: Animator,
    pub owls: Vec<OwlLook>,
    pub particles: Particles,
    /// Where each almond appeared that is still growing, and when.
    pub sprouts: Vec<(Vec2, Stamp)>,
    /// When the last almond was eaten, and when the owl last struck.
    pub ate_at: Option<Stamp>,
    pub hurt_at: Option<Stamp>,
    pub clock: Clock,
    lean: Moving<Vec2>,
    shake: Shake,
}

impl Show {
    pub fn new(art: &Arc<Art>, seed: u64) -> Self {
        Self {
            art: art.clone(),
            chinchilla: Animator::new("chinchilla", "idle"),
            faces_left: false,
            almond: Animator::new("almond", "shine"),
            golden: Animator::new("golden-almond", "shine"),
            owls: Vec::new(),
            particles: Particles::new(!seed),
            sprouts: Vec::new(),
            ate_at: None,
            hurt_at: None,
            clock: Clock::default(),
            lean: Moving::resting(Vec2::ZERO),
            shake: Shake::STILL,
        }
    }

    pub fn camera(&self, comfort: Comfort) -> Moving<Vec2> {
        self.lean + self.shake.offset(comfort)
    }

    /// Answers the events of the tick that has just been played.
    pub fn answer(&mut self, play: &Play, cues: &mut Vec<Cue>) {
        for &event in &play.events {
            cues.extend(self.answer_one(event, play));
        }
        let (seconds, rest) = (
            play.ticks_left / TICKS_PER_SECOND,
            play.ticks_left % TICKS_PER_SECOND,
        );
        if rest == 0 && (1..=LAST_SECONDS).contains(&seconds) {
            let semitones = (LAST_SECONDS - seconds) as f32;
            cues.push(Cue::sound_at("forage/tick", Vec2::ZERO, semitones));
        }
    }

    fn answer_one(&mut self, event: Event, play: &Play) -> Option<Cue> {
        let (art, now, particles) = (&*self.art, self.clock.now(), &mut self.particles);
        let hero = play.chinchilla.present;
        let overhead = hero - 1.4 * TO_FEET;
        match event {
            Event::Ate { at, points, golden } => Some(self.eat(play, at, points, golden)),
            Event::Appeared { at, golden } => {
                self.sprouts.push((at, now));
                particles.burst(if golden { Burst::RING } else { PUFF }, at);
                golden.then(|| heard("forage/appear", at))
            }
            Event::Vanished { at, golden } => {
                particles.burst(PUFF, at);
                golden.then(|| heard("forage/vanish", at))
            }
            Event::MultiplierRose => {
                particles.word(format!("x{}!", play.multiplier()), colour::MINT, overhead);
                particles.burst(
                    Burst {
                        tint: colour::MINT,
                        ..Burst::RING
                    },
                    hero,
                );
                Some(heard("forage/streak", hero))
            }
            Event::StreakLost => Some(heard("forage/streak-lost", hero)),
            Event::Owl(number, deed) => match deed {
                Deed::TookAim => Some(heard("forage/hoot", play.owls[number].place.present)),
                Deed::Dived => Some(heard("forage/swoop", play.owls[number].place.present)),
                Deed::Struck | Deed::Missed => None,
            },
            Event::Hurt => {
                self.hurt_at = Some(now);
                self.chinchilla.play(art, "hurt");
                self.shake.jolt(6.0);
                particles.burst(FEATHERS, hero);
                Some(heard("forage/hurt", hero))
            }
            Event::Dodged { points } => {
                particles.word(
                    format!("Close! +{points}"),
                    colour::SKY,
                    hero + 1.6 * TO_FEET,
                );
                Some(heard("forage/dodge", hero))
            }
            Event::Ended => {
                let is_won = play.outcome == Outcome::Won;
                (self.chinchilla).play(art, if is_won { "cheer" } else { "faint" });
                (play.hearts > 0).then(|| Cue::sound("forage/time-up"))
            }
        }
    }

    fn eat(&mut self, play: &Play, at: Vec2, points: u32, golden: bool) -> Cue {
        let art = &*self.art;
        self.ate_at = Some(self.clock.now());
        self.chinchilla.play(art, "eat");
        self.shake.jolt(if golden { 2.5 } else { 0.8 });
        self.particles.burst(CRUMBS, at);
        self.particles
            .burst(if golden { GOLD_DUST } else { SPARKS }, at);
        let Some(night) = play.rules.night.filter(|_| golden) else {
            self.particles.word(format!("+{points}"), colour::WHITE, at);
            let climb = match play.rules.night {
                Some(night) => play.streak % u32::from(night.streak_step) + play.multiplier() - 1,
                None => (play.score - 1) % 5,
            };
            let note = SCALE[(climb as usize).min(SCALE.len() - 1)];
            return Cue::sound_at("forage/eat", offset(at), note);
        };
        self.particles.burst(Burst::RING, at);
        (self.particles).word(
            format!("+{points}  +{} s", night.golden_adds),
            colour::LEMON,
            at,
        );
        heard("forage/golden", at)
    }

    pub fn tick(&mut self, play: &Play, cues: &mut Vec<Cue>) {
        self.clock.tick();
        let art = &*self.art;
        let Moving { previous, present } = play.chinchilla;
        if (present.x - previous.x).abs() > 0.2 {
            self.faces_left = present.x < previous.x;
        }
        let is_running = present != previous;
        (self.chinchilla).play(art, if is_running { "run" } else { "idle" });
        // Its only sound is that of landing, which also raises dust.
        self.chinchilla.tick(art, |sound| {
            cues.push(heard(sound, present));
            let behind = (previous - present).normalize_or_zero();
            let dust = Burst {
                drift: behind * 25.0,
                ..PUFF
            };
            self.particles
                .burst(dust, present + TO_FEET + behind * 14.0);
        });
        self.almond.tick(art, |_| {});
        self.golden.tick(art, |_| {});
        self.particles.tick(art);
        self.sprouts.retain(|&(_, at)| self.clock.since(at) < 1.0);
        self.shake.tick();
        (self.lean).ease_to((present - MIDDLE) * LEAN, LEAN_RESPONSE);
        self.fly_owls(play, cues);
    }

    fn fly_owls(&mut self, play: &Play, cues: &mut Vec<Cue>) {
        let art = &*self.art;
        self.owls.resize_with(play.owls.len(), || OwlLook {
            animator: Animator::new("owl", "fly"),
            lift: Moving::resting(Vec2::NEG_Y * OWL_HEIGHT),
        });
        for (look, owl) in self.owls.iter_mut().zip(&play.owls) {
            let (animation, height) = match owl.phase {
                _ if play.outcome != Outcome::Unfinished => ("fly", CANVAS.y * 4.0),
                Phase::Flying => ("fly", OWL_HEIGHT),
                Phase::Aiming | Phase::Warning => ("aim", OWL_HEIGHT / 2.0),
                Phase::Diving => ("dive", 0.0),
            };
            let climb = (Vec2::NEG_Y * height - look.lift.present).clamp_length_max(OWL_HEIGHT);
            look.lift.ease_to(look.lift.present + climb, OWL_RESPONSE);
            look.animator.play(art, animation);
            let at = owl.place.present + look.lift.present;
            look.animator.tick(art, |sound| cues.push(heard(sound, at)));
        }
    }
}

/// A place on the canvas, from a listener in its middle.
fn offset(at: Vec2) -> Vec2 {
    (at - MIDDLE) / CANVAS.x
}

fn heard(sound: &str, at: Vec2) -> Cue {
    Cue::sound_at(sound, offset(at), 0.0)
}
