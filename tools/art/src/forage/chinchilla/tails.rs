//! The chinchilla's tail in each of its shapes. Digits in the ASCII art are levels of the `steel`
//! ramp.

use crate::draw::canvas::Canvas;
use crate::draw::palette::steel;
use crate::draw::sprite::{from_ascii, remap, sheared};

const CURLED: &str = "
    .......7777.........
    ....7777777777......
    ...777888777776.....
    .777888777777766....
    ..7887777667776664..
    .787776766666777644.
    7777767644466677664.
    .776776433346676664.
    77767643222346776644
    .76646432.234677664.
    776464333..34676644.
    .7644433...34667644.
    .6.443.....6467764..
    ...443....667766443.
    ....4....6677664433.
    .......7.677666443..
    .......7777664644...
    .......76776644433..
    .....7.6766664433...
    .....777666464433...
    ......77664644333...
    ......666664443332..
    .......66464433332..
    ......6666444333322.
    ........46443333222.
    .........44433332222
    ..........3333322222
    .............3222222";

const STREAMING: &str = "
    ......777..7........
    ...7777877777.......
    ..7788887777666.....
    .778877777766644....
    ..8877776664433.....
    77877776644333......
    .777767664322.......
    7777677643..........
    .777677664..........
    77767776667.7.......
    .776677766777777....
    77666677766777766...
    .6646667766667776666
    66644666666666666666
    .4464466646664666644
    ..444446446444644443
    .4443444434444434333
    ...33344334333333333
    ...3.33333333233222.
    ......33.22222222...
    .........2.222......";

const BRISTLING: &str = "
    .......7........
    ...7..777..6....
    ...77.787.66....
    ...777887766....
    7..778877766..4.
    777787877666444.
    .7778777676644..
    ..77877766664...
    7.77777676644.4.
    777787766664444.
    .7777767664643..
    ..77776664643...
    7.67767666443.3.
    777776666444333.
    .6676646443433..
    ..66666444333...
    6.64664643333.2.
    666664443333322.
    .4464443433322..
    ..444433333222..
    ...443433322222.
    ..33333332222222
    .....33322222222
    ........2222222.";

/// The shape of the tail in one frame.
#[derive(Clone, Copy)]
pub enum Tail {
    /// Upright. The tip is moved `sway` pixels right, and the whole tail `drop` pixels down.
    Curled { sway: i32, drop: i32 },
    /// Horizontal, attached at row `root`, with the tip raised by `lift` pixels.
    Streaming { root: i32, lift: i32 },
    /// Upright, with the fur on end.
    Bristling,
}

impl Tail {
    /// Draws the tail at its position in the frame.
    pub fn draw(self) -> Canvas {
        match self {
            Self::Curled { sway, drop } => sheared(&from_ascii(CURLED, steel), (2, 9 + drop), sway),
            Self::Streaming { root, lift } => remap(&from_ascii(STREAMING, steel), |x, y| {
                (x + 2, root - 15 + y - lift * (18 - x.max(5)) / 13)
            }),
            Self::Bristling => sheared(&from_ascii(BRISTLING, steel), (6, 13), -3),
        }
    }
}
