//! Takes the colour out of a level's pictures. That costs a frame nothing, and leaves a mod's
//! lights their own colours.

use crate::level::{Ceiling, Covering, CubLevel, Fog, Rgb, Scenery};
use crate::scene::LUMA;

/// The grey world's fog is a shadow: it is whole within so many cells, and this much as bright as
/// the level's own.
const SHADOW_DISTANCE: f32 = 24.0;
const SHADOW_BRIGHTNESS: f32 = 0.35;

/// Items, locked doors and what glows keep their colours.
pub fn greyed(level: &CubLevel) -> Scenery {
    let mut scenery = Scenery::clone(&level.scenery);
    let mut keeps_colour = vec![false; scenery.pictures.len()];
    for one in (level.ornaments.iter()).filter(|one| one.item.is_some() || one.look.glows) {
        keeps_colour[one.look.picture as usize..][..one.look.frames as usize].fill(true);
    }
    for (door, lock) in scenery.doors.iter().zip(&level.locks) {
        keeps_colour[door.leaf as usize] |= lock.is_some();
    }
    let pictures = scenery.pictures.iter_mut().zip(keeps_colour);
    for (picture, _) in pictures.filter(|(_, keeps_colour)| !keeps_colour) {
        for texel in picture.texels.pixels_mut() {
            let [red, green, blue, _] = texel.0;
            texel.0[..3].copy_from_slice(&grey([red, green, blue], 1.0));
        }
    }
    scenery.floor = grey_paint(scenery.floor);
    if let Ceiling::Roof(covering) = &mut scenery.ceiling {
        *covering = grey_paint(*covering);
    }
    scenery.fog = Fog {
        colour: grey(scenery.fog.colour, SHADOW_BRIGHTNESS),
        distance: scenery.fog.distance.min(SHADOW_DISTANCE),
    };
    scenery
}

fn grey_paint(covering: Covering) -> Covering {
    match covering {
        Covering::Paint { near, far } => Covering::Paint {
            near: grey(near, 1.0),
            far: grey(far, 1.0),
        },
        tiles => tiles,
    }
}

fn grey(colour: Rgb, brightness: f32) -> Rgb {
    [(LUMA.dot(colour.map(f32::from).into()) * brightness + 0.5) as u8; 3]
}
