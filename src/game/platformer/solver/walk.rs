//! The Platformer solver's last step. It turns a tour of regions into a path of states, by
//! breadth-first search to the nearest remaining coin and finally to an exit.

use super::graph::{AdjacencyLists, Regions};
use super::tour::{Goal, Tour};

/// Budget of states that the searches for one path may visit in total.
const MAX_VISITS: usize = 40 << 20;

/// The path so far, and scratch space that the searches share.
struct PathBuilder<'a> {
    edges: &'a AdjacencyLists,
    path: Vec<u32>,
    /// For each state, the number of the last search that reached it, and its predecessor in that
    /// search.
    came_from: Vec<(u32, u32)>,
    searches: u32,
    visits: usize,
}

/// Returns the state indices of a path that follows `tour`. `goals` returns what a state touches.
/// Returns `None` if the path would be longer than `max_len`, or the budget runs out.
pub fn path_along<G: IntoIterator<Item = Goal>>(
    tour: &Tour,
    (edges, regions): (&AdjacencyLists, &Regions),
    (coin_count, goals): (u32, impl Fn(u32) -> G),
    max_len: usize,
) -> Option<Vec<u32>> {
    let mut builder = PathBuilder {
        edges,
        path: vec![0],
        came_from: vec![(0, 0); edges.len()],
        searches: 0,
        visits: 0,
    };
    let coins_at = |state| {
        goals(state).into_iter().filter_map(|goal| match goal {
            Goal::Coin(coin) => Some(coin as usize),
            Goal::Exit => None,
        })
    };
    let mut is_taken = vec![false; coin_count as usize];
    for (region, region_coins) in tour {
        let region_of = |state: u32| regions.region_of[state as usize];
        for &coin in region_coins {
            while !is_taken[coin as usize] {
                let is_goal = |state| {
                    region_of(state) == *region && coins_at(state).any(|one| !is_taken[one])
                };
                let leg = builder.go_to(is_goal, |state| region_of(state) >= *region)?;
                for coin in leg.iter().flat_map(|&state| coins_at(state)) {
                    is_taken[coin] = true;
                }
                if builder.path.len() > max_len {
                    return None;
                }
            }
        }
    }
    let is_exit = |state| goals(state).into_iter().any(|goal| goal == Goal::Exit);
    builder.go_to(is_exit, |_| true)?;
    (builder.path.len() <= max_len).then_some(builder.path)
}

impl PathBuilder<'_> {
    /// Extends the path to the nearest goal, through states that `is_open` accepts. Returns the new
    /// leg with both its ends, or `None` if there is no path or the budget has run out.
    fn go_to(
        &mut self,
        is_goal: impl Fn(u32) -> bool,
        is_open: impl Fn(u32) -> bool,
    ) -> Option<&[u32]> {
        self.searches += 1;
        let leg_start = self.path.len() - 1;
        let first = *self.path.last()?;
        let mut queue = vec![first];
        let mut head = 0;
        while !is_goal(*queue.get(head)?) {
            for &next in self.edges.get(queue[head]) {
                if self.came_from[next as usize].0 != self.searches && is_open(next) {
                    self.came_from[next as usize] = (self.searches, queue[head]);
                    queue.push(next);
                }
            }
            head += 1;
        }
        let back =
            std::iter::successors(Some(queue[head]), |&at| Some(self.came_from[at as usize].1));
        self.path.extend(back.take_while(|&state| state != first));
        self.path[leg_start + 1..].reverse();
        self.visits += head;
        (self.visits <= MAX_VISITS).then(|| &self.path[leg_start..])
    }
}
