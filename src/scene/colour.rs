//! The colours of the arcade's palette that are drawn by code rather than from pictures.

/// sRGB with straight alpha.
pub type Colour = [u8; 4];

/// As a tint, it changes nothing.
pub const PLAIN: Colour = [255; 4];
pub const NIGHT: Colour = rgb(0x1d1730);
pub const PLUM: Colour = rgb(0x352c4a);
pub const TROUGH: Colour = rgb(0x4c4a64);
pub const SLATE: Colour = rgb(0x65677f);
pub const MIST: Colour = rgb(0x989eae);
pub const CREAM: Colour = rgb(0xefd3a0);
pub const WHITE: Colour = rgb(0xfff8e2);
pub const LEMON: Colour = rgb(0xfcde78);
pub const AMBER: Colour = rgb(0xf9a044);
pub const CORAL: Colour = rgb(0xee6c4c);
pub const MINT: Colour = rgb(0x3cd2b4);
pub const LEAF: Colour = rgb(0xa2cc58);
pub const SKY: Colour = rgb(0x5aa8ec);

pub const fn rgb(hex: u32) -> Colour {
    (hex << 8 | 0xff).to_be_bytes()
}

/// `colour` with `opacity`, from 0 to 1, of the alpha that it has.
pub fn faded([red, green, blue, alpha]: Colour, opacity: f32) -> Colour {
    let alpha = f32::from(alpha) * opacity.clamp(0.0, 1.0);
    [red, green, blue, alpha.round() as u8]
}
