//! Concatenates stock WGSL files and a mod's into one text, and maps the compiler's errors back to
//! the mod's files.

use std::collections::BTreeSet;

use naga::Span;

use super::{Location, Replacements, ShaderSources, SourceMap, refuse_empty, stock, tokens};
use crate::files::text::offset_in;
use crate::files::{printable, quoted};
use crate::mods::{FileDiagnostic, Source};

/// The engine calls these, so a mod that declares one in the wrong file gets an error rather than a
/// renamed stock function. `lamp_light` is not among them, since a mod of contract 1 may have a
/// function of its own by that name.
const HOOKS: [&str; 7] = [
    "wall_colour",
    "floor_colour",
    "ceiling_colour",
    "sky_colour",
    "sprite_colour",
    "apply_fog",
    "sprite2d_colour",
];
/// Appended to each of the mod's files, so that an unfinished declaration is reported in that file.
const FILE_TERMINATOR: &str = "\n;\n";

/// This many tokens fit on the compiler's stack, however deeply they nest.
const MAX_TOKENS: usize = 125_000;

/// One of the mod's files within the joined text.
struct ModFile<'a> {
    source: &'a Source,
    /// Its index among the program's files.
    number: u32,
    /// The stock text that it replaces.
    replaces: &'static str,
    /// Where it begins in the joined text.
    start: usize,
}

/// The text of one module: the watchdog, the stock files that the mod keeps, then the mod's own.
pub struct Joined<'a> {
    text: String,
    mod_files: Vec<ModFile<'a>>,
    program: &'a Replacements,
}

impl<'a> Joined<'a> {
    /// Joins the files of `sources`, taking those that `program` has from the mod. Fails on a file
    /// that is empty, too long or has an unclosed bracket, or that redeclares a WGSL built-in.
    pub fn new(sources: &ShaderSources, program: &'a Replacements) -> Result<Self, FileDiagnostic> {
        let numbered = program.files.iter().zip(0..);
        let used: Vec<_> =
            (numbered.filter(|((file, _), _)| sources.files.contains(file))).collect();
        let mut remaining = sources.clone();
        let mut taken = BTreeSet::new();
        for ((file, source), _) in &used {
            refuse_empty(source)?;
            if let Some(bracket) = tokens::unclosed_bracket(&source.text) {
                let message = format!("this `{bracket}` is never closed");
                return Err(source.error(source.range_of(bracket), message));
            }
            if let Some(one_too_many) = tokens::of(&source.text).nth(MAX_TOKENS) {
                let message = format!("the file passes the limit of {MAX_TOKENS} tokens");
                return Err(source.error(source.range_of(one_too_many), message));
            }
            remaining.files.retain(|one| one != file);
            for name in tokens::declared(&source.text) {
                // It would take the built-in one's place in the engine's text as well.
                if naga::keywords::wgsl::BUILTIN_IDENTIFIERS.contains(&name) {
                    let message = format!("`{name}` is built into WGSL; choose another name");
                    return Err(source.error(source.range_of(name), message));
                }
                taken.insert(name);
            }
        }
        for (name, _) in &program.names {
            let reserved = [
                naga::keywords::wgsl::RESERVED,
                naga::keywords::wgsl::BUILTIN_IDENTIFIERS,
            ];
            let is_taken = [&reserved.concat(), &HOOKS[..], &["effect", "_"]]
                .concat()
                .contains(&name.as_str());
            if is_taken || name.starts_with("__") {
                let message =
                    format!("`{name}` is taken in WGSL, so no texture or pass can have that name");
                return Err(program.first().error_at_word(name, message));
            }
            taken.insert(name);
        }
        taken.retain(|name| !HOOKS.contains(name));
        // The watchdog goes first, since naga needs a function to precede its callers.
        let mut text = stock("loop_watchdog.wgsl").to_owned()
            + &rename_clashes(&remaining.stock_text(), &taken);
        text.extend(
            (program.names.iter()).map(|(name, slot)| format!("const {name} = {slot}i;\n")),
        );
        let mut own = Vec::new();
        for ((file, source), number) in used {
            own.push(ModFile {
                source,
                number,
                replaces: stock(file),
                start: text.len(),
            });
            text.extend([&*source.text, FILE_TERMINATOR]);
        }
        Ok(Self {
            text,
            mod_files: own,
            program,
        })
    }

    pub fn parse(&self) -> Result<naga::Module, FileDiagnostic> {
        naga::front::wgsl::parse_str(&self.text).map_err(|error| {
            let mut spans: Vec<_> = error.labels().map(|(span, _)| span).collect();
            if error.message().starts_with("expected `;`") {
                spans = spans
                    .into_iter()
                    .map(|span| self.token_before(span))
                    .collect();
            }
            let problem = self.error(&spans, error.message());
            let labels = error.labels().map(|(_, label)| label);
            let remarks = labels.chain(error.notes());
            let remarks = remarks.filter(|one| !one.is_empty() && !error.message().contains(one));
            match problem.help() {
                "" if error.message().starts_with("no definition in scope") => problem.with_help(
                    "check its spelling; effects, hooks and the batch each have names of their own, \
                     which docs/modding.md lists",
                ),
                "" => problem.with_help(printable(&Vec::from_iter(remarks).join("; "))),
                _ => problem,
            }
        })
    }

    /// Returns the token before `span`. naga reports a missing semicolon at the next token, which
    /// is often on another line.
    fn token_before(&self, span: Span) -> Span {
        let before = &self.text[..span.to_range().unwrap_or_default().start];
        tokens::of(before).last().map_or(span, |word| {
            let start = offset_in(before, word);
            Span::from(start..start + word.len())
        })
    }

    /// Returns a diagnostic in the mod's file that declares `name`, or that should. `None` if there
    /// is no such file.
    pub fn blame_for(&self, name: &str, message: &str) -> Option<FileDiagnostic> {
        self.mod_files.iter().find_map(
            |ModFile {
                 source, replaces, ..
             }| {
                let find = |text| tokens::declared(text).into_iter().find(|&one| one == name);
                let problem = match (find(&source.text), find(replaces)) {
                    (Some(own), _) => {
                        let message =
                            format!("the engine cannot use {} as it is: {message}", quoted(name));
                        source.error(source.range_of(own), message)
                    }
                    (None, None) => return None,
                    (None, Some(_)) => {
                        source.error(0..0, format!("this file must declare {}", quoted(name)))
                    }
                };
                Some(match find(replaces) {
                    Some(stock) => {
                        let line = line_around(replaces, offset_in(replaces, stock));
                        let line = line.trim_end_matches([' ', '{']);
                        problem.with_help(format!("the engine expects `{line}`"))
                    }
                    None => problem,
                })
            },
        )
    }
}

impl SourceMap for Joined<'_> {
    fn sources(&self) -> Vec<&Source> {
        self.mod_files.iter().map(|own| own.source).collect()
    }

    fn program(&self) -> Vec<Source> {
        self.program.sources()
    }

    fn locate(&self, span: Span) -> Option<Location<'_>> {
        let range = span.to_range()?;
        let own = self
            .mod_files
            .iter()
            .rfind(|own| own.start <= range.start)?;
        Some(Location {
            source: own.source,
            number: own.number,
            at: range.start - own.start..range.end - own.start,
        })
    }

    /// The stock text is valid by itself, so the cause is a name of the mod's that it uses. Looks
    /// for one in each span, and then on the span's line.
    fn blame(&self, spans: &[Span], message: String) -> FileDiagnostic {
        let ranges = spans.iter().filter_map(|span| span.to_range());
        let pieces =
            ranges.flat_map(|at| [&self.text[at.clone()], line_around(&self.text, at.start)]);
        let found = (pieces.flat_map(tokens::of)).find_map(|name| self.blame_for(name, &message));
        found.unwrap_or_else(|| self.program.first().error(0..0, message))
    }
}

fn line_around(text: &str, at: usize) -> &str {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    text[start..].lines().next().unwrap_or_default()
}

/// Renames the declarations in the stock `text` whose names the mod has `taken`, so that no name
/// which a later release adds can break a mod.
fn rename_clashes(text: &str, taken: &BTreeSet<&str>) -> String {
    let mut clashes = tokens::declared(text);
    clashes.retain(|name| taken.contains(name));
    let (mut renamed, mut copied) = (String::new(), 0);
    for word in tokens::without_fields(text).filter(|word| clashes.contains(word)) {
        let start = offset_in(text, word);
        renamed.extend([&text[copied..start], "raycade_stock_"]);
        copied = start;
    }
    renamed + &text[copied..]
}
