//! The player's standing in each level and game: best marks, medals and the day's results, and how a
//! round adds to them.

use super::SaveRequest;
use super::context::Context;
use crate::game::{
    GameId, LevelKind, Listing, Mark, Medal, Outcome, Round, RunSummary, Source, Targets, medal_id,
};
use crate::store::Challenges;

/// How far the player has come in one game.
pub struct GameStanding {
    /// The stages that have a goal: how many have been won, and how many there are.
    pub levels: [usize; 2],
    /// How many levels have each of [`Medal::ALL`] as their best.
    pub medals: [usize; 3],
}

impl Context {
    /// The player's best in a built-in level that has medals.
    pub fn best_mark(&self, listing: &Listing) -> Option<Mark> {
        self.best_mark_without(listing, None)
    }

    /// Like [`Self::best_mark`], leaving out the high score of the round `id`. High scores count where
    /// the medals go by them, so that those from before there were medals earn theirs.
    fn best_mark_without(&self, listing: &Listing, id: Option<u32>) -> Option<Mark> {
        let kept = self.saved.challenges.best(&medal_id(listing)?);
        let has_own_table =
            matches!(listing.source, Source::Builtin(game, _) if game.shared_score_table.is_none());
        let goes_by_score = matches!(Targets::of(listing)?.0[0], Mark::Points(_));
        let mut entries = self.saved.scores.table(&listing.key).iter();
        let top = entries.find(|entry| Some(entry.id) != id);
        let top = top.map(|entry| Mark::Points(entry.score));
        top.filter(|top| has_own_table && goes_by_score && top.improves_on(kept))
            .or(kept)
    }

    /// The best medal that the player has in a level.
    pub fn medal(&self, listing: &Listing) -> Option<Medal> {
        Targets::of(listing)?.medal_for(self.best_mark(listing)?)
    }

    pub fn standing_in(&self, game: GameId) -> GameStanding {
        let (mut won, mut stages, mut medals) = (0, 0, [0; 3]);
        let furthest = self.saved.progress.furthest(game);
        for ((listing, level), number) in game.listings().zip((game.levels)()).zip(1..) {
            let medal = self.medal(&listing);
            if let Some(medal) = medal {
                medals[medal as usize] += 1;
            }
            if level.has_goal && level.kind == LevelKind::Stage {
                stages += 1;
                // A time is that of a win, but any round has points.
                let has_time = matches!(self.best_mark(&listing), Some(Mark::Ticks(_)));
                won += usize::from(number < furthest || has_time || medal.is_some());
            }
        }
        GameStanding {
            levels: [won, stages],
            medals,
        }
    }

    /// Keeps the mark of the level that the round `id` has just finished, if it counts for medals.
    /// Returns the level's best before that.
    pub fn enter_level_mark(&mut self, round: &Round, id: u32) -> Option<Mark> {
        let listing = medal_listing(round)?;
        let (medal_id, before) = (
            medal_id(&listing)?,
            self.best_mark_without(&listing, Some(id)),
        );
        if let Some(mark) = round.level_mark().filter(|_| round.counts_for_medals()) {
            self.change_challenges(|challenges| challenges.enter_best(&medal_id, mark));
        }
        before
    }

    /// Keeps an unaided win of a challenge of the day. A day that is older than yesterday can be played,
    /// but adds nothing to a streak.
    pub fn enter_day_result(&mut self, round: &Round) {
        if let Source::Daily(game, day) = round.level.listing.source
            && round.level.listing.key == Listing::of_daily(game, day).key
            && (day == self.today || Some(day) == self.today.previous())
            && round.is_unaided()
            && round.status().outcome == Outcome::Won
            && let Some(mark) = round.mark()
        {
            self.change_challenges(|challenges| challenges.enter_result(game.name, day, mark));
        }
    }

    /// Keeps the round's replay, if it is unaided and the best of its table.
    pub fn enter_best_run(&mut self, round: &Round) {
        let table = round.score_key();
        let best = self.saved.best_runs.get(&table).map(|run| run.mark);
        if let Some(mark) = round
            .mark()
            .filter(|it| round.is_unaided() && it.improves_on(best))
            && let Some(replay) = round.replay().filter(|it| it.ending.ticks == round.ticks())
        {
            let seed = round.seed();
            let summary = RunSummary { table, mark, seed };
            (self.saved.best_runs).insert(summary.table.clone(), summary.clone());
            self.request(SaveRequest::BestRun(summary, Box::new(replay)));
        }
    }

    /// Applies `change` to the shell's copy, and if it returns true there, saves it.
    fn change_challenges(&mut self, change: impl Fn(&mut Challenges) -> bool) {
        if change(&mut self.saved.challenges) {
            let mut only_the_change = Challenges::default();
            change(&mut only_the_change);
            self.request(SaveRequest::Challenges(only_the_change));
        }
    }
}

/// The listing of the level that a round is in now, if the round is of a built-in level as it is today.
pub fn medal_listing(round: &Round) -> Option<Listing> {
    medal_id(&round.level.listing)?;
    Some(round.current_level().listing)
}
