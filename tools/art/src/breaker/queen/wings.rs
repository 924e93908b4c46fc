//! Draws the Moth Queen's stained-glass wings, each a fan of pointed panes with an eyespot.

use super::{Appearance, CENTRE_X, HEIGHT, WIDTH};
use crate::breaker::glass::Glass;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{gold, sand, steel};
use crate::draw::shape::{
    Point, Shape, diamond, ellipse, pairs, polygon, polyline, rect, union_all,
};
use crate::math::sin_turns;

/// A right wing at full spread, measured from the middle of the frame.
struct Wing {
    root: Point,
    /// Where the veins end, clockwise.
    tips: &'static [i32],
    /// The centre and radius of the eyespot.
    eye: (Point, i32),
    /// How far this wing lags behind the wingbeat, as a fraction of one beat.
    lag: f32,
    /// The polygon that each level of damage removes.
    tears: [&'static [i32]; 3],
}

const HIND: Wing = Wing {
    root: (3, -3),
    tips: &[44, -4, 55, 8, 55, 22, 56, 43, 38, 36, 23, 37, 11, 27],
    eye: ((33, 18), 9),
    lag: 0.1,
    tears: [
        &[27, 44, 28, 31, 31, 34, 33, 30, 37, 44],
        &[64, 10, 50, 12, 52, 15, 47, 17, 64, 23],
        &[12, 40, 17, 20, 22, 27, 25, 22, 27, 44],
    ],
};

const FORE: Wing = Wing {
    root: (3, -7),
    tips: &[20, -31, 40, -40, 63, -42, 61, -28, 58, -16, 53, -5, 42, 3],
    eye: ((37, -21), 11),
    lag: 0.0,
    tears: [
        &[68, -22, 53, -17, 55, -14, 49, -11, 66, -9],
        &[44, -48, 46, -35, 49, -37, 51, -32, 57, -48],
        &[22, -42, 23, -23, 27, -29, 30, -27, 34, -46],
    ],
};

/// How far out each band of panes reaches, in percent of a vein's length: at its corners and at its
/// point.
const BANDS: [(i32, i32); 3] = [(100, 107), (72, 86), (36, 48)];

/// The transform of one wing in one frame: `side` is -1 for left and 1 for right, `spread` scales
/// x, and `droop` shears y.
struct Pose {
    side: i32,
    spread: f32,
    droop: f32,
}

impl Pose {
    fn place(&self, (x, y): Point) -> Point {
        let out = (x as f32 * self.spread).round() as i32;
        (
            CENTRE_X + self.side * out,
            HEIGHT / 2 + y + (x as f32 * self.droop).round() as i32,
        )
    }

    fn flat(&self, points: &[Point]) -> Vec<i32> {
        points
            .iter()
            .flat_map(|&point| <[i32; 2]>::from(self.place(point)))
            .collect()
    }
}

/// Returns the four wings from back to front, at `phase` (0 to 1) of the wingbeat.
pub fn parts(appearance: &Appearance, phase: f32) -> Vec<Canvas> {
    let posed = |wing: &Wing, side| {
        let pose = Pose {
            side,
            spread: 0.93 + 0.07 * sin_turns(phase + 0.25 - wing.lag),
            droop: 0.02 + 0.09 * sin_turns(phase - wing.lag),
        };
        torn(
            &whole(wing, &pose, appearance),
            wing,
            &pose,
            appearance.wear,
        )
    };
    vec![
        posed(&HIND, -1),
        posed(&HIND, 1),
        posed(&FORE, -1),
        posed(&FORE, 1),
    ]
}

fn whole(wing: &Wing, pose: &Pose, appearance: &Appearance) -> Canvas {
    let mut picture = Canvas::sprite(WIDTH, HEIGHT);
    let (root, tips) = (wing.root, pairs(wing.tips));
    let out = |(x, y): Point, share: i32| {
        (
            root.0 + (x - root.0) * share / 100,
            root.1 + (y - root.1) * share / 100,
        )
    };
    for ((shoulder, point), glass) in BANDS.into_iter().zip(&appearance.bands) {
        for ends in tips.windows(2) {
            let middle = ((ends[0].0 + ends[1].0) / 2, (ends[0].1 + ends[1].1) / 2);
            let corners = [
                root,
                out(ends[0], shoulder),
                out(middle, point),
                out(ends[1], shoulder),
            ];
            draw_pane(&mut picture, &polygon(&pose.flat(&corners)), glass);
        }
    }
    for &tip in &tips[1..tips.len() - 1] {
        let (x, y) = pose.place(out(tip, 87));
        let bead = diamond(x, y, 2, 3).intersection(&picture.mask());
        picture.fill(&bead.dilate(1).intersection(&picture.mask()), steel(0));
        picture.fill(&bead, appearance.bands[2].body);
    }
    let body = picture.mask();
    let hem = body.border(2);
    picture.fill(&hem.dilate(1).intersection(&body), steel(0));
    picture.fill(&hem, gold(3));
    picture.fill(&body.edge(0, -1), gold(5));
    picture.fill(&body.edge(0, 1), gold(2));
    eyespot(&mut picture, wing, pose, &appearance.iris);
    picture
}

/// Draws one pane, with a dark line where it meets those already drawn.
fn draw_pane(picture: &mut Canvas, pane: &Shape, glass: &Glass) {
    picture.fill(&pane.dilate(1).intersection(&picture.mask()), steel(0));
    picture.fill(pane, glass.body);
    picture.fill(&pane.edge(0, 2), glass.shade);
    picture.fill(&pane.edge(0, -1), glass.light);
}

fn eyespot(picture: &mut Canvas, wing: &Wing, pose: &Pose, iris: &Glass) {
    let ((x, y), radius) = (pose.place(wing.eye.0), wing.eye.1);
    let circle = |inset: i32| {
        ellipse(
            x,
            y,
            ((radius - inset) as f32 * pose.spread).round() as i32,
            radius - inset,
        )
    };
    picture.fill(&circle(0), steel(0));
    picture.bevel(&circle(1), sand(6));
    picture.fill(&circle(3), iris.edge);
    picture.fill(&circle(4), iris.body);
    picture.fill(&circle(4).edge(0, -3), iris.lead);
    picture.fill(&circle(4).edge(0, 2), iris.light);
    picture.fill(&ellipse(x, y, 2, radius - 5), steel(0));
    picture.fill(&rect(x - 3, y - 3, 2, 2), steel(8));
}

/// Returns the wing with the tears of damage level `wear` cut out, and a crack running in from
/// each.
fn torn(whole: &Canvas, wing: &Wing, pose: &Pose, wear: usize) -> Canvas {
    let tears = wing.tears[..wear].iter().map(|tear| pairs(tear));
    let holes = union_all(tears.clone().map(|tear| polygon(&pose.flat(&tear))));
    let cracks = union_all(tears.map(|tear| {
        let (x, y) = tear[3];
        let toward = |share: i32, aside: i32| (x * share / 10, y * share / 10 + aside);
        polyline(&pose.flat(&[(x, y), toward(9, 2), toward(8, -1)]))
    }));
    let left = whole.mask().difference(&holes);
    let mut torn = Canvas::sprite(WIDTH, HEIGHT);
    torn.paint(&left, |x, y| whole.get(x, y).unwrap_or(steel(0)));
    torn.fill(&cracks.intersection(&left), steel(8));
    torn
}
