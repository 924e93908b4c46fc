//! `raycade bench`: times the GPU and the CPU raycasters on the same frames, and prints the results
//! as a table or as JSON. It can also save them as a chart or a page.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, Subcommand};
use glam::UVec2;
use indicatif::{ProgressBar, ProgressStyle};

use super::bench_compare::Compare;
use super::flags::{self, AdapterFlags, LevelFlags, QUALITIES, RENDERERS, ViewFlags};
use super::open;
use super::output::{self, cannot_write, refuse_as_output};
use crate::bench::report::Report;
use crate::bench::{BenchScene, Benchmark, Case, Machine, PathSet, Run, SceneSource, sweep};
use crate::files::file;
use crate::host::console::{self, printable_path};
use crate::host::headless::LoadedMod;
use crate::host::output::OutputKind;
use crate::mods::Selection;
use crate::render::device::{Gpu, GpuError};
use crate::render::raycast::cpu::Threads;
use crate::render::{Options, Quality, Renderer, ShaderSet};
use crate::shell::ModStatus;

const MAX_THREADS: usize = 1024;
/// The most values of `--threads`.
const MAX_THREAD_COUNTS: usize = 32;
const MAX_SECONDS: f64 = 86_400.0;
const DEFAULT_SIZES: [UVec2; 2] = [UVec2::new(1920, 1080), UVec2::new(3840, 2160)];
/// How often the progress bar moves.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Args)]
#[command(
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true,
    after_help = "\
Examples:
  raycade bench --report speed.html
  raycade bench mine.cub --size 2560x1440 --seconds 10 --json
  raycade bench maze breaker --quality high --mod crt
  raycade bench rooms --threads 1,2,4
  raycade bench --sweep
  raycade bench compare old.jsonl new.jsonl"
)]
pub struct Bench {
    #[command(subcommand)]
    command: Option<BenchCommand>,
    /// Level files, games, or the scenes `rooms`, `open`, `crowd` and `castle` [default: those four]
    #[arg(value_name = "SCENE|GAME")]
    name: Vec<PathBuf>,
    /// Which level of a game or of a Breaker set, from 1
    #[arg(long, value_name = "N", requires = "name", value_parser = clap::value_parser!(u16).range(1..))]
    level: Option<u16>,
    /// A size to measure at; may be repeated [default: 1920x1080 and 3840x2160]
    #[arg(long, value_name = "WxH", value_parser = flags::size)]
    size: Vec<UVec2>,
    /// The quality of the paths `gpu` and `frame`
    #[arg(long, value_parser = flags::either(QUALITIES), default_value = "standard")]
    quality: Quality,
    /// A mod's name or folder; `raycade mod list` lists them
    #[arg(long = "mod", value_name = "NAME|DIR")]
    chosen_mod: Option<PathBuf>,
    /// Which raycaster draws the path `frame`
    #[arg(long, value_parser = flags::either(RENDERERS), default_value = "gpu")]
    renderer: Renderer,
    /// Threads for the CPU's paths, beside one [default: one for each core]
    #[arg(long, value_name = "N,N...", value_parser = threads, value_delimiter = ',')]
    threads: Vec<usize>,
    /// Vary the size, the sprites and the rays' length, and say where the GPU overtakes the CPU
    #[arg(long)]
    sweep: bool,
    /// Try other workgroup sizes for the GPU raycaster, and name the best
    #[arg(long, conflicts_with_all = ["sweep", "chosen_mod"])]
    tune: bool,
    /// Aim to end within this time, if need be with fewer poses
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "60")]
    seconds: Duration,
    /// Print one JSON object for each measurement, in place of the table
    #[arg(long)]
    json: bool,
    /// Draw the figures as a chart
    #[arg(long, value_name = "FILE.svg", value_parser = PathBufValueParser::new().try_map(svg))]
    chart: Option<PathBuf>,
    #[command(flatten)]
    report: ReportFlag,
    #[command(flatten)]
    view: ViewFlags,
    #[command(flatten)]
    adapter: AdapterFlags,
}

#[derive(Subcommand)]
enum BenchCommand {
    /// Set runs that were saved from --json side by side
    Compare(Compare),
}

#[derive(Args)]
pub struct ReportFlag {
    /// Write a page with the charts, the scenes' pictures, the machine and the method
    #[arg(long = "report", value_name = "FILE.html", value_parser = PathBufValueParser::new().try_map(html))]
    pub page: Option<PathBuf>,
}

impl ReportFlag {
    /// Fails if the page cannot be written.
    pub fn check(&self) -> Result<()> {
        (self.page.iter()).try_for_each(|path| output::check(OutputKind::Report, path))
    }

    /// Writes the page, if one was asked for.
    pub fn write(&self, report: &Report) -> Result<()> {
        let Some(path) = &self.page else {
            return Ok(());
        };
        let saved = OutputKind::Report.write(path, report.to_html()?.as_bytes());
        saved.with_context(|| cannot_write(path))
    }
}

impl Bench {
    /// Measures each scene at each size. Fails if the GPU's and the CPU's pictures differ.
    pub fn run(self) -> Result<ExitCode> {
        if let Some(BenchCommand::Compare(compare)) = self.command {
            return compare.run();
        }
        let start = Instant::now();
        ensure!(
            self.threads.len() <= MAX_THREAD_COUNTS,
            "--threads takes at most {MAX_THREAD_COUNTS} numbers"
        );
        let chosen = self.chosen_mod.as_deref().filter(|&name| name != "none");
        let chosen = chosen.map(flags::find_mod).transpose()?;
        let loaded = LoadedMod::load(&Selection {
            chosen,
            effects: Vec::new(),
        })?;
        let source = SceneSource {
            files: loaded.contents.files.clone(),
            art: loaded.art.clone(),
        };
        let scenes = self.scenes(&source)?;
        // Checked first, so that a bad path is not found only after a minute of work.
        if let Some(path) = &self.chart {
            output::check(OutputKind::Svg, path)?;
        }
        self.report.check()?;
        let benchmark = self.benchmark(start, &scenes, &loaded)?;
        let machine = Machine::find(benchmark.gpu.as_ref());
        // The files are written even if nobody reads the output any more.
        let header = match self.print_lines(&machine.describe()) {
            Err(error) if self.chart.is_none() && self.report.page.is_none() => {
                return Err(error.into());
            }
            header => header,
        };

        let sizes = self.sizes();
        let options = Options {
            quality: self.quality,
            ..self.view.options(sizes[0])
        };
        let generated = if self.sweep {
            sweep::scenes(&source)?
        } else {
            Vec::new()
        };
        let cases = match (self.sweep, self.size.len()) {
            (true, ..2) => sweep::cases(&scenes, &sweep::SIZES, &generated, options),
            (true, _) => sweep::cases(&scenes, &sizes, &generated, options),
            (false, _) => Case::each(&scenes, &sizes, options),
        };
        let run = measure(&benchmark, &cases, &machine)?;
        let report = Report::of_run(&run);
        let printed = header.and_then(|()| self.print(&run, &report));
        if let Some(path) = &self.chart {
            let saved = OutputKind::Svg.write(path, report.to_svg().as_bytes());
            saved.with_context(|| cannot_write(path))?;
        }
        self.report.write(&report)?;
        printed?;
        ensure!(
            run.pictures_agree(),
            "the GPU's and the CPU's pictures differ, so their times do not compare"
        );
        Ok(ExitCode::SUCCESS)
    }

    /// Opens the adapter and compiles the mod. Fails if there is no adapter for what needs one.
    fn benchmark(
        &self,
        start: Instant,
        scenes: &[BenchScene],
        loaded: &LoadedMod,
    ) -> Result<Benchmark> {
        let needs = [
            (self.tune, "--tune"),
            (self.quality == Quality::High, "--quality high"),
            (
                ShaderSet::is_changed_by(&loaded.contents),
                "a mod with shaders",
            ),
            (!scenes.iter().any(BenchScene::is_first_person), "a 2D game"),
        ];
        let choice = self.adapter.choice();
        let gpu = match Gpu::headless(&choice) {
            Err(GpuError::NoAdapter(_)) if choice.name.is_none() => {
                match needs.iter().find(|need| need.0) {
                    Some((_, what)) => bail!(
                        "{what} needs a graphics adapter, and none was found; see `raycade adapters`"
                    ),
                    None => None,
                }
            }
            opened => Some(opened?),
        };
        let shaders = gpu
            .as_ref()
            .map(|gpu| ShaderSet::default().recompiled(gpu, &loaded.contents));
        let shaders = shaders.transpose()?.unwrap_or_default();
        if shaders.renderer(self.renderer) != self.renderer {
            console::message(ModStatus::NEEDS_GPU);
        }
        for scene in scenes
            .iter()
            .filter(|scene| gpu.is_none() && !scene.is_first_person())
        {
            let name = printable_path(scene.name.as_ref());
            console::message(format!("{name} is left out: a 2D game needs an adapter"));
        }
        let threads = match &self.threads[..] {
            [] => vec![1, Threads::available().get()],
            given => [&[1], given].concat(),
        };
        Ok(Benchmark {
            gpu,
            shaders,
            mod_name: self
                .chosen_mod
                .as_ref()
                .map(|name| name.to_string_lossy().into()),
            paths: match (self.sweep, self.tune) {
                (true, _) => PathSet::Raycasters,
                (_, true) => PathSet::Workgroups,
                _ => PathSet::All(self.renderer),
            },
            threads,
            deadline: start + self.seconds,
            takes_pictures: self.report.page.is_some(),
        })
    }

    /// Returns the scenes, games and levels that were named, or else the usual scenes.
    fn scenes(&self, source: &SceneSource) -> Result<Vec<BenchScene>> {
        let usual: &[&str] = match (self.sweep, self.tune) {
            (true, _) => &["rooms"],
            (_, true) => &["rooms", "crowd"],
            _ => &BenchScene::BUILTIN,
        };
        let names = match self.name.is_empty() {
            true => usual.iter().map(PathBuf::from).collect(),
            false => without_repeats(&self.name),
        };
        names.iter().map(|name| self.scene(name, source)).collect()
    }

    fn scene(&self, name: &Path, source: &SceneSource) -> Result<BenchScene> {
        if let Some(scene) = name.to_str().and_then(|name| source.builtin(name)) {
            ensure!(
                self.level.is_none(),
                "the scene {} has no levels, so it takes no --level",
                printable_path(name)
            );
            return Ok(scene?);
        }
        let flags = LevelFlags {
            level: self.level,
            ..LevelFlags::default()
        };
        let opened = open::named(name, &flags, &source.files).with_context(|| {
            format!(
                "cannot time it (the built-in scenes are {})",
                BenchScene::BUILTIN.join(", ")
            )
        })?;
        for output in self.chart.iter().chain(&self.report.page) {
            refuse_as_output(output, name, opened.level())?;
        }
        let mut title = name.to_string_lossy().into_owned();
        title.extend(
            self.level
                .filter(|&number| number > 1)
                .map(|number| format!(" level {number}")),
        );
        let scene = source.of_level(&title, opened.level());
        ensure!(
            scene.is_first_person() || !(self.sweep || self.tune),
            "--sweep and --tune are for the raycasters, and {} is a 2D level",
            printable_path(name)
        );
        Ok(scene)
    }

    /// Returns the sizes that were given, or else the usual ones.
    fn sizes(&self) -> Vec<UVec2> {
        match (self.size.is_empty(), self.tune) {
            (false, _) => without_repeats(&self.size),
            (_, true) => DEFAULT_SIZES[1..].into(),
            _ => DEFAULT_SIZES.into(),
        }
    }

    /// Prints lines for the user: on standard output, or with `--json` on standard error.
    fn print_lines(&self, lines: &[String]) -> std::io::Result<()> {
        if self.json {
            lines.iter().for_each(console::message);
            return Ok(());
        }
        lines.iter().try_for_each(console::result)
    }

    fn print(&self, run: &Run, report: &Report) -> std::io::Result<()> {
        if self.json {
            run.records().try_for_each(console::json)?;
            self.print_lines(&Vec::from_iter(
                run.cases.iter().flat_map(|case| case.omissions()),
            ))?;
        } else {
            // The last line on the machine has the settings, which were not all known at the start.
            self.print_lines(&report.machine[run.machine.describe().len()..])?;
            self.print_lines(&report.section_lines())?;
            self.print_lines(&[String::new()][..report.conclusions.len().min(1)])?;
        }
        self.print_lines(&report.conclusions)
    }
}

/// Runs the benchmark. It shows a progress bar, or prints a line for each step if standard error is
/// not a terminal.
fn measure(benchmark: &Benchmark, cases: &[Case], machine: &Machine) -> Result<Run> {
    let style = ProgressStyle::with_template("{bar:24} {elapsed} {wide_msg}")?;
    let (start, is_terminal) = (Instant::now(), std::io::stderr().is_terminal());
    let length = benchmark.deadline.saturating_duration_since(start);
    let bar = ProgressBar::new(length.as_millis() as u64).with_style(style);
    if is_terminal {
        bar.enable_steady_tick(PROGRESS_INTERVAL);
    }
    let progress = |step: &str| {
        bar.set_position(start.elapsed().as_millis() as u64);
        bar.set_message(step.to_owned());
        if !is_terminal {
            console::message(format!("[{} s] {step}", start.elapsed().as_secs()));
        }
    };
    let run = benchmark.run(cases, machine, &progress);
    bar.finish_and_clear();
    Ok(run?)
}

/// Returns each of `values` once, in the order in which they first come.
fn without_repeats<T: Clone + PartialEq>(values: &[T]) -> Vec<T> {
    let firsts = values
        .iter()
        .enumerate()
        .filter(|&(index, value)| !values[..index].contains(value));
    firsts.map(|(_, value)| value.clone()).collect()
}

/// Parses one value of `--threads`.
fn threads(text: &str) -> Result<usize, String> {
    let count = text
        .trim()
        .parse()
        .ok()
        .filter(|count| (1..=MAX_THREADS).contains(count));
    count.ok_or(format!(
        "give a number from 1 to {MAX_THREADS}, or several with commas between"
    ))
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
    (file::has_extension(&path, "svg").then_some(path)).ok_or("the name must end in .svg")
}

/// Parses the value of `--report`.
fn html(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_page = ["html", "htm"]
        .iter()
        .any(|extension| file::has_extension(&path, extension));
    is_page.then_some(path).ok_or("the name must end in .html")
}
