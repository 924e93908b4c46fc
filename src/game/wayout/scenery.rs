//! [`Scenery`]: the map and the sprites that show one course. It is built once for each maze, from
//! the level's own scene or from a theme, with the exit, the hourglasses and the automatic decor.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::kit::{Kit, Piece};
use crate::files::limits::MAX_WALL_MATERIALS;
use crate::game::bot_steering::next_cell;
use crate::level::wayout::{Course, Decor, Measures, Terrain};
use crate::level::{
    Area, Cell, CubLevel, Grid, Lamp, Lighting, Map, NEIGHBOUR_OFFSETS, SpriteLook, UNREACHED,
};
use crate::scene::Billboard;

/// In format 1, about one wall in this many gets a landmark texture.
const PLAIN_LANDMARK_SPACING: u32 = 6;
/// The most automatic lamps, and the most signs. On a huge map they are spaced more widely.
const MAX_FIXTURES: u32 = 20_000;
/// How far a lamp stands from the centre of its cell, towards its wall, in cells.
const MOUNT_OFFSET: f32 = 0.36;
/// The height of a light above its sprite's foot, and its least distance from a ceiling, in cells.
const LAMP_HEIGHT: f32 = 0.5;
const CEILING_GAP: f32 = 1.0 / 32.0;
/// The side of the squares of cells that share one of the fire's lights.
const FIRELIGHT_SPACING: i32 = 2;
/// A map of more cells than this has no lights for its fire.
const MAX_FIRELIT_CELLS: i32 = 128 * 128;

/// What is drawn of a course while nothing has happened in it.
pub struct Scenery {
    pub map: Arc<Map>,
    /// Every sprite that stays in its place. The map's lamps index it.
    pub sprites: Vec<Billboard>,
    /// The index in `sprites` of the exit. Those of the hourglasses follow it.
    pub exit: usize,
    /// For each square of [`FIRELIGHT_SPACING`], the index of an unseen sprite that bears a light.
    pub firelights: BTreeMap<[i32; 2], usize>,
    /// The kit, numbered for `map`. `None` in format 1.
    pub kit: Option<Kit>,
}

impl Scenery {
    /// The scenery of format 1. The first wall of `theme` is the plain one and the others are
    /// landmarks, and its last prop is the exit.
    pub fn plain(course: &Course, theme: &CubLevel) -> Self {
        let mut map = Map::clone(&theme.map);
        map.grid = course.wall_cells().into();
        let landmarks = Vec::from_iter(1..map.walls.len() as u8);
        scatter_landmarks(&mut map, &landmarks, PLAIN_LANDMARK_SPACING);
        let measures = course.measures;
        let wall_height = measures.in_cells(Measures::WALL_CM) as f32;
        map.areas = vec![Area::flat(
            map.areas[0].floor,
            map.areas[0].ceiling,
            wall_height,
        )];
        map.picture_height = wall_height;
        map.eye_height = wall_height / 2.0;
        map.fog.distance = measures.in_cells(measures.sight_cm) as f32;
        map.min_fov = Some(measures.view.map(f64::from));
        let exit = theme.props.last().map(|prop| {
            let mut exit = Billboard::from_prop(prop, 0.0);
            exit.position = course.exit.as_dvec2() + 0.5;
            // Scaled with the walls' height, but capped so that it fits between them.
            exit.look.size *= wall_height.min(1.6);
            exit
        });
        Self {
            map: Arc::new(map),
            sprites: Vec::from_iter(exit),
            exit: 0,
            firelights: BTreeMap::new(),
            kit: None,
        }
    }

    /// The scenery of format 2. Without a `scene` of its own, the course is shown in the kit's theme.
    /// `to_exit` has each cell's distance from the exit.
    pub fn lit(
        (course, terrain): (&Course, &Terrain),
        scene: Option<&CubLevel>,
        (decor, kit): (Decor, &Kit),
        to_exit: &Grid<u32>,
    ) -> Self {
        let (mut builder, kit, landmarks) = match scene {
            Some(scene) => Builder::from_scene(scene, kit),
            None => Builder::from_theme(course, terrain, kit),
        };
        scatter_landmarks(&mut builder.map, &landmarks, decor.landmark_spacing);
        let exit = builder.put(kit.exit, course.exit, Vec2::ZERO);
        for &cell in &course.bonuses {
            builder.put(kit.hourglass, cell, Vec2::ZERO);
        }
        builder.add_signs(course, kit.sign, decor.sign_spacing, to_exit);
        builder.add_lamps(kit.lamp, decor.lamp_spacing, to_exit);
        let firelights = match course.rules.hazards.fire {
            true => builder.add_firelights(kit.flame, to_exit),
            false => BTreeMap::new(),
        };
        let Builder {
            mut map, sprites, ..
        } = builder;
        map.min_fov = Some(course.measures.view.map(f64::from));
        // A raycaster follows changes to the areas without a reload only if there are several.
        if map.area_grid.is_none() || map.areas.len() == 1 {
            map.areas.push(map.areas[0]);
            map.area_grid = Some(Grid::filled(map.grid.size(), 0).into());
        }
        Self {
            map: Arc::new(map),
            sprites,
            exit,
            firelights,
            kit: Some(kit),
        }
    }

    /// The index of the sprite whose light shows a fire in `cell`.
    pub fn firelight_at(&self, cell: IVec2) -> Option<usize> {
        self.firelights
            .get(&(cell / FIRELIGHT_SPACING).to_array())
            .copied()
    }
}

/// A map that is being furnished.
struct Builder {
    map: Map,
    sprites: Vec<Billboard>,
    /// The cells that hold a sprite.
    occupied: BTreeSet<[i32; 2]>,
}

impl Builder {
    fn new(map: Map) -> Self {
        Self {
            map,
            sprites: Vec::new(),
            occupied: BTreeSet::new(),
        }
    }

    /// Starts from a level's own scene. Also returns the kit as that map numbers it, and the materials
    /// of the landmarks.
    fn from_scene(scene: &CubLevel, kit: &Kit) -> (Self, Kit, Vec<u8>) {
        let mut map = Map::clone(&scene.map);
        let (kit, landmarks) = kit.merged_into(&mut map);
        let first = map.walls.len();
        map.walls.extend(landmarks);
        map.walls.truncate(MAX_WALL_MATERIALS);
        let landmarks = (first..map.walls.len()).map(|kind| kind as u8).collect();
        let mut builder = Self::new(map);
        for prop in &scene.props {
            builder.add_sprite(prop.look, prop.cell);
        }
        (builder, kit, landmarks)
    }

    /// Like [`Self::from_scene`], but starts from the course's bare cells and heights.
    fn from_theme(course: &Course, terrain: &Terrain, kit: &Kit) -> (Self, Kit, Vec<u8>) {
        let areas = terrain.map.areas.iter().map(|area| Area {
            floor_height: area.floor_height,
            ceiling_height: area.ceiling_height,
            top_height: area.top_height,
            ..if area.has_roof() {
                kit.roofed
            } else {
                kit.open
            }
        });
        let mut map = kit.map.with_areas(areas.collect());
        map.grid = terrain.map.grid.clone();
        map.area_grid = terrain.map.area_grid.clone();
        map.fog.distance = course.measures.in_cells(course.measures.sight_cm) as f32;
        if let Some(lighting) = &mut map.lighting {
            lighting.lamps = Arc::default();
        }
        let landmarks = (1..map.walls.len() as u8).collect();
        let mut builder = Self::new(map);
        for cell in course.walls.positions().filter(|&at| terrain.has_post(at)) {
            builder.put(kit.barrel, cell, Vec2::ZERO);
        }
        (builder, kit.clone(), landmarks)
    }

    fn add_sprite(&mut self, look: SpriteLook, cell: IVec2) {
        let is_animated = look.frames_per_second > 0.0;
        self.sprites.push(Billboard {
            position: cell.as_dvec2() + 0.5 + look.offset.as_dvec2(),
            look,
            phase: if is_animated {
                (hash(cell) % 16) as f32 / 16.0
            } else {
                0.0
            },
            motion: Vec2::ZERO,
        });
        self.occupied.insert(cell.into());
    }

    /// Adds `piece` and its light, `offset` from the centre of `cell`. Returns its sprite's index.
    fn put(&mut self, mut piece: Piece, cell: IVec2, offset: Vec2) -> usize {
        let index = self.sprites.len();
        piece.look.offset = offset;
        self.add_sprite(piece.look, cell);
        let area = *self.map.area_at(cell);
        // A level with no light of its own stays evenly lit.
        let lighting = self.map.lighting.get_or_insert(Lighting {
            ambient: [u8::MAX; 3],
            sun: None,
            lamps: Arc::default(),
        });
        Arc::make_mut(&mut lighting.lamps).extend(piece.lamp.map(|lamp| {
            Lamp {
                prop: index as u32,
                position: self.sprites[index].position,
                height: (area.floor_height + piece.look.lift + LAMP_HEIGHT)
                    .min(area.ceiling_height - CEILING_GAP),
                ..lamp
            }
        }));
        index
    }

    /// Where a sprite would hang on a wall beside `cell`. `None` if there is no wall, or no room.
    fn mount(&self, cell: IVec2) -> Option<Vec2> {
        let is_wall = |side: &IVec2| self.map.grid.get(cell + side).is_some_and(Cell::is_wall);
        let side = NEIGHBOUR_OFFSETS.into_iter().find(is_wall)?;
        (!self.occupied.contains(&cell.to_array())).then(|| side.as_vec2() * MOUNT_OFFSET)
    }

    /// Hangs a sign over the shortest route, every `spacing` steps or in the next free cell after that.
    fn add_signs(&mut self, course: &Course, mut sign: Piece, spacing: u32, to_exit: &Grid<u32>) {
        if spacing == 0 || to_exit[course.start] == UNREACHED {
            return;
        }
        let spacing = spacing.max(to_exit[course.start].div_ceil(MAX_FIXTURES));
        // The first sign comes early, to be seen from the start.
        let (mut cell, mut steps) = (course.start, spacing / 2);
        while cell != course.exit {
            let next = next_cell(to_exit, cell, |to| course.can_ever_step(cell, to));
            if steps >= spacing && cell != course.start && !self.occupied.contains(&cell.to_array())
            {
                let way = (next - cell).as_vec2();
                sign.look.facing = Some(libm::atan2f(way.x, -way.y).to_degrees());
                self.put(sign, cell, Vec2::ZERO);
                steps = 0;
            }
            (cell, steps) = (next, steps + 1);
        }
    }

    /// Hangs one lamp in each square of `spacing` cells a side that has a wall to hang it on.
    fn add_lamps(&mut self, lamp: Piece, spacing: u32, to_exit: &Grid<u32>) {
        if spacing == 0 {
            return;
        }
        let least = (to_exit.cells().len() as u32 / MAX_FIXTURES).isqrt() + 1;
        for cells in squares(to_exit, spacing.max(least) as i32) {
            let mounts = cells
                .into_iter()
                .filter_map(|cell| Some((cell, self.mount(cell)?)));
            if let Some((cell, offset)) = mounts.min_by_key(|&(cell, _)| hash(cell)) {
                self.put(lamp, cell, offset);
            }
        }
    }

    /// Adds the lights that the fire turns on as it passes. See [`Scenery::firelights`].
    fn add_firelights(
        &mut self,
        mut flame: Piece,
        to_exit: &Grid<u32>,
    ) -> BTreeMap<[i32; 2], usize> {
        if to_exit.size().element_product() > MAX_FIRELIT_CELLS {
            return BTreeMap::new();
        }
        flame.look.size = Vec2::ZERO;
        let cells = squares(to_exit, FIRELIGHT_SPACING).filter_map(|cells| cells.first().copied());
        let light = |cell: IVec2| {
            (
                (cell / FIRELIGHT_SPACING).into(),
                self.put(flame, cell, Vec2::ZERO),
            )
        };
        cells.map(light).collect()
    }
}

/// For each square of `side` cells, those of its cells from which the exit can be reached.
fn squares(to_exit: &Grid<u32>, side: i32) -> impl Iterator<Item = Vec<IVec2>> {
    let corners = Grid::filled((to_exit.size() + side - 1) / side, ()).positions();
    corners.map(move |corner| {
        let cells = Grid::filled(IVec2::splat(side), ())
            .positions()
            .map(|at| corner * side + at);
        cells
            .filter(|&at| to_exit.get(at).is_some_and(|steps| steps != UNREACHED))
            .collect()
    })
}

/// Gives about one plain wall in `spacing` one of the materials `landmarks`.
fn scatter_landmarks(map: &mut Map, landmarks: &[u8], spacing: u32) {
    if spacing == 0 || landmarks.is_empty() {
        return;
    }
    let cell = |at| match map.grid[at] {
        Cell::Wall(0) if hash(at).is_multiple_of(spacing) => {
            Cell::Wall(landmarks[(hash(at) / spacing) as usize % landmarks.len()])
        }
        other => other,
    };
    map.grid = Grid::from_fn(map.grid.size(), cell).into();
}

/// A 16-bit hash of a position, in which no rows are seen.
pub fn hash(at: IVec2) -> u32 {
    crc32fast::hash(&(at.x * 4099 + at.y).to_le_bytes()).wrapping_mul(0x9e37_79b9) >> 16
}
