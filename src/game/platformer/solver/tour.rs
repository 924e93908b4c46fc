//! The Platformer solver's planning step. Some moves cannot be undone, so it searches for a
//! sequence of regions (strongly connected components) that contains every coin and still leads to
//! an exit.

use super::graph::{AdjacencyLists, Regions, States};

/// Budget in 64-bit words, both for the size of a table of coin sets and for the work of the
/// search.
const MAX_WORDS: usize = 4 << 20;
/// Fixed cost of one search step, in words, on top of the size of its coin set.
const STEP_WORDS: usize = 16;

/// Something that the hero has to touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// With its index in the cave's list of coins.
    Coin(u32),
    Exit,
}

/// Why no tour was found. Coins are given by index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// No reachable state touches this goal.
    OutOfReach(Goal),
    /// No exit can be reached from this coin.
    DeadEnd(u32),
    /// No single route takes every coin. The best one misses this coin.
    Conflict(u32),
    /// The budget ran out, so a tour may still exist.
    Budget,
}

/// A bit set of coins for each region.
struct CoinSets {
    /// Length of each set, in words.
    words: usize,
    bits: Vec<u64>,
}

impl CoinSets {
    fn get(&self, region: u32) -> &[u64] {
        &self.bits[region as usize * self.words..][..self.words]
    }

    fn add(&mut self, region: u32, coin: u32) {
        self.bits[region as usize * self.words + coin as usize / 64] |= 1 << (coin % 64);
    }

    /// Adds the coins of region `other` to those of `region`.
    fn union_with(&mut self, region: u32, other: u32) {
        let [region, other] = [region, other].map(|one| one as usize * self.words);
        for word in 0..self.words {
            self.bits[region + word] |= self.bits[other + word];
        }
    }
}

/// Returns the indices of the coins in a bit set.
fn coins_in(set: &[u64]) -> impl Iterator<Item = u32> {
    let words = set.iter().zip(0..).filter(|&(&word, _)| word != 0);
    words.flat_map(|(word, number)| {
        let bits = (0..64).filter(move |bit| word >> bit & 1 != 0);
        bits.map(move |bit| 64 * number + bit)
    })
}

/// The regions to pass through, starting with the start state's, each with the indices of its
/// coins.
pub type Tour = Vec<(u32, Vec<u32>)>;

/// Finds a tour. `coin_count` is the number of coins, and `goals` returns what the state with a
/// given index touches.
pub fn find<G: IntoIterator<Item = Goal>>(
    regions: &Regions,
    coin_count: u32,
    goals: impl Fn(u32) -> G,
) -> Result<Tour, Failure> {
    let count = regions.members.len();
    let words = coin_count.div_ceil(64) as usize;
    let goals_in = |region| (regions.members.get(region).iter()).flat_map(|&state| goals(state));

    // Regions lead only to lower numbers, so one pass upwards settles what lies beyond each.
    let mut reaches_exit: Vec<bool> = Vec::with_capacity(count);
    let mut found = Vec::new();
    for region in 0..count as u32 {
        let mut can_exit =
            (regions.successors.get(region).iter()).any(|&one| reaches_exit[one as usize]);
        for goal in goals_in(region) {
            match goal {
                Goal::Exit => can_exit = true,
                Goal::Coin(coin) if found.last() != Some(&(region, coin)) => {
                    found.push((region, coin))
                }
                Goal::Coin(_) => {}
            }
        }
        reaches_exit.push(can_exit);
    }
    check_each_goal(&found, &reaches_exit, coin_count)?;
    if count * words > MAX_WORDS {
        return Err(Failure::Budget);
    }

    let bits = vec![0; count * words];
    let mut own = CoinSets { words, bits };
    for (region, coin) in found {
        if reaches_exit[region as usize] {
            own.add(region, coin);
        }
    }
    let bits = own.bits.clone();
    let mut reachable = CoinSets { words, bits };
    let mut successors = AdjacencyLists::new();
    for region in 0..count as u32 {
        let next = regions.successors.get(region).iter().copied();
        successors.push(next.filter(|&one| reaches_exit[one as usize]));
        for &successor in successors.get(region) {
            reachable.union_with(region, successor);
        }
    }
    let chain = search(regions.region_of[0], &successors, &own, &reachable)?;
    let stop = |region| (region, coins_in(own.get(region)).collect());
    Ok(chain.into_iter().map(stop).collect())
}

/// Fails if some goal is impossible on its own, whatever is done about the others. `found` holds
/// `(region, coin)` pairs.
fn check_each_goal(
    found: &[(u32, u32)],
    reaches_exit: &[bool],
    coin_count: u32,
) -> Result<(), Failure> {
    // For each coin, whether an exit can be reached from it, or `None` if the coin is unreachable.
    let mut is_safe = vec![None; coin_count as usize];
    for &(region, coin) in found {
        is_safe[coin as usize] = is_safe[coin as usize].max(Some(reaches_exit[region as usize]));
    }
    let first = |state| {
        is_safe
            .iter()
            .position(|&it| it == state)
            .map(|coin| coin as u32)
    };
    match (
        first(None),
        reaches_exit.contains(&true),
        first(Some(false)),
    ) {
        (Some(coin), ..) => Err(Failure::OutOfReach(Goal::Coin(coin))),
        (_, false, _) => Err(Failure::OutOfReach(Goal::Exit)),
        (.., Some(coin)) => Err(Failure::DeadEnd(coin)),
        _ => Ok(()),
    }
}

/// Searches the regions depth first, and skips any from which a missing coin is unreachable. `own`
/// has the coins in each region, and `reachable` also those beyond it. Returns the regions in
/// order.
fn search(
    first: u32,
    successors: &AdjacencyLists,
    own: &CoinSets,
    reachable: &CoinSets,
) -> Result<Vec<u32>, Failure> {
    let without = |missing: &[u64], collected: &[u64]| -> Box<[u64]> {
        missing
            .iter()
            .zip(collected)
            .map(|(missing, collected)| missing & !collected)
            .collect()
    };
    let size = |set: &[u64]| set.iter().map(|word| word.count_ones()).sum::<u32>();
    // Each entry is a region, and the coins that are still missing on leaving it.
    let mut tried = States::from_iter([(first, without(reachable.get(first), own.get(first)))]);
    let mut path = vec![(0, successors.get(first).iter())];
    for _ in 0..MAX_WORDS / (own.words + STEP_WORDS) {
        let Some((visit, untried)) = path.last_mut() else {
            let closest = tried
                .iter()
                .map(|(_, missing)| missing)
                .min_by_key(|it| size(it));
            let coin = closest.and_then(|missing| coins_in(missing).next());
            return Err(Failure::Conflict(coin.unwrap_or(0)));
        };
        let missing = &tried[*visit].1;
        if size(missing) == 0 {
            return Ok(path.iter().map(|&(visit, _)| tried[visit].0).collect());
        }
        let is_promising = |&&next: &&u32| {
            let mut pairs = missing.iter().zip(reachable.get(next));
            pairs.all(|(missing, reachable)| missing & !reachable == 0)
        };
        match untried.find(is_promising) {
            None => _ = path.pop(),
            Some(&next) => {
                let (visit, is_new) = tried.insert_full((next, without(missing, own.get(next))));
                if is_new {
                    path.push((visit, successors.get(next).iter()));
                }
            }
        }
    }
    Err(Failure::Budget)
}
