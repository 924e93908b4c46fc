//! The state that all the shell's screens share: the player's saved data, the assets, and the
//! queues of requests and audio commands for the host.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::ghosts::Ghosts;
use super::notices::Notices;
use super::ui::PausedBackdrop;
use super::{
    FrontendRequest, Launch, LoadRequest, ModStatus, Request, ResumedRound, SaveRequest,
    why_unplayable_in_terminal,
};
use crate::art::SpriteLibrary;
use crate::files::Assets;
use crate::game::{
    Clock, Day, GameId, KeyframeBuilder, Level, LevelKind, Listing, Random, Round, Source,
};
use crate::mods::{Slider, SliderValues};
use crate::scene::{AudioCommand, Renderer};
use crate::store::{ModChange, Saved, ScoreEntry, Settings};

/// Shared state, passed to every screen.
pub struct Context {
    pub art: Arc<SpriteLibrary>,
    /// The assets that levels are loaded with: the stock ones, or the mod's.
    pub files: Assets,
    pub mod_status: ModStatus,
    /// The current values of the mods' sliders.
    pub slider_values: Arc<SliderValues>,
    /// The shell's copy of the saved data. Changes reach the disk through requests.
    pub saved: Saved,
    pub notices: Notices,
    /// Audio commands that the host has not taken yet.
    pub cues: Vec<AudioCommand>,
    /// Requests that the host has not taken yet.
    pub requests: Vec<Request>,
    /// Time since the shell started.
    pub clock: Clock,
    /// The program is exiting.
    pub is_closing: bool,
    pub has_focus: bool,
    /// The file of the level that is being played has changed since it was opened.
    pub is_editing: bool,
    pub in_terminal: bool,
    /// How the top screen wants a paused round drawn in this tick.
    pub paused_backdrop: PausedBackdrop,
    /// The level that the host is loading to be started. It is cleared if the player backs out.
    pub opening: Option<Source>,
    /// If that is a set: the number of the level to start at.
    pub opening_level: Option<usize>,
    /// The number of the latest request for a saved round. Answers to earlier ones are out of date.
    pub resume_number: u64,
    /// The answer to that request, until a screen takes it.
    pub resumed: Option<Result<Box<ResumedRound>, String>>,
    pub ghosts: Ghosts,
    /// The answers to requests for keyframes, by their ids, until the replay's screen takes them.
    pub keyframes: BTreeMap<u32, Box<KeyframeBuilder>>,
    /// The date in UTC.
    pub today: Day,
    /// The settings as they were last sent to the host.
    sent_settings: Settings,
    /// The music track that was last sent to the audio thread, and whether it is paused.
    music: Option<(&'static str, bool)>,
    /// The fixed seed of every round, if one was given.
    seed: Option<u64>,
    random: Random,
    /// `--record` was given.
    pub is_recording: bool,
}

impl Context {
    pub fn new(launch: Launch, art: &Arc<SpriteLibrary>) -> Self {
        Self {
            art: art.clone(),
            files: Assets::stock(),
            mod_status: ModStatus::default(),
            slider_values: Arc::new(launch.saved.mods.sliders.clone()),
            notices: Notices::default(),
            cues: vec![AudioCommand::Volumes(launch.saved.settings.volumes())],
            requests: Vec::new(),
            clock: Clock::default(),
            is_closing: false,
            has_focus: true,
            is_editing: false,
            in_terminal: launch.in_terminal,
            paused_backdrop: PausedBackdrop::Frozen,
            opening: None,
            opening_level: None,
            resume_number: 0,
            resumed: None,
            sent_settings: launch.saved.settings.clone(),
            saved: launch.saved,
            music: None,
            seed: launch.seed,
            today: launch.today,
            ghosts: Ghosts::default(),
            keyframes: BTreeMap::new(),
            random: Random::new(launch.entropy),
            is_recording: launch.is_recording,
        }
    }

    /// Returns why a game cannot be played in this frontend, or `None` if it can.
    pub fn why_unplayable(&self, game: GameId) -> Option<String> {
        self.in_terminal
            .then(|| why_unplayable_in_terminal(game, |game| game.title.into()))?
    }

    /// The high-score table of a level.
    pub fn score_table(&self, game: GameId, level: &Listing) -> &[ScoreEntry] {
        self.saved.scores.table(&self.score_key(game, level))
    }

    /// The key of the high-score table that a round of a level would count for with the present
    /// settings.
    pub fn score_key(&self, game: GameId, level: &Listing) -> String {
        self.unassisted_key(game, level) + self.saved.settings.assists().score_suffix()
    }

    /// The key of a level's high-score table for rounds with no assist: its peaceful one with that
    /// setting on, that of the chosen difficulty and players, and today's if it is a daily level.
    pub fn unassisted_key(&self, game: GameId, level: &Listing) -> String {
        let mut level = level.clone();
        add_date(&mut level, self.daily_seed());
        let settings = &self.saved.settings;
        level.score_key(game, settings.peaceful, settings.play_options())
    }

    /// The seed of a built-in level of the daily kind: the fixed seed, or else the date.
    fn daily_seed(&self) -> u64 {
        self.seed.unwrap_or(self.today.number())
    }

    /// Queues a request for the host.
    pub fn request(&mut self, request: impl Into<Request>) {
        self.requests.push(request.into());
    }

    /// Plays a sound effect.
    pub fn sound(&mut self, name: &str) {
        self.cues.push(AudioCommand::sound(name));
    }

    /// Requests a screenshot in the format of this file extension.
    pub fn screenshot(&mut self, extension: &'static str) {
        self.sound("menu/shutter");
        self.request(FrontendRequest::Screenshot(extension));
    }

    /// Asks the host to load a level or replay that is to be started, unless it is already doing
    /// so.
    pub fn open(&mut self, source: Source) {
        self.open_at(source, None);
    }

    /// Like [`Self::open`], but a set starts at its level of this number.
    pub fn open_at(&mut self, source: Source, level: Option<usize>) {
        self.opening_level = level;
        if self.opening.replace(source.clone()).as_ref() != Some(&source) {
            self.request(LoadRequest::Open(source, self.files.clone()));
        }
    }

    /// Asks the host to load a level without starting it.
    pub fn preview(&mut self, source: &Source) {
        self.request(LoadRequest::Preview(source.clone(), self.files.clone()));
    }

    /// Sets one of the mod's sliders, and saves the value.
    pub fn set_slider(&mut self, slider: &Slider, value: f64) {
        Arc::make_mut(&mut self.slider_values).set(slider, value);
        self.request(SaveRequest::Mod(ModChange::SetSlider(
            slider.clone(),
            value,
        )));
    }

    /// Creates a round for the bot to play. It has a random seed and is not recorded.
    pub fn new_bot_round(&mut self, level: Level) -> Round {
        Round::new(level, self.random.next_u64(), &self.art)
    }

    /// Creates a round for the player, and starts to record its inputs. A race has the seed of its
    /// rival, and a challenge of the day the same seed and options for everyone.
    pub fn new_player_round(&mut self, mut level: Level) -> Round {
        let seed = if let Source::Daily(_, day) = level.listing.source {
            day.number()
        } else {
            level.setup.set_peaceful(self.saved.settings.peaceful);
            level.setup.set_options(self.saved.settings.play_options());
            match (&self.ghosts.rival, level.listing.source.kind()) {
                (Some(rival), _) => rival.seed,
                (None, LevelKind::Daily) => self.daily_seed(),
                (None, _) => self.new_seed(),
            }
        };
        add_date(&mut level.listing, seed);
        let mut round = Round::new(level, seed, &self.art);
        round.start_recording();
        round
    }

    /// Returns the seed that was given on the command line, or else a random one.
    pub fn new_seed(&mut self) -> u64 {
        self.seed.unwrap_or_else(|| self.random.next_u64())
    }

    /// Returns a random id for a new round.
    pub fn new_round_id(&mut self) -> u32 {
        self.random.next_u64() as u32
    }

    /// Changes the raycaster for this run alone, without saving the setting.
    pub fn switch_renderer(&mut self, renderer: Renderer) {
        self.saved.settings.renderer = Some(renderer);
        self.sent_settings.renderer = Some(renderer);
    }

    /// Sends the settings and the music's state to the host, if this tick has changed them.
    pub fn sync_settings_and_music(&mut self, music: &'static str, is_paused: bool) {
        let new = &self.saved.settings;
        if *new != self.sent_settings {
            self.cues.push(AudioCommand::Volumes(new.volumes()));
            let old = std::mem::replace(&mut self.sent_settings, new.clone());
            self.request(SaveRequest::Settings(Box::new((old, new.clone()))));
        }
        let before = self.music.replace((music, is_paused));
        if before.is_none_or(|(old, _)| old != music) {
            self.cues.push(AudioCommand::Music(music));
        }
        if before.is_none_or(|(_, was_paused)| was_paused != is_paused) {
            self.cues.push(AudioCommand::PauseMusic(is_paused));
        }
    }
}

/// Puts the seed, which is a date, into the score key of a built-in level of the daily kind.
fn add_date(level: &mut Listing, seed: u64) {
    if level.source.kind() == LevelKind::Daily {
        let undated = level.key.split('#').next().unwrap_or_default();
        level.key = format!("{undated}#{seed}");
    }
}
