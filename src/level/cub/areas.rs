//! Maze `.cub` scenes: builds the map's areas from the `area` lines.

use std::sync::Arc;

use glam::IVec2;

use super::area_grid::AreaGrid;
use super::char_grid::CharGrid;
use super::header::Header;
use super::keys::{DEFAULT_AREA, Entry, Key};
use super::options::Word;
use super::surfaces::Overhead;
use super::texture_loader::TextureLoader;
use super::tiles::{self, Surface};
use super::values::{self, Parsed, ValueError};
use crate::art::Rgb;
use crate::files::Code;
use crate::files::diagnostic::{Finding, Report};
use crate::files::excerpt::quoted;
use crate::files::limits::{HEIGHT_RANGE, MAX_WALL_MATERIALS};
use crate::level::{
    Area, Ceiling, Cell, Clearance, FloorMaterial, Fog, Map, MazeStyle, Mover, close_roofs,
};

const OPTIONS_HELP: &str = "the options are floor=H, ceiling=H, ceiling=sky, walls=H, \
    floor_picture=, ceiling_picture=, top_picture=, wall_picture=, ambient=R,G,B, \
    fog=R,G,B,CELLS, bridge=H and lift=H, with no blanks in them";

/// The value of an `area` line. Heights are in cells, and pictures are not yet loaded.
#[derive(Default)]
struct AreaOptions<'a> {
    floor: Option<f32>,
    /// Infinite for the sky.
    ceiling: Option<f32>,
    walls: Option<f32>,
    floor_picture: Option<&'a str>,
    ceiling_picture: Option<&'a str>,
    top_picture: Option<&'a str>,
    wall_picture: Option<&'a str>,
    ambient: Option<Rgb>,
    fog: Option<Fog>,
    bridge: Option<f32>,
    lift: Option<f32>,
}

impl<'a> AreaOptions<'a> {
    fn parse(entry: &Entry<'a>, report: &mut Report) -> Parsed<'a, Self> {
        let height = |value| values::height(value, HEIGHT_RANGE[0]..=HEIGHT_RANGE[1]);
        let mut area = Self::default();
        let mut names = Vec::new();
        let mut rest = entry.value;
        while !rest.is_empty() {
            if rest.starts_with('#') {
                let message = "what follows the options is ignored";
                let help = "give a comment a line of its own";
                report
                    .warning(Finding::new(Code::ExtraValue, message, help).at(entry.span_of(rest)));
                break;
            }
            let word;
            (word, rest) = Word::split_off(rest, true)?;
            let name = word.name.to_ascii_lowercase();
            if names.contains(&name) {
                let message = format!("{} is repeated, and the first counts", quoted(word.name));
                let finding = Finding::new(Code::DuplicateKey, message, "remove one of the two");
                report.warning(finding.at(entry.span_of(word.text)));
                continue;
            }
            let Some(value) = word.value.filter(|value| !value.is_empty()) else {
                let cause = "is not an option with a value";
                return Err(ValueError::new(
                    word.text,
                    Code::BadValue,
                    cause,
                    OPTIONS_HELP,
                ));
            };
            match name.as_str() {
                "floor" => area.floor = Some(height(value)?),
                "ceiling" if value.eq_ignore_ascii_case("sky") => {
                    area.ceiling = Some(f32::INFINITY)
                }
                "ceiling" => area.ceiling = Some(height(value)?),
                "walls" => area.walls = Some(height(value)?),
                "floor_picture" => area.floor_picture = Some(value),
                "ceiling_picture" => area.ceiling_picture = Some(value),
                "top_picture" => area.top_picture = Some(value),
                "wall_picture" => area.wall_picture = Some(value),
                "ambient" => area.ambient = Some(values::colour(value)?),
                "fog" => area.fog = Some(values::area_fog(value)?),
                "bridge" => area.bridge = Some(height(value)?),
                "lift" => area.lift = Some(height(value)?),
                _ => return Err(word.unknown(OPTIONS_HELP)),
            }
            names.push(name);
        }
        Ok(area)
    }
}

/// Turns `area` lines into areas, and loads their pictures.
pub struct AreaBuilder<'a> {
    pub header: &'a Header<'a>,
    /// The level's floor material.
    pub floor: FloorMaterial,
    pub overhead: Overhead,
    pub textures: &'a mut TextureLoader,
    pub report: &'a mut Report,
}

impl AreaBuilder<'_> {
    /// Returns the areas that `grid` uses, in its order, and those of them that move, in the reading
    /// order of their first cells. Adds their wall materials to `walls`. The level's other `area` lines
    /// are only checked.
    pub fn build(&mut self, grid: &AreaGrid, walls: &mut Vec<[u32; 4]>) -> (Vec<Area>, Vec<Mover>) {
        let (areas, motions): (Vec<_>, Vec<_>) = grid
            .names
            .iter()
            .map(|&name| self.area(name, walls))
            .unzip();
        let movers = (0..).zip(motions).filter_map(|(index, mover)| {
            let (mover, indices) = (mover?, grid.indices.as_ref()?);
            let cell = indices.positions().find(|&cell| indices[cell] == index)?;
            Some(Mover { cell, ..mover })
        });
        let mut movers = Vec::from_iter(movers);
        movers.sort_by_key(|mover| (mover.cell.y, mover.cell.x));
        for name in self
            .header
            .own_areas()
            .filter(|name| !grid.names.contains(name))
        {
            self.area(name, &mut Vec::new());
        }
        (areas, movers)
    }

    /// Returns the area called `name`, and how it moves. After an error, which is reported, it is a flat
    /// one.
    fn area(&mut self, name: char, walls: &mut Vec<[u32; 4]>) -> (Area, Option<Mover>) {
        let flat = Area::flat(self.floor, self.overhead.ceiling, 1.0);
        let Some(entry) = self.header.get(Key::Area(name)) else {
            return (flat, None);
        };
        let options = match AreaOptions::parse(entry, self.report) {
            Ok(options) => options,
            Err(error) => {
                error.report(entry, self.report);
                return (flat, None);
            }
        };
        let floor_height = options.floor.unwrap_or(flat.floor_height);
        let ceiling_height = options.ceiling.unwrap_or(flat.ceiling_height);
        if ceiling_height <= floor_height {
            let message = format!(
                "the ceiling, at {ceiling_height}, is not above the floor, at {floor_height}"
            );
            let help = "give the area a higher `ceiling=`, or `ceiling=sky`";
            (self.report).error(Finding::new(Code::BadValue, message, help).at(entry.span_of("")));
            return (flat, None);
        }
        let floor = (self.material(entry, options.floor_picture)).unwrap_or(flat.floor);
        let walls_height = options.walls.unwrap_or(flat.top_height);
        let (ceiling, top_height) = if ceiling_height.is_finite() {
            let own = self.material(entry, options.ceiling_picture);
            let roof =
                own.unwrap_or_else(|| self.overhead.roof(self.header, self.textures, self.report));
            (Ceiling::Roof(roof), walls_height.max(ceiling_height))
        } else {
            if options.ceiling_picture.is_some() {
                let reason = "the area is under the sky";
                (self.report).warning(tiles::ignored_option(entry, "ceiling_picture", reason));
            }
            let sky = self.overhead.sky(self.header, self.textures, self.report);
            (Ceiling::Sky(sky), walls_height)
        };
        let area = Area {
            floor_height,
            ceiling_height,
            top_height,
            floor,
            ceiling,
            top: self.material(entry, options.top_picture).unwrap_or(floor),
            wall: (self.wall_material(entry, options.wall_picture, walls)).unwrap_or(0),
            ambient: options.ambient,
            fog: options.fog,
        };
        (area, self.mover(name, entry, &options, &area))
    }

    /// Returns how `area` moves, if its options say that it does. The mover has no cell yet.
    fn mover(
        &mut self,
        name: char,
        entry: &Entry,
        options: &AreaOptions,
        area: &Area,
    ) -> Option<Mover> {
        let (height, is_lift) = (options.bridge.or(options.lift)?, options.bridge.is_none());
        let option = if is_lift { "lift" } else { "bridge" };
        let reason = if self.header.style != Some(MazeStyle::Painted) {
            "the level has no line `L 3`"
        } else if name == DEFAULT_AREA {
            "the default area cannot move"
        } else if height == area.floor_height {
            "the floor is at that height already"
        } else if !Clearance::STOCK.fits(height, area) {
            "the floor would leave no room under the ceiling"
        } else {
            if !is_lift && options.lift.is_some() {
                (self.report).warning(tiles::ignored_option(entry, "lift", "the area is a bridge"));
            }
            return Some(Mover {
                cell: IVec2::ZERO,
                height,
                is_lift,
            });
        };
        (self.report).warning(tiles::ignored_option(entry, option, reason));
        None
    }

    fn material(&mut self, entry: &Entry, value: Option<&str>) -> Option<FloorMaterial> {
        self.colour_or_picture(entry, value?, Surface::Plain)
    }

    /// Returns the index in `walls` of the material that has the picture `value` on every face.
    fn wall_material(
        &mut self,
        entry: &Entry,
        value: Option<&str>,
        walls: &mut Vec<[u32; 4]>,
    ) -> Option<u8> {
        let faces = [match self.colour_or_picture(entry, value?, Surface::Wall)? {
            FloorMaterial::Texture(picture) => picture,
            FloorMaterial::Gradient { near, .. } => self.textures.add_plain(near),
        }; 4];
        // Material 0 stands for none.
        if let Some(index) = (1..walls.len()).find(|&index| walls[index] == faces) {
            return Some(index as u8);
        }
        if walls.len() >= MAX_WALL_MATERIALS {
            let message = format!("the limit is {MAX_WALL_MATERIALS} kinds of wall");
            let finding = Finding::new(Code::TooLarge, message, "use fewer kinds");
            self.report.error(finding.at(entry.span_of("")));
            return None;
        }
        walls.push(faces);
        Some((walls.len() - 1) as u8)
    }

    /// Reads an option's `value`. A failure is an error.
    fn colour_or_picture(
        &mut self,
        entry: &Entry,
        value: &str,
        surface: Surface,
    ) -> Option<FloorMaterial> {
        let entry = Entry { value, ..*entry };
        let material = match values::split_colour(value) {
            Some((colour, _)) => {
                (values::colour_or_gradient(colour)).map_err(|error| error.into_finding(&entry))
            }
            None => tiles::load(&entry, surface, self.header, self.textures, self.report)
                .map(FloorMaterial::Texture),
        };
        material
            .map_err(|finding| self.report.error_once(finding))
            .ok()
    }
}

/// Gives `map` its grid of areas, and closes the roofs. Warns of walls that do not rise above their
/// floor, since they block the player unseen.
pub fn place(map: &mut Map, grid: AreaGrid, char_grid: &CharGrid, report: &mut Report) {
    if let Some(indices) = grid.indices {
        close_roofs(&mut map.areas, &indices);
        map.area_grid = Some(Arc::new(indices));
    }
    let mut has_sunken_walls = Vec::from_iter(
        map.areas
            .iter()
            .map(|area| area.top_height <= area.floor_height),
    );
    if !has_sunken_walls.contains(&true) {
        return;
    }
    for (at, cell) in map.grid.positions().zip(map.grid.cells()) {
        let index = usize::from(map.area_index(at));
        if matches!(cell, Cell::Wall(_) | Cell::Secret(_))
            && std::mem::take(&mut has_sunken_walls[index])
        {
            let (area, name) = (&map.areas[index], quoted(&grid.names[index].to_string()));
            let message = format!(
                "the top of this wall, at {}, is not above the floor of its area {name}, at {}",
                area.top_height, area.floor_height
            );
            let help = "give the area a higher `walls=`, which counts from the default floor";
            report.warning(Finding::new(Code::SunkenWall, message, help).at(char_grid.span(at)));
        }
    }
}

/// Warns of `area` lines in a level that has no grid to place them with.
pub fn report_missing_grid(header: &Header, report: &mut Report) {
    let unplaced = header.own_areas().filter(|&name| name != DEFAULT_AREA);
    let spans = unplaced.filter_map(|name| header.get(Key::Area(name))?.span_of(""));
    if let Some(span) = spans.min() {
        let message = "no cell is in this area, since the file has no `areas` line";
        let help = "add `areas` after the map, and then a grid of the areas' characters";
        report.warning(Finding::new(Code::MissingKey, message, help).at(span));
    }
}
