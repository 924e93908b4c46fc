//! Soak tests: each game takes an hour of random input with no panic, NaN or memory growth.

use glam::Vec2;

use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{Accessibility, GameId, Input, Level, Random, Round, Switch, WayOut};
use crate::scene::{CANVAS, Scene, TICKS_PER_SECOND, World};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
/// Allowed heap growth, since a busy moment of a round holds more objects than a calm one.
const MAX_GROWTH_BYTES: i64 = 1 << 20;

fn random_input(random: &mut Random) -> Input {
    let mut random_axis = || random.between(-1.0, 1.0);
    Input {
        forward: random_axis().round(),
        right: random_axis(),
        turn: random_axis(),
        look: random_axis().powi(9) * 30.0,
        tilt: 0.0,
        look_up: 0.0,
        centre_view: false,
        no_damage: false,
        run: random_axis() > 0.0,
        jump: random_axis() > 0.0,
        fire: random_axis() > 0.0,
        switch: Switch::ALL
            .get((random_axis().abs() * 200.0) as usize)
            .copied(),
        way_out: WayOut::ALL
            .get((random_axis().abs() * 200.0) as usize)
            .copied(),
        pointer: (random_axis() > 0.0)
            .then(|| Vec2::new(random_axis(), random_axis()) * CANVAS + CANVAS / 2.0),
    }
}

/// Whether the camera and all quads are free of NaN and infinity.
fn is_finite(scene: &Scene) -> bool {
    let mut sprite_scenes = vec![&scene.hud];
    let is_camera_finite = match &scene.world {
        World::FirstPerson(first_person) => {
            first_person.eye.present.position.is_finite()
                && first_person.eye.present.heading.is_finite()
        }
        World::Sprites(sprite_scene) => {
            sprite_scenes.push(sprite_scene);
            sprite_scene.camera.present.is_finite()
        }
    };
    let mut quads = sprite_scenes
        .iter()
        .flat_map(|sprite_scene| &sprite_scene.layers)
        .flat_map(|layer| &layer.quads);
    is_camera_finite
        && quads.all(|quad| (quad.position + quad.motion + quad.scale + quad.angle).is_finite())
}

/// Plays built-in level `number` for an hour, and restarts it whenever it ends. The bot plays a
/// third of the time, which reaches places that random input would never find.
fn soak(game: GameId, number: usize) {
    let level = Level::builtin(game, number, &Assets::stock()).unwrap();
    let mut random = Random::new(7);
    let mut round = Round::new(level.clone(), 0, &SpriteLibrary::stock());
    let mut run_minutes = |minutes: u32| {
        for _ in 0..minutes * MINUTE / 24 {
            if round.is_over() {
                round = Round::new(level.clone(), random.next_u64(), &SpriteLibrary::stock());
            }
            let input = (round.ticks() / 600 % 3 != 1).then(|| random_input(&mut random));
            for _ in 0..24 {
                round.tick(input.unwrap_or_else(|| round.bot_input()), &mut Vec::new());
            }
            assert!(
                is_finite(&round.scene(Accessibility::ALL_ON)),
                "tick {}",
                round.ticks()
            );
        }
    };
    run_minutes(5);
    let growth = allocation_counter::measure(|| run_minutes(55)).bytes_current;
    assert!(growth < MAX_GROWTH_BYTES, "{growth} bytes");
}

#[test]
fn forage() {
    soak(GameId::FORAGE, 2);
}

#[test]
fn forage_nights() {
    soak(GameId::FORAGE, 3);
}

#[test]
fn maze() {
    soak(GameId::MAZE, 6);
}

#[test]
fn wayout() {
    soak(GameId::WAYOUT, 6);
}

#[test]
fn platformer() {
    soak(GameId::PLATFORMER, 8);
    soak(GameId::PLATFORMER, 6);
}

#[test]
fn breaker() {
    soak(GameId::BREAKER, 22);
    soak(GameId::BREAKER, 36);
}
