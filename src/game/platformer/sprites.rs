//! Draws the Platformer's foreground: terrain, coins, chests, enemies, the hero and the bomb.

use glam::{IVec2, Vec2};

use super::ghost::{Ghost, Phase};
use super::hero_view::HeroView;
use super::state::State;
use super::terrain::{Terrain, cell_noise};
use super::view::{View, crab_sprite};
use super::{TILE_TEXELS, cell_centre, creature_sprites, layer, piece_sprites};
use crate::game::{Accessibility, Animator, Outcome, Racer, TICK, blink_opacity};
use crate::level::ber::Tile;
use crate::scene::{
    Interpolated, Quad, Rect, Shadow, SpriteScene, SpriteWriter, WINDOW_HALF_EXTENT, colour,
};

/// With this many coins, chests and lairs near the camera, coins are drawn without a glow: they are
/// bright enough together.
const MAX_GLOWING_COINS: usize = 200;
/// How far plants lean with the current, in radians.
const SWAY: f32 = 0.07;
/// The opacity of the run that is being raced.
const RACER_OPACITY: f32 = 0.4;

/// Converts a position from tiles to texels.
pub fn in_texels(position: Interpolated<Vec2>) -> Interpolated<Vec2> {
    Interpolated {
        previous: position.previous * TILE_TEXELS,
        present: position.present * TILE_TEXELS,
    }
}

/// Adds the foreground layers to `scene`.
pub fn draw(
    scene: &mut SpriteScene,
    state: &State,
    view: &View,
    terrain: &Terrain,
    accessibility: Accessibility,
) {
    let mut writer = scene.on(layer::ROCK);
    let sway = |at: Vec2| SWAY * libm::sinf(1.4 * view.clock.seconds() + 0.02 * at.x);
    for plant in &terrain.plants {
        // Sunk a little, so that its foot stays in the ground as it leans.
        writer.put(plant.shifted(Vec2::Y).rotated(sway(plant.position)));
    }
    writer.layer.quads.extend(&terrain.rock);
    piece_sprites::draw(scene, state, view, terrain);
    creature_sprites::draw(scene, state, view);

    let mut writer = scene.on(layer::ACTORS);
    writer.layer.shadow = Shadow {
        offset: Vec2::new(2.0, 3.0),
        opacity: if state.physics.has_gravity { 0.0 } else { 0.35 },
    };
    writer.glow(
        in_texels(state.position),
        colour::faded(super::backdrop::light_colour(view.theme), 0.16),
        2.4,
    );
    for &(cell, tile) in &terrain.objects {
        match tile {
            Tile::Coin if !state.is_taken[cell] => draw_coin(
                &mut writer,
                cell,
                view,
                terrain.objects.len() < MAX_GLOWING_COINS,
            ),
            Tile::Exit => draw_chest(&mut writer, cell, state, view),
            Tile::Ghost if state.ghosts.sleeps_at(cell) => {
                draw_sleeping_ghost(&mut writer, cell, view)
            }
            _ => {}
        }
    }
    draw_crabs(&mut writer, state, view);
    // Behind the hero, whom a blast would otherwise hide.
    view.particles.draw_sprites(&mut writer);
    draw_hero(&mut writer, state, view, accessibility);

    let mut writer = scene.on(layer::GHOSTS);
    for (awake, (_, animator)) in state.ghosts.awake.iter().zip(&view.ghosts) {
        draw_ghost(&mut writer, awake, animator, state);
    }
    if let Some(bomb) = &state.bomb {
        let frame = writer
            .art
            .looping_frame("bomb", "fly", view.clock.seconds());
        writer.glow(
            in_texels(bomb.position),
            colour::faded(colour::AMBER, 0.35),
            0.7,
        );
        writer.put(Quad::moving(frame, in_texels(bomb.position)).flipped(bomb.direction.x < 0.0));
    }
    if let Some(lamplight) = terrain.lamplight.clone() {
        lamplight.draw(&mut scene.on(layer::GLOOM), (state, view), accessibility);
    }
    view.particles
        .draw_text(&mut scene.on(layer::FLOATING_TEXT));
}

fn draw_coin(writer: &mut SpriteWriter, cell: IVec2, view: &View, glows: bool) {
    // Offset the phase by cell, so that a wave runs along a row of coins.
    let seconds = view.clock.seconds() + 0.06 * (cell.x + cell.y) as f32;
    let at = cell_centre(cell) * TILE_TEXELS + Vec2::Y * 1.5 * libm::sinf(3.0 * seconds);
    if glows {
        writer.glow(
            Interpolated::stationary(at),
            colour::faded(colour::AMBER, 0.22),
            0.6,
        );
    }
    writer.put(Quad::new(writer.art.looping_frame("coin", "spin", seconds), at).shadowed());
}

fn draw_chest(writer: &mut SpriteWriter, cell: IVec2, state: &State, view: &View) {
    let middle = cell_centre(cell) * TILE_TEXELS;
    if state.is_chest_open() {
        let size = 1.5 + 0.15 * libm::sinf(4.0 * view.clock.seconds());
        writer.glow(
            Interpolated::stationary(middle),
            colour::faded(colour::LEMON, 0.45),
            size,
        );
    }
    // A chest with no ground under it bobs up and down.
    let floats = state.physics.has_gravity
        && !matches!(state.cave.tile(cell + IVec2::Y), Tile::Wall | Tile::Ledge);
    let bob = f32::from(floats) * 2.0 * (libm::sinf(2.0 * view.clock.seconds()) - 1.0);
    if let Some(frame) = view.chest.frame(writer.art) {
        let foot = if state.physics.has_gravity { 0.5 } else { 0.4 };
        writer.put(Quad::new(frame, middle + Vec2::Y * (foot * TILE_TEXELS + bob)).shadowed());
    }
}

fn draw_sleeping_ghost(writer: &mut SpriteWriter, cell: IVec2, view: &View) {
    let seconds = view.clock.seconds() + 5.0 * cell_noise(cell, 0);
    let at = cell_centre(cell) * TILE_TEXELS + Vec2::Y * 2.0 * libm::sinf(1.5 * seconds);
    let quad = Quad::new(writer.art.looping_frame("ghost", "sleep", seconds), at);
    writer.put(quad.tinted(colour::faded(colour::NO_TINT, 0.4)));
}

/// Draws the walkers near the camera.
fn draw_crabs(writer: &mut SpriteWriter, state: &State, view: &View) {
    let (sprite, pivot_offset) = crab_sprite(state);
    let frame = writer
        .art
        .looping_frame(sprite, "walk", view.clock.seconds());
    let visible = Rect::around(view.camera.centre.present, 2.0 * WINDOW_HALF_EXTENT);
    let visible = Rect {
        min: visible.min / TILE_TEXELS,
        max: visible.max / TILE_TEXELS,
    };
    state.walkers.for_each_in(visible, state.ticks, |walker| {
        let motion = walker.position.present - walker.position.previous;
        let position = if view.is_simulating {
            walker.position
        } else {
            Interpolated::stationary(walker.position.present)
        };
        let quad = Quad::moving(frame, in_texels(position)).shifted(pivot_offset * TILE_TEXELS);
        // Crabs walk sideways, so one that moves vertically is turned a quarter.
        let angle = if motion.y == 0.0 {
            0.0
        } else {
            std::f32::consts::FRAC_PI_2
        };
        writer.put(quad.flipped(motion.x < 0.0).rotated(angle).shadowed());
    });
}

fn draw_hero(writer: &mut SpriteWriter, state: &State, view: &View, accessibility: Accessibility) {
    let Some(frame) = view.hero.animator.frame(writer.art) else {
        return;
    };
    let is_invulnerable = state.invulnerable_ticks > 0 && state.outcome == Outcome::Unfinished;
    let opacity = if is_invulnerable {
        // A round that stands still, as after Continue, must not freeze the hero half faded.
        let since_hit = (state.tuning.safety - state.invulnerable_ticks as f32 * TICK).max(0.0);
        blink_opacity(
            if view.is_simulating { since_hit } else { 0.0 },
            accessibility,
        )
    } else {
        1.0
    };
    let quad =
        Quad::moving(frame, in_texels(state.position)).shifted(HeroView::pivot_offset(state));
    let quad = quad.scaled(1.0 + Vec2::new(-1.0, 1.0) * view.hero.stretch);
    let quad = quad.rotated(-view.hero.lean * state.facing.x);
    let quad = quad.flipped(state.facing.x < 0.0).shadowed();
    writer.put(quad.tinted(colour::faded(colour::NO_TINT, opacity)));
}

/// Draws the run that is being raced: a pale hero that shows in the dark too. Its position is that of its
/// sprite's pivot, in texels.
pub fn draw_racer(scene: &mut SpriteScene, racer: Interpolated<Racer>) {
    let position = Interpolated {
        previous: racer.previous.position.as_vec2(),
        present: racer.present.position.as_vec2(),
    };
    let quad = Quad::moving(racer.present.frame, position).flipped(racer.present.is_flipped);
    let mut writer = scene.on(layer::LIGHTS);
    writer.glow(position, colour::faded(colour::MINT, 0.2), 0.9);
    writer.put(quad.tinted(colour::faded(colour::MINT, RACER_OPACITY)));
    writer.put((quad.tinted(colour::faded(colour::WHITE, RACER_OPACITY))).additive());
}

/// Draws an awake ghost, and its health pips once it has been hit.
fn draw_ghost(writer: &mut SpriteWriter, ghost: &Ghost, animator: &Animator, state: &State) {
    let tuning = &state.tuning.ghosts;
    let opacity = match ghost.phase {
        Phase::Rising => 0.4 + 0.45 * ghost.ticks as f32 * TICK / tuning.phases[0].max(TICK),
        Phase::Dodging => 0.4,
        Phase::Recovering => 0.65,
        Phase::Chasing => 0.85,
        Phase::WindingUp | Phase::Lunging | Phase::Stunned => 1.0,
    };
    let is_attacking = matches!(ghost.phase, Phase::WindingUp | Phase::Lunging);
    let (glow_colour, glow_opacity) = if is_attacking {
        (colour::CORAL, 0.6)
    } else {
        (colour::SKY, 0.3 * opacity)
    };
    let position = in_texels(ghost.position);
    let tint = colour::faded(colour::NO_TINT, opacity);
    writer.glow(position, colour::faded(glow_colour, glow_opacity), 1.1);
    if let Some(frame) = animator.frame(writer.art) {
        writer.put(
            Quad::moving(frame, position)
                .flipped(ghost.aim.x < 0.0)
                .tinted(tint),
        );
    }
    if ghost.hits_left >= tuning.hits {
        return;
    }
    for pip in 0..tuning.hits {
        let frame = writer
            .art
            .frame("ghost-pip", usize::from(pip >= ghost.hits_left));
        let across = 7.0 * (f32::from(pip) - f32::from(tuning.hits - 1) / 2.0);
        writer.put(Quad::moving(frame, position).shifted(Vec2::new(across, -21.0)));
    }
}
