//! Makes a Maze level from a seed, in which each key comes before its door.

use glam::IVec2;

use crate::game::{Random, labyrinth};
use crate::level::{Grid, Item, Lock, SECRET_DOOR, SIDES, UNREACHED};

const START: IVec2 = IVec2::ONE;
/// It is always open, and next to the start.
const MAP: IVec2 = IVec2::new(1, 2);
const THEMES: [&str; 3] = ["keep", "crypt", "foundry"];
/// The way to the crystal has a locked door for each so many of its cells, up to three.
const STEPS_A_DOOR: usize = 12;
/// Of the walls between two corridors of one zone, the shares that are opened and made secret.
const GAPS: f32 = 0.04;
const SECRETS: f32 = 0.03;
/// Of the other walls.
const LANDMARKS: f32 = 0.12;
/// Half of what a level may hold.
const MAX_ITEMS: usize = 50_000;
/// What a dead end may hold, but for the one with the glasses.
const FINDS: &[u8] = b"7788";
const ORNAMENTS: &[u8] = b"fflcckuow";

/// The text of a `.cub` file. Each side of `size` is 5 or more.
pub fn generate(size: IVec2, seed: u64) -> String {
    let mut random = Random::new(seed);
    // With no loops, a door on the way to the marker cannot be walked around.
    let walls = labyrinth::corridors(size, 0.0, &mut random);
    let steps = walls.steps_from([START], |_, is_wall| !is_wall);
    let mut draft = Draft {
        letters: Grid::from_fn(size, |at| if walls[at] { b'1' } else { b'0' }),
        zones: Grid::filled(size, 0),
        random,
    };
    draft.lock(&walls, &steps);
    draft.furnish_dead_ends(&walls);
    draft.dress_walls();

    let theme = THEMES[(seed % THEMES.len() as u64) as usize];
    let mut text = format!("format 1\ntitle Maze {seed}\ntheme {theme}\nL 1\n\n");
    for row in draft.letters.cells().chunks(size.x as usize) {
        text.extend(row.iter().map(|&letter| char::from(letter)).chain(['\n']));
    }
    text
}

struct Draft {
    letters: Grid<u8>,
    /// How many locked doors lie between the start and each cell.
    zones: Grid<u8>,
    random: Random,
}

impl Draft {
    /// Puts the marker as far from the start as can be, doors on the way to it, and each key in the
    /// zone before its door, as far from that way as can be.
    fn lock(&mut self, walls: &Grid<bool>, steps: &Grid<u32>) {
        let floor = || walls.positions().filter(|&at| !walls[at]);
        let goal = floor().max_by_key(|&at| steps[at]).unwrap_or(MAP);
        let back = |&at: &IVec2| {
            SIDES
                .map(|side| at + side)
                .into_iter()
                .find(|&one| steps[one] < steps[at])
        };
        let way: Vec<_> = std::iter::successors(Some(goal), back).collect();
        self.letters[START] = b'S';
        self.put(MAP, Item::Map.character());
        self.put(goal, Item::Goal.character());

        let count = (way.len() / STEPS_A_DOOR).min(Lock::ALL.len());
        let detours = walls.steps_from(way.iter().copied(), |_, is_wall| !is_wall);
        for (lock, zone) in Lock::ALL.into_iter().take(count).zip(0..) {
            // An odd number of steps leads to a gap between two walls.
            let place = (way.len() * (count - usize::from(zone)) / (count + 1)) | 1;
            let (door, beyond) = (way[place], way[place - 1]);
            let behind = walls.steps_from([beyond], |at, is_wall| !is_wall && at != door);
            for at in floor().filter(|&at| behind[at] != UNREACHED) {
                self.zones[at] += 1;
            }
            self.put(door, lock.character());
            let free = floor().filter(|&at| self.zones[at] == zone && self.letters[at] == b'0');
            let hiding_place = free
                .max_by_key(|&at| detours[at])
                .expect("a zone is several cells long");
            self.put(hiding_place, Item::Key(lock).character());
        }
    }

    /// Nothing has to pass through a dead end, so poison there can be left alone.
    fn furnish_dead_ends(&mut self, walls: &Grid<bool>) {
        let ways_out = |at: IVec2| SIDES.iter().filter(|&&side| !walls[at + side]).count();
        let is_free = |&at: &IVec2| self.letters[at] == b'0' && ways_out(at) == 1;
        let mut ends: Vec<_> = walls.positions().filter(is_free).collect();
        let placed = (self.letters.cells().iter()).filter(|letter| (b'2'..=b'9').contains(letter));
        let finds = (2 * ends.len() / 3).min(MAX_ITEMS - placed.count());
        for number in 0..ends.len().min(2 * MAX_ITEMS - 8) {
            let at = ends.swap_remove((self.random.word() % ends.len() as u64) as usize);
            let choices = match number {
                0 => &[Item::Glasses.character() as u8][..],
                _ if number < finds => FINDS,
                _ => ORNAMENTS,
            };
            self.letters[at] = self.random.pick(choices).unwrap_or(b'0');
        }
    }

    /// Opens short cuts, though never from one zone to another, and hangs up landmarks.
    fn dress_walls(&mut self) {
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
            self.letters[at] = match self.random.unit() {
                chance if is_short_cut && chance < GAPS => b'0',
                chance if is_short_cut && chance < GAPS + SECRETS => SECRET_DOOR as u8,
                chance if chance > 1.0 - LANDMARKS => self.random.pick(b"GHIJ").unwrap_or(b'1'),
                _ => b'1',
            };
        }
    }

    fn put(&mut self, at: IVec2, character: char) {
        self.letters[at] = character as u8;
    }
}
