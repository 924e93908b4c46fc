//! Warns of each file of a mod that has no effect, and guesses the name that was meant.

use std::path::Path;

use super::manifest::MANIFEST;
use super::sounds::{SOUND_FORMATS, stock_sound_paths};
use super::{FileDiagnostic, Mod, builtin, folder, is_replaceable, levels};
use crate::files::builtin::STOCK;
use crate::files::quoted;

/// The largest edit distance at which a name counts as a misspelling.
const MAX_TYPOS: usize = 2;

impl Mod {
    /// Returns a warning for each unused file. `unread` are the paths that were found but not read,
    /// and `chained` are those that its effects use.
    pub(super) fn unused_files(
        &self,
        unread: &[String],
        chained: &[&String],
    ) -> Vec<FileDiagnostic> {
        let sounds = stock_sound_paths(&self.files);
        let own = self.files.mod_files().map(|(path, _)| path).filter(|path| {
            !is_replaceable(path) && !sounds.iter().any(|one| one == path) && !self.references(path)
        });
        let unread = unread
            .iter()
            .map(String::as_str)
            .filter(|path| !is_expected(path));
        // Windows and macOS open a file by its name in any letter case, and so it is in a zip.
        let is_zip = self.root.is_file();
        let is_opened_as = |path: &str, name: &str| {
            path.eq_ignore_ascii_case(name)
                && (path == name || is_zip || self.root.join(name).exists())
        };
        let opened = || chained.iter().map(|name| name.as_str()).chain([MANIFEST]);
        let mut unused: Vec<_> = own.chain(unread).collect();
        unused.retain(|path| !opened().any(|name| is_opened_as(path, name)));
        let level_parts = levels::LevelParts::of(self);
        unused.retain(|path| !level_parts.contains(path));
        unused.sort_unstable();
        unused.into_iter().map(|path| self.warning(path)).collect()
    }

    /// Whether one of its tables or themes names this asset.
    fn references(&self, path: &str) -> bool {
        if let Some(name) = path.strip_prefix("assets/sounds/") {
            let table = self.files.mod_text(Self::SOUNDS);
            return table.is_some_and(|table| folder::names_file(table, name));
        }
        // A theme leaves out the extension.
        let stem = Path::new(path)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let paths = self.files.mod_files().map(|(path, _)| path);
        let tables = paths.filter(|path| is_replaceable(path) && !folder::is_shader(path));
        let mut texts = tables.filter_map(|path| self.files.mod_text(path));
        path.starts_with("assets/") && texts.any(|text| text.contains(&*stem))
    }

    fn warning(&self, path: &str) -> FileDiagnostic {
        let why = match path.split('/').next() {
            Some("effects") => "is not in the chain",
            Some("assets" | "shaders") => "replaces nothing",
            Some("levels") => "is no part of a level",
            _ => "is outside effects/, shaders/, assets/ and levels/",
        };
        let message = format!("this file {why}, and is not used");
        FileDiagnostic::of(self.shown(path), message).with_help(self.help(path))
    }

    fn help(&self, path: &str) -> String {
        let is_other_sound =
            path.starts_with("assets/sounds/") && !folder::is_sound(path) && !folder::is_text(path);
        let effects =
            "an effect ends in .wgsl or .glsl, and is in `effects` in mod.toml if that has a list";
        if levels::is_inside(path) {
            "levels/ holds .cub, .ber and .brk files, each .cfg with its .map, and their pictures"
                .into()
        } else if levels::is_level(path) {
            "move a level to levels/".into()
        } else if crate::files::file::has_extension(path.as_ref(), "json") {
            "`raycade mod import` makes a mod of a Shadertoy export".into()
        } else if is_other_sound {
            SOUND_FORMATS.into()
        } else if path.starts_with("effects/") {
            effects.into()
        } else if let Some(meant) = intended_path(path) {
            if self.root.join(&meant).exists() || self.files.mod_files().any(|(it, _)| it == meant)
            {
                format!("{} is used instead", quoted(&meant))
            } else {
                format!("name it {}", quoted(&meant))
            }
        } else if folder::is_shader(path) && !path.starts_with("shaders/") {
            "move an effect to effects/, or name it in `effects` in mod.toml".into()
        } else {
            "`raycade mod export DIR` writes out the files that can be replaced".into()
        }
    }
}

/// Whether an unread file needs no warning: an editor's file, a document, or an exported built-in
/// mod.
fn is_expected(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    let is_document = name == path && folder::is_document(name);
    // `raycade mod export` writes them beside the stock files.
    let is_built_in_mod = builtin::names().any(|name| path.starts_with(&format!("mods/{name}/")));
    folder::is_editor_file(name) || is_document || is_built_in_mod
}

/// Guesses the path that a misspelt or misplaced file should have.
fn intended_path(path: &str) -> Option<String> {
    let stem = |path: &str| {
        path.rsplit_once('.')
            .map_or(path, |(stem, _)| stem)
            .to_lowercase()
    };
    let own = stem(path);
    let same_kind = |other: &&str| {
        let kinds = [folder::is_shader, folder::is_sound, folder::is_text];
        kinds
            .iter()
            .all(|is_of_kind| is_of_kind(path) == is_of_kind(other))
    };
    let stock = STOCK
        .keys()
        .map(String::as_str)
        .filter(|path| is_replaceable(path));
    let candidates = stock.chain([MANIFEST]).filter(same_kind);

    let typos = candidates
        .clone()
        .map(|other| (strsim::osa_distance(&own, &stem(other)), other));
    let misspelt = typos.min().filter(|(typos, _)| *typos <= MAX_TYPOS);
    // Too few folders, as in `hooks/wall.wgsl`, or too many, as when a zip is unpacked in a folder.
    let is_tail = |short: &str, long: &str| long.ends_with(&format!("/{short}"));
    let mut misplaced =
        candidates.filter(|it| is_tail(&own, &stem(it)) || is_tail(&stem(it), &own));
    let misplaced = misplaced.next().filter(|_| misplaced.next().is_none());
    if let Some(meant) = misspelt.map(|(_, other)| other).or(misplaced) {
        return Some(meant.into());
    }
    let (first, rest) = path.split_once('/')?;
    let is_near = |name: &&str| strsim::osa_distance(&first.to_lowercase(), name) <= MAX_TYPOS;
    let searched = folder::SEARCHED_FOLDERS.into_iter().find(is_near)?;
    (searched != first).then(|| format!("{searched}/{rest}"))
}
