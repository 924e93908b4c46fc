//! A text file of a mod, and a message about a place in one or in a level that is being edited.

use std::ops::Range;
use std::sync::Arc;

use crate::level::text::{Spot, offset_in};
use crate::level::{Diagnostic, Excerpt, Fault, Severity, file};

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// The mod that its sliders are remembered under.
    pub owner: String,
    /// As it is shown.
    pub path: String,
    /// With LF line ends.
    pub text: Arc<str>,
}

impl Source {
    pub fn is_wgsl(&self) -> bool {
        file::has_extension(self.path.as_ref(), "wgsl")
    }

    /// `at` is a range of the text's bytes.
    pub fn problem(&self, at: Range<usize>, message: impl Into<String>) -> Problem {
        self.problem_at(Some(Spot::of(&self.text, at)), message)
    }

    pub fn problem_at(&self, spot: Option<Spot>, message: impl Into<String>) -> Problem {
        let mut problem = Problem::of(self.path.clone(), message);
        problem.diagnostic.fault.spot = spot;
        problem.diagnostic.excerpt = spot.and_then(|spot| Excerpt::cut(&self.text, spot));
        problem
    }

    /// Where `part`, a slice of the text, stands in it.
    pub fn range_of(&self, part: &str) -> Range<usize> {
        let start = offset_in(&self.text, part);
        start..start + part.len()
    }
}

/// All its words are safe to print.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.headline())]
pub struct Problem {
    path: String,
    diagnostic: Box<Diagnostic>,
}

impl Problem {
    /// About a whole file or folder.
    pub fn of(path: String, message: impl Into<String>) -> Self {
        let diagnostic = Box::new(Diagnostic {
            severity: Severity::Error,
            fault: Fault::new("mod", message, ""),
            excerpt: None,
            file: None,
        });
        Self { path, diagnostic }
    }

    /// About a level that is being played.
    pub fn from_diagnostic(path: String, diagnostic: Diagnostic) -> Self {
        let diagnostic = Box::new(diagnostic);
        Self { path, diagnostic }
    }

    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.diagnostic.fault.help = help.into();
        self
    }

    pub(super) fn into_warning(mut self) -> Self {
        self.diagnostic.severity = Severity::Warning;
        self
    }

    /// `file:line:column`, or the file alone.
    pub fn place(&self) -> String {
        match self.diagnostic.fault.spot {
            Some(Spot { line, column, .. }) => format!("{}:{line}:{column}", self.path),
            None => self.path.clone(),
        }
    }

    pub fn message(&self) -> &str {
        &self.diagnostic.fault.message
    }

    pub fn help(&self) -> &str {
        &self.diagnostic.fault.help
    }

    /// The line that it is about, in three parts: before the mark, within it and after it.
    pub fn marked_line(&self) -> Option<[&str; 3]> {
        self.diagnostic.excerpt.as_ref().map(Excerpt::marked_line)
    }

    pub fn headline(&self) -> String {
        format!("{}: {}", self.place(), self.message())
    }

    /// A warning as the screen shows it, with the file's name alone.
    pub fn notice(&self) -> String {
        let place = self.place();
        let place = place.rsplit(['/', '\\']).next().unwrap_or_default();
        let help = self
            .help()
            .lines()
            .next()
            .filter(|help| !help.ends_with(':'));
        let help = help.map(|help| format!("; {help}")).unwrap_or_default();
        format!("{place}: {}{help}", self.message())
    }

    /// As a compiler would lay it out, with ANSI colours.
    pub fn render(&self) -> String {
        self.diagnostic.render(&self.path)
    }
}
