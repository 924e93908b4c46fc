//! Draws a caption or a row of prompts: its pieces follow each other, in more rows if need be.

use glam::IVec2;

use super::layout::{Layout, width, wrapped};
use super::page::{Area, Page};
use crate::scene::{CANVAS, Colour, Rect, Style, Widget, colour};

const MAX_LINES: usize = 3;
/// Between one prompt and the next.
const GAP: i32 = 2;

enum Piece {
    /// With the colour of its key cap, if it is on one.
    Words(String, Style, Option<Colour>),
    Gauge(i32, f32, Colour),
}

impl Piece {
    fn width(&self) -> i32 {
        match self {
            Self::Words(text, ..) => width(text),
            Self::Gauge(width, ..) => *width,
        }
    }
}

/// Pieces that stay in one row, a column apart.
type Phrase = Vec<Piece>;

/// A plate keeps its place on the whole page, not in the menu, and steps aside for those `drawn`.
pub fn draw(
    page: &mut Page,
    layout: &Layout,
    rect: Rect,
    widgets: &[&Widget],
    drawn: &mut Vec<Area>,
) {
    let (size, mut rows) = (page.size(), Vec::<Vec<Phrase>>::new());
    for phrase in phrases(layout, widgets, size.x - 2) {
        match rows.last_mut() {
            Some(row) if row_width(row) + GAP + phrase_width(&phrase) <= size.x - 2 => {
                row.push(phrase)
            }
            _ => rows.push(vec![phrase]),
        }
    }
    let widest = rows.iter().map(|row| row_width(row)).max().unwrap_or(0);
    let own = IVec2::new(widest + 2, rows.len() as i32);
    let middle = (rect.centre() / CANVAS * size.as_vec2()).round().as_ivec2();
    let wanted = Area::new(middle - own / 2, own).kept_within(size);
    let inwards = if middle.y > size.y / 2 { -1 } else { 1 };
    let mut places = (0..size.y).map(|step| Area::new(wanted.min + IVec2::Y * step * inwards, own));
    let free = places.find(|place| !drawn.iter().any(|other| other.overlaps(*place)));
    let area = free.unwrap_or(wanted);
    drawn.push(area);

    page.fill(area, colour::NIGHT);
    page.hem(area, colour::NIGHT);
    for (row, y) in rows.iter().zip(area.min.y..) {
        let mut pen = IVec2::new(area.min.x + (own.x - row_width(row)) / 2, y);
        for phrase in row {
            for piece in phrase {
                draw_piece(page, Area::row(pen, piece.width()), piece);
                pen.x += piece.width() + 1;
            }
            pen.x += GAP - 1;
        }
    }
}

/// Each ends with words that are on no key cap.
fn phrases(layout: &Layout, widgets: &[&Widget], room: i32) -> Vec<Phrase> {
    let (mut phrases, mut caps, mut cap) = (Vec::new(), Vec::new(), None);
    for widget in widgets {
        match widget {
            Widget::Mark(_, colour) => cap = Some(*colour),
            Widget::Text(text, _, style) if cap.is_some() => {
                // A letter alone would be a speck, but a small page has no room to pad it.
                let pad = if layout.is_wide() { " " } else { "" };
                caps.push(Piece::Words(
                    format!("{pad}{text}{pad}"),
                    *style,
                    cap.take(),
                ));
            }
            Widget::Text(text, _, style) => {
                for line in wrapped(text, room, MAX_LINES) {
                    caps.push(Piece::Words(line, *style, None));
                    phrases.push(std::mem::take(&mut caps));
                }
            }
            Widget::Gauge(rect, share, ink) => {
                let width = (rect.size().x / layout.cell.x / 1.5) as i32;
                phrases.push(vec![Piece::Gauge(width, *share, *ink)]);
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
        Piece::Words(text, style, cap) => {
            cap.inspect(|&cap| page.fill(row, cap));
            page.write(row.min, text, style.colour, style.scale > 1.0);
        }
        Piece::Gauge(_, share, ink) => page.gauge(row, *share, *ink),
    }
}
