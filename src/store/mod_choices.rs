//! The mod that the player has chosen and the values of all mods' sliders, and their JSON file.

use serde::Deserialize;
use serde_json::json;

use super::records::{VERSION, read_json};
use super::vault::{Flaw, Format};
use crate::mods::{Dials, Slider};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct ModChoices {
    /// A built-in mod's name, or a folder's whole path.
    pub chosen: Option<String>,
    pub sliders: Dials,
}

#[derive(Debug)]
pub enum ModChange {
    Choose(Option<String>),
    Dial(Slider, f64),
}

impl ModChoices {
    pub(super) fn change(&mut self, change: &ModChange) {
        match change {
            ModChange::Choose(id) => self.chosen.clone_from(id),
            ModChange::Dial(slider, value) => self.sliders.set(slider, *value),
        }
    }
}

impl Format for ModChoices {
    const FILE: &'static str = "mods.json";
    const IS_RESET_BY_DELETING: bool = true;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        read_json(bytes)
    }

    fn encode(&self) -> Vec<u8> {
        let file = json!({"version": VERSION, "chosen": self.chosen, "sliders": self.sliders});
        format!("{file:#}\n").into()
    }
}
