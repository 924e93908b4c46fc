//! One level in play: the bat and its balls among bricks, capsules, pests and the queen.

use glam::Vec2;

use super::ball::{Ball, Surroundings};
use super::bat::Bat;
use super::bricks::Bricks;
use super::event::Event;
use super::flight::{heading, steepened};
use super::pests::{self, Pests};
use super::powers::Powers;
use super::queen::{Queen, SHOT_RADIUS};
use super::tuning::{FIELD, Tuning};
use crate::game::{Digest, Input, Random, TICK, ticks};
use crate::level::brk::{Board, CapsuleKind};
use crate::scene::{Moving, Rect, TICKS_PER_SECOND};

const CAPSULE: Vec2 = Vec2::new(24.0, 12.0);
/// Between a ball and each next pair of its copies, in degrees.
const FAN: f32 = 14.0;
/// A pest sends a ball off in one of so many ways.
const HEADINGS: f32 = 16.0;
/// From the end of the bat to its gun.
pub const GUN_INSET: f32 = 5.0;
/// Balls that have broken nothing for so long go back to their least size, in case they no longer
/// fit through to what is left.
const BARREN_TICKS: u32 = 30 * TICKS_PER_SECOND;

pub struct Capsule {
    pub place: Moving<Vec2>,
    /// Its place in the level's table.
    pub kind: usize,
}

pub struct Field {
    pub tuning: Tuning,
    pub table: Vec<(CapsuleKind, u16)>,
    pub bricks: Bricks,
    pub bat: Bat,
    pub balls: Vec<Ball>,
    pub bolts: Vec<Moving<Vec2>>,
    pub capsules: Vec<Capsule>,
    pub pests: Pests,
    pub queen: Option<Queen>,
    pub powers: Powers,
    /// As they are at the start.
    pub usual: Powers,
    pub is_exit_open: bool,
    /// Since the player last moved or fired.
    pub idle_ticks: u32,
    barren_ticks: u32,
    reload: u32,
    pub was_firing: bool,
}

impl Field {
    pub fn new(board: &Board, number: usize, tuning: &Tuning) -> Self {
        let powers = Powers::none(tuning, number);
        let bat = Bat::new(tuning.bat_widths[powers.bat]);
        Self {
            tuning: *tuning,
            table: board.capsules.clone(),
            bricks: Bricks::new(board, ticks(tuning.regrowth)),
            balls: vec![Ball::new(&bat, tuning.ball_diameters)],
            bat,
            bolts: Vec::new(),
            capsules: Vec::new(),
            pests: Pests::default(),
            queen: board.has_boss.then(|| Queen::new(tuning.queen)),
            powers,
            usual: powers,
            is_exit_open: false,
            idle_ticks: 0,
            barren_ticks: 0,
            reload: 0,
            // A button that is still down from before does not serve.
            was_firing: true,
        }
    }

    pub fn is_cleared(&self) -> bool {
        (self.queen.as_ref()).map_or(self.bricks.left() == 0, |queen| queen.health == 0)
    }

    /// Takes away all that goes with a life. The bricks, the queen's wounds and the exit stay.
    pub fn empty(&mut self) {
        self.balls.clear();
        self.bolts.clear();
        self.capsules.clear();
        self.queen.iter_mut().for_each(|queen| queen.shots.clear());
    }

    /// Begins another life.
    pub fn revive(&mut self) {
        (self.powers, self.idle_ticks, self.was_firing) = (self.usual, 0, true);
        self.bat.width = self.tuning.bat_widths[self.powers.bat];
        self.balls
            .push(Ball::new(&self.bat, self.tuning.ball_diameters));
    }

    /// `events` is empty.
    pub fn tick(&mut self, input: Input, random: &mut Random, events: &mut Vec<Event>) {
        self.bat.steer(input, &self.tuning, self.is_exit_open);
        let is_pressed = input.fire && !self.was_firing;
        let is_busy = is_pressed || self.bat.place.previous != self.bat.place.present;
        self.was_firing = input.fire;
        self.idle_ticks = (self.idle_ticks + 1) * u32::from(!is_busy);
        if is_pressed || self.idle_ticks >= ticks(self.tuning.patience[0]) {
            self.serve(events);
        }
        self.shoot(input.fire, events);
        self.fly_balls(random, events);
        self.drop_capsules(random, events);
        self.catch_capsules(events);
        self.move_pests(random, events);
        self.move_queen(events);
        let pests = self.pests.all.iter().map(|pest| pest.place.present);
        (self.bricks).regrow(
            self.balls
                .iter()
                .map(|ball| ball.place.present)
                .chain(pests),
            events,
        );
        if self.is_cleared() {
            self.open_exit(events);
        }
    }

    fn open_exit(&mut self, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.is_exit_open, true) {
            events.push(Event::ExitOpened);
        }
    }

    fn serve(&mut self, events: &mut Vec<Event>) {
        if self.balls.iter().any(|ball| ball.held.is_some()) {
            self.balls.iter_mut().for_each(|ball| ball.held = None);
            self.idle_ticks = 0;
            events.push(Event::Served);
        }
    }

    fn shoot(&mut self, is_asked: bool, events: &mut Vec<Event>) {
        self.reload = self.reload.saturating_sub(1);
        if is_asked && self.powers.shoots && self.reload == 0 {
            let arm = Vec2::X * (self.bat.width / 2.0 - GUN_INSET);
            self.bolts
                .extend([-arm, arm].map(|arm| Moving::resting(self.bat.place.present + arm)));
            self.reload = ticks(self.tuning.reload);
            events.push(Event::Fired);
        }
        self.bolts.retain_mut(|bolt| {
            let at = bolt.present - Vec2::Y * self.tuning.bolt_speed * TICK;
            bolt.advance(at);
            let struck = self
                .bricks
                .strike((at / self.bricks.cell_size).floor().as_ivec2(), 1);
            events.extend(struck);
            let is_touched = |pest: Vec2| pest.distance(at) < pests::RADIUS + 2.0;
            let queen = self.queen.as_ref().and_then(Queen::area);
            let is_stopped = struck.is_some() || queen.is_some_and(|queen| queen.contains(at));
            at.y > 0.0 && !is_stopped && !self.pests.pop(is_touched, events)
        });
    }

    fn fly_balls(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        let mut around = Surroundings {
            bricks: &mut self.bricks,
            queen: self.queen.as_ref().and_then(Queen::area),
            bat: &self.bat,
            diameters: self.tuning.ball_diameters,
            sticks: self.powers.sticks,
            pierces: self.powers.pierces,
            random,
            events,
        };
        self.balls.retain_mut(|ball| {
            ball.fit(self.powers.ball, &around);
            ball.fly(self.powers.speed * TICK, &mut around);
            let at = ball.place.present;
            let is_out = at.y > FIELD.y + around.diameters[ball.size] / 2.0;
            around.events.extend(is_out.then_some(Event::Dropped(at)));
            !is_out
        });
        let is_fruitful = events
            .iter()
            .any(|event| matches!(event, Event::Broke(..) | Event::Cracked(..)));
        self.barren_ticks =
            (self.barren_ticks + 1) * u32::from(!is_fruitful && self.powers.ball > 0);
        self.powers.ball *= usize::from(self.barren_ticks < BARREN_TICKS);
    }

    fn drop_capsules(&mut self, random: &mut Random, events: &[Event]) {
        for event in events {
            if let &Event::Broke(cell, _) = event
                && self.capsules.len() < self.tuning.most_capsules.into()
                && random.unit() < self.tuning.capsule_chance
                && let Some(kind) = random.weighted(self.table.iter().map(|&(_, weight)| weight))
            {
                let place = Moving::resting(self.bricks.area(cell).centre());
                self.capsules.push(Capsule { place, kind });
            }
        }
    }

    fn catch_capsules(&mut self, events: &mut Vec<Event>) {
        let (fall, reach) = (
            Vec2::Y * self.tuning.drift_speed * TICK,
            self.bat.area().grown(CAPSULE / 2.0),
        );
        self.capsules.retain_mut(|capsule| {
            capsule.place.advance(capsule.place.present + fall);
            capsule.place.present.y < FIELD.y + CAPSULE.y
        });
        let caught = self
            .capsules
            .extract_if(.., |capsule| reach.contains(capsule.place.present));
        for Capsule { kind, .. } in Vec::from_iter(caught) {
            events.push(Event::Caught(kind));
            self.take(&self.table[kind].0.clone(), events);
        }
    }

    /// Does all that a capsule does but for its points and lives.
    pub fn take(&mut self, capsule: &CapsuleKind, events: &mut Vec<Event>) {
        self.powers.add(capsule, &self.tuning);
        self.bat.width = self.tuning.bat_widths[self.powers.bat];
        if capsule.opens {
            self.open_exit(events);
        }
        let parents = self.balls.clone();
        for copy in 0..capsule.copies {
            let turn = heading(FAN * f32::from(copy / 2 + 1) * [1.0, -1.0][usize::from(copy % 2)]);
            let copies = parents.iter().map(|&ball| Ball {
                way: steepened(turn.rotate(ball.way), 1),
                held: None,
                ..ball
            });
            let room = usize::from(self.tuning.most_balls).saturating_sub(self.balls.len());
            self.balls.extend(copies.take(room));
        }
    }

    fn move_pests(&mut self, random: &mut Random, events: &mut Vec<Event>) {
        if self.queen.is_none() && !self.is_cleared() {
            self.pests.hatch(&self.tuning, &self.bricks, random, events);
        }
        self.pests
            .roam(self.tuning.drift_speed, &self.bricks, random);
        let bat = self.bat.area();
        self.pests
            .pop(|pest| bat.distance_to(pest) < pests::RADIUS, events);
        for ball in self.balls.iter_mut().filter(|ball| ball.held.is_none()) {
            let reach = pests::RADIUS + self.tuning.ball_diameters[ball.size] / 2.0;
            if self
                .pests
                .pop(|pest| pest.distance(ball.place.present) < reach, events)
            {
                let turns = ((random.unit() * HEADINGS).floor() + 0.5) / HEADINGS;
                ball.way = steepened(heading(360.0 * turns), 1);
            }
        }
    }

    fn move_queen(&mut self, events: &mut Vec<Event>) {
        let Some(queen) = &mut self.queen else {
            return;
        };
        // A hit that does her no harm is a bounce like any other.
        for place in 0..events.len() {
            if let Event::QueenHit(at) = events[place]
                && !queen.suffer(events)
            {
                events[place] = Event::Walled(at);
            }
        }
        if !self.powers.sticks && self.balls.iter().all(|ball| ball.held.is_some()) {
            queen.hold_fire();
        }
        queen.tick(self.bat.place.present, events);
    }

    pub fn is_bat_shot(&self) -> bool {
        let mut shots = self.queen.iter().flat_map(|queen| &queen.shots);
        shots.any(|shot| Self::hits(self.bat.area(), shot.place.present))
    }

    pub fn hits(bat: Rect, shot: Vec2) -> bool {
        bat.distance_to(shot) < SHOT_RADIUS
    }

    /// Nothing moves, and so nothing is drawn between two places.
    pub fn rest(&mut self) {
        let queen = self.queen.iter_mut().flat_map(|queen| {
            queen
                .shots
                .iter_mut()
                .map(|shot| &mut shot.place)
                .chain([&mut queen.place])
        });
        let places = (self.balls.iter_mut().map(|ball| &mut ball.place))
            .chain(self.capsules.iter_mut().map(|capsule| &mut capsule.place))
            .chain(self.pests.all.iter_mut().map(|pest| &mut pest.place))
            .chain(&mut self.bolts)
            .chain(queen);
        places.chain([&mut self.bat.place]).for_each(Moving::rest);
    }

    pub fn digest(&self, digest: &mut Digest) {
        self.bricks.digest(digest);
        self.balls.iter().for_each(|ball| ball.digest(digest));
        self.pests.digest(digest);
        self.queen.iter().for_each(|queen| queen.digest(digest));
        let falling = self.capsules.iter().map(|capsule| &capsule.place);
        digest.add(
            falling
                .chain(&self.bolts)
                .flat_map(|place| place.present.to_array()),
        );
        let Powers {
            sticks,
            shoots,
            pierces,
            speed,
            ..
        } = self.powers;
        digest.add([self.bat.x(), self.bat.width, speed]);
        digest.add([sticks, shoots, pierces, self.is_exit_open]);
    }
}
