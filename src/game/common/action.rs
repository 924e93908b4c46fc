//! Input actions, which the player binds keys and gamepad controls to, and how a game reads them.

use glam::Vec2;

/// Something that the player can do with a key or a pad, such as jumping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// Its name in `settings.toml`. It is unique, and never changes.
    pub name: &'static str,
    /// Its name in the menus.
    pub label: &'static str,
    /// The names of up to two default keys, with a space between them.
    pub keys: &'static str,
    /// The name of the default pad control, or an empty string.
    pub pad: &'static str,
    /// The player may not leave it without a control.
    pub is_required: bool,
}

impl Action {
    /// An action that the game cannot be played without. The parameters are as the fields.
    pub const fn new(
        name: &'static str,
        label: &'static str,
        keys: &'static str,
        pad: &'static str,
    ) -> Self {
        Self {
            name,
            label,
            keys,
            pad,
            is_required: true,
        }
    }

    /// The same action, but one that may be left unbound.
    pub const fn optional(mut self) -> Self {
        self.is_required = false;
        self
    }
}

/// Actions that are active at the same time, and are listed together in the controls menu.
#[derive(Debug, PartialEq)]
pub struct ActionGroup {
    /// Shown beside each of its actions.
    pub label: &'static str,
    /// The menu and `settings.toml` list the groups in ascending order of this.
    pub order: u32,
    /// In the order of the controls menu.
    pub actions: &'static [Action],
}

/// A control hint on the screen: some actions, whose bound controls are shown, and a label for what
/// they do together, such as "Walk".
pub type Prompt<'a> = (&'a [Action], &'a str);

/// The keyboard, mouse and pads in the current tick, from which a game makes its `Input`.
pub trait ControlState {
    /// How far the action's strongest control is pressed, from 0 to 1.
    fn strength(&self, action: Action) -> f32;

    /// How far the action's pad control is pressed on the pad of one player, counted from 0 in the
    /// order in which the pads were first used.
    fn pad_strength(&self, player: usize, action: Action) -> f32;

    /// Like [`Self::axis`], but a stick is scaled by the player's look speed and may pass 1.
    fn look_axis(&self, positive: Action, negative: Action) -> f32;

    /// Like [`Self::look_axis`], for looking up and down, which the player may invert or turn off.
    fn pitch_axis(&self, up: Action, down: Action) -> f32;

    /// Whether the action was pressed in this tick. The press is consumed.
    fn take_press(&mut self, action: Action) -> bool;

    /// Degrees that the captured mouse has turned the view in this tick: x clockwise and y upwards.
    fn mouse_look(&self) -> Vec2;

    /// Whether the left mouse button is down.
    fn is_mouse_down(&self) -> bool;

    /// Whether the left mouse button went down in this tick, even if it is up again.
    fn has_clicked(&self) -> bool;

    /// Where the mouse points on the canvas, if that is known.
    fn pointer(&self) -> Option<Vec2>;

    /// [`Self::pointer`], for a game that either the mouse or keys can steer. It is `None` from a
    /// tick in which `keys_steer` is true until the mouse next moves.
    fn steering_pointer(&mut self, keys_steer: bool) -> Option<Vec2>;

    /// From -1, with only `negative` pressed, to 1, with only `positive`.
    fn axis(&self, positive: Action, negative: Action) -> f32 {
        self.strength(positive) - self.strength(negative)
    }

    /// Whether the action is pressed far enough to count as a button that is down.
    fn is_held(&self, action: Action) -> bool {
        self.strength(action) > 0.3
    }
}
