//! Reads the terminal and tells the shell of its keys, on threads that never wait for a frame.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::Signal;
use super::decoder::{Decoder, Report};
use super::keyboard::Keyboard;
use super::receipts::Receipts;
use crate::host::simulation::Simulation;
use crate::shell::Event;

/// An escape character with nothing after it for so long is the Esc key.
const ESCAPE_TIME: Duration = Duration::from_millis(40);

/// Neither thread is waited for. The terminal's end is a reason to quit.
pub fn start(
    simulation: &Simulation,
    receipts: Arc<Receipts>,
    signals: Sender<Signal>,
) -> io::Result<()> {
    let (mail, newest) = (simulation.mail.clone(), simulation.viewer());
    let (sender, chunks) = mpsc::sync_channel(16);
    (thread::Builder::new().name("reader".into())).spawn(move || read(&sender))?;
    let listen = move || {
        let (mut decoder, mut keyboard) = (Decoder::default(), Keyboard::default());
        let (mut heard, mut has_had_focus) = (Instant::now(), false);
        loop {
            let escape = decoder.may_be_escape().then_some(heard + ESCAPE_TIME);
            let deadline = escape.into_iter().chain(keyboard.next_release()).min();
            let wait = deadline.map(|at| at.saturating_duration_since(Instant::now()));
            let chunk = chunks.recv_timeout(wait.unwrap_or(Duration::MAX));
            let now = Instant::now();
            let reports = match chunk {
                Ok(bytes) => {
                    heard = now;
                    decoder.feed(&bytes)
                }
                Err(RecvTimeoutError::Disconnected) => break,
                Err(_) if escape.is_some_and(|at| now >= at) => vec![decoder.take_escape()],
                Err(_) => Vec::new(),
            };
            keyboard.let_go(now);
            for report in reports {
                has_had_focus |= matches!(report, Report::Key(_) | Report::Focus(true));
                // Once nothing is drawn any more, nobody is left to tell.
                match report {
                    Report::Key(stroke) => {
                        let shown = newest();
                        let steering = shown.wishes.is_steering;
                        keyboard.strike(stroke, steering.then_some(&shown.settings.bindings), now);
                    }
                    Report::ReportsReleases => keyboard.expect_releases(),
                    // A terminal that has only just opened may not have been given the focus yet.
                    Report::Focus(_) if !has_had_focus => {}
                    Report::Focus(has_focus) => mail.send(Event::Focus(has_focus)),
                    Report::Receipt => receipts.answer(now),
                    Report::Repaint => _ = signals.send(Signal::Repaint),
                    Report::Interrupt => _ = signals.send(Signal::Quit),
                }
            }
            (keyboard.take_events().into_iter()).for_each(|event| mail.send(event));
        }
        receipts.hang_up();
        let _ = signals.send(Signal::Quit);
    };
    (thread::Builder::new().name("keys".into()).spawn(listen)).map(drop)
}

/// Standard input cannot be read with a deadline, so this has a thread to itself.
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
