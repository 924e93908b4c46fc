//! What the passes of a chain cost: the memory of their textures, which has a limit, and their time.

use std::sync::Arc;
use std::time::Duration;

use super::Effect;
use super::plan::PassPlan;
use super::targets::MAX_LOANS;
use crate::files::MIB;
use crate::mods::FileDiagnostic;
use crate::render::device::FLOAT_FORMAT;
use crate::render::mod_program::TextureShape;

/// The limit on the memory of all the textures that a chain draws on.
pub const MAX_BYTES: u64 = 2048 * MIB;

/// What one pass took in one frame.
#[derive(Clone, Debug)]
pub struct PassCost {
    /// Its index in the chain.
    pub index: usize,
    pub size: glam::UVec2,
    pub format: wgpu::TextureFormat,
    /// The memory of the textures that it adds to those of the passes before it.
    pub bytes: u64,
    /// From its submission until the device had finished it, mip levels included.
    pub time: Duration,
}

/// Returns the memory that each pass adds. `shapes` are those of their outputs, and `world` that of the
/// world's picture.
pub fn bytes_of_each(
    effects: &[Arc<Effect>],
    plans: &[PassPlan],
    shapes: &[TextureShape],
    world: TextureShape,
) -> Vec<u64> {
    let mut lent: Vec<TextureShape> = Vec::new();
    let mut lend = |shape: TextureShape| {
        let count = lent.iter().filter(|&&other| other == shape).count();
        lent.push(shape);
        if count < MAX_LOANS { shape.bytes() } else { 0 }
    };
    // A picture is copied to get its mip levels. The world's size stands in for that of each.
    let copy = TextureShape {
        format: FLOAT_FORMAT,
        has_levels: true,
        ..world
    };
    let passes = effects.iter().zip(plans).zip(shapes);
    let bytes = passes.map(|((effect, plan), &shape)| {
        let inputs = effect.program.inputs.iter();
        let copies = inputs.filter(|input| input.is_picture() && input.has_levels);
        let copies: u64 = copies.map(|_| lend(copy)).sum();
        match plan.textures {
            0 => copies + lend(shape),
            count => copies + count as u64 * shape.bytes(),
        }
    });
    bytes.collect()
}

/// Fails, at the pass with the largest share, if the sum of `bytes` is over the limit.
pub fn check_memory(
    effects: &[Arc<Effect>],
    bytes: &[u64],
    world: TextureShape,
) -> Result<(), FileDiagnostic> {
    let total: u64 = bytes.iter().sum();
    match effects.iter().zip(bytes).max_by_key(|(_, bytes)| **bytes) {
        Some((largest, _)) if total > MAX_BYTES => {
            let message = format!(
                "at {}x{} the buffers need {} MiB, which passes the limit of {} MiB",
                world.size.x,
                world.size.y,
                total.div_ceil(MIB),
                MAX_BYTES / MIB
            );
            let help = "lower the render scale or the size, or give its passes a `scale` or a \
                smaller `format`";
            Err(FileDiagnostic::of(largest.spec.source.path.clone(), message).with_help(help))
        }
        _ => Ok(()),
    }
}
