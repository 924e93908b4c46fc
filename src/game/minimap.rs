//! A square of a first-person map on the HUD, north up, with the player in its middle.

use glam::{DVec2, IVec2, Vec2};

use crate::level::Art;
use crate::scene::{Brush, Colour, Pose, Quad, Rect, colour};

pub struct Minimap {
    pub area: Rect,
    /// Cells along a side.
    pub side: f64,
    pub eye: Pose,
}

impl Minimap {
    /// Fills each cell with its colour. Only the cells that are shown are asked for.
    pub fn cells(&self, brush: &mut Brush, colour_of: impl Fn(IVec2) -> Option<Colour>) {
        let [first, last] = [-0.5, 0.5].map(|half| (self.eye.position + half * self.side).floor());
        for y in first.y as i32..=last.y as i32 {
            for cell in (first.x as i32..=last.x as i32).map(|x| IVec2::new(x, y)) {
                let [min, max] = [cell, cell + 1].map(|corner| {
                    (self.place_of(corner.as_dvec2())).clamp(self.area.min, self.area.max)
                });
                colour_of(cell).inspect(|&colour| brush.fill(Rect { min, max }, colour));
            }
        }
    }

    /// A diamond at `position`, or if that is not shown, at the edge that lies towards it.
    pub fn mark(&self, brush: &mut Brush, position: DVec2, size: f32, tint: Colour) {
        let (middle, away) = (
            self.area.centre(),
            self.place_of(position) - self.area.centre(),
        );
        let reach = self.area.size().x / 2.0 - 1.0;
        let at = middle + away * (reach / away.abs().max_element()).min(1.0);
        for (side, tint) in [(size + 2.0, colour::NIGHT), (size, tint)] {
            let top = at - Vec2::Y * side * std::f32::consts::FRAC_1_SQRT_2;
            let square = Quad::new(Art::SOLID, top).scaled(Vec2::splat(side));
            brush.put(square.turned(std::f32::consts::FRAC_PI_4).tinted(tint));
        }
    }

    pub fn player(&self, brush: &mut Brush, tint: Colour) {
        // The arrow's picture points east.
        let angle = ((self.eye.heading - 90.0) % 360.0).to_radians() as f32;
        brush.put(
            brush
                .sprite("arrow", self.area.centre())
                .turned(angle)
                .tinted(tint),
        );
    }

    fn place_of(&self, position: DVec2) -> Vec2 {
        let share = (position - self.eye.position) / self.side;
        self.area.centre() + share.as_vec2() * self.area.size()
    }
}
