//! Draws the Platformer's puffers, clams and angler, and what they throw. Each frame follows from the
//! time in the creature's phase, so they need no cosmetic state.

use glam::Vec2;

use super::creatures::angler::{self, Angler};
use super::creatures::puffer;
use super::sprites::in_texels;
use super::state::State;
use super::view::View;
use super::{TILE_TEXELS, layer};
use crate::game::TICK;
use crate::scene::{Interpolated, Quad, SpriteScene, colour};

/// The length of the puffer's `swell`, the clam's `opening` and the angler's `hurt`, in seconds.
const SWELL_SECONDS: f32 = 0.24;
const OPENING_SECONDS: f32 = 0.33;
const HURT_SECONDS: f32 = 0.33;
/// The offset from the angler's centre to its lure when it faces right, in tiles.
const LURE: Vec2 = Vec2::new(1.65, -1.3);

/// Returns the position of the angler's lure, in tiles.
pub fn lure(angler: &Angler) -> Interpolated<Vec2> {
    angler.position + Interpolated::stationary(LURE * Vec2::new(angler.facing, 1.0))
}

/// Adds the creatures to `scene`.
pub fn draw(scene: &mut SpriteScene, state: &State, view: &View) {
    let (art, creatures, seconds) = (&view.art, &state.creatures, view.clock.seconds());
    if let Some(angler) = &creatures.angler {
        draw_angler(scene, angler, view);
    }
    let mut writer = scene.on(layer::ACTORS);
    for one in &creatures.puffers {
        let (animation, time) = match one.phase {
            puffer::Phase::Swelling => ("swell", (one.ticks as f32 * TICK).min(SWELL_SECONDS)),
            puffer::Phase::Puffed => ("puffed", seconds),
            puffer::Phase::Tired => ("tired", seconds),
            puffer::Phase::Calm => ("swim", seconds),
        };
        let quad = Quad::moving(
            art.looping_frame("puffer", animation, time),
            in_texels(one.position),
        );
        let bob = Vec2::Y * 2.0 * libm::sinf(2.5 * seconds + one.home.x);
        let is_hero_left = state.position.present.x < one.position.present.x;
        writer.put(quad.shifted(bob).flipped(is_hero_left).shadowed());
    }
    for clam in &creatures.clams {
        let frame = match clam.open_ticks.map(|ticks| ticks as f32 * TICK) {
            Some(age) if age < OPENING_SECONDS => art.looping_frame("clam", "opening", age),
            Some(age) => art.looping_frame("clam", "open", age),
            None => art.looping_frame("clam", "shut", seconds),
        };
        let feet = (clam.position + Vec2::Y / 2.0) * TILE_TEXELS;
        writer.put(Quad::new(frame, feet).flipped(clam.faces_left).shadowed());
    }
    // In front of the dark, so that nothing hits the player unseen.
    let mut writer = scene.on(layer::LIGHTS);
    for projectile in &creatures.projectiles {
        let position = in_texels(projectile.position);
        let quad = if projectile.is_stalactite() {
            let shake = Vec2::X * 1.5 * libm::sinf(0.6 * projectile.delay as f32);
            writer.glow(position, colour::faded(colour::CORAL, 0.3), 0.8);
            Quad::moving(art.frame("stalactite", 0), position).shifted(shake)
        } else {
            writer.glow(position, colour::faded(colour::CORAL, 0.4), 0.45);
            Quad::moving(art.looping_frame("pearl", "fly", seconds), position)
        };
        writer.put(quad);
    }
}

fn draw_angler(scene: &mut SpriteScene, angler: &Angler, view: &View) {
    let (age, seconds) = (angler.ticks as f32 * TICK, view.clock.seconds());
    let (animation, time, light, size) = match angler.phase {
        angler::Phase::Asleep => ("swim", seconds / 3.0, colour::MINT, 1.0),
        angler::Phase::Swimming => ("swim", seconds, colour::MINT, 1.6),
        angler::Phase::WindingUp => ("windup", age, colour::CORAL, 1.6 + 2.5 * age),
        angler::Phase::Charging => ("charge", age, colour::CORAL, 2.4),
        angler::Phase::Stunned => ("stunned", age, colour::LEMON, 0.8),
        angler::Phase::Hurt => ("hurt", age.min(HURT_SECONDS), colour::WHITE, 1.2),
    };
    let frame = view.art.looping_frame("angler", animation, time);
    let quad = Quad::moving(frame, in_texels(angler.position)).flipped(angler.facing < 0.0);
    scene.on(layer::ACTORS).put(quad);
    let light = colour::faded(light, 0.45);
    (scene.on(layer::LIGHTS)).glow(in_texels(lure(angler)), light, size);
}
