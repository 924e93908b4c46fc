//! What the Breaker draws and plays.

use std::collections::BTreeSet;

use super::*;
use crate::level::builtin;
use crate::scene::Quad;

fn quads(scene: &Scene) -> Vec<Quad> {
    let World::Flat(stage) = &scene.world else {
        panic!("no 2D world");
    };
    (stage.layers.iter().chain(&scene.hud.layers))
        .flat_map(|layer| layer.quads.clone())
        .collect()
}

#[test]
fn a_frame_shows_the_bat_and_its_ball_where_the_mouse_is_before_a_tick_has_seen_it() {
    let scene_at = |xs: [f32; 2]| {
        let mut game = Breaker::new(&setup(KEEPER), 1, &Art::stock());
        xs.into_iter()
            .for_each(|x| game.tick(pointing(x), &mut Vec::new()));
        game.scene(Comfort::ALL_ON)
    };
    for x in [300.0, -50.0] {
        let pulled = scene_at([90.0, 100.0]).pulled_to(CORNER.x + x).unwrap();
        assert_eq!(quads(&pulled), quads(&scene_at([x, x])));
    }
}

#[test]
fn all_that_is_drawn_or_heard_is_declared_and_all_shadows_are_in_one_layer() {
    let wall = "..roylgcbvpw...\n..SSVVXXSSVVT..\n".repeat(2);
    let halls = brk::HALLS.map(|hall| format!("level:\nhall: {hall}\n.\n.\n{wall}"));
    let text = format!(
        "brick T: stone, hits 4\n{}level:\nboss: yes",
        halls.concat()
    );
    let mut setup = Setup::new(brk::read_text(&text).unwrap().into());
    setup.tuning.capsule_chance = 1.0;
    let (mut game, mut cues) = (Breaker::new(&setup, 1, &Art::stock()), Vec::new());
    while game.status().outcome == Outcome::Unfinished && game.play.ticks < 900 * SECOND {
        (0..12).for_each(|_| game.tick(game.bot_input(), &mut cues));
        cues.push(Cue::Music(game.music()));
        let scene = game.scene(Comfort::ALL_ON);
        assert!(quads(&scene).iter().all(|quad| quad.frame != Art::MISSING));
        if let World::Flat(stage) = scene.world {
            let field = stage.layers.iter().take(layer::WORDS.into());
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
        Cue::Effect(effect) => Some(effect.sound.as_str()),
        Cue::Music(name) => Some(name),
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
