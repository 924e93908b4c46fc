//! The Maze's cosmetic state: sprites, vision modes, the portrait and messages. It turns the
//! simulation's events into sounds and effects, and never affects the rules.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::greyscale::greyscale_map;
use super::paint_view::PaintView;
use super::painting::PaintEvent;
use super::state::{Event, State};
use crate::art::SpriteLibrary;
use crate::game::{Animator, Clock, Random, Switch, TICK, Timestamp};
use crate::level::{Item, Map, MazeStyle};
use crate::scene::{AudioCommand, Billboard, Billboards, Colour, colour};

/// The distance at which a sound is half as loud, in cells.
const HALF_VOLUME_DISTANCE: f64 = 3.0;
/// A landing sounds like a footstep that is lower by this many semitones.
const LANDING_SEMITONES: f32 = -6.0;
/// How long a message is shown.
const MESSAGE_SECONDS: f32 = 3.0;
/// A tip is looked for once in this many ticks, not before this tick, and not within this many seconds
/// of another message.
const TIP_TICKS: u64 = 15;
const FIRST_TIP_TICKS: u64 = 120;
const TIP_GAP_SECONDS: f32 = 2.5;
/// How long the portrait grins after a pickup or a secret.
const GRIN_SECONDS: f32 = 0.9;
/// The colour of each key and its doors, indexed by `Lock as usize`.
pub const LOCK_COLOURS: [Colour; 3] = [colour::CORAL, colour::LEAF, colour::SKY];

/// The vision mode that the player has switched on.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum VisionMode {
    Normal,
    /// Night vision, which needs the glasses.
    Night,
    /// Flat colours that show which way each wall faces.
    DebugColours,
}

/// How far each full-screen colour effect has faded in, from 0 to 1.
#[derive(Default)]
pub struct Fades {
    pub night: f32,
    pub ghost: f32,
    pub poison: f32,
}

/// All state of a round that is only seen or heard.
pub struct View {
    pub art: Arc<SpriteLibrary>,
    pub clock: Clock,
    /// The greyscale copy of the map, which is drawn until the win. `None` if the level is in
    /// colour.
    pub grey_map: Option<Arc<Map>>,
    /// The sprites of the props, and of the items that have not been picked up.
    pub billboards: Billboards,
    /// `None` unless the level is painted.
    pub paint: Option<PaintView>,
    /// When a creature last took a heart.
    pub hurt_at: Option<Timestamp>,
    pub vision: VisionMode,
    /// The minimap is switched on.
    pub shows_map: bool,
    pub fades: Fades,
    /// The player's face on the HUD.
    pub portrait: Animator,
    pub won_at: Option<Timestamp>,
    /// The last item that was picked up, and when.
    pub last_pickup: Option<(Item, Timestamp)>,
    /// When the last secret was found.
    pub secret_found_at: Option<Timestamp>,
    /// The last message: its text, its colour, and when it appeared.
    message: Option<(String, Colour, Timestamp)>,
    /// The player's hearts before the last pickup.
    previous_hearts: u32,
    /// Sets the phase of each sprite's animation.
    seed: u64,
}

impl View {
    pub fn new(state: &State, seed: u64, art: &Arc<SpriteLibrary>) -> Self {
        let mut view = Self {
            art: art.clone(),
            clock: Clock::default(),
            grey_map: None,
            billboards: Billboards::default(),
            paint: None,
            hurt_at: None,
            vision: VisionMode::Normal,
            shows_map: state.has(Item::Map),
            fades: Fades::default(),
            portrait: Animator::new("portrait", "calm"),
            won_at: None,
            last_pickup: None,
            secret_found_at: None,
            message: None,
            previous_hearts: state.hearts,
            seed,
        };
        view.reload_assets(state, art);
        view
    }

    /// Switches to `art`, and rebuilds the grey map and the billboards from the state's level.
    pub fn reload_assets(&mut self, state: &State, art: &Arc<SpriteLibrary>) {
        let level = &state.level;
        let mut random = Random::new(self.seed);
        self.art = art.clone();
        self.grey_map = (level.style == Some(MazeStyle::Grey)).then(|| greyscale_map(level).into());
        if let Some(painting) = &state.painting {
            let mut paint;
            (paint, self.billboards) = PaintView::new(state, painting, &mut random);
            self.paint
                .take()
                .into_iter()
                .for_each(|old| paint.continue_from(old));
            self.paint = Some(paint);
        } else {
            let props = level.props.iter();
            self.billboards =
                (props.map(|prop| Billboard::from_prop(prop, random.next_f32()))).collect();
        }
        self.hide_taken_items(state);
    }

    /// Updates the view to match a state that has been restored from a snapshot.
    pub fn sync_after_restore(&mut self, state: &State) {
        self.previous_hearts = state.hearts;
        match state.painting {
            Some(_) => self.reload_assets(state, &self.art.clone()),
            None => self.hide_taken_items(state),
        }
    }

    fn hide_taken_items(&mut self, state: &State) {
        let level = &state.level;
        let collected =
            (state.collected_cells.iter()).filter_map(|&cell| level.item_at(cell.into()));
        for (prop_index, _) in collected {
            self.billboards.remove(prop_index);
        }
    }

    /// The seconds since the crystal was reached. `None` until then.
    pub fn seconds_since_win(&self) -> Option<f32> {
        self.won_at.map(|at| self.clock.since(at))
    }

    /// The last item that was picked up, and the seconds since.
    pub fn last_pickup_age(&self) -> Option<(Item, f32)> {
        let (item, timestamp) = self.last_pickup?;
        Some((item, self.clock.since(timestamp)))
    }

    /// The message to show now: its text, its colour, and the seconds that it has left.
    pub fn message(&self) -> Option<(&str, Colour, f32)> {
        let (text, tint, timestamp) = self.message.as_ref()?;
        let seconds_left = MESSAGE_SECONDS - self.clock.since(*timestamp);
        (seconds_left > 0.0 && self.won_at.is_none()).then_some((text, *tint, seconds_left))
    }

    /// The switch whose control should be shown now, such as that of an item just picked up.
    pub fn hinted_switch(&self) -> Option<Switch> {
        // This hint stays while debug colours are on, since they could be mistaken for a rendering
        // bug.
        if self.vision == VisionMode::DebugColours {
            return Some(Switch::DebugColours);
        }
        match self.last_pickup_age()? {
            (Item::Map, ..MESSAGE_SECONDS) => Some(Switch::Map),
            (Item::Glasses, ..MESSAGE_SECONDS) => Some(Switch::NightVision),
            _ => None,
        }
    }

    /// Advances the clock, the fades and the portrait by one tick.
    pub fn tick(&mut self, state: &State) {
        self.clock.tick();
        if let (Some(paint), Some(painting)) = (&mut self.paint, &state.painting) {
            paint.tick(state, painting, self.clock, &mut self.billboards);
            let is_quiet = (self.message.as_ref())
                .is_none_or(|&(.., at)| self.clock.since(at) > TIP_GAP_SECONDS);
            let is_due = state.ticks > FIRST_TIP_TICKS && self.clock.is_every_nth_tick(TIP_TICKS);
            if is_quiet
                && is_due
                && let Some(tip) = paint.tips.next(state, painting)
            {
                self.show_message(tip.into(), colour::CREAM);
            }
        }
        let fade = |value: &mut f32, is_on: bool, seconds: f32| {
            let step = TICK / seconds * if is_on { 1.0 } else { -1.0 };
            *value = (*value + step).clamp(0.0, 1.0);
        };
        let is_playing = !state.is_won;
        fade(
            &mut self.fades.night,
            self.vision == VisionMode::Night,
            0.35,
        );
        fade(&mut self.fades.ghost, state.is_ghost() && is_playing, 1.2);
        fade(
            &mut self.fades.poison,
            state.dizzy_ticks > 0 && is_playing,
            0.6,
        );
        self.portrait
            .play(&self.art, self.portrait_animation(state));
        self.portrait.tick(&self.art, |_| {});
    }

    /// The name of the animation that the portrait should play.
    fn portrait_animation(&self, state: &State) -> &'static str {
        let is_recent = |at: Option<Timestamp>| self.clock.since(at) < GRIN_SECONDS;
        if state.is_won {
            "joy"
        } else if state.is_ghost() {
            "skull"
        } else if state.dizzy_ticks > 0 {
            "dizzy"
        } else if self.vision == VisionMode::Night {
            "glasses"
        } else if is_recent(self.last_pickup.map(|(_, at)| at)) || is_recent(self.secret_found_at) {
            "pleased"
        } else if state.hearts == 1 || is_recent(self.hurt_at) {
            "weary"
        } else {
            "calm"
        }
    }

    /// Toggles the minimap or a vision mode, or shows a message if the player lacks the item for
    /// it.
    pub fn toggle(&mut self, state: &State, switch: Switch, cues: &mut Vec<AudioCommand>) {
        if switch == Switch::DebugColours
            && self.vision != VisionMode::DebugColours
            && state.level.has_goal
        {
            self.show_message("This round is now ranked apart".into(), colour::MIST);
        }
        // Returns the name of the sound to play.
        let mut toggle_vision = |vision| {
            self.vision = if self.vision == vision {
                VisionMode::Normal
            } else {
                vision
            };
            if self.vision == VisionMode::Night {
                "maze/night"
            } else {
                "maze/switch"
            }
        };
        let sound = match switch {
            Switch::DebugColours => toggle_vision(VisionMode::DebugColours),
            Switch::NightVision if state.has(Item::Glasses) => toggle_vision(VisionMode::Night),
            Switch::NightVision => self.refuse("Night vision needs the glasses"),
            Switch::Map if state.has(Item::Map) => {
                // In a painted level the full map comes between the minimap and none.
                let was_chart = (self.paint.as_mut()).is_some_and(|paint| {
                    let shows_chart = self.shows_map && !paint.shows_chart;
                    std::mem::replace(&mut paint.shows_chart, shows_chart)
                });
                self.shows_map = !self.shows_map && !was_chart;
                "maze/map"
            }
            Switch::Map | Switch::Chart => match &mut self.paint {
                Some(paint) => {
                    paint.shows_chart = !paint.shows_chart;
                    "maze/map"
                }
                None => self.refuse("You have not found the map"),
            },
        };
        cues.push(AudioCommand::sound(sound));
    }

    /// Responds to one event of the simulation with sounds and messages.
    pub fn handle_event(&mut self, state: &State, event: Event, cues: &mut Vec<AudioCommand>) {
        let at = |sound, cell| {
            AudioCommand::sound_at(
                sound,
                state.walker.sound_offset(cell, HALF_VOLUME_DISTANCE),
                0.0,
            )
        };
        match event {
            Event::Footstep => {
                if !state.is_ghost() {
                    cues.push(AudioCommand::sound("maze/step"));
                }
            }
            Event::Landed => {
                if !state.is_ghost() {
                    cues.push(AudioCommand::sound_at(
                        "maze/step",
                        Vec2::ZERO,
                        LANDING_SEMITONES,
                    ));
                }
            }
            Event::DoorOpening(cell) => {
                let door = state.level.map.grid[cell];
                cues.push(at("maze/door", cell));
                if state.level.lock_of(door).is_some() {
                    cues.push(at("maze/unlock", cell));
                }
            }
            Event::DoorClosed(cell) => cues.push(at("maze/door-shut", cell)),
            Event::DoorLocked(lock) => {
                let text = format!("This door needs the {} key", lock.name());
                self.show_message(text, LOCK_COLOURS[lock as usize]);
                cues.push(AudioCommand::sound("maze/locked"));
            }
            Event::FoundSecret => {
                self.secret_found_at = Some(self.clock.now());
                self.show_message("A secret door!".into(), colour::LEMON);
                cues.push(AudioCommand::sound("maze/secret"));
            }
            Event::PickedUp(prop_index, item) => {
                self.billboards.remove(prop_index);
                self.last_pickup = Some((item, self.clock.now()));
                cues.push(AudioCommand::sound(self.handle_pickup(state, item)));
                if self.paint.is_some() && matches!(item, Item::Key(_)) {
                    cues.push(AudioCommand::sound("maze/flood"));
                }
            }
            Event::Hurt => {
                (self.hurt_at, self.previous_hearts) = (Some(self.clock.now()), state.hearts);
                cues.push(AudioCommand::sound("maze/hurt"));
                if state.is_ghost() {
                    self.show_message(
                        "The after-life. Follow the arrow to a well".into(),
                        colour::SKY,
                    );
                    cues.push(AudioCommand::sound("maze/afterlife"));
                }
            }
            Event::Revived => {
                self.previous_hearts = state.hearts;
                self.show_message("Back among the living".into(), colour::LEMON);
                cues.push(AudioCommand::sound("maze/revive"));
            }
            Event::GoalGuarded => {
                self.show_message(
                    "The Grey King's spell holds the crystal".into(),
                    colour::MIST,
                );
                cues.push(AudioCommand::sound("maze/locked"));
            }
            Event::Paint(event) => {
                if event == (PaintEvent::Swung { had_paint: false }) && !state.is_ghost() {
                    self.show_message(
                        "Out of paint. A well will fill your pot".into(),
                        colour::MIST,
                    );
                }
                if let Some(paint) = &mut self.paint {
                    paint.handle_event(state, event, self.clock, &mut self.billboards, cues);
                }
            }
        }
    }

    /// Shows the message or starts the effect for a picked-up item. Returns the name of the sound
    /// to play.
    fn handle_pickup(&mut self, state: &State, item: Item) -> &'static str {
        let hearts_before = std::mem::replace(&mut self.previous_hearts, state.hearts);
        let (text, tint, sound) = match (item, hearts_before) {
            (Item::Key(lock), _) => {
                self.show_message(
                    format!("The {} key", lock.name()),
                    LOCK_COLOURS[lock as usize],
                );
                return "maze/key";
            }
            (Item::Goal, _) => {
                self.won_at = Some(self.clock.now());
                self.vision = VisionMode::Normal;
                return "maze/goal";
            }
            (Item::Map, _) => ("The map", colour::CREAM, "maze/item"),
            (Item::Glasses, _) => (
                "Glasses, in which secret doors glow",
                colour::CREAM,
                "maze/item",
            ),
            (Item::Life, 0) => ("Back among the living", colour::LEMON, "maze/revive"),
            (Item::Life, _) if hearts_before == state.hearts => {
                ("You could not feel better", colour::CREAM, "maze/life")
            }
            (Item::Life, _) => ("A heart is mended", colour::CREAM, "maze/life"),
            (Item::Poison, 1..) if hearts_before == state.hearts => {
                ("The poison does you no harm", colour::CREAM, "maze/item")
            }
            (Item::Poison, 1) => {
                let text = "The after-life. A life bottle will bring you back";
                (text, colour::SKY, "maze/afterlife")
            }
            (Item::Poison, _) => ("Poison!", colour::LEAF, "maze/poison"),
        };
        self.shows_map |= item == Item::Map;
        self.show_message(text.into(), tint);
        sound
    }

    /// Shows why a switch cannot be used. Returns the name of the sound to play.
    fn refuse(&mut self, cause: &str) -> &'static str {
        self.show_message(cause.into(), colour::MIST);
        "menu/deny"
    }

    fn show_message(&mut self, text: String, tint: Colour) {
        self.message = Some((text, tint, self.clock.now()));
    }
}
