//! Tests of the stand-ins' sizes, and of the properties that shaders rely on.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use glam::{IVec3, ivec3};

use super::*;

/// Every stand-in's layers, generated once for all tests.
static LAYERS: LazyLock<Vec<Vec<RgbaImage>>> =
    LazyLock::new(|| STAND_INS.iter().map(StandIn::layers).collect());

fn layers(name: &str) -> &'static [RgbaImage] {
    &LAYERS[STAND_INS
        .iter()
        .position(|stand_in| stand_in.name == name)
        .unwrap()]
}

fn difference(a: image::Rgba<u8>, b: image::Rgba<u8>) -> u32 {
    (0..3)
        .map(|channel| u32::from(a[channel].abs_diff(b[channel])))
        .sum()
}

#[test]
fn each_stock_texture_has_a_stand_in_of_its_shape_and_size() {
    #[rustfmt::skip]
    let expected = [
        (Shape::Flat, 1, (8, 8), "85a6d686"),
        (Shape::Flat, 1, (64, 64), "3083c722 0a405623"),
        (Shape::Flat, 1, (256, 32), "cbcbb5a6"),
        (Shape::Flat, 1, (256, 256), "f735bee5 0c7bf5fe"),
        (Shape::Flat, 1, (512, 512), "8de3a392 95b90082 ad56fba9 10eb4fe0 e6e5631c bd646477"),
        (Shape::Flat, 1, (1024, 1024), "08b42b43 52d2a8f5 cb49c003 1f7dca9c fb918796"),
        (Shape::Flat, 1, (1024, 1024), "92d7758c 79520a3d 3871e838 8979352a cd4c518b"),
        (Shape::Cube, 6, (64, 64), "793a1056 550a8cce 0681c014"),
        (Shape::Cube, 6, (256, 256), "488bd403 94284d43"),
        (Shape::Cube, 6, (512, 512), "585f9546"),
        (Shape::Volume, 32, (32, 32), "27012b4e aea6b99d"),
    ];
    for (shape, count, size, prefixes) in expected {
        for prefix in prefixes.split(' ') {
            let stand_in = STAND_INS
                .iter()
                .find(|stand_in| stand_in.shadertoy_prefix == prefix)
                .expect(prefix);
            let sizes: Vec<_> = layers(stand_in.name)
                .iter()
                .map(RgbaImage::dimensions)
                .collect();
            assert_eq!(
                (stand_in.shape, sizes),
                (shape, vec![size; count]),
                "{prefix}"
            );
        }
    }
}

#[test]
fn names_and_prefixes_are_unique() {
    let (mut names, mut prefixes) = (HashSet::new(), HashSet::new());
    for stand_in in STAND_INS {
        assert!(names.insert(stand_in.name), "{stand_in:?}");
        assert!(prefixes.insert(stand_in.shadertoy_prefix), "{stand_in:?}");
    }
}

#[test]
fn small_stand_ins_come_out_the_same_twice() {
    for stand_in in STAND_INS.iter().filter(|stand_in| stand_in.size <= 64) {
        assert!(stand_in.layers() == layers(stand_in.name), "{stand_in:?}");
    }
}

#[test]
fn noise_repeats_red_in_green_and_blue_in_alpha() {
    let noise = &layers("noise")[0];
    for (x, y, texel) in noise.enumerate_pixels() {
        let ahead = noise[((x + 37) % 256, (y + 17) % 256)];
        assert_eq!((ahead[1], ahead[3]), (texel[0], texel[2]));
    }
    assert!(noise.pixels().any(|texel| texel[0] != texel[2]));
}

#[test]
fn grey_textures_use_only_red() {
    for name in [
        "grey-noise",
        "small-grey-noise",
        "bayer",
        "pebbles",
        "grey-noise-volume",
    ] {
        for layer in layers(name) {
            assert!(
                layer.pixels().all(|texel| texel.0[1..] == [0, 0, 255]),
                "{name}"
            );
            assert!(layer.pixels().any(|texel| texel[0] > 128), "{name}");
        }
    }
}

#[test]
fn bayer_has_each_threshold_once_in_the_usual_order() {
    let mut values: Vec<_> = layers("bayer")[0].pixels().map(|texel| texel[0]).collect();
    let ranks = [0, 32, 8, 40, 2, 34, 10, 42, 48, 16, 56, 24, 50, 18, 58, 26];
    assert_eq!(values[..16], ranks.map(|rank| rank * 4));
    values.sort();
    assert!(values.into_iter().eq((0..=255).step_by(4)));
}

#[test]
fn blue_noise_has_little_power_at_low_frequencies() {
    let noise = &layers("blue-noise")[0];
    for channel in 0..4 {
        for block in 0..64 {
            let at = |index: u32| (block % 8 * 8 + index % 8, block / 8 * 8 + index / 8);
            let sum: u32 = (0..64)
                .map(|index| u32::from(noise[at(index)][channel]))
                .sum();
            // In white noise, a third of the blocks would stray farther from the mean.
            assert!((sum / 64).abs_diff(127) < 10, "block {block} sums to {sum}");
        }
    }
}

#[test]
fn a_glyph_is_negative_inside_and_its_gradient_points_away() {
    let in_t = |x: u32, y: u32| layers("font")[0][(4 * 64 + x, 5 * 64 + y)].0;
    let [coverage, _, _, distance] = in_t(32, 36);
    assert!(coverage == 255 && distance < 124);
    // This is 16.5 texels right of the stem's axis, so 14 of the cell's 64 from its edge.
    assert_eq!(in_t(48, 44), [0, 255, 128, 183]);
    assert_eq!(in_t(32, 4)[2], 0, "above the bar, the gradient points up");
}

#[test]
fn each_printable_ascii_glyph_is_drawn_and_differs_from_the_rest() {
    let atlas = &layers("font")[0];
    let mut seen = HashSet::new();
    for code in 32..127 {
        let at = |index: u32| (code % 16 * 64 + index % 64, code / 16 * 64 + index / 64);
        let coverage: Vec<_> = (0..64 * 64).map(|index| atlas[at(index)][0]).collect();
        assert_eq!(coverage.contains(&255), code != 32, "code {code}");
        assert!(seen.insert(coverage), "code {code}");
    }
}

#[test]
fn the_chinchilla_has_six_poses_with_clear_space_between() {
    let strip = &layers("chinchilla")[0];
    let frame = |index: u32| image::imageops::crop_imm(strip, index * 40, 0, 40, 32).to_image();
    assert_eq!((0..6).map(frame).collect::<HashSet<_>>().len(), 6);
    for (x, _, texel) in strip.enumerate_pixels() {
        assert!(texel[3] == 0 || (x % 40 != 0 && x < 240));
    }
}

#[test]
fn materials_are_continuous_where_they_wrap() {
    for stand_in in STAND_INS {
        let (Material(surface) | GreyMaterial(surface)) = stand_in.generator else {
            continue;
        };
        for step in 0..64 {
            let along = (step as f32 + 0.5) / 64.0;
            for (edge, period) in [(Vec2::Y * along, Vec2::X), (Vec2::X * along, Vec2::Y)] {
                let (near, far) = (surface(edge).colour, surface(edge + period).colour);
                assert!(near.abs_diff_eq(far, 0.02), "{} at {edge}", stand_in.name);
            }
        }
    }
}

/// Where OpenGL puts a point of a face on a cube that reaches from `-half` to `half`.
fn on_cube(face: usize, s: i32, t: i32, half: i32) -> IVec3 {
    #[rustfmt::skip]
    let faces = [
        ivec3(half, -t, -s), ivec3(-half, -t, s),
        ivec3(s, half, t), ivec3(s, -half, -t),
        ivec3(s, -t, half), ivec3(-s, -t, -half),
    ];
    faces[face]
}

#[test]
fn cube_faces_meet_without_seams() {
    for stand_in in STAND_INS.iter().filter(|it| it.shape == Shape::Cube) {
        let last = stand_in.size - 1;
        let signed = |at: u32| 2 * at as i32 - last as i32;
        let mut border = HashMap::new();
        let (mut across_edges, mut within_faces) = (0, 0);
        for (face, picture) in layers(stand_in.name).iter().enumerate() {
            for (x, y) in (1..last).flat_map(|at| [(at, 0), (at, last), (0, at), (last, at)]) {
                let texel = picture[(x, y)];
                within_faces +=
                    difference(texel, picture[(x.clamp(1, last - 1), y.clamp(1, last - 1))]);
                if let Some(other) =
                    border.insert(on_cube(face, signed(x), signed(y), last as i32), texel)
                {
                    across_edges += 2 * difference(texel, other);
                }
            }
        }
        assert!(
            (1..within_faces * 3 / 2).contains(&across_edges),
            "{}: {across_edges} against {within_faces}",
            stand_in.name
        );
    }
}

#[test]
fn the_courtyard_has_blue_sky_on_its_upper_face() {
    let faces = layers("blurred-courtyard");
    let (up, down) = (faces[2][(32, 32)], faces[3][(32, 32)]);
    assert!(up[2] > 200 && down[2] < 128);
}
