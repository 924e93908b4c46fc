//! A replay as a file: JSON in gzip, whose checksum and length tell a damaged or cut-off one.

use std::io::{ErrorKind, Read};
use std::path::Path;
use std::sync::Arc;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use serde::{Deserialize, Serialize};

use super::{Ending, Replay, Tape};
use crate::game::level::Content;
use crate::game::maze::{self, Plan};
use crate::game::{Kind, Level, Listing, Source, breaker, forage, platformer, wayout};
use crate::level::printable;

const FORMAT: &str = "raycade-replay";
const VERSION: u32 = 3;
/// Goes up when a game's code would play the same level, tuning, seed and inputs differently. The
/// old rules are then kept for the replays that name them.
const RULES: u32 = 1;
const GZIP_MARK: &[u8] = b"\x1f\x8b";
/// Room for the longest tape and the largest map.
const MAX_UNPACKED_MIB: u64 = 256;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    #[error("it is not a replay; `--record FILE` makes one")]
    Foreign,
    #[error("it is cut off: its end is missing")]
    CutOff,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it unpacks to more than the limit of {MAX_UNPACKED_MIB} MiB")]
    TooLarge,
    #[error(
        "it comes from a newer Raycade (format {0}, rules {1}); this one plays up to format {VERSION}, rules {RULES}"
    )]
    Newer(u32, u32),
}

/// What every version begins with.
#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
    rules: u32,
}

#[derive(Serialize, Deserialize)]
struct Body {
    title: String,
    origin: Origin,
    level: Setup,
    seed: u64,
    ending: Ending,
    inputs: Tape,
}

#[derive(Serialize)]
struct File {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: Body,
}

/// Where the level's pictures may still be found.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    Builtin(Kind, usize),
    File(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Setup {
    Forage(forage::Rules),
    Maze { plan: Plan, tuning: maze::Tuning },
    Wayout(wayout::Record),
    Platformer(platformer::Record),
    Breaker(breaker::Record),
}

impl Replay {
    /// Whether a file that begins with `bytes` is meant to be a replay.
    pub fn is_marked(bytes: &[u8]) -> bool {
        bytes.starts_with(GZIP_MARK)
    }

    pub fn encode(self) -> Vec<u8> {
        let header = Header {
            format: FORMAT.into(),
            version: VERSION,
            rules: RULES,
        };
        let body = Body {
            title: self.level.listing.title,
            origin: match self.level.listing.source {
                Source::Builtin(kind, number) => Origin::Builtin(kind, number),
                Source::File(path) => Origin::File(path.to_string_lossy().into()),
            },
            level: match self.level.content {
                Content::Forage(rules) => Setup::Forage(rules),
                Content::Wayout(setup) => Setup::Wayout(setup.record()),
                Content::Platformer(setup) => Setup::Platformer(setup.record()),
                Content::Breaker(setup) => Setup::Breaker(setup.record()),
                Content::Maze(level, tuning) => {
                    let plan = Plan::of(&level);
                    Setup::Maze { plan, tuning }
                }
            },
            seed: self.seed,
            ending: self.ending,
            inputs: self.tape,
        };
        let json = serde_json::to_vec(&File { header, body }).expect("plain data");
        let mut packed = Vec::new();
        let mut packer = GzEncoder::new(&json[..], Compression::default());
        packer.read_to_end(&mut packed).expect("memory");
        packed
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        let json = unpack(bytes)?;
        let header = serde_json::from_slice(&json).ok();
        let version = match header.filter(|header: &Header| header.format == FORMAT) {
            None => return Err(ReplayError::Foreign),
            Some(Header { version, rules, .. }) if version > VERSION || rules > RULES => {
                return Err(ReplayError::Newer(version, rules));
            }
            Some(header) => header.version,
        };
        let body = serde_json::from_slice(&json).map_err(|error| error.to_string());
        body.and_then(|body: Body| body.upgraded(version).check())
            .map_err(|cause| ReplayError::Damaged(printable(&cause)))
    }
}

fn unpack(bytes: &[u8]) -> Result<Vec<u8>, ReplayError> {
    if !Replay::is_marked(bytes) && !GZIP_MARK.starts_with(bytes) {
        return Err(ReplayError::Foreign);
    }
    let (mut json, limit) = (Vec::new(), MAX_UNPACKED_MIB << 20);
    match GzDecoder::new(bytes).take(limit + 1).read_to_end(&mut json) {
        Ok(length) if length as u64 > limit => Err(ReplayError::TooLarge),
        Ok(_) => Ok(json),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(ReplayError::CutOff),
        Err(_) => Err(ReplayError::Damaged("it fails its checksum".into())),
    }
}

impl Body {
    fn upgraded(mut self, version: u32) -> Self {
        // In format 1 the Courtyards were the Maze's only level.
        if let (1, Origin::Builtin(Kind::Maze, number)) = (version, &mut self.origin) {
            *number = Kind::COURTYARDS.1;
        }
        self
    }

    fn check(self) -> Result<Replay, String> {
        self.inputs.check()?;
        let (ticks, most) = (self.inputs.ticks(), Replay::MAX_TICKS);
        if ticks > most {
            return Err(format!("its {ticks} ticks pass the limit of {most}"));
        }
        if ticks != self.ending.ticks {
            let claimed = self.ending.ticks;
            return Err(format!("it ends at tick {claimed}, and holds {ticks}"));
        }
        let content = match self.level {
            Setup::Forage(rules) => rules.check().map(|()| Content::Forage(rules))?,
            Setup::Wayout(record) => Content::Wayout(record.check()?.into()),
            Setup::Platformer(record) => Content::Platformer(record.check()?.into()),
            Setup::Breaker(record) => Content::Breaker(record.check()?.into()),
            Setup::Maze { plan, tuning } => {
                tuning.check()?;
                Content::Maze(Arc::new(plan.dress()?), tuning)
            }
        };
        let listing = Listing {
            source: match self.origin {
                Origin::Builtin(kind, number) => Source::Builtin(kind, number),
                Origin::File(path) => Source::File(Path::new(&path).into()),
            },
            title: printable(&self.title),
            about: String::new(),
            key: String::new(),
        };
        let level = Level { listing, content };
        Ok(Replay::new(level, self.seed, self.inputs, self.ending))
    }
}
