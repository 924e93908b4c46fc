//! `raycade adapters`: lists the graphics adapters.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::flags::AdapterFlags;
use crate::host::console;
use crate::render::gpu;

#[derive(Args)]
pub struct Adapters {
    #[command(flatten)]
    adapter: AdapterFlags,
}

impl Adapters {
    pub fn run(self) -> Result<ExitCode> {
        let adapters = gpu::Adapters::headless(&self.adapter.choice()).ranked(None)?;
        for (place, adapter) in adapters.iter().enumerate() {
            let note = if place == 0 { " (default)" } else { "" };
            console::result(gpu::describe(&adapter.get_info()) + note)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
