//! The light map's workload for `benches/light.rs`: a level of lit rooms, and doors that open in it.

use std::hint::black_box;

use glam::IVec2;

use crate::files::Assets;
use crate::level;
use crate::render::raycast::light::LightMap;
use crate::scene::{Billboard, FirstPersonScene, Interpolated, OpenDoor, Pose};

/// From one wall of a room to the next, in cells.
const ROOM: usize = 9;
/// The lamps stand in the rooms within this many cells of the north-west corner.
const LIT_SIDE: usize = 128;
const LAMPS: usize = 200;
/// The door between two rooms near the player.
const DOOR: IVec2 = IVec2::new(63, 58);
/// How many frames a door takes to open, at 60 a second.
const DOOR_FRAMES: u64 = 30;

/// A square level of rooms with pillars and doors, which has 200 lamps of radius 6.
pub struct LightBench {
    scene: FirstPersonScene,
    light_map: LightMap,
}

impl LightBench {
    /// Builds the level, `side` cells across, and works out its light once.
    ///
    /// # Panics
    /// If `side` is under 128, or over the limit for a map.
    pub fn new(side: usize) -> Self {
        assert!(side >= LIT_SIDE);
        let mut lamps = 0;
        let mut cell = |x: usize, y: usize| match (x % ROOM, y % ROOM) {
            _ if x.min(y) == 0 || x.max(y) == side - 1 => '1',
            _ if (x, y) == (60, 60) => 'N',
            (0, 4) | (4, 0) => 'D',
            (0, _) | (_, 0) | (3, 6) | (6, 2) => '1',
            // Each room has one lamp, and the first few a second.
            (5, 4) | (2, 2)
                if x.max(y) < LIT_SIDE - 2 && (x % ROOM == 5 || lamps < 8) && lamps < LAMPS =>
            {
                lamps += 1;
                '*'
            }
            _ => '0',
        };
        let mut text =
            "format 2\ntheme crypt\nsprite * light=255,190,120,6 @ornaments/urn\n".to_owned();
        for y in 0..side {
            text.extend((0..side).map(|x| cell(x, y)).chain(['\n']));
        }
        let level = level::read_cub(text.as_bytes(), &Assets::stock())
            .level
            .expect("a valid level");
        assert_eq!(level.props.len(), LAMPS);
        let billboards = level
            .props
            .iter()
            .map(|prop| Billboard::from_prop(prop, 0.0));
        let eye = Interpolated::stationary(Pose::in_cell(level.start, level.heading));
        let scene = FirstPersonScene::new(&level.map, billboards.collect(), eye, 0);
        Self {
            light_map: whole_light_map(&scene),
            scene,
        }
    }

    /// Works out all the light again, as for the level's first frame.
    pub fn first_frame(&self) {
        black_box(whole_light_map(&self.scene));
    }

    /// Updates the light for the next frame of play, in which a door has opened a little further.
    pub fn door_frame(&mut self) {
        self.scene.tick += 2;
        let open = Interpolated::stationary(
            (self.scene.tick / 2 % DOOR_FRAMES) as f32 / DOOR_FRAMES as f32,
        );
        self.scene.doors = vec![OpenDoor { cell: DOOR, open }];
        self.light_map.update(&self.scene.now());
    }
}

fn whole_light_map(scene: &FirstPersonScene) -> LightMap {
    let mut light_map = LightMap::new(&scene.map, false).expect("a lit level");
    light_map.update(&scene.now());
    light_map
}
