//! The panel that tells what is wrong with the mod or the level, over the last good one.

use glam::Vec2;

use super::ui::{ABOVE_MENUS, Ui};
use crate::mods::Problem;
use crate::scene::{Colour, Rect, Style, Widget, colour};

const MAX_LINES_A_PART: usize = 4;
/// That of the widest character of the small font.
const CHARACTER_WIDTH: f32 = 6.0;

/// Where a problem was found. Each is told, and mended, by itself.
#[derive(Clone, Copy, Debug)]
pub enum Concern {
    Files,
    Drawing,
    /// The level that is being played, as it was last saved.
    Level,
}

/// Draws a panel at the top of `room`, and gives its bottom edge.
pub fn draw(ui: &mut Ui, problem: &Problem, room: Rect) -> f32 {
    ui.outline.push(Widget::Notice(problem.headline()));
    let mut page = Page {
        ui,
        pen: room.min + Vec2::Y * 7.0,
        width: room.size().x,
    };
    // Of a long path it is the end that tells.
    page.paragraph(
        &last_characters(&problem.place(), page.columns()),
        colour::CORAL,
    );
    page.paragraph(problem.message(), colour::WHITE);
    if let Some(parts) = problem.marked_line() {
        page.code(parts);
    }
    page.paragraph(problem.help(), colour::MIST);
    let bottom = page.pen.y + 7.0;
    let frame = Rect {
        max: room.max.with_y(bottom),
        ..room
    };
    (ui.stage.on(ABOVE_MENUS)).frame("panel", frame.grown(Vec2::X * 14.0));
    bottom
}

struct Page<'a, 'b> {
    ui: &'a mut Ui<'b>,
    /// The top left of the next line.
    pen: Vec2,
    width: f32,
}

impl Page<'_, '_> {
    fn columns(&self) -> usize {
        (self.width / CHARACTER_WIDTH) as usize
    }

    fn paragraph(&mut self, text: &str, colour: Colour) {
        let lines = Style::SMALL.wrapped(&self.ui.art, text, self.width);
        for line in lines.into_iter().take(MAX_LINES_A_PART) {
            self.line(&[(line, colour)]);
        }
    }

    /// One line of a file, with its marked part lit.
    fn code(&mut self, [before, marked, after]: [&str; 3]) {
        let before = format!(
            "  {}",
            last_characters(before.trim_start(), self.columns() / 2)
        );
        self.line(&[
            (&before, colour::SKY),
            (marked, colour::LEMON),
            (after, colour::SKY),
        ]);
    }

    fn line(&mut self, parts: &[(&str, Colour)]) {
        let (art, mut used) = (self.ui.art.clone(), 0.0);
        for &(part, colour) in parts.iter().filter(|(part, _)| !part.is_empty()) {
            let style = Style::SMALL.coloured(colour);
            let part = style.shortened(&art, &part.replace('\t', " "), self.width - used);
            let at = self.pen + Vec2::new(used, style.line_height() / 2.0);
            self.ui.stage.on(ABOVE_MENUS + 1).text(&part, at, style);
            used += style.width(&art, &part) + 1.0;
        }
        self.pen.y += Style::SMALL.line_height();
    }
}

fn last_characters(text: &str, count: usize) -> String {
    match text.char_indices().nth_back(count) {
        Some((at, _)) => format!("...{}", &text[at..]),
        None => text.into(),
    }
}
