//! The end of a game's story, which comes before the results of its last level.

use glam::Vec2;

use super::ACCEPT;
use crate::game::{Clock, Kind, Level, Source, confetti};
use crate::scene::{CANVAS, Moving, Quad, Rect, Style, colour};
use crate::shell::arcade::Arcade;
use crate::shell::ui::Ui;
use crate::store::Action;

const PANEL: Rect = Rect::new(90.0, 112.0, 460.0, 148.0);
const STORY: Rect = Rect::new(250.0, 130.0, 282.0, 92.0);
const HERO: Vec2 = Vec2::new(170.0, 186.0);
/// The hero is enlarged by a whole number, to at most so many texels.
const HERO_SIDE: f32 = 120.0;
/// Presses are ignored for so many seconds, since hands may still be on the keys.
const DEAF: f32 = 0.5;
/// The confetti has been falling for so many seconds.
const HEAD_START: f32 = 2.0;

struct Story {
    game: Kind,
    /// The number of the level whose winning ends it.
    last: usize,
    /// A sprite, and its animation if it has any.
    hero: (&'static str, Option<&'static str>),
    text: &'static str,
}

/// Forage has none, since it is played again and again for its score.
const STORIES: [Story; 4] = [
    Story {
        game: Kind::Maze,
        last: 6,
        hero: ("portrait", Some("joy")),
        text: "From the garden to the great square, not one grey stone is left. The painter wipes \
               her brushes on her scarf.\n\nThe Courtyards are yours to roam.",
    },
    Story {
        game: Kind::Wayout,
        last: 5,
        hero: ("clock", None),
        text: "Behind you the last lamp goes out. Ahead are a door, a stair, and daylight, and \
               for once the clock has stopped.\n\nShould you miss it, Endless is waiting.",
    },
    Story {
        game: Kind::Platformer,
        last: 8,
        hero: ("axolotl", Some("cheer")),
        text: "The ghosts have nothing left to guard, and go back to sleep. So does the richest \
               axolotl in the world, on a bed of gold.\n\nAny .ber map is another cave.",
    },
    Story {
        game: Kind::Breaker,
        last: 25,
        hero: ("spare", None),
        text: "The queen has fallen, and her moths scatter into the night. Floor by floor the \
               lamps come on, until the tower can be seen from the sea.\n\nThe glazier's bill \
               is in the post.",
    },
];

pub struct Epilogue {
    story: &'static Story,
    clock: Clock,
}

impl Epilogue {
    /// If winning this level ends a game.
    pub fn after(level: &Level) -> Option<Self> {
        let is_it =
            |story: &&Story| level.listing.source == Source::Builtin(story.game, story.last);
        Some(Self {
            story: STORIES.iter().find(is_it)?,
            clock: Clock::default(),
        })
    }

    /// Tells whether the player has read it.
    pub fn tick(&mut self, ui: &mut Ui, arcade: &Arcade) -> bool {
        self.clock.tick();
        let (game, seconds) = (self.story.game, self.clock.seconds());
        ui.dim(0.45);
        confetti(&mut ui.panels(), seconds + HEAD_START);
        ui.heading("The End", 82.0);
        ui.panel(PANEL);
        self.draw_hero(ui);
        ui.paragraph(self.story.text, STORY, Style::BOLD.coloured(colour::CREAM));
        let tables = game.tables();
        let best = tables
            .iter()
            .filter_map(|level| arcade.table(game, level).first());
        let total: u64 = best.map(|entry| u64::from(entry.score)).sum();
        let line = format!("The best scores, all told: {total}");
        ui.text(
            &line,
            STORY.left().with_y(PANEL.max.y - 24.0),
            Style::SMALL.coloured(colour::LEMON),
        );
        ui.menu_prompts(&[(ACCEPT.0, "Results")]);
        let window = Rect::around(CANVAS / 2.0, 4.0 * CANVAS);
        let is_read =
            ui.pressed(Action::Accept) || ui.pressed(Action::Back) || ui.clicked(window).is_some();
        is_read && seconds > DEAF
    }

    fn draw_hero(&self, ui: &mut Ui) {
        let mut brush = ui.words();
        let frame = match self.story.hero {
            (sprite, Some(animation)) => brush.art.looping(sprite, animation, self.clock.seconds()),
            (sprite, None) => brush.art.frame(sprite, 0),
        };
        let picture = &brush.art.frames()[usize::from(frame)];
        let scale = (HERO_SIDE / picture.size().max_element())
            .floor()
            .clamp(1.0, 5.0);
        let at = HERO + (picture.pivot - picture.size() / 2.0) * scale;
        brush.glow(
            Moving::resting(HERO),
            colour::faded(colour::AMBER, 0.4),
            2.2,
        );
        brush.put(Quad::new(frame, at).scaled(Vec2::splat(scale)));
    }
}
