//! Hot reloading of levels: a thread reads the level that is being played again whenever one of its
//! files is saved, and sends the result or the error to the shell.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::console::{self, printable_path};
use super::simulation::EventSender;
use super::watcher::{self, ERROR_DELAY, Watcher};
use crate::files::{Diagnostic, Report, Rules};
use crate::game::{Level, Source, read_level};
use crate::level::{ReadResult, Reader};
use crate::mods::FileDiagnostic;
use crate::shell::{DiagnosticSource, Event, WatchedFiles};

/// How often to read the level again while a texture is missing or broken. Such a texture is not
/// among the watched files, so mending it raises no event.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// How long after a save to keep retrying, if the level plays without the missing texture. There is
/// a limit because reading a level takes time.
const RETRY_LIMIT: Duration = Duration::from_secs(120);

/// A message to the reloader's thread.
pub enum Command {
    /// Watch this level instead of the last one, or with `None` no level.
    Watch(Option<WatchedFiles>),
    /// A watched file has changed.
    Changed,
    /// It is time to look for the missing textures again.
    Retry,
}

/// The state of the reloader's thread.
struct LevelReloader {
    watched: Option<WatchedFiles>,
    watcher: Watcher,
    sender: EventSender,
    /// The error that the screen is showing.
    error: Option<FileDiagnostic>,
    /// How many textures could not be read at the last reload.
    missing_textures: usize,
    /// When a watched file last changed.
    saved_at: Instant,
    /// The messages of the last reload's warnings, so that none is reported twice.
    warnings: Vec<String>,
    /// The message and the notice of each warning on the screen. The notice is withdrawn once the
    /// warning is mended.
    notices: Vec<(String, String)>,
}

/// Starts the reloader's thread. It is never joined, and ends with the process.
pub fn start(event_sender: EventSender) -> io::Result<Sender<Command>> {
    let (sender, commands) = mpsc::channel();
    let to_itself = sender.clone();
    let watcher = Watcher::new(move |_| _ = to_itself.send(Command::Changed));
    let reloader = LevelReloader::new(watcher, event_sender);
    (thread::Builder::new().name("level-reloader".into()))
        .spawn(move || reloader.run(&commands))?;
    Ok(sender)
}

impl LevelReloader {
    fn new(watcher: Watcher, event_sender: EventSender) -> Self {
        Self {
            watched: None,
            watcher,
            sender: event_sender,
            error: None,
            missing_textures: 0,
            saved_at: Instant::now(),
            warnings: Vec::new(),
            notices: Vec::new(),
        }
    }

    fn run(mut self, commands: &Receiver<Command>) {
        let mut next = commands.recv().ok();
        while let Some(first) = next.take() {
            let (mut has_changed, mut is_due) = (false, false);
            for command in std::iter::once(first).chain(watcher::debounce(commands)) {
                match command {
                    Command::Changed => {
                        has_changed = true;
                        self.saved_at = Instant::now();
                    }
                    Command::Retry => is_due = true,
                    Command::Watch(watch) => self.set_watch(watch),
                }
            }
            let diagnostic = match self.watched.clone().filter(|_| has_changed || is_due) {
                Some(watch) => self.reload(&watch, has_changed),
                None => self.error.clone(),
            };
            //  An error may come from a half-written file, so wait for another change first.
            next = diagnostic
                .as_ref()
                .and_then(|_| commands.recv_timeout(ERROR_DELAY).ok());
            if next.is_none() {
                self.report_error(diagnostic);
                next = self.wait(commands);
            }
        }
    }

    /// Blocks until the next command, or until a retry is due. Returns `None` if the channel is
    /// closed.
    fn wait(&self, commands: &Receiver<Command>) -> Option<Command> {
        let is_given_up = self.error.is_none() && self.saved_at.elapsed() > RETRY_LIMIT;
        if self.missing_textures == 0 || is_given_up {
            return commands.recv().ok();
        }
        match commands.recv_timeout(RETRY_INTERVAL) {
            Err(RecvTimeoutError::Timeout) => Some(Command::Retry),
            command => command.ok(),
        }
    }

    /// Switches to watching the files of `watch`.
    fn set_watch(&mut self, watch: Option<WatchedFiles>) {
        if watch.as_ref().map(|it| &it.level) != self.watched.as_ref().map(|it| &it.level) {
            self.missing_textures = 0;
            self.warnings.clear();
            self.report_error(None);
        }
        let paths = watch
            .iter()
            .flat_map(|watch| watch.others.iter().chain([&watch.level]));
        if let Err(cause) = self.watcher.watch(paths.map(PathBuf::as_path)) {
            let notice = format!("Changes to the level will not show by themselves: {cause}.");
            self.sender.send(Event::Notice(notice));
        }
        self.watched = watch;
    }

    /// Reads the level, sends it to the shell if it has changed, and returns its first error. If
    /// the level now uses other files, the shell replies with a new [`Command::Watch`].
    fn reload(&mut self, watch: &WatchedFiles, has_changed: bool) -> Option<FileDiagnostic> {
        let WatchedFiles {
            level: path, files, ..
        } = watch;
        let ReadResult { level, report, .. } = read_level(&Reader::new(Rules::Play, files), path);
        let all = report.diagnostics().iter();
        let missing_textures = all
            .filter(|one| one.finding.code.is_picture_failure())
            .count();
        let should_send = std::mem::replace(&mut self.missing_textures, missing_textures)
            != missing_textures
            || has_changed;
        let Some(level) = level else {
            return report
                .errors()
                .next()
                .map(|error| file_diagnostic(path, error));
        };
        if should_send {
            self.report_warnings(path, &report);
            let level = Level::from_file(path, level, files);
            self.sender
                .send(Event::Reloaded(Source::File(path.clone()), level));
        }
        None
    }

    /// Prints the new warnings, shows the first of them on the screen, and withdraws the notices of
    /// those that are mended.
    fn report_warnings(&mut self, path: &Path, report: &Report) {
        let messages = report
            .diagnostics()
            .iter()
            .map(|one| one.finding.message.clone());
        let reported = std::mem::replace(&mut self.warnings, messages.collect());
        let new = report
            .diagnostics()
            .iter()
            .filter(|one| !reported.contains(&one.finding.message));
        let new: Vec<_> = new.map(|one| file_diagnostic(path, one)).collect();
        new.iter().for_each(console::diagnostic);
        let is_mended = |(message, _): &mut (String, String)| !self.warnings.contains(message);
        for (_, notice) in self.notices.extract_if(.., is_mended) {
            self.sender.send(Event::NoticeWithdrawn(notice));
        }
        if let Some(first) = new.first() {
            self.notices.push((first.message().into(), first.notice()));
            self.sender.send(Event::Notice(first.notice()));
        }
    }

    /// Prints and shows `diagnostic`, unless it is already shown. `None` clears the screen's.
    fn report_error(&mut self, diagnostic: Option<FileDiagnostic>) {
        if diagnostic.as_ref().map(FileDiagnostic::headline)
            != self.error.as_ref().map(FileDiagnostic::headline)
        {
            diagnostic.iter().for_each(console::diagnostic);
            self.sender.send(Event::Diagnostic(
                DiagnosticSource::Level,
                diagnostic.clone(),
            ));
        }
        self.error = diagnostic;
    }
}

fn file_diagnostic(path: &Path, diagnostic: &Diagnostic) -> FileDiagnostic {
    FileDiagnostic::from_diagnostic(
        printable_path(diagnostic.file.as_deref().unwrap_or(path)),
        diagnostic.clone(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_about_a_half_saved_level_is_withdrawn_once_the_file_is_whole() {
        let folder = tempfile::tempdir().unwrap();
        let watch = WatchedFiles {
            level: folder.path().join("a.ber"),
            others: Vec::new(),
            files: Default::default(),
        };
        let (event_sender, inbox) = EventSender::new();
        let mut reloader = LevelReloader::new(Watcher::new(|_| {}), event_sender);
        for text in ["11111\n1PCE1\n11", "11111\n1PCE1\n11111"] {
            std::fs::write(&watch.level, text).unwrap();
            reloader.reload(&watch, true);
        }
        let events: Vec<_> = inbox.try_iter().flatten().collect();
        let [
            Event::Notice(shown),
            _,
            Event::NoticeWithdrawn(withdrawn),
            _,
        ] = &events[..]
        else {
            panic!("{events:?}");
        };
        assert_eq!(shown, withdrawn);
    }
}
