//! The Platformer's cosmetic state. It turns simulation events into animation, particles, camera
//! motion and sound, and never changes the simulation.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::bursts::*;
use super::camera::Camera;
use super::effects;
use super::event::Event;
use super::ghost::Phase;
use super::hero_view::HeroView;
use super::hints::Hints;
use super::piece_view::PieceView;
use super::state::State;
use super::{TILE_TEXELS, cell_centre, walkers};
use crate::art::SpriteLibrary;
use crate::game::particles::{Burst, Particles};
use crate::game::shake::Shake;
use crate::game::{Animator, Clock, Timestamp};
use crate::level::ber::Theme;
use crate::scene::{AudioCommand, CANVAS, colour};

/// Pitch of each successive coin in a combo, in semitones.
const COMBO_PITCHES: [f32; 8] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0];
/// A coin taken within this time of the last one continues the combo.
const COMBO_SECONDS: f32 = 1.2;
/// With this many coins left or fewer, the HUD points at the nearest.
const LAST_COINS: u32 = 3;
/// Sounds further than this from the camera's centre are not played, in texels.
const EARSHOT: Vec2 = Vec2::new(440.0, 260.0);
/// Ticks between the hero's breath bubbles.
const BREATH_TICKS: u64 = 170;

/// Returns the name of the walkers' sprite, and the offset from a walker's centre to the sprite's
/// pivot, in tiles.
pub fn crab_sprite(state: &State) -> (&'static str, Vec2) {
    match state.physics.has_gravity {
        true => ("crab", Vec2::Y * walkers::SIZE.y / 2.0),
        false => ("crab-above", Vec2::ZERO),
    }
}

/// Returns the goal nearest to `from`: one of the last coins, a gem that is needed, or an open chest.
/// Returns `None` while only the angler remains, or while many coins do, unless `has_met_chest`.
fn nearest_goal(state: &State, from: IVec2, has_met_chest: bool) -> Option<IVec2> {
    let goals = match state.coins_left {
        0 if state.is_chest_open() => &state.cave.exits,
        0 => return state.missing_gem(),
        left if left <= LAST_COINS || has_met_chest => &state.cave.coins,
        _ => return None,
    };
    let left = goals.iter().copied().filter(|&goal| !state.is_taken[goal]);
    left.min_by_key(|goal| goal.distance_squared(from))
}

/// Everything about a round that is only seen or heard.
pub struct View {
    pub art: Arc<SpriteLibrary>,
    pub theme: Theme,
    pub hero: HeroView,
    pub pieces: PieceView,
    pub hints: Hints,
    pub chest: Animator,
    /// The id and animator of each awake ghost, in the simulation's order.
    pub ghosts: Vec<(u32, Animator)>,
    pub particles: Particles,
    pub camera: Camera,
    pub shake: Shake,
    /// The cell of the coin or chest that the HUD's arrow points at.
    pub goal: Option<IVec2>,
    pub clock: Clock,
    /// When the last coin was taken.
    pub coin_at: Option<Timestamp>,
    /// When the hero was last hurt.
    pub hurt_at: Option<Timestamp>,
    /// Whether the simulation ran in the last tick.
    pub is_simulating: bool,
    /// Index of the last coin within its combo.
    combo: usize,
    /// The hero has found the chest shut, so the arrow points to every coin that was missed.
    has_met_chest: bool,
}

impl View {
    pub fn new(state: &State, theme: Theme, seed: u64, art: &Arc<SpriteLibrary>) -> Self {
        Self {
            art: art.clone(),
            theme,
            hero: HeroView::new(state),
            pieces: PieceView::default(),
            hints: Hints::default(),
            chest: Animator::new(
                "chest",
                if state.is_chest_open() {
                    "open"
                } else {
                    "shut"
                },
            ),
            ghosts: Vec::new(),
            particles: Particles::new(!seed),
            camera: Camera::new(state),
            shake: Shake::STILL,
            goal: nearest_goal(state, state.cave.start, false),
            clock: Clock::default(),
            coin_at: None,
            hurt_at: None,
            is_simulating: false,
            combo: 0,
            has_met_chest: false,
        }
    }

    /// Rebuilds the view for a state that was restored from a snapshot.
    pub fn reset(&mut self, state: &State) {
        *self = Self::new(state, self.theme, state.ticks.into(), &self.art);
        self.aim_arrow(state);
    }

    fn aim_arrow(&mut self, state: &State) {
        let hero = state.position.present.as_ivec2();
        self.goal = nearest_goal(state, hero, self.has_met_chest);
    }

    /// Returns a command to play `sound`, panned by the world position `at`, in texels.
    fn positional_sound(&self, sound: &str, at: Vec2, semitones: f32) -> AudioCommand {
        let offset = (at - self.camera.centre.present) / CANVAS.x;
        AudioCommand::sound_at(sound, offset, semitones)
    }

    /// Starts the effects and sounds for the tick just simulated.
    pub fn handle_events(&mut self, state: &State, cues: &mut Vec<AudioCommand>) {
        let hero = state.position.present * TILE_TEXELS;
        if let Some(sound) = self
            .hero
            .handle_events(state, &mut self.particles, &mut self.shake)
        {
            cues.push(self.positional_sound(sound, hero, 0.0));
        }
        if let Some(sound) = (self.pieces).handle_events(state, self.clock, &mut self.particles) {
            cues.push(self.positional_sound(sound, hero, 0.0));
        }
        for &event in &state.events {
            match event {
                Event::CoinTaken(cell) => self.take_coin(state, cell, cues),
                Event::ChestOpened => self.open_chest(state, cues),
                Event::Hurt => self.hurt_at = Some(self.clock.now()),
                Event::Respawned => self.aim_arrow(state),
                Event::ChestLocked(_) => {
                    self.has_met_chest = true;
                    self.aim_arrow(state);
                }
                Event::WalkerKilled(at) => {
                    let (crab, pivot_offset) = crab_sprite(state);
                    let at = (at + pivot_offset) * TILE_TEXELS;
                    self.particles.spawn_burst(Burst::single(crab, "pop"), at);
                }
                _ => {}
            }
            if let Some(effect) = effects::of(event, state) {
                self.start_effect(effect, cues);
            }
        }
    }

    fn start_effect(&mut self, effect: effects::Effect, cues: &mut Vec<AudioCommand>) {
        let at = effect.position * TILE_TEXELS;
        if let Some(text) = effect.text {
            (self.particles).spawn_text(text, colour::WHITE, at - Vec2::Y * TILE_TEXELS / 2.0);
        }
        for &burst in effect.bursts {
            self.particles.spawn_burst(burst, at);
        }
        self.shake.trigger(effect.shake);
        let offset = (at - self.camera.centre.present).abs();
        // The hero is always heard, also while the camera is on its way back to a checkpoint.
        let is_near = offset.cmplt(EARSHOT).all() || effect.is_at_hero;
        if let Some(sound) = effect.sound.filter(|_| is_near) {
            cues.push(self.positional_sound(&format!("platformer/{sound}"), at, 0.0));
        }
    }

    fn take_coin(&mut self, state: &State, cell: IVec2, cues: &mut Vec<AudioCommand>) {
        let at = cell_centre(cell) * TILE_TEXELS;
        self.combo = if self.clock.since(self.coin_at) < COMBO_SECONDS {
            self.combo + 1
        } else {
            0
        };
        self.coin_at = Some(self.clock.now());
        cues.push(self.positional_sound(
            "platformer/coin",
            at,
            COMBO_PITCHES[self.combo.min(COMBO_PITCHES.len() - 1)],
        ));
        self.particles.spawn_burst(COIN_PICKUP, at);
        self.particles.spawn_burst(SPARKS, at);
        self.aim_arrow(state);
    }

    fn open_chest(&mut self, state: &State, cues: &mut Vec<AudioCommand>) {
        let hero = state.position.present;
        self.aim_arrow(state);
        self.chest.play(&self.art, "opening");
        cues.push(AudioCommand::sound("platformer/chest"));
        if let Some(chest) = self.goal {
            (self.particles).spawn_burst(Burst::RING, cell_centre(chest) * TILE_TEXELS);
        }
        let above = (hero - Vec2::Y) * TILE_TEXELS;
        (self.particles).spawn_text("The chest is open!".into(), colour::LEMON, above);
    }

    /// Advances animations, particles and the camera. It also runs after the round has ended, with
    /// `is_simulating` false.
    pub fn tick(&mut self, state: &State, is_simulating: bool, cues: &mut Vec<AudioCommand>) {
        self.clock.tick();
        self.is_simulating = is_simulating;
        let art = &*self.art;
        let hero = state.position.present * TILE_TEXELS;
        for sound in self.hero.tick(state, art, &mut self.particles) {
            cues.push(self.positional_sound(&sound, hero, 0.0));
        }
        if self.clock.is_every_nth_tick(BREATH_TICKS) {
            self.particles
                .spawn_burst(BUBBLE, hero + Vec2::new(6.0 * state.facing.x, -6.0));
        }
        if let Some(bomb) = state.bomb
            && is_simulating
            && self.clock.is_every_nth_tick(8)
        {
            self.particles
                .spawn_burst(BUBBLE, bomb.position.present * TILE_TEXELS);
        }
        self.pieces.tick(state, self.clock);
        self.hints.tick(state);
        self.chest.tick(art, |_| {});
        self.particles.tick(art);
        self.camera.tick(state);
        self.shake.tick();
        self.animate_ghosts(state);
    }

    /// Keeps one animator for each awake ghost, and advances them.
    fn animate_ghosts(&mut self, state: &State) {
        let awake = &state.ghosts.awake;
        (self.ghosts).retain(|(id, _)| awake.iter().any(|ghost| ghost.id == *id));
        let just_woken = awake[self.ghosts.len()..].iter();
        (self.ghosts).extend(just_woken.map(|ghost| (ghost.id, Animator::new("ghost", "drift"))));
        for ((_, animator), ghost) in self.ghosts.iter_mut().zip(awake) {
            let animation = match ghost.phase {
                Phase::WindingUp => "windup",
                Phase::Lunging => "lunge",
                Phase::Dodging => "dodge",
                Phase::Stunned => "hurt",
                Phase::Rising | Phase::Recovering | Phase::Chasing => "drift",
            };
            animator.play(&self.art, animation);
            animator.tick(&self.art, |_| {});
        }
    }
}
