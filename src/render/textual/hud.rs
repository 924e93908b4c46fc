//! Draws a game's readout: its tint, its words at the top left, and its chart at the top right.

use glam::IVec2;

use super::layout::{Layout, width};
use super::page::{Area, Page};
use super::panel;
use crate::scene::{Chart, Colour, Readout, colour};

/// A cell of the map is two columns wide, which makes it square.
const CELL: IVec2 = IVec2::new(2, 1);
/// From north, clockwise.
const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];
const GAP: i32 = 3;

pub fn draw(page: &mut Page, layout: &Layout, readout: &Readout) {
    readout.tint.inspect(|&tint| page.veil(tint));
    let chart = readout.chart.as_ref().map(|chart| draw_chart(page, chart));
    draw_lines(page, layout, &readout.lines, chart.unwrap_or(page.size().x));
}

/// They go on in the next row rather than past the column `end`. A large page gives them a frame,
/// or they would be overlooked.
fn draw_lines(page: &mut Page, layout: &Layout, lines: &[(String, Colour)], end: i32) {
    let (corner, margin) = match layout.is_tall() {
        true => (IVec2::new(4, 2), IVec2::new(3, 1)),
        false => (IVec2::X, IVec2::X),
    };
    let (mut pen, mut last, mut placed) = (corner, corner, Vec::new());
    for (text, ink) in lines.iter().filter(|(text, _)| !text.is_empty()) {
        if pen.x > corner.x && pen.x + width(text) + margin.x > end {
            pen = corner.with_y(pen.y + 1);
        }
        placed.push((pen, text, *ink));
        last = last.max(pen + IVec2::new(width(text), 1));
        pen.x += width(text) + GAP;
    }
    let ground = Area {
        min: corner - margin,
        max: last + margin,
    };
    match (placed.is_empty(), layout.is_tall()) {
        (true, _) => {}
        (false, true) => panel::draw_ground(page, ground),
        (false, false) => page.fill(ground, colour::NIGHT),
    }
    for (first, text, ink) in placed {
        page.write(first, text, ink, first == corner);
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
