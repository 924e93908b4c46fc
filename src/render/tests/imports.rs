//! Tests that draw Shadertoy exports and ISF files, all of which are written here.

use serde_json::{Value, json};

use super::modded::*;
use super::passes::{glsl, next_pixel};
use super::*;
use crate::game::GameId;
use crate::mods::{FileDiagnostic, Mod, Origin};
use crate::render::{Compositor, ShaderSet};
use crate::testing::{assert_problem, plain_png, write_all};

/// Reads the first of `files` as a mod by itself.
fn open(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Mod, FileDiagnostic> {
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), files);
    Mod::read(&Origin::Effect(folder.path().join(files[0].0)))
}

/// Returns a tab in the API's form. Each input is its kind and its id or its path.
fn tab(kind: &str, output: u32, inputs: &[(&str, Value)], code: &str) -> Value {
    let input = |(channel, (kind, id)): (usize, &(&str, Value))| {
        let sampler = json!({ "filter": "nearest", "wrap": "clamp", "vflip": "true" });
        json!({ "channel": channel, "ctype": kind, "id": id, "src": id.as_str(), "sampler": sampler })
    };
    let inputs = Vec::from_iter(inputs.iter().enumerate().map(input));
    json!({ "type": kind, "code": code, "inputs": inputs, "outputs": [{ "id": output }] })
}

fn export(tabs: &[Value]) -> Mod {
    open(&[(
        "toy.json",
        json!({ "Shader": { "renderpass": tabs } }).to_string(),
    )])
    .unwrap()
}

fn image_of(inputs: &[(&str, Value)], colour: &str) -> Compositor {
    compositor_of(&export(&[tab("image", 37, inputs, &glsl(colour))]))
}

#[test]
fn buffers_run_in_the_order_of_the_export_in_full_floats_and_with_the_common_tab() {
    let (a, b, d) = (
        ("buffer", json!(257)),
        ("buffer", json!(258)),
        ("buffer", json!(260)),
    );
    let shown = glsl(
        "vec4(at(iChannel0).a - 1e6, at(iChannel1).r, at(iChannel2).a + iChannelResolution[3].x, 0) / 255.",
    );
    let mut compositor = compositor_of(&export(&[
        tab("image", 37, &[a.clone(), b.clone(), d], &shown),
        tab(
            "buffer",
            258,
            std::slice::from_ref(&a),
            &glsl("vec4(at(iChannel0).g + 100.)"),
        ),
        tab(
            "common",
            0,
            &[],
            "vec4 at(sampler2D s) { return texelFetch(s, ivec2(0), 0); }",
        ),
        tab(
            "buffer",
            257,
            &[a],
            &glsl("vec4(0, at(iChannel0).g + 1., 0, 1e6 + 7.)"),
        ),
        tab("sound", 38, &[], "this is not compiled"),
    ]));
    let frames = [(); 2].map(|()| next_pixel(&mut compositor));
    assert_eq!(frames, [[7, 100, 0], [7, 101, 0]]);
}

#[test]
fn a_discarded_pixel_of_a_buffer_keeps_its_value_of_two_frames_ago() {
    let buffer =
        "void mainImage(out vec4 o, vec2 p) { if (iFrame > 1) discard; o = vec4(iFrame + 1); }";
    let mut compositor = compositor_of(&export(&[
        tab(
            "image",
            37,
            &[("buffer", json!(257))],
            &glsl("texture(iChannel0, uv) / 255."),
        ),
        tab("buffer", 257, &[], buffer),
    ]));
    assert_eq!(
        [(); 4].map(|()| next_pixel(&mut compositor)[0]),
        [1, 2, 1, 2]
    );
}

#[test]
fn the_webcam_is_the_games_picture() {
    let scene = opening(GameId::MAZE);
    let mut compositor = image_of(&[("webcam", json!(31))], "texture(iChannel0, uv)");
    assert!(render(&mut compositor, &scene) == unmodded(&scene));
}

#[test]
fn the_keyboard_has_a_row_for_held_just_pressed_and_toggled() {
    let rows = "vec4(texelFetch(iChannel0, ivec2(65, 0), 0).r, texelFetch(iChannel0, ivec2(65, 1), 0).r, texelFetch(iChannel0, ivec2(65, 2), 0).r, 0)";
    let mut compositor = image_of(&[("keyboard", json!(33))], rows);
    let mut keys = crate::render::effects::Keyboard::default();
    let frames = [true, true, false, true].map(|is_down| {
        if is_down {
            keys.press(65)
        } else {
            keys.release(65)
        }
        compositor.keyboard = keys.next_frame();
        next_pixel(&mut compositor).map(|level| level / 255)
    });
    assert_eq!(frames, [[1, 1, 1], [1, 0, 1], [0, 0, 1], [1, 1, 0]]);
}

#[test]
fn the_music_input_has_the_spectrum_and_the_wave_of_the_sound() {
    let texels = "vec4(texelFetch(iChannel0, ivec2(64, 0), 0).r, texelFetch(iChannel0, ivec2(200, 0), 0).r, texelFetch(iChannel0, ivec2(8, 1), 0).r, 0)";
    let mut compositor = image_of(&[("musicstream", json!(1))], texels);
    assert_eq!(next_pixel(&mut compositor), [0, 0, 128]);
    // 64 periods in the window, at a tenth of full scale: -33.6 dB once the smoothing has settled.
    let tone = std::array::from_fn(|n| 0.1 * (n as f32 * std::f32::consts::TAU / 32.0).sin());
    (0..60).for_each(|_| compositor.sound.analyse(tone));
    assert_eq!(next_pixel(&mut compositor), [242, 0, 140]);
}

#[test]
fn stock_pictures_cubes_and_volumes_have_stand_ins_of_their_size_and_kind() {
    let inputs = [
        ("texture", json!("/media/a/3083c722c0.png")),
        ("cubemap", json!("/media/a/793a105653.png")),
        ("volume", json!("/media/a/27012b4ead.bin")),
    ];
    let sizes = "vec4(iChannelResolution[0].x, textureSize(iChannel1, 1).x, iChannelResolution[2].z, 0) / 255.";
    assert_eq!(next_pixel(&mut image_of(&inputs, sizes)), [64, 32, 32]);
    let lookups =
        "vec4(texture(iChannel1, vec3(0, 1, 0)).b, texture(iChannel2, vec3(uv, .5)).rg, 0)";
    let picture = render(&mut image_of(&inputs, lookups), &opening(GameId::MAZE));
    let noise: std::collections::BTreeSet<_> = picture.pixels().map(|it| it[1]).collect();
    assert!(noise.len() > 200 && picture.pixels().all(|it| it[0] > 20 && it[2] == 0));
}

#[test]
fn a_large_array_gives_the_same_values_whether_it_is_constant_or_written_to() {
    let items = (0..60).map(|n| format!("Item({n}, vec3(1, {n}.5, 2), mat3({n}))"));
    let items = format!("Item[]({})", Vec::from_iter(items).join(", "));
    for (global, local, has_table) in [
        (
            format!("const Item items[] = {items};"),
            String::new(),
            true,
        ),
        (format!("Item items[] = {items};"), String::new(), true),
        (String::new(), format!("Item items[] = {items};"), true),
        (
            format!("Item items[] = {items};"),
            "items[0].n++;".into(),
            false,
        ),
    ] {
        let text = format!(
            "struct Item {{ int n; vec3 v; mat3 m; }}; {global}
            void mainImage(out vec4 o, vec2 p) {{ {local}
                int at = 50 + iFrame;
                o = vec4(items[at].n, 2. * items[at + 1].v.y, items[at + 2].m[2].z, 0) / 255.;
            }}"
        );
        let own = open(&[("a.glsl", text)]).unwrap();
        let tables = crate::render::shader::EffectShader::new(&own.effects[0], true)
            .unwrap()
            .tables;
        assert_eq!(tables.is_empty(), !has_table);
        assert_eq!(next_pixel(&mut compositor_of(&own)), [50, 103, 52]);
    }
}

#[test]
fn an_error_names_its_tab_and_line() {
    let good = glsl("vec4(0)");
    for (common, buffer, place) in [
        ("\n\nfloat a = b;", &*good, "Common.glsl:3:11"),
        (
            "float a;\n",
            "\nvoid mainImage(out vec4 o, vec2 p) { o = b; }",
            "Buffer C.glsl:2:42",
        ),
    ] {
        let tabs = [
            tab("image", 37, &[], &good),
            tab("common", 0, &[], common),
            tab("buffer", 259, &[], buffer),
        ];
        assert_problem(
            &ShaderSet::verify(&export(&tabs)).unwrap_err(),
            place,
            "`b` is not declared",
        );
    }
}

fn isf(header: Value, code: &str) -> String {
    format!("/*{header:#}*/\n{code}")
}

#[test]
fn an_isf_filter_reads_the_picture_and_its_inputs_are_sliders() {
    let header = json!({ "INPUTS": [
        { "NAME": "inputImage", "TYPE": "image" },
        { "NAME": "amount", "LABEL": "How \"much\"", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1 },
        { "NAME": "tint", "TYPE": "color", "DEFAULT": [0.2, 0, 0, 1] },
        { "NAME": "is_on", "TYPE": "bool", "DEFAULT": 1 },
        { "NAME": "mode", "TYPE": "long", "VALUES": [30, 70], "LABELS": ["Low", "High"], "DEFAULT": 70 },
        { "NAME": "centre", "TYPE": "point2D", "DEFAULT": [0.5, 0.5] },
    ] });
    let code = "void main() {
        vec4 own = vec4(tint.r * float(is_on), float(mode) / 255., centre.x / 255., 1);
        gl_FragColor = mix(IMG_PIXEL(inputImage, gl_FragCoord.xy), own, amount);
    }";
    let mut compositor = compositor_of(&open(&[("a.fs", isf(header, code))]).unwrap());
    let scene = opening(GameId::MAZE);
    assert!(render(&mut compositor, &scene) == unmodded(&scene));
    let sliders = compositor.shaders.sliders().to_vec();
    assert_eq!((sliders.len(), sliders[0].label.trim()), (9, "How  much"));
    Arc::make_mut(&mut compositor.slider_values).set(&sliders[0], 1.0);
    assert_eq!(next_pixel(&mut compositor), [51, 70, 80]);
    Arc::make_mut(&mut compositor.slider_values).set(&sliders[6], 0.0);
    assert_eq!(next_pixel(&mut compositor), [51, 30, 80]);
}

#[test]
fn an_isf_filter_has_sized_and_persistent_passes_imported_pictures_and_a_vertex_shader() {
    let header = json!({
        "INPUTS": [{ "NAME": "share", "TYPE": "float", "DEFAULT": 0.25 }],
        "IMPORTED": { "paper": { "PATH": "paper.png" } },
        "PASSES": [
            { "TARGET": "small", "FLOAT": true, "PERSISTENT": true, "WIDTH": "floor($WIDTH * $share)", "HEIGHT": 1 },
            { "TARGET": "last" },
        ],
    });
    let code = "in float passed;\nconst float K = 1.;\nvoid main() {
        if (PASSINDEX == 0) gl_FragColor = IMG_THIS_PIXEL(small) + 2. * K;
        else gl_FragColor = vec4(vec3(IMG_THIS_PIXEL(small).r, IMG_SIZE(small).x, passed) / 255., 1);
    }";
    let vertex = "varying float passed;\nconst float K = 255.;
        void main() { isf_vertShaderInit(); passed = K * IMG_NORM_PIXEL(paper, vec2(.5)).b; }";
    let own = open(&[
        ("a.fs", isf(header, code).into_bytes()),
        ("a.vs", vertex.into()),
        ("paper.png", plain_png(2, 2, [0, 0, 99])),
    ]);
    let mut compositor = compositor_of(&own.unwrap());
    assert_eq!(
        [(); 2].map(|()| next_pixel(&mut compositor)),
        [[2, 40, 99], [4, 40, 99]]
    );
}

#[test]
fn only_a_persistent_target_is_kept_from_frame_to_frame() {
    let code = "void main() { gl_FragColor = vec4(IMG_THIS_PIXEL(sum).rgb + .2, 1); }";
    for (header, wanted) in [
        (json!({ "PASSES": [{ "TARGET": "sum" }] }), [51, 51]),
        (
            json!({ "PASSES": [{ "TARGET": "sum", "PERSISTENT": 1 }] }),
            [51, 102],
        ),
        (
            json!({ "PASSES": [{ "TARGET": "sum" }], "PERSISTENT_BUFFERS": ["sum"] }),
            [51, 102],
        ),
    ] {
        let mut compositor = compositor_of(&open(&[("a.fs", isf(header, code))]).unwrap());
        assert_eq!([(); 2].map(|()| next_pixel(&mut compositor)[0]), wanted);
    }
}

#[test]
fn a_mistake_in_an_isf_file_is_named_at_its_place() {
    let with = |header: &str, code: &str| format!("/*{{\n{header}\n}}*/\nvoid main() {{ {code} }}");
    for (header, code, place, cause) in [
        (
            "\"INPUTS\": [,]",
            "",
            "a.fs:2:12",
            "cannot read the ISF header",
        ),
        (
            "\"INPUTS\": [{\"NAME\": \"a b\"}]",
            "",
            "a.fs:2:26",
            "cannot be a name",
        ),
        (
            "\"PASSES\": [{\"WIDTH\": \"$W / 2\"}]",
            "",
            "a.fs:2:23",
            "`W` is not known",
        ),
        (
            "\"IMPORTED\": {\"b\": {\"PATH\": \"../b.png\"}}",
            "",
            "a.fs:2:15",
            "leads out",
        ),
        ("", "gl_FragColor = b;", "a.fs:4:30", "`b` is not declared"),
        (
            "",
            "gl_Position.x = 0.;",
            "a.fs:4:15",
            "cannot move the picture's corners",
        ),
    ] {
        let problem = open(&[("a.fs", with(header, code))]).and_then(|own| ShaderSet::verify(&own));
        assert_problem(&problem.unwrap_err(), place, cause);
    }
}
