//! ASCII art of the brows, eyes and mouths in the Maze's HUD portrait. Each is centred on the face.

// Brows. Digits are shades of wood.

pub const BROWS_LEVEL: &str = "
    ..................
    ..................
    ...222......222...";

pub const BROWS_CURIOUS: &str = "
    ..................
    ............222...
    ..2222.....2...2..";

pub const BROWS_RAISED: &str = "
    ..................
    ...222......222...
    ..2............2..";

pub const BROWS_WORRIED: &str = "
    ..................
    ......2....2......
    ....22......22....
    ..22..........22..";

// Eyes. Digits are shades of blue.

pub const EYES_AHEAD: &str = "
    ..####......####..
    ##w1w1#....#1w1w##
    .#w1#1w....w1#1w#.
    .ww323w....w323ww.
    ..w343......343w..";

pub const EYES_LEFT: &str = "
    ..#####....#####..
    ##1w1w#....1w1ww##
    .w1#1ww....1#1www.
    .w323ww....323www.
    ..343w......43ww..";

pub const EYES_RIGHT: &str = "
    ..#####....#####..
    ##ww1w1....#w1w1##
    .www1#1....ww1#1w.
    .www323....ww323w.
    ..ww34......w343..";

pub const EYES_HALF: &str = "
    ..................
    ..................
    #######....#######
    .ww212w....w212ww.
    ..w343......343w..";

pub const EYES_SHUT: &str = "
    ..................
    ..................
    ..................
    ##....#....#....##
    ..####......####..";

pub const EYES_HAPPY: &str = "
    ..................
    ...###......###...
    ..#####....#####..
    .##...#....#...##.";

pub const EYES_WINK: &str = "
    ..#####...........
    ##w1w1#.......##..
    .ww1#1w.....###...
    .ww323w....######.
    ..w343............";

pub const EYES_TIRED: &str = "
    ..................
    ....###....###....
    .####1w....w1####.
    #ww212w....w212ww#
    ..w232......232w..";

/// One dizzy eye, which the portrait rotates from frame to frame.
pub const SPIRAL: &str = "
    .#####.
    #wwwww#
    #w###w#
    #w#w#w#
    #w#www#
    #ww###.
    .#www..";

/// A skull's sockets. Digits are shades of violet.
pub const SOCKETS: &str = "
    ..####......####..
    .######....######.
    .######....######.
    .######....######.
    .#####1....1#####.
    ..1111......1111..";

// Mouths. Digits are shades of red.

pub const SMILE: &str = "
    ............
    ...1....1...
    ....1111....";

pub const PURSED: &str = "
    ............
    ............
    .....111....";

pub const GRIN: &str = "
    .1111111111.
    .1wwwwwwww1.
    ..11wwww11..
    ....1111....";

pub const LAUGH: &str = "
    .1111111111.
    .11wwwwww11.
    ..11111111..
    ...11pp41...
    ....1111....";

pub const QUEASY: &str = "
    ............
    ...11...11..
    ..1..111..1.";

pub const RETCH: &str = "
    ............
    ..1..111..1.
    ...111p411..
    ......p4....";

pub const FROWN: &str = "
    ............
    ....1111....
    ...1....1...";

pub const PANT: &str = "
    ............
    ....1111....
    ....1##1....
    ....1pp1....";
