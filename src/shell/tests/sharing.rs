//! Shell tests of zipped mods, dropped mods and the levels that a mod carries.

use std::path::PathBuf;

use super::*;
use crate::testing::{plain_png, write_all, zip_of};

const EFFECT: &str = "var<private> glow = 0.2; // @slider \"Glow\" 0..1 step 0.1
fn effect(uv: vec2f) -> vec3f { return vec3(glow); }";
const HALL: &str = "NO wall.png\nSO wall.png\nWE wall.png\nEA wall.png\nF 1,2,3\nC 4,5,6
111\n101\n101\n101\n101\n101\n101\n1N1\n111";
const CAVE: &str = "111111\n1P0CE1\n111111";

impl Player {
    /// Writes a mod in the user's folder, as a zip if `name` says so, and returns its path.
    fn install(&self, name: &str, levels: &[(&str, &[u8])]) -> PathBuf {
        let own = [
            ("mod.toml", "title = 'Caves'".as_bytes()),
            ("effects/a.wgsl", EFFECT.as_bytes()),
        ];
        let (files, mods) = ([&own, levels].concat(), self.home.path().join("mods"));
        if name.ends_with(".zip") {
            write_all(&mods, &[(name, zip_of(&files))]);
        } else {
            write_all(&mods.join(name), &files);
        }
        mods.join(name)
    }

    fn drop_mod(&mut self, path: PathBuf) {
        self.send(Event::ModDropped(Origin::at(path).id()));
    }

    fn open_levels_of(&mut self, game: GameId) {
        self.click(&["Play", game.title]);
    }

    fn level(&self) -> &Level {
        let mut screens = self.shell.screens.iter();
        screens.find_map(|screen| screen.level()).unwrap()
    }
}

#[test]
fn a_zip_is_in_the_menu_and_is_remembered_with_its_sliders() {
    let mut player = Player::at_title();
    let zip = player.install("caves.zip", &[]);
    player.click(&["Mods", "Caves", "Mod sliders"]);
    player.keys("ArrowRight");
    let Some(BuildOutput::Shaders(compiled)) = player.mod_outputs.last() else {
        panic!("no shaders");
    };
    player.run_mod_command(Command::Proven(compiled.shaders.clone()));

    let mut player = player.restart();
    let chosen = player.shell.context.saved.mods.chosen.clone().unwrap();
    let wanted = Origin::Zip(zip.canonicalize().unwrap());
    assert_eq!(Origin::of_id(&chosen), wanted);
    player.click(&["Mods", "Caves", "Mod sliders"]);
    player.sees("Glow|0.3|");
}

#[test]
fn a_shader_that_is_dropped_on_the_open_menu_is_on_and_listed() {
    let mut player = Player::at_title();
    write_all(player.home.path(), &[("a.wgsl", EFFECT)]);
    player.click(&["Mods"]);
    player.drop_mod(player.home.path().join("a.wgsl"));
    player.sees("on|a.wgsl|");
}

#[test]
fn a_mods_levels_are_listed_under_its_title_while_it_is_on_and_follow_its_edits() {
    for name in ["caves", "caves.zip"] {
        let mut player = Player::at_title();
        let levels = [("levels/one.ber", CAVE), ("levels/hall.cub", HALL)];
        let levels = levels.map(|(path, text)| (path, text.as_bytes()));
        let path = player.install(name, &levels);
        write_all(player.home.path(), &[("levels/own.ber", CAVE)]);
        player.open_levels_of(GameId::PLATFORMER);
        player.keys("ArrowUp");
        player.drop_mod(path);
        player.sees("Caves|one|yours|own|");
        player.sees("own.ber|");
        assert!(!player.text().contains("|hall|"));

        player.install(name, &[levels[0], ("levels/two.ber", CAVE.as_bytes())]);
        for event in player.run_mod_command(Command::Changed { is_root: true }) {
            player.send(event);
        }
        player.sees("Caves|one|Caves|two|");
        for event in player.run_mod_command(Command::Choose(None)) {
            player.send(event);
        }
        assert!(!player.text().contains("Caves|"), "{}", player.text());
    }
}

#[test]
fn a_zips_level_is_won_scored_and_recorded() {
    let mut player = Player::at_title();
    player.drop_mod(player.install("caves.zip", &[("levels/one.ber", CAVE.as_bytes())]));
    player.open_levels_of(GameId::PLATFORMER);
    player.keys("ArrowUp Enter");
    let key = player.level().score_key();
    player.hold("D", 8 * SECOND);
    assert_eq!(player.shell.context.saved.scores.table(&key).len(), 1);
    let replay = loader::replay(&player.home.path().join("a.replay")).unwrap();
    assert_eq!(replay.ending.outcome, crate::game::Outcome::Won);
}

#[test]
fn a_round_in_a_zips_level_is_continued_with_its_pictures() {
    let mut player = Player::at_title();
    let wall = plain_png(2, 2, [9, 99, 199]);
    let levels = [("levels/hall.cub", HALL.as_bytes()), ("wall.png", &wall)];
    player.drop_mod(player.install("caves.zip", &levels));
    player.open_levels_of(GameId::MAZE);
    player.keys("ArrowUp");
    player.wait(SECOND);
    player.sees("From the mod Caves: levels/hall.cub");
    assert!(player.shown.scene.inset.is_some());
    player.keys("Enter");
    player.hold("W", SECOND);
    let picture = |player: &Player| {
        let World::FirstPerson(scene) = &player.shown.scene.world else {
            panic!("no first-person world");
        };
        let options = Options {
            flat: true,
            ..Options::standard(glam::UVec2::splat(32))
        };
        let threads = crate::render::raycast::cpu::Threads::available();
        let mut raycaster = crate::render::raycast::cpu::Raycaster::new(threads);
        raycaster.draw(&scene.now(), &options).to_image()[(16, 16)].0
    };
    assert_eq!(picture(&player), [9, 99, 199, 255]);

    let mut player = player.restart();
    player.open_levels_of(GameId::MAZE);
    player.sees("1 saved|Continue|");
    player.keys("Enter");
    player.wait(SECOND);
    assert_eq!(player.level().listing.title, "hall");
    assert_eq!(picture(&player), [9, 99, 199, 255]);
}
