//! Splits GLSL into lines of tokens.

use std::mem::take;
use std::ops::Range;
use std::rc::Rc;

use naga::Span;

use super::scalar::Scalar;
use super::{Diagnostic, Result};

/// The longest token that WebGL allows, in bytes.
const MAX_TOKEN_LENGTH: usize = 1024;
/// The operators of more than one character. Longer ones come first, so the first match is right.
const OPERATORS: [&str; 22] = [
    "<<=", ">>=", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "^^", "+=", "-=",
    "*=", "/=", "%=", "&=", "|=", "^=", "##",
];
const LINE_CONTINUATION: &str = "\\\n";

#[derive(Clone, Default)]
pub struct Token {
    pub text: Rc<str>,
    pub span: Span,
    /// White space or a comment comes directly before this token.
    pub follows_space: bool,
    /// The macros whose expansion produced this token. They are not expanded again for it.
    pub hide_set: Rc<[Rc<str>]>,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }

    /// Whether this is an identifier or a keyword.
    pub fn is_word(&self) -> bool {
        self.text
            .starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
    }

    /// The value of a numeric literal, or `None` if the token is not a valid one.
    pub fn number(&self) -> Option<Scalar> {
        if !starts_number(&self.text) {
            return None;
        }
        let text = self.text.to_ascii_lowercase();
        if !text.starts_with("0x") && text.contains(['.', 'e', 'f']) {
            let digits = text.strip_suffix('f').unwrap_or(&text);
            return digits.parse().ok().map(Scalar::Float);
        }
        let digits = text.strip_suffix('u').unwrap_or(&text);
        let bits = match digits.strip_prefix("0x") {
            Some(hex) => u32::from_str_radix(hex, 16),
            None if digits.starts_with('0') => u32::from_str_radix(digits, 8),
            None => digits.parse(),
        };
        // Any 32-bit pattern is a valid `int`: 0xffffffff is -1.
        Some(match text.ends_with('u') {
            true => Scalar::Uint(bits.ok()?),
            false => Scalar::Int(bits.ok()?.cast_signed()),
        })
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(self.span, message)
    }
}

/// A logical line: a line continuation or a line end inside a block comment does not end it.
#[derive(Default)]
pub struct Line {
    pub tokens: Vec<Token>,
    /// The byte range of the line's `//` comment, slashes included.
    pub comment: Option<Range<usize>>,
}

pub fn starts_number(text: &str) -> bool {
    let digits = text.strip_prefix('.').unwrap_or(text);
    digits.starts_with(|first: char| first.is_ascii_digit())
}

pub fn lines(source: &str) -> Result<Vec<Line>> {
    // Line continuations are removed first, because one may split a token.
    let text = source.replace(LINE_CONTINUATION, "");
    let removed_at: Vec<usize> = source
        .match_indices(LINE_CONTINUATION)
        .enumerate()
        .map(|(count, (offset, _))| offset - count * LINE_CONTINUATION.len())
        .collect();
    let in_source = |start: usize, length: usize| {
        let shift =
            |offset| removed_at.partition_point(|&at| at <= offset) * LINE_CONTINUATION.len();
        start + shift(start)..start + length + shift(start + length - 1)
    };

    let (mut lines, mut line) = (Vec::new(), Line::default());
    let (mut start, mut last_token_end) = (0, 0);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let error = |message| Diagnostic::new(in_source(start, 2).into(), message);
        start += if first == '\n' {
            lines.push(take(&mut line));
            1
        } else if first.is_whitespace() || first == '\u{feff}' {
            first.len_utf8()
        } else if rest.starts_with("//") {
            let length = rest.find('\n').unwrap_or(rest.len());
            line.comment = Some(in_source(start, length));
            length
        } else if let Some(comment) = rest.strip_prefix("/*") {
            let length = comment.find("*/");
            length.ok_or_else(|| error("this comment is never closed"))? + "/**/".len()
        } else {
            let length = token_length(rest, first);
            if length > MAX_TOKEN_LENGTH {
                return Err(error("this word is too long"));
            }
            line.tokens.push(Token {
                text: rest[..length].into(),
                span: in_source(start, length).into(),
                follows_space: start > last_token_end,
                hide_set: Rc::default(),
            });
            last_token_end = start + length;
            length
        };
    }
    lines.push(line);
    Ok(lines)
}

/// The length in bytes of the token at the start of `text`, whose first character is `first`.
fn token_length(text: &str, first: char) -> usize {
    let is_number = starts_number(text);
    let is_decimal = is_number && !text.starts_with("0x") && !text.starts_with("0X");
    let continues = |&(index, character): &(usize, char)| match character {
        '.' => is_number,
        '+' | '-' => is_decimal && text[..index].ends_with(['e', 'E']),
        _ => character.is_ascii_alphanumeric() || character == '_',
    };
    match text.char_indices().take_while(continues).count() {
        0 => OPERATORS
            .iter()
            .find(|operator| text.starts_with(*operator))
            .map_or(first.len_utf8(), |operator| operator.len()),
        length => length,
    }
}
