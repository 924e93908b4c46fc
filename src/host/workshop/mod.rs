//! Reads and compiles the mod on a thread of its own, and again whenever one of its files is saved.

mod bench;
mod understudy;

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::watcher::{self, BENEFIT_OF_THE_DOUBT, Watcher};
use crate::mods::Origin;
use crate::render::gpu::Gpu;
pub use bench::{Bench, Compiled, Product};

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
        let workshop = self.clone();
        let watcher = Watcher::new(move |is_whole| workshop.order(Order::Changed { is_whole }));
        (thread::Builder::new().name("workshop".into()))
            .spawn(move || run(bench, watcher, &orders))
            .map(drop)
    }
}

fn run(mut bench: Bench, mut watcher: Watcher, orders: &Receiver<Order>) {
    let mut next = orders.recv().ok();
    while let Some(first) = next {
        let is_a_change = matches!(first, Order::Changed { .. });
        let following: Vec<_> = match is_a_change {
            true => watcher::settling(orders).collect(),
            false => orders.try_iter().collect(),
        };
        let mut must_watch_anew = false;
        for order in std::iter::once(first).chain(following) {
            must_watch_anew |= !matches!(order, Order::List | Order::Changed { is_whole: false });
            bench.take(order);
        }
        // Before the files are read, so that no change can fall between the two.
        if must_watch_anew
            && let Err(cause) = watcher.watch(bench.selection().origins().filter_map(Origin::path))
        {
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
