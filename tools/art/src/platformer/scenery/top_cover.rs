//! The moss, silt, crystal or polyps that cover the top edges of the Platformer's rock in side view.

use super::dual_grid::PERIOD;
use crate::draw::palette::{Colour, cyan, glow, jade, lagoon, leaf, sand};

/// The look of the layer on top of the rock.
pub struct TopCover {
    /// The four colours of the cover, from light to dark.
    pub colours: [Colour; 4],
    /// The thickness in texels at each column, as one digit each. It repeats after [`PERIOD`]
    /// columns, as the rock's texture does.
    profile: &'static str,
    /// Returns the index into `colours` for a column and a depth below the surface.
    shade: fn(&TopCover, i32, i32) -> usize,
}

/// The grotto's cover.
pub const MOSS: TopCover = TopCover {
    colours: [leaf(5), leaf(4), leaf(3), leaf(2)],
    profile: "445665444577754334455544468886443345665445554334\
              467764444556654334579975444334566654445775433444",
    shade: soft,
};

/// The ruins' cover.
pub const SILT: TopCover = TopCover {
    colours: [sand(7), sand(6), jade(3), jade(2)],
    profile: "333334565433333333345433333457754333333333344333\
              333456654333333333333468643333333344543333333333",
    shade: soft,
};

/// The geode's cover.
pub const CRUST: TopCover = TopCover {
    colours: [glow(4), cyan(4), cyan(3), cyan(2)],
    profile: "245542356776532344323567876424554234432467875324\
              543235665323443246788753234542356653245676423443",
    shade: faceted,
};

/// The abyss's cover.
pub const POLYPS: TopCover = TopCover {
    colours: [glow(4), glow(3), glow(2), lagoon(3)],
    profile: "334433373334443338333344336333344433393334433633\
              344333733344433336333443338333444333533344337333",
    shade: beaded,
};

impl TopCover {
    /// Returns the thickness in texels at column `x`.
    pub fn thickness(&self, x: i32) -> i32 {
        i32::from(self.profile.as_bytes()[x.rem_euclid(PERIOD) as usize] - b'0')
    }

    /// Returns the colour at column `x`, `depth` texels below the surface.
    pub fn colour_at(&self, x: i32, depth: i32) -> Colour {
        self.colours[(self.shade)(self, x, depth)]
    }

    /// Returns whether the cover gets thinner at this column, which puts it in shade.
    fn faces_away_from_light(&self, x: i32) -> bool {
        self.thickness(x) < self.thickness(x - 1)
    }
}

/// Shades the cover as a soft layer that darkens with depth.
fn soft(top_cover: &TopCover, x: i32, depth: i32) -> usize {
    match depth {
        0 => 0,
        _ if depth == top_cover.thickness(x) - 1 => 3,
        1 => usize::from(top_cover.thickness(x + 1) < 6),
        2 => 1 + usize::from(top_cover.faces_away_from_light(x)),
        _ => 2 + usize::from(top_cover.faces_away_from_light(x)),
    }
}

/// Shades the cover as a row of cut gems.
fn faceted(top_cover: &TopCover, x: i32, depth: i32) -> usize {
    let between = top_cover.thickness(x) == 2;
    match depth {
        0 => usize::from(between),
        _ if between => 3,
        1 => 1,
        2 if top_cover.thickness(x - 2) == 2 => 0,
        _ if top_cover.faces_away_from_light(x) => {
            2 + usize::from(depth == top_cover.thickness(x) - 1)
        }
        _ => 1,
    }
}

/// Shades the cover as a thin mat from which threads hang, each with a bright bead at its end.
fn beaded(top_cover: &TopCover, x: i32, depth: i32) -> usize {
    let thickness = top_cover.thickness(x);
    match depth {
        0 => usize::from(thickness == 3),
        1 => 1 + usize::from(thickness == 3),
        _ if thickness > 4 && depth == thickness - 1 => 0,
        _ if depth == thickness - 1 => 3,
        _ => 2,
    }
}
