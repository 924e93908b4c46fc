//! Converts a key to the `keyCode` that a web browser gives it, which is how Shadertoy names keys.

use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, PhysicalKey};

/// The keys that have consecutive codes, each run with its first.
const RUNS: [(u8, &[KeyCode]); 13] = {
    use KeyCode::*;
    [
        (8, &[Backspace, Tab]),
        (13, &[Enter]),
        (16, &[ShiftLeft, ControlLeft, AltLeft, Pause, CapsLock]),
        (16, &[ShiftRight, ControlRight, AltRight]),
        (27, &[Escape]),
        (
            32,
            &[
                Space, PageUp, PageDown, End, Home, ArrowLeft, ArrowUp, ArrowRight, ArrowDown,
            ],
        ),
        (45, &[Insert, Delete]),
        (
            48,
            &[
                Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
            ],
        ),
        (
            65,
            &[
                KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN,
                KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
            ],
        ),
        (
            96,
            &[
                Numpad0,
                Numpad1,
                Numpad2,
                Numpad3,
                Numpad4,
                Numpad5,
                Numpad6,
                Numpad7,
                Numpad8,
                Numpad9,
                NumpadMultiply,
                NumpadAdd,
                NumpadComma,
                NumpadSubtract,
                NumpadDecimal,
                NumpadDivide,
                F1,
                F2,
                F3,
                F4,
                F5,
                F6,
                F7,
                F8,
                F9,
                F10,
                F11,
                F12,
            ],
        ),
        (13, &[NumpadEnter]),
        (
            186,
            &[Semicolon, Equal, Comma, Minus, Period, Slash, Backquote],
        ),
        (219, &[BracketLeft, Backslash, BracketRight, Quote]),
    ]
};

/// Returns the code of a key: of the Latin letter that it types, or else of its place on a US
/// keyboard.
pub fn browser_code(event: &KeyEvent) -> Option<u8> {
    code_of(&event.logical_key, event.physical_key)
}

fn code_of(logical: &Key, physical: PhysicalKey) -> Option<u8> {
    if let Some(&[letter]) = logical.to_text().map(str::as_bytes)
        && letter.is_ascii_alphabetic()
    {
        return Some(letter.to_ascii_uppercase());
    }
    RUNS.iter().find_map(|(first, keys)| {
        let index = keys.iter().position(|&key| physical == key)?;
        Some(first + index as u8)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_named_by_what_it_types_and_any_other_key_by_its_place() {
        for (text, key, wanted) in [
            ("a", KeyCode::KeyQ, 65),
            ("ц", KeyCode::KeyW, 87),
            ("&", KeyCode::Digit1, 49),
            (" ", KeyCode::Space, 32),
            ("", KeyCode::ArrowDown, 40),
            ("", KeyCode::F1, 112),
        ] {
            assert_eq!(
                code_of(&Key::Character(text.into()), key.into()),
                Some(wanted)
            );
        }
    }
}
