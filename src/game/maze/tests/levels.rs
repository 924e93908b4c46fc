//! Tests of the Maze's built-in levels, generated levels, and the levels that replays store.

use super::*;
use crate::files::{Assets, builtin};
use crate::game::wins::record_bot;
use crate::game::{GameId, Playback, Replay, Round};
use crate::level;
use crate::level::{Cell, Lock, UNREACHED};

fn read(text: &str) -> CubLevel {
    let reading = level::read_cub(text.as_bytes(), &Assets::stock());
    assert!(
        reading.report.diagnostics().is_empty(),
        "{:?}",
        reading.report
    );
    reading.level.unwrap()
}

/// Whether every `item` can be walked to with the first `keys` keys, without crossing poison.
fn can_reach(level: &CubLevel, item: Item, keys: usize) -> bool {
    let steps = (level.map.grid).steps_from([level.start], |at, cell| {
        let is_locked = level
            .lock_of(cell)
            .is_some_and(|lock| lock as usize >= keys);
        let is_poison = matches!(level.item_at(at), Some((_, Item::Poison)));
        !(matches!(cell, Cell::Wall(_) | Cell::SolidProp | Cell::Grate(..))
            || is_locked
            || is_poison)
    });
    level.cells_of(item).all(|cell| steps[cell] != UNREACHED)
}

#[test]
fn each_built_in_level_has_no_warning_has_a_secret_and_can_be_won_without_poison() {
    for (listing, number) in GameId::MAZE.listings().zip(1..=6) {
        let level = read(builtin::map(&format!("maze/level_{number}.cub")).unwrap());
        assert_eq!(level.title, Some(listing.title));
        assert_eq!(level.style, Some(MazeStyle::Painted));
        assert!(secrets::Secrets::new(&level.map.grid).total > 0);
        assert!(can_reach(&level, Item::Goal, 3) && !can_reach(&level, Item::Goal, 0));
    }
}

#[test]
fn the_wins_of_the_former_levels_still_verify() {
    for number in 1..=6 {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/former-wins");
        let file = std::fs::read(format!("{folder}/maze-{number}.replay")).unwrap();
        let replay = Replay::decode(&file).unwrap();
        let ending = Playback::new(replay.clone(), &SpriteLibrary::stock()).finish();
        assert!(ending.outcome == Outcome::Won && ending == replay.ending);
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
        assert!(text == generate(size, seed) && read(&text).map.grid.size() == size);
        let level = crate::testing::cub_level(read(&text));
        assert_eq!(
            record_bot(level, 900).ending.outcome,
            Outcome::Won,
            "{text}"
        );
    }
}

#[test]
fn a_scene_whose_name_ends_in_a_number_leads_to_the_next_if_there_is_one() {
    let folder = tempfile::tempdir().unwrap();
    let text = "L 1\ntheme keep\n1111\n1E91\n1111";
    crate::testing::write_all(folder.path(), &[("a09.cub", text), ("A10.CUB", text)]);
    let next = ["a09.cub", "A10.CUB"].map(|name| {
        let level = crate::testing::open_level(&folder.path().join(name));
        level.next().map(|next| next.title)
    });
    assert_eq!(next, [Some("A10".into()), None]);
}

#[test]
fn a_replay_carries_keys_doors_secrets_items_and_switches() {
    let text = "L 1\ntheme foundry\n111111111111111\n1Ew62r8s3g74b91\n111111111111111";
    let mut round = Round::new(
        crate::testing::cub_level(read(text)),
        0,
        &SpriteLibrary::stock(),
    );
    round.start_recording();
    for tick in 0..4 * SECOND {
        let switch = (tick == 2 * SECOND).then_some(Switch::NightVision);
        round.tick(Input { switch, ..FORWARD }, &mut Vec::new());
    }
    let grade_of = |round: &Round| match round.scene(Accessibility::ALL_ON).world {
        World::FirstPerson(scene) => scene.grade,
        World::Sprites(_) => None,
    };
    let bytes = round.replay().unwrap().encode();
    let mut playback = Playback::new(Replay::decode(&bytes).unwrap(), &SpriteLibrary::stock());
    assert_eq!(playback.finish(), round.ending());
    assert_eq!(grade_of(&playback.round), grade_of(&round));
    assert!(
        playback
            .round
            .results_summary()
            .ends_with("Secrets 1 of 1     Hearts 2 of 3")
    );
}

#[test]
fn a_replay_of_format_1_is_still_shown_in_the_courtyards() {
    let replay = Replay::decode(include_bytes!("../../../../tests/formats/v1/maze.replay"));
    let (mut level, (game, number)) = (replay.unwrap().level, GameId::COURTYARDS);
    assert_eq!(
        level.listing.source,
        crate::game::Source::Builtin(game, number)
    );
    assert!(level.copy_visuals_from(&Level::builtin(game, number, &Assets::stock()).unwrap()));
}
