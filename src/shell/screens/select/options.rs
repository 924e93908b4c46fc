//! The prompts above a level list that change the difficulty and the number of players.

use glam::Vec2;

use crate::game::{Action, Difficulty};
use crate::shell::ui::Ui;
use crate::store::Settings;

/// The right end of the prompts, in canvas units.
const RIGHT_END: Vec2 = Vec2::new(580.0, 36.0);

/// Draws the prompts, and steps a setting whose prompt is pressed or clicked.
pub fn tick(ui: &mut Ui, settings: &mut Settings) {
    let players = if settings.two_players {
        "2 players"
    } else {
        "1 player"
    };
    let actions = [Action::DIFFICULTY, Action::PLAYERS];
    let prompts = [
        (&actions[..1], settings.difficulty.label()),
        (&actions[1..], players),
    ];
    let areas = ui.prompts_from(&prompts, RIGHT_END, 1.0);
    let [steps_difficulty, steps_players] =
        [0, 1].map(|index| ui.pressed(actions[index]) || ui.clicked(areas[index]).is_some());
    if steps_difficulty {
        let next = (settings.difficulty as usize + 1) % Difficulty::ALL.len();
        settings.difficulty = Difficulty::ALL[next];
    }
    settings.two_players ^= steps_players;
    if steps_difficulty || steps_players {
        ui.sound("menu/move");
    }
}
