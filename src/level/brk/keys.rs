//! Breaker `.brk` files: parses the `key: value` lines into the settings of a set or of one level.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::IVec2;

use super::board::BACKDROPS;
use super::kinds::{BrickKind, CapsuleKind, ParseError, index_of, number};
use crate::files::text::first_word;
use crate::files::{printable, quoted, text};

/// The smallest and the largest field, in columns and rows. Even in the largest, a row is taller
/// than the smallest ball.
pub const SIZE_RANGE: [IVec2; 2] = [IVec2::new(5, 5), IVec2::new(30, 25)];
/// Limit on the kinds of brick, and separately on the kinds of capsule.
const MAX_KINDS: usize = 100;
/// Characters kept of a title or description.
const MAX_TEXT: usize = 200;
/// Limit on the characters in a capsule's name.
const MAX_NAME: usize = 20;

/// Every key of the format.
pub const KEY_NAMES: [&str; 9] = [
    "level", "version", "about", "size", "hall", "boss", "brick", "capsule", "capsules",
];

/// The settings that the keys have made so far. Each level starts with a copy of the set's.
#[derive(Clone)]
pub struct Settings {
    pub about: String,
    /// Columns and rows of the field.
    pub size: IVec2,
    /// The backdrop, as an index into [`BACKDROPS`]. `None` leaves it to the level's position in
    /// the set.
    pub backdrop: Option<usize>,
    pub has_boss: bool,
    /// The kind of brick that each map character stands for.
    pub bricks: BTreeMap<char, BrickKind>,
    /// Every kind of capsule that is defined.
    pub capsules: Vec<CapsuleKind>,
    /// The capsules that can drop, as indices into `capsules` with their weights.
    pub drop_table: Vec<(usize, u16)>,
}

/// The default settings, with the built-in kinds of brick and capsule.
pub static STOCK: LazyLock<Settings> = LazyLock::new(|| {
    let mut keys = Settings {
        about: String::new(),
        size: IVec2::new(15, 17),
        backdrop: None,
        has_boss: false,
        bricks: BTreeMap::new(),
        capsules: Vec::new(),
        drop_table: Vec::new(),
    };
    let lines = text::lines(include_str!("../../../maps/breaker/kinds.txt"));
    for (key, value) in lines.filter_map(|line| line.text.split_once(':')) {
        let (name, subject) = first_word(key);
        keys.set(name, subject, value.trim())
            .expect("the stock kinds read");
    }
    keys
});

/// Returns a title or description with control characters escaped, cut to [`MAX_TEXT`] characters.
pub fn clean_text(value: &str) -> String {
    printable(value)
        .chars()
        .take(MAX_TEXT)
        .collect::<String>()
        .trim_end()
        .into()
}

impl Settings {
    /// Applies the line `name subject: value`. `name` is in lower case, and `subject` may be empty.
    pub fn set<'a>(
        &mut self,
        name: &str,
        subject: &'a str,
        value: &'a str,
    ) -> Result<(), ParseError<'a>> {
        match name {
            "brick" => self.define_brick(subject, value)?,
            "capsule" => self.define_capsule(subject, value)?,
            "capsules" if value.eq_ignore_ascii_case("none") => self.drop_table.clear(),
            "capsules" => self.drop_table = self.read_table(value)?,
            "hall" => self.backdrop = Some(index_of(value, "a hall", &BACKDROPS)?),
            "boss" => self.has_boss = index_of(value, "an answer", &["no", "yes"])? == 1,
            "size" => {
                let (columns, rows) = value
                    .split_once(['x', 'X'])
                    .unwrap_or((value, &value[value.len()..]));
                let [min, max] = SIZE_RANGE;
                self.size = IVec2::new(
                    number(columns.trim(), "the columns of COLUMNSxROWS", min.x, max.x)?,
                    number(rows.trim(), "the rows of COLUMNSxROWS", min.y, max.y)?,
                );
            }
            _ => self.about = clean_text(value),
        }
        Ok(())
    }

    fn define_brick<'a>(&mut self, subject: &'a str, value: &'a str) -> Result<(), ParseError<'a>> {
        let is_free = |mark: &char| !".#".contains(*mark) && !mark.is_control();
        let Some(mark) = subject.parse().ok().filter(is_free) else {
            let message = format!("a brick cannot be written as {}", quoted(subject));
            return Err((
                subject,
                message,
                "give it one character other than . and #, as in `brick T:`".into(),
            ));
        };
        if !self.bricks.contains_key(&mark) {
            check_kind_limit(subject, self.bricks.len())?;
        }
        self.bricks.insert(mark, BrickKind::read(value)?);
        Ok(())
    }

    fn define_capsule<'a>(
        &mut self,
        subject: &'a str,
        value: &'a str,
    ) -> Result<(), ParseError<'a>> {
        let is_word = subject
            .chars()
            .all(|one| one.is_alphanumeric() || one == '-');
        if !is_word || !(1..=MAX_NAME).contains(&subject.chars().count()) {
            let message = format!("a capsule cannot be called {}", quoted(subject));
            return Err((
                subject,
                message,
                format!("name it by one word of up to {MAX_NAME} letters, as in `capsule giant:`"),
            ));
        }
        let kind = CapsuleKind::read(&subject.to_ascii_lowercase(), value)?;
        match self.capsules.iter_mut().find(|old| old.name == kind.name) {
            Some(old) => *old = kind,
            None => {
                check_kind_limit(subject, self.capsules.len())?;
                self.capsules.push(kind);
            }
        }
        Ok(())
    }

    /// Parses a drop table such as `gun 2, wide`. The weights of a kind that is named twice are
    /// added.
    fn read_table<'a>(&self, value: &'a str) -> Result<Vec<(usize, u16)>, ParseError<'a>> {
        let names: Vec<_> = self
            .capsules
            .iter()
            .map(|kind| kind.name.as_str())
            .collect();
        let mut weights = BTreeMap::new();
        for (name, weight) in value
            .split(',')
            .map(first_word)
            .filter(|item| !item.0.is_empty())
        {
            super::kinds::check_missing_comma(weight, &names)?;
            let total: &mut u16 = weights
                .entry(index_of(name, "a capsule", &names)?)
                .or_default();
            let max = (u16::MAX - *total).into();
            *total += number(
                if weight.is_empty() && max > 0 {
                    "1"
                } else {
                    weight
                },
                "a weight",
                0,
                max,
            )? as u16;
        }
        Ok(weights
            .into_iter()
            .filter(|&(_, weight)| weight > 0)
            .collect())
    }
}

/// Fails if `count` kinds leave no room for another.
fn check_kind_limit(subject: &str, count: usize) -> Result<(), ParseError<'_>> {
    if count < MAX_KINDS {
        Ok(())
    } else {
        Err((
            subject,
            format!("the kinds pass the limit of {MAX_KINDS}"),
            "define fewer".into(),
        ))
    }
}
