//! Every action, and the two keys and the pad control that it is bound to.

use super::controls::{Control, Key, Pad};
use crate::game::Kind;

/// When an action counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    Game(Kind),
    FirstPerson,
    /// In the Platformer, with gravity or without.
    Gravity(bool),
    /// In every game.
    Play,
    Menu,
    Always,
}

impl Group {
    /// Whether actions of both count at once, and so cannot share a control.
    fn meets(self, other: Self) -> bool {
        use Group::*;
        let covers = |wider, narrower| match (wider, narrower) {
            (Always, _) | (Play, Game(_) | FirstPerson | Gravity(_)) => true,
            (Game(Kind::Platformer), Gravity(_)) => true,
            (FirstPerson, Game(kind)) => kind.describe().first_person,
            _ => false,
        };
        self == other || covers(self, other) || covers(other, self)
    }
}

pub struct Definition {
    pub group: Group,
    pub name: &'static str,
    pub label: &'static str,
    keys: &'static str,
    pad: &'static str,
}

/// Declares [`Action`] from a row each: its name in the file, label, and stock keys and pad
/// control.
macro_rules! actions {
    ($($group:expr => { $($action:ident $name:literal $label:literal $keys:literal $pad:ident;)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($($action,)+)+ }

        impl Action {
            pub const ALL: &[Self] = &[$($(Self::$action,)+)+];
        }

        const DEFINITIONS: &[Definition] = &[$($(
            Definition { group: $group, name: $name, label: $label, keys: $keys, pad: stringify!($pad) },
        )+)+];
    };
}

actions! {
    Group::Game(Kind::Forage) => {
        ForageUp    "forage_up"    "Run up"    "W ArrowUp"    LeftStickUp;
        ForageLeft  "forage_left"  "Run left"  "A ArrowLeft"  LeftStickLeft;
        ForageDown  "forage_down"  "Run down"  "S ArrowDown"  LeftStickDown;
        ForageRight "forage_right" "Run right" "D ArrowRight" LeftStickRight;
    }
    Group::FirstPerson => {
        Forward   "maze_forward"    "Forward"        "W ArrowUp"            LeftStickUp;
        StepLeft  "maze_left"       "Step left"      "A"                    LeftStickLeft;
        Backward  "maze_backward"   "Backward"       "S ArrowDown"          LeftStickDown;
        StepRight "maze_right"      "Step right"     "D"                    LeftStickRight;
        TurnLeft  "maze_turn_left"  "Turn left"      "Q ArrowLeft"          RightStickLeft;
        TurnRight "maze_turn_right" "Turn right"     "E ArrowRight"         RightStickRight;
        Run       "maze_run"        "Run"            "ShiftLeft ShiftRight" RightTrigger;
        FreeMouse "maze_free_mouse" "Free the mouse" "Tab"                  LeftStickPress;
    }
    Group::Game(Kind::Maze) => {
        Map         "maze_map"          "Map"            "M" West;
        NightVision "maze_night_vision" "Night vision"   "N" South;
        Faces       "maze_debug"        "Debug colours"  "B" LeftTrigger;
        Bitmap      "maze_bmp"          "BMP screenshot" "P" East;
    }
    Group::Game(Kind::Platformer) => {
        CaveLeft  "platformer_left"  "Run left"     "A ArrowLeft"  LeftStickLeft;
        CaveRight "platformer_right" "Run right"    "D ArrowRight" LeftStickRight;
        CaveDown  "platformer_down"  "Dash, down"   "S ArrowDown"  LeftStickDown;
        Throw     "platformer_throw" "Throw a bomb" "Space"        West;
    }
    Group::Gravity(true) => {
        Jump "platformer_jump" "Jump" "W ArrowUp" South;
    }
    Group::Gravity(false) => {
        CaveUp "platformer_up" "Up, top-down" "W ArrowUp" LeftStickUp;
    }
    Group::Game(Kind::Breaker) => {
        BatLeft  "breaker_left"  "Bat left"     "A ArrowLeft"  LeftStickLeft;
        BatRight "breaker_right" "Bat right"    "D ArrowRight" LeftStickRight;
        Serve    "breaker_fire"  "Serve, shoot" "Space W"      South;
    }
    Group::Play => {
        Pause "pause" "Pause" "Escape Pause" Start;
    }
    Group::Menu => {
        Up     "menu_up"     "Up"     "ArrowUp W"        LeftStickUp;
        Down   "menu_down"   "Down"   "ArrowDown S"      LeftStickDown;
        Left   "menu_left"   "Left"   "ArrowLeft A"      LeftStickLeft;
        Right  "menu_right"  "Right"  "ArrowRight D"     LeftStickRight;
        Accept "menu_accept" "Accept" "Enter Space"      South;
        Back   "menu_back"   "Back"   "Escape Backspace" East;
    }
    Group::Always => {
        Retry          "retry"           "Retry"            "R"       North;
        SwitchRenderer "switch_renderer" "Switch renderer"  "F2"      LeftBumper;
        FrameGraph     "frame_graph"     "Frame-time graph" "F3"      RightStickPress;
        Pixels         "pixels"          "2D pixels"        "F9"      None;
        Fullscreen     "fullscreen"      "Fullscreen"       "F11 F10" Select;
        Screenshot     "screenshot"      "Screenshot"       "F12"     RightBumper;
    }
}

impl Action {
    pub fn define(self) -> &'static Definition {
        &DEFINITIONS[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    FirstKey,
    SecondKey,
    Pad,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::FirstKey, Self::SecondKey, Self::Pad];

    pub fn takes(self, control: Control) -> bool {
        matches!(control, Control::Pad(_)) == (self == Self::Pad)
    }
}

/// What is in each slot.
pub type Binding = [Option<Control>; 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<Binding>);

impl Default for Bindings {
    fn default() -> Self {
        let stock = DEFINITIONS.iter().map(|definition| {
            let mut keys = definition
                .keys
                .split(' ')
                .filter_map(Key::named)
                .map(Control::Key);
            [
                keys.next(),
                keys.next(),
                Pad::named(definition.pad).map(Control::Pad),
            ]
        });
        Self(stock.collect())
    }
}

impl Bindings {
    pub fn of(&self, action: Action) -> Binding {
        self.0[action as usize]
    }

    pub fn set(&mut self, action: Action, binding: Binding) {
        self.0[action as usize] = binding;
    }

    /// All that sets `action` off.
    pub fn controls(&self, action: Action) -> impl Iterator<Item = Control> {
        let binding = self.of(action);
        let twin = match binding[Slot::Pad as usize] {
            Some(Control::Pad(pad)) => pad.twin().map(Control::Pad),
            _ => None,
        };
        let twin = twin.filter(|&twin| self.holders(action, twin).next().is_none());
        binding.into_iter().chain([twin]).flatten()
    }

    /// Puts `control` in a slot. An action that had it, and counts at the same time, gets what was
    /// in that slot instead, and is named.
    pub fn bind(&mut self, action: Action, slot: Slot, control: Option<Control>) -> Option<Action> {
        let old = self.of(action)[slot as usize];
        let holders = control.map(|control| self.holders(action, control).collect::<Vec<_>>());
        let holders = holders.unwrap_or_default();
        self.0[action as usize][slot as usize] = control;
        for &(other, other_slot) in holders.iter().filter(|&&one| one != (action, slot)) {
            let is_free = |&old: &Control| self.holders(other, old).next().is_none();
            self.0[other as usize][other_slot as usize] = old.filter(is_free);
        }
        let mut others = holders.into_iter().map(|(other, _)| other);
        others.find(|&other| other != action)
    }

    /// The actions that the menus need, and that have no key or no pad control.
    pub fn stranded(&self) -> impl Iterator<Item = Action> {
        Action::ALL.iter().copied().filter(|&action| {
            let is_needed = matches!(action.define().group, Group::Menu | Group::Play);
            is_needed && matches!(self.of(action), [None, None, _] | [_, _, None])
        })
    }

    /// The slots that hold `control`, among the actions that count when `action` does.
    fn holders(&self, action: Action, control: Control) -> impl Iterator<Item = (Action, Slot)> {
        let group = action.define().group;
        let rivals =
            (Action::ALL.iter().copied()).filter(move |one| one.define().group.meets(group));
        let slots = rivals.flat_map(|rival| Slot::ALL.map(|slot| (rival, slot)));
        slots.filter(move |&(rival, slot)| self.of(rival)[slot as usize] == Some(control))
    }
}
