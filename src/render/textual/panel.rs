//! The terminal renderer's drawing of a [`Widget::Panel`], a framed box of a menu. Widgets that
//! share a line on the canvas share a row here, in the same order, and no text overwrites other
//! text.

use glam::IVec2;

use super::layout::{Layout, shortened, width, wrapped};
use super::page::{Area, Page};
use crate::scene::{Colour, Rect, Widget, colour};

/// The colour of the frame.
const FRAME_COLOUR: Colour = colour::rgb(0x8650a0);
/// The highlight of the selected row: a red that stays red in the 256-colour palette.
const CURSOR_COLOUR: Colour = colour::rgb(0x9c2028);
/// Widgets whose y differs by at most this many texels are on the same line.
const SAME_LINE: f32 = 4.0;
/// A paragraph may take this many times the lines that it has in a window, where letters are
/// narrower.
const PARAGRAPH_GROWTH: f32 = 1.5;

/// The widgets at one height of the panel.
struct Line<'a> {
    /// In canvas texels.
    y: f32,
    widgets: Vec<&'a Widget>,
    /// The wrapped rows of a paragraph or an overlong text that is alone on the line. Otherwise
    /// empty.
    wrapped: Vec<String>,
}

impl Line<'_> {
    fn height(&self) -> i32 {
        self.wrapped.len().max(1) as i32
    }
}

/// Draws the panel `rect` with its child `widgets`. A menu's only panel (`is_alone`) is as high as
/// its contents. Others stay aligned with their neighbours, and grow upwards if they must.
pub fn draw(page: &mut Page, layout: &Layout, rect: Rect, widgets: &[&Widget], is_alone: bool) {
    let mut area = layout.area(rect);
    let lines = lines(widgets, area.size() - IVec2::new(4, 2));
    let room = if is_alone { page.size() } else { area.size() }.y;
    // Space the lines as on the canvas if they fit, and otherwise leave no blank rows.
    let spaced = rows(&lines, rect, |texels| layout.rows(texels));
    let (rows, height) = if spaced.1 <= room {
        spaced
    } else {
        rows(&lines, rect, |_| 1)
    };
    if is_alone {
        area.max.y = area.min.y + height;
    } else {
        area.min.y = area.min.y.min(area.max.y - height);
    }
    let area = area.kept_within(page.size());
    draw_box(page, area);
    for (line, row) in lines.iter().zip(rows) {
        let row = Area::row(area.min + IVec2::new(2, row), area.size().x - 4);
        if row.min.y + line.height() < area.max.y {
            draw_backgrounds(page, layout, line, row, area.shrunk());
            draw_texts(page, layout, line, row);
        }
    }
    for widget in widgets {
        if let Widget::Scroll(_, fractions) = widget {
            let [top, bottom] = fractions.map(|fraction| fraction * (area.size().y - 2) as f32);
            for row in top.floor() as i32..bottom.ceil() as i32 {
                let at = IVec2::new(area.max.x - 1, area.min.y + 1 + row);
                page.put(at, '█', colour::AMBER, false);
            }
        }
    }
}

/// Fills `area` with the background colour, and draws a frame in its outermost cells.
pub fn draw_box(page: &mut Page, area: Area) {
    page.fill(area, colour::NIGHT);
    let (first, last) = (area.min, area.max - 1);
    for at in area.cells() {
        let (is_first, is_last) = (at.cmpeq(first), at.cmpeq(last));
        let (glyph, foreground) = match (is_first.y, is_last.y, is_first.x, is_last.x) {
            (true, _, true, _) => ('┌', colour::AMBER),
            (true, _, _, true) => ('┐', colour::AMBER),
            (_, true, true, _) => ('└', colour::AMBER),
            (_, true, _, true) => ('┘', colour::AMBER),
            (true, ..) | (_, true, ..) => ('─', FRAME_COLOUR),
            (.., true, _) | (.., true) => ('│', FRAME_COLOUR),
            _ => continue,
        };
        page.put(at, glyph, foreground, false);
    }
}

/// Groups the widgets into lines, from the top down. Text is wrapped to fit `room`, which is in
/// columns and rows.
fn lines<'a>(widgets: &[&'a Widget], room: IVec2) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    for &widget in widgets {
        let y = match widget {
            Widget::Text(_, at, _) => at.y,
            Widget::Paragraph(_, rect, style) => rect.min.y + style.line_height() / 2.0,
            Widget::Highlight(rect, _) | Widget::Cursor(rect) | Widget::ProgressBar(rect, ..) => {
                rect.centre().y
            }
            _ => continue,
        };
        match (lines.iter_mut()).find(|line| (line.y - y).abs() <= SAME_LINE) {
            Some(line) => line.widgets.push(widget),
            None => lines.push(Line {
                y,
                widgets: vec![widget],
                wrapped: Vec::new(),
            }),
        }
    }
    for line in &mut lines {
        line.wrapped = match line.widgets[..] {
            [Widget::Text(text, ..)] if width(text) > room.x => wrapped(text, room.x, 2),
            [Widget::Paragraph(text, rect, style)] => {
                let most = (rect.size().y / style.line_height() * PARAGRAPH_GROWTH).ceil();
                wrapped(text, room.x, (most as i32).min(room.y).max(2) as usize)
            }
            _ => Vec::new(),
        };
    }
    lines.sort_by(|one, other| one.y.total_cmp(&other.y));
    lines
}

/// Returns each line's row, counted from the panel's top, and the panel's height in rows. `step`
/// converts a distance on the canvas to rows.
fn rows(lines: &[Line], rect: Rect, step: impl Fn(f32) -> i32) -> (Vec<i32>, i32) {
    let mut rows = Vec::new();
    // The row, canvas y and height of the previous line. The first is the frame's top edge.
    let mut row = 0;
    let mut y = rect.min.y;
    let mut height = 1;
    for line in lines {
        row += step(line.y - y).max(height);
        rows.push(row);
        y = line.y;
        height = line.height();
    }
    (rows, row + step(rect.max.y - y).min(2).max(height) + 1)
}

/// Returns the columns of `rect` in `row`, clipped to the columns of `bounds`.
fn span(layout: &Layout, rect: Rect, row: Area, bounds: Area) -> Area {
    let [left, right] = [rect.min, rect.max].map(|corner| layout.place(corner).x.round() as i32);
    Area {
        min: row.min.with_x(left.max(bounds.min.x)),
        max: row.max.with_x(right.min(bounds.max.x)),
    }
}

/// Draws what lies behind a line's text: highlights, the cursor and progress bars.
fn draw_backgrounds(page: &mut Page, layout: &Layout, line: &Line, row: Area, inside: Area) {
    for widget in &line.widgets {
        match **widget {
            Widget::Highlight(rect, colour) => page.fill(span(layout, rect, row, inside), colour),
            Widget::Cursor(rect) => {
                let bar = span(layout, rect, row, inside);
                page.fill(bar, CURSOR_COLOUR);
                if layout.is_tall() && layout.rows(rect.size().y) > 1 {
                    page.pad_vertically(bar, CURSOR_COLOUR);
                }
            }
            Widget::ProgressBar(rect, fraction, foreground) => {
                page.progress_bar(span(layout, rect, row, row), fraction, foreground)
            }
            _ => {}
        }
    }
}

/// Draws a line's texts as close to their canvas positions as they can be without overlapping. If
/// they do not all fit, the longest is truncated.
fn draw_texts(page: &mut Page, layout: &Layout, line: &Line, row: Area) {
    if let [Widget::Text(.., style) | Widget::Paragraph(.., style)] = &line.widgets[..]
        && !line.wrapped.is_empty()
    {
        for (text, down) in line.wrapped.iter().zip(0..) {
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
    // The columns that the texts not yet drawn need, with a space after each.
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
        free = x + width(&text) + 1;
        left -= width(&text) + 1;
    }
}
