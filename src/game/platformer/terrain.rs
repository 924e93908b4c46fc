//! Autotiles and decorates the Platformer's walls around the camera. The quads are cached, and
//! rebuilt only when the camera enters another chunk.

use glam::{IVec2, Vec2};

use super::TILE_TEXELS;
use super::lighting::LightGrid;
use crate::art::SpriteLibrary;
use crate::level::ber::{Cave, Theme, Tile};
use crate::scene::{Quad, WINDOW_HALF_EXTENT};

/// Width and height of a chunk, in cells.
const CHUNK_CELLS: i32 = 4;
/// Wall tiles sit on cell corners. Each row of the sheet has a tile for each wall pattern of the
/// four cells around a corner.
const PATTERNS: usize = 16;
/// The wall texture repeats every this many cells. The sheet has a row for each position in that
/// square.
const REPEAT: i32 = 4;

/// A kind of decoration: its frames in the theme's `decor` sheet, and the fraction of eligible
/// cells that get one.
type Decor = (std::ops::Range<usize>, f32);
const PLANTS: Decor = (0..4, 0.25);
const STONES: Decor = (4..8, 0.2);
const HANGING: Decor = (8..12, 0.28);
const FOSSILS: Decor = (12..14, 0.02);
const LITTER: Decor = (14..16, 0.05);

/// The cached quads and objects around the camera.
#[derive(Default)]
pub struct Terrain {
    /// The chunk that the cache was built for.
    chunk: Option<IVec2>,
    /// Kept apart from `rock` because they sway when drawn.
    pub plants: Vec<Quad>,
    /// In draw order: decorations behind the walls, the walls, and fossils set into them.
    pub rock: Vec<Quad>,
    /// The cells in view that have a coin, a chest or a ghost's lair.
    pub objects: Vec<(IVec2, Tile)>,
    /// The cells in view that have a piece which stays in its cell.
    pub pieces: Vec<(IVec2, Tile)>,
    /// The flooded cells in view, each with whether it is at the surface.
    pub water: Vec<(IVec2, bool)>,
    /// The light that does not change. `None` unless the cave is dark.
    pub lamplight: Option<LightGrid>,
}

/// Hashes `cell` and `salt` to a number in `0.0..1.0`.
pub fn cell_noise(cell: IVec2, salt: u32) -> f32 {
    let [x, y] = cell.as_uvec2().to_array();
    let mut bits = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77) ^ salt << 20;
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

impl Terrain {
    /// Rebuilds the cache if `camera_centre`, in texels, has moved to another chunk.
    pub fn update(
        &mut self,
        camera_centre: Vec2,
        cave: &Cave,
        style: (&SpriteLibrary, Theme),
        has_gravity: bool,
    ) {
        let chunk = (camera_centre / TILE_TEXELS / CHUNK_CELLS as f32)
            .floor()
            .as_ivec2();
        if self.chunk.replace(chunk) == Some(chunk) {
            return;
        }
        let reach = (WINDOW_HALF_EXTENT / TILE_TEXELS).ceil().as_ivec2();
        let (first, last) = (
            chunk * CHUNK_CELLS - reach,
            (chunk + 1) * CHUNK_CELLS + reach,
        );
        let cells =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)));
        let (art, theme) = style;
        let walls = art.sheet(&theme.sprite(if has_gravity { "rock" } else { "walls" }));
        let decor = art.sheet(&theme.sprite("decor"));
        let decorate = |cell: IVec2, (frames, density): Decor| {
            let roll = cell_noise(cell, frames.start as u32) / density;
            let frame = frames.start + (roll * frames.len() as f32) as usize;
            let foot = (cell.as_vec2() + Vec2::new(0.5, 1.0)) * TILE_TEXELS;
            (roll < 1.0).then(|| Quad::new(decor(frame), foot).flipped(cell_noise(cell, 99) < 0.5))
        };

        self.plants.clear();
        self.rock.clear();
        self.objects.clear();
        self.pieces.clear();
        self.water.clear();
        self.lamplight =
            (cave.header.darkness > 0).then(|| LightGrid::of_lamps(cave, [first, last]));
        let (mut tiles, mut fossils) = (Vec::new(), Vec::new());
        for cell in cells {
            let is_wall = |x, y| cave.is_wall(cell + IVec2::new(x, y));
            let corner = [(-1, -1), (0, -1), (-1, 0), (0, 0)].into_iter().zip(0..);
            let pattern: usize = corner
                .map(|((x, y), bit)| usize::from(is_wall(x, y)) << bit)
                .sum();
            if pattern > 0 {
                let IVec2 { x, y } = cell.rem_euclid(IVec2::splat(REPEAT));
                let frame = walls((x + REPEAT * y) as usize * PATTERNS + pattern);
                tiles.push(Quad::new(frame, cell.as_vec2() * TILE_TEXELS));
            }
            if cave.is_flooded(cell) {
                let is_open_above = !is_wall(0, -1) && !cave.is_flooded(cell - IVec2::Y);
                self.water.push((cell, has_gravity && is_open_above));
            }
            match cave.tile(cell) {
                Tile::Wall => {
                    let is_deep = || (0..9).all(|at| is_wall(at % 3 - 1, at / 3 - 1));
                    fossils.extend(decorate(cell, FOSSILS).filter(|_| has_gravity && is_deep()));
                }
                tile @ (Tile::Coin | Tile::Exit | Tile::Ghost) => self.objects.push((cell, tile)),
                tile if !matches!(tile, Tile::Air | Tile::Start | Tile::Walker | Tile::Water) => {
                    self.pieces.push((cell, tile));
                }
                _ if !has_gravity => self.rock.extend(decorate(cell, LITTER)),
                _ if is_wall(0, 1) => match decorate(cell, PLANTS) {
                    Some(plant) => self.plants.push(plant),
                    None => self.rock.extend(decorate(cell, STONES)),
                },
                _ if is_wall(0, -1) => self.rock.extend(decorate(cell, HANGING)),
                _ => {}
            }
        }
        self.rock.extend(tiles.into_iter().chain(fossils));
    }
}
