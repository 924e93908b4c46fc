//! Compiles a mod's effect, in WGSL or in Shadertoy's GLSL, to a naga module.

use super::glsl::{self, MAIN_IMAGE};
use super::glsl_text::GlslText;
use super::texture_table::{PICTURE, PREVIOUS, Reader, TextureTable, UNSCALED};
use super::{
    Replacements, ShaderSources, SourceMap, compile_isolated, refuse_empty, tokens,
    validate_and_instrument,
};
use crate::mods::{Channel, Draws, Effect, FileDiagnostic, Input, Source, Texture};

/// The stock files of every effect.
const PRELUDE: [&str; 4] = [
    "mod_inputs.wgsl",
    "effect/effect.wgsl",
    "effect/geometry.wgsl",
    "effect/cube.wgsl",
];
/// The stock effects, without an alpha and with one. A mod's effect in WGSL replaces one of them.
const UNCHANGED: [&str; 2] = ["effect/unchanged.wgsl", "effect/unchanged_rgba.wgsl"];
const COMMON: &str = "effect/common.wgsl";

/// The names, in WGSL and in GLSL, by which an effect reads each fixed slot.
const SLOT_NAMES: [(u32, Input, &[&str]); 3] = [
    (
        PREVIOUS,
        Input::Previous,
        &["previous_at", "PREVIOUS", "iPrevious"],
    ),
    (
        UNSCALED,
        Input::Unscaled,
        &["unscaled_at", "UNSCALED", "iUnscaled"],
    ),
    (
        PICTURE,
        Input::Picture,
        &["picture_at", "picture_size", "PICTURE", "iPicture"],
    ),
];
/// The functions of `shaders/mod_inputs.wgsl` whose first argument is a texture.
const LOOKUPS: [&str; 7] = [
    "texture_at",
    "texture_level",
    "texture_grad",
    "texture_fetch",
    "texture_size",
    "cube_at",
    "volume_at",
];
/// The names that read the depth buffer, and those that read the state of play.
const DEPTH_NAMES: &str = "depth_at position_at normal_at kind_at motion_at \
    iDepth iPosition iNormal iKind iMotion";
const PLAY_NAMES: &str = "play iHealth iTimeLeft iSinceHit iLightCount iLight iLightColour";

/// A compiled effect, and the inputs that it needs.
pub struct EffectShader {
    /// Its first entry point is the fragment shader.
    pub module: naga::Module,
    /// Its files, as the loop watchdog numbers them.
    pub sources: Vec<Source>,
    pub needs: Needs,
    /// The contents of the storage buffer that holds GLSL's large constant arrays. May be empty.
    pub tables: Vec<u32>,
}

/// What an effect reads, as far as the names in its text tell.
pub struct Needs {
    pub textures: TextureTable,
    pub reads_depth: bool,
    pub reads_play: bool,
    /// It may leave a pixel as it was.
    pub discards: bool,
}

impl EffectShader {
    /// `filters_floats` says whether the adapter can filter 32-bit floats.
    pub fn new(effect: &Effect, filters_floats: bool) -> Result<Self, FileDiagnostic> {
        let source = &effect.source;
        let is_wgsl = source.is_wgsl();
        let made = if is_wgsl {
            Self::from_wgsl(effect, filters_floats)
        } else {
            Self::from_glsl(effect, filters_floats)
        };
        let has = |name| tokens::of(&source.text).any(|word| word == name);
        let is_whole = effect.before.is_empty() && effect.after.is_empty();
        made.map_err(|problem| match (is_wgsl, has("mainImage")) {
            (true, true) => problem.with_help("if this is GLSL, end the file's name in .glsl"),
            (false, false) if is_whole && has("fn") => {
                problem.with_help("if this is WGSL, end the file's name in .wgsl")
            }
            (false, false) if is_whole => {
                problem.with_help(format!("an effect in GLSL is `{MAIN_IMAGE}`"))
            }
            _ => problem,
        })
    }

    /// The warnings about an effect. One that does not compile has none.
    pub fn warnings(effect: &Effect) -> Vec<FileDiagnostic> {
        if effect.source.is_wgsl() {
            return Vec::new();
        }
        let text = GlslText::new(effect.sources());
        let translate = || Ok(translate_glsl(effect, &text, true)?.0.warnings);
        let warnings = compile_isolated(&effect.source, translate);
        let as_problem = |warning| text.diagnostic(warning).into_warning();
        warnings.into_iter().flatten().map(as_problem).collect()
    }

    fn from_wgsl(effect: &Effect, filters_floats: bool) -> Result<Self, FileDiagnostic> {
        let sources = effect.sources();
        let usage = WgslUsage {
            sources: &sources,
            effect,
        };
        let needs = Needs::of(effect, &usage, filters_floats)?;
        let has_alpha = usage.returns_alpha();
        let mut stock = prelude(effect, &needs.textures, has_alpha);
        stock.files.push(COMMON);
        let common = effect.before.iter().map(|common| (COMMON, common.clone()));
        let own = [(UNCHANGED[usize::from(has_alpha)], effect.source.clone())];
        let own = Replacements {
            files: own.into_iter().chain(common).collect(),
            names: needs.textures.names.clone(),
        };
        Ok(Self {
            module: stock.compile_with(&own)?,
            sources: own.sources(),
            tables: Vec::new(),
            needs,
        })
    }

    fn from_glsl(effect: &Effect, filters_floats: bool) -> Result<Self, FileDiagnostic> {
        if effect.before.is_empty() {
            refuse_empty(&effect.source)?;
        }
        let text = GlslText::new(effect.sources()).blaming(&effect.source);
        let (translation, needs) = translate_glsl(effect, &text, filters_floats)?;
        Ok(Self {
            module: validate_and_instrument(translation.module, &text)?,
            sources: text.program(),
            tables: translation.tables,
            needs,
        })
    }
}

/// Returns the stock files that come before an effect, and the declarations that they need.
pub fn prelude(effect: &Effect, textures: &TextureTable, has_alpha: bool) -> ShaderSources {
    let output = &effect.output;
    let is_buffer = output.draws != Draws::Picture;
    let constants = format!(
        "{}const raycade_keeps_alpha = {};\n\
         const raycade_clamps = {};\n\
         const raycade_stays_finite = {};\n\
         const raycade_is_bottom_first = {};\n\
         const raycade_draws_cube = {};\n\
         fn raycade_effect(uv: vec2f) -> vec4f {{ return {}; }}\n",
        textures.wgsl(),
        output.keep_alpha.unwrap_or(is_buffer || has_alpha),
        !effect.is_hdr && output.format.is_none(),
        !is_buffer && output.format.is_none(),
        effect.is_bottom_first(),
        output.draws == Draws::Cube,
        if has_alpha {
            "effect(uv)"
        } else {
            "vec4(effect(uv), 1.0)"
        },
    );
    let files = [&PRELUDE[..], &[UNCHANGED[usize::from(has_alpha)]]].concat();
    ShaderSources { constants, files }
}

fn translate_glsl(
    effect: &Effect,
    text: &GlslText,
    filters_floats: bool,
) -> Result<(glsl::Translation, Needs), FileDiagnostic> {
    let shader = glsl::Preprocessed::new(&text.joined).map_err(|error| text.diagnostic(error))?;
    let needs = Needs::of(effect, &shader, filters_floats)?;
    let host = glsl::Host {
        runtime: &prelude(effect, &needs.textures, false).stock_text(),
        textures: &needs.textures,
        is_bottom_first: effect.is_bottom_first(),
        all_channels_have_time: !effect.is_hdr,
    };
    let translation = shader.translate(&host);
    Ok((translation.map_err(|error| text.diagnostic(error))?, needs))
}

/// What the text of a shader tells of the inputs that it uses. It may overstate them.
pub trait Usage {
    /// Whether it uses `name`, which the engine or the manifest declares.
    fn mentions(&self, name: &str) -> bool;

    fn reads_channel(&self, channel: usize) -> bool;

    /// Whether any lookup names a mip level, a bias or gradients.
    fn asks_for_levels(&self) -> bool;

    /// Whether it steps through the noise texture by (37,239) texels rather than by (37,17).
    fn expects_flipped_noise(&self) -> bool {
        false
    }
}

impl Needs {
    fn of(
        effect: &Effect,
        usage: &impl Usage,
        filters_floats: bool,
    ) -> Result<Self, FileDiagnostic> {
        let mut textures = TextureTable::new(Reader {
            is_effect: true,
            is_glsl: !effect.source.is_wgsl(),
            asks_for_levels: usage.asks_for_levels(),
            clamps_picture: !effect.is_hdr,
            lacks_float_filter: !filters_floats,
        });
        // A buffer's last frame is zero at first, as that of any other pass is.
        let resolved = |mut channel: Channel| {
            let is_previous = channel.texture == Texture::Input(Input::Previous);
            if is_previous && effect.output.draws != Draws::Picture {
                channel.texture = effect.texture();
            }
            channel
        };
        for (channel, bound) in effect.channels.iter().enumerate() {
            let default = match channel {
                0 => Texture::Input(Input::Picture),
                _ => Texture::Noise {
                    channel: channel - 1,
                    is_flipped: usage.expects_flipped_noise(),
                },
            };
            if usage.reads_channel(channel) {
                let bound = bound.clone().unwrap_or(default.into());
                textures.bind(channel as u32, &resolved(bound));
            }
        }
        for (slot, input, names) in SLOT_NAMES {
            if names.iter().any(|name| usage.mentions(name)) {
                textures.bind(slot, &resolved(Texture::Input(input).into()));
            }
        }
        let named = effect.named.iter().cloned();
        let named = Vec::from_iter(named.map(|(name, channel)| (name, resolved(channel))));
        textures.add_named(&named, |name| usage.mentions(name));
        textures.check(&effect.source)?;
        let mentions_any = |names: &str| names.split(' ').any(|name| usage.mentions(name));
        Ok(Self {
            textures,
            reads_depth: mentions_any(DEPTH_NAMES),
            reads_play: mentions_any(PLAY_NAMES),
            discards: usage.mentions("discard"),
        })
    }
}

struct WgslUsage<'a> {
    sources: &'a [Source],
    effect: &'a Effect,
}

impl WgslUsage<'_> {
    fn words(&self) -> Vec<&str> {
        let all = self
            .sources
            .iter()
            .flat_map(|source| tokens::of(&source.text));
        all.collect()
    }

    /// Whether `effect` is declared to return four components.
    fn returns_alpha(&self) -> bool {
        let words = self.words();
        let start = words.windows(2).position(|pair| pair == ["fn", "effect"]);
        let signature = words.iter().skip(start.unwrap_or(words.len()));
        (signature.take_while(|&&word| word != "{")).any(|word| word.starts_with("vec4"))
    }
}

impl Usage for WgslUsage<'_> {
    fn mentions(&self, name: &str) -> bool {
        tokens::use_undeclared(self.sources, name)
    }

    /// A lookup's first argument is this channel's number, or is worked out by the shader. The picture
    /// has a name, so only `channel_at` and `channel_size` are taken to reach it in that way.
    fn reads_channel(&self, channel: usize) -> bool {
        let is_picture = channel == 0 && self.effect.channels[0].is_none();
        let is_texture = |word: &str| {
            let mut fixed = SLOT_NAMES.iter().flat_map(|(.., names)| *names);
            fixed.any(|name| *name == word)
                || self.effect.named.iter().any(|(name, _)| name == word)
        };
        self.words().windows(4).any(|call| {
            let [function, "(", first, next] = *call else {
                return false;
            };
            let is_for_channels = matches!(function, "channel_at" | "channel_size");
            let is_alone = next == "," || next == ")";
            (is_for_channels || LOOKUPS.contains(&function))
                && match first.trim_end_matches('i').parse::<usize>() {
                    Ok(number) if is_alone => number == channel,
                    _ if is_alone && is_texture(first) => false,
                    _ => is_for_channels || !is_picture,
                }
        })
    }

    fn asks_for_levels(&self) -> bool {
        self.mentions("texture_level") || self.mentions("texture_grad")
    }
}
