//! Draws a run's foxes, snakes and owls, and the marks that warn of their attacks. Lengths are in
//! texels.

use std::f32::consts::TAU;

use glam::Vec2;

use super::fox::{Fox, FoxPhase};
use super::perks::Perk;
use super::snake::{SEGMENT_LENGTH, Snake, SnakePhase};
use super::sprites::{DepthSorted, draw_target, shadow};
use super::state::State;
use super::tuning::FIELD;
use super::view::{View, arc};
use crate::game::forage::sprites::{HARMLESS_TINT, draw_dive_path, draw_owl};
use crate::game::{Animator, TICK};
use crate::scene::{Colour, Interpolated, Quad, SpriteWriter, colour};

const POUNCE_HEIGHT: f32 = 38.0;
/// The paw's frame in the `target` sprite, and the colour of the fox's mark.
const PAW: (usize, Colour) = (2, colour::CORAL);
/// The frame of each band of the snake within one size of `snake-body`, from the head back.
const BANDS: [usize; 6] = [1, 1, 1, 2, 3, 2];
/// The sizes in `snake-body`, and the frames of each.
const SIZES: usize = 5;
const FRAMES_PER_SIZE: usize = 4;
/// Distance between the arrows on a snake's path.
const MARK_SPACING: f32 = 22.0;
/// A stunned hunter's stars go out in its last second.
const STARS: usize = 3;

/// Draws the foxes, the snakes and every hunter's shadow.
pub fn draw_on_ground(
    ground: &mut SpriteWriter,
    standing: &mut DepthSorted,
    state: &State,
    view: &View,
) {
    let (hunters, opacity) = (&state.night.hunters, view.hunter_opacity(state));
    for snake in &hunters.snakes {
        draw_snake(ground, snake, view.clock.seconds(), opacity);
    }
    for (fox, animator) in hunters.foxes.iter().zip(&view.foxes) {
        ground.put(shadow(ground, fox.position, opacity).scaled(Vec2::new(1.2, 1.0)));
        if let Some(quad) = fox_quad(ground, state, fox, animator, opacity) {
            // It is sorted by its middle, so that a fox that lands on the chinchilla does not hide it.
            standing.put(fox.position.present.y, quad);
        }
    }
    for owl in hunters.owls.iter().filter(|_| state.is_foraging()) {
        if owl.position.present.y > FIELD.min.y {
            ground.put(shadow(ground, owl.position, 1.0));
        }
    }
}

/// A hunter is drawn darker while it is harmless.
fn tint(is_hunting: bool, opacity: f32) -> Colour {
    colour::faded(
        if is_hunting {
            colour::NO_TINT
        } else {
            HARMLESS_TINT
        },
        opacity,
    )
}

fn fox_quad(
    writer: &SpriteWriter,
    state: &State,
    fox: &Fox,
    animator: &Animator,
    opacity: f32,
) -> Option<Quad> {
    let height = |ticks_left: u32| match fox.phase {
        FoxPhase::Pouncing => {
            let left = (ticks_left as f32 * TICK / state.rules.fox.flight).min(1.0);
            Vec2::NEG_Y * POUNCE_HEIGHT * arc(left)
        }
        _ => Vec2::ZERO,
    };
    let is_moving = fox.position.present != fox.position.previous;
    let lift = Interpolated {
        previous: height(fox.ticks_left + u32::from(is_moving)),
        present: height(fox.ticks_left),
    };
    let is_hunting = matches!(
        fox.phase,
        FoxPhase::Stalking | FoxPhase::Crouching | FoxPhase::Pouncing
    );
    let quad = Quad::moving(animator.frame(writer.art)?, fox.position + lift);
    Some(
        quad.flipped(fox.faces_left)
            .tinted(tint(is_hunting, opacity)),
    )
}

fn draw_snake(writer: &mut SpriteWriter, snake: &Snake, seconds: f32, opacity: f32) {
    let tint = tint(snake.is_dangerous(), opacity);
    let Some(&neck) = snake.trail.front() else {
        return;
    };
    // Each segment is as far past its point of the trail as the head is past the first one.
    let share = neck.distance(snake.head.present) / SEGMENT_LENGTH;
    let stride = snake.head.present.distance(snake.head.previous) / SEGMENT_LENGTH;
    let pairs = snake.trail.iter().zip(snake.trail.iter().skip(1));
    let segments = pairs.map(|(&ahead, &behind)| Interpolated {
        previous: behind.lerp(ahead, share - stride),
        present: behind.lerp(ahead, share),
    });
    let segments: Vec<_> = segments.collect();
    let body = writer.art.sheet("snake-body");
    for is_outline in [true, false] {
        for (number, &position) in segments.iter().enumerate().rev() {
            let size = (SIZES - 1).saturating_sub((segments.len() - 1 - number) / 2);
            let band = if is_outline {
                0
            } else {
                BANDS[number % BANDS.len()]
            };
            let quad = Quad::moving(body(size * FRAMES_PER_SIZE + band), position);
            writer.layer.quads.push(quad.tinted(tint));
        }
    }
    let (animation, size) = match snake.phase {
        SnakePhase::Rearing | SnakePhase::Darting => ("strike", 1.25),
        SnakePhase::Stunned => ("stunned", 1.0),
        SnakePhase::Entering | SnakePhase::Winding => ("wind", 1.0),
    };
    let head = Quad::moving(
        writer.art.looping_frame("snake-head", animation, seconds),
        snake.head,
    );
    let head = head
        .scaled(Vec2::splat(size))
        .rotated(angle_of(snake.direction));
    writer.layer.quads.push(head.tinted(tint));
}

fn angle_of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x)
}

/// Marks where each attack will go, and circles stars over the stunned.
pub fn draw_warnings(writer: &mut SpriteWriter, state: &State, view: &View) {
    let (hunters, rules, seconds) = (&state.night.hunters, &state.rules, view.clock.seconds());
    for owl in &hunters.owls {
        draw_dive_path(writer, FIELD, owl, seconds);
    }
    for fox in &hunters.foxes {
        let left = fox.ticks_left as f32 * TICK;
        let until_landing = match fox.phase {
            FoxPhase::Crouching => left + rules.fox.flight,
            FoxPhase::Pouncing => left,
            FoxPhase::Stunned => {
                let side = if fox.faces_left { -1.0 } else { 1.0 };
                let head = fox.position.present + Vec2::new(16.0 * side, -12.0);
                draw_stars(writer, head, left, seconds);
                continue;
            }
            _ => continue,
        };
        let warning = rules.fox.warning * (1.0 + state.perks.power(Perk::KeenEars));
        let progress = 1.0 - until_landing / (warning + rules.fox.flight);
        draw_target(
            writer,
            (fox.target, rules.fox.reach),
            progress.max(0.0),
            PAW,
        );
    }
    for snake in &hunters.snakes {
        let head = snake.head.present;
        if snake.phase == SnakePhase::Stunned {
            draw_stars(
                writer,
                head - Vec2::Y * 14.0,
                snake.ticks_left as f32 * TICK,
                seconds,
            );
        } else if snake.phase == SnakePhase::Rearing {
            let reach = rules.snake.darting_speed * rules.snake.dart_seconds;
            for number in 1..=(reach / MARK_SPACING) as u32 {
                let along = (number as f32 + (3.0 * seconds).fract()) * MARK_SPACING;
                let at = head + snake.direction * along;
                if state.night.terrain.boulder_at(at, 0.0).is_some() {
                    break;
                }
                let mark = writer.sprite("chevron", at);
                writer.put(
                    mark.rotated(angle_of(snake.direction))
                        .tinted(colour::CORAL),
                );
            }
        }
    }
}

/// Circles stars about `centre`, for a hunter that wakes in `seconds_left`.
fn draw_stars(writer: &mut SpriteWriter, centre: Vec2, seconds_left: f32, seconds: f32) {
    for number in 0..STARS.min((seconds_left * STARS as f32).ceil() as usize) {
        let (sin, cos) = libm::sincosf(TAU * (seconds + number as f32 / STARS as f32));
        let at = centre + Vec2::new(13.0 * cos, 4.0 * sin);
        writer.put(Quad::new(writer.art.frame("spark", 1), at).tinted(colour::LEMON));
    }
}

pub fn draw_owls(writer: &mut SpriteWriter, state: &State, view: &View) {
    for (owl, owl_view) in state.night.hunters.owls.iter().zip(&view.owls) {
        draw_owl(writer, state.is_foraging(), owl, owl_view);
    }
}
