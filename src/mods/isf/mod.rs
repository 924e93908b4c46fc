//! Loads a shader in the Interactive Shader Format (ISF): GLSL under a JSON header that declares its
//! inputs and passes. Each pass becomes an [`Effect`], with generated GLSL round the file's own.

mod header;
mod inputs;

use super::chain::{self, ChainFiles};
use super::effect::{Channel, Draws, Effect, Format, Input, Output, Size, Texture};
use super::manifest::ModPath;
use super::size_formula::SizeFormula;
use super::{FileDiagnostic, Source};
use crate::files::{builtin, quoted};
use header::{Header, Kind, Pass};

/// Renames the vertex shader's `main`, so that the fragment shader can have its own.
const BEFORE_VERTEX: &str = "raycade_new_scope\n#define main isf_vertexMain";
const AFTER_VERTEX: &str = "#undef main\nraycade_new_scope";
const NO_VERTEX: &str = "void isf_vertexMain() {}\nraycade_new_scope";
/// The end of a pass that draws a buffer, and of one that draws the picture. There is nothing
/// behind the picture, so what is transparent is black.
const INTO_BUFFER: &str = "colour = gl_FragColor;";
const INTO_PICTURE: &str = "colour = vec4(gl_FragColor.rgb * clamp(gl_FragColor.a, 0., 1.), 1.);";
/// The pass that is added if the last one draws a buffer, which is bound to its channel 0.
const SHOW_BUFFER: &str = "void mainImage(out vec4 colour, vec2 pixel) {
    colour = texture(iChannel0, pixel / iResolution.xy);
    colour.rgb *= clamp(colour.a, 0., 1.);
}";

/// Whether `source` begins with a comment that holds a JSON object, and has a `main`.
pub fn is_isf(source: &Source) -> bool {
    let has_main = || {
        let mut after_main = source.text.split("main").skip(1);
        after_main.any(|rest| rest.trim_start().starts_with('('))
    };
    !source.is_wgsl() && header::json_of(source).is_some() && has_main()
}

/// Appends the passes of `source`, which is at `path` within its mod, to `effects`.
pub fn add_passes(
    source: &Source,
    path: &str,
    files: &mut ChainFiles,
    effects: &mut Vec<Effect>,
) -> Result<(), FileDiagnostic> {
    let header = Header::read(source)?;
    // Two filters of one mod often give different inputs the same name.
    let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
    let prefix = if files.has(super::MANIFEST) || path.contains('/') {
        stem.rsplit('/').next().unwrap_or(stem)
    } else {
        ""
    };
    let declarations = inputs::declarations(&header.inputs, prefix)
        .map_err(|(name, message)| source.error_at_word(name, message))?;
    let mut before = vec![source.generated(&declarations)];
    before.extend(vertex_stage(source, stem, files)?);
    let images = images(&header, source, path, files)?;

    // A pass with no target shows only if it is the last.
    let last = header.passes.len() - 1;
    let numbered = header.passes.iter().enumerate();
    let drawn: Vec<_> =
        (numbered.filter(|(index, pass)| pass.target.is_some() || *index == last)).collect();
    let first = effects.len();
    for &(index, pass) in &drawn {
        let prelude = builtin::text("shaders/effect/isf.glsl");
        let prelude = source.generated(&format!("const int PASSINDEX = {index};\n{prelude}"));
        let (draws, ending) = match pass.target {
            Some(_) => (Draws::Buffer, INTO_BUFFER),
            None => (Draws::Picture, INTO_PICTURE),
        };
        let entry_point = format!(
            "raycade_new_scope
void mainImage(out vec4 colour, vec2 pixel) {{ isf_vertexMain(); main(); {ending} }}"
        );
        effects.push(Effect {
            before: [vec![prelude], before.clone()].concat(),
            after: vec![source.generated(&entry_point)],
            name: pass.target.as_ref().map(|name| name.0.clone()),
            place: effects.len(),
            named: images.clone(),
            output: Output {
                draws,
                size: size(pass, &header, source)?,
                format: pass.is_float.0.then_some(Format::Rgba32f),
                keep_alpha: None,
            },
            ..Effect::plain(source.clone())
        });
        chain::check_length(effects)?;
    }
    link_targets(&mut effects[first..], &header);
    let final_pass = &effects[effects.len() - 1];
    if final_pass.output.draws == Draws::Buffer {
        effects.push(Effect {
            place: effects.len(),
            channels: [Some(final_pass.texture().into()), None, None, None],
            ..Effect::plain(source.generated(SHOW_BUFFER))
        });
    }
    Ok(())
}

/// Returns the texts between the inputs and the fragment shader. A vertex shader beside the file
/// runs for each pixel, which gives the same varyings as long as it does not move the corners.
fn vertex_stage(
    source: &Source,
    stem: &str,
    files: &mut ChainFiles,
) -> Result<Vec<Source>, FileDiagnostic> {
    let path = format!("{stem}.vs");
    if !files.has(&path) {
        return Ok(vec![source.generated(NO_VERTEX)]);
    }
    let vertex = files.source(&path)?;
    Ok(vec![
        source.generated(BEFORE_VERTEX),
        vertex,
        source.generated(AFTER_VERTEX),
    ])
}

/// Returns the textures of the header's inputs and imported pictures.
fn images(
    header: &Header,
    source: &Source,
    path: &str,
    files: &mut ChainFiles,
) -> Result<Vec<(String, Channel)>, FileDiagnostic> {
    let mut images = Vec::new();
    for input in &header.inputs {
        let texture = match input.kind {
            Kind::Image => Input::Video,
            Kind::Audio => Input::Wave,
            Kind::AudioFft => Input::Spectrum,
            _ => continue,
        };
        images.push((input.name.0.clone(), Texture::Input(texture).into()));
    }
    let folder = path.rfind('/').map_or("", |end| &path[..=end]);
    for (name, imported) in &header.imported {
        let whole = ModPath::try_from(format!("{folder}{}", imported.path));
        let whole = whole.map_err(|cause| source.error_at_word(&name.0, cause))?;
        let channel = Channel {
            wrap: super::Wrap::Clamp,
            ..Texture::Files(vec![files.picture(&whole.0)?]).into()
        };
        images.push((name.0.clone(), channel));
    }
    Ok(images)
}

fn size(pass: &Pass, header: &Header, source: &Source) -> Result<Option<Size>, FileDiagnostic> {
    if pass.width.is_none() && pass.height.is_none() {
        return Ok(None);
    }
    let is_known = |name: &str| {
        let mut inputs = header.inputs.iter();
        matches!(name, "WIDTH" | "HEIGHT") || inputs.any(|input| input.name.0 == name)
    };
    let formula = |given: &Option<serde_json::Value>, default: &str| {
        let text = match given {
            Some(serde_json::Value::String(text)) => text.clone(),
            Some(number) => number.to_string(),
            None => default.into(),
        };
        SizeFormula::new(&text, is_known).map_err(|cause| {
            source.error_at_word(&text, format!("the size {}: {cause}", quoted(&text)))
        })
    };
    Ok(Some(Size::Formulas([
        formula(&pass.width, "$WIDTH")?,
        formula(&pass.height, "$HEIGHT")?,
    ])))
}

/// Gives each of one file's passes the names of their targets. Of several passes that have one
/// target, a reader sees the last to have run. Unless a target is persistent, it is black until one has.
fn link_targets(passes: &mut [Effect], header: &Header) {
    let is_persistent = |name: &str| {
        let mut writers = header
            .passes
            .iter()
            .filter(|it| it.target.as_ref().is_some_and(|it| it.0 == name));
        writers.any(|pass| pass.is_persistent.0)
    };
    let targets: Vec<_> = (passes.iter())
        .map(|pass| Some((pass.name.clone()?, Channel::from(pass.texture()))))
        .collect();
    for (index, pass) in passes.iter_mut().enumerate() {
        let (earlier, later) = targets.split_at(index);
        let of_last_frame =
            later
                .iter()
                .rev()
                .flatten()
                .map(|(name, channel)| match is_persistent(name) {
                    true => (name.clone(), channel.clone()),
                    false => (name.clone(), Texture::Input(Input::None).into()),
                });
        for (name, channel) in earlier.iter().rev().flatten().cloned().chain(of_last_frame) {
            if pass.named.iter().all(|(known, _)| *known != name) {
                pass.named.push((name, channel));
            }
        }
    }
}
