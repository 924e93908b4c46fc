//! Ticks the shell on its own thread at a fixed rate, and hands its newest scene to whoever draws.

use std::io;
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::pacer::Pacer;
use crate::audio::Audio;
use crate::render::Timing;
use crate::scene::TICKS_PER_SECOND;
use crate::shell::{Event, Presentation, Request, Shell};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// Enough for a busy machine, but not for one that has slept.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

/// Takes events to the physics thread from any other. `None` ends it.
#[derive(Clone)]
pub struct Mail(Sender<Option<Event>>);

pub type Inbox = Receiver<Option<Event>>;

impl Mail {
    pub fn new() -> (Self, Inbox) {
        let (sender, inbox) = std::sync::mpsc::channel();
        (Self(sender), inbox)
    }

    /// Once the thread has ended, nobody is left to care.
    pub fn send(&self, event: Event) {
        let _ = self.0.send(Some(event));
    }
}

/// Where the physics thread sends what the shell puts out.
pub struct Outlets {
    pub audio: Audio,
    pub request: Box<dyn FnMut(Request) + Send>,
    /// Called when there is something new to draw over a paused world.
    pub wake: Box<dyn Fn() + Send>,
}

impl Outlets {
    fn pass_on(&mut self, shell: &mut Shell) {
        for cue in shell.take_cues() {
            self.audio.cue(cue);
        }
        for request in shell.take_requests() {
            (self.request)(request);
        }
    }
}

/// Locked only to copy a few words in or out, never through a tick or a frame.
struct Shared {
    newest: Arc<Presentation>,
    pacer: Pacer,
    /// Counts of mouse motion that no tick has taken, and that one has taken but not yet published.
    look: f64,
    look_in_flight: f64,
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
            look: 0.0,
            look_in_flight: 0.0,
        }
    }

    fn snapshot(&self, now: Instant) -> (Arc<Presentation>, Timing) {
        let degrees_a_count = self.newest.wishes.degrees_a_count.unwrap_or(0.0);
        let timing = Timing {
            blend: self.pacer.blend(now),
            look: (self.look + self.look_in_flight) * degrees_a_count,
        };
        (self.newest.clone(), timing)
    }
}

pub struct Simulation {
    pub mail: Mail,
    shared: Arc<Mutex<Shared>>,
    thread: Option<JoinHandle<()>>,
}

impl Simulation {
    pub fn start(
        mut shell: Shell,
        (mail, inbox): (Mail, Inbox),
        outlets: Outlets,
    ) -> io::Result<Self> {
        let shared = Arc::new(Mutex::new(Shared::new(shell.tick(), Instant::now())));
        let link = shared.clone();
        let physics = thread::Builder::new().name("physics".into());
        let thread = physics.spawn(move || run(shell, &link, &inbox, outlets))?;
        Ok(Self {
            mail,
            shared,
            thread: Some(thread),
        })
    }

    /// Mouse motion goes round the mail, so that a frame can show it before any tick has.
    pub fn look(&self, counts: f64) {
        lock(&self.shared).look += counts;
    }

    /// The newest tick, and how far past it this instant is.
    pub fn snapshot(&self) -> (Arc<Presentation>, Timing) {
        lock(&self.shared).snapshot(Instant::now())
    }

    /// Gives another thread the newest tick, whenever it asks.
    pub fn viewer(&self) -> impl Fn() -> Arc<Presentation> + Send + use<> {
        let shared = self.shared.clone();
        move || lock(&shared).newest.clone()
    }

    pub fn has_ended(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Returns once the shell has asked for all that it wants saved. Tells whether it got that far.
    pub fn stop(&mut self) -> bool {
        let _ = self.mail.0.send(None);
        self.thread
            .take()
            .is_none_or(|thread| thread.join().is_ok())
    }
}

fn run(mut shell: Shell, shared: &Mutex<Shared>, inbox: &Inbox, mut outlets: Outlets) {
    loop {
        let before = lock(shared).newest.clone();
        let first = before.is_resting.then(|| {
            let letter = inbox.recv().ok().flatten();
            // The ticks of a rest are not made up for.
            lock(shared).pacer.due = Instant::now();
            letter
        });
        let next_due = lock(shared).pacer.next_due();
        thread::sleep(next_due.saturating_duration_since(Instant::now()));
        for letter in first.into_iter().chain(inbox.try_iter()) {
            let Some(event) = letter else {
                shell.close();
                return outlets.pass_on(&mut shell);
            };
            shell.hear(event);
        }
        let after = tick(&mut shell, shared, Instant::now());
        outlets.pass_on(&mut shell);
        if before.scene.paused && !before.stands_for(&after) {
            (outlets.wake)();
        }
    }
}

fn tick(shell: &mut Shell, shared: &Mutex<Shared>, now: Instant) -> Arc<Presentation> {
    let look = {
        let mut shared = lock(shared);
        shared.look_in_flight = std::mem::take(&mut shared.look);
        shared.look_in_flight
    };
    if look != 0.0 {
        shell.hear(Event::Look(look));
    }
    let newest = Arc::new(shell.tick());
    let mut shared = lock(shared);
    shared.pacer.beat(now);
    shared.look_in_flight = 0.0;
    shared.newest = newest.clone();
    newest
}

/// `Shared` is whole between any two statements, so a poisoned lock is as good as any.
fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests;
