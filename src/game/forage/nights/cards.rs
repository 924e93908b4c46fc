//! Draws the screen between two nights: how the night went, the forecast for the next, and the perk
//! cards. Lengths are in canvas units.

use glam::Vec2;

use super::interlude::{Interlude, LOCK_SECONDS};
use super::labels;
use super::perks::{Family, PerkRule};
use super::state::State;
use super::view::View;
use crate::game::TICK;
use crate::scene::{
    CANVAS, Colour, Interpolated, Quad, Rect, SpriteScene, SpriteWriter, TextStyle, colour,
};

const CARD_LAYER: u8 = 2;
const TEXT_LAYER: u8 = 3;

/// The opacity of the shade over the field.
pub const DARKNESS: f32 = 0.78;
const DARKENING_SECONDS: f32 = 0.7;
/// How long a card takes to rise into place, and how much later than the one before.
const DEAL_SECONDS: f32 = 0.35;
const DEAL_GAP_SECONDS: f32 = 0.1;
/// How far the selected card is raised, and how quickly.
const RAISE: f32 = 6.0;
const RAISE_SECONDS: f32 = 0.08;
const LINE_HEIGHT: f32 = 12.0;

/// The opacity that the shade has reached.
pub fn darkness(interlude: &Interlude) -> f32 {
    DARKNESS * (interlude.ticks as f32 * TICK / DARKENING_SECONDS).min(1.0)
}

fn centred(writer: &mut SpriteWriter, text: &str, y: f32, style: TextStyle) {
    writer.text(text, Vec2::new(CANVAS.x / 2.0, y), style.centred());
}

/// Adds the screen to `scene`.
pub fn draw(scene: &mut SpriteScene, state: &State, view: &View, interlude: &Interlude) {
    let seconds = interlude.ticks as f32 * TICK;
    let mut writer = scene.on(TEXT_LAYER);
    let heading = format!("Night {} is over", state.index + 1);
    centred(&mut writer, &heading, 66.0, TextStyle::HEADING);
    let tint = if state.tally.was_hungry {
        colour::CORAL
    } else {
        colour::LEAF
    };
    centred(
        &mut writer,
        &tally(state),
        90.0,
        TextStyle::BOLD.coloured(tint),
    );
    if seconds < DARKENING_SECONDS {
        return;
    }
    let next = state.index + 1;
    let forecast = format!(
        "Next: {}, with {}",
        labels::place(state, next),
        labels::hunters(state, next)
    );
    centred(&mut writer, &forecast, 111.0, TextStyle::BOLD);
    for (line, advice) in labels::news(state, next).into_iter().take(2).enumerate() {
        centred(
            &mut writer,
            advice,
            126.0 + LINE_HEIGHT * line as f32,
            TextStyle::SMALL,
        );
    }
    for (index, card) in interlude.offers.iter().enumerate() {
        let later = (interlude.offers.len() - 1 - index) as f32 * DEAL_GAP_SECONDS;
        let to_go = ((LOCK_SECONDS - later - seconds) / DEAL_SECONDS).max(0.0);
        if to_go > 1.0 {
            continue;
        }
        let is_selected = index == interlude.selected && interlude.is_open();
        let raised = (view.clock.since(view.selected_at) / RAISE_SECONDS).min(1.0);
        let drop = CANVAS.y * to_go.powi(3) - if is_selected { RAISE * raised } else { 0.0 };
        let place = interlude.card(index);
        let area = Rect::around(place.centre() + Vec2::Y * drop.round(), place.size());
        draw_card(
            scene,
            state,
            card,
            area,
            is_selected.then(|| view.clock.seconds()),
        );
    }
}

/// Says what the last night earned or cost.
fn tally(state: &State) -> String {
    let tally = state.tally;
    let parts = [
        Some(format!(
            "Ate {} of {}",
            state.night.belly,
            state.plan().quota
        )),
        tally.has_lost_heart.then(|| "Hunger costs a heart".into()),
        tally
            .has_healed
            .then(|| "The feast restores a heart".into()),
        (tally.feast_points > 0).then(|| format!("Feast +{}", tally.feast_points)),
        (tally.unhurt_points > 0).then(|| format!("Unhurt +{}", tally.unhurt_points)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("     ")
}

/// Draws the last night's tally under the verdict of a win.
pub fn draw_dawn_tally(writer: &mut SpriteWriter, state: &State) {
    let text = format!("{}     Hearts +{}", tally(state), state.tally.heart_points);
    let size = Vec2::new(TextStyle::BOLD.width(writer.art, &text) + 16.0, 18.0);
    writer.plate(Rect::around(Vec2::new(CANVAS.x / 2.0, 126.0), size));
    centred(writer, &text, 126.0, TextStyle::BOLD);
}

fn family_style(family: Family) -> (&'static str, Colour) {
    match family {
        Family::Agility => ("Agility", colour::MINT),
        Family::Appetite => ("Appetite", colour::AMBER),
        Family::Safety => ("Safety", colour::SKY),
        Family::Risk => ("Risk", colour::CORAL),
    }
}

/// `selected_time` is the animation time if this is the selected card.
fn draw_card(
    scene: &mut SpriteScene,
    state: &State,
    card: &PerkRule,
    area: Rect,
    selected_time: Option<f32>,
) {
    let info = card.perk.info();
    let (family, tint) = family_style(info.family);
    let at = |y: f32| Vec2::new(area.centre().x, area.min.y + y);
    let mut writer = scene.on(CARD_LAYER);
    let (border, width) = match selected_time {
        Some(_) => (colour::LEMON, 2.0),
        None => (colour::TROUGH, 1.0),
    };
    // Two overlapping rectangles, which leave the corners cut.
    for margin in [Vec2::new(width, width - 1.0), Vec2::new(width - 1.0, width)] {
        writer.fill(area.grown(margin), border);
    }
    writer.fill(area, colour::NIGHT);
    writer.fill(area.grown(Vec2::NEG_ONE), colour::PLUM);
    let window = Rect::new(
        area.min.x + 4.0,
        area.min.y + 4.0,
        area.size().x - 8.0,
        58.0,
    );
    writer.fill(window, colour::NIGHT);
    writer.fill(
        Rect::new(window.min.x, window.max.y, window.size().x, 1.0),
        tint,
    );
    let glow = colour::faded(tint, if selected_time.is_some() { 0.6 } else { 0.25 });
    writer.glow(Interpolated::stationary(at(33.0)), glow, 1.0);
    let bob = selected_time.map_or(0.0, |seconds| 1.5 * libm::sinf(4.0 * seconds));
    let icon = Quad::new(
        writer.art.frame("perks", card.perk as usize),
        at(33.0 + bob),
    );
    writer.put(icon.scaled(Vec2::splat(2.0)));

    let mut writer = scene.on(TEXT_LAYER);
    let title = if selected_time.is_some() {
        colour::LEMON
    } else {
        colour::WHITE
    };
    writer.text(
        info.title,
        at(73.0),
        TextStyle::BOLD.coloured(title).centred(),
    );
    let description = (info.describe)(state.perks.power(card.perk) + card.amount);
    let lines = TextStyle::SMALL.wrapped(writer.art, &description, area.size().x - 10.0);
    for (number, line) in lines.into_iter().enumerate() {
        writer.text(
            line,
            at(89.0 + LINE_HEIGHT * number as f32),
            TextStyle::SMALL.centred(),
        );
    }
    let footer = match state.perks.rank(card.perk) {
        0 => family.into(),
        held => format!("{family}, rank {}", held + 1),
    };
    writer.text(
        &footer,
        at(area.size().y - 10.0),
        TextStyle::SMALL.coloured(tint).centred(),
    );
}
