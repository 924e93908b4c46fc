//! Stores one colour in every pixel of a frame, which is the lower bound for any CPU raycaster.

use crate::render::raycast::cpu::simd::{InstructionSet, Kernel, Lanes, PixelBlock, Stream};
use crate::render::raycast::cpu::{Frame, Threads};

/// The packed pixel that is written.
pub const COLOUR: u32 = 0xff60_4020;
/// Rows that a thread fills in one job.
const ROWS_PER_JOB: usize = 32;

/// Fills `frame`, with streaming stores or with ordinary ones.
pub fn fill(frame: &mut Frame, threads: &Threads, streams: bool) {
    let length = ROWS_PER_JOB * frame.stride();
    let instructions = InstructionSet::detect();
    threads.for_each(frame.raw_pixels_mut().chunks_mut(length), |pixels| {
        let blocks = bytemuck::cast_slice_mut(pixels);
        instructions.run(FillRows { blocks, streams });
    });
}

/// Fills whole cache lines, which are two blocks each.
struct FillRows<'a> {
    blocks: &'a mut [PixelBlock],
    streams: bool,
}

impl Kernel for FillRows<'_> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        if !self.streams {
            return self.blocks.fill(PixelBlock([COLOUR; _]));
        }
        let lines = self.blocks.len() / 2;
        let mut stream = Stream::new(self.blocks);
        for line in 0..lines {
            stream.stream(2 * line, [V::splat(COLOUR); 2]);
        }
    }
}
