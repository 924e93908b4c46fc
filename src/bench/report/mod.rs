//! Shows the results of `raycade bench`. `summary` puts one run into words and tables, and `comparison`
//! several. The [`Report`] that either makes can be printed, or saved as a chart or a page.

mod chart;
mod comparison;
mod conclusions;
mod html;
mod summary;
pub mod words;

use glam::UVec2;
use image::RgbaImage;

pub use comparison::{MAX_RUNS, SavedRun};
pub use html::HTML_START;

use super::statistics::Estimate;

/// The size of a scene's picture, in pixels.
pub const PICTURE_SIZE: UVec2 = UVec2::new(640, 360);

/// All that is shown of one run or of several. Its texts have no control characters, but are not
/// escaped for any markup.
#[derive(Default)]
pub struct Report {
    pub title: &'static str,
    /// Lines that describe the machine and the settings.
    pub machine: Vec<String>,
    pub sections: Vec<Section>,
    pub sweeps: Vec<Sweep>,
    /// What follows from the run as a whole, and any warning.
    pub conclusions: Vec<String>,
    /// Paragraphs on how the figures were taken.
    pub method: Vec<&'static str>,
}

/// The results of one scene at one size.
#[derive(Default)]
pub struct Section {
    pub heading: String,
    /// The first row has the columns' names.
    pub table: Vec<Vec<String>>,
    pub notes: Vec<String>,
    pub bars: Vec<Bar>,
    pub picture: Option<RgbaImage>,
}

/// One time in milliseconds, for a chart.
#[derive(Clone)]
pub struct Bar {
    pub label: String,
    /// The name of its path, which chooses its colour.
    pub path: String,
    pub time: Estimate,
}

/// The times along one axis of a sweep.
pub struct Sweep {
    pub axis: String,
    /// In ascending order: each value, its label, and each path's time there.
    pub points: Vec<(f64, String, Vec<Bar>)>,
}

impl Report {
    /// Returns the sections as text for a terminal, each after a blank line.
    pub fn section_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for Section {
            heading,
            table,
            notes,
            ..
        } in &self.sections
        {
            lines.extend([String::new(), heading.clone()]);
            let width = |column: usize| table.iter().map(|row| row[column].chars().count()).max();
            for row in table {
                let cells = row.iter().enumerate().map(|(column, cell)| {
                    let width = width(column).unwrap_or(0);
                    match column {
                        0 => format!("  {cell:<width$}"),
                        _ => format!("  {cell:>width$}"),
                    }
                });
                lines.push(cells.collect::<String>().trim_end().into());
            }
            lines.extend(notes.iter().map(|note| format!("  {note}")));
        }
        lines
    }
}
