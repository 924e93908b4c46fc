//! The colours of the Breaker's blocks. Levels are pictures drawn in exactly these, so they are not
//! taken from the palette. Each is the middle of a ramp of its own.

use crate::draw::palette::Colour;

/// The level of a block's own colour on its ramp, which runs from 0 to 9.
pub const BODY: i32 = 5;

/// Ruby, amber, emerald, sapphire, citron, magenta, silver and charcoal.
pub const GLASS: [Colour; 8] = [
    body(&ramp(0xb72626)),
    body(&ramp(0xb76026)),
    body(&ramp(0x00a700)),
    body(&ramp(0x265eb7)),
    body(&ramp(0xaeb726)),
    body(&ramp(0xb526b7)),
    body(&ramp(0xc0c0c0)),
    body(&ramp(0x575757)),
];
pub const BEDROCK: Colour = body(&ramp(0x405172));
pub const WALL: Colour = body(&ramp(0x464a5a));
pub const CHAOS: Colour = body(&ramp(0x774f27));
/// A plate with 1, 2 and 3 hits left.
pub const STEEL: [Colour; 3] = [
    body(&ramp(0x505c6d)),
    body(&ramp(0x78869a)),
    body(&ramp(0xa8b1bf)),
];
/// Moss with 1, 2 and 3 hits left.
pub const MOSS: [Colour; 3] = [
    body(&ramp(0x2d722e)),
    body(&ramp(0x42a543)),
    body(&ramp(0x56d858)),
];
pub const BOMB: Colour = body(&ramp(0xda7540));
pub const SPROUT: Colour = body(&ramp(0x51a1e8));

/// The palette's darkest and lightest colours, which give cool shadows and warm highlights.
const NIGHT: u32 = 0x1d1730;
const WHITE: u32 = 0xfff8e2;

const fn body(ramp: &'static [u32]) -> Colour {
    Colour::on_ramp(ramp, BODY)
}

const fn ramp(body: u32) -> [u32; 10] {
    // Doubling the colour first keeps its highlights from turning grey.
    let light = weighted_sum(weighted_sum(body, 200, 0, 0), 55, WHITE, 45);
    [
        NIGHT,
        mix(body, NIGHT, 70),
        mix(body, NIGHT, 48),
        mix(body, NIGHT, 27),
        mix(body, NIGHT, 10),
        body,
        mix(body, light, 13),
        mix(body, light, 38),
        mix(body, light, 78),
        mix(light, WHITE, 60),
    ]
}

/// Returns the colour `percent` of the way from one colour to another.
const fn mix(from: u32, to: u32, percent: u32) -> u32 {
    weighted_sum(from, 100 - percent, to, percent)
}

/// Adds percentages of two colours, and clips each channel.
const fn weighted_sum(first: u32, first_percent: u32, second: u32, second_percent: u32) -> u32 {
    let (mut sum, mut shift) = (0, 0);
    while shift < 24 {
        let (a, b) = ((first >> shift) & 0xff, (second >> shift) & 0xff);
        let channel = (a * first_percent + b * second_percent) / 100;
        sum |= (if channel > 0xff { 0xff } else { channel }) << shift;
        shift += 8;
    }
    sum
}
