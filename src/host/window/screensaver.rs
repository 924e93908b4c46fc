//! Keeps the screen from blanking or locking during a round. The desktop does not count a gamepad
//! as input.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;

const REASON: &str = "A round is being played";

/// A handle to the thread that inhibits the screensaver.
pub struct Screensaver {
    sender: Sender<bool>,
    is_inhibited: bool,
}

impl Screensaver {
    /// Starts a thread for the calls to the desktop, which may be slow to answer.
    pub fn start() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new()
            .name("screensaver".into())
            .spawn(move || {
                let mut _inhibition = None;
                for is_wanted in receiver {
                    // If the desktop has no such service, play goes on without it.
                    _inhibition = if is_wanted { inhibit().ok() } else { None };
                }
            })?;
        Ok(Self {
            sender,
            is_inhibited: false,
        })
    }

    /// Keeps the screen awake, or lets it blank again. It is cheap enough to call every frame.
    pub fn set_inhibited(&mut self, is_inhibited: bool) {
        if std::mem::replace(&mut self.is_inhibited, is_inhibited) != is_inhibited {
            let _ = self.sender.send(is_inhibited);
        }
    }
}

/// Inhibits the screensaver through freedesktop.org's service, until the connection is dropped.
#[cfg(target_os = "linux")]
fn inhibit() -> Result<dbus::blocking::Connection, dbus::Error> {
    const SERVICE: &str = "org.freedesktop.ScreenSaver";
    let bus = dbus::blocking::Connection::new_session()?;
    let timeout = std::time::Duration::from_secs(25);
    let proxy = bus.with_proxy(SERVICE, "/org/freedesktop/ScreenSaver", timeout);
    let (_cookie,): (u32,) = proxy.method_call(SERVICE, "Inhibit", ("raycade", REASON))?;
    Ok(bus)
}

#[cfg(not(target_os = "linux"))]
fn inhibit() -> keepawake::Result<keepawake::KeepAwake> {
    keepawake::Builder::default()
        .display(true)
        .reason(REASON)
        .create()
}
