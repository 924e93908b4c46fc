//! Secret doors, and the moods that a game lays over the picture.

use glam::Vec3;

use super::*;
use crate::scene::{Mood, Part, Tone};

/// From the west end, a secret door fills the middle of the view, between two walls.
const ROOM: &str = "1111111 1000101 1000s01 1000101 1111111";

fn before_the_secret(map: &str) -> Vista {
    scene(scenery(map), [1.5, 2.5, 90.0])
}

/// Each part is flat, and as red as its place among the tones.
fn telling() -> Mood {
    let tone = |place| Tone {
        saturation: 0.0,
        gain: Vec3::ZERO,
        lift: Vec3::X * place as f32 * 30.0 / 255.0,
    };
    Mood {
        tones: std::array::from_fn(tone),
        ..Mood::PLAIN
    }
}

fn is_grey([red, green, blue]: [u8; 3]) -> bool {
    red == green && green == blue
}

#[test]
fn a_shut_secret_door_is_a_wall_to_the_last_pixel() {
    for quality in QUALITIES {
        let options = Options {
            quality,
            ..lit(320, 180)
        };
        let [secret, wall] = [ROOM, &ROOM.replace('s', "1")].map(before_the_secret);
        assert!(draw(&secret, &options) == draw(&wall, &options));
    }
}

#[test]
fn a_secret_door_gives_way_in_the_walls_picture_and_then_slides() {
    let mut scene = before_the_secret(ROOM);
    let seen = [0.0, 0.225, 0.45, 0.9, 0.0].map(|open| {
        let (cell, open) = (IVec2::new(4, 2), Moving::resting(open));
        scene.doors = vec![OpenDoor { cell, open }];
        draw(&scene, &lit(321, 181));
        let frame = draw(&scene, &flat(321, 181));
        (
            (frame.depth(160, 90) * 100.0).round(),
            frame.picture(160, 90),
        )
    });
    assert_eq!(
        seen,
        [250.0, 273.0, 296.0, 450.0, 250.0].map(|depth| (depth, 2))
    );
}

#[test]
fn each_part_of_the_picture_takes_its_own_tone() {
    let mut scene = before_the_secret(ROOM);
    scene.mood = Some(telling());
    scene.billboards = [billboard(LEAF, [3.5, 1.8], [0.3, 0.6])]
        .into_iter()
        .collect();
    for quality in QUALITIES {
        let frame = draw(
            &scene,
            &Options {
                quality,
                ..lit(320, 180)
            },
        );
        let pixels = [
            (310, 90),
            (10, 90),
            (220, 90),
            (160, 90),
            (104, 100),
            (160, 170),
            (160, 10),
        ];
        let parts =
            [Part::SecretDoor, Part::Thing, Part::Floor, Part::Overhead].map(|part| part as u8);
        let seen = pixels.map(|(x, y)| frame.rgb(x, y)[0] / 30);
        assert_eq!((&seen[..3], &seen[3..]), (&[0, 1, 2][..], &parts[..]));
    }
}

#[test]
fn colour_reaches_only_so_far_and_the_party_keeps_to_what_is_overhead() {
    let mut scene = scene(room(30, 30), [1.5, 15.5, 90.0]);
    let plain = draw(&scene, &lit(320, 180));
    scene.mood = Some(Mood {
        colour_reach: 3.0,
        party: 1.0,
        party_phase: 0.3,
        ..Mood::PLAIN
    });
    let frame = draw(&scene, &lit(320, 180));
    assert!(frame.rgb(160, 170) == plain.rgb(160, 170) && frame.rgb(160, 10) != plain.rgb(160, 10));
    assert!(is_grey(frame.rgb(160, 100)) && !is_grey(plain.rgb(160, 100)));
}

#[test]
fn a_sway_moves_whole_rows_sideways_in_a_picture_of_any_size() {
    let mut scene = before_the_secret(ROOM);
    let plain = draw(&scene, &lit(320, 200));
    scene.mood = Some(Mood {
        sway: 0.05,
        sway_phase: 0.25,
        ..Mood::PLAIN
    });
    let frame = draw(&scene, &lit(320, 200));
    assert!((0..310).all(|x| frame.rgb(x, 0) == plain.rgb(x + 10, 0)));
    assert!((10..320).all(|x| frame.rgb(x, 77) == plain.rgb(x - 10, 77)));
    for (width, height) in [(1, 1), (3, 400), (1001, 33)] {
        draw(&scene, &lit(width, height));
    }
}

#[test]
fn a_mood_shows_over_a_mods_hooks_and_under_its_effects_on_either_raycaster() {
    use super::modded::{SIZE, compositor, manner, rgb};
    use crate::render::Renderer;
    use crate::scene::{Scene, Stage, World};

    let mut vista = before_the_secret(ROOM);
    vista.mood = Some(telling());
    let scene = Scene::new(
        World::FirstPerson(vista),
        Stage::new(&crate::level::Art::stock()),
    );
    let swap = (
        "effects/a.wgsl",
        "fn effect(uv: vec2f) -> vec3f { return picture_at(uv).bgr; }",
    );
    let dark = (
        "shaders/hooks/wall.wgsl",
        "fn wall_colour(surface: Surface) -> vec3f { return vec3(0.0); }",
    );
    for (files, renderer) in [(&[swap, dark][..], Renderer::Gpu), (&[swap], Renderer::Cpu)] {
        let picture = compositor(files).picture(&scene, &manner(renderer, Quality::Standard));
        assert_eq!(
            rgb(&picture.unwrap(), SIZE.x / 2, SIZE.y / 2),
            [0, 0, 30 * Part::SecretDoor as u8]
        );
    }
}
