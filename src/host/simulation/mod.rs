//! The physics thread. It ticks the [`Shell`] (the menus and the game being played) at a fixed
//! rate, and publishes the newest [`Presentation`] for the window or the terminal to draw.

use std::io;
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use glam::DVec2;

use super::pacer::Pacer;
use crate::audio::Audio;
use crate::render::Timing;
use crate::scene::TICKS_PER_SECOND;
use crate::shell::{Event, Presentation, Request, Shell};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// How far the thread may fall behind and still run the ticks that it missed. It is long enough for
/// a busy machine, but not for one that was suspended.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

/// Sends events to the physics thread from any other. `None` on the channel ends the thread.
#[derive(Clone)]
pub struct EventSender(Sender<Option<Event>>);

/// The physics thread's end of an [`EventSender`].
pub type EventReceiver = Receiver<Option<Event>>;

impl EventSender {
    pub fn new() -> (Self, EventReceiver) {
        let (sender, receiver) = std::sync::mpsc::channel();
        (Self(sender), receiver)
    }

    /// Asks the physics thread to save the round and end.
    pub fn close(&self) {
        let _ = self.0.send(None);
    }

    /// Sends an event to the shell. It is dropped if the thread has ended.
    pub fn send(&self, event: Event) {
        let _ = self.0.send(Some(event));
    }
}

/// Where the physics thread sends the shell's sounds and requests.
pub struct Outputs {
    pub audio: Audio,
    /// Called with each request of the shell.
    pub request: Box<dyn FnMut(Request) + Send>,
    /// Called when the picture changes while the game is paused, to ask for a redraw.
    pub wake: Box<dyn Fn() + Send>,
}

impl Outputs {
    fn drain(&mut self, shell: &mut Shell) {
        for cue in shell.take_cues() {
            self.audio.send(cue);
        }
        for request in shell.take_requests() {
            (self.request)(request);
        }
    }
}

/// The state shared with the drawing thread. It is locked only briefly, never for a tick or a
/// frame.
struct Shared {
    newest: Arc<Presentation>,
    pacer: Pacer,
    /// Mouse motion right and down that no tick has consumed yet, in counts (the device's raw units).
    mouse_counts: DVec2,
    /// Mouse counts that the running tick has consumed but not yet published.
    mouse_counts_in_flight: DVec2,
}

impl Shared {
    fn new(first: Presentation, now: Instant) -> Self {
        Self {
            newest: Arc::new(first),
            pacer: Pacer {
                period: TICK,
                max_catch_up: MAX_CATCH_UP,
                due: now,
            },
            mouse_counts: DVec2::ZERO,
            mouse_counts_in_flight: DVec2::ZERO,
        }
    }

    fn snapshot(&self, now: Instant) -> (Arc<Presentation>, Timing) {
        let degrees_per_count = self.newest.hints.degrees_per_count.unwrap_or_default();
        let degrees = (self.mouse_counts + self.mouse_counts_in_flight) * degrees_per_count;
        let timing = Timing {
            blend: self.pacer.blend(now),
            turn_degrees: degrees.x,
            pitch_degrees: degrees.y,
        };
        (self.newest.clone(), timing)
    }
}

/// A handle to the physics thread.
#[derive(Clone)]
pub struct Simulation {
    pub sender: EventSender,
    shared: Arc<Mutex<Shared>>,
    /// `None` once it has been joined.
    thread: Arc<Mutex<Option<JoinHandle<()>>>>,
}

impl Simulation {
    /// Runs the first tick, and moves the shell to a new thread.
    pub fn start(
        mut shell: Shell,
        (sender, receiver): (EventSender, EventReceiver),
        outputs: Outputs,
    ) -> io::Result<Self> {
        let shared = Arc::new(Mutex::new(Shared::new(shell.tick(), Instant::now())));
        let for_thread = shared.clone();
        let physics = thread::Builder::new().name("physics".into());
        let thread = physics.spawn(move || run(shell, &for_thread, &receiver, outputs))?;
        Ok(Self {
            sender,
            shared,
            thread: Arc::new(Mutex::new(Some(thread))),
        })
    }

    /// Adds mouse motion, in counts right and down. It bypasses the event queue, so that a frame can
    /// show it before any tick has consumed it.
    pub fn add_mouse_motion(&self, counts: DVec2) {
        lock(&self.shared).mouse_counts += counts;
    }

    /// Returns the newest tick's presentation, and how to interpolate it for the present instant.
    pub fn snapshot(&self) -> (Arc<Presentation>, Timing) {
        lock(&self.shared).snapshot(Instant::now())
    }

    /// Returns a function that any thread can call for the newest presentation.
    pub fn presentation_reader(&self) -> impl Fn() -> Arc<Presentation> + Send + use<> {
        let shared = self.shared.clone();
        move || lock(&shared).newest.clone()
    }

    /// Whether the thread has exited, because it was closed or because it panicked.
    pub fn has_ended(&self) -> bool {
        lock(&self.thread)
            .as_ref()
            .is_none_or(JoinHandle::is_finished)
    }

    /// Ends the thread, and waits until the shell has sent its last save requests. Returns `false`
    /// if the thread panicked.
    pub fn stop(&self) -> bool {
        self.sender.close();
        let mut thread = lock(&self.thread);
        thread.take().is_none_or(|thread| thread.join().is_ok())
    }
}

fn run(mut shell: Shell, shared: &Mutex<Shared>, receiver: &EventReceiver, mut outputs: Outputs) {
    loop {
        let before = lock(shared).newest.clone();
        // An idle shell has nothing to tick, so block until an event comes.
        let first = if before.is_idle {
            let message = receiver.recv().ok().flatten();
            // The ticks skipped while idle are not caught up.
            lock(shared).pacer.due = Instant::now();
            Some(message)
        } else {
            None
        };
        let next_due = lock(shared).pacer.next_due();
        thread::sleep(next_due.saturating_duration_since(Instant::now()));
        for message in first.into_iter().chain(receiver.try_iter()) {
            let Some(event) = message else {
                shell.close();
                return outputs.drain(&mut shell);
            };
            shell.handle_event(event);
        }
        let after = tick(&mut shell, shared, Instant::now());
        outputs.drain(&mut shell);
        if before.scene.paused && !before.looks_the_same_as(&after) {
            (outputs.wake)();
        }
    }
}

/// Runs one tick with the pending mouse motion, then publishes and returns its presentation.
fn tick(shell: &mut Shell, shared: &Mutex<Shared>, now: Instant) -> Arc<Presentation> {
    let mouse_counts = {
        let mut shared = lock(shared);
        shared.mouse_counts_in_flight = std::mem::take(&mut shared.mouse_counts);
        shared.mouse_counts_in_flight
    };
    if mouse_counts != DVec2::ZERO {
        shell.handle_event(Event::MouseMotion(mouse_counts));
    }
    let newest = Arc::new(shell.tick());
    let mut shared = lock(shared);
    shared.pacer.step(now);
    shared.pacer.period = (newest.hints.speed).map_or(TICK, |speed| TICK.div_f32(speed));
    shared.mouse_counts_in_flight = DVec2::ZERO;
    shared.newest = newest.clone();
    newest
}

/// Locks a mutex and ignores poisoning, so it suits only data that a panic cannot leave half
/// updated.
pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests;
