//! Draws the chinchilla, its almonds and the owls.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::layer;
use super::owl::{Owl, Phase};
use super::play::Play;
use super::show::{OwlLook, Show, TO_FEET};
use crate::game::{Animator, Comfort, Outcome, TICK, blink};
use crate::scene::{Brush, Colour, Moving, Quad, Shadow, Stage, colour};

const SHADE: Colour = [255, 255, 255, 80];
const DUSKY: Colour = colour::rgb(0x9094c8);
/// In seconds.
const SPROUTING: f32 = 0.16;
const SQUASHING: f32 = 0.18;
/// A golden almond shrinks for so long before it goes.
const WILTING: f32 = 1.0;
/// Texels from one mark on an owl's path to the next.
const MARK_SPACING: f32 = 26.0;
/// The steepest that a diving owl is drawn, in radians.
const MAX_BANK: f32 = 0.6;

pub fn draw(stage: &mut Stage, play: &Play, show: &Show, comfort: Comfort) {
    let mut brush = stage.on(layer::GROUND);
    lights_and_shades(&mut brush, play, show);
    if play.outcome == Outcome::Unfinished {
        (play.owls.iter()).for_each(|owl| path(&mut brush, play, owl, show.clock.seconds()));
    }

    let mut brush = stage.on(layer::CAST);
    brush.layer.shadow = Shadow {
        offset: Vec2::new(2.0, 3.0),
        opacity: 0.4,
    };
    for &at in &play.almonds {
        almond(&mut brush, show, &show.almond, at, 1.0);
    }
    if let Some(golden) = play.golden {
        let left = golden.ticks_left as f32 * TICK / WILTING;
        almond(
            &mut brush,
            show,
            &show.golden,
            golden.at,
            0.4 + 0.6 * left.min(1.0),
        );
    }
    chinchilla(&mut brush, play, show, comfort);

    let mut brush = stage.on(layer::AIR);
    show.particles.draw_sprites(&mut brush);
    for (owl, look) in play.owls.iter().zip(&show.owls) {
        bird(&mut brush, play, owl, look);
    }
    show.particles.draw_words(&mut stage.on(layer::WORDS));
}

fn lights_and_shades(brush: &mut Brush, play: &Play, show: &Show) {
    if play.rules.night.is_some() {
        brush.glow(play.chinchilla, colour::faded(colour::SKY, 0.2), 2.6);
    }
    for &at in &play.almonds {
        brush.glow(Moving::resting(at), colour::faded(colour::AMBER, 0.2), 0.7);
    }
    if let Some(golden) = play.golden {
        let pulse = 1.4 + 0.2 * libm::sinf(show.clock.seconds() * TAU);
        brush.glow(
            Moving::resting(golden.at),
            colour::faded(colour::LEMON, 0.5),
            pulse,
        );
    }
    let shade = brush.art.frame("shade", 0);
    let shade_under = |place| Quad::moving(shade, place).shifted(TO_FEET).tinted(SHADE);
    brush.put(shade_under(play.chinchilla).shifted(Vec2::NEG_Y * 2.0));
    if play.outcome == Outcome::Unfinished {
        let owls = play.owls.iter().map(|owl| owl.place);
        let landed = owls.filter(|place| place.present.y > play.rules.field().min.y);
        landed.for_each(|place| brush.put(shade_under(place)));
    }
}

/// Marks the line that an owl is about to dive along: faintly while it may still change.
fn path(brush: &mut Brush, play: &Play, owl: &Owl, seconds: f32) {
    let tint = match owl.phase {
        Phase::Flying => return,
        Phase::Aiming => colour::faded(colour::WHITE, 0.35),
        Phase::Warning | Phase::Diving => colour::CORAL,
    };
    let start = match owl.phase {
        Phase::Diving => -owl.place.present.dot(owl.way).rem_euclid(MARK_SPACING),
        _ => (3.0 * seconds).fract() * MARK_SPACING,
    };
    let field = play.rules.field();
    let marks = (1..(field.size().length() / MARK_SPACING) as u32)
        .map(|number| owl.place.present + owl.way * (start + number as f32 * MARK_SPACING));
    for at in marks.filter(|&at| field.contains(at)) {
        let angle = libm::atan2f(owl.way.y, owl.way.x);
        brush.put(brush.sprite("chevron", at).turned(angle).tinted(tint));
    }
}

fn almond(brush: &mut Brush, show: &Show, animator: &Animator, at: Vec2, size: f32) {
    let sprout = show.sprouts.iter().rfind(|(place, _)| *place == at);
    let age = sprout
        .map_or(1.0, |&(_, at)| show.clock.since(at) / SPROUTING)
        .min(1.0);
    // It overshoots a little before it settles.
    let growth = age + 0.6 * libm::sinf(age * PI).max(0.0);
    if let Some(frame) = animator.frame(brush.art) {
        brush.put(
            Quad::new(frame, at)
                .scaled(Vec2::splat(size * growth))
                .shadowed(),
        );
    }
}

fn chinchilla(brush: &mut Brush, play: &Play, show: &Show, comfort: Comfort) {
    let Some(frame) = show.chinchilla.frame(brush.art) else {
        return;
    };
    let squash = (1.0 - show.clock.since(show.ate_at) / SQUASHING).max(0.0) * 0.16;
    let is_safe = play.safe_ticks > 0 && play.outcome == Outcome::Unfinished;
    let opacity = if is_safe {
        blink(show.clock.since(show.hurt_at), comfort)
    } else {
        1.0
    };
    let quad = Quad::moving(frame, play.chinchilla).shifted(TO_FEET);
    let quad = quad.scaled(Vec2::new(1.0 + squash, 1.0 - squash));
    brush.put(
        quad.flipped(show.faces_left)
            .tinted(colour::faded(colour::PLAIN, opacity)),
    );
}

fn bird(brush: &mut Brush, play: &Play, owl: &Owl, look: &OwlLook) {
    let Some(frame) = look.animator.frame(brush.art) else {
        return;
    };
    let place: Moving<Vec2> = owl.place + look.lift;
    let is_diving = owl.phase == Phase::Diving && play.outcome == Outcome::Unfinished;
    let slope = libm::atan2f(owl.way.y, owl.way.x.abs()).clamp(-MAX_BANK, MAX_BANK);
    let bank = if is_diving {
        slope * owl.way.x.signum()
    } else {
        0.0
    };
    // While it can do no harm it keeps to the dark.
    let is_hunting = owl.phase != Phase::Flying && play.outcome == Outcome::Unfinished;
    let quad = Quad::moving(frame, place)
        .flipped(owl.way.x < 0.0)
        .turned(bank);
    brush.put(quad.tinted(if is_hunting { colour::PLAIN } else { DUSKY }));
}
