//! The heights of a first-person level as a replay stores them, with none of its areas' pictures or light.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::files::limits::{HEIGHT_RANGE, MAX_AREAS};
use crate::game::{Digest, check_ranges};
use crate::level::{Area, Grid, Map, Mover, close_roofs};

/// The character of the first kind of cell in [`Heights::rows`]. The others follow it in Unicode.
const FIRST_LETTER: u8 = b'0';

/// The heights of one kind of cell, in cells. The field names are part of the replay format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Kind {
    floor: f32,
    /// The ceiling, or under the sky the top of the walls.
    top: f32,
    sky: bool,
    /// Tells an area that moves from all others of the same heights.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mover: Option<usize>,
}

/// The heights of all cells. Areas that differ only in their looks are one kind, so the same heights
/// are always stored alike. The field names are part of the replay format.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Heights {
    /// In the reading order of their first cells.
    kinds: Vec<Kind>,
    /// The map, north to south, with each cell's kind as one character.
    rows: Vec<String>,
}

impl Heights {
    /// Returns the heights of `map`. The area of each of `movers` stays a kind of its own.
    pub fn of(map: &Map, movers: &[Mover]) -> Self {
        let mut kinds = Vec::new();
        let mut letter_of_area = vec![None; map.areas.len()];
        let letters = Grid::from_fn(map.grid.size(), |at| {
            *letter_of_area[usize::from(map.area_index(at))].get_or_insert_with(|| {
                let area = map.area_at(at);
                let kind = Kind {
                    floor: area.floor_height,
                    top: area.storey_top(),
                    sky: !area.has_roof(),
                    mover: movers
                        .iter()
                        .position(|mover| map.area_index(mover.cell) == map.area_index(at)),
                };
                let index = kinds
                    .iter()
                    .position(|&known| known == kind)
                    .unwrap_or_else(|| {
                        kinds.push(kind);
                        kinds.len() - 1
                    });
                char::from(FIRST_LETTER + index as u8)
            })
        });
        let rows = letters.cells().chunks(map.grid.size().x as usize);
        let rows = rows.map(String::from_iter).collect();
        Self { kinds, rows }
    }

    /// Adds the heights to a hash.
    pub fn fingerprint(&self, digest: &mut Digest) {
        for kind in &self.kinds {
            digest.add([kind.floor, kind.top, kind.sky.into()]);
        }
        digest.add_rows(&self.rows);
    }

    /// Gives `map` these heights, with the materials of `open` under the sky and of `roofed` elsewhere.
    /// They come from a file, so they are validated; the error names the cause.
    pub fn apply(&self, map: &mut Map, open: Area, roofed: Area) -> Result<(), String> {
        let [lowest, highest] = HEIGHT_RANGE.map(f64::from);
        check_ranges(&[("kinds", self.kinds.len() as f64, 1.0, MAX_AREAS as f64)])?;
        let mut areas = Vec::new();
        for &Kind {
            floor, top, sky, ..
        } in &self.kinds
        {
            check_ranges(&[
                ("floor", floor.into(), lowest, highest),
                ("top", top.into(), lowest, highest),
            ])?;
            if !sky && top <= floor {
                return Err(format!(
                    "a ceiling at {top} is not above its floor at {floor}"
                ));
            }
            areas.push(Area {
                floor_height: floor,
                ceiling_height: if sky { f32::INFINITY } else { top },
                top_height: top,
                ..if sky { open } else { roofed }
            });
        }
        let mut indices = Grid::filled(map.grid.size(), 0);
        let mut rows = self.rows.iter().map(|row| row.chars());
        let mut row = None;
        for cell in indices.positions() {
            if cell.x == 0 {
                row = rows.next();
            }
            let letter = row.as_mut().and_then(Iterator::next);
            let index =
                letter.and_then(|letter| u8::try_from(letter).ok()?.checked_sub(FIRST_LETTER));
            indices[cell] = (index.filter(|&index| usize::from(index) < areas.len()))
                .ok_or_else(|| format!("the map has no height at {cell}"))?;
        }
        close_roofs(&mut areas, &indices);
        map.area_grid = (areas.len() > 1).then(|| Arc::new(indices));
        map.areas = areas;
        Ok(())
    }
}
