//! The states that can be reached from a first one, and the groups that they fall into.

use std::hash::{BuildHasherDefault, Hash};

use indexmap::IndexSet;
use rustc_hash::FxHasher;

/// Numbered in the order in which they were found, so the hash never shows.
pub type States<S> = IndexSet<S, BuildHasherDefault<FxHasher>>;

/// A list of numbers for each number from 0, all in one allocation.
pub struct Lists {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    pub fn new() -> Self {
        Self {
            starts: vec![0],
            items: Vec::new(),
        }
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = u32>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn of(&self, number: u32) -> &[u32] {
        let [start, end] = [number, number + 1].map(|at| self.starts[at as usize] as usize);
        &self.items[start..end]
    }
}

pub struct Graph<S> {
    /// The first is where it all begins.
    pub states: States<S>,
    /// Those that each leads to.
    pub edges: Lists,
    /// Whether all that can be reached is there. If not, the last states lead nowhere.
    pub is_whole: bool,
}

impl<S: Copy + Eq + Hash> Graph<S> {
    /// Follows `next`, which lists what a state leads to, until there are `most` states.
    pub fn explore(first: S, most: usize, mut next: impl FnMut(S, &mut Vec<S>)) -> Self {
        let (mut states, mut edges) = (States::from_iter([first]), Lists::new());
        let mut found = Vec::new();
        while let Some(&state) = states.get_index(edges.len()) {
            if states.len() < most {
                next(state, &mut found);
            }
            edges.push(found.drain(..).map(|one| states.insert_full(one).0 as u32));
        }
        Self {
            is_whole: states.len() < most,
            states,
            edges,
        }
    }
}

/// The strongly connected components. Within a region any state leads to any other, and there is no
/// way back to one that has been left.
pub struct Regions {
    /// For each state.
    pub of: Vec<u32>,
    pub members: Lists,
    /// Those that each leads to at once, which all have lower numbers than it.
    pub onward: Lists,
}

impl Regions {
    /// By Tarjan's method, with a stack of its own, since a path can be a million states long.
    pub fn find(edges: &Lists) -> Self {
        const NONE: u32 = u32::MAX;
        let mut regions = Self {
            of: vec![NONE; edges.len()],
            members: Lists::new(),
            onward: Lists::new(),
        };
        // For each state in `open`, the earliest place there that it is known to lead back to.
        let mut earliest = vec![NONE; edges.len()];
        let mut open = vec![0];
        let mut path = vec![(0, 0, edges.of(0))];
        earliest[0] = 0;
        while let Some((state, place, untried)) = path.last_mut() {
            let Some(&next) = untried.first() else {
                if earliest[*state as usize] == *place {
                    regions.close(&open[*place as usize..], edges);
                    open.truncate(*place as usize);
                }
                path.pop();
                continue;
            };
            if earliest[next as usize] == NONE {
                earliest[next as usize] = open.len() as u32;
                path.push((next, open.len() as u32, edges.of(next)));
                open.push(next);
                continue;
            }
            if regions.of[next as usize] == NONE {
                earliest[*state as usize] = earliest[*state as usize].min(earliest[next as usize]);
            }
            *untried = &untried[1..];
        }
        regions
    }

    fn close(&mut self, members: &[u32], edges: &Lists) {
        let number = self.members.len() as u32;
        (members.iter()).for_each(|&member| self.of[member as usize] = number);
        let beyond = members.iter().flat_map(|&member| edges.of(member));
        let beyond = beyond.map(|&state| self.of[state as usize]);
        let mut onward: Vec<_> = beyond.filter(|&region| region != number).collect();
        onward.sort_unstable();
        onward.dedup();
        self.onward.push(onward);
        self.members.push(members.iter().copied());
    }
}
