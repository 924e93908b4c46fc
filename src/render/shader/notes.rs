//! Finds the annotations in a mod shader's comments: `@slider`, `@scale` and `@covers_hud`.

use std::ops::Range;

use super::glsl_text::GlslText;
use super::slider_note::{self, SLIDER_HELP};
use super::{glsl, tokens};
use crate::files::quoted;
use crate::files::text::first_word;
use crate::mods::{FileDiagnostic, SCALES, Slider, Source};

/// The length of `raycade_sliders` in the shader.
pub const MAX_SLIDERS: usize = 128;

/// The annotations of the files of one program.
pub struct Notes {
    /// Each slider, with its file and the byte range of its variable's name.
    pub sliders: Vec<(Slider, Source, Range<usize>)>,
    /// For an effect, the size of its output as a fraction of the picture's width and height.
    pub scale: f32,
    /// An effect that is to be drawn after the game's HUD.
    pub covers_hud: bool,
}

impl Notes {
    /// `program` is files of one language, and if that is GLSL, in the order of compiling.
    pub fn read(program: &[Source]) -> Result<Self, FileDiagnostic> {
        let mut notes = Self {
            sliders: Vec::new(),
            scale: 1.0,
            covers_hud: false,
        };
        for (source, range) in line_comments(program) {
            let before = &source.text[..range.start];
            let code = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
            let first_line = source.text[range].lines().next().unwrap_or_default();
            let comment = first_line.strip_prefix("//").unwrap_or(first_line);
            let problem = |message: String| source.error(source.range_of(comment.trim()), message);
            match first_word(comment) {
                ("@slider", rest) => {
                    let parsed = slider_note::parse(source, code, rest);
                    let (sliders, at) =
                        parsed.map_err(|why| problem(why).with_help(SLIDER_HELP))?;
                    let placed = |slider| (slider, source.clone(), at.clone());
                    notes.sliders.extend(sliders.into_iter().map(placed));
                }
                ("@scale", rest) => {
                    let (min, max) = SCALES.into_inner();
                    let scale = rest.parse().ok().filter(|scale| SCALES.contains(scale));
                    let message = format!("`@scale` takes a number from {min} to {max}");
                    notes.scale = scale.ok_or_else(|| problem(message))?;
                }
                ("@covers_hud", _) => notes.covers_hud = true,
                (word, rest)
                    if word.starts_with("@sl") && rest.starts_with('"') && rest.contains("..") =>
                {
                    return Err(problem(format!("{} is not `@slider`", quoted(word))));
                }
                _ => {}
            }
        }
        Ok(notes)
    }
}

/// The files and byte ranges of the `//` comments that count: not those inside a block comment, or in
/// GLSL that `#if` skips. GLSL that cannot be preprocessed has none, and compiling it reports why.
fn line_comments(program: &[Source]) -> Vec<(&Source, Range<usize>)> {
    if program.iter().all(Source::is_wgsl) {
        let of_each = program.iter().flat_map(|source| {
            tokens::line_comments(&source.text).map(move |it| (source, source.range_of(it)))
        });
        return of_each.collect();
    }
    let text = GlslText::new(program.into());
    let comments = glsl::line_comments(&text.joined).unwrap_or_default();
    let places = comments.into_iter().map(|range| text.location(range));
    (places.map(|place| (&program[place.number as usize], place.at))).collect()
}

/// The sliders that `programs` declare, each once.
pub fn sliders(programs: &[Vec<Source>]) -> Result<Vec<Slider>, FileDiagnostic> {
    let mut all: Vec<Slider> = Vec::new();
    for program in programs {
        for (slider, source, at) in Notes::read(program)?.sliders {
            let message = match all.iter().find(|known| known.is_same_as(&slider)) {
                Some(known) if *known == slider => continue,
                Some(_) => "another file of the mod declares this slider differently".into(),
                None if all.len() < MAX_SLIDERS => {
                    all.push(slider);
                    continue;
                }
                None => format!("the sliders pass the limit of {MAX_SLIDERS}"),
            };
            return Err(source.error(at, message));
        }
    }
    Ok(all)
}
