//! Computes everything that is constant down a screen column of a wall or of the sky, such as its
//! texture column, mip level, light and fog, for eight columns at a time.
//!
//! The results go in a layer, which holds at most one surface for each of the eight columns. A
//! `mask` selects some of those columns, one in each SIMD lane.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::colour::{WideColour, scaled};
use super::lighting::SKY_HAZE_HEIGHT;
use super::simd::{Floats, LANES, Lanes};
use super::spans::Upright;
use super::trace::{FaceKind, Rays};
use super::view::FrameView;
use super::walls::{ColumnValues, WallColumns};
use crate::render::raycast::camera::{SKY_SLOPE, sky_repeats};
use crate::render::raycast::cells::SHELTER_REACH;
use crate::render::raycast::light::layout::{FACE_NORMALS, MAX_LIGHT};
use crate::render::raycast::light::{Coverage, LightMap};

/// A door or grate takes the light of the floor this far in front of it, in cells.
const LEAF_LIGHT_OFFSET: f32 = 0.2;

/// Stores in `layer` how to draw the upright surface that the rays in `mask` meet.
#[inline(always)]
pub fn set_wall<V: Lanes>(
    view: &FrameView,
    upright: &Upright<V>,
    rays: &Rays<V>,
    mask: V,
    layer: &mut WallColumns,
) {
    let (
        Upright {
            face,
            heights: [bottom, top],
            ..
        },
        eye_height,
    ) = (upright, view.camera.height);
    let (splat, is_grate, air) = (
        V::Floats::splat,
        face.kind == FaceKind::Grate,
        view.air(upright.air),
    );
    // The height at which v is 0, and the height that the picture covers.
    let (origin, picture_height) = match view.map.picture_height {
        height if !view.has_heights => (height, height),
        height if face.kind == FaceKind::Wall || face.is_secret => {
            ((top / height).ceil() * height, height)
        }
        _ => (*top, top - bottom),
    };
    let pixels = face.depths / splat(view.camera.focal);
    // The more a wall is turned away, the more of it one column covers.
    let footprint = [
        pixels / rays.0[face.axis()].direction.abs().max(splat(1e-6)),
        pixels / splat(picture_height),
    ];
    let picture = view.frame_of(face.picture);

    // Ambient occlusion from an inside corner is constant down the column, so it goes into the
    // light. That from the floor varies by row, and is a fraction of the light that remains.
    let contact_shade = view.lighting.contact_shade();
    let unoccluded = splat(1.0) - splat(contact_shade) * face.corners;
    let foot = (splat(if upright.is_lintel {
        0.0
    } else {
        contact_shade
    }) / unoccluded)
        .sqrt();
    let (strength, fog) = view.lighting.shades(face.depths, air.haze);
    // A light map holds half of the light, and so does a grate's factor.
    let is_halved = is_grate || view.light().is_some();
    let strength = strength * unoccluded * splat(if is_halved { MAX_LIGHT.recip() } else { 1.0 });
    let mut light = scaled(view.lighting.face_light(face.side), strength);
    if let Some(light_map) = view.light() {
        let patch = light_map
            .face(face.cell, face.side)
            .filter(|_| face.kind == FaceKind::Wall);
        light = match (patch, face.kind) {
            (Some(_), _) => scaled(Vec3::splat(MAX_LIGHT), strength),
            (None, FaceKind::Wall) => {
                scaled(view.lighting.face_light(face.side) * air.ambient, strength)
            }
            (None, _) => {
                let [red, green, blue] = leaf_lights(
                    view,
                    light_map,
                    face.side,
                    is_grate.then_some(air.ambient),
                    rays.directions(),
                    face.depths.store(),
                );
                [
                    V::Floats::load(&red) * strength,
                    V::Floats::load(&green) * strength,
                    V::Floats::load(&blue) * strength,
                ]
            }
        };
        layer
            .mapped
            .set(mask, light_map, patch, face.u, eye_height, pixels);
        if light_map.shows_paint() && face.kind == FaceKind::Wall {
            let coverage =
                patch.map_or(Coverage::None, |_| light_map.coverage(face.cell, face.side));
            layer.coverage.set(mask, coverage);
        }
        layer.glows |= view.glows[picture as usize];
    }
    // With a light map, the alpha is the factor of a texel that glows fully.
    let glow = if is_halved && !is_grate {
        strength
    } else {
        splat(0.0)
    };
    let last_term = if is_grate {
        WideColour::default()
    } else {
        WideColour::final_term(Vec3::ZERO)
    };
    // Whole repeats are left out, or a tall wall's fixed-point texel rows would overflow.
    let level_v = origin / picture_height - eye_height / picture_height;
    let level_v = if view.has_heights {
        level_v - level_v.floor()
    } else {
        level_v
    };
    let values = ColumnValues {
        texels: view.by_column.columns(picture, mask, face.u, footprint),
        v: [splat(level_v), footprint[1]],
        picture_from: V::splat(0),
        light: WideColour::factors(light, glow),
        fog: WideColour::colours(fog) + last_term.splat(),
        fade: [
            splat(1.0 - (eye_height - bottom) / SHELTER_REACH) * foot,
            pixels * splat(SHELTER_REACH.recip()) * foot,
        ],
    };
    layer.set(mask, &values);
}

/// Returns the red, green and blue light on the side of a door or grate that eight `rays` meet at
/// `depths`. Light shines through a grate, so that is as bright as its brighter side, and at
/// least as `grate_ambient`, which is `None` for a door.
fn leaf_lights(
    view: &FrameView,
    light_map: &LightMap,
    side: usize,
    grate_ambient: Option<Vec3>,
    rays: [Vec2; LANES],
    depths: [f32; LANES],
) -> [[f32; LANES]; 3] {
    let offset = FACE_NORMALS[side].as_vec2() * LEAF_LIGHT_OFFSET;
    let lights: [Vec3; LANES] = std::array::from_fn(|lane| {
        let at = |offset: Vec2| {
            light_map
                .on_floor(view.camera.position() + (rays[lane] * depths[lane] + offset).as_dvec2())
        };
        grate_ambient.map_or_else(
            || at(offset),
            |ambient| at(offset).max(at(-offset)).max(ambient),
        )
    });
    [0, 1, 2].map(|channel| lights.map(|light| light[channel]))
}

/// Stores in `layer` how to draw the sky along the rays in `mask`. The map must have one.
#[inline(always)]
pub fn set_sky<V: Lanes>(view: &FrameView, rays: &Rays<V>, mask: V, layer: &mut WallColumns) {
    let (picture, splat, focal) = (
        view.sky.expect("a sky"),
        V::Floats::splat,
        view.camera.focal,
    );
    let turns = sky_repeats(view.map.picture(picture).size()) / TAU;
    let squared_lengths =
        rays.0[0].direction * rays.0[0].direction + rays.0[1].direction * rays.0[1].direction;
    let rows_in_picture = splat(focal * SKY_SLOPE) * squared_lengths.sqrt();
    let v_step = splat(1.0) / rows_in_picture;
    let (mut angles, is_wanted) = ([0.0; LANES], mask.store());
    for (lane, ray) in rays
        .directions()
        .into_iter()
        .enumerate()
        .filter(|&(lane, _)| is_wanted[lane] != 0)
    {
        angles[lane] = libm::atan2f(ray.x, -ray.y);
    }
    let u = V::Floats::load(&angles) * splat(turns);
    let haze = f32::from(view.lighting.has_fog());
    let values = ColumnValues {
        texels: view.sky_texels.columns(
            picture,
            mask,
            u - u.floor(),
            [splat(turns / focal) / squared_lengths, v_step],
        ),
        v: [splat(1.0), v_step],
        picture_from: view.rows_at(splat(0.0) - rows_in_picture),
        light: WideColour::default().splat(),
        fog: WideColour::colour(view.lighting.haze.colour.extend(0.0)).splat(),
        fade: [splat(haze), splat(haze / SKY_HAZE_HEIGHT) * v_step],
    };
    layer.set(mask, &values);
}
