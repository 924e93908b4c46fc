//! The error screen that says why a level or replay cannot be played.

use glam::Vec2;

use super::{Screen, Transition};
use crate::scene::{CANVAS, Rect, TextStyle, colour};
use crate::shell::context::Context;
use crate::shell::list::List;
use crate::shell::ui::Ui;

const WIDTH: f32 = 500.0;
const MAX_LINES: usize = 14;

/// A dialogue box with an error message and an OK button.
pub struct Failure {
    cause: String,
    list: List,
}

impl Failure {
    pub fn new(cause: String) -> Self {
        let list = List::default();
        Self { cause, list }
    }
}

impl Screen for Failure {
    fn tick(&mut self, ui: &mut Ui, _: &mut Context) -> Transition {
        let style = TextStyle::SMALL.coloured(colour::WHITE);
        let lines = style.wrapped(&ui.art, &self.cause, WIDTH).len();
        let height = lines.min(MAX_LINES) as f32 * style.line_height();
        let area = Rect::around(CANVAS / 2.0 - Vec2::Y * 14.0, Vec2::new(WIDTH, height));
        ui.dim(0.6);
        let heading = TextStyle::HEADING.coloured(colour::CORAL).centred();
        ui.text(
            "That cannot be played",
            area.centre().with_y(area.min.y - 38.0),
            heading,
        );
        ui.panel(area.grown(Vec2::splat(14.0)));
        ui.paragraph(&self.cause, area, style);
        if lines > MAX_LINES {
            let more = TextStyle::SMALL.coloured(colour::AMBER).right_aligned();
            ui.text(
                "`raycade check` shows the rest.",
                area.max + Vec2::Y * 4.0,
                more,
            );
        }
        let below = area.centre().with_y(area.max.y + 20.0);
        let is_accepted = self.list.buttons(ui, below, &[("OK", ())]).is_some();
        Transition::pop_if(ui.prompts_with_back(&[]) || is_accepted)
    }
}
