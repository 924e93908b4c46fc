//! The minimap of the first-person games: a square on the HUD, north up, centred on the player.

use glam::{DVec2, IVec2, Vec2};

use crate::art::SpriteLibrary;
use crate::scene::{Colour, Pose, Quad, Rect, Scene, SpriteWriter, TextMinimap, colour};

/// Where the minimap is drawn, in canvas units.
const AREA: Rect = Rect::new(12.0, 12.0, 84.0, 84.0);

/// The part of the map that one frame's minimap shows.
pub struct Minimap {
    /// The width and height of the area shown, in cells.
    pub side_cells: f64,
    /// The player's position and heading.
    pub eye: Pose,
}

impl Minimap {
    /// Draws the border, and fills each cell for which `colour_of` returns a colour. Only visible
    /// cells are queried. Returns the same map for the terminal.
    pub fn draw_cells(
        &self,
        writer: &mut SpriteWriter,
        border: Colour,
        colour_of: impl Fn(IVec2) -> Option<Colour>,
    ) -> TextMinimap {
        writer.fill(AREA.grown(Vec2::splat(2.0)), border);
        writer.fill(AREA.grown(Vec2::ONE), colour::NIGHT);
        let [first, last] =
            [-0.5, 0.5].map(|half| (self.eye.position + half * self.side_cells).floor());
        for y in first.y as i32..=last.y as i32 {
            for cell in (first.x as i32..=last.x as i32).map(|x| IVec2::new(x, y)) {
                let corner = |at: IVec2| self.to_canvas(at.as_dvec2()).clamp(AREA.min, AREA.max);
                if let Some(colour) = colour_of(cell) {
                    let (min, max) = (corner(cell), corner(cell + 1));
                    writer.fill(Rect { min, max }, colour);
                }
            }
        }
        TextMinimap::around(self.eye, self.side_cells as i32 / 2, colour_of)
    }

    /// Draws a diamond at `position`, in cells, or at the edge in its direction if it is out of
    /// view. `size` is the diamond's side in canvas units.
    pub fn draw_marker(&self, writer: &mut SpriteWriter, position: DVec2, size: f32, tint: Colour) {
        let at = self.marker_position(position);
        for (side, tint) in [(size + 2.0, colour::NIGHT), (size, tint)] {
            let top = at - Vec2::Y * side * std::f32::consts::FRAC_1_SQRT_2;
            let square = Quad::new(SpriteLibrary::SOLID, top).scaled(Vec2::splat(side));
            writer.put(square.rotated(std::f32::consts::FRAC_PI_4).tinted(tint));
        }
    }

    /// Marks a ghost at `position`, in cells, on this map in `scene`, for a window and for a terminal.
    pub fn draw_ghost(&self, scene: &mut Scene, layer: u8, position: DVec2) {
        let mut writer = scene.hud.on(layer);
        writer.put(writer.sprite("racer", self.marker_position(position)));
        if let Some(minimap) = &mut scene.text_hud.minimap {
            minimap.markers.push((position, colour::SKY));
        }
    }

    /// Draws a line from the player that is `cells` long. `heading` is in compass degrees.
    pub fn draw_ray(&self, writer: &mut SpriteWriter, heading: f64, cells: f64, tint: Colour) {
        let size = Vec2::new((cells / self.side_cells) as f32 * AREA.size().x, 0.8);
        let line = Quad::new(SpriteLibrary::SOLID, AREA.centre()).scaled(size);
        writer.put(line.rotated(sprite_angle(heading)).tinted(tint));
    }

    /// Draws the player's arrow.
    pub fn draw_player(&self, writer: &mut SpriteWriter, tint: Colour) {
        let arrow = writer.sprite("arrow", AREA.centre());
        writer.put(arrow.rotated(sprite_angle(self.eye.heading)).tinted(tint));
    }

    /// Like [`Self::to_canvas`], but a position that is out of view comes to the edge in its direction.
    fn marker_position(&self, position: DVec2) -> Vec2 {
        let offset = self.to_canvas(position) - AREA.centre();
        let max_offset = AREA.size().x / 2.0 - 1.0;
        AREA.centre() + offset * (max_offset / offset.abs().max_element()).min(1.0)
    }

    /// Converts a map position, in cells, to canvas units.
    fn to_canvas(&self, position: DVec2) -> Vec2 {
        let fraction = (position - self.eye.position) / self.side_cells;
        AREA.centre() + fraction.as_vec2() * AREA.size()
    }
}

/// Converts compass degrees to the rotation, in radians, of a sprite that points east.
fn sprite_angle(heading: f64) -> f32 {
    ((heading - 90.0) % 360.0).to_radians() as f32
}
