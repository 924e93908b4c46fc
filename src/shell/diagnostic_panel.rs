//! The shell's error panel. When a mod or a level fails to reload, it shows why, over the last
//! version that worked.

use glam::Vec2;

use super::ui::{ABOVE_MENUS, Ui};
use crate::mods::FileDiagnostic;
use crate::scene::{Colour, Rect, TextStyle, Widget, colour};

/// The most lines that are shown of each of the location, the message and the help.
const MAX_LINES_PER_PART: usize = 4;
/// The width of the small font's widest character, in canvas units.
const CHARACTER_WIDTH: f32 = 6.0;

/// Where an error comes from. Each source has one current error, set and cleared on its own.
#[derive(Clone, Copy, Debug)]
pub enum DiagnosticSource {
    /// Loading and compiling the mod's files.
    ModFiles,
    /// Drawing with the mod's shaders.
    Drawing,
    /// Reloading the level that is being played.
    Level,
}

/// Draws the panel at the top of `room`, and returns the y of its bottom edge.
pub fn draw(ui: &mut Ui, diagnostic: &FileDiagnostic, room: Rect) -> f32 {
    ui.widgets.push(Widget::Notice(diagnostic.headline()));
    let mut writer = PanelWriter {
        ui,
        cursor: room.min + Vec2::Y * 7.0,
        width: room.size().x,
    };
    // Keep the end of a long path, which has the file name and line.
    writer.paragraph(
        &last_characters(&diagnostic.location(), writer.columns()),
        colour::CORAL,
    );
    writer.paragraph(diagnostic.message(), colour::WHITE);
    if let Some(parts) = diagnostic.marked_line() {
        writer.code(parts);
    }
    writer.paragraph(diagnostic.help(), colour::MIST);
    let bottom = writer.cursor.y + 7.0;
    let frame = Rect {
        max: room.max.with_y(bottom),
        ..room
    };
    (ui.scene.on(ABOVE_MENUS)).nine_slice("panel", frame.grown(Vec2::X * 14.0));
    bottom
}

/// Writes lines of text down the panel.
struct PanelWriter<'a, 'b> {
    ui: &'a mut Ui<'b>,
    /// The top left of the next line.
    cursor: Vec2,
    width: f32,
}

impl PanelWriter<'_, '_> {
    /// The number of characters that always fit in a line.
    fn columns(&self) -> usize {
        (self.width / CHARACTER_WIDTH) as usize
    }

    fn paragraph(&mut self, text: &str, colour: Colour) {
        let lines = TextStyle::SMALL.wrapped(&self.ui.art, text, self.width);
        for line in lines.into_iter().take(MAX_LINES_PER_PART) {
            self.line(&[(line, colour)]);
        }
    }

    /// Draws a line of source code, with the part at fault highlighted.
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
        let art = self.ui.art.clone();
        let mut used = 0.0;
        for &(part, colour) in parts.iter().filter(|(part, _)| !part.is_empty()) {
            let style = TextStyle::SMALL.coloured(colour);
            let part = style.shortened(&art, &part.replace('\t', " "), self.width - used);
            let at = self.cursor + Vec2::new(used, style.line_height() / 2.0);
            self.ui.scene.on(ABOVE_MENUS + 1).text(&part, at, style);
            used += style.width(&art, &part) + 1.0;
        }
        self.cursor.y += TextStyle::SMALL.line_height();
    }
}

/// Shortens `text` to about its last `count` characters, after an ellipsis.
fn last_characters(text: &str, count: usize) -> String {
    match text.char_indices().nth_back(count) {
        Some((at, _)) => format!("...{}", &text[at..]),
        None => text.into(),
    }
}
