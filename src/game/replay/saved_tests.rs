//! Tests that a saved round resumes exactly, from its snapshot or from its inputs.

use std::io::Read;

use flate2::read::GzDecoder;
use flate2::{Compression, GzBuilder};

use super::format::compress;
use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{Accessibility, GameId, Input, Level, Round, SavedRound, Snapshot, Source};
use crate::scene::World;

/// Levels in which the bot meets keys and secrets, new mazes, crabs and ghosts, capsules, the queen
/// and both owls.
const LEVELS: [(GameId, usize); 8] = [
    (GameId::MAZE, 3),
    (GameId::WAYOUT, 9),
    (GameId::WAYOUT, 6),
    (GameId::PLATFORMER, 6),
    (GameId::PLATFORMER, 8),
    (GameId::BREAKER, 21),
    (GameId::BREAKER, 25),
    (GameId::FORAGE, 2),
];

fn start(game: GameId, number: usize) -> Round {
    let level = Level::builtin(game, number, &Assets::stock()).unwrap();
    let mut round = Round::new(level, 5, &SpriteLibrary::stock());
    round.start_recording();
    round
}

/// Lets the bot play for `ticks` ticks, and returns its inputs.
fn run_bot(round: &mut Round, ticks: u32) -> Vec<Input> {
    let tick = |_| {
        let input = round.bot_input();
        round.tick(input, &mut Vec::new());
        input
    };
    (0..ticks).map(tick).collect()
}

fn save_and_reload(round: &Round) -> SavedRound {
    SavedRound::decode(&round.save(1).unwrap().encode()).unwrap()
}

#[test]
fn a_snapshot_alone_resumes_each_game_at_any_moment() {
    for (game, number) in LEVELS {
        let mut round = start(game, number);
        run_bot(&mut round, 1);
        while !round.is_over() && round.ticks() < 12_000 {
            let mut saved = save_and_reload(&round);
            // With the inputs removed, only the snapshot can restore the round.
            saved.replay.inputs = Default::default();
            saved.replay.ending.ticks = 0;
            let mut resumed = Round::resume(saved, &SpriteLibrary::stock());
            assert_eq!(resumed.is_waiting_for_serve(), round.is_waiting_for_serve());
            resumed.scene(Accessibility::ALL_ON);
            for input in run_bot(&mut round, 613) {
                resumed.tick(input, &mut Vec::new());
            }
            assert_eq!(resumed.ending(), round.ending(), "{game:?} {number}");
        }
    }
}

#[test]
fn a_round_whose_snapshot_cannot_be_read_resumes_from_its_inputs() {
    for (game, number) in LEVELS {
        let mut round = start(game, number);
        run_bot(&mut round, 1500);
        let mut saved = save_and_reload(&round);
        saved.resume.snapshot = Snapshot::default();
        assert_eq!(
            Round::resume(saved, &SpriteLibrary::stock()).ending(),
            round.ending()
        );
    }
}

#[test]
fn an_edited_snapshot_is_not_trusted() {
    let mut round = start(GameId::BREAKER, 3);
    run_bot(&mut round, 300);
    let file = round.save(1).unwrap().encode();
    let mut decoder = GzDecoder::new(&file[..]);
    let mut json = String::new();
    decoder.read_to_string(&mut json).unwrap();
    let edited = json.replace(r#""level_number":3"#, r#""level_number":99"#);
    assert_ne!(edited, json);
    let header = GzBuilder::new().comment(decoder.header().unwrap().comment().unwrap());
    let saved = SavedRound::decode(&compress(edited.as_bytes(), header, Compression::fast()));
    let resumed = Round::resume(saved.unwrap(), &SpriteLibrary::stock());
    assert_eq!(resumed.ending(), round.ending());
}

#[test]
fn a_resumed_maze_does_not_show_the_items_that_were_taken() {
    let sprites = |round: &Round| match round.scene(Accessibility::ALL_ON).world {
        World::FirstPerson(view) => view.billboards,
        World::Sprites(_) => unreachable!(),
    };
    let mut round = start(GameId::MAZE, 8);
    let at_the_start = sprites(&round);
    while sprites(&round) == at_the_start {
        run_bot(&mut round, 60);
    }
    let mut saved = save_and_reload(&round);
    saved.replay.level.complete_from(Some(&round.level));
    assert!(sprites(&Round::resume(saved, &SpriteLibrary::stock())) == sprites(&round));
}

#[test]
fn the_saved_rounds_of_format_3_resume() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/v3/continue");
    let files: Vec<_> = std::fs::read_dir(folder).unwrap().flatten().collect();
    assert_eq!(files.len(), GameId::RELEASED.len());
    for file in files {
        let saved = SavedRound::decode(&std::fs::read(file.path()).unwrap()).unwrap();
        let position = saved.replay.ending.clone();
        assert_eq!(
            Round::resume(saved, &SpriteLibrary::stock()).ending(),
            position
        );
    }
}

#[test]
fn a_stored_round_counts_for_a_former_table_exactly_if_its_level_was_rebuilt() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/v3/continue");
    for file in std::fs::read_dir(folder).unwrap().flatten() {
        let mut saved = SavedRound::decode(&std::fs::read(file.path()).unwrap()).unwrap();
        let stored = &mut saved.replay.level;
        let Source::Builtin(game, number) = stored.listing.source else {
            continue;
        };
        let today = Level::builtin(game, number, &Assets::stock()).unwrap();
        let is_rebuilt = !stored.complete_from(Some(&today));
        let round = Round::resume(saved, &SpriteLibrary::stock());
        round.scene(Accessibility::ALL_ON);
        assert_eq!(round.level.is_former_version(), is_rebuilt, "{file:?}");
        assert_eq!(
            round.score_key() != today.score_key(),
            is_rebuilt,
            "{file:?}"
        );
    }
}
