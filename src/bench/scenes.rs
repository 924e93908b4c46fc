//! The scenes that `raycade bench` draws, each with its camera poses.

use std::collections::HashSet;

use glam::DVec2;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::level::{self, Cell, CubLevel};
use crate::scene::{Billboard, FirstPersonScene, Interpolated, InterpolatedView, OpenDoor, Pose};

/// Each pose as x and y in cells, and a compass heading in degrees.
type Poses = [[f64; 3]; BenchScene::POSES];

const ROOMS: &str = include_str!("../../maps/bench/rooms.cub");
/// Views across each room, through doors, and close to walls and sprites.
const ROOMS_POSES: Poses = [
    [1.8, 6.6, 65.0],
    [11.3, 4.6, 262.0],
    [11.5, 16.3, 300.0],
    [14.6, 1.7, 128.0],
    [21.5, 15.6, 310.0],
    [9.6, 4.4, 80.0],
    [2.2, 14.2, 72.0],
    [18.3, 11.2, 5.0],
];

const CASTLE: &str = include_str!("../../maps/castle.cub");
/// Views of the gate, across the moat, in the court, from the ramparts, in the hall and in the forge.
const CASTLE_POSES: Poses = [
    [29.5, 42.5, 322.0],
    [22.4, 38.6, 2.0],
    [22.5, 29.4, 335.0],
    [27.4, 26.6, 292.0],
    [16.4, 30.6, 38.0],
    [33.3, 19.5, 250.0],
    [15.6, 20.6, 335.0],
    [29.4, 16.6, 350.0],
];

/// The side of the `open` scene, in cells.
const OPEN_SIDE: i32 = 1024;
/// Chosen so that rays average about 200 cells. A ray crosses 1.27 cells for each cell of its
/// length, and ends at a random pillar or at the map's edge.
const OPEN_PILLARS: usize = 3900;
/// The side of the `crowd` scene, in cells.
const CROWD_SIDE: i32 = 202;
const CROWD_SPRITES: usize = 10_000;

/// The most doors that are set partly open.
const OPEN_DOORS: usize = 32;
/// How far open they are, from 0 to 1.
const DOOR_OPENNESS: f32 = 0.6;
/// A user's level is viewed from among this many cells nearest to its start.
const NEARBY_CELLS: usize = 4096;

/// A static first-person scene, and the camera poses from which it is drawn.
pub struct BenchScene {
    pub name: String,
    scene: FirstPersonScene,
    poses: [Pose; Self::POSES],
}

impl BenchScene {
    /// The number of poses of every scene.
    pub const POSES: usize = 8;
    /// The names of the built-in scenes.
    pub const BUILTIN: [&str; 4] = ["rooms", "open", "crowd", "castle"];

    /// Returns the built-in scene called `name`, if there is one.
    pub fn builtin(name: &str) -> Option<Self> {
        let (text, poses) = match name {
            "rooms" => (ROOMS.to_owned(), ROOMS_POSES),
            "castle" => (CASTLE.to_owned(), CASTLE_POSES),
            "open" => scattered_map(
                "theme keep\nfog 150,104,120 900",
                OPEN_SIDE,
                OPEN_PILLARS,
                b"1GHI",
            ),
            "crowd" => scattered_map(
                "theme keep\nfog 150,104,120 300",
                CROWD_SIDE,
                CROWD_SPRITES,
                b"flouhkcw",
            ),
            _ => return None,
        };
        let poses = poses.map(|[x, y, heading]| Pose::new(DVec2::new(x, y), heading));
        Some(Self::new(
            name,
            &level::read_cub(text.as_bytes(), &crate::files::Assets::stock()).level?,
            poses,
        ))
    }

    /// Makes a scene of a user's level. The poses are its start and cells ever farther from there.
    pub fn from_level(name: &str, level: &CubLevel) -> Self {
        let grid = &level.map.grid;
        let is_open = |cell| grid.get(cell).is_some_and(|cell| !cell.is_wall());
        // Breadth-first search, so that `cells` is sorted by distance from the start.
        let mut cells = vec![level.start];
        let mut seen = HashSet::from([level.start]);
        let mut next = 0;
        while let Some(&cell) = cells.get(next).filter(|_| cells.len() < NEARBY_CELLS) {
            let beside = level::NEIGHBOUR_OFFSETS.map(|side| cell + side).into_iter();
            cells.extend(beside.filter(|&cell| is_open(cell) && seen.insert(cell)));
            next += 1;
        }
        cells.retain(|&cell| grid[cell] == Cell::Floor);
        let poses = std::array::from_fn(|number| {
            let cell = cells[number * cells.len() / Self::POSES];
            // Face a little off the longest view, as a player would.
            let view = |&direction: &usize| {
                (1..)
                    .take_while(|&n| is_open(cell + level::NEIGHBOUR_OFFSETS[direction] * n))
                    .count()
            };
            let heading =
                90.0 * (0..4).max_by_key(view).unwrap_or(0) as f64 + 5.0 * number as f64 - 17.0;
            Pose::in_cell(cell, if number == 0 { level.heading } else { heading })
        });
        Self::new(name, level, poses)
    }

    fn new(name: &str, level: &CubLevel, poses: [Pose; Self::POSES]) -> Self {
        let poses = poses.map(|pose| Pose {
            elevation: level.map.area_at(pose.cell()).floor_height.into(),
            ..pose
        });
        let grid = &level.map.grid;
        let doors = grid
            .positions()
            .filter(|&at| matches!(grid[at], Cell::Door(..)));
        let open = Interpolated::stationary(DOOR_OPENNESS);
        let billboards = level.props.iter().map(|one| Billboard::from_prop(one, 0.0));
        let scene = FirstPersonScene {
            doors: doors
                .take(OPEN_DOORS)
                .map(|cell| OpenDoor { cell, open })
                .collect(),
            ..FirstPersonScene::new(
                &level.map,
                billboards.collect(),
                Interpolated::stationary(poses[0]),
                0,
            )
        };
        let name = name.to_owned();
        Self { name, scene, poses }
    }

    /// Returns the view from pose `number`, which wraps round.
    pub fn view(&self, number: usize) -> InterpolatedView<'_> {
        let mut view = self.scene.now();
        view.eye = self.poses[number % Self::POSES];
        view
    }
}

/// Generates a square walled map with `count` of `characters` scattered over it. Returns its `.cub`
/// text, and poses on a ring round its centre that look inwards.
fn scattered_map(header: &str, side: i32, count: usize, characters: &[u8]) -> (String, Poses) {
    let middle = f64::from(side) / 2.0;
    let poses: Poses = std::array::from_fn(|number| {
        let heading = 11.0 + 135.0 * number as f64;
        let forward = Pose::new(DVec2::ZERO, heading).forward();
        let position = (middle - forward * middle / 4.0).floor() + 0.3;
        [position.x, position.y, heading]
    });
    let side = side as usize;
    let mut rows = vec![vec![b'1'; side]; side];
    for row in &mut rows[1..side - 1] {
        row[1..side - 1].fill(b'0');
    }
    rows[1][1] = b'S';
    let mut random = Pcg32::seed_from_u64(1);
    let mut placed = 0;
    while placed < count {
        let x = random.next_u32() as usize % side;
        let y = random.next_u32() as usize % side;
        let is_by_an_eye =
            |eye: &[f64; 3]| (eye[0] - x as f64).abs().max((eye[1] - y as f64).abs()) < 1.5;
        if rows[y][x] == b'0' && !poses.iter().any(is_by_an_eye) {
            rows[y][x] = characters[placed % characters.len()];
            placed += 1;
        }
    }
    (
        format!("{header}\n{}", String::from_utf8_lossy(&rows.join(&b'\n'))),
        poses,
    )
}
