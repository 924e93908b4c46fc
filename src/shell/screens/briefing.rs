//! Shows the controls of a game, as they are bound, until the player has used one.

use crate::game::{BREAKER_CAPTION_WIDTH, Kind, Level, Source, Switch};
use crate::scene::{CANVAS, Style};
use crate::shell::prompts::Prompt;
use crate::shell::ui::Ui;
use crate::store::Action::{self, *};

/// The first line over the sky, and that over the floor of a first-person game, above its HUD.
const TOP_LINE: f32 = 13.0;
const FLOOR_LINE: f32 = 270.0;
const ABOVE_THE_BAT: f32 = 262.0;
/// Where the Platformer's HUD ends.
pub const BELOW_THE_HUD: f32 = 32.0;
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
        Kind::Breaker => (
            &[(&[BatLeft, BatRight], "Move"), (&[Serve], "Serve, shoot")],
            level
                .breaker()
                .map_or("", |setup| &setup.first_board().about),
            "Or move the mouse. Its left button serves, and the right one pauses.",
        ),
        Kind::Platformer => {
            let (own, aim) = in_a_cave(level);
            (own, aim, "")
        }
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
    let mut line = match kind {
        Kind::Forage => TOP_LINE,
        Kind::Maze | Kind::Wayout => FLOOR_LINE,
        Kind::Breaker => ABOVE_THE_BAT,
        Kind::Platformer => BELOW_THE_HUD + TOP_LINE,
    };
    ui.prompts(&[own, shared].concat(), line);
    if ui.has_mouse() && !by_mouse.is_empty() {
        line += 18.0;
        ui.caption(by_mouse, line, Style::SMALL);
    }
    if first_person {
        line = TOP_LINE;
    }
    // A plain scene has the map from the start. In any other, a tip comes with the map and the glasses.
    if level.cub().is_some_and(|cub| cub.look.is_none()) {
        ui.prompts(&[(&[Map], Map.define().label)], line);
    }
    let room = if kind == Kind::Breaker {
        BREAKER_CAPTION_WIDTH
    } else {
        CANVAS.x - 24.0
    };
    let lines = Style::SMALL.wrapped(&ui.art, aim, room).into_iter();
    for text in lines.filter(|text| !text.is_empty()).take(2) {
        line += 18.0;
        ui.caption(text, line, Style::SMALL);
    }
    if line < CANVAS.y / 2.0 {
        ui.wishes.notices_from = line + 8.0;
    }
}

fn in_a_cave(level: &Level) -> (&'static [Prompt<'static>], &str) {
    const THROW: Prompt = (&[Throw], "Bomb");
    const FROM_THE_SIDE: &[Prompt] = &[
        (&[CaveLeft, CaveRight], "Run"),
        (&[Jump], "Jump"),
        (&[CaveDown], "Dash"),
        THROW,
    ];
    const FROM_ABOVE: &[Prompt] = &[(&[CaveUp, CaveLeft, CaveDown, CaveRight], "Run"), THROW];
    let has_gravity = level.has_gravity() == Some(true);
    let needs_top_down = level
        .platformer()
        .is_some_and(|setup| setup.impasse.is_some());
    let aim = match (&level.listing.source, has_gravity, needs_top_down) {
        (_, true, true) => "No way was found to finish this map with gravity.",
        (Source::Builtin(..), ..) if has_gravity != needs_top_down => &level.listing.about,
        (_, false, true) => {
            "No way was found to finish this map with gravity, so it plays top-down."
        }
        (_, _, false) => "Take every coin, then reach the chest.",
    };
    (
        if has_gravity {
            FROM_THE_SIDE
        } else {
            FROM_ABOVE
        },
        aim,
    )
}
