//! The page that ends a game's story. The results screen shows it first when the last level is won.

use glam::Vec2;

use super::ACCEPT;
use crate::game::{Action, Clock, GameId, Level, Source, Story, draw_confetti};
use crate::scene::{CANVAS, Interpolated, Quad, Rect, TextStyle, colour};
use crate::shell::context::Context;
use crate::shell::ui::Ui;

const PANEL: Rect = Rect::new(90.0, 112.0, 460.0, 148.0);
const STORY: Rect = Rect::new(250.0, 130.0, 282.0, 92.0);
/// The centre of the hero's sprite, in canvas units.
const HERO: Vec2 = Vec2::new(170.0, 186.0);
/// The hero's sprite is scaled by a whole number, to at most this many canvas units a side.
const HERO_SIDE: f32 = 120.0;
/// Presses are ignored for this many seconds, since the player may still be pressing keys.
const INPUT_DELAY_SECONDS: f32 = 0.5;
/// The confetti starts as if it had already been falling for this many seconds.
const CONFETTI_PREWARM_SECONDS: f32 = 2.0;

/// The story's text beside the game's hero, under confetti.
pub struct Epilogue {
    game: GameId,
    story: &'static Story,
    clock: Clock,
}

impl Epilogue {
    /// Returns the epilogue that follows a win of `level`, or `None` if that does not end a story.
    pub fn after(level: &Level) -> Option<Self> {
        let game = level.game();
        let story = game.0.story.as_ref()?;
        (level.listing.source == Source::Builtin(game, story.after_level)).then(|| Self {
            game,
            story,
            clock: Clock::default(),
        })
    }

    /// Draws the page. Returns whether the player has dismissed it.
    pub fn tick(&mut self, ui: &mut Ui, context: &Context) -> bool {
        self.clock.tick();
        let game = self.game;
        let seconds = self.clock.seconds();
        ui.dim(0.45);
        draw_confetti(&mut ui.panel_layer(), seconds + CONFETTI_PREWARM_SECONDS);
        ui.heading("The End", 82.0);
        ui.panel(PANEL);
        self.draw_hero(ui);
        ui.paragraph(
            self.story.text,
            STORY,
            TextStyle::BOLD.coloured(colour::CREAM),
        );
        let tables = game.score_tables();
        let best = tables
            .iter()
            .filter_map(|level| context.score_table(game, level).first());
        let total: u64 = best.map(|entry| u64::from(entry.score)).sum();
        let line = format!("The best scores, all told: {total}");
        ui.text(
            &line,
            STORY.left().with_y(PANEL.max.y - 24.0),
            TextStyle::SMALL.coloured(colour::LEMON),
        );
        ui.menu_prompts(&[(ACCEPT.0, "Results")]);
        let window = Rect::around(CANVAS / 2.0, 4.0 * CANVAS);
        let is_read =
            ui.pressed(Action::ACCEPT) || ui.pressed(Action::BACK) || ui.clicked(window).is_some();
        is_read && seconds > INPUT_DELAY_SECONDS
    }

    fn draw_hero(&self, ui: &mut Ui) {
        let mut writer = ui.text_layer();
        let frame = match self.story.hero {
            (sprite, Some(animation)) => {
                writer
                    .art
                    .looping_frame(sprite, animation, self.clock.seconds())
            }
            (sprite, None) => writer.art.frame(sprite, 0),
        };
        let picture = &writer.art.frames()[usize::from(frame)];
        let scale = (HERO_SIDE / picture.size().max_element())
            .floor()
            .clamp(1.0, 5.0);
        let at = HERO + (picture.pivot - picture.size() / 2.0) * scale;
        writer.glow(
            Interpolated::stationary(HERO),
            colour::faded(colour::AMBER, 0.4),
            2.2,
        );
        writer.put(Quad::new(frame, at).scaled(Vec2::splat(scale)));
    }
}
