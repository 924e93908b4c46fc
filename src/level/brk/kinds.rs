//! The kinds of brick and of capsule. A level set defines them, each as a look and a list of traits.

use crate::level::quoted;
use crate::level::text::first_word;

/// The names of the pictures that each can have.
pub const BRICK_LOOKS: [&str; 13] = [
    "red", "orange", "yellow", "lime", "green", "cyan", "blue", "violet", "pink", "white", "stone",
    "vine", "iron",
];
const CAPSULE_LOOKS: [&str; 11] = [
    "magnet", "gun", "pierce", "big", "multi", "wide", "narrow", "life", "exit", "fast", "slow",
];

/// A trait's name, its least and its greatest value, and its value where it is left out. One that
/// runs from 0 to 1 is written with no number.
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BrickKind {
    /// Its place in [`BRICK_LOOKS`].
    pub look: u8,
    pub hits: u8,
    pub points: u16,
    pub regrows: bool,
    pub is_unbreakable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CapsuleKind {
    pub name: String,
    /// Its place in [`CAPSULE_LOOKS`].
    pub look: u8,
    pub points: u16,
    pub sticks: bool,
    pub shoots: bool,
    pub pierces: bool,
    pub opens: bool,
    /// Steps up or down in the size of the balls, the width of the bat, and the speed.
    pub ball: i8,
    pub bat: i8,
    pub speed: i8,
    /// That each ball gains.
    pub copies: u8,
    pub lives: u8,
}

/// The part of a line that is at fault, what is wrong with it, and how to mend it.
pub type Flaw<'a> = (&'a str, String, String);

impl BrickKind {
    pub(super) fn read(text: &str) -> Result<Self, Flaw<'_>> {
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
    pub(super) fn read<'a>(name: &str, text: &'a str) -> Result<Self, Flaw<'a>> {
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

    /// Whether it is better dodged.
    pub fn is_a_curse(&self) -> bool {
        self.bat < 0 || self.speed > 0
    }
}

/// The place of `word` among `names`, in any letter case.
pub(super) fn one_of<'a>(word: &'a str, what: &str, names: &[&str]) -> Result<usize, Flaw<'a>> {
    let place = names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(word));
    place.ok_or_else(|| {
        let message = format!("{} is not {what}", quoted(word));
        (
            word,
            message,
            format!("use one of {}", crate::level::printable(&names.join(", "))),
        )
    })
}

pub(super) fn number<'a>(
    word: &'a str,
    name: &str,
    least: i32,
    most: i32,
) -> Result<i32, Flaw<'a>> {
    let number = word
        .parse()
        .ok()
        .filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| {
        let message = format!("{name} cannot be {}", quoted(word));
        (
            word,
            message,
            format!("write a whole number from {least} to {most}"),
        )
    })
}

/// Fails if the second word of an item of a list is one of `names`, and so begins the next item.
pub fn refuse_run_on<'a>(item: &'a str, names: &[&str]) -> Result<(), Flaw<'a>> {
    let rest = first_word(first_word(item).1).0;
    match names.iter().any(|name| name.eq_ignore_ascii_case(rest)) {
        false => Ok(()),
        true => Err((
            rest,
            "a comma is missing before this".into(),
            "part the items of a list by commas".into(),
        )),
    }
}

fn read<'a, const N: usize>(
    text: &'a str,
    looks: &[&str],
    traits: [Trait; N],
) -> Result<(u8, [i32; N]), Flaw<'a>> {
    let mut items = text.split(',').map(str::trim);
    let names = traits.map(|(name, ..)| name);
    let first = items.next().unwrap_or(text);
    refuse_run_on(first, &names)?;
    let look = one_of(first, "a look", looks)?;
    let mut values = traits.map(|(.., usual)| usual);
    for (name, value) in items.filter(|item| !item.is_empty()).map(first_word) {
        refuse_run_on(value, &names)?;
        let place = one_of(name, "a trait", &names)?;
        values[place] = match traits[place] {
            (_, 0, 1, _) if value.is_empty() => 1,
            (name, least, most, _) => number(value, name, least, most)?,
        };
    }
    Ok((look as u8, values))
}

fn write<const N: usize>(look: &str, traits: [Trait; N], values: [i32; N]) -> String {
    let unusual = traits
        .into_iter()
        .zip(values)
        .filter(|&((.., usual), value)| value != usual);
    unusual.fold(look.into(), |text, ((name, ..), value)| {
        format!("{text}, {name} {value}")
    })
}
