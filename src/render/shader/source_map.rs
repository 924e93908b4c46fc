//! Maps the spans in a shader compiler's errors to locations in a mod's files.

use std::ops::Range;

use crate::files::printable;
use crate::mods::{FileDiagnostic, Source};

/// A range of the bytes of one of a mod's files.
pub struct Location<'a> {
    pub source: &'a Source,
    /// The file's index among the program's files.
    pub number: u32,
    pub at: Range<usize>,
}

/// Maps the text that the compiler has read back to the files that the modder wrote.
pub trait SourceMap {
    /// The mod's files that are in this module.
    fn sources(&self) -> Vec<&Source>;

    /// The mod's files that are in any variant of the same program, indexed by
    /// [`Location::number`].
    fn program(&self) -> Vec<Source> {
        self.sources().into_iter().cloned().collect()
    }

    /// Returns where `span` is in the mod's files, or `None` if it is in the engine's own text.
    fn locate(&self, span: naga::Span) -> Option<Location<'_>>;

    /// Returns a diagnostic for an error whose spans are all in the engine's text, or that has
    /// none.
    fn blame(&self, _: &[naga::Span], message: String) -> FileDiagnostic {
        self.sources()[0].error(0..0, message)
    }

    /// Returns a diagnostic at the first of `spans` that is in the mod's files.
    fn error(&self, spans: &[naga::Span], message: &str) -> FileDiagnostic {
        let message = printable(message);
        match spans.iter().find_map(|&span| self.locate(span)) {
            Some(place) => place.source.error(place.at, message),
            None => self.blame(spans, message),
        }
    }
}
