//! ASCII art of the axolotl's facial expressions. Digits are levels of the `red` ramp.

/// One expression: ASCII art of the left eye, the right eye and the mouth.
pub struct Face {
    pub eyes: [&'static str; 2],
    pub mouth: &'static str,
}

const OPEN: &str = ".w# .## .##";
const SHUT: &str = "... ... 111";
const GLAD: &str = "... .#. #.#";
const CROSSED: &str = "#.# .#. #.#";

const SMILE: &str = "
    1......1
    .111111.";

const GRIN: &str = "
    11111111
    .122441.";

const GASP: &str = "
    ...11...
    ..1221..
    ...11...";

const WOBBLE: &str = "
    ..1..1..
    .1.11.1.";

const fn face(eyes: [&'static str; 2], mouth: &'static str) -> Face {
    Face { eyes, mouth }
}

pub const CONTENT: Face = face([OPEN; 2], SMILE);
pub const BLINKING: Face = face([SHUT; 2], SMILE);
pub const EAGER: Face = face([OPEN; 2], GRIN);
pub const STARTLED: Face = face([OPEN; 2], GASP);
pub const DELIGHTED: Face = face([GLAD; 2], GRIN);
pub const RESOLUTE: Face = face(["#.. .## .##", "..# ##. ##."], SMILE);
pub const WINCING: Face = face(["##. ..# ##.", ".## #.. .##"], GASP);
pub const DAZED: Face = face([CROSSED; 2], WOBBLE);
