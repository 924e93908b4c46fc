//! Tests of the physics thread's ticking and interpolation, on a simulated clock.

use super::*;
use crate::art::SpriteLibrary;
use crate::game::{Ending, GameId, Level, Playback, Replay, Round};
use crate::scene::World;
use crate::shell::{Launch, Playable};
use crate::store::{Key, Saved};

/// Frames per second.
const RATES: [u32; 4] = [30, 60, 144, 240];

fn shell(opened: Playable) -> Shell {
    Shell::new(launch(opened), &SpriteLibrary::stock())
}

fn launch(opened: Playable) -> Launch {
    Launch {
        saved: Saved::default(),
        start: crate::shell::Start::Opened(opened),
        seed: Some(4),
        is_recording: true,
        in_terminal: false,
        entropy: 0,
        today: crate::game::Day::FIRST,
    }
}

fn level(game: GameId, number: usize) -> Playable {
    Playable::Level(Level::builtin(game, number, &Default::default()).unwrap())
}

/// Simulates `rate` frames per second for `ticks` ticks, each tick up to 3 ms late, and returns
/// what `look_at` makes of each frame. Events come with frames, as in a window: `act` is called
/// every sixth of a second, when every rate has a frame.
fn frames<T>(
    shell: &mut Shell,
    (rate, ticks): (u32, u32),
    mut act: impl FnMut(u32, &mut Shell),
    mut look_at: impl FnMut(&Presentation, Timing) -> T,
) -> Vec<T> {
    let start = Instant::now();
    let shared = Mutex::new(Shared::new(shell.tick(), start));
    let (mut seen, mut number) = (Vec::new(), 0);
    while number < ticks {
        let frame_at = start + Duration::from_secs(seen.len() as u64) / rate;
        let tick_at =
            lock(&shared).pacer.next_due() + Duration::from_millis(u64::from(number * 7 % 4));
        if tick_at <= frame_at {
            tick(shell, &shared, tick_at);
            number += 1;
        } else {
            let sixths = 6 * seen.len() as u32;
            if sixths.is_multiple_of(rate) {
                act(sixths / rate, shell);
            }
            let (newest, timing) = lock(&shared).snapshot(frame_at);
            seen.push(look_at(&newest, timing));
        }
    }
    seen
}

/// Closes the shell, and returns the replay that it asks to save.
fn recording(shell: &mut Shell) -> Replay {
    shell.close();
    let replay = shell
        .take_requests()
        .into_iter()
        .find_map(|request| match request {
            Request::Save(crate::shell::SaveRequest::Replay(replay)) => Some(*replay),
            _ => None,
        });
    replay.unwrap()
}

#[test]
fn a_run_gives_the_same_hash_at_every_frame_rate() {
    let keys = ["D", "S", "A", "W", "A", "S", "D"].map(|name| Key::named(name).unwrap());
    let endings = RATES.map(|rate| {
        let mut shell = shell(level(GameId::FORAGE, 2));
        let play = |sixth: u32, shell: &mut Shell| match (keys[sixth as usize / 5 % 7], sixth % 5) {
            (key, 0) => shell.handle_event(Event::KeyDown(Some(key), None)),
            (key, 4) => shell.handle_event(Event::KeyUp(key)),
            _ => {}
        };
        let count = frames(&mut shell, (rate, 1200), play, |_, _| ()).len() as u32;
        assert!(count.abs_diff(10 * rate) <= 1);
        recording(&mut shell)
    });
    let headless: Ending = Playback::new(endings[0].clone(), &SpriteLibrary::stock()).finish();
    assert!(headless.score > 0 && headless.ticks == 1200);
    assert!(endings.iter().all(|replay| replay.ending == headless));
}

/// Asserts that each frame's position has advanced by `speed / rate`, to within 0.2%.
#[track_caller]
fn assert_even(positions: &[f64], speed: f64, rate: u32) {
    let steps = positions
        .windows(2)
        .map(|pair| (pair[1] - pair[0]) * f64::from(rate) / speed);
    let steps: Vec<_> = steps.collect();
    assert!(
        steps.len() > 9 && steps.iter().all(|step| (step - 1.0).abs() < 0.002),
        "{rate}: {steps:?}"
    );
}

fn hold(name: &str) -> impl FnMut(u32, &mut Shell) {
    move |_, shell| shell.handle_event(Event::KeyDown(Key::named(name), None))
}

#[test]
fn at_half_speed_the_view_turns_half_as_fast_and_as_evenly() {
    let mut slowed = launch(level(GameId::MAZE, 7));
    slowed.saved.settings.game_speed = 50.0;
    let shell = &mut Shell::new(slowed, &SpriteLibrary::stock());
    let headings = frames(shell, (144, 240), hold("E"), heading);
    assert_even(&headings[2 * 144..], 130.0 / 2.0, 144);
}

#[test]
fn steady_motion_is_drawn_in_even_steps_at_every_frame_rate() {
    for rate in RATES {
        let lead = rate as usize / 10;
        let position = |shown: &Presentation, timing: Timing| {
            let World::Sprites(sprite_scene) = &shown.scene.world else {
                panic!("Forage is flat");
            };
            let frames =
                sprite_scene.art.frame("chinchilla", 0)..=sprite_scene.art.frame("chinchilla", 21);
            let mut quads = sprite_scene.layers.iter().flat_map(|layer| &layer.quads);
            let quad = quads.find(|quad| frames.contains(&quad.frame)).unwrap();
            f64::from(quad.position.x) - f64::from(quad.motion.x) * (1.0 - timing.blend)
        };
        let positions = frames(
            &mut shell(level(GameId::FORAGE, 2)),
            (rate, 120),
            hold("D"),
            position,
        );
        assert_even(&positions[lead..], 208.0, rate);

        let turning = &mut shell(level(GameId::MAZE, 1));
        let headings = frames(turning, (rate, 240), hold("E"), heading);
        assert_even(&headings[10 * lead..], 130.0, rate);
    }
}

fn heading(shown: &Presentation, timing: Timing) -> f64 {
    let World::FirstPerson(scene) = &shown.scene.world else {
        panic!("the maze is raycast");
    };
    scene.between_ticks(timing.blend).eye.heading + timing.turn_degrees
}

#[test]
fn mouse_motion_shows_at_once_and_only_once() {
    let (mut shell, now) = (shell(level(GameId::MAZE, 1)), Instant::now());
    let shared = Mutex::new(Shared::new(shell.tick(), now));
    lock(&shared).mouse_counts += DVec2::new(300.0, -200.0);
    for _ in 0..3 {
        let (newest, timing) = lock(&shared).snapshot(now);
        assert!((heading(&newest, timing) - 30.0).abs() < 1e-4);
        let World::FirstPerson(scene) = &newest.scene.world else {
            panic!("the maze is raycast");
        };
        let pitch = scene.between_ticks(timing.blend).eye.pitch + timing.pitch_degrees;
        assert!((pitch - 20.0).abs() < 1e-4);
        tick(&mut shell, &shared, now);
    }
}

#[test]
fn a_watched_replay_ends_as_it_was_recorded() {
    let mut round = Round::new(
        Level::builtin(GameId::FORAGE, 1, &Default::default()).unwrap(),
        0,
        &SpriteLibrary::stock(),
    );
    round.start_recording();
    for _ in 0..200 {
        round.tick(round.bot_input(), &mut Vec::new());
    }
    let mut shell = shell(Playable::Replay(Box::new(round.replay().unwrap())));
    frames(&mut shell, (60, 400), |_, _| {}, |_, _| ());
    let lines = crate::testing::lines_of(&shell.tick().scene.hud);
    assert!(
        lines
            .iter()
            .any(|(text, _)| text == "It ended as it was recorded.")
    );
}
