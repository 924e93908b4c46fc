//! Choosing, tuning and editing mods.

use super::*;
use crate::game::Playback;
use crate::testing::{plain_png, write_all};

const EFFECT: &str = "var<private> glow = 0.2; // @slider \"Glow\" 0..1 step 0.1
fn effect(uv: vec2f) -> vec3f { return vec3(glow); }";

impl Player {
    /// Writes the files of the user's mod `mine`, as an editor would under a running game.
    fn save(&mut self, files: &[(&str, impl AsRef<[u8]>)]) {
        write_all(&self.home.path().join("mods/mine"), files);
        for event in self.order(Order::Changed { is_whole: false }) {
            self.send(event);
        }
    }

    /// In the pause menu of a game, with `mine` on.
    fn modding(kind: Kind) -> Self {
        let mut player = Self::in_level(kind, 1);
        player.save(&[("effects/a.wgsl", EFFECT)]);
        player.hold("W", 20);
        player.keys("Escape");
        player.click(&["Mods", "mine"]);
        player.keys("Escape");
        player
    }

    fn looks_delivered(&mut self) -> usize {
        let looks = self.products.drain(..);
        looks.filter(|it| matches!(it, Product::Look(..))).count()
    }
}

#[test]
fn the_menu_lists_the_built_in_mods_and_the_users_and_remembers_the_choice() {
    let mut player = Player::at_title();
    player.save(&[("mod.toml", "title = 'Sepia'\nabout = 'Old and brown.'")]);
    player.click(&["Mods"]);
    player.sees("on|No mod|");
    player.sees("yours|Sepia|");
    player.click(&["Flooded"]);
    player.sees("on|Flooded|");
    player.sees("so the GPU draws");
    let player = player.restart();
    assert_eq!(
        player.shell.arcade.saved.mods.chosen.as_deref(),
        Some("flooded")
    );
}

#[test]
fn a_slider_is_in_the_pause_menu_moves_without_a_compile_and_is_remembered() {
    let mut player = Player::modding(Kind::Maze);
    player.looks_delivered();
    player.click(&["Mod sliders"]);
    player.keys("ArrowRight");
    player.sees("Glow|0.3|");
    let slider = player.shell.arcade.modding.sliders[0].clone();
    assert_eq!(
        (player.shown.dials.value(&slider), player.looks_delivered()),
        (0.3, 0)
    );

    let mut player = player.restart();
    assert_eq!(player.shown.dials.value(&slider), 0.3);
    player.click(&["Mods", "mine", "Mod sliders", "Reset"]);
    player.sees("Glow|0.2|");
}

#[test]
fn a_broken_shader_keeps_the_last_good_one_and_its_message_stays_until_it_is_mended() {
    let mut player = Player::modding(Kind::Forage);
    player.looks_delivered();
    player.save(&[("effects/a.wgsl", EFFECT.replace("(glow)", "(gloom)"))]);
    player.wait(20 * SECOND);
    player.sees("a.wgsl:2:45|no definition in scope for identifier: `gloom`|");
    player.sees("Mod sliders");
    assert_eq!(player.looks_delivered(), 0);
    player.save(&[("effects/a.wgsl", EFFECT)]);
    assert!(!player.text().contains("a.wgsl"));
}

#[test]
fn a_saved_wall_shows_in_the_round_and_its_retry_even_while_a_shader_is_broken() {
    let mut player = Player::modding(Kind::Maze);
    let before = player.eye();
    player.save(&[
        ("effects/a.wgsl", Vec::new()),
        ("assets/pictures/keep/wall.png", plain_png(2, 2, [123; 3])),
    ]);
    assert_eq!(player.eye(), before);
    for _ in 0..2 {
        let World::FirstPerson(vista) = &player.shown.scene.world else {
            panic!("no first-person world");
        };
        let wall = vista.scenery.picture(vista.scenery.walls[0][0]);
        assert_eq!(wall.mean_colour(), [123; 3]);
        player.keys("R");
    }
}

#[test]
fn saved_sprites_and_sounds_arrive_in_play_and_go_with_the_mod() {
    let mut player = Player::modding(Kind::Forage);
    let table = "version = 1\n[sprites.almond]\npicture = 'a.png'\nanimations.shine.frames = [0]";
    player.save(&[
        ("assets/sprites.toml", table.into()),
        ("assets/sprites/a.png", plain_png(3, 3, [0; 3])),
        (
            "assets/sounds/menu/move.ogg",
            builtin::STOCK["assets/sounds/menu/back.ogg"].into(),
        ),
    ]);
    let almond_width = |player: &Player| match &player.shown.scene.world {
        World::Flat(stage) => stage.art.size(stage.art.frame("almond", 0)).x,
        World::FirstPerson(_) => panic!("no 2D world"),
    };
    let restockings = |player: &Player| {
        (player
            .products
            .iter()
            .filter(|it| matches!(it, Product::Sounds(_))))
        .count()
    };
    assert_eq!((almond_width(&player), restockings(&player)), (3.0, 1));
    player.click(&["Mods", "No mod"]);
    assert!(almond_width(&player) > 3.0 && restockings(&player) == 2);
}

#[test]
fn a_modder_who_is_in_another_window_sees_a_moving_picture_and_the_round_is_untouched() {
    let mut player = Player::modding(Kind::Forage);
    assert!(player.shown.scene.paused);
    player.send(Event::Focus(false));
    player.wait(SECOND);
    assert!(!player.shown.scene.paused && !player.text().contains("Resume"));
    player.send(Event::Focus(true));
    player.click(&["Resume"]);
    player.hold("D", 50);
    let player = player.restart();
    let replay = loader::replay(&player.home.path().join("a.replay")).unwrap();
    assert_eq!(
        replay.ending.clone(),
        Playback::new(replay, &Art::stock()).finish()
    );
}

#[test]
fn after_a_lost_device_the_mod_is_off_and_not_tried_at_the_next_start() {
    let mut player = Player::modding(Kind::Maze);
    let lost = player.order(Order::DeviceLost("it was lost".into(), mpsc::channel().0));
    for event in lost.into_iter().chain(player.order(Order::Device(gpu()))) {
        player.send(event);
    }
    player.sees("Playing on with the mod off, after it was lost.");
    assert!(matches!(player.products.last(), Some(Product::Look(it)) if it.look.is_stock()));
    assert_eq!(player.restart().shell.arcade.saved.mods.chosen, None);
}
