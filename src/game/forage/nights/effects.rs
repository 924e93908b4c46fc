//! Answers each event of a run with particles, shake, floating text and sound.

use glam::Vec2;

use super::event::{Event, Harm, Stunt};
use super::food::Kind;
use super::hero::HeroEvent;
use super::hunters::{HunterEvent, Species};
use super::perks::Perk;
use super::state::State;
use super::tuning::FIELD;
use super::view::{FEET_OFFSET, View};
use super::weather::{Weather, WeatherEvent};
use crate::game::forage::view::{
    CRUMBS, FEATHERS, GOLD_DUST, PUFF, SPARKS, STREAK_PITCHES, countdown_sound, listener_offset,
    positional_sound,
};
use crate::game::particles::Burst;
use crate::game::{Animator, Outcome};
use crate::scene::{AudioCommand, Colour, colour};

/// Offsets from the chinchilla to the text that floats up over it and under it, in texels.
const OVERHEAD: Vec2 = Vec2::new(0.0, -36.0);
const UNDERFOOT: Vec2 = Vec2::new(0.0, 34.0);

const DUST_RING: Burst = Burst {
    count: 7,
    speed: 120.0,
    drag: 5.0,
    ..PUFF
};
const FUR: Burst = Burst {
    count: 12,
    speed: 170.0,
    tint: colour::MIST,
    ..DUST_RING
};
const SPRAY: Burst = Burst {
    count: 12,
    speed: 130.0,
    base_velocity: Vec2::new(0.0, -120.0),
    gravity: 380.0,
    tint: colour::SKY,
    ..SPARKS
};

impl View {
    /// Starts the effects and sounds for the tick just simulated.
    pub fn handle_events(&mut self, state: &State, cues: &mut Vec<AudioCommand>) {
        for &event in &state.events {
            cues.extend(self.handle_event(event, state));
        }
        if state.is_foraging() {
            cues.extend(countdown_sound(state.ticks_left()));
        }
    }

    /// Starts an event's visual effects, and returns its sound, if it has one.
    fn handle_event(&mut self, event: Event, state: &State) -> Option<AudioCommand> {
        let (hero, now) = (state.hero_at(), self.clock.now());
        let near_hero = |sound| Some(positional_sound(sound, hero));
        match event {
            Event::NightBegan => {
                self.chinchilla = Animator::new("chinchilla", "idle");
                None
            }
            Event::Ate {
                at,
                kind,
                points,
                is_daring,
            } => Some(self.handle_eating(state, at, kind, points, is_daring)),
            Event::Appeared(Kind::Golden, at) => {
                self.particles.spawn_burst(Burst::RING, at);
                Some(positional_sound("forage/appear", at))
            }
            Event::Appeared(_, at) => {
                let is_foggy = state.night.sky.weather == Weather::Fog;
                let glint = Burst::sparks(3, 30.0);
                (self.particles).spawn_burst(if is_foggy { glint } else { PUFF }, at);
                None
            }
            Event::Expired(kind, at) => {
                self.particles.spawn_burst(PUFF, at);
                (kind == Kind::Golden).then(|| positional_sound("forage/vanish", at))
            }
            Event::MultiplierRose => {
                self.announce(format!("x{}!", state.multiplier()), colour::MINT, hero);
                near_hero("forage/streak")
            }
            Event::StreakLost => near_hero("forage/streak-lost"),
            Event::Fed => {
                self.announce("Fed!".into(), colour::LEAF, hero + Vec2::NEG_Y * 14.0);
                near_hero("forage/fed")
            }
            Event::Feasted => {
                self.announce("Feast!".into(), colour::LEMON, hero + Vec2::NEG_Y * 14.0);
                self.particles.spawn_burst(GOLD_DUST, hero);
                Some(AudioCommand::sound_at("forage/fed", Vec2::ZERO, 5.0))
            }
            Event::Hero(HeroEvent::Leapt) => {
                self.particles.spawn_burst(DUST_RING, hero + FEET_OFFSET);
                near_hero("forage/leap")
            }
            Event::Hero(HeroEvent::Landed) => {
                let thump = state.perks.power(Perk::Thump);
                self.landed_at = Some(now);
                self.shake.trigger(if thump > 0.0 { 2.0 } else { 0.7 });
                self.particles.spawn_burst(DUST_RING, hero + FEET_OFFSET);
                near_hero("forage/land")
            }
            Event::Hunter(species, event, at) => self.handle_hunter(species, event, at),
            Event::Weather(event) => Some(self.handle_weather(event, state)),
            Event::Erupted(at) => {
                self.shake.trigger(1.5);
                self.particles.spawn_burst(SPRAY, at);
                Some(positional_sound("forage/geyser", at))
            }
            Event::Stunned(at) => {
                self.particles.spawn_burst(SPARKS, at);
                Some(positional_sound("forage/stun", at))
            }
            Event::Barked => {
                self.announce("Eep!".into(), colour::WHITE, hero);
                Some(AudioCommand::sound_at(
                    "forage/yip",
                    listener_offset(hero),
                    9.0,
                ))
            }
            Event::Stunt(stunt, points) => {
                self.has_vaulted |= stunt == Stunt::Vault;
                let word = match stunt {
                    Stunt::NearMiss => "Close!",
                    Stunt::Vault => "Vault!",
                    Stunt::Stun => "Thump!",
                    Stunt::GeyserRide => "Whee!",
                };
                (self.particles).spawn_text(
                    format!("{word} +{points}"),
                    colour::SKY,
                    hero + UNDERFOOT,
                );
                near_hero("forage/dodge")
            }
            Event::Hurt(harm) => {
                self.hurt_at = Some(now);
                self.chinchilla.play(&self.art, "hurt");
                self.shake.trigger(6.0);
                let is_owl = harm == Harm::Hunter(Species::Owl);
                (self.particles).spawn_burst(if is_owl { FEATHERS } else { FUR }, hero);
                near_hero("forage/hurt")
            }
            Event::Slipped(almonds) => {
                self.chinchilla.play(&self.art, "hurt");
                self.shake.trigger(3.0);
                self.particles.spawn_burst(FUR, hero);
                self.announce(format!("Fur slip! -{almonds}"), colour::CORAL, hero);
                Some(AudioCommand::sound_at(
                    "forage/hurt",
                    listener_offset(hero),
                    5.0,
                ))
            }
            Event::NightEnded => (!state.tally.was_hungry).then(|| {
                self.chinchilla.play(&self.art, "cheer");
                AudioCommand::sound("forage/time-up")
            }),
            Event::CardSelected => {
                self.selected_at = Some(now);
                Some(AudioCommand::sound("menu/move"))
            }
            Event::PerkTaken(perk) => {
                self.announce(perk.info().title.into(), colour::LEMON, hero);
                self.particles.spawn_burst(GOLD_DUST, hero);
                Some(AudioCommand::sound("forage/perk"))
            }
            Event::Ended => {
                let is_won = state.outcome == Outcome::Won;
                self.ended_at = Some(now);
                (self.chinchilla).play(&self.art, if is_won { "cheer" } else { "faint" });
                is_won.then(|| AudioCommand::sound("forage/dawn"))
            }
        }
    }

    /// Spreads a ring at `at`, and floats `text` above it.
    fn announce(&mut self, text: String, tint: Colour, at: Vec2) {
        self.particles.spawn_text(text, tint, at + OVERHEAD);
        (self.particles).spawn_burst(
            Burst {
                tint,
                ..Burst::RING
            },
            at,
        );
    }

    fn handle_eating(
        &mut self,
        state: &State,
        at: Vec2,
        kind: Kind,
        points: u32,
        is_daring: bool,
    ) -> AudioCommand {
        let is_golden = kind == Kind::Golden;
        self.ate_at = Some(self.clock.now());
        self.chinchilla.play(&self.art, "eat");
        self.shake.trigger(if is_golden { 2.5 } else { 0.8 });
        self.particles.spawn_burst(CRUMBS, at);
        (self.particles).spawn_burst(if is_golden { GOLD_DUST } else { SPARKS }, at);
        let (word, tint) = match (is_daring, is_golden) {
            (true, _) => ("Daring! ", colour::AMBER),
            (false, true) => ("", colour::LEMON),
            (false, false) => ("", colour::WHITE),
        };
        (self.particles).spawn_text(format!("{word}+{points}"), tint, at);
        if is_golden {
            self.particles.spawn_burst(Burst::RING, at);
            return positional_sound("forage/golden", at);
        }
        let step = state.night.streak % u32::from(state.rules.score.streak_step);
        let climb = (step + (state.multiplier() - 1).min(2)) as usize;
        let note = STREAK_PITCHES[climb.min(STREAK_PITCHES.len() - 1)];
        AudioCommand::sound_at("forage/eat", listener_offset(at), note)
    }

    fn handle_hunter(
        &mut self,
        species: Species,
        event: HunterEvent,
        at: Vec2,
    ) -> Option<AudioCommand> {
        use HunterEvent::*;
        let (sound, semitones) = match (species, event) {
            (Species::Owl, Warned) => ("forage/hoot", 0.0),
            (Species::Owl, Attacked) => ("forage/swoop", 0.0),
            (Species::Fox, Arrived) => ("forage/yip", 0.0),
            (Species::Fox, Warned) => ("forage/growl", 0.0),
            (Species::Fox, Attacked) => ("forage/leap", -7.0),
            (Species::Fox, Struck | NearMiss | Missed) => {
                self.shake.trigger(2.0);
                (self.particles).spawn_burst(
                    Burst {
                        count: 12,
                        speed: 220.0,
                        ..DUST_RING
                    },
                    at,
                );
                ("forage/land", -5.0)
            }
            (Species::Snake, Arrived) => ("forage/hiss", -4.0),
            (Species::Snake, Warned) => ("forage/hiss", 0.0),
            (Species::Snake, Attacked) => ("forage/swoop", 7.0),
            (Species::Snake, Crashed) => {
                self.particles.spawn_burst(SPARKS, at);
                ("forage/stun", 0.0)
            }
            (Species::Snake, Swallowed) => {
                self.particles.spawn_burst(CRUMBS, at);
                ("forage/gulp", 0.0)
            }
            _ => return None,
        };
        Some(AudioCommand::sound_at(
            sound,
            listener_offset(at),
            semitones,
        ))
    }

    fn handle_weather(&mut self, event: WeatherEvent, state: &State) -> AudioCommand {
        match event {
            WeatherEvent::GustWarned => {
                let upwind =
                    FIELD.centre() - Vec2::X * state.night.sky.gust_side * FIELD.size().x / 2.0;
                positional_sound("forage/gust", upwind)
            }
            WeatherEvent::BoltWarned(at) => positional_sound("forage/charge", at),
            WeatherEvent::BoltStruck(at) => {
                self.bolt = Some((at, self.clock.now()));
                self.shake.trigger(4.5);
                self.particles.spawn_burst(GOLD_DUST, at);
                self.particles.spawn_burst(SPRAY, at);
                positional_sound("forage/thunder", at)
            }
        }
    }
}
