//! A camera's flight through a built-in first-person level, which the title screen's benchmark times.

use glam::DVec2;

use crate::level::Cell;
use crate::scene::{FirstPersonScene, Interpolated, OpenDoor, Pose, TICKS_PER_SECOND};

/// A level, and the camera's way through it.
#[derive(Clone, Copy)]
pub struct Flight {
    /// The number of a built-in level.
    pub level: usize,
    /// The poses that the camera passes at equal intervals. Each is x, y and the feet's height in
    /// cells, and the heading and the pitch in degrees.
    pub waypoints: &'static [[f64; 5]],
}

impl Flight {
    /// How long a flight takes.
    pub const TICKS: u32 = 30 * TICKS_PER_SECOND;

    /// Returns the level's `first` scene with all its doors open, since nobody is there to open them.
    pub fn prepare(first: FirstPersonScene) -> FirstPersonScene {
        let (grid, open) = (&first.map.grid, Interpolated::stationary(1.0));
        let doors = grid
            .positions()
            .filter(|&at| matches!(grid[at], Cell::Door(..)));
        FirstPersonScene {
            doors: doors.map(|cell| OpenDoor { cell, open }).collect(),
            grade: None,
            ..first
        }
    }

    /// Returns a [prepared](Self::prepare) scene as it is after `ticks` of the flight.
    pub fn scene(&self, prepared: &FirstPersonScene, ticks: u32) -> FirstPersonScene {
        let [previous, present] = [ticks.saturating_sub(1), ticks].map(|ticks| self.pose(ticks));
        FirstPersonScene {
            eye: Interpolated { previous, present },
            tick: ticks.into(),
            ..prepared.clone()
        }
    }

    /// Returns the camera's pose after `ticks`, on a Catmull-Rom spline through the waypoints.
    pub fn pose(&self, ticks: u32) -> Pose {
        let last = self.waypoints.len() - 1;
        let along = f64::from(ticks.min(Self::TICKS)) / f64::from(Self::TICKS) * last as f64;
        let (index, t) = (along as usize, along.fract());
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|n| self.waypoints[(index + n).saturating_sub(1).min(last)]);
        let [x, y, elevation, heading, pitch] = std::array::from_fn(|n| {
            let cubic = 3.0 * (b[n] - c[n]) + d[n] - a[n];
            let square = 2.0 * a[n] - 5.0 * b[n] + 4.0 * c[n] - d[n];
            b[n] + 0.5 * t * (c[n] - a[n] + t * (square + t * cubic))
        });
        Pose {
            position: DVec2::new(x, y),
            heading,
            pitch,
            elevation,
        }
    }
}
