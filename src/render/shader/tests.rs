//! Tests of the errors that are found in a mod's shaders without a device.

use super::*;
use crate::render::ShaderSet;
use crate::testing::{assert_problem, try_mod};

const EFFECT: &str = "effects/a.wgsl";
const GLSL: &str = "effects/a.glsl";
const WALL: &str = "shaders/hooks/wall.wgsl";
const WHITE: &str = "fn effect(uv: vec2f) -> vec3f { return vec3(1.0); }";

fn verify(path: &str, text: &str) -> Result<(), FileDiagnostic> {
    ShaderSet::verify(&try_mod(&[(path, text), ("mod.toml", "passes = 2")])?)
}

#[track_caller]
fn assert_refused(path: &str, text: &str, place: &str, cause: &str) {
    let Err(problem) = verify(path, text) else {
        panic!("accepted: {text}");
    };
    assert_problem(&problem, &format!("{path}:{place}"), cause);
}

/// The number of the line of `text` that holds `part`.
fn line_of(text: &str, part: &str) -> usize {
    1 + text.lines().position(|line| line.contains(part)).unwrap()
}

#[test]
fn a_mistake_is_shown_at_its_own_line_and_column() {
    let effect = |body| format!("// é\nfn effect(uv: vec2f) -> vec3f {{\n{body}\n}}");
    for (body, place, cause) in [
        ("/* é */ return nonsense;", "3:16", "`nonsense`"),
        ("let a = 1\nreturn vec3(1.0);", "3:9", "expected `;`"),
        (
            "return picture_at(uv) * uv;",
            "3:8",
            "`Multiply` cannot take `vec3<f32>` and `vec2<f32>`",
        ),
        ("let a = 1;", "2:1", "must return a `vec3<f32>`"),
        ("return uv.yx;", "3:8", "vec2"),
        ("return picture_at(uv, uv);", "3:8", "arguments"),
        ("return picture_at(uv) + uv;", "3:8", "Add"),
    ] {
        assert_refused(EFFECT, &effect(body), place, cause);
    }
    let glsl = "void mainImage(out vec4 o, vec2 p) {\n  o = nonsense;\n}";
    assert_refused(GLSL, glsl, "2:7", "nonsense");
    assert_refused(
        GLSL,
        &glsl.replace("nonsense", "p"),
        "2:7",
        "a `vec2` cannot be assigned to a `vec4`",
    );
    let wall = "fn wall_colour(s: Surface) -> vec3f {\nreturn fwidth(s.texel); }";
    assert_refused(WALL, wall, "2:8", "only in a fragment shader");
}

#[test]
fn the_other_language_or_a_forgotten_out_is_named() {
    let glsl = "void mainImage(vec4 o, vec2 p) { o = vec4(1); }";
    assert_refused(GLSL, glsl, "1:1", "must be an `out` parameter");
    assert_refused(EFFECT, glsl, "1:1", "end the file's name in .glsl");
    assert_refused(GLSL, WHITE, "1:1", "end the file's name in .wgsl");
}

#[test]
fn a_file_that_is_empty_or_unfinished_is_blamed_rather_than_the_one_after_it() {
    for path in [EFFECT, GLSL, WALL, "shaders/batch.wgsl"] {
        assert_refused(path, " \n", "1:1", "the file is empty");
    }
    let fog = (
        "shaders/hooks/fog.wgsl",
        format!("{}// Mine.", stock("hooks/fog.wgsl")),
    );
    for (text, place, cause) in [
        (
            "fn wall_colour() {\nif true {}",
            "1:18",
            "`{` is never closed",
        ),
        ("\n/* /* */", "2:1", "`/*` is never closed"),
        ("const a =", "1:10", "expected expression"),
    ] {
        let problem = ShaderSet::verify(&try_mod(&[(WALL, text.into()), fog.clone()]).unwrap());
        assert_problem(&problem.unwrap_err(), &format!("wall.wgsl:{place}"), cause);
    }
}

#[test]
fn a_hook_that_is_missing_or_of_another_shape_is_told_what_the_engine_expects() {
    let expected = "expects `fn wall_colour(surface: Surface) -> vec3f`";
    for (text, place) in [
        (
            "fn wall_color(s: Surface) -> vec3f { return s.texel; }",
            "1:1",
        ),
        ("\nfn wall_colour() -> vec3f { return vec3(1.0); }", "2:4"),
        (
            "\nfn wall_colour(s: Surface) -> vec4f { return vec4(1.0); }",
            "2:4",
        ),
    ] {
        assert_refused(WALL, text, place, expected);
    }
    assert_refused(EFFECT, "fn main() {}", "1:1", "must declare `effect`");
}

#[test]
fn a_mod_may_use_a_name_of_the_engines_but_not_declare_another_files_hook() {
    let wall = "fn wall_colour(s: Surface) -> vec3f { return s.texel; }\n";
    let names = "const image = 1; struct Hit { a: f32 } fn trace() {} var<private> layer: f32;";
    verify(WALL, &format!("{wall}{names}")).unwrap();
    let field = "const sprites = 3; fn f() -> f32 { return nearby.sprites[sprites].presence; }";
    verify(WALL, &format!("{wall}{field}")).unwrap();
    assert_refused(
        WALL,
        &format!("{wall}const step = 1;"),
        "2:7",
        "built into WGSL",
    );
    let floor = wall.replace("wall", "floor");
    assert_refused(WALL, &format!("{wall}{floor}"), "2:4", "redefinition");
}

#[test]
fn a_whole_pass_is_held_to_the_engines_bindings_and_entry_points() {
    let own_texture = format!("{WHITE}\n@group(1) @binding(0) var mine: texture_2d<f32>;");
    assert_refused(
        EFFECT,
        &own_texture,
        "2:23",
        "binds nothing at `@group(1) @binding(0)`",
    );
    for (file, old, new, marked, cause) in [
        (
            "raycast/standard.wgsl",
            "size(GROUP_WIDTH)",
            "size(4, 4)",
            "fn draw_surfaces",
            "workgroup size",
        ),
        (
            "raycast/scene.wgsl",
            "tile_count: u32,",
            "tile_count: u32, more: mat4x4f,",
            "var<uniform>",
            "of 176 bytes",
        ),
        (
            "raycast/scene.wgsl",
            "<r32uint, read>",
            "<rgba8uint, read>",
            "var cells",
            "another kind",
        ),
        (
            "raycast/sprites.wgsl",
            "glow: f32,",
            "glow: f32, a: f32,",
            "> sprites",
            "of 96 bytes",
        ),
        (
            "batch.wgsl",
            "fn draw_shadow",
            "fn shadow",
            "",
            "must declare `draw_shadow`",
        ),
    ] {
        let text = stock(file).replace(old, new);
        let problem = verify(&format!("shaders/{file}"), &text).unwrap_err();
        let place = format!("{file}:{}:", line_of(&text, marked));
        assert!(problem.location().contains(&place), "{problem}");
        assert_problem(&problem, "", cause);
    }
}

#[test]
fn a_shader_that_no_driver_would_finish_compiling_is_refused() {
    let doubling = |n| format!("fn g{}(x: f32) -> f32 {{ return g{n}(g{n}(x)); }}\n", n + 1);
    let calls: String = (0..60).map(doubling).collect();
    let text = format!("fn g0(x: f32) -> f32 {{ return sin(x); }}\n{calls}{WHITE}");
    assert_refused(EFFECT, &text, "17:1", "300000 expressions");
    let text = format!("{WHITE}\nvar<private> vast: array<f32, 1000000>;");
    assert_refused(EFFECT, &text, "2:1", "65536 bytes a variable");
}

#[test]
fn the_deepest_expression_that_a_file_may_hold_does_not_overflow_the_stack() {
    let negated = |times| {
        format!(
            "{WHITE} fn f(x: f32) -> f32 {{ return {}x; }}",
            "- ".repeat(times)
        )
    };
    verify(EFFECT, &negated(124_900)).unwrap();
    assert_problem(
        &verify(EFFECT, &negated(125_000)).unwrap_err(),
        "",
        "125000 tokens",
    );
}

#[test]
fn a_panic_in_the_compiler_becomes_a_diagnostic() {
    let source = &try_mod(&[(EFFECT, WHITE)]).unwrap().effects[0].source;
    let outcome = compile_isolated::<()>(source, || panic!("index {} is out of range", 7));
    assert_problem(
        &outcome.unwrap_err(),
        "a.wgsl:1:1",
        "failed: index 7 is out of range",
    );
}

#[test]
fn a_slider_has_its_label_default_range_and_a_round_step() {
    let text = "var<private> a: f32 = 0.25; // @slider \"Half // way\" -1..2.5
        // var<private> left_out = 1.0; // @slider \"Left out\" 0..1
        /* var<private> also = 1.0; // @slider \"Also\" 0..1
        */
        var<private> b=3f;//@slider \"Count\" 0 .. 8 step 1";
    let own = try_mod(&[(EFFECT, text)]).unwrap();
    let found = sliders(&[own.effects[0].sources()]).unwrap();
    let facts = found
        .iter()
        .map(|it| (&*it.name, &*it.label, it.default, it.range));
    let wanted = [
        ("a", "Half // way", 0.25, [-1.0, 2.5, 0.1]),
        ("b", "Count", 3.0, [0.0, 8.0, 1.0]),
    ];
    assert_eq!(Vec::from_iter(facts), wanted);
}

#[test]
fn a_note_in_a_block_comment_or_a_skipped_group_is_ignored_in_glsl() {
    let text = "/* A /* does not nest.
        float commented = 1.; // @slider \"Commented\" 0..1
        */
        #if 0
        float skipped = 1.; // @slider \"Skipped\" 0..1
        // @scale 0.5
        #else
        /* https://example.com */ float kept = 1.; // @slider \"Kept\" 0..1
        #endif
        void mainImage(out vec4 o, vec2 p) { o = vec4(kept); }";
    verify(GLSL, text).unwrap();
    let notes = Notes::read(&try_mod(&[(GLSL, text)]).unwrap().effects[0].sources()).unwrap();
    let names: Vec<_> = notes.sliders.iter().map(|it| &*it.0.name).collect();
    assert_eq!((names, notes.scale), (vec!["kept"], 1.0));
}

#[test]
fn a_uniform_that_nothing_sets_gets_a_warning_that_names_it() {
    let text = "uniform vec3 iResolution;\nuniform vec2 u_resolution;\nuniform sampler2D u_paper;
        uniform float glow = 0.5; // @slider \"Glow\" 0..1
        void mainImage(out vec4 o, vec2 p) { o = glow * texture(u_paper, p / u_resolution); }";
    verify(GLSL, text).unwrap();
    let [number, sampler] = &ShaderSet::warnings(&try_mod(&[(GLSL, text)]).unwrap())[..] else {
        panic!("two warnings");
    };
    assert_problem(number, "a.glsl:2:14", "`u_resolution`, so it is 0");
    assert_problem(sampler, "a.glsl:3:19", "`u_paper`, so it is `iChannel0`");
}

#[test]
fn a_mistake_in_a_note_is_named() {
    for (line, column, cause) in [
        ("// @slider \"A\" 0..1", 4, "follows a variable"),
        ("var<private> a = 0.5; // @slider A 0..1", 26, "in quotes"),
        ("var<private> a = 0.5; // @slider \"A\"", 26, "no range"),
        (
            "var<private> a = 0.5; // @slider \"A\" 1..2",
            26,
            "hold the default",
        ),
        (
            "var<private> a = 0.5; // @slider \"A\" 0..inf",
            26,
            "`inf` is not a plain number",
        ),
        (
            "var<private> a = 0.5; // @slider \"A\" 0..1 step 0",
            26,
            "steps",
        ),
        (
            "var<private> a = 1; // @slider \"A\" 0..1",
            14,
            "must be a float",
        ),
        ("const a = 0.5; // @slider \"A\" 0..1", 7, "no constant"),
        ("// @scale 2", 4, "from 0.01 to 1"),
    ] {
        assert_refused(
            EFFECT,
            &format!("{line}\n{WHITE}"),
            &format!("1:{column}"),
            cause,
        );
    }
    let many = (0..129).map(|n| format!("var<private> a{n} = 0.0; // @slider \"A\" 0..1\n"));
    assert_refused(
        EFFECT,
        &(many.collect::<String>() + WHITE),
        "129:14",
        "limit of 128",
    );
}

#[test]
fn two_files_must_agree_on_a_slider_that_they_share() {
    let with = |default| format!("var<private> k = {default}; // @slider \"K\" 0..1\n{WHITE}");
    let own = try_mod(&[(EFFECT, with(0.5)), ("effects/b.wgsl", with(0.6))]).unwrap();
    assert_problem(
        &ShaderSet::verify(&own).unwrap_err(),
        "b.wgsl:1:14",
        "differently",
    );
}

#[test]
fn the_watchdog_has_the_budget_that_is_reported() {
    assert!(
        stock("loop_watchdog.wgsl")
            .contains(&format!("raycade_iterations_left = {};", watchdog::BUDGET))
    );
}

#[test]
fn the_built_in_mods_use_no_name_that_the_manual_does_not_promise() {
    let manual = include_str!("../../../docs/modding.md");
    let (contract, _) = manual.split_once("## Whole passes").unwrap();
    let rows = contract.lines().filter(|line| line.starts_with('|'));
    let code = rows.flat_map(|row| row.split('`').skip(1).step_by(2));
    let promised: Vec<_> = code.flat_map(tokens::of).collect();
    let shaders = builtin::STOCK.keys().filter(|path| path.ends_with(".wgsl"));
    let engines: Vec<_> =
        (shaders.flat_map(|path| tokens::declared(builtin::text(path)))).collect();

    let files = [crate::mods::exported_files(), crate::mods::starter_files()].concat();
    let is_checked =
        |path: &str| !builtin::STOCK.contains_key(path) || path.ends_with("/wall.wgsl");
    for (path, bytes) in files
        .iter()
        .filter(|(path, _)| path.ends_with(".wgsl") && is_checked(path))
    {
        let words: Vec<_> = tokens::of(str::from_utf8(bytes).unwrap()).collect();
        let of_same_mod =
            |other: &&(String, &[u8])| other.0.split('/').take(2).eq(path.split('/').take(2));
        let texts = files
            .iter()
            .filter(of_same_mod)
            .flat_map(|(_, bytes)| str::from_utf8(bytes));
        let shared: Vec<_> = texts.flat_map(tokens::declared).collect();
        let is_own = |name| {
            (path.starts_with("mods/") && shared.contains(&name))
                || (words.windows(2)).any(|pair| match pair {
                    [before, word] if *word == name => {
                        ["let", "var", "const", "fn", "struct", ">"].contains(before)
                    }
                    pair => pair == [name, ":"],
                })
        };
        for three in words.windows(3) {
            let is_engines = match *three {
                ["frame" | "nearby" | "play", ".", _] => true,
                [_, before, name] => before != "." && engines.contains(&name) && !is_own(name),
                _ => false,
            };
            assert!(
                !is_engines || promised.contains(&three[2]),
                "{path}: {}",
                three[2]
            );
        }
    }
}
