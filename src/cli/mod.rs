//! The command line: one file a subcommand.

mod adapters;
mod bench;
mod check;
mod completions;
mod facts;
mod flags;
mod generate;
mod launch;
mod mods;
mod open;
mod output;
mod play;
mod progress;
mod replay;
mod shot;
mod solve;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::host::console;
use crate::mods::Problem;
use crate::render::gpu::GpuError;

const EXAMPLES: &str = "\
Examples:
  raycade                               open the arcade
  raycade forage --record my.replay     play a game at once, and record it
  raycade replay my.replay              watch that round again
  raycade mine.cub                      play your own level, and see each save of it
  raycade wayout --terminal             play in this terminal, over SSH too
  raycade maze --level 7 --mod lantern  roam with a mod
  raycade mod new mine                  start a mod of your own
  raycade check levels                  check every level in a folder
  raycade solve my.ber -o won.replay    prove that a map can be finished
  raycade shot maze -o picture.png      draw a picture with no display
  raycade bench --chart speed.svg       race the GPU against the CPU";

/// A desktop arcade around a compute-shader raycaster.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Draw one frame to a PNG or BMP file; needs no display
    Shot(shot::Shot),
    /// Watch a recorded round, or verify it with no display
    Replay(replay::Replay),
    /// Report what is wrong with level files
    Check(check::Check),
    /// Find out whether a level can be finished, and record how
    Solve(solve::Solve),
    /// Write a seeded maze as a level
    Generate(generate::Generate),
    /// Time the GPU and the CPU raycasters on the same pictures; needs no display
    Bench(bench::Bench),
    /// List mods, start one of your own, or check one
    #[command(subcommand)]
    Mod(mods::Mods),
    /// List the graphics adapters, best first
    Adapters(adapters::Adapters),
    /// Print a script that lets a shell complete these commands
    Completions(completions::Completions),
}

/// Does what the process's arguments ask. The status is 0 when done, 1 for bad input or a "no",
/// and 2 for wrong usage.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => cli.play.run(),
        Some(Command::Shot(shot)) => shot.run(),
        Some(Command::Replay(replay)) => replay.run(),
        Some(Command::Check(check)) => check.run(),
        Some(Command::Solve(solve)) => solve.run(),
        Some(Command::Generate(generate)) => generate.run(),
        Some(Command::Bench(bench)) => bench.run(),
        Some(Command::Mod(mods)) => mods.run(),
        Some(Command::Completions(completions)) => completions.run(),
        Some(Command::Adapters(adapters)) => adapters.run(),
    };
    outcome.unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if let Some(problem) = problem_in(&error) {
            console::problem(problem);
        // Whoever closed the pipe has read all that they wanted.
        } else if cause != Some(io::ErrorKind::BrokenPipe) {
            console::message(format!("error: {error:#}"));
        }
        ExitCode::FAILURE
    })
}

fn problem_in(error: &anyhow::Error) -> Option<&Problem> {
    match error.downcast_ref() {
        Some(GpuError::Mod(problem)) => Some(problem),
        _ => error.downcast_ref(),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_example_in_the_help_is_a_command() {
        let top = Cli::command();
        let helps = (top.get_subcommands().chain([&top]))
            .filter_map(|command| Some(command.get_after_help()?.to_string()));
        let helps = helps.collect::<Vec<_>>().join("\n");
        let examples: Vec<_> = (helps.lines().map(str::trim))
            .filter(|line| line.starts_with("raycade"))
            .collect();
        assert!(examples.len() > 20);
        for example in examples {
            // Two blanks set off its remark.
            let words = example.split("  ").next().unwrap().split(' ');
            assert!(Cli::try_parse_from(words).is_ok(), "{example}");
        }
    }
}
