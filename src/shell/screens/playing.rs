//! The screen of a round in progress, played by the player or from a replay. It feeds input to the
//! round, autosaves it, hot-reloads its level, and opens the pause menu and the results.

use glam::Vec2;

use super::countdown::ResumeCountdown;
use super::pause::Pause;
use super::results::Results;
use super::{Backdrop, CONFIRM_RETRY, Screen, Transition, briefing};
use crate::game::{Action, Input, Level, Playback, Round, first_person};
use crate::scene::{Rect, TICKS_PER_SECOND, TextStyle, colour};
use crate::shell::confirmation::Confirmation;
use crate::shell::context::Context;
use crate::shell::controls::{Press, degrees_per_count};
use crate::shell::ui::{PausedBackdrop, Ui};
use crate::shell::{Event, Playable, ResumedRound};
use crate::store::{ScoreEntry, VerticalLook};

/// The least ticks between the end of a round's finale and the results.
const RESULTS_DELAY_TICKS: u32 = TICKS_PER_SECOND * 5 / 4;
/// The results also wait for this many ticks without input, or keys that are still being pressed
/// would type into the name.
const NO_INPUT_TICKS: u32 = TICKS_PER_SECOND / 2;
/// After this many ticks the results come even if there is still input.
const MAX_RESULTS_DELAY_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// A round is saved after this many ticks of play, which bounds what a crash can lose.
const AUTOSAVE_TICKS: u64 = 15 * TICKS_PER_SECOND as u64;
/// Retrying a round that has lasted this many ticks takes a second press.
const LONG_ROUND_TICKS: u64 = 30 * TICKS_PER_SECOND as u64;

/// The round, by where its input comes from.
enum Driver {
    Player(Box<Round>),
    Replay(Box<Playback>),
}

/// The screen that runs a round.
pub struct Playing {
    /// The level or replay that a retry starts.
    opened: Playable,
    driver: Driver,
    /// The briefing is shown, as it is until the player has used a control.
    shows_briefing: bool,
    /// The player has released the captured mouse in a first-person game.
    is_mouse_free: bool,
    /// The pointer position in the last tick's input.
    pointer: Option<Vec2>,
    /// The button that chose the level in a menu has been released, so it may now fire or jump.
    is_armed: bool,
    /// Names the round's saved file and its entry in a high-score table.
    id: u32,
    /// The round's tick count when it was last saved for Continue.
    saved_ticks: u64,
    /// The player has given some input. The round's clock does not run before that.
    has_begun: bool,
    /// The round was resumed, and its level's map has changed since it was saved.
    is_outdated: bool,
    /// The player is retrying, so the round is not kept.
    is_given_up: bool,
    /// Ticks since the round ended.
    ticks_since_end: u32,
    /// Ticks without input since the round ended.
    ticks_without_input: u32,
    /// The finished round's high-score entry, if it made the top ten.
    entry: Option<ScoreEntry>,
    countdown: ResumeCountdown,
    retry: Confirmation,
}

impl Playing {
    /// Starts a new round of a level, or the playback of a replay.
    pub fn new(opened: Playable, context: &mut Context) -> Self {
        let driver = match opened.clone() {
            Playable::Level(level) => {
                context.migrate_scores(&level);
                Driver::Player(context.new_player_round(level).into())
            }
            Playable::Replay(replay) => Driver::Replay(Playback::new(*replay, &context.art).into()),
        };
        Self::with_driver(opened, driver, context.new_round_id())
    }

    /// Continues a saved round, which stands still until the player's first input.
    pub fn resume(resumed: ResumedRound, context: &mut Context) -> Self {
        let round = resumed.round;
        let opened = Playable::Level(resumed.for_retry);
        if !resumed.is_current {
            let notice =
                "The level has changed or moved. This round goes on in the map that it had.";
            context.notices.post(notice.into());
        }
        let saved_ticks = round.ticks();
        let mut countdown = ResumeCountdown::default();
        countdown.restart(&round);
        Self {
            saved_ticks,
            countdown,
            is_outdated: !resumed.is_current,
            ..Self::with_driver(opened, Driver::Player(round.into()), resumed.summary.id)
        }
    }

    fn with_driver(opened: Playable, driver: Driver, id: u32) -> Self {
        Self {
            driver,
            opened,
            shows_briefing: true,
            is_mouse_free: false,
            pointer: None,
            is_armed: false,
            id,
            saved_ticks: 0,
            has_begun: false,
            is_outdated: false,
            is_given_up: false,
            ticks_since_end: 0,
            ticks_without_input: 0,
            entry: None,
            countdown: ResumeCountdown::default(),
            retry: Confirmation::default(),
        }
    }

    fn round(&self) -> &Round {
        match &self.driver {
            Driver::Player(round) => round,
            Driver::Replay(playback) => &playback.round,
        }
    }

    fn round_mut(&mut self) -> &mut Round {
        match &mut self.driver {
            Driver::Player(round) => round,
            Driver::Replay(playback) => &mut playback.round,
        }
    }

    /// Hot-reloads the round's level from `level`. If only the visuals changed, the round goes on.
    /// Otherwise a new round starts on the new map, as practice if the old one had begun.
    fn reload_level(&mut self, level: &Level, context: &mut Context) {
        let round = self.round_mut();
        if round.level.copy_visuals_from(level) {
            return round.reload_assets(&context.art);
        }
        if let Driver::Player(round) = &mut self.driver
            && !round.is_over()
        {
            let mut newer = round.current_level();
            newer.reload_from(level);
            let mut next = context.new_player_round(newer);
            // A round that has not begun simply starts on the new map, and still counts.
            if round.ticks() > 0 || round.is_practice() {
                next.copy_player_from(round);
                (context.notices)
                    .post("The map has changed. Retry for a round that counts.".into());
            }
            // A long round stays in Continue, on its old map.
            self.is_given_up = round.is_practice() || !self.is_long();
            self.on_leave(context);
            self.driver = Driver::Player(next.into());
            self.id = context.new_round_id();
            self.saved_ticks = 0;
            self.has_begun = false;
            self.is_outdated = false;
            self.is_given_up = false;
        }
    }

    /// Whether the player's round is unfinished, and so long that a retry needs confirming.
    fn is_long(&self) -> bool {
        matches!(&self.driver, Driver::Player(round)
            if !round.is_over() && (round.ticks() > LONG_ROUND_TICKS || round.has_left_first_level()))
    }

    /// Saves the player's round for Continue, if it has gone on for `ticks` since it was last saved.
    fn save_after(&mut self, ticks: u64, context: &mut Context) {
        if let Driver::Player(round) = &self.driver
            && !round.is_over()
            && round.ticks() >= self.saved_ticks + ticks
        {
            self.saved_ticks = round.ticks();
            context.save_round(round, self.id);
        }
    }

    fn is_over(&self) -> bool {
        match &self.driver {
            Driver::Player(round) => round.is_over(),
            Driver::Replay(playback) => playback.is_finished(),
        }
    }

    /// Whether the end of the round has been shown for long enough to open the results.
    fn are_results_due(&self) -> bool {
        let round = self.round();
        let finale = if round.is_over() {
            round.finale_ticks()
        } else {
            0
        };
        let ticks_since_finale = self.ticks_since_end.saturating_sub(finale);
        let is_ready = self.ticks_without_input > NO_INPUT_TICKS
            || ticks_since_finale > MAX_RESULTS_DELAY_TICKS;
        ticks_since_finale > RESULTS_DELAY_TICKS && is_ready
    }

    /// Reads the player's input, and advances the round by one tick unless it is waiting.
    fn tick_player(&mut self, ui: &mut Ui, context: &mut Context) {
        let Driver::Player(round) = &mut self.driver else {
            return;
        };
        let game = round.level.game();
        let settings = &context.saved.settings;
        let mut input = ui.input(&round.level, settings);
        self.is_armed |= !input.fire && !input.jump;
        if !self.is_armed {
            input.fire = false;
            input.jump = false;
        }
        if game.first_person {
            if ui.pressed(first_person::FREE_MOUSE) {
                self.is_mouse_free = !self.is_mouse_free;
            }
            if matches!(ui.press, Some(Press::Click(_))) {
                self.is_mouse_free = false;
            }
            ui.hints.degrees_per_count = (!self.is_mouse_free).then(|| degrees_per_count(settings));
        }
        ui.hints.confines_pointer = game.confines_pointer;
        self.has_begun |= input != Input::NONE;
        self.shows_briefing &= round.is_waiting_for_serve()
            || Input {
                look: 0.0,
                look_up: 0.0,
                ..input
            } == Input::NONE;
        if self.shows_briefing {
            briefing::draw(ui, &round.level, self.saved_ticks > 0);
        } else {
            briefing::draw_hints(ui, round);
        }
        // The clock starts with the first move. Before a serve it stops again whenever the player
        // does, or a nudge of the mouse would lead to an automatic serve while the prompts are read.
        let pointer = std::mem::replace(&mut self.pointer, input.pointer);
        let is_idle = input
            == Input {
                pointer,
                ..Input::NONE
            };
        if !self.has_begun || (is_idle && round.is_waiting_for_serve()) {
            return round.tick_cosmetic(&mut context.cues);
        }
        if self.countdown.is_running() {
            self.countdown.tick(ui);
            return round.tick_cosmetic(&mut context.cues);
        }
        // The view may have been raised before looking up and down was turned off.
        input.centre_view |= context.saved.settings.vertical_look == VerticalLook::Off
            && round.pose().is_some_and(|pose| pose.pitch != 0.0);
        let before = round.current_level_number();
        round.tick(input, &mut context.cues);
        if round.current_level_number() != before {
            // A retry starts at the level that was reached, not at the round's first.
            let mut reached = round.current_level();
            // A resumed round may be in an older version of its set than a retry starts.
            reached.reload_from(self.opened.level());
            self.opened = Playable::Level(reached);
            context.record_progress(&self.opened.level().listing.source);
        }
        if round.is_over() {
            self.entry = context.finish_round(round, self.id);
        }
        self.save_after(AUTOSAVE_TICKS, context);
    }

    fn results(&self, context: &mut Context) -> Results {
        match &self.driver {
            Driver::Player(round) => {
                Results::for_round(round, self.opened.level(), self.entry.clone(), context)
            }
            Driver::Replay(playback) => Results::for_replay(playback),
        }
    }
}

impl Screen for Playing {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        if self.is_over() {
            let input = ui.input(&self.round().level, &context.saved.settings);
            let without_pointer = Input {
                pointer: None,
                ..input
            };
            if without_pointer == Input::NONE {
                self.ticks_without_input += 1;
            } else {
                self.ticks_without_input = 0;
            }
            self.ticks_since_end += 1;
            draw_verdict(ui, self.round());
        } else if let Driver::Replay(playback) = &mut self.driver {
            playback.tick(&mut context.cues);
            draw_replay_progress(ui, playback);
        } else {
            self.tick_player(ui, context);
        }
        let game = self.round().level.game();
        ui.hints.notices_left = game.hud.notices_top_left.x;
        ui.hints.notices_top = ui.hints.notices_top.max(game.hud.notices_top_left.y);
        if game.bmp_screenshot.is_some_and(|action| ui.pressed(action)) {
            context.screenshot("bmp");
        }
        let is_pausing = ui.pressed(Action::PAUSE);
        self.retry.tick(ui, CONFIRM_RETRY, 110.0);
        if ui.pressed(Action::RETRY) && (!self.is_long() || self.retry.press(ui)) {
            Transition::Restart(self.opened.clone())
        } else if self.is_over() && (is_pausing || self.are_results_due()) {
            Transition::push(self.results(context))
        } else if is_pausing {
            ui.sound("menu/pause");
            self.on_interrupt()
        } else {
            Transition::Stay
        }
    }

    fn backdrop(&mut self, context: &mut Context, is_on_top: bool) -> Option<Backdrop> {
        if !is_on_top && let Driver::Player(round) = &self.driver {
            self.countdown.restart(round);
            self.save_after(1, context);
        }
        let is_animating = self.is_over() || context.paused_backdrop != PausedBackdrop::Frozen;
        let round = self.round_mut();
        if is_animating {
            round.tick_cosmetic(&mut Vec::new());
        }
        let mut scene = round.scene(context.saved.settings.accessibility());
        scene.paused = !is_on_top && !is_animating;
        if !is_on_top && context.paused_backdrop != PausedBackdrop::AnimatedWithHud {
            scene.hud.layers.clear();
            scene.text_hud = Default::default();
        }
        Some((scene, round.music()))
    }

    fn handle_event(&mut self, event: &Event, context: &mut Context) {
        let own_source = &self.round().level.listing.source;
        match event {
            Event::AssetsChanged(_, art) => {
                context.preview(own_source);
                self.round_mut().reload_assets(art);
            }
            // A resumed round stays on its older map until the level's file is edited again.
            Event::Previewed(..) if self.is_outdated => {}
            Event::Previewed(source, Ok(level)) | Event::Reloaded(source, level)
                if source == own_source =>
            {
                context.is_editing |= matches!(event, Event::Reloaded(..));
                self.reload_level(level, context);
            }
            _ => {}
        }
        self.opened.handle_event(event);
    }

    fn title(&self) -> Option<&str> {
        Some(&self.opened.level().listing.title)
    }

    fn level(&self) -> Option<&Level> {
        matches!(self.driver, Driver::Player(_)).then(|| self.opened.level())
    }

    fn on_interrupt(&self) -> Transition {
        if self.is_over() {
            Transition::Stay
        } else {
            Transition::push(Pause::new(self.opened.clone(), self.is_long()))
        }
    }

    fn give_up(&mut self) {
        self.is_given_up = true;
    }

    fn on_leave(&mut self, context: &mut Context) {
        match &self.driver {
            Driver::Player(round) if round.is_over() => {}
            Driver::Player(round) if self.is_given_up => _ = context.finish_round(round, self.id),
            Driver::Player(round) => {
                context.save_recording(round);
                self.save_after(1, context);
            }
            Driver::Replay(_) => {}
        }
    }
}

/// Draws the one-line verdict of a finished round.
fn draw_verdict(ui: &mut Ui, round: &Round) {
    let verdict = round.status().verdict;
    if !verdict.is_empty() {
        ui.caption(
            verdict,
            round.level.game().hud.verdict_y,
            TextStyle::HEADING,
        );
    }
}

/// Draws the "Replay" label and the playback's progress bar.
fn draw_replay_progress(ui: &mut Ui, playback: &Playback) {
    let plate = Rect::new(
        playback.round.level.game().hud.replay_bar_x,
        8.0,
        132.0,
        20.0,
    );
    ui.plate(plate);
    ui.text(
        "Replay",
        plate.left() + Vec2::X * 7.0,
        TextStyle::BOLD.coloured(colour::LEMON),
    );
    let fraction = playback.round.ticks() as f32 / playback.replay.ending.ticks as f32;
    ui.progress_bar(
        Rect::new(plate.min.x + 56.0, 16.0, 68.0, 4.0),
        fraction,
        colour::AMBER,
    );
}
