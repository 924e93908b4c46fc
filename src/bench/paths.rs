//! The render paths that `raycade bench` times: the two raycasters, a whole frame, and the baselines
//! that they are compared with.

use super::baselines::gpu::{FILL_PIXELS, FILL_STRIPS, PER_PIXEL};
use super::workgroups;
use crate::render::raycast::cpu::InstructionSet;
use crate::render::raycast::gpu::{CustomPasses, WorkgroupSizes};
use crate::render::{Quality, Renderer};

/// A way of producing a frame. A number is that of the CPU threads that draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RenderPath {
    /// The GPU raycaster, with a mod's hooks.
    Gpu,
    /// The same with other workgroup sizes.
    GpuSized(WorkgroupSizes),
    /// A baseline on the GPU, and its name.
    GpuBaseline(&'static str, &'static CustomPasses),
    /// All that a window draws: the world by this raycaster, the colour grade, effects and HUD.
    Frame(Renderer),
    /// The CPU raycaster.
    Cpu(usize),
    /// The tuned classic raycaster, compiled for an instruction set.
    CpuTuned(usize, InstructionSet),
    /// The classic raycaster.
    CpuTextbook,
    /// Only the upload of a finished CPU frame to the adapter.
    CpuUpload,
    /// Only filling the frame with one colour, with streaming stores (`true`) or ordinary ones.
    CpuFill(usize, bool),
}

impl RenderPath {
    pub const GPU_PER_PIXEL: Self = Self::GpuBaseline("gpu-per-pixel", &PER_PIXEL);
    pub const GPU_FILL: Self = Self::GpuBaseline("gpu-fill", &FILL_STRIPS);

    /// Finds a path by its name in the reports. Of a path with variants, it is the last one.
    pub fn named(name: &str, threads: usize) -> Option<Self> {
        let others = [
            Self::Gpu,
            Self::GPU_PER_PIXEL,
            Self::GPU_FILL,
            Self::GpuBaseline("gpu-fill-pixels", &FILL_PIXELS),
        ];
        let mut all = others.into_iter().chain(cpu_paths(&[threads]));
        all.rfind(|path| path.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Gpu | Self::GpuSized(_) => "gpu",
            Self::GpuBaseline(name, _) => name,
            Self::Frame(_) => "frame",
            Self::Cpu(_) => "cpu",
            Self::CpuTuned(..) => "cpu-tuned",
            Self::CpuTextbook => "cpu-textbook",
            Self::CpuUpload => "cpu-upload",
            Self::CpuFill(..) => "cpu-fill",
        }
    }

    /// Returns the number of CPU threads that draw, which is 0 for a path that needs an adapter.
    pub fn threads(self) -> usize {
        match self {
            Self::Cpu(threads) | Self::CpuTuned(threads, _) | Self::CpuFill(threads, _) => threads,
            Self::CpuTextbook => 1,
            _ => 0,
        }
    }

    pub fn needs_adapter(self) -> bool {
        self.threads() == 0
    }

    pub fn is_baseline(self) -> bool {
        !matches!(
            self,
            Self::Gpu | Self::GpuSized(_) | Self::Frame(_) | Self::Cpu(_)
        )
    }

    /// Whether the two are ways of doing one baseline, of which only the faster is reported.
    pub fn is_variant_of(self, other: Self) -> bool {
        self.is_baseline() && (self.name(), self.threads()) == (other.name(), other.threads())
    }

    /// Returns what sets it apart from the other paths of its name, if there can be any.
    pub fn variant(self) -> Option<String> {
        Some(match self {
            Self::GpuSized(sizes) => workgroups::describe(sizes),
            Self::Frame(Renderer::Cpu) => "CPU raycaster".into(),
            Self::CpuFill(_, true) => "streaming stores".into(),
            Self::CpuFill(_, false) => "ordinary stores".into(),
            _ => return None,
        })
    }
}

/// Which paths a run times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathSet {
    /// The raycasters with their baselines, and a whole frame by this raycaster.
    All(Renderer),
    /// The GPU raycaster, and the CPU's on the most threads.
    Raycasters,
    /// The GPU raycaster with several workgroup sizes.
    Workgroups,
}

/// What decides which paths of a set can be timed.
pub struct Conditions<'a> {
    /// The adapter's workgroup sizes, or `None` if there is no adapter.
    pub sizes: Option<WorkgroupSizes>,
    /// The thread counts of the CPU's paths, in ascending order.
    pub threads: &'a [usize],
    pub quality: Quality,
    /// Whether a mod changes the GPU raycaster's shaders.
    pub has_hooks: bool,
    pub is_first_person: bool,
}

impl PathSet {
    /// Returns the paths, in the order in which they are reported.
    pub fn paths(self, conditions: &Conditions) -> Vec<RenderPath> {
        let Conditions {
            sizes,
            threads,
            quality,
            ..
        } = *conditions;
        let mut paths = vec![RenderPath::Gpu];
        match self {
            Self::All(renderer) => {
                // It draws the stock picture of standard quality, so no other compares with it.
                if quality == Quality::Standard && !conditions.has_hooks {
                    paths.push(RenderPath::GPU_PER_PIXEL);
                }
                paths.push(RenderPath::GPU_FILL);
                paths.extend(cpu_paths(threads));
                let is_chosen = conditions.is_first_person && !conditions.has_hooks;
                paths.push(RenderPath::Frame(if is_chosen {
                    renderer
                } else {
                    Renderer::Gpu
                }));
            }
            Self::Raycasters => paths.extend(threads.last().copied().map(RenderPath::Cpu)),
            Self::Workgroups => {
                let others = sizes.map(|usual| workgroups::alternatives(usual, quality));
                paths.extend(others.into_iter().flatten().map(RenderPath::GpuSized));
            }
        }
        paths.retain(|path| {
            (sizes.is_some() || !path.needs_adapter())
                && (conditions.is_first_person || matches!(path, RenderPath::Frame(_)))
        });
        paths
    }
}

/// Returns the CPU's paths for each of these counts of `threads`.
fn cpu_paths(threads: &[usize]) -> Vec<RenderPath> {
    let best = InstructionSet::detect();
    let vectorised =
        InstructionSet::available().filter(|&one| one == best || one != InstructionSet::Portable);
    let vectorised: Vec<_> = vectorised.collect();
    let mut paths: Vec<_> = threads.iter().copied().map(RenderPath::Cpu).collect();
    paths.push(RenderPath::CpuUpload);
    for &count in threads {
        paths.extend(
            vectorised
                .iter()
                .map(|&one| RenderPath::CpuTuned(count, one)),
        );
    }
    paths.push(RenderPath::CpuTextbook);
    for &count in threads {
        paths.extend([false, true].map(|streams| RenderPath::CpuFill(count, streams)));
    }
    paths
}
