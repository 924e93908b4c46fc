//! Turns cues into sound, on a thread that nothing else waits for and that waits for nothing else.

mod device;
mod library;
mod mixer;
mod outlet;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::level::builtin;
use crate::scene::Cue;
use library::Library;
use outlet::Outlet;

/// A device that has failed may keep its thread spinning until it is let go.
const HEED_EVERY: Duration = Duration::from_millis(250);

/// Starts the audio thread, which ends with the last sender. `say` is told when sound stops or
/// comes back.
pub fn start(say: fn(String)) -> io::Result<Sender<Cue>> {
    let (sender, cues) = mpsc::channel();
    let audio = thread::Builder::new().name("audio".into());
    audio.spawn(
        move || match Library::read(builtin::SOUND_TABLE, builtin::sound_file) {
            Ok(library) => play(&cues, library, Outlet::new(device::open, say)),
            Err(cause) => say(format!(
                "Playing without sound: assets/sounds.toml: {cause}"
            )),
        },
    )?;
    Ok(sender)
}

fn play<D>(cues: &Receiver<Cue>, mut library: Library, mut outlet: Outlet<D>) {
    let start = Instant::now();
    loop {
        outlet.keep_open(start.elapsed());
        match cues.recv_timeout(HEED_EVERY) {
            // With no device they would pile up, and all be heard when one comes.
            Ok(Cue::Effect(_)) if !outlet.is_open() => {}
            Ok(cue) => {
                if let Some(order) = library.prepare(cue) {
                    outlet.with_mixer(|mixer| mixer.obey(order));
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(test)]
mod tests;
