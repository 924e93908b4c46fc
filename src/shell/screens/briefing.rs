//! Draws the help over the start of a round: the game's controls as they are bound, and the level's
//! goal.

use crate::game::{Action, Level, Prompt, Round, Source};
use crate::scene::{CANVAS, TextStyle, colour};
use crate::shell::ui::Ui;

/// The distance between two lines, in canvas units.
const LINE_HEIGHT: f32 = 18.0;

/// Draws the controls that the game hints at during play, if any.
pub fn draw_hints(ui: &mut Ui, round: &Round) {
    let hints = round.hints();
    let prompts = hints
        .iter()
        .map(|(action, label)| (std::slice::from_ref(action), *label));
    if !hints.is_empty() {
        ui.prompts(&Vec::from_iter(prompts), round.level.game().hud.hint_y);
    }
}

/// Draws the controls and the goal. A resumed round shows how to continue in place of the goal.
pub fn draw(ui: &mut Ui, level: &Level, is_resumed: bool, is_assisted: bool) {
    let briefing = level.setup.briefing(&level.listing);
    let layout = level.game().hud;
    let shared: &[Prompt] = &[(&[Action::RETRY], "Retry"), (&[Action::PAUSE], "Pause")];
    let mut y = layout.prompts_y;
    ui.prompts(&[briefing.prompts, shared].concat(), y);
    if !briefing.more_prompts.is_empty() {
        y += LINE_HEIGHT + 2.0;
        ui.prompts(briefing.more_prompts, y);
    }
    if ui.has_mouse() && !briefing.mouse_help.is_empty() {
        y += LINE_HEIGHT;
        ui.caption(briefing.mouse_help, y, TextStyle::SMALL);
    }
    y = layout.goal_y.unwrap_or(y);
    if let Some(prompt) = briefing.extra_prompt {
        ui.prompts(&[prompt], y);
    }
    let goal = if is_resumed {
        "Move to go on."
    } else if matches!(level.listing.source, Source::Daily(..)) && !level.listing.about.is_empty() {
        &level.listing.about
    } else {
        briefing.goal
    };
    let lines = TextStyle::SMALL.wrapped(&ui.art, goal, layout.goal_width);
    for text in lines.into_iter().filter(|text| !text.is_empty()).take(2) {
        y += LINE_HEIGHT;
        ui.caption(text, y, TextStyle::SMALL);
    }
    if is_assisted {
        y += LINE_HEIGHT;
        let style = TextStyle::SMALL.coloured(colour::SKY);
        ui.caption("Assisted: this round is ranked apart.", y, style);
    }
    if y < CANVAS.y / 2.0 {
        ui.hints.notices_top = y + 8.0;
    }
}
