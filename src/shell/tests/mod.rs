//! The harness for the shell's tests, which act as a player: they send events, and read the text on
//! the screen. The real loader, saver and mod compiler answer the requests, in a temporary folder.

mod assists;
mod benchmark;
mod breaker;
mod devices;
mod editing;
mod first_person;
mod forage;
mod ghosts;
mod level_sets;
mod medals;
mod menus;
mod mods;
mod platformer;
mod resuming;
mod rounds;
mod scores;
mod sharing;
mod terminal;
mod watching;

use std::cell::Cell;
use std::sync::mpsc::{self, Receiver};

use glam::Vec2;
use tempfile::TempDir;

use super::*;
use crate::files::builtin;
use crate::game::GameId;
use crate::host::level_search::LevelFolders;
use crate::host::loader;
use crate::host::mod_compiler::{BuildOutput, Command, ModBuilder};
use crate::host::router::{Services, route};
use crate::host::saver::{Job, Saver};
use crate::mods::Origin;
use crate::render::{Options, RenderSettings, Renderer};
use crate::scene::World;
use crate::store::{Folders, Key, ModChange, Pad, Store};
use crate::testing::{gpu, lines_of};

/// One second, in ticks.
pub const SECOND: u32 = TICKS_PER_SECOND;

/// The date in every test.
fn today() -> Day {
    "2027-03-14".parse().unwrap()
}

thread_local! {
    static RUNS: Cell<u64> = const { Cell::new(2) };
}

/// A shell and the host services behind it, driven as a player would.
pub struct Player {
    /// The folder of the saved files.
    pub home: TempDir,
    shell: Shell,
    saver: Saver,
    /// The output of the last tick.
    shown: Presentation,
    /// Every audio command so far.
    cues: Vec<AudioCommand>,
    /// The requests that only a real window could carry out.
    requests: Vec<FrontendRequest>,
    /// The mod compiler and its output. It is created when it is first needed.
    mod_compiler: Option<(ModBuilder, Receiver<BuildOutput>)>,
    /// The mod compiler's outputs for the window and the audio thread.
    mod_outputs: Vec<BuildOutput>,
}

impl Player {
    pub fn at_title() -> Self {
        Self::start(TempDir::new().unwrap(), None)
    }

    pub fn in_level(game: GameId, number: usize) -> Self {
        Self::start(
            TempDir::new().unwrap(),
            Level::builtin(game, number, &Default::default()),
        )
    }

    fn start(home: TempDir, level: Option<Level>) -> Self {
        Self::launch(home, level, false)
    }

    fn launch(home: TempDir, level: Option<Level>, in_terminal: bool) -> Self {
        let folders = Folders::all_in(home.path());
        let (store, saved) = Store::open(&folders);
        let launch = Launch {
            saved,
            start: level.map_or(Start::Title, |level| Start::Opened(Playable::Level(level))),
            seed: Some(1),
            is_recording: true,
            in_terminal,
            today: today(),
            // Each run in one folder must give its rounds other ids.
            entropy: RUNS.replace(RUNS.get() + 1),
        };
        let mut shell = Shell::new(launch, &SpriteLibrary::stock());
        Self {
            shown: shell.tick(),
            shell,
            saver: Saver::new(store, &folders, Some(home.path().join("a.replay"))),
            home,
            cues: Vec::new(),
            requests: Vec::new(),
            mod_compiler: None,
            mod_outputs: Vec::new(),
        }
    }

    /// Closes the window, and starts again with the same saved files.
    pub fn restart(mut self) -> Self {
        self.shell.close();
        self.serve();
        Self::start(self.home, None)
    }

    /// Starts again with the same saved files, as if the process had been killed.
    fn kill_and_restart(self) -> Self {
        Self::start(self.home, None)
    }

    /// Writes a file in the player's folder, and drops it on the window.
    fn drop_file(&mut self, name: &str, text: &str) {
        crate::testing::write_all(self.home.path(), &[(name, text)]);
        self.send(Event::Dropped(self.home.path().join(name)));
    }

    /// Carries out the shell's queued requests.
    fn serve(&mut self) {
        for request in self.shell.take_requests() {
            route(request, self);
        }
    }

    fn handle_events(&mut self, events: Vec<Event>) {
        for event in events {
            self.shell.handle_event(event);
        }
    }

    /// Runs one command on the mod compiler to completion. Returns its events for the shell.
    fn run_mod_command(&mut self, command: Command) -> Vec<Event> {
        let (bench, products) = self.mod_compiler.get_or_insert_with(|| {
            let (sender, products) = mpsc::channel();
            let scene = self.shown.scene.clone();
            let render_settings =
                RenderSettings::plain(Renderer::Cpu, Options::standard(glam::UVec2::ONE));
            let mut bench = ModBuilder::new(
                Default::default(),
                &Folders::all_in(self.home.path()),
                move |_| (scene.clone(), render_settings),
                move |product| sender.send(product).unwrap(),
            )
            .with_known_mods(self.shell.context.slider_values.owners());
            bench.handle(Command::Device(gpu()));
            (bench, products)
        });
        bench.handle(command);
        bench.rebuild();
        bench.report();
        let answer = |product| match product {
            BuildOutput::Event(event) => vec![event],
            BuildOutput::SaveChoice(id) => {
                (self.saver).handle(Job::Request(SaveRequest::Mod(ModChange::Choose(id))))
            }
            other => {
                self.mod_outputs.push(other);
                Vec::new()
            }
        };
        products.try_iter().flat_map(answer).collect()
    }

    /// Runs the shell for `ticks`, and asserts that every sprite and sound that it uses exists.
    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.shown = self.shell.tick();
            let Scene { world, hud, .. } = &self.shown.scene;
            let world = if let World::Sprites(sprite_scene) = world {
                &sprite_scene.layers[..]
            } else {
                &[]
            };
            let mut quads = hud
                .layers
                .iter()
                .chain(world)
                .flat_map(|layer| &layer.quads);
            assert!(quads.all(|quad| quad.frame != SpriteLibrary::MISSING));
            let cues = self.shell.take_cues();
            for cue in &cues {
                assert_declared(cue);
            }
            self.cues.extend(cues);
            self.serve();
        }
    }

    /// Sends an event, and runs three ticks.
    fn send(&mut self, event: Event) {
        self.shell.handle_event(event);
        self.wait(3);
    }

    /// Taps each key of a space-separated list of names.
    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            let key = Key::named(name).unwrap();
            let text = name
                .parse::<char>()
                .ok()
                .map(|letter| letter.to_ascii_lowercase());
            self.send(Event::KeyDown(Some(key), text));
            self.send(Event::KeyUp(key));
        }
    }

    /// Holds a key down for `ticks`, and releases it.
    pub fn hold(&mut self, name: &str, ticks: u32) {
        let key = Key::named(name).unwrap();
        self.shell.handle_event(Event::KeyDown(Some(key), None));
        self.wait(ticks);
        self.send(Event::KeyUp(key));
    }

    /// Taps each of these controls on pad 0.
    fn buttons(&mut self, buttons: &[Pad]) {
        for &button in buttons {
            self.send(Event::Pad(0, PadEvent::Button(button, 1.0)));
            self.send(Event::Pad(0, PadEvent::Button(button, 0.0)));
        }
    }

    fn axis(&mut self, axis: Axis, value: f32) {
        self.shell
            .handle_event(Event::Pad(0, PadEvent::Axis(axis, value)));
    }

    fn click_at(&mut self, at: Vec2) {
        self.send(Event::Pointer(at));
        self.send(Event::Button(Button::Left, true));
        self.send(Event::Button(Button::Left, false));
    }

    /// Clicks each of these lines of text in turn.
    #[track_caller]
    pub fn click(&mut self, texts: &[&str]) {
        for text in texts {
            self.click_at(self.position_of(text));
        }
    }

    /// The canvas position of the last line on the screen that equals `text`.
    #[track_caller]
    fn position_of(&self, text: &str) -> Vec2 {
        let mut lines = lines_of(&self.shown.scene.hud).into_iter();
        let found = lines.rfind(|(line, _)| line == text);
        found
            .unwrap_or_else(|| panic!("no `{text}` in {}", self.text()))
            .1
    }

    /// All the lines on the screen, each followed by `|`.
    pub fn text(&self) -> String {
        let lines = lines_of(&self.shown.scene.hud).into_iter();
        lines.map(|(line, _)| line + "|").collect()
    }

    /// Asserts that [`Self::text`] contains `text`.
    #[track_caller]
    pub fn sees(&self, text: &str) {
        assert!(self.text().contains(text), "no `{text}` in {}", self.text());
    }

    /// Whether this sound effect has been played.
    fn has_heard(&self, name: &str) -> bool {
        (self.cues.iter())
            .any(|cue| matches!(cue, AudioCommand::Effect(effect) if effect.sound == name))
    }

    /// The position of the player's sprite in Forage.
    fn chinchilla(&self) -> Vec2 {
        let World::Sprites(sprite_scene) = &self.shown.scene.world else {
            panic!("no 2D world");
        };
        let frames =
            sprite_scene.art.frame("chinchilla", 0)..=sprite_scene.art.frame("chinchilla", 21);
        let mut quads = sprite_scene.layers.iter().flat_map(|layer| &layer.quads);
        quads
            .find(|quad| frames.contains(&quad.frame))
            .unwrap()
            .position
    }

    /// The camera's pose in a first-person game.
    fn eye(&self) -> crate::scene::Pose {
        let World::FirstPerson(scene) = &self.shown.scene.world else {
            panic!("no first-person world");
        };
        scene.eye.present
    }

    /// Plays a whole Classic round of Forage, by running round the field.
    fn play_forage_round(&mut self) {
        for key in ["W", "A", "S", "D"].into_iter().cycle().take(14) {
            self.hold(key, 169);
        }
    }
}

impl Services for Player {
    fn load(&mut self, request: LoadRequest) {
        let folders = LevelFolders {
            own: self.home.path().join("levels"),
            home: None,
            shared: vec![self.home.path().join("share")],
        };
        let event = loader::handle(request, &folders);
        self.shell.handle_event(event);
    }

    fn save(&mut self, request: SaveRequest) {
        let events = self.saver.handle(Job::Request(request));
        self.handle_events(events);
    }

    /// The tests send the events of a reload themselves.
    fn watch(&mut self, _: Option<WatchedFiles>) {}

    fn frontend(&mut self, request: FrontendRequest) {
        let events = match request {
            FrontendRequest::ListMods => self.run_mod_command(Command::List),
            FrontendRequest::UseMod(id) => {
                self.run_mod_command(Command::Choose(id.as_deref().map(Origin::of_id)))
            }
            for_the_window => return self.requests.push(for_the_window),
        };
        self.handle_events(events);
    }
}

/// Asserts that the sound or music of a command is listed in `sounds.toml`.
fn assert_declared(cue: &AudioCommand) {
    let file = match cue {
        AudioCommand::Effect(effect) => format!("{}.ogg", effect.sound),
        AudioCommand::Music(name) => format!("music/{name}.ogg"),
        _ => return,
    };
    assert!(
        builtin::text("assets/sounds.toml").contains(&file),
        "{file}"
    );
}
