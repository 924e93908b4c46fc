//! `raycade completions`: prints a shell's tab-completion script.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::host::console;

#[derive(Args)]
#[command(after_help = "Example:\n  source <(raycade completions bash)")]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<ExitCode> {
        // Generate into a buffer, since clap_complete panics if it writes to a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut super::Cli::command(),
            "raycade",
            &mut script,
        );
        console::result(String::from_utf8_lossy(&script).trim_end())?;
        Ok(ExitCode::SUCCESS)
    }
}
