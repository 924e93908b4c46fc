//! Draws a strip of six frames in which a chinchilla runs to the right.

use image::{Rgba, RgbaImage};

use super::paint::{opaque, rgb};

const FRAME_WIDTH: usize = 40;
const FRAME_HEIGHT: u32 = 32;
const OUTLINE: u32 = 0x241f33;

/// Rows of letters from `colour`. A dot is transparent.
type Sprite = &'static [&'static str];

#[rustfmt::skip]
const BODY: Sprite = &[
    "...........ss....lll.......",
    "..........ssss..llmml......",
    "..........sssssllpppms.....",
    "..........ssssslmpppms.....",
    "..........ssssslmpppms.....",
    "...........sssslmppms......",
    "............sssslmmslll....",
    "......llllllllslllllllml...",
    "....lllllllllslllmmmmmmmm..",
    "...llllmmmmmmslmmmmmwkmmm..",
    "..lllmmmmmmmmmmmmmmmkkmmmm.",
    ".lllmmmmmmmmmmmmmmmmkkmmmpp",
    ".llmmmmmmmmmmmmmmmmmmmwwwwp",
    "llmmmmllllmmmmmsmmmmmwwwww.",
    "lmmmmlmmmmsmmmmmssmwwwwww..",
    "mmmmmmmmmmmsmmmmmmwwwww....",
    "smmmmmmmmmmsmmmmmwwww......",
    ".smmmmmmmmmsmmmwwwww.......",
    ".sssmmmmmmswwwwwwww........",
    "...ssssssswwwwwww..........",
];
#[rustfmt::skip]
const TAIL: Sprite = &[
    "..llll....",
    ".llllmm...",
    "lllmmmms..",
    "llmmssss..",
    "llmms.....",
    "lmmms.....",
    "lmmmms....",
    ".lmmmmms..",
    ".smmmmmmms",
    "..ssmmmmss",
    "....sssss.",
];
const LEG_BACK: Sprite = &["...smm", ".ssms.", "pps..."];
const LEG_DOWN: Sprite = &["..smm.", "..sm..", "..sppp"];
const LEG_FORWARD: Sprite = &[".smm...", "..smmpp"];

/// Each frame's height off the ground and droop of the tail in texels, hind leg and foreleg.
const POSES: [(usize, usize, Sprite, Sprite); 6] = [
    (0, 1, LEG_DOWN, LEG_BACK),
    (2, 2, LEG_BACK, LEG_FORWARD),
    (4, 3, LEG_BACK, LEG_FORWARD),
    (3, 1, LEG_BACK, LEG_DOWN),
    (0, 0, LEG_FORWARD, LEG_DOWN),
    (0, 0, LEG_FORWARD, LEG_BACK),
];

/// The frames, side by side from the left on a transparent background.
pub fn strip(width: u32) -> RgbaImage {
    let mut fur = RgbaImage::new(width, FRAME_HEIGHT);
    for (frame, (lift, droop, hind_leg, foreleg)) in POSES.into_iter().enumerate() {
        let parts = [
            (TAIL, 2, 12 + droop),
            (hind_leg, 12, 26),
            (foreleg, 23, 26),
            (BODY, 10, 6),
        ];
        for (sprite, left, top) in parts {
            stamp(&mut fur, sprite, frame * FRAME_WIDTH + left, top - lift);
        }
    }
    let is_fur = |&(x, y): &(u32, u32)| {
        fur.get_pixel_checked(x, y)
            .is_some_and(|texel| texel[3] > 0)
    };
    RgbaImage::from_fn(width, FRAME_HEIGHT, |x, y| {
        let neighbours = [
            (x.wrapping_sub(1), y),
            (x + 1, y),
            (x, y.wrapping_sub(1)),
            (x, y + 1),
        ];
        if !is_fur(&(x, y)) && neighbours.iter().any(is_fur) {
            opaque(rgb(OUTLINE))
        } else {
            fur[(x, y)]
        }
    })
}

fn stamp(picture: &mut RgbaImage, sprite: Sprite, left: usize, top: usize) {
    for (row, y) in sprite.iter().zip(top as u32..) {
        for (letter, x) in row.chars().zip(left as u32..) {
            if let Some(texel) = colour(letter) {
                picture[(x, y)] = texel;
            }
        }
    }
}

/// Light, middle and shaded fur, white, pink and black.
fn colour(letter: char) -> Option<Rgba<u8>> {
    let hex = match letter {
        'l' => 0xc9c7cf,
        'm' => 0x9a99ae,
        's' => 0x666685,
        'w' => 0xf6f0e6,
        'p' => 0xe79aa6,
        'k' => OUTLINE,
        _ => return None,
    };
    Some(opaque(rgb(hex)))
}
