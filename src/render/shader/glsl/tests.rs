use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{Expression, Literal, Statement};

use super::*;

fn shader(above: &str, body: &str) -> String {
    format!("{above}\nvoid mainImage(out vec4 o, in vec2 p) {{\n{body}\n}}\n")
}

fn accepted(above: &str, body: &str) -> Translation {
    let text = shader(above, body);
    let translation = translate(&text, "").unwrap_or_else(|flaw| panic!("{flaw:?} in {text}"));
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
    if let Err(error) = validator.validate(&translation.module) {
        panic!("{error:?} in {text}");
    }
    translation
}

/// Checks what is marked and a part of what is said, on a stack as large as the game gives it.
fn assert_refused(above: &str, body: &str, marked: &str, said: &str) {
    let text = shader(above, body);
    let copy = text.clone();
    let thread = std::thread::Builder::new().stack_size(256 << 20);
    let outcome = thread.spawn(move || translate(&copy, "").err()).unwrap();
    let flaw = outcome.join().unwrap().expect("it should be refused");
    assert!(flaw.message.contains(said), "{flaw:?}");
    assert_eq!(&text[flaw.at.expect("it should have a place")], marked);
}

/// Checks what naga is given, leaving aside spaces and the beginnings of names.
fn assert_written(above: &str, body: &str, expected: &str) {
    accepted(above, body);
    let tokens = preprocessor::run(&shader(above, body)).unwrap();
    let code = Parser::new(tokens).shader().unwrap();
    let tokens = tokens::lines(&code.text).unwrap().concat();
    let written: String = tokens.iter().map(|token| plain_name(&token.text)).collect();
    assert!(written.contains(&expected.replace(' ', "")), "{written}");
}

fn expanded(text: &str) -> String {
    let tokens = preprocessor::run(text).unwrap();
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
    let translation = accepted("", body);
    assert!(!translation.reads_depth && !translation.reads_previous);
}

#[test]
fn depth_and_the_previous_picture_are_asked_for_by_using_them() {
    let translation = accepted("", "o = texture(iPrevious, p) * iDepth(p);");
    assert!(translation.reads_depth && translation.reads_previous);
}

#[test]
fn a_shader_may_take_our_names_and_desktop_keywords_for_itself() {
    let above = "float iDepth = 2.; struct buffer { float shared; }; void main() {}";
    let translation = accepted(
        above,
        "buffer buffer; float sample = buffer.shared * iDepth;",
    );
    assert!(!translation.reads_depth);
}

#[test]
fn the_lines_that_other_hosts_need_are_tolerated() {
    let above = "#version 300 es\nprecision highp float;\nuniform vec3 iResolution;
        uniform sampler2D iChannel1; uniform float unset;";
    assert_written(
        above,
        "o = texture(iChannel1, iResolution.xy * unset);",
        "iChannel1",
    );
}

#[test]
fn everyday_idioms_that_naga_refuses_are_accepted() {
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
fn the_right_of_a_logical_operator_runs_only_when_it_must() {
    assert_written(
        "",
        "p.x > 0. && o.x++ > 0.;",
        "(p.x > 0. ? o.x++ > 0. : false)",
    );
    assert_written(
        "",
        "p.x > 0. || o.x++ > 0.;",
        "(p.x > 0. ? true : o.x++ > 0.)",
    );
}

#[test]
fn a_compound_assignment_sees_what_its_right_side_did() {
    assert_written("", "p += p = o.xy;", "p = (p = o.xy) + p;");
    assert_written(
        "",
        "p *= length(p = o.xy);",
        "p = own_multiplying(length(p = o.xy), p);",
    );
}

#[test]
fn a_variable_is_zero_each_time_it_is_declared() {
    assert_written(
        "",
        "for (;;) for (float i; i++ < 2.;);",
        "{ float i = float(0); for",
    );
}

#[test]
fn continue_does_not_skip_the_test_of_a_do_loop() {
    assert_written(
        "",
        "do continue; while (p.x > 0.);",
        "again = (p.x > 0.)) { continue; }",
    );
}

#[test]
fn a_global_that_depends_on_an_input_is_given_its_value() {
    assert_written(
        "float t = iTime; const float c = true ? 1. : 2.;",
        "",
        "t = iTime; c = true",
    );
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
fn the_preamble_comes_first_though_nothing_calls_it() {
    let preamble = "bool raycade_a() { return true; } void raycade_b() { raycade_a(); }";
    let module = translate(&shader("", ""), preamble).unwrap().module;
    let names = module.functions.iter().map(|(_, one)| one.name.as_deref());
    assert!(names.take(2).eq([Some("raycade_a"), Some("raycade_b")]));
}

#[test]
fn a_loop_leads_back_to_where_it_was_written() {
    let body = "while (p.x > 0.) p--;";
    let Translation {
        module, origins, ..
    } = accepted("", body);
    let statements = module
        .functions
        .iter()
        .flat_map(|(_, one)| one.body.span_iter());
    let mut loops = statements.filter(|(one, _)| matches!(one, Statement::Loop { .. }));
    let at = origins.of(*loops.next().unwrap().1).unwrap();
    assert_eq!(&shader("", body)[at], body);
    assert_eq!(origins.of(naga::Span::new(0, 8)), None);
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
fn what_is_not_supported_is_named() {
    assert_refused("uniform samplerCube sky;", "", "samplerCube", "cube maps");
    let lookup = "texture(iChannel0, o.xyz)";
    assert_refused(
        "",
        &format!("{lookup};"),
        lookup,
        "cube maps and 3D textures",
    );
    let sound = translate("vec2 mainSound(int i, float t) { return vec2(t); }", "");
    assert!(
        sound
            .err()
            .unwrap()
            .message
            .contains("`mainSound` is not supported")
    );
}

#[test]
fn a_panic_in_naga_is_traced_to_its_construct() {
    let body = "o.x = 1.; float a[2000000000], b[2]; o.y = 1.;";
    assert_refused("", body, "2", "could not handle");
}

#[test]
fn a_shader_that_would_grow_without_end_is_stopped() {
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
    assert_refused("", &nest("(", ")", 100_000), "(", "nested too deeply");
    assert_refused("", &nest("1+", "", 100_000), "1", "nested too deeply");
    assert_refused("int a[2];", &nest("a[", "]+=1", 60), "[", "too large");
    assert_refused(
        "float big[1000000];",
        "",
        "float big[1000000",
        "too much memory",
    );
}
