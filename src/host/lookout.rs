//! Reads the level that is being played again, whenever one of its files is saved.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::console::{self, shown};
use super::simulation::Mail;
use super::watcher::{self, BENEFIT_OF_THE_DOUBT, Watcher};
use crate::game::{Level, Source};
use crate::level::{self, Files, Rules, Severity};
use crate::mods::Problem;
use crate::shell::{Concern, Event, Watch};

/// A picture that is missing or broken is in no list of files to watch, so it is looked for so often.
const RETRY: Duration = Duration::from_secs(1);

pub enum Order {
    Watch(Option<Watch>),
    Changed,
}

struct Lookout {
    watched: Option<Watch>,
    watcher: Watcher,
    mail: Mail,
    /// What the screen shows to be wrong.
    problem: Option<Problem>,
}

/// The thread is not waited for, and ends with the process.
pub fn start(mail: Mail) -> io::Result<Sender<Order>> {
    let (sender, orders) = mpsc::channel();
    let to_itself = sender.clone();
    let watcher = Watcher::new(move |_| _ = to_itself.send(Order::Changed));
    let lookout = Lookout {
        watched: None,
        watcher,
        mail,
        problem: None,
    };
    (thread::Builder::new().name("lookout".into())).spawn(move || lookout.run(&orders))?;
    Ok(sender)
}

impl Lookout {
    fn run(mut self, orders: &Receiver<Order>) {
        let mut next = orders.recv().ok();
        while let Some(first) = next.take() {
            let mut has_changed = false;
            for order in std::iter::once(first).chain(watcher::settling(orders)) {
                match order {
                    Order::Changed => has_changed = true,
                    Order::Watch(watch) => self.take_up(watch),
                }
            }
            let problem = match self.watched.clone().filter(|_| has_changed) {
                Some(watch) => self.reload(&watch).err(),
                None => self.problem.clone(),
            };
            next = problem
                .as_ref()
                .and_then(|_| orders.recv_timeout(BENEFIT_OF_THE_DOUBT).ok());
            if next.is_none() {
                self.tell(problem);
                next = self.wait(orders);
            }
        }
    }

    fn wait(&self, orders: &Receiver<Order>) -> Option<Order> {
        if !self
            .problem
            .as_ref()
            .is_some_and(|problem| problem.code().ends_with("-texture"))
        {
            return orders.recv().ok();
        }
        match orders.recv_timeout(RETRY) {
            Err(RecvTimeoutError::Timeout) => Some(Order::Changed),
            order => order.ok(),
        }
    }

    fn take_up(&mut self, watch: Option<Watch>) {
        if watch.as_ref().map(|it| &it.level) != self.watched.as_ref().map(|it| &it.level) {
            self.tell(None);
        }
        let paths = watch
            .iter()
            .flat_map(|watch| watch.others.iter().chain([&watch.level]));
        if let Err(cause) = self.watcher.watch(paths.map(PathBuf::as_path)) {
            let notice = format!("Changes to the level will not show by themselves: {cause}.");
            self.mail.send(Event::Notice(notice));
        }
        self.watched = watch;
    }

    /// The shell answers a level with other files by a new order to watch.
    fn reload(&self, Watch { level, files, .. }: &Watch) -> Result<(), Problem> {
        let read = read(level, files)?;
        self.mail
            .send(Event::Reloaded(Source::File(level.clone()), read));
        Ok(())
    }

    fn tell(&mut self, problem: Option<Problem>) {
        if problem.as_ref().map(Problem::headline) != self.problem.as_ref().map(Problem::headline) {
            problem.iter().for_each(console::problem);
            self.mail
                .send(Event::Problem(Concern::Level, problem.clone()));
        }
        self.problem = problem;
    }
}

/// The level, or its first error.
fn read(path: &Path, files: &Files) -> Result<Level, Problem> {
    let reading = level::read(path, Rules::Play, files);
    let level = reading
        .level
        .map(|level| Level::of_file(path, level, files));
    level.ok_or_else(|| {
        let errors = reading
            .report
            .diagnostics()
            .iter()
            .filter(|one| one.severity == Severity::Error);
        // One with a place, since the others often follow from it.
        match errors.min_by_key(|one| one.fault.spot.is_none()) {
            Some(error) => Problem::from_diagnostic(
                shown(error.file.as_deref().unwrap_or(path)),
                error.clone(),
            ),
            None => Problem::of(shown(path), "it cannot be played"),
        }
    })
}
