//! Wayout's sounds: steps and breath, the exit's beacon, the hazards and the last seconds.

use glam::{DVec2, IVec2, Vec2};

use super::state::{HURRY_TICKS, Harm, State, TickEvents};
use super::view::{FINALE_TICKS, finale, heat, tension};
use crate::game::bot_steering::next_cell;
use crate::game::{Clock, TICK, Timestamp};
use crate::level::{Grid, UNREACHED};
use crate::scene::{AudioCommand, TICKS_PER_SECOND};

/// The interval of the beacon, a positional sound that comes from the exit.
const BEACON_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// The distance at which the beacon is half as loud.
const HALF_VOLUME_DISTANCE_CM: f64 = 900.0;
/// In format 2 the beacon comes along the corridors, from this many steps down the way.
const BEACON_STEPS: usize = 3;
/// It is never fainter than at this many half-volume distances, so that it can always be followed.
const FAINTEST_BEACON: f32 = 2.0;
/// The interval between heartbeats, at the start and at the end of the countdown's last phase. The
/// screen pulses with them, so they stay under three per second.
const HEARTBEAT_TICKS: [f32; 2] = [110.0, 48.0];
/// The interval of a hazard's sound. Repeats overlap by their fades, so that it is steady.
const BED_TICKS: u64 = 135;
/// The interval of panting.
const PANT_TICKS: u64 = 84;
/// The interval of the rumbling in the finale.
const RUMBLE_SECONDS: f32 = 2.0;
/// The distance in cells at which a dying lamp is half as loud, and that at which it is not heard.
const LAMP_DISTANCES: [f64; 2] = [4.0, 10.0];

/// When the repeating sounds were last played.
#[derive(Default)]
pub struct Sounds {
    /// When the last heartbeat sounded.
    pub heartbeat_at: Timestamp,
    /// When the building last rumbled.
    pub rumble_at: Option<Timestamp>,
    /// The countdown one tick ago.
    previous_ticks_left: Option<u32>,
}

impl Sounds {
    /// Pushes the sounds of one tick of play. `to_exit` has each cell's distance from the exit.
    pub fn tick(
        &mut self,
        (state, events): (&State, TickEvents),
        to_exit: Option<&Grid<u32>>,
        clock: Clock,
        cues: &mut Vec<AudioCommand>,
    ) {
        let mut play = |name: &str| cues.push(AudioCommand::sound(name));
        let is_wet = state.water_depth() > 0.0;
        match (events.has_landed, events.has_stepped) {
            (true, _) | (_, true) if is_wet => play("wayout/splash"),
            (true, _) => play("wayout/land"),
            (_, true) => play("wayout/step"),
            _ => {}
        }
        if events.bonus.is_some() {
            play("wayout/pickup");
        }
        if state.stamina.is_winded && clock.is_every_nth_tick(PANT_TICKS) {
            play("wayout/pant");
        }
        // Harm makes the clock skip ticks, so a moment is noticed when it has been passed.
        let before =
            (self.previous_ticks_left.replace(state.ticks_left)).unwrap_or(state.ticks_left + 1);
        if (state.ticks_left..before).contains(&HURRY_TICKS) {
            play("wayout/alarm");
        }
        let is_finale = state.course.rules.hazards.any() && state.ticks_left <= FINALE_TICKS;
        if is_finale && clock.since(self.rumble_at) >= RUMBLE_SECONDS {
            self.rumble_at = Some(clock.now());
            play("wayout/rumble");
        }
        let [slow, fast] = HEARTBEAT_TICKS;
        let interval = slow + (fast - slow) * tension(state);
        if state.is_time_short() && clock.since(self.heartbeat_at) >= interval * TICK {
            self.heartbeat_at = clock.now();
            play("wayout/heartbeat");
        }
        if state.ticks_left.is_multiple_of(BEACON_TICKS) && state.harm().is_none() {
            cues.push(AudioCommand::sound_at(
                "wayout/beacon",
                beacon_offset(state, to_exit),
                0.0,
            ));
        }
        if clock.ticks() % BED_TICKS == 1 {
            push_hazard_beds(state, cues);
        }
    }
}

/// Pushes the sound of a lamp that dies at `position`, if it is near enough to be heard.
pub fn push_lamp_out(state: &State, position: DVec2, cues: &mut Vec<AudioCommand>) {
    let [half_volume, silent] = LAMP_DISTANCES;
    if position.distance(state.walker.pose.present.position) < silent {
        let offset = state.walker.sound_offset(position.as_ivec2(), half_volume);
        cues.push(AudioCommand::sound_at("wayout/lamp-out", offset, 0.0));
    }
}

/// Where the beacon is heard from: straight from the exit in format 1, and else from down the way.
fn beacon_offset(state: &State, to_exit: Option<&Grid<u32>>) -> Vec2 {
    let (course, own) = (&state.course, state.walker.pose.present.cell());
    let half_volume_distance = course.measures.in_cells(HALF_VOLUME_DISTANCE_CM);
    let offset_of = |cell| state.walker.sound_offset(cell, half_volume_distance);
    let Some(to_exit) = to_exit.filter(|steps| steps[own] != UNREACHED) else {
        return offset_of(course.exit);
    };
    let step = |cell: IVec2, _| next_cell(to_exit, cell, |to| course.can_ever_step(cell, to));
    let direction = offset_of((0..BEACON_STEPS).fold(own, step)).normalize_or_zero();
    direction * (to_exit[own] as f32 / half_volume_distance as f32).min(FAINTEST_BEACON)
}

/// Pushes the steady sound of each hazard, which is the louder the nearer the hazard is.
fn push_hazard_beds(state: &State, cues: &mut Vec<AudioCommand>) {
    let hazards = state.course.rules.hazards;
    let mut play = |name, direction: Vec2, nearness: f32, semitones| {
        let distance = 3.0 * (1.0 - nearness.max(finale(state)).clamp(0.0, 1.0));
        cues.push(AudioCommand::sound_at(
            name,
            direction * distance,
            semitones,
        ));
    };
    if hazards.flood {
        let muffling = if state.harm() == Some(Harm::Drowning) {
            -7.0
        } else {
            0.0
        };
        play(
            "wayout/water",
            Vec2::NEG_Y,
            0.7 + state.water_depth().max(-0.7),
            muffling,
        );
    }
    if let Some((nearness, position)) = heat(state) {
        let direction = state
            .walker
            .sound_offset(position.as_ivec2(), 1.0)
            .normalize_or_zero();
        play("wayout/fire", direction, nearness.sqrt(), 0.0);
    }
    if hazards.dark {
        play(
            "wayout/dark",
            Vec2::NEG_Y,
            1.0 - state.hazard_share_left(),
            0.0,
        );
    }
}
