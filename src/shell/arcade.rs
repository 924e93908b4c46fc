//! What all the screens share: what is saved, and what goes out to the host.

use std::sync::Arc;

use super::notices::Notices;
use super::ui::Behind;
use super::{Launch, Modding, Request, refusal_in_terminal};
use crate::game::{Clock, Kind, Level, Listing, Outcome, Random, Round, Source};
use crate::level::{Art, Files};
use crate::mods::{Dials, Slider};
use crate::scene::Cue;
use crate::store::{Entry, ModChange, Saved, Setting, Settings};

/// Under which a score is saved until the player has given a name.
const NO_NAME: &str = "Player";

pub struct Arcade {
    pub art: Arc<Art>,
    /// What levels are read with.
    pub files: Files,
    pub modding: Modding,
    pub dials: Arc<Dials>,
    pub saved: Saved,
    pub notices: Notices,
    pub cues: Vec<Cue>,
    pub requests: Vec<Request>,
    pub clock: Clock,
    pub is_closing: bool,
    pub has_focus: bool,
    /// The level that is being played has been saved since it was opened.
    pub is_editing: bool,
    pub in_terminal: bool,
    /// As the screen on top has asked in this tick.
    pub behind: Behind,
    /// What the host is reading, for as long as the player still wants it.
    pub opening: Option<Source>,
    /// The settings as the host knows them.
    settled: Settings,
    /// The loop that the audio thread was last given, and whether it was held.
    music: Option<(&'static str, bool)>,
    seed: Option<u64>,
    random: Random,
    records: bool,
}

impl Arcade {
    pub fn new(launch: Launch, art: &Arc<Art>) -> Self {
        Self {
            art: art.clone(),
            files: Files::stock(),
            modding: Modding::default(),
            dials: Arc::new(launch.saved.mods.sliders.clone()),
            notices: Notices::default(),
            cues: vec![Cue::Volumes(launch.saved.settings.volumes())],
            requests: Vec::new(),
            clock: Clock::default(),
            is_closing: false,
            has_focus: true,
            is_editing: false,
            in_terminal: launch.in_terminal,
            behind: Behind::Still,
            opening: None,
            settled: launch.saved.settings.clone(),
            saved: launch.saved,
            music: None,
            seed: launch.seed,
            random: Random::new(launch.entropy),
            records: launch.records,
        }
    }

    /// Why a game cannot be played here, if it cannot.
    pub fn refusal(&self, kind: Kind) -> Option<String> {
        self.in_terminal.then(|| refusal_in_terminal(kind))?
    }

    /// The scores of a level, as the settings have it played.
    pub fn table(&self, kind: Kind, level: &Listing) -> &[Entry] {
        let is_peaceful = self.saved.settings.is_on(Setting::Peaceful);
        self.saved.scores.table(&level.score_key(kind, is_peaceful))
    }

    pub fn sound(&mut self, name: &str) {
        self.cues.push(Cue::sound(name));
    }

    pub fn screenshot(&mut self, extension: &'static str) {
        self.sound("menu/shutter");
        self.requests.push(Request::Screenshot(extension));
    }

    pub fn open(&mut self, source: Source) {
        if self.opening.replace(source.clone()).as_ref() != Some(&source) {
            self.requests
                .push(Request::Open(source, self.files.clone()));
        }
    }

    /// Asks for a level that is not to be started.
    pub fn preview(&mut self, source: &Source) {
        (self.requests).push(Request::Preview(source.clone(), self.files.clone()));
    }

    pub fn dial(&mut self, slider: &Slider, value: f64) {
        Arc::make_mut(&mut self.dials).set(slider, value);
        (self.requests).push(Request::SaveMod(ModChange::Dial(slider.clone(), value)));
    }

    /// A round for the bot.
    pub fn exhibition(&mut self, level: Level) -> Round {
        Round::new(level, self.random.word(), &self.art)
    }

    /// A round for the player.
    pub fn round(&mut self, mut level: Level) -> Round {
        if let Some(setup) = level.platformer_mut() {
            setup.is_peaceful = self.saved.settings.is_on(Setting::Peaceful);
        }
        let seed = self.seed.unwrap_or_else(|| self.random.word());
        let mut round = Round::new(level, seed, &self.art);
        if self.records {
            round.record();
        }
        round
    }

    /// Saves all that came of a round, at once, so that nothing the player does next can lose it.
    /// Gives its entry in the table of scores, if it has made one.
    pub fn conclude(&mut self, round: &mut Round) -> Option<Entry> {
        self.save_recording(round);
        let (status, level) = (round.status(), &round.level);
        if let Some(next) = level.next().filter(|_| status.outcome == Outcome::Won) {
            self.reach(&next.source);
        }
        let name = Some(self.saved.progress.name.as_str()).filter(|name| !name.is_empty());
        let entry = Entry {
            id: self.random.word() as u32,
            name: name.unwrap_or(NO_NAME).into(),
            score: status.score,
            level: round.reached().map(|number| match status.outcome {
                Outcome::Won => "All".into(),
                _ => number.to_string(),
            }),
        };
        (status.score > 0 && self.enter(&level.score_key(), entry.clone())).then_some(entry)
    }

    /// A round that was never begun is offered only on closing, and saved only if there is no other.
    pub fn save_recording(&mut self, round: &mut Round) {
        let is_wanted = round.ticks() > 0 || self.is_closing;
        if let Some(replay) = round.take_replay().filter(|_| is_wanted) {
            self.requests.push(Request::SaveReplay(Box::new(replay)));
        }
    }

    pub fn rename(&mut self, key: &str, entry: Entry) {
        self.saved.progress.name.clone_from(&entry.name);
        (self.requests).push(Request::SaveProgress(self.saved.progress.clone()));
        self.enter(key, entry);
    }

    /// Whether it has a place.
    fn enter(&mut self, key: &str, entry: Entry) -> bool {
        let has_place = self.saved.scores.enter(key, entry.clone()).is_some();
        if has_place {
            self.requests.push(Request::SaveScore(key.into(), entry));
        }
        has_place
    }

    pub fn reach(&mut self, source: &Source) {
        if let &Source::Builtin(kind, number) = source
            && self.saved.progress.reach(kind, number)
        {
            (self.requests).push(Request::SaveProgress(self.saved.progress.clone()));
        }
    }

    /// Changes a setting for this run alone.
    pub fn choose_for_now(&mut self, setting: Setting, name: &str) {
        self.saved.settings.choose(setting, name);
        self.settled.choose(setting, name);
    }

    /// Passes on the settings and the music, where this tick has changed them.
    pub fn settle(&mut self, music: &'static str, is_held: bool) {
        let new = &self.saved.settings;
        if *new != self.settled {
            self.cues.push(Cue::Volumes(new.volumes()));
            let old = std::mem::replace(&mut self.settled, new.clone());
            (self.requests).push(Request::SaveSettings(Box::new((old, new.clone()))));
        }
        let before = self.music.replace((music, is_held));
        if before.is_none_or(|(old, _)| old != music) {
            self.cues.push(Cue::Music(music));
        }
        if before.is_none_or(|(_, was_held)| was_held != is_held) {
            self.cues.push(Cue::HoldMusic(is_held));
        }
    }
}
