//! The Maze's world as it looks at this moment: grey, by night vision, to a ghost, or at the party.

use glam::Vec3;

use super::play::Play;
use super::show::{Show, Sight};
use crate::game::{Comfort, TICK, TICK_SECONDS};
use crate::level::{Fog, Look};
use crate::scene::{Mood, Part, Tone, Tones, Vista};

/// The colour starts this many cells from the player, and has passed the horizon after so long.
const FIRST_REACH: f32 = 1.0;
pub const SWEEP_SECONDS: f32 = 3.0;
/// Hues come round so often a second. No channel is brightest more than once in a round, which leaves
/// the sky well under the limit of three flashes a second.
const PARTY_RATE: f32 = 0.3;
const PARTY_STRENGTH: f32 = 0.85;
/// The view drifts round at the party, in degrees a second.
const PARTY_DRIFT: f64 = 14.0;
/// As shares of the picture's height.
const POISON_SWAY: f32 = 0.035;
const LEVEL_SWAY: f32 = 0.014;
const GHOST_SWAY: f32 = 0.003;
/// Waves a second.
const SWAY_RATE: f64 = 0.55;

const fn tone(saturation: f32, gain: [f32; 3], lift: u32) -> Tone {
    let [_, red, green, blue] = lift.to_be_bytes();
    Tone {
        saturation,
        gain: Vec3::from_array(gain),
        lift: Vec3::new(
            red as f32 / 255.0,
            green as f32 / 255.0,
            blue as f32 / 255.0,
        ),
    }
}

/// Each part has a light of its own, so that it shows however dark a mod has made it.
const NIGHT: Tones = {
    const WALL: [f32; 3] = [0.42, 1.0, 0.36];
    [
        tone(0.0, WALL, 0x062a06),
        tone(0.0, WALL, 0x042004),
        tone(0.0, WALL, 0x031803),
        tone(0.0, WALL, 0x021202),
        tone(0.0, [0.9, 0.6, 0.8], 0x7be612),
        tone(0.75, [0.9, 1.35, 0.9], 0x001400),
        tone(0.0, [0.2, 0.62, 0.2], 0x010701),
        tone(0.0, [0.1, 0.4, 0.14], 0x001400),
    ]
};

const FACES: Tones = {
    const FLAT: [f32; 3] = [0.0; 3];
    [
        tone(0.0, FLAT, 0xed6f31),
        tone(0.0, FLAT, 0x408f8a),
        tone(0.0, FLAT, 0xf4b43c),
        tone(0.0, FLAT, 0xe24263),
        tone(0.0, FLAT, 0xd83859),
        Tone::PLAIN,
        tone(0.0, FLAT, 0x3c154f),
        tone(0.0, FLAT, 0x3c154f),
    ]
};

/// A negative in pale blue, in which only things are as they were.
const GHOST: Tones = {
    let mut tones = [tone(0.0, [-0.85, -0.8, -0.55], 0x9cc8e6); 8];
    tones[Part::Thing as usize] = tone(0.8, [0.9, 1.0, 1.1], 0x0a1424);
    tones
};

const SICK: Tones = [tone(0.7, [0.85, 1.05, 0.6], 0x0a1400); 8];

pub fn vista(play: &Play, show: &Show, comfort: Comfort) -> Vista {
    let party = show.party();
    let grey = show.grey.as_ref().filter(|_| party.is_none());
    let scenery = grey.unwrap_or(&play.level.scenery);
    let mut eye = play.walker.pose;
    if let Some(seconds) = party.filter(|_| comfort.dizziness) {
        let drift = |seconds: f32| PARTY_DRIFT * f64::from(seconds * seconds / (seconds + 2.0));
        eye.previous.heading += drift((seconds - TICK).max(0.0));
        eye.present.heading += drift(seconds);
    }
    let mood = mood(play, show, party, comfort);
    Vista {
        doors: play.doors.open_ones().collect(),
        fog: Some(fog(play, show, party)),
        mood: (play.level.look.is_some() || mood != Mood::PLAIN).then_some(mood),
        ..Vista::new(scenery, show.billboards.clone(), eye, show.clock.ticks())
    }
}

/// `party` is the seconds since the crystal was reached.
fn mood(play: &Play, show: &Show, party: Option<f32>, comfort: Comfort) -> Mood {
    let (fades, mut mood) = (&show.fades, Mood::PLAIN);
    for (tones, share) in [
        (SICK, fades.poison),
        (GHOST, fades.ghost),
        (NIGHT, fades.night),
    ] {
        mood.tones = std::array::from_fn(|part| mood.tones[part].towards(tones[part], share));
    }
    if show.sight == Sight::Faces {
        mood.tones = FACES;
    }
    let is_dizzy_level = play.level.look == Some(Look::Dizzy);
    let sway = (POISON_SWAY * fades.poison)
        .max(GHOST_SWAY * fades.ghost)
        .max(LEVEL_SWAY * f32::from(is_dizzy_level));
    if comfort.dizziness && sway > 0.0 {
        mood.sway = sway;
        mood.sway_phase = (show.clock.ticks() as f64 * TICK_SECONDS * SWAY_RATE).fract() as f32;
    }
    if let Some(seconds) = party {
        mood.party = PARTY_STRENGTH * seconds.min(1.0);
        mood.party_phase = (seconds * PARTY_RATE).fract() * f32::from(comfort.flashes);
        if show.grey.is_some() {
            // It gathers speed, so that it seems to keep its pace across the picture.
            let growth = 1.25 * Mood::HORIZON / FIRST_REACH;
            let reach = FIRST_REACH * libm::powf(growth, seconds / SWEEP_SECONDS);
            mood.colour_reach = mood.colour_reach.min(reach);
        }
    }
    mood
}

/// The grey world's shadow lifts as the colours come back, and night vision sees through any fog.
fn fog(play: &Play, show: &Show, party: Option<f32>) -> Fog {
    let own = play.level.scenery.fog;
    let shadow = show.grey.as_ref().map_or(own, |grey| grey.fog);
    let lifted = (party.unwrap_or(0.0) / SWEEP_SECONDS).min(1.0);
    let blend = |from: f32, to: f32| from + (to - from) * lifted;
    let density = blend(shadow.distance.recip(), own.distance.recip()) * (1.0 - show.fades.night);
    Fog {
        colour: [0, 1, 2].map(|n| blend(shadow.colour[n].into(), own.colour[n].into()) as u8),
        distance: density.recip(),
    }
}
