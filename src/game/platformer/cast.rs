//! Draws all that moves or can be taken: the hero, coins and chests, enemies and the bomb.

use glam::{IVec2, Vec2};

use super::figure::Figure;
use super::ghost::{Ghost, Phase};
use super::play::Play;
use super::show::{Show, crab_look};
use super::terrain::{Terrain, chance};
use super::{TEXELS, layer, middle_of};
use crate::game::{Animator, Comfort, Outcome, TICK, blink};
use crate::level::ber::Tile;
use crate::scene::{Brush, Moving, Quad, REACH, Rect, Shadow, Stage, colour};

/// With more coins than this near, they light the cave enough with no glow of their own.
const MOST_GLOWING: usize = 200;
/// How far plants lean with the current, in radians.
const SWAY: f32 = 0.07;

fn in_texels(place: Moving<Vec2>) -> Moving<Vec2> {
    Moving {
        previous: place.previous * TEXELS,
        present: place.present * TEXELS,
    }
}

pub fn draw(stage: &mut Stage, play: &Play, show: &Show, terrain: &Terrain, comfort: Comfort) {
    let mut brush = stage.on(layer::ROCK);
    let sway = |at: Vec2| SWAY * libm::sinf(1.4 * show.clock.seconds() + 0.02 * at.x);
    for plant in &terrain.plants {
        // Sunk a little, so that its foot stays in the ground as it leans.
        brush.put(plant.shifted(Vec2::Y).turned(sway(plant.position)));
    }
    brush.layer.quads.extend(&terrain.rock);

    let mut brush = stage.on(layer::CAST);
    brush.layer.shadow = Shadow {
        offset: Vec2::new(2.0, 3.0),
        opacity: if play.physics.has_gravity { 0.0 } else { 0.35 },
    };
    brush.glow(
        in_texels(play.place),
        colour::faded(super::water::light_of(show.theme), 0.16),
        2.4,
    );
    for &(cell, tile) in &terrain.things {
        match tile {
            Tile::Coin if !play.is_taken[cell] => {
                coin(&mut brush, cell, show, terrain.things.len() < MOST_GLOWING)
            }
            Tile::Exit => chest(&mut brush, cell, play, show),
            Tile::Ghost if play.haunt.sleeps_at(cell) => sleeper(&mut brush, cell, show),
            _ => {}
        }
    }
    crabs(&mut brush, play, show);
    // Behind the hero, whom a blast would otherwise hide.
    show.particles.draw_sprites(&mut brush);
    hero(&mut brush, play, show, comfort);

    let mut brush = stage.on(layer::SPIRITS);
    for (one, (_, animator)) in play.haunt.awake.iter().zip(&show.ghosts) {
        ghost(&mut brush, one, animator, play);
    }
    if let Some(bomb) = &play.bomb {
        let frame = brush.art.looping("bomb", "fly", show.clock.seconds());
        brush.glow(
            in_texels(bomb.place),
            colour::faded(colour::AMBER, 0.35),
            0.7,
        );
        brush.put(Quad::moving(frame, in_texels(bomb.place)).flipped(bomb.way.x < 0.0));
    }
    show.particles.draw_words(&mut stage.on(layer::WORDS));
}

fn coin(brush: &mut Brush, cell: IVec2, show: &Show, glows: bool) {
    // A wave runs along a row of them.
    let seconds = show.clock.seconds() + 0.06 * (cell.x + cell.y) as f32;
    let at = middle_of(cell) * TEXELS + Vec2::Y * 1.5 * libm::sinf(3.0 * seconds);
    if glows {
        brush.glow(Moving::resting(at), colour::faded(colour::AMBER, 0.22), 0.6);
    }
    brush.put(Quad::new(brush.art.looping("coin", "spin", seconds), at).shadowed());
}

fn chest(brush: &mut Brush, cell: IVec2, play: &Play, show: &Show) {
    let middle = middle_of(cell) * TEXELS;
    if play.coins_left == 0 {
        let size = 1.5 + 0.15 * libm::sinf(4.0 * show.clock.seconds());
        brush.glow(
            Moving::resting(middle),
            colour::faded(colour::LEMON, 0.45),
            size,
        );
    }
    // One in open water floats.
    let floats = play.physics.has_gravity && !play.cave.is_wall(cell + IVec2::Y);
    let bob = f32::from(floats) * 2.0 * (libm::sinf(2.0 * show.clock.seconds()) - 1.0);
    if let Some(frame) = show.chest.frame(brush.art) {
        let foot = if play.physics.has_gravity { 0.5 } else { 0.4 };
        brush.put(Quad::new(frame, middle + Vec2::Y * (foot * TEXELS + bob)).shadowed());
    }
}

fn sleeper(brush: &mut Brush, cell: IVec2, show: &Show) {
    let seconds = show.clock.seconds() + 5.0 * chance(cell, 0);
    let at = middle_of(cell) * TEXELS + Vec2::Y * 2.0 * libm::sinf(1.5 * seconds);
    let quad = Quad::new(brush.art.looping("ghost", "sleep", seconds), at);
    brush.put(quad.tinted(colour::faded(colour::PLAIN, 0.4)));
}

fn crabs(brush: &mut Brush, play: &Play, show: &Show) {
    let (sprite, drop) = crab_look(play);
    let frame = brush.art.looping(sprite, "walk", show.clock.seconds());
    let seen = Rect::around(show.camera.middle.present, 2.0 * REACH);
    let seen = Rect {
        min: seen.min / TEXELS,
        max: seen.max / TEXELS,
    };
    play.walkers.survey(seen, play.ticks, |walker| {
        let way = walker.place.present - walker.place.previous;
        let place = if show.is_live {
            walker.place
        } else {
            Moving::resting(walker.place.present)
        };
        let quad = Quad::moving(frame, in_texels(place)).shifted(drop * TEXELS);
        // A crab goes sideways.
        let angle = if way.y == 0.0 {
            0.0
        } else {
            std::f32::consts::FRAC_PI_2
        };
        brush.put(quad.flipped(way.x < 0.0).turned(angle).shadowed());
    });
}

fn hero(brush: &mut Brush, play: &Play, show: &Show, comfort: Comfort) {
    let Some(frame) = show.hero.animator.frame(brush.art) else {
        return;
    };
    let is_safe = play.safe_ticks > 0 && play.outcome == Outcome::Unfinished;
    let opacity = if is_safe {
        blink(
            (play.tuning.safety - play.safe_ticks as f32 * TICK).max(0.0),
            comfort,
        )
    } else {
        1.0
    };
    let quad = Quad::moving(frame, in_texels(play.place)).shifted(Figure::to_pivot(play));
    let quad = quad.scaled(1.0 + Vec2::new(-1.0, 1.0) * show.hero.stretch);
    let quad = quad.flipped(play.facing.x < 0.0).shadowed();
    brush.put(quad.tinted(colour::faded(colour::PLAIN, opacity)));
}

fn ghost(brush: &mut Brush, ghost: &Ghost, animator: &Animator, play: &Play) {
    let tuning = &play.tuning.ghosts;
    let opacity = match ghost.phase {
        Phase::Rising => 0.4 + 0.45 * ghost.ticks as f32 * TICK / tuning.phases[0].max(TICK),
        Phase::Dodging => 0.4,
        Phase::Recovering => 0.65,
        Phase::Drifting => 0.85,
        Phase::WindingUp | Phase::Lunging | Phase::Reeling => 1.0,
    };
    let is_attacking = matches!(ghost.phase, Phase::WindingUp | Phase::Lunging);
    let light = if is_attacking {
        (colour::CORAL, 0.6)
    } else {
        (colour::SKY, 0.3 * opacity)
    };
    let (place, tint) = (
        in_texels(ghost.place),
        colour::faded(colour::PLAIN, opacity),
    );
    brush.glow(place, colour::faded(light.0, light.1), 1.1);
    if let Some(frame) = animator.frame(brush.art) {
        brush.put(
            Quad::moving(frame, place)
                .flipped(ghost.aim.x < 0.0)
                .tinted(tint),
        );
    }
    for pip in (0..tuning.hits).filter(|_| ghost.hits_left < tuning.hits) {
        let frame = brush
            .art
            .frame("ghost-pip", usize::from(pip >= ghost.hits_left));
        let across = 7.0 * (f32::from(pip) - f32::from(tuning.hits - 1) / 2.0);
        brush.put(Quad::moving(frame, place).shifted(Vec2::new(across, -21.0)));
    }
}
