//! Parses the Breaker's level sets from `.brk` text, which has `key: value` lines and grids of
//! bricks. [`sheet`] reads them from an indexed BMP instead, and [`lbreakout`] from that game's files.

mod board;
mod brick;
mod builder;
mod capsule;
mod effect;
mod keys;
mod kinds;
pub mod lbreakout;
mod reach;
pub mod sheet;
mod writer;

use super::traits::{self, ParseError, index_of};
use crate::files::diagnostic::{Finding, Report, Rules};
use crate::files::text::{Line, Span, first_word};
use crate::files::{Code, quoted, text};
pub use board::{BACKDROPS, Board, BoardSet, Bonuses, Boss, GOLD_BONUS, RuleSet, Slide};
pub use brick::{BRICK_LOOKS, BrickKind};
use builder::BoardBuilder;
pub use capsule::{Alignment, CapsuleKind};
pub use effect::Effect;
use keys::{KEY_NAMES, Settings, VERSION_1_KEYS};

/// The newest version of the format.
const VERSION: i32 = 2;
const MAX_LEVELS: usize = 1000;
const MAX_LINES: usize = 300_000;

/// Returns the eleven capsules that drop by default.
pub fn stock_capsules() -> &'static [CapsuleKind] {
    &keys::STOCK.kinds.capsules
}

/// Parses a `.brk` file. Returns `None` if an error was reported.
pub fn read(bytes: &[u8], report: &mut Report) -> Option<BoardSet> {
    let text = super::decode_text(bytes, report)?;
    let set = check_length(&text, report).and_then(|()| Parser::read(&text, report));
    report.attach_excerpts(&text);
    set.filter(|_| report.is_ok())
}

/// Parses a set that is not in a file, or returns the first error. The limit on lines does not
/// apply, since a replay spells out every kind in every level.
pub fn read_text(text: &str) -> Result<BoardSet, String> {
    let mut report = Report::new(Rules::Play);
    let set = Parser::read(text, &mut report).filter(|_| report.is_ok());
    set.ok_or_else(|| report.first_error())
}

/// Reports an error and returns `None` if a file has too many lines.
fn check_length(text: &str, report: &mut Report) -> Option<()> {
    let Some(line) = text::lines(text).nth(MAX_LINES) else {
        return Some(());
    };
    let message = format!("the file passes the limit of {MAX_LINES} lines");
    report.error(Finding::new(Code::TooLarge, message, "split it in two").at(line.trimmed_span()));
    None
}

/// Reports an error and returns `None` if a set has too many levels.
fn check_count(levels: usize, span: impl Into<Option<Span>>, report: &mut Report) -> Option<()> {
    if levels > MAX_LEVELS {
        let message = format!("the set passes the limit of {MAX_LEVELS} levels");
        report.error(Finding::new(Code::TooLarge, message, "split it in two").at(span));
        return None;
    }
    Some(())
}

/// A set whose lines are being read.
struct Parser<'a> {
    version: i32,
    /// `None` leaves the rules to the version.
    rules: Option<RuleSet>,
    /// The settings above the first level.
    shared: Settings,
    boards: Vec<Board>,
    draft: Option<BoardBuilder<'a>>,
}

impl<'a> Parser<'a> {
    fn read(text: &'a str, report: &mut Report) -> Option<BoardSet> {
        let mut parser = Self {
            version: 1,
            rules: None,
            shared: keys::STOCK.clone(),
            boards: Vec::new(),
            draft: None,
        };
        let has_content =
            |line: &Line| !matches!(line.text.trim_start().chars().next(), None | Some('#'));
        for line in text::lines(text).filter(has_content) {
            match line.text.split_once(':') {
                Some((key, value)) => parser.read_key(key, value.trim(), line, report)?,
                None => parser.draft(line).add_row(line),
            }
        }
        if parser.draft.is_none() {
            let help = "begin one with `level: A title`, and draw its bricks below that";
            report.error(Finding::new(Code::Empty, "the file holds no level", help));
            return None;
        }
        parser.finish_level(report);
        Some(BoardSet {
            rules: parser.rules(),
            boards: parser.boards,
        })
    }

    fn rules(&self) -> RuleSet {
        self.rules.unwrap_or(match self.version {
            1 => RuleSet::Classic,
            _ => RuleSet::Tower,
        })
    }

    /// Returns the level that is being read. If there is none yet, one begins at `line`.
    fn draft(&mut self, line: Line<'a>) -> &mut BoardBuilder<'a> {
        (self.draft).get_or_insert_with(|| BoardBuilder::new(line, "", &self.shared))
    }

    fn finish_level(&mut self, report: &mut Report) {
        if let Some(draft) = self.draft.take() {
            let board = draft.finish(self.boards.len(), self.rules(), report);
            self.boards.push(board);
        }
    }

    /// Applies a `key: value` line. Returns `None` after an error that ends the reading.
    fn read_key(
        &mut self,
        key: &'a str,
        value: &'a str,
        line: Line<'a>,
        report: &mut Report,
    ) -> Option<()> {
        let finding = |code, (part, message, help): ParseError| {
            Finding::new(code, message, help).at(line.span_of(part))
        };
        let (name, subject) = first_word(key);
        let set = match self.key_named(name) {
            Err(error) => {
                report.warning_or_strict_error(finding(Code::UnknownKey, error));
                Ok(())
            }
            Ok("level") => {
                self.finish_level(report);
                self.draft = Some(BoardBuilder::new(line, value, &self.shared));
                return check_count(self.boards.len() + 1, line.trimmed_span(), report);
            }
            Ok("version") => {
                self.version = read_version(value, line, report)?;
                Ok(())
            }
            Ok("rules") => self.set_rules(name, value),
            Ok("bonuses") if !value.is_empty() => Err((
                value,
                "`bonuses:` takes no value".into(),
                "draw the bonuses in the rows below it".into(),
            )),
            Ok("bonuses") => {
                self.draft(line).begin_bonuses();
                Ok(())
            }
            Ok(name) => {
                let keys = (self.draft.as_mut()).map_or(&mut self.shared, |draft| &mut draft.keys);
                keys.set(name, subject, value)
            }
        };
        if let Err(error) = set {
            report.error(finding(Code::BadValue, error));
        }
        Some(())
    }

    /// Returns a key's name in lower case, if this version of the format has it. A version 1 file may
    /// use a later key's name for a note of its own, which must go on being ignored.
    fn key_named(&self, name: &'a str) -> Result<&'static str, ParseError<'a>> {
        let index = index_of(name, "a key", &KEY_NAMES)?;
        if self.version == 1 && index >= VERSION_1_KEYS {
            let message = format!("{} is not a key of version 1", quoted(name));
            return Err((name, message, "begin the file with `version: 2`".into()));
        }
        Ok(KEY_NAMES[index])
    }

    fn set_rules(&mut self, key: &'a str, value: &'a str) -> Result<(), ParseError<'a>> {
        if self.draft.is_some() {
            let message = "all levels of a set have the same rules";
            let help = "move this line above the first level";
            return Err((key, message.into(), help.into()));
        }
        self.rules = Some(RuleSet::ALL[index_of(value, "a set of rules", &RuleSet::NAMES)?]);
        Ok(())
    }
}

/// Reports an error and returns `None` unless this release reads the version.
fn read_version(value: &str, line: Line, report: &mut Report) -> Option<i32> {
    let finding = match traits::number(value, "the version", 1, i32::MAX) {
        Ok(version @ ..=VERSION) => return Some(version),
        Ok(version) => {
            let message =
                format!("the set is of version {version}; this release reads up to {VERSION}");
            Finding::new(Code::NewerFormat, message, "upgrade Raycade")
        }
        Err((_, message, _)) => {
            Finding::new(Code::BadValue, message, format!("write 1 or {VERSION}"))
        }
    };
    report.error(finding.at(line.span_of(value)));
    None
}

#[cfg(test)]
mod tests;
