//! The shell's messages for features that need a window, and so do not work in a terminal.

use crate::game::GameId;

/// Shown in place of the Mods screen.
pub const NO_MODS: &str = "Mods and effects need a window.";
/// Shown for a setting or shortcut that a terminal ignores.
pub const ONLY_IN_A_WINDOW: &str = "That has an effect only in a window.";

/// Returns why a game cannot be played in a terminal, or `None` if it can. Only first-person games
/// can: a 2D game's sprites would be a pixel or two wide. `name_of` names a game for the reader.
pub fn why_unplayable_in_terminal(game: GameId, name_of: fn(GameId) -> String) -> Option<String> {
    let playable = GameId::all().filter(|game| game.first_person);
    let playable: Vec<_> = playable.map(name_of).collect();
    let playable = playable.join(" and ");
    (!game.first_person).then(|| {
        format!(
            "{} needs a window. A terminal plays {playable}.",
            name_of(game)
        )
    })
}
