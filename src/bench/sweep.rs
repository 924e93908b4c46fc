//! The cases of `raycade bench --sweep`, which varies the size, the sprites and the length of the rays,
//! each by itself.

use glam::UVec2;

use super::record::SweepPoint;
use super::scenes::{BenchScene, Case, SceneError, SceneSource};
use crate::render::Options;

/// The sizes that are swept unless the user gives two or more.
pub const SIZES: [UVec2; 6] = [
    UVec2::new(160, 90),
    UVec2::new(320, 180),
    UVec2::new(640, 360),
    UVec2::new(1280, 720),
    UVec2::new(1920, 1080),
    UVec2::new(3840, 2160),
];
const SPRITES: [usize; 5] = [10, 100, 1000, 10_000, 30_000];
/// The mean lengths of ray that are aimed at, in cells.
const RAY_LENGTHS: [u32; 4] = [4, 16, 64, 256];

/// Returns the scenes with ever more sprites, and those with ever longer rays.
pub fn scenes(source: &SceneSource) -> Result<Vec<(BenchScene, SweepPoint)>, SceneError> {
    let point = |axis: &str, value, label| SweepPoint {
        axis: axis.into(),
        value,
        label,
    };
    let mut scenes = Vec::new();
    for count in SPRITES {
        let scene = source.crowd(&format!("sprites-{count}"), count)?;
        scenes.push((
            scene,
            point("sprites", count as f64, format!("{count} sprites")),
        ));
    }
    for length in RAY_LENGTHS {
        let scene = source.pillars(&format!("rays-{length}"), length)?;
        let mean = scene.mean_ray_length().round();
        scenes.push((
            scene,
            point("ray length", mean, format!("rays of {mean} cells")),
        ));
    }
    Ok(scenes)
}

/// Returns the cases: each of the `named` scenes at each of `sizes`, and then the `generated` ones at
/// the size in `options`.
pub fn cases<'a>(
    named: &'a [BenchScene],
    sizes: &[UVec2],
    generated: &'a [(BenchScene, SweepPoint)],
    options: Options,
) -> Vec<Case<'a>> {
    let mut cases = Case::each(named, sizes, options);
    for case in &mut cases {
        let size = case.options.size;
        case.sweep = Some(SweepPoint {
            axis: format!("size of {}", case.scene.name),
            value: size.element_product().into(),
            label: format!("{}x{}", size.x, size.y),
        });
    }
    cases.extend(generated.iter().map(|(scene, point)| Case {
        scene,
        options,
        sweep: Some(point.clone()),
    }));
    cases
}
