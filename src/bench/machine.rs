//! What the figures were measured on.

use sysinfo::{CpuRefreshKind, RefreshKind, System};

use crate::level::printable;
use crate::render::cpu::Instructions;
use crate::render::gpu::Gpu;

#[derive(Clone, Debug)]
pub struct Device {
    pub name: String,
    /// The graphics back end, or the CPU's vector instructions.
    pub backend: String,
    pub driver: String,
    /// A GPU that the CPU only emulates.
    pub software: bool,
}

#[derive(Clone, Debug)]
pub struct Machine {
    pub cpu: Device,
    pub adapter: Option<Device>,
}

impl Machine {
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
                name: printable(
                    brand
                        .filter(|name| !name.is_empty())
                        .unwrap_or(std::env::consts::ARCH),
                ),
                backend: Instructions::detect().name().into(),
                driver: String::new(),
                software: false,
            },
            adapter: gpu.map(adapter),
        }
    }

    /// A few lines for a person.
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
        lines
    }
}
