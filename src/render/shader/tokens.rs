//! A minimal WGSL tokeniser: enough to find the comments, brackets and declarations of the files
//! that are joined into a module.

use crate::mods::Source;

const DECLARING: [&str; 6] = ["alias", "const", "fn", "override", "struct", "var"];

fn is_name_char(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Returns the names, numbers and single punctuation marks of `text`, as slices of it. Comments are
/// skipped, but an unclosed block comment yields the token `/*`.
pub fn of(text: &str) -> impl Iterator<Item = &str> {
    let is_comment = |piece: &str| piece.starts_with("//") || piece.starts_with("/*");
    tokens_and_comments(text).filter(move |&piece| piece == "/*" || !is_comment(piece))
}

/// The `//` comments of `text` that are not inside a block comment, as slices of it.
pub fn line_comments(text: &str) -> impl Iterator<Item = &str> {
    tokens_and_comments(text).filter(|piece| piece.starts_with("//"))
}

fn tokens_and_comments(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let first = text.chars().next()?;
        let length = if text.starts_with("//") {
            text.find('\n').unwrap_or(text.len())
        } else if text.starts_with("/*") {
            let Some(length) = comment_length(text) else {
                return Some(&std::mem::take(&mut text)[..2]);
            };
            length
        } else if is_name_char(first) {
            text.find(|one| !is_name_char(one)).unwrap_or(text.len())
        } else {
            first.len_utf8()
        };
        let (piece, rest) = text.split_at(length);
        text = rest;
        Some(piece)
    })
}

/// Returns the length in bytes of the block comment that starts `text`, or `None` if it is never
/// closed. Block comments nest.
fn comment_length(text: &str) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    Some(at)
}

/// The names that `text` declares outside any function or struct.
pub fn declared(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    let mut depth = 0;
    let mut tokens = of(text);
    while let Some(token) = tokens.next() {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ => {}
        }
        if depth == 0 && DECLARING.contains(&token) {
            names.extend(match tokens.next() {
                Some("<") => tokens.by_ref().skip_while(|&token| token != ">").nth(1),
                name => name,
            });
        }
    }
    names
}

/// Whether any of `sources` has the word `name`, and none of them declares it.
pub fn use_undeclared(sources: &[Source], name: &str) -> bool {
    let texts = || {
        sources
            .iter()
            .map(|source| &*source.text)
            .filter(|it| it.contains(name))
    };
    texts().flat_map(without_fields).any(|word| word == name)
        && !texts().any(|text| declared(text).contains(&name))
}

/// Returns the tokens of `text`, without the names of struct fields where they are declared or
/// used.
pub fn without_fields(text: &str) -> impl Iterator<Item = &str> {
    let (mut before, mut is_in_struct) = ("", false);
    let following = of(text).skip(1).chain([""]);
    of(text).zip(following).filter_map(move |(token, after)| {
        is_in_struct = (is_in_struct || token == "struct") && token != "}";
        let is_field =
            std::mem::replace(&mut before, token) == "." || (is_in_struct && after == ":");
        (!is_field).then_some(token)
    })
}

/// Returns the innermost bracket or comment that `text` never closes, which would swallow the next
/// file.
pub fn unclosed_bracket(text: &str) -> Option<&str> {
    let mut open = Vec::new();
    for token in of(text) {
        match (token, open.last().copied()) {
            ("(" | "[" | "{" | "/*", _) => open.push(token),
            (")", Some("(")) | ("]", Some("[")) | ("}", Some("{")) => _ = open.pop(),
            // The compiler finds this by itself, and no later than here.
            (")" | "]" | "}", _) => return None,
            _ => {}
        }
    }
    open.pop()
}
