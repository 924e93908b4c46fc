//! Feeds each reader that is our own damaged copies of sound files. The usual tests take a few of
//! each; `FUZZ_CASES=1000000 cargo test --lib fuzz` takes more, and `FUZZ_SEED` others.

use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use flate2::read::{GzDecoder, GzEncoder};

use crate::game::{Comfort, Input, Level, Playback, Random, Replay, Round};
use crate::level::{self, Art, Files, Rules, builtin};
use crate::store::{Folders, Store};

const NUMBERS: [&str; 12] = [
    "0",
    "1",
    "-1",
    "2",
    "255",
    "256",
    "65535",
    "4294967295",
    "0.0001",
    "1e30",
    "-1e30",
    "18446744073709551615",
];
const SCRAPS: [&str; 12] = [
    "\n", "\r", " ", "\t", ",", ":", "\"", "#", "é", "\u{202e}", "[]", "\\",
];

fn number_in(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |text| text.parse().unwrap())
}

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let [kind, at, other, length] =
        [8, bytes.len() + 1, bytes.len() + 1, 24].map(|count| random.word() as usize % count);
    let stretch = |from: usize| from..bytes.len().min(from + length);
    let is_digit = |byte: &&u8| byte.is_ascii_digit() || b".-".contains(byte);
    let number = at
        + bytes[at..]
            .iter()
            .take_while(|byte| !is_digit(byte))
            .count();
    let (old, new) = match kind {
        0 => (at..bytes.len().min(at + 1), vec![random.word() as u8]),
        1 => (stretch(at), Vec::new()),
        2 => (at..at, bytes[stretch(other)].into()),
        3 => (
            at..bytes.len().min(at + 1),
            bytes[stretch(other)].iter().take(1).copied().collect(),
        ),
        4 => (at..at, random.pick(&SCRAPS).unwrap().into()),
        _ => (
            number..number + bytes[number..].iter().take_while(is_digit).count(),
            random.pick(&NUMBERS).unwrap().into(),
        ),
    };
    bytes.splice(old, new);
}

/// `read` must not panic. A case that does is left in a file.
fn fuzz(samples: &[&[u8]], read: impl Fn(&[u8])) {
    let mut random = Random::new(number_in("FUZZ_SEED", 0));
    for _ in 0..number_in("FUZZ_CASES", 60) {
        let mut bytes = random.pick(samples).unwrap().to_vec();
        (0..=random.word() % 3).for_each(|_| damage(&mut bytes, &mut random));
        if catch_unwind(AssertUnwindSafe(|| read(&bytes))).is_err() {
            let (_, path) = tempfile::NamedTempFile::new().unwrap().keep().unwrap();
            std::fs::write(&path, bytes).unwrap();
            panic!("the case is in {path:?}");
        }
    }
}

/// Each diagnostic must be shown with no control character, and what opens must play.
fn open(path: &Path, bytes: &[u8]) {
    std::fs::write(path, bytes).unwrap();
    let reading = level::read(path, Rules::Play, &Files::stock());
    assert_eq!(reading.level.is_some(), reading.report.is_ok());
    for one in reading.report.diagnostics() {
        assert!(!one.fault.message.contains(char::is_control) && !one.render("a").is_empty());
    }
    if let Some(level) = reading.level {
        let mut round = Round::new(
            Level::of_file(path, level, &Files::stock()),
            0,
            &Art::stock(),
        );
        (0..120).for_each(|_| {
            round.tick(
                Input {
                    fire: true,
                    ..round.bot_input()
                },
                &mut Vec::new(),
            )
        });
        round.scene(Comfort::ALL_ON);
    }
}

fn fuzz_level(name: &str, samples: &[&str], beside: &[(&str, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    crate::testing::write_all(folder.path(), beside);
    let samples = Vec::from_iter(samples.iter().map(|text| text.as_bytes()));
    fuzz(&samples, |bytes| open(&folder.path().join(name), bytes));
}

#[test]
fn cub() {
    fuzz_level(
        "a.cub",
        &[builtin::maze(1).unwrap(), builtin::COURTYARDS],
        &[],
    );
}

#[test]
fn cfg_and_map() {
    let [config, map] = builtin::wayout(1).unwrap();
    fuzz_level("a.cfg", &[config], &[("a.map", map)]);
    fuzz_level("a.map", &[map], &[("a.cfg", config)]);
}

#[test]
fn ber() {
    fuzz_level(
        "a.ber",
        &["111111111\n10C000~01\n100110001\n1P0W00CE1\n111111111\n"],
        &[],
    );
}

#[test]
fn brk() {
    let kinds = include_str!("../maps/breaker/kinds.txt");
    let set = format!("{kinds}size: 9x9\nboss: yes\nlevel: A\nrSVX\n.ggg\n");
    fuzz_level(
        "a.brk",
        &[
            &set,
            &builtin::TOWER[..builtin::TOWER.floor_char_boundary(900)],
        ],
        &[],
    );
}

#[test]
fn xpm() {
    let sample = "/* XPM */\nstatic char *a[] = {\n\"3 2 3 2 0 0\",\n\"aa c #f00 m white\",\n\
                  \"b  c gray50\", // b\n\"/* s x c None\",\n\"aab /*\",\n\"/*aaaa\"};\n";
    assert!(level::decode_alone(sample.as_bytes()).is_ok());
    fuzz(&[sample.as_bytes()], |bytes| {
        assert!(!level::decode_alone(bytes).is_ok_and(|picture| picture.is_empty()));
    });
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/formats/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn all_of(mut stream: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    bytes
}

#[test]
fn replays() {
    let names = [
        "v1/owl-night",
        "v2/maze",
        "v2/wayout",
        "v2/endless",
        "v3/cave",
        "v3/top-down",
        "v3/breaker",
    ];
    let texts = names.map(|name| {
        // With a short tape, or nearly all the damage would be to that.
        let packed = sample(&format!("{name}.replay"));
        let mut json: serde_json::Value =
            serde_json::from_reader(GzDecoder::new(&packed[..])).unwrap();
        json["inputs"] =
            serde_json::json!([[1, [0, 0, 0, 0], 0, null], [599, [1, 1, 0.1, 0], 49, null]]);
        json["ending"]["ticks"] = 600.into();
        if let Some(set) = json.pointer_mut("/level/breaker") {
            (set["levels"], set["first"]) = (
                serde_json::json!(["boss: yes\n.\nrrrSVXrrrSVXrrr\n"]),
                1.into(),
            );
        }
        json.to_string()
    });
    fuzz(&texts.each_ref().map(|text| text.as_bytes()), |json| {
        if let Ok(replay) =
            Replay::decode(&all_of(GzEncoder::new(json, flate2::Compression::none())))
        {
            let mut playback = Playback::new(replay, &Art::stock());
            assert!(playback.finish().ticks <= playback.replay.ending.ticks);
            playback.round.scene(Comfort::ALL_ON);
        }
    });
}

#[test]
fn saves() {
    for name in ["settings.toml", "scores.json", "progress.json", "mods.json"] {
        fuzz(&[&sample(&format!("v1/{name}"))], |bytes| {
            let home = tempfile::tempdir().unwrap();
            std::fs::write(home.path().join(name), bytes).unwrap();
            let (_, saved) = Store::open(&Folders::all_in(home.path()));
            assert!(saved.settings.comfort().fov >= 20.0 && saved.settings.volumes().music <= 1.0);
        });
    }
}
