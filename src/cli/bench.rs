//! `raycade bench`: times the GPU and the CPU on the same pictures.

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
use super::output::{cannot_write, refuse_as_output};
use crate::bench::{Benchmark, Machine, Round, Tour, chart, table};
use crate::host::console;
use crate::level::{Files, file};
use crate::render::Options;
use crate::render::cpu::Threads;
use crate::render::gpu::{Gpu, GpuError};
use crate::store::atomic;

const MAX_THREADS: usize = 1024;
const MAX_SECONDS: f64 = 86_400.0;

#[derive(Args)]
#[command(after_help = "\
Examples:
  raycade bench --chart speed.svg
  raycade bench mine.cub --size 2560x1440 --seconds 10 --json")]
pub struct Bench {
    /// A .cub file, or one of the built-in scenes `rooms`, `open` and `crowd` [default: all three]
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
    pub fn run(self) -> Result<ExitCode> {
        let start = Instant::now();
        let tours = self.tours()?;
        // Checked first, so that a bad path is not found only after a minute of work.
        if let Some(path) = &self.chart {
            atomic::check(path).with_context(|| cannot_write(path))?;
        }
        let benchmark = Benchmark {
            gpu: self.gpu()?,
            threads: self.threads.unwrap_or_else(Threads::all),
            deadline: start + self.seconds,
        };
        let machine = Machine::find(benchmark.gpu.as_ref());
        for line in machine.describe() {
            self.tell(&line)?;
        }

        let mut rounds = Vec::new();
        let count = tours.len() * self.size.len();
        for (tour, &size) in tours
            .iter()
            .flat_map(|tour| self.size.iter().map(move |size| (tour, size)))
        {
            let round = measure(
                &benchmark,
                tour,
                &self.view.options(size),
                rounds.len(),
                count,
            )?;
            self.print(&round, &machine)?;
            rounds.push(round);
        }
        if let Some(path) = &self.chart {
            let saved = atomic::replace(path, chart::svg(&machine, &rounds).as_bytes());
            saved.with_context(|| cannot_write(path))?;
        }
        let all_agree = rounds.iter().all(Round::pictures_agree);
        anyhow::ensure!(
            all_agree,
            "the GPU's and the CPU's pictures differ, so their times do not compare"
        );
        Ok(ExitCode::SUCCESS)
    }

    fn tours(&self) -> Result<Vec<Tour>> {
        let Some(name) = &self.level else {
            return Ok(Tour::BUILTIN
                .into_iter()
                .filter_map(Tour::builtin)
                .collect());
        };
        if let Some(tour) = name.to_str().and_then(Tour::builtin) {
            return Ok(vec![tour]);
        }
        let opened = open::named(name, &Default::default(), &Files::stock())?;
        let level = opened.level();
        if let Some(chart) = &self.chart {
            refuse_as_output(chart, name, level)?;
        }
        let cub = level
            .cub()
            .context("only a first-person level in a .cub file can be timed")?;
        Ok(vec![Tour::through(&name.to_string_lossy(), cub)])
    }

    /// Having no adapter is no error, but not having the one that was named is.
    fn gpu(&self) -> Result<Option<Gpu>, GpuError> {
        let choice = self.adapter.choice();
        match Gpu::headless(&choice) {
            Err(GpuError::NoAdapter(_)) if choice.name.is_none() => Ok(None),
            opened => opened.map(Some),
        }
    }

    /// A line for the person: a result, unless the results are JSON.
    fn tell(&self, line: &str) -> std::io::Result<()> {
        if self.json {
            console::message(line);
            return Ok(());
        }
        console::result(line)
    }

    fn print(&self, round: &Round, machine: &Machine) -> std::io::Result<()> {
        if self.json {
            table::omissions(round).for_each(console::message);
            return round
                .json_lines(machine)
                .try_for_each(|line| console::json(&line));
        }
        console::result(format!("\n{}", table::lines(round).join("\n")))
    }
}

/// Runs one round under a progress bar, or after a line where there is no terminal to draw one on.
fn measure(
    benchmark: &Benchmark,
    tour: &Tour,
    options: &Options,
    done: usize,
    count: usize,
) -> Result<Round> {
    let heading = table::heading(&tour.name, options.size);
    let style = ProgressStyle::with_template("{bar:24} {prefix}: {wide_msg}")?;
    let bar = ProgressBar::new(count as u64)
        .with_style(style)
        .with_position(done as u64);
    bar.set_prefix(heading.clone());
    if !std::io::stderr().is_terminal() {
        console::message(format!("[{}/{count}] {heading}", done + 1));
    }
    let progress = |step: &str| bar.set_message(step.to_owned());
    let round = benchmark.round(tour, options, (count - done) as u32, &progress);
    bar.finish_and_clear();
    Ok(round?)
}

fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text
        .parse()
        .ok()
        .filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS);
    count.ok_or(format!("give a number from 1 to {MAX_THREADS}"))
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|&seconds| seconds > 0.0 && seconds <= MAX_SECONDS);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or(format!("give a time above 0, up to {MAX_SECONDS}"))
}

fn svg(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_svg = file::has_extension(&path, "svg");
    is_svg.then_some(path).ok_or("the name must end in .svg")
}
