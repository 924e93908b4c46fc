//! Tests of grey maps with paint, and of maps whose areas change from frame to frame.

use std::num::NonZeroUsize;

use glam::Vec3;

use super::lights::scene_of;
use super::*;
use crate::scene::{Paint, Splat};

/// Two rooms of orange walls and floors with a wall between them.
const ROOMS: &str =
    "format 2\nL 3\nF 200,120,40\nC 200,120,40\nfog none\narea . wall_picture=200,120,40
111111111\n100010001\n100010001\n10N010001\n111111111";

fn is_in_colour(frame: &Frame, x: u32, y: u32) -> bool {
    let [red, green, blue] = frame.rgb(x, y);
    red.max(green).max(blue) - red.min(green).min(blue) > 30
}

fn share_in_colour(frame: &Frame) -> f64 {
    let pixels = frame.pixels.enumerate_pixels();
    pixels
        .filter(|&(x, y, _)| is_in_colour(frame, x, y))
        .count() as f64
        / f64::from(320 * 180)
}

/// Returns paint with one dry splat on the west face of the wall between the rooms.
fn splat_on_the_wall() -> Paint {
    let mut paint = Paint::default();
    paint.add_splat(Vec3::new(3.97, 2.5, 0.5), 0.3, 0);
    paint.tick = Splat::WET_TICKS;
    paint
}

#[test]
fn a_grey_map_has_colour_only_in_a_splat_and_none_comes_through_a_wall() {
    let mut scene = scene_of(ROOMS, [2.0, 2.5, 90.0]);
    assert_eq!(share_in_colour(&draw(&scene, &lit(320, 180))), 0.0);
    scene.paint = splat_on_the_wall();
    for quality in QUALITIES {
        let frame = draw(
            &scene,
            &Options {
                quality,
                ..lit(320, 180)
            },
        );
        // A cell of that wall is 80 pixels wide.
        let along_the_middle = [120, 145, 160, 175, 200].map(|x| is_in_colour(&frame, x, 90));
        assert_eq!(along_the_middle, [false, true, true, true, false]);
    }
    scene
        .paint
        .add_splat(Vec3::new(3.97, 2.5, 0.2), Splat::MAX_RADIUS, 0);
    scene.paint.set_wash(IVec2::new(3, 2), u8::MAX);
    scene.paint.tick += Splat::WET_TICKS;
    scene.eye = Interpolated::stationary(Pose::new(DVec2::new(7.0, 2.5), 270.0));
    assert_eq!(share_in_colour(&draw(&scene, &lit(320, 180))), 0.0);
}

#[test]
fn a_washed_map_looks_as_it_would_if_it_needed_no_paint() {
    let text = ROOMS.replace("C 200,120,40", "sky @skies/dusk");
    let mut washed = scene_of(&text, [1.5, 3.5, 60.0]);
    let mut plain = washed.clone();
    Arc::make_mut(&mut plain.map).needs_paint = false;
    washed.paint.sky = u8::MAX;
    washed
        .map
        .grid
        .positions()
        .for_each(|cell| washed.paint.set_wash(cell, u8::MAX));
    let [washed, plain] = [washed, plain].map(|scene| draw(&scene, &lit(320, 180)));
    assert!(
        washed
            .pixels
            .iter()
            .zip(plain.pixels.iter())
            .all(|(a, b)| a.abs_diff(*b) <= 1)
    );
    assert!(share_in_colour(&washed) > 0.8);
}

#[test]
fn paint_that_changes_from_frame_to_frame_is_drawn_as_if_it_had_always_been_there() {
    let mut scene = scene_of(ROOMS, [1.5, 3.5, 60.0]);
    let mut playing = cpu::Raycaster::new(NonZeroUsize::MIN);
    let mut shares = Vec::new();
    for step in 0..14 {
        match step {
            1 => scene.paint.add_splat(Vec3::new(3.97, 2.5, 0.6), 0.5, 4),
            3 => scene.paint.set_wash(IVec2::new(3, 1), u8::MAX),
            12 => scene.paint.drain(IVec2::new(3, 2), u8::MAX),
            13 => scene.paint = Paint::default(),
            _ => {}
        }
        (scene.tick, scene.paint.tick) = (scene.tick + 20, scene.paint.tick + 20);
        let frame = draw_on_cpu(&mut playing, &scene, &lit(320, 180));
        let afresh = draw_on_cpu(
            &mut cpu::Raycaster::new(NonZeroUsize::MIN),
            &scene,
            &lit(320, 180),
        );
        assert!(frame == afresh, "step {step}");
        shares.push(share_in_colour(&frame));
    }
    assert!(
        shares[1] < shares[2] && shares[12] < shares[11] && shares[13] == 0.0,
        "{shares:?}"
    );
}

#[test]
fn a_floor_that_has_moved_is_drawn_as_if_it_had_always_been_there() {
    let text =
        "format 2\nambient 90,90,90\nsprite * light=255,200,150,5 @ornaments/urn\narea a floor=-0.5
111111\n10*001\n1E0001\n111111\nareas\n.\n.\n...a";
    let mut scene = scene_of(text, [1.2, 2.5, 90.0]);
    let mut playing = cpu::Raycaster::new(NonZeroUsize::MIN);
    let sunk = draw(&scene, &lit(320, 180));
    draw_on_cpu(&mut playing, &scene, &lit(320, 180));
    let mut areas = scene.map.areas.clone();
    areas[1].floor_height = 0.4;
    let raised = Arc::new(scene.map.with_areas(areas));
    assert!(Map::can_stand_for(&scene.map, &raised));
    scene.map = raised;
    let afresh = draw_on_cpu(
        &mut cpu::Raycaster::new(NonZeroUsize::MIN),
        &scene,
        &lit(320, 180),
    );
    assert!(draw_on_cpu(&mut playing, &scene, &lit(320, 180)) == afresh);
    assert!(draw(&scene, &lit(320, 180)).depth(160, 120) < sunk.depth(160, 120) - 0.3);
}
