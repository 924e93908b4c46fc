//! Audio: plays the games' [`AudioCommand`]s on a thread of its own, so that neither the game nor
//! the sound ever waits for the other.

mod device;
mod library;
mod mixer;
mod output;
mod tap;

use std::io;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::files::Assets;
use crate::scene::AudioCommand;
pub use library::SoundLibrary;
use output::AudioOutput;
pub use tap::{OfflineMix, SoundTap};

/// How often the idle audio thread polls for a device failure. A failed device may keep its own
/// thread spinning until it is dropped.
const POLL_INTERVAL: Duration = Duration::from_millis(250);
/// How often the mixer is run for a mod's shaders when there is no device to run it.
const SILENT_INTERVAL: Duration = Duration::from_millis(8);

enum Message {
    Cue(AudioCommand),
    Library(Box<SoundLibrary>),
}

/// A handle to the audio thread. If the thread has ended, commands are silently dropped.
#[derive(Clone)]
pub struct Audio {
    sender: Sender<Message>,
    pub tap: SoundTap,
}

impl Audio {
    /// Starts the thread, which ends when the last clone is dropped. `notify` receives a message
    /// for the user when sound is lost or comes back.
    pub fn start(notify: fn(String)) -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let tap = SoundTap::default();
        let threads_tap = tap.clone();
        thread::Builder::new().name("audio".into()).spawn(move || {
            let mut output = AudioOutput::new(device::open, notify);
            output.tap = threads_tap;
            match SoundLibrary::load(&Assets::stock()) {
                Ok(library) => run(&messages, library, output),
                Err(cause) => notify(format!(
                    "Playing without sound: assets/sounds.toml: {cause}"
                )),
            }
        })?;
        Ok(Self { sender, tap })
    }

    /// Queues a command without blocking.
    pub fn send(&self, cue: AudioCommand) {
        let _ = self.sender.send(Message::Cue(cue));
    }

    /// Replaces the sound library, as when a mod is loaded.
    pub fn set_library(&self, library: SoundLibrary) {
        let _ = self.sender.send(Message::Library(Box::new(library)));
    }
}

/// The audio thread's loop. It returns when every [`Audio`] has been dropped.
fn run<D>(messages: &Receiver<Message>, mut library: SoundLibrary, mut output: AudioOutput<D>) {
    let start = Instant::now();
    let mut last_turn = Duration::ZERO;
    loop {
        let now = start.elapsed();
        output.keep_open(now);
        let step = now - std::mem::replace(&mut last_turn, now);
        let is_silent = !output.is_open() && output.tap.has_listener.load(Ordering::Relaxed);
        if is_silent {
            output.with_mixer(|mixer| tap::run_silently(mixer, step.as_secs_f64()));
        }
        let wait = if is_silent {
            SILENT_INTERVAL
        } else {
            POLL_INTERVAL
        };
        let command = match messages.recv_timeout(wait) {
            // While the mixer does not run, effects are dropped. They would pile up and all play when a
            // device appears.
            Ok(Message::Cue(AudioCommand::Effect(_))) if !output.is_open() && !is_silent => None,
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
