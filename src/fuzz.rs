//! Seeded fuzz tests, which feed each of our own parsers mutated copies of valid files.
//!
//! By default each test runs a few cases. `FUZZ_CASES=1000000 cargo test --lib fuzz` runs more, and
//! `FUZZ_SEED` chooses different ones.

use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use flate2::read::{GzDecoder, GzEncoder};

use crate::art::SpriteLibrary;
use crate::files::{Assets, Rules, builtin};
use crate::game::{Accessibility, Input, Level, Playback, Random, Replay, Round, read_level};
use crate::level;
use crate::store::{Folders, Store};

/// Boundary values that replace a number in the input.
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
/// Awkward strings that are inserted into the input.
const INSERTIONS: [&str; 12] = [
    "\n", "\r", " ", "\t", ",", ":", "\"", "#", "é", "\u{202e}", "[]", "\\",
];

/// Returns the number in an environment variable, or `default` if it is not set.
pub(crate) fn env_number(variable: &str, default: u64) -> u64 {
    std::env::var(variable).map_or(default, |text| text.parse().unwrap())
}

/// Applies one random mutation: changes a byte, deletes or copies a range, inserts a string or
/// replaces a number.
fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    let [kind, at, other, length] =
        [8, bytes.len() + 1, bytes.len() + 1, 24].map(|count| random.next_u64() as usize % count);
    let range_from = |from: usize| from..bytes.len().min(from + length);
    let is_digit = |byte: &&u8| byte.is_ascii_digit() || b".-".contains(byte);
    let number = at
        + bytes[at..]
            .iter()
            .take_while(|byte| !is_digit(byte))
            .count();
    let (old, new) = match kind {
        0 => (at..bytes.len().min(at + 1), vec![random.next_u64() as u8]),
        1 => (range_from(at), Vec::new()),
        2 => (at..at, bytes[range_from(other)].into()),
        3 => (
            at..bytes.len().min(at + 1),
            bytes[range_from(other)].iter().take(1).copied().collect(),
        ),
        4 => (at..at, random.pick(&INSERTIONS).unwrap().into()),
        _ => (
            number..number + bytes[number..].iter().take_while(is_digit).count(),
            random.pick(&NUMBERS).unwrap().into(),
        ),
    };
    bytes.splice(old, new);
}

/// Calls `read` with mutated `samples`. An input that makes it panic is saved to a file.
fn fuzz(samples: &[&[u8]], read: impl Fn(&[u8])) {
    let mut random = Random::new(env_number("FUZZ_SEED", 0));
    for _ in 0..env_number("FUZZ_CASES", 60) {
        let mut bytes = random.pick(samples).unwrap().to_vec();
        for _ in 0..=random.next_u64() % 3 {
            mutate(&mut bytes, &mut random);
        }
        if catch_unwind(AssertUnwindSafe(|| read(&bytes))).is_err() {
            let (_, path) = tempfile::NamedTempFile::new().unwrap().keep().unwrap();
            std::fs::write(&path, bytes).unwrap();
            panic!("the case is in {path:?}");
        }
    }
}

/// Writes and reads a level file. Checks that no diagnostic holds a control character, and that a
/// level which loads can be played.
fn read_and_play(path: &Path, bytes: &[u8]) {
    std::fs::write(path, bytes).unwrap();
    let reading = read_level(&level::Reader::new(Rules::Play, &Assets::stock()), path);
    assert_eq!(reading.level.is_some(), reading.report.is_ok());
    for one in reading.report.diagnostics() {
        assert!(!one.finding.message.contains(char::is_control) && !one.render("a").is_empty());
    }
    if let Some(level) = reading.level {
        let mut round = Round::new(
            Level::from_file(path, level, &Assets::stock()),
            0,
            &SpriteLibrary::stock(),
        );
        for _ in 0..120 {
            let input = Input {
                fire: true,
                ..round.bot_input()
            };
            round.tick(input, &mut Vec::new());
        }
        round.scene(Accessibility::ALL_ON);
    }
}

/// Fuzzes the level file `name`. `other_files` has the names and texts of other files in its
/// folder.
fn fuzz_level(name: &str, samples: &[&str], other_files: &[(&str, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    crate::testing::write_all(folder.path(), other_files);
    let samples = Vec::from_iter(samples.iter().map(|text| text.as_bytes()));
    fuzz(&samples, |bytes| {
        read_and_play(&folder.path().join(name), bytes)
    });
}

#[test]
fn cub() {
    fuzz_level(
        "a.cub",
        &[
            builtin::map("maze/level_1.cub").unwrap(),
            builtin::map("courtyard.cub").unwrap(),
        ],
        &[],
    );
}

#[test]
fn cub_of_format_2() {
    let sample = "format 2\ntheme keep\nL 0\nambient 40,44,70\nsun 255,200,150 270 20\n\
        picture lava frames=2 fps=3 glow=200 @keep/floor\nwall G normals=@keep/ivy @keep/wall\n\
        area a floor=1/4 ceiling=2.5 floor_picture=lava wall_picture=9,9,9 fog=1,2,3,20\n\
        area p floor=-0.25 ambient=9,9,9 top_picture=\"@keep/ivy\"\narea t walls=2.5 ceiling=sky\n\
        grate X @crypt/grate\nsprite * light=255,190,120,6 flicker=0.5 lift=0.3 mounted @maze/map\n\
        sprite e sides=8 facing=90 orbit=1.5 light=9,9,255,3 @maze/map\n\
        11G1111\n1*0X0e1\n1N01091\n1020r01\n1111111\nareas\nttttttt\nt....at\nt.a..at\ntp\n";
    let stock = level::read_cub(sample.as_bytes(), &Assets::stock());
    assert!(stock.report.diagnostics().is_empty(), "{:?}", stock.report);
    fuzz_level("a.cub", &[sample], &[]);
}

#[test]
fn cub_of_another_program() {
    let map = "3333333\n30X0M03\n1d1|1D1\n1XXXXX1\n100N021\n1111111\n";
    let header = "NO 1,2,3\nSO a.xpm42\nWE a.xpm42\nEA a.xpm42\nFT a.xpm42\nSKYBOX a.xpm42\n\
                  D_d gone.png a.xpm42\nSP M frames\nX a.xpm42\n";
    let picture = "!XPM42\n1 1 1 1 c\na #FF0000FF\na\n";
    let other_files = ["a.xpm42", "frames/1.xpm42", "frames/2.xpm42"].map(|name| (name, picture));
    fuzz_level("a.cub", &[map, &format!("{header}{map}")], &other_files);
}

#[test]
fn cfg_and_map() {
    let [config, map] =
        ["wayout/level_1.cfg", "wayout/level_1.map"].map(|path| builtin::map(path).unwrap());
    fuzz_level("a.cfg", &[config], &[("a.map", map)]);
    fuzz_level("a.map", &[map], &[("a.cfg", config)]);
}

#[test]
fn ber() {
    fuzz_level(
        "a.ber",
        &[
            "111111111\n10C000~01\n100110001\n1P0W00CE1\n111111111\n",
            "A title\n#######\n#P ^ C#\n#  E  #\n#######\n",
            "title: A\ndark: 80\ngravity: on\ntile r: raft, right 3, seconds 1\ntile w: water\n\
             tile s: switch, seconds 2\ntile g: gate\ntile x: cracked\ntile k: clam, left\n\
             tile ^: spikes\ntile o: puffer\n0o0r00x00\n0P0s0gxCk\n1ww^1111E\n",
        ],
        &[],
    );
}

#[test]
fn brk() {
    let kinds = include_str!("../maps/breaker/kinds.txt");
    let tower = builtin::map("breaker/tower.brk").unwrap();
    let set = format!("{kinds}size: 9x9\nboss: yes\nlevel: A\nrSVX\n.ggg\n");
    let newer = "version: 2\nrules: tower\ncapsule a: blast, explodes, seconds 3, random\nbonus A: a\n\
                 level: B\nboss: wyrm\ndark: yes\nslide 2-3: left 40\nO*!MO\nHW@\nbonuses:\n.Am";
    fuzz_level(
        "a.brk",
        &[&set, newer, &tower[..tower.floor_char_boundary(900)]],
        &[],
    );
}

#[test]
fn lbreakout() {
    let level = crate::testing::lbreakout_level("A", "T", &["#@Eabcvxyz*!"], &["0gmb?j~*W&!"]);
    fuzz_level("Set", &[&format!("Version: 1.00\n{level}{level}")], &[]);
}

#[test]
fn xpm() {
    let sample = "/* XPM */\nstatic char *a[] = {\n\"3 2 3 2 0 0\",\n\"aa c #f00 m white\",\n\
                  \"b  c gray50\", // b\n\"/* s x c None\",\n\"aab /*\",\n\"/*aaaa\"};\n";
    assert!(crate::art::decode_picture(sample.as_bytes()).is_ok());
    fuzz(&[sample.as_bytes()], |bytes| {
        assert!(!crate::art::decode_picture(bytes).is_ok_and(|picture| picture.is_empty()));
    });
}

#[test]
fn xpm42() {
    let sample = "!XPM42\n3 2 3 2 c\naa #FF0000FF\nb  #0000FF80\n.# #00000000\naab .#\n.#aaaa\n";
    assert!(crate::art::decode_picture(sample.as_bytes()).is_ok());
    fuzz(&[sample.as_bytes()], |bytes| {
        assert!(!crate::art::decode_picture(bytes).is_ok_and(|picture| picture.is_empty()));
    });
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/formats/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn read_to_vec(mut stream: impl Read) -> Vec<u8> {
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
        "v4/heights",
        "v4/painted",
        "v4/wayout-hazards",
        "v4/endless-hazards",
        "v5/lbreakout",
        "v5/cellars",
        "v5/pieces",
        "v5/nights",
        "v5/assisted",
        "v5/best/wayout-challenge-20270314",
    ];
    let texts = names.map(|name| {
        // Shorten the input log, or nearly every mutation would land in it.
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
        if let Ok(replay) = Replay::decode(&read_to_vec(GzEncoder::new(
            json,
            flate2::Compression::none(),
        ))) {
            let mut playback = Playback::new(replay, &SpriteLibrary::stock());
            assert!(playback.finish().ticks <= playback.replay.ending.ticks);
            playback.round.scene(Accessibility::ALL_ON);
        }
    });
}

#[test]
fn marks_and_best_runs() {
    for name in ["challenges.json", "best/wayout-challenge-20270314.replay"] {
        fuzz(&[&sample(&format!("v5/{name}"))], |bytes| {
            let home = tempfile::tempdir().unwrap();
            std::fs::create_dir(home.path().join("best")).unwrap();
            std::fs::write(home.path().join(name), bytes).unwrap();
            let (mut store, saved) = Store::open(&Folders::all_in(home.path()));
            // A run that the store hands out has passed its checksum.
            for run in saved
                .best_runs
                .keys()
                .filter_map(|key| store.read_best_run(key))
            {
                Replay::decode(&run).unwrap();
            }
        });
    }
}

#[test]
fn saves() {
    for name in ["settings.toml", "scores.json", "progress.json", "mods.json"] {
        fuzz(&[&sample(&format!("v1/{name}"))], |bytes| {
            let home = tempfile::tempdir().unwrap();
            std::fs::write(home.path().join(name), bytes).unwrap();
            let (_, saved) = Store::open(&Folders::all_in(home.path()));
            assert!(
                saved.settings.accessibility().fov >= 20.0 && saved.settings.volumes().music <= 1.0
            );
        });
    }
}
