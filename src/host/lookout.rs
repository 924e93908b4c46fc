//! Reads the level that is being played again, whenever one of its files is saved.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::console::{self, shown};
use super::simulation::Mail;
use super::watcher::{self, BENEFIT_OF_THE_DOUBT, Watcher};
use crate::game::{Level, Source};
use crate::level::{self, Diagnostic, Reading, Report, Rules};
use crate::mods::Problem;
use crate::shell::{Concern, Event, Watch};

/// A picture that is missing or broken is in no list of files to watch, so it is looked for so often.
const RETRY: Duration = Duration::from_secs(1);
/// For one that the level plays without, only so long after a save, since reading it takes time.
const PATIENCE: Duration = Duration::from_secs(120);

pub enum Order {
    Watch(Option<Watch>),
    Changed,
    Retry,
}

struct Lookout {
    watched: Option<Watch>,
    watcher: Watcher,
    mail: Mail,
    /// What the screen shows to be wrong.
    problem: Option<Problem>,
    /// How many pictures the last save named that could not be read.
    lacking: usize,
    saved_at: Instant,
    /// Its warnings, which are not told again.
    warnings: Vec<String>,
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
        lacking: 0,
        saved_at: Instant::now(),
        warnings: Vec::new(),
    };
    (thread::Builder::new().name("lookout".into())).spawn(move || lookout.run(&orders))?;
    Ok(sender)
}

impl Lookout {
    fn run(mut self, orders: &Receiver<Order>) {
        let mut next = orders.recv().ok();
        while let Some(first) = next.take() {
            let (mut has_changed, mut is_due) = (false, false);
            for order in std::iter::once(first).chain(watcher::settling(orders)) {
                match order {
                    Order::Changed => (has_changed, self.saved_at) = (true, Instant::now()),
                    Order::Retry => is_due = true,
                    Order::Watch(watch) => self.take_up(watch),
                }
            }
            let problem = match self.watched.clone().filter(|_| has_changed || is_due) {
                Some(watch) => self.reload(&watch, has_changed),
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
        let is_given_up = self.problem.is_none() && self.saved_at.elapsed() > PATIENCE;
        if self.lacking == 0 || is_given_up {
            return orders.recv().ok();
        }
        match orders.recv_timeout(RETRY) {
            Err(RecvTimeoutError::Timeout) => Some(Order::Retry),
            order => order.ok(),
        }
    }

    fn take_up(&mut self, watch: Option<Watch>) {
        if watch.as_ref().map(|it| &it.level) != self.watched.as_ref().map(|it| &it.level) {
            (self.lacking, self.warnings) = (0, Vec::new());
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
    fn reload(&mut self, watch: &Watch, has_changed: bool) -> Option<Problem> {
        let Watch {
            level: path, files, ..
        } = watch;
        let Reading { level, report, .. } = level::read(path, Rules::Play, files);
        let all = report.diagnostics().iter();
        let lacking = all
            .filter(|one| one.fault.code.ends_with("-texture"))
            .count();
        let is_news = std::mem::replace(&mut self.lacking, lacking) != lacking || has_changed;
        let Some(level) = level else {
            return report.errors().next().map(|error| problem_of(path, error));
        };
        if is_news {
            self.warn(path, &report);
            let level = Level::of_file(path, level, files);
            self.mail
                .send(Event::Reloaded(Source::File(path.clone()), level));
        }
        None
    }

    /// The terminal gets all that are new, and the screen the first of those.
    fn warn(&mut self, path: &Path, report: &Report) {
        let messages = report
            .diagnostics()
            .iter()
            .map(|one| one.fault.message.clone());
        let told = std::mem::replace(&mut self.warnings, messages.collect());
        let new = report
            .diagnostics()
            .iter()
            .filter(|one| !told.contains(&one.fault.message));
        let new: Vec<_> = new.map(|one| problem_of(path, one)).collect();
        new.iter().for_each(console::problem);
        if let Some(first) = new.first() {
            self.mail.send(Event::Notice(first.notice()));
        }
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

fn problem_of(path: &Path, diagnostic: &Diagnostic) -> Problem {
    Problem::from_diagnostic(
        shown(diagnostic.file.as_deref().unwrap_or(path)),
        diagnostic.clone(),
    )
}
