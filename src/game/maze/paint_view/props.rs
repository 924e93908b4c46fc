//! The sprites of a painted level's props, each of which is grey until paint reaches it.
//!
//! The list of billboards has each prop twice: in colour at its own index, where its lamp belongs to
//! it, and in grey as many places further on as there are props. One of the two is removed.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::IVec2;

use super::super::greyscale::grey;
use super::super::painting::{Painting, centre_of};
use super::super::state::State;
use crate::game::{Clock, Random, Timestamp};
use crate::level::{Cell, CubLevel, Map, PictureId, Prop, PropRole, SpriteLook};
use crate::scene::{Billboard, Billboards};

/// How long a prop bounces, and a plant opens, when it gets its colour.
const BLOOM_SECONDS: f32 = 0.6;
/// Props farther than this many columns or rows from the player get their colour with no animation.
const BLOOM_REACH: i32 = 20;

/// A plant is hidden from a player who is within this many cells of it.
const UNDERFOOT_RADIUS: f64 = 0.48;

/// The props' pictures, and their animations.
pub struct Props {
    /// The level's map, with grey copies of the props' pictures added.
    pub map: Arc<Map>,
    /// The props that are getting their colour, each with its index and when it began.
    blooming: Vec<(usize, Timestamp)>,
}

impl Props {
    /// Also returns the billboards, as they are for the paint that `painting` has.
    pub fn new(level: &CubLevel, painting: &Painting, random: &mut Random) -> (Self, Billboards) {
        let mut map = Map::clone(&level.map);
        let mut copies = BTreeMap::new();
        let in_colour = level.props.iter().map(awake_look);
        let in_grey = Vec::from_iter(level.props.iter().map(|prop| {
            if !starts_grey(prop) {
                return prop.look;
            }
            let picture = *copies
                .entry(prop.look.picture)
                .or_insert_with(|| add_grey_copy(&mut map, &prop.look));
            let look = SpriteLook {
                picture,
                glows: false,
                ..prop.look
            };
            if prop.role.is_some() {
                frame_of(look, 0)
            } else {
                look
            }
        }));
        let looks = level.props.iter().cycle().zip(in_colour.chain(in_grey));
        let mut billboards: Billboards = looks
            .map(|(prop, look)| Billboard::from_prop(&Prop { look, ..*prop }, random.next_f32()))
            .collect();
        for (index, prop) in level.props.iter().enumerate() {
            let is_grey = starts_grey(prop) && !has_colour(prop, painting);
            if is_grey || prop.role.is_some_and(PropRole::is_creature) {
                billboards.remove(index);
            }
            if !is_grey {
                billboards.remove(level.props.len() + index);
            }
        }
        (
            Self {
                map: map.into(),
                blooming: Vec::new(),
            },
            billboards,
        )
    }

    /// Gives its colour to the prop at `index`, if that is grey. The player is in the cell `player`.
    pub fn colour(
        &mut self,
        level: &CubLevel,
        index: usize,
        player: IVec2,
        clock: Clock,
        billboards: &mut Billboards,
    ) {
        let (prop, grey_index) = (&level.props[index], level.props.len() + index);
        if billboards.is_removed(grey_index) {
            return;
        }
        billboards.remove(grey_index);
        // A lamp must shine at once, which it does only from its own place in the list.
        let is_lamp = matches!(prop.role, Some(PropRole::Lamp | PropRole::Fountain));
        match is_lamp || (prop.cell - player).abs().max_element() > BLOOM_REACH {
            true => billboards.restore(index),
            false => self.blooming.push((index, clock.now())),
        }
    }

    /// Makes the prop at `index` grey again.
    pub fn drain(level: &CubLevel, index: usize, billboards: &mut Billboards) {
        billboards.remove(index);
        billboards.restore(level.props.len() + index);
    }

    /// Adds the props that are blooming to `moving`, and puts those that have finished in their places.
    pub fn animate(
        &mut self,
        level: &CubLevel,
        clock: Clock,
        billboards: &mut Billboards,
        moving: &mut Vec<Billboard>,
    ) {
        self.blooming.retain(|&(index, start)| {
            let (prop, progress) = (&level.props[index], clock.since(start) / BLOOM_SECONDS);
            if progress >= 1.0 {
                billboards.restore(index);
                return false;
            }
            let mut look = match prop.role {
                Some(PropRole::Plant) => frame_of(
                    prop.look,
                    1 + (progress * (prop.look.frames - 1) as f32) as u32,
                ),
                _ => prop.look,
            };
            // Squash and stretch, which dies away.
            let stretch = 0.22 * (1.0 - progress).powi(2) * libm::sinf(11.0 * progress);
            look.size *= glam::Vec2::new(1.0 - 0.6 * stretch, 1.0 + stretch);
            moving.push(Billboard::from_prop(&Prop { look, ..*prop }, 0.0));
            true
        });
    }
}

/// Removes from `billboards` a plant that the player is walking through, which would fill the screen.
pub fn hide_plant_underfoot(state: &State, billboards: &mut Billboards) {
    let (level, pose) = (&state.level, state.walker.pose.present);
    let is_plant = |prop: &Prop| {
        prop.role == Some(PropRole::Plant) && level.map.grid[prop.cell] == Cell::Floor
    };
    for (index, prop) in level.props_around(pose.cell(), 0) {
        if is_plant(prop) && centre_of(prop.cell).distance(pose.position) < UNDERFOOT_RADIUS {
            billboards.remove(index);
            billboards.remove(level.props.len() + index);
        }
    }
}

/// Returns `look` stopped at one frame, or at its last if it has fewer. A sprite with eight sides and
/// several frames then always shows its front.
pub fn frame_of(look: SpriteLook, frame: u32) -> SpriteLook {
    SpriteLook {
        picture: look.picture + frame.min(look.frames - 1),
        frames: 1,
        facing: look.facing.filter(|_| look.frames == 1),
        ..look
    }
}

/// Items, wells, creatures and decorations that glow have their colours from the start.
fn starts_grey(prop: &Prop) -> bool {
    match prop.role {
        Some(role) => role != PropRole::Well && !role.is_creature(),
        None => prop.item.is_none() && !prop.look.glows,
    }
}

fn has_colour(prop: &Prop, painting: &Painting) -> bool {
    match prop.role {
        Some(role) => !painting.is_asleep(role, prop.cell),
        None => painting.canvas.paint.covers(prop.cell),
    }
}

/// Returns how a prop looks once it has its colour. The first frame of one that paint wakes shows it
/// asleep, and a plant stays at its last.
fn awake_look(prop: &Prop) -> SpriteLook {
    let look = prop.look;
    match prop.role {
        Some(PropRole::Plant) => frame_of(look, u32::MAX),
        Some(PropRole::Lamp | PropRole::Fountain) if look.frames > 1 => SpriteLook {
            picture: look.picture + 1,
            frames: look.frames - 1,
            facing: None,
            ..look
        },
        _ => look,
    }
}

/// Adds grey copies of the pictures of `look` to `map`, and returns the first.
fn add_grey_copy(map: &mut Map, look: &SpriteLook) -> PictureId {
    let (first, pictures) = (look.picture as usize, map.pictures_mut());
    let copy = pictures.len();
    pictures.extend_from_within(first..first + look.picture_count() as usize);
    for texel in pictures[copy..]
        .iter_mut()
        .flat_map(|picture| picture.texels.pixels_mut())
    {
        let colour = grey([texel[0], texel[1], texel[2]], 1.0);
        texel.0[..3].copy_from_slice(&colour);
    }
    copy as PictureId
}
