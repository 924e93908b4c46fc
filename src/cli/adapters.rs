//! `raycade adapters`: lists the graphics adapters.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::flags::AdapterFlags;
use crate::host::console;

#[derive(Args)]
pub struct Adapters {
    #[command(flatten)]
    adapter: AdapterFlags,
}

impl Adapters {
    /// Prints one line for each adapter, best first.
    pub fn run(self) -> Result<ExitCode> {
        let adapters =
            crate::render::device::Adapters::headless(&self.adapter.choice()).ranked(None)?;
        for (rank, adapter) in adapters.iter().enumerate() {
            let note = if rank == 0 { " (default)" } else { "" };
            console::result(crate::render::device::describe(&adapter.get_info()) + note)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
