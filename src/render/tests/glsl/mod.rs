//! Checks the pixels of GLSL effects against what GLSL ES 3.00 and WebGL specify.

mod cases;
mod differential;
mod generator;
mod interpreter;
mod syntax;

use image::RgbaImage;

use super::modded::{compositor, opening, render};
use crate::game::GameId;

/// The picture of a game with `shader` as its only effect.
fn draw(shader: &str) -> RgbaImage {
    let mut scene = opening(GameId::FORAGE);
    scene.hud.layers.clear();
    render(&mut compositor(&[("effects/a.glsl", shader)]), &scene)
}
