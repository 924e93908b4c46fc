//! The state of the keys, laid out as Shadertoy's keyboard texture.

/// For each key, by the `keyCode` of a web browser: whether it is held, whether it has gone down
/// since the last frame, and whether it has been pressed an odd number of times.
#[derive(Clone, Debug, PartialEq)]
pub struct Keyboard {
    pub(super) rows: [[u8; 256]; 3],
}

const HELD: usize = 0;
const JUST_PRESSED: usize = 1;
const TOGGLED: usize = 2;

impl Default for Keyboard {
    fn default() -> Self {
        Self {
            rows: [[0; 256]; 3],
        }
    }
}

impl Keyboard {
    /// Notes that a key is down. A key that repeats does not count again.
    pub fn press(&mut self, code: u8) {
        let code = usize::from(code);
        if std::mem::replace(&mut self.rows[HELD][code], u8::MAX) == 0 {
            self.rows[JUST_PRESSED][code] = u8::MAX;
            self.rows[TOGGLED][code] ^= u8::MAX;
        }
    }

    pub fn release(&mut self, code: u8) {
        self.rows[HELD][usize::from(code)] = 0;
        self.rows[JUST_PRESSED][usize::from(code)] = 0;
    }

    /// Returns the state for a frame, and starts the next one.
    pub fn next_frame(&mut self) -> Self {
        let state = self.clone();
        self.rows[JUST_PRESSED].fill(0);
        state
    }
}
