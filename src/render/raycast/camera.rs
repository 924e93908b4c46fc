//! The first-person camera that both raycasters use: the ray for each screen column, the focal
//! length, the horizon, and how the sky texture is mapped.

use glam::{DVec2, IVec2, UVec2, Vec2};

use crate::level::Map;
use crate::render::Options;
use crate::scene::{InterpolatedView, Pose};

/// The depth, in cells, of the sky and of a ray that leaves the map.
pub const FAR: f32 = 1e6;
/// The slope (rise over distance) above the horizon at which the top of the sky texture appears.
pub const SKY_SLOPE: f32 = std::f32::consts::FRAC_PI_4;
/// The camera is kept this far from a cell's border, in cells, so that no wall is ever at depth 0.
const BORDER_MARGIN: f32 = 1e-4;
/// The camera is kept this far from the floor and the ceiling, in cells.
const PLANE_MARGIN: f32 = 1.0 / 256.0;
/// An offset of the camera, in cells, that is too small to see. Without it, a camera at a cell's
/// centre that looks along an axis puts whole rows of pixels exactly on texel borders, and each
/// device would round them differently.
const TIE_BREAK: Vec2 = Vec2::new(3.1e-5, 4.7e-5);

/// The camera of one frame. Its position is split into a cell and an offset, so that `f32` stays
/// precise on large maps.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The cell that the camera is in, clamped to the map.
    pub cell: IVec2,
    /// The position within `cell`, strictly between 0 and 1.
    pub in_cell: Vec2,
    /// The unit vector of the view direction.
    pub forward: Vec2,
    /// The unit vector towards the right of the screen.
    pub right: Vec2,
    /// The focal length: the height in pixels of something one cell high at depth 1.
    pub focal: f32,
    /// The frame's size in pixels.
    pub size: UVec2,
    /// The height above the default floor, in cells. It is between the floor and the ceiling of
    /// `cell`.
    pub height: f32,
    /// The distance of the horizon from the top of the frame, in pixels. Looking up or down moves
    /// it, and may move it out of the frame.
    pub horizon: f32,
}

impl Camera {
    pub fn new(interpolated: &InterpolatedView, options: &Options) -> Self {
        let last_cell = interpolated.scene.map.grid.size() - 1;
        let cell = interpolated.eye.cell().clamp(IVec2::ZERO, last_cell);
        let in_cell = (interpolated.eye.position - cell.as_dvec2()).as_vec2() + TIE_BREAK;
        let (map, eye) = (&interpolated.scene.map, interpolated.eye);
        let (area, focal) = (map.area_at(cell), focal_length(map, options));
        let pitch = eye.pitch.clamp(-Pose::MAX_PITCH, Pose::MAX_PITCH);
        Self {
            height: (eye.elevation as f32 + map.eye_height)
                .max(area.floor_height + PLANE_MARGIN)
                .min(area.ceiling_height - PLANE_MARGIN),
            horizon: (f64::from(options.size.y) / 2.0 + focal * libm::tan(pitch.to_radians()))
                as f32,
            cell,
            in_cell: in_cell.clamp(Vec2::splat(BORDER_MARGIN), Vec2::splat(1.0 - BORDER_MARGIN)),
            forward: interpolated.eye.forward().as_vec2(),
            right: interpolated.eye.right().as_vec2(),
            focal: focal as f32,
            size: options.size,
        }
    }

    /// Returns the ray through the screen at `x` pixels from the left edge. It is not normalised:
    /// `depth * ray` reaches the point at that depth.
    pub fn ray(&self, x: f32) -> Vec2 {
        self.forward + self.right * ((x - self.centre_x()) / self.focal)
    }

    /// Returns the middle of the screen, in pixels from its left edge.
    pub fn centre_x(&self) -> f32 {
        self.size.x as f32 / 2.0
    }

    /// Returns the position on the map, in cells.
    pub fn position(&self) -> DVec2 {
        self.cell.as_dvec2() + self.in_cell.as_dvec2()
    }
}

/// Returns the focal length in pixels. If the map asks for minimum fields of view and the player
/// has chosen none, this is the narrowest view that has both.
fn focal_length(map: &Map, options: &Options) -> f64 {
    let focal_for = |angle: f64, pixels: f64| pixels / 2.0 / libm::tan(angle.to_radians() / 2.0);
    let size = options.size.as_dvec2();
    match map.min_fov.filter(|_| !options.is_fov_chosen) {
        Some([across, down]) => focal_for(across, size.x).min(focal_for(down, size.y)),
        None => focal_for(options.fov, size.y * (16.0 / 9.0)),
    }
}

/// Returns how many times a sky texture of `size` texels repeats around the horizon. This is the
/// whole number that keeps its texels closest to square, given that its height spans an eighth of a
/// turn.
pub fn sky_repeats(size: UVec2) -> f32 {
    (8.0 * size.y as f32 / size.x as f32).round().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fov_is_the_narrowest_that_meets_the_levels_minimums_unless_the_player_set_one() {
        let mut map = Map::clone(&crate::testing::level("111\n1N1\n111").map);
        map.min_fov = Some([120.0, 90.0]);
        let angles = |size: UVec2, is_fov_chosen| {
            let options = Options {
                is_fov_chosen,
                ..Options::standard(size)
            };
            let half = size.as_dvec2() / 2.0 / focal_length(&map, &options);
            half.to_array()
                .map(|slope| (2.0 * slope.atan().to_degrees()).round())
        };
        assert_eq!(angles(UVec2::new(3200, 900), false), [149.0, 90.0]);
        assert_eq!(angles(UVec2::new(900, 900), false), [120.0, 120.0]);
        assert_eq!(angles(UVec2::new(1600, 900), true)[0], 75.0);
    }
}
