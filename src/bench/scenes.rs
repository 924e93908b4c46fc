//! The scenes that `raycade bench` draws, each with its camera poses.

use std::collections::HashSet;
use std::sync::Arc;

use glam::{DVec2, UVec2};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::baselines::dda::first_wall;
use super::record::SweepPoint;
use super::rig::Shot;
use crate::art::SpriteLibrary;
use crate::files::{Assets, printable};
use crate::game::{Accessibility, Level, Round, Source};
use crate::level::{self, Cell, CubLevel};
use crate::render::Options;
use crate::render::raycast::cpu::PreparedMap;
use crate::scene::{
    Billboard, FirstPersonScene, Interpolated, OpenDoor, Pose, Scene, TICKS_PER_SECOND, World,
};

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
/// Chosen so that rays average about 200 cells. A ray ends at a random pillar or at the map's edge.
const OPEN_PILLARS: usize = 3900;
/// The cells that a ray crosses for each cell of its length, on average.
const CELLS_PER_LENGTH: f64 = 1.27;
/// The side of the `crowd` scene, in cells.
const CROWD_SIDE: i32 = 202;
const CROWD_SPRITES: usize = 10_000;

/// The most doors that are set partly open.
const OPEN_DOORS: usize = 32;
/// How far open they are, from 0 to 1.
const DOOR_OPENNESS: f32 = 0.6;
/// A user's level is viewed from among this many cells nearest to its start.
const NEARBY_CELLS: usize = 4096;

/// The poses of a game are this many ticks of its bot's play apart.
const PLAYED_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

/// A scene as it is seen from each of its poses.
pub struct BenchScene {
    pub name: String,
    /// Whether its poses are moments of play, rather than views of a scene that stands still.
    pub is_played: bool,
    shots: Vec<Shot>,
}

/// One scene at one size.
pub struct Case<'a> {
    pub scene: &'a BenchScene,
    pub options: Options,
    pub sweep: Option<SweepPoint>,
}

/// What scenes are made with: the stock pictures, or a mod's.
pub struct SceneSource {
    pub files: Assets,
    pub art: Arc<SpriteLibrary>,
}

/// A built-in scene cannot be loaded, which only a mod's files can cause.
#[derive(Debug, thiserror::Error)]
#[error("the scene `{0}` cannot be loaded with the mod's files; `raycade mod check` says why")]
pub struct SceneError(String);

impl BenchScene {
    /// The number of poses of every scene.
    pub const POSES: usize = 8;
    /// The names of the built-in scenes.
    pub const BUILTIN: [&str; 4] = ["rooms", "open", "crowd", "castle"];

    /// Returns a scene that only lends its name to times that were taken elsewhere.
    pub(super) fn without_shots(name: &str) -> Self {
        Self {
            name: name.into(),
            is_played: true,
            shots: Vec::new(),
        }
    }

    /// Returns what is seen from pose `number`, which wraps round.
    pub fn shot(&self, number: usize) -> &Shot {
        &self.shots[number % Self::POSES]
    }

    pub fn is_first_person(&self) -> bool {
        self.shots.iter().any(|shot| shot.world.is_some())
    }

    /// Returns the mean distance to a wall along the rays of all poses, in cells.
    pub(super) fn mean_ray_length(&self) -> f64 {
        let (options, mut prepared) = (Options::standard(UVec2::new(640, 360)), None);
        let mut lengths = Vec::new();
        for world in self.shots.iter().filter_map(|shot| shot.world.as_ref()) {
            let prepared = prepared.get_or_insert_with(|| PreparedMap::unlit(world.map.clone()));
            let view = &prepared.view(&world.now(), &options);
            let rays = (0..options.size.x).map(|x| view.camera.ray(x as f32 + 0.5));
            lengths.extend(
                rays.filter_map(|ray| Some(f64::from(first_wall(view, ray)?.depth * ray.length()))),
            );
        }
        lengths.iter().sum::<f64>() / lengths.len() as f64
    }
}

impl<'a> Case<'a> {
    /// Returns each of `scenes` at each of `sizes`, with the rest of `options`.
    pub fn each(scenes: &'a [BenchScene], sizes: &[UVec2], options: Options) -> Vec<Self> {
        let at_each_size = |scene| {
            sizes.iter().map(move |&size| Self {
                scene,
                options: Options { size, ..options },
                sweep: None,
            })
        };
        scenes.iter().flat_map(at_each_size).collect()
    }

    /// Returns a heading such as `rooms, 1920x1080`.
    pub fn heading(&self) -> String {
        let size = self.options.size;
        format!("{}, {}x{}", printable(&self.scene.name), size.x, size.y)
    }
}

impl SceneSource {
    pub fn stock() -> Self {
        Self {
            files: Assets::stock(),
            art: SpriteLibrary::stock(),
        }
    }

    /// Returns the built-in scene called `name`, or `None` if there is no such scene.
    pub fn builtin(&self, name: &str) -> Option<Result<BenchScene, SceneError>> {
        Some(match name {
            "rooms" => self.of_text(name, ROOMS, ROOMS_POSES),
            "castle" => self.of_text(name, CASTLE, CASTLE_POSES),
            "open" => self.open_ground(name, OPEN_SIDE, OPEN_PILLARS),
            "crowd" => self.crowd(name, CROWD_SPRITES),
            _ => return None,
        })
    }

    /// Returns a scene like `crowd` with this many sprites.
    pub(super) fn crowd(&self, name: &str, sprites: usize) -> Result<BenchScene, SceneError> {
        let (text, poses) = scattered_map(
            "theme keep\nfog 150,104,120 300",
            CROWD_SIDE,
            sprites,
            b"flouhkcw",
        );
        self.of_text(name, &text, poses)
    }

    /// Returns a scene like `open` whose rays are about `length` cells long.
    pub(super) fn pillars(&self, name: &str, length: u32) -> Result<BenchScene, SceneError> {
        let side = (8 * length as i32).min(2 * OPEN_SIDE);
        let pillars = f64::from(side * side) / (CELLS_PER_LENGTH * f64::from(length));
        self.open_ground(name, side, pillars as usize)
    }

    fn open_ground(&self, name: &str, side: i32, pillars: usize) -> Result<BenchScene, SceneError> {
        let (text, poses) =
            scattered_map("theme keep\nfog 150,104,120 900", side, pillars, b"1GHI");
        self.of_text(name, &text, poses)
    }

    fn of_text(&self, name: &str, text: &str, poses: Poses) -> Result<BenchScene, SceneError> {
        let cub = level::read_cub(text.as_bytes(), &self.files).level;
        let cub = cub.ok_or_else(|| SceneError(name.into()))?;
        let level = Level::from_file(name.as_ref(), Box::new(cub), &self.files);
        let cub = level.setup.cub_level().expect("a level from a .cub file");
        let poses = poses.map(|[x, y, heading]| Pose::new(DVec2::new(x, y), heading));
        Ok(self.still(name, &level, cub, poses))
    }

    /// Makes a scene of a level. A `.cub` file stands still, and any other level is played by its
    /// game's bot.
    pub fn of_level(&self, name: &str, level: &Level) -> BenchScene {
        match (&level.listing.source, level.setup.cub_level()) {
            (Source::File(_), Some(cub)) => self.still(name, level, cub, spread_poses(cub)),
            _ => self.played(name, level),
        }
    }

    /// Returns a scene in which nothing moves and the doors are partly open, with the Maze's HUD.
    fn still(
        &self,
        name: &str,
        level: &Level,
        cub: &CubLevel,
        poses: [Pose; BenchScene::POSES],
    ) -> BenchScene {
        let (map, open) = (&cub.map, Interpolated::stationary(DOOR_OPENNESS));
        let doors = (map.grid.positions()).filter(|&at| matches!(map.grid[at], Cell::Door(..)));
        let billboards = cub.props.iter().map(|one| Billboard::from_prop(one, 0.0));
        let world = FirstPersonScene {
            doors: doors
                .take(OPEN_DOORS)
                .map(|cell| OpenDoor { cell, open })
                .collect(),
            ..FirstPersonScene::new(
                map,
                billboards.collect(),
                Interpolated::stationary(poses[0]),
                0,
            )
        };
        let mut round = Round::new(level.clone(), 0, &self.art);
        let shots = poses.map(|pose| {
            let elevation = map.area_at(pose.cell()).floor_height.into();
            round.place_player(pose);
            let mut whole = round.scene(Accessibility::ALL_ON);
            if let World::FirstPerson(played) = &mut whole.world {
                *played = FirstPersonScene {
                    eye: Interpolated::stationary(Pose { elevation, ..pose }),
                    grade: played.grade,
                    ..world.clone()
                };
            }
            shot_of(whole)
        });
        BenchScene {
            name: name.into(),
            is_played: false,
            shots: shots.into(),
        }
    }

    /// Returns moments of the bot's play. If the round ends, the last is repeated.
    fn played(&self, name: &str, level: &Level) -> BenchScene {
        let mut round = Round::new(level.clone(), 0, &self.art);
        let shots = (0..BenchScene::POSES).map(|_| {
            for _ in 0..PLAYED_TICKS {
                if !round.is_over() {
                    round.tick(round.bot_input(), &mut Vec::new());
                }
            }
            shot_of(round.scene(Accessibility::ALL_ON))
        });
        BenchScene {
            name: name.into(),
            is_played: true,
            shots: shots.collect(),
        }
    }
}

fn shot_of(whole: Scene) -> Shot {
    let world = match &whole.world {
        World::FirstPerson(world) => Some(FirstPersonScene {
            grade: None,
            ..world.clone()
        }),
        World::Sprites(_) => None,
    };
    Shot { whole, world }
}

/// Returns the poses of a user's level: its start, and cells ever farther from there.
fn spread_poses(level: &CubLevel) -> [Pose; BenchScene::POSES] {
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
    std::array::from_fn(|number| {
        let cell = cells[number * cells.len() / BenchScene::POSES];
        // Face a little off the longest view, as a player would.
        let view = |&direction: &usize| {
            (1..)
                .take_while(|&n| is_open(cell + level::NEIGHBOUR_OFFSETS[direction] * n))
                .count()
        };
        let heading =
            90.0 * (0..4).max_by_key(view).unwrap_or(0) as f64 + 5.0 * number as f64 - 17.0;
        Pose::in_cell(cell, if number == 0 { level.heading } else { heading })
    })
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
