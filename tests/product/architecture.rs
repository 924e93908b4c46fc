//! The source tree keeps to the "May use" table of `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Each folder of the table, with the folders that it may use.
fn table() -> BTreeMap<String, BTreeSet<String>> {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    let lines = page
        .lines()
        .skip_while(|line| !line.ends_with("| May use |"));
    let mut table = BTreeMap::new();
    for row in lines.skip(2).take_while(|line| line.starts_with('|')) {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        let allowed = match cells[3] {
            "all above" => table.keys().cloned().collect(),
            names => names
                .split('`')
                .skip(1)
                .step_by(2)
                .map(String::from)
                .collect(),
        };
        table.insert(cells[1].trim_matches(['`', '/']).to_owned(), allowed);
    }
    table
}

fn subfolders(path: &str) -> BTreeSet<String> {
    let entries = fs::read_dir(Path::new(ROOT).join(path)).unwrap().flatten();
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders
        .map(|entry| entry.file_name().into_string().unwrap())
        .collect()
}

/// The code of each file below a folder of `src/`, without comments and tests.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let mut sources = Vec::new();
    for entry in walkdir::WalkDir::new(Path::new(ROOT).join("src").join(folder)) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(ROOT).unwrap().to_owned();
        let is_test = name.to_string_lossy().contains("tests") || name.ends_with("fuzz.rs");
        if path.is_file() && !is_test {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code: Vec<_> = lines
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect();
            sources.push((name, code.join("\n")));
        }
    }
    sources
}

/// The identifier that follows each `prefix` in `code`.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let ends_a_name = |character: char| !character.is_alphanumeric() && character != '_';
    code.split(prefix)
        .skip(1)
        .filter_map(move |rest| rest.split(ends_a_name).next())
}

#[test]
fn each_folder_uses_only_what_the_table_allows() {
    let table = table();
    assert_eq!(
        BTreeSet::from_iter(table.keys().cloned()),
        subfolders("src")
    );
    for (folder, allowed) in &table {
        for (file, code) in sources(folder) {
            for used in names_after(&code, "crate::") {
                assert!(
                    used == folder || allowed.contains(used),
                    "{file:?} uses `crate::{used}`"
                );
            }
        }
    }
}

#[test]
fn only_a_games_own_folder_and_its_benchmark_use_its_module() {
    let mut games = subfolders("src/game");
    games.retain(|folder| folder != "common" && folder != "replay");
    for folder in subfolders("src").iter().filter(|folder| *folder != "bench") {
        for (file, code) in sources(folder) {
            let imports = code.split("crate::game::").skip(1);
            for import in imports.filter_map(|rest| rest.split([';', '(']).next()) {
                for name in import.split([':', '{', '}', ',', ' ', '\n']) {
                    let is_own = file.starts_with(Path::new("src/game").join(name));
                    assert!(is_own || !games.contains(name), "{file:?} uses `{name}`");
                }
            }
        }
    }
}
