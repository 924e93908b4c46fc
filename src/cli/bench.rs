//! `raycade bench`: times the GPU and the CPU raycasters on the same frames, and prints the results
//! as a table, as JSON or as a chart.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use glam::UVec2;
use indicatif::{ProgressBar, ProgressStyle};

use super::flags::{self, AdapterFlags, ViewFlags};
use super::open;
use super::output::{self, cannot_write, refuse_as_output};
use crate::bench::{BenchScene, Benchmark, Machine, SceneResults, chart, table};
use crate::files::{Assets, file};
use crate::host::console;
use crate::host::output::OutputKind;
use crate::render::Options;
use crate::render::device::{Gpu, GpuError};
use crate::render::raycast::cpu::Threads;

const MAX_THREADS: usize = 1024;
const MAX_SECONDS: f64 = 86_400.0;

#[derive(Args)]
#[command(after_help = "\
Examples:
  raycade bench --chart speed.svg
  raycade bench mine.cub --size 2560x1440 --seconds 10 --json")]
pub struct Bench {
    /// A .cub file, or one of the built-in scenes `rooms`, `open`, `crowd` and `castle` [default: all four]
    level: Option<PathBuf>,
    /// A size to measure at; may be repeated
    #[arg(long, value_name = "WxH", value_parser = flags::size, default_values = ["1920x1080", "3840x2160"])]
    size: Vec<UVec2>,
    /// Threads for the CPU's paths, beside one [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroUsize>,
    /// End within this time, by taking fewer poses and samples
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "60")]
    seconds: Duration,
    /// Print one JSON object for each measurement, in place of the table
    #[arg(long)]
    json: bool,
    /// Draw the figures as a chart
    #[arg(long, value_name = "FILE.svg", value_parser = PathBufValueParser::new().try_map(svg))]
    chart: Option<PathBuf>,
    #[command(flatten)]
    view: ViewFlags,
    #[command(flatten)]
    adapter: AdapterFlags,
}

impl Bench {
    /// Measures each scene at each size. Fails if the GPU's and the CPU's pictures differ.
    pub fn run(self) -> Result<ExitCode> {
        let start = Instant::now();
        let scenes = self.scenes()?;
        // Checked first, so that a bad path is not found only after a minute of work.
        if let Some(path) = &self.chart {
            output::check(OutputKind::Svg, path)?;
        }
        let benchmark = Benchmark {
            gpu: self.gpu()?,
            threads: self.threads.unwrap_or_else(Threads::available),
            deadline: start + self.seconds,
        };
        let machine = Machine::find(benchmark.gpu.as_ref());
        for line in machine.describe() {
            self.print_line(&line)?;
        }

        let mut all_results = Vec::new();
        let count = scenes.len() * self.size.len();
        for scene in &scenes {
            for &size in &self.size {
                let options = self.view.options(size);
                let results = measure(&benchmark, scene, &options, all_results.len(), count)?;
                self.print(&results, &machine)?;
                all_results.push(results);
            }
        }
        if let Some(path) = &self.chart {
            let saved = OutputKind::Svg.write(path, chart::svg(&machine, &all_results).as_bytes());
            saved.with_context(|| cannot_write(path))?;
        }
        let all_agree = all_results.iter().all(SceneResults::pictures_agree);
        anyhow::ensure!(
            all_agree,
            "the GPU's and the CPU's pictures differ, so their times do not compare"
        );
        Ok(ExitCode::SUCCESS)
    }

    /// Returns the scene or the level that was named, or else all the built-in scenes.
    fn scenes(&self) -> Result<Vec<BenchScene>> {
        let Some(name) = &self.level else {
            return Ok(BenchScene::BUILTIN
                .into_iter()
                .filter_map(BenchScene::builtin)
                .collect());
        };
        if let Some(scene) = name.to_str().and_then(BenchScene::builtin) {
            return Ok(vec![scene]);
        }
        let opened = open::named(name, &Default::default(), &Assets::stock())?;
        let level = opened.level();
        if let Some(chart) = &self.chart {
            refuse_as_output(chart, name, level)?;
        }
        let cub = level
            .setup
            .cub_level()
            .context("only a first-person level in a .cub file can be timed")?;
        Ok(vec![BenchScene::from_level(&name.to_string_lossy(), cub)])
    }

    /// Opens the adapter. Returns `None` if there is none, but fails if `--adapter` named one.
    fn gpu(&self) -> Result<Option<Gpu>, GpuError> {
        let choice = self.adapter.choice();
        match Gpu::headless(&choice) {
            Err(GpuError::NoAdapter(_)) if choice.name.is_none() => Ok(None),
            opened => opened.map(Some),
        }
    }

    /// Prints a line for the user: on standard output, or with `--json` on standard error.
    fn print_line(&self, line: &str) -> std::io::Result<()> {
        if self.json {
            console::message(line);
            return Ok(());
        }
        console::result(line)
    }

    fn print(&self, results: &SceneResults, machine: &Machine) -> std::io::Result<()> {
        if self.json {
            for omission in table::omissions(results) {
                console::message(omission);
            }
            return results
                .json_lines(machine)
                .try_for_each(|line| console::json(&line));
        }
        console::result(format!("\n{}", table::lines(results).join("\n")))
    }
}

/// Measures one scene at one size, after `done` of `count` such runs. It shows a progress bar, or
/// prints a line if standard error is not a terminal.
fn measure(
    benchmark: &Benchmark,
    scene: &BenchScene,
    options: &Options,
    done: usize,
    count: usize,
) -> Result<SceneResults> {
    let heading = table::heading(&scene.name, options.size);
    let style = ProgressStyle::with_template("{bar:24} {prefix}: {wide_msg}")?;
    let bar = ProgressBar::new(count as u64)
        .with_style(style)
        .with_position(done as u64);
    bar.set_prefix(heading.clone());
    if !std::io::stderr().is_terminal() {
        console::message(format!("[{}/{count}] {heading}", done + 1));
    }
    let progress = |step: &str| bar.set_message(step.to_owned());
    let results = benchmark.measure(scene, options, (count - done) as u32, &progress);
    bar.finish_and_clear();
    Ok(results?)
}

/// Parses the value of `--threads`.
fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text
        .parse()
        .ok()
        .filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS);
    count.ok_or(format!("give a number from 1 to {MAX_THREADS}"))
}

/// Parses the value of `--seconds`.
fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|&seconds| seconds > 0.0 && seconds <= MAX_SECONDS);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or(format!("give a time above 0, up to {MAX_SECONDS}"))
}

/// Parses the value of `--chart`.
fn svg(path: PathBuf) -> Result<PathBuf, &'static str> {
    if file::has_extension(&path, "svg") {
        Ok(path)
    } else {
        Err("the name must end in .svg")
    }
}
