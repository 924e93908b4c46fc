//! Where the canvas's places fall among the characters, and how text is made to fit there.

use glam::{IVec2, Vec2};

use super::page::Area;
use crate::scene::{CANVAS, Rect};

/// The texels across that the menus use.
const MENU_WIDTH: f32 = 560.0;
/// Texels to a character. With the first, a menu fits in 80x24; with the second, its rows have a
/// blank one between them. Nothing in between would space rows and keys evenly.
const COMPACT: Vec2 = Vec2::new(7.0, 15.0);
const ROOMY: Vec2 = Vec2::new(5.25, 10.0);

/// Menus keep their size in characters, in the middle of the page.
pub struct Layout {
    page: IVec2,
    /// The texels that a character stands for.
    pub cell: Vec2,
}

impl Layout {
    pub fn of(page: IVec2) -> Self {
        let least = CANVAS.with_x(MENU_WIDTH) / page.as_vec2();
        let cell = Vec2::select(least.cmple(ROOMY), ROOMY, least.max(COMPACT));
        Self { page, cell }
    }

    /// In columns and rows, with fractions.
    pub fn place(&self, on_canvas: Vec2) -> Vec2 {
        (on_canvas - CANVAS / 2.0) / self.cell + (self.page / 2).as_vec2()
    }

    pub fn area(&self, rect: Rect) -> Area {
        let [min, max] = [rect.min, rect.max].map(|corner| self.place(corner).round().as_ivec2());
        Area { min, max }.kept_within(self.page)
    }

    /// The rows from one line to another that is so many texels below it.
    pub fn rows(&self, texels: f32) -> i32 {
        ((texels / self.cell.y + 0.25) as i32).max(1)
    }

    pub fn is_wide(&self) -> bool {
        self.cell.x == ROOMY.x
    }

    pub fn is_tall(&self) -> bool {
        self.cell.y == ROOMY.y
    }
}

pub fn width(text: &str) -> i32 {
    text.chars().count() as i32
}

/// `text`, or as much of it as fits in `room` with two dots after it.
pub fn shortened(text: &str, room: i32) -> String {
    if width(text) <= room {
        return text.into();
    }
    let room = room.max(0) as usize;
    let kept = text.chars().take(room.saturating_sub(2));
    kept.chain(['.'; 2]).take(room).collect()
}

/// At most `most` lines, broken at blanks to fit in `room`, or anywhere in a word that does not.
pub fn wrapped(text: &str, room: i32, most: usize) -> Vec<String> {
    let (room, mut lines) = (room.max(1), Vec::new());
    for mut rest in text.lines() {
        while let Some((over, _)) = rest.char_indices().nth(room as usize) {
            if lines.len() + 1 >= most {
                break;
            }
            let end = match rest[over..].starts_with(' ') {
                true => over,
                false => rest[..over].rfind(' ').unwrap_or(over),
            };
            lines.push(rest[..end].into());
            rest = rest[end..].trim_start();
        }
        lines.push(shortened(rest, room));
    }
    if lines.len() > most {
        lines.truncate(most);
        if let Some(last) = lines.last_mut() {
            *last = shortened(&format!("{last} .."), room);
        }
    }
    lines
}
