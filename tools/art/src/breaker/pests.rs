//! The Breaker's small flying enemies, which enter through the hatches.

use super::{from_ascii_cropped, mirrored};
use crate::draw::canvas::Canvas;
use crate::draw::curves::gear;
use crate::draw::palette::{blue, glow, gold, red, sand, steel, violet};
use crate::draw::shape::{disc, union_all};
use crate::draw::sprite::{outlined_frame, paste_outlined, remap};
use crate::math::sin_turns;

const SIDE: i32 = 32;
const MIDDLE: i32 = SIDE / 2;
const FRAMES: i32 = 6;

const MOTH_WING: &str = "
    ........777
    .....777887
    ...77887776
    .7787777665
    787rrr76554
    77rpwqr6654
    66rqqrr6543
    .66rrr55433
    ..5544433..
    .....aaaa44
    ....aayyaa4
    ....ayccya4
    ....aaccaa.
    .....aaaa..";

const MOTH_BODY: &str = "
    77.....
    8876...
    .7786..
    ..676..
    ....6..
    .....77
    ....c78
    ....c67
    ....788
    ....677
    .....66
    .....33
    .....67
    .....33
    .....56
    ......4";

const BEETLE_BODY: &str = "
    ....54..
    ...54...
    ...43...
    ....4455
    ....c565
    ....c444
    ...45665
    ...34444
    ....2222
    ....3445
    ....2222
    ....3445
    ....2222
    .....344
    ......22";

const BEETLE_CASE: &str = "
    ...yyyy
    ..y443a
    .y4543a
    .y4433a
    y33333a
    y33332a
    a33322a
    a23222a
    .a2222a
    ..a22a.
    ...aa..";

const BEETLE_LEGS: [&str; 2] = [
    "6.... .6... .655. ..... 6655. ..... ..... ..55. .6... .6...",
    "..... 66... ..55. ..... .655. 6.... ..... .655. 6.... .....",
];

const BEETLE_KEY: [&str; 3] = [
    "....6 ....6 .8876 8..76 7..66 .665.",
    "....6 ....6 ..886 ..8.6 ..7.6 ..665",
    "....6 ....6 ....8 ....8 ....7 ....6",
];

const WISP_FACE: &str = "
    1......1
    11....11
    111..111
    .11..11.
    ........
    ..1111..
    ..1..1..";

const COG_WING: &str = "
    88.....
    7888...
    .77888.
    8867788
    .788677
    ..67766
    ....554";

const COG_EYE: &str = "
    ..1111..
    .177771.
    17733771
    173##371
    173##271
    16622661
    .166661.
    ..1111..";

/// Returns a six-frame animation each for the moth, the beetle, the wisp and the cog.
pub fn rows() -> Vec<Vec<Canvas>> {
    let kinds: [fn(i32) -> Canvas; 4] = [moth, beetle, wisp, cog];
    kinds.map(|kind| (0..FRAMES).map(kind).collect()).into()
}

/// Returns the vertical offset in pixels of an enemy in frame `step`.
fn bob(step: i32) -> i32 {
    [1, 1, 0, -1, -1, 0][step as usize]
}

fn moth(step: i32) -> Canvas {
    let (span, lift) = [(11, -1), (10, -3), (8, -4), (7, -1), (9, 2), (11, 1)][step as usize];
    let mut half = remap(&from_ascii_cropped(MOTH_WING, sand), |x, y| {
        let out = 10 - x;
        (14 - out * span / 11, 11 + y + out * lift / 10)
    });

    paste_outlined(
        &mut half,
        &remap(&from_ascii_cropped(MOTH_BODY, sand), |x, y| (x + 9, y + 6)),
        sand(1),
    );
    outlined_frame(&mirrored(&half, MIDDLE), SIDE, (0, bob(step)))
}

fn beetle(step: i32) -> Canvas {
    let open = [0, 2, 4, 5, 4, 2][step as usize];
    let mut half = Canvas::sprite(SIDE, SIDE);
    half.stamp(6, 10, BEETLE_LEGS[step as usize % 2], steel);
    half.paste(&from_ascii_cropped(BEETLE_BODY, gold), 8, 7);
    let case = remap(&from_ascii_cropped(BEETLE_CASE, glow), |x, y| {
        (x + 8 - (y + 2) * open / 11, y + 14)
    });
    paste_outlined(&mut half, &case, gold(1));
    half.stamp(11, 22, BEETLE_KEY[step as usize % 3], steel);
    outlined_frame(&mirrored(&half, MIDDLE), SIDE, (0, bob(step) - 1))
}

fn wisp(step: i32) -> Canvas {
    let phase = step as f32 / FRAMES as f32;
    let tongue = |x: i32, height: i32, radius: i32, lag: f32| {
        union_all((0..height).map(move |rise| {
            let sway = sin_turns(rise as f32 / 16.0 - phase + lag) * rise as f32 / 6.0;
            disc(
                x + sway.round() as i32,
                19 - rise,
                radius - radius * rise / height,
            )
        }))
    };
    let flame = union_all([
        disc(16, 19, 8),
        tongue(16, 16, 7, 0.0),
        tongue(9, 9, 3, 0.3),
        tongue(23, 10, 3, 0.6),
    ]);
    let mut wisp = Canvas::sprite(SIDE, SIDE);
    wisp.fill(&flame, violet(3));
    wisp.fill(&flame.erode(1), blue(4));
    wisp.fill(
        &flame
            .erode(2)
            .intersection(&flame.translate(-1, 3).erode(2)),
        blue(5),
    );
    wisp.fill(&disc(15, 19, 4), blue(6));
    wisp.stamp(12, 17 + bob(step).max(0), WISP_FACE, blue);
    let mut wisp = wisp.outlined();
    wisp.fill_behind(&disc(16, 18, 12), blue(4).with_alpha(40));
    wisp
}

fn cog(step: i32) -> Canvas {
    let lift = [-4, -2, 2, 5, 2, -2][step as usize];
    let wing = remap(&from_ascii_cropped(COG_WING, steel), |x, y| {
        (x + 2, y + 10 + (6 - x) * lift / 6)
    });
    let mut cog = Canvas::sprite(SIDE, SIDE);
    cog.paste(&mirrored(&wing, MIDDLE), 0, 0);
    let wheel = gear((MIDDLE, MIDDLE), 10, 3, 8, 0.25 + (step % 2) as f32 / 2.0);
    let mut body = Canvas::sprite(SIDE, SIDE);
    body.bevel(&wheel, gold(4));
    body.fill(&disc(MIDDLE, MIDDLE, 5), gold(2));
    body.paste(&from_ascii_cropped(COG_EYE, red), 12, 12);
    paste_outlined(&mut cog, &body, gold(1));
    outlined_frame(&cog, SIDE, (0, bob(step)))
}
