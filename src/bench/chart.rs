//! Draws the results of `raycade bench` as an SVG bar chart: a bar for each render path, on one
//! logarithmic scale.

use super::machine::Machine;
use super::measurement::{Measurement, SceneResults};
use super::paths::RenderPath;
use super::table::{format_number, heading};

/// The chart's width. All lengths here are in SVG pixels.
const WIDTH: f64 = 860.0;
const MARGIN: f64 = 24.0;
const BARS_LEFT: f64 = 190.0;
const BARS_RIGHT: f64 = WIDTH - 90.0;
/// The height of a line of text or a bar's row.
const LINE: f64 = 20.0;
const STYLE: &str = "text{font:13px sans-serif;fill:#1d1730}.title{font-size:19px;font-weight:bold}\
    .heading{font-weight:bold}.faint{fill:#65677f}line{stroke:#d8d8e0}.spread{stroke:#1d1730}";

/// Returns the whole SVG document.
pub fn svg(machine: &Machine, all_results: &[SceneResults]) -> String {
    let all = all_results.iter().flat_map(|results| &results.measurements);
    let mut chart = Chart::spanning(all);
    chart.text_line(
        "title",
        "Raycade: milliseconds a frame (shorter is faster, logarithmic scale)",
    );
    for line in machine.describe() {
        chart.text_line("faint", &line);
    }
    chart.text_line(
        "faint",
        "A bar is the median, and the black line the middle half of the samples.",
    );
    for results in all_results {
        chart.y += LINE / 2.0;
        let warning = if results.pictures_agree() {
            ""
        } else {
            " (the pictures do not agree)"
        };
        chart.text_line(
            "heading",
            &(heading(&results.scene, results.size) + warning),
        );
        chart.scale(results.measurements.len());
        for measurement in &results.measurements {
            chart.bar(measurement);
        }
        chart.y += LINE;
    }
    let (body, height) = (chart.body, chart.y + MARGIN);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
         viewBox=\"0 0 {WIDTH} {height}\">\n<style>{STYLE}</style>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n"
    )
}

/// The SVG elements written so far, from the top down.
struct Chart {
    body: String,
    /// The baseline of the line that was written last.
    y: f64,
    /// The powers of ten at the scale's two ends.
    decades: [i32; 2],
}

impl Chart {
    /// Returns an empty chart whose scale covers the quartiles of all `measurements`.
    fn spanning<'a>(measurements: impl Iterator<Item = &'a Measurement> + Clone) -> Self {
        let at = |fraction| {
            measurements
                .clone()
                .map(move |one| one.times.quantile(fraction).max(1e-6).log10())
        };
        let least = at(0.25).reduce(f64::min).unwrap_or(0.0);
        let most = at(0.75).fold(least, f64::max);
        Self {
            body: String::new(),
            y: MARGIN / 2.0,
            decades: [(least - 0.1).floor() as i32, most.ceil() as i32],
        }
    }

    /// Returns the x coordinate of a time on the scale.
    fn x_of(&self, millis: f64) -> f64 {
        let [least, most] = self.decades.map(f64::from);
        BARS_LEFT + (BARS_RIGHT - BARS_LEFT) * (millis.log10().max(least) - least) / (most - least)
    }

    fn text_line(&mut self, class: &str, text: &str) {
        self.y += LINE;
        self.text([MARGIN, self.y], class, "start", text);
    }

    fn text(&mut self, [x, y]: [f64; 2], class: &str, anchor: &str, text: &str) {
        let text = text
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        // XML cannot represent these two characters.
        let text = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        self.body += &format!(
            "<text x=\"{x:.1}\" y=\"{y}\" class=\"{class}\" text-anchor=\"{anchor}\">{text}</text>\n"
        );
    }

    fn line(&mut self, class: &str, [x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) {
        self.body += &format!(
            "<line class=\"{class}\" x1=\"{x1:.1}\" y1=\"{y1}\" x2=\"{x2:.1}\" y2=\"{y2}\"/>\n"
        );
    }

    /// Draws the grid lines behind the next `bars` bars, and their labels below them.
    fn scale(&mut self, bars: usize) {
        let (top, bottom) = (self.y + 5.0, self.y + LINE * bars as f64 + 5.0);
        for decade in self.decades[0]..=self.decades[1] {
            let (millis, decimals) = (10f64.powi(decade), (-decade).max(0) as usize);
            let x = self.x_of(millis);
            self.line("scale", [x, top], [x, bottom]);
            self.text(
                [x, bottom + 14.0],
                "faint",
                "middle",
                &format!("{millis:.decimals$}"),
            );
        }
    }

    fn bar(&mut self, measurement: &Measurement) {
        self.y += LINE;
        let (y, times) = (self.y, &measurement.times);
        // The two raycasters get strong colours, and their baselines pale ones.
        let colour = match measurement.path {
            RenderPath::GPU => "#ee6c4c",
            RenderPath::Gpu(_) => "#f7c4b4",
            RenderPath::Cpu => "#3c70ce",
            _ => "#b4c9ee",
        };
        let [low, median, high] =
            [0.25, 0.5, 0.75].map(|fraction| self.x_of(times.quantile(fraction)));
        let (top, width) = (y - 12.0, median - BARS_LEFT);
        self.body += &format!(
            "<rect x=\"{BARS_LEFT}\" y=\"{top}\" width=\"{width:.1}\" height=\"15\" fill=\"{colour}\"/>\n"
        );
        self.line("spread", [low, y - 4.5], [high, y - 4.5]);
        self.text([BARS_LEFT - 8.0, y], "path", "end", &measurement.label());
        self.text(
            [high + 6.0, y],
            "figure",
            "start",
            &format!("{} ms", format_number(times.median())),
        );
    }
}
