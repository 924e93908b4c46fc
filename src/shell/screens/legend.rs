//! The Breaker's capsules, and what each does.

use glam::Vec2;

use super::{Go, Screen};
use crate::game::capsule_legend::{label, meaning};
use crate::level::brk::{self, Board, CapsuleKind};
use crate::scene::{CANVAS, Quad, Rect, Style, colour};
use crate::shell::arcade::Arcade;
use crate::shell::list::PADDING;
use crate::shell::ui::Ui;

const WIDTH: f32 = 340.0;
const ROW_HEIGHT: f32 = 21.0;
const MAX_ROWS: usize = 12;

pub struct Legend(Vec<CapsuleKind>);

impl Legend {
    pub const TITLE: &str = "Capsules";

    /// Those that a level defines for itself come first.
    pub fn of(board: &Board) -> Self {
        let stock = brk::stock_capsules();
        let own = board
            .capsules
            .iter()
            .map(|(kind, _)| kind)
            .filter(|kind| !stock.contains(kind));
        let is_kept = |kind: &&CapsuleKind| own.clone().all(|one| one.name != kind.name);
        Self(
            own.clone()
                .chain(stock.iter().filter(is_kept))
                .take(MAX_ROWS)
                .cloned()
                .collect(),
        )
    }
}

impl Screen for Legend {
    fn tick(&mut self, ui: &mut Ui, _: &mut Arcade) -> Go {
        let area = Rect::around(
            CANVAS / 2.0 + Vec2::Y * 10.0,
            Vec2::new(WIDTH, self.0.len() as f32 * ROW_HEIGHT),
        );
        ui.dim(0.6);
        ui.heading(Self::TITLE, area.min.y - 32.0);
        ui.panel(area.grown(PADDING));
        for (kind, row) in self.0.iter().zip(area.rows(ROW_HEIGHT)) {
            let frame = ui.art.looping("capsule", kind.look_name(), 0.0);
            ui.symbol(Quad::new(frame, (row.left() + Vec2::X * 18.0).round()), "");
            let tint = if kind.is_a_curse() {
                colour::CORAL
            } else {
                colour::WHITE
            };
            ui.text_within(
                &label(kind),
                row.left() + Vec2::X * 42.0,
                76.0,
                Style::BOLD.coloured(tint),
            );
            ui.text_within(
                &meaning(kind),
                row.left() + Vec2::X * 124.0,
                WIDTH - 128.0,
                Style::SMALL,
            );
        }
        Go::back_if(ui.way_back(&[]))
    }
}
