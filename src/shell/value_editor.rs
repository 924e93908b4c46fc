//! Changes a value in a menu's row by keys, clicks or dragging, and draws it as a slider.

use glam::Vec2;

use super::controls::Press;
use super::ui::Ui;
use crate::scene::{Rect, Style, colour};
use crate::store::{Action, Range};

/// Of the area for a value, what a slider leaves free for its number.
const NUMBER_WIDTH: f32 = 58.0;

/// The part of a row, so wide, that shows its value.
pub fn value_area(row: Rect, width: f32) -> Rect {
    row.grown(Vec2::X * -8.0).right_end(width)
}

#[derive(Default)]
pub struct Dial {
    /// The mouse's button went down on the cursor's slider.
    is_dragging: bool,
}

impl Dial {
    /// Another value that the player asks for, given the cursor's row and the `area` of its value.
    pub fn turn(
        &mut self,
        ui: &mut Ui,
        [row, area]: [Rect; 2],
        range: Range,
        value: f64,
    ) -> Option<f64> {
        let wish = self.wish(ui, [row, area], range, value);
        wish.filter(|&wish| wish != value)
            .inspect(|_| ui.sound("menu/type"))
    }

    fn wish(
        &mut self,
        ui: &mut Ui,
        [row, area]: [Rect; 2],
        range: Range,
        value: f64,
    ) -> Option<f64> {
        let (stops, track) = (range.stops(), track(area));
        let is_slider = matches!(range, Range::Number(..));
        let grip = track.grown(Vec2::X * 6.0);
        match ui.press {
            Some(Press::Click(at)) => self.is_dragging = is_slider && grip.contains(at),
            Some(Press::Hover(_, is_held)) => self.is_dragging &= is_held,
            _ => {}
        }
        if let Some(Press::Click(at) | Press::Hover(at, _)) = ui.press.filter(|_| self.is_dragging)
        {
            let share = ((at.x - track.min.x) / track.size().x).clamp(0.0, 1.0);
            return Some(stops[(share * (stops.len() - 1) as f32).round() as usize]);
        }
        let step = match ui.clicked(row) {
            _ if is_slider => ui.step(Action::Left, Action::Right),
            Some(at) if area.left_part(0.3).contains(at) => -1,
            Some(_) => 1,
            None if ui.pressed(Action::Accept) => 1,
            None => ui.step(Action::Left, Action::Right),
        };
        // A value from the file may lie between two stops. A slider ends, and the rest go round.
        let (next, round) = match step {
            0 => return None,
            1 => (stops.iter().find(|&&stop| stop > value), stops.first()),
            _ => (stops.iter().rfind(|&&stop| stop < value), stops.last()),
        };
        next.or(round.filter(|_| !is_slider)).copied()
    }
}

fn track(area: Rect) -> Rect {
    area.left_part(1.0 - NUMBER_WIDTH / area.size().x)
}

pub fn draw_slider(
    ui: &mut Ui,
    area: Rect,
    [least, most, _]: [f64; 3],
    (value, unit): (f64, &str),
    style: Style,
) {
    let share = ((value - least) / (most - least)) as f32;
    let track = track(area);
    let bar = Rect::around(track.centre(), track.size().with_y(4.0));
    ui.gauge(bar, share, colour::AMBER);
    let knob = Rect::around(bar.left_part(share).right().round(), Vec2::new(4.0, 10.0));
    ui.panels().gauge(knob, 1.0, colour::WHITE);
    let number = format!("{value}{unit}");
    ui.text_within(
        &number,
        area.right(),
        NUMBER_WIDTH - 6.0,
        style.right_aligned(),
    );
}
