//! Draws a panel of a menu. What is on one line of the canvas stays on one row, in its order, and
//! nothing is written over anything else.

use glam::IVec2;

use super::layout::{Layout, shortened, width, wrapped};
use super::page::{Area, Page};
use crate::scene::{Colour, Rect, Widget, colour};

const RIM: Colour = colour::rgb(0x8650a0);
/// A red that is still one among 256 colours.
const CURSOR: Colour = colour::rgb(0x9c2028);
/// Widgets that are no more than so many texels apart in height are on one line.
const SAME_LINE: f32 = 4.0;
/// A paragraph may take so many more lines than in the window, whose letters are narrower.
const LOOSENESS: f32 = 1.5;

struct Line<'a> {
    /// On the canvas.
    y: f32,
    widgets: Vec<&'a Widget>,
    /// The rows of a text that has the line to itself.
    broken: Vec<String>,
}

impl Line<'_> {
    fn height(&self) -> i32 {
        self.broken.len().max(1) as i32
    }
}

/// One that `is_alone` is as high as what it holds. Others stay in line with their neighbours, and
/// grow upwards if they must.
pub fn draw(page: &mut Page, layout: &Layout, rect: Rect, widgets: &[&Widget], is_alone: bool) {
    let mut area = layout.area(rect);
    let lines = lines(widgets, area.size() - IVec2::new(4, 2));
    let room = if is_alone { page.size() } else { area.size() }.y;
    let spaced = rows(&lines, rect, |texels| layout.rows(texels));
    let (rows, height) = match spaced.1 <= room {
        true => spaced,
        false => rows(&lines, rect, |_| 1),
    };
    match is_alone {
        true => area.max.y = area.min.y + height,
        false => area.min.y = area.min.y.min(area.max.y - height),
    }
    let area = area.kept_within(page.size());
    draw_ground(page, area);
    for (line, row) in lines.iter().zip(rows) {
        let row = Area::row(area.min + IVec2::new(2, row), area.size().x - 4);
        if row.min.y + line.height() < area.max.y {
            draw_grounds(page, layout, line, row, area.shrunk());
            draw_words(page, layout, line, row);
        }
    }
    for widget in widgets {
        if let Widget::Scroll(_, shares) = widget {
            let [top, bottom] = shares.map(|share| share * (area.size().y - 2) as f32);
            for row in top.floor() as i32..bottom.ceil() as i32 {
                let at = IVec2::new(area.max.x - 1, area.min.y + 1 + row);
                page.put(at, '█', colour::AMBER, false);
            }
        }
    }
}

pub fn draw_ground(page: &mut Page, area: Area) {
    page.fill(area, colour::NIGHT);
    let (first, last) = (area.min, area.max - 1);
    for at in area.cells() {
        let (is_first, is_last) = (at.cmpeq(first), at.cmpeq(last));
        let (glyph, ink) = match (is_first.y, is_last.y, is_first.x, is_last.x) {
            (true, _, true, _) => ('┌', colour::AMBER),
            (true, _, _, true) => ('┐', colour::AMBER),
            (_, true, true, _) => ('└', colour::AMBER),
            (_, true, _, true) => ('┘', colour::AMBER),
            (true, ..) | (_, true, ..) => ('─', RIM),
            (.., true, _) | (.., true) => ('│', RIM),
            _ => continue,
        };
        page.put(at, glyph, ink, false);
    }
}

/// From the top down.
fn lines<'a>(widgets: &[&'a Widget], room: IVec2) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    for &widget in widgets {
        let y = match widget {
            Widget::Text(_, at, _) => at.y,
            Widget::Paragraph(_, rect, style) => rect.min.y + style.line_height() / 2.0,
            Widget::Mark(rect, _) | Widget::Cursor(rect) | Widget::Gauge(rect, ..) => {
                rect.centre().y
            }
            _ => continue,
        };
        match (lines.iter_mut()).find(|line| (line.y - y).abs() <= SAME_LINE) {
            Some(line) => line.widgets.push(widget),
            None => lines.push(Line {
                y,
                widgets: vec![widget],
                broken: Vec::new(),
            }),
        }
    }
    for line in &mut lines {
        line.broken = match line.widgets[..] {
            [Widget::Text(text, ..)] if width(text) > room.x => wrapped(text, room.x, 2),
            [Widget::Paragraph(text, rect, style)] => {
                let most = (rect.size().y / style.line_height() * LOOSENESS).ceil();
                wrapped(text, room.x, (most as i32).min(room.y).max(2) as usize)
            }
            _ => Vec::new(),
        };
    }
    lines.sort_by(|one, other| one.y.total_cmp(&other.y));
    lines
}

/// The row of each line from the panel's top, and the panel's height. `step` gives the rows for a
/// distance on the canvas.
fn rows(lines: &[Line], rect: Rect, step: impl Fn(f32) -> i32) -> (Vec<i32>, i32) {
    let (mut rows, mut row, mut y, mut height) = (Vec::new(), 0, rect.min.y, 1);
    for line in lines {
        row += step(line.y - y).max(height);
        rows.push(row);
        (y, height) = (line.y, line.height());
    }
    (rows, row + step(rect.max.y - y).min(2).max(height) + 1)
}

/// The columns of `rect`, as far as they are within those of `bounds`.
fn span(layout: &Layout, rect: Rect, row: Area, bounds: Area) -> Area {
    let [left, right] = [rect.min, rect.max].map(|corner| layout.place(corner).x.round() as i32);
    Area {
        min: row.min.with_x(left.max(bounds.min.x)),
        max: row.max.with_x(right.min(bounds.max.x)),
    }
}

fn draw_grounds(page: &mut Page, layout: &Layout, line: &Line, row: Area, inside: Area) {
    for widget in &line.widgets {
        match **widget {
            Widget::Mark(rect, colour) => page.fill(span(layout, rect, row, inside), colour),
            Widget::Cursor(rect) => {
                let bar = span(layout, rect, row, inside);
                page.fill(bar, CURSOR);
                if layout.is_tall() && layout.rows(rect.size().y) > 1 {
                    page.hem(bar, CURSOR);
                }
            }
            Widget::Gauge(rect, share, ink) => page.gauge(span(layout, rect, row, row), share, ink),
            _ => {}
        }
    }
}

fn draw_words(page: &mut Page, layout: &Layout, line: &Line, row: Area) {
    if let ([Widget::Text(.., style) | Widget::Paragraph(.., style)], [_, ..]) =
        (&line.widgets[..], &line.broken[..])
    {
        for (text, down) in line.broken.iter().zip(0..) {
            let indent = (row.size().x - width(text)) as f32 * style.alignment;
            let first = row.min + IVec2::new(indent as i32, down);
            page.write(first, text, style.colour, false);
        }
        return;
    }
    let texts = line.widgets.iter().filter_map(|widget| match widget {
        Widget::Text(text, at, style) if !text.is_empty() => Some((text.clone(), at, style)),
        _ => None,
    });
    let mut texts: Vec<_> = texts.collect();
    texts.sort_by(|one, other| one.1.x.total_cmp(&other.1.x));
    // What is still to be written, with a blank after each.
    let mut left: i32 = texts.iter().map(|(text, ..)| width(text) + 1).sum();
    if let Some((longest, ..)) = texts.iter_mut().max_by_key(|(text, ..)| width(text)) {
        let excess = (left - 1 - row.size().x).clamp(0, width(longest));
        *longest = shortened(longest, width(longest) - excess);
        left -= excess;
    }
    let is_current = |at| {
        let mut widgets = line.widgets.iter();
        widgets.any(|widget| matches!(widget, Widget::Cursor(rect) if rect.contains(at)))
    };
    let mut free = row.min.x;
    for (text, &at, style) in texts {
        let wanted = (layout.place(at).x - width(&text) as f32 * style.alignment).round() as i32;
        let x = wanted.min(row.max.x + 1 - left).max(free);
        let is_bold = style.scale > 1.0 || is_current(at);
        page.write(row.min.with_x(x), &text, style.colour, is_bold);
        (free, left) = (x + width(&text) + 1, left - width(&text) - 1);
    }
}
