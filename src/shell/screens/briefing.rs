//! Shows the controls of a game, as they are bound, until the player has used one.

use crate::game::{Kind, Level, Switch};
use crate::scene::Style;
use crate::shell::prompts::Prompt;
use crate::shell::ui::Ui;
use crate::store::Action::{self, *};

/// The first line of a briefing: over the floor of a first-person game, above its HUD, and over the
/// sky of the others.
const FIRST_PERSON_LINE: f32 = 228.0;
const FLAT_LINE: f32 = 13.0;
/// Below a game's own messages.
const TIP_LINE: f32 = 284.0;

pub fn action_of(switch: Switch) -> Action {
    match switch {
        Switch::Map => Map,
        Switch::NightVision => NightVision,
        Switch::Faces => Faces,
    }
}

pub fn tip(ui: &mut Ui, switch: Switch) {
    let action = action_of(switch);
    ui.prompts(&[(&[action], action.define().label)], TIP_LINE);
}

pub fn draw(ui: &mut Ui, level: &Level) {
    const WALK: &[Action] = &[Forward, StepLeft, Backward, StepRight];
    const TURN: Prompt = (&[TurnLeft, TurnRight], "Turn");
    let kind = level.kind();
    let (own, aim, by_mouse): (&[Prompt], _, _) = match kind {
        Kind::Forage => (
            &[(&[ForageUp, ForageLeft, ForageDown, ForageRight], "Run")],
            level.listing.about.as_str(),
            "Or hold the left mouse button; the right one pauses. The clock starts when you move.",
        ),
        Kind::Maze => (
            &[(WALK, "Walk"), TURN, (&[Run], "Run")],
            if level.has_a_goal() {
                "Find the rainbow crystal."
            } else {
                ""
            },
            "The mouse turns. Its left button walks, and the right one pauses.",
        ),
        Kind::Wayout => (
            &[(WALK, "Run"), TURN],
            "Find the yellow diamond. The clock starts when you move.",
            "The mouse turns. Its left button runs, and the right one pauses.",
        ),
    };
    let shared: &[Prompt] = &[(&[Retry], "Retry"), (&[Pause], "Pause")];
    let first_person = kind.describe().first_person;
    let mut line = if first_person {
        FIRST_PERSON_LINE
    } else {
        FLAT_LINE
    };
    ui.prompts(&[own, shared].concat(), line);
    if kind == Kind::Maze {
        line += 21.0;
        let actions = [[Map], [NightVision], [Faces], [Bitmap]];
        let prompts = actions
            .each_ref()
            .map(|one| (&one[..], one[0].define().label));
        ui.prompts(&prompts, line);
    }
    let by_mouse = if ui.has_mouse() { by_mouse } else { "" };
    for text in [by_mouse, aim].into_iter().filter(|text| !text.is_empty()) {
        line += 18.0;
        ui.caption(text, line, Style::SMALL);
    }
    if !first_person {
        ui.wishes.notices_from = line + 8.0;
    }
}
