//! Tests of the Breaker's drawing and sounds.

use std::collections::BTreeSet;

use super::*;
use crate::files::builtin;
use crate::scene::Quad;

fn quads(scene: &Scene) -> Vec<Quad> {
    let World::Sprites(sprite_scene) = &scene.world else {
        panic!("no 2D world");
    };
    (sprite_scene.layers.iter().chain(&scene.hud.layers))
        .flat_map(|layer| layer.quads.clone())
        .collect()
}

#[test]
fn late_latching_moves_the_bat_and_its_held_ball_to_the_mouse_between_ticks() {
    let scene_at = |xs: [f32; 2]| {
        let mut game = Breaker::new(&setup(UNCLEARABLE), 1, &SpriteLibrary::stock());
        for x in xs {
            game.tick(mouse_at(x), &mut Vec::new());
        }
        game.scene(Accessibility::ALL_ON)
    };
    for x in [300.0, -50.0] {
        let pulled = scene_at([90.0, 100.0])
            .late_latched(FIELD_ORIGIN.x + x)
            .unwrap();
        assert_eq!(quads(&pulled), quads(&scene_at([x, x])));
    }
}

#[test]
fn every_sprite_and_sound_used_exists_and_all_shadows_are_in_one_layer() {
    let wall = ".roylgcbvpwAHM.\n.SSVVXT*!*L@W.\n..O.......O...\n";
    let bonuses = "bonuses:\n.\n.\n.0123gsmbwfp?j\n.dc~&*}{W!<>+-\n";
    let halls = brk::BACKDROPS.map(|hall| format!("level:\nhall: {hall}\n.\n.\n{wall}{bonuses}"));
    let text = format!(
        "version: 2\nbrick T: stone, hits 4\n{}level:\nboss: queen\nlevel:\nboss: wyrm\ndark: yes",
        halls.concat()
    );
    let mut setup = Setup::new(brk::read_text(&text).unwrap());
    setup.set_options(PlayOptions {
        has_two_players: true,
        ..PlayOptions::default()
    });
    (setup.tuning.capsule_chance, setup.tuning.spare_lives) = (1.0, [99, 99]);
    let (mut game, mut cues) = (Breaker::new(&setup, 1, &SpriteLibrary::stock()), Vec::new());
    while game.status().outcome == Outcome::Unfinished && game.state.ticks < 1800 * SECOND {
        for _ in 0..24 {
            game.tick(game.bot_input(), &mut cues);
        }
        cues.push(AudioCommand::Music(game.music()));
        let scene = game.scene(Accessibility::ALL_ON);
        assert!(
            quads(&scene)
                .iter()
                .all(|quad| quad.frame != SpriteLibrary::MISSING)
        );
        if let World::Sprites(sprite_scene) = scene.world {
            let field = sprite_scene.layers.iter().take(layer::FLOATING_TEXT.into());
            assert!(
                field
                    .filter(|layer| layer.quads.iter().any(Quad::is_shadowed))
                    .count()
                    <= 1
            );
        }
    }
    assert_eq!(game.status().outcome, Outcome::Won);
    let names = BTreeSet::from_iter(cues.iter().filter_map(|cue| match cue {
        AudioCommand::Effect(effect) => Some(effect.sound.as_str()),
        AudioCommand::Music(name) => Some(name),
        _ => None,
    }));
    assert!(names.len() > 40, "{names:?}");
    let table = builtin::text("assets/sounds.toml");
    assert!(
        names
            .iter()
            .all(|name| table.contains(&format!("{name}.ogg")))
    );
}

#[test]
fn every_look_has_its_pictures() {
    let marks = ('α'..).zip(brk::BRICK_LOOKS);
    let kinds = String::from_iter(
        marks
            .clone()
            .map(|(mark, look)| format!("brick {mark}: {look}\n")),
    );
    let rows = Vec::from_iter(marks.map(|(mark, _)| mark));
    let rows = Vec::from_iter(rows.chunks(15).map(String::from_iter)).join("\n");
    let setup = setup(&format!("version: 2\n{kinds}{rows}\nbonuses:"));
    let art = SpriteLibrary::stock();
    let scene = Breaker::new(&setup, 1, &art).scene(Accessibility::ALL_ON);
    assert!(
        quads(&scene)
            .iter()
            .all(|quad| quad.frame != SpriteLibrary::MISSING)
    );
    let rows = legend::rows(setup.first_board());
    assert_eq!(rows.len(), 29);
    assert!(
        (rows.iter())
            .all(|row| art.looping_frame(row.icon.0, row.icon.1, 0.0) != SpriteLibrary::MISSING)
    );
}

/// Returns the brightness, from 0 to 255, of the red brick in each column that has one.
fn red_brightness(game: &Breaker) -> Vec<u8> {
    let red = game.view.art.looping_frame("brick", "red", 0.0);
    let bricks = quads(&game.scene(Accessibility::ALL_ON)).into_iter();
    bricks
        .filter(|quad| quad.frame == red && !quad.is_additive())
        .map(|quad| quad.tint[0])
        .collect()
}

#[test]
fn a_dark_level_shows_only_the_bricks_near_a_ball_or_a_lamp() {
    let mut setup = setup("version: 2\ndark: yes\nrL.....r......r");
    setup.tuning.help = None;
    let mut game = Breaker::new(&setup, 1, &SpriteLibrary::stock());
    for _ in 0..4 * SECOND {
        game.state.launch(435.0, 30.0, 90.0);
        game.tick(Input::NONE, &mut Vec::new());
    }
    assert!(
        matches!(red_brightness(&game)[..], [200..=255, 0..20, 200..=255]),
        "{:?}",
        red_brightness(&game)
    );
}

#[test]
fn the_darkness_bonus_makes_every_brick_black() {
    let mut game = Breaker::new(&lbreakout_state("rr").setup, 1, &SpriteLibrary::stock());
    assert_eq!(red_brightness(&game), [255, 255]);
    game.state.apply_capsule("dark");
    for _ in 0..SECOND {
        game.state.launch(30.0, 40.0, 90.0);
        game.tick(Input::NONE, &mut Vec::new());
    }
    assert_eq!(red_brightness(&game), [0, 0]);
}

#[test]
fn the_pitch_rises_with_a_combo_and_a_chain_plays_each_sound_once_a_tick() {
    let mut game = Breaker::new(
        &setup("version: 2\nrrr.....***\n........***"),
        1,
        &SpriteLibrary::stock(),
    );
    let mut hit = |x: f32, y: f32, ticks: u32| {
        let mut cues = Vec::new();
        game.state.launch(x, y, -90.0);
        for _ in 0..ticks {
            game.tick(Input::NONE, &mut cues);
        }
        let effects = cues.into_iter().filter_map(|cue| match cue {
            AudioCommand::Effect(effect) => Some((effect.sound, effect.semitones)),
            _ => None,
        });
        Vec::from_iter(effects.filter(|(sound, _)| sound != "breaker/combo"))
    };
    let pitches = [15.0, 45.0, 75.0].map(|x| hit(x, 21.0, 1)[0].1);
    assert!(pitches.is_sorted_by(|lower, higher| lower < higher));
    assert_eq!(
        hit(285.0, 36.0, 25)
            .iter()
            .filter(|(sound, _)| sound == "breaker/blast")
            .count(),
        2
    );
}

#[test]
fn with_shake_and_flashes_off_an_explosion_neither_moves_the_camera_nor_lights_its_neighbours() {
    let mut game = Breaker::new(&setup("version: 2\nr*r"), 1, &SpriteLibrary::stock());
    game.state.launch(45.0, 21.0, -90.0);
    for _ in 0..9 {
        game.tick(Input::NONE, &mut Vec::new());
    }
    let seen = |is_on| {
        let scene = game.scene(Accessibility {
            shake: is_on,
            flashes: is_on,
            ..Accessibility::ALL_ON
        });
        let World::Sprites(world) = scene.world else {
            panic!("no 2D world");
        };
        let actors = &world.layers[usize::from(layer::ACTORS)].quads;
        let flares = actors
            .iter()
            .filter(|quad| quad.frame == SpriteLibrary::SOLID);
        (world.camera.present != -FIELD_ORIGIN, flares.count())
    };
    assert_eq!([true, false].map(seen), [(true, 2), (false, 0)]);
}
