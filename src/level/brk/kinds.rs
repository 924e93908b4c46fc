//! Breaker `.brk` files: the kinds of brick and of capsule (power-up). A set defines each as a look
//! and a list of traits, such as `stone, hits 3, points 300`.

use serde::{Deserialize, Serialize};

use crate::files::quoted;
use crate::files::text::first_word;

/// Names of the pictures that a brick can have.
pub const BRICK_LOOKS: [&str; 13] = [
    "red", "orange", "yellow", "lime", "green", "cyan", "blue", "violet", "pink", "white", "stone",
    "vine", "iron",
];
/// Names of the pictures that a capsule can have.
const CAPSULE_LOOKS: [&str; 11] = [
    "magnet", "gun", "pierce", "big", "multi", "wide", "narrow", "life", "exit", "fast", "slow",
];

/// A trait's name, minimum, maximum and default. One that runs from 0 to 1 is a flag, and needs no
/// number.
type Trait = (&'static str, i32, i32, i32);

const POINTS: Trait = ("points", 0, 50_000, 0);
const BRICK_TRAITS: [Trait; 4] = [
    ("hits", 1, 99, 1),
    POINTS,
    ("regrows", 0, 1, 0),
    ("unbreakable", 0, 1, 0),
];
const CAPSULE_TRAITS: [Trait; 10] = [
    POINTS,
    ("sticks", 0, 1, 0),
    ("shoots", 0, 1, 0),
    ("pierces", 0, 1, 0),
    ("opens", 0, 1, 0),
    ("ball", -3, 3, 0),
    ("bat", -3, 3, 0),
    ("speed", -3, 3, 0),
    ("copies", 0, 11, 0),
    ("lives", 0, 9, 0),
];

/// How a brick looks and behaves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BrickKind {
    /// Index into [`BRICK_LOOKS`].
    pub look: u8,
    /// Hits needed to break it.
    pub hits: u8,
    pub points: u16,
    /// Whether it grows back after it is broken.
    pub regrows: bool,
    pub is_unbreakable: bool,
}

/// How a capsule looks, and what catching it does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CapsuleKind {
    pub name: String,
    /// Index into [`CAPSULE_LOOKS`].
    pub look: u8,
    pub points: u16,
    /// Balls stick to the bat.
    pub sticks: bool,
    /// The bat can shoot.
    pub shoots: bool,
    /// Balls pass through the bricks that they break.
    pub pierces: bool,
    /// The exit opens.
    pub opens: bool,
    /// Change in the size of the balls, in steps from -3 to 3.
    pub ball: i8,
    /// Change in the width of the bat, in steps from -3 to 3.
    pub bat: i8,
    /// Change in the speed of the balls, in steps from -3 to 3.
    pub speed: i8,
    /// Extra balls that each ball splits off.
    pub copies: u8,
    /// Extra lives.
    pub lives: u8,
}

/// A parse error: the slice of the line that is wrong, the message, and the help text.
pub type ParseError<'a> = (&'a str, String, String);

impl BrickKind {
    pub(super) fn read(text: &str) -> Result<Self, ParseError<'_>> {
        let (look, [hits, points, regrows, unbreakable]) = read(text, &BRICK_LOOKS, BRICK_TRAITS)?;
        Ok(Self {
            look,
            hits: hits as u8,
            points: points as u16,
            regrows: regrows != 0,
            is_unbreakable: unbreakable != 0,
        })
    }

    pub(super) fn text(&self) -> String {
        let values = [
            self.hits.into(),
            self.points.into(),
            self.regrows.into(),
            self.is_unbreakable.into(),
        ];
        write(BRICK_LOOKS[usize::from(self.look)], BRICK_TRAITS, values)
    }
}

impl CapsuleKind {
    pub(super) fn read<'a>(name: &str, text: &'a str) -> Result<Self, ParseError<'a>> {
        let (look, values) = read(text, &CAPSULE_LOOKS, CAPSULE_TRAITS)?;
        let [
            points,
            sticks,
            shoots,
            pierces,
            opens,
            ball,
            bat,
            speed,
            copies,
            lives,
        ] = values;
        Ok(Self {
            name: name.into(),
            look,
            points: points as u16,
            sticks: sticks != 0,
            shoots: shoots != 0,
            pierces: pierces != 0,
            opens: opens != 0,
            ball: ball as i8,
            bat: bat as i8,
            speed: speed as i8,
            copies: copies as u8,
            lives: lives as u8,
        })
    }

    pub(super) fn text(&self) -> String {
        let [sticks, shoots, pierces, opens] =
            [self.sticks, self.shoots, self.pierces, self.opens].map(i32::from);
        let [ball, bat, speed] = [self.ball, self.bat, self.speed].map(i32::from);
        let (points, copies, lives) = (self.points.into(), self.copies.into(), self.lives.into());
        let values = [
            points, sticks, shoots, pierces, opens, ball, bat, speed, copies, lives,
        ];
        write(self.look_name(), CAPSULE_TRAITS, values)
    }

    pub fn look_name(&self) -> &'static str {
        CAPSULE_LOOKS[usize::from(self.look)]
    }

    /// Whether it harms the player, by narrowing the bat or speeding up the balls.
    pub fn is_harmful(&self) -> bool {
        self.bat < 0 || self.speed > 0
    }
}

/// Returns the index of `word` in `names`, ignoring case. `what` names the category in the error.
pub(super) fn index_of<'a>(
    word: &'a str,
    what: &str,
    names: &[&str],
) -> Result<usize, ParseError<'a>> {
    let index = names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(word));
    index.ok_or_else(|| {
        let message = format!("{} is not {what}", quoted(word));
        (
            word,
            message,
            format!("use one of {}", crate::files::printable(&names.join(", "))),
        )
    })
}

/// Parses a whole number within an inclusive range. `name` is its name in the error.
pub(super) fn number<'a>(
    word: &'a str,
    name: &str,
    min: i32,
    max: i32,
) -> Result<i32, ParseError<'a>> {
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

/// Parses `look, trait value, ...`. Returns the look's index and the value of each of `traits`.
fn read<'a, const N: usize>(
    text: &'a str,
    looks: &[&str],
    traits: [Trait; N],
) -> Result<(u8, [i32; N]), ParseError<'a>> {
    let mut items = text.split(',').map(str::trim);
    let names = traits.map(|(name, ..)| name);
    let first = items.next().unwrap_or(text);
    check_missing_comma(first, &names)?;
    let look = index_of(first, "a look", looks)?;
    let mut values = traits.map(|(.., default)| default);
    for (name, value) in items.filter(|item| !item.is_empty()).map(first_word) {
        check_missing_comma(value, &names)?;
        let index = index_of(name, "a trait", &names)?;
        values[index] = match traits[index] {
            (_, 0, 1, _) if value.is_empty() => 1,
            (name, min, max, _) => number(value, name, min, max)?,
        };
    }
    Ok((look as u8, values))
}

/// The inverse of [`read`]. Traits at their defaults are left out.
fn write<const N: usize>(look: &str, traits: [Trait; N], values: [i32; N]) -> String {
    let non_default = traits
        .into_iter()
        .zip(values)
        .filter(|&((.., default), value)| value != default);
    non_default.fold(look.into(), |text, ((name, ..), value)| {
        format!("{text}, {name} {value}")
    })
}
