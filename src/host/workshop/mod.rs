//! Reads and compiles the mod on a thread of its own, and again whenever one of its files is saved.

mod bench;
mod understudy;
mod watcher;

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crate::mods::Origin;
use crate::render::gpu::Gpu;
pub use bench::{Bench, Compiled, Product};
use watcher::Watcher;

/// An editor may save in several steps. The files are read once they have been left alone so long.
const SETTLING: Duration = Duration::from_millis(25);
/// A problem is told only once they have been left alone so much longer, so that a file that is
/// empty or missing halfway through a slow save raises no alarm.
const BENEFIT_OF_THE_DOUBT: Duration = Duration::from_millis(120);
/// Files that never settle are read after so many changes all the same.
const MAX_CHANGES_AWAITED: usize = 1000;

pub enum Order {
    /// The device to compile for. Nothing is read before there is one.
    Device(Gpu),
    /// It has failed with this cause, for which the mod is blamed. The sender is dropped once the
    /// workshop has let go of it.
    DeviceLost(String, Sender<()>),
    /// `None` also ends the effects that the command line has added.
    Choose(Option<Origin>),
    List,
    /// A file has changed, or the mod's whole folder has been put in place anew.
    Changed {
        is_whole: bool,
    },
}

/// The way to the thread, which nothing waits for and which ends with the process.
#[derive(Clone)]
pub struct Workshop(Sender<Order>);

impl Workshop {
    pub fn new() -> (Self, Receiver<Order>) {
        let (sender, orders) = mpsc::channel();
        (Self(sender), orders)
    }

    /// If the thread has failed, the game goes on as it is.
    pub fn order(&self, order: Order) {
        let _ = self.0.send(order);
    }

    pub fn start(&self, orders: Receiver<Order>, bench: Bench) -> io::Result<()> {
        let (watcher, name) = (Watcher::new(self.clone()), "workshop".into());
        (thread::Builder::new().name(name))
            .spawn(move || run(bench, watcher, &orders))
            .map(drop)
    }
}

fn run(mut bench: Bench, mut watcher: Watcher, orders: &Receiver<Order>) {
    let mut next = orders.recv().ok();
    while let Some(first) = next {
        let is_a_change = matches!(first, Order::Changed { .. });
        let wait = if is_a_change {
            SETTLING
        } else {
            Duration::ZERO
        };
        let following = std::iter::from_fn(|| orders.recv_timeout(wait).ok());
        let mut must_watch_anew = false;
        for order in std::iter::once(first).chain(following.take(MAX_CHANGES_AWAITED)) {
            must_watch_anew |= !matches!(order, Order::List | Order::Changed { is_whole: false });
            bench.take(order);
        }
        // Before the files are read, so that no change can fall between the two.
        if must_watch_anew && let Err(cause) = watcher.watch(bench.selection()) {
            bench.say(format!(
                "Changes to the mod will not show by themselves: {cause}."
            ));
        }
        bench.work();
        let is_doubtful = is_a_change && bench.has_problems();
        next = (is_doubtful.then(|| orders.recv_timeout(BENEFIT_OF_THE_DOUBT).ok())).flatten();
        if next.is_none() {
            bench.report();
            next = orders.recv().ok();
        }
    }
}
