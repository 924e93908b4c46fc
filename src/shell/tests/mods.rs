//! Shell tests of choosing, tuning and editing mods.

use super::*;
use crate::game::Playback;
use crate::testing::{plain_png, write_all};

const EFFECT: &str = "var<private> glow = 0.2; // @slider \"Glow\" 0..1 step 0.1
fn effect(uv: vec2f) -> vec3f { return vec3(glow); }";

impl Player {
    /// Writes the files of the user's mod `mine`, as an editor would under a running game.
    fn save(&mut self, files: &[(&str, impl AsRef<[u8]>)]) {
        write_all(&self.home.path().join("mods/mine"), files);
        for event in self.run_mod_command(Command::Changed { is_root: false }) {
            self.send(event);
        }
    }

    /// Starts in the pause menu of a game, with the mod `mine` on.
    fn with_mod(game: GameId) -> Self {
        let mut player = Self::in_level(game, 1);
        player.save(&[("effects/a.wgsl", EFFECT)]);
        player.hold("W", 20);
        player.keys("Escape");
        player.click(&["Mods", "mine"]);
        player.keys("Escape");
        player
    }

    /// Reports that the newest shaders work, as the window does once it has drawn some frames.
    fn confirm_shaders(&mut self) {
        let Some(BuildOutput::Shaders(compiled)) = self.mod_outputs.last() else {
            panic!("no look");
        };
        self.run_mod_command(Command::Proven(compiled.shaders.clone()));
    }

    /// Chooses the user's mod in this folder, and returns the value of its first slider.
    fn slider_of(&mut self, name: &str) -> f64 {
        let origin = Origin::Folder(self.home.path().join("mods").join(name));
        for event in self.run_mod_command(Command::Choose(Some(origin))) {
            self.send(event);
        }
        self.shown
            .slider_values
            .value(&self.shell.context.mod_status.sliders[0])
    }

    fn move_mod(&self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|name| self.home.path().join("mods").join(name));
        std::fs::create_dir_all(to.parent().unwrap()).unwrap();
        std::fs::rename(from, to).unwrap();
    }

    /// Returns the number of shader sets that were compiled since the last call.
    fn take_shader_set_count(&mut self) -> usize {
        let outputs = self.mod_outputs.drain(..);
        outputs
            .filter(|it| matches!(it, BuildOutput::Shaders(..)))
            .count()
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
    player.confirm_shaders();
    let player = player.restart();
    assert_eq!(
        player.shell.context.saved.mods.chosen.as_deref(),
        Some("flooded")
    );
}

#[test]
fn a_slider_is_in_the_pause_menu_moves_without_a_compile_and_is_remembered() {
    let mut player = Player::with_mod(GameId::MAZE);
    player.take_shader_set_count();
    player.click(&["Mod sliders"]);
    player.keys("ArrowRight");
    player.sees("Glow|0.3|");
    let slider = player.shell.context.mod_status.sliders[0].clone();
    assert_eq!(
        (
            player.shown.slider_values.value(&slider),
            player.take_shader_set_count()
        ),
        (0.3, 0)
    );

    let mut player = player.restart();
    assert_eq!(player.shown.slider_values.value(&slider), 0.3);
    player.click(&["Mods", "mine", "Mod sliders", "Reset"]);
    player.sees("Glow|0.2|");
}

#[test]
fn a_broken_shader_keeps_the_last_good_one_and_its_message_stays_until_it_is_mended() {
    let mut player = Player::with_mod(GameId::FORAGE);
    player.take_shader_set_count();
    player.save(&[("effects/a.wgsl", EFFECT.replace("(glow)", "(gloom)"))]);
    player.wait(20 * SECOND);
    player.sees("a.wgsl:2:45|no definition in scope for identifier: `gloom`|");
    player.sees("Mod sliders");
    assert_eq!(player.take_shader_set_count(), 0);
    player.save(&[("effects/a.wgsl", EFFECT)]);
    assert!(!player.text().contains("a.wgsl"));
}

#[test]
fn a_saved_wall_shows_in_the_round_and_its_retry_even_while_a_shader_is_broken() {
    let mut player = Player::with_mod(GameId::MAZE);
    let before = player.eye();
    player.save(&[
        ("effects/a.wgsl", Vec::new()),
        (
            "assets/pictures/garden/hedge.png",
            plain_png(2, 2, [123; 3]),
        ),
    ]);
    assert_eq!(player.eye(), before);
    for _ in 0..2 {
        let World::FirstPerson(scene) = &player.shown.scene.world else {
            panic!("no first-person world");
        };
        let wall = scene.map.picture(scene.map.walls[0][0]);
        assert_eq!(wall.mean_colour(), [123; 3]);
        player.keys("R");
    }
}

#[test]
fn saved_sprites_and_sounds_arrive_in_play_and_go_with_the_mod() {
    let mut player = Player::with_mod(GameId::FORAGE);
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
        World::Sprites(sprite_scene) => {
            sprite_scene.art.size(sprite_scene.art.frame("almond", 0)).x
        }
        World::FirstPerson(_) => panic!("no 2D world"),
    };
    let sound_reloads = |player: &Player| {
        (player
            .mod_outputs
            .iter()
            .filter(|it| matches!(it, BuildOutput::Sounds(_))))
        .count()
    };
    assert_eq!((almond_width(&player), sound_reloads(&player)), (3.0, 1));
    player.click(&["Mods", "No mod"]);
    assert!(almond_width(&player) > 3.0 && sound_reloads(&player) == 2);
}

#[test]
fn a_modder_who_is_in_another_window_sees_a_moving_picture_and_the_round_is_untouched() {
    let mut player = Player::with_mod(GameId::FORAGE);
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
        Playback::new(replay, &SpriteLibrary::stock()).finish()
    );
}

#[test]
fn after_a_lost_device_the_mod_is_off_and_not_tried_at_the_next_start() {
    let mut player = Player::with_mod(GameId::MAZE);
    player.confirm_shaders();
    let lost = player.run_mod_command(Command::DeviceLost(
        Some("it was lost".into()),
        mpsc::channel().0,
    ));
    for event in lost
        .into_iter()
        .chain(player.run_mod_command(Command::Device(gpu())))
    {
        player.send(event);
    }
    player.sees("Playing on with the mod off, after it was lost.");
    assert!(
        matches!(player.mod_outputs.last(), Some(BuildOutput::Shaders(it)) if it.shaders.is_stock())
    );
    assert_eq!(player.restart().shell.context.saved.mods.chosen, None);
}

#[test]
fn a_mod_is_not_remembered_before_it_has_drawn_good_frames() {
    let player = Player::with_mod(GameId::FORAGE);
    assert_eq!(player.restart().shell.context.saved.mods.chosen, None);
}

#[test]
fn a_mod_stays_on_when_the_window_goes_to_another_adapter() {
    let mut player = Player::with_mod(GameId::FORAGE);
    player.take_shader_set_count();
    player.run_mod_command(Command::DeviceLost(None, mpsc::channel().0));
    player.run_mod_command(Command::Device(gpu()));
    assert!(
        matches!(&player.mod_outputs[..], [BuildOutput::Shaders(it)] if !it.shaders.is_stock())
    );
}

#[test]
fn a_switch_and_a_choice_show_their_labels_and_a_colour_has_a_row_a_channel() {
    let mut player = Player::with_mod(GameId::FORAGE);
    let controls = "var<private> rains = true; // @slider \"Rain\"
        var<private> mode = 1; // @slider \"Mode\" \"Soft\" \"Hard\"
        var<private> tint = vec3(0.5); // @slider \"Tint\"\n";
    player.save(&[("effects/a.wgsl", &(controls.to_owned() + EFFECT))]);
    player.click(&["Mod sliders"]);
    player.sees("Rain|On|Mode|Hard|Tint red|0.5|Tint green|0.5|");
    player.keys("Enter ArrowDown ArrowRight ArrowDown ArrowLeft");
    player.sees("Rain|Off|Mode|Soft|Tint red|0.48|Tint green|0.5|");
}

#[test]
fn sliders_follow_a_mod_that_is_moved_but_not_a_copy_or_another_mod() {
    let mut player = Player::with_mod(GameId::FORAGE);
    player.click(&["Mod sliders"]);
    player.keys("ArrowRight");
    let edited = EFFECT.replace("(glow)", "(glow / 2.0)");
    player.save(&[("effects/a.wgsl", &edited)]);
    let others = [
        ("copy/effects/a.wgsl", &*edited),
        ("other/effects/a.wgsl", EFFECT),
    ];
    write_all(&player.home.path().join("mods"), &others);
    assert_eq!(player.slider_of("copy"), 0.2);

    let mut player = player.restart();
    player.move_mod("mine", "renamed");
    assert_eq!(
        ["other", "renamed", "copy"].map(|name| player.slider_of(name)),
        [0.2, 0.3, 0.2]
    );
    player.move_mod("renamed", "again");
    assert_eq!(player.slider_of("again"), 0.3);
    assert_eq!(player.restart().slider_of("again"), 0.3);
}

#[test]
fn sliders_that_were_saved_with_no_fingerprint_follow_a_folder_of_the_same_name() {
    let home = TempDir::new().unwrap();
    let old = home.path().join("old/mine").to_string_lossy().into_owned();
    let values = serde_json::json!({old: {"glow": {"default": 0.2, "value": 0.7}}});
    let file = serde_json::json!({"version": 1, "chosen": null, "sliders": values}).to_string();
    let mods = [
        ("mods/mine/effects/a.wgsl", EFFECT),
        ("mods/other/effects/a.wgsl", EFFECT),
    ];
    write_all(home.path(), &[("mods.json", file)]);
    write_all(home.path(), &mods);
    let mut player = Player::start(home, None);
    assert_eq!(
        ["other", "mine"].map(|name| player.slider_of(name)),
        [0.2, 0.7]
    );
}

#[test]
fn a_compile_that_takes_a_while_is_shown_even_in_the_pause_menu() {
    let mut player = Player::with_mod(GameId::FORAGE);
    let mut events = player
        .run_mod_command(Command::Changed { is_root: false })
        .into_iter();
    player.send(events.next().unwrap());
    assert!(!player.text().contains("Compiling"));
    player.wait(2 * SECOND);
    player.sees("Compiling the mod: 2 s");
    assert!(!player.shown.is_idle);
    for event in events {
        player.send(event);
    }
    assert!(!player.text().contains("Compiling"));
}

#[test]
fn a_warning_about_a_half_saved_file_goes_once_the_file_is_whole() {
    let mut player = Player::with_mod(GameId::FORAGE);
    player.save(&[("effects/b.wgsl.part", EFFECT)]);
    player.sees("b.wgsl.part: this file is not in the chain");
    player.move_mod("mine/effects/b.wgsl.part", "mine/effects/b.wgsl");
    player.save(&[("effects/b.wgsl", EFFECT)]);
    assert!(!player.text().contains("b.wgsl"));
}
