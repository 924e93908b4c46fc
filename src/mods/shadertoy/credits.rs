//! Carries the author's name and licence notice from a Shadertoy export into its mod.

use toml_edit::{DocumentMut, value};

use super::export::Shader;
use crate::files::printable;

/// Words that mark a line as part of a licence notice, in lower case.
const LICENCE_WORDS: [&str; 14] = [
    "license",
    "licence",
    "copyright",
    "creative commons",
    "creativecommons",
    "public domain",
    "rights reserved",
    "cc0",
    "cc by",
    "cc-by",
    "cc_by",
    "©",
    "(c) 19",
    "(c) 20",
];
/// The names of licences that mark such a line only as whole words in capitals.
const LICENCE_NAMES: [&str; 8] = [
    "MIT", "GPL", "LGPL", "AGPL", "GPLv2", "GPLv3", "BSD", "WTFPL",
];
/// The most lines of a notice that the manifest repeats, and the most characters of each.
const MAX_NOTICE_LINES: usize = 3;
const MAX_LINE_LENGTH: usize = 200;
const NO_NOTICE: &str = "No notice was found. Unless its files have one, Shadertoy's terms apply";

/// Returns the first lines of the description and the code that speak of a licence.
fn notice(shader: &Shader) -> String {
    let code = shader.renderpass.iter().map(|pass| &pass.code);
    let lines = [&shader.info.description].into_iter().chain(code);
    let mut found: Vec<String> = Vec::new();
    for line in lines.flat_map(|text| text.lines()) {
        let lower = line.to_lowercase();
        let mut words = line.split(|one: char| !one.is_alphanumeric() && one != '_');
        let is_notice = LICENCE_WORDS.iter().any(|it| lower.contains(it))
            || words.any(|word| LICENCE_NAMES.contains(&word));
        if is_notice && found.len() < MAX_NOTICE_LINES {
            let words = line.trim_matches(|one: char| one.is_whitespace() || "/*".contains(one));
            let words = words.chars().take(MAX_LINE_LENGTH).collect();
            if !found.contains(&words) {
                found.push(words);
            }
        }
    }
    match found[..] {
        [] => NO_NOTICE.into(),
        _ => found.join("; "),
    }
}

/// Sets the manifest's title, description, author and licence.
pub fn describe(shader: &Shader, manifest: &mut DocumentMut) {
    let info = &shader.info;
    manifest["title"] = value(&info.name);
    if info.username.is_empty() {
        manifest["about"] = value("From Shadertoy.");
    } else {
        manifest["about"] = value(format!("By {}, from Shadertoy.", info.username));
        manifest["author"] = value(&info.username);
    }
    manifest["licence"] = value(notice(shader));
}

/// Returns the text of the mod's credits file.
pub fn text(shader: &Shader) -> String {
    let info = &shader.info;
    let description = info.description.lines().map(printable);
    format!(
        "{}\nby {}\nhttps://www.shadertoy.com/view/{}\n\n{}\n\nLicence: {}\n\
         The shader belongs to its author. Its files keep their notices as they were written; read \
         them before you pass this mod on.\n",
        printable(&info.name),
        printable(&info.username),
        printable(&info.id),
        Vec::from_iter(description).join("\n"),
        printable(&notice(shader)),
    )
}
