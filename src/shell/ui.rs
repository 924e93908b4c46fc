//! The shell's immediate-mode UI. In each tick the top screen gets a [`Ui`], reads the player's
//! press from it, and draws its widgets through it. Positions and sizes are in canvas units.

use std::sync::Arc;

use glam::{DVec2, Vec2};

use super::controls::{Controls, GameControls, Press};
use crate::art::SpriteLibrary;
use crate::game::{Action, Input, Level};
use crate::scene::{
    AudioCommand, CANVAS, Colour, HUD_LAYERS, Quad, Rect, SpriteScene, SpriteWriter, TextStyle,
    Widget, colour,
};
use crate::store::{Bindings, Control, Settings};

const PANEL_LAYER: u8 = HUD_LAYERS;
const TEXT_LAYER: u8 = HUD_LAYERS + 1;
/// The lowest sprite layer that is drawn over every menu.
pub const ABOVE_MENUS: u8 = HUD_LAYERS + 2;

/// How a paused round is drawn behind the top screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PausedBackdrop {
    /// Frozen, with no HUD.
    #[default]
    Frozen,
    /// Cosmetic animation goes on, so that the player can judge a mod. There is no HUD.
    Animated,
    /// Animated, with the game's HUD.
    AnimatedWithHud,
}

/// How far the benchmark's flight has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlightPhase {
    /// The camera waits for `Event::FlightWarmedUp`.
    WarmingUp,
    /// From 0 at the start to 1 at the end.
    Flying(f32),
}

/// What the top screen asks of the host in this tick. It starts from the default in every tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct HostHints {
    /// `Some` captures the mouse, and holds the degrees that one raw count turns the view: x
    /// clockwise for a count to the right, and y upwards for a count down.
    pub degrees_per_count: Option<DVec2>,
    /// The mouse position steers something, so the pointer is hidden and confined to the window.
    pub confines_pointer: bool,
    /// The keys control a game rather than a menu, so it matters how long they are held.
    pub is_steering: bool,
    /// The frames are to be drawn by both raycasters, and timed for the benchmark.
    pub flight: Option<FlightPhase>,
    /// Time is to pass at this fraction of its usual rate, by ticking less often. It is above 0.
    pub speed: Option<f32>,
    /// The music is to be paused.
    pub pauses_music: bool,
    pub paused_backdrop: PausedBackdrop,
    /// The screen has a timer running, so the shell must not go idle.
    pub has_timer: bool,
    /// Notices are drawn below this y.
    pub notices_top: f32,
    /// Notices are drawn to the right of this x.
    pub notices_left: f32,
}

/// One tick's input and drawing surface for a screen.
pub struct Ui<'a> {
    /// This tick's press. The code that handles it takes it, so that nothing else does.
    pub press: Option<Press>,
    /// The sprites that have been drawn, for a window.
    pub scene: SpriteScene,
    /// The same contents as widgets, for a terminal. Code that draws sprites directly must add to
    /// this too.
    pub widgets: Vec<Widget>,
    in_terminal: bool,
    pub art: Arc<SpriteLibrary>,
    pub hints: HostHints,
    controls: &'a mut Controls,
    pub bindings: Bindings,
    sounds: Vec<&'static str>,
}

impl<'a> Ui<'a> {
    /// Starts a tick, and takes the next press from `controls`.
    pub fn new(
        controls: &'a mut Controls,
        art: &Arc<SpriteLibrary>,
        bindings: &Bindings,
        in_terminal: bool,
    ) -> Self {
        Self {
            press: controls.next_press(),
            scene: SpriteScene::new(art),
            widgets: Vec::new(),
            in_terminal,
            art: art.clone(),
            hints: HostHints::default(),
            controls,
            bindings: bindings.clone(),
            sounds: Vec::new(),
        }
    }

    /// Ends the tick. Adds its sounds to `cues`, and returns what was drawn and the hints.
    pub fn finish(self, cues: &mut Vec<AudioCommand>) -> (SpriteScene, Vec<Widget>, HostHints) {
        self.controls.end_tick();
        cues.extend(self.sounds.into_iter().map(AudioCommand::sound));
        (self.scene, self.widgets, self.hints)
    }

    /// Reads the controls as this tick's input for the game of `level`.
    pub fn input(&mut self, level: &Level, settings: &Settings) -> Input {
        self.hints.is_steering = true;
        level.setup.input(&mut GameControls {
            controls: self.controls,
            settings,
            press: &mut self.press,
        })
    }

    /// The name of a control, as it is printed on the player's keyboard or pad.
    pub fn label(&self, control: Control) -> &'static str {
        self.controls.label(control)
    }

    /// Whether the last press was on a gamepad.
    pub fn prefers_pad(&self) -> bool {
        self.controls.prefers_pad
    }

    /// Whether help for the mouse is of use: this is a window, and no gamepad is in use.
    pub fn has_mouse(&self) -> bool {
        !self.in_terminal && !self.prefers_pad()
    }

    /// Whether the left mouse button is down.
    pub fn is_mouse_down(&self) -> bool {
        self.controls.is_left_down
    }

    /// Plays a sound effect.
    pub fn sound(&mut self, name: &'static str) {
        self.sounds.push(name);
    }

    /// Takes the press and returns `true` if it triggers `action`. Only the menus' directions and
    /// paging repeat while held.
    pub fn pressed(&mut self, action: Action) -> bool {
        self.press
            .take_if(|press| press.triggers(action, &self.bindings))
            .is_some()
    }

    /// Returns 1 if `more` was pressed, -1 if `less` was, and otherwise 0.
    pub fn step(&mut self, less: Action, more: Action) -> isize {
        isize::from(self.pressed(more)) - isize::from(self.pressed(less))
    }

    /// Takes the press if it is a click inside `area`, and returns its position.
    pub fn clicked(&mut self, area: Rect) -> Option<Vec2> {
        match self.press {
            Some(Press::Click(at)) if area.contains(at) => {
                self.press = None;
                Some(at)
            }
            _ => None,
        }
    }

    /// Whether the mouse has just moved or clicked inside `area`, other than while dragging.
    pub fn points_at(&self, area: Rect) -> bool {
        matches!(self.press, Some(Press::Hover(at, false) | Press::Click(at)) if area.contains(at))
    }

    /// A writer for the layer of panels and other backgrounds.
    pub fn panel_layer(&mut self) -> SpriteWriter<'_> {
        self.scene.on(PANEL_LAYER)
    }

    /// A writer for the layer of text and icons.
    pub fn text_layer(&mut self) -> SpriteWriter<'_> {
        self.scene.on(TEXT_LAYER)
    }

    /// Darkens whatever is behind the menu. `opacity` is from 0 to 1.
    pub fn dim(&mut self, opacity: f32) {
        let overlay = colour::faded(colour::NIGHT, opacity);
        self.widgets.push(Widget::Overlay(overlay));
        self.panel_layer().fill_window(overlay);
    }

    pub fn panel(&mut self, area: Rect) {
        self.widgets.push(Widget::Panel(area));
        self.panel_layer().nine_slice("panel", area);
    }

    /// Draws the cursor's frame around a row or button.
    pub fn highlight(&mut self, area: Rect) {
        self.widgets.push(Widget::Cursor(area));
        self.panel_layer().nine_slice("highlight", area);
    }

    pub fn keycap(&mut self, area: Rect) {
        self.widgets.push(Widget::Highlight(area, colour::MIST));
        self.panel_layer().nine_slice("keycap", area);
    }

    /// Draws a progress bar that is `fraction` full, from 0 to 1.
    pub fn progress_bar(&mut self, area: Rect, fraction: f32, colour: Colour) {
        self.widgets
            .push(Widget::ProgressBar(area, fraction, colour));
        self.panel_layer().progress_bar(area, fraction, colour);
    }

    /// Draws a small sprite. A terminal shows `text` in its place.
    pub fn symbol(&mut self, quad: Quad, text: &str) {
        let style = TextStyle::BOLD.coloured(colour::AMBER).centred();
        (self.widgets).push(Widget::Text(text.into(), quad.position, style));
        self.text_layer().put(quad);
    }

    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        self.widgets.push(Widget::Text(text.into(), at, style));
        self.text_layer().text(text, at, style);
    }

    /// Draws one line, cut short if it is wider than `max_width`.
    pub fn text_within(&mut self, text: &str, at: Vec2, max_width: f32, style: TextStyle) {
        self.text(&style.shortened(&self.art, text, max_width), at, style);
    }

    /// Draws `text` wrapped to `area`. Lines that do not fit are left out.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: TextStyle) {
        (self.widgets).push(Widget::Paragraph(text.into(), area, style));
        let lines = style.wrapped(&self.art, text, area.size().x);
        for (row, line) in area.rows(style.line_height()).zip(lines) {
            self.text_layer().text(line, row.left(), style);
        }
    }

    /// Draws a screen's title, centred at `y`.
    pub fn heading(&mut self, text: &str, y: f32) {
        self.text_within(
            text,
            Vec2::new(CANVAS.x / 2.0, y),
            480.0,
            TextStyle::HEADING.centred(),
        );
    }

    /// Draws a panel at the left with the heading `text`. The round stays visible and animated
    /// beside it.
    pub fn side_panel(&mut self, text: &str, panel: Rect) {
        self.hints.paused_backdrop = PausedBackdrop::Animated;
        self.hints.notices_left = panel.max.x;
        self.panel(panel);
        self.text(text, panel.min + Vec2::new(4.0, -16.0), TextStyle::HEADING);
    }

    /// Draws a row's label, and a short note in its own colour at the row's right end.
    pub fn label_with_note(
        &mut self,
        label: &str,
        (note, tint): (&str, Colour),
        row: Rect,
        style: TextStyle,
    ) {
        let small = TextStyle::SMALL.coloured(tint).right_aligned();
        self.text(note, row.right(), small);
        let max_width = row.size().x - small.width(&self.art, note) - 4.0;
        self.text_within(label, row.left(), max_width, style);
    }

    /// Draws a centred line of text on a dark background.
    pub fn caption(&mut self, text: &str, y: f32, style: TextStyle) {
        let at = Vec2::new(CANVAS.x / 2.0, y);
        let size = Vec2::new(
            style.width(&self.art, text) + 16.0,
            style.line_height() + 4.0,
        );
        self.plate(Rect::around(at, size));
        self.text(text, at, style.centred());
    }

    /// Draws a plain dark background for a few words that are shown over the scene.
    pub fn plate(&mut self, area: Rect) {
        self.widgets.push(Widget::Plate(area));
        self.panel_layer().plate(area);
    }
}
