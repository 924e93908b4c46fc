//! The title screen's row of covers, each over its game's progress. Sizes are in canvas units.

use glam::Vec2;

use super::super::medals;
use crate::art::SpriteLibrary;
use crate::game::{GameId, Medal};
use crate::scene::{CANVAS, Quad, Rect, TextStyle, Widget, colour};
use crate::shell::context::Context;
use crate::shell::ui::Ui;

const COVER_WIDTH: f32 = 104.0;
/// The gap between two covers, if the canvas has room for it.
const GAP: f32 = 10.0;
/// The height of the two lines of progress under a cover.
const PROGRESS_HEIGHT: f32 = 30.0;
/// How far the cover under the cursor is raised.
const LIFT: f32 = 3.0;

/// The area of each game's card, from `top` to `bottom`.
pub fn cards([top, bottom]: [f32; 2]) -> Vec<(Rect, GameId)> {
    let gaps = (GameId::all().count() - 1) as f32;
    let pitch = ((CANVAS.x - COVER_WIDTH) / gaps)
        .floor()
        .min(COVER_WIDTH + GAP);
    let left = ((CANVAS.x - COVER_WIDTH - pitch * gaps) / 2.0).round();
    let card = |index: u8| {
        Rect::new(
            left + f32::from(index) * pitch,
            top,
            COVER_WIDTH,
            bottom - top,
        )
    };
    (0..).map(card).zip(GameId::all()).collect()
}

/// Draws a game's card: its cover, or its title where there is no cover or no window, and its progress.
pub fn draw_card(ui: &mut Ui, mut card: Rect, game: GameId, is_current: bool, context: &Context) {
    let cover = ui.art.frame(&format!("cover-{}", game.name), 0);
    if context.in_terminal || cover == SpriteLibrary::MISSING {
        let title = Rect::new(
            card.min.x + 8.0,
            card.min.y + 10.0,
            COVER_WIDTH - 16.0,
            28.0,
        );
        ui.panel(card);
        if is_current {
            ui.highlight(Rect::around(
                title.centre().with_y(title.min.y + 7.0),
                title.size(),
            ));
        }
        let style = TextStyle::BOLD.coloured(colour::WHITE);
        ui.paragraph(game.title, title, style);
    } else {
        let lift = Vec2::Y * if is_current { LIFT } else { 0.0 };
        (card.min, card.max) = (card.min - lift, card.max - lift);
        let picture = Rect {
            max: card.max - Vec2::Y * PROGRESS_HEIGHT,
            ..card
        };
        let scale = picture.size() / ui.art.size(cover);
        let mut writer = ui.panel_layer();
        if is_current {
            writer.fill(card.grown(Vec2::splat(3.0)), colour::NIGHT);
            writer.fill(card.grown(Vec2::splat(2.0)), colour::LEMON);
        } else {
            writer.fill(card.grown(Vec2::ONE), colour::NIGHT);
        }
        writer.fill(card, colour::NIGHT);
        writer.put(Quad::new(cover, picture.centre()).scaled(scale));
        ui.widgets.push(Widget::Panel(card));
    }
    draw_progress(ui, card, game, context);
}

/// Draws how many levels have been won, and how many have each medal.
fn draw_progress(ui: &mut Ui, card: Rect, game: GameId, context: &Context) {
    let standing = context.standing_in(game);
    let [won, count] = standing.levels;
    let (left, top) = (card.min.x + 6.0, card.max.y - PROGRESS_HEIGHT);
    let tint = if won == count {
        colour::MINT
    } else {
        colour::CREAM
    };
    let levels = format!("{won}/{count} levels");
    let style = TextStyle::SMALL.coloured(tint).centred();
    ui.text(&levels, Vec2::new(card.centre().x, top + 8.0), style);
    if !context.in_terminal {
        let bar = Rect::new(card.min.x, top, COVER_WIDTH, 1.0);
        let mut writer = ui.panel_layer();
        writer.fill(bar, colour::TROUGH);
        writer.fill(
            bar.left_part(won as f32 / count.max(1) as f32),
            colour::MINT,
        );
    }
    for (medal, column) in Medal::ALL.into_iter().rev().zip(0u8..) {
        let count = standing.medals[medal as usize];
        let at = Vec2::new(left + 10.0 + f32::from(column) * 31.0, top + 21.0);
        medals::draw_small(ui, Some(medal), at);
        let tint = if count > 0 {
            colour::WHITE
        } else {
            colour::SLATE
        };
        ui.text(
            &count.to_string(),
            at + Vec2::X * 9.0,
            TextStyle::SMALL.coloured(tint),
        );
    }
}
