//! Draws the Breaker's world. The objects in the field share one layer, so that their shadows never
//! darken each other.

mod backdrop;
mod bats;
mod bosses;
mod bricks;

use glam::Vec2;

use super::field::Field;
use super::field::ball::{Ball, Flight};
use super::field::powers::FLOOR_FADE_TICKS;
use super::state::{Phase, State};
use super::tuning::BALL_SIZES;
use super::view::{TRAIL_TICKS, View};
use super::{layer, legend};
use crate::game::Accessibility;
use crate::level::brk::{BACKDROPS, Effect};
use crate::scene::{Colour, LateLatch, Quad, Rect, Shadow, SpriteScene, SpriteWriter, colour};

const SHADOW: Shadow = Shadow {
    offset: Vec2::splat(5.0),
    opacity: 0.45,
};
/// The pests' animation in each hall (backdrop).
const PEST_ANIMATIONS: [&str; BACKDROPS.len()] = [
    "moth", "wisp", "beetle", "cog", "moth", "wisp", "moth", "cog",
];
/// The diameter of the ball in each frame of its sheet, in texels.
const BALL_PICTURES: [f32; BALL_SIZES] = [10.0, 13.0, 16.0, 19.0];
/// How much of the backdrop a dark level hides.
const GLOOM_OPACITY: f32 = 0.88;

/// Adds the room and the field's objects to `scene`. If the mouse is steering, returns the quads of its
/// bat and that bat's held balls, for the renderer to move to the latest mouse position.
pub fn draw(
    scene: &mut SpriteScene,
    state: &State,
    view: &View,
    accessibility: Accessibility,
) -> Option<LateLatch> {
    let field = &state.field;
    backdrop::draw(scene, state, view);
    let mut writer = scene.on(layer::ACTORS);
    writer.layer.shadow = SHADOW;
    let darkness = view.blackout.max(GLOOM_OPACITY * view.gloom);
    if darkness > 0.0 {
        let area = Rect {
            min: Vec2::ZERO,
            max: field.tuning.arena.size(),
        };
        writer.fill(area, colour::faded(colour::rgb(0), darkness));
    }
    draw_ball_lights(&mut writer, field, view);
    bricks::draw(&mut writer, state, view, accessibility);
    bosses::draw(&mut writer, field, view, accessibility);
    draw_small_objects(&mut writer, state, view);
    view.particles.draw_sprites(&mut writer);

    let mut late_latch = None;
    for (seat, bat) in field.bats.iter().enumerate() {
        let first = writer.layer.quads.len();
        if !matches!(state.phase, Phase::Respawning(_)) && !bat.is_ghost {
            bats::draw(&mut writer, field, seat, view);
        }
        for ball in (field.balls.iter()).filter(|ball| ball.held.is_some() && ball.bat == seat) {
            draw_ball(&mut writer, ball, field);
        }
        let origin = field.tuning.arena.origin().x;
        let is_steered = matches!(
            state.phase,
            Phase::Playing | Phase::Paused(_) | Phase::Respawning(_)
        );
        late_latch = (bat.is_mouse_steered && is_steered).then(|| LateLatch {
            layer: layer::ACTORS,
            quads: first..writer.layer.quads.len(),
            x: origin + bat.x(),
            range: bat.x_range(field.is_exit_open).map(|x| origin + x),
        });
    }
    for ball in field.balls.iter().filter(|ball| ball.held.is_none()) {
        draw_ball(&mut writer, ball, field);
    }
    bosses::draw_shots(&mut writer, field, view);
    view.particles
        .draw_text(&mut scene.on(layer::FLOATING_TEXT));
    late_latch
}

/// Returns the tint of a thing that has this share of its brightness.
fn dimmed(brightness: f32) -> Colour {
    let level = (255.0 * brightness) as u8;
    [level, level, level, 255]
}

/// Returns the colour of the light that the balls give.
fn ball_light(field: &Field) -> Colour {
    let tints = [
        (Effect::Piercing, colour::CORAL),
        (Effect::Explosive, colour::rgb(0xff7a20)),
        (Effect::Weak, colour::SLATE),
    ];
    let running = tints
        .into_iter()
        .find(|&(effect, _)| field.powers.has(effect));
    running.map_or(colour::AMBER, |(_, tint)| tint)
}

/// Draws each flying ball's trail, and its glow on the backdrop.
fn draw_ball_lights(writer: &mut SpriteWriter, field: &Field, view: &View) {
    let tint = ball_light(field);
    let sizes = writer.art.sheet("ball");
    for point in &view.trail {
        let freshness = 1.0 - point.age as f32 / TRAIL_TICKS as f32;
        let (tint, opacity) = if point.is_spinning {
            (colour::SKY, 0.8)
        } else {
            (tint, 0.4)
        };
        let quad =
            Quad::new(sizes(point.size), point.at).scaled(Vec2::splat(0.3 + 0.6 * freshness));
        writer.put(
            quad.tinted(colour::faded(tint, opacity * freshness))
                .additive(),
        );
    }
    // Many balls together give no more light than four.
    let opacity = 0.3 * (4.0 / field.balls.len() as f32).min(1.0) * (1.0 - view.blackout);
    for ball in field
        .balls
        .iter()
        .filter(|ball| ball.held.is_none() || view.gloom > 0.0)
    {
        writer.glow(
            ball.position,
            colour::faded(tint, opacity),
            1.3 + 1.5 * view.gloom,
        );
    }
}

/// Draws the floor, pests, capsules, bolts and any firefly.
fn draw_small_objects(writer: &mut SpriteWriter, state: &State, view: &View) {
    let (field, art) = (&state.field, writer.art);
    let frame = |sprite, animation| art.looping_frame(sprite, animation, view.clock.seconds());
    if field.powers.floor_ticks > 0 {
        let (net, arena) = (frame("net", "hum"), field.tuning.arena);
        let opacity = field.powers.floor_ticks as f32 / FLOOR_FADE_TICKS as f32;
        let width = art.size(net).x;
        for step in 0..(arena.size().x / width).ceil() as u16 {
            let quad = Quad::new(net, Vec2::new(f32::from(step) * width, arena.floor_top()));
            writer.put(quad.tinted(colour::faded(colour::NO_TINT, opacity)));
        }
    }
    let pest = frame("pest", PEST_ANIMATIONS[state.board().backdrop]);
    let pests = field.pests.all.iter().map(|it| (pest, it.position));
    let capsules = field.capsules.iter().map(|capsule| {
        let (sprite, animation) = legend::icon(&field.capsule_table[capsule.kind].0);
        (frame(sprite, animation), capsule.position)
    });
    let bolts = field.bolts.iter().map(|&bolt| (frame("bolt", "fly"), bolt));
    let tint = dimmed(1.0 - 0.5 * view.blackout);
    for (frame, position) in pests.chain(capsules).chain(bolts) {
        writer.put(Quad::moving(frame, position).tinted(tint).shadowed());
    }
    if let Some(firefly) = &field.help.firefly {
        writer.glow(firefly.position, colour::faded(colour::LEAF, 0.6), 0.7);
        writer.put(Quad::moving(frame("firefly", "fly"), firefly.position));
    }
}

fn draw_ball(writer: &mut SpriteWriter, ball: &Ball, field: &Field) {
    let is_hot = field.powers.has(Effect::Piercing) || field.powers.has(Effect::Explosive);
    let frame = (writer.art).frame("ball", ball.size + BALL_SIZES * usize::from(is_hot));
    let tint = match () {
        _ if ball.flight != Flight::Free => colour::faded(colour::NO_TINT, 0.5),
        _ if field.powers.has(Effect::Weak) => colour::rgb(0x9fb0e0),
        _ if field.powers.has(Effect::Explosive) => colour::LEMON,
        _ => colour::NO_TINT,
    };
    let scale = field.tuning.ball_diameters[ball.size] / BALL_PICTURES[ball.size];
    let quad = Quad::moving(frame, ball.position).scaled(Vec2::splat(scale));
    writer.put(quad.tinted(tint).shadowed());
}
