//! Hot reloading of mods: a thread reads and compiles the selected mod, and does so again whenever
//! one of its files is saved.

mod builder;
mod shader_warmup;

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::watcher::{self, ERROR_DELAY, Watcher};
use crate::mods::Origin;
use crate::render::ShaderSet;
use crate::render::device::Gpu;
pub use builder::{BuildOutput, CompiledShaders, ModBuilder};

/// A message to the mod compiler's thread.
pub enum Command {
    /// The device to compile for. Nothing is read before there is one.
    Device(Gpu),
    /// The device has failed. If a cause is given, the mod is blamed and turned off. The sender is
    /// dropped once the compiler has released the device.
    DeviceLost(Option<String>, Sender<()>),
    /// The window has drawn several frames with these shaders, and the GPU has not hung.
    Proven(ShaderSet),
    /// Switch to this mod. `None` turns off the mod and also the command line's effects.
    Choose(Option<Origin>),
    /// Send the list of mods to the shell.
    List,
    /// A file has changed. `is_root` is set if the mod's folder itself was replaced.
    Changed { is_root: bool },
}

/// Sends commands to the mod compiler's thread, which is never joined and ends with the process.
#[derive(Clone)]
pub struct ModCompiler(Sender<Command>);

impl ModCompiler {
    /// Returns the handle, and the receiver to pass to [`Self::start`]. Commands queue until then.
    pub fn new() -> (Self, Receiver<Command>) {
        let (sender, commands) = mpsc::channel();
        (Self(sender), commands)
    }

    /// Sends a command. If the thread has failed, the command is dropped and the game goes on.
    pub fn send(&self, command: Command) {
        let _ = self.0.send(command);
    }

    /// Starts the thread.
    pub fn start(&self, commands: Receiver<Command>, builder: ModBuilder) -> io::Result<()> {
        let compiler = self.clone();
        let watcher = Watcher::new(move |is_root| compiler.send(Command::Changed { is_root }));
        (thread::Builder::new().name("mod-compiler".into()))
            .spawn(move || run(builder, watcher, &commands))
            .map(drop)
    }
}

fn run(mut builder: ModBuilder, mut watcher: Watcher, commands: &Receiver<Command>) {
    let mut next = commands.recv().ok();
    while let Some(first) = next {
        let is_a_change = matches!(first, Command::Changed { .. });
        let following: Vec<_> = if is_a_change {
            watcher::debounce(commands).collect()
        } else {
            commands.try_iter().collect()
        };
        let mut must_rewatch = false;
        for command in std::iter::once(first).chain(following) {
            must_rewatch |= !matches!(
                command,
                Command::List | Command::Proven(_) | Command::Changed { is_root: false }
            );
            builder.handle(command);
        }
        // Watch before reading the files, so that no change can fall between the two.
        let paths = Vec::from_iter(
            builder
                .selection()
                .origins()
                .flat_map(Origin::watched_paths),
        );
        if must_rewatch && let Err(cause) = watcher.watch(paths.iter().map(PathBuf::as_path)) {
            builder.notify(format!(
                "Changes to the mod will not show by themselves: {cause}."
            ));
        }
        builder.rebuild();
        // A diagnostic may come from a half-written file, so wait for another change first.
        next = if is_a_change && builder.has_diagnostics() {
            commands.recv_timeout(ERROR_DELAY).ok()
        } else {
            None
        };
        if next.is_none() {
            builder.report();
            next = commands.recv().ok();
        }
    }
}
