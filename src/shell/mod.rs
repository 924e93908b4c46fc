//! The shell: the screens around the games (title, menus, pause and results), kept on a stack. Like
//! a game, it runs on the fixed tick and produces a scene. It does no I/O: the host sends it input
//! and file contents as [`Event`]s, and carries out its [`Request`]s.

mod confirmation;
mod context;
mod controls;
mod diagnostic_panel;
mod event;
mod ghosts;
mod graph;
mod keyboard;
mod list;
mod mod_status;
mod notices;
mod pads;
mod prompts;
mod records;
mod request;
mod screens;
mod standing;
mod terminal;
mod ui;
mod value_editor;

use std::sync::Arc;

use glam::Vec2;

use crate::art::SpriteLibrary;
use crate::game::{Action, Day, GameId, Level, Source};
use crate::mods::{FileDiagnostic, SliderValues};
use crate::scene::{
    AudioCommand, CANVAS, Pixels, Rect, Renderer, Scene, TICKS_PER_SECOND, TextStyle,
};
use crate::store::{Saved, Settings};
use context::Context;
use controls::Controls;
pub use diagnostic_panel::DiagnosticSource;
#[cfg(any(feature = "gamepad", test))]
pub use event::Axis;
pub use event::{
    BenchmarkResult, Button, Event, FoundLevels, PadEvent, Playable, Race, RaycasterResult,
    ResumedRound, WatchedFiles,
};
pub use graph::{FrameTimes, Sample};
pub use mod_status::ModStatus;
pub use pads::PadFamily;
pub use request::{FrontendRequest, LoadRequest, Request, RunUse, SaveRequest};
use screens::{
    DailyChallenges, Failure, Playing, SavedRounds, Screen, Select, Title, Transition, Watching,
};
pub use terminal::why_unplayable_in_terminal;
use ui::Ui;
pub use ui::{FlightPhase, HostHints};

/// After an event, a paused shell ticks this many more times before it goes idle, so that all the
/// event's effects are drawn.
const IDLE_DELAY_TICKS: u32 = TICKS_PER_SECOND / 8;

/// What the shell shows first.
#[derive(Default)]
pub enum Start {
    #[default]
    Title,
    /// The level or replay that the command line named.
    Opened(Playable),
    /// The newest saved round of this game, or of any game if `None`.
    Continue(Option<GameId>),
    /// The race that `--race` asked for.
    Race(Box<Race>),
}

impl Start {
    /// The game that is started, if it is known.
    pub fn game(&self) -> Option<GameId> {
        match self {
            Self::Title => None,
            Self::Opened(opened) => Some(opened.level().game()),
            Self::Continue(game) => *game,
            Self::Race(race) => Some(race.level.game()),
        }
    }
}

/// What [`Shell::new`] needs to start.
pub struct Launch {
    pub saved: Saved,
    pub start: Start,
    /// The seed of every round. With `None`, each round gets a random one.
    pub seed: Option<u64>,
    /// `--record` was given, so rounds are saved as replays.
    pub is_recording: bool,
    /// The frontend is a terminal rather than a window.
    pub in_terminal: bool,
    /// Seeds the shell's random numbers (round ids and seeds). It must differ from run to run.
    pub entropy: u64,
    /// The date in UTC.
    pub today: Day,
}

/// The output of one tick: everything that the frontend needs to draw frames.
pub struct Presentation {
    pub scene: Scene,
    pub settings: Settings,
    /// The values of the mods' sliders.
    pub slider_values: Arc<SliderValues>,
    /// The title of the level that is being played, or `None` outside a round.
    pub title: Option<String>,
    pub hints: HostHints,
    /// The frame-time graph is switched on.
    pub shows_graph: bool,
    /// Nothing will change before the next event, so the host may stop ticking.
    pub is_idle: bool,
}

impl Presentation {
    /// Whether both are paused and look the same, so that `next` needs no redraw.
    pub fn looks_the_same_as(&self, next: &Self) -> bool {
        self.scene.paused
            && next.scene.paused
            && self.scene.shares_assets_with(&next.scene)
            && self.slider_values == next.slider_values
            && self.scene.hud.layers == next.scene.hud.layers
            && (&self.settings, self.shows_graph) == (&next.settings, next.shows_graph)
    }
}

/// The screen stack and the state that the screens share. The host calls [`Shell::handle_event`]
/// and [`Shell::tick`], and then takes the requests and audio commands.
pub struct Shell {
    context: Context,
    controls: Controls,
    /// The title screen is always at the bottom. Only the top screen gets input.
    screens: Vec<Box<dyn Screen>>,
    /// The current error from each [`DiagnosticSource`], indexed by it.
    diagnostics: [Option<FileDiagnostic>; 3],
    /// The files that the host was last asked to watch.
    watched: Option<WatchedFiles>,
    shows_graph: bool,
    /// The window cannot be seen.
    is_hidden: bool,
    /// The GPU adapter is a software one.
    is_software: bool,
    /// Ticks since the last event or other activity.
    quiet_ticks: u32,
    /// Ticks for which the host has been loading the level to be started. 0 if there is none.
    opening_ticks: u32,
}

impl Shell {
    pub fn new(mut launch: Launch, art: &Arc<SpriteLibrary>) -> Self {
        let start = std::mem::take(&mut launch.start);
        let mut shell = Self {
            context: Context::new(launch, art),
            controls: Controls::default(),
            screens: vec![Box::new(Title::default())],
            diagnostics: Default::default(),
            watched: None,
            shows_graph: false,
            is_hidden: false,
            is_software: false,
            quiet_ticks: 0,
            opening_ticks: 0,
        };
        let transition = match start {
            Start::Title => Transition::Stay,
            Start::Opened(opened) => Transition::Start(opened),
            Start::Race(race) => Transition::StartRace(race),
            Start::Continue(game) => SavedRounds::resume_newest(game, &mut shell.context),
        };
        shell.apply_transition(transition);
        for path in shell.context.saved.scores.paths_to_migrate() {
            shell.context.preview(&Source::File(path));
        }
        shell
    }

    /// Handles one event from the host. Every screen on the stack gets it too.
    pub fn handle_event(&mut self, event: Event) {
        self.quiet_ticks = 0;
        if self.controls.is_interrupted_by(&event) {
            self.interrupt();
        }
        self.controls
            .handle_event(&event, &self.context.saved.settings);
        if let Event::AssetsChanged(files, art) = &event {
            self.context.files = files.clone();
            self.context.art = art.clone();
            self.context.ghosts.forget_pictures();
            // A level that is still loading has the old textures, so load it again.
            if let Some(source) = self.context.opening.clone() {
                self.context.preview(&source);
            }
        }
        for screen in &mut self.screens {
            screen.handle_event(&event, &mut self.context);
        }
        match event {
            Event::Hidden(is_hidden) => self.is_hidden = is_hidden,
            Event::Focus(has_focus) => self.context.has_focus = has_focus,
            Event::Adapter { is_software } => self.is_software = is_software,
            Event::Shortcut(action) => self.run_shortcut(action),
            Event::Dropped(path) => self.context.open(Source::File(path)),
            Event::ModDropped(id) => self.context.use_dropped_mod(id),
            Event::Opened(source, opened) if self.context.opening.as_ref() == Some(&source) => {
                self.context.opening = None;
                let start = self.context.opening_level;
                let transition = match opened.map(|opened| opened.starting_at(start)) {
                    Ok(opened) => match self.context.why_unplayable(opened.level().game()) {
                        Some(cause) => self.error_screen(cause),
                        None => Transition::Start(opened),
                    },
                    Err(cause) => self.error_screen(cause),
                };
                self.apply_transition(transition);
            }
            Event::Previewed(_, Ok(level)) => self.context.migrate_scores(&level),
            Event::RoundRead(number, packed) if number == self.context.resume_number => {
                self.context.on_round_read(packed);
            }
            Event::Resumed(number, resumed) if number == self.context.resume_number => {
                self.context.on_round_resumed(resumed);
            }
            Event::Scores(scores) => self.context.saved.scores = scores,
            Event::Bests(bests) => {
                self.context.saved.challenges.merge(&bests.0);
                self.context.saved.best_runs = bests.1;
            }
            Event::BestRunRead(summary, purpose, bytes) => {
                self.context.on_best_run_read(summary, purpose, bytes);
            }
            Event::Ghost(summary, track) => self.context.on_ghost_traced(&summary, track),
            Event::Watch(replay) => {
                self.start_run(replay.map(|replay| Transition::Start(Playable::Replay(replay))));
            }
            Event::Race(race) => self.start_run(race.map(Transition::StartRace)),
            Event::Keyframes(id, builder) => _ = self.context.keyframes.insert(id, builder),
            Event::Today(day) => self.context.today = day,
            Event::ModChanged(status) => self.context.set_mod_status(status),
            Event::Compiling(is_compiling) => self.context.notices.set_compiling(is_compiling),
            Event::Diagnostic(origin, diagnostic) => {
                self.context.is_editing |=
                    matches!(origin, DiagnosticSource::Level) && diagnostic.is_some();
                self.diagnostics[origin as usize] = diagnostic;
            }
            Event::Notice(text) => self.context.notices.post(text),
            Event::NoticeWithdrawn(text) => self.context.notices.withdraw(&text),
            Event::Pad(_, PadEvent::Connected(name)) => {
                self.context.notices.post(format!("{name} is connected."));
            }
            Event::Pad(_, PadEvent::Disconnected) => {
                (self.context.notices).post("A gamepad has been disconnected.".into());
            }
            Event::Reloaded(..) | Event::AssetsChanged(..) => self.update_watch(),
            _ => {}
        }
    }

    /// Advances the top screen by one tick, and returns what to draw.
    pub fn tick(&mut self) -> Presentation {
        self.context.clock.tick();
        let Context {
            art,
            saved,
            in_terminal,
            ..
        } = &self.context;
        let mut ui = Ui::new(
            &mut self.controls,
            art,
            &saved.settings.bindings,
            *in_terminal,
        );
        let top = self.screens.last_mut().expect("the title screen");
        let transition = top.tick(&mut ui, &mut self.context);
        let shortcuts = [
            Action::SWITCH_RENDERER,
            Action::FRAME_GRAPH,
            Action::PIXELS,
            Action::FULLSCREEN,
            Action::SCREENSHOT,
        ];
        let shortcut = shortcuts.into_iter().find(|&action| ui.pressed(action));
        let graph_bottom = if self.shows_graph { graph::BOTTOM } else { 0.0 };
        let corner = Vec2::new(
            ui.hints.notices_left,
            ui.hints.notices_top.max(graph_bottom),
        );
        let mut area = Rect {
            min: corner,
            max: CANVAS,
        }
        .grown(-Vec2::new(24.0, 4.0));
        if let Some(diagnostic) = self.diagnostics.iter().flatten().next() {
            area.min.y = diagnostic_panel::draw(&mut ui, diagnostic, area) + 2.0;
        }
        if self.context.opening.is_some() || self.context.ghosts.awaits_run {
            self.opening_ticks += 1;
        } else {
            self.opening_ticks = 0;
        }
        if self.opening_ticks > TICKS_PER_SECOND / 2 {
            let text = format!(
                "Opening the level: {} s",
                self.opening_ticks / TICKS_PER_SECOND
            );
            ui.caption(&text, CANVAS.y / 2.0, TextStyle::BOLD);
        }
        self.context.notices.tick(&mut ui, area);
        let (overlay, widgets, hints) = ui.finish(&mut self.context.cues);
        self.context.paused_backdrop = hints.paused_backdrop;

        // The screen that drew the overlay also chooses the backdrop, so the transition is applied
        // only afterwards.
        let mut from_the_top = self.screens.iter_mut().rev().zip(0..);
        let backdrop =
            from_the_top.find_map(|(screen, depth)| screen.backdrop(&mut self.context, depth == 0));
        let (mut scene, music) = backdrop.expect("the title screen has a backdrop");
        scene.hud.append_front_layers(overlay);
        scene.widgets = widgets;
        let is_leaving = !matches!(transition, Transition::Stay);
        self.apply_transition(transition);
        if let Some(action) = shortcut {
            self.run_shortcut(action);
        }
        (self.context).sync_settings_and_music(music, hints.pauses_music || self.is_hidden);

        let is_busy = is_leaving
            || hints.has_timer
            || self.opening_ticks > 0
            || self.controls.is_busy()
            || !self.context.notices.is_empty();
        self.quiet_ticks = if is_busy {
            0
        } else {
            self.quiet_ticks.saturating_add(1)
        };
        let is_still = scene.paused && self.quiet_ticks > IDLE_DELAY_TICKS;
        Presentation {
            is_idle: is_still || (self.is_hidden && !is_leaving),
            scene,
            settings: self.context.saved.settings.clone(),
            slider_values: self.context.slider_values.clone(),
            title: self
                .screens
                .iter()
                .find_map(|screen| screen.title())
                .map(String::from),
            hints,
            shows_graph: self.shows_graph || matches!(hints.flight, Some(FlightPhase::Flying(_))),
        }
    }

    /// Leaves every screen before the program exits, which queues the last save requests.
    pub fn close(&mut self) {
        self.context.is_closing = true;
        self.apply_transition(Transition::Title);
    }

    /// Returns the audio commands that have been queued since the last call.
    pub fn take_cues(&mut self) -> Vec<AudioCommand> {
        std::mem::take(&mut self.context.cues)
    }

    /// Returns the requests that have been queued since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    /// Starts a run that the host has loaded, or says why it cannot, unless the player has backed out.
    fn start_run(&mut self, loaded: Result<Transition, String>) {
        if std::mem::take(&mut self.context.ghosts.awaits_run) {
            let transition = loaded.unwrap_or_else(|cause| self.error_screen(cause));
            self.apply_transition(transition);
        }
    }

    /// Pauses any round, and returns the transition to an error screen that shows `cause`.
    fn error_screen(&mut self, cause: String) -> Transition {
        self.interrupt();
        self.context.sound("menu/deny");
        Transition::push(Failure::new(cause))
    }

    /// Tells the top screen that the player is away. A round in progress pauses.
    fn interrupt(&mut self) {
        let transition = self.screens.last().map(|top| top.on_interrupt());
        self.apply_transition(transition.unwrap_or(Transition::Stay));
    }

    /// Carries out one of the shortcuts that work on every screen.
    fn run_shortcut(&mut self, action: Action) {
        let settings = &mut self.context.saved.settings;
        match action {
            Action::FRAME_GRAPH | Action::PIXELS | Action::FULLSCREEN | Action::SWITCH_RENDERER
                if self.context.in_terminal =>
            {
                self.context.notices.post(terminal::ONLY_IN_A_WINDOW.into());
            }
            Action::FRAME_GRAPH => self.shows_graph = !self.shows_graph,
            Action::PIXELS => {
                let (next, name) = match settings.pixels {
                    Pixels::Crisp => (Pixels::Smooth, "smooth"),
                    Pixels::Smooth => (Pixels::Scanlines, "TV scanlines"),
                    Pixels::Scanlines => (Pixels::Crisp, "crisp pixels"),
                };
                settings.pixels = next;
                self.context.notices.replace("2D games: ", name);
            }
            Action::FULLSCREEN => settings.fullscreen = !settings.fullscreen,
            Action::SWITCH_RENDERER if self.context.mod_status.needs_gpu => {
                self.context.notices.post(ModStatus::NEEDS_GPU.into());
            }
            Action::SWITCH_RENDERER => {
                let next = match settings.renderer_for(self.is_software) {
                    Renderer::Gpu => Renderer::Cpu,
                    Renderer::Cpu => Renderer::Split,
                    Renderer::Split => Renderer::Gpu,
                };
                self.context.switch_renderer(next);
            }
            Action::SCREENSHOT => self.context.screenshot("png"),
            _ => {}
        }
    }

    /// Pops and pushes screens as a transition asks.
    fn apply_transition(&mut self, transition: Transition) {
        let keep = match transition {
            Transition::Stay => return,
            Transition::Quit => return self.context.request(FrontendRequest::Quit),
            Transition::Open(source) => return self.context.open(source),
            Transition::Race(replay) => return self.context.request_race(replay),
            Transition::Push(_) => self.screens.len(),
            Transition::Pop => (self.screens.len() - 1).max(1),
            Transition::Title
            | Transition::Levels(_)
            | Transition::Start(_)
            | Transition::Restart(_)
            | Transition::StartRace(_)
            | Transition::Resume(_) => 1,
        };
        self.controls.reset_for_new_screen();
        for mut screen in self.screens.drain(keep..).rev() {
            if let Transition::Restart(_) = transition {
                screen.give_up();
            }
            screen.on_leave(&mut self.context);
            self.context.opening = None;
            self.context.ghosts.awaits_run = false;
        }
        let context = &mut self.context;
        if !matches!(
            transition,
            Transition::Push(_) | Transition::Pop | Transition::Restart(_)
        ) {
            context.ghosts.rival = None;
        }
        match transition {
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Start(opened) | Transition::Restart(opened) => {
                self.screens.push(match opened {
                    Playable::Level(level) => Box::new(Playing::new(level, context)),
                    Playable::Replay(replay) => Box::new(Watching::new(*replay, context)),
                });
            }
            Transition::StartRace(race) => {
                self.screens.push(Box::new(Playing::race(*race, context)))
            }
            Transition::Resume(resumed) => self
                .screens
                .push(Box::new(Playing::resume(*resumed, context))),
            Transition::Levels(level) => self.screens.extend(Self::menus_for(&level, context)),
            _ => {}
        }
        self.update_watch();
    }

    /// Asks the host to watch the files of the level that is being played, and no others.
    fn update_watch(&mut self) {
        let level = self.screens.iter().find_map(|screen| screen.level());
        let wanted = level.and_then(|level| WatchedFiles::for_level(level, &self.context.files));
        if wanted != self.watched {
            self.context.is_editing &= wanted.is_some();
            self.watched.clone_from(&wanted);
            self.context.request(Request::Watch(wanted));
        }
    }

    /// The game list and the level list, each with its cursor on `level`, or the day's challenges if it
    /// is one of them.
    fn menus_for(level: &Level, context: &mut Context) -> Vec<Box<dyn Screen>> {
        let game = level.game();
        let source = level.listing.source.clone();
        if let Source::Daily(..) = source {
            return vec![Box::new(DailyChallenges::new(Some(game), context))];
        }
        vec![
            Box::new(Select::games(game, context)),
            Box::new(Select::levels(game, source, context)),
        ]
    }
}

#[cfg(test)]
pub mod tests;
