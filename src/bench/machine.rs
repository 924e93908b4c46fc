//! Describes the CPU and the graphics adapter that `raycade bench` ran on.

use std::env::consts::{ARCH, OS};

use sysinfo::{CpuRefreshKind, RefreshKind, System};

use crate::files::printable;
use crate::render::device::Gpu;
use crate::render::raycast::cpu::{InstructionSet, Threads};

/// A CPU or a graphics adapter.
#[derive(Clone, Debug)]
pub struct Device {
    pub name: String,
    /// The graphics back end, or the CPU's vector instructions.
    pub backend: String,
    /// The driver's name and version. Empty for the CPU.
    pub driver: String,
    /// Whether it is an adapter that is emulated on the CPU.
    pub software: bool,
}

/// The hardware that the results were measured on.
#[derive(Clone, Debug)]
pub struct Machine {
    pub cpu: Device,
    /// `None` if there is no graphics adapter.
    pub adapter: Option<Device>,
    /// The operating system, the kind of processor and its number of threads.
    pub system: String,
    /// When it was queried, in UTC as RFC 3339 writes it. That tells one run from another.
    pub time: String,
}

impl Machine {
    /// Queries this computer's CPU, and the adapter of `gpu`.
    pub fn find(gpu: Option<&Gpu>) -> Self {
        let system =
            System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        let brand = system
            .iter()
            .flat_map(System::cpus)
            .next()
            .map(|cpu| cpu.brand().trim());
        let adapter = |gpu: &Gpu| {
            let info = gpu.adapter.get_info();
            Device {
                name: printable(&info.name),
                backend: info.backend.to_string(),
                driver: printable(format!("{} {}", info.driver, info.driver_info).trim()),
                software: gpu.is_software(),
            }
        };
        Self {
            cpu: Device {
                name: printable(brand.filter(|name| !name.is_empty()).unwrap_or(ARCH)),
                backend: InstructionSet::detect().name().into(),
                driver: String::new(),
                software: false,
            },
            adapter: gpu.map(adapter),
            time: format!("{:.3}", jiff::Timestamp::now()),
            system: format!("System: {OS} on {ARCH}, {} threads", Threads::available()),
        }
    }

    /// Returns the lines that head a report.
    pub fn describe(&self) -> Vec<String> {
        let mut lines = vec![format!("CPU: {}, {} code", self.cpu.name, self.cpu.backend)];
        match &self.adapter {
            None => lines.push("GPU: none, so only the CPU's paths are measured".into()),
            Some(Device {
                name,
                backend,
                driver,
                software,
            }) => {
                lines.push(format!("GPU: {name}, {backend}, {driver}"));
                if *software {
                    lines.push("This \"GPU\" is software on the CPU. Its figures say nothing of a real one.".into());
                }
            }
        }
        lines.push(self.system.clone());
        lines
    }
}
