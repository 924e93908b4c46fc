//! Tests that the player slides past solid props, whatever stands beside them.

use proptest::prelude::*;

use super::*;
use crate::game::collision::slide;
use crate::testing::seeded;

#[test]
fn a_player_who_slides_along_a_wall_passes_a_barrel_except_by_an_older_replays_rules() {
    let level = level("11111111\n1E0o0001\n10000001\n11111111").into();
    let reached = |tuning, heading| {
        let mut maze = Maze::new(&level, tuning, false, 0, &SpriteLibrary::stock());
        maze.place_player(Pose::new(DVec2::new(1.5, 1.2), heading));
        hold(&mut maze, FORWARD, 12 * SECOND).position.x
    };
    let older: Tuning = serde_json::from_str("{}").unwrap();
    for heading in (2..=18).map(|step| f64::from(5 * step)) {
        assert!(reached(Tuning::STOCK, heading) > 4.0, "{heading}");
        assert!(reached(older, heading) < 3.5, "{heading}");
    }
}

#[test]
fn the_bot_passes_barrels_in_a_corridor() {
    let mut maze = maze("L 1\n111111\n1Eo0o1\n1111o1\n111901\n111111");
    for _ in 0..20 * SECOND {
        maze.tick(maze.bot_input(), &mut Vec::new());
    }
    assert!(maze.state.is_won);
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Pushed at a slant, the player comes to rest only in a corner of two walls.
    #[test]
    fn no_prop_holds_the_player_at_any_angle(
        cells in prop::collection::vec(prop::sample::select(&b"001oo"[..]), 25),
        quadrant in 0..4,
        slant in 5.0..85.0f64,
        offset in prop::array::uniform2(0.2..0.8),
    ) {
        let mut cells = cells;
        cells[12] = b'N';
        let rows = cells.chunks(5).map(|row| format!("1{}1\n", str::from_utf8(row).unwrap()));
        let maze = maze(&format!("1111111\n{}1111111", rows.collect::<String>()));
        let radius = Tuning::STOCK.player_radius;
        let direction = DVec2::from_angle((f64::from(90 * quadrant) + slant).to_radians());
        let mut position = 3.0 + DVec2::from(offset);
        for _ in 0..4000 {
            position = slide(position, direction * 0.03, radius, |cell| maze.state.obstacle(cell));
        }
        for axis in DVec2::AXES {
            let beyond = position + axis * direction.signum() * (radius + 1e-3);
            prop_assert!(maze.state.level.map.grid[beyond.floor().as_ivec2()].is_wall(), "{position}");
        }
    }
}
