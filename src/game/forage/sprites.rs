//! Draws Forage's chinchilla, almonds and owls, with their glows and shadows and the owls' dive
//! paths.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::layer;
use super::owl::{Owl, Phase};
use super::state::State;
use super::view::{FEET_OFFSET, OwlView, View};
use crate::game::{Accessibility, Animator, Outcome, TICK, blink_opacity};
use crate::scene::{Colour, Interpolated, Quad, Rect, Shadow, SpriteScene, SpriteWriter, colour};

pub const SHADOW_TINT: Colour = [255, 255, 255, 80];
pub const HARMLESS_TINT: Colour = colour::rgb(0x9094c8);
/// How long a new almond takes to scale in.
pub const POP_IN_SECONDS: f32 = 0.16;
/// How long the chinchilla is squashed after eating.
pub const SQUASH_SECONDS: f32 = 0.18;
/// How long a golden almond shrinks before it expires.
pub const SHRINK_SECONDS: f32 = 1.0;
/// Distance between the arrows on an owl's path, in texels.
const MARK_SPACING: f32 = 26.0;
/// The steepest angle at which a diving owl is drawn, in radians.
const MAX_BANK: f32 = 0.6;

/// Adds the animals, almonds and particles to `scene`.
pub fn draw(scene: &mut SpriteScene, state: &State, view: &View, accessibility: Accessibility) {
    let mut writer = scene.on(layer::GROUND);
    draw_glows_and_shadows(&mut writer, state, view);
    if state.outcome == Outcome::Unfinished {
        for owl in &state.owls {
            draw_dive_path(&mut writer, state.rules.field(), owl, view.clock.seconds());
        }
    }

    let mut writer = scene.on(layer::ACTORS);
    writer.layer.shadow = Shadow {
        offset: Vec2::new(2.0, 3.0),
        opacity: 0.4,
    };
    for &at in &state.almonds {
        draw_almond(&mut writer, view, &view.almond, at, 1.0);
    }
    if let Some(golden) = state.golden {
        let left = golden.ticks_left as f32 * TICK / SHRINK_SECONDS;
        draw_almond(
            &mut writer,
            view,
            &view.golden,
            golden.at,
            0.4 + 0.6 * left.min(1.0),
        );
    }
    draw_chinchilla(&mut writer, state, view, accessibility);

    let mut writer = scene.on(layer::AIR);
    view.particles.draw_sprites(&mut writer);
    for (owl, owl_view) in state.owls.iter().zip(&view.owls) {
        draw_owl(
            &mut writer,
            state.outcome == Outcome::Unfinished,
            owl,
            owl_view,
        );
    }
    view.particles
        .draw_text(&mut scene.on(layer::FLOATING_TEXT));
}

fn draw_glows_and_shadows(writer: &mut SpriteWriter, state: &State, view: &View) {
    if state.rules.night.is_some() {
        writer.glow(state.chinchilla, colour::faded(colour::SKY, 0.2), 2.6);
    }
    for &at in &state.almonds {
        writer.glow(
            Interpolated::stationary(at),
            colour::faded(colour::AMBER, 0.2),
            0.7,
        );
    }
    if let Some(golden) = state.golden {
        let pulse = 1.4 + 0.2 * libm::sinf(view.clock.seconds() * TAU);
        writer.glow(
            Interpolated::stationary(golden.at),
            colour::faded(colour::LEMON, 0.5),
            pulse,
        );
    }
    let shadow_frame = writer.art.frame("shade", 0);
    let shadow_under = |position| {
        Quad::moving(shadow_frame, position)
            .shifted(FEET_OFFSET)
            .tinted(SHADOW_TINT)
    };
    writer.put(shadow_under(state.chinchilla).shifted(Vec2::NEG_Y * 2.0));
    if state.outcome == Outcome::Unfinished {
        for owl in &state.owls {
            if owl.position.present.y > state.rules.field().min.y {
                writer.put(shadow_under(owl.position));
            }
        }
    }
}

/// Marks the line that an owl will dive along. The marks are faint while it is still aiming.
pub fn draw_dive_path(writer: &mut SpriteWriter, field: Rect, owl: &Owl, seconds: f32) {
    let tint = match owl.phase {
        Phase::Flying => return,
        Phase::Aiming => colour::faded(colour::WHITE, 0.35),
        Phase::Warning | Phase::Diving => colour::CORAL,
    };
    let start = match owl.phase {
        Phase::Diving => -owl
            .position
            .present
            .dot(owl.direction)
            .rem_euclid(MARK_SPACING),
        _ => (3.0 * seconds).fract() * MARK_SPACING,
    };
    let marks = (1..(field.size().length() / MARK_SPACING) as u32).map(|number| {
        owl.position.present + owl.direction * (start + number as f32 * MARK_SPACING)
    });
    for at in marks.filter(|&at| field.contains(at)) {
        let angle = libm::atan2f(owl.direction.y, owl.direction.x);
        writer.put(writer.sprite("chevron", at).rotated(angle).tinted(tint));
    }
}

/// Draws an almond, scaled by `size` and by its pop-in animation.
fn draw_almond(writer: &mut SpriteWriter, view: &View, animator: &Animator, at: Vec2, size: f32) {
    let spawn = view
        .recent_spawns
        .iter()
        .rfind(|(position, _)| *position == at);
    let age = spawn
        .map_or(1.0, |&(_, at)| view.clock.since(at) / POP_IN_SECONDS)
        .min(1.0);
    // The scale overshoots a little before it settles.
    let growth = age + 0.6 * libm::sinf(age * PI).max(0.0);
    if let Some(frame) = animator.frame(writer.art) {
        writer.put(
            Quad::new(frame, at)
                .scaled(Vec2::splat(size * growth))
                .shadowed(),
        );
    }
}

fn draw_chinchilla(
    writer: &mut SpriteWriter,
    state: &State,
    view: &View,
    accessibility: Accessibility,
) {
    let Some(frame) = view.chinchilla.frame(writer.art) else {
        return;
    };
    let squash = (1.0 - view.clock.since(view.ate_at) / SQUASH_SECONDS).max(0.0) * 0.16;
    let is_invulnerable = state.invulnerable_ticks > 0 && state.outcome == Outcome::Unfinished;
    let opacity = if is_invulnerable {
        // A resumed round has not seen the hit, and blinks from its own start.
        blink_opacity(
            view.clock.since(view.hurt_at.unwrap_or_default()),
            accessibility,
        )
    } else {
        1.0
    };
    let quad = Quad::moving(frame, state.chinchilla).shifted(FEET_OFFSET);
    let quad = quad.scaled(Vec2::new(1.0 + squash, 1.0 - squash));
    writer.put(
        quad.flipped(view.faces_left)
            .tinted(colour::faded(colour::NO_TINT, opacity)),
    );
}

/// Draws an owl. It is shown as hunting only while play `is_on`.
pub fn draw_owl(writer: &mut SpriteWriter, is_on: bool, owl: &Owl, owl_view: &OwlView) {
    let Some(frame) = owl_view.animator.frame(writer.art) else {
        return;
    };
    let position: Interpolated<Vec2> = owl.position + owl_view.lift;
    let is_diving = owl.phase == Phase::Diving && is_on;
    let slope = libm::atan2f(owl.direction.y, owl.direction.x.abs()).clamp(-MAX_BANK, MAX_BANK);
    let bank = if is_diving {
        slope * owl.direction.x.signum()
    } else {
        0.0
    };
    // An owl is drawn darker while it is harmless.
    let is_hunting = owl.phase != Phase::Flying && is_on;
    let quad = Quad::moving(frame, position)
        .flipped(owl.direction.x < 0.0)
        .rotated(bank);
    writer.put(quad.tinted(if is_hunting {
        colour::NO_TINT
    } else {
        HARMLESS_TINT
    }));
}
