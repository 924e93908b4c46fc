//! Tests of grates: seeing through them, and their order among sprites.

use super::*;

/// A corridor that is seen from its west end, with a grate of each of `colours` in the cells at x =
/// 3, 5 and so on.
fn corridor(colours: &[[u8; 4]]) -> FirstPersonScene {
    let mut map = room(2 * colours.len() as i32 + 4, 3);
    let black = add_picture(&mut map, one_colour([0, 0, 0, 255]), Role::Tile);
    map.walls = vec![[black; 4]];
    for (kind, &colour) in colours.iter().enumerate() {
        let picture = add_picture(&mut map, one_colour(colour), Role::Cutout);
        map.grates.push(picture);
        Arc::make_mut(&mut map.grid)[IVec2::new(3 + 2 * kind as i32, 1)] =
            Cell::Grate(kind as u8, Axis::Y);
    }
    scene(map, [1.5, 1.5, 90.0])
}

/// Blends straight-alpha `layers`, nearest first, over black.
fn blended(layers: &[[u8; 4]]) -> [f32; 3] {
    layers.iter().rev().fold([0.0; 3], |behind, layer| {
        let alpha = f32::from(layer[3]) / 255.0;
        [0, 1, 2].map(|n| f32::from(layer[n]) * alpha + behind[n] * (1.0 - alpha))
    })
}

#[track_caller]
fn assert_shows(frame: &Frame, layers: &[[u8; 4]]) {
    let (drawn, expected) = (frame.rgb(160, 91), blended(layers));
    let is_near = |n: usize| (f32::from(drawn[n]) - expected[n]).abs() <= 3.0;
    assert!((0..3).all(is_near), "{drawn:?} for {expected:?}");
}

const RED: [u8; 4] = [255, 0, 0, 100];
const GREEN: [u8; 4] = [0, 255, 0, 100];
const BLUE: [u8; 4] = [0, 0, 255, 100];
const WHITE: [u8; 4] = [255, 255, 255, 100];

#[test]
fn grates_and_sprites_are_blended_in_the_order_of_their_depths() {
    for (x, layers) in [
        (2.5, [WHITE, RED, GREEN, BLUE]),
        (3.6, [RED, WHITE, GREEN, BLUE]),
        (7.4, [RED, GREEN, WHITE, BLUE]),
        (8.5, [RED, GREEN, BLUE, WHITE]),
    ] {
        let mut scene = corridor(&[RED, GREEN, BLUE]);
        let picture = add_picture(
            Arc::make_mut(&mut scene.map),
            one_colour(WHITE),
            Role::Cutout,
        );
        scene.billboards = [billboard(picture, [x, 1.5], [0.8; 2])]
            .into_iter()
            .collect();
        for quality in QUALITIES {
            assert_shows(
                &draw(
                    &scene,
                    &Options {
                        quality,
                        ..flat(320, 180)
                    },
                ),
                &layers,
            );
        }
    }
}

#[test]
fn a_grate_is_drawn_once_among_more_sprites_than_one_dispatch_takes() {
    let mut scene = corridor(&[RED, GREEN, BLUE]);
    let clear = add_picture(
        Arc::make_mut(&mut scene.map),
        one_colour([0; 4]),
        Role::Cutout,
    );
    let places = (0..700).map(|n| [2.0 + f64::from(n) / 150.0, 1.5]);
    scene.billboards = places.map(|at| billboard(clear, at, [0.8; 2])).collect();
    assert_shows(&draw(&scene, &flat(320, 180)), &[RED, GREEN, BLUE]);
}

#[test]
fn a_grate_hides_only_where_its_picture_is_opaque_and_writes_its_depth_there() {
    let mut scene = corridor(&[RED]);
    let map = Arc::make_mut(&mut scene.map);
    let left_half = |x, _| [255, 0, 0, if x < 8 { 255 } else { 0 }].into();
    let grate = map.grates[0] as usize;
    map.pictures_mut()[grate].texels = RgbaImage::from_fn(16, 16, left_half);
    let frame = draw(&scene, &flat(320, 180));
    // It is 2 cells away, and the focal length is 160.
    assert_eq!(frame.bounds_of([255, 0, 0]), Some([120, 50, 160, 130]));
    assert!((frame.depth(150, 90) - 2.0).abs() < 1e-3 && (frame.depth(165, 90) - 3.5).abs() < 1e-3);
}
