//! A square of a first-person map on the HUD, north up, with the player in its middle.

use glam::{DVec2, IVec2, Vec2};

use crate::level::Art;
use crate::scene::{Brush, Chart, Colour, Pose, Quad, Rect, colour};

const AREA: Rect = Rect::new(12.0, 12.0, 84.0, 84.0);

pub struct Minimap {
    /// Cells along a side.
    pub side: f64,
    pub eye: Pose,
}

impl Minimap {
    /// Fills each cell with its colour, within a border, and gives the same as plain data. Only the
    /// cells that are shown are asked for.
    pub fn cells(
        &self,
        brush: &mut Brush,
        border: Colour,
        colour_of: impl Fn(IVec2) -> Option<Colour>,
    ) -> Chart {
        brush.fill(AREA.grown(Vec2::splat(2.0)), border);
        brush.fill(AREA.grown(Vec2::ONE), colour::NIGHT);
        let [first, last] = [-0.5, 0.5].map(|half| (self.eye.position + half * self.side).floor());
        for y in first.y as i32..=last.y as i32 {
            for cell in (first.x as i32..=last.x as i32).map(|x| IVec2::new(x, y)) {
                let corner = |at: IVec2| self.place_of(at.as_dvec2()).clamp(AREA.min, AREA.max);
                if let Some(colour) = colour_of(cell) {
                    let (min, max) = (corner(cell), corner(cell + 1));
                    brush.fill(Rect { min, max }, colour);
                }
            }
        }
        Chart::around(self.eye, self.side as i32 / 2, colour_of)
    }

    /// A diamond at `position`, or if that is not shown, at the edge that lies towards it.
    pub fn mark(&self, brush: &mut Brush, position: DVec2, size: f32, tint: Colour) {
        let away = self.place_of(position) - AREA.centre();
        let reach = AREA.size().x / 2.0 - 1.0;
        let at = AREA.centre() + away * (reach / away.abs().max_element()).min(1.0);
        for (side, tint) in [(size + 2.0, colour::NIGHT), (size, tint)] {
            let top = at - Vec2::Y * side * std::f32::consts::FRAC_1_SQRT_2;
            let square = Quad::new(Art::SOLID, top).scaled(Vec2::splat(side));
            brush.put(square.turned(std::f32::consts::FRAC_PI_4).tinted(tint));
        }
    }

    /// A line from the player, so many cells long.
    pub fn ray(&self, brush: &mut Brush, heading: f64, cells: f64, tint: Colour) {
        let size = Vec2::new((cells / self.side) as f32 * AREA.size().x, 0.8);
        let line = Quad::new(Art::SOLID, AREA.centre()).scaled(size);
        brush.put(line.turned(angle_of(heading)).tinted(tint));
    }

    pub fn player(&self, brush: &mut Brush, tint: Colour) {
        let arrow = brush.sprite("arrow", AREA.centre());
        brush.put(arrow.turned(angle_of(self.eye.heading)).tinted(tint));
    }

    fn place_of(&self, position: DVec2) -> Vec2 {
        let share = (position - self.eye.position) / self.side;
        AREA.centre() + share.as_vec2() * AREA.size()
    }
}

/// For a picture that points east.
fn angle_of(heading: f64) -> f32 {
    ((heading - 90.0) % 360.0).to_radians() as f32
}
