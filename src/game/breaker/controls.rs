//! The Breaker's actions, how they become an [`Input`], and how that is shared out between two bats.
//!
//! With two players, the first has `Input::right` and `Input::fire`. The second has `Input::turn`,
//! `Input::jump` and the mouse.

use glam::Vec2;

use super::arena::Arena;
use super::setup::Setup;
use super::state::{Phase, State};
use crate::game::{Action, ActionGroup, Briefing, ControlState, Input, Prompt, WayOut};

const LEFT: Action = Action::new("breaker_left", "Bat left", "A ArrowLeft", "LeftStickLeft");
const RIGHT: Action = Action::new(
    "breaker_right",
    "Bat right",
    "D ArrowRight",
    "LeftStickRight",
);
const FIRE: Action = Action::new("breaker_fire", "Serve, shoot", "Space W", "South");

/// Left, right and fire on the keyboard, for each of two players. Each player's pad has the controls
/// of the one-player actions.
const SEATS: [[Action; 3]; 2] = [
    [
        Action::new("breaker_1_left", "First bat left", "A", "").optional(),
        Action::new("breaker_1_right", "First bat right", "D", "").optional(),
        Action::new("breaker_1_fire", "First bat serves", "W Space", "").optional(),
    ],
    [
        Action::new("breaker_2_left", "Second bat left", "ArrowLeft", "").optional(),
        Action::new("breaker_2_right", "Second bat right", "ArrowRight", "").optional(),
        Action::new("breaker_2_fire", "Second bat serves", "Enter", "").optional(),
    ],
];

const WARP: Action = Action::new("breaker_warp", "Warp", "N", "East").optional();
const REMOVE: Action = Action::new("breaker_remove", "Remove a brick", "X", "West").optional();
const RESTART: Action = Action::new(
    "breaker_restart",
    "Restart the level",
    "Backspace",
    "LeftTrigger",
)
.optional();
const UP: Action = Action::new("breaker_up", "Brick above", "ArrowUp", "LeftStickUp").optional();
const DOWN: Action = Action::new(
    "breaker_down",
    "Brick below",
    "ArrowDown S",
    "LeftStickDown",
)
.optional();

const ONE_PLAYER: ActionGroup = ActionGroup {
    label: "Mothglass",
    order: 50,
    actions: &[LEFT, RIGHT, FIRE],
};
const TWO_PLAYERS: ActionGroup = ActionGroup {
    label: "Two bats",
    order: 51,
    actions: SEATS.as_flattened(),
};
const WAYS_OUT: ActionGroup = ActionGroup {
    label: "LBreakout",
    order: 52,
    actions: &[WARP, REMOVE, RESTART, UP, DOWN],
};
/// The groups of actions that are active together.
pub const MODES: &[&[ActionGroup]] = &[&[ONE_PLAYER, WAYS_OUT], &[TWO_PLAYERS, WAYS_OUT]];

/// One player's share of a tick's input.
#[derive(Clone, Copy)]
pub struct Steering {
    /// From -1 to 1.
    pub right: f32,
    pub fire: bool,
    /// Where the mouse points, in texels from the field's left edge.
    pub pointer_x: Option<f32>,
}

impl Steering {
    /// Returns the steering of the bat with index `seat`, of `count` bats.
    pub fn of(input: Input, seat: usize, count: usize, arena: Arena) -> Self {
        let (right, fire) = match seat {
            0 => (input.right, input.fire),
            _ => (input.turn.clamp(-1.0, 1.0), input.jump),
        };
        let pointer = input.pointer.filter(|_| seat + 1 == count);
        Self {
            right,
            fire,
            pointer_x: pointer.map(|at| at.x - arena.origin().x),
        }
    }
}

/// Reads the controls for one tick of a round of `setup`.
pub fn read(setup: &Setup, controls: &mut dyn ControlState) -> Input {
    let has_clicked = controls.is_mouse_down() || controls.has_clicked();
    let mut input = Input::NONE;
    if setup.options.has_two_players {
        let [first, second] = [0, 1].map(|seat| read_seat(seat, controls));
        (input.right, input.fire) = first;
        (input.turn, input.jump) = (second.0, second.1 || has_clicked);
    } else {
        input.right = controls.axis(RIGHT, LEFT);
        input.fire = controls.is_held(FIRE) || has_clicked;
    }
    let has_ways_out = setup.tuning.ways_out.is_some();
    if has_ways_out {
        // Only a firm push counts, since a stick that steers the bat is never quite level.
        input.forward = (1.25 * controls.axis(UP, DOWN)).trunc();
        let ways = [
            (WARP, WayOut::Warp),
            (REMOVE, WayOut::Remove),
            (RESTART, WayOut::Restart),
        ];
        let taken = ways
            .into_iter()
            .find(|&(action, _)| controls.take_press(action));
        input.way_out = taken.map(|(_, way)| way);
    }
    let last_seat_axis = if setup.options.has_two_players {
        input.turn
    } else {
        input.right
    };
    let pointer = controls.steering_pointer(last_seat_axis != 0.0);
    // More precision would only lengthen a recording. y serves only to pick a brick.
    input.pointer = pointer.map(|at| {
        let y = if has_ways_out {
            (at.y / 5.0).floor() * 5.0 + 2.5
        } else {
            0.0
        };
        Vec2::new((4.0 * at.x).round() / 4.0, y)
    });
    input
}

/// Returns the axis and the fire button of one of two players.
fn read_seat(seat: usize, controls: &dyn ControlState) -> (f32, bool) {
    let [left, right, fire] = [0, 1, 2].map(|index| {
        let on_own_pad = controls.pad_strength(seat, ONE_PLAYER.actions[index]);
        controls.strength(SEATS[seat][index]).max(on_own_pad)
    });
    (right - left, fire > 0.3)
}

/// Returns the controls that a round's first screen shows.
pub fn briefing(setup: &Setup) -> Briefing<'_> {
    const ONE: &[Prompt] = &[(&[LEFT, RIGHT], "Move"), (&[FIRE], "Serve, shoot")];
    const TWO: &[Prompt] = &[(&SEATS[0], "Gold bat"), (&SEATS[1], "Silver bat")];
    const WAYS: &[Prompt] = &[
        (&[WARP], "Warp"),
        (&[REMOVE], REMOVE.label),
        (&[RESTART], RESTART.label),
    ];
    let (prompts, mouse_help) = match setup.options.has_two_players {
        false => (
            ONE,
            "Or move the mouse. Its left button serves, and the right one pauses.",
        ),
        true => (
            TWO,
            "The first pad takes the gold bat. A second, or the mouse, takes the silver.",
        ),
    };
    Briefing {
        prompts,
        more_prompts: if setup.tuning.ways_out.is_some() {
            WAYS
        } else {
            &[]
        },
        mouse_help,
        goal: &setup.first_board().about,
        extra_prompt: None,
    }
}

/// Returns the ways out that are worth showing now. The level `is_stalled` if nothing has been hit for
/// a while.
pub fn hints(state: &State, is_stalled: bool) -> Vec<(Action, &'static str)> {
    let fire = if state.setup.options.has_two_players {
        SEATS[0][2]
    } else {
        FIRE
    };
    let is_playing = state.phase == Phase::Playing && state.setup.tuning.ways_out.is_some();
    let is_picking = matches!(state.phase, Phase::Picking(_));
    let hints = [
        (
            is_playing && state.bricks_until_warp() == Some(0),
            WARP,
            "Warp to the next level",
        ),
        (is_playing && is_stalled, REMOVE, REMOVE.label),
        (
            is_playing && is_stalled && state.score.spare_lives > 0,
            RESTART,
            "Restart",
        ),
        (is_picking, fire, "Remove it"),
        (is_picking, REMOVE, "Keep it"),
    ];
    let due = hints.into_iter().filter(|&(is_due, ..)| is_due);
    due.map(|(_, action, label)| (action, label)).collect()
}
