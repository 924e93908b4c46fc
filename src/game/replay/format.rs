//! The replay file format: JSON in gzip. Gzip's checksum and length reveal a damaged or truncated
//! file.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Read};
use std::path::Path;

use flate2::read::GzDecoder;
use flate2::{Compression, GzBuilder};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Ending, InputLog, Replay};
use crate::files::printable;
use crate::game::{Assists, Day, GameId, Level, Listing, Shuffle, Source, check_ranges};

/// The value of the `format` field, which identifies a replay.
const FORMAT: &str = "raycade-replay";
/// The version of the file format that is written. All earlier versions are read too.
const VERSION: u32 = 5;
/// The version of the games' rules. It goes up when a game's code would play the same level,
/// tuning, seed and inputs differently. The old rules are then kept for the replays that name them.
const RULES: u32 = 1;
const GZIP_MAGIC: &[u8] = b"\x1f\x8b";
/// The limit on the decompressed size. It leaves room for the longest input log and the largest
/// map.
const MAX_UNPACKED_MIB: u64 = 256;

/// Why a file cannot be read as a replay.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    #[error("it is not a replay; `--record FILE` makes one")]
    NotAReplay,
    #[error("it is cut off: its end is missing")]
    Truncated,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it unpacks to more than the limit of {MAX_UNPACKED_MIB} MiB")]
    TooLarge,
    /// The file's format version and rules version.
    #[error(
        "it comes from a newer Raycade (format {0}, rules {1}); this one plays up to format {VERSION}, rules {RULES}"
    )]
    Newer(u32, u32),
}

/// The fields that every version of the format begins with.
#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    rules: u32,
}

/// The fields that follow the header.
#[derive(Serialize, Deserialize)]
struct Body {
    title: String,
    origin: Origin,
    /// One entry: the game's name, and the level as that game writes it.
    level: BTreeMap<String, Box<RawValue>>,
    seed: u64,
    #[serde(default, skip_serializing_if = "Assists::is_none")]
    assists: Assists,
    ending: Ending,
    inputs: InputLog,
    /// Only in a saved round. It is left as JSON here, since a replay does not need it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resume: Option<Value>,
}

/// The whole JSON object, for writing. It is read in two passes, so that the version is checked
/// first.
#[derive(Serialize)]
struct File {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: Body,
}

/// Where the level came from, so that playback can load its textures from there.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    Builtin(GameId, usize),
    File(String),
    Shuffle(GameId),
    Daily(GameId, Day),
}

impl Replay {
    /// Whether `bytes` begin as gzip does, which tells a replay from a level file.
    pub fn has_gzip_magic(bytes: &[u8]) -> bool {
        bytes.starts_with(GZIP_MAGIC)
    }

    /// Whether a file starts as a replay does. The rest of it may be damaged or from a newer release.
    pub fn has_replay_header(file: impl Read) -> bool {
        let mut start = Vec::new();
        // An error is ignored, since what was decompressed before it is enough to decide.
        let _ = GzDecoder::new(file).take(256).read_to_end(&mut start);
        start.retain(|byte| !byte.is_ascii_whitespace());
        start.starts_with(format!(r#"{{"format":"{FORMAT}""#).as_bytes())
    }

    /// Returns the bytes of a replay file.
    pub fn encode(self) -> Vec<u8> {
        compress(
            &self.into_json(None),
            GzBuilder::new(),
            Compression::default(),
        )
    }

    /// Reads and validates a replay file of this or any earlier version.
    pub fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        Self::decode_with_resume(bytes).map(|(replay, _)| replay)
    }

    /// The file's JSON, with `resume` as the field of that name.
    pub(super) fn into_json(self, resume: Option<Value>) -> Vec<u8> {
        let header = Header {
            format: FORMAT.into(),
            version: VERSION,
            rules: RULES,
        };
        let setup = self.level.setup;
        let body = Body {
            title: self.level.listing.title,
            origin: match self.level.listing.source {
                Source::Builtin(game_id, number) => Origin::Builtin(game_id, number),
                Source::File(path) => Origin::File(path.to_string_lossy().into()),
                Source::Shuffle(shuffle) => Origin::Shuffle(shuffle.game),
                Source::Daily(game, day) => Origin::Daily(game, day),
            },
            level: [(setup.game().name.into(), setup.replay_data())].into(),
            seed: self.seed,
            assists: self.assists,
            ending: self.ending,
            inputs: self.inputs,
            resume,
        };
        serde_json::to_vec(&File { header, body }).expect("plain data")
    }

    /// Like [`Self::decode`], but also returns the file's `resume` field, if it has one.
    pub(super) fn decode_with_resume(bytes: &[u8]) -> Result<(Self, Option<Value>), ReplayError> {
        let (json, version) = unpack(bytes)?;
        let damaged = |cause: String| ReplayError::Damaged(printable(&cause));
        let mut body: Body =
            serde_json::from_slice(&json).map_err(|error| damaged(error.to_string()))?;
        let resume = body.resume.take();
        Ok((
            body.upgraded(version).into_replay().map_err(damaged)?,
            resume,
        ))
    }
}

/// Compresses `json` as gzip with the given header.
pub(super) fn compress(json: &[u8], header: GzBuilder, compression: Compression) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut encoder = header.buf_read(json, compression);
    encoder.read_to_end(&mut packed).expect("memory");
    packed
}

/// Returns a replay file's JSON, and its format version, which this release reads.
pub(super) fn unpack(bytes: &[u8]) -> Result<(Vec<u8>, u32), ReplayError> {
    let json = decompress(bytes)?;
    let header = serde_json::from_slice(&json).ok();
    let version = match header.filter(|header: &Header| header.format == FORMAT) {
        None => return Err(ReplayError::NotAReplay),
        Some(Header { version, rules, .. }) if version > VERSION || rules > RULES => {
            return Err(ReplayError::Newer(version, rules));
        }
        Some(header) => header.version,
    };
    Ok((json, version))
}

fn decompress(bytes: &[u8]) -> Result<Vec<u8>, ReplayError> {
    // A file that ends within the magic number counts as truncated.
    if !Replay::has_gzip_magic(bytes) && !GZIP_MAGIC.starts_with(bytes) {
        return Err(ReplayError::NotAReplay);
    }
    let mut json = Vec::new();
    let limit = MAX_UNPACKED_MIB << 20;
    match GzDecoder::new(bytes).take(limit + 1).read_to_end(&mut json) {
        Ok(length) if length as u64 > limit => Err(ReplayError::TooLarge),
        Ok(_) => Ok(json),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(ReplayError::Truncated),
        Err(_) => Err(ReplayError::Damaged("it fails its checksum".into())),
    }
}

impl Body {
    /// Migrates a body that was written in format `version` to the current one.
    fn upgraded(mut self, version: u32) -> Self {
        // In format 1 the Maze's only level was the one that is now its seventh.
        if let (1, Origin::Builtin(game, number)) = (version, &mut self.origin)
            && game.name == "maze"
        {
            *number = 7;
        }
        self
    }

    /// Validates the inputs and the level, and builds the replay. The error names the cause.
    fn into_replay(self) -> Result<Replay, String> {
        self.inputs.check()?;
        let ticks = self.inputs.ticks();
        let max_ticks = Replay::MAX_TICKS;
        if ticks > max_ticks {
            return Err(format!("its {ticks} ticks pass the limit of {max_ticks}"));
        }
        if ticks != self.ending.ticks {
            let claimed = self.ending.ticks;
            return Err(format!("it ends at tick {claimed}, and holds {ticks}"));
        }
        let [(name, data)] = Vec::from_iter(&self.level)[..] else {
            return Err("its `level` does not name one game".into());
        };
        let game = GameId::named(name).ok_or_else(|| format!("there is no game `{name}`"))?;
        let setup = (game.read_replay_data)(data.get())?;
        let listing = Listing {
            has_enemies: setup.has_enemies(),
            source: match self.origin {
                Origin::Builtin(game_id, number) => Source::Builtin(game_id, number),
                Origin::Daily(game, day) => Source::Daily(game, day),
                Origin::File(path) => Source::File(Path::new(&path).into()),
                // The replay holds the levels that were drawn, and not the files that they came from.
                Origin::Shuffle(game) => Source::Shuffle(Shuffle {
                    game,
                    seed: 0,
                    files: [].into(),
                }),
            },
            title: printable(&self.title),
            about: String::new(),
            key: String::new(),
        };
        let level = Level { listing, setup };
        let [slowest, fastest] =
            [Assists::SPEEDS.start(), Assists::SPEEDS.end()].map(|&it| it.into());
        check_ranges(&[("speed", self.assists.speed.into(), slowest, fastest)])?;
        Ok(Replay {
            level,
            ending: self.ending,
            // The inputs are what the rules obey, whatever the field says.
            assists: Assists {
                no_damage: self.assists.no_damage || self.inputs.has_no_damage(),
                ..self.assists
            },
            seed: self.seed,
            inputs: self.inputs,
        })
    }
}
