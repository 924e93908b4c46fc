//! Tests of how hard a run is for the simulated players, and the report that it was tuned by.

use super::players::{CARELESS, CASUAL, EXPERT, GOOD, Skill};
use super::*;
use crate::fuzz::env_number;
use crate::game::forage::nights::daily::TWISTS;

/// How one player's runs of several seeds went.
#[derive(Debug)]
struct Results {
    /// The fraction of the runs that were won.
    wins: f32,
    /// The medians of the last night, from 1, of the minutes and of the score.
    night: usize,
    minutes: f32,
    score: u32,
}

fn results(skill: Skill, rules: RunRules, seeds: u64) -> Results {
    let rules = Arc::new(rules);
    let run = |seed| {
        let mut ticks = 0u32;
        let state = skill.play(&rules, seed, |_| ticks += 1);
        (ticks, state)
    };
    let mut runs = Vec::from_iter((1..=seeds).map(run));
    let wins = runs
        .iter()
        .filter(|(_, state)| state.outcome == Outcome::Won)
        .count();
    let middle = runs.len() / 2;
    runs.sort_by_key(|(_, state)| state.score);
    let score = runs[middle].1.score;
    runs.sort_by_key(|&(ticks, _)| ticks);
    Results {
        wins: wins as f32 / seeds as f32,
        night: runs[middle].1.index + 1,
        minutes: runs[middle].0 as f32 * TICK / 60.0,
        score,
    }
}

#[test]
fn an_expert_plays_for_ten_minutes_and_a_careless_player_is_caught_in_the_first_nights() {
    let [expert, casual, careless] =
        [EXPERT, CASUAL, CARELESS].map(|skill| results(skill, RunRules::standard(), 9));
    assert!(
        (9.0..11.0).contains(&expert.minutes) && expert.wins > 0.5,
        "{expert:?}"
    );
    assert!(careless.night <= 3 && careless.wins == 0.0, "{careless:?}");
    assert!(
        careless.score < casual.score && casual.score < expert.score,
        "{casual:?}"
    );
}

#[test]
#[ignore = "prints the balance of $SEEDS runs for each player, perk and daily twist"]
fn report_the_balance() {
    let seeds = env_number("SEEDS", 100);
    let report = |name: &str, skill: Skill, rules| {
        println!(
            "{name:16} {:8} {:.2?}",
            skill.name,
            results(skill, rules, seeds)
        );
    };
    for skill in [EXPERT, GOOD, CASUAL, CARELESS] {
        report("Ten Nights", skill, RunRules::standard());
    }
    for perk in RunRules::standard().perks {
        let rules = RunRules {
            starting_perks: vec![perk],
            ..RunRules::standard()
        };
        report(perk.perk.info().title, GOOD, rules);
    }
    for twist in &TWISTS {
        report(twist.title, GOOD, twist.rules());
    }
}
