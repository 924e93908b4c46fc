//! `raycade bench compare`: sets runs that were saved from `raycade bench --json` side by side.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::bench::ReportFlag;
use crate::bench::report::{MAX_RUNS, PICTURE_SIZE, Report, SavedRun};
use crate::bench::{BenchScene, SceneSource, read_runs};
use crate::files::file;
use crate::host::console::{self, printable_path};
use crate::render::Options;
use crate::render::raycast::cpu::Raycaster;

#[derive(Args)]
pub struct Compare {
    /// Files that hold the output of `raycade bench --json`
    #[arg(value_name = "FILE.jsonl", required = true, num_args = 2..)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    report: ReportFlag,
}

impl Compare {
    pub fn run(self) -> Result<ExitCode> {
        let mut report = Report::of_comparison(&self.read()?);
        self.report.check()?;
        if self.report.page.is_some() {
            add_pictures(&mut report);
            self.report.write(&report)?;
        }
        let blank = (!report.conclusions.is_empty()).then(String::new);
        let lines = (report.machine.iter().cloned())
            .chain(report.section_lines())
            .chain(blank);
        lines
            .chain(report.conclusions)
            .try_for_each(console::result)?;
        Ok(ExitCode::SUCCESS)
    }

    fn read(&self) -> Result<Vec<SavedRun>> {
        let mut runs = Vec::new();
        for path in &self.files {
            let context = || format!("cannot read {}", printable_path(path));
            let bytes = file::read(path).with_context(context)?;
            let in_file = read_runs(&bytes)
                .map_err(|cause| anyhow!(cause))
                .with_context(context)?;
            let is_numbered = in_file.len() > 1;
            for (records, number) in in_file.into_iter().zip(1..) {
                let mut name = path.to_string_lossy().into_owned();
                name.extend(is_numbered.then(|| format!(", run {number}")));
                runs.push(SavedRun { name, records });
            }
            ensure!(
                runs.len() <= MAX_RUNS,
                "at most {MAX_RUNS} runs can be compared"
            );
        }
        Ok(runs)
    }
}

/// Gives the first section of each built-in scene its picture. A saved run has none, and any other
/// scene may not be on this machine.
fn add_pictures(report: &mut Report) {
    let (source, mut raycaster) = (SceneSource::stock(), Raycaster::new(NonZeroUsize::MIN));
    for name in BenchScene::BUILTIN {
        let prefix = format!("{name}, ");
        if let Some(section) = report
            .sections
            .iter_mut()
            .find(|one| one.heading.starts_with(&prefix))
            && let Some(Ok(scene)) = source.builtin(name)
            && let Some(world) = &scene.shot(0).world
        {
            let frame = raycaster.draw(&world.now(), &Options::standard(PICTURE_SIZE));
            section.picture = Some(frame.to_image());
        }
    }
}
