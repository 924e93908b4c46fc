//! The shell's widget for a value in a menu row (a slider, switch or choice): changes it by keys,
//! clicks or dragging, and draws it. Sizes are in canvas units.

use glam::Vec2;

use super::controls::Press;
use super::ui::Ui;
use crate::game::Action;
use crate::scene::{Rect, TextStyle, colour};
use crate::store::Range;

/// The width at a slider's right that is kept for its number.
const NUMBER_WIDTH: f32 = 58.0;

/// The part at the right of `row`, `width` wide, that shows its value.
pub fn value_area(row: Rect, width: f32) -> Rect {
    row.grown(Vec2::X * -8.0).right_end(width)
}

/// Edits the value in the row under a list's cursor.
#[derive(Default)]
pub struct ValueEditor {
    /// The mouse button went down on the slider, and is still held.
    is_dragging: bool,
}

impl ValueEditor {
    /// Handles this tick's press, and returns the new value if it differs from `value`. `row` is
    /// the cursor's row, and `area` is its [`value_area`].
    pub fn edit(
        &mut self,
        ui: &mut Ui,
        row: Rect,
        area: Rect,
        range: Range,
        value: f64,
    ) -> Option<f64> {
        let is_slider = matches!(range, Range::Number(..));
        self.edit_stops(ui, [row, area], (&range.stops(), is_slider), value)
    }

    /// Like [`Self::edit`], for a value that is one of `stops`. It has a slider or else two arrows.
    pub fn edit_stops(
        &mut self,
        ui: &mut Ui,
        [row, area]: [Rect; 2],
        (stops, is_slider): (&[f64], bool),
        value: f64,
    ) -> Option<f64> {
        let requested = self.requested_value(ui, [row, area], (stops, is_slider), value)?;
        if requested == value {
            return None;
        }
        ui.sound("menu/type");
        Some(requested)
    }

    /// The value that this tick's press asks for, which may be the current one.
    fn requested_value(
        &mut self,
        ui: &mut Ui,
        [row, area]: [Rect; 2],
        (stops, is_slider): (&[f64], bool),
        value: f64,
    ) -> Option<f64> {
        let track = track(area);
        let grip = track.grown(Vec2::X * 6.0);
        match ui.press {
            Some(Press::Click(at)) => self.is_dragging = is_slider && grip.contains(at),
            Some(Press::Hover(_, is_held)) => self.is_dragging &= is_held,
            _ => {}
        }
        if self.is_dragging
            && let Some(Press::Click(at) | Press::Hover(at, _)) = ui.press
        {
            let fraction = ((at.x - track.min.x) / track.size().x).clamp(0.0, 1.0);
            return Some(stops[(fraction * (stops.len() - 1) as f32).round() as usize]);
        }
        let step = match ui.clicked(row) {
            _ if is_slider => ui.step(Action::LEFT, Action::RIGHT),
            Some(at) if area.left_part(0.3).contains(at) => -1,
            Some(_) => 1,
            None if ui.pressed(Action::ACCEPT) => 1,
            None => ui.step(Action::LEFT, Action::RIGHT),
        };
        // A value from the settings file may lie between two stops. A slider stops at its ends, and
        // the other kinds wrap around.
        let (next, wrapped) = match step {
            0 => return None,
            1 => (stops.iter().find(|&&stop| stop > value), stops.first()),
            _ => (stops.iter().rfind(|&&stop| stop < value), stops.last()),
        };
        if is_slider {
            next.copied()
        } else {
            next.or(wrapped).copied()
        }
    }
}

/// The part of a value's area that the slider's knob moves along.
fn track(area: Rect) -> Rect {
    area.left_part(1.0 - NUMBER_WIDTH / area.size().x)
}

/// Draws a slider and its number in `area`. The array is the minimum, maximum and step.
pub fn draw_slider(
    ui: &mut Ui,
    area: Rect,
    [min, max, _]: [f64; 3],
    (value, unit): (f64, &str),
    style: TextStyle,
) {
    let fraction = ((value - min) / (max - min)) as f32;
    let track = track(area);
    let bar = Rect::around(track.centre(), track.size().with_y(4.0));
    ui.progress_bar(bar, fraction, colour::AMBER);
    let knob = Rect::around(
        bar.left_part(fraction).right().round(),
        Vec2::new(4.0, 10.0),
    );
    ui.panel_layer().progress_bar(knob, 1.0, colour::WHITE);
    let number = format!("{value}{unit}");
    ui.text_within(
        &number,
        area.right(),
        NUMBER_WIDTH - 6.0,
        style.right_aligned(),
    );
}

/// Draws the label of a switch's or a choice's value between two arrows.
pub fn draw_option(ui: &mut Ui, area: Rect, text: &str, style: TextStyle) {
    ui.text_within(text, area.centre(), area.size().x - 24.0, style.centred());
    for (at, is_left) in [
        (area.left() + Vec2::X * 4.0, true),
        (area.right() - Vec2::X * 4.0, false),
    ] {
        let arrow = ui.text_layer().sprite("arrow", at).flipped(is_left);
        ui.symbol(arrow.tinted(colour::AMBER), if is_left { "<" } else { ">" });
    }
}
