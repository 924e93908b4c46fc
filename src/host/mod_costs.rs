//! Measures what each pass of a mod costs, for `raycade mod check`.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use glam::UVec2;

use super::headless::LoadedMod;
use crate::files::Assets;
use crate::game::{Accessibility, GameId, Level};
use crate::render::device::{Gpu, GpuError};
use crate::render::effects::PassCost;
use crate::render::{Compositor, Options, RenderSettings, Renderer, ShaderSet, Timing};
use crate::scene::Scene;

/// The size of the frames on a hardware GPU, and on a software adapter.
const HARDWARE_SIZE: UVec2 = UVec2::new(1920, 1080);
const SOFTWARE_SIZE: UVec2 = UVec2::new(320, 180);
/// After one frame to warm up, this many are timed, or fewer if they take longer than `MAX_TIME`.
const FRAMES: usize = 9;
const MAX_TIME: Duration = Duration::from_secs(2);

/// The median times of a mod's frames, at standard quality.
pub struct ModCosts {
    pub size: UVec2,
    /// By the pass's index in the chain.
    pub passes: BTreeMap<usize, PassCost>,
    /// For a first-person game and a 2D one: its name, and the time of its world with the mod's hooks
    /// and with the stock ones.
    pub worlds: Vec<(&'static str, [Duration; 2])>,
}

impl ModCosts {
    /// `shaders` are those of `loaded`, compiled for `gpu`.
    pub fn measure(gpu: &Gpu, loaded: &LoadedMod, shaders: &ShaderSet) -> Result<Self, GpuError> {
        let mut costs = Self {
            size: if gpu.is_software() {
                SOFTWARE_SIZE
            } else {
                HARDWARE_SIZE
            },
            passes: BTreeMap::new(),
            worlds: Vec::new(),
        };
        for is_first_person in [true, false] {
            let game = GameId::all().find(|game| game.first_person == is_first_person);
            let Some(level) = game.and_then(|game| Level::builtin(game, 1, &Assets::stock()))
            else {
                continue;
            };
            let mut scene = level
                .setup
                .start(0, &loaded.art)
                .scene(Accessibility::ALL_ON);
            scene.hud.layers.clear();
            let (modded, passes) = time_frames(gpu, shaders, &scene, costs.size)?;
            let (stock, _) = time_frames(gpu, &ShaderSet::default(), &scene, costs.size)?;
            costs.worlds.push((level.game().name, [modded, stock]));
            for pass in passes {
                costs.passes.entry(pass.index).or_insert(pass);
            }
        }
        Ok(costs)
    }
}

/// Returns the median time of a frame without its passes, and the median cost of each pass that ran.
fn time_frames(
    gpu: &Gpu,
    shaders: &ShaderSet,
    scene: &Scene,
    size: UVec2,
) -> Result<(Duration, Vec<PassCost>), GpuError> {
    let mut compositor = Compositor::new(gpu);
    compositor.shaders = shaders.clone();
    let settings = RenderSettings::plain(Renderer::Gpu, Options::standard(size));
    let target = gpu.canvas(size)?;
    let mut frame = || {
        compositor.pass_costs = Some(Vec::new());
        let start = Instant::now();
        compositor.draw(scene, Timing::NOW, &settings, target.texture())?;
        gpu.finish()?;
        let passes = compositor.pass_costs.take().unwrap_or_default();
        let of_passes = passes.iter().map(|pass| pass.time).sum();
        Ok::<_, GpuError>((start.elapsed().saturating_sub(of_passes), passes))
    };
    let (_, mut passes) = frame()?;
    let (start, mut frames) = (Instant::now(), vec![]);
    while frames.is_empty() || (frames.len() < FRAMES && start.elapsed() < MAX_TIME) {
        frames.push(frame()?);
    }
    for (number, pass) in passes.iter_mut().enumerate() {
        pass.time = median(frames.iter().map(|(_, passes)| passes[number].time));
    }
    Ok((median(frames.iter().map(|(world, _)| *world)), passes))
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times = Vec::from_iter(times);
    times.sort();
    times[times.len() / 2]
}
