//! The HUD of a painted level: the brush, the pot, the share that is painted, and the king's health.
//! Positions are in canvas units.

use glam::Vec2;

use super::super::painting::{Painting, Phase, lamps_around};
use super::super::state::State;
use super::{PaintView, pointers};
use crate::game::{Accessibility, Clock};
use crate::level::THRONE_REACH;
use crate::scene::{
    CANVAS, Colour, PIGMENTS, Quad, Rect, SpriteScene, SpriteWriter, TextStyle, colour,
};

/// The centre of the brush at rest. Its sleeve stays below the canvas's edge as it sways.
const BRUSH: Vec2 = Vec2::new(452.0, 306.0);
/// The frames of a swing, each with the seconds at which it ends.
const SWING: [(usize, f32); 3] = [(2, 0.06), (3, 0.15), (1, 0.25)];
const POT_PANEL: Rect = Rect::new(175.0, 331.0, 125.0, 21.0);
const SHARE_PANEL: Rect = Rect::new(540.0, 331.0, 92.0, 21.0);
const POT_BAR: Rect = Rect::new(197.0, 338.0, 96.0, 7.0);
const KING_PANEL: Rect = Rect::new(220.0, 28.0, 200.0, 30.0);
/// How long the pot's bar is red after a swing with no paint, in seconds.
const DRY_SECONDS: f32 = 0.4;

/// Draws the brush on the first of `layers`, panels on the second and their contents on the third.
/// Returns the same information as text, for the terminal.
pub fn draw(
    scene: &mut SpriteScene,
    layers: [u8; 3],
    (state, painting): (&State, &Painting),
    (view, clock): (&PaintView, Clock),
    accessibility: Accessibility,
) -> Vec<(String, Colour)> {
    let (paint, pot) = (painting.brush.paint, painting.tuning.pot);
    let pigment = pigment_colour(painting.brush.pigment().into());
    let percent = format!("Painted {}%", state.painted_percent());
    let mut warning = None;
    if !state.is_won {
        let mut writer = scene.on(layers[0]);
        draw_brush(
            &mut writer,
            state,
            clock.since(view.swung_at),
            (paint > 0).then_some(pigment),
            accessibility,
        );
        writer.fill(
            Rect::around(CANVAS / 2.0, Vec2::splat(6.0)),
            colour::faded(colour::NIGHT, 0.7),
        );
        writer.fill(Rect::around(CANVAS / 2.0, Vec2::splat(4.0)), pigment);
        warning = pointers::draw(&mut writer, state, painting);
    }

    scene.on(layers[1]).plate(POT_PANEL);
    scene.on(layers[1]).plate(SHARE_PANEL);
    let mut writer = scene.on(layers[2]);
    writer.put(Quad::new(
        writer.art.frame("paint-pot", usize::from(paint == 0)),
        POT_PANEL.left() + Vec2::X * 11.0,
    ));
    writer.progress_bar(POT_BAR, 0.0, pigment);
    if clock.since(view.ran_dry_at) < DRY_SECONDS {
        writer.fill(POT_BAR, colour::faded(colour::CORAL, 0.5));
    }
    for band in (0..PIGMENTS.len()).rev() {
        let end = (band + 1) as f32 / PIGMENTS.len() as f32;
        writer.fill(
            POT_BAR.left_part(end.min(paint as f32 / pot as f32)),
            pigment_colour(band),
        );
    }
    writer.text(
        &percent,
        SHARE_PANEL.centre(),
        TextStyle::BOLD.coloured(colour::LEMON).centred(),
    );

    let mut texts = vec![
        (format!("paint {paint}"), pigment),
        (percent, colour::LEMON),
    ];
    texts.extend(warning);
    texts.extend(draw_king(scene, layers, state, painting));
    texts
}

fn pigment_colour(pigment: usize) -> Colour {
    let [red, green, blue] = PIGMENTS[pigment % PIGMENTS.len()];
    [red, green, blue, u8::MAX]
}

/// Draws the hand and the brush, which has the colour `paint` unless the pot is empty.
fn draw_brush(
    writer: &mut SpriteWriter,
    state: &State,
    since_swing: f32,
    paint: Option<Colour>,
    accessibility: Accessibility,
) {
    let frame = SWING
        .iter()
        .find(|(_, end)| since_swing < *end)
        .map_or(0, |&(frame, _)| frame);
    let pose = state.walker.pose;
    let speed = if accessibility.dizziness {
        (pose.present.position - pose.previous.position).length() as f32
    } else {
        0.0
    };
    let (sway, bob) = libm::sincos(state.seconds() * 6.0);
    let at = BRUSH + Vec2::new(sway as f32, bob.abs() as f32) * (140.0 * speed).min(4.0);
    let opacity = if state.is_ghost() { 0.45 } else { 1.0 };
    writer.put(
        Quad::new(writer.art.frame("brush", frame), at)
            .tinted(colour::faded(colour::NO_TINT, opacity)),
    );
    if let Some(paint) = paint {
        writer.put(Quad::new(writer.art.frame("brush-paint", frame), at).tinted(paint));
    }
}

/// Draws the health of a king who is fighting, and what to do about him. Returns that as text.
fn draw_king(
    scene: &mut SpriteScene,
    layers: [u8; 3],
    state: &State,
    painting: &Painting,
) -> Option<(String, Colour)> {
    let king = state.fighting_king()?;
    let unlit = lamps_around(&state.level, king.home, THRONE_REACH)
        .filter(|lamp| !painting.awake_props.contains(&lamp.to_array()));
    let (text, tint) = match (king.phase, unlit.count()) {
        (Phase::Stunned, _) => ("The Grey King is dazzled: paint him!".into(), colour::LEMON),
        (_, 0) => ("The Grey King".into(), colour::MIST),
        (_, 1) => ("The Grey King: 1 lamp to light".into(), colour::WHITE),
        (_, count) => (
            format!("The Grey King: {count} lamps to light"),
            colour::WHITE,
        ),
    };
    scene.on(layers[1]).plate(KING_PANEL);
    let mut writer = scene.on(layers[2]);
    writer.text(
        &text,
        KING_PANEL.centre() - Vec2::Y * 6.0,
        TextStyle::SMALL.coloured(tint).centred(),
    );
    let health = king.health as f32 / painting.tuning.creature(king.role).health as f32;
    writer.progress_bar(
        Rect::around(KING_PANEL.centre() + Vec2::Y * 7.0, Vec2::new(184.0, 5.0)),
        health,
        colour::MIST,
    );
    Some((format!("{text} ({})", king.health), tint))
}
