//! The Maze's random level generator, which makes painted levels. Each key can be reached before its
//! door.

use glam::IVec2;

use crate::files::limits::MAX_CREATURES;
use crate::game::{Random, maze_generator};
use crate::level::{Grid, Item, Lock, NEIGHBOUR_OFFSETS, SECRET_DOOR, UNREACHED};

const START: IVec2 = IVec2::ONE;
/// Where the map item lies. This cell is next to the start, and always open.
const MAP_ITEM_CELL: IVec2 = IVec2::new(1, 2);
const THEMES: [&str; 3] = ["keep", "crypt", "foundry"];
/// The path to the crystal gets one locked door per this many cells, up to three.
const STEPS_PER_DOOR: usize = 12;
/// The chance that a wall gets a landmark texture.
const LANDMARK_CHANCE: f32 = 0.12;
/// Half of a level's limit on sprites. The other half is left for props.
const MAX_ITEMS: usize = 50_000;
/// Map characters of the items for dead ends: life bottles and poison. One dead end has the glasses
/// instead.
const DEAD_END_ITEMS: &[u8] = b"7788";
/// Map characters of the props for the other dead ends.
const DEAD_END_PROPS: &[u8] = b"LLLLQQUPPPkuoc";
/// The chance that a cell of a corridor gets flowers.
const FLOWER_CHANCE: f32 = 0.06;
/// No creature is within this many steps of the start.
const QUIET_STEPS: u32 = 14;
/// The most flowers.
const MAX_FLOWERS: usize = 10_000;
/// The areas of the bridges, of which there is one before each locked door.
const BRIDGE_AREAS: &[u8; 3] = b"abc";

/// What a generated level is like.
#[derive(Clone, Copy)]
pub struct GeneratorOptions {
    /// The chances that a wall between two corridors of one zone is removed, and that it becomes a
    /// secret door.
    pub gap_chance: f32,
    pub secret_chance: f32,
    /// The chance that a cell of a corridor gets a creature.
    pub creature_chance: f32,
    /// Map characters of the creatures. A warden could not be dodged in a corridor.
    pub creatures: &'static [u8],
    pub ambient: [u8; 3],
}

impl GeneratorOptions {
    pub const STOCK: Self = Self {
        gap_chance: 0.04,
        secret_chance: 0.03,
        creature_chance: 0.025,
        creatures: b"ZZM",
        ambient: [190, 185, 200],
    };
}

/// Returns the text of a `.cub` file. Each side of `size`, in cells, must be 5 or more.
pub fn generate(size: IVec2, seed: u64) -> String {
    generate_with(size, seed, GeneratorOptions::STOCK)
}

/// Like [`generate`], with other than the stock options.
pub fn generate_with(size: IVec2, seed: u64, options: GeneratorOptions) -> String {
    let mut random = Random::new(seed);
    // With no loops, a door on the path to the crystal cannot be walked around.
    let walls = maze_generator::corridors(size, 0.0, &mut random);
    let steps = walls.steps_from([START], |_, is_wall| !is_wall);
    let mut builder = LevelBuilder {
        letters: Grid::from_fn(size, |at| if walls[at] { b'1' } else { b'0' }),
        zones: Grid::filled(size, 0),
        areas: Grid::filled(size, b'.'),
        random,
        options,
    };
    builder.place_goal_doors_and_keys(&walls, &steps);
    builder.fill_dead_ends(&walls);
    builder.add_shortcuts_and_landmarks();
    builder.add_flowers_and_creatures(&steps);

    let theme = THEMES[(seed % THEMES.len() as u64) as usize];
    let [red, green, blue] = options.ambient;
    let mut text =
        format!("format 2\ntitle Maze {seed}\ntheme {theme}\nL 3\nambient {red},{green},{blue}\n");
    let bridges = Vec::from_iter(
        BRIDGE_AREAS
            .iter()
            .filter(|name| builder.areas.cells().contains(name)),
    );
    for &&name in &bridges {
        text += &format!(
            "area {} floor=-1 bridge=0 floor_picture=@paint/bridge\n",
            char::from(name)
        );
    }
    let mut add_grid = |heading: &str, letters: &Grid<u8>| {
        text += heading;
        for row in letters.cells().chunks(size.x as usize) {
            text += String::from_iter(row.iter().map(|&letter| char::from(letter)))
                .trim_end_matches('.');
            text += if row.iter().all(|&letter| letter == b'.') {
                ".\n"
            } else {
                "\n"
            };
        }
    };
    add_grid("\n", &builder.letters);
    if !bridges.is_empty() {
        add_grid("\nareas\n", &builder.areas);
    }
    text
}

/// A level under construction.
struct LevelBuilder {
    /// Each cell's character in the `.cub` map.
    letters: Grid<u8>,
    /// How many locked doors lie between the start and each cell.
    zones: Grid<u8>,
    /// Each cell's character in the grid of areas.
    areas: Grid<u8>,
    random: Random,
    options: GeneratorOptions,
}

impl LevelBuilder {
    /// Puts the crystal as far from the start as possible, and locked doors on the path to it, each
    /// behind a pit with a bridge. Each key goes in the zone before its door, as far from that path as possible. `steps` holds each
    /// cell's distance from the start.
    fn place_goal_doors_and_keys(&mut self, walls: &Grid<bool>, steps: &Grid<u32>) {
        let floor = || walls.positions().filter(|&at| !walls[at]);
        let goal = floor().max_by_key(|&at| steps[at]).unwrap_or(MAP_ITEM_CELL);
        let step_back = |&at: &IVec2| {
            NEIGHBOUR_OFFSETS
                .map(|side| at + side)
                .into_iter()
                .find(|&one| steps[one] < steps[at])
        };
        let path: Vec<_> = std::iter::successors(Some(goal), step_back).collect();
        self.letters[START] = b'S';
        self.put(MAP_ITEM_CELL, Item::Map.character());
        self.put(goal, Item::Goal.character());

        let count = (path.len() / STEPS_PER_DOOR).min(Lock::ALL.len());
        let detours = walls.steps_from(path.iter().copied(), |_, is_wall| !is_wall);
        for (lock, zone) in Lock::ALL.into_iter().take(count).zip(0..) {
            // An odd index on the path is a passage between two walls, which a door fits.
            let door_index = (path.len() * (count - usize::from(zone)) / (count + 1)) | 1;
            let (door, beyond) = (path[door_index], path[door_index - 1]);
            let behind = walls.steps_from([beyond], |at, is_wall| !is_wall && at != door);
            for at in floor().filter(|&at| behind[at] != UNREACHED) {
                self.zones[at] += 1;
            }
            self.put(door, lock.character());
            self.areas[path[door_index + 2]] = BRIDGE_AREAS[usize::from(zone)];
            let free = floor().filter(|&at| self.zones[at] == zone && self.letters[at] == b'0');
            let hiding_place = free
                .max_by_key(|&at| detours[at])
                .expect("a zone is several cells long");
            self.put(hiding_place, Item::Key(lock).character());
        }
    }

    /// Puts items and props in the dead ends. No path leads through one, so poison there can be
    /// avoided.
    fn fill_dead_ends(&mut self, walls: &Grid<bool>) {
        let open_sides = |at: IVec2| {
            NEIGHBOUR_OFFSETS
                .iter()
                .filter(|&&side| !walls[at + side])
                .count()
        };
        let is_free = |&at: &IVec2| self.letters[at] == b'0' && open_sides(at) == 1;
        let mut dead_ends: Vec<_> = walls.positions().filter(is_free).collect();
        let placed = (self.letters.cells().iter()).filter(|letter| (b'2'..=b'9').contains(letter));
        let item_count = (2 * dead_ends.len() / 3).min(MAX_ITEMS - placed.count());
        for number in 0..dead_ends
            .len()
            .min(2 * MAX_ITEMS - 8 - MAX_FLOWERS - MAX_CREATURES)
        {
            let at =
                dead_ends.swap_remove((self.random.next_u64() % dead_ends.len() as u64) as usize);
            let choices = match number {
                0 => &[Item::Glasses.character() as u8][..],
                1 => b"U",
                _ if number < item_count => DEAD_END_ITEMS,
                _ => DEAD_END_PROPS,
            };
            self.letters[at] = self.random.pick(choices).unwrap_or(b'0');
        }
    }

    /// Opens shortcuts, though never from one zone to another, and turns some walls into landmarks.
    fn add_shortcuts_and_landmarks(&mut self) {
        let GeneratorOptions {
            gap_chance,
            secret_chance,
            ..
        } = self.options;
        for at in self.letters.positions() {
            if self.letters[at] != b'1' {
                continue;
            }
            let is_floor = |at: IVec2| self.letters.get(at) == Some(b'0');
            let is_short_cut = (at.x + at.y) % 2 == 1
                && IVec2::AXES.into_iter().any(|axis| {
                    let [one, other] = [at - axis, at + axis];
                    is_floor(one) && is_floor(other) && self.zones[one] == self.zones[other]
                });
            self.letters[at] = match self.random.next_f32() {
                chance if is_short_cut && chance < gap_chance => b'0',
                chance if is_short_cut && chance < gap_chance + secret_chance => SECRET_DOOR as u8,
                chance if chance > 1.0 - LANDMARK_CHANCE => {
                    self.random.pick(b"GHIJ").unwrap_or(b'1')
                }
                _ => b'1',
            };
        }
    }

    /// Scatters flowers and creatures through the corridors. `steps` holds each cell's distance from the
    /// start. A map that is too large for the limits gets fewer, evenly.
    fn add_flowers_and_creatures(&mut self, steps: &Grid<u32>) {
        let floor_count = self
            .letters
            .cells()
            .iter()
            .filter(|&&letter| letter == b'0')
            .count();
        let creatures = self.options.creatures;
        for (choices, chance, most) in [
            (creatures, self.options.creature_chance, MAX_CREATURES),
            (b"P", FLOWER_CHANCE, MAX_FLOWERS),
        ] {
            let (chance, mut left) = (chance.min(0.9 * most as f32 / floor_count as f32), most);
            for at in self.letters.positions() {
                let is_free = self.letters[at] == b'0'
                    && self.areas[at] == b'.'
                    && (choices != creatures || (QUIET_STEPS..UNREACHED).contains(&steps[at]));
                if is_free && left > 0 && self.random.next_f32() < chance {
                    self.letters[at] = self.random.pick(choices).unwrap_or(b'0');
                    left -= 1;
                }
            }
        }
    }

    fn put(&mut self, at: IVec2, character: char) {
        self.letters[at] = character as u8;
    }
}
