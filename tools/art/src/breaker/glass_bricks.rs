//! The Breaker's stained-glass bricks. Each colour has its own pattern, so that colour is not the
//! only way to tell them apart.

use super::glass::{self, Glass};
use crate::draw::canvas::Canvas;
use crate::draw::palette::steel;
use crate::draw::shape::{Shape, dots, polyline, rect, union_all};

/// The width of every brick, in pixels.
pub const WIDTH: i32 = 30;
/// The height of every brick, in pixels.
pub const HEIGHT: i32 = 15;

/// Each colour, with the polylines of the lead strips in the left half of its brick.
const PANES: [(Glass, &[&[i32]]); 10] = [
    (
        glass::RED,
        &[&[14, 2, 5, 7, 14, 12], &[1, 7, 5, 7], &[14, 1], &[14, 13]],
    ),
    (
        glass::ORANGE,
        &[
            &[9, 13, 9, 10, 13, 6, 14, 6],
            &[11, 7, 8, 1],
            &[8, 10, 1, 6],
        ],
    ),
    (
        glass::YELLOW,
        &[
            &[14, 2, 12, 2, 12, 5, 7, 5, 7, 9, 12, 9, 12, 12, 14, 12],
            &[3, 1, 7, 5],
            &[3, 13, 7, 9],
        ],
    ),
    (
        glass::LIME,
        &[&[6, 1, 14, 11], &[1, 3, 9, 13], &[14, 12, 14, 13]],
    ),
    (
        glass::GREEN,
        &[
            &[14, 4, 6, 4, 6, 10, 14, 10],
            &[3, 1, 6, 4],
            &[3, 13, 6, 10],
        ],
    ),
    (glass::CYAN, &[&[14, 1, 3, 13], &[8, 7, 2, 1]]),
    (glass::BLUE, &[&[14, 1, 8, 7, 14, 13], &[2, 1, 8, 7, 2, 13]]),
    (
        glass::VIOLET,
        &[&[10, 13, 10, 6, 14, 2], &[10, 6, 6, 2, 5, 2, 1, 6]],
    ),
    (
        glass::PINK,
        &[
            &[
                14, 2, 13, 2, 11, 4, 8, 4, 6, 6, 6, 8, 8, 10, 11, 10, 13, 12, 14, 12,
            ],
            &[1, 7, 6, 7],
            &[14, 1],
        ],
    ),
    (
        glass::WHITE,
        &[
            &[14, 3, 10, 3, 6, 7, 10, 11, 14, 11],
            &[1, 7, 6, 7],
            &[8, 1, 10, 3],
            &[8, 13, 10, 11],
        ],
    ),
];

/// Returns one brick of each colour.
pub fn frames() -> Vec<Canvas> {
    PANES
        .iter()
        .map(|(glass, leads)| pane(glass, leads))
        .collect()
}

/// Returns the shape of a brick without its one-pixel outline.
pub fn face() -> Shape {
    rect(1, 1, WIDTH - 2, HEIGHT - 2)
}

fn pane(glass: &Glass, leads: &[&[i32]]) -> Canvas {
    let mut pane = Canvas::sprite(WIDTH, HEIGHT);
    pane.fill(&rect(0, 0, WIDTH, HEIGHT), steel(0));
    pane.fill(&rect(0, 0, WIDTH - 1, HEIGHT - 1), glass.edge);
    let face = face();
    let leads = union_all(leads.iter().map(|line| polyline(line))).mirror(WIDTH / 2);
    pane.fill(&leads, glass.lead);
    for facet in connected_regions(face.difference(&leads)) {
        let [left, top, width, height] = facet.bounds();
        let low = (2 * left + width - WIDTH) + 5 * (2 * top + height - HEIGHT) > 0;
        if facet.contains(WIDTH / 2, 8) {
            pane.fill(&facet, glass.light);
            pane.fill(&facet.edge(1, 2), glass.body);
            pane.fill(
                &facet.filter(|x, y| matches!(x + y, 19 | 20 | 22) && facet.contains(x + 1, y + 2)),
                glass.shine,
            );
        } else if low {
            pane.fill(&facet, glass.shade);
            pane.fill(&facet.edge(0, 2), glass.body);
        } else {
            pane.fill(&facet, glass.body);
            pane.fill(&facet.edge(0, 1), glass.shade);
        }
    }
    pane.fill(&face.edge(0, -1).union(&face.edge(-1, 0)), glass.light);
    pane.fill(&face.edge(1, 0), glass.shade);
    pane.fill(&face.edge(0, 1), glass.lead);
    pane.fill(
        &dots(&[1, 1, 2, 1, 3, 1, 4, 1, 6, 1, 1, 2, 1, 3, 2, 2]),
        glass.shine,
    );
    pane
}

/// Splits a shape into its connected regions.
fn connected_regions(mut rest: Shape) -> Vec<Shape> {
    let mut facets = Vec::new();
    while let Some(seed) = { rest.points().next() } {
        let spread = |facet: Shape, _| facet.dilate(1).intersection(&rest);
        let facet = (0..WIDTH + HEIGHT).fold(Shape::from_iter([seed]), spread);
        rest = rest.difference(&facet);
        facets.push(facet);
    }
    facets
}
