//! The pause between two nights, in which one perk card is chosen.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::perks::PerkRule;
use crate::game::{Digest, Input, ticks};
use crate::scene::{CANVAS, Rect};

/// The controls are ignored for this long, since the player may still be running and leaping.
pub const LOCK_SECONDS: f32 = 1.5;
/// How far a stick must lean to move the selection.
const LEAN: f32 = 0.5;
/// In canvas units.
const CARD_SIZE: Vec2 = Vec2::new(136.0, 142.0);
const CARD_SPACING: f32 = 152.0;
const CARDS_Y: f32 = 227.0;

/// The presses that began in a tick, found by comparing its input with that of the tick before.
#[derive(Clone, Copy, Default)]
pub struct Presses {
    pub leap: bool,
    /// -1 for left, 1 for right, or 0.
    side: i8,
    click: Option<Vec2>,
}

/// The controls that were held in the last tick.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Held {
    pub leap: bool,
    side: i8,
    mouse: bool,
}

impl Held {
    /// Takes this tick's input, and returns the presses that are new.
    pub fn update(&mut self, input: Input) -> Presses {
        let now = Self {
            leap: input.jump,
            side: i8::from(input.right > LEAN) - i8::from(input.right < -LEAN),
            mouse: input.pointer.is_some(),
        };
        let before = std::mem::replace(self, now);
        Presses {
            leap: now.leap && !before.leap,
            side: if now.side == before.side { 0 } else { now.side },
            click: input.pointer.filter(|_| !before.mouse),
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.add([self.leap.into(), self.side, self.mouse.into()]);
    }
}

/// How a night went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// The belly fell short of the quota.
    pub was_hungry: bool,
    /// The hunger has cost a heart, as it does unless the player is assisted.
    pub has_lost_heart: bool,
    /// A feast has restored a heart.
    pub has_healed: bool,
    pub feast_points: u32,
    pub unhurt_points: u32,
    /// For the hearts that are left, after the last night.
    pub heart_points: u32,
}

/// The cards on offer, and the player's choice so far.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Interlude {
    /// Empty only if every perk has been taken.
    pub offers: Vec<PerkRule>,
    /// Index into `offers`.
    pub selected: usize,
    /// Ticks since the night ended.
    pub ticks: u32,
}

impl Interlude {
    pub fn new(offers: Vec<PerkRule>) -> Self {
        Self {
            selected: offers.len() / 2,
            offers,
            ticks: 0,
        }
    }

    /// Whether it responds to the controls yet.
    pub fn is_open(&self) -> bool {
        self.ticks >= ticks(LOCK_SECONDS)
    }

    /// Returns the rectangle of a card on the canvas.
    pub fn card(&self, index: usize) -> Rect {
        let place = index as f32 - (self.offers.len() as f32 - 1.0) / 2.0;
        let centre = Vec2::new(CANVAS.x / 2.0 + place * CARD_SPACING, CARDS_Y);
        Rect::around(centre, CARD_SIZE)
    }

    /// Advances one tick. Returns whether the selected card has been taken.
    pub fn tick(&mut self, presses: Presses) -> bool {
        self.ticks = self.ticks.saturating_add(1);
        if !self.is_open() {
            return false;
        }
        let last = self.offers.len().saturating_sub(1);
        self.selected = (self.selected.saturating_add_signed(presses.side.into())).min(last);
        let clicked = (presses.click)
            .and_then(|at| (0..self.offers.len()).find(|&index| self.card(index).contains(at)));
        self.selected = clicked.unwrap_or(self.selected);
        presses.leap || clicked.is_some() || self.offers.is_empty()
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.add([self.selected as u32, self.ticks]);
        digest.add(self.offers.iter().map(|rule| rule.perk as u32));
    }
}
