//! Joins the files of an effect in GLSL into one text, and maps places in it back to them.

use std::ops::Range;

use super::{Location, SourceMap, glsl};
use crate::files::printable;
use crate::mods::{FileDiagnostic, Source};

/// The texts of one or more files, each followed by a line end.
pub struct GlslText {
    pub joined: String,
    sources: Vec<Source>,
    /// Where each file begins in `joined`.
    starts: Vec<usize>,
    /// The index of the file that gets the errors which have no place.
    blamed: usize,
}

impl GlslText {
    pub fn new(sources: Vec<Source>) -> Self {
        let (mut joined, mut starts) = (String::new(), Vec::new());
        for source in &sources {
            starts.push(joined.len());
            // The space keeps a backslash at the end from joining two files into one line.
            joined.extend([&*source.text, " \n"]);
        }
        Self {
            joined,
            sources,
            starts,
            blamed: 0,
        }
    }

    /// Makes `source`, which is one of the files, the one that gets the errors which have no place.
    pub fn blaming(self, source: &Source) -> Self {
        let blamed = self.sources.iter().position(|own| own == source);
        Self {
            blamed: blamed.unwrap_or(0),
            ..self
        }
    }

    /// Returns the file and the place in it of a range of the joined text.
    pub fn location(&self, range: Range<usize>) -> Location<'_> {
        let number = self.starts.partition_point(|&start| start <= range.start) - 1;
        let source = &self.sources[number];
        let within = |at: usize| (at - self.starts[number]).min(source.text.len());
        Location {
            source,
            number: number as u32,
            at: within(range.start)..within(range.end),
        }
    }

    pub fn diagnostic(&self, diagnostic: glsl::Diagnostic) -> FileDiagnostic {
        let message = printable(&diagnostic.message);
        let problem = if diagnostic.range.is_empty() {
            self.blame(&[], message)
        } else {
            let place = self.location(diagnostic.range);
            place.source.error(place.at, message)
        };
        problem.with_help(diagnostic.help)
    }
}

impl SourceMap for GlslText {
    fn sources(&self) -> Vec<&Source> {
        self.sources.iter().collect()
    }

    fn locate(&self, span: naga::Span) -> Option<Location<'_>> {
        glsl::source_range(span).map(|range| self.location(range))
    }

    fn blame(&self, _: &[naga::Span], message: String) -> FileDiagnostic {
        self.sources[self.blamed].error(0..0, message)
    }
}
