//! Collects the errors and warnings about a level file, and sets each one's severity by the
//! [`Rules`] in force.

use std::path::PathBuf;

use serde::Serialize;

use super::Code;
use super::excerpt::Excerpt;
use super::text::Span;

/// The most errors, and the most warnings, that are kept for one file. The rest are only counted.
const MAX_PER_SEVERITY: usize = 25;

/// How strictly a level file is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Lenient: any level that its author could play loads.
    Play,
    /// Like `Play`, but a level whose goal is walled off loads too, so that the solver can report
    /// it.
    Solve,
    /// The mandatory rules of the 42 school's subjects, and those of the original Wayout.
    Strict,
}

/// An error stops a level from loading, and a warning does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// What is wrong and where, before it is given a severity.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The cause, whose name scripts can rely on.
    pub code: Code,
    pub message: String,
    /// How to fix it. May be empty.
    pub help: String,
    /// The position in the file, or `None` if it concerns the whole file.
    pub span: Option<Span>,
}

impl Finding {
    pub fn new(code: Code, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            code,
            message: message.into(),
            help: help.into(),
            span: None,
        }
    }

    /// Sets the position in the file.
    pub fn at(mut self, span: impl Into<Option<Span>>) -> Self {
        self.span = span.into();
        self
    }
}

/// A [`Finding`] with its severity, ready to show.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    pub finding: Finding,
    /// The source lines around the position.
    pub excerpt: Option<Excerpt>,
    /// Set if it concerns another file of the level than the one that was requested.
    pub file: Option<PathBuf>,
}

/// The diagnostics from reading one level.
#[derive(Debug)]
pub struct Report {
    rules: Rules,
    diagnostics: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
}

impl Report {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            diagnostics: Vec::new(),
            errors: 0,
            warnings: 0,
        }
    }

    /// Returns an empty report with the same rules.
    pub fn for_another_file(&self) -> Self {
        Self::new(self.rules)
    }

    /// Merges in the report on one of a level's files. `file` is `None` for the file that was
    /// requested.
    pub fn merge(&mut self, mut other: Self, file: Option<&PathBuf>) {
        for diagnostic in &mut other.diagnostics {
            diagnostic.file = file.cloned();
        }
        self.diagnostics.append(&mut other.diagnostics);
        self.errors += other.errors;
        self.warnings += other.warnings;
    }

    /// Whether there are no errors. There may be warnings.
    pub fn is_ok(&self) -> bool {
        self.errors == 0
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Returns the errors. Those with a position come first, since the others often follow from
    /// them.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        let all = self.diagnostics.iter();
        let mut errors: Vec<_> = all.filter(|one| one.severity == Severity::Error).collect();
        errors.sort_by_key(|one| one.finding.span.is_none());
        errors.into_iter()
    }

    /// Returns the first error's message, or an empty string, for a level that has no file.
    pub fn first_error(&self) -> String {
        let first = self.errors().next();
        first.map_or_else(String::new, |one| one.finding.message.clone())
    }

    /// Returns how many diagnostics were dropped for passing the limit.
    pub fn omitted(&self) -> usize {
        self.errors + self.warnings - self.diagnostics.len()
    }

    pub fn is_strict(&self) -> bool {
        self.rules == Rules::Strict
    }

    /// Reports an error under any rules.
    pub fn error(&mut self, finding: Finding) {
        self.add(Severity::Error, finding);
    }

    /// Reports an error, unless it has been reported already, as for a line that several others use.
    pub fn error_once(&mut self, finding: Finding) {
        if self.is_ok() || !self.has(&finding) {
            self.error(finding);
        }
    }

    /// Whether a diagnostic has the cause and the position of `finding`.
    pub fn has(&self, finding: &Finding) -> bool {
        let mut known = self.diagnostics.iter().map(|one| &one.finding);
        finding.span.is_some()
            && known.any(|one| (one.code, one.span) == (finding.code, finding.span))
    }

    /// Reports a warning under any rules.
    pub fn warning(&mut self, finding: Finding) {
        self.add(Severity::Warning, finding);
    }

    /// Reports an error under the strict rules, and a warning otherwise.
    pub fn warning_or_strict_error(&mut self, finding: Finding) {
        match self.rules {
            Rules::Play | Rules::Solve => self.warning(finding),
            Rules::Strict => self.error(finding),
        }
    }

    /// Reports an error under the strict rules, and nothing otherwise.
    pub fn strict_error(&mut self, finding: Finding) {
        if self.is_strict() {
            self.error(finding);
        }
    }

    /// Reports an unreachable goal as an error, except under [`Rules::Solve`].
    pub fn unreachable_goal(&mut self, finding: Finding) {
        if self.rules != Rules::Solve {
            self.error(finding);
        }
    }

    /// Runs `step`, and discards the diagnostics that it reported if it fails.
    pub fn attempt<T>(
        &mut self,
        step: impl FnOnce(&mut Self) -> Result<T, Finding>,
    ) -> Result<T, Finding> {
        let (kept, errors, warnings) = (self.diagnostics.len(), self.errors, self.warnings);
        let result = step(self);
        if result.is_err() {
            self.diagnostics.truncate(kept);
            (self.errors, self.warnings) = (errors, warnings);
        }
        result
    }

    fn add(&mut self, severity: Severity, finding: Finding) {
        let count = match severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        *count += 1;
        if *count <= MAX_PER_SEVERITY {
            self.diagnostics.push(Diagnostic {
                severity,
                finding,
                excerpt: None,
                file: None,
            });
        }
    }

    /// Sorts the diagnostics by position, and attaches to each its excerpt of the file's `text`.
    pub fn attach_excerpts(&mut self, text: &str) {
        self.diagnostics.sort_by_key(|found| found.finding.span);
        for found in &mut self.diagnostics {
            found.excerpt = found.finding.span.and_then(|span| Excerpt::cut(text, span));
        }
    }
}
