//! Joins stock WGSL and a mod's into one text, and traces the compiler's messages back.

use std::collections::BTreeSet;

use naga::Span;

use super::{Place, Recipe, Replacements, SourceMap, refuse_empty, stock, words};
use crate::level::text::offset_in;
use crate::level::{printable, quoted};
use crate::mods::{Problem, Source};

/// The engine calls these, so a second one is a mistake rather than a coincidence.
const HOOKS: [&str; 7] = [
    "wall_colour",
    "floor_colour",
    "ceiling_colour",
    "sky_colour",
    "sprite_colour",
    "apply_fog",
    "sprite2d_colour",
];
/// It ends a declaration that a file has left unfinished, so that the fault is found there.
const AFTER_EACH: &str = "\n;\n";

/// However they nest, so many fit on the compiler's stack.
const MAX_TOKENS: usize = 125_000;

struct Own<'a> {
    source: &'a Source,
    number: u32,
    /// The stock text that it stands in for.
    replaces: &'static str,
    /// Where it begins in the joined text.
    start: usize,
}

pub struct Joined<'a> {
    text: String,
    own: Vec<Own<'a>>,
    program: &'a Replacements,
}

impl<'a> Joined<'a> {
    pub fn new(recipe: &Recipe, program: &'a Replacements) -> Result<Self, Problem> {
        let numbered = program.0.iter().zip(0..);
        let used: Vec<_> =
            (numbered.filter(|((file, _), _)| recipe.files.contains(file))).collect();
        let mut left = recipe.clone();
        let mut taken = BTreeSet::new();
        for ((file, source), _) in &used {
            refuse_empty(source)?;
            if let Some(bracket) = words::left_open(&source.text) {
                let message = format!("this `{bracket}` is never closed");
                return Err(source.problem(source.range_of(bracket), message));
            }
            if let Some(one_too_many) = words::of(&source.text).nth(MAX_TOKENS) {
                let message = format!("the file passes the limit of {MAX_TOKENS} tokens");
                return Err(source.problem(source.range_of(one_too_many), message));
            }
            left.files.retain(|one| one != file);
            for name in words::declared(&source.text) {
                // It would take the built-in one's place in the engine's text as well.
                if naga::keywords::wgsl::BUILTIN_IDENTIFIERS.contains(&name) {
                    let message = format!("`{name}` is built into WGSL; choose another name");
                    return Err(source.problem(source.range_of(name), message));
                }
                taken.insert(name);
            }
        }
        taken.retain(|name| !HOOKS.contains(name));
        // The guard goes first, since naga wants a function ahead of those that call it.
        let mut text = stock("guard.wgsl").to_owned() + &giving_way(&left.stock_text(), &taken);
        let mut own = Vec::new();
        for ((file, source), number) in used {
            own.push(Own {
                source,
                number,
                replaces: stock(file),
                start: text.len(),
            });
            text.extend([&*source.text, AFTER_EACH]);
        }
        Ok(Self { text, own, program })
    }

    pub fn parse(&self) -> Result<naga::Module, Problem> {
        naga::front::wgsl::parse_str(&self.text).map_err(|error| {
            let mut spans: Vec<_> = error.labels().map(|(span, _)| span).collect();
            if error.message().starts_with("expected `;`") {
                spans = spans
                    .into_iter()
                    .map(|span| self.word_before(span))
                    .collect();
            }
            let problem = self.problem(&spans, error.message());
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

    /// A semicolon is missed only at the next word, which is often on another line.
    fn word_before(&self, span: Span) -> Span {
        let before = &self.text[..span.to_range().unwrap_or_default().start];
        words::of(before).last().map_or(span, |word| {
            let start = offset_in(before, word);
            Span::from(start..start + word.len())
        })
    }

    /// If one of the mod's files should declare `name`, or does, a problem there.
    pub fn blame_for(&self, name: &str, message: &str) -> Option<Problem> {
        self.own.iter().find_map(
            |Own {
                 source, replaces, ..
             }| {
                let find = |text| words::declared(text).into_iter().find(|&one| one == name);
                let problem = match (find(&source.text), find(replaces)) {
                    (Some(own), _) => {
                        let message =
                            format!("the engine cannot use {} as it is: {message}", quoted(name));
                        source.problem(source.range_of(own), message)
                    }
                    (None, None) => return None,
                    (None, Some(_)) => {
                        source.problem(0..0, format!("this file must declare {}", quoted(name)))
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
        self.own.iter().map(|own| own.source).collect()
    }

    fn program(&self) -> Vec<Source> {
        self.program.sources()
    }

    fn place(&self, span: Span) -> Option<Place<'_>> {
        let range = span.to_range()?;
        let own = self.own.iter().rfind(|own| own.start <= range.start)?;
        Some(Place {
            source: own.source,
            number: own.number,
            at: range.start - own.start..range.end - own.start,
        })
    }

    /// Stock text is sound by itself, so the fault lies with something of the mod's that it uses:
    /// in the span if there is any, and else on its line.
    fn blame(&self, spans: &[Span], message: String) -> Problem {
        let ranges = spans.iter().filter_map(|span| span.to_range());
        let pieces =
            ranges.flat_map(|at| [&self.text[at.clone()], line_around(&self.text, at.start)]);
        let found = (pieces.flat_map(words::of)).find_map(|name| self.blame_for(name, &message));
        found.unwrap_or_else(|| self.program.first().problem(0..0, message))
    }
}

fn line_around(text: &str, at: usize) -> &str {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    text[start..].lines().next().unwrap_or_default()
}

/// Renames what `text` declares under a name that the mod has `taken` for itself. No name that a
/// later release adds can then break a mod.
fn giving_way(text: &str, taken: &BTreeSet<&str>) -> String {
    let mut clashes = words::declared(text);
    clashes.retain(|name| taken.contains(name));
    let (mut renamed, mut copied) = (String::new(), 0);
    for word in words::but_fields(text).filter(|word| clashes.contains(word)) {
        let start = offset_in(text, word);
        renamed.extend([&text[copied..start], "raycade_stock_"]);
        copied = start;
    }
    renamed + &text[copied..]
}
