//! The list of all actions: the arcade's own, and those of every registered game.

use std::sync::LazyLock;

use crate::game::{Action, ActionGroup, GameId};

/// The arcade's own actions.
impl Action {
    pub const PAUSE: Self = Self::new("pause", "Pause", "Escape Pause", "Start");

    pub const UP: Self = Self::new("menu_up", "Up", "ArrowUp W", "LeftStickUp");
    pub const DOWN: Self = Self::new("menu_down", "Down", "ArrowDown S", "LeftStickDown");
    pub const LEFT: Self = Self::new("menu_left", "Left", "ArrowLeft A", "LeftStickLeft");
    pub const RIGHT: Self = Self::new("menu_right", "Right", "ArrowRight D", "LeftStickRight");
    pub const ACCEPT: Self = Self::new("menu_accept", "Accept", "Enter Space", "South");
    pub const BACK: Self = Self::new("menu_back", "Back", "Escape Backspace", "East");
    pub const PAGE_UP: Self =
        Self::new("menu_page_up", "Page up", "PageUp", "RightStickUp").optional();
    pub const PAGE_DOWN: Self =
        Self::new("menu_page_down", "Page down", "PageDown", "RightStickDown").optional();
    pub const SEARCH: Self = Self::new("menu_search", "Search", "F Slash", "West").optional();
    pub const DIFFICULTY: Self =
        Self::new("menu_difficulty", "Difficulty", "Tab", "LeftTrigger").optional();
    pub const PLAYERS: Self = Self::new("menu_players", "Players", "P", "RightTrigger").optional();

    pub const GHOST: Self =
        Self::new("menu_ghost", "Best run, race", "G", "LeftStickPress").optional();
    pub const RETRY: Self = Self::new("retry", "Retry", "R", "North").optional();
    pub const SWITCH_RENDERER: Self =
        Self::new("switch_renderer", "Switch renderer", "F2", "LeftBumper").optional();
    pub const FRAME_GRAPH: Self =
        Self::new("frame_graph", "Frame-time graph", "F3", "RightStickPress").optional();
    pub const PIXELS: Self = Self::new("pixels", "2D pixels", "F9", "").optional();
    pub const FULLSCREEN: Self =
        Self::new("fullscreen", "Fullscreen", "F11 F10", "Select").optional();
    pub const SCREENSHOT: Self =
        Self::new("screenshot", "Screenshot", "F12", "RightBumper").optional();
}

/// Active in every game.
static IN_GAMES: ActionGroup = ActionGroup {
    label: "Games",
    order: 1000,
    actions: &[Action::PAUSE],
};
static IN_MENUS: ActionGroup = ActionGroup {
    label: "Menus",
    order: 1001,
    actions: &[
        Action::UP,
        Action::DOWN,
        Action::LEFT,
        Action::RIGHT,
        Action::ACCEPT,
        Action::BACK,
        Action::PAGE_UP,
        Action::PAGE_DOWN,
        Action::SEARCH,
        Action::DIFFICULTY,
        Action::PLAYERS,
        Action::GHOST,
    ],
};
static ALWAYS: ActionGroup = ActionGroup {
    label: "Always",
    order: 1002,
    actions: &[
        Action::RETRY,
        Action::SWITCH_RENDERER,
        Action::FRAME_GRAPH,
        Action::PIXELS,
        Action::FULLSCREEN,
        Action::SCREENSHOT,
    ],
};

/// A row of [`ACTIONS`].
pub struct ActionRow {
    pub action: Action,
    /// The label of its group.
    pub group: &'static str,
    /// The indices of the actions that are active at the same time, its own included. No two of
    /// them may share a control.
    pub active_with: Vec<usize>,
}

/// Every action, in the order of the controls menu and of `settings.toml`.
pub static ACTIONS: LazyLock<Vec<ActionRow>> = LazyLock::new(|| {
    let game_modes = GameId::all().flat_map(|game| game.0.modes);
    let mut modes: Vec<Vec<&ActionGroup>> = game_modes
        .map(|groups| groups.iter().chain([&IN_GAMES, &ALWAYS]).collect())
        .collect();
    modes.push(vec![&IN_MENUS, &ALWAYS]);

    let mut groups = modes.concat();
    groups.sort_by_key(|group| (group.order, group.label));
    groups.dedup();
    let actions: Vec<(&ActionGroup, Action)> = groups
        .into_iter()
        .flat_map(|group| group.actions.iter().map(move |&action| (group, action)))
        .collect();
    let share_a_mode = |a, b| {
        modes
            .iter()
            .any(|mode| mode.contains(&a) && mode.contains(&b))
    };
    let row = |&(group, action): &(&'static ActionGroup, Action)| ActionRow {
        action,
        group: group.label,
        active_with: (0..actions.len())
            .filter(|&other| share_a_mode(group, actions[other].0))
            .collect(),
    };
    actions.iter().map(row).collect()
});

/// Every action, in the order of [`ACTIONS`].
pub fn all_actions() -> impl Iterator<Item = Action> {
    ACTIONS.iter().map(|row| row.action)
}

/// The place of an action in [`ACTIONS`].
pub(super) fn index_of(action: Action) -> usize {
    let index = all_actions().position(|listed| listed.name == action.name);
    index.expect("an action is in one of its game's `modes`")
}
