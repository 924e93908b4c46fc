//! Tests of what a run shows: the HUD, the cards, fog, warnings, and the settings for shake and flashes.

use super::*;
use crate::art::SpriteLibrary;
use crate::game::forage::nights::Nights;
use crate::game::forage::nights::perks::PERKS;
use crate::game::forage::nights::weather::WeatherEvent;
use crate::game::{Accessibility, Game};
use crate::scene::{Quad, SpriteScene, World};
use crate::testing::lines_of;

fn game_of(state: State) -> Nights {
    Nights {
        state,
        ..Nights::new(Arc::new(RunRules::standard()), 1, &SpriteLibrary::stock())
    }
}

fn world(game: &Nights, accessibility: Accessibility) -> SpriteScene {
    match game.scene(accessibility).world {
        World::Sprites(world) => world,
        World::FirstPerson(_) => panic!("Forage is flat"),
    }
}

fn quads(scene: SpriteScene) -> impl Iterator<Item = Quad> {
    scene.layers.into_iter().flat_map(|layer| layer.quads)
}

/// How many times the world shows a frame of a sprite.
fn count_shown(game: &Nights, sprite: &str, frame: usize) -> usize {
    let frame = SpriteLibrary::stock().frame(sprite, frame);
    quads(world(game, Accessibility::ALL_ON))
        .filter(|quad| quad.frame == frame)
        .count()
}

/// The HUD's lines, each followed by a space.
fn text(game: &Nights) -> String {
    let lines = lines_of(&game.scene(Accessibility::ALL_ON).hud);
    lines.into_iter().map(|(line, _)| line + " ").collect()
}

#[test]
fn the_footer_counts_down_to_the_quota_and_then_to_the_feast() {
    let mut game = game_of(in_field(Field::Clearing));
    let feast = game.state.feast();
    for (belly, label) in [
        (5, "15 to eat"),
        (feast - 2, "2 more to feast"),
        (feast, "A feast!"),
    ] {
        game.state.night.belly = belly;
        assert!(text(&game).contains(label), "{}", text(&game));
    }
}

#[test]
fn the_forecast_names_the_next_night_and_advises_only_on_what_is_new() {
    let mut state = State::new(Arc::new(RunRules::standard()), 1);
    state.finish_night(1000, STILL);
    state.hold(STILL, 2.0);
    let text = text(&game_of(state));
    assert!(
        text.contains("with a fox") && text.contains("The fox pounces"),
        "{text}"
    );
    assert!(!text.contains("owl's path"), "{text}");
}

#[test]
fn each_card_has_its_whole_description_inside_it_at_every_rank() {
    for info in &PERKS {
        for held in 0..info.rule.ranks {
            let mut state = in_field(Field::Clearing);
            state.finish_night(QUOTA, STILL);
            state.perks.0 = vec![info.rule; held.into()];
            state.interlude.as_mut().unwrap().offers = vec![info.rule];
            state.hold(STILL, 2.0);
            let card = state.interlude.as_ref().unwrap().card(0);
            let description = (info.describe)(state.perks.power(info.rule.perk) + info.rule.amount);
            let lines = lines_of(&game_of(state).scene(Accessibility::ALL_ON).hud).into_iter();
            let above_footer = |at: Vec2| card.contains(at) && at.y < card.max.y - 24.0;
            let lines = Vec::from_iter(
                lines
                    .filter(|&(_, at)| above_footer(at))
                    .map(|(line, _)| line),
            );
            assert_eq!(lines.join(" "), format!("{} {description}", info.title));
        }
    }
}

#[test]
fn fog_hides_a_distant_almond_but_never_a_hunters_warning() {
    let shown = |weather| {
        let mut state = start(bare_rules(Field::Clearing, weather, Some(Species::Fox)));
        state.wait_for(HunterEvent::Warned);
        for distance in [90.0, 250.0] {
            state.put_almond(Kind::Kernel, state.hero_at() + Vec2::X * distance);
        }
        let game = game_of(state);
        (
            count_shown(&game, "kernel", 0),
            count_shown(&game, "target", 0),
        )
    };
    assert_eq!([Weather::Clear, Weather::Fog].map(shown), [(2, 1), (1, 1)]);
}

#[test]
fn tall_grass_thins_out_over_a_snake() {
    let faint_clumps = |offset: Vec2| {
        let mut state = start(bare_rules(
            Field::Pampas,
            Weather::Clear,
            Some(Species::Snake),
        ));
        state.wait_for(HunterEvent::Warned);
        state.night.terrain.features = vec![state.night.hunters.snakes[0].head.present + offset];
        let grass = [0, 1, 2].map(|lean| SpriteLibrary::stock().frame("tall-grass", lean));
        let quads = quads(world(&game_of(state), Accessibility::ALL_ON));
        quads
            .filter(|quad| grass.contains(&quad.frame) && quad.tint[3] < 128)
            .count()
    };
    assert!(faint_clumps(Vec2::ZERO) > 5);
    assert_eq!(faint_clumps(Vec2::Y * 250.0), 0);
}

#[test]
fn lightning_shakes_and_flashes_only_where_that_is_switched_on() {
    let mut game = game_of(in_weather(Weather::Storm));
    let has_struck = |event: &Event| matches!(event, Event::Weather(WeatherEvent::BoltStruck(_)));
    while !game.state.events.iter().any(has_struck) {
        game.tick(STILL, &mut Vec::new());
    }
    let seen = |shake, flashes| {
        let world = world(
            &game,
            Accessibility {
                shake,
                flashes,
                ..Accessibility::ALL_ON
            },
        );
        let is_flash = |quad: Quad| quad.tint[3] < 128 && quad.scale.cmpge(FIELD.size()).all();
        (
            world.camera.present != Vec2::ZERO,
            quads(world).any(is_flash),
        )
    };
    assert_eq!(
        [seen(true, false), seen(false, true)],
        [(true, false), (false, true)]
    );
}
