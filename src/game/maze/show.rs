//! The state of all in the Maze that is only seen or heard, and how it answers play.

use std::sync::Arc;

use super::grey::greyed;
use super::play::{News, Play};
use crate::game::{Animator, Clock, Random, Stamp, Switch, TICK};
use crate::level::{Art, Item, Look, Scenery};
use crate::scene::{Billboard, Billboards, Colour, Cue, colour};

/// How many cells away a sound is half as loud.
const EARSHOT: f64 = 3.0;
/// In seconds.
const MESSAGE_STAYS: f32 = 3.0;
const GRIN_STAYS: f32 = 0.9;
/// By lock.
pub const LOCK_COLOURS: [Colour; 3] = [colour::CORAL, colour::LEAF, colour::SKY];

#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    Plain,
    Night,
    /// Debug colours.
    Faces,
}

/// How far each look has faded in, from 0 to 1.
#[derive(Default)]
pub struct Fades {
    pub night: f32,
    pub ghost: f32,
    pub poison: f32,
}

pub struct Show {
    pub art: Arc<Art>,
    pub clock: Clock,
    /// The level's scenery before its colours are back, if it has lost them.
    pub grey: Option<Arc<Scenery>>,
    pub billboards: Billboards,
    pub sight: Sight,
    pub shows_map: bool,
    pub fades: Fades,
    pub portrait: Animator,
    pub won_at: Option<Stamp>,
    /// The last item to have been taken.
    pub taken: Option<(Item, Stamp)>,
    pub secret_at: Option<Stamp>,
    message: Option<(String, Colour, Stamp)>,
    /// The hearts before the last item.
    hearts: u32,
    seed: u64,
}

impl Show {
    pub fn new(play: &Play, seed: u64, art: &Arc<Art>) -> Self {
        let mut show = Self {
            art: art.clone(),
            clock: Clock::default(),
            grey: None,
            billboards: Billboards::default(),
            sight: Sight::Plain,
            shows_map: play.has(Item::Map),
            fades: Fades::default(),
            portrait: Animator::new("portrait", "calm"),
            won_at: None,
            taken: None,
            secret_at: None,
            message: None,
            hearts: play.hearts,
            seed,
        };
        show.dress(play, art);
        show
    }

    /// Takes the pictures that the level has by now.
    pub fn dress(&mut self, play: &Play, art: &Arc<Art>) {
        let (level, mut random) = (&play.level, Random::new(self.seed));
        self.art = art.clone();
        self.grey = (level.look == Some(Look::Grey)).then(|| greyed(level).into());
        let ornaments = level.ornaments.iter();
        self.billboards = (ornaments.map(|one| Billboard::of(one, random.unit()))).collect();
        let gone = (play.emptied.iter()).filter_map(|&cell| level.item_at(cell.into()));
        gone.for_each(|(place, _)| self.billboards.remove(place));
    }

    /// The seconds since the crystal was reached.
    pub fn party(&self) -> Option<f32> {
        self.won_at.map(|at| self.clock.since(at))
    }

    /// The last item to have been taken, and the seconds since.
    pub fn last_taken(&self) -> Option<(Item, f32)> {
        let (item, tick) = self.taken?;
        Some((item, self.clock.since(tick)))
    }

    /// With the seconds for which it will stay.
    pub fn message(&self) -> Option<(&str, Colour, f32)> {
        let (text, tint, tick) = self.message.as_ref()?;
        let left = MESSAGE_STAYS - self.clock.since(*tick);
        (left > 0.0 && self.won_at.is_none()).then_some((text, *tint, left))
    }

    pub fn tip(&self) -> Option<Switch> {
        // For as long as they are on, since they could be taken for a fault.
        if self.sight == Sight::Faces {
            return Some(Switch::Faces);
        }
        match self.last_taken()? {
            (Item::Map, ..MESSAGE_STAYS) => Some(Switch::Map),
            (Item::Glasses, ..MESSAGE_STAYS) => Some(Switch::NightVision),
            _ => None,
        }
    }

    pub fn tick(&mut self, play: &Play) {
        self.clock.tick();
        let fade = |value: &mut f32, is_on: bool, seconds: f32| {
            let step = TICK / seconds * if is_on { 1.0 } else { -1.0 };
            *value = (*value + step).clamp(0.0, 1.0);
        };
        let is_playing = !play.is_won;
        fade(&mut self.fades.night, self.sight == Sight::Night, 0.35);
        fade(&mut self.fades.ghost, play.is_ghost() && is_playing, 1.2);
        fade(
            &mut self.fades.poison,
            play.dizzy_ticks > 0 && is_playing,
            0.6,
        );
        self.portrait.play(&self.art, self.face(play));
        self.portrait.tick(&self.art, |_| {});
    }

    fn face(&self, play: &Play) -> &'static str {
        let is_recent = |at: Option<Stamp>| self.clock.since(at) < GRIN_STAYS;
        match () {
            _ if play.is_won => "joy",
            _ if play.is_ghost() => "skull",
            _ if play.dizzy_ticks > 0 => "dizzy",
            _ if self.sight == Sight::Night => "glasses",
            _ if is_recent(self.taken.map(|(_, at)| at)) || is_recent(self.secret_at) => "pleased",
            _ if play.hearts == 1 => "weary",
            _ => "calm",
        }
    }

    pub fn flip(&mut self, play: &Play, switch: Switch, cues: &mut Vec<Cue>) {
        let mut turn = |sight| {
            self.sight = if self.sight == sight {
                Sight::Plain
            } else {
                sight
            };
            if self.sight == Sight::Night {
                "maze/night"
            } else {
                "maze/switch"
            }
        };
        let sound = match switch {
            Switch::Faces => turn(Sight::Faces),
            Switch::NightVision if play.has(Item::Glasses) => turn(Sight::Night),
            Switch::NightVision => self.refuse("Night vision needs the glasses"),
            Switch::Map if play.has(Item::Map) => {
                self.shows_map ^= true;
                "maze/map"
            }
            Switch::Map => self.refuse("You have not found the map"),
        };
        cues.push(Cue::sound(sound));
    }

    pub fn answer(&mut self, play: &Play, news: News, cues: &mut Vec<Cue>) {
        let at = |sound, cell| Cue::sound_at(sound, play.walker.bearing_of(cell, EARSHOT), 0.0);
        match news {
            News::Stepped => cues.extend((!play.is_ghost()).then(|| Cue::sound("maze/step"))),
            News::Opening(cell) => {
                let door = play.level.scenery.grid[cell];
                cues.push(at("maze/door", cell));
                cues.extend(play.level.lock_of(door).map(|_| at("maze/unlock", cell)));
            }
            News::Shut(cell) => cues.push(at("maze/door-shut", cell)),
            News::Refused(lock) => {
                let text = format!("This door needs the {} key", lock.name());
                self.say(text, LOCK_COLOURS[lock as usize]);
                cues.push(Cue::sound("maze/locked"));
            }
            News::FoundSecret => {
                self.secret_at = Some(self.clock.now());
                self.say("A secret door!".into(), colour::LEMON);
                cues.push(Cue::sound("maze/secret"));
            }
            News::Took(place, item) => {
                self.billboards.remove(place);
                self.taken = Some((item, self.clock.now()));
                cues.push(Cue::sound(self.took(play, item)));
            }
        }
    }

    /// Gives the sound.
    fn took(&mut self, play: &Play, item: Item) -> &'static str {
        let hearts = (
            std::mem::replace(&mut self.hearts, play.hearts),
            play.hearts,
        );
        let (text, tint, sound) = match (item, hearts) {
            (Item::Key(lock), _) => {
                self.say(
                    format!("The {} key", lock.name()),
                    LOCK_COLOURS[lock as usize],
                );
                return "maze/key";
            }
            (Item::Goal, _) => {
                (self.won_at, self.sight) = (Some(self.clock.now()), Sight::Plain);
                return "maze/goal";
            }
            (Item::Map, _) => ("The map", colour::CREAM, "maze/item"),
            (Item::Glasses, _) => (
                "Glasses, in which secret doors glow",
                colour::CREAM,
                "maze/item",
            ),
            (Item::Life, (0, _)) => ("Back among the living", colour::LEMON, "maze/revive"),
            (Item::Life, (before, now)) if before == now => {
                ("You could not feel better", colour::CREAM, "maze/life")
            }
            (Item::Life, _) => ("A heart is mended", colour::CREAM, "maze/life"),
            (Item::Poison, (1, _)) => {
                let text = "The after-life. A life bottle will bring you back";
                (text, colour::SKY, "maze/afterlife")
            }
            (Item::Poison, _) => ("Poison!", colour::LEAF, "maze/poison"),
        };
        self.shows_map |= item == Item::Map;
        self.say(text.into(), tint);
        sound
    }

    /// Gives the sound.
    fn refuse(&mut self, cause: &str) -> &'static str {
        self.say(cause.into(), colour::MIST);
        "menu/deny"
    }

    fn say(&mut self, text: String, tint: Colour) {
        self.message = Some((text, tint, self.clock.now()));
    }
}
