//! All that passes between the shell and the host.

use std::path::PathBuf;
use std::sync::Arc;

use glam::Vec2;

use super::{Concern, Modding};
use crate::game::{Kind, Level, Listing, Replay, Source};
use crate::level::{Art, Files};
use crate::mods::{self, Problem};
use crate::store::{Action, Entry, Key, ModChange, Pad, Progress, Scores, Settings};

/// What the host tells the shell.
#[derive(Debug)]
pub enum Event {
    /// A key that has gone down, if it is one that can be bound, and what it types.
    KeyDown(Option<Key>, Option<char>),
    KeyUp(Key),
    /// A combination of keys that the desktop's custom binds to an action.
    Shortcut(Action),
    /// Where the mouse points on the canvas.
    Pointer(Vec2),
    /// Whether it has gone down or up.
    Button(Button, bool),
    /// Notches, towards the user.
    Wheel(i32),
    /// Counts that a captured mouse has moved to the right.
    Look(f64),
    /// With the number of the pad.
    #[cfg_attr(
        not(any(feature = "gamepad", test)),
        expect(dead_code, reason = "no pad is read")
    )]
    Pad(usize, PadEvent),
    Focus(bool),
    Hidden(bool),
    Dropped(PathBuf),
    Adapter {
        is_software: bool,
    },
    /// Something to show the player for a few seconds.
    Notice(String),

    Opened(Source, Result<Opened, String>),
    Previewed(Source, Result<Level, String>),
    /// The level that is watched has been saved.
    Reloaded(Source, Level),
    /// The user's own levels for a game, and the folder that they are looked for in.
    Listed(Vec<Listing>, String),
    Scores(Scores),

    /// The mods that there are, and the folder that the user's own are looked for in.
    Mods(Vec<mods::Listing>, String),
    Modded(Modding),
    /// The pictures that levels are to be read with from now on, and the 2D art.
    Restyled(Files, Arc<Art>),
    /// `None` once it is mended.
    Problem(Concern, Option<Problem>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    not(any(feature = "gamepad", test)),
    expect(dead_code, reason = "no pad is read")
)]
pub enum PadEvent {
    /// With its name.
    Connected(String),
    Disconnected,
    /// From 0 to 1, since a trigger may be partly down.
    Button(Pad, f32),
    /// From -1 to 1, right or up, with no dead zone.
    Axis(Axis, f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    not(any(feature = "gamepad", test)),
    expect(dead_code, reason = "no pad is read")
)]
pub enum Axis {
    LeftX,
    LeftY,
    RightX,
    RightY,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "one is opened at a time")]
pub enum Opened {
    Level(Level),
    Replay(Box<Replay>),
}

impl Opened {
    pub fn level(&self) -> &Level {
        match self {
            Self::Level(level) => level,
            Self::Replay(replay) => &replay.level,
        }
    }

    /// Keeps up with its level being read again, so that a retry is in the newest pictures.
    pub(super) fn hear(&mut self, event: &Event) {
        if let Event::Previewed(source, Ok(level)) | Event::Reloaded(source, level) = event
            && *source == self.level().listing.source
        {
            match self {
                Self::Level(own) => own.renew(level),
                Self::Replay(replay) => _ = replay.level.borrow_looks(level),
            }
        }
    }
}

/// A level in a file, with what it is read from.
#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    pub level: PathBuf,
    pub others: Vec<PathBuf>,
    pub files: Files,
}

impl Watch {
    pub fn of(level: &Level, files: &Files) -> Option<Self> {
        let Source::File(path) = &level.listing.source else {
            return None;
        };
        Some(Self {
            level: path.clone(),
            others: level.files().into(),
            files: files.clone(),
        })
    }
}

/// What the shell asks of the host.
#[derive(Debug)]
pub enum Request {
    /// Answered by [`Event::Opened`].
    Open(Source, Files),
    /// Answered by [`Event::Previewed`].
    Preview(Source, Files),
    /// Answered by [`Event::Reloaded`] or an [`Event::Problem`], each time that it is saved.
    Watch(Option<Watch>),
    /// Answered by [`Event::Listed`].
    List(Kind),
    /// Answered by [`Event::Scores`], if they can be read.
    Scores,
    /// Answered by [`Event::Mods`].
    ListMods,
    /// With its id. Answered by [`Event::Modded`].
    UseMod(Option<String>),
    /// As they were, and as they are.
    SaveSettings(Box<(Settings, Settings)>),
    /// With the key of its table. Answered by [`Event::Scores`], if they can be saved.
    SaveScore(String, Entry),
    SaveProgress(Progress),
    SaveMod(ModChange),
    SaveReplay(Box<Replay>),
    /// With the extension of its format.
    Screenshot(&'static str),
    Quit,
}
