//! Ticks a game on its own thread at a fixed rate, and hands its newest scene to whoever draws.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::controls::Controls;
use crate::game::Maze;
use crate::scene::{Moment, Scene, TICKS_PER_SECOND};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// A longer delay, as after the machine has slept, is dropped rather than made up for.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

/// Locked only to copy a few words in or out, never through a tick or a frame.
struct Shared {
    controls: Controls,
    scene: Scene,
    /// When the tick that made `scene` was due.
    due: Instant,
    /// Degrees of mouse motion that a tick has taken but not yet published.
    look_in_flight: f64,
}

/// The thread ends when this is dropped.
pub struct Simulation {
    shared: Arc<Mutex<Shared>>,
}

/// All that one frame needs.
pub struct Snapshot {
    scene: Scene,
    blend: f64,
    unticked_look: f64,
}

impl Snapshot {
    /// The scene between its last two ticks, turned by the mouse up to this instant.
    pub fn moment(&self) -> Moment<'_> {
        let mut moment = self.scene.between_ticks(self.blend);
        moment.eye.heading += self.unticked_look;
        moment
    }
}

impl Simulation {
    pub fn start(game: Maze) -> io::Result<Self> {
        let shared = Arc::new(Mutex::new(Shared {
            controls: Controls::default(),
            scene: game.scene(),
            due: Instant::now(),
            look_in_flight: 0.0,
        }));
        let link = Arc::downgrade(&shared);
        let physics = thread::Builder::new().name("physics".into());
        physics.spawn(move || tick_for_ever(game, &link))?;
        Ok(Self { shared })
    }

    pub fn control(&self, change: impl FnOnce(&mut Controls)) {
        change(&mut lock(&self.shared).controls);
    }

    pub fn snapshot(&self) -> Snapshot {
        let shared = lock(&self.shared);
        Snapshot {
            scene: shared.scene.clone(),
            blend: shared.due.elapsed().div_duration_f64(TICK).min(1.0),
            unticked_look: shared.look_in_flight + shared.controls.look(),
        }
    }
}

fn tick_for_ever(mut game: Maze, link: &Weak<Mutex<Shared>>) {
    let mut due = Instant::now();
    while let Some(shared) = link.upgrade() {
        due += TICK;
        thread::sleep(due.saturating_duration_since(Instant::now()));
        if due.elapsed() > MAX_CATCH_UP {
            due = Instant::now();
        }
        let input = {
            let mut shared = lock(&shared);
            shared.look_in_flight = shared.controls.look();
            shared.controls.take_input()
        };
        game.tick(input);
        let scene = game.scene();
        let mut shared = lock(&shared);
        (shared.scene, shared.due, shared.look_in_flight) = (scene, due, 0.0);
    }
}

/// `Shared` is whole between any two statements, so a poisoned lock is as good as any.
fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    #[test]
    fn mouse_motion_shows_at_once_and_only_once_while_ticks_go_on_undrawn() {
        let simulation = Simulation::start(Maze::new(&level("111\n1N1\n111"), 0)).unwrap();
        simulation.control(|controls| controls.move_mouse(300.0));
        let first_tick = simulation.snapshot().scene.tick;
        loop {
            let snapshot = simulation.snapshot();
            assert!((snapshot.moment().eye.heading - 30.0).abs() < 1e-4);
            if snapshot.scene.tick > first_tick + 3 {
                assert_eq!(snapshot.unticked_look, 0.0);
                break;
            }
        }
    }
}
