//! The arcade around the games: title, menus, pause and results. It ticks and draws as a game does,
//! hears of devices and files through [`Event`]s, and asks for things with [`Request`]s.

mod arcade;
mod controls;
mod dial;
mod event;
mod graph;
mod list;
mod modding;
mod notices;
mod pads;
mod problem;
mod prompts;
mod screens;
mod terminal;
mod ui;

use std::sync::Arc;

use glam::Vec2;

use crate::game::{Level, Source};
use crate::level::Art;
use crate::mods::{Dials, Problem};
use crate::scene::{CANVAS, Cue, Rect, Scene, Style, TICKS_PER_SECOND};
use crate::store::{Action, Saved, Setting, Settings};
use arcade::Arcade;
use controls::Controls;
#[cfg(any(feature = "gamepad", test))]
pub use event::Axis;
pub use event::{Button, Event, Opened, PadEvent, Request, Watch};
pub use graph::{FrameTimes, Sample};
pub use modding::Modding;
pub use problem::Concern;
use screens::{Failure, Go, Playing, Screen, Select, Title};
pub use terminal::refusal_in_terminal;
use ui::Ui;
pub use ui::Wishes;

/// A still picture goes on ticking for so long after an event, to show all that came of it.
const WAKEFUL_TICKS: u32 = TICKS_PER_SECOND / 8;

/// How a run of the arcade begins.
pub struct Launch {
    pub saved: Saved,
    /// What is played at once, in place of the title screen.
    pub opened: Option<Opened>,
    /// That of every round. Without it, each has one of its own.
    pub seed: Option<u64>,
    pub records: bool,
    pub in_terminal: bool,
    /// Differs from run to run.
    pub entropy: u64,
}

/// All that the window needs of one tick.
pub struct Presentation {
    pub scene: Scene,
    pub settings: Settings,
    pub dials: Arc<Dials>,
    /// The name of what is being played.
    pub title: Option<String>,
    pub wishes: Wishes,
    pub shows_graph: bool,
    /// Nothing will change before the next event.
    pub is_resting: bool,
}

impl Presentation {
    /// Whether a frame that shows this shows `next` as well.
    pub fn stands_for(&self, next: &Self) -> bool {
        self.scene.paused
            && next.scene.paused
            && self.scene.has_the_pictures_of(&next.scene)
            && self.dials == next.dials
            && self.scene.hud.layers == next.scene.hud.layers
            && (&self.settings, self.shows_graph) == (&next.settings, next.shows_graph)
    }
}

pub struct Shell {
    arcade: Arcade,
    controls: Controls,
    /// The title screen is always at the bottom, and only the top one hears the player.
    screens: Vec<Box<dyn Screen>>,
    /// For each [`Concern`].
    problems: [Option<Problem>; 3],
    /// As the host was last asked.
    watched: Option<Watch>,
    shows_graph: bool,
    is_hidden: bool,
    is_software: bool,
    quiet_ticks: u32,
    /// For which the host has been reading a level.
    opening_ticks: u32,
}

impl Shell {
    pub fn new(mut launch: Launch, art: &Arc<Art>) -> Self {
        let opened = launch.opened.take();
        let mut shell = Self {
            arcade: Arcade::new(launch, art),
            controls: Controls::default(),
            screens: vec![Box::new(Title::default())],
            problems: Default::default(),
            watched: None,
            shows_graph: false,
            is_hidden: false,
            is_software: false,
            quiet_ticks: 0,
            opening_ticks: 0,
        };
        shell.go(opened.map_or(Go::Stay, Go::Start));
        shell
    }

    pub fn hear(&mut self, event: Event) {
        self.quiet_ticks = 0;
        if self.controls.is_interrupted_by(&event) {
            self.interrupt();
        }
        self.controls.hear(&event, &self.arcade.saved.settings);
        if let Event::Restyled(files, art) = &event {
            (self.arcade.files, self.arcade.art) = (files.clone(), art.clone());
            // A level that is on its way was read with the old pictures.
            (self.arcade.opening.clone()).inspect(|source| self.arcade.preview(source));
        }
        (self.screens.iter_mut()).for_each(|screen| screen.hear(&event, &mut self.arcade));
        match event {
            Event::Hidden(is_hidden) => self.is_hidden = is_hidden,
            Event::Focus(has_focus) => self.arcade.has_focus = has_focus,
            Event::Adapter { is_software } => self.is_software = is_software,
            Event::Shortcut(action) => self.act(action),
            Event::Dropped(path) => self.arcade.open(Source::File(path)),
            Event::Opened(source, opened) if self.arcade.opening.as_ref() == Some(&source) => {
                self.arcade.opening = None;
                let opened = opened.and_then(|opened| {
                    (self.arcade.refusal(opened.level().kind())).map_or(Ok(opened), Err)
                });
                let go = opened.map_or_else(|cause| self.fail(cause), Go::Start);
                self.go(go);
            }
            Event::Scores(scores) => self.arcade.saved.scores = scores,
            Event::Modded(modding) => self.arcade.modding = modding,
            Event::Problem(concern, problem) => {
                self.arcade.is_editing |= matches!(concern, Concern::Level) && problem.is_some();
                self.problems[concern as usize] = problem;
            }
            Event::Notice(text) => self.arcade.notices.post(text),
            Event::Pad(_, PadEvent::Connected(name)) => {
                self.arcade.notices.post(format!("{name} is connected."));
            }
            Event::Pad(_, PadEvent::Disconnected) => {
                (self.arcade.notices).post("A gamepad has been disconnected.".into());
            }
            Event::Reloaded(..) | Event::Restyled(..) => self.watch(),
            _ => {}
        }
    }

    pub fn tick(&mut self) -> Presentation {
        self.arcade.clock.tick();
        let Arcade {
            art,
            saved,
            in_terminal,
            ..
        } = &self.arcade;
        let mut ui = Ui::new(
            &mut self.controls,
            art,
            &saved.settings.bindings,
            *in_terminal,
        );
        let top = self.screens.last_mut().expect("the title screen");
        let go = top.tick(&mut ui, &mut self.arcade);
        let shortcuts = [
            Action::SwitchRenderer,
            Action::FrameGraph,
            Action::Pixels,
            Action::Fullscreen,
            Action::Screenshot,
        ];
        let shortcut = shortcuts.into_iter().find(|&action| ui.pressed(action));
        let free_from = if self.shows_graph { graph::BOTTOM } else { 0.0 };
        let corner = Vec2::new(
            ui.wishes.notices_beside,
            ui.wishes.notices_from.max(free_from),
        );
        let mut room = Rect {
            min: corner,
            max: CANVAS,
        }
        .grown(-Vec2::new(24.0, 4.0));
        if let Some(problem) = self.problems.iter().flatten().next() {
            room.min.y = problem::draw(&mut ui, problem, room) + 2.0;
        }
        self.opening_ticks = (self.opening_ticks + 1) * u32::from(self.arcade.opening.is_some());
        if self.opening_ticks > TICKS_PER_SECOND / 2 {
            let text = format!(
                "Opening the level: {} s",
                self.opening_ticks / TICKS_PER_SECOND
            );
            ui.caption(&text, CANVAS.y / 2.0, Style::BOLD);
        }
        self.arcade.notices.tick(&mut ui, room);
        let (overlay, outline, wishes) = ui.finish(&mut self.arcade.cues);
        self.arcade.behind = wishes.behind;

        // The screen that has drawn the overlay also chooses what is behind it, so it leaves last.
        let mut from_the_top = self.screens.iter_mut().rev().zip(0..);
        let backdrop =
            from_the_top.find_map(|(screen, depth)| screen.backdrop(&mut self.arcade, depth == 0));
        let (mut scene, music) = backdrop.expect("the title screen has a backdrop");
        scene.hud.cover_with(overlay);
        scene.outline = outline;
        let is_leaving = !matches!(go, Go::Stay);
        self.go(go);
        shortcut.inspect(|&action| self.act(action));
        (self.arcade).settle(music, wishes.is_hushed || self.is_hidden);

        let is_busy = is_leaving
            || wishes.is_counting
            || self.opening_ticks > 0
            || self.controls.is_busy()
            || !self.arcade.notices.is_empty();
        self.quiet_ticks = if is_busy {
            0
        } else {
            self.quiet_ticks.saturating_add(1)
        };
        let is_still = scene.paused && self.quiet_ticks > WAKEFUL_TICKS;
        Presentation {
            is_resting: is_still || (self.is_hidden && !is_leaving),
            scene,
            settings: self.arcade.saved.settings.clone(),
            dials: self.arcade.dials.clone(),
            title: self
                .screens
                .iter()
                .find_map(|screen| screen.title())
                .map(String::from),
            wishes,
            shows_graph: self.shows_graph,
        }
    }

    /// Asks for whatever is still to be saved.
    pub fn close(&mut self) {
        self.arcade.is_closing = true;
        self.go(Go::Title);
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.arcade.cues)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.arcade.requests)
    }

    fn fail(&mut self, cause: String) -> Go {
        self.interrupt();
        self.arcade.sound("menu/deny");
        Go::push(Failure::new(cause))
    }

    fn interrupt(&mut self) {
        let go = self.screens.last().map(|top| top.interrupted());
        self.go(go.unwrap_or(Go::Stay));
    }

    fn act(&mut self, action: Action) {
        let settings = &mut self.arcade.saved.settings;
        match action {
            Action::FrameGraph | Action::Pixels | Action::Fullscreen | Action::SwitchRenderer
                if self.arcade.in_terminal =>
            {
                self.arcade.notices.post(terminal::ONLY_IN_A_WINDOW.into());
            }
            Action::FrameGraph => self.shows_graph = !self.shows_graph,
            Action::Pixels => {
                settings.cycle(Setting::Pixels);
                let names = ["crisp pixels", "smooth", "TV scanlines"];
                let name = names[settings.get(Setting::Pixels) as usize];
                self.arcade.notices.replace("2D games: ", name);
            }
            Action::Fullscreen => {
                let is_on = settings.is_on(Setting::Fullscreen);
                settings.set(Setting::Fullscreen, f64::from(!is_on));
            }
            Action::SwitchRenderer if self.arcade.modding.needs_gpu => {
                self.arcade.notices.post(Modding::NEEDS_GPU.into());
            }
            Action::SwitchRenderer => {
                let next = match settings.renderer(self.is_software) {
                    "gpu" => "cpu",
                    "cpu" => "split",
                    _ => "gpu",
                };
                self.arcade.choose_for_now(Setting::Renderer, next);
            }
            Action::Screenshot => self.arcade.screenshot("png"),
            _ => {}
        }
    }

    fn go(&mut self, go: Go) {
        let keep = match go {
            Go::Stay => return,
            Go::Quit => return self.arcade.requests.push(Request::Quit),
            Go::Open(source) => return self.arcade.open(source),
            Go::Push(_) => self.screens.len(),
            Go::Back => (self.screens.len() - 1).max(1),
            Go::Title | Go::Levels(_) | Go::Start(_) => 1,
        };
        self.controls.forget_repeat();
        for mut screen in self.screens.drain(keep..).rev() {
            screen.leave(&mut self.arcade);
            self.arcade.opening = None;
        }
        let arcade = &mut self.arcade;
        match go {
            Go::Push(screen) => self.screens.push(screen),
            Go::Start(opened) => self.screens.push(Box::new(Playing::new(opened, arcade))),
            Go::Levels(level) => self.screens.extend(Self::way_to(&level, arcade)),
            _ => {}
        }
        self.watch();
    }

    /// Has the host watch the files of the level that is being played, and no others.
    fn watch(&mut self) {
        let level = self.screens.iter().find_map(|screen| screen.level());
        let wanted = level.and_then(|level| Watch::of(level, &self.arcade.files));
        if wanted != self.watched {
            self.arcade.is_editing &= wanted.is_some();
            self.watched.clone_from(&wanted);
            self.arcade.requests.push(Request::Watch(wanted));
        }
    }

    /// The menus that lead from the title screen to a level.
    fn way_to(level: &Level, arcade: &mut Arcade) -> [Box<dyn Screen>; 2] {
        let (kind, source) = (level.kind(), level.listing.source.clone());
        [
            Box::new(Select::games(kind, arcade)),
            Box::new(Select::levels(kind, source, arcade)),
        ]
    }
}

#[cfg(test)]
mod tests;
