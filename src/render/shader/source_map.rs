//! The way from a fault that the compiler finds to a place in a mod's files.

use std::ops::Range;

use crate::level::printable;
use crate::mods::{Problem, Source};

/// A range of the bytes of one of a mod's files.
pub struct Place<'a> {
    pub source: &'a Source,
    /// Of the file, among those that its program is made from.
    pub number: u32,
    pub at: Range<usize>,
}

/// Leads from what the compiler has read back to what the modder has written.
pub trait SourceMap {
    /// The mod's files that are in this module.
    fn sources(&self) -> Vec<&Source>;

    /// The mod's files that are in any module of the same program, by their numbers.
    fn program(&self) -> Vec<Source> {
        self.sources().into_iter().cloned().collect()
    }

    /// `None` in the engine's own text.
    fn place(&self, span: naga::Span) -> Option<Place<'_>>;

    /// For a fault that the compiler sees in the engine's own text, or nowhere.
    fn blame(&self, _: &[naga::Span], message: String) -> Problem {
        self.sources()[0].problem(0..0, message)
    }

    /// At the first of `spans` that is the modder's.
    fn problem(&self, spans: &[naga::Span], message: &str) -> Problem {
        let message = printable(message);
        match spans.iter().find_map(|&span| self.place(span)) {
            Some(place) => place.source.problem(place.at, message),
            None => self.blame(spans, message),
        }
    }
}
