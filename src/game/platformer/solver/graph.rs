//! Graph tools for the Platformer's solver: breadth-first exploration of a state space, and its
//! strongly connected components.

use std::hash::{BuildHasherDefault, Hash};

use indexmap::IndexSet;
use rustc_hash::FxHasher;

/// A set of states, indexed in order of discovery, so that results never depend on the hash
/// function.
pub type States<S> = IndexSet<S, BuildHasherDefault<FxHasher>>;

/// A sequence of lists of indices, stored flat (compressed sparse rows).
pub struct AdjacencyLists {
    /// Offset of each list in `items`, followed by the total length.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl AdjacencyLists {
    pub fn new() -> Self {
        Self {
            starts: vec![0],
            items: Vec::new(),
        }
    }

    /// Appends a list.
    pub fn push(&mut self, list: impl IntoIterator<Item = u32>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    /// Returns the number of lists.
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// Returns the list at `index`.
    #[inline]
    pub fn get(&self, index: u32) -> &[u32] {
        let [start, end] = [index, index + 1].map(|at| self.starts[at as usize] as usize);
        &self.items[start..end]
    }
}

/// A directed graph of the states that can be reached from a start state.
pub struct Graph<S> {
    /// The start state has index 0.
    pub states: States<S>,
    /// For each state, the indices of its successors.
    pub edges: AdjacencyLists,
    /// False if exploration hit its limit, in which case the last states have no edges.
    pub is_complete: bool,
}

impl<S: Copy + Eq + Hash> Graph<S> {
    /// Explores breadth first from `first`, until there are `max_states` states. `next` appends a
    /// state's successors to the vector that it is given.
    pub fn explore(first: S, max_states: usize, mut next: impl FnMut(S, &mut Vec<S>)) -> Self {
        let (mut states, mut edges) = (States::from_iter([first]), AdjacencyLists::new());
        let mut found = Vec::new();
        while let Some(&state) = states.get_index(edges.len()) {
            if states.len() < max_states {
                next(state, &mut found);
            }
            edges.push(found.drain(..).map(|one| states.insert_full(one).0 as u32));
        }
        Self {
            is_complete: states.len() < max_states,
            states,
            edges,
        }
    }
}

/// The strongly connected components of a graph, called regions. Within a region every state can
/// reach every other, and a region that has been left cannot be re-entered.
pub struct Regions {
    /// For each state, the index of its region.
    pub region_of: Vec<u32>,
    /// For each region, its states.
    pub members: AdjacencyLists,
    /// For each region, the regions that it has an edge to. All have lower indices than it.
    pub successors: AdjacencyLists,
}

impl Regions {
    /// Runs Tarjan's algorithm. It uses an explicit stack, since a path can be a million states
    /// long.
    pub fn find(edges: &AdjacencyLists) -> Self {
        const NONE: u32 = u32::MAX;
        let mut regions = Self {
            region_of: vec![NONE; edges.len()],
            members: AdjacencyLists::new(),
            successors: AdjacencyLists::new(),
        };
        // For each state on `stack`, the lowest position there that it is known to reach.
        let mut low_link = vec![NONE; edges.len()];
        let mut stack = vec![0];
        let mut path = vec![(0, 0, edges.get(0))];
        low_link[0] = 0;
        while let Some((state, stack_index, untried)) = path.last_mut() {
            let Some(&next) = untried.first() else {
                if low_link[*state as usize] == *stack_index {
                    regions.add_region(&stack[*stack_index as usize..], edges);
                    stack.truncate(*stack_index as usize);
                }
                path.pop();
                continue;
            };
            if low_link[next as usize] == NONE {
                low_link[next as usize] = stack.len() as u32;
                path.push((next, stack.len() as u32, edges.get(next)));
                stack.push(next);
                continue;
            }
            if regions.region_of[next as usize] == NONE {
                low_link[*state as usize] = low_link[*state as usize].min(low_link[next as usize]);
            }
            *untried = &untried[1..];
        }
        regions
    }

    fn add_region(&mut self, members: &[u32], edges: &AdjacencyLists) {
        let index = self.members.len() as u32;
        for &member in members {
            self.region_of[member as usize] = index;
        }
        let beyond = members.iter().flat_map(|&member| edges.get(member));
        let beyond = beyond.map(|&state| self.region_of[state as usize]);
        let mut successors: Vec<_> = beyond.filter(|&region| region != index).collect();
        successors.sort_unstable();
        successors.dedup();
        self.successors.push(successors);
        self.members.push(members.iter().copied());
    }
}
