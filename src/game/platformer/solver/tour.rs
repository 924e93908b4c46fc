//! Finds an order in which all the coins can be taken and an exit still reached, where some moves
//! cannot be undone.

use super::graph::{Lists, Regions, States};

/// The words that a table of coins for every region may take, and those that the search may handle.
const MAX_WORDS: usize = 4 << 20;
/// What a step of the search counts for, beside the words of its set of coins.
const STEP_WORDS: usize = 16;

/// What a state touches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// With its number.
    Coin(u32),
    Exit,
}

/// Why there is no tour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Snag {
    OutOfReach(Goal),
    /// From this coin no way leads to an exit.
    DeadEnd(u32),
    /// The route that comes nearest to taking them all leaves this coin behind.
    Conflict(u32),
    /// The budget ran out, and there may be one.
    Budget,
}

/// A set of coins for each region.
struct Purses {
    words: usize,
    bits: Vec<u64>,
}

impl Purses {
    fn of(&self, region: u32) -> &[u64] {
        &self.bits[region as usize * self.words..][..self.words]
    }

    fn add(&mut self, region: u32, coin: u32) {
        self.bits[region as usize * self.words + coin as usize / 64] |= 1 << (coin % 64);
    }

    fn absorb(&mut self, region: u32, other: u32) {
        let [region, other] = [region, other].map(|one| one as usize * self.words);
        (0..self.words).for_each(|word| self.bits[region + word] |= self.bits[other + word]);
    }
}

fn coins_in(set: &[u64]) -> impl Iterator<Item = u32> {
    let words = set.iter().zip(0..).filter(|&(&word, _)| word != 0);
    words.flat_map(|(word, number)| {
        let bits = (0..64).filter(move |bit| word >> bit & 1 != 0);
        bits.map(move |bit| 64 * number + bit)
    })
}

/// The regions to pass through, from the first state's on, each with the coins that it holds.
pub type Tour = Vec<(u32, Vec<u32>)>;

pub fn find<G: IntoIterator<Item = Goal>>(
    regions: &Regions,
    coins: u32,
    goals: impl Fn(u32) -> G,
) -> Result<Tour, Snag> {
    let (count, words) = (regions.members.len(), coins.div_ceil(64) as usize);
    let goals_in = |region| (regions.members.of(region).iter()).flat_map(|&state| goals(state));

    // Regions lead only to lower numbers, so one pass upwards settles what lies beyond each.
    let mut leads_out: Vec<bool> = Vec::with_capacity(count);
    let mut found = Vec::new();
    for region in 0..count as u32 {
        let mut has_a_way = (regions.onward.of(region).iter()).any(|&one| leads_out[one as usize]);
        for goal in goals_in(region) {
            match goal {
                Goal::Exit => has_a_way = true,
                Goal::Coin(coin) if found.last() != Some(&(region, coin)) => {
                    found.push((region, coin))
                }
                Goal::Coin(_) => {}
            }
        }
        leads_out.push(has_a_way);
    }
    check_each_goal(&found, &leads_out, coins)?;
    if count * words > MAX_WORDS {
        return Err(Snag::Budget);
    }

    let bits = vec![0; count * words];
    let mut own = Purses { words, bits };
    let useful = found
        .into_iter()
        .filter(|&(region, _)| leads_out[region as usize]);
    useful.for_each(|(region, coin)| own.add(region, coin));
    let bits = own.bits.clone();
    let (mut ahead, mut onward) = (Purses { words, bits }, Lists::new());
    for region in 0..count as u32 {
        let next = regions.onward.of(region).iter().copied();
        onward.push(next.filter(|&one| leads_out[one as usize]));
        (onward.of(region).iter()).for_each(|&one| ahead.absorb(region, one));
    }
    let chain = search(regions.of[0], &onward, &own, &ahead)?;
    let stop = |region| (region, coins_in(own.of(region)).collect());
    Ok(chain.into_iter().map(stop).collect())
}

/// Fails on a goal that is lost whatever is done about the others.
fn check_each_goal(found: &[(u32, u32)], leads_out: &[bool], coins: u32) -> Result<(), Snag> {
    let mut is_safe = vec![None; coins as usize];
    for &(region, coin) in found {
        is_safe[coin as usize] = is_safe[coin as usize].max(Some(leads_out[region as usize]));
    }
    let first = |state| {
        is_safe
            .iter()
            .position(|&it| it == state)
            .map(|coin| coin as u32)
    };
    match (first(None), leads_out.contains(&true), first(Some(false))) {
        (Some(coin), ..) => Err(Snag::OutOfReach(Goal::Coin(coin))),
        (_, false, _) => Err(Snag::OutOfReach(Goal::Exit)),
        (.., Some(coin)) => Err(Snag::DeadEnd(coin)),
        _ => Ok(()),
    }
}

/// Depth first through the regions, never into one from which a wanted coin is out of reach.
fn search(first: u32, onward: &Lists, own: &Purses, ahead: &Purses) -> Result<Vec<u32>, Snag> {
    let without = |wanted: &[u64], had: &[u64]| -> Box<[u64]> {
        wanted
            .iter()
            .zip(had)
            .map(|(wanted, had)| wanted & !had)
            .collect()
    };
    let size = |set: &[u64]| set.iter().map(|word| word.count_ones()).sum::<u32>();
    // Each a region, and the coins that are still wanted on leaving it.
    let mut tried = States::from_iter([(first, without(ahead.of(first), own.of(first)))]);
    let mut path = vec![(0, onward.of(first).iter())];
    for _ in 0..MAX_WORDS / (own.words + STEP_WORDS) {
        let Some((visit, untried)) = path.last_mut() else {
            let closest = tried
                .iter()
                .map(|(_, wanted)| wanted)
                .min_by_key(|it| size(it));
            let coin = closest.and_then(|wanted| coins_in(wanted).next());
            return Err(Snag::Conflict(coin.unwrap_or(0)));
        };
        let wanted = &tried[*visit].1;
        if size(wanted) == 0 {
            return Ok(path.iter().map(|&(visit, _)| tried[visit].0).collect());
        }
        let is_promising = |&&next: &&u32| {
            let mut pairs = wanted.iter().zip(ahead.of(next));
            pairs.all(|(wanted, ahead)| wanted & !ahead == 0)
        };
        match untried.find(is_promising) {
            None => _ = path.pop(),
            Some(&next) => {
                let (visit, is_new) = tried.insert_full((next, without(wanted, own.of(next))));
                path.extend(is_new.then(|| (visit, onward.of(next).iter())));
            }
        }
    }
    Err(Snag::Budget)
}
