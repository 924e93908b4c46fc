//! The Breaker's bricks that are not glass: stone, vine and iron.

use super::from_ascii_cropped;
use super::glass_bricks::{HEIGHT, WIDTH, face};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{leaf, sand, steel, wood};
use crate::draw::shape::{pairs, polygon, polyline, rect, union_all};

const STONE: &str = "
    111111111111111111111111111110
    177777777777677777777777777750
    175555555555555555555555555530
    175333333335553355533333333530
    175344444455537735554444446530
    175347777455376653554777746530
    175347334453762265354733746530
    175347474437622325534747346530
    175347444453652355654444346530
    165344333355355556553333446530
    175466666665536565566666666530
    165555555555554655555555554430
    164454444444444444444544444430
    132222222222222222222222222220
    000000000000000000000000000000";

const IRON: &str = "
    000000000000000000000000000000
    077777777777777777777777777740
    074444422222222222222224444420
    074874423443333333344334874420
    074740423344333333443334740420
    064400423334433334433334400420
    064444423333447744333334444420
    064444423333347403333334444420
    064444423333440044333334444420
    064874423334422224433334874420
    064740423344223322443334740420
    064400423442233332244334400420
    063333323333333333333333333320
    032222222222222222222222222220
    000000000000000000000000000000";

const LEAF: &str = "
    ..5555.
    .554543
    5545443
    545433.
    .3333..";

const BLOSSOM: &str = "
    .wp.
    wyyp
    pyaq
    .qq.";

const SPROUT: &str = "
    .....554
    554.5443
    4443433.
    .3343...
    ...4....
    ...3....";

/// Returns stone after 0, 1 and 2 hits, a full vine, a damaged vine, the seed that a vine regrows
/// from, and iron.
pub fn frames() -> Vec<Canvas> {
    let lush = [
        1, 1, 8, 0, 15, 1, 22, 0, 4, 5, 12, 5, 19, 5, 0, 9, 8, 9, 16, 9, 23, 8,
    ];
    vec![
        stone(0),
        stone(1),
        stone(2),
        vine(&lush, &[7, 3, 20, 8]),
        vine(&[1, 1, 21, 1, 11, 8], &[]),
        seed(),
        from_ascii_cropped(IRON, steel),
    ]
}

fn stone(hits: usize) -> Canvas {
    const CRACKS: [&[i32]; 5] = [
        &[9, 1, 11, 4, 9, 7, 12, 10, 11, 13],
        &[11, 4, 15, 6, 18, 5],
        &[23, 1, 21, 4, 23, 7, 19, 10, 20, 13],
        &[1, 8, 5, 6, 9, 7],
        &[18, 5, 21, 4, 23, 7, 28, 8],
    ];
    const CHIPS: [&[i32]; 4] = [
        &[7, 0, 13, 0, 10, 4],
        &[23, 0, 30, 0, 30, 6, 26, 4],
        &[0, 9, 4, 10, 7, 15, 0, 15],
        &[16, 15, 20, 10, 24, 15],
    ];
    let (cracks, chips) = [(0, 0), (2, 1), (5, 4)][hits];
    let mut stone = from_ascii_cropped(STONE, sand);
    stone.shade(&face(), -(hits as i32 / 2));
    let cracks = union_all(CRACKS[..cracks].iter().map(|crack| polyline(crack)));
    stone.shade(&cracks.translate(1, 0).intersection(&face()), 2);
    stone.fill(&cracks, sand(1));
    let chips = union_all(CHIPS[..chips].iter().map(|chip| polygon(chip)));
    stone.fill(&chips, sand(0));
    stone.fill(&chips.border(1).intersection(&face()), sand(1));
    stone
}

/// A woven trellis with leaves and blossoms at the given places.
fn vine(leaves: &[i32], blossoms: &[i32]) -> Canvas {
    let mut vine = Canvas::sprite(WIDTH, HEIGHT);
    vine.fill(&face(), leaf(1));
    for way in [1, -1] {
        let withies = face().filter(|x, y| (x + way * y).rem_euclid(8) < 2);
        vine.fill(&withies, wood(3));
        vine.fill(&withies.edge(0, -1), wood(5));
    }
    vine.fill(&face().border(1), leaf(3));
    vine.emboss(&face(), 1);
    for (rows, places) in [(LEAF, leaves), (BLOSSOM, blossoms)] {
        for (x, y) in pairs(places) {
            let mut growth = Canvas::sprite(WIDTH, HEIGHT);
            growth.paste(&from_ascii_cropped(rows, leaf), x, y);
            vine.fill(
                &growth.mask().dilate(1).intersection(&face().erode(1)),
                leaf(2),
            );
            vine.paste(&growth, 0, 0);
        }
    }
    vine.fill(&rect(0, 0, WIDTH, HEIGHT).border(1), leaf(0));
    vine
}

fn seed() -> Canvas {
    let mut seed = Canvas::sprite(WIDTH, HEIGHT);
    seed.fill(&face(), leaf(2).with_alpha(50));
    let dotted = face().border(1).filter(|x, y| (x + y) % 3 == 0);
    seed.fill(&dotted, leaf(4).with_alpha(170));
    seed.paste(
        &from_ascii_cropped(SPROUT, |level| leaf(level).with_alpha(190)),
        11,
        6,
    );
    seed
}
