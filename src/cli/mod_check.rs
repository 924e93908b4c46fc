//! `raycade mod check`: loads a mod, test-runs its shaders, and prints what it holds and what its
//! passes cost.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::flags::{AdapterFlags, find_mod};
use super::mod_levels;
use crate::files::{MIB, printable};
use crate::host::console::{self, printable_path};
use crate::host::headless::LoadedMod;
use crate::host::mod_costs::ModCosts;
use crate::mods::{self, Effect, Selection};
use crate::render::ShaderSet;
use crate::render::device::{Gpu, GpuError, describe};

/// Checks the mod, the effect or the hook at `path`.
pub fn check(path: &Path, adapter: &AdapterFlags) -> Result<()> {
    // A hook is checked with the rest of its mod.
    let is_a_hook = |folder: &&Path| folder.ends_with("shaders/hooks") && path.is_file();
    let whole = Path::new(".").join(path);
    let mod_folder = whole
        .parent()
        .filter(is_a_hook)
        .and_then(|hooks| hooks.ancestors().nth(2));
    let path = mod_folder.unwrap_or(path);
    let origin = find_mod(path)?;
    let loaded = LoadedMod::load(&Selection {
        chosen: Some(origin.clone()),
        effects: Vec::new(),
    })?;
    let contents = &loaded.contents;
    let (mut sliders, mut costs) = (Vec::new(), Vec::new());
    if ShaderSet::is_changed_by(contents) {
        match Gpu::headless(&adapter.choice()) {
            Ok(gpu) => {
                let shaders = loaded.test_render(&gpu)?;
                sliders = shaders.sliders().into();
                let measured = ModCosts::measure(&gpu, &loaded, &shaders)?;
                costs = cost_lines(&measured, &contents.effects, &gpu);
            }
            Err(GpuError::NoAdapter(_)) => {
                ShaderSet::verify(contents)?;
                console::message("There is no graphics adapter, so the shaders were not run.");
            }
            Err(other) => return Err(other.into()),
        }
    }
    let levels = mod_levels::check(&origin, contents)?;
    console::result(format!("{}: ok", printable_path(path)))?;
    let author = contents.author.iter().map(|it| format!("author  {it}"));
    let licence = contents.licence.iter().map(|it| format!("licence {it}"));
    let effects = contents
        .effects
        .iter()
        .map(|one| format!("effect  {}", title(one)));
    let files = contents
        .files
        .mod_files()
        .filter(|(path, _)| !path.starts_with(mods::LEVELS_PREFIX))
        .map(|(path, _)| format!("file    {}", printable(path)));
    let sliders = sliders.iter().map(|one| format!("slider  {}", one.label));
    let levels = levels.iter().map(|one| format!("level   {one}"));
    let lines = author.chain(licence).chain(effects).chain(files);
    for line in lines.chain(levels).chain(sliders).chain(costs) {
        console::result(format!("  {line}"))?;
    }
    Ok(())
}

/// Returns a pass's file, and its name if it has one.
fn title(effect: &Effect) -> String {
    let name = effect.name.as_ref().map(|name| format!(" ({name})"));
    format!("{}{}", effect.source.path, name.unwrap_or_default())
}

fn cost_lines(costs: &ModCosts, effects: &[Effect], gpu: &Gpu) -> Vec<String> {
    let ms = |time: Duration| time.as_secs_f64() * 1000.0;
    let kind = if gpu.is_software() {
        "the software adapter "
    } else {
        ""
    };
    let (size, adapter) = (costs.size, describe(&gpu.adapter.get_info()));
    let mut lines = vec![format!(
        "cost    at {}x{} on {kind}{adapter}",
        size.x, size.y
    )];
    for &(game, [modded, stock]) in &costs.worlds {
        let (modded, stock) = (ms(modded), ms(stock));
        lines.push(format!(
            "cost    {modded:8.2} ms  the world of {game} ({stock:.2} ms with no mod)"
        ));
    }
    for (&index, pass) in &costs.passes {
        lines.push(format!(
            "cost    {:8.2} ms  {}: {}x{}, {} bits a channel, {:.1} MiB",
            ms(pass.time),
            title(&effects[index]),
            pass.size.x,
            pass.size.y,
            2 * pass.format.block_copy_size(None).unwrap_or_default(),
            pass.bytes as f64 / MIB as f64,
        ));
    }
    lines
}
