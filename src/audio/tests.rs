use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec2;

use super::mixer::{Mixer, Music, Order, RATE, VOICES, Voice};
use super::outlet::{CHECK_EVERY, Feed};
use super::*;
use crate::level::builtin;
use crate::scene::Volumes;

const SECOND: usize = RATE.get() as usize;

/// A second of one level, which can be read off the mix.
fn steady(level: f32, priority: u8) -> Voice {
    Voice::new(vec![level; SECOND].into(), priority, 1.0)
}

fn mix(mixer: &mut Mixer, frames: usize) -> Vec<Vec2> {
    let mut out = vec![Vec2::ZERO; frames];
    out.chunks_mut(128).for_each(|block| mixer.fill(block));
    out
}

/// What the mix has settled at after half a second.
fn level(mixer: &mut Mixer) -> Vec2 {
    *mix(mixer, SECOND / 2).last().unwrap()
}

fn playing(orders: impl IntoIterator<Item = Order>) -> Mixer {
    let mut mixer = Mixer::default();
    orders.into_iter().for_each(|order| mixer.obey(order));
    mixer
}

fn stock() -> Library {
    Library::of(&Files::stock()).unwrap()
}

fn names(section: &str) -> Vec<&'static str> {
    let table: toml_edit::DocumentMut = builtin::text(crate::mods::Mod::SOUNDS).parse().unwrap();
    let names = table[section].as_table().unwrap().iter();
    names.map(|(name, _)| &*name.to_owned().leak()).collect()
}

fn peak(frames: &[Vec2]) -> f32 {
    frames
        .iter()
        .map(|frame| frame.abs().max_element())
        .fold(0.0, f32::max)
}

#[track_caller]
fn assert_near(found: f32, wanted: f32) {
    assert!((found - wanted).abs() < 1e-3, "{found} is not {wanted}");
}

#[test]
fn when_the_voices_run_out_a_bounce_never_cuts_an_explosion() {
    let explosions = (0..VOICES).map(|_| Order::Play(steady(0.01, 8)));
    let mut mixer = playing(explosions.chain([Order::Play(steady(0.5, 1))]));
    assert_near(level(&mut mixer).x, 0.01 * VOICES as f32);
}

#[test]
fn an_explosion_takes_the_voice_of_the_oldest_bounce_without_a_click() {
    let bounces = (1..VOICES).map(|_| Order::Play(steady(0.01, 1)));
    let mut mixer = playing([Order::Play(steady(0.4, 1))].into_iter().chain(bounces));
    let mut frames = mix(&mut mixer, 256);
    mixer.obey(Order::Play(steady(0.0, 8)));
    frames.extend(mix(&mut mixer, 1024));
    assert_near(frames.last().unwrap().x, 0.01 * (VOICES - 1) as f32);
    assert!(
        frames
            .windows(2)
            .all(|pair| pair[0].distance(pair[1]) < 0.005)
    );
}

#[test]
fn a_sound_is_panned_to_its_side_and_fades_with_distance() {
    let heard = |x, y| {
        level(&mut playing([Order::Play(
            steady(0.5, 0).placed(Vec2::new(x, y), 1.0),
        )]))
    };
    assert!(heard(0.0, 0.0).abs_diff_eq(Vec2::splat(0.5), 1e-3));
    assert!(heard(0.0, 1.0).abs_diff_eq(Vec2::splat(0.25), 1e-3));
    let (left, right) = (heard(-1.0, 0.0), heard(1.0, 0.0));
    assert!(
        left.x > 10.0 * left.y && right.y > 10.0 * right.x,
        "{left} {right}"
    );
    assert_near(right.length(), heard(0.0, -1.0).length());
}

#[test]
fn effects_and_music_have_their_own_volumes() {
    let heard = |effects, music| {
        let tune = Music::new(std::iter::repeat(0.25), 1.0);
        let volumes = Order::Volumes(Volumes { effects, music });
        level(&mut playing([
            volumes,
            Order::Play(steady(0.5, 0)),
            Order::Music(Some(tune)),
        ]))
        .x
    };
    assert_near(heard(1.0, 0.0), 0.5);
    assert_near(heard(0.0, 1.0), 0.25);
    assert_near(heard(0.5, 0.2), 0.3);
}

#[test]
fn music_fades_over_to_the_next_and_is_held_where_it_is() {
    let rising = (0..).map(|sample| sample as f32 / (20 * SECOND) as f32);
    let mut mixer = playing([Order::Music(Some(Music::new(rising, 1.0)))]);
    assert_near(level(&mut mixer).x, 0.05);
    mixer.obey(Order::HoldMusic(true));
    assert_eq!(mix(&mut mixer, 3 * SECOND).last(), Some(&Vec2::ZERO));
    mixer.obey(Order::HoldMusic(false));
    // It has moved on only while it faded out and since.
    assert_near(level(&mut mixer).x, 0.13);
    mixer.obey(Order::Music(Some(Music::new(std::iter::repeat(-0.5), 1.0))));
    let frames = mix(&mut mixer, SECOND);
    assert!(
        frames
            .windows(2)
            .all(|pair| pair[0].distance(pair[1]) < 0.001)
    );
    assert_near(frames.last().unwrap().x, -0.5);
}

#[test]
fn every_effect_at_once_over_music_does_not_clip() {
    let mut library = stock();
    let cues = names("effects")
        .into_iter()
        .map(Cue::sound)
        .chain([Cue::Music("title")]);
    let mut mixer = playing(cues.map(|cue| library.prepare(cue).unwrap()));
    let peak = peak(&mix(&mut mixer, 2 * SECOND));
    assert!((0.9..1.0).contains(&peak), "{peak}");
}

#[test]
fn every_effect_is_heard_starts_without_a_click_and_ends() {
    let mut library = stock();
    for name in names("effects") {
        let frames = mix(&mut playing(library.prepare(Cue::sound(name))), 5 * SECOND);
        assert!(peak(&frames) > 0.05 && peak(&frames[..1]) < 0.01, "{name}");
        assert_eq!(peak(&frames[4 * SECOND..]), 0.0, "{name}");
    }
}

#[test]
fn an_octave_up_is_half_as_long_and_footsteps_vary() {
    let mut library = stock();
    let mut length = |name, semitones| {
        let mut mixer = playing(library.prepare(Cue::sound_at(name, Vec2::ZERO, semitones)));
        mix(&mut mixer, 3 * SECOND)
            .iter()
            .rposition(|frame| frame.x != 0.0)
            .unwrap()
    };
    assert!((length("menu/accept", 0.0) / 2).abs_diff(length("menu/accept", 12.0)) < 4);
    assert_ne!(length("maze/step", 0.0), length("maze/step", 0.0));
}

#[test]
fn every_tune_is_over_thirty_seconds_long_and_loops_without_a_gap() {
    let mut library = stock();
    for name in names("music") {
        let file = builtin::STOCK[&format!("assets/sounds/music/{name}.ogg")];
        // An Ogg file's last page tells how many samples are not padding.
        let last_page = file.windows(4).rposition(|mark| mark == b"OggS").unwrap();
        let length = u64::from_le_bytes(*file[last_page + 6..].first_chunk().unwrap()) as usize;
        assert!(length > 30 * SECOND, "{name}");
        let frames = mix(
            &mut playing(library.prepare(Cue::Music(name))),
            length + SECOND,
        );
        let (first, again) = (&frames[SECOND / 2..SECOND], &frames[length + SECOND / 2..]);
        assert!(peak(first) > 0.05 && first == again, "{name}");
    }
}

#[test]
fn a_mistake_in_the_table_is_named() {
    for (entry, cause) in [
        (
            r#"{ file = "none.wav" }"#,
            "sound `a`: there is no file `none.wav`",
        ),
        (r#"{ file = "junk.wav" }"#, "cannot read `junk.wav`"),
        (
            r#"{ file = "junk.wav", volume = 7 }"#,
            "`volume` must be from 0 to 1",
        ),
        (r#"{ flie = "junk.wav" }"#, "line 3: unknown field `flie`"),
    ] {
        let table = format!("version = 1\n[effects]\na = {entry}");
        let file = |name: &str| (name == "junk.wav").then(|| "RIFF junk".into());
        let error = Library::read([&*table], file).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// A socket that a device can be put in and pulled out of.
#[derive(Default)]
struct Socket {
    is_plugged: bool,
    feed: Option<Feed>,
    said: Vec<String>,
}

fn outlet() -> (Outlet<()>, Rc<RefCell<Socket>>) {
    let socket = Rc::new(RefCell::new(Socket::default()));
    let (opener, listener) = (socket.clone(), socket.clone());
    let open = move |feed| {
        let mut socket = opener.borrow_mut();
        socket.feed = socket.is_plugged.then_some(feed);
        socket.feed.as_ref().map(drop).ok_or("none".into())
    };
    (
        Outlet::new(open, move |line| listener.borrow_mut().said.push(line)),
        socket,
    )
}

#[test]
fn with_no_device_there_is_one_line_and_a_device_that_comes_or_comes_back_is_used() {
    let (mut outlet, socket) = outlet();
    outlet.with_mixer(|mixer| {
        mixer.obey(Order::Music(Some(Music::new(std::iter::repeat(0.5), 1.0))))
    });
    let mut now = Duration::ZERO;
    let mut after_a_while = |is_plugged| {
        socket.borrow_mut().is_plugged = is_plugged;
        outlet.keep_open(now);
        now += CHECK_EVERY;
        let mut socket = socket.borrow_mut();
        (
            socket.feed.as_mut().and_then(|feed| feed.nth(SECOND)),
            socket.said.len(),
        )
    };
    assert_eq!([(); 3].map(|()| after_a_while(false)), [(None, 1); 3]);
    assert_eq!([(); 2].map(|()| after_a_while(true)), [(Some(0.5), 2); 2]);
    socket.borrow().feed.as_ref().unwrap().health.fail();
    assert_eq!(after_a_while(false), (None, 3));
    assert_eq!(after_a_while(true), (Some(0.5), 4));
    assert_eq!(socket.borrow().said[0], "Playing without sound: none.");
}

#[test]
fn a_device_that_stops_asking_for_samples_is_opened_anew() {
    let (mut outlet, socket) = outlet();
    socket.borrow_mut().is_plugged = true;
    outlet.keep_open(Duration::ZERO);
    socket.borrow_mut().feed = None;
    outlet.keep_open(CHECK_EVERY);
    assert!(socket.borrow().feed.is_none());
    outlet.keep_open(2 * CHECK_EVERY);
    assert!(socket.borrow().feed.is_some() && socket.borrow().said.is_empty());
}
