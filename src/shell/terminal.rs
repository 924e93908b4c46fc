//! What the arcade cannot do in a terminal, and what it says then.

use crate::game::Kind;
use crate::store::Setting;

pub const NO_MODS: &str = "Mods and effects need a window.";
pub const ONLY_IN_A_WINDOW: &str = "That has an effect only in a window.";

/// Why a game cannot be played there, if it cannot. A 2D game's sprites would be a pixel or two.
pub fn refusal_in_terminal(kind: Kind) -> Option<String> {
    let games = Kind::ALL.map(Kind::describe).into_iter();
    let playable: Vec<_> = (games.filter(|it| it.first_person).map(|it| it.title)).collect();
    let (game, playable) = (kind.describe(), playable.join(" and "));
    (!game.first_person).then(|| {
        format!(
            "{} needs a window. A terminal plays {playable}.",
            game.title
        )
    })
}

pub fn ignores(setting: Setting) -> bool {
    use Setting::*;
    matches!(
        setting,
        Fullscreen | Vsync | RenderScale | Renderer | Quality | Pixels | MouseSensitivity
    )
}
