//! Feeds the translator damaged shaders. It must refuse each with a message at a valid place, or
//! give a module that naga accepts. `FUZZ_CASES` sets the number of cases and `FUZZ_SEED` the seed.

use std::panic::catch_unwind;

use super::tests::{assert_valid, on_compiler_stack, translate};
use super::{lexer, line_comments};
use crate::game::Random;

const HANDHELD: &str = include_str!("../../../../assets/mods/handheld/effects/lcd.glsl");
/// Uses each part of the grammar and of the preprocessor.
const GRAMMAR: &str = r"#version 300 es
precision highp float;
#define N 3
#define SCALE(v, n) (v * vec##n(2. / 1e1)) // A comment.
#if N > 2 && defined(SCALE)
uniform vec2 unset; /* Another. */
#elif 1
#else
#endif
struct Ray { vec3 from, to[2]; mat2 turn; bool hit; };
const int SIZES[] = int[](1, N << 1, max(N, 0x4) % 3);
const Ray FIRST = Ray(vec3(1), vec3[2](vec3(0), vec3(.5)), mat2(1), true);
float clock = iTime, table[SIZES[1]];
vec2 list[] = { {1., 2.}, vec2(3) };
void turn(inout vec2 p, const in float angle, out uint[2] bits);
vec4 read(sampler2D s, Ray r) { return r == FIRST ? texture(s, r.to[1].xy) : vec4(r.turn); }
void mainImage(out vec4 o, in vec2 p) {
    Ray r = FIRST;
    uint bits[2];
    for (int i = 0, j; bool go = i < table.length(); i++, --j) {
        switch (i & 3) { case 0: case N: continue; default: j ^= ~i >> 1u; case -1: break; }
        table[j++] += length(SCALE(p, 2)) * list[i % 2].y;
        do turn(r.to[i].zx, -clock, bits); while (bits[0] > 07u || p.x != p.y ^^ !go);
    }
    if (any(lessThan(p, unset))) discard; else r.turn[1].yx = p * transpose(mat2(o));
    o = mix(read(iChannel0, r), vec4(mod(p, 2.), ivec2(bits[1])), bvec4(true));
}
void turn(inout vec2 p, const in float angle, out uint[2] bits) {
    p *= mat2(cos(angle + vec4(0, 11, 33, 0)));
    bits[1] = floatBitsToUint(p.x) \
        / 3u;
    return;
}
";
/// Text that is inserted, or that replaces a token.
const SCRAPS: &str = "0 1 -1 32 4096 2147483647 0x80000000 4294967296 0u 0. 1e39 ( ) [ ] [] { } , ; \
    . ? : = ## # \n \\\n /* // é void struct const out uniform sampler2D mat3x2 bvec3 uint return \
    case .length() .xxxx iChannel1 mainImage __LINE__ \n#if \n#define \n#line \n#endif\n";

fn number_in(variable: &str, default: u64) -> u64 {
    std::env::var(variable).map_or(default, |text| text.parse().unwrap())
}

/// Changes a token or a short run of tokens. Most changes of single bytes would stop in the lexer.
fn damage(text: &mut String, random: &mut Random) {
    let Ok(lines) = lexer::lines(text) else {
        return;
    };
    let tokens = lines.iter().flat_map(|line| &line.tokens);
    let ranges: Vec<_> = tokens.filter_map(|token| token.span.to_range()).collect();
    if ranges.is_empty() {
        return;
    }
    let mut below = |count: usize| random.next_u64() as usize % count;
    let (first, other) = (below(ranges.len()), below(ranges.len()));
    let length = below(8);
    let run =
        |start: usize| ranges[start].start..ranges[(start + length).min(ranges.len() - 1)].end;
    let scraps: Vec<_> = SCRAPS.split(' ').collect();
    let scrap = format!(" {} ", scraps[below(scraps.len())]);
    let token = ranges[first].clone();
    let before = token.start..token.start;
    let (old, new) = match below(12) {
        0 => (run(first), String::new()),
        1 => (before, text[run(other)].to_owned()),
        2 => (before, text[run(first)].repeat(1 + below(600))),
        3 => (token.start..text.len(), String::new()),
        4 => (before, scrap),
        5 | 6 => (token, scrap),
        // A token of the same kind often still parses, and so reaches the later stages.
        _ => {
            let kind = |range: &std::ops::Range<usize>| {
                let first = text.as_bytes()[range.start];
                (first.is_ascii_alphabetic(), first.is_ascii_digit())
            };
            let mut candidates = ranges.iter().cycle().skip(other);
            let alike = candidates
                .find(|range| kind(range) == kind(&token))
                .unwrap();
            (token, text[alike.clone()].to_owned())
        }
    };
    text.replace_range(old, &new);
}

/// Whether `text` was accepted.
fn check(text: &str) -> bool {
    let comments = line_comments(text).unwrap_or_default();
    assert!(comments.into_iter().all(|range| text.get(range).is_some()));
    match translate(text) {
        Ok(translation) => {
            assert_valid(&translation, "the damaged shader");
            true
        }
        Err(error) => {
            assert!(!error.message.is_empty() && text.get(error.range).is_some());
            false
        }
    }
}

#[test]
fn a_damaged_shader_is_refused_or_gives_a_valid_module() {
    let samples = [GRAMMAR, GRAMMAR, HANDHELD];
    let mut random = Random::new(number_in("FUZZ_SEED", 0));
    on_compiler_stack(|| {
        assert!(samples.into_iter().all(check));
        for _ in 0..number_in("FUZZ_CASES", 300) {
            let mut text = random.pick(&samples).unwrap().to_owned();
            (0..=random.next_u64() % 3).for_each(|_| damage(&mut text, &mut random));
            if catch_unwind(|| check(&text)).is_err() {
                let (_, path) = tempfile::NamedTempFile::new().unwrap().keep().unwrap();
                std::fs::write(&path, text).unwrap();
                panic!("the case is in {path:?}");
            }
        }
    });
}
