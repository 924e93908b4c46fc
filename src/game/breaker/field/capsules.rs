//! The Breaker's capsules (power-ups) in play: dropping, falling, and what catching one does.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::ball::Ball;
use super::bounce::{from_degrees, within_limits};
use super::{Field, bat};
use crate::game::breaker::event::Event;
use crate::game::{Random, TICK};
use crate::level::Grid;
use crate::level::brk::{Alignment, Board, CapsuleKind, Effect, GOLD_BONUS};
use crate::scene::Interpolated;

/// Angle between a ball and each successive pair of its copies.
const SPLIT_DEGREES: f32 = 14.0;

/// A falling power-up.
#[derive(Serialize, Deserialize)]
pub struct Capsule {
    pub position: Interpolated<Vec2>,
    /// Index into [`Field::capsule_table`].
    pub kind: usize,
}

/// Returns [`Field::capsule_table`] for a level.
pub(super) fn table_of(board: &Board) -> Vec<(CapsuleKind, u16)> {
    let bonuses = board.bonuses.iter().flat_map(|all| all.kinds.iter());
    let bonuses = bonuses.map(|(_, kind)| (kind.clone(), 0));
    board.capsules.iter().cloned().chain(bonuses).collect()
}

/// Returns [`Field::bonuses`] for a level whose live grid has `size`.
pub(super) fn bonus_cells(board: &Board, size: IVec2) -> Grid<Option<u16>> {
    Grid::from_fn(size, |cell| {
        let index = board.bonuses.as_ref()?.cells.get(cell)??;
        Some(board.capsules.len() as u16 + u16::from(index))
    })
}

/// Returns [`Field::gold_kind`] for a level.
pub(super) fn gold_kind(board: &Board) -> Option<usize> {
    let mut kinds = board.bonuses.as_ref()?.kinds.iter();
    Some(board.capsules.len() + kinds.position(|&(mark, _)| mark == GOLD_BONUS)?)
}

impl Field {
    /// Drops what the broken brick in `cell` holds: its own bonus, or else gold in a gold shower, or
    /// else perhaps a capsule from the level's table.
    pub(super) fn drop_from_brick(&mut self, cell: IVec2, random: &mut Random) {
        let at = self.bricks.cell_rect(cell).centre();
        let own = self.bonuses[cell].take().map(usize::from);
        if let Some(kind) = own.or(self.gold_kind.filter(|_| self.powers.has(Effect::Gold))) {
            let position = Interpolated::stationary(at);
            self.capsules.push(Capsule { position, kind });
        } else if self.capsules.len() < self.tuning.most_capsules.into()
            && random.next_f32() < self.tuning.capsule_chance
        {
            self.drop_from_table(at, random);
        }
    }

    /// Each of the wyrm's segments holds a capsule from the level's table.
    pub(super) fn drop_from_broken_segments(&mut self, random: &mut Random, events: &[Event]) {
        for event in events {
            if let Event::SegmentBroke(at) = *event {
                self.drop_from_table(at, random);
            }
        }
    }

    fn drop_from_table(&mut self, at: Vec2, random: &mut Random) {
        let weights = self.capsule_table.iter().map(|&(_, weight)| weight);
        if let Some(kind) = random.weighted_index(weights) {
            let position = Interpolated::stationary(at);
            self.capsules.push(Capsule { position, kind });
        }
    }

    /// Moves the capsules, and applies those that touch a bat.
    pub(super) fn move_capsules(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        let (step, size) = (self.tuning.drift_speed * TICK, self.tuning.capsule_size);
        let magnets = [
            (Effect::Attract, Alignment::Good),
            (Effect::Lure, Alignment::Bad),
        ];
        let magnet = magnets
            .into_iter()
            .find(|&(effect, _)| self.powers.has(effect));
        let mut caught = Vec::new();
        self.capsules.retain_mut(|capsule| {
            let mut at = capsule.position.present + Vec2::Y * step;
            let seat = bat::nearest(&self.bats, at.x);
            let (bat, kind) = (&self.bats[seat], &self.capsule_table[capsule.kind].0);
            if magnet.is_some_and(|(_, drawn)| kind.alignment() == drawn) {
                at.x += (bat.x() - at.x).clamp(-step, step);
            }
            capsule.position.advance(at);
            let catches =
                |bat: &bat::Bat| !bat.is_ghost && bat.hitbox().grown(size / 2.0).contains(at);
            let catcher = self.bats.iter().position(catches);
            caught.extend(catcher.map(|seat| (seat, capsule.kind)));
            catcher.is_none() && at.y < self.tuning.arena.size().y + size.y
        });
        for (seat, kind) in caught {
            self.catch(seat, kind, random, events);
        }
    }

    /// Makes the capsule with index `kind` act, as caught by the bat with index `seat`.
    pub fn catch(
        &mut self,
        seat: usize,
        kind: usize,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        self.act(seat, kind, random, events);
        if self.capsule_table[kind].0.is_random {
            let table = self.capsule_table.iter();
            let chances = table.map(|(other, weight)| u16::from(*weight == 0 && !other.is_random));
            // A joker that is drawn this way does nothing, since `act` does not collect.
            if let Some(drawn) = random.weighted_index(chances) {
                self.act(seat, drawn, random, events);
            }
        }
        if self.capsule_table[kind].0.collects {
            for Capsule { kind, .. } in std::mem::take(&mut self.capsules) {
                let other = &self.capsule_table[kind].0;
                if !other.collects && (other.alignment() == Alignment::Good || other.extends > 0) {
                    self.act(seat, kind, random, events);
                    self.act(seat, kind, random, events);
                }
            }
        }
    }

    /// Applies all of a capsule that involves no other capsule. Its points and lives are awarded for
    /// the event.
    fn act(&mut self, seat: usize, kind: usize, random: &mut Random, events: &mut Vec<Event>) {
        events.push(Event::CapsuleCaught { bat: seat, kind });
        let capsule = &self.capsule_table[kind].0;
        let CapsuleKind {
            opens,
            copies,
            serves,
            ..
        } = *capsule;
        self.powers.add(capsule, &self.tuning);
        self.resize_bats();
        if opens {
            self.open_exit(events);
        }
        let parents = self.balls.len();
        for copy in 0..copies {
            let side = if copy % 2 == 0 { 1.0 } else { -1.0 };
            let turn = from_degrees(SPLIT_DEGREES * f32::from(copy / 2 + 1) * side);
            for index in 0..parents {
                let parent = self.balls[index];
                self.add_ball(Ball {
                    direction: within_limits(turn.rotate(parent.direction), &self.tuning),
                    held: None,
                    is_unserved: false,
                    ..parent
                });
            }
        }
        for _ in 0..serves {
            let mut ball = Ball::on_bat(seat, &self.bats[seat], &self.tuning);
            ball.launch_at_random(&self.tuning, random);
            self.add_ball(ball);
        }
    }

    fn add_ball(&mut self, ball: Ball) {
        if self.balls.len() < self.tuning.most_balls.into() {
            self.balls.push(ball);
        }
    }
}
