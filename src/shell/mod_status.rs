//! What the shell knows about the active mod.

use std::path::Path;
use std::sync::Arc;

use super::context::Context;
use super::{FrontendRequest, SaveRequest};
use crate::files::printable_path;
use crate::game::{self, GameId};
use crate::mods::{Fingerprint, Listing, Slider};

/// A summary of the active mod and effects, as the host reports it.
#[derive(Clone, Debug, Default)]
pub struct ModStatus {
    /// `None` if no mod is on.
    pub chosen: Option<Listing>,
    /// The sliders that the active shaders declare.
    pub sliders: Vec<Slider>,
    /// The levels that the mod carries, each with its game.
    pub levels: Vec<(GameId, game::Listing)>,
    /// The mod changes the first-person games, so only the GPU raycaster can draw them.
    pub needs_gpu: bool,
    /// The mod has files on disk, which the user may be editing.
    pub is_on_disk: bool,
    /// The fingerprints of the mod and of each added effect, for those that are on disk.
    pub fingerprints: Vec<Fingerprint>,
    /// The ids of mods that were used before and are no longer at their paths.
    pub missing_paths: Vec<String>,
}

impl ModStatus {
    /// The notice that explains `needs_gpu` to the player.
    pub const NEEDS_GPU: &str = "This mod changes the first-person games, so the GPU draws them.";

    /// Returns the mod's levels for one game.
    pub fn levels_of(&self, game: GameId) -> impl Iterator<Item = &game::Listing> {
        let own = self.levels.iter().filter(move |(owner, _)| *owner == game);
        own.map(|(_, listing)| listing)
    }
}

impl Context {
    /// Turns on the mod of this id, and says so, since it may change nothing on this screen.
    pub fn use_dropped_mod(&mut self, id: String) {
        let name = Path::new(&id).file_name().unwrap_or_default();
        self.notices
            .replace("Mod: ", &printable_path(name.as_ref()));
        self.request(FrontendRequest::UseMod(Some(id)));
    }

    /// Stores the new status. A mod that was moved gets the slider values that it had at its old
    /// path.
    pub fn set_mod_status(&mut self, status: ModStatus) {
        let choices = &mut self.saved.mods;
        choices.sliders.clone_from(&self.slider_values);
        for fingerprint in &status.fingerprints {
            if let Some(change) =
                choices.change_on_load(fingerprint, &status.sliders, &status.missing_paths)
            {
                choices.apply(&change);
                self.requests.push(SaveRequest::Mod(change).into());
            }
        }
        self.slider_values = Arc::new(choices.sliders.clone());
        self.mod_status = status;
    }
}
