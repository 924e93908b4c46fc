//! The whole arcade as a player meets it: events go in, and the text on the screen is read. Its
//! requests are answered by the real loader, saver and workshop, in a folder of the test's own.

mod breaker;
mod devices;
mod editing;
mod first_person;
mod menus;
mod mods;
mod platformer;
mod rounds;
mod terminal;

use std::sync::mpsc::{self, Receiver};

use glam::Vec2;
use tempfile::TempDir;

use super::*;
use crate::game::Kind;
use crate::host::loader;
use crate::host::saver::{Job, Saver};
use crate::host::workshop::{Bench, Order, Product};
use crate::level::builtin;
use crate::mods::Origin;
use crate::render::{Manner, Options, Renderer};
use crate::scene::World;
use crate::store::{Folders, Key, ModChange, Pad, Store};
use crate::testing::{gpu, lines_of};

const SECOND: u32 = TICKS_PER_SECOND;

struct Player {
    home: TempDir,
    shell: Shell,
    saver: Saver,
    shown: Presentation,
    cues: Vec<Cue>,
    /// Those that are for the window.
    requests: Vec<Request>,
    /// Made when it is first needed.
    workshop: Option<(Bench, Receiver<Product>)>,
    /// Those that are for the window and the speakers.
    products: Vec<Product>,
}

impl Player {
    fn at_title() -> Self {
        Self::start(TempDir::new().unwrap(), None)
    }

    fn in_level(kind: Kind, number: usize) -> Self {
        Self::start(
            TempDir::new().unwrap(),
            Level::builtin(kind, number, &Default::default()),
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
            opened: level.map(Opened::Level),
            seed: Some(1),
            records: true,
            in_terminal,
            entropy: 2,
        };
        let mut shell = Shell::new(launch, &Art::stock());
        Self {
            shown: shell.tick(),
            shell,
            saver: Saver::new(store, &folders, Some(home.path().join("a.replay"))),
            home,
            cues: Vec::new(),
            requests: Vec::new(),
            workshop: None,
            products: Vec::new(),
        }
    }

    /// Closes the window, and opens the arcade again.
    fn restart(mut self) -> Self {
        self.shell.close();
        self.serve();
        Self::start(self.home, None)
    }

    fn serve(&mut self) {
        for request in self.shell.take_requests() {
            let events = match request {
                Request::Quit | Request::Screenshot(_) => {
                    self.requests.push(request);
                    Vec::new()
                }
                Request::Open(..) | Request::Preview(..) | Request::List(_) => {
                    Vec::from_iter(loader::answer(request, &self.home.path().join("levels")))
                }
                Request::Watch(_) => Vec::new(),
                Request::ListMods => self.order(Order::List),
                Request::UseMod(id) => self.order(Order::Choose(id.as_deref().map(Origin::of_id))),
                _ => self.saver.answer(Job::Request(request)),
            };
            events.into_iter().for_each(|event| self.shell.hear(event));
        }
    }

    /// Has the workshop do all that comes of an order, and gives what it tells the shell.
    fn order(&mut self, order: Order) -> Vec<Event> {
        let (bench, products) = self.workshop.get_or_insert_with(|| {
            let (sender, products) = mpsc::channel();
            let scene = self.shown.scene.clone();
            let manner = Manner::plain(Renderer::Cpu, Options::standard(glam::UVec2::ONE));
            let mut bench = Bench::new(
                Default::default(),
                self.home.path().join("mods"),
                move |_| (scene.clone(), manner),
                move |product| sender.send(product).unwrap(),
            );
            bench.take(Order::Device(gpu()));
            (bench, products)
        });
        bench.take(order);
        bench.work();
        bench.report();
        let answer = |product| match product {
            Product::Event(event) => vec![event],
            Product::Remembered(id) => {
                (self.saver).answer(Job::Request(Request::SaveMod(ModChange::Choose(id))))
            }
            other => {
                self.products.push(other);
                Vec::new()
            }
        };
        products.try_iter().flat_map(answer).collect()
    }

    /// Whatever is drawn or played on the way must be declared.
    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.shown = self.shell.tick();
            let Scene { world, hud, .. } = &self.shown.scene;
            let world = if let World::Flat(stage) = world {
                &stage.layers[..]
            } else {
                &[]
            };
            let mut quads = hud
                .layers
                .iter()
                .chain(world)
                .flat_map(|layer| &layer.quads);
            assert!(quads.all(|quad| quad.frame != Art::MISSING));
            let cues = self.shell.take_cues();
            cues.iter().for_each(assert_declared);
            self.cues.extend(cues);
            self.serve();
        }
    }

    fn send(&mut self, event: Event) {
        self.shell.hear(event);
        self.wait(3);
    }

    /// Taps keys by their names.
    fn keys(&mut self, names: &str) {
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

    fn hold(&mut self, name: &str, ticks: u32) {
        let key = Key::named(name).unwrap();
        self.shell.hear(Event::KeyDown(Some(key), None));
        self.wait(ticks);
        self.send(Event::KeyUp(key));
    }

    fn buttons(&mut self, buttons: &[Pad]) {
        for &button in buttons {
            self.send(Event::Pad(0, PadEvent::Button(button, 1.0)));
            self.send(Event::Pad(0, PadEvent::Button(button, 0.0)));
        }
    }

    fn axis(&mut self, axis: Axis, value: f32) {
        self.shell.hear(Event::Pad(0, PadEvent::Axis(axis, value)));
    }

    fn click_at(&mut self, at: Vec2) {
        self.send(Event::Pointer(at));
        self.send(Event::Button(Button::Left, true));
        self.send(Event::Button(Button::Left, false));
    }

    #[track_caller]
    fn click(&mut self, texts: &[&str]) {
        for text in texts {
            self.click_at(self.place_of(text));
        }
    }

    #[track_caller]
    fn place_of(&self, text: &str) -> Vec2 {
        let mut lines = lines_of(&self.shown.scene.hud).into_iter();
        let found = lines.rfind(|(line, _)| line == text);
        found
            .unwrap_or_else(|| panic!("no `{text}` in {}", self.text()))
            .1
    }

    /// All the lines on the screen, with bars between them.
    fn text(&self) -> String {
        let lines = lines_of(&self.shown.scene.hud).into_iter();
        lines.map(|(line, _)| line + "|").collect()
    }

    #[track_caller]
    fn sees(&self, text: &str) {
        assert!(self.text().contains(text), "no `{text}` in {}", self.text());
    }

    fn has_heard(&self, name: &str) -> bool {
        (self.cues.iter()).any(|cue| matches!(cue, Cue::Effect(effect) if effect.sound == name))
    }

    fn chinchilla(&self) -> Vec2 {
        let World::Flat(stage) = &self.shown.scene.world else {
            panic!("no 2D world");
        };
        let frames = stage.art.frame("chinchilla", 0)..=stage.art.frame("chinchilla", 21);
        let mut quads = stage.layers.iter().flat_map(|layer| &layer.quads);
        quads
            .find(|quad| frames.contains(&quad.frame))
            .unwrap()
            .position
    }

    fn eye(&self) -> crate::scene::Pose {
        let World::FirstPerson(vista) = &self.shown.scene.world else {
            panic!("no first-person world");
        };
        vista.eye.present
    }

    /// Runs round the field with the keys for the whole of a classic round.
    fn forage(&mut self) {
        for key in ["W", "A", "S", "D"].into_iter().cycle().take(14) {
            self.hold(key, 169);
        }
    }
}

fn assert_declared(cue: &Cue) {
    let file = match cue {
        Cue::Effect(effect) => format!("{}.ogg", effect.sound),
        Cue::Music(name) => format!("music/{name}.ogg"),
        _ => return,
    };
    assert!(
        builtin::text("assets/sounds.toml").contains(&file),
        "{file}"
    );
}
