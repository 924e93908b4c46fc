//! The device's own clock, read before and after each pass.

use std::time::Duration;

use wgpu::BufferUsages;

use super::{Gpu, GpuError};

/// No frame has more.
const MAX_PASSES: u32 = 5;
const BYTES: usize = 2 * MAX_PASSES as usize * size_of::<u64>();

pub struct Stopwatch {
    queries: wgpu::QuerySet,
    passes: Vec<&'static str>,
    /// Lavapipe reads its clock only when the next timestamp is asked for. So there a pass starts
    /// with an empty pass, whose second timestamp serves only to have the first one read.
    reads_late: bool,
}

impl Stopwatch {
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

    /// To be called just before `pass` begins, which must write what this gives.
    pub(super) fn around(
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

    /// How long each pass of the frame took. Empty where the clock turns out not to run.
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

        let seconds_a_tick = f64::from(gpu.queue.get_timestamp_period()) * 1e-9;
        let time = |[start, end]: [u64; 2]| {
            let ticks = end
                .checked_sub(start)
                .filter(|&ticks| ticks > 0 && start > 0)?;
            Duration::try_from_secs_f64(ticks as f64 * seconds_a_tick).ok()
        };
        let times = self
            .passes
            .into_iter()
            .zip(ticks)
            .map(|(pass, ticks)| Some((pass, time(ticks)?)));
        Ok(times.collect::<Option<_>>().unwrap_or_default())
    }
}
