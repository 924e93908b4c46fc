//! Tests of the audio mixer, the sound library and device reconnection.

use std::cell::RefCell;
use std::rc::Rc;

use glam::Vec2;

use super::mixer::{MAX_VOICES, Mixer, MixerCommand, Music, SAMPLE_RATE, Voice};
use super::output::{CHECK_INTERVAL, MixerSource};
use super::*;
use crate::files::builtin;
use crate::scene::Volumes;
use crate::testing::{assert_problem, try_mod};

const SECOND: usize = SAMPLE_RATE.get() as usize;

/// One second of a constant sample value, which is easy to recognise in the mix.
fn constant_voice(level: f32, priority: u8) -> Voice {
    Voice::new(vec![level; SECOND].into(), priority, 1.0)
}

fn mix(mixer: &mut Mixer, frames: usize) -> Vec<Vec2> {
    let mut out = vec![Vec2::ZERO; frames];
    out.chunks_mut(128).for_each(|block| mixer.fill(block));
    out
}

/// Mixes half a second and returns the last frame.
fn level(mixer: &mut Mixer) -> Vec2 {
    *mix(mixer, SECOND / 2).last().unwrap()
}

fn playing(commands: impl IntoIterator<Item = MixerCommand>) -> Mixer {
    let mut mixer = Mixer::default();
    for command in commands {
        mixer.apply(command);
    }
    mixer
}

fn stock() -> SoundLibrary {
    SoundLibrary::load(&Assets::stock()).unwrap()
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
fn a_low_priority_effect_never_steals_a_voice_from_a_higher_one() {
    let explosions = (0..MAX_VOICES).map(|_| MixerCommand::Play(constant_voice(0.01, 8)));
    let mut mixer = playing(explosions.chain([MixerCommand::Play(constant_voice(0.5, 1))]));
    assert_near(level(&mut mixer).x, 0.01 * MAX_VOICES as f32);
}

#[test]
fn a_high_priority_effect_steals_the_oldest_low_priority_voice_without_a_click() {
    let bounces = (1..MAX_VOICES).map(|_| MixerCommand::Play(constant_voice(0.01, 1)));
    let mut mixer = playing(
        [MixerCommand::Play(constant_voice(0.4, 1))]
            .into_iter()
            .chain(bounces),
    );
    let mut frames = mix(&mut mixer, 256);
    mixer.apply(MixerCommand::Play(constant_voice(0.0, 8)));
    frames.extend(mix(&mut mixer, 1024));
    assert_near(frames.last().unwrap().x, 0.01 * (MAX_VOICES - 1) as f32);
    assert!(
        frames
            .windows(2)
            .all(|pair| pair[0].distance(pair[1]) < 0.005)
    );
}

#[test]
fn a_sound_is_panned_to_its_side_and_fades_with_distance() {
    let heard = |x, y| {
        level(&mut playing([MixerCommand::Play(
            constant_voice(0.5, 0).spatialised(Vec2::new(x, y), 1.0),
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
        let volumes = MixerCommand::Volumes(Volumes { effects, music });
        level(&mut playing([
            volumes,
            MixerCommand::Play(constant_voice(0.5, 0)),
            MixerCommand::Music(Some(tune)),
        ]))
        .x
    };
    assert_near(heard(1.0, 0.0), 0.5);
    assert_near(heard(0.0, 1.0), 0.25);
    assert_near(heard(0.5, 0.2), 0.3);
}

#[test]
fn a_layer_fades_in_and_keeps_in_step_with_its_tune() {
    let rising = || (0..).map(|sample| sample as f32 / (20 * SECOND) as f32);
    let mut music = Music::new(rising(), 1.0);
    music.add_layer(rising().map(|sample| -sample), false);
    let mut mixer = playing([MixerCommand::Music(Some(music))]);
    assert_near(level(&mut mixer).x, 0.05);
    mixer.apply(MixerCommand::MusicLayers(1));
    let frames = mix(&mut mixer, 2 * SECOND);
    assert!(frames[SECOND / 2].x > 0.03 && frames.last() == Some(&Vec2::ZERO));
}

#[test]
fn a_tune_goes_on_when_only_the_number_of_its_layers_changes() {
    let mut library = SoundLibrary::load(&Assets::stock()).unwrap();
    let commands = ["maze-paint", "maze-paint+2", "maze-king", "maze-paint+2"]
        .map(|name| library.prepare(AudioCommand::Music(name)));
    use MixerCommand::{Music, MusicLayers};
    assert!(matches!(
        commands,
        [
            Some(Music(Some(_))),
            Some(MusicLayers(2)),
            Some(Music(Some(_))),
            Some(Music(Some(_)))
        ]
    ));
}

#[test]
fn music_crossfades_and_resumes_where_it_was_paused() {
    let rising = (0..).map(|sample| sample as f32 / (20 * SECOND) as f32);
    let mut mixer = playing([MixerCommand::Music(Some(Music::new(rising, 1.0)))]);
    assert_near(level(&mut mixer).x, 0.05);
    mixer.apply(MixerCommand::PauseMusic(true));
    assert_eq!(mix(&mut mixer, 3 * SECOND).last(), Some(&Vec2::ZERO));
    mixer.apply(MixerCommand::PauseMusic(false));
    // The tune has advanced only while fading out and since it was resumed.
    assert_near(level(&mut mixer).x, 0.13);
    mixer.apply(MixerCommand::Music(Some(Music::new(
        std::iter::repeat(-0.5),
        1.0,
    ))));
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
        .map(AudioCommand::sound)
        .chain([AudioCommand::Music("title")]);
    let mut mixer = playing(cues.map(|cue| library.prepare(cue).unwrap()));
    let peak = peak(&mix(&mut mixer, 2 * SECOND));
    assert!((0.9..1.0).contains(&peak), "{peak}");
}

#[test]
fn every_effect_is_heard_starts_without_a_click_and_ends() {
    let mut library = stock();
    for name in names("effects") {
        let frames = mix(
            &mut playing(library.prepare(AudioCommand::sound(name))),
            5 * SECOND,
        );
        assert!(peak(&frames) > 0.05 && peak(&frames[..1]) < 0.01, "{name}");
        assert_eq!(peak(&frames[4 * SECOND..]), 0.0, "{name}");
    }
}

#[test]
fn an_octave_up_is_half_as_long_and_footsteps_vary() {
    let mut library = stock();
    let mut length = |name, semitones| {
        let mut mixer =
            playing(library.prepare(AudioCommand::sound_at(name, Vec2::ZERO, semitones)));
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
            &mut playing(library.prepare(AudioCommand::Music(name))),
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
        let own = try_mod(&[
            ("assets/sounds.toml", &*table),
            ("assets/sounds/junk.wav", "RIFF junk"),
        ]);
        let error = SoundLibrary::load(&own.unwrap().files)
            .err()
            .unwrap()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// A fifth of a second of a 440 Hz sine at half of full scale, in the right channel only.
const RIGHT_ONLY: [(&str, &[u8]); 2] = [
    ("mp3", include_bytes!("../../tests/sounds/right-only.mp3")),
    ("flac", include_bytes!("../../tests/sounds/right-only.flac")),
];

#[test]
fn an_mp3_or_a_flac_replaces_the_stock_sound_of_its_name_and_its_right_channel_is_heard() {
    for (extension, bytes) in RIGHT_ONLY {
        let paths =
            ["menu/accept", "music/title"].map(|it| format!("assets/sounds/{it}.{extension}"));
        let own = try_mod(&paths.each_ref().map(|path| (&**path, bytes))).unwrap();
        let mut library = SoundLibrary::load_mod(&own).unwrap();

        let effect = mix(
            &mut playing(library.prepare(AudioCommand::sound("menu/accept"))),
            SECOND,
        );
        let tenth = &effect[SECOND / 20..][..SECOND / 10];
        let cycles = tenth
            .windows(2)
            .filter(|pair| pair[0].x < 0.0 && pair[1].x >= 0.0)
            .count();
        assert!(
            peak(tenth) > 0.05 && cycles.abs_diff(44) <= 1,
            "{extension}: {cycles}"
        );

        let music = mix(
            &mut playing(library.prepare(AudioCommand::Music("title"))),
            SECOND,
        );
        let loudest = music[SECOND / 2..]
            .iter()
            .fold(Vec2::ZERO, |most, it| most.max(it.abs()));
        assert!(
            loudest.x < 0.01 && loudest.y > 0.1,
            "{extension}: {loudest}"
        );
    }
}

#[test]
fn a_sound_that_is_refused_is_named_with_the_formats_that_work() {
    let table = "version = 1\n[effects]\n'forage/eat' = { file = 'bite.opus' }";
    for (name, table) in [("bite.opus", table), ("forage/eat.mp3", "version = 1")] {
        let path = format!("assets/sounds/{name}");
        let own = try_mod(&[("assets/sounds.toml", table), (&path, "junk")]).unwrap();
        let file_diagnostic = SoundLibrary::load_mod(&own).err().unwrap();
        assert_problem(
            &file_diagnostic,
            "sounds.toml",
            &format!("cannot read `{name}`"),
        );
        assert_problem(
            &file_diagnostic,
            "sounds.toml",
            "WAV, Ogg Vorbis, FLAC or MP3",
        );
    }
}

#[test]
fn a_mono_device_plays_both_channels() {
    let (mut outlet, device) = outlet();
    let right_only = [0.0, 0.5].into_iter().cycle();
    outlet.with_mixer(|mixer| mixer.apply(MixerCommand::Music(Some(Music::new(right_only, 1.0)))));
    device.borrow_mut().is_plugged = true;
    outlet.keep_open(Duration::ZERO);
    let mono = rodio::ChannelCount::MIN;
    let feed = device.borrow_mut().feed.take().unwrap().for_device(mono);
    assert_eq!(rodio::Source::channels(&feed), mono);
    assert_eq!(Vec::from_iter(feed.skip(SECOND).take(2)), [0.25; 2]);
}

/// A fake audio device that can be plugged in and unplugged.
#[derive(Default)]
struct FakeDevice {
    is_plugged: bool,
    feed: Option<MixerSource>,
    messages: Vec<String>,
}

fn outlet() -> (AudioOutput<()>, Rc<RefCell<FakeDevice>>) {
    let device = Rc::new(RefCell::new(FakeDevice::default()));
    let (opener, listener) = (device.clone(), device.clone());
    let open = move |feed| {
        let mut device = opener.borrow_mut();
        device.feed = device.is_plugged.then_some(feed);
        device.feed.as_ref().map(drop).ok_or("none".into())
    };
    (
        AudioOutput::new(open, move |line| listener.borrow_mut().messages.push(line)),
        device,
    )
}

#[test]
fn shaders_hear_the_newest_samples_in_order_whatever_the_volume() {
    let mut mixer = Mixer::default();
    let (effects, music) = (0.0, 0.0);
    mixer.apply(MixerCommand::Volumes(Volumes { effects, music }));
    let ramp = (0..SECOND).map(|n| n as f32 / SECOND as f32);
    mixer.apply(MixerCommand::Play(Voice::new(ramp.collect(), 0, 1.0)));
    assert_eq!(level(&mut mixer), Vec2::ZERO);
    let heard = mixer.recent_samples();
    assert!(heard.is_sorted() && (heard[heard.len() - 1] - 0.5).abs() < 1e-3);
}

#[test]
fn a_missing_device_is_reported_once_and_is_used_when_it_appears() {
    let (mut outlet, device) = outlet();
    outlet.with_mixer(|mixer| {
        mixer.apply(MixerCommand::Music(Some(Music::new(
            std::iter::repeat(0.5),
            1.0,
        ))))
    });
    let mut now = Duration::ZERO;
    let mut after_a_while = |is_plugged| {
        device.borrow_mut().is_plugged = is_plugged;
        outlet.keep_open(now);
        now += CHECK_INTERVAL;
        let mut device = device.borrow_mut();
        (
            device.feed.as_mut().and_then(|feed| feed.nth(SECOND)),
            device.messages.len(),
        )
    };
    assert_eq!([(); 3].map(|()| after_a_while(false)), [(None, 1); 3]);
    assert_eq!([(); 2].map(|()| after_a_while(true)), [(Some(0.5), 2); 2]);
    device.borrow().feed.as_ref().unwrap().status.fail();
    assert_eq!(after_a_while(false), (None, 3));
    assert_eq!(after_a_while(true), (Some(0.5), 4));
    assert_eq!(device.borrow().messages[0], "Playing without sound: none.");
}

#[test]
fn a_device_that_stops_asking_for_samples_is_opened_anew() {
    let (mut outlet, device) = outlet();
    device.borrow_mut().is_plugged = true;
    outlet.keep_open(Duration::ZERO);
    device.borrow_mut().feed = None;
    outlet.keep_open(CHECK_INTERVAL);
    assert!(device.borrow().feed.is_none());
    outlet.keep_open(2 * CHECK_INTERVAL);
    assert!(device.borrow().feed.is_some() && device.borrow().messages.is_empty());
}
