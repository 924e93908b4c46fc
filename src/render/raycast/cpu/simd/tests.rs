//! Tests that every backend which the processor has gives the portable one's bits, operation by
//! operation. `scripts/test-arm` runs them for NEON.

use super::*;

type Vector = [u32; LANES];

/// Values at which instructions tend to differ: the ends of each width, and counts of a shift.
const EDGES: [u32; 14] = [
    0,
    1,
    7,
    8,
    31,
    32,
    255,
    256,
    0x7fff,
    0x8000_8000,
    0xffff,
    0x7fff_ffff,
    0x8000_0000,
    u32::MAX,
];

/// Returns vectors of random bits, of small numbers and of [`EDGES`], mixed.
fn vectors() -> impl Iterator<Item = Vector> {
    let mut state = 1u64;
    std::iter::repeat_with(move || {
        std::array::from_fn(|_| {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            let bits = (state >> 32) as u32;
            [bits, bits, bits % 40, EDGES[bits as usize % EDGES.len()]][(state >> 30 & 3) as usize]
        })
    })
}

/// Applies every operation to three vectors, and lists the results by name.
struct Operations<'a> {
    inputs: [Vector; 3],
    results: &'a mut Vec<(&'static str, Vector)>,
}

impl Kernel for Operations<'_> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        let [a, b, c] = &self.inputs;
        let (table, bits) = (self.inputs.as_flattened(), c[0]);
        let (a, b, c) = (V::load(a), V::load(b), V::load(c));
        let mask = a.greater_than(c);
        // Floats of either sign that fit in an `i32`, many with a fraction. `y` is never 0.
        let x = a.to_floats() * V::Floats::splat(0.37);
        let y = (b | V::splat(1)).to_floats() * V::Floats::splat(1e-3);
        let (zero, nan) = (V::Floats::splat(0.0), V::Floats::splat(f32::NAN));
        let mut blocks = [PixelBlock::default(); 2];
        Stream::new(&mut blocks).stream(0, [a, b]);

        macro_rules! record {
            ($($result:expr),+ $(,)?) => {$(self.results.push((stringify!($result), $result.store()));)+};
        }
        record!(
            a + b,
            a - b,
            a * b,
            a & b,
            a | b,
            a.not(),
            a.shift_left(bits % 32),
            a.shift_right(bits % 32),
            a.shift_left_each(b),
            a.shift_left_u16(),
            a.shift_right_u16(bits % 16),
            mask,
            a.equals(b),
            mask.select(a, b),
            a.min(b),
            a.max(b),
            a.min_unsigned(b),
            a.mul_high_u16(b),
            a.saturating_add_u16(b),
            a.max_u16(b),
            a.dot_i16(b),
            a.high_halves(b),
            a.alpha_in_each_byte(),
            a.greyed(),
            a.permute(b),
            a.gather(table),
            a.gather_pairs(table)[0],
            a.gather_pairs(table)[1],
            V::load_window(table, bits),
            V::splat(mask.is_zero().into()),
            V::splat((a & V::splat(0)).is_zero().into()),
            V::splat((mask | V::lane_indices().equals(V::splat(7))).first_lane() as u32),
            (x + y).bits(),
            (x - y).bits(),
            (x * y).bits(),
            (x / y).bits(),
            x.min(y).bits(),
            x.max(y).bits(),
            x.less_than(y),
            x.floor().bits(),
            x.truncate(),
            x.abs().sqrt().bits(),
            V::splat(x.least().to_bits()),
            nan.clamp(0.0, 1.0).bits(),
            V::Floats::splat(-0.0).min(zero).bits(),
            V::load(&blocks[0].0),
            V::load(&blocks[1].0),
        );
        for row in V::transpose([a, b, c, a + b, b + c, a - c, mask, a * b]) {
            record!(row);
        }
        for window in a.windows(table) {
            record!(window);
        }
    }
}

fn results(instructions: InstructionSet, inputs: [Vector; 3]) -> Vec<(&'static str, Vector)> {
    let mut results = Vec::new();
    instructions.run(Operations {
        inputs,
        results: &mut results,
    });
    results
}

#[test]
fn every_backend_gives_the_bits_of_the_portable_one() {
    let vectors: Vec<_> = vectors().take(3 * 4000).collect();
    for instructions in InstructionSet::available() {
        for &inputs in vectors.as_chunks().0 {
            let expected = results(InstructionSet::Portable, inputs);
            for (found, expected) in results(instructions, inputs).into_iter().zip(expected) {
                assert_eq!(found, expected, "{} on {inputs:x?}", instructions.name());
            }
        }
    }
}

#[test]
fn a_look_up_past_the_end_of_a_table_reads_its_last_entries() {
    let inputs = [
        [0, 3, 22, 23, 24, 1 << 31, u32::MAX, 9],
        [10; LANES],
        [1, 2, 3, 4, 5, 6, 70, 80],
    ];
    let results = results(InstructionSet::detect(), inputs);
    let of = |name| results.iter().find(|(known, _)| *known == name).unwrap().1;
    assert_eq!(of("a.gather(table)"), [0, 23, 70, 80, 80, 80, 80, 10]);
    assert_eq!(
        of("a.gather_pairs(table)[0]"),
        [0, 23, 70, 70, 70, 70, 70, 10]
    );
    assert_eq!(
        of("a.gather_pairs(table)[1]"),
        [3, 24, 80, 80, 80, 80, 80, 10]
    );
}

#[cfg(target_arch = "aarch64")]
#[test]
fn arm_uses_neon() {
    assert_eq!(InstructionSet::detect(), InstructionSet::Neon);
}
