//! What a screen has for one tick: the player's press, and somewhere to draw the menus' parts.

use std::sync::Arc;

use glam::Vec2;

use super::controls::{Controls, Press};
use crate::game::{Input, Level};
use crate::level::Art;
use crate::scene::{
    Brush, CANVAS, Colour, Cue, HUD_LAYERS, Quad, Rect, Stage, Style, Widget, colour,
};
use crate::store::{Action, Bindings, Control, Settings};

const PANELS: u8 = HUD_LAYERS;
const WORDS: u8 = HUD_LAYERS + 1;
/// The first layer that is over every menu.
pub const ABOVE_MENUS: u8 = HUD_LAYERS + 2;

/// How a paused round is shown behind the screen on top.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Behind {
    #[default]
    Still,
    /// Its looks move on, so that a mod can be judged.
    Alive,
    AliveWithHud,
}

/// What the screen on top wants of the window and the speakers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    /// While the mouse is to be captured, how far one count of it turns the view.
    pub degrees_a_count: Option<f64>,
    /// The mouse steers something in its place, so it is hidden and kept in the window.
    pub holds_pointer: bool,
    /// The keys steer a game, so it matters how long they are held.
    pub is_steering: bool,
    pub is_hushed: bool,
    pub behind: Behind,
    /// It is counting ticks, and so cannot rest.
    pub is_counting: bool,
    /// Notices stay below this line of the canvas.
    pub notices_from: f32,
    /// And right of this one.
    pub notices_beside: f32,
}

pub struct Ui<'a> {
    /// Whoever answers it takes it.
    pub press: Option<Press>,
    pub stage: Stage,
    /// What is on the stage, for a terminal. Whoever draws with a brush adds to it as well.
    pub outline: Vec<Widget>,
    in_terminal: bool,
    pub art: Arc<Art>,
    pub wishes: Wishes,
    controls: &'a mut Controls,
    pub bindings: Bindings,
    sounds: Vec<&'static str>,
}

impl<'a> Ui<'a> {
    pub fn new(
        controls: &'a mut Controls,
        art: &Arc<Art>,
        bindings: &Bindings,
        in_terminal: bool,
    ) -> Self {
        Self {
            press: controls.next_press(),
            stage: Stage::new(art),
            outline: Vec::new(),
            in_terminal,
            art: art.clone(),
            wishes: Wishes::default(),
            controls,
            bindings: bindings.clone(),
            sounds: Vec::new(),
        }
    }

    pub fn finish(self, cues: &mut Vec<Cue>) -> (Stage, Vec<Widget>, Wishes) {
        self.controls.end_tick();
        cues.extend(self.sounds.into_iter().map(Cue::sound));
        (self.stage, self.outline, self.wishes)
    }

    pub fn input(&mut self, level: &Level, settings: &Settings) -> Input {
        self.wishes.is_steering = true;
        self.controls.input(level, settings)
    }

    pub fn label(&self, control: Control) -> &'static str {
        self.controls.label(control)
    }

    pub fn prefers_pad(&self) -> bool {
        self.controls.prefers_pad
    }

    pub fn has_mouse(&self) -> bool {
        !self.in_terminal && !self.prefers_pad()
    }

    pub fn sound(&mut self, name: &'static str) {
        self.sounds.push(name);
    }

    /// Takes the press if it is `action`. Only the ways through a menu repeat while they are held.
    pub fn pressed(&mut self, action: Action) -> bool {
        let repeats = matches!(
            action,
            Action::Up | Action::Down | Action::Left | Action::Right
        );
        let is_it = |press: &mut Press| match *press {
            Press::Control {
                control: Some(control),
                is_repeat,
                ..
            } => {
                (repeats || !is_repeat) && self.bindings.controls(action).any(|one| one == control)
            }
            Press::RightClick => matches!(action, Action::Back | Action::Pause),
            _ => false,
        };
        self.press.take_if(is_it).is_some()
    }

    /// 1 if `more` has been pressed, and -1 if `less` has.
    pub fn step(&mut self, less: Action, more: Action) -> isize {
        isize::from(self.pressed(more)) - isize::from(self.pressed(less))
    }

    /// Takes the press if it is a click inside `area`, and tells where.
    pub fn clicked(&mut self, area: Rect) -> Option<Vec2> {
        match self.press {
            Some(Press::Click(at)) if area.contains(at) => self.press.take().map(|_| at),
            _ => None,
        }
    }

    /// Whether the mouse has just moved or clicked inside `area`, other than while dragging.
    pub fn points_at(&self, area: Rect) -> bool {
        matches!(self.press, Some(Press::Hover(at, false) | Press::Click(at)) if area.contains(at))
    }

    pub fn panels(&mut self) -> Brush<'_> {
        self.stage.on(PANELS)
    }

    pub fn words(&mut self) -> Brush<'_> {
        self.stage.on(WORDS)
    }

    /// Darkens whatever is behind the menu.
    pub fn dim(&mut self, opacity: f32) {
        let veil = colour::faded(colour::NIGHT, opacity);
        self.outline.push(Widget::Veil(veil));
        self.panels().veil(veil);
    }

    pub fn panel(&mut self, area: Rect) {
        self.outline.push(Widget::Panel(area));
        self.panels().frame("panel", area);
    }

    pub fn highlight(&mut self, area: Rect) {
        self.outline.push(Widget::Cursor(area));
        self.panels().frame("highlight", area);
    }

    pub fn keycap(&mut self, area: Rect) {
        self.outline.push(Widget::Mark(area, colour::MIST));
        self.panels().frame("keycap", area);
    }

    /// A bar that is `share` full.
    pub fn gauge(&mut self, area: Rect, share: f32, colour: Colour) {
        self.outline.push(Widget::Gauge(area, share, colour));
        self.panels().gauge(area, share, colour);
    }

    /// A small sprite, and the text that stands for it in a terminal.
    pub fn symbol(&mut self, quad: Quad, text: &str) {
        let style = Style::BOLD.coloured(colour::AMBER).centred();
        (self.outline).push(Widget::Text(text.into(), quad.position, style));
        self.words().put(quad);
    }

    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        self.outline.push(Widget::Text(text.into(), at, style));
        self.words().text(text, at, style);
    }

    /// One line, cut short if it is wider than `room`.
    pub fn text_within(&mut self, text: &str, at: Vec2, room: f32, style: Style) {
        self.text(&style.shortened(&self.art, text, room), at, style);
    }

    /// As many lines of `text` as `area` holds.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) {
        (self.outline).push(Widget::Paragraph(text.into(), area, style));
        let lines = style.wrapped(&self.art, text, area.size().x);
        for (row, line) in area.rows(style.line_height()).zip(lines) {
            self.words().text(line, row.left(), style);
        }
    }

    pub fn heading(&mut self, text: &str, y: f32) {
        self.text_within(
            text,
            Vec2::new(CANVAS.x / 2.0, y),
            480.0,
            Style::HEADING.centred(),
        );
    }

    /// A panel at the left with a heading over it, beside which the round is left to be seen.
    pub fn side_panel(&mut self, text: &str, panel: Rect) {
        (self.wishes.behind, self.wishes.notices_beside) = (Behind::Alive, panel.max.x);
        self.panel(panel);
        self.text(text, panel.min + Vec2::new(4.0, -16.0), Style::HEADING);
    }

    /// A row's label, with a word about it at its right end.
    pub fn remarked(
        &mut self,
        label: &str,
        (remark, tint): (&str, Colour),
        row: Rect,
        style: Style,
    ) {
        let small = Style::SMALL.coloured(tint).right_aligned();
        self.text(remark, row.right(), small);
        let room = row.size().x - small.width(&self.art, remark) - 4.0;
        self.text_within(label, row.left(), room, style);
    }

    /// A centred line on a plate of its own.
    pub fn caption(&mut self, text: &str, y: f32, style: Style) {
        let at = Vec2::new(CANVAS.x / 2.0, y);
        let size = Vec2::new(
            style.width(&self.art, text) + 16.0,
            style.line_height() + 4.0,
        );
        self.plate(Rect::around(at, size));
        self.text(text, at, style.centred());
    }

    /// A plain dark ground for a few words that stand over a picture.
    pub fn plate(&mut self, area: Rect) {
        self.outline.push(Widget::Plate(area));
        self.panels().plate(area);
    }
}
