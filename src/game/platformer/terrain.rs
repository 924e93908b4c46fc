//! The walls round the camera, tiled by their neighbours, and what grows on them. They are laid out
//! again only when the camera has gone some way.

use glam::{IVec2, Vec2};

use super::TEXELS;
use super::setup::Theme;
use crate::level::Art;
use crate::level::ber::{Cave, Tile};
use crate::scene::{Quad, REACH};

/// The camera may be anywhere in a square of so many cells.
const SLACK: i32 = 4;
/// A sheet of walls has a tile for each pattern of four cells, in a row for each place in a square
/// of so many corners.
const PATTERNS: usize = 16;
const REPEAT: i32 = 4;

/// Some frames of a theme's `decor`, and the share of the cells that could have one which do.
type Growth = (std::ops::Range<usize>, f32);
const PLANTS: Growth = (0..4, 0.25);
const STONES: Growth = (4..8, 0.2);
const HANGING: Growth = (8..12, 0.28);
const FOSSILS: Growth = (12..14, 0.02);
const LITTER: Growth = (14..16, 0.05);

#[derive(Default)]
pub struct Terrain {
    /// The square that the camera was in.
    square: Option<IVec2>,
    /// These sway.
    pub plants: Vec<Quad>,
    /// What is behind the walls, the walls, and what is set into them.
    pub rock: Vec<Quad>,
    /// The cells near enough to be seen that have coins, chests or lairs.
    pub things: Vec<(IVec2, Tile)>,
}

/// From 0 up to 1, and always the same for a cell and a purpose.
pub fn chance(cell: IVec2, purpose: u32) -> f32 {
    let [x, y] = cell.as_uvec2().to_array();
    let mut bits = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77) ^ purpose << 20;
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

impl Terrain {
    pub fn keep_round(
        &mut self,
        middle: Vec2,
        cave: &Cave,
        look: (&Art, Theme),
        has_gravity: bool,
    ) {
        let square = (middle / TEXELS / SLACK as f32).floor().as_ivec2();
        if self.square.replace(square) == Some(square) {
            return;
        }
        let reach = (REACH / TEXELS).ceil().as_ivec2();
        let (first, last) = (square * SLACK - reach, (square + 1) * SLACK + reach);
        let cells =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)));
        let (art, theme) = look;
        let walls = art.sheet(&theme.sprite(if has_gravity { "rock" } else { "walls" }));
        let decor = art.sheet(&theme.sprite("decor"));
        let grown = |cell: IVec2, (frames, share): Growth| {
            let luck = chance(cell, frames.start as u32) / share;
            let frame = frames.start + (luck * frames.len() as f32) as usize;
            let foot = (cell.as_vec2() + Vec2::new(0.5, 1.0)) * TEXELS;
            (luck < 1.0).then(|| Quad::new(decor(frame), foot).flipped(chance(cell, 99) < 0.5))
        };

        self.plants.clear();
        self.rock.clear();
        self.things.clear();
        let (mut tiles, mut inlays) = (Vec::new(), Vec::new());
        for cell in cells {
            let is_wall = |x, y| cave.is_wall(cell + IVec2::new(x, y));
            let corner = [(-1, -1), (0, -1), (-1, 0), (0, 0)].into_iter().zip(0..);
            let pattern: usize = corner
                .map(|((x, y), bit)| usize::from(is_wall(x, y)) << bit)
                .sum();
            if pattern > 0 {
                let IVec2 { x, y } = cell.rem_euclid(IVec2::splat(REPEAT));
                let frame = walls((x + REPEAT * y) as usize * PATTERNS + pattern);
                tiles.push(Quad::new(frame, cell.as_vec2() * TEXELS));
            }
            match cave.tile(cell) {
                Tile::Wall => {
                    let is_deep = || (0..9).all(|at| is_wall(at % 3 - 1, at / 3 - 1));
                    inlays.extend(grown(cell, FOSSILS).filter(|_| has_gravity && is_deep()));
                }
                tile @ (Tile::Coin | Tile::Exit | Tile::Ghost) => self.things.push((cell, tile)),
                _ if !has_gravity => self.rock.extend(grown(cell, LITTER)),
                _ if is_wall(0, 1) => match grown(cell, PLANTS) {
                    Some(plant) => self.plants.push(plant),
                    None => self.rock.extend(grown(cell, STONES)),
                },
                _ if is_wall(0, -1) => self.rock.extend(grown(cell, HANGING)),
                _ => {}
            }
        }
        self.rock.extend(tiles.into_iter().chain(inlays));
    }
}
