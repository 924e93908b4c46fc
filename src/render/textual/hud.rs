//! Draws a game's readout: its tint, its words at the top left, and its chart at the top right.

use glam::IVec2;

use super::layout::width;
use super::page::{Area, Page};
use crate::scene::{Chart, Colour, Readout, colour};

/// A cell of the map is two columns wide, which makes it square.
const CELL: IVec2 = IVec2::new(2, 1);
/// From north, clockwise.
const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];
const GAP: i32 = 3;

pub fn draw(page: &mut Page, readout: &Readout) {
    readout.tint.inspect(|&tint| page.veil(tint));
    let chart = readout.chart.as_ref().map(|chart| draw_chart(page, chart));
    draw_lines(page, &readout.lines, chart.unwrap_or(page.size().x));
}

/// They go on in the next row rather than past the column `end`.
fn draw_lines(page: &mut Page, lines: &[(String, Colour)], end: i32) {
    let mut pen = IVec2::ZERO;
    let lines = lines.iter().filter(|(text, _)| !text.is_empty());
    for (number, (text, ink)) in lines.enumerate() {
        let length = width(text) + GAP;
        if pen.x > 0 && pen.x + length > end {
            pen = IVec2::new(0, pen.y + 1);
        }
        page.fill(Area::row(pen, length), colour::NIGHT);
        page.write(pen + IVec2::X, text, *ink, number == 0);
        pen.x += length;
    }
}

/// Gives the column that it begins at.
fn draw_chart(page: &mut Page, chart: &Chart) -> i32 {
    let (size, middle) = (page.size(), chart.cells.size() / 2);
    let reach = (size.y / 6).min(size.x / 16).min(middle.min_element());
    let side = IVec2::splat(2 * reach + 1);
    let area = Area::new(IVec2::new(size.x - 2 - side.x * CELL.x, 1), side * CELL);
    let rim = Area::new(area.min - IVec2::X, area.size() + 2 * IVec2::X);
    page.fill(rim, colour::TROUGH);
    page.hem(rim, colour::TROUGH);
    page.fill(area, colour::NIGHT);
    let place = |away: IVec2| area.min + (away + reach) * CELL;
    for away in Area::new(IVec2::splat(-reach), side).cells() {
        if let Some(colour) = chart.cells.get(middle + away).flatten() {
            page.fill(Area::new(place(away), CELL), colour);
        }
    }
    for &(position, ink) in &chart.marks {
        let away = position.floor() - chart.eye.position.floor();
        let shown = away * (f64::from(reach) / away.abs().max_element().max(1.0)).min(1.0);
        page.put(place(shown.round().as_ivec2()), '◆', ink, true);
    }
    // In the half of its cell that the player is in.
    let half = (chart.eye.position.x.rem_euclid(1.0) >= 0.5) as i32;
    let arrow = ARROWS[(chart.eye.heading / 45.0).round().rem_euclid(8.0) as usize];
    page.fill(Area::new(place(IVec2::ZERO), CELL), colour::WHITE);
    page.put(
        place(IVec2::ZERO) + IVec2::X * half,
        arrow,
        colour::NIGHT,
        true,
    );
    rim.min.x
}
