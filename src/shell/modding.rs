//! What the shell knows of the mod that is on.

use crate::mods::{Listing, Slider};

#[derive(Clone, Debug, Default)]
pub struct Modding {
    pub chosen: Option<Listing>,
    pub sliders: Vec<Slider>,
    pub needs_gpu: bool,
    /// It has files that the user may be editing.
    pub is_on_disk: bool,
}

impl Modding {
    pub const NEEDS_GPU: &str = "This mod changes the first-person games, so the GPU draws them.";
}
