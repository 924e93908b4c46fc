//! Draws a Breaker bat, with its guns and its magnet.

use glam::Vec2;

use super::dimmed;
use crate::game::breaker::field::{Field, guns};
use crate::game::breaker::view::{Timer, View};
use crate::level::brk::Effect;
use crate::scene::{Quad, SpriteWriter, colour};

/// Each player's sprite.
const SPRITES: [&str; 2] = ["bat", "bat-two"];
/// How long a bat dips after a ball hits it.
const RECOIL_SECONDS: f32 = 0.15;

/// Draws the bat with index `seat`.
pub fn draw(writer: &mut SpriteWriter, field: &Field, seat: usize, view: &View) {
    let (art, bat, seconds) = (writer.art, &field.bats[seat], view.clock.seconds());
    let since_hit = view.seconds_since(Timer::BAT_HITS[seat]);
    let recoil = 2.0 * (1.0 - since_hit / RECOIL_SECONDS).max(0.0);
    let left = -view.bat_width / 2.0;
    let piece = art.sheet(SPRITES[seat]);
    let cap_width = art.size(piece(0)).x;
    let is_frozen = field.powers.has(Effect::Frozen);
    let tint = if is_frozen {
        colour::SKY
    } else {
        dimmed(1.0 - 0.5 * view.blackout)
    };
    // The bat fades out as it slides into the exit.
    let beyond = bat.hitbox().max.x - field.tuning.arena.size().x;
    let tint = colour::faded(tint, 1.0 - (beyond - 12.0) / 30.0);
    let part = |frame, x: f32, y: f32| {
        Quad::moving(frame, bat.position)
            .shifted(Vec2::new(x, y + recoil))
            .tinted(tint)
    };
    if field.powers.has(Effect::Gun) {
        let age = view.seconds_since(Timer::Fired);
        let frame = if age < 0.15 && bat.gun_cooldown > 0 {
            art.looping_frame("bat-gun", "fire", age)
        } else {
            art.looping_frame("bat-gun", "idle", seconds)
        };
        for x in guns::offsets(view.bat_width, &field.tuning) {
            writer.put(part(frame, x, 2.0).shadowed());
        }
    }
    let stretch = Vec2::new(view.bat_width / cap_width - 2.0, 1.0);
    writer.put(
        part(piece(1), left + cap_width, 0.0)
            .scaled(stretch)
            .shadowed(),
    );
    writer.put(part(piece(0), left, 0.0).shadowed());
    writer.put(part(piece(2), -left - cap_width, 0.0).shadowed());
    writer.put(part(
        art.looping_frame("bat-jewel", "glow", seconds),
        0.0,
        5.0,
    ));
    if is_frozen {
        writer.fill(
            bat.hitbox().grown(Vec2::splat(2.0)),
            colour::faded(colour::rgb(0xbfe8ff), 0.55),
        );
    }
    if field.powers.has(Effect::Sticky) {
        let magnet_frame = art.looping_frame("bat-magnet", "hum", seconds);
        let width = art.size(magnet_frame).x;
        let count = (view.bat_width / width).floor();
        for step in 0..count as u16 {
            writer.put(part(
                magnet_frame,
                (f32::from(step) - count / 2.0) * width,
                0.0,
            ));
        }
    }
}
