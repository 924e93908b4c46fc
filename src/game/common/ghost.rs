//! What a game tells the arcade so that its runs can be raced, and the ghost's billboard in a
//! first-person world.

use std::sync::Arc;

use glam::DVec2;

use crate::art::{FrameId, Picture};
use crate::files::Assets;
use crate::level::{self, Map, PictureId, SpriteLook};
use crate::scene::{Billboard, FirstPersonScene, Interpolated, Pose};

/// A tiny `.cub` scene that is read only to load the ghost's pictures.
const SCENE: &[u8] =
    b"format 2\ntheme keep\nsprite X frames=6 fps=10 size=0.7 glow @ornaments/racer\n1111\n1NX1\n1111";
/// The ghost is hidden within the first of these distances from the eye, and has its full size from the
/// second, so that it never blocks the view. In cells.
const SHRINK_DISTANCES: [f64; 2] = [0.5, 1.4];

/// The player at one tick, as a ghost shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Racer {
    /// In the game's own units.
    pub position: DVec2,
    /// In a first-person game, the height of the feet, in cells.
    pub elevation: f32,
    /// In a 2D game, the player's sprite.
    pub frame: FrameId,
    pub is_flipped: bool,
    /// Which of the round's maps it is in. A ghost is drawn only in the player's.
    pub stage: u32,
}

impl Racer {
    /// A first-person player in the round's first map.
    pub fn at(pose: Pose) -> Self {
        Self {
            position: pose.position,
            elevation: pose.elevation as f32,
            ..Self::default()
        }
    }
}

/// Adds a ghost to the scenes of a first-person game.
pub struct GhostBillboard {
    look: SpriteLook,
    frames: Vec<Picture>,
    /// The game's last map, and the same map with `frames` after its pictures. A raycaster loads every
    /// map that is new to it, so the copy is kept.
    maps: Option<[Arc<Map>; 2]>,
}

impl GhostBillboard {
    /// `None` if the picture cannot be read from `files` or from the stock assets.
    pub fn load(files: &Assets) -> Option<Self> {
        let read = |files: &Assets| level::read_cub(SCENE, files).level;
        let scene = read(files).or_else(|| read(&Assets::stock()))?;
        let look = scene.props.first()?.look;
        let frames = &scene.map.pictures[look.picture as usize..][..look.picture_count() as usize];
        Some(Self {
            look,
            frames: frames.into(),
            maps: None,
        })
    }

    /// Call it for every scene of a race, also while the ghost is absent, so that the map stays the same.
    pub fn draw(&mut self, scene: &mut FirstPersonScene, ghost: Option<Interpolated<Racer>>) {
        let picture = scene.map.pictures.len() as PictureId;
        scene.map = self.with_frames(&scene.map);
        let Some(Interpolated { previous, present }) = ghost else {
            return;
        };
        let [hidden, full] = SHRINK_DISTANCES;
        let distance = present.position.distance(scene.eye.present.position);
        let scale = ((distance - hidden) / (full - hidden)).min(1.0) as f32;
        let floor = scene.map.area_at(present.position.floor().as_ivec2());
        if scale > 0.0 {
            scene.billboards.add_moving(Billboard {
                position: present.position,
                look: SpriteLook {
                    picture,
                    size: self.look.size * scale,
                    lift: (present.elevation - floor.floor_height).max(0.0),
                    ..self.look
                },
                phase: 0.0,
                motion: (present.position - previous.position).as_vec2(),
            });
        }
    }

    fn with_frames(&mut self, map: &Arc<Map>) -> Arc<Map> {
        let pictures = match &self.maps {
            Some([old, extended]) if Arc::ptr_eq(old, map) => return extended.clone(),
            Some([old, extended]) if Arc::ptr_eq(&old.pictures, &map.pictures) => {
                extended.pictures.clone()
            }
            _ => Arc::new([&map.pictures[..], &self.frames].concat()),
        };
        let extended = Arc::new(Map {
            pictures,
            ..Map::clone(map)
        });
        self.maps = Some([map.clone(), extended.clone()]);
        extended
    }
}
