//! Turns a tour into a path through the states: always to the nearest coin, and last to an exit.

use super::graph::{Lists, Regions};
use super::tour::{Goal, Tour};

/// The states that all the searches for one path may look at.
const MAX_VISITS: usize = 40 << 20;

struct Walk<'a> {
    edges: &'a Lists,
    path: Vec<u32>,
    /// For each state, the number of the search that last came to it, and from where.
    came: Vec<(u32, u32)>,
    searches: u32,
    visits: usize,
}

/// `None` if it would pass through more than `most` states, or take too long to find.
pub fn along<G: IntoIterator<Item = Goal>>(
    tour: &Tour,
    (edges, regions): (&Lists, &Regions),
    (coins, goals): (u32, impl Fn(u32) -> G),
    most: usize,
) -> Option<Vec<u32>> {
    let mut walk = Walk {
        edges,
        path: vec![0],
        came: vec![(0, 0); edges.len()],
        searches: 0,
        visits: 0,
    };
    let coins_at = |state| {
        goals(state).into_iter().filter_map(|goal| match goal {
            Goal::Coin(coin) => Some(coin as usize),
            Goal::Exit => None,
        })
    };
    let mut is_taken = vec![false; coins as usize];
    for (region, own) in tour {
        let region_of = |state: u32| regions.of[state as usize];
        for &coin in own {
            while !is_taken[coin as usize] {
                let is_goal = |state| {
                    region_of(state) == *region && coins_at(state).any(|one| !is_taken[one])
                };
                let leg = walk.go_to(is_goal, |state| region_of(state) >= *region)?;
                let taken = leg.iter().flat_map(|&state| coins_at(state));
                taken.for_each(|coin| is_taken[coin] = true);
                if walk.path.len() > most {
                    return None;
                }
            }
        }
    }
    let is_exit = |state| goals(state).into_iter().any(|goal| goal == Goal::Exit);
    walk.go_to(is_exit, |_| true)?;
    (walk.path.len() <= most).then_some(walk.path)
}

impl Walk<'_> {
    /// Goes on to the nearest goal, by states that are open. Gives that leg, with both its ends.
    fn go_to(
        &mut self,
        is_goal: impl Fn(u32) -> bool,
        is_open: impl Fn(u32) -> bool,
    ) -> Option<&[u32]> {
        self.searches += 1;
        let (joint, first) = (self.path.len() - 1, *self.path.last()?);
        let (mut queue, mut head) = (vec![first], 0);
        while !is_goal(*queue.get(head)?) {
            for &next in self.edges.of(queue[head]) {
                if self.came[next as usize].0 != self.searches && is_open(next) {
                    self.came[next as usize] = (self.searches, queue[head]);
                    queue.push(next);
                }
            }
            head += 1;
        }
        let back = std::iter::successors(Some(queue[head]), |&at| Some(self.came[at as usize].1));
        self.path.extend(back.take_while(|&state| state != first));
        self.path[joint + 1..].reverse();
        self.visits += head;
        (self.visits <= MAX_VISITS).then(|| &self.path[joint..])
    }
}
