//! Draws the world of a run in order: the landscape, the ground, what stands on it sorted by depth,
//! and the air. The chinchilla and the almonds are drawn here. Lengths are in texels.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::food::{Almond, KERNEL_FLIGHT_SECONDS, Kind};
use super::perks::Perk;
use super::state::State;
use super::view::{FEET_OFFSET, View, arc};
use super::{hunter_sprites, terrain_sprites, weather_sprites};
use crate::art::SpriteLibrary;
use crate::game::forage::layer;
use crate::game::forage::sprites::{POP_IN_SECONDS, SHADOW_TINT, SHRINK_SECONDS, SQUASH_SECONDS};
use crate::game::{Accessibility, TICK, blink_opacity};
use crate::scene::{Colour, Interpolated, Quad, Shadow, SpriteScene, SpriteWriter, colour};

/// The radius of the `target` sprite.
const TARGET_RADIUS: f32 = 44.0;
/// The distance over which an almond fades at the limit of sight.
const SIGHT_FADE: f32 = 30.0;
/// How high a kernel is thrown.
const KERNEL_HEIGHT: f32 = 22.0;
/// How long the ring of Thump takes to spread.
const THUMP_SECONDS: f32 = 0.3;
/// The size of the bar under the chinchilla that shows its leap recharging.
const CHARGE_BAR: Vec2 = Vec2::new(24.0, 2.0);

/// Quads that are drawn from back to front by the y at which each stands on the ground.
#[derive(Default)]
pub struct DepthSorted(Vec<(f32, Quad)>);

impl DepthSorted {
    pub fn put(&mut self, ground_y: f32, quad: Quad) {
        self.0.push((ground_y, quad));
    }
}

/// Adds the whole world to `scene`.
pub fn draw(scene: &mut SpriteScene, state: &State, view: &View, accessibility: Accessibility) {
    let mut standing = DepthSorted::default();
    terrain_sprites::draw(scene, &mut standing, state, view);
    let mut ground = scene.on(layer::GROUND);
    weather_sprites::draw_on_ground(&mut ground, state, view);
    for almond in &state.night.almonds {
        draw_almond(&mut ground, &mut standing, state, view, almond);
    }
    draw_chinchilla(&mut ground, &mut standing, state, view, accessibility);
    hunter_sprites::draw_on_ground(&mut ground, &mut standing, state, view);

    let writer = scene.on(layer::ACTORS);
    writer.layer.shadow = Shadow {
        offset: Vec2::new(2.0, 3.0),
        opacity: 0.4,
    };
    standing.0.sort_by(|one, other| one.0.total_cmp(&other.0));
    (writer.layer.quads).extend(standing.0.into_iter().map(|(_, quad)| quad));

    let mut air = scene.on(layer::AIR);
    weather_sprites::draw_in_air(&mut air, state, view, accessibility);
    if state.is_foraging() {
        // Warnings go over the grass and the fog, so that none is ever hidden.
        weather_sprites::draw_warnings(&mut air, state, view);
        hunter_sprites::draw_warnings(&mut air, state, view);
        draw_charge(&mut air, state);
    }
    view.particles.draw_sprites(&mut air);
    hunter_sprites::draw_owls(&mut air, state, view);
    view.particles
        .draw_text(&mut scene.on(layer::FLOATING_TEXT));
}

/// Marks a circle that is about to be struck. It fills as `progress` goes from 0 to 1. `symbol` is
/// the frame of the `target` sprite for its middle.
pub fn draw_target(
    writer: &mut SpriteWriter,
    (at, radius): (Vec2, f32),
    progress: f32,
    (symbol, tint): (usize, Colour),
) {
    let scale = Vec2::splat(radius / TARGET_RADIUS);
    let part = |number| Quad::new(writer.art.frame("target", number), at);
    let quads = [
        part(1).scaled(scale).tinted(colour::faded(tint, 0.12)),
        part(1)
            .scaled(scale * progress)
            .tinted(colour::faded(tint, 0.28)),
        part(0).scaled(scale).rotated(progress).tinted(tint),
        part(symbol).tinted(tint),
    ];
    writer.layer.quads.extend(quads);
}

/// Returns the blob shadow of an animal at `position`.
pub fn shadow(writer: &SpriteWriter, position: Interpolated<Vec2>, opacity: f32) -> Quad {
    let quad = Quad::moving(writer.art.frame("shade", 0), position);
    (quad.shifted(FEET_OFFSET - Vec2::Y * 2.0)).tinted(colour::faded(SHADOW_TINT, opacity))
}

fn draw_almond(
    ground: &mut SpriteWriter,
    standing: &mut DepthSorted,
    state: &State,
    view: &View,
    almond: &Almond,
) {
    let (at, seconds) = (almond.position.present, view.clock.seconds());
    let age = almond.age as f32 * TICK;
    let (frame, glow, glow_size) = match almond.kind {
        Kind::Plain => (
            ground.art.looping_frame("almond", "shine", seconds),
            colour::faded(colour::AMBER, 0.25),
            0.7,
        ),
        Kind::Golden => (
            ground.art.looping_frame("golden-almond", "shine", seconds),
            colour::faded(colour::LEMON, 0.5),
            1.4 + 0.2 * libm::sinf(seconds * TAU),
        ),
        Kind::Kernel => (
            ground.art.frame("kernel", 0),
            colour::faded(colour::AMBER, 0.25),
            0.45,
        ),
    };
    // A golden almond shines through fog.
    let opacity = match almond.kind {
        Kind::Golden => 1.0,
        _ => ((state.sight() - at.distance(state.hero_at())) / SIGHT_FADE + 0.5).clamp(0.0, 1.0),
    };
    if opacity == 0.0 {
        return;
    }
    // The scale overshoots a little before it settles, and shrinks before the almond expires.
    let grown = (age / POP_IN_SECONDS).min(1.0);
    let left = almond.ticks_left(&state.rules.food) as f32 * TICK / SHRINK_SECONDS;
    let size = (grown + 0.6 * libm::sinf(grown * PI).max(0.0)) * (0.4 + 0.6 * left.min(1.0));
    let height = match almond.kind {
        Kind::Kernel => KERNEL_HEIGHT * arc((age / KERNEL_FLIGHT_SECONDS).min(1.0)),
        _ => 0.0,
    };
    ground.glow(almond.position, colour::faded(glow, opacity), glow_size);
    let roll = 0.5 * (almond.position.present.x - almond.position.previous.x).clamp(-1.0, 1.0);
    let quad = Quad::moving(frame, almond.position).shifted(Vec2::NEG_Y * height);
    let quad = (quad.scaled(Vec2::splat(size)).rotated(roll))
        .tinted(colour::faded(colour::NO_TINT, opacity));
    // It is in front of all that stands, so that grass and boulders never hide it.
    standing.put(
        f32::MAX,
        if opacity == 1.0 {
            quad.shadowed()
        } else {
            quad
        },
    );
}

fn draw_chinchilla(
    ground: &mut SpriteWriter,
    standing: &mut DepthSorted,
    state: &State,
    view: &View,
    accessibility: Accessibility,
) {
    let (night, hero) = (&state.night, &state.night.hero);
    ground.glow(hero.position, colour::faded(colour::SKY, 0.2), 2.6);
    ground.put(shadow(ground, hero.position, 1.3));
    let spread = view.clock.since(view.landed_at) / THUMP_SECONDS;
    if spread < 1.0 && state.perks.has(Perk::Thump) {
        let scale = state.perks.power(Perk::Thump) / TARGET_RADIUS * spread.sqrt();
        let ring = Quad::moving(ground.art.frame("target", 0), hero.position);
        let tint = colour::faded(colour::LEMON, 1.0 - spread);
        ground.put(ring.scaled(Vec2::splat(scale)).tinted(tint));
    }

    let Some(mut frame) = view.chinchilla.frame(ground.art) else {
        return;
    };
    let pulse = |stamp| (1.0 - view.clock.since(stamp) / SQUASH_SECONDS).max(0.0);
    let mut squash = (0.14 * pulse(view.ate_at)).max(0.28 * pulse(view.landed_at));
    let (mut angle, mut depth) = (0.0, hero.position.present.y + FEET_OFFSET.y);
    if let Some(leap) = hero.leap.filter(|_| state.is_foraging()) {
        frame = ground
            .art
            .looping_frame("chinchilla", "leap", leap.progress().min(0.99));
        squash = -0.18 * (1.0 - 3.0 * leap.progress()).max(0.0);
        angle = 0.6 * (leap.progress() - 0.5) * if view.faces_left { -1.0 } else { 1.0 };
        depth = f32::MAX;
    }
    let opacity = if night.invulnerable_ticks > 0 && state.is_foraging() {
        blink_opacity(night.invulnerable_ticks as f32 * TICK, accessibility)
    } else {
        1.0
    };
    let tint = if night.is_hidden() {
        colour::rgb(0xa8c0b8)
    } else {
        colour::NO_TINT
    };
    let quad = Quad::moving(frame, hero.position + view.lift).shifted(FEET_OFFSET);
    let quad = quad
        .scaled(Vec2::new(1.0 + squash, 1.0 - squash))
        .rotated(angle);
    standing.put(
        depth,
        quad.flipped(view.faces_left)
            .tinted(colour::faded(tint, opacity)),
    );
}

/// Draws a bar under the chinchilla while its leap recharges.
fn draw_charge(writer: &mut SpriteWriter, state: &State) {
    let hero = &state.night.hero;
    if hero.leap.is_some() || hero.charge == 1.0 {
        return;
    }
    let corner = FEET_OFFSET + Vec2::new(-CHARGE_BAR.x / 2.0, 7.0);
    let solid = Quad::moving(SpriteLibrary::SOLID, hero.position).shifted(corner);
    writer.put(
        solid
            .shifted(Vec2::NEG_ONE)
            .scaled(CHARGE_BAR + 2.0)
            .tinted(colour::NIGHT),
    );
    writer.put(
        solid
            .scaled(CHARGE_BAR * Vec2::new(hero.charge, 1.0))
            .tinted(colour::SKY),
    );
}
