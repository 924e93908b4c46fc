//! Small shaders with known results, for what is easy to get wrong and for what the generated
//! programs do not cover.

use super::draw;
use crate::render::tests::modded::rgb;

/// Runs each case's statements in a column of its own, and checks the `vec3 r` that they leave.
/// The statements can use `int one`, which is 1 but not a constant.
fn assert_results(declarations: &str, cases: &[(&str, [u8; 3])]) {
    let mut shader = format!("{declarations}\nvoid mainImage(out vec4 o, in vec2 p) {{\n");
    shader += "int one = int(p.y < 1e4); vec3 r = vec3(0);\n";
    for (column, (statements, _)) in cases.iter().enumerate() {
        shader += &format!("if (int(p.x) == {column}) {{ {statements} }}\n");
    }
    let picture = draw(&(shader + "o = vec4(r / 255., 1.); }"));
    for (column, (statements, wanted)) in cases.iter().enumerate() {
        assert_eq!(rgb(&picture, column as u32, 0), *wanted, "{statements}");
    }
}

#[test]
fn an_index_is_evaluated_once() {
    let declarations = "void put(out float x) { x = 5.; }
        float a[3] = float[3](10., 20., 30.); vec3 v = vec3(10, 20, 30);
        int i = 0; int next() { return i++; }";
    assert_results(
        declarations,
        &[
            ("put(a[i++]); r = vec3(a[0], a[1], i);", [5, 20, 1]),
            ("a[i++] += 5.; r = vec3(a[0], a[1], i);", [15, 20, 1]),
            ("a[next()] += 5.; r = vec3(a[0], a[1], i);", [15, 20, 1]),
            ("v[i++] += 5.; r = vec3(v.xy, i);", [15, 20, 1]),
            ("v.zyx[next()]++; r = vec3(v.xz, i);", [10, 31, 1]),
            ("a[i++] = float(i); r = vec3(a[0], a[1], i);", [1, 20, 1]),
        ],
    );
}

#[test]
fn arguments_are_copied_in_and_out() {
    let declarations = "float g = 1.;
        float peek(inout float x) { x = 9.; return g; }
        void forget(out float x) {}
        void swap(inout float a, inout float b) { float t = a; a = b; b = t; }";
    assert_results(
        declarations,
        &[
            ("r.x = peek(g); r.y = g;", [1, 9, 0]),
            ("r = vec3(7); forget(r.y);", [7, 0, 7]),
            ("r = vec3(1, 2, 3); swap(r.x, r[one + 1]);", [3, 2, 1]),
            ("r.x = modf(2.5, r.y) * 10.;", [5, 2, 0]),
        ],
    );
}

#[test]
fn a_variable_is_cleared_each_time_it_is_declared() {
    assert_results(
        "struct S { float a; }; float f() { float x; return x += 10.; }",
        &[
            (
                "for (int i = 0; i < 3; i++) { float a[2]; a[0] += 10.; r = vec3(a[0]); }",
                [10; 3],
            ),
            (
                "for (int i = 0; i < 3; i++) { S s; mat2 m; r.xy = vec2(++s.a, ++m[1].x); }",
                [1, 1, 0],
            ),
            (
                "for (int i = 0; i < 3; i++) for (float j; j++ < 2.;) r++;",
                [6; 3],
            ),
            ("for (int i = 0; i < 3; i++) r = vec3(f());", [10; 3]),
        ],
    );
}

#[test]
fn arrays_structs_and_matrices_are_values() {
    let declarations =
        "struct S { float a; int b; }; struct L { float a[2]; }; struct M { mat2 m; };";
    assert_results(
        declarations,
        &[
            (
                "float a[2] = float[2](1., 2.), b[2] = float[2](1., 2.); r = vec3(a == b ? 50 : 0);",
                [50; 3],
            ),
            (
                "S x = S(1., one), y = S(1., 1); r = vec3(x == y ? 50 : 0);",
                [50; 3],
            ),
            (
                "L s; s.a = float[2](10., 20.); float b[2] = s.a; r = vec3(b[1]);",
                [20; 3],
            ),
            ("M s = M(mat2(20.)); r = vec3(s.m[1][1]);", [20; 3]),
            (
                "mat2x3 m = outerProduct(vec3(1, 2, 3), vec2(10, 20)); r = m * vec2(one, 1);",
                [30, 60, 90],
            ),
            (
                "mat3 m = mat3(0); m[0].xy = vec2(10, 20); r = m[0];",
                [10, 20, 0],
            ),
            ("r.yz.x = 30.;", [0, 30, 0]),
            (
                "vec2 a = vec2(1, 20), b = vec2(3, 4); r = vec3((one == 1 ? a : b)[one]);",
                [20; 3],
            ),
            (
                "float[2](1., 2.)[one]; r = vec3(float[](3., 4.)[one]);",
                [4; 3],
            ),
            (
                "vec3 v = vec3(1, 2, 3); r = vec3(v[-one], v[one * 9], 0);",
                [1, 3, 0],
            ),
            (
                "r = inverse(mat3(0, one, 0, 0, 0, 2, 4, 0, 0)) * vec3(40);",
                [40, 20, 10],
            ),
            (
                "r = (inverse(mat4(mat2(0, one, 2, 0))) * vec4(40)).xyz;",
                [40, 20, 40],
            ),
        ],
    );
}

#[test]
fn constant_expressions_are_worked_out() {
    let declarations =
        "const int Q = 1; struct S { int a; ivec2 b; }; const S s = S(1, ivec2(2, 3));
        const float far = 1. / 0., table[] = float[](2., 5.);";
    assert_results(
        declarations,
        &[
            ("r = vec3((1 << 31) < 0 ? 9. : 0.);", [9; 3]),
            ("float a[Q > 0 ? 4 : 2]; r = vec3(a.length());", [4; 3]),
            (
                "float a[s.b.y], b[int(table[1])], c[a.length() * 2]; r = vec3(a.length(), b.length(), c.length());",
                [3, 5, 6],
            ),
            (
                "float a[int(pow(2., 3.) + length(vec2(3, 4)))]; r = vec3(a.length());",
                [13; 3],
            ),
            ("r = vec3(010, 0x1f, 0xffffffff == -1);", [8, 31, 1]),
            ("r = vec3(isinf(far), isinf(1e39), far > 3e38);", [1; 3]),
            (
                "const float nan = 0. / 0.; r = vec3(nan != nan, nan == nan, isnan(nan));",
                [1, 0, 1],
            ),
            (
                "if (one == 0) r = vec3(1 / 0, one % 0, one << 40); else r = vec3(2);",
                [2; 3],
            ),
        ],
    );
}

#[test]
fn control_flow_and_scopes_follow_the_specification() {
    let declarations = "float x = 3., twice = 2. * x; int count;
        bool tick() { return ++count > 0; } void bump() { count += 10; }
        float early() { if (count > 0) return 1.; }
        int later(int); int later(float) { return 1; } int later(int a) { return 2; }";
    assert_results(
        declarations,
        &[
            (
                "int i = 0; while (bool go = i < 3) { i++; } r = vec3(i);",
                [3; 3],
            ),
            (
                "int i = 0; do { if (i++ < 9) continue; r.y++; } while (i < 3); r.x = float(i);",
                [3, 0, 0],
            ),
            (
                "one == 0 && tick(); one == 1 || tick(); one == 1 ^^ tick(); r.x = float(count);",
                [1, 0, 0],
            ),
            (
                "one == 1 ? bump() : (tick(), bump()); r.x = float(count);",
                [10, 0, 0],
            ),
            (
                "switch (one) { case 0: r.x++; default: r.y++; case 2: r.z++; }",
                [0, 1, 1],
            ),
            (
                "switch (uint(one)) { case 0u: int a; break; case 1u: a = 5; r.x = float(a); }",
                [5, 0, 0],
            ),
            (
                "float x = x + 1.; { float x = x * 2.; r.y = x; } r.xz = vec2(x, twice);",
                [4, 8, 6],
            ),
            ("r.x += r.x = 2.; r.y = early();", [4, 0, 0]),
            (
                "switch (one) { case 0: case 1: r.x++; case 2: case 3: r.y++; break; case 4: r.z++; }",
                [1, 1, 0],
            ),
            ("r.xy = vec2(later(1.), later(1));", [1, 2, 0]),
        ],
    );
}

#[test]
fn the_names_of_webgl_1_and_the_extras_of_ghostty_work() {
    assert_results(
        "vec2 list[] = { {1, 2}, {3, 4} }; float half(float x) { return x / 2; }",
        &[
            (
                "r = vec3(iGlobalTime - iTime + 20. * texture2D(iChannel0, vec2(.5)).a);",
                [20; 3],
            ),
            ("r = vec3(list[one], half(10));", [3, 4, 5]),
            (
                "r = vec3(bitCount(7u * uint(one)), findMSB(one << 4), bitfieldExtract(one * 12, 2, 2) + 2);",
                [3, 4, 1],
            ),
        ],
    );
}

#[test]
fn derivatives_have_y_pointing_up() {
    let picture =
        draw("void mainImage(out vec4 o, vec2 p) { o.rg = vec2(dFdx(p.x), dFdy(p.y)) * .2; }");
    assert_eq!(rgb(&picture, 0, 0), [51, 51, 0]);
}

#[test]
fn the_noise_has_the_layer_offset_that_the_shader_uses() {
    for offset in ["37., 17.", "37., 239."] {
        let picture = draw(&format!(
            "void mainImage(out vec4 o, vec2 p) {{
                vec4 here = textureLod(iChannel1, p / 256., 0.);
                vec4 next = textureLod(iChannel1, (p + vec2({offset})) / 256., 0.);
                o.rgb = vec3(abs(here.rb - next.ga), here.r);
            }}"
        ));
        assert!(
            picture.pixels().all(|pixel| pixel.0[..2] == [0, 0]),
            "{offset}"
        );
        let column: std::collections::BTreeSet<_> = (0..90).map(|y| picture[(0, y)][2]).collect();
        assert!(column.len() > 60, "the noise repeats down a column");
    }
}
