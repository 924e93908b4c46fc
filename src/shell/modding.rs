//! What the shell knows of the mod that is on, and the panel that tells what is wrong with it.

use glam::Vec2;

use super::ui::{ABOVE_MENUS, Ui};
use crate::mods::{Listing, Problem, Slider};
use crate::scene::{CANVAS, Rect, Style, colour};

const WIDTH: f32 = 560.0;
const MAX_LINES_A_PART: usize = 3;
/// Characters shown of a line of code, before the mark and from it on.
const CODE_BEFORE: usize = 44;
const CODE_FROM: usize = 44;

#[derive(Clone, Debug, Default)]
pub struct Modding {
    pub chosen: Option<Listing>,
    pub sliders: Vec<Slider>,
    pub needs_gpu: bool,
}

impl Modding {
    pub const NEEDS_GPU: &str =
        "This mod changes the raycaster's shaders, so the GPU draws while it is on.";
}

/// Where a problem was found. Each is told, and mended, by itself.
#[derive(Clone, Copy, Debug)]
pub enum Concern {
    Files,
    Drawing,
}

/// Draws a panel whose top edge is at `top`, and gives its bottom edge.
pub fn draw_problem(ui: &mut Ui, problem: &Problem, top: f32) -> f32 {
    let small = |colour| Style::SMALL.coloured(colour);
    let mut pen = Vec2::new((CANVAS.x - WIDTH) / 2.0, top + 7.0);
    // Of a long path it is the end that tells.
    let place = last_characters(&problem.place(), CODE_BEFORE + CODE_FROM);
    paragraph(ui, &mut pen, &place, small(colour::CORAL));
    paragraph(ui, &mut pen, problem.message(), small(colour::WHITE));
    if let Some(parts) = problem.marked_line() {
        code(ui, &mut pen, parts);
    }
    paragraph(ui, &mut pen, problem.help(), small(colour::MIST));
    let frame = Rect::new(pen.x, top, WIDTH, pen.y + 7.0 - top).grown(Vec2::X * 14.0);
    ui.stage.on(ABOVE_MENUS).frame("panel", frame);
    frame.max.y
}

fn paragraph(ui: &mut Ui, pen: &mut Vec2, text: &str, style: Style) {
    let lines = style.wrapped(&ui.art, text, WIDTH);
    for line in lines.into_iter().take(MAX_LINES_A_PART) {
        write(ui, *pen, line, style);
        pen.y += style.line_height();
    }
}

/// One line of a shader, with its marked part lit.
fn code(ui: &mut Ui, pen: &mut Vec2, [before, marked, after]: [&str; 3]) {
    let before = last_characters(before.trim_start(), CODE_BEFORE);
    let marked: String = marked.chars().take(CODE_FROM).collect();
    let after = after.chars().take(CODE_FROM - marked.chars().count());
    let (mut at, style) = (*pen + Vec2::X * 12.0, Style::SMALL);
    for (part, colour) in [
        (before, colour::SKY),
        (marked, colour::LEMON),
        (after.collect(), colour::SKY),
    ] {
        let part = part.replace('\t', " ");
        write(ui, at, &part, style.coloured(colour));
        at.x += style.width(&ui.art, &part) + f32::from(!part.is_empty());
    }
    pen.y += style.line_height();
}

/// `corner` is the top left of the line.
fn write(ui: &mut Ui, corner: Vec2, text: &str, style: Style) {
    let at = corner + Vec2::Y * style.line_height() / 2.0;
    ui.stage.on(ABOVE_MENUS + 1).text(text, at, style);
}

fn last_characters(text: &str, count: usize) -> String {
    match text.char_indices().nth_back(count) {
        Some((at, _)) => format!("...{}", &text[at..]),
        None => text.into(),
    }
}
