//! Tests that each game stands an hour of random input.

use glam::Vec2;

use super::{Comfort, Input, Kind, Level, Random, Round, Switch};
use crate::level::{Art, Files};
use crate::scene::{CANVAS, Scene, TICKS_PER_SECOND, World};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
/// What the lists of a round in full swing may hold beyond those of a calm one.
const SLACK_BYTES: i64 = 1 << 20;

fn any_input(random: &mut Random) -> Input {
    let mut any = || random.between(-1.0, 1.0);
    Input {
        forward: any().round(),
        right: any(),
        turn: any(),
        look: any().powi(9) * 30.0,
        run: any() > 0.0,
        jump: any() > 0.0,
        fire: any() > 0.0,
        switch: Switch::ALL.get((any().abs() * 200.0) as usize).copied(),
        pointer: (any() > 0.0).then(|| Vec2::new(any(), any()) * CANVAS + CANVAS / 2.0),
    }
}

fn is_finite(scene: &Scene) -> bool {
    let mut stages = vec![&scene.hud];
    let is_seen_from_somewhere = match &scene.world {
        World::FirstPerson(vista) => {
            vista.eye.present.position.is_finite() && vista.eye.present.heading.is_finite()
        }
        World::Flat(stage) => {
            stages.push(stage);
            stage.camera.present.is_finite()
        }
    };
    let mut quads = stages
        .iter()
        .flat_map(|stage| &stage.layers)
        .flat_map(|layer| &layer.quads);
    is_seen_from_somewhere
        && quads.all(|it| (it.position + it.motion + it.scale + it.angle).is_finite())
}

/// A round that ends is begun again. The bot plays now and then, which takes it to places that
/// chance alone would never find.
fn endure(kind: Kind, number: usize) {
    let (level, mut random) = (
        Level::builtin(kind, number, &Files::stock()).unwrap(),
        Random::new(7),
    );
    let mut round = Round::new(level.clone(), 0, &Art::stock());
    let mut play = |minutes: u32| {
        for _ in 0..minutes * MINUTE / 24 {
            if round.is_over() {
                round = Round::new(level.clone(), random.word(), &Art::stock());
            }
            let input = (round.ticks() / 600 % 3 != 1).then(|| any_input(&mut random));
            (0..24).for_each(|_| {
                round.tick(input.unwrap_or_else(|| round.bot_input()), &mut Vec::new())
            });
            assert!(
                is_finite(&round.scene(Comfort::ALL_ON)),
                "tick {}",
                round.ticks()
            );
        }
    };
    play(5);
    let growth = allocation_counter::measure(|| play(55)).bytes_current;
    assert!(growth < SLACK_BYTES, "{growth} bytes");
}

#[test]
fn forage() {
    endure(Kind::Forage, 2);
}

#[test]
fn maze() {
    endure(Kind::Maze, 6);
}

#[test]
fn wayout() {
    endure(Kind::Wayout, 6);
}

#[test]
fn platformer() {
    endure(Kind::Platformer, 8);
    endure(Kind::Platformer, 6);
}

#[test]
fn breaker() {
    endure(Kind::Breaker, 22);
}
