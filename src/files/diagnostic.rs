//! Collects what is wrong with a level file, and decides how grave each fault is.

use std::path::PathBuf;

use serde::Serialize;

use super::excerpt::Excerpt;
use super::text::Spot;

/// Errors, and apart from them warnings, that one file reports. Further ones are only counted.
const MAX_OF_A_SEVERITY: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Whatever its author could play opens.
    Play,
    /// The same, and so does a level whose goal is walled off, for the search to say so.
    Solve,
    /// The mandatory rules of the 42 school's subjects, and those of the original Wayout.
    Strict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Fault {
    /// A name for the cause that scripts can rely on.
    pub code: &'static str,
    pub message: String,
    /// How to mend it.
    pub help: String,
    pub spot: Option<Spot>,
}

impl Fault {
    pub fn new(code: &'static str, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            code,
            message: message.into(),
            help: help.into(),
            spot: None,
        }
    }

    pub fn at(mut self, spot: impl Into<Option<Spot>>) -> Self {
        self.spot = spot.into();
        self
    }
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    pub fault: Fault,
    pub excerpt: Option<Excerpt>,
    /// Where that is not the file that was asked for, but another of the same level.
    pub file: Option<PathBuf>,
}

#[derive(Debug)]
pub struct Report {
    rules: Rules,
    diagnostics: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
}

impl Report {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            diagnostics: Vec::new(),
            errors: 0,
            warnings: 0,
        }
    }

    pub(super) fn for_another_file(&self) -> Self {
        Self::new(self.rules)
    }

    /// Takes in the report on one of a level's files, which is named unless it is the one asked for.
    pub(super) fn absorb(&mut self, mut other: Self, file: Option<&PathBuf>) {
        (other.diagnostics.iter_mut()).for_each(|one| one.file = file.cloned());
        self.diagnostics.append(&mut other.diagnostics);
        self.errors += other.errors;
        self.warnings += other.warnings;
    }

    pub fn is_ok(&self) -> bool {
        self.errors == 0
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Those with a place come first, since the others often follow from them.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        let all = self.diagnostics.iter();
        let mut errors: Vec<_> = all.filter(|one| one.severity == Severity::Error).collect();
        errors.sort_by_key(|one| one.fault.spot.is_none());
        errors.into_iter()
    }

    /// The message of the first error, for a level that has no file to point into.
    pub(super) fn first_error(&self) -> String {
        let first = self.errors().next();
        first.map_or_else(String::new, |one| one.fault.message.clone())
    }

    /// How many faults were found past the cap.
    pub fn omitted(&self) -> usize {
        self.errors + self.warnings - self.diagnostics.len()
    }

    pub(super) fn is_strict(&self) -> bool {
        self.rules == Rules::Strict
    }

    /// A fault under any rules.
    pub(super) fn error(&mut self, fault: Fault) {
        self.add(Severity::Error, fault);
    }

    /// Worth a word under any rules, but never a failure.
    pub(super) fn warning(&mut self, fault: Fault) {
        self.add(Severity::Warning, fault);
    }

    /// Something that playing works around with a warning, and the strict rules refuse.
    pub(super) fn liberty(&mut self, fault: Fault) {
        match self.rules {
            Rules::Play | Rules::Solve => self.warning(fault),
            Rules::Strict => self.error(fault),
        }
    }

    /// Something that is plainly right for playing, and that the strict rules refuse.
    pub(super) fn strict_error(&mut self, fault: Fault) {
        if self.is_strict() {
            self.error(fault);
        }
    }

    /// A goal that cannot be reached.
    pub(super) fn dead_end(&mut self, fault: Fault) {
        if self.rules != Rules::Solve {
            self.error(fault);
        }
    }

    fn add(&mut self, severity: Severity, fault: Fault) {
        let count = match severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        *count += 1;
        if *count <= MAX_OF_A_SEVERITY {
            self.diagnostics.push(Diagnostic {
                severity,
                fault,
                excerpt: None,
                file: None,
            });
        }
    }

    /// Puts the diagnostics in the file's order and gives each the lines that it is about.
    pub(super) fn quote(&mut self, text: &str) {
        self.diagnostics.sort_by_key(|found| found.fault.spot);
        for found in &mut self.diagnostics {
            found.excerpt = found.fault.spot.and_then(|spot| Excerpt::cut(text, spot));
        }
    }
}
