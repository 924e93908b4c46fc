//! Tests of the inputs that an effect receives, in WGSL and in GLSL.

use super::modded::*;
use super::*;
use crate::game::GameId;
use crate::render::effects::Clock;
use crate::render::{Compositor, Renderer};
use crate::scene::{CANVAS, HUD_LAYERS, Rect};
use crate::testing::{png, try_mod};

/// Returns the name and text of an effect that evaluates the expression `colour`.
fn wgsl(colour: &str) -> (&'static str, String) {
    let text = format!("fn effect(uv: vec2f) -> vec3f {{ return {colour}; }}");
    ("a.wgsl", text)
}

/// The same in GLSL, where `uv` has its origin at the bottom left.
fn glsl(colour: &str) -> (&'static str, String) {
    let body = format!("vec2 uv = p / iResolution.xy; o = vec4({colour}, 0.);");
    (
        "a.glsl",
        format!("void mainImage(out vec4 o, vec2 p) {{ {body} }}"),
    )
}

fn chain(effects: &[(&str, String)]) -> Compositor {
    let paths = effects
        .iter()
        .zip(1..)
        .map(|((name, _), n)| format!("effects/{n}{name}"));
    let paths: Vec<_> = paths.collect();
    let files = paths
        .iter()
        .zip(effects)
        .map(|(path, (_, text))| (&**path, &**text));
    compositor(&Vec::from_iter(files))
}

fn noted((name, text): (&'static str, String), note: &str) -> (&'static str, String) {
    (name, format!("{note}\n{text}"))
}

fn first_pixel(compositor: &mut Compositor) -> [u8; 3] {
    rgb(&render(compositor, &opening(GameId::FORAGE)), 0, 0)
}

#[test]
fn effects_that_change_nothing_leave_every_pixel_of_every_game_and_renderer() {
    let mut same = chain(&[wgsl("picture_at(uv)"), glsl("texture(iChannel0, uv).rgb")]);
    for scene in GameId::RELEASED.map(opening) {
        for renderer in [Renderer::Gpu, Renderer::Cpu, Renderer::Split] {
            let render_settings = settings_for(renderer, Quality::Standard);
            let wanted = Compositor::new(&gpu())
                .picture(&scene, &render_settings)
                .unwrap();
            assert!(
                same.picture(&scene, &render_settings).unwrap() == wanted,
                "{renderer:?}"
            );
        }
    }
}

#[test]
fn the_origin_is_at_the_top_in_wgsl_and_at_the_bottom_in_glsl() {
    assert_eq!(first_pixel(&mut chain(&[wgsl("vec3(uv, 0.0)")])), [1, 1, 0]);
    assert_eq!(first_pixel(&mut chain(&[glsl("uv, 0.")])), [1, 254, 0]);
    let bottom_left = glsl("texelFetch(iChannel0, ivec2(0), 0).rgb");
    assert_eq!(
        first_pixel(&mut chain(&[wgsl("vec3(uv, 0.0)"), bottom_left])),
        [1, 254, 0]
    );
}

#[test]
fn a_chain_runs_in_order_and_a_scaled_pass_keeps_the_full_picture_within_reach() {
    let mut three = chain(&[
        wgsl("vec3(0.4)"),
        noted(
            glsl("iResolution.x / 255., texture(iChannel0, uv).g * .5, 0."),
            "// @scale 0.25",
        ),
        wgsl("vec3(picture_at(uv).rg, unscaled_at(uv).b + picture_size().y / 255.0)"),
    ]);
    assert_eq!(first_pixel(&mut three), [40, 51, 102 + 23]);
}

#[test]
fn the_previous_frame_is_the_effects_own_and_at_first_the_picture_so_far() {
    for adding in [
        wgsl("vec3(previous_at(uv).r + 0.2, f32(frame.count) / 255.0, 0.0)"),
        glsl("texture(iPrevious, uv).r + .2, float(iFrame) / 255., 0."),
    ] {
        let mut compositor = chain(&[wgsl("vec3(0.2)"), adding, wgsl("picture_at(uv).grb")]);
        let frames = [(); 3].map(|()| first_pixel(&mut compositor));
        assert_eq!(frames, [[0, 102, 0], [1, 153, 0], [2, 204, 0]]);
    }
}

#[test]
fn the_clock_the_mouse_and_the_size_of_a_texel_arrive() {
    for (effect, wanted) in [
        (
            wgsl("vec3(frame.time, frame.time_delta, frame.date.z) / 255.0"),
            [7, 2, 25],
        ),
        (glsl("vec3(iTime, iTimeDelta, iDate.z) / 255."), [7, 2, 25]),
        (wgsl("vec3(frame.texel * 0.8)"), [51; 3]),
        (wgsl("pointer()"), [51, 102, 255]),
        (glsl("vec3(iMouse.xy, -iMouse.w) / 255."), [32, 54, 9]),
    ] {
        let mut compositor = chain(&[effect]);
        compositor.clock = Clock {
            seconds: 7.0,
            step: 2.0,
            date: [2030.0, 11.0, 25.0, 0.0],
            mouse: [0.2, 0.6, 0.5, -0.1].into(),
        };
        assert_eq!(first_pixel(&mut compositor), wanted);
    }
}

#[test]
fn depth_comes_from_either_raycaster_and_is_far_in_a_2d_game() {
    let facing_a_wall = super::hooks::with_no_hud(scene(room(7, 5), [2.0, 2.5, 90.0]));
    for effect in [
        wgsl("vec3(depth_at(uv) / 20.0, depth_at(vec2(0.5, 2.0)) / 20.0, 0.0)"),
        glsl("iDepth(uv) / 20., iDepth(vec2(.5, -1.)) / 20., 0."),
    ] {
        let mut compositor = chain(&[effect]);
        for renderer in [Renderer::Gpu, Renderer::Cpu] {
            let picture =
                compositor.picture(&facing_a_wall, &settings_for(renderer, Quality::Standard));
            assert_eq!(rgb(&picture.unwrap(), 80, 45), [51, 15, 0], "{renderer:?}");
        }
        assert_eq!(first_pixel(&mut compositor), [255, 255, 0]);
    }
}

#[test]
fn a_channel_repeats_its_picture_the_right_way_up_and_is_otherwise_noise() {
    let tall = RgbaImage::from_fn(1, 2, |_, y| [200 - 100 * y as u8, 0, 0, 255].into());
    for (name, text) in [
        wgsl(
            "vec3(channel_at(2, vec2(0.5, 3.25)).r, channel_size(2).y / 255.0, channel_at(3, uv).b)",
        ),
        glsl(
            "texture(iChannel2, vec2(.5, 3.75)).r, iChannelResolution[2].y / 255., texture(iChannel3, uv).b",
        ),
    ] {
        let manifest = format!("effects = [{{ file = '{name}', channel2 = 'x.png' }}]");
        let own = try_mod(&[
            ("mod.toml", manifest.into()),
            (name, text.into()),
            ("x.png", png(&tall)),
        ]);
        let picture = render(&mut compositor_of(&own.unwrap()), &opening(GameId::MAZE));
        assert_eq!(rgb(&picture, 0, 0)[..2], [200, 2]);
        let blues: std::collections::BTreeSet<_> = picture.pixels().map(|it| it[2]).collect();
        assert!(blues.len() > 200);
    }
}

#[test]
fn the_hud_is_drawn_after_the_effects_unless_one_asks_and_the_menus_always_are() {
    let mut scene = opening(GameId::MAZE);
    for (layer, left) in [(0, 0.0), (HUD_LAYERS, CANVAS.x / 2.0)] {
        (scene.hud.on(layer)).fill(Rect::new(left, 0.0, 100.0, 100.0), [255, 0, 0, 255]);
    }
    let (blue, swap) = (wgsl("vec3(0.0, 0.0, 1.0)"), wgsl("picture_at(uv).grb"));
    for (note, hud) in [("", [255, 0, 0]), ("// @covers_hud", [0, 255, 0])] {
        let picture = render(
            &mut chain(&[blue.clone(), noted(swap.clone(), note)]),
            &scene,
        );
        assert_eq!(
            [5, 85, 150].map(|x| rgb(&picture, x, 5)),
            [hud, [255, 0, 0], [0, 0, 255]]
        );
    }
}

#[test]
fn a_pass_that_covers_the_hud_after_a_scaled_one_still_has_the_full_picture() {
    let scaled = noted(wgsl("vec3(1.0)"), "// @scale 0.25");
    let mut compositor = chain(&[scaled, noted(wgsl("unscaled_at(uv)"), "// @covers_hud")]);
    let scene = opening(GameId::FORAGE);
    assert!(render(&mut compositor, &scene) == unmodded(&scene));
}

#[test]
fn a_slider_moves_its_variable_in_every_pass_of_the_same_shader_set() {
    let note = " level = 0.2; // @slider \"Level\" 0..1";
    let mut compositor = chain(&[
        noted(
            wgsl("vec3(level, 0.0, 0.0)"),
            &format!("var<private>{note}"),
        ),
        noted(
            glsl("texture(iChannel0, uv).r, twice, 0."),
            &format!("float{note}\nfloat twice = 2. * level;"),
        ),
    ]);
    assert_eq!(first_pixel(&mut compositor), [51, 102, 0]);
    let [slider] = &compositor.shaders.sliders().to_vec()[..] else {
        panic!("one slider");
    };
    Arc::make_mut(&mut compositor.slider_values).set(slider, 0.4);
    assert_eq!(first_pixel(&mut compositor), [102, 204, 0]);
}
