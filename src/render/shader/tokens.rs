//! As much of WGSL's grammar as joining files takes: its words, brackets and declarations.

const DECLARING: [&str; 6] = ["alias", "const", "fn", "override", "struct", "var"];

fn is_of_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The names, numbers and single signs of `text`, as slices of it. Comments are left out, but one
/// that never ends is the word `/*`.
pub fn of(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            text = text.trim_start();
            let first = text.chars().next()?;
            let (length, is_word) = if text.starts_with("//") {
                (text.find('\n').unwrap_or(text.len()), false)
            } else if text.starts_with("/*") {
                let Some(length) = comment_length(text) else {
                    return Some(&std::mem::take(&mut text)[..2]);
                };
                (length, false)
            } else if is_of_a_name(first) {
                (
                    text.find(|one| !is_of_a_name(one)).unwrap_or(text.len()),
                    true,
                )
            } else {
                (first.len_utf8(), true)
            };
            let (piece, rest) = text.split_at(length);
            text = rest;
            if is_word {
                return Some(piece);
            }
        }
    })
}

/// Block comments nest.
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
    let (mut names, mut depth, mut words) = (Vec::new(), 0, of(text));
    while let Some(word) = words.next() {
        depth += i32::from(word == "{") - i32::from(word == "}");
        if depth == 0 && DECLARING.contains(&word) {
            names.extend(match words.next() {
                Some("<") => words.by_ref().skip_while(|&word| word != ">").nth(1),
                name => name,
            });
        }
    }
    names
}

/// The words of `text`, without the names of fields where they are declared or used.
pub fn but_fields(text: &str) -> impl Iterator<Item = &str> {
    let (mut before, mut is_in_struct) = ("", false);
    let following = of(text).skip(1).chain([""]);
    of(text).zip(following).filter_map(move |(word, after)| {
        is_in_struct = (is_in_struct || word == "struct") && word != "}";
        let is_field =
            std::mem::replace(&mut before, word) == "." || (is_in_struct && after == ":");
        (!is_field).then_some(word)
    })
}

/// What `text` opens and never closes, which would swallow the file after it.
pub fn left_open(text: &str) -> Option<&str> {
    let mut open = Vec::new();
    for word in of(text) {
        match (word, open.last().copied()) {
            ("(" | "[" | "{" | "/*", _) => open.push(word),
            (")", Some("(")) | ("]", Some("[")) | ("}", Some("{")) => _ = open.pop(),
            // The compiler finds this by itself, and no later than here.
            (")" | "]" | "}", _) => return None,
            _ => {}
        }
    }
    open.pop()
}
