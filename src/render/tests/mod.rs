//! Holds drawn frames against what geometry says. Pictures here tell where they were sampled: red
//! is u, green is v, and blue says which picture it is.

mod effects;
mod hooks;
mod looks;
mod modded;
mod moods;
mod parity;
mod pixels;
mod sprites;
mod walls;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use glam::{DVec2, IVec2, UVec2, Vec2};
use image::RgbaImage;

use super::gpu::{Method, Raycaster, Shape};
use super::{Options, Quality, cpu};
use crate::level::{
    Axis, Ceiling, Cell, Covering, DoorLook, Fog, Grid, Picture, Role, Scenery, SpriteLook,
};
use crate::scene::{Billboard, Moving, OpenDoor, Pose, Vista};
use crate::testing::gpu;

/// The pictures of [`scenery`], by their blue. The four faces come first.
const LEAF: u32 = 4;
const JAMB: u32 = 5;
const FLOOR: u32 = 6;
const CEILING: u32 = 7;
const BLUE_STEP: u32 = 30;

const QUALITIES: [Quality; 2] = [Quality::Standard, Quality::High];

fn telling_picture(id: u32, size: UVec2) -> Picture {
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
fn scenery(map: &str) -> Scenery {
    let rows: Vec<_> = map.split_whitespace().map(str::as_bytes).collect();
    let size = IVec2::new(rows[0].len() as i32, rows.len() as i32);
    let cell = |at: IVec2| match rows[at.y as usize][at.x as usize] {
        b'1' => Cell::Wall(0),
        b'-' => Cell::Door(0, Axis::X),
        b'|' => Cell::Door(0, Axis::Y),
        b's' => Cell::Secret(Axis::Y),
        _ => Cell::Floor,
    };
    let picture = |id| telling_picture(id, UVec2::new(128 + 13 * id, 200 - 9 * id));
    Scenery {
        grid: Grid::from_fn(size, cell).into(),
        pictures: (0..=CEILING).map(picture).collect(),
        walls: vec![[0, 1, 2, 3]],
        doors: vec![DoorLook {
            leaf: LEAF,
            jamb: Some(JAMB),
        }],
        floor: Covering::Tiles(FLOOR),
        ceiling: Ceiling::Roof(Covering::Tiles(CEILING)),
        fog: Fog {
            colour: [0; 3],
            distance: f32::INFINITY,
        },
        wall_height: 1.0,
        eye_height: 0.5,
        least_view: None,
    }
}

/// An empty room with walls all round.
fn room(width: i32, height: i32) -> Scenery {
    let size = IVec2::new(width, height);
    let is_border = |at: IVec2| at.min_element() == 0 || at.cmpeq(size - 1).any();
    let cell = |at| {
        if is_border(at) {
            Cell::Wall(0)
        } else {
            Cell::Floor
        }
    };
    Scenery {
        grid: Grid::from_fn(size, cell).into(),
        ..scenery("1")
    }
}

/// Adds a picture, and gives its id.
fn add_picture(scenery: &mut Scenery, texels: RgbaImage, role: Role) -> u32 {
    scenery.pictures.push(Picture::new(texels, role));
    scenery.pictures.len() as u32 - 1
}

fn one_colour(colour: [u8; 4]) -> RgbaImage {
    RgbaImage::from_pixel(16, 16, colour.into())
}

fn scene(scenery: Scenery, [x, y, heading]: [f64; 3]) -> Vista {
    let position = DVec2::new(x, y);
    let eye = Moving::resting(Pose { position, heading });
    Vista::new(&Arc::new(scenery), Default::default(), eye, 0)
}

fn open_doors(scene: &mut Vista, open: f32) {
    let grid = &scene.scenery.grid;
    let doors = grid
        .positions()
        .filter(|&at| matches!(grid[at], Cell::Door(..)));
    scene.doors = doors
        .map(|cell| OpenDoor {
            cell,
            open: Moving::resting(open),
        })
        .collect();
}

fn billboard(picture: u32, [x, y]: [f64; 2], size: [f32; 2]) -> Billboard {
    let look = SpriteLook {
        picture,
        frames: 1,
        frames_per_second: 0.0,
        size: Vec2::from(size),
        glows: false,
    };
    Billboard {
        position: DVec2::new(x, y),
        look,
        phase: 0.0,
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

    /// Which telling picture the pixel shows.
    fn picture(&self, x: u32, y: u32) -> u32 {
        u32::from(self.rgb(x, y)[2]) / BLUE_STEP
    }

    fn depth(&self, x: u32, y: u32) -> f64 {
        self.depths[(y * self.pixels.width() + x) as usize].into()
    }

    /// The first column and row of `colour`, and those just past it.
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

fn draw_with(raycaster: &mut Raycaster, method: Method, scene: &Vista, options: &Options) -> Frame {
    let drawn = raycaster
        .draw_by(method, &scene.now(), options, None)
        .unwrap();
    Frame {
        pixels: drawn.pixels().unwrap(),
        depths: drawn.depths().unwrap(),
    }
}

fn draw_on_cpu(raycaster: &mut cpu::Raycaster, scene: &Vista, options: &Options) -> Frame {
    let frame = raycaster.draw(&scene.now(), options);
    Frame {
        pixels: frame.pixels(),
        depths: frame.depths(),
    }
}

/// The GPU's frame. At standard quality the CPU's must agree with it, and so is tested with it.
fn draw(scene: &Vista, options: &Options) -> Frame {
    let frame = draw_on_gpu(scene, options);
    if options.quality == Quality::Standard {
        parity::assert_cpu_agrees(&frame, scene, options);
    }
    frame
}

/// Draws with the shape of a hardware GPU and with that of a software one, which must agree.
fn draw_on_gpu(scene: &Vista, options: &Options) -> Frame {
    // Shared, so that each frame also meets whatever the one before it left behind.
    static RAYCASTERS: OnceLock<Mutex<[Raycaster; 2]>> = OnceLock::new();
    let open =
        || [Shape::HARDWARE, Shape::SOFTWARE].map(|shape| Raycaster::with_shape(&gpu(), shape));
    let mut raycasters = RAYCASTERS
        .get_or_init(|| open().into())
        .lock()
        .unwrap_or_else(PoisonError::into_inner);
    let frames = raycasters
        .each_mut()
        .map(|one| draw_with(one, Method::Columns, scene, options));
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
