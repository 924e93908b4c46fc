//! Projects a first-person scene's billboards to the screen, culls those that touch no pixel and
//! sorts the rest by depth. Both raycasters use it.

use glam::{IVec2, Vec2, Vec3};

use super::camera::Camera;
use super::light::LightMap;
use super::pictures;
use crate::level::PictureId;
use crate::render::Quality;
use crate::scene::InterpolatedView;

/// The radius of a contact shadow, as a fraction of its sprite's width, and at most in cells.
const SHADOW_RADIUS: f32 = 0.62;
const MAX_SHADOW_RADIUS: f32 = 0.46;
/// A sprite whose foot is higher above the floor than this, in cells, has no contact shadow.
const MAX_SHADOW_LIFT: f32 = 0.3;

/// A billboard or its contact shadow, in screen space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projected {
    /// The texture of its current animation frame.
    pub picture: PictureId,
    /// The first column and row that it may touch, clipped to the screen.
    pub first: IVec2,
    /// The column and row just past the last that it may touch, clipped to the screen.
    pub end: IVec2,
    /// Its top left corner before clipping, in pixels.
    pub corner: Vec2,
    /// The change in uv per pixel.
    pub step: Vec2,
    /// Its distance along the view direction, in cells.
    pub depth: f32,
    /// The heights of its bottom and its top above the default floor, in cells.
    pub heights: Vec2,
    /// The index of the area that it stands in.
    pub area: u8,
    /// The light map's light where it stands. White if there is no light map.
    pub light: Vec3,
    /// Whether it is emissive, so that distance does not darken it.
    pub glows: bool,
    /// Breaks ties in depth: twice its position in the scene's list, plus 1 for a shadow.
    index: u32,
}

/// Replaces the contents of `visible` with the billboards in view, nearest first. With a light map,
/// each is followed by its contact shadow.
pub fn project(
    interpolated: &InterpolatedView,
    camera: &Camera,
    quality: Quality,
    light_map: Option<&LightMap>,
    visible: &mut Vec<Projected>,
) {
    let map = &interpolated.scene.map;
    let eye = camera.position();
    let centre = Vec2::new(camera.centre_x(), camera.horizon);
    let size = camera.size.as_vec2();
    let seconds = interpolated.seconds();
    // An antialiased edge reaches one pixel farther.
    let fringe = if quality == Quality::High { 1.0 } else { 0.0 };
    // The first pixel whose centre is at or past `edge`. On x86 `ceil` would be a call to the C library.
    let pixel_at = |edge: Vec2| {
        let from_centre = edge.clamp(Vec2::ZERO, size) - 0.5;
        let truncated = from_centre.as_ivec2();
        truncated + IVec2::from(truncated.as_vec2().cmplt(from_centre))
    };

    visible.clear();
    for (billboard, index) in interpolated.scene.billboards.iter().zip((0..).step_by(2)) {
        let (look, position) = (
            &billboard.look,
            interpolated.position_of(billboard, seconds),
        );
        let offset = (position - eye).as_vec2();
        let depth = offset.dot(camera.forward);
        let aside = offset.dot(camera.right);
        if depth < interpolated.scene.sprite_near_plane
            || (aside.abs() - look.size.x) * camera.focal > centre.x * depth
        {
            continue;
        }
        let area_index = map.area_index(position.as_ivec2());
        let area = &map.areas[usize::from(area_index)];
        let foot = area.floor_height + look.lift;
        let top = foot + look.size.y;
        let scale = camera.focal / depth;
        let corner = centre + Vec2::new(aside - look.size.x / 2.0, camera.height - top) * scale;
        let extent = look.size * scale;
        // The ceiling cuts off a billboard that is taller than the room, and the floor one that has sunk.
        let through_floor = Vec2::new(0.0, (-look.lift).max(0.0) * scale);
        let through_roof = Vec2::new(0.0, (top - area.ceiling_height).max(0.0) * scale);
        let sprite = Projected {
            picture: billboard.picture_at(seconds, eye),
            first: pixel_at(corner + through_roof - fringe),
            end: pixel_at(corner + extent - through_floor + fringe),
            corner,
            step: extent.recip(),
            depth,
            heights: Vec2::new(foot, top),
            area: area_index,
            light: Vec3::ONE,
            glows: look.glows,
            index,
        };
        if sprite.first.cmplt(sprite.end).all() {
            let light = light_map.map_or(Vec3::ONE, |light_map| light_map.on_sprite(position));
            visible.push(Projected { light, ..sprite });
        }

        let radius = (SHADOW_RADIUS * look.size.x).min(MAX_SHADOW_RADIUS);
        let above_floor = camera.height - area.floor_height;
        if light_map.is_some()
            && (-MAX_SHADOW_LIFT..=MAX_SHADOW_LIFT).contains(&look.lift)
            && above_floor > 0.0
            && depth > 2.0 * radius
        {
            // A disc on the floor is nearly an upright ellipse on the screen.
            let half = Vec2::new(radius, above_floor * radius / depth) * scale;
            let corner = centre + Vec2::new(aside, above_floor) * scale - half;
            let shadow = Projected {
                picture: pictures::shadow(map),
                first: pixel_at(corner),
                end: pixel_at(corner + 2.0 * half),
                corner,
                step: (2.0 * half).recip(),
                heights: Vec2::splat(area.floor_height),
                glows: false,
                index: index + 1,
                ..sprite
            };
            visible.extend(shadow.first.cmplt(shadow.end).all().then_some(shadow));
        }
    }
    // Positive floats sort in the order of their bits. The index keeps billboards at equal depths
    // from swapping between frames.
    visible.sort_unstable_by_key(|sprite| (sprite.depth.to_bits(), sprite.index));
}
