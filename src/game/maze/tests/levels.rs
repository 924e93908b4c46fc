//! The built-in levels, the generated ones, and those that replays carry.

use std::path::Path;

use super::*;
use crate::game::wins::bots_round;
use crate::game::{Kind, Playback, Replay, Round};
use crate::level::{self, Cell, Files, Lock, UNREACHED, builtin};

fn read(text: &str) -> CubLevel {
    let reading = level::read_cub(text.as_bytes(), &Files::stock());
    assert!(
        reading.report.diagnostics().is_empty(),
        "{:?}",
        reading.report
    );
    reading.level.unwrap()
}

/// Whether all of `item` can be walked to with the first `keys` keys, and with no poison.
fn can_reach(level: &CubLevel, item: Item, keys: usize) -> bool {
    let steps = (level.scenery.grid).steps_from([level.start], |at, cell| {
        let is_locked = level
            .lock_of(cell)
            .is_some_and(|lock| lock as usize >= keys);
        let is_poison = matches!(level.item_at(at), Some((_, Item::Poison)));
        !(matches!(cell, Cell::Wall(_) | Cell::Post) || is_locked || is_poison)
    });
    level.cells_of(item).all(|cell| steps[cell] != UNREACHED)
}

#[test]
fn each_built_in_level_reads_without_a_remark_hides_a_secret_and_needs_no_poison() {
    for (listing, number) in Kind::Maze.levels().zip(1..=6) {
        let level = read(builtin::maze(number).unwrap());
        assert_eq!(level.title, Some(listing.title));
        assert!(secrets::Secrets::of(&level.scenery.grid).total > 0);
        assert!(can_reach(&level, Item::Goal, 3) && !can_reach(&level, Item::Goal, 0));
    }
}

#[test]
fn in_a_generated_maze_each_key_comes_before_its_door_and_no_door_can_be_walked_around() {
    for seed in 0..40 {
        let level = read(&generate(IVec2::new(21 + seed as i32, 24), seed));
        for (lock, before) in Lock::ALL.into_iter().zip(0..) {
            assert_eq!(level.cells_of(Item::Key(lock)).count(), 1);
            assert!(can_reach(&level, Item::Key(lock), before), "seed {seed}");
            assert!(before == 0 || !can_reach(&level, Item::Key(lock), before - 1));
        }
        assert!(can_reach(&level, Item::Goal, 3) && !can_reach(&level, Item::Goal, 2));
    }
}

#[test]
fn a_generated_maze_of_any_shape_is_the_same_for_its_seed_and_can_be_won() {
    let sizes = [[5, 5], [5, 40], [6, 9], [7, 7], [40, 6], [9, 9], [25, 25]];
    for (size, seed) in sizes.map(IVec2::from).into_iter().cycle().zip(0..21) {
        let text = generate(size, seed);
        assert!(text == generate(size, seed) && read(&text).scenery.grid.size() == size);
        let level = Level::of_cub(Path::new("a.cub"), read(&text));
        assert_eq!(
            bots_round(level, 900).ending.outcome,
            Outcome::Won,
            "{text}"
        );
    }
}

#[test]
fn a_scene_whose_name_ends_in_a_number_leads_to_the_next_if_there_is_one() {
    let (folder, text) = (
        tempfile::tempdir().unwrap(),
        "L 1\ntheme keep\n1111\n1E91\n1111",
    );
    crate::testing::write_all(folder.path(), &[("a09.cub", text), ("A10.CUB", text)]);
    let next = ["a09.cub", "A10.CUB"].map(|name| {
        let (path, files) = (folder.path().join(name), Files::stock());
        let read = level::read(&path, level::Rules::Play, &files)
            .level
            .unwrap();
        Level::of_file(&path, read, &files)
            .next()
            .map(|next| next.title)
    });
    assert_eq!(next, [Some("A10".into()), None]);
}

#[test]
fn a_replay_carries_keys_doors_secrets_items_and_switches() {
    let text = "L 1\ntheme foundry\n111111111111111\n1Ew62r8s3g74b91\n111111111111111";
    let mut round = Round::new(
        Level::of_cub(Path::new("a.cub"), read(text)),
        0,
        &Art::stock(),
    );
    round.record();
    for tick in 0..4 * SECOND {
        let switch = (tick == 2 * SECOND).then_some(Switch::NightVision);
        round.tick(Input { switch, ..FORWARD }, &mut Vec::new());
    }
    let mood_of = |round: &Round| match round.scene(Comfort::ALL_ON).world {
        World::FirstPerson(vista) => vista.mood,
        World::Flat(_) => None,
    };
    let bytes = round.take_replay().unwrap().encode();
    let mut playback = Playback::new(Replay::decode(&bytes).unwrap(), &Art::stock());
    assert_eq!(playback.finish(), round.ending());
    assert_eq!(mood_of(&playback.round), mood_of(&round));
    assert!(
        playback
            .round
            .tally()
            .ends_with("Secrets 1 of 1     Hearts 2 of 3")
    );
}

#[test]
fn a_replay_of_format_1_is_still_shown_in_the_courtyards() {
    let replay = Replay::decode(include_bytes!("../../../../tests/formats/v1/maze.replay"));
    let (mut level, (kind, number)) = (replay.unwrap().level, Kind::COURTYARDS);
    assert!(level.listing.is_for_roaming());
    assert!(level.borrow_looks(&Level::builtin(kind, number, &Files::stock()).unwrap()));
}
