//! The terminal renderer's drawing of a [`Widget::Plate`], which is a caption or a row of key
//! prompts. Its items are laid out left to right, and wrap to more rows if needed.

use glam::IVec2;

use super::layout::{Layout, width, wrapped};
use super::page::{Area, Page};
use crate::scene::{CANVAS, Colour, Rect, TextStyle, Widget, colour};

/// The most lines that one text may wrap to.
const MAX_LINES: usize = 3;
/// Columns between one prompt and the next.
const GAP: i32 = 2;

/// One item on a plate.
enum Piece {
    /// Text, with the colour of its key cap if it is on one.
    Text(String, TextStyle, Option<Colour>),
    /// A progress bar: its width in columns, the fraction that is full, and its colour.
    ProgressBar(i32, f32, Colour),
}

impl Piece {
    fn width(&self) -> i32 {
        match self {
            Self::Text(text, ..) => width(text),
            Self::ProgressBar(width, ..) => *width,
        }
    }
}

/// Pieces that stay together on one row, one column apart, such as key caps and their label.
type Phrase = Vec<Piece>;

/// Draws the plate `rect` with its child `widgets`, and adds its area to `drawn`.
///
/// Unlike a panel, a plate is positioned in proportion to the whole page, not to the centred menu.
/// It moves towards the middle row to avoid the plates in `drawn`.
pub fn draw(
    page: &mut Page,
    layout: &Layout,
    rect: Rect,
    widgets: &[&Widget],
    drawn: &mut Vec<Area>,
) {
    let size = page.size();
    let mut rows: Vec<Vec<Phrase>> = Vec::new();
    for phrase in phrases(layout, widgets, size.x - 2) {
        match rows.last_mut() {
            Some(row) if row_width(row) + GAP + phrase_width(&phrase) <= size.x - 2 => {
                row.push(phrase)
            }
            _ => rows.push(vec![phrase]),
        }
    }
    let widest = rows.iter().map(|row| row_width(row)).max().unwrap_or(0);
    let plate_size = IVec2::new(widest + 2, rows.len() as i32);
    let middle = (rect.centre() / CANVAS * size.as_vec2()).round().as_ivec2();
    let wanted = Area::new(middle - plate_size / 2, plate_size).kept_within(size);
    let inwards = if middle.y > size.y / 2 { -1 } else { 1 };
    let mut places =
        (0..size.y).map(|step| Area::new(wanted.min + IVec2::Y * step * inwards, plate_size));
    let free = places.find(|place| !drawn.iter().any(|other| other.overlaps(*place)));
    let area = free.unwrap_or(wanted);
    drawn.push(area);

    page.fill(area, colour::NIGHT);
    page.pad_vertically(area, colour::NIGHT);
    for (row, y) in rows.iter().zip(area.min.y..) {
        let mut pen = IVec2::new(area.min.x + (plate_size.x - row_width(row)) / 2, y);
        for phrase in row {
            for piece in phrase {
                draw_piece(page, Area::row(pen, piece.width()), piece);
                pen.x += piece.width() + 1;
            }
            pen.x += GAP - 1;
        }
    }
}

/// Groups the widgets into phrases, with text wrapped to `max_width` columns. A phrase is a
/// progress bar, or any key caps and the line of text that follows them.
fn phrases(layout: &Layout, widgets: &[&Widget], max_width: i32) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    let mut caps = Vec::new();
    // The colour of a key cap whose text is the next widget.
    let mut cap = None;
    for widget in widgets {
        match widget {
            Widget::Highlight(_, colour) => cap = Some(*colour),
            Widget::Text(text, _, style) if cap.is_some() => {
                // A one-letter key cap is hard to see without padding, but a narrow page has no
                // room for it.
                let pad = if layout.is_wide() { " " } else { "" };
                caps.push(Piece::Text(format!("{pad}{text}{pad}"), *style, cap.take()));
            }
            Widget::Text(text, _, style) => {
                for line in wrapped(text, max_width, MAX_LINES) {
                    caps.push(Piece::Text(line, *style, None));
                    phrases.push(std::mem::take(&mut caps));
                }
            }
            Widget::ProgressBar(rect, fraction, foreground) => {
                let width = (rect.size().x / layout.cell.x / 1.5) as i32;
                phrases.push(vec![Piece::ProgressBar(width, *fraction, *foreground)]);
            }
            _ => {}
        }
    }
    phrases
}

fn phrase_width(phrase: &Phrase) -> i32 {
    phrase.iter().map(|piece| piece.width() + 1).sum::<i32>() - 1
}

fn row_width(row: &[Phrase]) -> i32 {
    row.iter().map(|one| phrase_width(one) + GAP).sum::<i32>() - GAP
}

fn draw_piece(page: &mut Page, row: Area, piece: &Piece) {
    match piece {
        Piece::Text(text, style, cap) => {
            if let Some(cap) = *cap {
                page.fill(row, cap);
            }
            page.write(row.min, text, style.colour, style.scale > 1.0);
        }
        Piece::ProgressBar(_, fraction, foreground) => {
            page.progress_bar(row, *fraction, *foreground)
        }
    }
}
