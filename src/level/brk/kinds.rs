//! [`Kinds`]: the bricks, capsules and bonuses that a `.brk` level has defined, and its drop table.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::{BrickKind, CapsuleKind, RuleSet};
use crate::files::text::first_word;
use crate::files::{quoted, text};
use crate::level::traits::{ParseError, check_missing_comma, index_of, number};

/// Limit on the kinds of brick, of capsule and of bonus.
const MAX_KINDS: usize = 200;
/// Limit on the characters in a capsule's name.
const MAX_NAME: usize = 20;

/// LBreakout's 29 bonuses. A level can name these capsules without defining them.
static BONUSES: LazyLock<Kinds> =
    LazyLock::new(|| Kinds::of(include_str!("../../../maps/breaker/bonuses.txt")));

/// The kinds that are defined so far.
#[derive(Clone, Default)]
pub struct Kinds {
    /// The kind of brick that each map character stands for.
    pub bricks: BTreeMap<char, BrickKind>,
    /// In the order of definition, which is also that of a drop table. A capsule of [`BONUSES`] is
    /// added only when a line names it, so that it does not move a set's own capsule of that name.
    pub capsules: Vec<CapsuleKind>,
    /// The name of the capsule that each of the set's own bonus characters stands for.
    bonuses: BTreeMap<char, String>,
    /// The capsules that can drop, as indices into `capsules` with their weights. `None` leaves it
    /// to the rules.
    drop_table: Option<Vec<(usize, u16)>>,
    /// The drop table of a set that has no `capsules` line.
    default_table: Vec<(usize, u16)>,
}

impl Kinds {
    /// Returns the kinds that every set starts with.
    pub fn stock() -> Self {
        let mut kinds = Self::of(include_str!("../../../maps/breaker/kinds.txt"));
        kinds.default_table = kinds.drop_table.take().unwrap_or_default();
        kinds
    }

    /// Reads an embedded file of definitions.
    pub fn of(definitions: &str) -> Self {
        let mut kinds = Self::default();
        let lines = text::lines(definitions).filter(|line| !line.text.starts_with('#'));
        for (key, value) in lines.filter_map(|line| line.text.split_once(':')) {
            let (name, subject) = first_word(key);
            let set = kinds.set(name, subject, value.trim());
            set.expect("the stock kinds read");
        }
        kinds
    }

    /// Applies a line of the key `brick`, `capsule`, `bonus` or `capsules`.
    pub fn set<'a>(
        &mut self,
        name: &str,
        subject: &'a str,
        value: &'a str,
    ) -> Result<(), ParseError<'a>> {
        match name {
            // Past the limit nothing more is kept, so that a huge file stays quick to refuse.
            _ if self.has_too_many() => {}
            "brick" => {
                let mark = read_mark(subject, name)?;
                self.bricks.insert(mark, BrickKind::read(value)?);
            }
            "bonus" => {
                let mark = read_mark(subject, name)?;
                let index = self.capsule_index(value)?;
                self.bonuses.insert(mark, self.capsules[index].name.clone());
            }
            "capsule" => self.define_capsule(subject, value)?,
            _ if value.eq_ignore_ascii_case("none") => self.drop_table = Some(Vec::new()),
            _ => self.drop_table = Some(self.read_table(value)?),
        }
        if self.has_too_many() {
            let message = format!("the kinds pass the limit of {MAX_KINDS}");
            return Err((subject, message, "define fewer".into()));
        }
        Ok(())
    }

    /// What [`BONUSES`] has is not counted, since a replay spells that out beside a level's own kinds.
    fn has_too_many(&self) -> bool {
        let is_own_name =
            |kind: &&CapsuleKind| BONUSES.capsules.iter().all(|it| it.name != kind.name);
        let is_own_mark = |mark: &&char| !BONUSES.bonuses.contains_key(mark);
        self.bricks.len() > MAX_KINDS
            || self.capsules.len() > MAX_KINDS
                && self.capsules.iter().filter(is_own_name).count() > MAX_KINDS
            || self.bonuses.len() > MAX_KINDS
                && self.bonuses.keys().filter(is_own_mark).count() > MAX_KINDS
    }

    /// Returns the capsules that can drop from any brick, with their weights.
    pub fn drop_table(&self, rules: RuleSet) -> Vec<(CapsuleKind, u16)> {
        let table: &[_] = match (&self.drop_table, rules) {
            (Some(table), _) => table,
            (None, RuleSet::Lbreakout) => &[],
            (None, _) => &self.default_table,
        };
        let entry = |&(index, weight): &(usize, u16)| (self.capsules[index].clone(), weight);
        table.iter().map(entry).collect()
    }

    /// Returns every bonus with its character: the stock ones and the set's own.
    pub fn bonuses(&self) -> Arc<[(char, CapsuleKind)]> {
        let names = BTreeMap::from_iter(BONUSES.bonuses.iter().chain(&self.bonuses));
        let entry = |(&mark, name): (&char, &String)| {
            let mut known = self.capsules.iter().chain(&BONUSES.capsules);
            Some((mark, known.find(|kind| kind.name == *name)?.clone()))
        };
        names.into_iter().filter_map(entry).collect()
    }

    fn define_capsule<'a>(&mut self, name: &'a str, value: &'a str) -> Result<(), ParseError<'a>> {
        let is_word = name.chars().all(|one| one.is_alphanumeric() || one == '-');
        if !is_word || !(1..=MAX_NAME).contains(&name.chars().count()) {
            return Err((
                name,
                format!("a capsule cannot be called {}", quoted(name)),
                format!("name it by one word of up to {MAX_NAME} letters, as in `capsule giant:`"),
            ));
        }
        let kind = CapsuleKind::read(&name.to_ascii_lowercase(), value)?;
        match self.capsules.iter_mut().find(|old| old.name == kind.name) {
            Some(old) => *old = kind,
            None => self.capsules.push(kind),
        }
        Ok(())
    }

    /// Returns the index in `capsules` of the one called `name`.
    fn capsule_index<'a>(&mut self, name: &'a str) -> Result<usize, ParseError<'a>> {
        let is_named = |kind: &CapsuleKind| kind.name.eq_ignore_ascii_case(name);
        if let Some(index) = self.capsules.iter().position(is_named) {
            return Ok(index);
        }
        let index = index_of(name, "a capsule", &self.capsule_names())? - self.capsules.len();
        self.capsules.push(BONUSES.capsules[index].clone());
        Ok(self.capsules.len() - 1)
    }

    /// Returns the names of `capsules`, and then those of [`BONUSES`].
    fn capsule_names(&self) -> Vec<&str> {
        let known = self.capsules.iter().chain(&BONUSES.capsules);
        known.map(|kind| kind.name.as_str()).collect()
    }

    /// Parses a drop table such as `gun 2, wide`. The weights of a kind that is named twice are
    /// added.
    fn read_table<'a>(&mut self, value: &'a str) -> Result<Vec<(usize, u16)>, ParseError<'a>> {
        let mut weights = BTreeMap::new();
        let items = value.split(',').map(first_word);
        for (name, weight) in items.filter(|item| !item.0.is_empty()) {
            check_missing_comma(weight, &self.capsule_names())?;
            let total: &mut u16 = weights.entry(self.capsule_index(name)?).or_default();
            let max = (u16::MAX - *total).into();
            let weight = if weight.is_empty() && max > 0 {
                "1"
            } else {
                weight
            };
            *total += number(weight, "a weight", 0, max)? as u16;
        }
        weights.retain(|_, weight| *weight > 0);
        Ok(weights.into_iter().collect())
    }
}

/// Parses the map character of a line such as `brick T:`. `key` is its first word.
fn read_mark<'a>(subject: &'a str, key: &str) -> Result<char, ParseError<'a>> {
    let is_free = |mark: &char| !".#".contains(*mark) && !mark.is_control();
    subject.parse().ok().filter(is_free).ok_or_else(|| {
        (
            subject,
            format!("a {key} cannot be written as {}", quoted(subject)),
            format!("give it one character other than . and #, as in `{key} T:`"),
        )
    })
}
