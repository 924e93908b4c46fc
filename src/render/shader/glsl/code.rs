//! The text that is written for naga, which remembers where the modder wrote each piece of it.

use std::ops::Range;

/// The way back from a module's spans to the modder's text.
#[derive(Clone, Default)]
pub struct Origins(Vec<Mark>);

#[derive(Clone)]
struct Mark {
    written: Range<usize>,
    origin: Range<usize>,
}

impl Origins {
    /// None if the span is not in the modder's text.
    pub fn of(&self, span: naga::Span) -> Option<Range<usize>> {
        let span = span.to_range()?;
        let first = (self.0).partition_point(|mark| mark.written.end <= span.start);
        let marks = self.0[first..].iter();
        (marks.take_while(|mark| mark.written.start < span.end))
            .map(|mark| mark.origin.clone())
            .reduce(|all, one| all.start.min(one.start)..all.end.max(one.end))
    }

    /// The last piece before the written text gets so long that `reached` holds.
    pub(super) fn first_where(&self, reached: impl Fn(usize) -> bool) -> Option<Range<usize>> {
        let count = self.0.partition_point(|mark| !reached(mark.written.start));
        Some(self.0[..count].last()?.origin.clone())
    }
}

#[derive(Clone, Default)]
pub struct Code {
    pub text: String,
    pub origins: Origins,
}

impl From<String> for Code {
    fn from(text: String) -> Self {
        let origins = Origins::default();
        Self { text, origins }
    }
}

impl Code {
    /// `text`, standing for what the modder wrote at `origin`.
    pub fn at(text: &str, origin: Range<usize>) -> Self {
        let written = 0..text.len();
        Self {
            text: text.into(),
            origins: Origins(vec![Mark { written, origin }]),
        }
    }

    /// Appends `template` with the next of `parts` in place of each `$`.
    pub fn add(&mut self, template: &str, parts: &[&Self]) {
        let mut parts = parts.iter();
        for piece in template.split('$') {
            self.text += piece;
            let Some(part) = parts.next() else { break };
            let shift = self.text.len();
            self.text += &part.text;
            (self.origins.0).extend(part.origins.0.iter().map(|mark| Mark {
                written: mark.written.start + shift..mark.written.end + shift,
                origin: mark.origin.clone(),
            }));
        }
    }

    /// Appends an item to a list with commas.
    pub fn list(&mut self, item: &Self) {
        self.add(if self.text.is_empty() { "$" } else { ", $" }, &[item]);
    }
}

/// `template` with the next of `parts` in place of each `$`.
pub fn fill(template: &str, parts: &[&Code]) -> Code {
    let mut code = Code::default();
    code.add(template, parts);
    code
}
