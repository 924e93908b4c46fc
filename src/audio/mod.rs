//! Audio: plays the games' [`AudioCommand`]s on a thread of its own, so that neither the game nor
//! the sound ever waits for the other.

mod device;
mod library;
mod mixer;
mod output;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::files::Assets;
use crate::scene::AudioCommand;
pub use library::SoundLibrary;
use output::AudioOutput;

/// How often the idle audio thread polls for a device failure. A failed device may keep its own
/// thread spinning until it is dropped.
const POLL_INTERVAL: Duration = Duration::from_millis(250);

enum Message {
    Cue(AudioCommand),
    Library(Box<SoundLibrary>),
}

/// A handle to the audio thread. If the thread has ended, commands are silently dropped.
#[derive(Clone)]
pub struct Audio(Sender<Message>);

impl Audio {
    /// Starts the thread, which ends when the last clone is dropped. `notify` receives a message
    /// for the user when sound is lost or comes back.
    pub fn start(notify: fn(String)) -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        thread::Builder::new().name("audio".into()).spawn(move || {
            match SoundLibrary::load(&Assets::stock()) {
                Ok(library) => run(&messages, library, AudioOutput::new(device::open, notify)),
                Err(cause) => notify(format!(
                    "Playing without sound: assets/sounds.toml: {cause}"
                )),
            }
        })?;
        Ok(Self(sender))
    }

    /// Queues a command without blocking.
    pub fn send(&self, cue: AudioCommand) {
        let _ = self.0.send(Message::Cue(cue));
    }

    /// Replaces the sound library, as when a mod is loaded.
    pub fn set_library(&self, library: SoundLibrary) {
        let _ = self.0.send(Message::Library(Box::new(library)));
    }
}

/// The audio thread's loop. It returns when every [`Audio`] has been dropped.
fn run<D>(messages: &Receiver<Message>, mut library: SoundLibrary, mut output: AudioOutput<D>) {
    let start = Instant::now();
    loop {
        output.keep_open(start.elapsed());
        let command = match messages.recv_timeout(POLL_INTERVAL) {
            // With no device, effects are dropped. They would pile up and all play when one
            // appears.
            Ok(Message::Cue(AudioCommand::Effect(_))) if !output.is_open() => None,
            Ok(Message::Cue(cue)) => library.prepare(cue),
            Ok(Message::Library(new)) => library.replace(*new),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if let Some(command) = command {
            output.with_mixer(|mixer| mixer.apply(command));
        }
    }
}

#[cfg(test)]
mod tests;
