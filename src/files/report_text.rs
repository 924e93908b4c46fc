//! Formats a [`Diagnostic`] for a terminal, with its source lines.

use annotate_snippets::{AnnotationKind, Element, Level, Origin, Renderer, Snippet};

use super::diagnostic::{Diagnostic, Severity};
use super::excerpt::{SHOWN_COLUMNS, printable};

impl Diagnostic {
    /// Formats the diagnostic as a compiler would, with ANSI colours. `file` is the path to show.
    pub fn render(&self, file: &str) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let file = printable(file);
        let place: Element = match (&self.excerpt, self.finding.span) {
            (Some(excerpt), _) => Snippet::source(&excerpt.text)
                .path(file)
                .line_start(excerpt.first_line)
                .fold(false)
                .annotation(AnnotationKind::Primary.span(excerpt.marked.clone()))
                .into(),
            (None, Some(span)) => Origin::path(file)
                .line(span.line)
                .char_column(span.column)
                .into(),
            (None, None) => Origin::path(file).into(),
        };
        let title = level
            .primary_title(&self.finding.message)
            .id(self.finding.code.as_str());
        let help = (!self.finding.help.is_empty()).then(|| Level::HELP.message(&self.finding.help));
        let group = title.element(place).elements(help);
        Renderer::styled()
            .term_width(SHOWN_COLUMNS)
            .render(&[group])
    }
}
