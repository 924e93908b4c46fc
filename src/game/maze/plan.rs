//! A Maze level as a replay stores it: the map and the start, with no textures.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::files::limits::{HEIGHT_RANGE, MAX_AREAS, MAX_CREATURES};
use crate::files::{Assets, MAX_GRID_SIDE, MAX_SPRITES};
use crate::game::heights::Heights;
use crate::game::{Digest, check_ranges};
use crate::level;
use crate::level::{Axis, Cell, CubLevel, Grid, MazeStyle, Mover, Prop, PropRole, SECRET_DOOR};

/// The header of the sample levels. The area `a` supplies the materials of a room with a ceiling.
const SAMPLE_HEADER: &str = "format 2\ntheme keep\ngrate x @castle/fence\narea a ceiling=1";
/// A map with one of each kind of cell and item. Its textures stand in for the real ones.
const SAMPLE_MAP: &str = "L 1\n111111111111111111\n1NDuxrgbs234567891\n111111111111111111";
/// The same for a painted level, with a row of one prop for each role.
const PAINTED_SAMPLE_MAP: &str =
    "L 3\n111111111111111111\n1NDuxrgbs234567891\n1ULQPZMVK000000001\n111111111111111111";
/// The same for a level with no `L` line, which has no items or locks.
const PLAIN_SAMPLE_MAP: &str = "111111\n1NDux1\n111111";

/// All of a level that the simulation depends on. The field names are part of the replay format.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The map, north to south, with one character per cell: an item's own, or else that of
    /// [`letter`].
    rows: Vec<String>,
    /// The player's first cell, as column and row.
    start: [i32; 2],
    /// The player's first heading, in compass degrees.
    heading: f64,
    /// The style that the level's `L` line sets. `None` for a plain scene, which has no items.
    #[serde(default)]
    look: Option<MazeStyle>,
    /// `None` for a level of one flat storey, unless it is painted: a ceiling stops paint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    heights: Option<Heights>,
    /// In a painted level, the props that have a role, in reading order, and the bridges and lifts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    roles: Vec<(IVec2, PropRole)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    movers: Vec<Mover>,
}

impl Plan {
    pub fn from_level(level: &CubLevel) -> Self {
        let grid = &level.map.grid;
        let mut letters = Grid::from_fn(grid.size(), |at| letter(level, grid[at]));
        for prop in &level.props {
            if let Some(item) = prop.item {
                letters[prop.cell] = item.character();
            }
        }
        let rows = letters.cells().chunks(grid.size().x as usize);
        Self {
            rows: rows.map(String::from_iter).collect(),
            start: level.start.into(),
            heading: level.heading,
            look: level.style,
            heights: (level.map.has_heights() || level.style == Some(MazeStyle::Painted))
                .then(|| Heights::of(&level.map, &level.movers)),
            roles: level
                .props
                .iter()
                .filter_map(|prop| Some((prop.cell, prop.role?)))
                .collect(),
            movers: level.movers.clone(),
        }
    }

    /// Adds the map and the rules to a hash. Which style the level has is cosmetic, but having one
    /// turns the items on, and the painted one the brush.
    pub fn fingerprint(&self, digest: &mut Digest) {
        digest.add_rows(&self.rows);
        digest.add(self.start);
        digest.add([self.heading]);
        digest.add([self.look.is_some()]);
        if let Some(heights) = &self.heights {
            heights.fingerprint(digest);
        }
        if self.look == Some(MazeStyle::Painted) {
            digest.add([self.roles.len() as u32]);
            digest.add(
                self.roles
                    .iter()
                    .flat_map(|&(cell, role)| [cell.x, cell.y, role as i32]),
            );
            for mover in &self.movers {
                digest.add(mover.cell.to_array());
                digest.add([mover.height, mover.is_lift.into()]);
            }
        }
    }

    /// Builds a playable level with built-in textures. A plan comes from a file, so it is
    /// validated; the error names the cause.
    pub fn to_level(&self) -> Result<CubLevel, String> {
        let (width, height) = (self.rows.first().map_or(0, String::len), self.rows.len());
        check_ranges(&[
            ("width", width as f64, 1.0, MAX_GRID_SIDE as f64),
            ("height", height as f64, 1.0, MAX_GRID_SIDE as f64),
            ("heading", self.heading, -360.0, 360.0),
        ])?;
        let sample_map = match self.look {
            None => PLAIN_SAMPLE_MAP,
            Some(MazeStyle::Painted) => PAINTED_SAMPLE_MAP,
            Some(_) => SAMPLE_MAP,
        };
        let text = format!("{SAMPLE_HEADER}\n{sample_map}\nareas\na");
        let sample_level = level::read_cub(text.as_bytes(), &Assets::stock());
        let mut level = sample_level.level.expect("a built-in level reads");
        let legend = legend(&level);

        let mut grid = Grid::filled(IVec2::new(width as i32, height as i32), Cell::Floor);
        let samples = std::mem::take(&mut level.props);
        for cell in grid.positions() {
            let letter = self.rows[cell.y as usize].as_bytes().get(cell.x as usize);
            let found = (legend.iter()).find(|(known, ..)| Some(&(*known as u8)) == letter);
            let (_, contents, prop) =
                found.ok_or_else(|| format!("the map has no cell at {cell}"))?;
            grid[cell] = *contents;
            level
                .props
                .extend(prop.map(|candidate| Prop { cell, ..candidate }));
            if level.props.len() > MAX_SPRITES {
                return Err(format!("the map passes the limit of {MAX_SPRITES} sprites"));
            }
        }
        let start = IVec2::from(self.start);
        if grid.get(start) != Some(Cell::Floor) {
            return Err("the player does not start on the map's floor".into());
        }
        level.start = start;
        level.heading = self.heading;
        level.style = self.look;
        level.has_goal = Prop::contains_goal(&level.props);
        let map = Arc::make_mut(&mut level.map);
        let (open, roofed) = (map.areas[0], map.areas[1]);
        map.grid = grid.into();
        map.area_grid = None;
        map.areas = vec![open];
        if let Some(heights) = &self.heights {
            heights.apply(map, open, roofed)?;
        }
        if self.look == Some(MazeStyle::Painted) {
            self.add_painting(&mut level, &samples)?;
        }
        Ok(level)
    }

    /// Gives `level` the roles and movers, with the looks of the `samples` of each role.
    fn add_painting(&self, level: &mut CubLevel, samples: &[Prop]) -> Result<(), String> {
        let creatures = self.roles.iter().filter(|(_, role)| role.is_creature());
        let [lowest, highest] = HEIGHT_RANGE.map(f64::from);
        check_ranges(&[
            ("roles", self.roles.len() as f64, 0.0, MAX_SPRITES as f64),
            (
                "creatures",
                creatures.count() as f64,
                0.0,
                MAX_CREATURES as f64,
            ),
            ("movers", self.movers.len() as f64, 0.0, MAX_AREAS as f64),
        ])?;
        let is_floor = |cell| {
            matches!(
                level.map.grid.get(cell),
                Some(Cell::Floor | Cell::SolidProp)
            )
        };
        let place_of = |cell: IVec2| (cell.y, cell.x);
        let mut props =
            BTreeMap::from_iter(level.props.iter().map(|prop| (place_of(prop.cell), *prop)));
        for &(cell, role) in &self.roles {
            let sample = samples
                .iter()
                .find(|sample| sample.role == Some(role))
                .filter(|_| is_floor(cell));
            let sample = sample
                .ok_or_else(|| format!("the map has no floor at {cell} for a {}", role.name()))?;
            props.insert(place_of(cell), Prop { cell, ..*sample });
        }
        for mover in &self.movers {
            check_ranges(&[("height", mover.height.into(), lowest, highest)])?;
            let area = level
                .map
                .grid
                .get(mover.cell)
                .map(|_| level.map.area_at(mover.cell));
            if area.is_none_or(|area| mover.height >= area.ceiling_height) {
                return Err(format!(
                    "the map has no room at {} for a bridge or lift",
                    mover.cell
                ));
            }
        }
        level.props = props.into_values().collect();
        level.movers.clone_from(&self.movers);
        // The samples' lamps belong to props that this level does not have.
        Arc::make_mut(&mut level.map)
            .lighting
            .iter_mut()
            .for_each(|lighting| lighting.lamps = Arc::default());
        Ok(())
    }
}

/// The character for `cell` in [`Plan::rows`]. A locked or secret door or a grate is a capital if it
/// runs from north to south.
fn letter(level: &CubLevel, cell: Cell) -> char {
    let with_case = |letter: char, axis| match axis {
        Axis::X => letter,
        Axis::Y => letter.to_ascii_uppercase(),
    };
    match (cell, level.lock_of(cell)) {
        (Cell::Floor, _) => '.',
        (Cell::SolidProp, _) => 'o',
        (Cell::Wall(_), _) => '#',
        (Cell::Grate(_, axis), _) => with_case('x', axis),
        (Cell::Door(_, Axis::X), None) => '-',
        (Cell::Door(_, Axis::Y), None) => '|',
        (Cell::Door(_, axis), Some(lock)) => with_case(lock.character(), axis),
        (Cell::Secret(axis), _) => with_case(SECRET_DOOR, axis),
    }
}

/// Lists each character of a plan, with the cell and the prop that it stands for in the sample
/// level.
fn legend(sample_level: &CubLevel) -> Vec<(char, Cell, Option<Prop>)> {
    let grid = &sample_level.map.grid;
    let mut legend = Vec::new();
    for at in (0..grid.size().x).map(|x| IVec2::new(x, 1)) {
        let prop = sample_level
            .props
            .iter()
            .find(|candidate| candidate.cell == at)
            .copied();
        let item = prop.and_then(|candidate| candidate.item);
        legend.extend([Axis::X, Axis::Y].map(|axis| {
            let cell = match grid[at] {
                Cell::Door(kind, _) => Cell::Door(kind, axis),
                Cell::Secret(_) => Cell::Secret(axis),
                Cell::Grate(kind, _) => Cell::Grate(kind, axis),
                other => other,
            };
            (
                item.map_or(letter(sample_level, cell), |item| item.character()),
                cell,
                prop,
            )
        }));
    }
    legend
}
