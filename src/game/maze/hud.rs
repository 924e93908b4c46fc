//! The Maze's HUD: the status panel with portrait, hearts and inventory, the clock, messages and
//! confetti. Positions are in canvas units.

use glam::Vec2;

use super::state::{MAX_HEARTS, State};
use super::view::{LOCK_COLOURS, View};
use super::{grading, minimap, paint_view};
use crate::game::{Accessibility, draw_confetti, draw_damage_flash, format_clock};
use crate::level::{Item, Lock};
use crate::scene::{CANVAS, Colour, Quad, Rect, SpriteScene, TextHud, TextStyle, colour};

// The HUD's layers, from back to front.
const OVERLAY_LAYER: u8 = 0;
const PANEL_LAYER: u8 = 1;
pub const CONTENT_LAYER: u8 = 2;
const CHART_LAYER: u8 = 3;

const STATUS_PANEL: Rect = Rect::new(8.0, 304.0, 164.0, 48.0);
const PORTRAIT: Rect = Rect::new(12.0, 308.0, 40.0, 40.0);
const FIRST_HEART: Vec2 = Vec2::new(67.0, 316.0);
const FIRST_INVENTORY_SLOT: Vec2 = Vec2::new(68.0, 338.0);
const CLOCK: Rect = Rect::new(564.0, 10.0, 66.0, 42.0);
const MESSAGE_CENTRE: Vec2 = Vec2::new(320.0, 262.0);
/// In a painted level messages stand high, where they hide no creature.
const PAINTED_MESSAGE_CENTRE: Vec2 = Vec2::new(320.0, 76.0);

/// The items of the inventory, in the order of their frames in the `belongings` sprite.
const INVENTORY_ITEMS: [Item; 5] = [
    Item::Key(Lock::Red),
    Item::Key(Lock::Green),
    Item::Key(Lock::Blue),
    Item::Map,
    Item::Glasses,
];
/// The frame of the star beside the count of secrets.
const STAR_FRAME: usize = 5;
/// Added to the frame of an item or of the star, it gives the frame of its empty slot.
const EMPTY_FRAME_OFFSET: usize = 6;
/// How long the HUD animates a pickup or a found secret.
const ANIMATION_SECONDS: f32 = 0.45;

/// Draws the HUD into `scene`. Returns the same information as text, for the terminal.
pub fn draw(
    scene: &mut SpriteScene,
    state: &State,
    view: &View,
    accessibility: Accessibility,
) -> TextHud {
    let mut text_hud = TextHud::default();
    if let Some((text, tint, seconds_left)) = view.message() {
        let centre = match state.painting {
            Some(_) => PAINTED_MESSAGE_CENTRE,
            None => MESSAGE_CENTRE,
        };
        draw_message(scene, centre, text, tint, seconds_left);
        text_hud.lines.push((text.into(), tint));
    }
    if view.shows_map && !state.is_won {
        text_hud.minimap = Some(minimap::draw(
            scene,
            [PANEL_LAYER, CONTENT_LAYER],
            state,
            view,
            accessibility.fov,
        ));
    }
    // A scene with no `L` line has no items or score, so it has no panel or clock.
    if state.level.style.is_some() {
        text_hud.tint = pickup_flash(view).filter(|_| accessibility.flashes);
        if let Some(tint) = text_hud.tint {
            scene.on(OVERLAY_LAYER).fill_window(tint);
        }
        if let Some(seconds) = view.seconds_since_win() {
            draw_confetti(
                &mut scene.on(OVERLAY_LAYER),
                seconds - 0.6 * grading::SWEEP_SECONDS,
            );
        }
        draw_status_panel(scene, state, view, accessibility);
        draw_clock(scene, state, view);
        let mut texts = status_text(state);
        if let (Some(painting), Some(paint)) = (&state.painting, &view.paint) {
            draw_damage_flash(
                &mut scene.on(OVERLAY_LAYER),
                view.clock.since(view.hurt_at),
                accessibility,
            );
            let layers = [OVERLAY_LAYER, PANEL_LAYER, CONTENT_LAYER];
            texts.splice(
                1..1,
                paint_view::hud::draw(
                    scene,
                    layers,
                    (state, painting),
                    (paint, view.clock),
                    accessibility,
                ),
            );
            if paint.shows_chart && !state.is_won {
                text_hud.minimap = Some(paint_view::chart::draw(
                    scene,
                    CHART_LAYER,
                    state,
                    painting,
                    paint,
                ));
            }
        }
        text_hud.lines.splice(..0, texts);
    }
    text_hud
}

/// The line of statistics for the results screen.
pub fn results_summary(state: &State) -> String {
    let time = format_clock(state.seconds() as u32);
    let (found, total) = (state.secrets.found, state.secrets.total);
    let hearts = state.hearts;
    match state.painting {
        Some(_) => format!(
            "Time {time}    Painted {}%    Secrets {found} of {total}    Hearts {hearts}",
            state.painted_percent()
        ),
        None => format!(
            "Time {time}     Secrets {found} of {total}     Hearts {hearts} of {MAX_HEARTS}"
        ),
    }
}

/// The status panel and the clock as coloured text, for the terminal.
fn status_text(state: &State) -> Vec<(String, Colour)> {
    let hearts =
        "♥".repeat(state.hearts as usize) + &"·".repeat((MAX_HEARTS - state.hearts) as usize);
    let mut texts = vec![
        (hearts, colour::CORAL),
        (format_clock(state.seconds() as u32), colour::WHITE),
    ];
    let keys = Lock::ALL
        .into_iter()
        .filter(|&lock| state.has(Item::Key(lock)));
    texts.extend(keys.map(|lock| (lock.name().into(), LOCK_COLOURS[lock as usize])));
    if state.has(Item::Glasses) {
        texts.push(("glasses".into(), colour::CREAM));
    }
    let (found, total) = (state.secrets.found, state.secrets.total);
    if total > 0 {
        texts.push((format!("*{found}/{total}"), colour::LEMON));
    }
    texts
}

/// Falls from 1 to 0 as the `age` of an event, in seconds, reaches [`ANIMATION_SECONDS`].
fn animation_strength(age: f32) -> f32 {
    (1.0 - age / ANIMATION_SECONDS).max(0.0)
}

/// The colour of the full-screen flash after a pickup, while it lasts.
fn pickup_flash(view: &View) -> Option<Colour> {
    let (item, age) = view
        .last_pickup_age()
        .filter(|&(_, age)| age < ANIMATION_SECONDS)?;
    let (tint, opacity) = match item {
        Item::Key(lock) => (LOCK_COLOURS[lock as usize], 0.2),
        Item::Goal => (colour::WHITE, 0.6),
        Item::Poison => (colour::LEAF, 0.25),
        Item::Life => (colour::CORAL, 0.15),
        Item::Map | Item::Glasses => (colour::CREAM, 0.15),
    };
    Some(colour::faded(tint, opacity * animation_strength(age)))
}

fn draw_message(
    scene: &mut SpriteScene,
    centre: Vec2,
    text: &str,
    tint: Colour,
    seconds_left: f32,
) {
    let style = TextStyle::BOLD.coloured(tint).centred();
    // The panel collapses in its last tenth of a second.
    let height = 18.0 * (seconds_left / 0.1).min(1.0);
    let size = Vec2::new(style.width(&scene.art, text) + 16.0, height);
    scene.on(PANEL_LAYER).plate(Rect::around(centre, size));
    if seconds_left > 0.1 {
        scene.on(CONTENT_LAYER).text(text, centre, style);
    }
}

/// Draws the portrait, the hearts and the inventory.
fn draw_status_panel(
    scene: &mut SpriteScene,
    state: &State,
    view: &View,
    accessibility: Accessibility,
) {
    let mut writer = scene.on(PANEL_LAYER);
    writer.plate(STATUS_PANEL);
    writer.fill(PORTRAIT.grown(Vec2::ONE), colour::TROUGH);
    writer.fill(PORTRAIT, colour::PLUM);

    let mut writer = scene.on(CONTENT_LAYER);
    let pickup_strength = |item| {
        let taken = view.last_pickup_age().filter(|&(taken, _)| taken == item);
        taken.map_or(0.0, |(_, age)| animation_strength(age))
    };
    let hurt =
        pickup_strength(Item::Poison).max(animation_strength(view.clock.since(view.hurt_at)));
    let shake = if accessibility.shake {
        Vec2::X * (3.0 * hurt * libm::sinf(30.0 * hurt)).round()
    } else {
        Vec2::ZERO
    };
    if let Some(frame) = view.portrait.frame(writer.art) {
        writer.put(Quad::new(frame, PORTRAIT.centre() + shake));
    }
    for heart in 0..MAX_HEARTS {
        let is_full = heart < state.hearts;
        // The heart that was just gained or lost swells.
        let swell = if heart + 1 == state.hearts {
            pickup_strength(Item::Life)
        } else if heart == state.hearts {
            hurt
        } else {
            0.0
        };
        let at = FIRST_HEART + Vec2::X * 18.0 * heart as f32;
        let quad = Quad::new(writer.art.frame("heart", usize::from(!is_full)), at);
        writer.put(quad.scaled(Vec2::splat(1.0 + swell * swell)));
    }
    for (frame, item) in INVENTORY_ITEMS.into_iter().enumerate() {
        let at = FIRST_INVENTORY_SLOT + Vec2::X * 22.0 * frame as f32;
        let flight = pickup_strength(item).powi(2);
        if !state.has(item) || flight > 0.0 {
            writer.put(Quad::new(
                writer.art.frame("belongings", EMPTY_FRAME_OFFSET + frame),
                at,
            ));
        }
        if state.has(item) {
            // A new item flies to its slot from the middle of the view.
            let quad = Quad::new(
                writer.art.frame("belongings", frame),
                at.lerp(CANVAS / 2.0, flight),
            );
            writer.put(quad.scaled(Vec2::splat(1.0 + 4.0 * flight)));
        }
    }
}

/// Draws the time, and below it the count of secrets if the level has any.
fn draw_clock(scene: &mut SpriteScene, state: &State, view: &View) {
    let (found, total) = (state.secrets.found, state.secrets.total);
    let text = format!("{found}/{total}");
    let style = TextStyle::SMALL.coloured(colour::LEMON);
    let width = style.width(&scene.art, &text);
    let mut panel = CLOCK;
    panel.min.x = panel.min.x.min(panel.max.x - width - 36.0);
    if total == 0 {
        panel.max.y -= 20.0;
    }
    scene.on(PANEL_LAYER).plate(panel);
    let mut writer = scene.on(CONTENT_LAYER);
    let middle = CLOCK.centre().with_x(panel.centre().x.round());
    let time = format_clock(state.seconds() as u32);
    writer.text(&time, middle - Vec2::Y * 10.0, TextStyle::BOLD.centred());
    if total > 0 {
        let left = middle + Vec2::new(10.0 - (width / 2.0).round(), 9.0);
        let swell = animation_strength(view.clock.since(view.secret_found_at));
        let star = if found == 0 {
            STAR_FRAME + EMPTY_FRAME_OFFSET
        } else {
            STAR_FRAME
        };
        let frame = writer.art.frame("belongings", star);
        writer.put(Quad::new(frame, left - Vec2::X * 12.0).scaled(Vec2::splat(1.0 + swell)));
        writer.text(&text, left, style);
    }
}
