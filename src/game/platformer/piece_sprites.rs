//! Draws the Platformer's pieces: platforms, springs, spikes, gates, lamps, the gem and water.

use glam::{IVec2, Vec2};

use super::geometry::spikes_hang;
use super::hitbox::TILE;
use super::state::State;
use super::terrain::{Terrain, cell_noise};
use super::view::View;
use super::{TILE_TEXELS, cell_centre, layer, rafts};
use crate::art::FrameId;
use crate::game::{TICK, Timestamp};
use crate::level::ber::Tile;
use crate::scene::{Interpolated, Quad, SpriteScene, TICKS_PER_SECOND, WINDOW_HALF_EXTENT, colour};

/// A gate's frames for one group, from shut to open.
const GATE_STAGES: usize = 4;
/// A crumbling block's frames, from whole to nearly gone.
const CRUMBLE_STAGES: usize = 4;
/// The last frame of a switch's dial, which is empty.
const EMPTY_DIAL: f32 = 8.0;
/// The length of the spring's `bounce` and of the checkpoint's `lighting`, in seconds.
const ONE_OFF_SECONDS: f32 = 0.27;
/// The opacity of a crumbling block that is away.
const FALLEN_OPACITY: f32 = 0.14;
/// Water is drawn behind the actors, and again with this opacity in front, so that they keep their colours.
const FRONT_WATER_OPACITY: f32 = 0.3;

/// Adds the pieces near the camera to `scene`.
pub fn draw(scene: &mut SpriteScene, state: &State, view: &View, terrain: &Terrain) {
    let seconds = view.clock.seconds();
    if state.physics.has_gravity {
        draw_rafts(scene, state, view);
    }
    for &(cell, tile) in &terrain.pieces {
        let at = cell_centre(cell) * TILE_TEXELS;
        let quad = match tile {
            Tile::Crumble => Some(crumbling_block(cell, state, view)),
            _ => frame_of(cell, tile, state, view).map(|frame| Quad::new(frame, at)),
        };
        scene.on(layer::ROCK).layer.quads.extend(quad);
        draw_lights(scene, (cell, tile), state, view);
    }
    let [body, surface] =
        ["body", "surface"].map(|part| view.art.looping_frame("water", part, seconds));
    for &(cell, is_surface) in &terrain.water {
        let frame = if is_surface { surface } else { body };
        let quad = Quad::new(frame, cell_centre(cell) * TILE_TEXELS);
        scene.on(layer::ROCK).put(quad);
        let tint = colour::faded(colour::NO_TINT, FRONT_WATER_OPACITY);
        scene.on(layer::WATER).put(quad.tinted(tint));
    }
}

/// Returns the frame of the piece in `cell`, if it is there and is lit like the rock.
fn frame_of(cell: IVec2, tile: Tile, state: &State, view: &View) -> Option<FrameId> {
    let (art, cave, seconds) = (&view.art, &state.cave, view.clock.seconds());
    let has_gravity = state.physics.has_gravity;
    // The time into a one-off animation, while this cell plays it.
    let playing = |last: Option<(IVec2, Timestamp)>| {
        let age = last
            .filter(|&(at, _)| at == cell)
            .map(|(_, at)| view.clock.since(at));
        age.filter(|&age| age < ONE_OFF_SECONDS)
    };
    let gate = |group: u8, openness: f32| {
        let stage = (openness * (GATE_STAGES - 1) as f32).round() as usize;
        art.frame("sluice", GATE_STAGES * usize::from(group) + stage)
    };
    Some(match tile {
        Tile::Ledge if has_gravity => {
            let joins = |side| matches!(cave.tile(cell + side), Tile::Ledge | Tile::Wall);
            let frame = match [IVec2::NEG_X, IVec2::X].map(joins) {
                [false, false] => 0,
                [false, true] => 1,
                [true, true] => 2,
                [true, false] => 3,
            };
            art.frame("ledge", frame)
        }
        Tile::Spring if has_gravity => match playing(view.pieces.bounce) {
            Some(age) => art.looping_frame("spring", "bounce", age),
            None => art.looping_frame("spring", "idle", seconds),
        },
        Tile::Spikes => art.frame(
            "spikes",
            usize::from(has_gravity && spikes_hang(cave, cell)),
        ),
        Tile::Cracked if !state.mechanisms.is_broken(cave, cell) => {
            art.frame("cracked", usize::from(cell_noise(cell, 7) < 0.5))
        }
        Tile::Gate { group } => gate(group, view.pieces.gates[usize::from(group)]),
        Tile::Bridge { group } => gate(group, 1.0 - view.pieces.gates[usize::from(group)]),
        Tile::Switch { group, .. } => {
            let is_on = state.mechanisms.is_on(group);
            art.frame("switch", 2 * usize::from(group) + usize::from(is_on))
        }
        Tile::Checkpoint => match playing(view.pieces.lighting) {
            Some(age) => art.looping_frame("checkpoint", "lighting", age),
            None if state.is_taken[cell] => art.looping_frame("checkpoint", "lit", seconds),
            None => art.looping_frame("checkpoint", "unlit", seconds),
        },
        Tile::Lamp => art.looping_frame("cave-lamp", "burn", seconds + cell_noise(cell, 8)),
        _ => return None,
    })
}

/// A block shakes and cracks until it falls. A faint copy then shows where it will be back.
fn crumbling_block(cell: IVec2, state: &State, view: &View) -> Quad {
    let at = cell_centre(cell) * TILE_TEXELS;
    let frames = view.art.sheet("crumble");
    let mut crumbling = state.mechanisms.crumbling.iter();
    match crumbling.find(|block| block.cell == cell) {
        None => Quad::new(frames(0), at),
        Some(block) if block.has_fallen => {
            Quad::new(frames(0), at).tinted(colour::faded(colour::NO_TINT, FALLEN_OPACITY))
        }
        Some(block) => {
            let age = state.ticks.saturating_sub(block.since) as f32 * TICK;
            let stage = 1.0 + age / state.tuning.pieces.crumble * (CRUMBLE_STAGES - 1) as f32;
            let frame = frames((stage as usize).min(CRUMBLE_STAGES - 1));
            Quad::new(frame, at + Vec2::X * libm::sinf(70.0 * age))
        }
    }
}

/// Draws the parts of a piece that the dark does not dim.
fn draw_lights(scene: &mut SpriteScene, (cell, tile): (IVec2, Tile), state: &State, view: &View) {
    let at = cell_centre(cell) * TILE_TEXELS;
    let seconds = view.clock.seconds() + 9.0 * cell_noise(cell, 8);
    let mut writer = scene.on(layer::LIGHTS);
    let mut glow = |at, tint, opacity, size: f32| {
        let size = size * (1.0 + 0.05 * libm::sinf(5.0 * seconds));
        writer.glow(
            Interpolated::stationary(at),
            colour::faded(tint, opacity),
            size,
        );
    };
    match tile {
        Tile::Lamp => {
            glow(at, colour::AMBER, 0.2, 4.0);
            glow(at + Vec2::Y * 2.0, colour::LEMON, 0.35, 0.8);
        }
        Tile::Checkpoint if state.is_taken[cell] => {
            let is_current = state.checkpoint == Some(cell);
            let opacity = if is_current { 0.35 } else { 0.15 };
            glow(at - Vec2::Y * 19.0, colour::MINT, opacity, 1.8);
        }
        Tile::Gem if !state.is_taken[cell] => {
            let at = at + Vec2::Y * 2.0 * libm::sinf(2.0 * seconds);
            glow(at, colour::SKY, 0.45, 1.5);
            writer.put(Quad::new(
                view.art.looping_frame("gem", "shine", seconds),
                at,
            ));
        }
        Tile::Switch { group, seconds } if seconds > 0 => {
            let left = state.mechanisms.ticks_left(group, state.ticks);
            let full = u32::from(seconds) * TICKS_PER_SECOND;
            let spent = 1.0 - (left.unwrap_or(full) as f32 / full as f32).min(1.0);
            let frame = view
                .art
                .frame("switch-timer", (spent * EMPTY_DIAL) as usize);
            writer.put(Quad::new(frame, at - Vec2::Y * 0.7 * TILE_TEXELS));
        }
        _ => {}
    }
}

/// Draws each raft whose track is near the camera, over a dotted line along that track.
fn draw_rafts(scene: &mut SpriteScene, state: &State, view: &View) {
    let camera = (view.camera.centre.present / TILE_TEXELS).as_ivec2();
    let reach = (WINDOW_HALF_EXTENT / TILE_TEXELS).as_ivec2() + 3;
    let all = state.cave.pieces.iter().flat_map(|pieces| &pieces.rafts);
    let frame = view.art.looping_frame("raft", "move", view.clock.seconds());
    let centre = |top: IVec2| (top.as_vec2() / TILE as f32 + Vec2::Y / 2.0) * TILE_TEXELS;
    let mut writer = scene.on(layer::ROCK);
    for raft in all.filter(|raft| rafts::passes_within(raft, camera, reach)) {
        let dots = raft.travel.abs().max_element().max(1);
        for dot in 0..=dots {
            let along = raft.travel.as_vec2() * dot as f32 / dots as f32;
            let at = (cell_centre(raft.start) + along - Vec2::Y / 4.0) * TILE_TEXELS;
            writer.put(writer.sprite("raft-track", at.round()));
        }
        let top = rafts::motion(raft, state.ticks);
        let previous = if view.is_simulating {
            top.previous
        } else {
            top.present
        };
        let position = Interpolated {
            previous: centre(previous),
            present: centre(top.present),
        };
        writer.put(Quad::moving(frame, position));
    }
}
