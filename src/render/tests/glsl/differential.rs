//! Draws generated programs as an effect, and compares the pixels with the interpreter's results.
//!
//! `GLSL_SHADERS` sets the number of shaders, and `FUZZ_SEED` the seed of the first.

use super::generator::Generator;
use super::syntax::{Program, STRUCTS};
use super::{draw, interpreter};
use crate::render::shader::EffectShader;
use crate::render::tests::modded::rgb;
use crate::testing::try_mod;

/// Each program draws one column of pixels.
const PROGRAMS_PER_SHADER: usize = 6;
/// Each row from the bottom runs the programs with another value of `seed`.
const ROWS: usize = 8;

struct Case {
    program: Program,
    /// For each row, the program's `hash`, or `None` if its result is not defined.
    hashes: [Option<u32>; ROWS],
}

fn number_in(variable: &str, default: u64) -> u64 {
    std::env::var(variable).map_or(default, |text| text.parse().unwrap())
}

/// The first programs from `seed` whose result is defined in at least half of the rows.
fn cases(seed: u64) -> Vec<Case> {
    let mut generator = Generator::new(seed);
    let all = std::iter::repeat_with(|| {
        let program = generator.program();
        let hashes = std::array::from_fn(|row| interpreter::run(&program, row as i32));
        Case { program, hashes }
    });
    let usable = all.filter(|case| case.hashes.iter().flatten().count() >= ROWS / 2);
    usable.take(PROGRAMS_PER_SHADER).collect()
}

/// A shader that writes each case's hash, folded to 24 bits, as the colour of its pixels.
fn shader(cases: &[Case]) -> String {
    let (mut programs, mut calls) = (String::new(), String::new());
    for (column, case) in cases.iter().enumerate() {
        let rows = (0..ROWS).filter(|&row| case.hashes[row].is_some());
        let mask: u32 = rows.map(|row| 1 << row).sum();
        let name = &case.program.functions.last().unwrap().name;
        programs += &case.program.to_string();
        calls += &format!("if (int(p.x) == {column} && ({mask} >> seed & 1) == 1) {name}();\n");
    }
    format!(
        "{STRUCTS}\nuint hash;\nint seed;\n{programs}
        void mainImage(out vec4 o, vec2 p) {{
            seed = min(int(p.y), {ROWS});
            {calls}
            hash ^= hash >> 24;
            o = vec4(uvec4(hash) >> uvec4(0, 8, 16, 0) & 255u) / 255.;
        }}"
    )
}

#[test]
fn generated_programs_give_the_pixels_of_an_independent_interpreter() {
    let first = number_in("FUZZ_SEED", 0);
    for seed in first..first + number_in("GLSL_SHADERS", 3) {
        let cases = cases(seed);
        let picture = draw(&shader(&cases));
        for (column, case) in cases.iter().enumerate() {
            for (row, hash) in case.hashes.iter().enumerate() {
                let Some(hash) = hash else { continue };
                assert_eq!(
                    rgb(&picture, column as u32, picture.height() - 1 - row as u32),
                    (hash ^ hash >> 24).to_le_bytes()[..3],
                    "FUZZ_SEED={seed}, with seed = {row} in\n{}",
                    case.program
                );
            }
        }
    }
}

/// The test above runs only the back end of this machine's adapter.
#[test]
fn generated_programs_can_be_written_as_hlsl_and_msl() {
    use naga::back::{hlsl, msl};
    use naga::valid::{Capabilities, ValidationFlags, Validator};
    for seed in 0..10 {
        let own = try_mod(&[("effects/a.glsl", shader(&cases(seed)))]).unwrap();
        let module = EffectShader::new(&own.effects[0], true).unwrap().module;
        let mut validator = Validator::new(ValidationFlags::all(), Capabilities::default());
        let info = validator.validate(&module).unwrap();
        hlsl::Writer::new(String::new(), &Default::default(), &Default::default())
            .write(&module, &info, None)
            .unwrap();
        let options = msl::Options {
            lang_version: (2, 0),
            ..Default::default()
        };
        msl::write_string(&module, &info, &options, &Default::default()).unwrap();
    }
}
