//! [`WorldView`]: one course's scenery as it is now, with its water, its dead lamps and its fire.

use std::sync::Arc;

use glam::{DVec2, Vec3};

use super::blackout::Blackout;
use super::scenery::Scenery;
use super::setup::Visuals;
use super::state::State;
use super::view::finale;
use super::{flames, flood};
use crate::art::Rgb;
use crate::game::Outcome;
use crate::level::wayout::terrain::DRY;
use crate::level::{Area, Fog, Grid, Map, SpriteLook, UNREACHED};
use crate::scene::{Billboard, Billboards, FirstPersonScene, Interpolated, Pose};

/// The water is drawn at multiples of this height, in cells.
const WATER_STEP: f32 = 1.0 / 256.0;
/// In a blackout, the ambient light at the start and at the end, as a fraction of the level's own.
const BLACKOUT_AMBIENT: [f32; 2] = [0.75, 0.36];
/// It falls in this many steps, since the light is baked again at each.
const AMBIENT_STEPS: f32 = 24.0;
/// The fog that closes in during the last seconds of a fire, and of a blackout.
const SMOKE: Fog = Fog {
    colour: [92, 24, 12],
    distance: 7.5,
};
const GLOOM: Fog = Fog {
    colour: [3, 1, 10],
    distance: 7.0,
};

/// The spray that does so in a flood.
const SPRAY: Fog = Fog {
    colour: [10, 60, 70],
    distance: 12.0,
};

/// What the map's areas and the fixed sprites depend on.
#[derive(Clone, Copy, PartialEq)]
struct Conditions {
    water_level: f32,
    /// A fraction of the level's own ambient light.
    ambient: f32,
}

/// The world that the raycaster is given.
pub struct WorldView {
    /// Each cell's distance from the exit. `None` in format 1.
    pub to_exit: Option<Grid<u32>>,
    pub blackout: Blackout,
    scenery: Scenery,
    conditions: Conditions,
    map: Arc<Map>,
    /// The scenery's sprites, and after them the dead lamps.
    billboards: Billboards,
}

impl WorldView {
    /// Builds the world of the maze that `state` is in. Call [`Self::refresh`] before drawing it.
    pub fn new(visuals: &Visuals, state: &State) -> Self {
        let course = &state.course;
        let to_exit = course.terrain.as_ref().map(|_| {
            let dry = course.steps_to_exit();
            if dry[course.start] != UNREACHED {
                return dry;
            }
            course.steps_ever_to(course.exit)
        });
        let scenery = visuals.scenery(course, state.exits_found, to_exit.as_ref());
        let dark = to_exit.as_ref().filter(|_| course.rules.hazards.dark);
        Self {
            blackout: dark
                .map(|to_exit| Blackout::new(&scenery, to_exit))
                .unwrap_or_default(),
            to_exit,
            conditions: Conditions {
                water_level: DRY,
                ambient: 1.0,
            },
            map: scenery.map.clone(),
            billboards: Billboards::default(),
            scenery,
        }
    }

    /// Follows `state`. With `is_stale` the sprites are set again even if the hazards have not moved.
    /// Returns the place of the nearest lamp that has just died.
    pub fn refresh(&mut self, state: &State, mut is_stale: bool) -> Option<DVec2> {
        let conditions = Conditions::of(state);
        if conditions != self.conditions {
            self.conditions = conditions;
            let areas = self
                .scenery
                .map
                .areas
                .iter()
                .map(|area| self.area_now(area));
            self.map = Arc::new(self.scenery.map.with_areas(areas.collect()));
            is_stale = true;
        }
        if let Some(to_exit) = self
            .to_exit
            .as_ref()
            .filter(|_| state.course.rules.hazards.dark)
        {
            is_stale |= self.blackout.update(state, to_exit);
        }
        if !is_stale {
            return None;
        }
        let eye = state.walker.pose.present.position;
        let dying = self
            .blackout
            .dead()
            .filter(|lamp| !self.billboards.is_removed(lamp.sprite));
        let nearest = dying
            .map(|lamp| lamp.position)
            .min_by(|a, b| a.distance(eye).total_cmp(&b.distance(eye)));
        self.billboards = self.fixed_sprites(state);
        nearest
    }

    /// Describes the 3D view from `eye`. `widening` is added to the field of view, in degrees, and
    /// `burning` is how far the flames round the player have risen, from 0 to 1.
    pub fn scene(
        &self,
        state: &State,
        eye: Interpolated<Pose>,
        (widening, burning): (f64, f32),
        tick: u64,
    ) -> FirstPersonScene {
        let mut scene = FirstPersonScene::new(&self.map, self.billboards.clone(), eye, tick);
        if self.scenery.kit.is_some() {
            scene.sprite_near_plane = FirstPersonScene::WIDE_SPRITE_NEAR_PLANE;
        }
        if widening > 0.0 {
            let min_fov = self
                .map
                .min_fov
                .map(|angles| angles.map(|it| (it + widening).min(179.0)));
            scene.map = Arc::new(Map {
                min_fov,
                ..Map::clone(&self.map)
            });
        }
        let hazards = state.course.rules.hazards;
        if let Some(kit) = self.scenery.kit.as_ref().filter(|_| hazards.fire) {
            scene
                .billboards
                .set_moving(flames::sprites(state, kit, burning));
            let flames = state.fire.flames(&state.tuning.fire);
            for light in flames.filter_map(|it| self.scenery.firelight_at(it.position.as_ivec2())) {
                scene.billboards.restore(light);
            }
        }
        let fogs = [
            (hazards.fire, SMOKE),
            (hazards.dark, GLOOM),
            (hazards.flood, SPRAY),
        ];
        let last_fog = fogs
            .into_iter()
            .find_map(|(is_on, fog)| is_on.then_some(fog));
        scene.fog = last_fog.map(|last| mix_fog(self.map.fog, last, finale(state)));
        scene
    }

    /// Returns `area` under the water and in the light that there are now.
    fn area_now(&self, area: &Area) -> Area {
        let (
            mut area,
            Conditions {
                water_level,
                ambient,
            },
        ) = (*area, self.conditions);
        if let Some(lighting) = self.scenery.map.lighting.as_ref().filter(|_| ambient < 1.0) {
            area.ambient = Some(mix_colour(
                [0; 3],
                area.ambient.unwrap_or(lighting.ambient),
                ambient,
            ));
        }
        let water = self
            .scenery
            .kit
            .as_ref()
            .map_or(area.floor, |kit| kit.water);
        let surface = flood::surface_in(&area, water_level);
        if surface > area.floor_height {
            (area.floor_height, area.floor) = (surface, water);
        }
        if water_level > area.top_height {
            (area.top_height, area.top) = (water_level, water);
        }
        area
    }

    /// The sprites that stay in their cells. The exit, the hourglasses and the signs float, and the rest sink.
    fn fixed_sprites(&self, state: &State) -> Billboards {
        let Scenery {
            sprites,
            exit,
            firelights,
            ..
        } = &self.scenery;
        let floating = *exit..=exit + state.course.bonuses.len();
        let sunk = |mut sprite: Billboard| {
            let floor_height = |map: &Map| map.area_at(sprite.position.as_ivec2()).floor_height;
            sprite.look.lift -= floor_height(&self.map) - floor_height(&self.scenery.map);
            sprite
        };
        let whole = sprites.iter().enumerate();
        let whole = whole.map(|(index, &sprite)| {
            if floating.contains(&index) || is_sign(&sprite.look) {
                sprite
            } else {
                sunk(sprite)
            }
        });
        let dead = self.blackout.dead().map(|lamp| {
            let mut sprite = sunk(sprites[lamp.sprite]);
            (sprite.phase, sprite.look.glows) = (0.5, false);
            sprite
        });
        let mut billboards = Billboards::from_iter(whole.chain(dead));
        let won = (state.outcome == Outcome::Won && !sprites.is_empty()).then_some(*exit);
        let gone = (state.taken.iter().map(|index| exit + 1 + index))
            .chain(self.blackout.dead().map(|lamp| lamp.sprite))
            .chain(firelights.values().copied());
        for index in gone.chain(won) {
            billboards.remove(index);
        }
        billboards
    }
}

impl Conditions {
    fn of(state: &State) -> Self {
        let [first, last] = BLACKOUT_AMBIENT;
        let share_left = (state.hazard_share_left() * AMBIENT_STEPS).ceil() / AMBIENT_STEPS;
        Self {
            water_level: state
                .water_level()
                .map_or(DRY, |it| (it / WATER_STEP).floor() * WATER_STEP),
            ambient: match state.course.rules.hazards.dark {
                true => last + (first - last) * share_left,
                false => 1.0,
            },
        }
    }
}

/// Whether a sprite points the way: it has sides, and hangs above the floor.
fn is_sign(look: &SpriteLook) -> bool {
    look.facing.is_some() && look.lift > 0.0
}

/// Interpolates the colour and the density. Fog that is already thicker than `to` stays so.
fn mix_fog(from: Fog, to: Fog, fraction: f32) -> Fog {
    let [thin, thick] = [from.distance, to.distance.min(from.distance)].map(f32::recip);
    Fog {
        colour: mix_colour(from.colour, to.colour, fraction),
        distance: (thin + (thick - thin) * fraction).recip(),
    }
}

fn mix_colour(from: Rgb, to: Rgb, fraction: f32) -> Rgb {
    let [from, to] = [from, to].map(|colour| Vec3::from(colour.map(f32::from)));
    from.lerp(to, fraction)
        .to_array()
        .map(|channel| channel.round() as u8)
}
