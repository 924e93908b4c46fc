//! Sorts the widgets of a menu into its panels and plates, and draws those that belong to neither.

use glam::{IVec2, Vec2};

use super::layout::{Layout, shortened, width, wrapped};
use super::page::{Area, Page};
use super::{panel, plate, sprites};
use crate::level::Art;
use crate::scene::{Rect, Style, Widget, colour};

/// A picture is drawn so much larger than the menu around it, or its detail would be lost.
const ENLARGEMENT: f32 = 1.6;
const NOTICE_WIDTH: i32 = 72;
const NOTICE_LINES: usize = 6;

pub fn covers_the_game(widgets: &[Widget]) -> bool {
    widgets
        .iter()
        .any(|widget| matches!(widget, Widget::Veil(_)))
}

pub fn draw(page: &mut Page, layout: &Layout, widgets: &[Widget], art: &Art) {
    let owners: Vec<_> = widgets
        .iter()
        .map(|widget| owner(widgets, widget))
        .collect();
    let contents = |number| {
        let owned = widgets.iter().zip(&owners);
        let owned = owned.filter_map(|(widget, &owner)| (owner == Some(number)).then_some(widget));
        owned.collect::<Vec<_>>()
    };
    let panels = widgets
        .iter()
        .filter(|widget| matches!(widget, Widget::Panel(_)));
    let is_alone = panels.count() == 1;
    let (mut plates, mut notices_from) = (Vec::new(), 1);
    // On a page with no room for all, what is short stays whole.
    let mut in_order: Vec<_> = widgets.iter().enumerate().collect();
    in_order.sort_by_key(|(_, widget)| match widget {
        Widget::Notice(_) => 2,
        Widget::Plate(_) | Widget::Text(..) => 1,
        _ => 0,
    });
    for (number, widget) in in_order {
        match widget {
            &Widget::Veil(colour) => page.dim(colour),
            &Widget::Picture(quad) => {
                let rect = Rect::around(quad.position, art.size(quad.frame) * ENLARGEMENT);
                sprites::draw_picture(page, layout.area(rect), quad, art);
            }
            &Widget::Panel(rect) => panel::draw(page, layout, rect, &contents(number), is_alone),
            &Widget::Plate(rect) => plate::draw(page, layout, rect, &contents(number), &mut plates),
            Widget::Text(text, at, style) if owners[number].is_none() && !text.is_empty() => {
                heading(page, layout, text, *at, *style);
            }
            Widget::Notice(text) => notices_from = notice(page, text, notices_from),
            _ => {}
        }
    }
}

/// The number of the panel or plate that `widget` is in.
fn owner(widgets: &[Widget], widget: &Widget) -> Option<usize> {
    let at = match widget {
        Widget::Text(_, at, _) => *at,
        Widget::Mark(rect, _)
        | Widget::Cursor(rect)
        | Widget::Paragraph(_, rect, _)
        | Widget::Gauge(rect, ..)
        | Widget::Scroll(rect, _) => rect.centre(),
        _ => return None,
    };
    (widgets.iter()).rposition(
        |one| matches!(one, Widget::Panel(rect) | Widget::Plate(rect) if rect.contains(at)),
    )
}

/// Words that stand over the picture need a ground here, since they cannot have a shadow.
fn heading(page: &mut Page, layout: &Layout, text: &str, at: Vec2, style: Style) {
    let text = shortened(text, page.size().x - 4);
    let (place, length) = (layout.place(at), width(&text) + 4);
    let left = (place.x - length as f32 * style.alignment).round();
    let row = Area::row(place.with_x(left).floor().as_ivec2(), length).kept_within(page.size());
    page.fill(row, colour::NIGHT);
    page.hem(row, colour::NIGHT);
    page.write(row.min + 2 * IVec2::X, &text, style.colour, true);
}

/// Gives the row below it.
fn notice(page: &mut Page, text: &str, top: i32) -> i32 {
    let lines = wrapped(text, NOTICE_WIDTH.min(page.size().x - 4), NOTICE_LINES);
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let size = IVec2::new(widest + 4, lines.len() as i32 + 2);
    let area = Area::new(IVec2::new((page.size().x - size.x) / 2, top), size);
    panel::draw_ground(page, area);
    for (line, row) in lines.iter().zip(1..) {
        page.write(area.min + IVec2::new(2, row), line, colour::WHITE, false);
    }
    area.max.y
}
