//! Turns cues into sound, on a thread that nothing else waits for and that waits for nothing else.

mod device;
mod library;
mod mixer;
mod outlet;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::level::Files;
use crate::scene::Cue;
pub use library::Library;
use outlet::Outlet;

/// A device that has failed may keep its thread spinning until it is let go.
const HEED_EVERY: Duration = Duration::from_millis(250);

enum Message {
    Cue(Cue),
    Library(Box<Library>),
}

/// The way to the audio thread. If that has ended, the game goes on without it.
#[derive(Clone)]
pub struct Audio(Sender<Message>);

impl Audio {
    /// Starts the thread, which ends with the last clone. `say` is told when sound stops or comes
    /// back.
    pub fn start(say: fn(String)) -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        thread::Builder::new().name("audio".into()).spawn(move || {
            match Library::of(&Files::stock()) {
                Ok(library) => play(&messages, library, Outlet::new(device::open, say)),
                Err(cause) => say(format!(
                    "Playing without sound: assets/sounds.toml: {cause}"
                )),
            }
        })?;
        Ok(Self(sender))
    }

    pub fn cue(&self, cue: Cue) {
        let _ = self.0.send(Message::Cue(cue));
    }

    /// Plays from `library` from now on.
    pub fn restock(&self, library: Library) {
        let _ = self.0.send(Message::Library(Box::new(library)));
    }
}

fn play<D>(messages: &Receiver<Message>, mut library: Library, mut outlet: Outlet<D>) {
    let start = Instant::now();
    loop {
        outlet.keep_open(start.elapsed());
        let order = match messages.recv_timeout(HEED_EVERY) {
            // With no device they would pile up, and all be heard when one comes.
            Ok(Message::Cue(Cue::Effect(_))) if !outlet.is_open() => None,
            Ok(Message::Cue(cue)) => library.prepare(cue),
            Ok(Message::Library(new)) => library.give_way_to(*new),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if let Some(order) = order {
            outlet.with_mixer(|mixer| mixer.obey(order));
        }
    }
}

#[cfg(test)]
mod tests;
