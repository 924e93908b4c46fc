//! The post-processing chain: a mod's full-screen passes, the textures that they draw, and the inputs
//! that they read in each frame.

mod chain;
mod cost;
mod effect;
mod frame;
mod keyboard;
mod live_textures;
mod plan;
mod sound;
mod targets;

pub use chain::{Chain, Pictures};
pub use cost::PassCost;
pub use effect::Effect;
pub use frame::{Clock, FrameInputs};
pub use keyboard::Keyboard;
pub use sound::Sound;
