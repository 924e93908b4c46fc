//! The state of play, the level's lights and the moving sprites, as a mod's shaders get them. The
//! fields are documented in `shaders/mod_inputs.wgsl`.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3};

use crate::level::orbit_offset;
use crate::render::raycast::light::{self, Flicker, flicker_share};
use crate::render::raycast::nearest::nearest;
use crate::render::unit_colour;
use crate::scene::{
    CanvasTransform, InterpolatedView, PlayState, SpriteScene, TICKS_PER_SECOND, World,
};

const MAX_LIGHTS: usize = 32;
const MAX_MOVERS: usize = 32;
/// The seconds that stand for "never", which a shader can still do sums with.
const NEVER: f32 = 1e6;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Light {
    position: [f32; 3],
    radius: f32,
    colour: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Mover {
    uv: Vec2,
    velocity: Vec2,
    radius: f32,
    padding: u32,
}

/// `Play` in the shader.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Play {
    health: f32,
    time_left: f32,
    since_hit: f32,
    light_count: u32,
    ambient: Vec3,
    mover_count: u32,
    sun_direction: [f32; 4],
    sun_colour: [f32; 4],
    lights: [Light; MAX_LIGHTS],
    movers: [Mover; MAX_MOVERS],
}

impl Default for Play {
    fn default() -> Self {
        Self::of_state(PlayState::default())
    }
}

impl Play {
    /// Describes `world`, interpolated by `blend`, in a picture of `size` pixels.
    pub fn of(state: PlayState, world: &World, blend: f64, size: UVec2) -> Self {
        let mut play = Self::of_state(state);
        match world {
            World::FirstPerson(world) => play.add_lights(&world.between_ticks(blend)),
            World::Sprites(world) => play.add_movers(world, blend as f32, size),
        }
        play
    }

    fn of_state(state: PlayState) -> Self {
        Self {
            health: state.health,
            time_left: state.seconds_left.min(NEVER),
            since_hit: state.since_hit.min(NEVER),
            ambient: Vec3::ONE,
            sun_direction: [0.0, 0.0, 1.0, 0.0],
            ..Self::zeroed()
        }
    }

    fn add_lights(&mut self, view: &InterpolatedView) {
        let (scene, seconds) = (view.scene, view.seconds());
        let Some(lighting) = &scene.map.lighting else {
            return;
        };
        self.ambient = light::ambient(&scene.map, None);
        if let Some(sun) = lighting.sun {
            self.sun_direction = light::direction_of(sun).extend(0.0).into();
            self.sun_colour = unit_colour(sun.colour).extend(0.0).into();
        }
        let flicker = match scene.flicker {
            true => Flicker::at(seconds),
            false => Flicker::default(),
        };
        let lamps = lighting.lamps.iter();
        let burning = lamps.filter(|lamp| !scene.billboards.is_removed(lamp.prop as usize));
        let distances = burning.map(|lamp| (lamp.position.distance(view.eye.position), lamp));
        for (lamp, presence) in nearest(distances, MAX_LIGHTS) {
            let position =
                lamp.position.as_vec2() + orbit_offset(lamp.position, lamp.orbit, seconds);
            let colour = unit_colour(lamp.colour) * presence * flicker.gain(flicker_share(lamp));
            self.lights[self.light_count as usize] = Light {
                position: position.extend(lamp.height).into(),
                radius: lamp.radius,
                colour: colour.extend(0.0).into(),
            };
            self.light_count += 1;
        }
    }

    /// Lists the sprites that sweep the most of the picture. Glows and backgrounds do not count.
    fn add_movers(&mut self, world: &SpriteScene, blend: f32, size: UVec2) {
        let (canvas, size) = (CanvasTransform::fit(size), size.as_vec2());
        let camera = world.camera.previous.lerp(world.camera.present, blend);
        let layers = world.layers.iter().skip(world.backdrop_layers.into());
        let quads = layers
            .filter(|it| it.parallax == 1.0)
            .flat_map(|it| &it.quads);
        let moving = quads.filter(|quad| quad.motion != Vec2::ZERO && !quad.is_additive());
        let movers = moving.map(|quad| {
            let frame = &world.art.frames()[usize::from(quad.frame)];
            let middle = quad.position + (frame.size() / 2.0 - frame.pivot) * quad.scale;
            let extent = (frame.size() * quad.scale.abs()).min_element();
            Mover {
                uv: canvas.to_pixels(middle - quad.motion * (1.0 - blend) - camera) / size,
                velocity: quad.motion * TICKS_PER_SECOND as f32 * canvas.zoom / size,
                radius: 0.5 * extent * canvas.zoom / size.y,
                padding: 0,
            }
        });
        let in_view = movers.filter(|mover| (mover.uv - 0.5).abs().max_element() < 0.5);
        let ranked = in_view.map(|it| (f64::from(-it.radius * it.velocity.length()), it));
        for (mover, _) in nearest(ranked, MAX_MOVERS) {
            self.movers[self.mover_count as usize] = mover;
            self.mover_count += 1;
        }
    }
}
