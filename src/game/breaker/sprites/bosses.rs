//! Draws the Breaker's bosses and their shots.

use glam::Vec2;

use crate::game::Accessibility;
use crate::game::breaker::field::queen::{MUZZLE_OFFSET, Queen};
use crate::game::breaker::field::wyrm::{HEAD_RADIUS, Part, Wyrm};
use crate::game::breaker::field::{Field, WARNING_TICKS};
use crate::game::breaker::view::{BOSS_DEATH_SECONDS, Timer, View};
use crate::scene::{Interpolated, Quad, SpriteWriter, colour};

/// The queen's animation in each of her phases, last phase first.
const QUEEN_ANIMATIONS: [&str; 5] = ["furious", "furious", "angry", "angry", "calm"];
/// How long a boss flashes red after a hit.
const HIT_FLASH_SECONDS: f32 = 0.25;

pub fn draw(writer: &mut SpriteWriter, field: &Field, view: &View, accessibility: Accessibility) {
    if field.is_cleared() && view.seconds_since(Timer::BossDied) >= BOSS_DEATH_SECONDS {
        return;
    }
    let hit = (1.0 - view.seconds_since(Timer::BossHit) / HIT_FLASH_SECONDS).max(0.0);
    let flash = hit * f32::from(accessibility.flashes);
    if let Some(queen) = &field.queen {
        draw_queen(writer, queen, view.clock.seconds(), hit, flash);
    }
    if let Some(wyrm) = &field.wyrm {
        draw_wyrm(writer, wyrm, field, view.clock.seconds(), flash);
    }
}

pub fn draw_shots(writer: &mut SpriteWriter, field: &Field, view: &View) {
    let sprite = if field.wyrm.is_some() {
        "wyrm-shot"
    } else {
        "queen-shot"
    };
    let frame = writer
        .art
        .looping_frame(sprite, "fly", view.clock.seconds());
    for shot in &field.shots {
        writer.put(Quad::moving(frame, shot.position).shadowed());
    }
}

/// `recoil` and `flash` run from 1 at a hit to 0.
fn draw_queen(writer: &mut SpriteWriter, queen: &Queen, seconds: f32, recoil: f32, flash: f32) {
    let animation = match queen.health {
        0 => "dying",
        _ => QUEEN_ANIMATIONS[queen.phase_index()],
    };
    let bob = Vec2::Y * (2.0 * libm::sinf(2.5 * seconds) - 3.0 * recoil);
    let quad = Quad::moving(
        writer.art.looping_frame("queen", animation, seconds),
        queen.position,
    );
    put_with_flash(writer, quad.shifted(bob), flash);
    if queen.is_warning() {
        draw_charge(writer, queen.position, MUZZLE_OFFSET, queen.shot_timer);
    }
}

fn draw_wyrm(writer: &mut SpriteWriter, wyrm: &Wyrm, field: &Field, seconds: f32, flash: f32) {
    for part in wyrm.segments.iter().step_by(2).chain([&wyrm.head]) {
        writer.glow(part.position, colour::faded(colour::CORAL, 0.2), 1.2);
    }
    let mut put = |part: &Part, sprite, animation, seconds| {
        let quad = Quad::moving(
            writer.art.looping_frame(sprite, animation, seconds),
            part.position,
        );
        let flash = flash * f32::from(part.invulnerable_ticks > 0);
        put_with_flash(writer, quad.rotated(part.heading.to_angle()), flash);
    };
    // Each segment's animation lags the one before it, so that a ripple runs down the body.
    for (segment, from_tail) in wyrm.segments.iter().rev().zip(0u8..=u8::MAX) {
        let is_whole = segment.hits_left == field.tuning.wyrm.hits[0];
        let animation = if is_whole { "whole" } else { "cracked" };
        put(
            segment,
            "wyrm-body",
            animation,
            seconds + 0.1 * f32::from(from_tail),
        );
    }
    let animation = match (wyrm.is_bare(), wyrm.is_warning()) {
        (true, _) => "bare",
        (false, false) => "armoured",
        (false, true) => "spit",
    };
    put(&wyrm.head, "wyrm-head", animation, seconds);
    if wyrm.is_warning() {
        draw_charge(
            writer,
            wyrm.head.position,
            wyrm.head.heading * HEAD_RADIUS,
            wyrm.shot_timer,
        );
    }
}

fn put_with_flash(writer: &mut SpriteWriter, quad: Quad, flash: f32) {
    writer.put(quad.shadowed());
    if flash > 0.0 {
        writer.put(quad.tinted(colour::faded(colour::CORAL, flash)).additive());
    }
}

/// Draws the glow that swells at a boss's mouth until it fires, in `ticks_left`.
fn draw_charge(writer: &mut SpriteWriter, boss: Interpolated<Vec2>, offset: Vec2, ticks_left: u32) {
    let charge = 1.0 - ticks_left as f32 / WARNING_TICKS as f32;
    let mouth = boss + Interpolated::stationary(offset);
    writer.glow(
        mouth,
        colour::faded(colour::CORAL, charge),
        0.4 + 0.6 * charge,
    );
}
