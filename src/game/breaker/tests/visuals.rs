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
    let wall = "..roylgcbvpw...\n..SSVVXXSSVVT..\n".repeat(2);
    let halls = brk::BACKDROPS.map(|hall| format!("level:\nhall: {hall}\n.\n.\n{wall}"));
    let text = format!(
        "brick T: stone, hits 4\n{}level:\nboss: yes",
        halls.concat()
    );
    let mut setup = Setup::new(brk::read_text(&text).unwrap().into());
    setup.tuning.capsule_chance = 1.0;
    let (mut game, mut cues) = (Breaker::new(&setup, 1, &SpriteLibrary::stock()), Vec::new());
    while game.status().outcome == Outcome::Unfinished && game.state.ticks < 900 * SECOND {
        for _ in 0..12 {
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
    assert!(names.len() > 20, "{names:?}");
    let table = builtin::text("assets/sounds.toml");
    assert!(
        names
            .iter()
            .all(|name| table.contains(&format!("{name}.ogg")))
    );
}
