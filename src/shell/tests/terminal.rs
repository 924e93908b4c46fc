//! Shell tests of the menus as a terminal shows them.

use glam::UVec2;

use super::*;
use crate::render::textual::TextRenderer;

impl Player {
    fn in_terminal(level: Option<Level>) -> Self {
        Self::launch(TempDir::new().unwrap(), level, true)
    }

    /// The screen as the text of a terminal of this size.
    fn page(&self, columns: u32, rows: u32) -> String {
        let options = Options::standard(UVec2::new(columns, rows));
        (TextRenderer::new().draw(&self.shown.scene, 1.0, &options)).text()
    }

    /// Asserts that a small and a large terminal show every word of the window's menus. Paths are
    /// skipped, since they may wrap at other places.
    #[track_caller]
    fn assert_shows_every_word(&self) {
        let menus = self
            .shown
            .scene
            .hud
            .split_at_layer(crate::scene::HUD_LAYERS)
            .1;
        let lines = lines_of(&menus);
        assert!(!lines.is_empty());
        for page in [self.page(80, 24), self.page(200, 60)] {
            let words = lines.iter().flat_map(|(line, _)| line.split(' '));
            for word in words.filter(|word| !word.contains('/')) {
                assert!(page.contains(word), "no `{word}` in\n{page}");
            }
        }
    }
}

fn wayout() -> Option<Level> {
    Level::builtin(GameId::WAYOUT, 1, &Default::default())
}

#[test]
fn every_menu_has_all_the_windows_words_at_80x24_and_at_200x60() {
    let mut player = Player::in_terminal(None);
    let settings =
        "Escape S Enter Enter Escape S Enter Escape S Enter Escape S Enter Escape S Enter Enter";
    for key in format!("Enter S Escape S Enter {settings}").split(' ') {
        player.assert_shows_every_word();
        player.keys(key);
    }
    player.sees("Press one...");
    player.assert_shows_every_word();
}

#[test]
fn the_challenges_a_race_its_medal_and_its_replay_have_all_the_windows_words() {
    let mut player = Player::in_terminal(None);
    player.click(&["Challenge of the day"]);
    player.assert_shows_every_word();
    player.win_by_bot(wayout().unwrap());
    // The notice of the recording covers the heading for a while.
    player.wait(10 * SECOND);
    for key in ["G", "G", "Escape"] {
        player.assert_shows_every_word();
        player.keys(key);
    }
}

#[test]
fn the_prompts_the_pause_menu_and_the_results_have_all_the_windows_words() {
    let mut player = Player::in_terminal(wayout());
    player.assert_shows_every_word();
    player.keys("Escape");
    player.sees("Paused");
    player.assert_shows_every_word();
    player.keys("Escape W");
    player.wait(65 * SECOND);
    player.sees("Game over");
    player.assert_shows_every_word();
}

#[test]
fn the_huds_of_both_games_use_only_characters_that_the_terminal_shows() {
    for (game, words) in [(GameId::WAYOUT, "Breath ###"), (GameId::MAZE, "paint 40")] {
        let mut player = Player::in_terminal(Level::builtin(game, 1, &Default::default()));
        player.keys("W");
        let page = player.page(80, 24);
        assert!(page.contains(words) && !page.contains('?'), "{page}");
    }
}

#[test]
fn the_prompts_tell_the_goal_and_leave_out_the_mouse() {
    let page = Player::in_terminal(wayout()).page(80, 24);
    assert!(
        page.contains("diamond") && !page.contains("mouse"),
        "{page}"
    );
}

#[test]
fn what_needs_a_window_says_so() {
    let mut player = Player::in_terminal(None);
    player.keys("Enter W Enter");
    player.sees("Almond Moon needs a window. A terminal plays Paint the Grey and Last Way Out.");
    player.keys("Escape S S S Enter");
    player.sees("Mods and effects need a window.");
    player.keys("F11");
    player.sees("only in a window");
    assert!(!player.shown.settings.fullscreen);
}

#[test]
fn the_demo_is_of_a_first_person_game() {
    let mut player = Player::in_terminal(None);
    player.wait(16 * SECOND);
    player.sees("Demo");
    assert!(matches!(player.shown.scene.world, World::FirstPerson(_)));
}
