//! Gives each character of a map its meaning: wall, door, ornament or item.

use std::collections::HashMap;

use glam::IVec2;

use super::header::{Entry, Header, Key, Kind};
use super::plan::Plan;
use super::surfaces::{needed_tile, spare_tile};
use super::{Item, Lock, Ornament, SECRET_DOOR, quest, values};
use crate::level::diagnostic::{Fault, Report};
use crate::level::excerpt::quoted;
use crate::level::limits::{MAX_SPRITES, MAX_WALL_KINDS};
use crate::level::picture::{Gallery, Request};
use crate::level::{Axis, Cell, DoorLook, Grid, PictureId, Role, SpriteLook};

/// The sprite of a `2` that is neither named nor a door, and that of any other unknown character.
const PLAIN_TWO: Entry = Entry::new("size=0.5 @ornaments/urn", Some(Kind::Sprite));
const STAND_IN: Entry = Entry::new("frames=6 size=0.6 glow @ornaments/wisp", Some(Kind::Sprite));

pub struct Furnished {
    pub grid: Grid<Cell>,
    /// The pictures of the further kinds of wall, which count from 1.
    pub walls: Vec<PictureId>,
    pub doors: Vec<DoorLook>,
    pub locks: Vec<Option<Lock>>,
    pub ornaments: Vec<Ornament>,
}

#[derive(Clone, Copy)]
enum Meaning {
    Wall(u8),
    Door(u8),
    Secret,
    Sprite { look: SpriteLook, solid: bool },
}

pub fn furnish(
    plan: &Plan,
    header: &Header,
    gallery: &mut Gallery,
    report: &mut Report,
) -> Option<Furnished> {
    let mut legend = Legend::new(plan, header, gallery, report);
    let mut grid = Grid::filled(plan.size(), Cell::Floor);
    let mut ornaments = Vec::new();
    let has_secrets = header.look.is_some() && header.own(Key::Character(SECRET_DOOR)).is_none();
    for (at, &character) in plan.characters.positions().zip(plan.characters.cells()) {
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
            Some(Meaning::Secret) => grid[at] = Cell::Secret(legend.door_axis(at)),
            Some(Meaning::Sprite { .. }) if ornaments.len() == MAX_SPRITES => {
                let message = format!("the map passes the limit of {MAX_SPRITES} sprites");
                let fault = Fault::new("too-large", message, "remove some of them");
                report.error(fault.at(plan.spot(at)));
                return None;
            }
            Some(Meaning::Sprite { look, solid }) => {
                let item = header.look.and(Item::of(character));
                ornaments.push(Ornament {
                    cell: at,
                    look,
                    item,
                });
                if solid && item.is_none() {
                    grid[at] = Cell::Post;
                }
            }
        }
    }
    Some(Furnished {
        grid,
        walls: legend.walls,
        doors: legend.doors,
        locks: legend.locks,
        ornaments,
    })
}

/// Works out a character's meaning where it is first met, so that unused built-in pictures are
/// never decoded.
struct Legend<'a> {
    plan: &'a Plan<'a>,
    header: &'a Header<'a>,
    gallery: &'a mut Gallery,
    report: &'a mut Report,
    /// `None` where a fault has been reported.
    meanings: HashMap<char, Option<Meaning>>,
    /// What the level's own lines define, used in the map or not.
    named: HashMap<Key, Option<Meaning>>,
    walls: Vec<PictureId>,
    doors: Vec<DoorLook>,
    locks: Vec<Option<Lock>>,
    jamb: Option<PictureId>,
}

impl<'a> Legend<'a> {
    fn new(
        plan: &'a Plan,
        header: &'a Header,
        gallery: &'a mut Gallery,
        report: &'a mut Report,
    ) -> Self {
        let jamb = header.get(Key::Jamb);
        let mut legend = Self {
            jamb: jamb.and_then(|entry| spare_tile(entry, gallery, report)),
            plan,
            header,
            gallery,
            report,
            meanings: HashMap::new(),
            named: HashMap::new(),
            walls: Vec::new(),
            doors: Vec::new(),
            locks: Vec::new(),
        };
        let characters = header.characters().map(Key::Character);
        for key in characters.chain([Key::Sprite, Key::Door]) {
            if header.own(key).is_some() {
                legend.named(key);
            }
        }
        legend
    }

    fn meaning(&mut self, character: char, at: IVec2) -> Option<Meaning> {
        let meaning = self.meanings.get(&character).copied().unwrap_or_else(|| {
            let meaning = self.first_meaning(character, at);
            self.meanings.insert(character, meaning);
            meaning
        });
        let is_bare_two = character == '2' && self.key_of('2').is_none();
        if is_bare_two && self.walls_around(at).contains(&2) {
            return self.named(Key::Door);
        }
        meaning
    }

    fn first_meaning(&mut self, character: char, at: IVec2) -> Option<Meaning> {
        let shown = quoted(&character.to_string());
        let spot = self.plan.spot(at);
        let key = self.key_of(character);
        if key.is_some() || character == '2' || self.report.is_strict() {
            let message = format!("{shown} is not a character of the mandatory map");
            let help = "use only `0`, `1`, spaces and one of `N`, `S`, `E` and `W`";
            (self.report).strict_error(Fault::new("unknown-char", message, help).at(spot));
        } else {
            let message = format!("{shown} has no meaning here, and is shown as a stand-in sprite");
            let is_of_the_maze = Item::of(character).is_some() || quest::is_door(character);
            let line = quoted(&format!("sprite {character} PICTURE"));
            let help = match character {
                '#' => "write `1` for a wall".into(),
                _ if is_of_the_maze => {
                    format!("add the line `L 1` for the Maze's doors and items, or {line}")
                }
                _ => format!("write `0` for floor, or add the line {line}"),
            };
            (self.report).warning(Fault::new("unknown-char", message, help).at(spot));
        }
        match key {
            Some(key) => self.named(key),
            None if character == '2' => self.sprite(&PLAIN_TWO),
            None => self.sprite(&STAND_IN),
        }
    }

    /// The header line that defines `character`.
    fn key_of(&self, character: char) -> Option<Key> {
        let keys = [
            Some(Key::Character(character)),
            (character == '2').then_some(Key::Sprite),
            (character == 'D').then_some(Key::Door),
        ];
        (keys.into_iter().flatten()).find(|&key| self.header.get(key).is_some())
    }

    fn named(&mut self, key: Key) -> Option<Meaning> {
        if let Some(known) = self.named.get(&key) {
            return *known;
        }
        let entry = self.header.get(key)?;
        let meaning = match (key, entry.kind) {
            (_, Some(Kind::Wall)) => self.wall(entry),
            (Key::Door, _) | (_, Some(Kind::Door)) => self.door(key, entry),
            _ => self.sprite(entry),
        };
        self.named.insert(key, meaning);
        meaning
    }

    fn wall(&mut self, entry: &Entry) -> Option<Meaning> {
        let kind = self.kind_number(self.walls.len() + 1, entry)?;
        let picture = needed_tile(entry, self.gallery, self.report)?;
        self.walls.push(picture);
        Some(Meaning::Wall(kind))
    }

    fn door(&mut self, key: Key, entry: &Entry) -> Option<Meaning> {
        let look = self.kind_number(self.doors.len(), entry)?;
        let leaf = needed_tile(entry, self.gallery, self.report)?;
        let jamb = self.jamb;
        self.doors.push(DoorLook { leaf, jamb });
        let lock = (Lock::ALL.into_iter()).find(|lock| key == Key::Character(lock.character()));
        self.locks.push(self.header.look.and(lock));
        Some(Meaning::Door(look))
    }

    fn kind_number(&mut self, number: usize, entry: &Entry) -> Option<u8> {
        if number >= MAX_WALL_KINDS {
            let message = format!("the limit is {MAX_WALL_KINDS} kinds of wall, and as many doors");
            let fault = Fault::new("too-large", message, "use fewer kinds");
            self.report.error(fault.at(entry.spot("")));
            return None;
        }
        Some(number as u8)
    }

    fn sprite(&mut self, entry: &Entry) -> Option<Meaning> {
        let sprite = values::sprite(entry.value)
            .map_err(|error| error.report(entry, self.report))
            .ok()?;
        let request = Request {
            name: sprite.picture,
            spot: entry.spot(sprite.picture),
            role: Role::Cutout,
            frames: sprite.frames,
        };
        let loaded = self.gallery.load(request, self.report);
        let picture = loaded.map_err(|fault| self.report.error(fault)).ok()?;
        let shape = self.gallery.picture(picture).size().as_vec2();
        Some(Meaning::Sprite {
            look: SpriteLook {
                picture,
                frames: sprite.frames,
                frames_per_second: sprite.frames_per_second,
                size: shape / shape.max_element() * sprite.size,
                glows: sprite.glows,
            },
            solid: sprite.solid,
        })
    }

    /// How many of the cell's two neighbours along each axis `is_counted` accepts.
    fn neighbours(&self, at: IVec2, is_counted: impl Fn(char) -> bool) -> [usize; 2] {
        IVec2::AXES.map(|step| {
            let both = [at - step, at + step].map(|side| self.plan.characters.get(side));
            both.into_iter()
                .flatten()
                .filter(|&c| is_counted(c))
                .count()
        })
    }

    fn walls_around(&self, at: IVec2) -> [usize; 2] {
        self.neighbours(at, |character| self.header.is_wall(character))
    }

    /// A leaf runs from wall to wall, or on to the next leaf of a wide door.
    fn door_axis(&self, at: IVec2) -> Axis {
        let walls = self.walls_around(at);
        let is_of_the_maze = |character| self.header.look.is_some() && quest::is_door(character);
        let leaves = self.neighbours(at, |one| {
            one == self.plan.characters[at] || is_of_the_maze(one)
        });
        let [x, y] = [0, 1].map(|axis| (walls[axis] + leaves[axis], walls[axis]));
        if x >= y { Axis::X } else { Axis::Y }
    }
}
