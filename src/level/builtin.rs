//! The levels, themes and pictures that are embedded in the binary.

use include_dir::{Dir, include_dir};

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pictures");

pub const FIRST_MAZE: &str = include_str!("../../maps/courtyard.cub");

/// The header lines that each `theme` stands for.
pub const THEMES: [(&str, &str); 3] = [
    ("keep", include_str!("../../assets/themes/keep.txt")),
    ("crypt", include_str!("../../assets/themes/crypt.txt")),
    ("foundry", include_str!("../../assets/themes/foundry.txt")),
];
/// Header lines that come with every theme.
pub const ORNAMENTS: &str = include_str!("../../assets/themes/ornaments.txt");
/// Header lines that come with an `L` line.
pub const MAZE_ITEMS: &str = include_str!("../../assets/themes/maze-items.txt");
/// Header lines that every scene falls back on.
pub const FALLBACKS: &str = include_str!("../../assets/themes/fallbacks.txt");

/// The PNG file of the picture that levels call `@name`.
pub fn picture(name: &str) -> Option<&'static [u8]> {
    let file = PICTURES.get_file(format!("{}.png", name.to_ascii_lowercase()))?;
    Some(file.contents())
}
