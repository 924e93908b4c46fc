//! What covers the rock's top faces: moss, sand or a crust of crystal.

use super::corner::PERIOD;
use crate::palette::{Ink, cyan, glow, jade, leaf, sand};

pub struct Lip {
    /// From light to dark.
    pub inks: [Ink; 4],
    /// The thickness in each column of the material, as a digit.
    profile: &'static str,
    /// Which of the inks lies in a column, so far below the surface.
    shade: fn(&Lip, i32, i32) -> usize,
}

pub const MOSS: Lip = Lip {
    inks: [leaf(5), leaf(4), leaf(3), leaf(2)],
    profile: "445665444577754334455544468886443345665445554334\
              467764444556654334579975444334566654445775433444",
    shade: soft,
};

pub const SILT: Lip = Lip {
    inks: [sand(7), sand(6), jade(3), jade(2)],
    profile: "333334565433333333345433333457754333333333344333\
              333456654333333333333468643333333344543333333333",
    shade: soft,
};

pub const CRUST: Lip = Lip {
    inks: [glow(4), cyan(4), cyan(3), cyan(2)],
    profile: "245542356776532344323567876424554234432467875324\
              543235665323443246788753234542356653245676423443",
    shade: faceted,
};

impl Lip {
    pub fn thickness(&self, x: i32) -> i32 {
        i32::from(self.profile.as_bytes()[x.rem_euclid(PERIOD) as usize] - b'0')
    }

    pub fn ink_at(&self, x: i32, depth: i32) -> Ink {
        self.inks[(self.shade)(self, x, depth)]
    }

    /// Whether a column is on the side of a lump that faces away from the light.
    fn is_lee(&self, x: i32) -> bool {
        self.thickness(x) < self.thickness(x - 1)
    }
}

fn soft(lip: &Lip, x: i32, depth: i32) -> usize {
    match depth {
        0 => 0,
        _ if depth == lip.thickness(x) - 1 => 3,
        1 => usize::from(lip.thickness(x + 1) < 6),
        2 => 1 + usize::from(lip.is_lee(x)),
        _ => 2 + usize::from(lip.is_lee(x)),
    }
}

/// A row of cut gems, each with a flat table and a point.
fn faceted(lip: &Lip, x: i32, depth: i32) -> usize {
    let between = lip.thickness(x) == 2;
    match depth {
        0 => usize::from(between),
        _ if between => 3,
        1 => 1,
        2 if lip.thickness(x - 2) == 2 => 0,
        _ if lip.is_lee(x) => 2 + usize::from(depth == lip.thickness(x) - 1),
        _ => 1,
    }
}
