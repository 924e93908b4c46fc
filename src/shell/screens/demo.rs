//! A round that a bot plays until a key is pressed.

use super::{Backdrop, Go, MENU_MUSIC, Screen};
use crate::game::Round;
use crate::scene::{Style, TICKS_PER_SECOND, colour};
use crate::shell::Event;
use crate::shell::arcade::Arcade;
use crate::shell::ui::Ui;

const DEMO_TICKS: u32 = 30 * TICKS_PER_SECOND;

pub struct Demo {
    round: Round,
    ticks: u32,
}

impl Demo {
    pub fn new(round: Round) -> Self {
        Self { round, ticks: 0 }
    }
}

impl Screen for Demo {
    fn tick(&mut self, ui: &mut Ui, _: &mut Arcade) -> Go {
        self.ticks += 1;
        self.round.tick(self.round.bot_input(), &mut Vec::new());
        ui.caption(
            "Demo: press any key",
            20.0,
            Style::BOLD.coloured(colour::LEMON),
        );
        Go::back_if(ui.press.take().is_some() || self.ticks > DEMO_TICKS)
    }

    fn hear(&mut self, event: &Event, _: &mut Arcade) {
        if let Event::Restyled(_, art) = event {
            self.round.restyle(art);
        }
    }

    fn backdrop(&mut self, arcade: &mut Arcade, is_on_top: bool) -> Option<Backdrop> {
        is_on_top.then(|| {
            (
                self.round.scene(arcade.saved.settings.comfort()),
                MENU_MUSIC,
            )
        })
    }
}
