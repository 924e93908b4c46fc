//! The errors of the graphics device.

use glam::UVec2;

use crate::mods::FileDiagnostic;

const INSTALL_A_DRIVER: &str = if cfg!(target_os = "linux") {
    "Install your card's Vulkan driver, or `mesa-vulkan-drivers`, which also works with no card."
} else {
    "Install or update your card's driver."
};

/// Why a device could not be opened, or could not draw.
#[derive(Clone, Debug, thiserror::Error)]
pub enum GpuError {
    #[error(
        "no graphics adapter{} can run compute shaders. {INSTALL_A_DRIVER} \
         `raycade --terminal`, `raycade shot --renderer cpu` of a first-person level, \
         `raycade bench` and `raycade check` work without one.",
        .0.map(|backend| format!(" on the {backend} back end")).unwrap_or_default()
    )]
    /// Holds the back end, if the search was limited to one.
    NoAdapter(Option<wgpu::Backend>),
    /// Holds the name that was asked for, and a description of each adapter.
    #[error("no adapter's name contains `{0}`. These are here:\n  {list}", list = .1.join("\n  "))]
    NoSuchAdapter(String, Vec<String>),
    #[error("{what} is {}x{}, and this adapter's limit is {limit} a side", size.x, size.y)]
    TooLarge {
        what: &'static str,
        size: UVec2,
        limit: u32,
    },
    #[error("the graphics device failed: {0}")]
    Failed(String),
    /// A mod's shader is at fault. The device is still usable.
    #[error(transparent)]
    Mod(#[from] FileDiagnostic),
}

impl GpuError {
    pub(in crate::render) fn failed(cause: impl ToString) -> Self {
        Self::Failed(cause.to_string())
    }
}
