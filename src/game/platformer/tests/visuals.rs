//! Tests of the Platformer's camera, tiles, animations, sounds and HUD.

use std::collections::BTreeSet;

use super::*;
use crate::files::builtin;
use crate::game::Random;
use crate::testing::lines_of;

fn game(rows: &str, has_gravity: bool) -> Platformer {
    Platformer::new(&setup(rows, has_gravity), 1, &SpriteLibrary::stock())
}

fn hold(game: &mut Platformer, names: &str, ticks: u32) {
    for _ in 0..ticks {
        game.tick(keys(names), &mut Vec::new());
    }
}

fn world(game: &Platformer) -> SpriteScene {
    match game.scene(Accessibility::ALL_ON).world {
        World::Sprites(sprite_scene) => sprite_scene,
        World::FirstPerson(_) => panic!("no 2D world"),
    }
}

fn hero_on_canvas(game: &Platformer) -> Vec2 {
    game.state.position.present * TILE_TEXELS - world(game).camera.present
}

#[test]
fn a_small_map_stays_centred() {
    let mut game = game("E.... P....", true);
    hold(&mut game, "RJ", SECOND);
    assert_eq!(
        world(&game).camera.present + CANVAS / 2.0,
        Vec2::new(2.5, 1.0) * TILE_TEXELS
    );
}

#[test]
fn the_camera_looks_ahead_moves_smoothly_and_keeps_a_dashing_hero_in_view() {
    let air = ".".repeat(60);
    let mut game = game(
        &format!("E{air}P{air} {}", format!("{air}.. ").repeat(200)),
        true,
    );
    let mut motion = Vec2::ZERO;
    for _ in 0..6 * SECOND {
        hold(&mut game, "DL", 1);
        let Interpolated { previous, present } = game.view.camera.centre;
        assert!(std::mem::replace(&mut motion, present - previous).distance(motion) < 0.6);
        assert!((40.0..320.0).contains(&hero_on_canvas(&game).y));
    }
    hold(&mut game, "R", 4 * SECOND);
    assert!(hero_on_canvas(&game).x < CANVAS.x / 2.0 - 30.0);
}

#[test]
fn the_tile_at_a_corner_matches_the_walls_in_its_four_cells() {
    let sprite_scene = world(&game("P..E .1.. ....", true));
    let pattern_at = |x: f32, y: f32| {
        let mut quads = sprite_scene.layers[usize::from(layer::ROCK)].quads.iter();
        let tile = quads.find(|quad| quad.position == Vec2::new(x, y) * TILE_TEXELS);
        tile.map_or(0, |quad| {
            (quad.frame - sprite_scene.art.frame("grotto-rock", 0)) % 16
        })
    };
    let corners = [
        (1.0, 1.0),
        (2.0, 1.0),
        (1.0, 2.0),
        (2.0, 2.0),
        (3.0, 2.0),
        (-9.0, 0.0),
    ];
    assert_eq!(corners.map(|(x, y)| pattern_at(x, y)), [8, 4, 2, 1, 0, 15]);
}

#[test]
fn each_thing_that_the_hero_does_has_its_animation() {
    let mut game = game("......E ....... ....... ....... P......", true);
    for (names, ticks, animation) in [
        ("", 2, "idle"),
        ("R", 9, "run"),
        ("J", 9, "jump"),
        ("J", 55, "fall"),
        ("D", 3, "dash"),
        ("F", 2, "throw"),
    ] {
        hold(&mut game, names, ticks);
        let art = SpriteLibrary::stock();
        let steps = &art
            .animation(SpriteLibrary::animation_id("axolotl", animation))
            .steps;
        let frame = game.view.hero.animator.frame(&art);
        assert!(
            steps.iter().any(|step| Some(step.frame) == frame),
            "{animation}"
        );
    }
}

#[test]
fn the_hud_counts_coins_steps_and_time() {
    let mut game = game("PC.1CCE", true);
    hold(&mut game, "R", 2 * SECOND);
    let lines = lines_of(&game.scene(Accessibility::ALL_ON).hud);
    assert_eq!(
        Vec::from_iter(lines.into_iter().map(|line| line.0)),
        ["2 left", "0:02", "2"]
    );
}

#[test]
fn every_sprite_and_sound_used_in_any_theme_exists() {
    let (mut random, mut cues) = (Random::new(3), Vec::new());
    for (theme, has_gravity, seed) in [Theme::Grotto, Theme::Ruins, Theme::Geode]
        .into_iter()
        .flat_map(|theme| [(theme, true, 1), (theme, false, 2)])
    {
        let rows = "..C....~.... .11..x..111. ....~....... PC.C..E..x.C";
        let mut game = Platformer::new(
            &Setup {
                theme,
                ..setup(rows, has_gravity)
            },
            seed,
            &SpriteLibrary::stock(),
        );
        cues.push(AudioCommand::Music(game.music()));
        for _ in 0..150 {
            let names = random
                .pick(&["R", "L", "RJU", "LJU", "D", "RF", "LF"])
                .unwrap();
            for _ in 0..24 {
                game.tick(keys(names), &mut cues);
            }
            let scene = game.scene(Accessibility::ALL_ON);
            let layers = world(&game).layers.into_iter().chain(scene.hud.layers);
            assert!(
                layers
                    .flat_map(|layer| layer.quads)
                    .all(|quad| quad.frame != SpriteLibrary::MISSING)
            );
        }
    }
    let names = BTreeSet::from_iter(cues.iter().filter_map(|cue| match cue {
        AudioCommand::Effect(effect) => Some(effect.sound.as_str()),
        AudioCommand::Music(name) => Some(name),
        _ => None,
    }));
    assert!(names.len() > 17, "{names:?}");
    let table = builtin::text("assets/sounds.toml");
    assert!(
        names
            .iter()
            .all(|name| table.contains(&format!("{name}.ogg")))
    );
}

#[test]
fn the_goal_arrow_has_a_target_from_the_start_in_a_map_with_few_coins() {
    assert_eq!(game("P..C.CE", true).view.goal, Some([3, 0].into()));
    assert_eq!(game("PCCCC.E", true).view.goal, None);
}

#[test]
fn a_shut_chest_turns_the_arrow_on_however_many_coins_are_left() {
    let mut game = game("CCCCC.PE.", true);
    assert_eq!(game.view.goal, None);
    hold(&mut game, "R", 30);
    assert_eq!(game.view.goal, Some([4, 0].into()));
}

#[test]
fn a_player_who_stops_at_a_piece_is_shown_its_control() {
    for (rows, expected) in [
        ("P.XE", &["Break it"][..]),
        ("P.1E ww11 ww11", &["Swim up", "Dive"]),
        ("P.1E --11 ..11", &["Drop through"]),
        ("P.1E", &[]),
    ] {
        let mut game = game(rows, true);
        hold(&mut game, "R", SECOND / 2);
        assert!(game.hints().is_empty());
        hold(&mut game, "R", SECOND);
        let labels = Vec::from_iter(game.hints().into_iter().map(|(_, label)| label));
        assert_eq!(labels, expected, "{rows}");
    }
}
