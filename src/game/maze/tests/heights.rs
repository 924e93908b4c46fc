//! Tests of play on heights: steps, drops, lintels and grates, and what `check` and the bot make of
//! them.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::files::Assets;
use crate::game::Replay;
use crate::level::{Clearance, NEIGHBOUR_OFFSETS, Reachability, read_cub};
use crate::testing::{diagnostic_summaries, seeded};

/// Areas `1` to `4` are stairs of a quarter each, and `t` is a little too high for a step.
const HEADER: &str = "format 2\ntheme keep\nL 0\ngrate G @crypt/grate\narea . walls=4\n\
    area 1 floor=0.25 walls=4\narea 2 floor=0.5 walls=4\narea 3 floor=0.75 walls=4\n\
    area 4 floor=1 walls=4\narea t floor=0.26 walls=4\narea h floor=3 walls=4\narea p floor=-2\n\
    area l ceiling=0.6\narea a ceiling=0.625\narea b floor=0.25 ceiling=1\n";

/// Returns the text of a level with walls around `rows`, over which `areas` lie.
fn text(rows: &[&str], areas: &[&str]) -> String {
    let wall = "1".repeat(rows[0].len() + 2);
    let rows: String = rows.iter().map(|row| format!("1{row}1\n")).collect();
    let areas: String = areas.iter().map(|row| format!(".{row}\n")).collect();
    format!("{HEADER}{wall}\n{rows}{wall}\nareas\n.\n{areas}")
}

fn start(text: &str) -> Maze {
    let level = read_cub(text.as_bytes(), &Assets::stock()).level.unwrap();
    Maze::new(
        &level.into(),
        Tuning::STOCK,
        false,
        0,
        &SpriteLibrary::stock(),
    )
}

fn terraces(row: &str, areas: &str) -> Maze {
    start(&text(&[row], &[areas]))
}

/// Lets the bot run, and returns whether it wins.
fn bot_wins(maze: &mut Maze) -> bool {
    (0..90 * SECOND).any(|_| {
        maze.tick(
            Input {
                run: true,
                ..maze.bot_input()
            },
            &mut Vec::new(),
        );
        maze.state.is_won
    })
}

#[test]
fn the_player_passes_low_steps_and_high_openings_only() {
    for (row, areas, x) in [
        ("E0000", ".1234", 5.8),
        ("E0000", "..t..", 2.8),
        ("E0000", "..a..", 5.8),
        ("E0000", "..l..", 2.8),
        // Each has the headroom, but the opening between them does not.
        ("E0000", ".ab..", 2.8),
        ("E0000", "hhp..", 3.8),
        ("E0G00", ".....", 3.15),
        ("E0G00", "..1..", 2.8),
        ("E0D00", "hhhhh", 5.8),
    ] {
        let end = hold(&mut terraces(row, areas), FORWARD, 4 * SECOND).position;
        assert!((end.x - x).abs() < 1e-6, "{row} {areas}: {end}");
    }
}

#[test]
fn the_eye_rises_smoothly_up_stairs() {
    let mut maze = terraces("E0000", ".1234");
    let mut before = 0.0;
    for _ in 0..3 * SECOND {
        let elevation = hold(
            &mut maze,
            Input {
                run: true,
                ..FORWARD
            },
            1,
        )
        .elevation;
        assert!(
            (0.0..0.03).contains(&(elevation - before)),
            "{before} to {elevation}"
        );
        before = elevation;
    }
    assert_eq!(before, 1.0);
}

#[test]
fn a_drop_takes_time_and_ends_with_a_dip_and_a_thud() {
    let mut maze = terraces("E0", "h.");
    let mut cues = Vec::new();
    let elevations = Vec::from_iter((0..3 * SECOND).map(|_| {
        maze.tick(FORWARD, &mut cues);
        maze.state.walker.pose.present.elevation
    }));
    let falling = elevations
        .iter()
        .filter(|&&height| 0.0 < height && height < 3.0);
    assert!((70..90).contains(&falling.count()));
    assert!((-0.15..-0.03).contains(&elevations.iter().copied().fold(0.0, f64::min)));
    assert_eq!(elevations.last(), Some(&0.0));
    assert!(matches!(&cues[..], [AudioCommand::Effect(thud)] if thud.semitones < 0.0));
}

#[test]
fn an_item_is_not_taken_and_a_door_not_opened_from_high_above() {
    let mut over_a_key = terraces("E2000", "h....");
    hold(
        &mut over_a_key,
        Input {
            run: true,
            ..FORWARD
        },
        2 * SECOND,
    );
    assert!(over_a_key.state.collected_cells.is_empty());
    hold(
        &mut over_a_key,
        Input {
            forward: -1.0,
            ..FORWARD
        },
        3 * SECOND,
    );
    assert_eq!(over_a_key.state.collected_cells.len(), 1);

    let mut over_a_door = terraces("ED0", "h..");
    hold(&mut over_a_door, Input::NONE, SECOND);
    assert!(scene(&over_a_door).doors.is_empty());
    assert!(hold(&mut over_a_door, FORWARD, 3 * SECOND).position.x > 3.0);
}

#[test]
fn the_player_is_put_on_the_floor_and_a_saved_fall_goes_on() {
    let mut maze = terraces("E00", "h2p");
    assert_eq!(maze.pose().unwrap().elevation, 3.0);
    maze.place_player(Pose::in_cell(IVec2::new(2, 1), 90.0));
    assert_eq!(maze.pose().unwrap().elevation, 0.5);

    let mut edited = terraces("E00", "h4p");
    edited.copy_player_from(&maze);
    assert_eq!(edited.pose().unwrap().elevation, 1.0);

    assert!((-1.9..0.4).contains(&hold(&mut maze, FORWARD, SECOND / 2).elevation));
    let (mut snapshot, mut resumed) = (Snapshot::default(), terraces("E00", "h2p"));
    maze.save(&mut snapshot);
    resumed.restore(&snapshot).unwrap();
    assert_eq!(
        hold(&mut resumed, FORWARD, 10),
        hold(&mut maze, FORWARD, 10)
    );
}

#[test]
fn check_knows_steps_grates_and_one_way_drops() {
    for (row, areas, diagnostics) in [
        ("E0009", ".1234", &[][..]),
        ("E0009", "h....", &[]),
        ("E0009", "..t..", &["warning unreachable 17:6"]),
        ("E0G09", ".....", &["warning unreachable 17:6"]),
        ("0E009", "p....", &["warning trap 17:2"]),
        // The pit lies beyond the crystal, where the round has ended.
        ("E0090", "....p", &[]),
        // The key must be fetched before the drop.
        ("2E0r9", "hh...", &["warning trap 17:4"]),
        ("2E0r9", "p....", &["warning unreachable 17:6"]),
        ("E0000", "l....", &["warning trap 17:2"]),
    ] {
        let report = read_cub(text(&[row], &[areas]).as_bytes(), &Assets::stock()).report;
        assert_eq!(diagnostic_summaries(&report), diagnostics, "{row} {areas}");
    }
}

#[test]
fn the_bot_fetches_a_far_key_before_it_drops_to_a_near_one() {
    assert!(bot_wins(&mut terraces("20000E3rg9", "hhhhhh....")));
}

#[test]
fn an_l_0_level_is_in_colour_and_steady_and_its_lamps_flicker_unless_flashes_are_off() {
    let maze = terraces("E9", "..");
    assert!(maze.view.grey_map.is_none() && scene(&maze).visible_grade().is_none());
    let steady = Accessibility {
        flashes: false,
        ..Accessibility::ALL_ON
    };
    assert!(scene(&maze).flicker && !grading::scene(&maze.state, &maze.view, steady).flicker);
}

#[test]
fn a_replay_holds_the_heights_and_grates() {
    let text = text(&["E0G09", "00000"], &[".1..p", ".1234"]);
    let level =
        crate::testing::cub_level(read_cub(text.as_bytes(), &Assets::stock()).level.unwrap());
    let bytes = crate::game::common::wins::record_bot(level.clone(), 20).encode();
    let mut replay = Replay::decode(&bytes).unwrap();
    let mut playback = crate::game::Playback::new(replay.clone(), &SpriteLibrary::stock());
    assert_eq!(
        (playback.finish(), Outcome::Won),
        (replay.ending.clone(), replay.ending.outcome)
    );

    // Live reload tells a change of looks from one of the map in the same way.
    let mut is_same_map = |from, to| {
        let edited = read_cub(text.replace(from, to).as_bytes(), &Assets::stock());
        (replay.level).copy_visuals_from(&crate::testing::cub_level(edited.level.unwrap()))
    };
    assert!(is_same_map("floor=-2", "floor=-2 ambient=1,2,3"));
    assert!(!is_same_map("floor=-2", "floor=-3"));
    assert!(!is_same_map("E0G", "E01"));
}

/// A level of 6x6 cells that are drawn from `cells`, on random heights. It starts at (3, 3).
fn rugged_level(cells: &'static [u8]) -> impl Strategy<Value = String> {
    let grid = |letters| prop::collection::vec(prop::sample::select(letters), 36);
    (grid(cells), grid(&b".....1111222334hpplab"[..])).prop_map(|(mut cells, mut areas)| {
        (cells[14], areas[14]) = (b'N', b'2');
        let [rows, areas] = [&cells, &areas]
            .map(|grid| Vec::from_iter(grid.chunks(6).map(|row| str::from_utf8(row).unwrap())));
        text(&rows, &areas)
    })
}

/// Whether the player can go from a cell to one beside it, by the rules of `check`.
fn is_way(maze: &Maze, from: IVec2, to: IVec2) -> bool {
    let map = &maze.state.level.map;
    !map.grid[to].is_wall() && Clearance::STOCK.allows(map.area_at(from), map.area_at(to))
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn no_input_leaves_the_allowed_ways_or_takes_the_eye_out_of_its_room_or_gets_stuck(
        text in rugged_level(b"000000001o"),
        inputs in prop::collection::vec((prop::array::uniform3(-1.0..=1.0f32), any::<bool>()), 25),
    ) {
        let mut maze = start(&text);
        let map = maze.state.level.map.clone();
        for ([forward, right, turn], run) in inputs {
            for _ in 0..50 {
                let before = maze.pose().unwrap();
                let pose = hold(&mut maze, Input { forward, right, turn, run, ..Input::NONE }, 1);
                let (from, to) = (before.cell(), pose.cell());
                let is_leg = |from, to| from == to || is_way(&maze, from, to);
                let between = [from.with_x(to.x), from.with_y(to.y)];
                prop_assert!(between.into_iter().any(|via| is_leg(from, via) && is_leg(via, to)));
                prop_assert!(pose.position.distance(before.position) < 0.08);
                prop_assert!(pose.elevation - before.elevation < 0.1);
                let (area, eye) = (map.area_at(to), pose.elevation as f32 + map.eye_height);
                prop_assert!(area.floor_height < eye && eye < area.ceiling_height);
            }
        }
        // At rest the player is clear of every ledge, and can walk into each open cell beside it.
        let rest = hold(&mut maze, Input::NONE, 2 * SECOND);
        let mut snapshot = Snapshot::default();
        maze.save(&mut snapshot);
        for side in NEIGHBOUR_OFFSETS {
            let next = rest.cell() + side;
            if !is_way(&maze, rest.cell(), next) {
                let gap = 0.5 - (rest.position.fract() - 0.5).dot(side.as_dvec2());
                prop_assert!(gap > Tuning::STOCK.player_radius - 1e-5, "{gap}");
                continue;
            }
            maze.restore(&snapshot).unwrap();
            // It aims a little to one side, since a prop may stand dead ahead.
            let target = next.as_dvec2() + 0.5 + side.perp().as_dvec2() * 0.1;
            let has_left = (0..6 * SECOND).any(|_| {
                let input = crate::game::bot_steering::head_for(target, maze.pose().unwrap(), 10.0);
                hold(&mut maze, input, 1).cell() != rest.cell()
            });
            prop_assert!(has_left, "{} to {next}", rest.position);
        }
    }

    #[test]
    fn check_finds_a_way_exactly_if_there_is_one_and_the_bot_takes_it(
        text in rugged_level(b"00000000000000001GDosrg2239"),
    ) {
        let mut maze = start(&text);
        let level = maze.state.level.clone();
        prop_assume!(level.has_goal);
        // A search of every cell with every set of keys, which knows nothing of regions.
        let mut seen = BTreeSet::new();
        let mut frontier = vec![(level.start, 0)];
        let mut is_winnable = false;
        while let Some((at, mut keys)) = frontier.pop() {
            match level.item_at(at) {
                Some((_, Item::Key(lock))) => keys |= 1 << lock as u8,
                Some((_, Item::Goal)) => is_winnable = true,
                _ => {}
            }
            if seen.insert((at.to_array(), keys)) {
                let ways = NEIGHBOUR_OFFSETS.map(|side| at + side).into_iter().filter(|&next| {
                    let (map, cell) = (&level.map, level.map.grid[next]);
                    !matches!(cell, crate::level::Cell::Wall(_) | crate::level::Cell::Grate(..))
                        && level.lock_of(cell).is_none_or(|lock| keys & 1 << lock as u8 != 0)
                        && Clearance::STOCK.allows(map.area_at(at), map.area_at(next))
                });
                frontier.extend(ways.map(|next| (next, keys)));
            }
        }
        let reach = Reachability::of(&level, Clearance::STOCK);
        prop_assert_eq!(reach.unreachable_item(Item::Goal).is_none(), is_winnable);
        prop_assert_eq!(reach.can_win_from(level.start, &[]), is_winnable);
        prop_assert!(!is_winnable || bot_wins(&mut maze), "{}", text);
    }
}
