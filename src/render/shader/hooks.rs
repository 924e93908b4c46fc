//! A mod's changes to one of the engine's programs, the raycaster or the sprite batch: the files
//! that it replaces, and the textures that those read.

use super::texture_table::{Reader, TextureTable};
use super::{Replacements, tokens};
use crate::art::stand_ins::Shape;
use crate::mods::{FileDiagnostic, Mod, Source};

/// What a mod changes in the raycaster or in the sprite batch.
#[derive(Clone, PartialEq)]
pub struct Hooks {
    pub replacements: Replacements,
    pub textures: TextureTable,
    /// Any of its files reads the state of play.
    pub reads_play: bool,
    /// `cast_ray` sees an unpainted level in grey. Under contract 1 it sees its colours.
    rays_see_paint: bool,
    /// The slot of the texture that replaces the sky.
    sky: Option<u32>,
    /// Each wall material whose picture is replaced, and the slot of its texture.
    walls: Vec<(u8, u32)>,
}

impl Hooks {
    /// `with_sky_and_walls` is false for the sprite batch, which has neither.
    pub fn new(
        mut replacements: Replacements,
        of: &Mod,
        with_sky_and_walls: bool,
    ) -> Result<Self, FileDiagnostic> {
        let (sources, world) = (replacements.sources(), &of.world_textures);
        let mut textures = TextureTable::new(Reader {
            asks_for_levels: true,
            ..Reader::default()
        });
        textures.add_named(&world.named, |name| tokens::use_undeclared(&sources, name));
        replacements.names.clone_from(&textures.names);
        let sky = world.sky.as_ref().filter(|_| with_sky_and_walls);
        let walls = world.walls.iter().filter(|_| with_sky_and_walls);
        let sky = sky.map(|channel| textures.add(channel));
        let walls = walls.map(|(material, channel)| (*material, textures.add(channel)));
        let walls = walls.collect();
        textures.check(replacements.first())?;
        Ok(Self {
            reads_play: tokens::use_undeclared(&sources, "play"),
            replacements,
            textures,
            rays_see_paint: of.is_hdr,
            sky,
            walls,
        })
    }

    /// Fits the lookups to an adapter that can filter 32-bit floats, or cannot.
    pub fn filtering_floats(mut self, can_filter: bool) -> Self {
        self.textures.reader.lacks_float_filter = !can_filter;
        self
    }

    pub fn sources(&self) -> Vec<Source> {
        self.replacements.sources()
    }

    /// Returns the generated WGSL that the raycaster's files need, for a mod's hooks or for none.
    pub fn raycaster_wgsl(hooks: Option<&Self>) -> String {
        let no_textures = TextureTable::default();
        let textures = hooks.map_or(&no_textures, |hooks| &hooks.textures);
        let sky = hooks.and_then(|hooks| textures.get(hooks.sky?));
        let adds_light = hooks.is_some_and(|it| it.replacements.has("hooks/lamps.wgsl"));
        let wall = |(material, slot): &(u8, u32)| {
            let texel = format!("texture_grad({slot}, uv, dx, dy).rgb");
            format!("    if material == {material}u {{ return vec4({texel}, 1.0); }}\n")
        };
        format!(
            "{}const ADDS_LIGHT = {adds_light};\n\
             const raycade_rays_see_paint = {};\n\
             const raycade_sky_slot = {};\n\
             const raycade_sky_is_cube = {};\n\
             fn raycade_wall_texel(material: u32, uv: vec2f, dx: vec2f, dy: vec2f) -> vec4f {{\n\
             {}    return vec4(0.0);\n}}\n",
            textures.wgsl(),
            hooks.is_some_and(|hooks| hooks.rays_see_paint),
            sky.map_or(-1, |sky| sky.slot as i32),
            sky.is_some_and(|sky| sky.texture.shape() == Shape::Cube),
            String::from_iter(hooks.iter().flat_map(|hooks| &hooks.walls).map(wall)),
        )
    }
}
