//! Draws the times of a report as SVG charts on logarithmic scales: bars for the paths of a scene, and
//! lines for a sweep.

use html_escape::encode_text;

use super::words::number;
use super::{Bar, Report, Section, Sweep};

/// A chart's width. All lengths here are in SVG pixels.
const WIDTH: f64 = 860.0;
const MARGIN: f64 = 24.0;
/// The room for the time after a bar, and for one character of the label before it.
const FIGURE_WIDTH: f64 = 80.0;
const CHARACTER_WIDTH: f64 = 6.8;
/// A longer label is cut short.
const MAX_LABEL_CHARACTERS: usize = 48;
/// The height of a line of text or a bar's row, and that of a sweep's plot.
const LINE: f64 = 20.0;
const PLOT_HEIGHT: f64 = 220.0;
const STYLE: &str = "svg text{font:13px sans-serif;fill:#1d1730}svg .title{font-size:19px;font-weight:bold}\
    svg .heading{font-weight:bold}svg .faint{fill:#65677f}.scale{stroke:#d8d8e0}.spread{stroke:#1d1730}";

impl Report {
    /// Returns an SVG document with the bars of every section, on one scale.
    pub fn to_svg(&self) -> String {
        let all = self.sections.iter().flat_map(|section| &section.bars);
        let mut chart = Chart::spanning(all);
        chart.text_line(
            "title",
            "Raycade: milliseconds a frame (shorter is faster, logarithmic scale)",
        );
        for line in &self.machine {
            chart.text_line("faint", line);
        }
        chart.text_line(
            "faint",
            "A bar is the median, and the black line its 95% interval.",
        );
        for line in &self.conclusions {
            for sentence in line.split_inclusive(". ") {
                chart.text_line("faint", sentence);
            }
        }
        for section in &self.sections {
            chart.y += LINE / 2.0;
            let disagrees = section
                .notes
                .iter()
                .any(|note| note.contains("DO NOT AGREE"));
            let warning = if disagrees {
                " (the pictures do not agree)"
            } else {
                ""
            };
            chart.text_line("heading", &format!("{}{warning}", section.heading));
            chart.bars(&section.bars);
        }
        chart.finish()
    }
}

impl Section {
    /// Returns an SVG element with its bars.
    pub(super) fn to_svg(&self) -> String {
        let mut chart = Chart::spanning(self.bars.iter());
        chart.bars(&self.bars);
        chart.finish()
    }
}

impl Sweep {
    /// Returns an SVG element with a line for each path.
    pub(super) fn to_svg(&self) -> String {
        let all = || self.points.iter().flat_map(|(.., bars)| bars);
        let mut chart = Chart::spanning(all());
        let (left, right, bottom) = (3.0 * MARGIN, WIDTH - 6.0 * MARGIN, MARGIN + PLOT_HEIGHT);
        let logs = self.points.iter().map(|(value, ..)| value.max(1.0).log10());
        let (least, most) = (
            logs.clone().fold(f64::MAX, f64::min),
            logs.clone().fold(0.0, f64::max),
        );
        let xs: Vec<_> = logs
            .map(|log| {
                left + MARGIN
                    + (right - left - 2.0 * MARGIN) * (log - least) / (most - least).max(1e-9)
            })
            .collect();
        let scale = chart.scale;
        let y_of = |millis| bottom - PLOT_HEIGHT * scale.fraction(millis);
        for (millis, label) in scale.ticks() {
            chart.line(
                "class=\"scale\"",
                [left, y_of(millis)],
                [right, y_of(millis)],
            );
            chart.text(
                [left - 6.0, y_of(millis) + 4.0],
                "faint",
                "end",
                &format!("{label} ms"),
            );
        }
        let mut ends: Vec<(&str, [f64; 2])> = Vec::new();
        for ((index, (_, label, bars)), &x) in self.points.iter().enumerate().zip(&xs) {
            // Neighbouring labels are on different lines, so that they never collide.
            chart.text(
                [x, bottom + LINE * (1.0 + 0.7 * (index % 2) as f64)],
                "faint",
                "middle",
                label,
            );
            for bar in bars {
                let (at, colour) = ([x, y_of(bar.time.value)], bar.colour());
                match ends.iter_mut().find(|(label, _)| *label == bar.label) {
                    Some((_, end)) => chart.line(
                        &format!("stroke=\"{colour}\" stroke-width=\"2\""),
                        std::mem::replace(end, at),
                        at,
                    ),
                    None => ends.push((&bar.label, at)),
                }
                chart.body += &format!(
                    "<circle cx=\"{x:.1}\" cy=\"{:.1}\" r=\"4\" fill=\"{colour}\"/>\n",
                    at[1]
                );
                chart.line(
                    "class=\"spread\"",
                    [x, y_of(bar.time.low)],
                    [x, y_of(bar.time.high)],
                );
            }
        }
        ends.sort_by(|one, other| one.1[1].total_cmp(&other.1[1]));
        let mut free_from = 0.0;
        for (label, [x, y]) in ends {
            chart.text([x + 10.0, (y + 4.0).max(free_from)], "path", "start", label);
            free_from = (y + 4.0).max(free_from) + 14.0;
        }
        chart.y = bottom + LINE;
        chart.finish()
    }
}

impl Bar {
    /// The two raycasters and the whole frame get strong colours, and the baselines pale ones.
    fn colour(&self) -> &'static str {
        match self.path.as_str() {
            "gpu" => "#ee6c4c",
            "cpu" => "#3c70ce",
            "frame" => "#7a52a8",
            path if path.starts_with("gpu") => "#f7c4b4",
            _ => "#b4c9ee",
        }
    }
}

/// A logarithmic scale of milliseconds, by the powers of ten at its two ends.
#[derive(Clone, Copy)]
struct Scale([i32; 2]);

impl Scale {
    /// Returns how far along it a time is, from 0 to 1.
    fn fraction(self, millis: f64) -> f64 {
        let [least, most] = self.0.map(f64::from);
        ((millis.log10() - least) / (most - least)).clamp(0.0, 1.0)
    }

    /// Returns each power of ten, and its label.
    fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        (self.0[0]..=self.0[1]).map(|decade| {
            let (millis, decimals) = (10f64.powi(decade), (-decade).max(0) as usize);
            (millis, format!("{millis:.decimals$}"))
        })
    }
}

/// The SVG elements written so far, from the top down.
struct Chart {
    body: String,
    /// The baseline of the line that was written last.
    y: f64,
    scale: Scale,
    /// Where the bars start.
    bars_left: f64,
}

impl Chart {
    /// Returns an empty chart that has room for all the `bars`.
    fn spanning<'a>(bars: impl Iterator<Item = &'a Bar> + Clone) -> Self {
        let logs = bars.clone().map(|bar| bar.time.value.log10());
        let least = logs.clone().reduce(f64::min).unwrap_or(0.0);
        let longest = bars.map(|bar| bar.label.chars().count()).max().unwrap_or(0);
        Self {
            body: String::new(),
            y: MARGIN / 2.0,
            scale: Scale([
                (least - 0.1).floor() as i32,
                logs.fold(least, f64::max).ceil() as i32,
            ]),
            bars_left: MARGIN + CHARACTER_WIDTH * (longest.min(MAX_LABEL_CHARACTERS) + 1) as f64,
        }
    }

    fn finish(self) -> String {
        let (body, height) = (self.body, self.y + MARGIN);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
             viewBox=\"0 0 {WIDTH} {height}\">\n<style>{STYLE}</style>\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>\n"
        )
    }

    fn text_line(&mut self, class: &str, text: &str) {
        self.y += LINE;
        self.text([MARGIN, self.y], class, "start", text);
    }

    fn text(&mut self, [x, y]: [f64; 2], class: &str, anchor: &str, text: &str) {
        // XML cannot represent these two characters.
        let text = encode_text(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        self.body += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" class=\"{class}\" text-anchor=\"{anchor}\">{text}</text>\n"
        );
    }

    fn line(&mut self, attributes: &str, [x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) {
        self.body += &format!(
            "<line {attributes} x1=\"{x1:.1}\" y1=\"{y1:.1}\" x2=\"{x2:.1}\" y2=\"{y2:.1}\"/>\n"
        );
    }

    /// Draws bars one below the other, over grid lines that are labelled below them.
    fn bars(&mut self, bars: &[Bar]) {
        let (scale, left) = (self.scale, self.bars_left);
        let x_of = |millis| left + (WIDTH - MARGIN - FIGURE_WIDTH - left) * scale.fraction(millis);
        let (top, bottom) = (self.y + 5.0, self.y + LINE * bars.len() as f64 + 5.0);
        for (millis, label) in scale.ticks() {
            self.line(
                "class=\"scale\"",
                [x_of(millis), top],
                [x_of(millis), bottom],
            );
            self.text([x_of(millis), bottom + 14.0], "faint", "middle", &label);
        }
        for bar in bars {
            self.y += LINE;
            let (y, [low, median, high]) = (
                self.y,
                [bar.time.low, bar.time.value, bar.time.high].map(x_of),
            );
            let (top, width, colour) = (y - 12.0, median - left, bar.colour());
            self.body += &format!(
                "<rect x=\"{left:.1}\" y=\"{top}\" width=\"{width:.1}\" height=\"15\" fill=\"{colour}\"/>\n"
            );
            self.line("class=\"spread\"", [low, y - 4.5], [high, y - 4.5]);
            let label: String = bar.label.chars().take(MAX_LABEL_CHARACTERS).collect();
            self.text([left - 8.0, y], "path", "end", &label);
            self.text(
                [high + 6.0, y],
                "figure",
                "start",
                &format!("{} ms", number(bar.time.value)),
            );
        }
        self.y += LINE;
    }
}
