//! Tests of the three ways to enlarge a 2D world: crisp, smooth and with scanlines.

use glam::Vec2;
use image::RgbaImage;

use super::modded::settings_for;
use super::*;
use crate::art::SpriteLibrary;
use crate::render::{Compositor, Pixels, Renderer};
use crate::scene::{Rect, Scene, SpriteScene, World, colour};

/// A grey left half beside a black one, under a HUD of one white texel, at four pixels a texel.
fn enlarged(pixels: Pixels) -> RgbaImage {
    let [mut world, mut hud] = [(); 2].map(|()| SpriteScene::new(&SpriteLibrary::stock()));
    world.on(0).fill_window(colour::rgb(0));
    (world.on(0)).fill(Rect::new(0.0, 0.0, 320.0, 360.0), colour::rgb(0xa0a0a0));
    (hud.on(0)).fill(Rect::around(Vec2::splat(0.5), Vec2::ONE), colour::NO_TINT);
    let mut render_settings = settings_for(Renderer::Gpu, Quality::Standard);
    (render_settings.pixels, render_settings.options.size) = (pixels, UVec2::new(2560, 1440));
    let scene = Scene::new(World::Sprites(world), hud);
    Compositor::new(&gpu())
        .picture(&scene, &render_settings)
        .unwrap()
}

#[test]
fn smooth_blends_an_edge_evenly_and_tv_darkens_part_of_each_row_and_neither_touches_the_hud() {
    let pictures = [Pixels::Crisp, Pixels::Smooth, Pixels::Scanlines].map(enlarged);
    let [crisp, smooth, tv] = &pictures;
    let column = |picture: &RgbaImage, x| [40, 41, 42, 43].map(|y| picture[(x, y)][0]);
    assert_eq!(
        [column(crisp, 1279), column(crisp, 1280)],
        [[160; 4], [0; 4]]
    );
    let edge = column(smooth, 1280);
    assert!(column(smooth, 99) == [160; 4] && (20..80).contains(&edge[0]));
    assert!(
        edge.iter().all(|level| level.abs_diff(edge[0]) <= 1),
        "{edge:?}"
    );
    let [bright, _, _, dark] = column(tv, 99);
    assert!(bright > 160 && dark < 130);
    assert!(
        pictures
            .iter()
            .all(|it| it[(3, 3)][0] == 255 && it[(4, 3)][0] < 200)
    );
}
