//! The scenes that are timed, each with the poses that it is seen from.

use std::collections::HashSet;

use glam::DVec2;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::level::{self, Cell, CubLevel};
use crate::scene::{Billboard, Moment, Moving, OpenDoor, Pose, Vista};

/// Column, row and heading.
type Poses = [[f64; 3]; Tour::POSES];

const ROOMS: &str = include_str!("../../maps/bench/rooms.cub");
/// Across each room, through doors, and near walls and sprites.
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

const OPEN_SIDE: i32 = 1024;
/// A ray crosses 1.27 cells for each cell of its length, and meets one of these at random or else
/// the map's edge.
const OPEN_PILLARS: usize = 3900;
const CROWD_SIDE: i32 = 202;
const CROWD_SPRITES: usize = 10_000;

/// How many doors stand part of the way open, and how far.
const OPEN_DOORS: usize = 32;
const AJAR: f32 = 0.6;
/// How many of the cells nearest the start a user's level is seen from some of.
const NEARBY_CELLS: usize = 4096;

pub struct Tour {
    pub name: String,
    scene: Vista,
    poses: [Pose; Self::POSES],
}

impl Tour {
    pub const POSES: usize = 8;
    pub const BUILTIN: [&str; 3] = ["rooms", "open", "crowd"];

    pub fn builtin(name: &str) -> Option<Self> {
        let (text, poses) = match name {
            "rooms" => (ROOMS.to_owned(), ROOMS_POSES),
            "open" => field(
                "theme keep\nfog 150,104,120 900",
                OPEN_SIDE,
                OPEN_PILLARS,
                b"1GHI",
            ),
            "crowd" => field(
                "theme keep\nfog 150,104,120 300",
                CROWD_SIDE,
                CROWD_SPRITES,
                b"flouhkcw",
            ),
            _ => return None,
        };
        let poses = poses.map(|[x, y, heading]| Pose {
            position: DVec2::new(x, y),
            heading,
        });
        Some(Self::new(
            name,
            &level::read_cub(text.as_bytes(), &level::Files::stock()).level?,
            poses,
        ))
    }

    /// A user's level, from its start and from places ever farther from there.
    pub fn through(name: &str, level: &CubLevel) -> Self {
        let grid = &level.scenery.grid;
        let is_open = |cell| grid.get(cell).is_some_and(|cell| !cell.is_wall());
        let (mut cells, mut seen, mut next) = (vec![level.start], HashSet::from([level.start]), 0);
        while let Some(&cell) = cells.get(next).filter(|_| cells.len() < NEARBY_CELLS) {
            let beside = level::SIDES.map(|side| cell + side).into_iter();
            cells.extend(beside.filter(|&cell| is_open(cell) && seen.insert(cell)));
            next += 1;
        }
        cells.retain(|&cell| grid[cell] == Cell::Floor);
        let poses = std::array::from_fn(|number| {
            let cell = cells[number * cells.len() / Self::POSES];
            // A little off the longest view, as a player would look.
            let view = |&way: &usize| {
                (1..)
                    .take_while(|&n| is_open(cell + level::SIDES[way] * n))
                    .count()
            };
            let heading =
                90.0 * (0..4).max_by_key(view).unwrap_or(0) as f64 + 5.0 * number as f64 - 17.0;
            Pose::in_cell(cell, if number == 0 { level.heading } else { heading })
        });
        Self::new(name, level, poses)
    }

    fn new(name: &str, level: &CubLevel, poses: [Pose; Self::POSES]) -> Self {
        let grid = &level.scenery.grid;
        let doors = grid
            .positions()
            .filter(|&at| matches!(grid[at], Cell::Door(..)));
        let open = Moving::resting(AJAR);
        let billboards = level.ornaments.iter().map(|one| Billboard::of(one, 0.0));
        let scene = Vista {
            doors: doors
                .take(OPEN_DOORS)
                .map(|cell| OpenDoor { cell, open })
                .collect(),
            ..Vista::new(
                &level.scenery,
                billboards.collect(),
                Moving::resting(poses[0]),
                0,
            )
        };
        let name = name.to_owned();
        Self { name, scene, poses }
    }

    /// The poses come round again and again.
    pub fn moment(&self, number: usize) -> Moment<'_> {
        let mut moment = self.scene.now();
        moment.eye = self.poses[number % Self::POSES];
        moment
    }
}

/// A square walled field with `count` of `characters` scattered over it, and poses on a ring round
/// its middle that look inwards.
fn field(header: &str, side: i32, count: usize, characters: &[u8]) -> (String, Poses) {
    let middle = f64::from(side) / 2.0;
    let poses: Poses = std::array::from_fn(|number| {
        let heading = 11.0 + 135.0 * number as f64;
        let forward = Pose {
            position: DVec2::ZERO,
            heading,
        }
        .forward();
        let position = (middle - forward * middle / 4.0).floor() + 0.3;
        [position.x, position.y, heading]
    });
    let side = side as usize;
    let mut rows = vec![vec![b'1'; side]; side];
    rows[1..side - 1]
        .iter_mut()
        .for_each(|row| row[1..side - 1].fill(b'0'));
    rows[1][1] = b'S';
    let mut random = Pcg32::seed_from_u64(1);
    let mut placed = 0;
    while placed < count {
        let [x, y] = [(); 2].map(|()| random.next_u32() as usize % side);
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
