//! The terminal renderer's drawing of a game's HUD: a tint over the view, status text at the top
//! left, and a minimap at the top right.

use glam::IVec2;

use super::layout::{Layout, width};
use super::page::{Area, Page};
use super::panel;
use crate::scene::{Colour, TextHud, TextMinimap, colour};

/// The characters per minimap cell. Two columns make it square.
const CELL: IVec2 = IVec2::new(2, 1);
/// The player's marker for each heading, clockwise from north.
const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];
/// Columns between status items.
const GAP: i32 = 3;

/// Draws the HUD over the world that is already on `page`.
pub fn draw(page: &mut Page, layout: &Layout, hud: &TextHud) {
    if let Some(tint) = hud.tint {
        page.tint(tint);
    }
    let end = match &hud.minimap {
        Some(minimap) => draw_minimap(page, minimap),
        None => page.size().x,
    };
    draw_lines(page, layout, &hud.lines, end);
}

/// Draws the status items side by side, and wraps to the next row before column `end`. On a tall
/// page they get a frame, or they would be overlooked.
fn draw_lines(page: &mut Page, layout: &Layout, lines: &[(String, Colour)], end: i32) {
    let (corner, margin) = if layout.is_tall() {
        (IVec2::new(4, 2), IVec2::new(3, 1))
    } else {
        (IVec2::X, IVec2::X)
    };
    let mut pen = corner;
    let mut last = corner;
    let mut placed = Vec::new();
    for (text, foreground) in lines.iter().filter(|(text, _)| !text.is_empty()) {
        if pen.x > corner.x && pen.x + width(text) + margin.x > end {
            pen = corner.with_y(pen.y + 1);
        }
        placed.push((pen, text, *foreground));
        last = last.max(pen + IVec2::new(width(text), 1));
        pen.x += width(text) + GAP;
    }
    let background = Area {
        min: corner - margin,
        max: last + margin,
    };
    if placed.is_empty() {
        return;
    }
    if layout.is_tall() {
        panel::draw_box(page, background);
    } else {
        page.fill(background, colour::NIGHT);
    }
    for (first, text, foreground) in placed {
        page.write(first, text, foreground, first == corner);
    }
}

/// Draws the minimap. Returns its leftmost column.
fn draw_minimap(page: &mut Page, minimap: &TextMinimap) -> i32 {
    let size = page.size();
    let middle = minimap.cells.size() / 2;
    let radius = (size.y / 6).min(size.x / 16).min(middle.min_element());
    let side = IVec2::splat(2 * radius + 1);
    let area = Area::new(IVec2::new(size.x - 2 - side.x * CELL.x, 1), side * CELL);
    let rim = Area::new(area.min - IVec2::X, area.size() + 2 * IVec2::X);
    page.fill(rim, colour::TROUGH);
    page.pad_vertically(rim, colour::TROUGH);
    page.fill(area, colour::NIGHT);
    let place = |offset: IVec2| area.min + (offset + radius) * CELL;
    for offset in Area::new(IVec2::splat(-radius), side).cells() {
        if let Some(colour) = minimap.cells.get(middle + offset).flatten() {
            page.fill(Area::new(place(offset), CELL), colour);
        }
    }
    for &(position, foreground) in &minimap.markers {
        let offset = position.floor() - minimap.eye.position.floor();
        let shown = offset * (f64::from(radius) / offset.abs().max_element().max(1.0)).min(1.0);
        page.put(place(shown.round().as_ivec2()), '◆', foreground, true);
    }
    // The arrow goes in the left or right column of its cell, whichever the player is in.
    let half = (minimap.eye.position.x.rem_euclid(1.0) >= 0.5) as i32;
    let arrow = ARROWS[(minimap.eye.heading / 45.0).round().rem_euclid(8.0) as usize];
    page.fill(Area::new(place(IVec2::ZERO), CELL), colour::WHITE);
    page.put(
        place(IVec2::ZERO) + IVec2::X * half,
        arrow,
        colour::NIGHT,
        true,
    );
    rim.min.x
}
