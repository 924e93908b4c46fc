//! Lights a dark Platformer cave. It works out the light at the centre of each cell near the camera,
//! with soft shadows, and draws one `gloom` sprite on each. Neighbouring sprites overlap, and their
//! transparencies multiply to a smooth blend of the cells' light.

use glam::{IVec2, Vec2};

use super::piece_view::BLAST_LIGHT_SECONDS;
use super::state::State;
use super::view::View;
use super::{TILE_TEXELS, cell_centre, creature_sprites};
use crate::game::Accessibility;
use crate::level::Grid;
use crate::level::ber::Cave;
use crate::scene::{Quad, SpriteWriter, colour};

/// The frames of `gloom`. The light that frame k lets through is `DARKEST` to the power (k + 1) / 32.
const GLOOM_FRAMES: f32 = 32.0;
const DARKEST: f32 = 0.04;
/// The distance between the points at which a ray looks for rock, in tiles.
const RAY_STEP: f32 = 0.5;
/// The fraction of its light that a ray loses in one step through solid rock.
const ROCK_ABSORPTION: f32 = 0.45;

/// How far a light reaches in tiles, and its brightness at the middle. Full light is 1.
#[derive(Clone, Copy)]
struct Light(f32, f32);

const HERO: Light = Light(7.5, 1.25);
const LAMP: Light = Light(9.0, 1.5);
const CHECKPOINT: Light = Light(7.0, 1.2);
const BOMB: Light = Light(5.5, 1.3);
const BLAST: Light = Light(10.0, 2.2);
const LURE: Light = Light(7.0, 1.3);
/// Of a ghost, a puffer, the gem or the chest.
const GLIMMER: Light = Light(3.0, 0.7);

/// The light of a rectangle of cells.
#[derive(Clone)]
pub struct LightGrid {
    first: IVec2,
    light: Grid<f32>,
}

impl LightGrid {
    /// Returns the ambient light and that of the lamps, for the cells from `first` to `last`.
    pub fn of_lamps(cave: &Cave, [first, last]: [IVec2; 2]) -> Self {
        let ambient = 1.0 - f32::from(cave.header.darkness) / 100.0;
        let mut grid = Self {
            first,
            light: Grid::filled(last - first + 1, ambient),
        };
        for &lamp in cave.pieces.iter().flat_map(|pieces| &pieces.lamps) {
            grid.add(cave, cell_centre(lamp), LAMP);
        }
        grid
    }

    /// Adds a light at `source`, in tiles.
    fn add(&mut self, cave: &Cave, source: Vec2, Light(radius, brightness): Light) {
        let [first, last] = [-radius, radius].map(|side| (source + side).as_ivec2() - self.first);
        let (first, last) = (first.max(IVec2::ZERO), last.min(self.light.size() - 1));
        for y in first.y..=last.y {
            for at in (first.x..=last.x).map(|x| IVec2::new(x, y)) {
                let target = cell_centre(self.first + at);
                let falloff = 1.0 - target.distance(source) / radius;
                if falloff > 0.0 && self.light[at] < 1.0 {
                    let smooth = falloff * falloff * (3.0 - 2.0 * falloff);
                    self.light[at] += brightness * smooth * transmittance(cave, source, target);
                }
            }
        }
    }

    /// Adds the lights that move or change, and draws the dark that is left.
    pub fn draw(
        mut self,
        writer: &mut SpriteWriter,
        (state, view): (&State, &View),
        accessibility: Accessibility,
    ) {
        for (source, light) in changing_lights(state, view, accessibility) {
            self.add(&state.cave, source, light);
        }
        let frames = writer.art.sheet("gloom");
        let frames_per_log = GLOOM_FRAMES / libm::logf(DARKEST);
        // Most cells have the same light as the one before.
        let mut last = (f32::NAN, Quad::new(frames(0), Vec2::ZERO));
        for at in self.light.positions().filter(|&at| self.light[at] < 1.0) {
            let light = self.light[at];
            if light != last.0 {
                // The next darker frame is faded to fall between two frames.
                let depth = libm::logf(light.max(DARKEST)) * frames_per_log;
                let frame = depth.ceil().clamp(1.0, GLOOM_FRAMES);
                let frame_light = libm::expf(frame / frames_per_log);
                let opacity = ((1.0 - light) / (1.0 - frame_light)).min(1.0);
                let quad =
                    Quad::new(frames(frame as usize - 1), Vec2::ZERO).scaled(Vec2::splat(2.0));
                last = (light, quad.tinted(colour::faded(colour::NO_TINT, opacity)));
            }
            let quad = last.1.shifted(cell_centre(self.first + at) * TILE_TEXELS);
            writer.layer.quads.push(quad);
        }
    }
}

/// Returns every light but the lamps, each with its position in tiles.
fn changing_lights(state: &State, view: &View, accessibility: Accessibility) -> Vec<(Vec2, Light)> {
    let mut lights = vec![(state.position.present, HERO)];
    lights.extend(state.bomb.map(|bomb| (bomb.position.present, BOMB)));
    for &(at, time) in &view.pieces.blasts {
        // Without flashes, an explosion is no brighter than its bomb.
        let Light(radius, brightness) = if accessibility.flashes { BLAST } else { BOMB };
        let fade = 1.0 - view.clock.since(time) / BLAST_LIGHT_SECONDS;
        lights.push((at, Light(radius, brightness * fade.max(0.0))));
    }
    let angler = state.creatures.angler.iter();
    lights.extend(angler.map(|angler| (creature_sprites::lure(angler).present, LURE)));
    let ghosts = state.ghosts.awake.iter().map(|one| one.position.present);
    let puffers = (state.creatures.puffers.iter()).map(|one| one.position.present);
    let chest = state.cave.exits.first().filter(|_| state.is_chest_open());
    let mut cells = Vec::from_iter(chest.copied());
    if let Some(pieces) = &state.cave.pieces {
        cells.extend(pieces.gem.filter(|&gem| !state.is_taken[gem]));
        let lit = pieces.checkpoints.iter().filter(|&&at| state.is_taken[at]);
        lights.extend(lit.map(|&at| (cell_centre(at), CHECKPOINT)));
    }
    let glimmers = ghosts
        .chain(puffers)
        .chain(cells.into_iter().map(cell_centre));
    lights.extend(glimmers.map(|at| (at, GLIMMER)));
    lights
}

/// Returns the fraction of the light from `source` that reaches `target`. The ray stops half a tile
/// short, so that the face of a wall is lit.
fn transmittance(cave: &Cave, source: Vec2, target: Vec2) -> f32 {
    let length = source.distance(target);
    let step = (source - target).normalize_or_zero() * RAY_STEP;
    (1..(length / RAY_STEP) as u32)
        .map(|count| {
            1.0 - ROCK_ABSORPTION * rock_density(cave, target + step * (count as f32 + 0.5))
        })
        .product()
}

/// Returns 1 inside rock and 0 in the open. It changes smoothly across a wall's face, so that shadows
/// move smoothly with their light.
fn rock_density(cave: &Cave, at: Vec2) -> f32 {
    let corner = (at - 0.5).floor();
    let (cell, fraction) = (corner.as_ivec2(), at - 0.5 - corner);
    let row = |y| {
        let [left, right] = [0, 1].map(|x| f32::from(cave.is_wall(cell + IVec2::new(x, y))));
        left + (right - left) * fraction.x
    };
    let (top, bottom) = (row(0), row(1));
    (2.0 * (top + (bottom - top) * fraction.y) - 0.6).clamp(0.0, 1.0)
}
