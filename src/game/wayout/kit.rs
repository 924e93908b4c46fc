//! [`Kit`]: the pictures and lamps that Wayout adds to a level of format 2, in one theme.

use std::sync::Arc;

use glam::IVec2;

use crate::files::Assets;
use crate::level::{self, Area, CubLevel, FloorMaterial, Lamp, Map, PictureId, SpriteLook};

/// A tiny `.cub` scene with one of each piece. It is read only to load them. The theme supplies the
/// walls, the lamp `l` and the barrel `o`.
const SCENE: &str = "format 2
sprite 2 frames=8 fps=10 size=0.9 glow light=255,215,110,5 @wayout/exit
sprite 3 frames=6 fps=8 size=0.4 glow lift=0.2 light=190,160,70,2.5 @wayout/hourglass
sprite 4 sides=8 size=0.4 glow lift=0.58 light=40,170,90,2.2 @wayout/sign
sprite 5 frames=6 fps=12 size=0.95 glow light=200,90,20,2.8 @wayout/flame
sprite 6 frames=6 fps=6 size=0.4 @wayout/smoke
grate 7 @castle/fence
picture flood frames=8 fps=7 glow=150 @wayout/water
area w ceiling=1 floor_picture=flood
area r ceiling=1
area s ceiling=sky
1GHIJ11111111
123456loN0701
1111111111111
areas
wrs
";

/// A sprite that can be put in any cell.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub look: SpriteLook,
    /// Its light, whose `prop`, `position` and `height` are still to be set.
    pub lamp: Option<Lamp>,
}

/// The loaded pieces. Their pictures are those of `map`.
#[derive(Clone, Debug)]
pub struct Kit {
    /// Its first wall is the theme's plain one, and the others are landmarks.
    pub map: Arc<Map>,
    pub exit: Piece,
    pub hourglass: Piece,
    pub sign: Piece,
    pub flame: Piece,
    pub smoke: Piece,
    pub lamp: Piece,
    pub barrel: Piece,
    pub water: FloorMaterial,
    /// The theme's materials under a ceiling, and under the sky.
    pub roofed: Area,
    pub open: Area,
}

impl Kit {
    /// Loads the kit with pictures from `files`. If a mod makes it unreadable, the stock one is used.
    pub fn load(theme: &str, files: &Assets) -> Self {
        let text = format!("theme {theme}\n{SCENE}");
        let read = |files: &Assets| Self::of(&level::read_cub(text.as_bytes(), files).level?);
        read(files)
            .or_else(|| read(&Assets::stock()))
            .expect("the stock kit reads")
    }

    fn of(scene: &CubLevel) -> Option<Self> {
        let lamps = &scene.map.lighting.as_ref()?.lamps;
        let piece = |x| {
            let index = scene
                .props
                .iter()
                .position(|prop| prop.cell == IVec2::new(x, 1))?;
            Some(Piece {
                look: scene.props[index].look,
                lamp: lamps
                    .iter()
                    .find(|lamp| lamp.prop as usize == index)
                    .copied(),
            })
        };
        let area = |x| *scene.map.area_at(IVec2::new(x, 0));
        Some(Self {
            map: scene.map.clone(),
            exit: piece(1)?,
            hourglass: piece(2)?,
            sign: piece(3)?,
            flame: piece(4)?,
            smoke: piece(5)?,
            lamp: piece(6)?,
            barrel: piece(7)?,
            water: area(0).floor,
            roofed: area(1),
            open: area(2),
        })
    }

    /// Appends the kit's pictures to those of `map`. Returns the kit with its pieces and its water
    /// renumbered for that map, and the pictures of its landmark walls there.
    pub fn merged_into(&self, map: &mut Map) -> (Self, Vec<[PictureId; 4]>) {
        let first = map.pictures.len() as PictureId;
        map.pictures_mut().extend(self.map.pictures.iter().cloned());
        for mut animation in self.map.animations.iter().copied() {
            animation.picture += first;
            map.animations.push(animation);
        }
        let mut kit = self.clone();
        let Self {
            exit,
            hourglass,
            sign,
            flame,
            smoke,
            lamp,
            barrel,
            water,
            ..
        } = &mut kit;
        for piece in [exit, hourglass, sign, flame, smoke, lamp, barrel] {
            piece.look.picture += first;
        }
        if let FloorMaterial::Texture(picture) = water {
            *picture += first;
        }
        let landmarks = self.map.walls[1..].iter();
        (
            kit,
            landmarks.map(|faces| faces.map(|it| it + first)).collect(),
        )
    }
}
