//! Streaming (non-temporal) stores, which write to memory without first reading it into the cache.
//! For a frame that is larger than the cache, that halves the traffic.

use std::marker::PhantomData;

use bytemuck::{Pod, Zeroable};

use super::lanes::{LANES, Lanes};

/// A block of eight neighbouring pixels. From its lowest byte up, each is red, green, blue and 255.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct PixelBlock(pub [u32; LANES]);

/// Some blocks that can be written with streaming stores. Nothing can read them until those have
/// finished, which dropping this waits for. It must not be leaked.
pub struct Stream<'a, V: Lanes> {
    blocks: &'a mut [PixelBlock],
    /// Whether a streaming store may be under way.
    is_busy: bool,
    lanes: PhantomData<V>,
}

impl<'a, V: Lanes> Stream<'a, V> {
    #[inline(always)]
    pub fn new(blocks: &'a mut [PixelBlock]) -> Self {
        Self {
            blocks,
            is_busy: false,
            lanes: PhantomData,
        }
    }

    /// Writes the blocks from index `first` with streaming stores. It is fast only if they are whole
    /// cache lines.
    #[inline(always)]
    pub fn stream<const N: usize>(&mut self, first: usize, pixels: [V; N]) {
        self.is_busy = true;
        for (block, pixels) in self.blocks[first..first + N].iter_mut().zip(pixels) {
            // SAFETY: the blocks are read only after `settled` has called `fence`.
            unsafe { pixels.stream(block) }
        }
    }

    /// Like [`Self::stream`], with ordinary stores.
    #[inline(always)]
    pub fn store<const N: usize>(&mut self, first: usize, pixels: [V; N]) {
        for (block, pixels) in self.blocks[first..first + N].iter_mut().zip(pixels) {
            block.0 = pixels.store();
        }
    }

    /// Prefetches the memory that is `bytes` past the block at `index`.
    #[inline(always)]
    pub fn prefetch(&self, index: usize, bytes: usize) {
        V::prefetch(&self.blocks[index], bytes);
    }

    /// Waits for the streaming stores, and returns the blocks.
    #[inline(always)]
    pub fn settled(&mut self) -> &mut [PixelBlock] {
        if self.is_busy {
            V::fence();
            self.is_busy = false;
        }
        self.blocks
    }
}

impl<V: Lanes> Drop for Stream<'_, V> {
    #[inline(always)]
    fn drop(&mut self) {
        self.settled();
    }
}
