//! Tests of the sprite batch. The pictures are 640x360 unless a test says otherwise, so that a
//! texel is a pixel.

use glam::Vec2;
use image::RgbaImage;
use wgpu::TextureFormat;

use super::*;
use crate::art::SpriteLibrary;
use crate::render::device::fetch;
use crate::scene::{Interpolated, Rect, Shadow};
use crate::testing::{art, gpu};

type Rgb = [u8; 3];
const RED: Rgb = [255, 0, 0];
const GREEN: Rgb = [0, 255, 0];
const BLUE: Rgb = [0, 0, 255];
const WHITE: Rgb = [255; 3];
const BLACK: Rgb = [0; 3];
const SIZE: UVec2 = UVec2::new(640, 360);
const AT: Vec2 = Vec2::new(100.0, 100.0);

fn scene_and_quad() -> (SpriteScene, Quad) {
    let art = art("[sprites.it]\npicture = \"quarters.png\"\n\
        [sprites.tiles]\npicture = \"quarters.png\"\nsize = [2, 2]\npivot = [0, 0]");
    (SpriteScene::new(&art), Quad::new(art.frame("it", 0), AT))
}

fn draw_as(
    scene: &SpriteScene,
    size: UVec2,
    blend: f32,
    format: TextureFormat,
) -> (RgbaImage, u32) {
    let (gpu, usage) = (
        gpu(),
        TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
    );
    let target = gpu.texture("target", size, None, format, usage).unwrap();
    let (onto, black) = (Viewport::whole(target.texture()), Some(wgpu::Color::BLACK));
    let calls = Batch::new(&gpu).draw(scene, blend, onto, black).unwrap();
    (fetch(&gpu, target.texture()).unwrap(), calls)
}

fn draw_at(scene: &SpriteScene, size: UVec2, blend: f32) -> RgbaImage {
    draw_as(scene, size, blend, TextureFormat::Rgba8Unorm).0
}

fn draw(scene: &SpriteScene) -> RgbaImage {
    draw_at(scene, SIZE, 1.0)
}

fn at(picture: &RgbaImage, x: u32, y: u32) -> Rgb {
    let [red, green, blue, _] = picture[(x, y)].0;
    [red, green, blue]
}

/// The four pixels that meet at [`AT`], in reading order.
fn around_pivot(change: impl FnOnce(Quad) -> Quad) -> [Rgb; 4] {
    let (mut scene, quad) = scene_and_quad();
    scene.on(0).put(change(quad));
    let picture = draw(&scene);
    [(99, 99), (100, 99), (99, 100), (100, 100)].map(|(x, y)| at(&picture, x, y))
}

#[track_caller]
fn assert_near(found: Rgb, wanted: Rgb) {
    let is_near = found
        .iter()
        .zip(wanted)
        .all(|(one, other)| one.abs_diff(other) <= 1);
    assert!(is_near, "{found:?} is not {wanted:?}");
}

#[test]
fn a_sprite_is_placed_flipped_and_turned_about_its_pivot() {
    let quarter_turn = std::f32::consts::FRAC_PI_2;
    assert_eq!(around_pivot(|quad| quad), [RED, GREEN, BLUE, WHITE]);
    assert_eq!(
        around_pivot(|quad| quad.flipped(true)),
        [GREEN, RED, WHITE, BLUE]
    );
    assert_eq!(
        around_pivot(|quad| quad.scaled(Vec2::new(1.0, -1.0))),
        [BLUE, WHITE, RED, GREEN]
    );
    assert_eq!(
        around_pivot(|quad| quad.rotated(quarter_turn)),
        [BLUE, RED, WHITE, GREEN]
    );
}

#[test]
fn a_tint_multiplies_alpha_covers_and_additive_adds() {
    let over_grey = |change: fn(Quad) -> Quad| {
        let (mut scene, quad) = scene_and_quad();
        scene.on(0).fill_window([100, 100, 100, 255]);
        scene.on(0).put(change(quad));
        let picture = draw(&scene);
        assert_eq!(at(&picture, 101, 101), [100; 3], "a clear texel");
        at(&picture, 100, 100)
    };
    assert_eq!(
        over_grey(|quad| quad.tinted([10, 20, 30, 255])),
        [10, 20, 30]
    );
    assert_near(
        over_grey(|quad| quad.tinted([200, 0, 0, 128])),
        [150, 50, 50],
    );
    assert_near(
        over_grey(|quad| quad.tinted([200, 0, 40, 128]).additive()),
        [200, 100, 120],
    );
}

#[test]
fn a_higher_layer_is_in_front_whenever_it_was_drawn_on() {
    let (mut scene, quad) = scene_and_quad();
    scene.on(5).put(quad);
    scene.on(2).fill_window([9, 9, 9, 255]);
    scene.on(2).fill_window([7, 7, 7, 255]);
    let picture = draw(&scene);
    assert_eq!([at(&picture, 99, 99), at(&picture, 0, 0)], [RED, [7; 3]]);
}

#[test]
fn flagged_sprites_drop_shadows_that_are_no_darker_where_they_overlap() {
    let (mut scene, quad) = scene_and_quad();
    scene.on(0).fill_window([255; 4]);
    let mut writer = scene.on(1);
    writer.layer.shadow = Shadow {
        offset: Vec2::new(10.0, 20.0),
        opacity: 0.5,
    };
    writer.put(quad.shadowed());
    writer.put(quad.shifted(Vec2::X).shadowed());
    writer.put(quad.shifted(Vec2::X * 50.0));
    writer.put(quad.shifted(Vec2::new(10.0, 17.0)));
    let picture = draw(&scene);
    assert_near(at(&picture, 108, 119), [136, 134, 143]);
    assert_eq!(at(&picture, 110, 119), at(&picture, 108, 119), "under both");
    assert_eq!(at(&picture, 112, 121), WHITE, "under a clear texel");
    assert_eq!(at(&picture, 159, 119), WHITE, "under a sprite with no flag");
    assert_eq!(at(&picture, 109, 118), BLUE, "a sprite of the same layer");
}

#[test]
fn the_camera_moves_each_layer_by_its_parallax_and_all_are_drawn_between_ticks() {
    let (mut scene, quad) = scene_and_quad();
    scene.camera = Interpolated {
        previous: Vec2::X * 20.0,
        present: Vec2::X * 60.0,
    };
    for (layer, parallax) in [(0, 0.0), (1, 0.5), (2, 1.0)] {
        let mut writer = scene.on(layer);
        writer.layer.parallax = parallax;
        writer.put(Quad::moving(
            quad.frame,
            Interpolated {
                previous: AT - Vec2::Y * 8.0,
                present: AT,
            },
        ));
    }
    let picture = draw_at(&scene, SIZE, 0.5);
    for x in [100, 80, 60] {
        assert_eq!(
            [at(&picture, x - 1, 95), at(&picture, x, 96)],
            [RED, WHITE],
            "{x}"
        );
    }
}

#[test]
fn only_what_is_in_view_is_uploaded_and_a_wider_window_sees_more() {
    let (mut scene, quad) = scene_and_quad();
    let mut writer = scene.on(0);
    for x in [-500.0, -100.0, -1.0, 320.0, 641.0, 800.0, 5000.0] {
        writer.put(Quad::new(quad.frame, Vec2::new(x, 50.0)));
    }
    // Its corner reaches in only because it is turned.
    writer.put(
        Quad::new(quad.frame, Vec2::new(50.0, -25.0))
            .scaled(Vec2::splat(10.0))
            .rotated(2.4),
    );
    let mut batch = Batch::new(&gpu());
    let seen = [SIZE, UVec2::new(1280, 360)].map(|size| {
        let uploaded = batch.upload(&scene, 1.0, 0.0, size).unwrap();
        let count = uploaded.quads();
        uploaded.submit(&gpu());
        count
    });
    assert_eq!(seen, [4, 6]);
    assert_ne!(at(&draw(&scene), 49, 0), BLACK);
}

#[test]
fn draw_calls_do_not_grow_with_the_number_of_sprites() {
    let calls_for = |count: u32| {
        let (mut scene, quad) = scene_and_quad();
        for number in 0..count {
            let frame = scene.art.frame("tiles", number as usize % 4);
            let quad = Quad::new(frame, quad.position)
                .shifted(Vec2::new((number % 400) as f32, (number / 400) as f32));
            let varied = [quad, quad.additive(), quad.rotated(1.0), quad.shadowed()];
            scene.on(number as u8 % 2).put(varied[number as usize % 4]);
        }
        scene
            .on(1)
            .fill(Rect::new(0.0, 0.0, 9.0, 9.0), [1, 2, 3, 255]);
        let (picture, calls) = draw_as(&scene, SIZE, 1.0, TextureFormat::Rgba8Unorm);
        assert_eq!(at(&picture, 4, 4), [1, 2, 3], "the last of all is drawn");
        calls
    };
    assert_eq!([calls_for(4), calls_for(100_000)], [3, 3]);
}

#[test]
fn tiles_have_no_seams_at_any_size_or_scroll() {
    let (mut scene, _) = scene_and_quad();
    scene.camera = Interpolated::stationary(Vec2::new(0.37, 11.71));
    scene.on(0).tile_below("tiles", -400.0, [255; 4]);
    for size in [(641, 360), (1001, 777), (333, 190), (1707, 480)] {
        let picture = draw_at(&scene, size.into(), 1.0);
        assert!(
            picture.pixels().all(|pixel| pixel.0[..3] == RED),
            "{size:?}"
        );
    }
}

#[test]
fn a_texel_is_a_flat_square_at_any_zoom_with_at_most_one_blended_pixel_at_its_edge() {
    let (mut scene, quad) = scene_and_quad();
    scene.on(0).put(quad.shifted(Vec2::X * 0.13));
    let picture = draw_at(&scene, UVec2::new(2336, 1314), 1.0);
    let row: Vec<_> = (359..372).map(|x| at(&picture, x, 360)).collect();
    let blended = row.iter().filter(|colour| ![RED, GREEN].contains(colour));
    assert_eq!(
        (row[0], blended.count(), row[12]),
        (RED, 1, GREEN),
        "{row:?}"
    );
}

#[test]
fn colours_reach_every_surface_format_unchanged() {
    let (mut scene, _) = scene_and_quad();
    let solid = Quad::new(SpriteLibrary::SOLID, AT).tinted([12, 99, 201, 255]);
    scene.on(0).put(solid);
    for format in [TextureFormat::Bgra8Unorm, TextureFormat::Bgra8UnormSrgb] {
        assert_near(
            at(&draw_as(&scene, SIZE, 1.0, format).0, 100, 100),
            [12, 99, 201],
        );
    }
}
