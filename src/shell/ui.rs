//! What a screen has for one tick: the player's press, and somewhere to draw the menus' parts.

use std::sync::Arc;

use glam::Vec2;

use super::arcade::Arcade;
use super::controls::{Controls, Press};
use crate::game::{HUD_LAYERS, Input, Kind};
use crate::level::Art;
use crate::scene::{Brush, CANVAS, Cue, Rect, Stage, Style, colour};
use crate::store::{Action, Bindings, Control, Settings};

const PANELS: u8 = HUD_LAYERS;
const WORDS: u8 = HUD_LAYERS + 1;
/// The first layer that is over every menu.
pub const ABOVE_MENUS: u8 = HUD_LAYERS + 2;

/// The line that a menu's prompts are centred on.
const PROMPT_LINE: f32 = 344.0;
const KEYCAP_HEIGHT: f32 = 14.0;
const KEYCAP_PADDING: f32 = 4.0;
const PROMPT_GAP: f32 = 14.0;

/// What the screen on top wants of the window and the speakers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    /// While the mouse is to be captured, how far one count of it turns the view.
    pub degrees_a_count: Option<f64>,
    pub is_hushed: bool,
    /// It is counting ticks, and so cannot rest.
    pub is_counting: bool,
    /// Notices stay below this line of the canvas.
    pub notices_from: f32,
}

/// Some actions, and what they do together.
pub type Prompt<'a> = (&'a [Action], &'a str);

pub struct Ui<'a> {
    /// Whoever answers it takes it.
    pub press: Option<Press>,
    pub stage: Stage,
    pub art: Arc<Art>,
    pub wishes: Wishes,
    controls: &'a mut Controls,
    bindings: Bindings,
    sounds: Vec<&'static str>,
}

impl<'a> Ui<'a> {
    pub fn new(controls: &'a mut Controls, arcade: &Arcade) -> Self {
        Self {
            press: controls.next_press(),
            stage: Stage::new(&arcade.art),
            art: arcade.art.clone(),
            wishes: Wishes::default(),
            controls,
            bindings: arcade.saved.settings.bindings.clone(),
            sounds: Vec::new(),
        }
    }

    pub fn finish(self, arcade: &mut Arcade) -> (Stage, Wishes) {
        self.controls.end_tick();
        arcade.cues.extend(self.sounds.into_iter().map(Cue::sound));
        (self.stage, self.wishes)
    }

    pub fn input(&self, kind: Kind, settings: &Settings) -> Input {
        self.controls.input(kind, settings)
    }

    pub fn label(&self, control: Control) -> &'static str {
        self.controls.label(control)
    }

    pub fn prefers_pad(&self) -> bool {
        self.controls.prefers_pad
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
        self.panels().veil(colour::faded(colour::NIGHT, opacity));
    }

    pub fn panel(&mut self, area: Rect) {
        self.panels().frame("panel", area, colour::PLAIN);
    }

    pub fn highlight(&mut self, area: Rect) {
        self.panels().frame("highlight", area, colour::PLAIN);
    }

    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        self.words().text(text, at, style);
    }

    /// One line, cut short if it is wider than `room`.
    pub fn text_within(&mut self, text: &str, at: Vec2, room: f32, style: Style) {
        self.text(&style.shortened(&self.art, text, room), at, style);
    }

    /// As many lines of `text` as `area` holds.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) {
        let lines = style.wrapped(&self.art, text, area.size().x);
        for (row, line) in area.rows(style.line_height()).zip(lines) {
            self.text(line, row.left(), style);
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

    /// The prompts of a menu that can be left. Tells whether the player has asked to leave it.
    pub fn way_back(&mut self, prompts: &[Prompt]) -> bool {
        let back: Prompt = (&[Action::Back], "Back");
        let areas = self.prompts(&[prompts, &[back]].concat(), PROMPT_LINE);
        let is_clicked = areas
            .last()
            .is_some_and(|&area| self.clicked(area).is_some());
        let is_leaving = is_clicked || self.pressed(Action::Back);
        if is_leaving {
            self.sound("menu/back");
        }
        is_leaving
    }

    pub fn menu_prompts(&mut self, prompts: &[Prompt]) {
        self.prompts(prompts, PROMPT_LINE);
    }

    /// A centred row that shows what the actions are bound to. Gives the area of each prompt.
    pub fn prompts(&mut self, prompts: &[Prompt], y: f32) -> Vec<Rect> {
        let art = self.art.clone();
        let cap_width =
            |cap: &str| (Style::SMALL.width(&art, cap) + 2.0 * KEYCAP_PADDING).max(13.0);
        let measure = |&(actions, label): &Prompt| {
            let caps = self.caps(actions);
            let keys: f32 = caps.iter().map(|cap| cap_width(cap) + 1.0).sum();
            (caps, keys + 3.0 + Style::SMALL.width(&art, label))
        };
        let measured: Vec<_> = prompts.iter().map(measure).collect();
        let width = measured
            .iter()
            .map(|(_, width)| width + PROMPT_GAP)
            .sum::<f32>()
            - PROMPT_GAP;
        let mut x = ((CANVAS.x - width) / 2.0).round();
        self.plate(Rect::new(x, y - 10.0, width, 20.0).grown(Vec2::X * 8.0));
        let mut areas = Vec::new();
        for ((caps, width), (_, label)) in measured.into_iter().zip(prompts) {
            let area = Rect::new(x, y - 10.0, width, 20.0);
            for cap in caps {
                let key = Rect::new(x, y - KEYCAP_HEIGHT / 2.0, cap_width(cap), KEYCAP_HEIGHT);
                self.panels().frame("keycap", key, colour::PLAIN);
                let style = Style::SMALL
                    .coloured(colour::NIGHT)
                    .centred()
                    .without_shadow();
                self.text(cap, key.centre() - Vec2::new(0.25, 1.0), style);
                x = key.max.x + 1.0;
            }
            self.text(label, Vec2::new(x + 3.0, y), Style::SMALL);
            x = area.max.x + PROMPT_GAP;
            areas.push(area);
        }
        areas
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
        self.panels().plate(area);
    }

    /// The first control of each action on the device in use. The ways of one stick are one cap.
    fn caps(&self, actions: &[Action]) -> Vec<&'static str> {
        let first = |&action: &Action| {
            let mut controls = self.bindings.controls(action);
            controls.find(|control| matches!(control, Control::Pad(_)) == self.prefers_pad())
        };
        let caps: Vec<_> = (actions.iter().map(first))
            .map(|one| one.map_or("unbound", |control| self.label(control)))
            .collect();
        let stem = |cap: &'static str| cap.split(' ').next().unwrap_or(cap);
        match caps[..] {
            [first, _, ..]
                if self.prefers_pad() && caps.iter().all(|cap| stem(cap) == stem(first)) =>
            {
                vec![stem(first)]
            }
            _ => caps,
        }
    }
}
