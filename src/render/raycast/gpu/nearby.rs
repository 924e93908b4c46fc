//! Lists the sprites nearest to the eye for a mod's hooks, which may use them as lights, shadows
//! and reflections.

use bytemuck::{Pod, Zeroable};

use super::atlas::{Atlas, AtlasRegion};
use crate::scene::{Billboard, InterpolatedView};

const MAX_GLOWING: usize = 8;
const MAX_OTHERS: usize = 16;
/// A sprite fades out over this many cells before a nearer one replaces it in the list.
const FADE: f64 = 1.5;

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
        // Holds one more than the limit: the distance of the first one left out sets the fade.
        let mut nearest: Vec<(f64, &Billboard)> = Vec::with_capacity(limit + 2);
        for billboard in
            (view.scene.billboards.iter()).filter(|billboard| billboard.look.glows == glows)
        {
            let distance = billboard.position.distance(view.eye.position);
            if nearest.get(limit).is_none_or(|&(last, _)| distance < last) {
                let place = nearest.partition_point(|&(other, _)| other <= distance);
                nearest.insert(place, (distance, billboard));
                nearest.truncate(limit + 1);
            }
        }
        let cutoff = nearest.get(limit).map_or(f64::INFINITY, |&(last, _)| last);
        for (distance, billboard) in nearest.into_iter().take(limit) {
            let position = view.position_of(billboard, view.seconds());
            self.sprites[self.count as usize] = Sprite {
                picture: atlas.picture(billboard.picture_at(view.seconds(), view.eye.position)),
                position: position.as_vec2().into(),
                size: billboard.look.size.into(),
                presence: ((cutoff - distance) / FADE).min(1.0) as f32,
                elevation: view.scene.map.area_at(position.as_ivec2()).floor_height
                    + billboard.look.lift,
                padding: [0; 2],
            };
            self.count += 1;
        }
    }
}
