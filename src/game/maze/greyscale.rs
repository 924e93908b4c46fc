//! Makes the greyscale copy of a Maze level. Converting the textures once, rather than each frame,
//! costs no frame time and lets a mod's lights keep their colours.

use crate::art::{Rgb, Role};
use crate::level::{Ceiling, CubLevel, FloorMaterial, Fog, Map};
use crate::scene::LUMA;

/// The grey world's fog is opaque at this many cells, or nearer if the level's own fog is.
const FOG_DISTANCE: f32 = 24.0;
/// The brightness of that fog, as a fraction of the level's own.
const FOG_BRIGHTNESS: f32 = 0.35;

/// Without their hues, dark walls and floors could not be told apart, so they are brightened
/// towards this luma, out of 255.
const TARGET_LUMA: f32 = 80.0;
/// The largest factor by which they are brightened.
const MAX_GAIN: f32 = 3.0;
/// Locked doors are brightened by this factor, so that they show through the fog.
const DOOR_GAIN: f32 = 1.35;

/// Whether a texture turns grey or stays in colour, with the factor for its brightness.
#[derive(Clone, Copy)]
enum Conversion {
    Grey(f32),
    Colour(f32),
}

/// Returns the level's map in greyscale. Items, locked doors, glowing props and the light of lamps
/// keep their colours.
pub fn greyscale_map(level: &CubLevel) -> Map {
    let mut map = Map::clone(&level.map);
    let mut conversions = Vec::from_iter(map.pictures.iter().map(|picture| match picture.role {
        Role::Tile => Conversion::Grey(gain_for(picture.mean_colour())),
        Role::Cutout => Conversion::Grey(1.0),
    }));
    for prop in (level.props.iter()).filter(|prop| prop.item.is_some() || prop.look.glows) {
        conversions[prop.look.picture as usize..][..prop.look.picture_count() as usize]
            .fill(Conversion::Colour(1.0));
    }
    for (door, _) in (map.doors.iter().zip(&level.locks)).filter(|(_, lock)| lock.is_some()) {
        conversions[door.leaf as usize] = Conversion::Colour(DOOR_GAIN);
    }
    // The frames of an animation share one gain, or its brightness would pulse.
    for animation in &map.animations {
        let frames = &mut conversions[animation.picture as usize..][..animation.frames as usize];
        frames.fill(frames[0]);
    }
    for &[_, normal_map] in &map.normal_maps {
        conversions[normal_map as usize] = Conversion::Colour(1.0);
    }
    for (picture, conversion) in map.pictures_mut().iter_mut().zip(conversions) {
        for texel in picture.texels.pixels_mut() {
            let colour = [texel[0], texel[1], texel[2]];
            texel.0[..3].copy_from_slice(&match conversion {
                Conversion::Colour(gain) => colour.map(|channel| (f32::from(channel) * gain) as u8),
                Conversion::Grey(gain) => grey(colour, gain),
            });
        }
    }
    for area in &mut map.areas {
        area.floor = grey_material(area.floor, gain_for);
        area.top = grey_material(area.top, gain_for);
        if let Ceiling::Roof(material) = &mut area.ceiling {
            *material = grey_material(*material, |_| 1.0);
        }
        area.fog = area.fog.map(grey_fog);
        area.ambient = area.ambient.map(|light| grey(light, 1.0));
    }
    map.fog = grey_fog(map.fog);
    if let Some(lighting) = &mut map.lighting {
        lighting.ambient = grey(lighting.ambient, 1.0);
        if let Some(sun) = &mut lighting.sun {
            sun.colour = grey(sun.colour, 1.0);
        }
    }
    map
}

fn grey_fog(fog: Fog) -> Fog {
    Fog {
        colour: grey(fog.colour, FOG_BRIGHTNESS),
        distance: fog.distance.min(FOG_DISTANCE),
    }
}

/// The factor that brightens `colour` towards [`TARGET_LUMA`].
fn gain_for(colour: Rgb) -> f32 {
    (TARGET_LUMA / f32::from(grey(colour, 1.0)[0])).clamp(1.0, MAX_GAIN)
}

/// Converts a plain-coloured floor or ceiling. A textured one is converted with the other textures.
fn grey_material(material: FloorMaterial, gain: fn(Rgb) -> f32) -> FloorMaterial {
    match material {
        FloorMaterial::Gradient { near, far } => FloorMaterial::Gradient {
            near: grey(near, gain(near)),
            far: grey(far, gain(far)),
        },
        tiles => tiles,
    }
}

/// The luma of `colour` times `brightness`, in all three channels.
pub fn grey(colour: Rgb, brightness: f32) -> Rgb {
    [(LUMA.dot(colour.map(f32::from).into()) * brightness + 0.5) as u8; 3]
}
