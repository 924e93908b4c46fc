//! Tests of secret doors, and of the colour grades that a game applies to the picture.

use glam::Vec3;

use super::*;
use crate::scene::{ColourGrade, SurfaceClass, Tone};

/// From the west end, a secret door fills the middle of the view, between two walls.
const ROOM: &str = "1111111 1000101 1000s01 1000101 1111111";

fn before_the_secret(map: &str) -> FirstPersonScene {
    scene(parse_map(map), [1.5, 2.5, 90.0])
}

/// Returns a grade that paints each class of surface a flat red of 30 times its tone's index.
fn index_grade() -> ColourGrade {
    let tone = |place| Tone {
        saturation: 0.0,
        gain: Vec3::ZERO,
        lift: Vec3::X * place as f32 * 30.0 / 255.0,
    };
    ColourGrade {
        tones: std::array::from_fn(tone),
        ..ColourGrade::IDENTITY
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
        let [secret, wall] = [&secret, &wall].map(|scene| draw(scene, &options));
        assert!(secret.pixels == wall.pixels);
        // A depth's lowest bits hold the class, by which night vision finds secret doors.
        assert!(
            secret
                .depths
                .iter()
                .zip(&wall.depths)
                .all(|(a, b)| a.to_bits() >> 6 == b.to_bits() >> 6)
        );
    }
}

#[test]
fn a_secret_door_recedes_with_the_walls_picture_and_then_slides() {
    let mut scene = before_the_secret(ROOM);
    let seen = [0.0, 0.225, 0.45, 0.9, 0.0].map(|open| {
        let (cell, open) = (IVec2::new(4, 2), Interpolated::stationary(open));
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
    scene.grade = Some(index_grade());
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
        let parts = [
            SurfaceClass::SecretDoor,
            SurfaceClass::DoorOrSprite,
            SurfaceClass::Floor,
            SurfaceClass::Overhead,
        ]
        .map(|part| part as u8);
        let seen = pixels.map(|(x, y)| frame.rgb(x, y)[0] / 30);
        assert_eq!((&seen[..3], &seen[3..]), (&[0, 1, 2][..], &parts[..]));
    }
}

#[test]
fn colour_ends_at_its_radius_and_the_rainbow_covers_only_the_ceiling() {
    let mut scene = scene(room(30, 30), [1.5, 15.5, 90.0]);
    let plain = draw(&scene, &lit(320, 180));
    scene.grade = Some(ColourGrade {
        colour_radius: 3.0,
        rainbow: 1.0,
        rainbow_phase: 0.3,
        ..ColourGrade::IDENTITY
    });
    let frame = draw(&scene, &lit(320, 180));
    assert!(frame.rgb(160, 170) == plain.rgb(160, 170) && frame.rgb(160, 10) != plain.rgb(160, 10));
    assert!(is_grey(frame.rgb(160, 100)) && !is_grey(plain.rgb(160, 100)));
}

#[test]
fn a_sway_moves_whole_rows_sideways_in_a_picture_of_any_size() {
    let mut scene = before_the_secret(ROOM);
    let plain = draw(&scene, &lit(320, 200));
    scene.grade = Some(ColourGrade {
        sway: 0.05,
        sway_phase: 0.25,
        ..ColourGrade::IDENTITY
    });
    let frame = draw(&scene, &lit(320, 200));
    assert!((0..310).all(|x| frame.rgb(x, 0) == plain.rgb(x + 10, 0)));
    assert!((10..320).all(|x| frame.rgb(x, 77) == plain.rgb(x - 10, 77)));
    for (width, height) in [(1, 1), (3, 400), (1001, 33)] {
        draw(&scene, &lit(width, height));
    }
}

#[test]
fn a_colour_grade_shows_over_a_mods_hooks_and_under_its_effects_on_either_raycaster() {
    use super::modded::{SIZE, compositor, rgb, settings_for};
    use crate::render::Renderer;
    use crate::scene::{Scene, SpriteScene, World};

    let mut first_person = before_the_secret(ROOM);
    first_person.grade = Some(index_grade());
    let scene = Scene::new(
        World::FirstPerson(first_person),
        SpriteScene::new(&crate::art::SpriteLibrary::stock()),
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
        let picture = compositor(files).picture(&scene, &settings_for(renderer, Quality::Standard));
        assert_eq!(
            rgb(&picture.unwrap(), SIZE.x / 2, SIZE.y / 2),
            [0, 0, 30 * SurfaceClass::SecretDoor as u8]
        );
    }
}
