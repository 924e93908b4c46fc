//! The controls and the screen layout that the first-person games share.

use glam::Vec2;

use super::{Action, ActionGroup, ControlState, HudLayout, Input, Prompt};

pub const FORWARD: Action = Action::new("maze_forward", "Forward", "W ArrowUp", "LeftStickUp");
pub const STEP_LEFT: Action = Action::new("maze_left", "Step left", "A", "LeftStickLeft");
pub const BACKWARD: Action =
    Action::new("maze_backward", "Backward", "S ArrowDown", "LeftStickDown");
pub const STEP_RIGHT: Action = Action::new("maze_right", "Step right", "D", "LeftStickRight");
pub const TURN_LEFT: Action = Action::new(
    "maze_turn_left",
    "Turn left",
    "Q ArrowLeft",
    "RightStickLeft",
);
pub const TURN_RIGHT: Action = Action::new(
    "maze_turn_right",
    "Turn right",
    "E ArrowRight",
    "RightStickRight",
);
pub const LOOK_UP: Action =
    Action::new("maze_look_up", "Look up", "PageUp", "RightStickUp").optional();
pub const LOOK_DOWN: Action =
    Action::new("maze_look_down", "Look down", "PageDown", "RightStickDown").optional();
pub const CENTRE_VIEW: Action =
    Action::new("maze_centre_view", "Centre the view", "Home End", "").optional();
pub const RUN: Action = Action::new("maze_run", "Run", "ShiftLeft ShiftRight", "RightTrigger");
/// Releases the captured mouse. The shell handles it, not the game.
pub const FREE_MOUSE: Action =
    Action::new("maze_free_mouse", "Free the mouse", "Tab", "LeftStickPress").optional();

/// The actions that all first-person games have.
pub const ACTIONS: ActionGroup = ActionGroup {
    label: "3D games",
    order: 20,
    actions: &[
        FORWARD,
        STEP_LEFT,
        BACKWARD,
        STEP_RIGHT,
        TURN_LEFT,
        TURN_RIGHT,
        LOOK_UP,
        LOOK_DOWN,
        CENTRE_VIEW,
        RUN,
        FREE_MOUSE,
    ],
};

/// The four ways to move, in the order of W, A, S and D.
pub const MOVE: &[Action] = &[FORWARD, STEP_LEFT, BACKWARD, STEP_RIGHT];
/// The control hint for turning.
pub const TURN_PROMPT: Prompt = (&[TURN_LEFT, TURN_RIGHT], "Turn");

/// The prompts are drawn low, over the floor, and notices keep clear of the minimap and the clock.
pub const HUD: HudLayout = HudLayout {
    prompts_y: 270.0,
    goal_y: Some(HudLayout::TOP_LINE),
    verdict_y: 268.0,
    notices_top_left: Vec2::new(94.0, 60.0),
    ..HudLayout::DEFAULT
};

/// Reads walking, looking and running. The left mouse button walks forward.
pub fn input(controls: &dyn ControlState) -> Input {
    let by_mouse = f32::from(controls.is_mouse_down());
    let look = controls.mouse_look();
    Input {
        forward: (controls.axis(FORWARD, BACKWARD) + by_mouse).min(1.0),
        right: controls.axis(STEP_RIGHT, STEP_LEFT),
        turn: controls.look_axis(TURN_RIGHT, TURN_LEFT),
        look: look.x,
        tilt: controls.pitch_axis(LOOK_UP, LOOK_DOWN),
        look_up: look.y,
        centre_view: controls.is_held(CENTRE_VIEW),
        run: controls.is_held(RUN),
        ..Input::NONE
    }
}
