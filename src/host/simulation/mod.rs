//! Ticks the shell on its own thread at a fixed rate, and hands its newest scene to whoever draws.

use std::io;
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::pacer::Pacer;
use crate::render::Timing;
use crate::scene::{Cue, TICKS_PER_SECOND};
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
    pub cues: Sender<Cue>,
    pub request: Box<dyn FnMut(Request) + Send>,
    /// Called when there is something new to draw after a rest.
    pub wake: Box<dyn Fn() + Send>,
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
    thread: JoinHandle<()>,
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
            thread,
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

    pub fn has_ended(&self) -> bool {
        self.thread.is_finished()
    }

    /// Returns once the shell has asked for all that it wants saved. Tells whether it got that far.
    pub fn stop(self) -> bool {
        let _ = self.mail.0.send(None);
        self.thread.join().is_ok()
    }
}

fn run(mut shell: Shell, shared: &Mutex<Shared>, inbox: &Inbox, mut outlets: Outlets) {
    loop {
        let (was_resting, next_due) = {
            let shared = lock(shared);
            (shared.newest.is_resting, shared.pacer.next_due())
        };
        let first = was_resting.then(|| inbox.recv().ok().flatten());
        thread::sleep(next_due.saturating_duration_since(Instant::now()));
        let mut letters = first.into_iter().chain(inbox.try_iter());
        let goes_on = letters
            .try_for_each(|letter| letter.map(|event| shell.hear(event)))
            .is_some();
        if goes_on {
            tick(&mut shell, shared, Instant::now());
        } else {
            shell.close();
        }
        // The audio thread may have ended, and the game goes on without it.
        (shell.take_cues().into_iter()).for_each(|cue| _ = outlets.cues.send(cue));
        shell
            .take_requests()
            .into_iter()
            .for_each(&mut outlets.request);
        if !goes_on {
            return;
        } else if was_resting {
            (outlets.wake)();
        }
    }
}

fn tick(shell: &mut Shell, shared: &Mutex<Shared>, now: Instant) {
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
    let old = std::mem::replace(&mut shared.newest, newest);
    // The old scene may be the last holder of a large level, which takes time to free.
    drop(shared);
    drop(old);
}

/// `Shared` is whole between any two statements, so a poisoned lock is as good as any.
fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests;
