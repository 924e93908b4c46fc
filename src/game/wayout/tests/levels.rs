//! Tests of Wayout's built-in levels and of its generator.

use super::*;
use crate::files::{Rules, builtin};
use crate::game::{Round, Source};
use crate::level::{Reader, UNREACHED};

fn stages() -> impl Iterator<Item = Level> {
    GameId::WAYOUT.stages().map(|listing| match listing.source {
        Source::Builtin(game, number) => Level::builtin(game, number, &Assets::stock()).unwrap(),
        _ => unreachable!(),
    })
}

/// A player with only a mouse cannot sprint.
#[test]
fn each_level_leaves_a_fifth_of_its_time_to_a_bot_that_never_sprints() {
    for level in stages() {
        let given = State::new(level.setup.downcast().unwrap(), 0).ticks_left;
        let mut round = Round::new(level, 0, &SpriteLibrary::stock());
        while !round.is_over() {
            round.tick(
                Input {
                    run: false,
                    ..round.bot_input()
                },
                &mut Vec::new(),
            );
        }
        let is_in_time = 5 * round.ticks() < 4 * u64::from(given);
        assert!(
            round.status().outcome == Outcome::Won && is_in_time,
            "{round:?}"
        );
    }
}

#[test]
fn the_levels_check_without_a_warning() {
    let reader = Reader::new(Rules::Play, &Assets::stock());
    for number in 1..=stages().count() {
        let path = format!(
            "{}/maps/wayout/level_{number}.cfg",
            env!("CARGO_MANIFEST_DIR")
        );
        let mut report = reader.new_report();
        reader.wayout(path.as_ref(), &mut report);
        assert!(report.diagnostics().is_empty(), "{report:#?}");
    }
    assert!(builtin::map("wayout/level_8.cfg").is_some());
}

#[test]
fn the_eight_levels_follow_one_another_past_the_endless_mode_which_is_number_six() {
    let first = GameId::WAYOUT.listings().next();
    let next = |listing: &crate::game::Listing| {
        let level = Level {
            listing: listing.clone(),
            setup: Box::new(endless_setup()),
        };
        level.next()
    };
    let order = std::iter::successors(first, next).map(|listing| listing.source);
    let numbers = [1, 2, 3, 4, 5, 7, 8, 9, 6, 10];
    assert!(order.eq(numbers.map(|number| Source::Builtin(GameId::WAYOUT, number))));
    assert_eq!(GameId::WAYOUT.listings().nth(5).unwrap().title, "Endless");
}

#[test]
fn the_wins_of_the_former_levels_still_verify_and_are_shown_in_their_own_look() {
    for (today, number) in stages().zip(1..=5) {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/former-wins");
        let file = std::fs::read(format!("{folder}/wayout-{number}.replay")).unwrap();
        let mut replay = Replay::decode(&file).unwrap();
        assert!(!replay.level.copy_visuals_from(&today));
        let mut playback = Playback::new(replay.clone(), &SpriteLibrary::stock());
        let World::FirstPerson(shown) = playback.round.scene(Accessibility::ALL_ON).world else {
            unreachable!()
        };
        assert!(shown.map.lighting.is_none() && playback.finish() == replay.ending);
    }
}

#[test]
fn a_generated_course_is_closed_has_no_trap_reads_back_the_same_and_can_be_won() {
    let sizes = [[5, 5], [6, 9], [40, 7], [33, 33], [21, 21], [25, 19]].map(IVec2::from);
    let mut drops = 0;
    for (size, seed) in sizes.into_iter().zip(0..) {
        let (course, decor) = generate(size, seed);
        let (walls, steps) = (&course.walls, course.steps_to_exit());
        let floor = || walls.positions().filter(|&at| !walls[at]);
        assert!(walls.size() == size && course.rules.hazards.any());
        assert!(floor().all(|at| !walls.is_on_edge(at) && steps[at] != UNREACHED));
        let is_drop = |at, to| {
            !course.is_solid(to) && (course.floor_height(at) - course.floor_height(to)).abs() > 0.3
        };
        drops += floor()
            .filter(|&at| IVec2::AXES.iter().any(|&axis| is_drop(at, at + axis)))
            .count();
        let [config, map] = course.texts(decor);
        let read = read_pair([&config, &map], &Assets::stock()).unwrap();
        assert!(
            read.course == course && read.scene.as_ref().unwrap().1 == decor,
            "{config}"
        );
        assert!(size.min_element() < 10 || !course.bonuses.is_empty());
        let mut game = start(read);
        run_ticks(
            &mut game,
            course.measures.seconds * SECOND,
            Wayout::bot_input,
        );
        assert_eq!(game.status().outcome, Outcome::Won, "{size}");
    }
    assert!(drops > 0 && generate(IVec2::splat(21), 1).0 != generate(IVec2::splat(21), 5).0);
}

#[test]
fn the_endless_mazes_grow_tighten_and_change_their_look_but_can_be_run_in_their_time() {
    let (mut game, mut mazes, mut fogs) = (endless(3), Vec::new(), Vec::new());
    for escaped in 0..12 {
        let course = game.state.course.clone();
        let route = course.steps_to_exit()[course.start];
        let hazards = course
            .rules
            .hazards
            .flags()
            .into_iter()
            .filter(|&is_on| is_on)
            .count();
        let slack = f64::from(course.measures.seconds) / f64::from(route);
        mazes.push((course.walls.size().x, hazards, slack));
        fogs.push(scene(&game).map.fog.colour);
        assert_eq!(hud_text(&game)[0], format!("Maze {}", escaped + 1));
        while game.state.exits_found == escaped {
            run_ticks(&mut game, 1, Wayout::bot_input);
            assert_eq!(game.status().outcome, Outcome::Unfinished, "maze {escaped}");
        }
        assert_eq!(scene(&game).map.grid.size(), game.state.course.walls.size());
    }
    assert!(matches!((mazes[0], mazes[11]), ((9, 1, early), (31, 2, late)) if late < early / 1.5));
    assert_eq!(std::collections::BTreeSet::from_iter(&fogs[..4]).len(), 4);
    let score = game.status().score;
    run_ticks(&mut game, 300 * SECOND, |_| Input::NONE);
    assert_eq!(
        (game.status().outcome, game.status().score),
        (Outcome::Lost, score)
    );
    assert!(endless(3).state.course != endless(4).state.course);
}

#[test]
fn an_endless_round_replays_through_its_mazes() {
    let level = Level::builtin(GameId::WAYOUT, 6, &Assets::stock()).unwrap();
    let replay = Replay::decode(&record_bot(level, 60).encode()).unwrap();
    assert!(replay.ending.score > 500);
    assert_eq!(
        replay.ending.clone(),
        Playback::new(replay, &SpriteLibrary::stock()).finish()
    );
}

#[test]
#[ignore]
fn scratch_samples() {
    let level = Level::builtin(GameId::WAYOUT, 6, &Assets::stock()).unwrap();
    std::fs::write("/tmp/wl/endless.replay", record_bot(level, 70).encode()).unwrap();
}
