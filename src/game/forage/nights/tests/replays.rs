//! Tests that a run is decided by its seed and inputs alone, that it can be saved at any moment, and that
//! the rules in a replay are checked.

use serde_json::json;

use super::*;
use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::forage::nights::daily::TWISTS;
use crate::game::{Accessibility, Day, GameId, Level, Playback, Replay, Round};

fn ten_nights(seed: u64) -> Round {
    let level = Level::builtin(GameId::FORAGE, 3, &Assets::stock()).unwrap();
    let mut round = Round::new(level, seed, &SpriteLibrary::stock());
    round.start_recording();
    round
}

#[test]
fn a_whole_run_goes_on_alike_from_a_snapshot_of_any_moment_and_its_replay_verifies() {
    let (mut round, art) = (ten_nights(2), SpriteLibrary::stock());
    let blank = round.replay().unwrap();
    while !round.is_over() {
        // The step is shorter than the bot's look at the cards, so that each of those is saved too.
        let resumed = Round::from_snapshot(&blank, &round.ending(), &round.snapshot(), &art);
        let mut resumed = resumed.expect("the snapshot has all that the hash has");
        resumed.scene(Accessibility::ALL_ON);
        for _ in 0..347 {
            let input = round.bot_input();
            round.tick(input, &mut Vec::new());
            resumed.tick(input, &mut Vec::new());
        }
        assert_eq!(resumed.ending(), round.ending());
    }
    assert_eq!(round.status().outcome, Outcome::Won);
    let replay = Replay::decode(&round.replay().unwrap().encode()).unwrap();
    assert_eq!(Playback::new(replay, &art).finish(), round.ending());
}

#[test]
fn a_seed_gives_the_same_fields_and_cards_however_the_earlier_nights_were_played() {
    let second_night = |seed, seconds_of_running| {
        let mut state = State::new(Arc::new(RunRules::standard()), seed);
        state.hold(RIGHT, seconds_of_running);
        state.finish_night(1000, STILL);
        let offers = state.interlude.clone().unwrap().offers;
        state.take_card();
        (offers, state.night.terrain.features, state.night.almonds)
    };
    assert_eq!(second_night(1, 0.0), second_night(1, 5.0));
    assert_ne!(second_night(1, 0.0), second_night(2, 0.0));
}

#[test]
fn a_replay_whose_rules_are_out_of_range_is_refused_with_the_fields_name() {
    let thick_coat = json!({"perk": "ThickCoat", "amount": 1, "ranks": 1});
    let faults = [
        ("/nights", json!([]), "`nights.length` is 0"),
        ("/nights/4/snakes", json!(200), "`snakes` is 200"),
        (
            "/score/streak_step",
            json!(0),
            "in `score`, `streak_step` is 0",
        ),
        ("/weather/bolt_period", json!(0.25), "`bolt_period` is 0.25"),
        ("/perks/0/amount", json!(50), "in the perk QuickPaws"),
        ("/perks/0", thick_coat.clone(), "ThickCoat twice"),
        (
            "/starting_perks",
            json!(vec![thick_coat; 300]),
            "`starting_perks.length` is 300",
        ),
    ];
    for (path, value, cause) in faults {
        let mut rules = serde_json::to_value(RunRules::standard()).unwrap();
        *rules.pointer_mut(path).unwrap() = value;
        let error = (GameId::FORAGE.read_replay_data)(&rules.to_string()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    for rules in TWISTS
        .iter()
        .map(|twist| twist.rules())
        .chain([RunRules::standard()])
    {
        assert_eq!(rules.check(), Ok(()));
    }
}

/// Players compare their results, so a day's run may not differ between machines or releases.
#[test]
fn a_days_challenge_has_the_same_rules_and_the_same_first_seconds_everywhere() {
    let day: Day = "2027-03-14".parse().unwrap();
    let level = Level::daily(GameId::FORAGE, day, &Assets::stock()).unwrap();
    let fingerprint = level.fingerprint();
    let mut round = Round::new(level, day.number(), &SpriteLibrary::stock());
    (0..ticks(10.0)).for_each(|_| round.tick(RIGHT, &mut Vec::new()));
    assert_eq!(
        [fingerprint, round.ending().hash],
        ["85d30e5c55d645a3", "37fc7486cf97ab8d"]
    );
}
