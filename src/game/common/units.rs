//! Small helpers for the games: conversions between ticks and seconds, time formatting, and the
//! range check for tuning values.

use crate::scene::TICKS_PER_SECOND;

/// The length of one tick, in seconds.
pub const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// [`TICK_SECONDS`] as an `f32`.
pub const TICK: f32 = TICK_SECONDS as f32;

/// The whole number of ticks nearest to `seconds`.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

/// Formats a duration as "M:SS", or from 100 minutes on as whole hours, such as "2 h".
pub fn format_clock(seconds: u32) -> String {
    match seconds {
        ..6000 => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => format!("{} h", seconds / 3600),
    }
}

/// Formats a number of ticks as "M:SS.hh". It rounds up, so that a time just over a target does not
/// look equal to it.
pub fn format_ticks(ticks: u64) -> String {
    let hundredths = (ticks * 100).div_ceil(TICKS_PER_SECOND.into());
    let seconds = hundredths / 100;
    format!(
        "{}:{:02}.{:02}",
        seconds / 60,
        seconds % 60,
        hundredths % 100
    )
}

/// Checks each `(name, value, min, max)`, and returns a message for the first value that is out of
/// its inclusive range. A replay's tuning comes from a file, so it cannot be trusted.
pub fn check_ranges(numbers: &[(&str, f64, f64, f64)]) -> Result<(), String> {
    for &(name, value, min, max) in numbers {
        if !(min..=max).contains(&value) {
            return Err(format!("`{name}` is {value}, not from {min} to {max}"));
        }
    }
    Ok(())
}
