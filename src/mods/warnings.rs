//! What in a mod is likely a mistake, but stops nothing.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Mod, Problem, folder, is_replaceable};
use crate::level::builtin::{self, STOCK};
use crate::level::{Art, quoted, table};

impl Mod {
    /// `art` is its own.
    pub fn warnings(&self, art: &Art) -> Vec<Problem> {
        let table = self.files.own_text(Art::TABLE).unwrap_or_default();
        let misfits = art
            .misfits(|name| table.contains(name))
            .into_iter()
            .map(|(name, misfit)| {
                self.table_problem(
                    Art::TABLE,
                    format!("the sprite {} {misfit}", quoted(name)).into(),
                )
            });
        (self
            .unused
            .iter()
            .cloned()
            .chain(misfits)
            .chain(self.unplayed_sounds())
            .map(Problem::into_warning))
        .collect()
    }

    /// Those of its table of sounds that neither the stock table nor an animation names.
    fn unplayed_sounds(&self) -> Vec<Problem> {
        #[derive(Deserialize, Default)]
        #[serde(default)]
        struct Names {
            effects: BTreeMap<String, IgnoredAny>,
            music: BTreeMap<String, IgnoredAny>,
        }
        let names = |text| {
            let Names { effects, music } = table::parse(text).unwrap_or_default();
            let tunes = music.into_keys().map(|name| ("tune", name));
            Vec::from_iter(
                effects
                    .into_keys()
                    .map(|name| ("effect", name))
                    .chain(tunes),
            )
        };
        let Some(own) = self.files.own_text(Self::SOUNDS) else {
            return Vec::new();
        };
        let sprites = self.files.own_text(Art::TABLE).unwrap_or_default();
        let stock = names(builtin::text(Self::SOUNDS));
        let unplayed = names(own)
            .into_iter()
            .filter(|one| !stock.contains(one) && !sprites.contains(&one.1));
        let problem = |(kind, name): (&str, String)| {
            let message = format!(
                "the {kind} {} is not one that any game plays",
                quoted(&name)
            );
            self.table_problem(Self::SOUNDS, message.into())
                .with_help("`raycade mod export DIR` writes out the stock table")
        };
        unplayed.map(problem).collect()
    }

    /// A misspelt name would otherwise change nothing, and say nothing.
    pub(super) fn unused_files(&self, chained: &[&String]) -> impl Iterator<Item = Problem> {
        let is_named = |path: &str| {
            let stem = Path::new(path).file_stem().unwrap_or_default();
            let tables = self
                .files
                .own()
                .filter(|(path, _)| !folder::is_shader(path));
            let mut texts = tables.filter_map(|(path, _)| self.files.own_text(path));
            path.starts_with("assets/") && texts.any(|text| text.contains(&*stem.to_string_lossy()))
        };
        let paths = self.files.own().map(|(path, _)| path);
        let is_chained = |path: &str| chained.iter().any(|own| *own == path);
        let unused =
            paths.filter(move |path| !is_replaceable(path) && !is_named(path) && !is_chained(path));
        unused.map(|path| {
            let (why, help) = match path.starts_with("effects/") {
                true => ("is not in the chain", "an effect ends in .wgsl or .glsl, and is in `effects` in mod.toml if that has a list"),
                false => ("replaces nothing", "`raycade mod export DIR` writes out the files that can be replaced"),
            };
            let stem = |path: &str| Path::new(path).with_extension("");
            let help = match STOCK.keys().find(|stock| stem(stock) == stem(path) && is_replaceable(stock)) {
                Some(stock) => format!("name it {}; a picture or a sound is known by its contents", quoted(stock)),
                None => help.into(),
            };
            let message = format!("this file {why}, and is not used");
            Problem::of(self.shown(path), message).with_help(help)
        })
    }
}
