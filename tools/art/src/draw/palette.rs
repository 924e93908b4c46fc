//! The one palette: ramps that run from cool shadows to warm lights and share their ends.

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

/// A place on a ramp. Pictures hold these rather than colours, so anything can be lit or
/// shadowed afterwards without leaving the palette.
#[derive(Clone, Copy, PartialEq)]
pub struct Ink {
    ramp: &'static [u32],
    level: i32,
    alpha: u8,
}

impl Ink {
    /// The ink `steps` lighter, or darker if negative, stopping at the ends of the ramp.
    pub fn step(self, steps: i32) -> Self {
        let level = (self.level + steps).clamp(0, self.ramp.len() as i32 - 1);
        Self { level, ..self }
    }

    /// Like [`Self::step`], but never arriving at either end, where black or white would speckle.
    pub fn shaded(self, steps: i32) -> Self {
        let lightest = self.level.max(self.ramp.len() as i32 - 2);
        let level = (self.level + steps).clamp(self.level.min(1), lightest);
        Self { level, ..self }
    }

    /// The same ink, no lighter than `level`.
    pub fn at_most(self, level: i32) -> Self {
        self.step((level - self.level).min(0))
    }

    pub fn with_alpha(self, alpha: u8) -> Self {
        Self { alpha, ..self }
    }

    pub fn rgba(self) -> [u8; 4] {
        let [_, red, green, blue] = self.ramp[self.level as usize].to_be_bytes();
        [red, green, blue, self.alpha]
    }
}

/// Defines one function for each ramp, from a level to an [`Ink`]. Level 0 is always `NIGHT`.
macro_rules! ramps {
    ($($name:ident: $($colour:expr),+;)+) => {$(
        pub const fn $name(level: i32) -> Ink {
            Ink { ramp: &[NIGHT, $($colour),+], level, alpha: u8::MAX }
        }
    )+};
}

// The six building materials take small steps around level 5, their body colour, so that a
// broad surface can be mottled and stay calm.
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
