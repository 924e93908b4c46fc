//! Draws the objects in the Breaker's field: bricks, the queen, pests, capsules, the bat and the
//! balls. They share one layer, so that their shadows never darken each other.

use glam::Vec2;

use super::ball::Ball;
use super::bricks::Brick;
use super::field::{Field, GUN_INSET};
use super::queen::{MUZZLE_OFFSET, Queen, WARNING_TICKS};
use super::state::{Phase, State};
use super::tuning::{FIELD_SIZE, SIZE_COUNT};
use super::view::{QUEEN_DEATH_SECONDS, TRAIL_TICKS, Timer, View};
use super::{FIELD_ORIGIN, layer};
use crate::game::Accessibility;
use crate::level::brk::BRICK_LOOKS;
use crate::scene::{
    Colour, Interpolated, LateLatch, Quad, Shadow, SpriteScene, SpriteWriter, colour,
};

const SHADOW: Shadow = Shadow {
    offset: Vec2::splat(5.0),
    opacity: 0.45,
};
/// The pests' animation in each hall (backdrop).
const PEST_ANIMATIONS: [&str; 5] = ["moth", "wisp", "beetle", "cog", "moth"];
/// The queen's animation in each of her phases, last phase first.
const QUEEN_ANIMATIONS: [&str; 5] = ["furious", "furious", "angry", "angry", "calm"];
/// How long a brick takes to scale in at the start of a level.
const BRICK_GROW_SECONDS: f32 = 0.25;
/// Seconds between one row's scaling in and the next row's.
const ROW_DELAY: f32 = 0.03;
/// How long the bat dips after a ball hits it.
const RECOIL_SECONDS: f32 = 0.15;
/// How long the queen flashes red after a hit.
const HIT_FLASH_SECONDS: f32 = 0.25;

/// Adds the field's objects to `scene`. If the mouse is steering, returns the quads of the bat and
/// its held balls, for the renderer to move to the latest mouse position.
pub fn draw(
    scene: &mut SpriteScene,
    state: &State,
    view: &View,
    accessibility: Accessibility,
) -> Option<LateLatch> {
    let field = &state.field;
    let seconds = view.clock.seconds();
    draw_ball_lights(&mut scene.on(layer::BACKDROP), field, view);
    let mut writer = scene.on(layer::ACTORS);
    writer.layer.shadow = SHADOW;
    draw_bricks(&mut writer, field, view);
    if let Some(queen) = &field.queen {
        draw_queen(&mut writer, queen, view, accessibility);
    }
    let mut put = |sprite, animation, position| {
        writer.put(
            Quad::moving(
                writer.art.looping_frame(sprite, animation, seconds),
                position,
            )
            .shadowed(),
        );
    };
    for pest in &field.pests.all {
        put(
            "pest",
            PEST_ANIMATIONS[state.board().backdrop],
            pest.position,
        );
    }
    for capsule in &field.capsules {
        put(
            "capsule",
            field.capsule_table[capsule.kind].0.look_name(),
            capsule.position,
        );
    }
    for &bolt in &field.bolts {
        put("bolt", "fly", bolt);
    }
    view.particles.draw_sprites(&mut writer);

    let first = writer.layer.quads.len();
    if !matches!(state.phase, Phase::Respawning(_)) {
        draw_bat(&mut writer, field, view);
    }
    let (held, flying): (Vec<_>, Vec<_>) = field.balls.iter().partition(|ball| ball.held.is_some());
    for held_ball in held {
        draw_ball(&mut writer, held_ball, field);
    }
    let quads = first..writer.layer.quads.len();
    for flying_ball in flying {
        draw_ball(&mut writer, flying_ball, field);
    }
    for shot in field.queen.iter().flat_map(|queen| &queen.shots) {
        writer.put(
            Quad::moving(
                writer.art.looping_frame("queen-shot", "fly", seconds),
                shot.position,
            )
            .shadowed(),
        );
    }
    view.particles
        .draw_text(&mut scene.on(layer::FLOATING_TEXT));
    field.bat.is_mouse_steered.then(|| LateLatch {
        layer: layer::ACTORS,
        quads,
        x: FIELD_ORIGIN.x + field.bat.x(),
        range: field
            .bat
            .x_range(field.is_exit_open)
            .map(|x| FIELD_ORIGIN.x + x),
    })
}

/// Draws each flying ball's trail, and its glow on the backdrop.
fn draw_ball_lights(writer: &mut SpriteWriter, field: &Field, view: &View) {
    let tint = if field.powers.pierces {
        colour::CORAL
    } else {
        colour::AMBER
    };
    let sizes = writer.art.sheet("ball");
    for &(at, size, age) in &view.trail {
        let freshness = 1.0 - age as f32 / TRAIL_TICKS as f32;
        let quad = Quad::new(sizes(size), at).scaled(Vec2::splat(0.3 + 0.6 * freshness));
        writer.put(quad.tinted(colour::faded(tint, 0.4 * freshness)).additive());
    }
    for ball in field.balls.iter().filter(|ball| ball.held.is_none()) {
        writer.glow(ball.position, colour::faded(tint, 0.3), 1.3);
    }
}

fn draw_bricks(writer: &mut SpriteWriter, field: &Field, view: &View) {
    let scale = field.bricks.cell_size / writer.art.size(writer.art.frame("brick", 0));
    let seed = writer
        .art
        .looping_frame("brick", "seed", view.clock.seconds());
    for &(cell, _) in &field.bricks.regrowing {
        writer.put(Quad::new(seed, field.bricks.cell_rect(cell).centre()).scaled(scale));
    }
    for (cell, brick) in field.bricks.standing() {
        let age = view.seconds_since(Timer::LevelStarted) - ROW_DELAY * cell.y as f32;
        let (look, tint) = brick_appearance(brick);
        let quad = Quad::new(
            writer
                .art
                .looping_frame("brick", look, view.clock.seconds()),
            field.bricks.cell_rect(cell).centre(),
        );
        writer.put(
            quad.scaled(scale * (age / BRICK_GROW_SECONDS).clamp(0.0, 1.0))
                .tinted(tint)
                .shadowed(),
        );
    }
}

/// Returns a brick's animation name and tint. A damaged brick that has no cracked sprite is
/// darkened instead.
fn brick_appearance(
    Brick {
        kind, hits_left, ..
    }: Brick,
) -> (&'static str, Colour) {
    let damage = kind.hits - hits_left;
    match BRICK_LOOKS[usize::from(kind.look)] {
        look if damage == 0 => (look, colour::NO_TINT),
        "stone" if damage > hits_left => ("stone-crumbling", colour::NO_TINT),
        "stone" => ("stone-cracked", colour::NO_TINT),
        "vine" => ("vine-cracked", colour::NO_TINT),
        look => {
            let level = 255 - (160 * u32::from(damage) / u32::from(kind.hits)) as u8;
            (look, [level, level, level, 255])
        }
    }
}

fn draw_bat(writer: &mut SpriteWriter, field: &Field, view: &View) {
    let art = writer.art;
    let seconds = view.clock.seconds();
    let recoil = 2.0 * (1.0 - view.seconds_since(Timer::HitBat) / RECOIL_SECONDS).max(0.0);
    let left = -view.bat_width / 2.0;
    let cap_width = art.size(art.frame("bat", 0)).x;
    // The bat fades out as it slides into the exit.
    let tint = colour::faded(
        colour::NO_TINT,
        1.0 - (field.bat.hitbox().max.x - FIELD_SIZE.x - 12.0) / 30.0,
    );
    let part = |frame, x: f32, y: f32| {
        Quad::moving(frame, field.bat.position)
            .shifted(Vec2::new(x, y + recoil))
            .tinted(tint)
    };
    if field.powers.shoots {
        let age = view.seconds_since(Timer::Fired);
        let frame = if age < 0.15 {
            art.looping_frame("bat-gun", "fire", age)
        } else {
            art.looping_frame("bat-gun", "idle", seconds)
        };
        (writer.layer.quads)
            .extend([left + GUN_INSET, -left - GUN_INSET].map(|x| part(frame, x, 2.0).shadowed()));
    }
    let stretch = Vec2::new(view.bat_width / cap_width - 2.0, 1.0);
    writer.put(
        part(art.frame("bat", 1), left + cap_width, 0.0)
            .scaled(stretch)
            .shadowed(),
    );
    writer.put(part(art.frame("bat", 0), left, 0.0).shadowed());
    writer.put(part(art.frame("bat", 2), -left - cap_width, 0.0).shadowed());
    writer.put(part(
        art.looping_frame("bat-jewel", "glow", seconds),
        0.0,
        5.0,
    ));
    if field.powers.sticks {
        let magnet_frame = art.looping_frame("bat-magnet", "hum", seconds);
        let width = art.size(magnet_frame).x;
        let count = (view.bat_width / width).floor();
        for step in 0..count as u16 {
            writer.put(part(
                magnet_frame,
                (f32::from(step) - count / 2.0) * width,
                0.0,
            ));
        }
    }
}

fn draw_ball(writer: &mut SpriteWriter, ball: &Ball, field: &Field) {
    let frame = writer.art.frame(
        "ball",
        ball.size + SIZE_COUNT * usize::from(field.powers.pierces),
    );
    let tint = colour::faded(colour::NO_TINT, if ball.is_sinking() { 0.5 } else { 1.0 });
    writer.put(Quad::moving(frame, ball.position).tinted(tint).shadowed());
}

fn draw_queen(writer: &mut SpriteWriter, queen: &Queen, view: &View, accessibility: Accessibility) {
    let animation_name = match queen.health {
        0 if view.seconds_since(Timer::QueenDied) >= QUEEN_DEATH_SECONDS => return,
        0 => "dying",
        _ => QUEEN_ANIMATIONS[queen.phase_index()],
    };
    let flash = (1.0 - view.seconds_since(Timer::QueenHit) / HIT_FLASH_SECONDS).max(0.0);
    let bob = Vec2::Y * (2.0 * libm::sinf(2.5 * view.clock.seconds()) - 3.0 * flash);
    let quad = Quad::moving(
        writer
            .art
            .looping_frame("queen", animation_name, view.clock.seconds()),
        queen.position,
    )
    .shifted(bob);
    writer.put(quad.shadowed());
    if accessibility.flashes && flash > 0.0 {
        writer.put(quad.tinted(colour::faded(colour::CORAL, flash)).additive());
    }
    if queen.is_warning() {
        let charge = 1.0 - queen.shot_timer as f32 / WARNING_TICKS as f32;
        writer.glow(
            queen.position + Interpolated::stationary(MUZZLE_OFFSET),
            colour::faded(colour::CORAL, charge),
            0.4 + 0.6 * charge,
        );
    }
}
