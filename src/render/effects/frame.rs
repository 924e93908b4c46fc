//! What the effects know of one frame: the time, the mouse and the camera. The fields of the uniforms
//! are documented in `shaders/effect/`.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::{Effect, Keyboard, Sound};
use crate::mods::Size;
use crate::render::raycast::camera::Camera;
use crate::render::{Options, Timing};
use crate::scene::{CanvasTransform, World};

/// The time and mouse inputs of a mod's shaders.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// Seconds of play.
    pub seconds: f64,
    /// Seconds since the last frame.
    pub step: f64,
    /// The year, the month from 0, the day from 1 and the seconds since midnight.
    pub date: [f32; 4],
    /// Like Shadertoy's `iMouse`, but in fractions of the picture's width and height.
    pub mouse: Vec4,
}

impl Clock {
    /// Returns inputs that depend only on `seconds`, for a reproducible picture.
    pub fn fixed(seconds: f64) -> Self {
        Self {
            seconds,
            step: 1.0 / 60.0,
            date: [2000.0, 0.0, 1.0, seconds as f32],
            mouse: Vec4::ZERO,
        }
    }
}

/// All that a frame's effects get from the host and the scene.
pub struct FrameInputs<'a> {
    pub clock: Clock,
    pub keyboard: &'a Keyboard,
    pub sound: &'a Sound,
    pub world: &'a World,
    pub timing: Timing,
    /// The options with which the world is drawn. Their size is the world's.
    pub options: &'a Options,
}

/// `Camera` in the shader.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct CameraUniforms {
    eye: Vec3,
    horizon: f32,
    forward: Vec2,
    right: Vec2,
    extent: Vec2,
    padding: [u32; 2],
}

/// `Frame` in the shader.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Frame {
    size: Vec2,
    time: f32,
    time_delta: f32,
    mouse: [f32; 4],
    date: [f32; 4],
    count: i32,
    first_person: u32,
    focal: f32,
    texel: f32,
    camera: CameraUniforms,
    last_camera: CameraUniforms,
    pub face: u32,
    padding: [u32; 3],
}

impl Frame {
    /// Returns the uniforms of a pass at the world's size. `last` is those of the frame before.
    pub fn new(inputs: &FrameInputs, last: Option<&Self>) -> Self {
        let (clock, size) = (&inputs.clock, inputs.options.size.as_vec2());
        let canvas = CanvasTransform::fit(inputs.options.size);
        let (camera, focal) = match inputs.world {
            World::FirstPerson(scene) => {
                let camera = Camera::new(&inputs.timing.view_of(scene), inputs.options);
                let uniforms = CameraUniforms {
                    eye: camera.position().as_vec2().extend(camera.height),
                    horizon: camera.horizon / size.y,
                    forward: camera.forward,
                    right: camera.right,
                    extent: size / camera.focal,
                    padding: [0; 2],
                };
                (uniforms, camera.focal)
            }
            World::Sprites(scene) => {
                let (camera, blend) = (scene.camera, inputs.timing.blend as f32);
                // The batch scrolls by whole pixels.
                let scroll = (camera.previous.lerp(camera.present, blend) * canvas.zoom).round();
                let uniforms = CameraUniforms {
                    eye: canvas.to_canvas(size / 2.0 + scroll).extend(0.0),
                    horizon: 0.5,
                    forward: Vec2::NEG_Y,
                    right: Vec2::X,
                    extent: size / canvas.zoom,
                    padding: [0; 2],
                };
                (uniforms, 0.0)
            }
        };
        let first_person = matches!(inputs.world, World::FirstPerson(_)).into();
        let last = last.filter(|last| last.first_person == first_person);
        Self {
            size,
            time: clock.seconds as f32,
            time_delta: clock.step as f32,
            mouse: clock.mouse.into(),
            date: clock.date,
            count: 0,
            first_person,
            focal,
            texel: canvas.zoom,
            camera,
            last_camera: last.map_or(camera, |last| last.camera),
            face: 0,
            padding: [0; 3],
        }
    }

    pub fn is_first_person(&self) -> bool {
        self.first_person == 1
    }

    pub fn size(&self) -> UVec2 {
        self.size.as_uvec2()
    }

    /// Returns the uniforms of `effect`, which draws `size` pixels and has drawn `count` frames.
    pub fn for_pass(&self, effect: &Effect, size: UVec2, count: u32) -> Self {
        let size = size.as_vec2();
        let scale = match effect.size {
            Size::Scale(scale) => scale,
            _ => size.y / self.size.y,
        };
        let mouse = Vec4::from(self.mouse) * size.extend(0.0).extend(0.0).xyxy();
        Self {
            size,
            // Shadertoy's is in whole pixels. A press at the very edge must keep its sign.
            mouse: match effect.spec.is_hdr {
                true => mouse
                    .map(|it| if it.abs() < 1.0 { it } else { it.round() })
                    .into(),
                false => mouse.into(),
            },
            count: count as i32,
            focal: self.focal * scale,
            texel: self.texel * scale,
            ..*self
        }
    }
}
