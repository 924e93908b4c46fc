//! The terminal host's two input threads. One reads standard input; the other decodes the bytes and
//! sends key events to the shell. Neither ever waits for a frame.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::Signal;
use super::decoder::{Decoder, Report};
use super::frame_acks::FrameAcks;
use super::keyboard::Keyboard;
use crate::host::simulation::Simulation;
use crate::shell::Event;

/// An escape byte that nothing follows within this time is the Esc key.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(40);

/// Spawns both threads, which are never joined. When standard input ends they send
/// [`Signal::Quit`].
pub fn start(
    simulation: &Simulation,
    acks: Arc<FrameAcks>,
    signals: Sender<Signal>,
) -> io::Result<()> {
    let events = simulation.sender.clone();
    let newest = simulation.presentation_reader();
    let (sender, chunks) = mpsc::sync_channel(16);
    (thread::Builder::new().name("reader".into())).spawn(move || read(&sender))?;
    let listen = move || {
        let mut decoder = Decoder::default();
        let mut keyboard = Keyboard::default();
        let mut last_input = Instant::now();
        let mut has_had_focus = false;
        loop {
            let escape = decoder
                .may_be_escape()
                .then_some(last_input + ESCAPE_TIMEOUT);
            let deadline = escape.into_iter().chain(keyboard.next_release()).min();
            let wait = deadline.map(|at| at.saturating_duration_since(Instant::now()));
            let chunk = chunks.recv_timeout(wait.unwrap_or(Duration::MAX));
            let now = Instant::now();
            let reports = match chunk {
                Ok(bytes) => {
                    last_input = now;
                    decoder.feed(&bytes)
                }
                Err(RecvTimeoutError::Disconnected) => break,
                Err(_) if escape.is_some_and(|at| now >= at) => vec![decoder.take_escape()],
                Err(_) => Vec::new(),
            };
            keyboard.release_expired(now);
            for report in reports {
                has_had_focus |= matches!(report, Report::Key(_) | Report::Focus(true));
                // Sending a signal fails only after drawing has stopped, so failures are ignored.
                match report {
                    Report::Key(stroke) => {
                        let shown = newest();
                        let is_playing = shown.hints.is_steering;
                        keyboard.handle_stroke(
                            stroke,
                            is_playing.then_some(&shown.settings.bindings),
                            now,
                        );
                    }
                    Report::ReportsReleases => keyboard.expect_releases(),
                    // A terminal that has just opened may report no focus before it first gets it.
                    Report::Focus(_) if !has_had_focus => {}
                    Report::Focus(has_focus) => events.send(Event::Focus(has_focus)),
                    Report::FrameAck => acks.record_reply(now),
                    Report::Repaint => _ = signals.send(Signal::Repaint),
                    Report::Interrupt => _ = signals.send(Signal::Quit),
                }
            }
            for event in keyboard.take_events() {
                events.send(event);
            }
        }
        acks.reset();
        let _ = signals.send(Signal::Quit);
    };
    thread::Builder::new().name("keys".into()).spawn(listen)?;
    Ok(())
}

/// Forwards standard input in chunks until it ends. It has its own thread because standard input
/// cannot be read with a timeout.
fn read(chunks: &SyncSender<Vec<u8>>) {
    let mut buffer = [0; 1024];
    loop {
        match io::stdin().read(&mut buffer) {
            Ok(count @ 1..) if chunks.send(buffer[..count].to_vec()).is_ok() => {}
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}
