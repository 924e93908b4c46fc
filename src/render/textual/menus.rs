//! The terminal renderer's drawing of menus. It assigns each widget to the panel or plate that
//! contains it, and draws the widgets that belong to neither.

use glam::{IVec2, Vec2};

use super::layout::{Layout, shortened, width, wrapped};
use super::page::{Area, Page};
use super::{panel, plate, sprites};
use crate::art::SpriteLibrary;
use crate::scene::{Rect, TextStyle, Widget, colour};

/// Pictures are drawn this much larger than the menu around them, or their detail would be lost.
const ENLARGEMENT: f32 = 1.6;
/// The most columns of text in a notice.
const NOTICE_WIDTH: i32 = 72;
const NOTICE_LINES: usize = 6;

/// Returns whether a menu is open over the game, which is so if there is an overlay.
pub fn covers_the_game(widgets: &[Widget]) -> bool {
    widgets
        .iter()
        .any(|widget| matches!(widget, Widget::Overlay(_)))
}

/// Draws all the widgets of a menu.
pub fn draw(page: &mut Page, layout: &Layout, widgets: &[Widget], art: &SpriteLibrary) {
    let owners: Vec<_> = widgets
        .iter()
        .map(|widget| owner(widgets, widget))
        .collect();
    let contents = |index| {
        let owned = widgets.iter().zip(&owners);
        let owned = owned.filter_map(|(widget, &owner)| (owner == Some(index)).then_some(widget));
        owned.collect::<Vec<_>>()
    };
    let panels = widgets
        .iter()
        .filter(|widget| matches!(widget, Widget::Panel(_)));
    let is_alone = panels.count() == 1;
    let mut plates = Vec::new();
    let mut notices_from = 1;
    // Draw short items last, so that they stay whole on a page that is too small for everything.
    let mut in_order: Vec<_> = widgets.iter().enumerate().collect();
    in_order.sort_by_key(|(_, widget)| match widget {
        Widget::Notice(_) => 2,
        Widget::Plate(_) | Widget::Text(..) => 1,
        _ => 0,
    });
    for (index, widget) in in_order {
        match widget {
            &Widget::Overlay(colour) => page.dim(colour),
            &Widget::Picture(quad) => {
                let rect = Rect::around(quad.position, art.size(quad.frame) * ENLARGEMENT);
                sprites::draw_picture(page, layout.area(rect), quad, art);
            }
            &Widget::Panel(rect) => panel::draw(page, layout, rect, &contents(index), is_alone),
            &Widget::Plate(rect) => plate::draw(page, layout, rect, &contents(index), &mut plates),
            Widget::Text(text, at, style) if owners[index].is_none() && !text.is_empty() => {
                heading(page, layout, text, *at, *style);
            }
            Widget::Notice(text) => notices_from = notice(page, text, notices_from),
            _ => {}
        }
    }
}

/// Returns the index in `widgets` of the topmost panel or plate that contains `widget`.
fn owner(widgets: &[Widget], widget: &Widget) -> Option<usize> {
    let at = match widget {
        Widget::Text(_, at, _) => *at,
        Widget::Highlight(rect, _)
        | Widget::Cursor(rect)
        | Widget::Paragraph(_, rect, _)
        | Widget::ProgressBar(rect, ..)
        | Widget::Scroll(rect, _) => rect.centre(),
        _ => return None,
    };
    (widgets.iter()).rposition(
        |one| matches!(one, Widget::Panel(rect) | Widget::Plate(rect) if rect.contains(at)),
    )
}

/// Draws text that is directly over the picture. It gets a background, since a character cannot
/// have a drop shadow.
fn heading(page: &mut Page, layout: &Layout, text: &str, at: Vec2, style: TextStyle) {
    let text = shortened(text, page.size().x - 4);
    let place = layout.place(at);
    let length = width(&text) + 4;
    let left = (place.x - length as f32 * style.alignment).round();
    let row = Area::row(place.with_x(left).floor().as_ivec2(), length).kept_within(page.size());
    page.fill(row, colour::NIGHT);
    page.pad_vertically(row, colour::NIGHT);
    page.write(row.min + 2 * IVec2::X, &text, style.colour, true);
}

/// Draws a message in a centred box that starts at row `top`. Returns the row below the box.
fn notice(page: &mut Page, text: &str, top: i32) -> i32 {
    let lines = wrapped(text, NOTICE_WIDTH.min(page.size().x - 4), NOTICE_LINES);
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let size = IVec2::new(widest + 4, lines.len() as i32 + 2);
    let area = Area::new(IVec2::new((page.size().x - size.x) / 2, top), size);
    panel::draw_box(page, area);
    for (line, row) in lines.iter().zip(1..) {
        page.write(area.min + IVec2::new(2, row), line, colour::WHITE, false);
    }
    area.max.y
}
