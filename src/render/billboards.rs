//! Projects billboards onto the picture, drops those that touch no pixel and sorts the rest.

use glam::{IVec2, Vec2};

use super::Quality;
use super::camera::Camera;
use crate::level::{Ceiling, PictureId};
use crate::scene::Moment;

/// Nearer than this, in cells, a sprite is being walked through and one texel fills the picture.
const NEAREST: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projected {
    pub picture: PictureId,
    /// The first column and row that it may touch, and those just past it. Inside the picture.
    pub first: IVec2,
    pub end: IVec2,
    /// Its top left corner, in pixels.
    pub corner: Vec2,
    /// The change of uv from pixel to pixel.
    pub step: Vec2,
    pub depth: f32,
    /// In cells.
    pub height: f32,
    pub glows: bool,
    /// Its place among the scene's billboards.
    index: u32,
}

/// Fills `visible` with the billboards in view, nearest first.
pub fn project(moment: &Moment, camera: &Camera, quality: Quality, visible: &mut Vec<Projected>) {
    let scenery = &moment.vista.scenery;
    let eye = camera.cell.as_dvec2() + camera.in_cell.as_dvec2();
    let (centre, size) = (camera.centre(), camera.size.as_vec2());
    let seconds = moment.seconds();
    // A smooth edge reaches into the pixels beside it.
    let fringe = if quality == Quality::High { 1.0 } else { 0.0 };
    let headroom = match scenery.ceiling {
        Ceiling::Roof(_) => scenery.wall_height,
        Ceiling::Sky(_) => f32::INFINITY,
    };

    visible.clear();
    for (billboard, index) in moment.vista.billboards.iter().zip(0..) {
        let offset = (billboard.position - eye).as_vec2();
        let (depth, aside) = (offset.dot(camera.forward), offset.dot(camera.right));
        let Vec2 {
            x: width,
            y: height,
        } = billboard.look.size;
        if depth < NEAREST || (aside.abs() - width) * camera.focal > centre.x * depth {
            continue;
        }
        let scale = camera.focal / depth;
        let corner = centre + Vec2::new(aside - width / 2.0, scenery.eye_height - height) * scale;
        let extent = billboard.look.size * scale;
        let through_roof = Vec2::new(0.0, (height - headroom).max(0.0) * scale);
        let pixel_at = |edge: Vec2| (edge.clamp(Vec2::ZERO, size) - 0.5).ceil().as_ivec2();
        let first = pixel_at(corner + through_roof - fringe);
        let end = pixel_at(corner + extent + fringe);
        if first.cmplt(end).all() {
            visible.push(Projected {
                picture: billboard.picture_at(seconds),
                first,
                end,
                corner,
                step: extent.recip(),
                depth,
                height,
                glows: billboard.look.glows,
                index,
            });
        }
    }
    // Positive floats sort as their bits do. The index keeps equal depths from trading places.
    visible.sort_unstable_by_key(|sprite| (sprite.depth.to_bits(), sprite.index));
}
