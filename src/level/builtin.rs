//! The levels, themes, pictures and sounds that are embedded in the binary.

use include_dir::{Dir, File, include_dir};

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pictures");
static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");
static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

pub const SPRITE_TABLE: &[u8] = include_bytes!("../../assets/sprites.toml");
pub const SOUND_TABLE: &[u8] = include_bytes!("../../assets/sounds.toml");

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

/// A file that the table of sprites names.
pub fn sprite_file(name: &str) -> Option<&'static [u8]> {
    SPRITES.get_file(name).map(File::contents)
}

/// A file that the table of sounds names.
pub fn sound_file(name: &str) -> Option<&'static [u8]> {
    SOUNDS.get_file(name).map(File::contents)
}
