//! What the keys of a `.brk` file have said so far: for the whole set, or for one level of it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::IVec2;

use super::board::HALLS;
use super::kinds::{BrickKind, CapsuleKind, Flaw, number, one_of};
use crate::level::text::{self, first_word};
use crate::level::{printable, quoted};

/// The least and the most columns and rows. A row is then higher than the least ball.
pub const SIZES: [IVec2; 2] = [IVec2::new(5, 5), IVec2::new(30, 25)];
/// Of brick, and of capsule.
const MAX_KINDS: usize = 100;
const MAX_TEXT: usize = 200;
const MAX_NAME: usize = 20;

pub const NAMES: [&str; 9] = [
    "level", "version", "about", "size", "hall", "boss", "brick", "capsule", "capsules",
];

#[derive(Clone)]
pub struct Keys {
    pub about: String,
    pub size: IVec2,
    pub hall: Option<usize>,
    pub has_boss: bool,
    pub bricks: BTreeMap<char, BrickKind>,
    pub capsules: Vec<CapsuleKind>,
    /// Places in `capsules`, with their weights.
    pub table: Vec<(usize, u16)>,
}

pub static STOCK: LazyLock<Keys> = LazyLock::new(|| {
    let mut keys = Keys {
        about: String::new(),
        size: IVec2::new(15, 17),
        hall: None,
        has_boss: false,
        bricks: BTreeMap::new(),
        capsules: Vec::new(),
        table: Vec::new(),
    };
    let lines = text::lines(include_str!("../../../maps/breaker/kinds.txt"));
    for (key, value) in lines.filter_map(|line| line.text.split_once(':')) {
        let (name, subject) = first_word(key);
        keys.set(name, subject, value.trim())
            .expect("the stock kinds read");
    }
    keys
});

/// A title or a remark, as far as it could ever be shown.
pub fn words(value: &str) -> String {
    printable(value)
        .chars()
        .take(MAX_TEXT)
        .collect::<String>()
        .trim_end()
        .into()
}

impl Keys {
    /// `name` is in lower case. `subject` is what stands between it and the colon.
    pub fn set<'a>(
        &mut self,
        name: &str,
        subject: &'a str,
        value: &'a str,
    ) -> Result<(), Flaw<'a>> {
        match name {
            "brick" => self.define_brick(subject, value)?,
            "capsule" => self.define_capsule(subject, value)?,
            "capsules" if value.eq_ignore_ascii_case("none") => self.table.clear(),
            "capsules" => self.table = self.read_table(value)?,
            "hall" => self.hall = Some(one_of(value, "a hall", &HALLS)?),
            "boss" => self.has_boss = one_of(value, "an answer", &["no", "yes"])? == 1,
            "size" => {
                let (columns, rows) = value
                    .split_once(['x', 'X'])
                    .unwrap_or((value, &value[value.len()..]));
                let [least, most] = SIZES;
                self.size = IVec2::new(
                    number(
                        columns.trim(),
                        "the columns of COLUMNSxROWS",
                        least.x,
                        most.x,
                    )?,
                    number(rows.trim(), "the rows of COLUMNSxROWS", least.y, most.y)?,
                );
            }
            _ => self.about = words(value),
        }
        Ok(())
    }

    fn define_brick<'a>(&mut self, subject: &'a str, value: &'a str) -> Result<(), Flaw<'a>> {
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
            room_for(subject, self.bricks.len())?;
        }
        self.bricks.insert(mark, BrickKind::read(value)?);
        Ok(())
    }

    fn define_capsule<'a>(&mut self, subject: &'a str, value: &'a str) -> Result<(), Flaw<'a>> {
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
                room_for(subject, self.capsules.len())?;
                self.capsules.push(kind);
            }
        }
        Ok(())
    }

    /// A kind that is named twice has both its weights.
    fn read_table<'a>(&self, value: &'a str) -> Result<Vec<(usize, u16)>, Flaw<'a>> {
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
            super::kinds::refuse_run_on(weight, &names)?;
            let total: &mut u16 = weights
                .entry(one_of(name, "a capsule", &names)?)
                .or_default();
            let most = (u16::MAX - *total).into();
            *total += number(
                if weight.is_empty() && most > 0 {
                    "1"
                } else {
                    weight
                },
                "a weight",
                0,
                most,
            )? as u16;
        }
        Ok(weights
            .into_iter()
            .filter(|&(_, weight)| weight > 0)
            .collect())
    }
}

fn room_for(subject: &str, count: usize) -> Result<(), Flaw<'_>> {
    match count < MAX_KINDS {
        true => Ok(()),
        false => Err((
            subject,
            format!("the kinds pass the limit of {MAX_KINDS}"),
            "define fewer".into(),
        )),
    }
}
