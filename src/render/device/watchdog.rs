//! The GPU side of a mod's loop watchdog: reads back the alarm that a shader sets when its loops
//! exceed their budget.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use wgpu::BufferUsages;

use super::{Gpu, GpuError};

/// How a frame finds out whether a loop has exceeded its budget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BudgetCheck {
    /// Wait for the device, so that a bad frame is never shown.
    Wait,
    /// Read the alarm of an earlier frame, so that the CPU and the GPU work in parallel.
    Poll,
}

/// The alarm of one program of a mod.
pub struct LoopWatchdog {
    /// One `u32`: 0, or the site of the loop that exceeded the budget.
    pub alarm: wgpu::Buffer,
    /// The mappable buffer that the alarm is copied to.
    readback: wgpu::Buffer,
    /// While `readback` is being mapped, a flag that is set when it is ready.
    mapping: Mutex<Option<Arc<AtomicBool>>>,
    /// Whether any compiled module has a loop. If not, the alarm is never read.
    has_loops: AtomicBool,
}

impl LoopWatchdog {
    pub fn new(gpu: &Gpu) -> Self {
        let buffer = |what, usage| gpu.buffer(what, 4, usage | BufferUsages::COPY_DST);
        Self {
            alarm: buffer("alarm", BufferUsages::STORAGE | BufferUsages::COPY_SRC),
            readback: buffer("alarm read-back", BufferUsages::MAP_READ),
            mapping: Mutex::default(),
            has_loops: AtomicBool::new(false),
        }
    }

    /// Notes that the program has a loop.
    pub fn arm(&self) {
        self.has_loops.store(true, Ordering::Relaxed);
    }

    /// Returns the site of a loop that has exceeded the budget, and resets the alarm.
    pub fn take_alarm(&self, gpu: &Gpu, check: BudgetCheck) -> Result<Option<u32>, GpuError> {
        if !self.has_loops.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let mut mapping = self.mapping.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(is_ready) = &*mapping {
            match check {
                BudgetCheck::Wait => gpu.finish()?,
                // wgpu runs the callbacks of finished work whenever more work is submitted.
                BudgetCheck::Poll if !is_ready.load(Ordering::Acquire) => return Ok(None),
                BudgetCheck::Poll => {}
            }
            *mapping = None;
            if let Some(site) = self.read_alarm(gpu)? {
                return Ok(Some(site));
            }
        }
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_buffer_to_buffer(&self.alarm, 0, &self.readback, 0, None);
        gpu.queue.submit([encoder.finish()]);
        let is_ready = Arc::new(AtomicBool::new(false));
        *mapping = (check == BudgetCheck::Poll).then(|| is_ready.clone());
        // A failure to map is reported by `get_mapped_range`.
        let on_mapped = move |_| is_ready.store(true, Ordering::Release);
        self.readback.map_async(wgpu::MapMode::Read, .., on_mapped);
        if check == BudgetCheck::Wait {
            gpu.finish()?;
            return self.read_alarm(gpu);
        }
        Ok(None)
    }

    /// Reads and unmaps `readback`. If the alarm was set, resets it and returns its site.
    fn read_alarm(&self, gpu: &Gpu) -> Result<Option<u32>, GpuError> {
        let site: u32 = bytemuck::pod_read_unaligned(
            &self
                .readback
                .get_mapped_range(..)
                .map_err(GpuError::failed)?,
        );
        self.readback.unmap();
        if site == 0 {
            return Ok(None);
        }
        gpu.queue.write_buffer(&self.alarm, 0, &[0; 4]);
        Ok(Some(site))
    }
}
