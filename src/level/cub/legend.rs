//! Maze `.cub` scenes: resolves each map character to a wall, door, grate, prop or item, and loads
//! its pictures.

use std::collections::HashMap;

use glam::IVec2;

use super::char_grid::CharGrid;
use super::header::Header;
use super::keys::{Entry, Form, Key, Kind};
use super::lights::Fixture;
use super::options::{self, SpriteOptions};
use super::picture_fallback::{self, LoadError};
use super::surfaces::{self, wall_tile};
use super::texture_loader::{PictureRequest, TextureLoader, Variant};
use super::tiles::{self, Surface};
use super::{Item, Lock, MazeStyle, PaintEffects, Prop, PropRole, SECRET_DOOR, items};
use crate::art::Role;
use crate::files::Code;
use crate::files::diagnostic::{Finding, Report};
use crate::files::excerpt::quoted;
use crate::files::limits::{MAX_CREATURES, MAX_SPRITES, MAX_WALL_MATERIALS};
use crate::level::{Axis, Cell, DoorLook, Grid, PictureId, SpriteLook};

/// The sprite of a `2` that has no header line and is not a door.
const DEFAULT_SPRITE_2: Entry = Entry::new("size=0.5 @ornaments/urn", Some(Kind::Sprite));
/// The placeholder sprite for an unknown character or an unreadable picture.
const PLACEHOLDER_SPRITE: Entry =
    Entry::new("frames=6 size=0.6 glow @ornaments/wisp", Some(Kind::Sprite));
/// The placeholder for a door whose picture cannot be read.
const PLACEHOLDER_DOOR: Entry = Entry::new("@keep/door", Some(Kind::Door));
/// The placeholder for a grate whose picture cannot be read.
const PLACEHOLDER_GRATE: Entry = Entry {
    is_format_2: true,
    ..Entry::new("@castle/fence", Some(Kind::Grate))
};
/// The way that a sprite with eight sides faces by default, in degrees clockwise from north.
const DEFAULT_FACING: f32 = 180.0;

/// A map's cells, with the tables that they index.
pub struct ResolvedCells {
    pub grid: Grid<Cell>,
    /// The picture of each extra wall material. These are numbered from 1, since 0 is the `1` wall.
    pub walls: Vec<PictureId>,
    pub doors: Vec<DoorLook>,
    /// The key that each of `doors` needs, if any.
    pub locks: Vec<Option<Lock>>,
    pub grates: Vec<PictureId>,
    /// The props, in reading order.
    pub props: Vec<Prop>,
    /// The props that are lit or mounted, each with its index.
    pub fixtures: Vec<(usize, Fixture)>,
    /// `None` unless the level is painted.
    pub effects: Option<PaintEffects>,
}

/// What a map character stands for. `Wall`, `Door` and `Grate` hold an index, as in [`Cell`].
#[derive(Clone, Copy)]
enum Meaning {
    Wall(u8),
    Door(u8),
    Grate(u8),
    Secret,
    Sprite {
        look: SpriteLook,
        solid: bool,
        fixture: Fixture,
        role: Option<PropRole>,
    },
}

/// Turns the map's characters into cells and props. Returns `None` if there are too many sprites.
pub fn resolve_cells(
    char_grid: &CharGrid,
    header: &Header,
    textures: &mut TextureLoader,
    report: &mut Report,
) -> Option<ResolvedCells> {
    let mut legend = Legend::new(char_grid, header, textures, report);
    let mut grid = Grid::filled(char_grid.size(), Cell::Floor);
    let mut props = Vec::new();
    let mut fixtures = Vec::new();
    let has_secrets = header.style.is_some() && header.own(Key::Character(SECRET_DOOR)).is_none();
    for (at, &character) in char_grid
        .characters
        .positions()
        .zip(char_grid.characters.cells())
    {
        let meaning = match character {
            '0' | ' ' | 'N' | 'S' | 'E' | 'W' => continue,
            '1' => Some(Meaning::Wall(0)),
            SECRET_DOOR if has_secrets => Some(Meaning::Secret),
            _ => legend.meaning(character, at),
        };
        match meaning {
            None => {}
            Some(Meaning::Wall(kind)) => grid[at] = Cell::Wall(kind),
            Some(Meaning::Door(look)) => grid[at] = Cell::Door(look, legend.door_axis(at)),
            Some(Meaning::Grate(kind)) => grid[at] = Cell::Grate(kind, legend.door_axis(at)),
            Some(Meaning::Secret) => grid[at] = Cell::Secret(legend.door_axis(at)),
            Some(Meaning::Sprite { .. }) if props.len() == MAX_SPRITES => {
                let message = format!("the map passes the limit of {MAX_SPRITES} sprites");
                let finding = Finding::new(Code::TooLarge, message, "remove some of them");
                report.error(finding.at(char_grid.span(at)));
                return None;
            }
            Some(Meaning::Sprite {
                look,
                solid,
                fixture,
                role,
            }) => {
                if fixture.light.is_some() || fixture.is_mounted {
                    fixtures.push((props.len(), fixture));
                }
                let item = header.style.and(Item::of(character));
                props.push(Prop {
                    cell: at,
                    look,
                    item,
                    role: role.filter(|_| item.is_none()),
                });
                if solid && item.is_none() {
                    grid[at] = Cell::SolidProp;
                }
            }
        }
    }
    let mut creatures = props
        .iter()
        .filter(|prop| prop.role.is_some_and(PropRole::is_creature));
    if let Some(creature) = creatures.nth(MAX_CREATURES) {
        let message = format!("the map passes the limit of {MAX_CREATURES} creatures");
        let finding = Finding::new(Code::TooLarge, message, "remove some of them");
        legend
            .report
            .error(finding.at(char_grid.span(creature.cell)));
    }
    Some(ResolvedCells {
        effects: legend.effects(),
        grid,
        walls: legend.walls,
        doors: legend.doors,
        locks: legend.locks,
        grates: legend.grates,
        props,
        fixtures,
    })
}

/// Resolves and caches the meanings of characters. Each is resolved on first use, so that unused
/// built-in pictures are never decoded.
struct Legend<'a> {
    char_grid: &'a CharGrid<'a>,
    header: &'a Header<'a>,
    textures: &'a mut TextureLoader,
    report: &'a mut Report,
    /// The meaning of each character seen so far, or `None` if an error was reported for it.
    meanings: HashMap<char, Option<Meaning>>,
    /// The meaning of each header line that has been loaded. The level's own lines are loaded even
    /// if the map does not use them.
    named: HashMap<Key, Option<Meaning>>,
    walls: Vec<PictureId>,
    doors: Vec<DoorLook>,
    locks: Vec<Option<Lock>>,
    grates: Vec<PictureId>,
    jamb: Option<PictureId>,
}

impl<'a> Legend<'a> {
    fn new(
        char_grid: &'a CharGrid,
        header: &'a Header,
        textures: &'a mut TextureLoader,
        report: &'a mut Report,
    ) -> Self {
        let jamb = header.get(Key::Jamb);
        let mut legend = Self {
            jamb: jamb.and_then(|entry| {
                surfaces::optional(
                    tiles::load(entry, Surface::Wall, header, textures, report),
                    report,
                )
            }),
            char_grid,
            header,
            textures,
            report,
            meanings: HashMap::new(),
            named: HashMap::new(),
            walls: Vec::new(),
            doors: Vec::new(),
            locks: Vec::new(),
            grates: Vec::new(),
        };
        let characters = header.characters().map(Key::Character);
        for key in characters.chain([Key::Sprite, Key::Door]) {
            if header.own(key).is_some() {
                legend.named(key);
            }
        }
        legend
    }

    /// Returns what `character` means at `at`. A `2` with no header line is a door if it stands
    /// between two opposite walls.
    fn meaning(&mut self, character: char, at: IVec2) -> Option<Meaning> {
        let meaning = self.meanings.get(&character).copied().unwrap_or_else(|| {
            let meaning = self.first_meaning(character, at);
            self.meanings.insert(character, meaning);
            meaning
        });
        let is_bare_two = character == '2' && self.key_of('2').is_none();
        if is_bare_two && !self.header.is_wall('2') && self.walls_around(at).contains(&2) {
            return self.named(Key::Door);
        }
        meaning
    }

    fn first_meaning(&mut self, character: char, at: IVec2) -> Option<Meaning> {
        let shown = quoted(&character.to_string());
        let message = format!("{shown} is not a character of the mandatory map");
        let help = "use only `0`, `1`, spaces and one of `N`, `S`, `E` and `W`";
        let finding = Finding::new(Code::UnknownChar, message, help);
        self.report
            .strict_error(finding.at(self.char_grid.span(at)));
        let key = Key::Character(character);
        match (self.key_of(character), self.header.guessed(character)) {
            (Some(key), _) => self.named(key),
            (None, Some(Kind::Wall)) => Some(Meaning::Wall(0)),
            (None, Some(Kind::Door)) => self.named(Key::Door),
            (None, _) if character == '2' => self.sprite(key, &DEFAULT_SPRITE_2),
            (None, _) => self.sprite(key, &PLACEHOLDER_SPRITE),
        }
    }

    /// Returns the key of the header line that defines `character`.
    fn key_of(&self, character: char) -> Option<Key> {
        let keys = [
            Some(Key::Character(character)),
            (character == '2').then_some(Key::Sprite),
            (character == 'D').then_some(Key::Door),
        ];
        (keys.into_iter().flatten()).find(|&key| self.header.get(key).is_some())
    }

    /// Returns what the header line for `key` defines, loading its picture on first use.
    fn named(&mut self, key: Key) -> Option<Meaning> {
        if let Some(known) = self.named.get(&key) {
            return *known;
        }
        let entry = self.header.get(key)?;
        let meaning = match (key, entry.kind) {
            (_, Some(Kind::Wall)) => self.wall(key, entry),
            (_, Some(Kind::Grate)) => self.grate(key, entry),
            (Key::Door, _) | (_, Some(Kind::Door)) => self.door(key, entry),
            _ => self.sprite(key, entry),
        };
        self.named.insert(key, meaning);
        meaning
    }

    fn wall(&mut self, key: Key, entry: &Entry) -> Option<Meaning> {
        let kind = self.kind_number(self.walls.len() + 1, entry)?;
        let picture = wall_tile(key, entry, self.header, self.textures, self.report)?;
        self.walls.push(picture);
        Some(Meaning::Wall(kind))
    }

    fn door(&mut self, key: Key, entry: &Entry) -> Option<Meaning> {
        let look = self.kind_number(self.doors.len(), entry)?;
        let leaf = if tiles::is_bare_path(entry, self.header) {
            let request = tiles::request(entry);
            picture_fallback::load(key, entry, request, self.textures, self.report)
                .map(|(leaf, _)| leaf)
        } else {
            tiles::load(
                entry,
                Surface::Plain,
                self.header,
                self.textures,
                self.report,
            )
            .map_err(LoadError::of)
        };
        let leaf = match leaf {
            Ok(leaf) => leaf,
            Err(failure) => {
                self.report_failure(key, entry, failure)?;
                return self.door(key, &PLACEHOLDER_DOOR);
            }
        };
        let jamb = self.jamb;
        self.doors.push(DoorLook { leaf, jamb });
        let lock = (Lock::ALL.into_iter()).find(|lock| key == Key::Character(lock.character()));
        self.locks.push(self.header.style.and(lock));
        Some(Meaning::Door(look))
    }

    fn grate(&mut self, key: Key, entry: &Entry) -> Option<Meaning> {
        let kind = self.kind_number(self.grates.len(), entry)?;
        match tiles::load(
            entry,
            Surface::Grate,
            self.header,
            self.textures,
            self.report,
        ) {
            Ok(picture) => self.grates.push(picture),
            Err(finding) if entry.value.is_empty() => {
                self.report_failure(key, entry, LoadError::Invalid(finding))?
            }
            Err(finding) => {
                self.report_failure(key, entry, LoadError::of(finding))?;
                return self.grate(key, &PLACEHOLDER_GRATE);
            }
        }
        Some(Meaning::Grate(kind))
    }

    /// Returns `number` as a cell's index, or reports that it passes the limit.
    fn kind_number(&mut self, number: usize, entry: &Entry) -> Option<u8> {
        if number >= MAX_WALL_MATERIALS {
            let message = format!(
                "the limit is {MAX_WALL_MATERIALS} kinds of wall, and as many doors and grates"
            );
            let finding = Finding::new(Code::TooLarge, message, "use fewer kinds");
            self.report.error(finding.at(entry.span_of("")));
            return None;
        }
        Some(number as u8)
    }

    /// Reports `failure`. If a placeholder may be shown, it is a warning and this returns `Some`.
    /// Otherwise it is an error.
    fn report_failure(&mut self, key: Key, entry: &Entry, failure: LoadError) -> Option<()> {
        let (mut finding, allows_placeholder) = match failure {
            // The `S` line is mandatory in the old format, as the walls' lines are.
            LoadError::Unreadable(finding) => (finding, key != Key::Sprite),
            LoadError::Invalid(finding) => (finding, entry.form == Form::Alias),
        };
        if !allows_placeholder {
            self.report.error_once(finding);
            return None;
        }
        finding.message += "; a stand-in is shown";
        self.report.warning(finding);
        Some(())
    }

    fn sprite(&mut self, key: Key, entry: &Entry) -> Option<Meaning> {
        let sprite = match options::sprite(entry) {
            Ok(sprite) => sprite,
            Err(error) => {
                let finding = error.into_finding(entry);
                self.report_failure(key, entry, LoadError::Invalid(finding))?;
                return self.sprite(key, &PLACEHOLDER_SPRITE);
            }
        };
        for (option, reason) in sprite.ignored() {
            (self.report).warning(tiles::ignored_option(entry, option, reason));
        }
        let role = sprite
            .role
            .filter(|_| self.header.style == Some(MazeStyle::Painted));
        if role != sprite.role {
            (self.report).warning(tiles::ignored_option(
                entry,
                "role",
                "the level has no line `L 3`",
            ));
        }
        let mut look = match self.sprite_look(key, entry, &sprite) {
            Ok(look) => look,
            Err(failure) => {
                self.report_failure(key, entry, failure)?;
                let Meaning::Sprite { look, .. } = self.sprite(key, &PLACEHOLDER_SPRITE)? else {
                    return None;
                };
                look
            }
        };
        (look.lift, look.orbit) = (sprite.lift, sprite.orbit);
        Some(Meaning::Sprite {
            look,
            role,
            solid: sprite.solid
                && !sprite.is_mounted
                && sprite.orbit == 0.0
                && !role.is_some_and(PropRole::is_creature),
            fixture: Fixture {
                light: sprite.light,
                flicker: sprite.flicker,
                is_mounted: sprite.is_mounted,
            },
        })
    }

    /// Loads the sprites of paint and its effects, if the level is painted.
    fn effects(&mut self) -> Option<PaintEffects> {
        self.header
            .style
            .filter(|&style| style == MazeStyle::Painted)?;
        let [blob, drop, mote, butterfly, puff, dust] = PaintEffects::LINES.map(|line| match self
            .sprite(Key::Sprite, &Entry::new(line, Some(Kind::Sprite)))?
        {
            Meaning::Sprite { look, .. } => Some(look),
            _ => None,
        });
        Some(PaintEffects {
            blob: blob?,
            drop: drop?,
            mote: mote?,
            butterfly: butterfly?,
            puff: puff?,
            dust: dust?,
        })
    }

    /// Loads a sprite's pictures.
    fn sprite_look(
        &mut self,
        key: Key,
        entry: &Entry,
        sprite: &SpriteOptions,
    ) -> Result<SpriteLook, LoadError> {
        let request = PictureRequest {
            name: sprite.picture,
            span: entry.span_of(sprite.picture),
            role: Role::Cutout,
            frames: sprite.frames,
        };
        let has_sides = sprite.sides > 1;
        let (picture, frames) = if has_sides {
            let variant = Variant {
                rows: sprite.sides,
                ..Variant::PLAIN
            };
            let picture = self.textures.load_variant(request, variant, self.report);
            (picture.map_err(LoadError::of)?, sprite.frames)
        } else {
            picture_fallback::load(key, entry, request, self.textures, self.report)?
        };
        let shape = self.textures.picture(picture).size().as_vec2();
        Ok(SpriteLook {
            frames,
            frames_per_second: sprite.frames_per_second,
            glows: sprite.glows,
            facing: has_sides.then(|| sprite.facing.unwrap_or(DEFAULT_FACING).rem_euclid(360.0)),
            ..SpriteLook::still(picture, shape / shape.max_element() * sprite.size)
        })
    }

    /// Returns, for the x and the y axis, how many of the cell's two neighbours `is_counted`
    /// accepts.
    fn neighbours(&self, at: IVec2, is_counted: impl Fn(char) -> bool) -> [usize; 2] {
        IVec2::AXES.map(|step| {
            let both = [at - step, at + step].map(|side| self.char_grid.characters.get(side));
            both.into_iter()
                .flatten()
                .filter(|&c| is_counted(c))
                .count()
        })
    }

    fn walls_around(&self, at: IVec2) -> [usize; 2] {
        self.neighbours(at, |character| self.header.is_wall(character))
    }

    /// Returns the axis of a door's leaf or of a grate, which runs from wall to wall or on to the next
    /// leaf of a wide door or fence.
    fn door_axis(&self, at: IVec2) -> Axis {
        let walls = self.walls_around(at);
        let is_of_the_maze = |character| self.header.style.is_some() && items::is_door(character);
        let own = self.char_grid.characters[at];
        let is_grate = |character| self.header.kind(character) == Some(Kind::Grate);
        let is_door =
            |character| character == 'D' || self.header.kind(character) == Some(Kind::Door);
        let leaves = self.neighbours(at, |one| {
            one == own || is_of_the_maze(one) || is_grate(one) || (is_grate(own) && is_door(one))
        });
        let [x, y] = [0, 1].map(|axis| (walls[axis] + leaves[axis], walls[axis]));
        if x >= y { Axis::X } else { Axis::Y }
    }
}
