//! Draws medals: a level's targets in its menu, the panel on the results, and the banner after each level
//! of a longer round.

use glam::Vec2;

use super::race::RaceView;
use crate::game::{Mark, Medal, Round, Source, Targets};
use crate::scene::{Colour, Quad, Rect, TextStyle, colour};
use crate::shell::context::Context;
use crate::shell::standing::medal_listing;
use crate::shell::ui::Ui;

/// The colour of each medal's name.
const TINTS: [Colour; 3] = [colour::AMBER, colour::WHITE, colour::LEMON];
/// The width at a panel's left that its large medal takes, in canvas units.
const LARGE_WIDTH: f32 = 48.0;
const LINE_HEIGHT: f32 = 13.0;

/// The frame of a medal, or of its empty place, in the sprites `award` and `award-large`.
fn frame_number(medal: Option<Medal>) -> usize {
    medal.map_or(0, |medal| medal as usize + 1)
}

/// Draws a small medal, or its empty place. A terminal shows its first letter.
pub fn draw_small(ui: &mut Ui, medal: Option<Medal>, at: Vec2) {
    let frame = ui.art.frame("award", frame_number(medal));
    let letter = medal.map_or("-", |medal| &medal.label()[..1]);
    ui.symbol(Quad::new(frame, at.round()), letter);
}

/// Draws a level's targets in `rows`, gold first, with the medals that `best` has earned.
pub fn draw_targets(
    ui: &mut Ui,
    rows: impl Iterator<Item = Rect>,
    targets: Targets,
    best: Option<Mark>,
) {
    let earned = best.and_then(|best| targets.medal_for(best));
    for (row, medal) in rows.zip(Medal::ALL.into_iter().rev()) {
        let won = Some(medal).filter(|_| earned >= Some(medal));
        draw_small(ui, won, row.left() + Vec2::X * 5.0);
        let style = TextStyle::SMALL.coloured(won.map_or(colour::MIST, |_| TINTS[medal as usize]));
        ui.text(medal.label(), row.left() + Vec2::X * 15.0, style);
        let target = targets.target(medal).short_label();
        ui.text(&target, row.right(), style.right_aligned());
    }
}

/// What a finished level has come to: a medal, a heading, and up to two more lines.
pub struct MedalPanel {
    /// `None` for a panel with no picture, and `Some(None)` for the empty place of a medal.
    picture: Option<Option<Medal>>,
    heading: (String, Colour),
    lines: Vec<(String, Colour)>,
    /// The level has a better medal than before.
    pub is_new_medal: bool,
}

impl MedalPanel {
    /// The panel for the level that `round` has just finished or lost. `best_before` is what
    /// [`Context::enter_level_mark`] returned. `None` if there is nothing to say.
    pub fn of(
        round: &Round,
        best_before: Option<Mark>,
        race: Option<&RaceView>,
        context: &Context,
    ) -> Option<Self> {
        let targets = medal_listing(round).as_ref().and_then(Targets::of);
        let race = race.and_then(|race| race.result(round, targets.is_some()));
        let mut panel = match (targets, &round.level.listing.source) {
            (Some(targets), _) => Self::of_medals(round, targets, best_before),
            (None, Source::Daily(..)) => Self::of_day(round, context)?,
            (None, _) => Self::plain(race.as_ref().and(round.mark())?.label()),
        };
        if let Some(line) = race {
            panel.lines.truncate(1);
            panel.lines.push(line);
        }
        Some(panel)
    }

    fn plain(heading: String) -> Self {
        Self {
            picture: None,
            heading: (heading, colour::WHITE),
            lines: Vec::new(),
            is_new_medal: false,
        }
    }

    fn of_medals(round: &Round, targets: Targets, before: Option<Mark>) -> Self {
        let mark = round.level_mark();
        if !round.counts_for_medals() {
            let cause = match round.assists().is_none() {
                true => "No medal with these options.",
                false => "No medal with an assist.",
            };
            return Self {
                picture: Some(None),
                lines: vec![(cause.into(), colour::MIST)],
                ..Self::plain(mark.map_or("No medal".into(), Mark::label))
            };
        }
        let medal_for = |mark: Option<Mark>| targets.medal_for(mark?);
        let (medal, is_best) = (
            medal_for(mark),
            mark.is_some_and(|it| it.improves_on(before)),
        );
        let heading = match (medal, mark) {
            (Some(medal), Some(mark)) => format!("{}: {}", medal.label(), mark.label()),
            (None, Some(mark)) => format!("No medal: {}", mark.label()),
            (_, None) => "No medal".into(),
        };
        let next = match targets.next_after(if is_best { mark } else { before }) {
            Some(next) => {
                let target = targets.target(next).short_label();
                format!("Next: {} at {target}", next.label())
            }
            None => "You have the gold.".into(),
        };
        let best = before.map(|before| match is_best {
            true => (
                format!("A new best! It was {}", before.label()),
                colour::MINT,
            ),
            false => (format!("Your best: {}", before.label()), colour::MIST),
        });
        Self {
            picture: Some(medal),
            heading: (
                heading,
                medal.map_or(colour::CREAM, |it| TINTS[it as usize]),
            ),
            lines: [(next, colour::CREAM)].into_iter().chain(best).collect(),
            is_new_medal: medal > medal_for(before),
        }
    }

    fn of_day(round: &Round, context: &Context) -> Option<Self> {
        let Source::Daily(game, day) = round.level.listing.source else {
            return None;
        };
        let challenges = &context.saved.challenges;
        let status = match challenges.result(game, day) {
            _ if !round.is_unaided() => "This round is not the day's result.".into(),
            Some(best) => format!("The day's best: {}", best.label()),
            None if day < context.today => "A past day is only for practice.".into(),
            None if day > context.today => "A coming day is only for practice.".into(),
            None => "Win it to keep the day's result.".into(),
        };
        let streak = format!("Days in a row: {}", challenges.streak(game, context.today));
        let mark = round.mark().map(|mark| format!(": {}", mark.label()));
        Some(Self {
            lines: vec![(status, colour::CREAM), (streak, colour::MINT)],
            ..Self::plain(format!("{day}{}", mark.unwrap_or_default()))
        })
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        ui.panel(area);
        let mut left = area.min.x + 14.0;
        if let Some(medal) = self.picture {
            let at = (area.left() + Vec2::X * (LARGE_WIDTH / 2.0 + 3.0)).round();
            let frame = ui.art.frame("award-large", frame_number(medal));
            ui.text_layer().put(Quad::new(frame, at));
            left = area.min.x + LARGE_WIDTH + 2.0;
        }
        let lines = self.lines.iter().map(|line| (line, TextStyle::SMALL));
        let mut y = area.centre().y - self.lines.len() as f32 * LINE_HEIGHT / 2.0;
        for ((text, tint), style) in [(&self.heading, TextStyle::BOLD)].into_iter().chain(lines) {
            let width = area.max.x - 8.0 - left;
            ui.text_within(text, Vec2::new(left, y), width, style.coloured(*tint));
            y += LINE_HEIGHT;
        }
    }
}
