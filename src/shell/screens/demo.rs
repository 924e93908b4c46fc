//! The demo screen (attract mode): a bot plays a round until the player presses something.

use super::{Backdrop, MENU_MUSIC, Screen, Transition};
use crate::game::Round;
use crate::scene::{TICKS_PER_SECOND, TextStyle, colour};
use crate::shell::Event;
use crate::shell::context::Context;
use crate::shell::ui::Ui;

/// A demo returns to the title screen after this many ticks.
const DEMO_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// A screen on which the bot plays `round`.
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
    fn tick(&mut self, ui: &mut Ui, _: &mut Context) -> Transition {
        self.ticks += 1;
        self.round.tick(self.round.bot_input(), &mut Vec::new());
        ui.caption(
            "Demo: press any key",
            20.0,
            TextStyle::BOLD.coloured(colour::LEMON),
        );
        Transition::pop_if(ui.press.take().is_some() || self.ticks > DEMO_TICKS)
    }

    fn handle_event(&mut self, event: &Event, _: &mut Context) {
        if let Event::AssetsChanged(_, art) = event {
            self.round.reload_assets(art);
        }
    }

    fn backdrop(&mut self, context: &mut Context, is_on_top: bool) -> Option<Backdrop> {
        is_on_top.then(|| {
            (
                self.round.scene(context.saved.settings.accessibility()),
                MENU_MUSIC,
            )
        })
    }
}
