//! The benchmark screen: a flight that both raycasters draw side by side, and then its result. The
//! window does the timing, since the shell sees only ticks and not frames.

use glam::Vec2;

use super::{ACCEPT, Backdrop, MENU_MUSIC, MOVE, Screen, Transition};
use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{Accessibility, Flight, GameId, Level, Round};
use crate::scene::{CANVAS, FirstPersonScene, Rect, Scene, SpriteScene, TextStyle, World, colour};
use crate::shell::context::Context;
use crate::shell::list::List;
use crate::shell::ui::Ui;
use crate::shell::{BenchmarkResult, Event, FlightPhase, FrontendRequest, graph};

/// The y of the raycasters' names during the flight, and of its progress bar.
const NAMES_Y: f32 = 312.0;
const PROGRESS_Y: f32 = 330.0;
/// The panel of the result.
const PANEL: Rect = Rect {
    min: Vec2::new(100.0, 62.0),
    max: Vec2::new(540.0, 262.0),
};

/// How far the benchmark has come.
enum Step {
    /// The window is compiling shaders and baking light.
    WarmingUp,
    Flying,
    /// The window is working out the result and saving the report.
    Finishing,
    /// The result, or why there is none.
    Finished(Result<BenchmarkResult, String>),
}

/// A screen that flies the camera through a level.
pub struct Benchmark {
    flight: Flight,
    level: FirstPersonScene,
    ticks: u32,
    step: Step,
    list: List,
}

impl Default for Benchmark {
    /// Loads the level with the stock pictures, so that results compare whatever mod is on.
    fn default() -> Self {
        let found = GameId::all().find_map(|game| Some((game, game.flight?)));
        let (game, flight) = found.expect("one game provides the flight");
        let level = Level::builtin(game, flight.level, &Assets::stock()).expect("a built-in level");
        let round = Round::new(level, 0, &SpriteLibrary::stock());
        let World::FirstPerson(first) = round.scene(Accessibility::ALL_ON).world else {
            unreachable!("the flight's level is a first-person one");
        };
        Self {
            flight,
            level: Flight::prepare(first),
            ticks: 0,
            step: Step::WarmingUp,
            list: List::default(),
        }
    }
}

impl Screen for Benchmark {
    fn tick(&mut self, ui: &mut Ui, context: &mut Context) -> Transition {
        let progress = self.ticks as f32 / Flight::TICKS as f32;
        match &self.step {
            Step::WarmingUp => {
                ui.hints.flight = Some(FlightPhase::WarmingUp);
                ui.caption("Warming up", CANVAS.y / 2.0, TextStyle::BOLD);
            }
            Step::Flying => {
                ui.hints.flight = Some(FlightPhase::Flying(progress));
                ui.hints.notices_top = graph::BOTTOM;
                for (name, x, tint) in [("GPU", 0.25, colour::AMBER), ("CPU", 0.75, colour::SKY)] {
                    let at = Vec2::new(x * CANVAS.x, NAMES_Y);
                    ui.plate(Rect::around(at, Vec2::new(48.0, 18.0)));
                    ui.text(name, at, TextStyle::BOLD.coloured(tint).centred());
                }
                let bar =
                    Rect::around(Vec2::new(CANVAS.x / 2.0, PROGRESS_Y), Vec2::new(240.0, 6.0));
                ui.progress_bar(bar, progress, colour::MINT);
                self.ticks += 1;
                if self.ticks == Flight::TICKS {
                    context.request(FrontendRequest::FinishBenchmark);
                    self.step = Step::Finishing;
                }
            }
            Step::Finishing => ui.caption("Saving the report", CANVAS.y / 2.0, TextStyle::BOLD),
            Step::Finished(result) => {
                draw_result(ui, result);
                let below = Vec2::new(CANVAS.x / 2.0, PANEL.max.y + 6.0);
                let chosen = self.list.buttons(
                    ui,
                    below,
                    &[("Title screen", false), ("Run it again", true)],
                );
                if chosen == Some(true) {
                    (self.ticks, self.step) = (0, Step::WarmingUp);
                }
                return Transition::pop_if(
                    ui.prompts_with_back(&[MOVE, ACCEPT]) || chosen == Some(false),
                );
            }
        }
        Transition::pop_if(ui.prompts_with_back(&[]))
    }

    fn backdrop(&mut self, context: &mut Context, _: bool) -> Option<Backdrop> {
        let world = World::FirstPerson(self.flight.scene(&self.level, self.ticks));
        let mut scene = Scene::new(world, SpriteScene::new(&context.art));
        scene.paused = matches!(self.step, Step::Finished(_));
        Some((scene, MENU_MUSIC))
    }

    fn handle_event(&mut self, event: &Event, context: &mut Context) {
        match (event, &self.step) {
            (Event::FlightWarmedUp, Step::WarmingUp) => self.step = Step::Flying,
            (Event::BenchmarkFinished(result), Step::Finishing) => {
                context.sound(if result.is_ok() {
                    "menu/accept"
                } else {
                    "menu/deny"
                });
                self.step = Step::Finished(result.clone());
            }
            _ => {}
        }
    }
}

/// Draws a bar for each raycaster, the verdict and the notes, or else why there is no result.
fn draw_result(ui: &mut Ui, result: &Result<BenchmarkResult, String>) {
    ui.dim(0.45);
    ui.heading("Benchmark", PANEL.min.y - 24.0);
    ui.panel(PANEL);
    let area = PANEL.grown(-Vec2::splat(14.0));
    let result = match result {
        Ok(result) => result,
        Err(cause) => return ui.paragraph(cause, area, TextStyle::SMALL.coloured(colour::CORAL)),
    };
    let longest = result
        .raycasters
        .iter()
        .map(|one| one.millis)
        .fold(0.0, f64::max);
    let mut y = area.min.y + 6.0;
    for (one, tint) in result.raycasters.iter().zip([colour::AMBER, colour::SKY]) {
        let bold = TextStyle::BOLD.coloured(tint);
        ui.text(&one.time, Vec2::new(area.min.x, y), bold);
        let room = area.size().x - bold.width(&ui.art, &one.time) - 12.0;
        ui.text_within(
            &one.device,
            Vec2::new(area.max.x, y),
            room,
            TextStyle::SMALL.right_aligned(),
        );
        let bar = Rect::new(area.min.x, y + 10.0, area.size().x, 8.0);
        ui.progress_bar(bar, (one.millis / longest) as f32, tint);
        y += 34.0;
    }
    let style = TextStyle::BOLD.coloured(colour::WHITE).centred();
    ui.text_within(
        &result.verdict,
        Vec2::new(CANVAS.x / 2.0, y + 2.0),
        area.size().x,
        style,
    );
    let notes = Rect {
        min: Vec2::new(area.min.x, y + 18.0),
        max: area.max,
    };
    ui.paragraph(&result.notes.join("\n"), notes, TextStyle::SMALL);
}
