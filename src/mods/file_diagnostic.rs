//! [`Source`], a text file of a mod, and [`FileDiagnostic`], an error or warning about a mod's file
//! or a level that is being edited.

use std::ops::Range;
use std::sync::Arc;

use crate::files::text::{Span, offset_in};
use crate::files::{Code, Diagnostic, Excerpt, Finding, Severity, file, printable};

/// A text file of a mod, such as a shader.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// The id of the mod that its slider values are saved under.
    pub owner: String,
    /// The path that messages show, escaped for printing.
    pub path: String,
    /// The contents, with LF line endings.
    pub text: Arc<str>,
}

impl Source {
    pub fn is_wgsl(&self) -> bool {
        file::has_extension(self.path.as_ref(), "wgsl")
    }

    /// Returns an error about the byte range `at` of the text.
    pub fn error(&self, at: Range<usize>, message: impl Into<String>) -> FileDiagnostic {
        self.error_at(Some(Span::of(&self.text, at)), message)
    }

    /// Returns an error at the first place where the text has `word` whole, or else about the file.
    pub fn error_at_word(&self, word: &str, message: impl Into<String>) -> FileDiagnostic {
        let is_name = |one: char| one.is_alphanumeric() || one == '_';
        let mut places = self
            .text
            .match_indices(word)
            .map(|(at, _)| at..at + word.len());
        let whole = places.find(|at| {
            !self.text[..at.start].ends_with(is_name) && !self.text[at.end..].starts_with(is_name)
        });
        self.error_at(whole.map(|at| Span::of(&self.text, at)), message)
    }

    /// Returns the error for `what`, which is JSON that begins at the byte `start` of the text.
    pub fn json_error(
        &self,
        start: usize,
        what: &str,
        error: &serde_json::Error,
    ) -> FileDiagnostic {
        let lines = self.text[start..].split_inclusive('\n');
        let before: usize = lines
            .take(error.line().saturating_sub(1))
            .map(str::len)
            .sum();
        let at = (self.text).floor_char_boundary(start + before + error.column().saturating_sub(1));
        let cause = error.to_string();
        let cause = cause
            .rsplit_once(" at line ")
            .map_or(&*cause, |(cause, _)| cause);
        self.error(at..at, format!("cannot read {what}: {}", printable(cause)))
    }

    /// Returns GLSL that the engine adds to this file.
    pub fn generated(&self, text: &str) -> Self {
        Self {
            owner: self.owner.clone(),
            path: format!("{} (as Raycade completes it)", self.path),
            text: text.into(),
        }
    }

    /// Returns an error about `span`, or about the whole file for `None`.
    pub fn error_at(&self, span: Option<Span>, message: impl Into<String>) -> FileDiagnostic {
        let mut file_diagnostic = FileDiagnostic::of(self.path.clone(), message);
        file_diagnostic.diagnostic.finding.span = span;
        file_diagnostic.diagnostic.excerpt = span.and_then(|span| Excerpt::cut(&self.text, span));
        file_diagnostic
    }

    /// Returns the byte range of `part`, which must be a slice of the text.
    pub fn range_of(&self, part: &str) -> Range<usize> {
        let start = offset_in(&self.text, part);
        start..start + part.len()
    }
}

/// A diagnostic with the path of its file. All its text is safe to print in a terminal.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.headline())]
pub struct FileDiagnostic {
    path: String,
    diagnostic: Box<Diagnostic>,
}

impl FileDiagnostic {
    /// Returns an error about a whole file or folder.
    pub fn of(path: String, message: impl Into<String>) -> Self {
        let diagnostic = Box::new(Diagnostic {
            severity: Severity::Error,
            finding: Finding::new(Code::Mod, message, ""),
            excerpt: None,
            file: None,
        });
        Self { path, diagnostic }
    }

    /// Wraps a diagnostic about the level file at `path`.
    pub fn from_diagnostic(path: String, diagnostic: Diagnostic) -> Self {
        let diagnostic = Box::new(diagnostic);
        Self { path, diagnostic }
    }

    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.diagnostic.finding.help = help.into();
        self
    }

    pub fn into_warning(mut self) -> Self {
        self.diagnostic.severity = Severity::Warning;
        self
    }

    /// Returns `file:line:column`, or the file alone if there is no position.
    pub fn location(&self) -> String {
        match self.diagnostic.finding.span {
            Some(Span { line, column, .. }) => format!("{}:{line}:{column}", self.path),
            None => self.path.clone(),
        }
    }

    pub fn message(&self) -> &str {
        &self.diagnostic.finding.message
    }

    /// Returns advice on how to fix it, which may be empty.
    pub fn help(&self) -> &str {
        &self.diagnostic.finding.help
    }

    /// Returns the source line in three parts: before, within and after the span.
    pub fn marked_line(&self) -> Option<[&str; 3]> {
        self.diagnostic.excerpt.as_ref().map(Excerpt::marked_line)
    }

    /// Returns `location: message`.
    pub fn headline(&self) -> String {
        format!("{}: {}", self.location(), self.message())
    }

    /// Returns a one-line form for the screen: the file's name without its folders, the message,
    /// and the first line of the help.
    pub fn notice(&self) -> String {
        let place = self.location();
        let place = place.rsplit(['/', '\\']).next().unwrap_or_default();
        let help = self
            .help()
            .lines()
            .next()
            .filter(|help| !help.ends_with(':'));
        let help = help.map(|help| format!("; {help}")).unwrap_or_default();
        format!("{place}: {}{help}", self.message())
    }

    /// Formats it as a compiler would, with ANSI colours.
    pub fn render(&self) -> String {
        self.diagnostic.render(&self.path)
    }
}
