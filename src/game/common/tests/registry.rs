//! Tests of what the arcade assumes of every registered game.

use std::collections::BTreeSet;

use glam::Vec2;

use crate::files::Assets;
use crate::game::{Action, ControlState, GameId, Level};

#[test]
fn every_game_has_a_name_of_its_own_and_levels_that_load() {
    let names: BTreeSet<_> = GameId::all().map(|game| game.name).collect();
    assert_eq!(names.len(), GameId::all().count());
    for game in GameId::all() {
        assert!(
            ![game.name, game.title, game.about].contains(&""),
            "{game:?}"
        );
        assert!(
            !game.modes.is_empty() && !(game.levels)().is_empty(),
            "{game:?}"
        );
        for (listed, number) in (game.levels)().iter().zip(1..) {
            let level = Level::builtin(game, number, &Assets::stock()).unwrap();
            assert_eq!(
                (level.game(), level.setup.has_goal()),
                (game, listed.has_goal)
            );
        }
    }
}

/// Players have scores under these keys.
#[test]
fn every_table_of_the_first_release_is_listed_once() {
    let released = [
        (
            GameId::MAZE,
            "grey-garden boiler-house watchful-vaults three-engines ferrymans-toll painted-city",
        ),
        (
            GameId::WAYOUT,
            "first-light switchyard the-core turbine-halls blackout endless",
        ),
    ];
    for (game, keys) in released {
        let current = game.score_tables().into_iter().map(|table| table.key);
        let listed = Vec::from_iter(current.chain(game.former_score_tables().map(|(key, _)| key)));
        for key in keys.split(' ').map(|key| format!("{}/{key}", game.name)) {
            assert_eq!(listed.iter().filter(|&it| *it == key).count(), 1, "{key}");
        }
    }
}

/// Idle controls, which assert that each action that is read is in one of the game's `modes`.
struct DeclaredControls(GameId);

impl ControlState for DeclaredControls {
    fn strength(&self, action: Action) -> f32 {
        let mut groups = self.0.modes.iter().copied().flatten();
        assert!(
            groups.any(|group| group.actions.contains(&action)),
            "`{}` is not in the `modes` of {:?}",
            action.name,
            self.0
        );
        0.0
    }

    fn pad_strength(&self, _: usize, action: Action) -> f32 {
        self.strength(action)
    }

    fn look_axis(&self, positive: Action, negative: Action) -> f32 {
        self.axis(positive, negative)
    }

    fn take_press(&mut self, action: Action) -> bool {
        self.is_held(action)
    }

    fn pitch_axis(&self, up: Action, down: Action) -> f32 {
        self.look_axis(up, down)
    }

    fn mouse_look(&self) -> glam::Vec2 {
        glam::Vec2::ZERO
    }

    fn is_mouse_down(&self) -> bool {
        false
    }

    fn has_clicked(&self) -> bool {
        false
    }

    fn pointer(&self) -> Option<Vec2> {
        None
    }

    fn steering_pointer(&mut self, _: bool) -> Option<Vec2> {
        None
    }
}

#[test]
fn every_action_that_a_game_reads_or_prompts_for_is_in_its_modes() {
    for game in GameId::all() {
        let mut controls = DeclaredControls(game);
        for number in 1..=(game.levels)().len() {
            let level = Level::builtin(game, number, &Assets::stock()).unwrap();
            level.setup.input(&mut controls);
            let briefing = level.setup.briefing(&level.listing);
            let prompts = briefing.prompts.iter().chain(&briefing.extra_prompt);
            let prompted = prompts.flat_map(|&(actions, _)| actions);
            for &action in prompted.chain(&game.bmp_screenshot) {
                controls.strength(action);
            }
        }
    }
}

#[test]
fn every_game_reads_the_replay_data_that_it_writes() {
    for game in GameId::all() {
        let level = Level::builtin(game, 1, &Assets::stock()).unwrap();
        let written = level.setup.replay_data();
        let read = (game.read_replay_data)(written.get()).unwrap();
        assert_eq!(read.replay_data().get(), written.get(), "{game:?}");
    }
}

#[test]
fn one_game_provides_each_of_the_menus_backdrops() {
    let games = GameId::all();
    assert_eq!(
        games
            .clone()
            .filter(|game| game.title_level.is_some())
            .count(),
        1
    );
    assert_eq!(games.filter(|game| game.menu_backdrop.is_some()).count(), 1);
}
