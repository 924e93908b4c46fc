//! Writes the WGSL that samples or fetches one texture of a mod, for the functions of a
//! [`TextureTable`](super::texture_table::TextureTable).

use super::texture_table::TextureInput;
use crate::art::stand_ins::Shape;
use crate::mods::Filter;

/// How a lookup chooses its mip level.
#[derive(Clone, Copy)]
pub enum Level {
    First,
    /// From the derivatives of its coordinates.
    Implicit,
    /// The same, plus the parameter `bias`.
    Biased,
    /// The parameter `level`.
    Given,
    /// From the parameters `dx` and `dy`.
    OfGradients,
}

/// Writes the WGSL that reads one texture.
pub struct Lookup<'a> {
    pub input: &'a TextureInput,
    pub is_filtered_manually: bool,
}

impl Lookup<'_> {
    /// The swizzle that cuts a `vec3` to the texture's coordinates.
    fn axes(&self) -> &'static str {
        match self.input.texture.shape() {
            Shape::Flat => ".xy",
            _ => "",
        }
    }

    pub fn size(&self) -> String {
        let sides = format!("textureDimensions(raycade_texture{})", self.input.slot);
        match self.input.texture.shape() {
            Shape::Volume => format!("vec3i({sides})"),
            _ => format!("vec3(vec2i({sides}), 1)"),
        }
    }

    fn returning(&self, colour: String) -> String {
        match self.input.is_clamped {
            true => format!("return raycade_clamped({colour});"),
            false => format!("return {colour};"),
        }
    }

    /// Returns the statement that samples at the parameter `at`.
    pub fn sample(&self, level: Level) -> String {
        let level = if self.input.has_levels {
            level
        } else {
            Level::First
        };
        let at = match (self.input.needs_flip(), self.input.texture.shape()) {
            (true, Shape::Flat) => "vec2(at.x, 1.0 - at.y)".into(),
            (true, _) => "vec3(at.x, -at.y, at.z)".into(),
            (false, _) => format!("at{}", self.axes()),
        };
        let (slot, axes) = (self.input.slot, self.axes());
        let start = format!("raycade_texture{slot}, raycade_sampler{slot}, {at}");
        let is_manual = self.is_filtered_manually && self.input.filter != Some(Filter::Nearest);
        let manual = |level: &str| format!("raycade_trilinear({start}, {level})");
        let level_for = |steps: &str| format!("raycade_level_for(raycade_texture{slot}, {steps})");
        let implicit = level_for("dpdx(at.xy), dpdy(at.xy)");
        self.returning(match (level, is_manual) {
            (Level::First, false) => format!("textureSampleLevel({start}, 0.0)"),
            (Level::Implicit, false) => format!("textureSample({start})"),
            (Level::Biased, false) => format!("textureSampleBias({start}, bias)"),
            (Level::Given, false) => format!("textureSampleLevel({start}, level)"),
            (Level::OfGradients, false) => {
                format!("textureSampleGrad({start}, dx{axes}, dy{axes})")
            }
            (Level::First, true) => format!("raycade_bilinear({start}, 0.0)"),
            (Level::Implicit, true) => manual(&implicit),
            (Level::Biased, true) => manual(&format!("{implicit} + bias")),
            (Level::Given, true) => manual("level"),
            (Level::OfGradients, true) => manual(&level_for("dx.xy, dy.xy")),
        })
    }

    /// A texel outside the texture is zero, as in WebGL.
    pub fn fetch(&self) -> String {
        if self.input.texture.shape() == Shape::Cube {
            return "return vec4(0.0);".into();
        }
        let (size, axes) = (self.size(), self.axes());
        let no_level = if self.input.has_levels {
            ""
        } else {
            " || level != 0"
        };
        let at = match self.input.needs_flip() {
            true => "vec2(texel.x, raycade_level_size(size, level).y - 1 - texel.y)".into(),
            false => format!("texel{axes}"),
        };
        let load = format!(
            "textureLoad(raycade_texture{}, {at}, level)",
            self.input.slot
        );
        format!(
            "let size = {size}; \
             if !raycade_has_texel(size, texel, level){no_level} {{ return vec4(0.0); }} {}",
            self.returning(load)
        )
    }
}
