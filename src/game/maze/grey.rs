//! Takes the colour out of a level's pictures. That costs a frame nothing, and leaves a mod's
//! lights their own colours.

use crate::level::{Ceiling, Covering, CubLevel, Fog, Rgb, Role, Scenery};
use crate::scene::LUMA;

/// The grey world's fog is a shadow: it is whole within so many cells, and this much as bright as
/// the level's own.
const SHADOW_DISTANCE: f32 = 24.0;
const SHADOW_BRIGHTNESS: f32 = 0.35;

/// Without their hues, dark walls and floors could not be told apart. One is brightened towards this
/// level, by no more than this factor.
const LEAST_LEVEL: f32 = 80.0;
const MOST_GAIN: f32 = 3.0;
/// A locked door shines a little, to be seen through the shadow.
const DOOR_GAIN: f32 = 1.35;

/// Items, locked doors and what glows keep their colours.
pub fn greyed(level: &CubLevel) -> Scenery {
    let mut scenery = Scenery::clone(&level.scenery);
    let mut coloured_gains = vec![None; scenery.pictures.len()];
    for one in (level.ornaments.iter()).filter(|one| one.item.is_some() || one.look.glows) {
        coloured_gains[one.look.picture as usize..][..one.look.frames as usize].fill(Some(1.0));
    }
    for (door, _) in (scenery.doors.iter().zip(&level.locks)).filter(|(_, lock)| lock.is_some()) {
        coloured_gains[door.leaf as usize] = Some(DOOR_GAIN);
    }
    for (picture, coloured_gain) in scenery.pictures.iter_mut().zip(coloured_gains) {
        let gain = match picture.role {
            Role::Tile => gain_for(picture.mean_colour()),
            Role::Cutout => 1.0,
        };
        for texel in picture.texels.pixels_mut() {
            let colour = [texel[0], texel[1], texel[2]];
            texel.0[..3].copy_from_slice(&match coloured_gain {
                Some(gain) => colour.map(|channel| (f32::from(channel) * gain) as u8),
                None => grey(colour, gain),
            });
        }
    }
    scenery.floor = grey_paint(scenery.floor, gain_for);
    if let Ceiling::Roof(covering) = &mut scenery.ceiling {
        *covering = grey_paint(*covering, |_| 1.0);
    }
    scenery.fog = Fog {
        colour: grey(scenery.fog.colour, SHADOW_BRIGHTNESS),
        distance: scenery.fog.distance.min(SHADOW_DISTANCE),
    };
    scenery
}

fn gain_for(colour: Rgb) -> f32 {
    (LEAST_LEVEL / f32::from(grey(colour, 1.0)[0])).clamp(1.0, MOST_GAIN)
}

fn grey_paint(covering: Covering, gain: fn(Rgb) -> f32) -> Covering {
    match covering {
        Covering::Paint { near, far } => Covering::Paint {
            near: grey(near, gain(near)),
            far: grey(far, gain(far)),
        },
        tiles => tiles,
    }
}

fn grey(colour: Rgb, brightness: f32) -> Rgb {
    [(LUMA.dot(colour.map(f32::from).into()) * brightness + 0.5) as u8; 3]
}
