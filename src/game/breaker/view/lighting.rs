//! How much light falls on each Breaker brick. It adds a shine near a ball, and in a dark level it is
//! all that shows the bricks. Lengths are in texels.

use glam::{IVec2, Vec2};

use crate::game::breaker::event::Event;
use crate::game::breaker::field::Field;
use crate::level::Grid;
use crate::scene::Rect;

/// How far a ball's light reaches, in a lit level and in a dark one.
const BALL_RADII: [f32; 2] = [60.0, 105.0];
const BAT_RADIUS: f32 = 110.0;
const LAMP_RADIUS: f32 = 80.0;
const BLAST_RADIUS: f32 = 110.0;
/// The share of a brick's light that is left after a tick, in a lit level and in a dark one. In the
/// dark it takes about two seconds to fade, so that the player can remember what was there.
const AFTERGLOWS: [f32; 2] = [0.85, 0.988];
/// Only this many balls cast light, which bounds the cost of a tick.
const MAX_BALL_LIGHTS: usize = 16;

/// Each cell's light, from 0 to 1.
pub struct Lighting {
    cells: Grid<f32>,
    is_dark: bool,
}

impl Lighting {
    /// A dark level begins fully lit, for a glimpse of it.
    pub fn new(field: &Field, is_dark: bool) -> Self {
        let cells = Grid::filled(field.bricks.size(), f32::from(is_dark));
        Self { cells, is_dark }
    }

    pub fn at(&self, cell: IVec2) -> f32 {
        self.cells.get(cell).unwrap_or(0.0)
    }

    /// Fades the light, and adds that of the balls and, in a dark level, of the bats and the lamps.
    pub fn tick(&mut self, field: &Field) {
        let index = usize::from(self.is_dark);
        for light in self.cells.cells_mut() {
            // The floor keeps the number from becoming subnormal, which is slow.
            *light = (*light * AFTERGLOWS[index]).max(1e-4);
        }
        for ball in field.balls.iter().take(MAX_BALL_LIGHTS) {
            self.add(field, ball.position.present, BALL_RADII[index]);
        }
        if self.is_dark {
            for bat in &field.bats {
                self.add(field, bat.position.present, BAT_RADIUS);
            }
            for (cell, _) in field
                .bricks
                .standing()
                .filter(|(_, brick)| brick.kind.glows)
            {
                self.add(field, field.bricks.cell_rect(cell).centre(), LAMP_RADIUS);
            }
        }
    }

    /// In a dark level, an explosion lights the bricks round it.
    pub fn handle_event(&mut self, event: Event, field: &Field) {
        if let Event::BrickBroke(cell, kind) = event
            && kind.explodes
            && self.is_dark
        {
            self.add(field, field.bricks.cell_rect(cell).centre(), BLAST_RADIUS);
        }
    }

    fn add(&mut self, field: &Field, at: Vec2, radius: f32) {
        for (cell, _) in field
            .bricks
            .within(Rect::around(at, Vec2::splat(2.0 * radius)))
        {
            let distance = field.bricks.cell_rect(cell).centre().distance(at);
            let light = &mut self.cells[cell];
            *light = light.max(1.3 * (1.0 - distance / radius)).min(1.0);
        }
    }
}
