//! Tests of a mod's passes: their order, names, formats, mip levels and limits, and light above 1.

use super::modded::*;
use super::*;
use crate::game::GameId;
use crate::mods::FileDiagnostic;
use crate::render::device::GpuError;
use crate::render::{Compositor, Renderer};
use crate::testing::{assert_problem, try_mod};

/// Returns an effect in WGSL that evaluates the `vec3f` expression `colour`.
pub fn wgsl(colour: &str) -> String {
    format!("fn effect(uv: vec2f) -> vec3f {{ return {colour}; }}")
}

/// Returns an effect in GLSL that evaluates the `vec4` expression `colour` at the pixel `p`.
pub fn glsl(colour: &str) -> String {
    format!("void mainImage(out vec4 o, vec2 p) {{ vec2 uv = p / iResolution.xy; o = {colour}; }}")
}

/// Draws a frame of a 2D game, and returns its top left pixel.
pub fn next_pixel(compositor: &mut Compositor) -> [u8; 3] {
    let mut scene = opening(GameId::FORAGE);
    scene.hud.layers.clear();
    rgb(&render(compositor, &scene), 0, 0)
}

fn draw_at(compositor: &mut Compositor, size: UVec2) -> Result<RgbaImage, GpuError> {
    let mut render_settings = settings_for(Renderer::Gpu, Quality::Standard);
    render_settings.options.size = size;
    compositor.picture(&opening(GameId::MAZE), &render_settings)
}

fn drawing_error(files: &[(&str, &str)], size: UVec2) -> FileDiagnostic {
    match draw_at(&mut compositor(files), size) {
        Err(GpuError::Mod(problem)) => problem,
        _ => panic!("it was drawn"),
    }
}

#[test]
fn a_reader_gets_this_frame_of_an_earlier_pass_and_the_last_frame_of_itself_or_a_later_one() {
    let manifest = "effects = [
        { file = 'a.glsl', name = 'early', draws = 'buffer', format = 'rgba32f' },
        { file = 'b.wgsl', name = 'late', draws = 'buffer', format = 'rgba16f' },
        { file = 'c.wgsl', channel0 = 'early' }]";
    let early = glsl("vec4(texture(early, uv).r + 10., texture(late, uv).r, 0, 0)");
    let late = wgsl("vec3(texture_at(early, uv).r + 1.0)");
    let shown = wgsl("vec3(channel_at(0, uv).rg, texture_at(late, uv).r) / 255.0");
    let mut compositor = compositor(&[
        ("mod.toml", manifest),
        ("a.glsl", &early),
        ("b.wgsl", &late),
        ("c.wgsl", &shown),
    ]);
    let frames = [(); 3].map(|()| next_pixel(&mut compositor));
    assert_eq!(frames, [[10, 0, 11], [20, 11, 21], [30, 21, 31]]);
}

#[test]
fn a_buffer_is_the_right_way_up_in_both_languages() {
    let lower_half = [
        ("a.glsl", glsl("vec4(uv.y < .5)")),
        ("a.wgsl", wgsl("vec3(f32(uv.y > 0.5))")),
    ];
    let readers = [
        (
            "b.glsl",
            glsl("vec4(texture(a, vec2(0)).r, texelFetch(a, ivec2(0), 0).r, 0, 0)"),
        ),
        (
            "b.wgsl",
            wgsl("vec3(texture_at(a, vec2(1.0)).r, 1.0 - texture_fetch(a, vec2(0)).r, 0.0)"),
        ),
    ];
    for (writer, reader) in lower_half
        .iter()
        .flat_map(|a| readers.iter().map(move |b| (a, b)))
    {
        let (a, b) = (writer.0, reader.0);
        let manifest =
            format!("effects = [{{ file = '{a}', name = 'a', draws = 'buffer' }}, '{b}']");
        let files = [("mod.toml", &*manifest), (a, &writer.1), (b, &reader.1)];
        assert_eq!(
            next_pixel(&mut compositor(&files)),
            [255, 255, 0],
            "{a} {b}"
        );
    }
}

#[test]
fn a_reader_chooses_the_filter_and_the_wrap_or_else_the_pass_does() {
    let ramp = wgsl("vec3(floor(uv.x * 2.0))");
    let reader = wgsl(
        "vec3(channel_at(1, vec2(0.375)).r, channel_at(1, vec2(1.25)).r, channel_at(1, vec2(1.75)).r)",
    );
    for (of_pass, of_reader, wanted) in [
        ("", "", [64, 255, 255]),
        (", filter = 'nearest', wrap = 'repeat'", "", [0, 0, 255]),
        (
            ", filter = 'nearest'",
            ", filter = 'linear', wrap = 'mirror'",
            [64, 255, 0],
        ),
    ] {
        let manifest = format!(
            "effects = [{{ file = 'a.wgsl', name = 'a', draws = 'buffer', size = [2, 1]{of_pass} }},
                {{ file = 'b.wgsl', channel1 = {{ pass = 'a'{of_reader} }} }}]"
        );
        let files = [
            ("mod.toml", &*manifest),
            ("a.wgsl", &ramp),
            ("b.wgsl", &reader),
        ];
        assert_eq!(next_pixel(&mut compositor(&files)), wanted);
    }
}

#[test]
fn an_adapter_that_cannot_filter_full_floats_draws_the_same_picture() {
    let manifest = "effects = [
        { file = 'a.glsl', name = 'a', draws = 'buffer', format = 'rgba32f', size = [32, 16] },
        { file = 'b.glsl', channel1 = { pass = 'a', filter = 'mipmap', wrap = 'repeat' } }]";
    let waves = glsl("1e5 + sin(p.xyxy * .4)");
    let lookups = glsl(
        "vec4(texture(a, uv).r, textureLod(a, uv, 1.5).g, texture(iChannel1, uv * 10.).b, 0) * .5 - 49999.5",
    );
    let own = try_mod(&[
        ("mod.toml", manifest),
        ("a.glsl", &waves),
        ("b.glsl", &lookups),
    ])
    .unwrap();
    let lesser = gpu()
        .open_without(wgpu::Features::FLOAT32_FILTERABLE)
        .unwrap();
    let mut manual = Compositor::new(&lesser);
    manual.shaders = manual.shaders.recompiled(&lesser, &own).unwrap();
    let pictures = [&mut manual, &mut compositor_of(&own)].map(|it| draw_at(it, SIZE).unwrap());
    assert!(pictures[0].pixels().any(|it| it[0] > 240 && it[1] < 40));
    assert_eq!(changed(&pictures[0], &pictures[1], 8), 0.0);
}

#[test]
fn a_channel_is_read_by_its_number_however_a_lookup_is_given_that() {
    let manifest = "effects = [{ file = 'a.wgsl', channel1 = { stock = 'noise-volume' }, channel2 = { stock = 'bayer' } }]";
    let text = "const TWO = 2;\n".to_owned()
        + &wgsl("vec3(texture_size(TWO).x / 255.0, volume_at(1, vec3(0.5)).gb)");
    let [width, green, blue] = next_pixel(&mut compositor(&[
        ("mod.toml", manifest),
        ("a.wgsl", &text),
    ]));
    assert!(width == 8 && green > 0 && blue > 0);
}

#[test]
fn alpha_is_kept_only_where_it_is_asked_for() {
    let shows_alpha = glsl("texture(iChannel0, uv).aaaa");
    let with_alpha = "fn effect(uv: vec2f) -> vec4f { return vec4(0.25); }".to_owned();
    for (file, text, option, wanted) in [
        ("a.glsl", glsl("vec4(.25)"), "", 255),
        ("a.glsl", glsl("vec4(.25)"), ", keep_alpha = true", 64),
        ("a.wgsl", with_alpha, "", 64),
    ] {
        let manifest = format!("effects = [{{ file = '{file}'{option} }}, 'b.glsl']");
        let files = [
            ("mod.toml", &*manifest),
            (file, &text),
            ("b.glsl", &shows_alpha),
        ];
        assert_eq!(next_pixel(&mut compositor(&files)), [wanted; 3]);
    }
}

#[test]
fn a_level_a_bias_and_gradients_choose_mip_levels_and_a_plain_lookup_does_only_when_asked() {
    // Level 0 is black in the first column, and every other level is grey.
    let stripes = glsl("vec4(mod(floor(p.x), 2.))");
    for (lookup, filter, wanted) in [
        ("textureLod(iChannel0, uv, 2.)", "", 128),
        ("texture(iChannel0, uv, 2.)", "", 128),
        (
            "textureGrad(iChannel0, uv, vec2(.05, 0), vec2(0, .05))",
            "",
            128,
        ),
        ("texelFetch(iChannel0, ivec2(0), 1)", "", 128),
        ("texture(iChannel0, uv * 9. - 4. / iResolution.xy)", "", 0),
        (
            "texture(iChannel0, uv * 9. - 4. / iResolution.xy)",
            ", filter = 'mipmap'",
            128,
        ),
        ("textureLod(iChannel0, uv, 2.)", ", filter = 'linear'", 0),
    ] {
        let manifest = format!(
            "effects = ['a.glsl', {{ file = 'b.glsl', channel0 = {{ input = 'picture'{filter} }} }}]"
        );
        let files = [
            ("mod.toml", &*manifest),
            ("a.glsl", &stripes),
            ("b.glsl", &glsl(lookup)),
        ];
        let [red, ..] = next_pixel(&mut compositor(&files));
        assert!(red.abs_diff(wanted) <= 1, "{lookup}{filter}: {red}");
    }
    let of_noise =
        glsl("abs(textureLod(iChannel1, vec2(0), 8.) - textureLod(iChannel1, vec2(.1), 8.))");
    assert_eq!(
        next_pixel(&mut compositor(&[("effects/a.glsl", &of_noise)])),
        [0; 3]
    );
}

#[test]
fn feedback_fades_to_black_and_is_clamped_under_contract_1() {
    let trail = glsl("iFrame == 0 ? vec4(100.) : texture(iPrevious, uv) * .95");
    let mut compositor = compositor(&[("effects/a.glsl", &trail)]);
    let mut frames =
        (0..130).map(|_| draw_at(&mut compositor, UVec2::splat(4)).unwrap()[(0, 0)][0]);
    assert_eq!((frames.nth(1), frames.last()), (Some(242), Some(0)));
}

#[test]
fn light_above_1_goes_from_every_hook_through_the_chain_only_under_contract_2() {
    let fog = "fn apply_fog(c: vec3f, s: Surface) -> vec3f { return vec3(4.0, 2.0, 1.0); }";
    let flat = "fn sprite2d_colour(s: Sprite2d) -> vec3f { return vec3(4.0, 2.0, 1.0); }";
    let mut with_sprite = scene(room(5, 5), [1.5, 2.5, 90.0]);
    with_sprite.billboards = [billboard(0, [2.5, 2.5], [0.9; 2])].into_iter().collect();
    let mut graded = scene(room(5, 5), [1.5, 2.5, 90.0]);
    graded.grade = Some(crate::scene::ColourGrade {
        colour_radius: 1000.0,
        ..crate::scene::ColourGrade::IDENTITY
    });
    let mut flat_scene = opening(GameId::FORAGE);
    flat_scene.hud.layers.clear();
    let scenes = [
        hooks::with_no_hud(with_sprite),
        hooks::with_no_hud(graded),
        flat_scene,
    ];
    for (contract, wanted) in [(1, [32; 3]), (2, [255, 128, 64])] {
        let mut compositor = compositor(&[
            ("mod.toml", &format!("contract = {contract}")),
            ("shaders/hooks/fog.wgsl", fog),
            ("shaders/hooks/sprite2d.wgsl", flat),
            ("effects/a.wgsl", &wgsl("picture_at(uv) * 2.0")),
            ("effects/b.wgsl", &wgsl("picture_at(uv) / 8.0")),
        ]);
        for (scene, quality) in scenes
            .iter()
            .flat_map(|it| QUALITIES.map(|quality| (it, quality)))
        {
            let picture = compositor.picture(scene, &settings_for(Renderer::Gpu, quality));
            let found = rgb(&picture.unwrap(), 80, 50);
            assert!(
                (0..3).all(|n| found[n].abs_diff(wanted[n]) <= 1),
                "{found:?}"
            );
        }
    }
}

#[test]
fn an_effect_of_contract_1_sees_a_clamped_picture_after_a_mod_of_contract_2() {
    let mut bright = try_mod(&[
        ("mod.toml", "contract = 2"),
        ("effects/a.wgsl", &wgsl("vec3(4.0)")),
    ])
    .unwrap();
    let old = try_mod(&[("effects/a.wgsl", wgsl("picture_at(uv) * 0.2"))]).unwrap();
    bright.effects.extend(old.effects);
    assert_eq!(next_pixel(&mut compositor_of(&bright)), [51; 3]);
}

#[test]
fn a_contract_2_effect_that_changes_nothing_keeps_the_stock_picture_to_within_rounding() {
    let mut same = compositor(&[
        ("mod.toml", "contract = 2"),
        ("effects/a.wgsl", &wgsl("picture_at(uv)")),
    ]);
    for scene in GameId::RELEASED.map(opening) {
        assert!(changed(&render(&mut same, &scene), &unmodded(&scene), 3) < 0.002);
    }
}

#[test]
fn a_tone_curve_keeps_a_middle_grey_and_tells_bright_lights_apart() {
    for (tone, tells_apart) in [("clamp", false), ("soft", true), ("filmic", true)] {
        let mut compositor = compositor(&[
            ("mod.toml", &format!("contract = 2\ntone = '{tone}'")),
            (
                "effects/a.wgsl",
                &wgsl("vec3(array(0.5, 1.2, 1.0 / frame.time)[frame.count])"),
            ),
        ]);
        let [grey, bright, brighter] = [(); 3].map(|()| next_pixel(&mut compositor)[0]);
        assert!(grey.abs_diff(128) <= 1, "{tone}: {grey}");
        assert_eq!(bright < brighter, tells_apart, "{tone}");
    }
}

#[test]
fn a_resize_keeps_a_buffers_texels_and_the_frame_count() {
    let manifest =
        "contract = 2\neffects = [{ file = 'a.glsl', name = 'a', draws = 'buffer' }, 'b.glsl']";
    let counter = glsl("texelFetch(a, ivec2(p), 0) + 1.");
    let shown =
        glsl("vec4(texelFetch(a, ivec2(0), 0).r, texelFetch(a, ivec2(7), 0).r, iFrame, 0) / 255.");
    let mut compositor = compositor(&[
        ("mod.toml", manifest),
        ("a.glsl", &counter),
        ("b.glsl", &shown),
    ]);
    let frames =
        [4, 4, 8].map(|side| rgb(&draw_at(&mut compositor, UVec2::splat(side)).unwrap(), 0, 0));
    assert_eq!(frames, [[1, 0, 0], [2, 0, 1], [3, 1, 2]]);
}

#[test]
fn buffers_past_the_memory_limit_are_refused_before_they_are_allocated() {
    let huge =
        "{ file = 'a.wgsl', name = 'a', draws = 'cube', size = [8192, 8192], format = 'rgba32f' }";
    let manifest = format!("effects = ['b.wgsl', {huge}]");
    let grey = wgsl("vec3(0.5)");
    let problem = drawing_error(
        &[
            ("mod.toml", &manifest),
            ("a.wgsl", &grey),
            ("b.wgsl", &grey),
        ],
        SIZE,
    );
    assert_problem(
        &problem,
        "a.wgsl",
        "need 6145 MiB, which passes the limit of 2048 MiB",
    );
}

#[test]
fn an_endless_loop_is_reported_in_a_buffer_a_cube_and_a_common_file() {
    let common = "vec4 spin() { vec4 sum;\nwhile (iTime >= 0.) sum += .1; return sum; }";
    let cube = "void mainCubemap(out vec4 o, vec2 p, vec3 from, vec3 to) { o = spin(); }";
    for (draws, text) in [("buffer", &*glsl("spin()")), ("cube", cube)] {
        let manifest = format!(
            "effects = [{{ file = 'a.glsl', common = 'c.glsl', name = 'a', draws = '{draws}', size = [4, 4] }}]"
        );
        let problem = drawing_error(
            &[
                ("mod.toml", &manifest),
                ("a.glsl", text),
                ("c.glsl", common),
            ],
            SIZE,
        );
        assert_problem(&problem, "c.glsl:2:1", "50000 iterations");
    }
}

#[test]
fn a_cube_holds_each_direction_at_every_mip_level_in_both_languages() {
    let of_glsl =
        "void mainCubemap(out vec4 o, vec2 p, vec3 from, vec3 to) { o = vec4(to.xzy, 1); }";
    for (file, text) in [("a.glsl", of_glsl), ("a.wgsl", &*wgsl("ray_at(uv)"))] {
        let manifest = format!(
            "contract = 2\neffects = [{{ file = '{file}', name = 'a', draws = 'cube', size = [64, 64] }}, 'b.glsl', 'c.wgsl']"
        );
        let to = "normalize(vec3(cos(uv.x * 6.3), 4. * uv.y - 2., sin(uv.x * 6.3)))";
        let blurred = glsl(&format!("abs(textureLod(a, {to}, 1.5) - {to}.xzyy)"));
        let sharp = wgsl(&format!(
            "picture_at(uv) + abs(cube_at(a, {to}).rgb - {to})"
        ));
        let files = [
            ("mod.toml", &*manifest),
            (file, text),
            ("b.glsl", &blurred),
            ("c.wgsl", &sharp),
        ];
        let errors = draw_at(&mut compositor(&files), SIZE).unwrap();
        let worst = errors.pixels().flat_map(|it| [it[0], it[1], it[2]]).max();
        assert!(worst < Some(10), "{file}: {worst:?}");
    }
}

#[test]
fn a_colour_a_switch_and_a_choice_set_their_variables_in_both_languages() {
    let in_wgsl = "var<private> tint = vec3f(0.2, 0.4, 0.6); // @slider \"Tint\"
        var<private> is_on = true; // @slider \"On\"
        var<private> mode = 1; // @slider \"Mode\" \"A\" \"B\" \"C\"\n"
        .to_owned()
        + &wgsl("vec3(tint.g, f32(is_on), f32(mode) / 255.0)");
    let in_glsl = "vec3 tint = vec3(.2, .4, .6); // @slider \"Tint\"
        bool is_on = true; // @slider \"On\"
        int mode = 1; // @slider \"Mode\" \"A\" \"B\" \"C\"\n"
        .to_owned()
        + &glsl("vec4(tint.g, is_on, float(mode) / 255., 0)");
    for file in [("effects/a.wgsl", &*in_wgsl), ("effects/a.glsl", &*in_glsl)] {
        let mut compositor = compositor(&[file]);
        assert_eq!(next_pixel(&mut compositor), [102, 255, 1]);
        let sliders = compositor.shaders.sliders().to_vec();
        assert_eq!(sliders.len(), 5);
        for (slider, value) in sliders.iter().zip([0.0, 0.8, 0.0, 0.0, 2.0]) {
            Arc::make_mut(&mut compositor.slider_values).set(slider, value);
        }
        assert_eq!(next_pixel(&mut compositor), [204, 0, 2]);
    }
}
