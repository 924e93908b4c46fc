//! A round in progress, played by the player or from a replay.

use glam::Vec2;

use super::grace::Grace;
use super::pause::Pause;
use super::results::Results;
use super::{Backdrop, Go, Screen, briefing};
use crate::game::{Input, Kind, Level, Playback, Round, Switch};
use crate::scene::{Rect, Style, TICKS_PER_SECOND, colour};
use crate::shell::arcade::Arcade;
use crate::shell::controls::{Press, degrees_a_count};
use crate::shell::ui::{Behind, Ui};
use crate::shell::{Event, Opened};
use crate::store::{Action, Entry};

/// The end of a round is left to be seen for so long. Then the results wait a little for hands to
/// come off the keys, which would otherwise type into the name.
const AFTERMATH_TICKS: u32 = TICKS_PER_SECOND * 5 / 4;
const HANDS_OFF_TICKS: u32 = TICKS_PER_SECOND / 2;
const MAX_AFTERMATH_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// Notices keep right of a first-person game's minimap, and below its clock.
const BESIDE_THE_HUD: (f32, f32) = (94.0, 60.0);

enum Driver {
    Player(Box<Round>),
    Tape(Box<Playback>),
}

pub struct Playing {
    /// What starts it again.
    opened: Opened,
    driver: Driver,
    /// The controls are shown until the player has used one.
    is_prompting: bool,
    is_mouse_free: bool,
    /// That of the last tick's input.
    pointer: Option<Vec2>,
    /// The button that chose the level in a menu has been let go, and so can fire or jump.
    is_armed: bool,
    /// The player was put down in the middle of a changed map, so there is no score.
    is_practice: bool,
    /// Ticks since the round ended.
    aftermath: u32,
    /// Of those, the ticks since the player last steered.
    hands_off: u32,
    entry: Option<Entry>,
    grace: Grace,
}

impl Playing {
    pub fn new(opened: Opened, arcade: &mut Arcade) -> Self {
        Self {
            driver: match opened.clone() {
                Opened::Level(level) => Driver::Player(arcade.round(level).into()),
                Opened::Replay(replay) => Driver::Tape(Playback::new(*replay, &arcade.art).into()),
            },
            opened,
            is_prompting: true,
            is_mouse_free: false,
            pointer: None,
            is_armed: false,
            is_practice: false,
            aftermath: 0,
            hands_off: 0,
            entry: None,
            grace: Grace::default(),
        }
    }

    fn round(&self) -> &Round {
        match &self.driver {
            Driver::Player(round) => round,
            Driver::Tape(playback) => &playback.round,
        }
    }

    fn round_mut(&mut self) -> &mut Round {
        match &mut self.driver {
            Driver::Player(round) => round,
            Driver::Tape(playback) => &mut playback.round,
        }
    }

    /// Goes on in `level`, which is the round's own, read again.
    fn renew(&mut self, level: &Level, arcade: &mut Arcade) {
        let round = self.round_mut();
        if round.level.borrow_looks(level) {
            return round.restyle(&arcade.art);
        }
        if let Driver::Player(round) = &mut self.driver
            && !round.is_over()
        {
            let mut newer = round.present_level();
            newer.renew(level);
            arcade.save_recording(round);
            let old = std::mem::replace(&mut **round, arcade.round(newer));
            // One that has not begun loses nothing by beginning in the new map.
            if old.ticks() > 0 || self.is_practice {
                round.take_over(&old);
                self.is_practice = true;
                (arcade.notices).post("The map has changed. Retry for a round that counts.".into());
            }
        }
    }

    fn is_over(&self) -> bool {
        match &self.driver {
            Driver::Player(round) => round.is_over(),
            Driver::Tape(playback) => playback.is_finished(),
        }
    }

    fn has_been_seen(&self) -> bool {
        let round = self.round();
        let aftermath =
            (self.aftermath).saturating_sub(round.finale_ticks() * u32::from(round.is_over()));
        let is_ready = self.hands_off > HANDS_OFF_TICKS || aftermath > MAX_AFTERMATH_TICKS;
        aftermath > AFTERMATH_TICKS && is_ready
    }

    fn play(&mut self, ui: &mut Ui, arcade: &mut Arcade) {
        let Driver::Player(round) = &mut self.driver else {
            return;
        };
        let (kind, settings) = (round.level.kind(), &arcade.saved.settings);
        let mut input = ui.input(&round.level, settings);
        self.is_armed |= !input.fire && !input.jump;
        (input.fire, input.jump) = (input.fire && self.is_armed, input.jump && self.is_armed);
        if kind.describe().first_person {
            self.is_mouse_free ^= ui.pressed(Action::FreeMouse);
            self.is_mouse_free &= !matches!(ui.press, Some(Press::Click(_)));
            ui.wishes.degrees_a_count = (!self.is_mouse_free).then(|| degrees_a_count(settings));
        }
        if kind == Kind::Maze {
            input.switch =
                (Switch::ALL.into_iter()).find(|&one| ui.pressed(briefing::action_of(one)));
        }
        ui.wishes.holds_pointer = kind == Kind::Breaker;
        self.is_prompting &= match kind {
            Kind::Breaker => round.awaits_a_serve(),
            _ => Input { look: 0.0, ..input } == Input::NONE,
        };
        if self.is_prompting {
            briefing::draw(ui, &round.level);
        } else if let Some(switch) = round.tip() {
            briefing::tip(ui, switch);
        }
        // The clock starts with the first move. The Breaker's stands again whenever the bat does
        // until the first serve, or a nudge of the mouse would serve while the controls are read.
        let pointer = std::mem::replace(&mut self.pointer, input.pointer);
        let is_idle = input
            == Input {
                pointer,
                ..Input::NONE
            };
        let is_waiting =
            (is_idle && round.awaits_a_serve()) || (round.ticks() == 0 && input == Input::NONE);
        if is_waiting || self.grace.holds_back(ui) {
            return round.linger(&mut arcade.cues);
        }
        let before = round.reached();
        round.tick(input, &mut arcade.cues);
        if round.reached() != before {
            // A retry does not go back to where the round began.
            self.opened = Opened::Level(round.present_level());
            arcade.reach(&self.opened.level().listing.source);
        }
        if round.is_over() && !self.is_practice {
            self.entry = arcade.conclude(round);
        }
    }

    fn results(&self, arcade: &mut Arcade) -> Results {
        match &self.driver {
            Driver::Player(round) => {
                Results::of_round(round, self.opened.level(), self.entry.clone(), arcade)
            }
            Driver::Tape(playback) => Results::of_replay(playback),
        }
    }
}

impl Screen for Playing {
    fn tick(&mut self, ui: &mut Ui, arcade: &mut Arcade) -> Go {
        if self.is_over() {
            let input = ui.input(&self.round().level, &arcade.saved.settings);
            self.hands_off = (self.hands_off + 1)
                * u32::from(
                    Input {
                        pointer: None,
                        ..input
                    } == Input::NONE,
                );
            self.aftermath += 1;
            banner(ui, self.round());
        } else if let Driver::Tape(playback) = &mut self.driver {
            playback.tick(&mut arcade.cues);
            progress(ui, playback);
        } else {
            self.play(ui, arcade);
        }
        let kind = self.round().level.kind();
        if kind.describe().first_person {
            (ui.wishes.notices_beside, ui.wishes.notices_from) = BESIDE_THE_HUD;
        }
        if matches!(kind, Kind::Platformer | Kind::Breaker) {
            ui.wishes.notices_from = ui.wishes.notices_from.max(briefing::BELOW_THE_HUD);
        }
        if kind == Kind::Maze && ui.pressed(Action::Bitmap) {
            arcade.screenshot("bmp");
        }
        let is_pausing = ui.pressed(Action::Pause);
        let retries = match &self.driver {
            Driver::Player(round) => self.grace.retries(ui, round),
            Driver::Tape(_) => ui.pressed(Action::Retry),
        };
        if retries {
            Go::Start(self.opened.clone())
        } else if self.is_over() && (is_pausing || self.has_been_seen()) {
            Go::push(self.results(arcade))
        } else if is_pausing {
            ui.sound("menu/pause");
            self.interrupted()
        } else {
            Go::Stay
        }
    }

    fn backdrop(&mut self, arcade: &mut Arcade, is_on_top: bool) -> Option<Backdrop> {
        if let (Driver::Player(round), false) = (&self.driver, is_on_top) {
            self.grace.pause(round);
        }
        let lingers = self.is_over() || arcade.behind != Behind::Still;
        let round = self.round_mut();
        if lingers {
            round.linger(&mut Vec::new());
        }
        let mut scene = round.scene(arcade.saved.settings.comfort());
        scene.paused = !is_on_top && !lingers;
        if !is_on_top && arcade.behind != Behind::AliveWithHud {
            scene.hud.layers.clear();
            scene.readout = Default::default();
        }
        Some((scene, round.music()))
    }

    fn hear(&mut self, event: &Event, arcade: &mut Arcade) {
        let own = &self.round().level.listing.source;
        match event {
            Event::Restyled(_, art) => {
                arcade.preview(own);
                self.round_mut().restyle(art);
            }
            Event::Previewed(source, Ok(level)) | Event::Reloaded(source, level)
                if source == own =>
            {
                arcade.is_editing |= matches!(event, Event::Reloaded(..));
                self.renew(level, arcade);
            }
            _ => {}
        }
        self.opened.hear(event);
    }

    fn title(&self) -> Option<&str> {
        Some(&self.opened.level().listing.title)
    }

    fn level(&self) -> Option<&Level> {
        matches!(self.driver, Driver::Player(_)).then(|| self.opened.level())
    }

    fn interrupted(&self) -> Go {
        match self.is_over() {
            true => Go::Stay,
            false => Go::push(Pause::new(self.opened.clone())),
        }
    }

    fn leave(&mut self, arcade: &mut Arcade) {
        let Driver::Player(round) = &mut self.driver else {
            return;
        };
        // A round that has cleared a level is too much to lose to a slip of the finger.
        if round.has_moved_on() && !round.is_over() && !self.is_practice {
            arcade.conclude(round);
        } else {
            arcade.save_recording(round);
        }
    }
}

fn banner(ui: &mut Ui, round: &Round) {
    let (verdict, kind) = (round.status().verdict, round.level.kind());
    // Clear of the Maze's party.
    let line = if kind.describe().first_person {
        268.0
    } else {
        96.0
    };
    if !verdict.is_empty() {
        ui.caption(verdict, line, Style::HEADING);
    }
}

/// Tells that this is a replay, and how far it has come.
fn progress(ui: &mut Ui, playback: &Playback) {
    // All HUDs but Forage's use the corner.
    let is_corner_free = playback.round.level.kind() == Kind::Forage;
    let plate = Rect::new(if is_corner_free { 8.0 } else { 254.0 }, 8.0, 132.0, 20.0);
    ui.plate(plate);
    ui.text(
        "Replay",
        plate.left() + Vec2::X * 7.0,
        Style::BOLD.coloured(colour::LEMON),
    );
    let share = playback.round.ticks() as f32 / playback.replay.ending.ticks as f32;
    ui.gauge(
        Rect::new(plate.min.x + 56.0, 16.0, 68.0, 4.0),
        share,
        colour::AMBER,
    );
}
