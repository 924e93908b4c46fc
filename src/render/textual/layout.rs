//! The terminal renderer's layout helpers: they map canvas coordinates to character cells, and
//! truncate and wrap text.

use glam::{IVec2, Vec2};

use super::page::Area;
use crate::scene::{CANVAS, Rect};

/// The width of the canvas that the menus use, in texels.
const MENU_WIDTH: f32 = 560.0;
/// Canvas texels per character cell with which a menu fits in 80 x 24.
const COMPACT: Vec2 = Vec2::new(7.0, 15.0);
/// Canvas texels per character cell with which a menu's rows have a blank row between them. No
/// scale between this and [`COMPACT`] would space rows and keys evenly.
const ROOMY: Vec2 = Vec2::new(5.25, 10.0);

/// The mapping from the canvas to a page. Menus are centred, and do not grow beyond the [`ROOMY`]
/// scale.
pub struct Layout {
    /// In columns and rows.
    page: IVec2,
    /// Canvas texels per character cell.
    pub cell: Vec2,
}

impl Layout {
    /// Chooses the scale for a page of this many columns and rows.
    pub fn of(page: IVec2) -> Self {
        let min_cell = CANVAS.with_x(MENU_WIDTH) / page.as_vec2();
        let cell = Vec2::select(min_cell.cmple(ROOMY), ROOMY, min_cell.max(COMPACT));
        Self { page, cell }
    }

    /// Converts a canvas position to fractional columns and rows.
    pub fn place(&self, on_canvas: Vec2) -> Vec2 {
        (on_canvas - CANVAS / 2.0) / self.cell + (self.page / 2).as_vec2()
    }

    /// Converts a canvas rectangle to cells, moved and cropped to lie on the page.
    pub fn area(&self, rect: Rect) -> Area {
        let [min, max] = [rect.min, rect.max].map(|corner| self.place(corner).round().as_ivec2());
        Area { min, max }.kept_within(self.page)
    }

    /// Converts the distance between two lines from texels to rows. The result is at least 1.
    pub fn rows(&self, texels: f32) -> i32 {
        ((texels / self.cell.y + 0.25) as i32).max(1)
    }

    /// Returns whether the page has enough columns for the roomy scale.
    pub fn is_wide(&self) -> bool {
        self.cell.x == ROOMY.x
    }

    /// Returns whether the page has enough rows for the roomy scale.
    pub fn is_tall(&self) -> bool {
        self.cell.y == ROOMY.y
    }
}

/// Returns the width of `text` in columns. A page draws every character one column wide.
pub fn width(text: &str) -> i32 {
    text.chars().count() as i32
}

/// Returns `text`, truncated with ".." if it is wider than `max_width` columns.
pub fn shortened(text: &str, max_width: i32) -> String {
    if width(text) <= max_width {
        return text.into();
    }
    let max_width = max_width.max(0) as usize;
    let kept = text.chars().take(max_width.saturating_sub(2));
    kept.chain(['.'; 2]).take(max_width).collect()
}

/// Wraps `text` to `max_width` columns, at spaces or inside a word that is too wide by itself. Text
/// beyond `max_lines` is truncated with "..".
pub fn wrapped(text: &str, max_width: i32, max_lines: usize) -> Vec<String> {
    let max_width = max_width.max(1);
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while let Some((over, _)) = rest.char_indices().nth(max_width as usize) {
            if lines.len() + 1 >= max_lines {
                break;
            }
            let end = if rest[over..].starts_with(' ') {
                over
            } else {
                rest[..over].rfind(' ').unwrap_or(over)
            };
            lines.push(rest[..end].into());
            rest = rest[end..].trim_start();
        }
        lines.push(shortened(rest, max_width));
    }
    if lines.len() > max_lines {
        lines.truncate(max_lines);
        if let Some(last) = lines.last_mut() {
            *last = shortened(&format!("{last} .."), max_width);
        }
    }
    lines
}
