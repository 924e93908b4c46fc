//! Rendering tests, which compare drawn frames with what geometry predicts, and their shared
//! helpers. The test pictures encode where they were sampled: red is u, green is v, and blue is the
//! picture's id.

mod effects;
mod geometry;
mod glsl;
mod grades;
mod grates;
mod heights;
mod hooks;
mod imports;
mod lights;
mod mod_textures;
mod modded;
mod paint;
mod parity;
mod passes;
mod pixels;
mod portability;
mod shading;
mod sprites;
mod walls;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use glam::{DVec2, IVec2, UVec2, Vec2};
use image::RgbaImage;

use super::raycast::cpu;
use super::raycast::gpu::{Raycaster, WorkgroupSizes};
use super::{Options, Quality};
use crate::art::{Picture, Role};
use crate::level::{
    Area, Axis, Ceiling, Cell, DoorLook, FloorMaterial, Fog, Grid, Map, SpriteLook,
};
use crate::scene::{Billboard, FirstPersonScene, Interpolated, OpenDoor, Pose};
use crate::testing::gpu;

/// The ids of the pictures of [`parse_map`]. Ids 0 to 3 are the four wall faces.
const LEAF: u32 = 4;
const JAMB: u32 = 5;
const FLOOR: u32 = 6;
const CEILING: u32 = 7;
const BLUE_STEP: u32 = 30;

const QUALITIES: [Quality; 2] = [Quality::Standard, Quality::High];

/// Returns a picture whose red is u, whose green is v, and whose blue is `id * BLUE_STEP`.
fn uv_picture(id: u32, size: UVec2) -> Picture {
    let ramp = |at: u32, length: u32| ((at as f32 + 0.5) / length as f32 * 255.0).round() as u8;
    let texel = |x, y| {
        [
            ramp(x, size.x),
            ramp(y, size.y),
            (id * BLUE_STEP) as u8,
            255,
        ]
        .into()
    };
    Picture::new(RgbaImage::from_fn(size.x, size.y, texel), Role::Tile)
}

/// `1` is a wall, `-` and `|` are doors and `s` is a secret one. Every picture has a size of its own.
fn parse_map(map: &str) -> Map {
    let rows: Vec<_> = map.split_whitespace().map(str::as_bytes).collect();
    let size = IVec2::new(rows[0].len() as i32, rows.len() as i32);
    let cell = |at: IVec2| match rows[at.y as usize][at.x as usize] {
        b'1' => Cell::Wall(0),
        b'-' => Cell::Door(0, Axis::X),
        b'|' => Cell::Door(0, Axis::Y),
        b's' => Cell::Secret(Axis::Y),
        _ => Cell::Floor,
    };
    let picture = |id| uv_picture(id, UVec2::new(128 + 13 * id, 200 - 9 * id));
    let ceiling = Ceiling::Roof(FloorMaterial::Texture(CEILING));
    let area = Area::flat(FloorMaterial::Texture(FLOOR), ceiling, 1.0);
    let clear_air = Fog {
        colour: [0; 3],
        distance: f32::INFINITY,
    };
    Map {
        pictures: Arc::new((0..=CEILING).map(picture).collect()),
        walls: vec![[0, 1, 2, 3]],
        doors: vec![DoorLook {
            leaf: LEAF,
            jamb: Some(JAMB),
        }],
        ..Map::flat(Grid::from_fn(size, cell), area, clear_air)
    }
}

/// An empty room with walls all round.
fn room(width: i32, height: i32) -> Map {
    let size = IVec2::new(width, height);
    let is_border = |at: IVec2| at.min_element() == 0 || at.cmpeq(size - 1).any();
    let cell = |at| {
        if is_border(at) {
            Cell::Wall(0)
        } else {
            Cell::Floor
        }
    };
    Map {
        grid: Grid::from_fn(size, cell).into(),
        ..parse_map("1")
    }
}

/// Adds a picture, and returns its id.
fn add_picture(map: &mut Map, texels: RgbaImage, role: Role) -> u32 {
    map.pictures_mut().push(Picture::new(texels, role));
    map.pictures.len() as u32 - 1
}

fn one_colour(colour: [u8; 4]) -> RgbaImage {
    RgbaImage::from_pixel(16, 16, colour.into())
}

fn scene(map: Map, [x, y, heading]: [f64; 3]) -> FirstPersonScene {
    let position = DVec2::new(x, y);
    let eye = Interpolated::stationary(Pose::new(position, heading));
    FirstPersonScene::new(&Arc::new(map), Default::default(), eye, 0)
}

fn open_doors(scene: &mut FirstPersonScene, open: f32) {
    let grid = &scene.map.grid;
    let doors = grid
        .positions()
        .filter(|&at| matches!(grid[at], Cell::Door(..)));
    scene.doors = doors
        .map(|cell| OpenDoor {
            cell,
            open: Interpolated::stationary(open),
        })
        .collect();
}

fn billboard(picture: u32, [x, y]: [f64; 2], size: [f32; 2]) -> Billboard {
    let look = SpriteLook::still(picture, Vec2::from(size));
    Billboard {
        position: DVec2::new(x, y),
        look,
        phase: 0.0,
        motion: Vec2::ZERO,
    }
}

/// With a field of view of 90 degrees, the focal length is 8/9 of the height.
fn lit(width: u32, height: u32) -> Options {
    Options {
        fov: 90.0,
        depth: true,
        ..Options::standard(UVec2::new(width, height))
    }
}

fn flat(width: u32, height: u32) -> Options {
    Options {
        flat: true,
        ..lit(width, height)
    }
}

#[derive(PartialEq)]
struct Frame {
    pixels: RgbaImage,
    depths: Vec<f32>,
}

impl Frame {
    fn rgb(&self, x: u32, y: u32) -> [u8; 3] {
        let [red, green, blue, alpha] = self.pixels[(x, y)].0;
        assert_eq!(alpha, u8::MAX, "pixel {x},{y} was not drawn");
        [red, green, blue]
    }

    /// Returns the id of the [`uv_picture`] that the pixel shows.
    fn picture(&self, x: u32, y: u32) -> u32 {
        u32::from(self.rgb(x, y)[2]) / BLUE_STEP
    }

    fn depth(&self, x: u32, y: u32) -> f64 {
        self.depths[(y * self.pixels.width() + x) as usize].into()
    }

    /// Returns the left, top, right and bottom of the pixels of `colour`. The last two are
    /// exclusive.
    fn bounds_of(&self, colour: [u8; 3]) -> Option<[u32; 4]> {
        let pixels = self.pixels.enumerate_pixels();
        let boxes = pixels
            .filter(|(.., pixel)| pixel.0[..3] == colour)
            .map(|(x, y, _)| [x, y, x + 1, y + 1]);
        boxes.reduce(|a, b| {
            [
                a[0].min(b[0]),
                a[1].min(b[1]),
                a[2].max(b[2]),
                a[3].max(b[3]),
            ]
        })
    }
}

fn draw_with(raycaster: &mut Raycaster, scene: &FirstPersonScene, options: &Options) -> Frame {
    let drawn = raycaster.draw(&scene.now(), options).unwrap();
    Frame {
        pixels: drawn.pixels().unwrap(),
        depths: drawn.depths().unwrap(),
    }
}

fn draw_on_cpu(
    raycaster: &mut cpu::Raycaster,
    scene: &FirstPersonScene,
    options: &Options,
) -> Frame {
    let frame = raycaster.draw(&scene.now(), options);
    Frame {
        pixels: frame.to_image(),
        depths: frame.depths(),
    }
}

/// Returns the GPU's frame. At standard quality it also asserts that the CPU's frame agrees.
fn draw(scene: &FirstPersonScene, options: &Options) -> Frame {
    let frame = draw_on_gpu(scene, options);
    if options.quality == Quality::Standard {
        parity::assert_cpu_agrees(&frame, scene, options);
    }
    frame
}

/// Draws with the workgroup sizes for hardware and for software adapters, and asserts that they
/// agree.
fn draw_on_gpu(scene: &FirstPersonScene, options: &Options) -> Frame {
    // Shared between tests, so that stale state from an earlier frame would show.
    static RAYCASTERS: OnceLock<Mutex<[Raycaster; 2]>> = OnceLock::new();
    let open = || {
        [WorkgroupSizes::HARDWARE, WorkgroupSizes::SOFTWARE].map(|sizes| {
            let mut raycaster = Raycaster::new(&gpu());
            raycaster.use_sizes(sizes);
            raycaster
        })
    };
    let mut raycasters = RAYCASTERS
        .get_or_init(|| open().into())
        .lock()
        .unwrap_or_else(PoisonError::into_inner);
    let frames = raycasters
        .each_mut()
        .map(|one| draw_with(one, scene, options));
    drop(raycasters);
    let [hardware, software] = frames;
    let pixels = hardware.pixels.iter().zip(software.pixels.iter());
    // Two compilations may round differently, and so pick the next texel here and there.
    let differing = pixels.filter(|(a, b)| a.abs_diff(**b) > 1).count();
    assert!(
        differing <= hardware.pixels.len() / 5000,
        "the two shapes differ in {differing} bytes"
    );
    hardware
}
