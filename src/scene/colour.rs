//! The colour type of scenes, and the palette colours that HUDs and menus use for text and fills.

/// Red, green, blue and alpha: sRGB, not premultiplied.
pub type Colour = [u8; 4];

/// Opaque white, which as a tint changes nothing.
pub const NO_TINT: Colour = [255; 4];
/// Near black: the background of text and panels.
pub const NIGHT: Colour = rgb(0x1d1730);
pub const PLUM: Colour = rgb(0x352c4a);
/// Dark grey: the empty part of a progress bar.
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

/// Returns the opaque colour `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Colour {
    (hex << 8 | 0xff).to_be_bytes()
}

/// Returns the colour with its alpha multiplied by `opacity`, which is clamped to 0 to 1.
pub fn faded([red, green, blue, alpha]: Colour, opacity: f32) -> Colour {
    let alpha = f32::from(alpha) * opacity.clamp(0.0, 1.0);
    [red, green, blue, alpha.round() as u8]
}
