//! The scenes that are timed, each with the poses that it is seen from.

use glam::DVec2;

use crate::level::{self, Cell, CubLevel};
use crate::scene::{Billboard, Moment, Moving, OpenDoor, Pose, Scene};

const ROOMS: &str = include_str!("../../maps/bench/rooms.cub");
/// Column, row and heading: across each room, through doors, and near walls and sprites.
const ROOMS_POSES: [[f64; 3]; 8] = [
    [1.8, 6.6, 65.0],
    [11.3, 4.6, 262.0],
    [8.5, 15.5, 335.0],
    [14.6, 1.7, 128.0],
    [21.5, 15.6, 310.0],
    [9.6, 4.4, 80.0],
    [2.2, 14.2, 72.0],
    [18.3, 11.2, 5.0],
];

pub struct Tour {
    scene: Scene,
    poses: Vec<Pose>,
}

impl Tour {
    pub fn builtin(name: &str) -> Option<Self> {
        let (text, poses) = (name == "rooms").then_some((ROOMS, ROOMS_POSES))?;
        let poses = poses.map(|[x, y, heading]| Pose {
            position: DVec2::new(x, y),
            heading,
        });
        Some(Self::new(
            &level::read_cub(text.as_bytes()).level?,
            poses.into(),
        ))
    }

    /// Every door is part of the way open.
    fn new(level: &CubLevel, poses: Vec<Pose>) -> Self {
        let grid = &level.scenery.grid;
        let doors = grid
            .positions()
            .filter(|&at| matches!(grid[at], Cell::Door(..)));
        let open = Moving::resting(0.6);
        let billboards = level.ornaments.iter().map(|one| Billboard::of(one, 0.0));
        let scene = Scene {
            scenery: level.scenery.clone(),
            billboards: billboards.collect(),
            doors: doors.map(|cell| OpenDoor { cell, open }).collect(),
            eye: Moving::resting(poses[0]),
            tick: 0,
        };
        Self { scene, poses }
    }

    /// The poses come round again and again.
    pub fn moment(&self, frame: usize) -> Moment<'_> {
        let mut moment = self.scene.now();
        moment.eye = self.poses[frame % self.poses.len()];
        moment
    }
}
