//! The replay viewer: a replay with its timeline, and the controls that pause it, change its speed and
//! seek in it.

use glam::Vec2;

use super::pause::Pause;
use super::playing::{RESULTS_DELAY_TICKS, draw_verdict, round_scene};
use super::results::Results;
use super::transport::Transport;
use super::{Backdrop, Screen, Transition};
use crate::game::{Action, Prompt, Replay, format_ticks};
use crate::scene::{Rect, TICKS_PER_SECOND, TextStyle, colour};
use crate::shell::context::Context;
use crate::shell::controls::Press;
use crate::shell::ui::Ui;
use crate::shell::value_editor::draw_option;
use crate::shell::{Event, Playable};

/// The bar of controls and its parts, in canvas units.
const BAR: Rect = Rect::new(40.0, 304.0, 560.0, 26.0);
const PLAY_BUTTON: Rect = Rect::new(44.0, 304.0, 48.0, 26.0);
const ELAPSED: Vec2 = Vec2::new(96.0, 317.0);
const TIMELINE: Rect = Rect::new(146.0, 315.0, 322.0, 4.0);
const LENGTH: Vec2 = Vec2::new(478.0, 317.0);
const SPEED_BUTTON: Rect = Rect::new(528.0, 304.0, 68.0, 26.0);
const PROMPT_Y: f32 = 344.0;
/// While a replay plays, the bar is shown for this many ticks after the last press or move of the mouse.
const BAR_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// How far Left and Right seek, in ticks: while it plays, and while it is paused.
const STEP_TICKS: [u32; 2] = [5 * TICKS_PER_SECOND, TICKS_PER_SECOND / 10];
/// Page up and Page down seek by one of this many parts of the replay.
const PAGES: u64 = 10;

/// The screen that plays a replay.
pub struct Watching {
    transport: Transport,
    /// The mouse button went down on the timeline, and is still held.
    is_dragging: bool,
    /// Ticks for which the bar is still shown.
    bar_ticks: u32,
    /// Ticks for which the end has been playing.
    ticks_since_end: u32,
}

impl Watching {
    pub fn new(replay: Replay, context: &mut Context) -> Self {
        Self {
            transport: Transport::new(replay, context),
            is_dragging: false,
            bar_ticks: BAR_TICKS,
            ticks_since_end: 0,
        }
    }

    fn replay(&self) -> Box<Replay> {
        self.transport.playback.replay.clone().into()
    }

    /// Whether the replay is at its end, and not about to leave it.
    fn is_at_end(&self) -> bool {
        self.transport.playback.is_finished() && !self.transport.is_seeking() && !self.is_dragging
    }

    fn handle_keys(&mut self, ui: &mut Ui) {
        let transport = &mut self.transport;
        let step = i64::from(STEP_TICKS[usize::from(transport.is_paused)]);
        let page = transport.length().div_ceil(PAGES) as i64;
        let ticks = ui.step(Action::LEFT, Action::RIGHT) as i64 * step
            + ui.step(Action::PAGE_UP, Action::PAGE_DOWN) as i64 * page;
        if ticks != 0 {
            transport.seek(transport.position().saturating_add_signed(ticks));
        }
        transport.change_speed(ui.step(Action::DOWN, Action::UP));
        transport.is_paused ^= ui.pressed(Action::ACCEPT);
    }

    fn handle_mouse(&mut self, ui: &mut Ui) {
        let transport = &mut self.transport;
        match ui.press {
            Some(Press::Click(at)) => {
                self.is_dragging = TIMELINE.grown(Vec2::new(6.0, 11.0)).contains(at);
            }
            Some(Press::Wheel(notches)) => transport.change_speed(-notches as isize),
            _ => {}
        }
        if self.is_dragging
            && let Some(Press::Click(at) | Press::Hover(at, true)) = ui.press
        {
            let fraction = f64::from((at.x - TIMELINE.min.x) / TIMELINE.size().x);
            transport.seek((fraction * transport.length() as f64) as u64);
        }
        self.is_dragging &= ui.is_mouse_down();
        transport.is_paused ^= ui.clicked(PLAY_BUTTON).is_some();
        if let Some(at) = ui.clicked(SPEED_BUTTON) {
            transport.change_speed(if at.x < SPEED_BUTTON.centre().x {
                -1
            } else {
                1
            });
        }
    }

    fn fraction_played(&self) -> f32 {
        self.transport.position() as f32 / self.transport.length().max(1) as f32
    }

    /// Draws the small label that is always shown, and what assists the round had.
    fn draw_label(&self, ui: &mut Ui) {
        let replay = &self.transport.playback.replay;
        let plate = Rect::new(replay.level.game().hud.replay_bar_x, 8.0, 132.0, 20.0);
        ui.plate(plate);
        let style = TextStyle::BOLD.coloured(colour::LEMON);
        ui.text("Replay", plate.left() + Vec2::X * 7.0, style);
        let bar = Rect::new(plate.min.x + 56.0, 16.0, 68.0, 4.0);
        ui.progress_bar(bar, self.fraction_played(), colour::AMBER);
        if !replay.assists.is_none() {
            let text = format!("Assisted: {}", replay.assists.note());
            ui.caption(&text, 40.0, TextStyle::SMALL.coloured(colour::SKY));
        }
    }

    /// Draws the bar and its prompts. Returns whether the prompt for a race was clicked.
    fn draw_bar(&self, ui: &mut Ui, can_race: bool) -> bool {
        let transport = &self.transport;
        let verb = if transport.is_paused { "Play" } else { "Pause" };
        ui.plate(BAR);
        let style = TextStyle::BOLD.coloured(colour::CREAM).centred();
        ui.text(verb, PLAY_BUTTON.centre(), style);
        let elapsed = format_ticks(transport.position());
        ui.text(&elapsed, ELAPSED, TextStyle::SMALL.coloured(colour::WHITE));
        ui.progress_bar(TIMELINE, self.fraction_played(), colour::AMBER);
        let knob = TIMELINE.left_part(self.fraction_played()).right().round();
        (ui.panel_layer()).progress_bar(
            Rect::around(knob, Vec2::new(4.0, 12.0)),
            1.0,
            colour::WHITE,
        );
        let length = format_ticks(transport.length());
        ui.text(&length, LENGTH, TextStyle::SMALL.coloured(colour::MIST));
        let speed = format!("{}x", transport.speed());
        draw_option(ui, SPEED_BUTTON.grown(Vec2::X * -4.0), &speed, style);
        let seek = if transport.is_paused { "Step" } else { "Seek" };
        let mut prompts: Vec<Prompt> = vec![
            (&[Action::ACCEPT], verb),
            (&[Action::LEFT, Action::RIGHT], seek),
            (&[Action::UP, Action::DOWN], "Speed"),
            (&[Action::PAUSE], "Menu"),
        ];
        if can_race {
            prompts.push((&[Action::GHOST], "Race it"));
        }
        let areas = ui.prompts(&prompts, PROMPT_Y);
        can_race && areas.last().is_some_and(|&it| ui.clicked(it).is_some())
    }
}

impl Screen for Watching {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        let game = self.transport.playback.round.level.game();
        if ui.press.is_some() || self.transport.is_paused {
            self.bar_ticks = BAR_TICKS;
        }
        self.handle_keys(ui);
        self.handle_mouse(ui);
        // A drag holds the replay under the pointer.
        if !self.is_dragging || self.transport.is_seeking() {
            self.transport.tick(context);
        }
        let transport = &self.transport;
        let is_playing = !transport.is_paused && !transport.is_seeking() && !self.is_dragging;
        if is_playing && !self.is_at_end() {
            ui.hints.speed = Some(transport.speed().min(1.0));
        }
        ui.hints.pauses_music = transport.is_paused;
        ui.hints.has_timer = transport.is_seeking();
        ui.hints.notices_left = game.hud.notices_top_left.x;
        ui.hints.notices_top = game.hud.notices_top_left.y;
        self.draw_label(ui);
        self.bar_ticks = self.bar_ticks.saturating_sub(1);
        let is_race_clicked = self.bar_ticks > 0 && self.draw_bar(ui, game.has_ghosts);
        let round = &transport.playback.round;
        let finale = u32::from(round.is_over()) * round.finale_ticks();
        if self.is_at_end() {
            draw_verdict(ui, round);
            self.ticks_since_end += u32::from(is_playing);
        } else {
            self.ticks_since_end = 0;
        }
        if game.bmp_screenshot.is_some_and(|action| ui.pressed(action)) {
            context.screenshot("bmp");
        }
        let is_pausing = ui.pressed(Action::PAUSE);
        if ui.pressed(Action::RETRY) {
            Transition::Restart(Playable::Replay(self.replay()))
        } else if is_race_clicked || (game.has_ghosts && ui.pressed(Action::GHOST)) {
            Transition::Race(self.replay())
        } else if self.is_at_end()
            && (is_pausing || self.ticks_since_end > finale + RESULTS_DELAY_TICKS)
        {
            // It waits at its end, should the player come back to the timeline.
            (self.transport.is_paused, self.ticks_since_end) = (true, 0);
            Transition::push(Results::for_replay(&self.transport.playback))
        } else if is_pausing {
            ui.sound("menu/pause");
            Transition::push(Pause::new(Playable::Replay(self.replay()), false))
        } else {
            Transition::Stay
        }
    }

    fn backdrop(&mut self, context: &mut Context, is_on_top: bool) -> Option<Backdrop> {
        self.transport.collect_keyframes(context);
        let is_held = is_on_top && (self.transport.is_paused || self.is_dragging);
        let is_over = self.is_at_end() && !is_held;
        let round = &mut self.transport.playback.round;
        let mut scene = round_scene(round, [is_on_top, is_over], context, |_, _, _| {});
        scene.paused |= is_held;
        Some((scene, round.music()))
    }

    fn handle_event(&mut self, event: &Event, context: &mut Context) {
        let playback = &mut self.transport.playback;
        let own_source = &playback.replay.level.listing.source;
        match event {
            Event::AssetsChanged(_, art) => {
                context.preview(own_source);
                playback.round.reload_assets(art);
            }
            Event::Previewed(source, Ok(level)) if source == own_source => {
                playback.replay.level.copy_visuals_from(level);
                if playback.round.level.copy_visuals_from(level) {
                    playback.round.reload_assets(&context.art);
                }
            }
            _ => {}
        }
    }

    fn title(&self) -> Option<&str> {
        Some(&self.transport.playback.replay.level.listing.title)
    }

    fn on_interrupt(&self) -> Transition {
        match self.is_at_end() || self.transport.is_paused {
            true => Transition::Stay,
            false => Transition::push(Pause::new(Playable::Replay(self.replay()), false)),
        }
    }
}
