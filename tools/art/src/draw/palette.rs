//! The palette of the whole arcade: colour ramps that run from cool shadows to warm highlights.
//! Each ramp is a function from a level to a colour, so `steel(0)` is the darkest steel.

const NIGHT: u32 = 0x1d1730;
const PLUM: u32 = 0x352c4a;
const UMBER: u32 = 0x52363e;
const DEEP: u32 = 0x243d50;
const CLAY: u32 = 0x80594c;
const TAN: u32 = 0xa37a5c;
const OCHRE: u32 = 0xbb9268;
const CREAM: u32 = 0xefd3a0;
const OAK: u32 = 0x925d39;
const WINE: u32 = 0x601f3c;
const CRIMSON: u32 = 0x962a40;
const SCARLET: u32 = 0xc63e42;
const CORAL: u32 = 0xee6c4c;
const AMBER: u32 = 0xf9a044;
const LEMON: u32 = 0xfcde78;
const NAVY: u32 = 0x252a62;
const INDIGO: u32 = 0x2f4598;
const COBALT: u32 = 0x3c70ce;
const ICE: u32 = 0xaae4f8;
const MINT: u32 = 0xa4f6da;
const PINE: u32 = 0x2a5a44;
const WHITE: u32 = 0xfff8e2;

/// A level on a colour ramp, with an alpha. Canvases store these instead of RGB, so that a pixel
/// can be lightened or darkened later and stay in the palette.
#[derive(Clone, Copy, PartialEq)]
pub struct Colour {
    ramp: &'static [u32],
    level: i32,
    alpha: u8,
}

impl Colour {
    /// Returns a level of a ramp of `0xRRGGBB` colours, for art that has to leave the palette.
    pub const fn on_ramp(ramp: &'static [u32], level: i32) -> Self {
        Self {
            ramp,
            level,
            alpha: u8::MAX,
        }
    }

    /// Returns the colour `steps` levels lighter, or darker if negative, clamped to the ends of the
    /// ramp.
    pub fn step(self, steps: i32) -> Self {
        let level = (self.level + steps).clamp(0, self.ramp.len() as i32 - 1);
        Self { level, ..self }
    }

    /// Like [`Self::step`], but stops one level short of black and white, which would look like
    /// specks.
    pub fn step_soft(self, steps: i32) -> Self {
        let lightest = self.level.max(self.ramp.len() as i32 - 2);
        let level = (self.level + steps).clamp(self.level.min(1), lightest);
        Self { level, ..self }
    }

    /// Returns this colour, darkened to `level` if it is lighter than that.
    pub fn at_most(self, level: i32) -> Self {
        self.step((level - self.level).min(0))
    }

    /// Returns this colour with another alpha, where 255 is opaque.
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self { alpha, ..self }
    }

    /// Returns the 8-bit sRGB channels and the straight (not premultiplied) alpha.
    pub fn rgba(self) -> [u8; 4] {
        let [_, red, green, blue] = self.ramp[self.level as usize].to_be_bytes();
        [red, green, blue, self.alpha]
    }
}

/// Defines one function for each ramp, from a level to a [`Colour`]. Level 0 is always `NIGHT`.
macro_rules! ramps {
    ($($name:ident: $($colour:expr),+;)+) => {$(
        pub const fn $name(level: i32) -> Colour {
            Colour { ramp: &[NIGHT, $($colour),+], level, alpha: u8::MAX }
        }
    )+};
}

// The first six ramps are building materials. They take small steps around level 5, their base
// colour, so that a large surface can be mottled with little contrast.
ramps! {
    sand: UMBER, CLAY, TAN, OCHRE, 0xcea877, 0xdebc89, CREAM, WHITE;
    rose: UMBER, CLAY, TAN, 0xb78667, 0xc89872, 0xd7ab80, CREAM, WHITE;
    teal: DEEP, 0x355968, 0x48737c, 0x57868a, 0x659795, 0x77a9a1, 0x9cc9b6, WHITE;
    steel: PLUM, 0x4c4a64, 0x65677f, 0x797d93, 0x888da0, 0x989eae, 0xc0c6ce, WHITE;
    cyan: NAVY, INDIGO, COBALT, 0x40b8e0, 0x54d0ec, 0x7ce0f4, ICE, WHITE;
    jade: DEEP, PINE, 0x308458, 0x3c9c64, 0x48ac6c, 0x5cbc7c, MINT, WHITE;
    wood: UMBER, 0x6f4435, 0x805036, OAK, 0xa87040, OCHRE, CREAM;
    leaf: DEEP, PINE, 0x3e7c44, 0x64a246, 0xa2cc58, LEMON, WHITE;
    red: WINE, CRIMSON, SCARLET, CORAL, AMBER, CREAM, WHITE;
    fire: WINE, CRIMSON, SCARLET, CORAL, AMBER, LEMON, WHITE;
    gold: UMBER, OAK, 0xc28830, 0xe6b23e, LEMON, WHITE;
    yellow: UMBER, OAK, AMBER, 0xffc814, 0xffec24, WHITE;
    blue: NAVY, INDIGO, COBALT, 0x5aa8ec, ICE, WHITE;
    violet: PLUM, 0x563a7e, 0x8650a0, 0xbe6ca6, 0xf09aa0, WHITE;
    glow: DEEP, 0x1f8484, 0x3cd2b4, MINT, WHITE;
}

// The materials of painted places. Like the castle's they take fine steps, here around level 6, but
// they keep their hue under any light.
ramps! {
    glaze: 0x1b3a40, 0x1c5048, 0x206650, 0x257c58, 0x2d9060, 0x3aa269, 0x50b476, 0x74c88c, 0xa8dcb0;
    brick: 0x42202e, 0x662c32, 0x863832, 0xa04434, 0xb45236, 0xc4603a, 0xd07244, 0xda8852, 0xe0a46c;
    mauve: 0x2a2046, 0x3c2a60, 0x4e347a, 0x603e90, 0x724aa4, 0x8458b4, 0x986cc4, 0xb088d4, 0xccace0;
    meadow: 0x1c3c38, 0x22543a, 0x2c6c3a, 0x3a843a, 0x4c983c, 0x62aa40, 0x7cbc48, 0x9ccc56,
        0xc0dc6c;
    lagoon: 0x1a3448, 0x1a4c5c, 0x1a6470, 0x1c7c82, 0x229292, 0x2ca6a0, 0x42b8ac, 0x6accbc,
        0xa0dcd0;
    azure: NAVY, 0x283c86, 0x2e52a4, 0x3a6abc, 0x4c84cc, 0x609ad8, 0x78aee0, 0x98c4e8, 0xc0dcf0;
    blush: 0x582c48, 0x863c58, 0xac4e66, 0xc86274, 0xd87480, 0xe4868c, 0xec9a98, 0xf2b2a8, 0xf6ccbc;
    ochre: UMBER, 0x80503a, 0xa86c38, 0xc4863a, 0xd69a40, 0xe2ac48, 0xeabc58, 0xf0ce74, 0xf6e09c;
    mint: DEEP, 0x2e6460, 0x3e8470, 0x50a080, 0x62b48c, 0x76c498, 0x8cd2a4, 0xa8deb4, 0xc8ecc8;
    ivory: 0x54404c, 0x80605c, 0xa8826c, 0xc49e7e, 0xd6b48e, 0xe2c49c, 0xead2ac, 0xf0dec0, 0xf6ecd6;
}

// The Maze's grey creatures, and its paint. Level 3 of a paint is the pigment that the game throws.
ramps! {
    ash: 0x2a2733, 0x3c3a45, 0x54525c, 0x6f6d76, 0x8c8a90, 0xaaa9ac, 0xc8c8c8, 0xe4e4e4, 0xffffff;
    red_paint: WINE, 0xbe2444, 0xff3c46, 0xff8878, WHITE;
    orange_paint: 0x7c3230, 0xd86420, 0xff961e, 0xffc468, WHITE;
    yellow_paint: OAK, 0xe6a828, 0xffe132, 0xfff494, WHITE;
    green_paint: PINE, 0x249c58, 0x3cdc5a, 0xa4f484, WHITE;
    blue_paint: NAVY, 0x2c60d0, 0x3296ff, 0x84ccff, WHITE;
    violet_paint: 0x48286e, 0x8c38cc, 0xc850ff, 0xe89cff, WHITE;
    pink: 0x7a3060, 0xc05488, 0xec80a8, 0xfcaec6, 0xffd8e0, WHITE;
}

// The castle's surfaces are multiplied by coloured light, so they are paler and greyer, and take
// finer steps around level 7. No channel of the stone ramps reaches 215, so stone never glows.
ramps! {
    limestone: 0x3f3846, 0x5a525a, 0x736b6e, 0x877f7e, 0x978f8a, 0xa39b93, 0xaea69b, 0xb8b0a3,
        0xc2baab, 0xcbc4b4, 0xd5cfbf;
    buff: 0x3f3846, 0x5a525a, 0x766b6a, 0x8a7f79, 0x9a8e84, 0xa69a8d, 0xb1a595, 0xbbaf9d,
        0xc5b9a6, 0xcdc3b0, 0xd5cfbf;
    flint: 0x2a2636, 0x3b3745, 0x4b4753, 0x59555f, 0x65616a, 0x706c73, 0x7b777c, 0x868285,
        0x928e8e, 0x9f9b98, 0xaeaaa4;
    chalk: 0x4a3a42, 0x6f5a56, 0x8f7869, 0xa8917c, 0xb8a289, 0xc2ad93, 0xc9b69b, 0xcebda3,
        0xd2c3ab, 0xd5c9b3, 0xd6cebc;
    turf: DEEP, 0x2f5040, 0x3c6142, 0x497046, 0x567d49, 0x64894d, 0x749553, 0x87a25c, 0x9db068,
        0xb8c07c;
    moat: NAVY, 0x323c6e, 0x39497d, 0x41568b, 0x4b6398, 0x5b71a6, 0x7480b2, 0x9a8fbe, 0xd0a5b8,
        0xf6cbb0;
}
