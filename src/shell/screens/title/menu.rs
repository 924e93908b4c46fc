//! The title screen's three rows of choices, and the cursor that moves among them: Continue and the
//! challenge of the day, the covers, and the bar of other screens. Sizes are in canvas units.

use glam::Vec2;

use super::super::challenges::{DailyChallenges, games_with_a_challenge};
use super::shelf;
use crate::game::{Action, GameId};
use crate::scene::{CANVAS, Rect, TextStyle, Widget, colour};
use crate::shell::context::Context;
use crate::shell::list::ROW_HEIGHT;
use crate::shell::ui::Ui;

/// The y of each part of the screen.
struct Layout {
    logo: f32,
    banners: f32,
    /// The top and the bottom of the cards.
    cards: [f32; 2],
    bar: f32,
    about: f32,
}

const WINDOW: Layout = Layout {
    logo: 39.0,
    banners: 92.0,
    cards: [114.0, 280.0],
    bar: 300.0,
    about: 324.0,
};
/// A terminal draws the logo larger, and has no room for the covers.
const TERMINAL: Layout = Layout {
    logo: 58.0,
    banners: 142.0,
    cards: [165.0, 255.0],
    bar: 278.0,
    about: 316.0,
};
const BANNER_WIDTH: f32 = 265.0;
const BANNER_GAP: f32 = 20.0;
/// The distance from a button to the edge of its panel.
const MARGIN: Vec2 = Vec2::new(5.0, 4.0);
const BAR_WIDTH: f32 = 550.0;

/// The rows' indices.
const BANNERS: usize = 0;
const BAR: usize = 2;

/// What the player can choose.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Continue,
    Daily,
    Game(GameId),
    Play,
    HighScores,
    Settings,
    Mods,
    Benchmark,
    Quit,
}

const BAR_BUTTONS: [(&str, Choice); 6] = [
    ("Play", Choice::Play),
    ("High scores", Choice::HighScores),
    ("Settings", Choice::Settings),
    ("Mods", Choice::Mods),
    ("Benchmark", Choice::Benchmark),
    ("Quit", Choice::Quit),
];

type Rows = [Vec<(Rect, Choice)>; 3];

/// The cursor.
#[derive(Default)]
pub struct Menu {
    row: usize,
    /// The cursor's place in each row, to which it comes back.
    columns: [usize; 3],
    /// Whether there was a round to continue in the last tick. `None` before the first.
    offers_continue: Option<bool>,
}

impl Menu {
    /// Draws the screen and moves the cursor. Returns what the player has chosen in this tick.
    pub fn tick(&mut self, ui: &mut Ui, context: &Context) -> Option<Choice> {
        let layout = if context.in_terminal {
            &TERMINAL
        } else {
            &WINDOW
        };
        let offers_continue = !context.saved.rounds.is_empty();
        if self.offers_continue.replace(offers_continue) != Some(offers_continue) {
            (self.row, self.columns) = (if offers_continue { BANNERS } else { BAR }, [0; 3]);
        }
        let rows = rows(layout, offers_continue, context.in_terminal);
        self.move_cursor(ui, &rows);
        let (area, current) = rows[self.row][self.columns[self.row]];

        let logo = (ui.panel_layer()).sprite("logo", Vec2::new(CANVAS.x / 2.0, layout.logo));
        ui.panel_layer().put(logo);
        ui.widgets.push(Widget::Picture(logo));
        let bar = Vec2::new(CANVAS.x / 2.0, layout.bar);
        ui.panel(Rect::around(bar, Vec2::new(BAR_WIDTH, ROW_HEIGHT)).grown(MARGIN));
        for &(area, choice) in rows.iter().flatten() {
            draw_choice(ui, area, choice, choice == current, context);
        }
        if let Choice::Game(game) = current {
            ui.caption(game.about, layout.about, TextStyle::SMALL);
        }
        let is_chosen = ui.clicked(area).is_some() || ui.pressed(Action::ACCEPT);
        is_chosen.then(|| ui.sound("menu/accept")).map(|()| current)
    }

    fn move_cursor(&mut self, ui: &mut Ui, rows: &Rows) {
        let before = (self.row, self.columns);
        let mut across = ui.step(Action::LEFT, Action::RIGHT);
        let is_before_last = self.columns[BAR] + 1 < rows[BAR].len();
        match ui.step(Action::UP, Action::DOWN) {
            // Nothing is below the bar, so Down goes along it.
            1 if self.row == BAR && is_before_last => across = 1,
            down => self.row = (self.row as isize + down).rem_euclid(rows.len() as isize) as usize,
        }
        let (column, count) = (&mut self.columns[self.row], rows[self.row].len() as isize);
        *column = (*column as isize + across).rem_euclid(count) as usize;
        for (index, row) in rows.iter().enumerate() {
            if let Some(column) = row.iter().position(|&(area, _)| ui.points_at(area)) {
                (self.row, self.columns[index]) = (index, column);
            }
        }
        if (self.row, self.columns) != before {
            ui.sound("menu/move");
        }
    }
}

fn rows(layout: &Layout, offers_continue: bool, in_terminal: bool) -> Rows {
    let banners = (offers_continue.then_some(Choice::Continue).into_iter()).chain([Choice::Daily]);
    let cards = shelf::cards(layout.cards).into_iter();
    let buttons = BAR_BUTTONS.map(|(_, choice)| choice).into_iter();
    let buttons = Vec::from_iter(buttons.filter(|&it| it != Choice::Benchmark || !in_terminal));
    let button_width = (BAR_WIDTH / buttons.len() as f32).floor();
    [
        centred_row(
            banners.collect(),
            layout.banners,
            [BANNER_WIDTH, BANNER_GAP],
        ),
        (cards.map(|(card, game)| (card, Choice::Game(game)))).collect(),
        centred_row(buttons, layout.bar, [button_width, 0.0]),
    ]
}

/// Gives each of `choices` its area in a row that is centred on the canvas at `y`.
fn centred_row(choices: Vec<Choice>, y: f32, [width, gap]: [f32; 2]) -> Vec<(Rect, Choice)> {
    let left = ((CANVAS.x + gap - choices.len() as f32 * (width + gap)) / 2.0).round();
    let top = y - ROW_HEIGHT / 2.0;
    let area = |index: u8| {
        Rect::new(
            left + f32::from(index) * (width + gap),
            top,
            width,
            ROW_HEIGHT,
        )
    };
    (0..).map(area).zip(choices).collect()
}

fn draw_choice(ui: &mut Ui, area: Rect, choice: Choice, is_current: bool, context: &Context) {
    let banner = match choice {
        Choice::Game(game) => return shelf::draw_card(ui, area, game, is_current, context),
        Choice::Continue => Some(("Continue", context.saved.rounds[0].title.clone())),
        Choice::Daily => {
            let (challenges, today) = (&context.saved.challenges, context.today);
            let won = games_with_a_challenge().filter_map(|game| challenges.result(game, today));
            let count = games_with_a_challenge().count();
            Some((
                DailyChallenges::TITLE,
                format!("{}/{count} won", won.count()),
            ))
        }
        _ => None,
    };
    if banner.is_some() {
        ui.panel(area.grown(MARGIN));
    }
    if is_current {
        ui.highlight(area);
    }
    let style = TextStyle::BOLD.coloured(if is_current {
        colour::WHITE
    } else {
        colour::CREAM
    });
    if let Some((label, note)) = banner {
        let note = TextStyle::SMALL.shortened(&ui.art, &note, BANNER_WIDTH * 0.65);
        ui.label_with_note(
            label,
            (&note, colour::LEMON),
            area.grown(Vec2::X * -8.0),
            style,
        );
    } else if let Some((label, _)) = BAR_BUTTONS.iter().find(|(_, own)| *own == choice) {
        ui.text(label, area.centre(), style.centred());
    }
}
