//! Breaker `.brk` files: parses the `key: value` lines into the settings of a set or of one level.

use std::sync::LazyLock;

use glam::IVec2;

use super::kinds::Kinds;
use super::{BACKDROPS, Boss, RuleSet, Slide};
use crate::files::text::first_word;
use crate::level::traits::{ParseError, clean_text, index_of, number};

/// The smallest and the largest field, in columns and rows. Even in the largest, a row is taller
/// than the smallest ball.
pub const SIZE_RANGE: [IVec2; 2] = [IVec2::new(5, 5), IVec2::new(30, 25)];
/// The default columns and rows, and those under LBreakout's rules.
pub const DEFAULT_SIZE: IVec2 = IVec2::new(15, 17);
pub const LBREAKOUT_SIZE: IVec2 = IVec2::new(14, 18);
/// The top speed of a sliding row, in texels per second.
const MAX_SLIDE_SPEED: i32 = 120;

/// Every key of the format. The first [`VERSION_1_KEYS`] are in every version.
pub const KEY_NAMES: [&str; 16] = [
    "level", "version", "about", "size", "hall", "boss", "brick", "capsule", "capsules", "rules",
    "author", "dark", "pests", "slide", "bonus", "bonuses",
];
pub const VERSION_1_KEYS: usize = 9;

/// The settings that the keys have made so far. Each level starts with a copy of the set's.
#[derive(Clone)]
pub struct Settings {
    pub about: String,
    pub author: String,
    /// Columns and rows of the field. `None` leaves them to the rules.
    size: Option<IVec2>,
    /// The backdrop, as an index into [`BACKDROPS`]. `None` leaves it to the level's position in
    /// the set.
    pub backdrop: Option<usize>,
    pub boss: Option<Boss>,
    pub is_dark: bool,
    pub has_pests: bool,
    pub slides: Vec<Slide>,
    pub kinds: Kinds,
}

/// The default settings, with the built-in kinds of brick and capsule.
pub static STOCK: LazyLock<Settings> = LazyLock::new(|| Settings {
    about: String::new(),
    author: String::new(),
    size: None,
    backdrop: None,
    boss: None,
    is_dark: false,
    has_pests: true,
    slides: Vec::new(),
    kinds: Kinds::stock(),
});

impl Settings {
    /// Returns the columns and rows of the field.
    pub fn size(&self, rules: RuleSet) -> IVec2 {
        self.size.unwrap_or(match rules {
            RuleSet::Classic | RuleSet::Tower => DEFAULT_SIZE,
            RuleSet::Lbreakout => LBREAKOUT_SIZE,
        })
    }

    /// Applies the line `name subject: value`. `name` is in lower case, and `subject` may be empty.
    pub fn set<'a>(
        &mut self,
        name: &str,
        subject: &'a str,
        value: &'a str,
    ) -> Result<(), ParseError<'a>> {
        let answer = || Ok(index_of(value, "an answer", &["no", "yes"])? == 1);
        match name {
            "about" => self.about = clean_text(value),
            "author" => self.author = clean_text(value),
            "hall" => self.backdrop = Some(index_of(value, "a hall", &BACKDROPS)?),
            "boss" => {
                let bosses = [None, Some(Boss::Queen), Some(Boss::Queen), Some(Boss::Wyrm)];
                self.boss = bosses[index_of(value, "a boss", &["no", "yes", "queen", "wyrm"])?];
            }
            "dark" => self.is_dark = answer()?,
            "pests" => self.has_pests = answer()?,
            "size" => self.size = Some(read_size(value)?),
            "slide" => self.add_slide(subject, value)?,
            _ => self.kinds.set(name, subject, value)?,
        }
        Ok(())
    }

    /// Applies `slide 3-5: left 40`.
    fn add_slide<'a>(&mut self, rows: &'a str, value: &'a str) -> Result<(), ParseError<'a>> {
        let (first, last) = rows.split_once('-').unwrap_or((rows, rows));
        let most = SIZE_RANGE[1].y;
        let first = number(first.trim(), "the first row of `slide FIRST-LAST`", 1, most)?;
        let last = number(
            last.trim(),
            "the last row of `slide FIRST-LAST`",
            first,
            most,
        )?;
        let (side, speed) = first_word(value);
        let sign = [-1, 1][index_of(side, "a side", &["left", "right"])?];
        let slide = Slide {
            rows: first - 1..=last - 1,
            speed: sign * number(speed, "the speed", 1, MAX_SLIDE_SPEED)?,
        };
        let overlaps = |old: &Slide| slide.rows.clone().any(|row| old.rows.contains(&row));
        if self.slides.iter().any(overlaps) {
            let help = "name each row in one `slide` only";
            return Err((rows, "one of these rows slides already".into(), help.into()));
        }
        self.slides.push(slide);
        Ok(())
    }
}

/// Parses `COLUMNSxROWS`.
fn read_size(value: &str) -> Result<IVec2, ParseError<'_>> {
    let (columns, rows) = (value.split_once(['x', 'X'])).unwrap_or((value, &value[value.len()..]));
    let [min, max] = SIZE_RANGE;
    Ok(IVec2::new(
        number(columns.trim(), "the columns of COLUMNSxROWS", min.x, max.x)?,
        number(rows.trim(), "the rows of COLUMNSxROWS", min.y, max.y)?,
    ))
}
