//! Lists the sprites nearest to the eye for a mod's hooks, which may use them as lights, shadows
//! and reflections.

use bytemuck::{Pod, Zeroable};

use super::atlas::{Atlas, AtlasRegion};
use crate::render::raycast::nearest::nearest;
use crate::scene::InterpolatedView;

const MAX_GLOWING: usize = 8;
const MAX_OTHERS: usize = 16;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Sprite {
    picture: AtlasRegion,
    position: [f32; 2],
    size: [f32; 2],
    presence: f32,
    elevation: f32,
    padding: [u32; 2],
}

/// The list of nearby sprites. Matches `Nearby` in `shaders/raycast/rays.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Nearby {
    sprites: [Sprite; MAX_GLOWING + MAX_OTHERS],
    count: u32,
    glowing: u32,
    padding: [u32; 2],
}

impl Nearby {
    pub fn new(view: &InterpolatedView, atlas: &Atlas) -> Self {
        let mut nearby = Self::zeroed();
        nearby.add(view, atlas, true, MAX_GLOWING);
        nearby.glowing = nearby.count;
        nearby.add(view, atlas, false, MAX_OTHERS);
        nearby
    }

    /// Appends up to `limit` of the nearest sprites that glow, or of those that do not.
    fn add(&mut self, view: &InterpolatedView, atlas: &Atlas, glows: bool, limit: usize) {
        let listed = (view.scene.billboards.iter()).filter(|it| it.look.glows == glows);
        let distances = listed.map(|it| (it.position.distance(view.eye.position), it));
        for (billboard, presence) in nearest(distances, limit) {
            let position = view.position_of(billboard, view.seconds());
            self.sprites[self.count as usize] = Sprite {
                picture: atlas.picture(billboard.picture_at(view.seconds(), view.eye.position)),
                position: position.as_vec2().into(),
                size: billboard.look.size.into(),
                presence,
                elevation: view.scene.map.area_at(position.as_ivec2()).floor_height
                    + billboard.look.lift,
                padding: [0; 2],
            };
            self.count += 1;
        }
    }
}
