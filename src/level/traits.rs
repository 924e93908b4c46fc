//! Reads and writes the values of `.brk` and `.ber` keys: names, numbers, text, and a name with a list
//! of traits, such as `stone, hits 3, points 300`.

use std::ops::RangeInclusive;

use crate::files::text::first_word;
use crate::files::{printable, quoted};

/// A parse error: the slice of the line that is wrong, the message, and the help text.
pub type ParseError<'a> = (&'a str, String, String);

/// Characters kept of a title, an author or a description.
const MAX_TEXT: usize = 200;

/// The range of a trait that is on or off, and so needs no number.
pub const FLAG: RangeInclusive<i32> = 0..=1;

/// One trait of the kind `K`: its name in a file, its values, and the field that holds it.
#[derive(Clone)]
pub struct Trait<K> {
    pub name: &'static str,
    pub range: RangeInclusive<i32>,
    pub get: fn(&K) -> i32,
    pub set: fn(&mut K, i32),
}

/// A type that a trait's field can have.
pub trait TraitValue {
    /// `number` is within the trait's range.
    fn from_number(number: i32) -> Self;
}

impl TraitValue for bool {
    fn from_number(number: i32) -> Self {
        number != 0
    }
}

macro_rules! integer_values {
    ($($type:ty),+) => {$(
        impl TraitValue for $type {
            fn from_number(number: i32) -> Self {
                number as Self
            }
        }
    )+};
}
integer_values!(u8, i8, u16);

/// Makes a [`Trait`] from its name, its range and its field.
macro_rules! field_trait {
    ($name:literal, $range:expr, $($field:tt)+) => {
        $crate::level::traits::Trait {
            name: $name,
            range: $range,
            get: |kind| kind.$($field)+.into(),
            set: |kind, number| {
                kind.$($field)+ = $crate::level::traits::TraitValue::from_number(number);
            },
        }
    };
}
pub(super) use field_trait;

/// Parses `look, trait value, ...` into the index of the look, and a kind with those traits.
pub fn read<'a, K: Default>(
    text: &'a str,
    looks: &[&str],
    traits: &[Trait<K>],
) -> Result<(u8, K), ParseError<'a>> {
    let mut items = text.split(',').map(str::trim);
    let names = Vec::from_iter(traits.iter().map(|row| row.name));
    let first = items.next().unwrap_or(text);
    check_missing_comma(first, &names)?;
    let look = index_of(first, "a look", looks)?;
    let mut kind = K::default();
    for (name, value) in items.filter(|item| !item.is_empty()).map(first_word) {
        check_missing_comma(value, &names)?;
        let row = &traits[index_of(name, "a trait", &names)?];
        let value = match value {
            "" if row.range == FLAG => 1,
            _ => number(value, row.name, *row.range.start(), *row.range.end())?,
        };
        (row.set)(&mut kind, value);
    }
    Ok((look as u8, kind))
}

/// The inverse of [`read`]. Traits at their defaults are left out.
pub fn write<K: Default>(look: &str, kind: &K, traits: &[Trait<K>]) -> String {
    non_default(kind, traits).fold(look.into(), |text, (name, value)| {
        format!("{text}, {name} {value}")
    })
}

/// Returns the name and the value of each of `traits` that `kind` does not have at its default.
pub fn non_default<K: Default>(
    kind: &K,
    traits: &[Trait<K>],
) -> impl Iterator<Item = (&'static str, i32)> {
    let default = K::default();
    (traits.iter())
        .filter(move |row| (row.get)(kind) != (row.get)(&default))
        .map(|row| (row.name, (row.get)(kind)))
}

/// Returns the index of `word` in `names`, ignoring case. `what` names the category in the error.
pub fn index_of<'a>(word: &'a str, what: &str, names: &[&str]) -> Result<usize, ParseError<'a>> {
    let index = names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(word));
    index.ok_or_else(|| {
        let message = format!("{} is not {what}", quoted(word));
        (
            word,
            message,
            format!("use one of {}", printable(&names.join(", "))),
        )
    })
}

/// Parses a whole number within an inclusive range. `name` is its name in the error.
pub fn number<'a>(word: &'a str, name: &str, min: i32, max: i32) -> Result<i32, ParseError<'a>> {
    let number = word
        .parse()
        .ok()
        .filter(|number| (min..=max).contains(number));
    number.ok_or_else(|| {
        let message = format!("{name} cannot be {}", quoted(word));
        (
            word,
            message,
            format!("write a whole number from {min} to {max}"),
        )
    })
}

/// Detects a missing comma: fails if the second word of a list item is one of `names`.
pub fn check_missing_comma<'a>(item: &'a str, names: &[&str]) -> Result<(), ParseError<'a>> {
    let rest = first_word(first_word(item).1).0;
    if names.iter().any(|name| name.eq_ignore_ascii_case(rest)) {
        Err((
            rest,
            "a comma is missing before this".into(),
            "part the items of a list by commas".into(),
        ))
    } else {
        Ok(())
    }
}

/// Returns a title or description with control characters escaped, cut to [`MAX_TEXT`] characters.
pub fn clean_text(value: &str) -> String {
    let kept = String::from_iter(printable(value).chars().take(MAX_TEXT));
    kept.trim().into()
}
