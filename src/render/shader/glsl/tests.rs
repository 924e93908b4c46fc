//! What the translator accepts and refuses. `render/tests/glsl/` checks the pixels.

use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{Expression, Literal, Statement};

use super::*;
use crate::mods::{Effect, Source};
use crate::render::shader::effect::{Usage, prelude};
use crate::render::shader::isolate::STACK_BYTES;

fn shader(above: &str, body: &str) -> String {
    format!("{above}\nvoid mainImage(out vec4 o, in vec2 p) {{\n{body}\n}}\n")
}

/// Runs `test` on a stack as large as the game gives the compiler.
pub fn on_compiler_stack<T: Send>(test: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread.spawn_scoped(scope, test).unwrap().join().unwrap()
    })
}

/// Translates `text` as an effect that has no textures.
pub fn translate(text: &str) -> Result<Translation> {
    let source = Source {
        owner: String::new(),
        path: "a.glsl".into(),
        text: text.into(),
    };
    let textures = &TextureTable::default();
    Preprocessed::new(text)?.translate(&Host {
        runtime: &prelude(&Effect::plain(source), textures, false).stock_text(),
        textures,
        is_bottom_first: false,
        all_channels_have_time: true,
    })
}

/// Panics if naga refuses the module that `text` was translated to.
pub fn assert_valid(translation: &Translation, text: &str) {
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
    if let Err(error) = validator.validate(&translation.module) {
        panic!("{error:?} in {text}");
    }
}

fn accepted(above: &str, body: &str) -> Translation {
    let text = shader(above, body);
    let translation = translate(&text).unwrap_or_else(|error| panic!("{error:?} in {text}"));
    assert_valid(&translation, &text);
    translation
}

/// Checks the text that the error marks, and a part of its message.
#[track_caller]
fn assert_refused(above: &str, body: &str, marked: &str, message: &str) {
    let text = shader(above, body);
    let error = on_compiler_stack(|| translate(&text).err()).expect("it should be refused");
    assert!(error.message.contains(message), "{error:?}");
    assert_eq!(&text[error.range], marked);
}

fn expanded(text: &str) -> String {
    let tokens = preprocessor::run(text).unwrap().tokens;
    let words: Vec<_> = tokens.iter().map(|token| &*token.text).collect();
    words.join(" ")
}

#[test]
fn everything_that_the_prelude_offers_can_be_used() {
    let body = "o = iMouse + iDate + iCurrentCursor + gl_FragCoord + iResolution.xyzz;
        o.x += iTime + iTimeDelta + iFrameRate + iSampleRate + iChannelTime[iFrame] + dFdy(p.y);
        o.xyz += iChannelResolution[HW_PERFORMANCE] + iPalette[iFocus] + inverse(mat3(p.x))[0];
        o += texture(iChannel0, p) + textureGrad(iChannel1, p, p, p) + textureProj(iUnscaled, o);
        o += texelFetchOffset(iChannel2, textureSize(iChannel3, 0), 0, ivec2(1));";
    accepted("", body);
}

#[test]
fn mip_levels_are_asked_for_only_by_a_lookup_that_may_use_one() {
    for (lookup, asks) in [
        ("texture(s, f(a, b))", false),
        (
            "textureLod(s, p, 0.0) + texelFetch(s, ivec2(1, 2), 0)",
            false,
        ),
        (
            "textureOffset(s, p, ivec2(1)) + textureSize(s, 1) + textured",
            false,
        ),
        ("texture(s, p, -1.)", true),
        ("textureOffset(s, p, ivec2(1), 2.)", true),
        ("texelFetch(s, p, n)", true),
        ("textureGrad(s, p, 0., 0.)", true),
    ] {
        assert_eq!(
            Preprocessed::new(lookup).unwrap().asks_for_levels(),
            asks,
            "{lookup}"
        );
    }
}

#[test]
fn a_shader_may_take_our_names_and_desktop_keywords_for_itself() {
    let above = "float iDepth = 2.; struct buffer { float shared; }; void main() {}";
    accepted(
        above,
        "buffer buffer; float sample = buffer.shared * iDepth;",
    );
}

#[test]
fn the_lines_that_other_hosts_need_are_tolerated() {
    let above = "#version 300 es\nprecision highp float;\nuniform vec3 iResolution;
        uniform sampler2D iChannel1; uniform float unset;";
    accepted(above, "o = texture(iChannel1, iResolution.xy * unset);");
}

#[test]
fn everyday_idioms_are_accepted() {
    for (above, body) in [
        (
            "vec4 f(const in sampler2D s) { return texture(s, vec2(0)); }",
            "o = f(iChannel2);",
        ),
        (
            "",
            "p *= mat2(cos(iTime + vec4(0, 11, 33, 0))); o.rgb = vec3(p.x > 0.);",
        ),
        (
            "int a(); int a(); int b() { return a(); } int a() { return 1; }",
            "b();",
        ),
        (
            "void f(inout float x) { x++; }",
            "f(p.x), f(o[iFrame]); p.x > 0. ? f(o.y) : f(o.z);",
        ),
        (
            "",
            "const int n = 2; float a[n], b; b = a[1]; switch (iFrame) { case n: }",
        ),
        (
            "const float a[] = float[](1., 2.); vec2 b[] = { {1., 2.}, };",
            "o.x = a[iFrame];",
        ),
        (
            "float f() { if (iTime > 1.) return 1.; }",
            "{ return; } o.x = f();",
        ),
        (
            "",
            "ivec2 cell = ivec2(p) % 3; cell %= 2; mat2 m; m[0].y = dot(p.x, p.y);",
        ),
        (
            "const float far = 1. / 0., huge = 1e40;",
            "o = vec4(log(0.), far, huge, -1u);",
        ),
        (
            "vec2 pow(vec2 a, float b) { return pow(a, vec2(b)); }",
            "p = pow(p, 2.);",
        ),
        (
            "",
            "for (int i = 3; bool(i--);) if (i > 1) do o++; while (false); else o--;",
        ),
    ] {
        accepted(above, body);
    }
}

#[test]
fn every_overload_of_every_built_in_function_compiles() {
    let mut body = String::new();
    for name in builtins::names() {
        for (_, signature) in builtins::overloads(name) {
            let types = || signature.parameter_types();
            let arguments: Vec<_> = types().map(|ty| format!("{ty}(p.x)")).collect();
            let result = &signature.result;
            body += &format!("{{ {result} r = {name}({}); }}\n", arguments.join(", "));
        }
    }
    accepted("", &body);
}

#[test]
fn a_global_with_a_plain_value_keeps_its_name_and_its_initialiser() {
    let module = accepted("const float k = 2.; float smooth = -0.25 * k;", "").module;
    let mut globals = module.global_variables.iter().map(|(_, global)| global);
    let global = globals.find(|global| global.name.as_deref() == Some("smooth"));
    let value = &module.global_expressions[global.unwrap().init.unwrap()];
    assert_eq!(value, &Expression::Literal(Literal::F32(-0.5)));
}

#[test]
fn a_loop_leads_back_to_its_keyword() {
    let body = "while (p.x > 0.) p--;";
    let module = accepted("", body).module;
    let mut statements = module
        .functions
        .iter()
        .flat_map(|(_, it)| it.body.span_iter());
    let found = statements.find(|(it, _)| matches!(it, Statement::Loop { .. }));
    let range = source_range(*found.unwrap().1).unwrap();
    assert_eq!(&shader("", body)[range], "while");
    assert_eq!(source_range(Span::new(0, 8)), None);
}

#[test]
fn a_line_continuation_may_split_a_token_and_line_sets_the_line_number() {
    assert_eq!(expanded("fl\\\noat a+\\\n+ // b \\\n c"), "float a ++");
    assert_eq!(
        expanded("#define f\\\n(x) x\n#define g/**/(x)\nf(1) g"),
        "1 ( x )"
    );
    assert_eq!(
        expanded("#line 40 7\n__LINE__\n#if __LINE__ == 41\n__FILE__\n#endif"),
        "40 7"
    );
    assert_refused(
        "fl\\\noat a = \\\n\\\nb\\\nc;",
        "",
        "b\\\nc",
        "`bc` is not declared",
    );
}

#[test]
fn macros_nest_paste_and_never_call_themselves() {
    assert_eq!(expanded("#define f(x) x + x\nf(f(\n1))"), "1 + 1 + 1 + 1");
    assert_eq!(expanded("#define v(n) vec##n\nv(3) v"), "vec3 v");
    assert_eq!(
        expanded("#define a a + \\\n1\n#define f(x) x\nf(a)"),
        "a + 1"
    );
    assert_eq!(expanded("#define a 1\na\n#undef a\na __LINE__"), "1 a 4");
    assert_eq!(expanded("#define f(x) x\nf(f)(1)"), "f ( 1 )");
}

#[test]
fn only_the_first_true_branch_is_kept() {
    let text = "#define N 2\n#if N > 2 || defined(M)\n#if '\n#else\na\n#endif
        #elif defined N\nb\n#elif 1\nc\n#else\nd\n#endif";
    assert_eq!(expanded(text), "b");
}

#[test]
fn a_mistake_is_marked_and_told_in_the_modders_own_words() {
    assert_refused("", "o = vec4(1)\no++;", ")", "expected `;`");
    assert_refused("", "o = color;", "color", "`color` is not declared");
    assert_refused(
        "#define M nothing",
        "o = M;",
        "M",
        "`nothing` is not declared",
    );
    assert_refused("void f(int a) {}", "f(p);", "f(p)", "no `f` declared");
    assert_refused(
        "struct S { int a; } s;",
        "s.other;",
        "other",
        "no field `other`",
    );
    assert_refused("", "o.x = 1.2.3;", "1.2.3", "not a valid number");
    assert_refused(
        "void f(); void f() { f(); }",
        "f();",
        "f()",
        "cannot call itself",
    );
    assert_refused("void f();", "f();", "f()", "has no body");
}

#[test]
fn a_type_error_names_glsl_types() {
    for (body, marked, message) in [
        ("o = o + p;", "+", "`+` cannot take `vec4` and `vec2`"),
        ("p.x %= 2;", "%=", "`%=` cannot take `float` and `int`"),
        (
            "p *= mat3x2(1);",
            "*=",
            "`*=` cannot take `vec2` and `mat3x2`",
        ),
        ("~p;", "~", "`~` cannot take `vec2`"),
        (
            "uint a[2] = p;",
            "p",
            "a `vec2` cannot be assigned to a `uint[2]`",
        ),
        (
            "return bvec2(p);",
            "bvec2(p)",
            "returns `void`, not `bvec2`",
        ),
        ("if (iFrame) {}", "iFrame", "must be a `bool`, not `int`"),
        ("true ? p : o;", "o", "are `vec2` and `vec4`"),
        ("o[p.x];", "p.x", "must be an integer, not `float`"),
        ("p.z;", "z", "a `vec2` has no field `z`"),
        ("dot(o, p);", "dot(o, p)", "takes `(vec4, vec2)`"),
        ("vec3(p);", "vec3(p)", "needs 3 components, not 2"),
        ("vec2(p, 1);", "1", "the `vec2` is full"),
    ] {
        assert_refused("", body, marked, message);
    }
}

#[test]
fn invalid_glsl_is_refused_by_its_cause() {
    for (body, marked, message) in [
        ("iTime = 1.;", "iTime", "`iTime` is read-only"),
        ("const int n = 1; n++;", "n", "`n` is a constant"),
        ("o.xx = p;", "o.xx", "repeats a component"),
        ("modf(1., 2.);", "2.", "the function writes to it"),
        ("o[2 + 2];", "2 + 2", "the index 4 is outside a `vec4`"),
        ("float a[iFrame];", "iFrame", "must be a constant"),
        ("float a[1 - 1];", "1 - 1", "more than 0"),
        ("float a[];", "]", "needs a length"),
        ("float a[2][2];", "[", "arrays of arrays"),
        ("4294967296;", "4294967296", "not a valid number"),
        ("break;", "break", "must be in a loop"),
        (
            "switch (1) { case 1: continue; }",
            "continue",
            "must be in a loop",
        ),
        (
            "switch (1) { case 2: case 1 + 1: }",
            "1 + 1",
            "this label already",
        ),
        ("float sin = 1.; sin(p);", "sin", "is a variable here"),
    ] {
        assert_refused("", body, marked, message);
    }
}

#[test]
fn what_is_not_supported_is_named() {
    assert_refused(
        "uniform isampler2D ids;",
        "",
        "isampler2D",
        "integer textures",
    );
    assert_refused(
        "uniform Inputs { float a; };",
        "",
        "Inputs",
        "uniform blocks",
    );
    let lookup = "texture(iChannel0, o.xyz)";
    assert_refused("", &format!("{lookup};"), lookup, "bind one to the channel");
    let sound = translate("vec2 mainSound(int i, float t) { return vec2(t); }");
    assert!(
        sound
            .err()
            .unwrap()
            .message
            .contains("`mainSound` is not supported")
    );
}

#[test]
fn a_shader_that_would_exhaust_the_compiler_is_stopped() {
    let nest = |open: &str, close: &str, count| open.repeat(count) + "1" + &close.repeat(count);
    assert_refused(
        "#define d(x) x x",
        &nest("d(", ")", 60),
        "1",
        "too much text",
    );
    assert_refused(
        "#define d(x) x",
        &nest("d(", ")", 200),
        "d",
        "nested too deeply",
    );
    assert_refused("", &nest("(", ")", 50_000), "(", "nested too deeply");
    assert_refused("", &nest("{", "}", 50_000), "{", "nested too deeply");
    assert_refused(
        "",
        &nest("iTime+", "", 50_000),
        "iTime",
        "nested too deeply",
    );
    assert_refused("", &";".repeat(125_000), ";", "limit of 125000 tokens");
    assert_refused("float a[2000000000];", "", "2000000000", "bytes a variable");
    assert_refused("float a[16000];", &"a == a;".repeat(100), "a", "too large");
    assert_refused(
        "",
        &"{ float a[16000]; }".repeat(20),
        "a",
        "too much memory",
    );
}
