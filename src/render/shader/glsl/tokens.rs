//! Cuts GLSL into lines of tokens, leaving out comments.

use std::ops::Range;
use std::rc::Rc;

use super::Flaw;
use super::code::Code;

/// Longer than any name that is typed, and the most that WebGL allows.
const MAX_LENGTH: usize = 1024;
/// Longest first, so that the first to match is the right one.
const OPERATORS: &str = "<<= >>= ++ -- << >> <= >= == != && || ^^ += -= *= /= %= &= |= ^= ##";

#[derive(Clone, Default)]
pub struct Token {
    pub text: Rc<str>,
    pub at: Range<usize>,
    /// The macros that it came out of, which it cannot call again.
    pub within: Rc<[Rc<str>]>,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }

    pub fn is_word(&self) -> bool {
        (self.text).starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
    }

    pub fn code(&self) -> Code {
        self.spelt(&self.text)
    }

    pub fn spelt(&self, text: &str) -> Code {
        Code::at(text, self.at.clone())
    }

    pub fn flaw(&self, message: impl Into<String>) -> Flaw {
        Flaw::new(Some(self.at.clone()), message)
    }
}

pub fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix('.').unwrap_or(text);
    digits.starts_with(|first: char| first.is_ascii_digit())
}

pub fn lines(text: &str) -> Result<Vec<Vec<Token>>, Flaw> {
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let flaw = |message| Flaw::new(Some(start..start + 2), message);
        start += if first == '\n' {
            lines.push(std::mem::take(&mut line));
            1
        } else if first.is_whitespace() || first == '\u{feff}' {
            first.len_utf8()
        } else if rest.starts_with("\\\n") {
            2
        } else if rest.starts_with("//") {
            let mut ends = rest.match_indices('\n').map(|(end, _)| end);
            (ends.find(|&end| !rest[..end].ends_with('\\'))).unwrap_or(rest.len())
        } else if let Some(comment) = rest.strip_prefix("/*") {
            4 + (comment.find("*/")).ok_or_else(|| flaw("this comment is never closed"))?
        } else {
            let text = &rest[..length(rest, first)];
            if text.len() > MAX_LENGTH {
                return Err(flaw("this word is too long"));
            }
            line.push(Token {
                text: text.into(),
                at: start..start + text.len(),
                within: Rc::default(),
            });
            text.len()
        };
    }
    lines.push(line);
    Ok(lines)
}

/// Of the token that `rest` starts with.
fn length(rest: &str, first: char) -> usize {
    let number = is_number(rest);
    let decimal = number && !rest.starts_with("0x") && !rest.starts_with("0X");
    let goes_on = |&(index, character): &(usize, char)| match character {
        '.' => number,
        '+' | '-' => decimal && rest[..index].ends_with(['e', 'E']),
        _ => character.is_ascii_alphanumeric() || character == '_',
    };
    match rest.char_indices().take_while(goes_on).count() {
        0 => (OPERATORS.split(' ').find(|sign| rest.starts_with(sign)))
            .map_or(first.len_utf8(), str::len),
        length => length,
    }
}
