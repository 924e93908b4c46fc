//! A parameter that a shader declares, and the values that the player has given to them all.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    /// The mod that declares it. Its variables of one name, in any of its files, are one slider.
    pub owner: String,
    pub name: String,
    pub label: String,
    pub default: f64,
    /// The least value, the most, and the step between two.
    pub range: [f64; 3],
}

impl Slider {
    pub fn is(&self, other: &Self) -> bool {
        (&self.owner, &self.name) == (&other.owner, &other.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Dial {
    value: f64,
    /// What the shader said when it was set. Once that has been edited, the edit is what shows.
    default: f64,
}

/// By owner, and then by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dials(BTreeMap<String, BTreeMap<String, Dial>>);

impl Dials {
    pub fn value(&self, slider: &Slider) -> f64 {
        let [least, most, _] = slider.range;
        let dial = (self.0.get(&slider.owner)).and_then(|dials| dials.get(&slider.name));
        let current = dial.filter(|dial| dial.default == slider.default);
        current.map_or(slider.default, |dial| dial.value.clamp(least, most))
    }

    pub fn set(&mut self, slider: &Slider, value: f64) {
        let default = slider.default;
        let dials = self.0.entry(slider.owner.clone()).or_default();
        dials.insert(slider.name.clone(), Dial { value, default });
    }
}
