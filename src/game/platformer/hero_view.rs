//! The Platformer hero's visuals: its animation, its squash and stretch, and the dust at its feet.

use glam::Vec2;

use super::TILE_TEXELS;
use super::bursts::{BUBBLE_CLOUD, DUST, PEBBLES};
use super::event::Event;
use super::state::State;
use crate::art::SpriteLibrary;
use crate::game::particles::{Burst, Particles};
use crate::game::shake::Shake;
use crate::game::{Animator, Outcome, TICK};

/// Fraction by which the sprite gets taller and thinner at the start of a jump and during a dash.
const STRETCH: f32 = 0.22;
/// Fraction by which the sprite flattens on landing, per tile per second of fall speed.
const SQUASH: f32 = 0.014;
/// Fraction of the squash or stretch that remains after a tick.
const STRETCH_DECAY: f32 = 0.9;
/// Radians by which a swimming hero turns its nose up, per tile per second of rise.
const SWIM_LEAN: f32 = 0.07;
/// A landing slower than this many tiles per second has no sound or effect.
const SOFT_LANDING_SPEED: f32 = 4.0;

/// The hero's cosmetic state. It never affects the simulation.
pub struct HeroView {
    pub animator: Animator,
    /// Fraction added to the sprite's height and taken off its width. Negative when squashed.
    pub stretch: f32,
    /// How far the nose is turned up, in radians.
    pub lean: f32,
    sprite: &'static str,
    was_dashing: bool,
    /// A one-off animation, such as "throw", to start in place of the movement animation.
    pending_animation: Option<&'static str>,
}

impl HeroView {
    pub fn new(state: &State) -> Self {
        let sprite = sprite_of(state);
        Self {
            animator: Animator::new(sprite, "idle"),
            stretch: 0.0,
            lean: 0.0,
            sprite,
            was_dashing: false,
            pending_animation: None,
        }
    }

    /// Offset from the hero's centre to its sprite's pivot, in texels. In side view the pivot is at
    /// the feet.
    pub fn pivot_offset(state: &State) -> Vec2 {
        Vec2::Y * f32::from(state.physics.has_gravity) * state.hitbox().size().y / 2.0 * TILE_TEXELS
    }

    /// Starts the effects for the tick just simulated. Returns the name of the movement sound to
    /// play, if any.
    pub fn handle_events(
        &mut self,
        state: &State,
        particles: &mut Particles,
        shake: &mut Shake,
    ) -> Option<&'static str> {
        let animation_for = |event: &Event| match event {
            Event::BombThrown => Some("throw"),
            Event::Hurt => Some("hit"),
            Event::Ended if state.outcome == Outcome::Won => Some("cheer"),
            Event::Ended | Event::Fainted => Some("faint"),
            _ => None,
        };
        if state.events.contains(&Event::Respawned) {
            *self = Self::new(state);
        }
        self.pending_animation = state.events.iter().rev().find_map(animation_for);
        let motion_events = state.motion_events;
        let feet = state.position.present * TILE_TEXELS + Self::pivot_offset(state);
        let was_dashing = std::mem::replace(&mut self.was_dashing, motion_events.is_dashing);
        let mut raise_dust = |speed: f32| {
            for drift in [Vec2::NEG_X, Vec2::X].map(|side| side * speed + DUST.base_velocity) {
                particles.spawn_burst(
                    Burst {
                        base_velocity: drift,
                        drag: 4.0,
                        ..DUST
                    },
                    feet - Vec2::Y * 3.0,
                );
            }
        };
        if motion_events.spring.is_some() {
            self.stretch = 2.0 * STRETCH;
            None
        } else if motion_events.jumped {
            self.stretch = STRETCH;
            raise_dust(40.0);
            Some("platformer/jump")
        } else if let Some(speed) = motion_events
            .landing_speed
            .filter(|&speed| speed > SOFT_LANDING_SPEED)
        {
            self.stretch = -SQUASH * speed;
            raise_dust(6.0 * speed);
            if !motion_events.is_dashing {
                return Some("platformer/land");
            }
            particles.spawn_burst(PEBBLES, feet);
            shake.trigger(3.0);
            Some("platformer/slam")
        } else if motion_events.is_dashing {
            self.stretch = STRETCH;
            if was_dashing {
                return None;
            }
            particles.spawn_burst(
                Burst {
                    count: 4,
                    ..BUBBLE_CLOUD
                },
                feet,
            );
            Some("platformer/dash")
        } else {
            motion_events.hit_ceiling.then_some("platformer/bump")
        }
    }

    /// Advances the animation. Returns the names of the footstep sounds that it triggered, each of
    /// which also raises dust.
    pub fn tick(
        &mut self,
        state: &State,
        art: &SpriteLibrary,
        particles: &mut Particles,
    ) -> Vec<String> {
        self.stretch *= STRETCH_DECAY;
        let rise = (state.position.previous.y - state.position.present.y) / TICK;
        let lean = f32::from(state.motion_events.is_swimming) * SWIM_LEAN * rise.clamp(-7.0, 7.0);
        self.lean += (lean - self.lean) * (1.0 - STRETCH_DECAY);
        let is_moving = state.position.previous != state.position.present && state.is_steering;
        let is_on_ground = !state.physics.has_gravity || state.body.is_grounded;
        let motion = if is_on_ground {
            if is_moving { "run" } else { "idle" }
        } else if state.motion_events.is_dashing {
            "dash"
        } else if state.motion_events.is_swimming {
            "swim"
        } else if state.body.velocity_y < 0 {
            "jump"
        } else {
            "fall"
        };
        let sprite = sprite_of(state);
        if std::mem::replace(&mut self.sprite, sprite) != sprite {
            self.animator = Animator::new(sprite, motion);
        }
        self.animator
            .play(art, self.pending_animation.take().unwrap_or(motion));
        let mut sounds = Vec::new();
        self.animator.tick(art, |sound| {
            sounds.push(sound.into());
            let drift = DUST.base_velocity - state.facing * 20.0;
            let behind = Self::pivot_offset(state) - state.facing * 6.0 - Vec2::Y * 2.0;
            particles.spawn_burst(
                Burst {
                    base_velocity: drift,
                    ..DUST
                },
                state.position.present * TILE_TEXELS + behind,
            );
        });
        sounds
    }
}

/// Returns the name of the hero's sprite for the view and the facing direction.
fn sprite_of(state: &State) -> &'static str {
    match state.facing {
        _ if state.physics.has_gravity => "axolotl",
        Vec2::Y => "axolotl-south",
        Vec2::NEG_Y => "axolotl-north",
        _ => "axolotl-east",
    }
}
