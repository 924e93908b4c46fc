//! The perks: their table, and the ranks that a run has gathered.

use serde::{Deserialize, Serialize};

use crate::game::{Random, check_ranges};

/// The number of cards that are offered between two nights.
pub const OFFERS: usize = 3;
/// The least time between two Alarm Barks, as a multiple of the time for which one scares. Without it, Gold
/// Nose or a storm would keep the hunters stunned all night.
pub const BARK_PERIOD: f32 = 3.0;

/// A perk. The order is that of [`PERKS`] and of the icons' sheet, and state hashes depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Perk {
    QuickPaws,
    SpringHeels,
    Thump,
    DustCloud,
    LongWhiskers,
    CheekPouches,
    GoldNose,
    SplitShells,
    ThickCoat,
    FurSlip,
    KeenEars,
    AlarmBark,
    SweetTooth,
    Daredevil,
    HuntersMoon,
}

/// The numbers of one perk.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PerkRule {
    pub perk: Perk,
    /// What each rank adds to the perk's power. [`PerkInfo::describe`] gives the unit.
    pub amount: f32,
    /// How many times it can be taken.
    pub ranks: u8,
}

/// The style of play that a perk serves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Agility,
    Appetite,
    Safety,
    Risk,
}

/// One row of [`PERKS`].
pub struct PerkInfo {
    /// The standard numbers.
    pub rule: PerkRule,
    /// The greatest `amount` that a replay may give it.
    max_amount: f32,
    pub family: Family,
    pub title: &'static str,
    /// Says what the perk does at a given power.
    pub describe: fn(f32) -> String,
}

const fn row(
    (perk, title, family): (Perk, &'static str, Family),
    (amount, max_amount, ranks): (f32, f32, u8),
    describe: fn(f32) -> String,
) -> PerkInfo {
    PerkInfo {
        rule: PerkRule {
            perk,
            amount,
            ranks,
        },
        max_amount,
        family,
        title,
        describe,
    }
}

/// Every perk, with its standard amount, its greatest amount and its ranks.
#[rustfmt::skip]
pub const PERKS: [PerkInfo; 15] = {
    use {Family::*, Perk::*};
    [
        row((QuickPaws, "Quick Paws", Agility), (0.15, 1.0, 2),
            |power| format!("Run {:.0}% faster.", 100.0 * power)),
        row((SpringHeels, "Spring Heels", Agility), (1.0, 10.0, 2),
            |power| format!("Your leap recharges {:.0}% faster.", 100.0 * power)),
        row((Thump, "Thump", Agility), (60.0, 300.0, 2),
            |power| format!("Landing stuns foxes and snakes within {:.0} paces.", power / 15.0)),
        row((DustCloud, "Dust Cloud", Agility), (0.2, 2.0, 2),
            |power| format!("Nothing can hit you in a leap, or for {power} s after.")),
        row((LongWhiskers, "Long Whiskers", Appetite), (30.0, 200.0, 2),
            |power| format!("Draw in almonds from {:.0} paces. See farther in fog.", power / 15.0)),
        row((CheekPouches, "Cheek Pouches", Appetite), (0.7, 10.0, 2),
            |power| format!("A streak waits {power} s longer, and a hit only halves it.")),
        row((GoldNose, "Gold Nose", Appetite), (1.0, 10.0, 2),
            |power| format!("Find {:.0}% more golden almonds. Each feeds as three.", 100.0 * power)),
        row((SplitShells, "Split Shells", Appetite), (0.12, 1.0, 3),
            |power| format!("{:.0}% of almonds burst into kernels.", 100.0 * power)),
        row((ThickCoat, "Thick Coat", Safety), (1.0, 1.0, 2),
            |_| "Gain one more heart.".into()),
        row((FurSlip, "Fur Slip", Safety), (25.0, 1000.0, 1),
            |power| format!("Each night's first hit costs {power} almonds, not a heart.")),
        row((KeenEars, "Keen Ears", Safety), (0.4, 4.0, 2),
            |power| format!("Hunters take {:.0}% longer to close in and to strike.", 100.0 * power)),
        row((AlarmBark, "Alarm Bark", Safety), (3.0, 30.0, 1),
            |power| format!("A golden almond scares the hunters for {power} s, once in {} s.", BARK_PERIOD * power)),
        row((SweetTooth, "Sweet Tooth", Risk), (3.0, 20.0, 2),
            |power| format!("A long streak's multiplier climbs {power} higher.")),
        row((Daredevil, "Daredevil", Risk), (2.0, 20.0, 2),
            |power| format!("Near misses and vaults score x{}, and feed as {power} almonds.", 1.0 + power)),
        row((HuntersMoon, "Hunter's Moon", Risk), (0.3, 10.0, 2),
            |power| format!("One more owl hunts you. Score {:.0}% more.", 100.0 * power)),
    ]
};

impl Perk {
    pub fn info(self) -> &'static PerkInfo {
        &PERKS[self as usize]
    }
}

impl PerkRule {
    /// Returns an error that names a value outside its allowed range.
    pub fn check(&self) -> Result<(), String> {
        let max_amount = self.perk.info().max_amount;
        check_ranges(&[
            ("amount", self.amount.into(), 0.0, max_amount.into()),
            ("ranks", self.ranks.into(), 1.0, 3.0),
        ])
        .map_err(|error| format!("in the perk {:?}, {error}", self.perk))
    }
}

/// The perks of a run, one entry for each rank, in the order in which they were taken.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Perks(pub Vec<PerkRule>);

impl Perks {
    fn ranks_of(&self, perk: Perk) -> impl Iterator<Item = &PerkRule> {
        self.0.iter().filter(move |rule| rule.perk == perk)
    }

    /// How many times `perk` has been taken.
    pub fn rank(&self, perk: Perk) -> u8 {
        self.ranks_of(perk).count() as u8
    }

    pub fn has(&self, perk: Perk) -> bool {
        self.rank(perk) > 0
    }

    /// The sum of the amounts of its ranks, which is 0 if it has not been taken.
    pub fn power(&self, perk: Perk) -> f32 {
        (self.ranks_of(perk)).fold(0.0, |sum, rule| sum + rule.amount)
    }

    /// Draws up to [`OFFERS`] perks of different families, out of those in `pool` that have a rank
    /// left. One that is already held is twice as likely, so that a build can be pursued.
    pub fn offer(&self, pool: &[PerkRule], random: &mut Random) -> Vec<PerkRule> {
        let mut offers: Vec<PerkRule> = Vec::new();
        for _ in 0..OFFERS {
            let weights = pool.iter().map(|rule| {
                let family = rule.perk.info().family;
                let is_shown = offers.iter().any(|card| card.perk.info().family == family);
                match self.rank(rule.perk) {
                    rank if is_shown || rank >= rule.ranks => 0,
                    0 => 1,
                    _ => 2,
                }
            });
            let index = random.weighted_index(weights);
            offers.extend(index.map(|index| pool[index]));
        }
        offers
    }
}
