//! How the hero looks: its animation, its squash and stretch, and the dust at its feet.

use glam::Vec2;

use super::TEXELS;
use super::bursts::{DUST, FROTH, PEBBLES};
use super::event::Event;
use super::play::Play;
use crate::game::particles::{Burst, Particles};
use crate::game::shake::Shake;
use crate::game::{Animator, Outcome};
use crate::level::Art;

/// How much taller and thinner it is as a jump begins, and in a dash.
const STRETCH: f32 = 0.22;
/// How much flatter it is for each tile a second that it lands with.
const SQUASH: f32 = 0.014;
/// The share of either that is left after a tick.
const SPRING: f32 = 0.9;
/// A slower landing, in tiles a second, is not heard.
const SOFT_LANDING: f32 = 4.0;

pub struct Figure {
    pub animator: Animator,
    /// Negative while it is squashed.
    pub stretch: f32,
    sprite: &'static str,
    was_dashing: bool,
    /// What it was last asked to do that is not a way of moving.
    deed: Option<&'static str>,
}

impl Figure {
    pub fn new(play: &Play) -> Self {
        let sprite = sprite_of(play);
        Self {
            animator: Animator::new(sprite, "idle"),
            stretch: 0.0,
            sprite,
            was_dashing: false,
            deed: None,
        }
    }

    /// From the hero's middle to the point that its picture is placed by, in texels.
    pub fn to_pivot(play: &Play) -> Vec2 {
        Vec2::Y * f32::from(play.physics.has_gravity) * play.area().size().y / 2.0 * TEXELS
    }

    /// Answers the tick that has just been played, and gives the sound of its motion.
    pub fn answer(
        &mut self,
        play: &Play,
        particles: &mut Particles,
        shake: &mut Shake,
    ) -> Option<&'static str> {
        let deed_of = |event: &Event| match event {
            Event::Threw => Some("throw"),
            Event::Hurt => Some("hit"),
            Event::Ended if play.outcome == Outcome::Won => Some("cheer"),
            Event::Ended => Some("faint"),
            _ => None,
        };
        self.deed = play.events.iter().rev().find_map(deed_of);
        let (feats, feet) = (
            play.feats,
            play.place.present * TEXELS + Self::to_pivot(play),
        );
        let was_dashing = std::mem::replace(&mut self.was_dashing, feats.is_dashing);
        let mut raise_dust = |speed: f32| {
            for drift in [Vec2::NEG_X, Vec2::X].map(|side| side * speed + DUST.drift) {
                particles.burst(
                    Burst {
                        drift,
                        drag: 4.0,
                        ..DUST
                    },
                    feet - Vec2::Y * 3.0,
                );
            }
        };
        if feats.jumped {
            self.stretch = STRETCH;
            raise_dust(40.0);
            Some("platformer/jump")
        } else if let Some(speed) = feats.landed.filter(|&speed| speed > SOFT_LANDING) {
            self.stretch = -SQUASH * speed;
            raise_dust(6.0 * speed);
            if !feats.is_dashing {
                return Some("platformer/land");
            }
            particles.burst(PEBBLES, feet);
            shake.jolt(3.0);
            Some("platformer/slam")
        } else if feats.is_dashing {
            self.stretch = STRETCH;
            (!was_dashing).then(|| {
                particles.burst(Burst { count: 4, ..FROTH }, feet);
                "platformer/dash"
            })
        } else {
            feats.bumped.then_some("platformer/bump")
        }
    }

    /// Gives the sounds of its animation, which are footfalls and so raise dust.
    pub fn tick(&mut self, play: &Play, art: &Art, particles: &mut Particles) -> Vec<String> {
        self.stretch *= SPRING;
        let is_moving = play.place.previous != play.place.present;
        let motion = match play.body {
            _ if !play.physics.has_gravity || play.body.is_grounded => {
                if is_moving {
                    "run"
                } else {
                    "idle"
                }
            }
            _ if play.feats.is_dashing => "dash",
            body if body.fall < 0 => "jump",
            _ => "fall",
        };
        let sprite = sprite_of(play);
        if std::mem::replace(&mut self.sprite, sprite) != sprite {
            self.animator = Animator::new(sprite, motion);
        }
        self.animator.play(art, self.deed.take().unwrap_or(motion));
        let mut sounds = Vec::new();
        self.animator.tick(art, |sound| {
            sounds.push(sound.into());
            let drift = DUST.drift - play.facing * 20.0;
            let behind = Self::to_pivot(play) - play.facing * 6.0 - Vec2::Y * 2.0;
            particles.burst(
                Burst { drift, ..DUST },
                play.place.present * TEXELS + behind,
            );
        });
        sounds
    }
}

fn sprite_of(play: &Play) -> &'static str {
    match play.facing {
        _ if play.physics.has_gravity => "axolotl",
        Vec2::Y => "axolotl-south",
        Vec2::NEG_Y => "axolotl-north",
        _ => "axolotl-east",
    }
}
