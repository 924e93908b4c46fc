//! The command line: parses the arguments, runs a subcommand and prints its error. Each subcommand
//! has its own module.

mod adapters;
mod bench;
mod bench_compare;
mod capture;
mod check;
mod clip;
mod completions;
mod flags;
mod frame_progress;
mod generate;
mod launch;
mod mod_check;
mod mod_levels;
mod mod_pack;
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

use crate::files::printable;
use crate::host::console;
use crate::mods::FileDiagnostic;
use crate::render::device::GpuError;

const EXAMPLES: &str = "\
Examples:
  raycade                               open the arcade
  raycade --continue                    go on with the round that was left last
  raycade forage --record my.replay     play a game at once, and record it
  raycade replay my.replay              watch that round again
  raycade wayout --daily                play today's challenge
  raycade --race friend.replay          race the ghost of a replay
  raycade mine.cub                      play your own level, and see each save of it
  raycade wayout --terminal             play in this terminal, over SSH too
  raycade maze --level 7 --mod lantern  roam with a mod
  raycade mod new mine                  start a mod of your own
  raycade check levels                  check every level in a folder
  raycade solve my.ber -o won.replay    prove that a map can be finished
  raycade shot maze -o picture.png      draw a picture with no display
  raycade clip my.replay -o round.gif   film a round
  raycade bench --report speed.html     race the GPU against the CPU";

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
    /// Film a level or a replay as a GIF or as PNG frames; needs no display
    Clip(clip::Clip),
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
    /// List mods, start one of your own, check one, or pack one as a zip
    #[command(subcommand)]
    Mod(mods::Mods),
    /// List the graphics adapters, best first
    Adapters(adapters::Adapters),
    /// Print a script that lets a shell complete these commands
    Completions(completions::Completions),
}

/// Runs the command in the process's arguments. The exit code is 0 for success, 1 for bad input or
/// a negative answer, and 2 for wrong usage.
pub fn run() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| with_arguments_escaped(error).exit());
    let outcome = match cli.command {
        None => cli.play.run(),
        Some(Command::Shot(shot)) => shot.run(),
        Some(Command::Clip(clip)) => clip.run(),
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
        if let Some(diagnostic) = diagnostic_in(&error) {
            console::diagnostic(diagnostic);
        // A closed pipe is not reported: its reader has all that it wanted.
        } else if cause != Some(io::ErrorKind::BrokenPipe) {
            console::message(format!("error: {error:#}"));
        }
        ExitCode::FAILURE
    })
}

/// clap quotes a wrong argument as it was typed, and a terminal would obey its escape codes. This
/// returns the error for the same arguments with their control characters spelt out.
fn with_arguments_escaped(error: clap::Error) -> clap::Error {
    let arguments = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
    Cli::try_parse_from(arguments).err().unwrap_or_else(|| {
        let message = error.kind().as_str().unwrap_or("an argument is not valid");
        clap::Error::raw(error.kind(), format!("{message}\n"))
    })
}

/// Returns the mod's diagnostic, if that is what `error` is.
fn diagnostic_in(error: &anyhow::Error) -> Option<&FileDiagnostic> {
    match error.downcast_ref() {
        Some(GpuError::Mod(diagnostic)) => Some(diagnostic),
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
            // Two spaces separate the command from its description.
            let words = example.split("  ").next().unwrap().split(' ');
            assert!(Cli::try_parse_from(words).is_ok(), "{example}");
        }
    }
}
