//! Mod sliders: the adjustable parameters that a shader declares, and the values that the player
//! has set.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// A shader parameter that the player can adjust.
#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    /// The id of the mod that declares it. Variables of one name in any of that mod's files are one
    /// slider.
    pub owner: String,
    /// The variable's name in the shader. For a colour, `.r`, `.g`, `.b` or `.a` follows it.
    pub name: String,
    /// The text that menus show.
    pub label: String,
    pub default: f64,
    /// The minimum, the maximum and the step.
    pub range: [f64; 3],
    pub kind: SliderKind,
}

/// What a slider's number stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum SliderKind {
    Number,
    /// 0 for off and 1 for on.
    Switch,
    /// The index of one of these labels.
    Choice(Vec<String>),
    /// The channel with this index of a colour. Its channels are sliders in a row.
    Colour(usize),
}

impl Slider {
    /// Returns the name of its variable in the shader.
    pub fn variable(&self) -> &str {
        self.name.split('.').next().unwrap_or_default()
    }

    /// Whether both have the same mod and name, and so share one value.
    pub fn is_same_as(&self, other: &Self) -> bool {
        (&self.owner, &self.name) == (&other.owner, &other.name)
    }
}

/// Identifies a mod by its contents, so that its slider values can follow it when its folder is
/// moved.
#[derive(Clone, Debug, PartialEq)]
pub struct Fingerprint {
    /// The mod's canonical path, as in [`Slider::owner`].
    pub owner: String,
    /// A hash of the text of its shaders, in hexadecimal.
    pub hash: String,
}

/// One saved slider value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct SavedValue {
    value: f64,
    /// The shader's default when the value was set. If the modder edits the default, the saved
    /// value is ignored, so that the edit shows.
    default: f64,
}

/// The slider values that the player has set, by mod id and then by slider name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SliderValues(BTreeMap<String, BTreeMap<String, SavedValue>>);

impl SliderValues {
    /// Returns the saved value clamped to the slider's range, or else its default.
    pub fn value(&self, slider: &Slider) -> f64 {
        let [min, max, _] = slider.range;
        let stored = self.stored(&slider.owner, slider);
        stored.map_or(slider.default, |value| value.clamp(min, max))
    }

    /// Returns the value that the mod `owner` has saved for a slider of this name and default.
    pub fn stored(&self, owner: &str, slider: &Slider) -> Option<f64> {
        let saved = self.0.get(owner)?.get(&slider.name)?;
        (saved.default == slider.default).then_some(saved.value)
    }

    /// Returns the ids of the mods that have any saved value.
    pub fn owners(&self) -> BTreeSet<String> {
        self.0.keys().cloned().collect()
    }

    /// Moves a mod's values to its new path, unless there are values for that already.
    pub fn rename(&mut self, old: &str, new: &str) {
        if !self.0.contains_key(new)
            && let Some(values) = self.0.remove(old)
        {
            self.0.insert(new.into(), values);
        }
    }

    pub fn set(&mut self, slider: &Slider, value: f64) {
        let default = slider.default;
        let values = self.0.entry(slider.owner.clone()).or_default();
        values.insert(slider.name.clone(), SavedValue { value, default });
    }
}
