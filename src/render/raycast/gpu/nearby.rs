//! Lists the sprites nearest to the eye for a mod's hooks, which may use them as lights, shadows
//! and reflections.

use bytemuck::{Pod, Zeroable};

use super::atlas::Atlas;
use super::uniforms::Picture;
use crate::scene::{Billboard, Moment};

const MAX_GLOWING: usize = 8;
const MAX_OTHERS: usize = 16;
/// Over how many cells a sprite fades before a nearer one takes its place.
const FADE: f64 = 1.5;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Sprite {
    picture: Picture,
    position: [f32; 2],
    size: [f32; 2],
    presence: f32,
    padding: [u32; 3],
}

/// `Nearby` in `shaders/raycast/rays.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Nearby {
    sprites: [Sprite; MAX_GLOWING + MAX_OTHERS],
    count: u32,
    glowing: u32,
    padding: [u32; 2],
}

impl Nearby {
    pub fn new(moment: &Moment, atlas: &Atlas) -> Self {
        let mut nearby = Self::zeroed();
        nearby.add(moment, atlas, true, MAX_GLOWING);
        nearby.glowing = nearby.count;
        nearby.add(moment, atlas, false, MAX_OTHERS);
        nearby
    }

    fn add(&mut self, moment: &Moment, atlas: &Atlas, glows: bool, most: usize) {
        // With the first that is left out.
        let mut nearest: Vec<(f64, &Billboard)> = Vec::with_capacity(most + 2);
        for one in (moment.vista.billboards.iter()).filter(|one| one.look.glows == glows) {
            let distance = one.position.distance(moment.eye.position);
            if nearest.get(most).is_none_or(|&(last, _)| distance < last) {
                let place = nearest.partition_point(|&(other, _)| other <= distance);
                nearest.insert(place, (distance, one));
                nearest.truncate(most + 1);
            }
        }
        let reach = nearest.get(most).map_or(f64::INFINITY, |&(last, _)| last);
        for (distance, one) in nearest.into_iter().take(most) {
            self.sprites[self.count as usize] = Sprite {
                picture: atlas.picture(one.picture_at(moment.seconds())),
                position: one.position.as_vec2().into(),
                size: one.look.size.into(),
                presence: ((reach - distance) / FADE).min(1.0) as f32,
                padding: [0; 3],
            };
            self.count += 1;
        }
    }
}
