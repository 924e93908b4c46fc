//! What the benchmarks in `benches/` time. It is public only for them, and may change in any release.

mod breaker;
mod creatures;
mod level_sets;
mod light;
mod maze;
mod paint;
mod platformer;
mod raycast;
mod resume;
mod sprites;

pub use breaker::BreakerBench;
pub use creatures::CreatureBench;
pub use level_sets::{Trial, play_set};
pub use light::LightBench;
pub use maze::MazeBench;
pub use paint::PaintBench;
pub use platformer::PlatformerBench;
pub use raycast::RaycastBench;
pub use resume::ResumeBench;
pub use sprites::SpriteBench;
