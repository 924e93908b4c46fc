//! The projection from the world to pixels, in the numbers that the raycaster works with.

use glam::{IVec2, UVec2, Vec2};

use super::Options;
use crate::level::Scenery;
use crate::scene::Moment;

/// The depth of the sky, and of a ray that leaves the map.
pub const FAR: f32 = 1e6;
/// How far above the horizon, as a slope, the top of the sky's picture is.
pub const SKY_SLOPE: f32 = std::f32::consts::FRAC_PI_4;
/// How far the eye is kept from a cell's border, so that no wall is ever at depth 0.
const BORDER_MARGIN: f32 = 1e-4;
/// From a cell's middle, along an axis, whole rows of pixels fall exactly on the borders of texels,
/// and rounding would decide differently on each device. This is too little to see.
const TIE_BREAK: Vec2 = Vec2::new(3.1e-5, 4.7e-5);

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Always inside the grid.
    pub cell: IVec2,
    pub in_cell: Vec2,
    pub forward: Vec2,
    pub right: Vec2,
    /// How many pixels high something one cell high is at depth 1.
    pub focal: f32,
    pub size: UVec2,
}

impl Camera {
    pub fn new(moment: &Moment, options: &Options) -> Self {
        let last_cell = moment.vista.scenery.grid.size() - 1;
        let cell = moment.eye.cell().clamp(IVec2::ZERO, last_cell);
        let in_cell = (moment.eye.position - cell.as_dvec2()).as_vec2() + TIE_BREAK;
        Self {
            cell,
            in_cell: in_cell.clamp(Vec2::splat(BORDER_MARGIN), Vec2::splat(1.0 - BORDER_MARGIN)),
            forward: moment.eye.forward().as_vec2(),
            right: moment.eye.right().as_vec2(),
            focal: focal_length(&moment.vista.scenery, options) as f32,
            size: options.size,
        }
    }

    /// The ray through the picture at `x` pixels from its left edge. Its length is such that
    /// `depth * ray` reaches a point at that depth.
    pub fn ray(&self, x: f32) -> Vec2 {
        self.forward + self.right * ((x - self.centre().x) / self.focal)
    }

    /// Where the view's direction meets the picture, in pixels.
    pub fn centre(&self) -> Vec2 {
        self.size.as_vec2() / 2.0
    }
}

/// How many pixels high something one cell high is at depth 1.
fn focal_length(scenery: &Scenery, options: &Options) -> f64 {
    let to_show = |angle: f64, pixels: f64| pixels / 2.0 / libm::tan(angle.to_radians() / 2.0);
    let size = options.size.as_dvec2();
    match scenery.least_view.filter(|_| !options.is_fov_chosen) {
        Some([across, down]) => to_show(across, size.x).min(to_show(down, size.y)),
        None => to_show(options.fov, size.y * (16.0 / 9.0)),
    }
}

/// How many times a sky of `size` texels goes round the horizon: the whole number that keeps its
/// texels nearest to square, given that its height spans an eighth of the way round.
pub fn sky_repeats(size: UVec2) -> f32 {
    (8.0 * size.y as f32 / size.x as f32).round().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_is_the_narrowest_with_both_of_the_levels_angles_unless_the_player_has_chosen() {
        let mut scenery = Scenery::clone(&crate::testing::level("111\n1N1\n111").scenery);
        scenery.least_view = Some([120.0, 90.0]);
        let angles = |size: UVec2, is_fov_chosen| {
            let options = Options {
                is_fov_chosen,
                ..Options::standard(size)
            };
            let half = size.as_dvec2() / 2.0 / focal_length(&scenery, &options);
            half.to_array()
                .map(|slope| (2.0 * slope.atan().to_degrees()).round())
        };
        assert_eq!(angles(UVec2::new(3200, 900), false), [149.0, 90.0]);
        assert_eq!(angles(UVec2::new(900, 900), false), [120.0, 120.0]);
        assert_eq!(angles(UVec2::new(1600, 900), true)[0], 75.0);
    }
}
