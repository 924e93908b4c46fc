//! The player's control bindings: two keys and one gamepad control for each action.

use super::actions::{ACTIONS, all_actions, index_of};
use super::controls::{Control, Key, Pad};
use crate::game::Action;

/// One of the three places in which an action can have a control.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    FirstKey,
    SecondKey,
    Pad,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::FirstKey, Self::SecondKey, Self::Pad];

    /// Whether `control` is of the right device for this slot.
    pub fn accepts(self, control: Control) -> bool {
        matches!(control, Control::Pad(_)) == (self == Self::Pad)
    }
}

/// The controls of one action, indexed by [`Slot`].
pub type Binding = [Option<Control>; 3];

/// The binding of every action, in the order of [`ACTIONS`].
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<Binding>);

impl Default for Bindings {
    fn default() -> Self {
        let defaults = all_actions().map(|action| {
            let mut keys = action
                .keys
                .split(' ')
                .filter_map(Key::named)
                .map(Control::Key);
            [
                keys.next(),
                keys.next(),
                Pad::named(action.pad).map(Control::Pad),
            ]
        });
        Self(defaults.collect())
    }
}

impl Bindings {
    pub fn get(&self, action: Action) -> Binding {
        self.0[index_of(action)]
    }

    /// Replaces an action's binding, with no check for conflicts.
    pub fn set(&mut self, action: Action, binding: Binding) {
        self.0[index_of(action)] = binding;
    }

    /// Every control that triggers `action`: those that are bound, and the D-pad direction that
    /// matches a bound stick direction, unless that is in use.
    pub fn controls(&self, action: Action) -> impl Iterator<Item = Control> {
        let binding = self.get(action);
        let dpad = match binding[Slot::Pad as usize] {
            Some(Control::Pad(pad)) => pad.dpad_equivalent().map(Control::Pad),
            _ => None,
        };
        let dpad = dpad.filter(|&dpad| self.holders(action, dpad).next().is_none());
        binding.into_iter().chain([dpad]).flatten()
    }

    /// Puts `control` in a slot, or clears the slot. An action that had the control and is active
    /// at the same time gets the slot's old control instead, if that causes no conflict. Returns
    /// the first such action.
    pub fn bind(&mut self, action: Action, slot: Slot, control: Option<Control>) -> Option<Action> {
        let old = self.get(action)[slot as usize];
        let holders = control.map(|control| self.holders(action, control).collect::<Vec<_>>());
        let holders = holders.unwrap_or_default();
        self.0[index_of(action)][slot as usize] = control;
        for &(other, other_slot) in holders.iter().filter(|&&one| one != (action, slot)) {
            let is_free = |&old: &Control| self.holders(other, old).next().is_none();
            self.0[index_of(other)][other_slot as usize] = old.filter(is_free);
        }
        let mut others = holders.into_iter().map(|(other, _)| other);
        others.find(|&other| other != action)
    }

    /// Takes from `action` each control that another action has and needs at the same time.
    pub fn yield_shared_controls(&mut self, action: Action) {
        let is_own = |&control: &Control| {
            self.holders(action, control)
                .all(|(holder, _)| holder == action)
        };
        let binding = self.get(action).map(|control| control.filter(is_own));
        self.set(action, binding);
    }

    /// The required actions that lack a control, each with the kind that it lacks: `Slot::FirstKey`
    /// for any key, or `Slot::Pad`.
    pub fn unbound(&self) -> Vec<(Action, Slot)> {
        let mut unbound = Vec::new();
        for action in all_actions().filter(|action| action.is_required) {
            let [first, second, pad] = self.get(action);
            if first.is_none() && second.is_none() {
                unbound.push((action, Slot::FirstKey));
            }
            if pad.is_none() {
                unbound.push((action, Slot::Pad));
            }
        }
        unbound
    }

    /// The slots that hold `control`, among the actions that are active at the same time as
    /// `action`.
    fn holders(&self, action: Action, control: Control) -> impl Iterator<Item = (Action, Slot)> {
        let rivals = ACTIONS[index_of(action)].active_with.iter();
        let slots = rivals.flat_map(|&rival| Slot::ALL.map(|slot| (rival, slot)));
        slots
            .filter(move |&(rival, slot)| self.0[rival][slot as usize] == Some(control))
            .map(|(rival, slot)| (ACTIONS[rival].action, slot))
    }
}
