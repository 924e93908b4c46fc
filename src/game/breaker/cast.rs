//! Draws all that is in the field. It shares one layer, so that its shadows never darken each other.

use glam::Vec2;

use super::ball::Ball;
use super::bricks::Brick;
use super::field::{Field, GUN_INSET};
use super::play::{Phase, Play};
use super::queen::{Queen, STING, WARNING_TICKS};
use super::show::{AGONY, Moment, Show, TRAIL_TICKS};
use super::tuning::{FIELD, SIZES};
use super::{CORNER, layer};
use crate::game::Comfort;
use crate::level::brk::BRICK_LOOKS;
use crate::scene::{Brush, Colour, Moving, Quad, Shadow, Stage, Tether, colour};

const SHADOW: Shadow = Shadow {
    offset: Vec2::splat(5.0),
    opacity: 0.45,
};
/// For each hall.
const PESTS: [&str; 5] = ["moth", "wisp", "beetle", "cog", "moth"];
/// For each of the queen's phases, from the last.
const TEMPERS: [&str; 5] = ["furious", "furious", "angry", "angry", "calm"];
/// In seconds: a new level's bricks grow row by row, the bat gives under a ball, the queen reddens.
const GROWING: f32 = 0.25;
const ROW_DELAY: f32 = 0.03;
const RECOIL: f32 = 0.15;
const SMARTING: f32 = 0.25;

/// Gives what of it follows the mouse.
pub fn draw(stage: &mut Stage, play: &Play, show: &Show, comfort: Comfort) -> Option<Tether> {
    let (field, seconds) = (&play.field, show.clock.seconds());
    lights(&mut stage.on(layer::HALL), field, show);
    let mut brush = stage.on(layer::CAST);
    brush.layer.shadow = SHADOW;
    bricks(&mut brush, field, show);
    if let Some(queen) = &field.queen {
        boss(&mut brush, queen, show, comfort);
    }
    let mut put = |sprite, animation, place| {
        brush.put(Quad::moving(brush.art.looping(sprite, animation, seconds), place).shadowed());
    };
    (field.pests.all.iter()).for_each(|pest| put("pest", PESTS[play.board().hall], pest.place));
    for capsule in &field.capsules {
        put(
            "capsule",
            field.table[capsule.kind].0.look_name(),
            capsule.place,
        );
    }
    field
        .bolts
        .iter()
        .for_each(|&bolt| put("bolt", "fly", bolt));
    show.particles.draw_sprites(&mut brush);

    let first = brush.layer.quads.len();
    if !matches!(play.phase, Phase::Mourning(_)) {
        bat(&mut brush, field, show);
    }
    let (held, flying): (Vec<_>, Vec<_>) = field.balls.iter().partition(|one| one.held.is_some());
    held.into_iter()
        .for_each(|one| ball(&mut brush, one, field));
    let quads = first..brush.layer.quads.len();
    flying
        .into_iter()
        .for_each(|one| ball(&mut brush, one, field));
    for shot in field.queen.iter().flat_map(|queen| &queen.shots) {
        brush.put(
            Quad::moving(brush.art.looping("queen-shot", "fly", seconds), shot.place).shadowed(),
        );
    }
    show.particles.draw_words(&mut stage.on(layer::WORDS));
    field.bat.is_pointed.then(|| Tether {
        layer: layer::CAST,
        quads,
        x: CORNER.x + field.bat.x(),
        range: field.bat.range(field.is_exit_open).map(|x| CORNER.x + x),
    })
}

/// Each ball lights the wall behind it, and leaves a trail.
fn lights(brush: &mut Brush, field: &Field, show: &Show) {
    let tint = if field.powers.pierces {
        colour::CORAL
    } else {
        colour::AMBER
    };
    let sizes = brush.art.sheet("ball");
    for &(at, size, age) in &show.trail {
        let youth = 1.0 - age as f32 / TRAIL_TICKS as f32;
        let quad = Quad::new(sizes(size), at).scaled(Vec2::splat(0.3 + 0.6 * youth));
        brush.put(quad.tinted(colour::faded(tint, 0.4 * youth)).additive());
    }
    for ball in field.balls.iter().filter(|ball| ball.held.is_none()) {
        brush.glow(ball.place, colour::faded(tint, 0.3), 1.3);
    }
}

fn bricks(brush: &mut Brush, field: &Field, show: &Show) {
    let fit = field.bricks.cell_size / brush.art.size(brush.art.frame("brick", 0));
    let seed = brush.art.looping("brick", "seed", show.clock.seconds());
    for &(cell, _) in &field.bricks.seeds {
        brush.put(Quad::new(seed, field.bricks.area(cell).centre()).scaled(fit));
    }
    for (cell, brick) in field.bricks.standing() {
        let age = show.since(Moment::Entered) - ROW_DELAY * cell.y as f32;
        let (look, tint) = look_of(brick);
        let quad = Quad::new(
            brush.art.looping("brick", look, show.clock.seconds()),
            field.bricks.area(cell).centre(),
        );
        brush.put(
            quad.scaled(fit * (age / GROWING).clamp(0.0, 1.0))
                .tinted(tint)
                .shadowed(),
        );
    }
}

/// A look that has no picture of its damage grows dull instead.
fn look_of(
    Brick {
        kind, hits_left, ..
    }: Brick,
) -> (&'static str, Colour) {
    let damage = kind.hits - hits_left;
    match BRICK_LOOKS[usize::from(kind.look)] {
        look if damage == 0 => (look, colour::PLAIN),
        "stone" if damage > hits_left => ("stone-crumbling", colour::PLAIN),
        "stone" => ("stone-cracked", colour::PLAIN),
        "vine" => ("vine-cracked", colour::PLAIN),
        look => {
            let level = 255 - (160 * u32::from(damage) / u32::from(kind.hits)) as u8;
            (look, [level, level, level, 255])
        }
    }
}

fn bat(brush: &mut Brush, field: &Field, show: &Show) {
    let (art, seconds) = (brush.art, show.clock.seconds());
    let give = 2.0 * (1.0 - show.since(Moment::Batted) / RECOIL).max(0.0);
    let (left, cap) = (-show.bat_width / 2.0, art.size(art.frame("bat", 0)).x);
    // It dissolves into the light of the exit.
    let tint = colour::faded(
        colour::PLAIN,
        1.0 - (field.bat.area().max.x - FIELD.x - 12.0) / 30.0,
    );
    let part = |frame, x: f32, y: f32| {
        Quad::moving(frame, field.bat.place)
            .shifted(Vec2::new(x, y + give))
            .tinted(tint)
    };
    if field.powers.shoots {
        let age = show.since(Moment::Fired);
        let frame = if age < 0.15 {
            art.looping("bat-gun", "fire", age)
        } else {
            art.looping("bat-gun", "idle", seconds)
        };
        (brush.layer.quads)
            .extend([left + GUN_INSET, -left - GUN_INSET].map(|x| part(frame, x, 2.0).shadowed()));
    }
    let stretch = Vec2::new(show.bat_width / cap - 2.0, 1.0);
    brush.put(
        part(art.frame("bat", 1), left + cap, 0.0)
            .scaled(stretch)
            .shadowed(),
    );
    brush.put(part(art.frame("bat", 0), left, 0.0).shadowed());
    brush.put(part(art.frame("bat", 2), -left - cap, 0.0).shadowed());
    brush.put(part(art.looping("bat-jewel", "glow", seconds), 0.0, 5.0));
    if field.powers.sticks {
        let hum = art.looping("bat-magnet", "hum", seconds);
        let (width, count) = (art.size(hum).x, (show.bat_width / art.size(hum).x).floor());
        (0..count as u16)
            .for_each(|step| brush.put(part(hum, (f32::from(step) - count / 2.0) * width, 0.0)));
    }
}

fn ball(brush: &mut Brush, ball: &Ball, field: &Field) {
    let frame = brush.art.frame(
        "ball",
        ball.size + SIZES * usize::from(field.powers.pierces),
    );
    let tint = colour::faded(colour::PLAIN, if ball.is_sinking() { 0.5 } else { 1.0 });
    brush.put(Quad::moving(frame, ball.place).tinted(tint).shadowed());
}

fn boss(brush: &mut Brush, queen: &Queen, show: &Show, comfort: Comfort) {
    let temper = match queen.health {
        0 if show.since(Moment::QueenFell) >= AGONY => return,
        0 => "dying",
        _ => TEMPERS[queen.phase_number()],
    };
    let smart = (1.0 - show.since(Moment::QueenHit) / SMARTING).max(0.0);
    let bob = Vec2::Y * (2.0 * libm::sinf(2.5 * show.clock.seconds()) - 3.0 * smart);
    let quad = Quad::moving(
        brush.art.looping("queen", temper, show.clock.seconds()),
        queen.place,
    )
    .shifted(bob);
    brush.put(quad.shadowed());
    if comfort.flashes && smart > 0.0 {
        brush.put(quad.tinted(colour::faded(colour::CORAL, smart)).additive());
    }
    if queen.is_warning() {
        let charge = 1.0 - queen.wait as f32 / WARNING_TICKS as f32;
        brush.glow(
            queen.place + Moving::resting(STING),
            colour::faded(colour::CORAL, charge),
            0.4 + 0.6 * charge,
        );
    }
}
