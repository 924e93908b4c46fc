//! Lists the graphics adapters that can run the raycaster, best first, and picks one.

use wgpu::{Adapter, AdapterInfo, Backend, Backends, DeviceType};

use super::GpuError;
use crate::files::printable;

/// The user's restrictions on which adapter to use. The default allows any.
#[derive(Clone, Debug, Default)]
pub struct AdapterChoice {
    /// Part of the adapter's name, in any letter case.
    pub name: Option<String>,
    pub backend: Option<Backend>,
}

/// A wgpu instance, and the user's choice among its adapters.
pub struct Adapters {
    pub instance: wgpu::Instance,
    backends: Backends,
    name: Option<String>,
}

impl Adapters {
    /// `descriptor` says which display, if any, the adapter will draw on.
    pub fn new(descriptor: wgpu::InstanceDescriptor, choice: &AdapterChoice) -> Self {
        let mut descriptor = descriptor.with_env();
        if let Some(backend) = choice.backend {
            descriptor.backends = backend.into();
        }
        Self {
            backends: descriptor.backends,
            instance: wgpu::Instance::new(descriptor),
            name: choice.name.clone(),
        }
    }

    /// For drawing without a window.
    pub fn headless(choice: &AdapterChoice) -> Self {
        Self::new(
            wgpu::InstanceDescriptor::new_without_display_handle(),
            choice,
        )
    }

    /// The adapters that fit the choice and can draw on `surface`, best first. Never empty.
    pub fn ranked(&self, surface: Option<&wgpu::Surface>) -> Result<Vec<Adapter>, GpuError> {
        let mut adapters = pollster::block_on(self.instance.enumerate_adapters(self.backends));
        adapters.retain(|adapter| {
            can_raycast(adapter) && surface.is_none_or(|on| adapter.is_surface_supported(on))
        });
        adapters.sort_by_key(|adapter| rank(&adapter.get_info()));
        if adapters.is_empty() {
            let only = Backend::ALL
                .into_iter()
                .find(|&b| self.backends == b.into());
            return Err(GpuError::NoAdapter(only));
        }
        let Some(name) = &self.name else {
            return Ok(adapters);
        };
        let names = |adapter: &Adapter| describe(&adapter.get_info());
        let known: Vec<_> = adapters.iter().map(names).collect();
        let wanted = name.to_lowercase();
        adapters.retain(|adapter| adapter.get_info().name.to_lowercase().contains(&wanted));
        if adapters.is_empty() {
            return Err(GpuError::NoSuchAdapter(printable(name), known));
        }
        Ok(adapters)
    }
}

/// Old OpenGL drivers have no compute shaders, or too few storage bindings.
fn can_raycast(adapter: &Adapter) -> bool {
    let flags = adapter.get_downlevel_capabilities().flags;
    let limits = adapter.limits();
    flags.contains(wgpu::DownlevelFlags::COMPUTE_SHADERS | wgpu::DownlevelFlags::VERTEX_STORAGE)
        && limits.max_storage_textures_per_shader_stage >= 4
        && limits.max_storage_buffers_per_shader_stage >= 4
}

/// Lower is better: a discrete GPU first, and OpenGL only where a newer back end is no better.
fn rank(info: &AdapterInfo) -> (u8, bool) {
    let kind = match info.device_type {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::VirtualGpu | DeviceType::Other => 2,
        DeviceType::Cpu => 3,
    };
    (kind, info.backend == Backend::Gl)
}

/// Returns one line for the user: the adapter's name, back end, kind and driver.
pub fn describe(info: &AdapterInfo) -> String {
    let kind = match info.device_type {
        DeviceType::DiscreteGpu => "discrete GPU",
        DeviceType::IntegratedGpu => "integrated GPU",
        DeviceType::VirtualGpu => "virtual GPU",
        DeviceType::Other => "GPU",
        DeviceType::Cpu => "software",
    };
    let driver = format!("{} {}", info.driver, info.driver_info);
    let line = format!(
        "{} [{}, {kind}, {}]",
        info.name,
        info.backend,
        driver.trim()
    );
    printable(&line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_discrete_gpu_comes_first_and_software_last() {
        let best_first = [
            (DeviceType::DiscreteGpu, Backend::Vulkan),
            (DeviceType::IntegratedGpu, Backend::Vulkan),
            (DeviceType::Other, Backend::Gl),
            (DeviceType::Cpu, Backend::Vulkan),
            (DeviceType::Cpu, Backend::Gl),
        ];
        let ranks = best_first.map(|(kind, backend)| rank(&AdapterInfo::new(kind, backend)));
        assert!(ranks.is_sorted_by(|a, b| a < b), "{ranks:?}");
    }
}
