//! The keys and gamepad controls that can be bound to actions, with their names in the settings
//! file and their labels on screen.

/// The physical keys, by their W3C codes without the `Key` or `Digit` prefix. Each is named for
/// what a US keyboard has in that position.
const KEYS: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 ArrowUp ArrowDown ArrowLeft ArrowRight \
    Space Enter Escape Tab Backspace Insert Delete Home End PageUp PageDown Pause PrintScreen \
    CapsLock ScrollLock NumLock ContextMenu ShiftLeft ShiftRight ControlLeft ControlRight \
    AltLeft AltRight SuperLeft SuperRight Backquote Minus Equal BracketLeft BracketRight \
    Backslash IntlBackslash IntlRo IntlYen Semicolon Quote Comma Period Slash \
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 \
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter";

/// (name, label) of each key whose label differs from its name.
const KEY_LABELS: [(&str, &str); 18] = [
    ("Escape", "Esc"),
    ("ShiftLeft", "Shift"),
    ("ShiftRight", "Right Shift"),
    ("ControlLeft", "Ctrl"),
    ("ControlRight", "Right Ctrl"),
    ("AltLeft", "Alt"),
    ("AltRight", "Right Alt"),
    ("Backquote", "`"),
    ("Minus", "-"),
    ("Equal", "="),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
];

/// A physical key, whatever the keyboard's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(&'static str);

impl Key {
    pub const BACKSPACE: Self = Self("Backspace");
    pub const ESCAPE: Self = Self("Escape");
    pub const SHIFT: Self = Self("ShiftLeft");
    pub const DELETE: Self = Self("Delete");

    /// Finds a key by its name or its label, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let is_it = |text: &str| text.eq_ignore_ascii_case(name);
        let mut keys = KEYS.split(' ').map(Self);
        keys.find(|key| is_it(key.name()) || is_it(key.label()))
    }

    /// The name in the settings file.
    pub fn name(self) -> &'static str {
        self.0
    }

    /// The text on the key's cap on a US keyboard.
    pub fn label(self) -> &'static str {
        let cap = KEY_LABELS.iter().find(|(name, _)| *name == self.0);
        cap.map_or(self.0.trim_start_matches("Arrow"), |(_, cap)| cap)
    }
}

/// Declares [`Pad`] with each control's label.
macro_rules! pad_controls {
    ($($control:ident $label:literal)+) => {
        /// A button of a gamepad, or one direction of a stick.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Pad { $($control),+ }

        impl Pad {
            pub const ALL: &[Self] = &[$(Self::$control),+];

            /// The name in the settings file.
            pub fn name(self) -> &'static str {
                [$(stringify!($control)),+][self as usize]
            }

            /// The label on an Xbox pad.
            pub fn label(self) -> &'static str {
                [$($label),+][self as usize]
            }
        }
    };
}

// The face buttons are named by position, and labelled as on an Xbox pad.
pad_controls! {
    South "A" East "B" West "X" North "Y"
    LeftBumper "LB" RightBumper "RB" LeftTrigger "LT" RightTrigger "RT"
    Select "Select" Start "Start" LeftStickPress "L-stick press" RightStickPress "R-stick press"
    DPadUp "D-pad up" DPadDown "D-pad down" DPadLeft "D-pad left" DPadRight "D-pad right"
    LeftStickUp "L-stick up" LeftStickDown "L-stick down"
    LeftStickLeft "L-stick left" LeftStickRight "L-stick right"
    RightStickUp "R-stick up" RightStickDown "R-stick down"
    RightStickLeft "R-stick left" RightStickRight "R-stick right"
}

impl Pad {
    /// Finds a control by its name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|pad| pad.name().eq_ignore_ascii_case(name))
    }

    /// The D-pad direction that matches this direction of the left stick, or `None` for other
    /// controls. It triggers the same action, unless it has a binding of its own.
    pub fn dpad_equivalent(self) -> Option<Self> {
        match self {
            Self::LeftStickUp => Some(Self::DPadUp),
            Self::LeftStickDown => Some(Self::DPadDown),
            Self::LeftStickLeft => Some(Self::DPadLeft),
            Self::LeftStickRight => Some(Self::DPadRight),
            _ => None,
        }
    }
}

/// A key or a gamepad control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Key),
    Pad(Pad),
}
