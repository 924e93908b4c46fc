//! Forage's pickups: the almond, the golden almond and the kernel.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{gold, sand};
use crate::draw::shape::{Point, dots, polyline};
use crate::draw::sprite::{from_ascii, outlined_frame};

const SIDE: i32 = 24;

const ALMOND: &str = "
    ......77....
    .....7876...
    ....7787a4..
    ...7787aa3..
    ..77877a3a3.
    ..787a7a3a3.
    .7787a7a3aa3
    .787a7aa3aa3
    7787a7a3aa33
    777aa7a3aa32
    777a3aa3aa32
    77aa3aa3a3a2
    77aa3aa3a332
    .7aa3aaaa32.
    .6aaaaa3332.
    ..4aaa3322..
    ....3322....";

const GOLDEN: &str = "
    ......66....
    .....6655...
    ....566544..
    ...5665543..
    ..566553443.
    ..566545343.
    .56654553443
    .56554543443
    556545534432
    555545534432
    555354434352
    555354434352
    554354434352
    .5443444352.
    .4444443552.
    ..34443552..
    ....3322....";

const KERNEL: &str = "
    ...88...
    ..8887..
    .888776.
    .887776.
    88877765
    88777665
    87777655
    .776655.
    ..6555..";

const LEAF: &str = "
    hh......
    hhhg....
    hhggg...
    .hgfgg..
    .gggfgg.
    ..fggffg
    ....ffff";

const BLOSSOM: &str = "
    ...w...
    ..wwp..
    wwpppww
    wppyppp
    .ppcpq.
    .wp.pp.
    .pp.pq.";

/// Returns the almond at rest, then three frames of a highlight crossing it.
pub fn plain() -> [Canvas; 4] {
    let rest = outlined_frame(&from_ascii(ALMOND, sand), SIDE, (6, 3));
    [None, Some(20), Some(26), Some(32)].map(|glint| glinting(&rest, glint))
}

/// Returns six frames of a golden almond with a leaf, a blossom, a moving highlight and sparkles.
pub fn golden() -> [Canvas; 6] {
    const SPARKLES: [Point; 3] = [(3, 8), (20, 5), (7, 3)];
    const GLINTS: [Option<i32>; 6] = [None, Some(18), Some(23), Some(28), Some(33), None];
    let leaf = outlined_frame(&from_ascii(LEAF, gold), SIDE, (2, 14));
    let blossom = outlined_frame(&from_ascii(BLOSSOM, gold), SIDE, (15, 15));
    let nut = outlined_frame(&from_ascii(GOLDEN, gold), SIDE, (6, 3));
    std::array::from_fn(|index| {
        let mut frame = leaf.clone();
        frame.paste(&glinting(&nut, GLINTS[index]), 0, 0);
        frame.paste(&blossom, 0, 0);
        for (turn, (x, y)) in SPARKLES.into_iter().enumerate() {
            let Some(&reach) = [1, 2, 1, 0].get((index + 2 * turn) % GLINTS.len()) else {
                continue;
            };
            let cross = polyline(&[-reach, 0, reach, 0]).union(&polyline(&[0, -reach, 0, reach]));
            frame.fill(&cross.translate(x, y), gold(5));
            frame.fill(&dots(&[x, y]), gold(6));
        }
        frame
    })
}

/// A small blanched almond.
pub fn kernel() -> Canvas {
    outlined_frame(&from_ascii(KERNEL, sand), 12, (2, 1))
}

/// The nut with a band of light along the diagonal where `x + y` is `glint`.
fn glinting(nut: &Canvas, glint: Option<i32>) -> Canvas {
    let mut frame = nut.clone();
    if let Some(diagonal) = glint {
        let skin = nut.mask().erode(1);
        let band = |reach: i32| skin.filter(|x, y| (x + y - diagonal).abs() <= reach);
        frame.shade(&band(2), 2);
        frame.fill(&band(1), sand(8));
    }
    frame
}
