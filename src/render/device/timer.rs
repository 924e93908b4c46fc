//! Measures how long each compute pass takes on the GPU, with timestamp queries.

use std::time::Duration;

use wgpu::BufferUsages;

use super::{Gpu, GpuError};

/// The most passes that a frame has.
const MAX_PASSES: u32 = 5;
const BYTES: usize = 2 * MAX_PASSES as usize * size_of::<u64>();

/// Times the passes of one frame.
pub struct GpuTimer {
    queries: wgpu::QuerySet,
    passes: Vec<&'static str>,
    /// Lavapipe reads its clock only when the next timestamp is asked for. So there a pass starts
    /// with an empty pass, whose second timestamp serves only to have the first one read.
    reads_late: bool,
}

impl GpuTimer {
    /// `None` if the adapter has no timestamps.
    pub fn new(gpu: &Gpu) -> Option<Self> {
        let descriptor = wgpu::QuerySetDescriptor {
            label: None,
            ty: wgpu::QueryType::Timestamp,
            count: 3 * MAX_PASSES,
        };
        let has_clock = (gpu.device.features()).contains(wgpu::Features::TIMESTAMP_QUERY);
        has_clock.then(|| Self {
            queries: gpu.device.create_query_set(&descriptor),
            passes: Vec::new(),
            reads_late: gpu.is_software(),
        })
    }

    /// Returns the timestamp writes that `pass` must be begun with. Call it just before the pass
    /// begins.
    pub(in crate::render) fn timestamp_writes(
        &mut self,
        pass: &'static str,
        encoder: &mut wgpu::CommandEncoder,
    ) -> wgpu::ComputePassTimestampWrites<'_> {
        let first = 2 * self.passes.len() as u32;
        self.passes.push(pass);
        let writes = |start, end| wgpu::ComputePassTimestampWrites {
            query_set: &self.queries,
            beginning_of_pass_write_index: start,
            end_of_pass_write_index: Some(end),
        };
        if !self.reads_late {
            return writes(Some(first), first + 1);
        }
        encoder.begin_compute_pass(&wgpu::ComputePassDescriptor {
            label: None,
            timestamp_writes: Some(writes(Some(first), 2 * MAX_PASSES + first / 2)),
        });
        writes(None, first + 1)
    }

    /// Waits for the device, and returns each pass's name and duration. The list is empty if the
    /// adapter's timestamps turn out not to advance.
    pub fn read(self, gpu: &Gpu) -> Result<Vec<(&'static str, Duration)>, GpuError> {
        let resolved = gpu.buffer(
            "times",
            BYTES,
            BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC,
        );
        let readable = gpu.buffer(
            "times",
            BYTES,
            BufferUsages::COPY_DST | BufferUsages::MAP_READ,
        );
        gpu.finish()?;
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.resolve_query_set(&self.queries, 0..2 * self.passes.len() as u32, &resolved, 0);
        encoder.copy_buffer_to_buffer(&resolved, 0, &readable, 0, None);
        gpu.queue.submit([encoder.finish()]);
        let ticks: [[u64; 2]; MAX_PASSES as usize] =
            gpu.read(&readable, bytemuck::pod_read_unaligned)?;

        let seconds_per_tick = f64::from(gpu.queue.get_timestamp_period()) * 1e-9;
        let time = |[start, end]: [u64; 2]| {
            let ticks = end
                .checked_sub(start)
                .filter(|&ticks| ticks > 0 && start > 0)?;
            Duration::try_from_secs_f64(ticks as f64 * seconds_per_tick).ok()
        };
        let times = self
            .passes
            .into_iter()
            .zip(ticks)
            .map(|(pass, ticks)| Some((pass, time(ticks)?)));
        Ok(times.collect::<Option<_>>().unwrap_or_default())
    }
}
