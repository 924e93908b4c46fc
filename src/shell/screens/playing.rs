//! The screen of a round in progress. It feeds the player's input to the round,
//! autosaves it, hot-reloads its level, and opens the pause menu and the results.

use glam::Vec2;

use super::countdown::ResumeCountdown;
use super::medals::MedalPanel;
use super::pause::Pause;
use super::race::RaceView;
use super::results::Results;
use super::{Backdrop, CONFIRM_RETRY, Screen, Transition, briefing};
use crate::game::{Action, Input, Level, Round, first_person};
use crate::scene::{Rect, Scene, TICKS_PER_SECOND, TextStyle};
use crate::shell::confirmation::Confirmation;
use crate::shell::context::Context;
use crate::shell::controls::{Press, degrees_per_count};
use crate::shell::records::Finished;
use crate::shell::standing::medal_listing;
use crate::shell::ui::{PausedBackdrop, Ui};
use crate::shell::{Event, Playable, Race, ResumedRound};
use crate::store::{VerticalLook, fraction};

/// The least ticks between the end of a round's finale and the results.
pub const RESULTS_DELAY_TICKS: u32 = TICKS_PER_SECOND * 5 / 4;
/// The results also wait for this many ticks without input, or keys that are still being pressed
/// would type into the name.
const NO_INPUT_TICKS: u32 = TICKS_PER_SECOND / 2;
/// After this many ticks the results come even if there is still input.
const MAX_RESULTS_DELAY_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// A round is saved after this many ticks of play, which bounds what a crash can lose.
const AUTOSAVE_TICKS: u64 = 15 * TICKS_PER_SECOND as u64;
/// Retrying a round that has lasted this many ticks takes a second press.
const LONG_ROUND_TICKS: u64 = 30 * TICKS_PER_SECOND as u64;
/// Where the medal of each level of a longer round is shown, in canvas units: under the Breaker's tally.
const LEVEL_MEDAL: Rect = Rect::new(180.0, 246.0, 280.0, 54.0);

/// The screen that runs a round.
pub struct Playing {
    /// The level that a retry starts.
    opened: Playable,
    round: Round,
    /// `None` if there is no ghost.
    race: Option<RaceView>,
    /// The round has advanced in this tick.
    is_running: bool,
    /// The medal of the level that a longer round has just finished.
    level_medal: Option<MedalPanel>,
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
    /// The round is resumed or raced on a map that its level no longer has.
    is_outdated: bool,
    /// The player is retrying, so the round is not kept.
    is_given_up: bool,
    /// Ticks since the round ended.
    ticks_since_end: u32,
    /// Ticks without input since the round ended.
    ticks_without_input: u32,
    finished: Finished,
    countdown: ResumeCountdown,
    retry: Confirmation,
}

impl Playing {
    /// Starts a new round of a level.
    pub fn new(level: Level, context: &mut Context) -> Self {
        context.migrate_scores(&level);
        let (round, id) = (
            context.new_player_round(level.clone()),
            context.new_round_id(),
        );
        Self {
            is_outdated: context.ghosts.rival.is_some() && context.ghosts.is_rival_outdated,
            ..Self::with_round(level, round, id, context)
        }
    }

    /// Starts a round against a recorded run, which retries race too.
    pub fn race(race: Race, context: &mut Context) -> Self {
        (context.ghosts.rival, context.ghosts.is_rival_outdated) =
            (Some(race.track), !race.is_current);
        if !race.is_current {
            let notice =
                "This machine does not have that level, so the race is on the replay's own map.";
            context.notices.post(notice.into());
        }
        Self::new(race.level, context)
    }

    /// Continues a saved round, which stands still until the player's first input.
    pub fn resume(resumed: ResumedRound, context: &mut Context) -> Self {
        let round = resumed.round;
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
            ..Self::with_round(resumed.for_retry, round, resumed.summary.id, context)
        }
    }

    fn with_round(for_retry: Level, round: Round, id: u32, context: &Context) -> Self {
        Self {
            opened: Playable::Level(for_retry),
            race: RaceView::of(&round, context),
            round,
            is_running: false,
            level_medal: None,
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
            finished: Finished::default(),
            countdown: ResumeCountdown::default(),
            retry: Confirmation::default(),
        }
    }

    /// Hot-reloads the round's level from `level`. If only the visuals changed, the round goes on.
    /// Otherwise a new round starts on the new map, as practice if the old one had begun.
    fn reload_level(&mut self, level: &Level, context: &mut Context) {
        let round = &mut self.round;
        if round.level.copy_visuals_from(level) {
            return round.reload_assets(&context.art);
        }
        if !round.is_over() {
            context.ghosts.rival = None;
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
            self.race = RaceView::of(&next, context);
            self.round = next;
            self.id = context.new_round_id();
            self.saved_ticks = 0;
            self.has_begun = false;
            self.is_outdated = false;
            self.is_given_up = false;
        }
    }

    /// Whether the player's round is unfinished, and so long that a retry needs confirming.
    fn is_long(&self) -> bool {
        let round = &self.round;
        !round.is_over() && (round.ticks() > LONG_ROUND_TICKS || round.has_left_first_level())
    }

    /// Saves the player's round for Continue, if it has gone on for `ticks` since it was last saved.
    fn save_after(&mut self, ticks: u64, context: &mut Context) {
        let round = &self.round;
        if !round.is_over() && round.ticks() >= self.saved_ticks + ticks {
            self.saved_ticks = round.ticks();
            context.save_round(round, self.id);
        }
    }

    /// Whether the end of the round has been shown for long enough to open the results.
    fn are_results_due(&self) -> bool {
        let finale = self.round.finale_ticks();
        let ticks_since_finale = self.ticks_since_end.saturating_sub(finale);
        let is_ready = self.ticks_without_input > NO_INPUT_TICKS
            || ticks_since_finale > MAX_RESULTS_DELAY_TICKS;
        ticks_since_finale > RESULTS_DELAY_TICKS && is_ready
    }

    /// Reads the player's input, and advances the round by one tick unless it is waiting.
    fn tick_player(&mut self, ui: &mut Ui, context: &mut Context) {
        let round = &mut self.round;
        let game = round.level.game();
        let settings = &context.saved.settings;
        let (mut input, assists) = (ui.input(&round.level, settings), settings.assists());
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
            let is_assisted = !assists.union(round.assists()).is_none();
            briefing::draw(ui, &round.level, self.saved_ticks > 0, is_assisted);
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
        input.no_damage = assists.no_damage;
        round.note_assists(assists);
        ui.hints.speed = Some(fraction(assists.speed.into()));
        self.advance(input, context);
    }

    /// Advances the round by one tick, and saves what comes of it.
    fn advance(&mut self, input: Input, context: &mut Context) {
        let round = &mut self.round;
        let before = round.current_level_number();
        let was_between_levels = before.is_some() && round.level_mark().is_some();
        round.tick(input, &mut context.cues);
        self.is_running = true;
        if before.is_none() || round.level_mark().is_none() {
            self.level_medal = None;
        } else if !was_between_levels && round.counts_for_medals() && medal_listing(round).is_some()
        {
            let best_before = context.enter_level_mark(round, self.id);
            self.level_medal = MedalPanel::of(round, best_before, None, context);
            if self.level_medal.as_ref().is_some_and(|it| it.is_new_medal) {
                context.sound("menu/medal");
            }
        }
        if round.current_level_number() != before {
            // A retry starts at the level that was reached, not at the round's first.
            let mut reached = round.current_level();
            // A resumed round may be in an older version of its set than a retry starts.
            reached.reload_from(self.opened.level());
            self.opened = Playable::Level(reached);
            context.record_progress(&self.opened.level().listing.source);
        }
        if round.is_over() {
            self.finished = context.finish_round(round, self.id);
        }
        self.save_after(AUTOSAVE_TICKS, context);
    }

    fn results(&self, context: &mut Context) -> Results {
        let Finished { entry, best_before } = &self.finished;
        let panel = MedalPanel::of(&self.round, *best_before, self.race.as_ref(), context);
        Results::for_round(
            &self.round,
            self.opened.level(),
            entry.clone(),
            panel,
            context,
        )
    }
}

impl Screen for Playing {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        self.is_running = false;
        if self.round.is_over() {
            let input = ui.input(&self.round.level, &context.saved.settings);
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
            draw_verdict(ui, &self.round);
        } else {
            self.tick_player(ui, context);
        }
        if let Some(race) = &mut self.race {
            race.tick(&self.round, ui, context);
        }
        if let Some(panel) = self.level_medal.as_ref().filter(|_| !self.round.is_over()) {
            panel.draw(ui, LEVEL_MEDAL);
        }
        let game = self.round.level.game();
        ui.hints.notices_left = game.hud.notices_top_left.x;
        ui.hints.notices_top = ui.hints.notices_top.max(game.hud.notices_top_left.y);
        if game.bmp_screenshot.is_some_and(|action| ui.pressed(action)) {
            context.screenshot("bmp");
        }
        let is_pausing = ui.pressed(Action::PAUSE);
        self.retry.tick(ui, CONFIRM_RETRY, 110.0);
        if ui.pressed(Action::RETRY) && (!self.is_long() || self.retry.press(ui)) {
            Transition::Restart(self.opened.clone())
        } else if self.round.is_over() && (is_pausing || self.are_results_due()) {
            Transition::push(self.results(context))
        } else if is_pausing {
            ui.sound("menu/pause");
            self.on_interrupt()
        } else {
            Transition::Stay
        }
    }

    fn backdrop(&mut self, context: &mut Context, is_on_top: bool) -> Option<Backdrop> {
        if !is_on_top {
            self.countdown.restart(&self.round);
            self.save_after(1, context);
        }
        let (is_over, is_running) = (self.round.is_over(), self.is_running && is_on_top);
        let draw_ghost = |round: &Round, scene: &mut Scene, context: &mut Context| {
            if let Some(race) = &self.race {
                race.draw(round, is_running, scene, context);
            }
        };
        let scene = round_scene(&mut self.round, [is_on_top, is_over], context, draw_ghost);
        Some((scene, self.round.music()))
    }

    fn handle_event(&mut self, event: &Event, context: &mut Context) {
        let own_source = &self.round.level.listing.source;
        match event {
            Event::AssetsChanged(_, art) => {
                context.preview(own_source);
                self.round.reload_assets(art);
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
        if !(self.is_outdated && context.ghosts.rival.is_some()) {
            self.opened.handle_event(event);
        }
    }

    fn title(&self) -> Option<&str> {
        Some(&self.opened.level().listing.title)
    }

    fn level(&self) -> Option<&Level> {
        Some(self.opened.level())
    }

    fn on_interrupt(&self) -> Transition {
        if self.round.is_over() {
            Transition::Stay
        } else {
            Transition::push(Pause::new(self.opened.clone(), self.is_long()))
        }
    }

    fn give_up(&mut self) {
        self.is_given_up = true;
    }

    fn on_leave(&mut self, context: &mut Context) {
        if self.round.is_over() {
            return;
        }
        if self.is_given_up {
            context.finish_round(&self.round, self.id);
        } else {
            context.save_recording(&self.round);
            self.save_after(1, context);
        }
    }
}

/// Returns the scene of a round whose screen `is_on_top`, or lies paused under a menu. One that `is_over`
/// goes on animating. `add_to` may draw into it, before a menu hides its HUD.
pub fn round_scene(
    round: &mut Round,
    [is_on_top, is_over]: [bool; 2],
    context: &mut Context,
    add_to: impl FnOnce(&Round, &mut Scene, &mut Context),
) -> Scene {
    let is_animating = is_over || context.paused_backdrop != PausedBackdrop::Frozen;
    if is_animating {
        round.tick_cosmetic(&mut Vec::new());
    }
    let mut scene = round.scene(context.saved.settings.accessibility());
    add_to(round, &mut scene, context);
    scene.paused = !is_on_top && !is_animating;
    if !is_on_top && context.paused_backdrop != PausedBackdrop::AnimatedWithHud {
        scene.hud.layers.clear();
        scene.text_hud = Default::default();
    }
    scene
}

/// Draws the one-line verdict of a finished round.
pub fn draw_verdict(ui: &mut Ui, round: &Round) {
    let verdict = round.status().verdict;
    if !verdict.is_empty() {
        ui.caption(
            verdict,
            round.level.game().hud.verdict_y,
            TextStyle::HEADING,
        );
    }
}
