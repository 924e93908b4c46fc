//! Works out, from what the programs of a mod read, when each pass runs and what textures it needs.

use crate::mods::{Draws, Input, Texture};
use crate::render::ShaderSet;
use crate::render::mod_program::ModProgram;

/// How one pass of the chain is run.
#[derive(Clone, Copy)]
pub struct PassPlan {
    /// The index in the chain of the first pass of its mod.
    pub first: usize,
    /// It depends on nothing that the world draws, so it runs before that, and hooks see it at once.
    pub runs_before_world: bool,
    /// It runs over a 2D world, and over a first-person one. A sky is not drawn for a 2D game.
    pub runs_over: [bool; 2],
    /// How many textures it keeps: two to read its last frame, or none to borrow one for a frame.
    pub textures: usize,
    /// Some reader of its output uses mip levels.
    pub has_levels: bool,
}

/// Returns the index in the chain of each pass that `program` reads, and whether it reads its mip
/// levels. `first` is the index of the first pass of the program's mod.
fn passes_read(program: &ModProgram, first: usize) -> impl Iterator<Item = (usize, bool)> {
    program
        .inputs
        .iter()
        .filter_map(move |input| match input.texture {
            Texture::Pass { place, .. } => Some((first + place, input.has_levels)),
            _ => None,
        })
}

/// Plans each effect of `shaders`.
pub fn plan(shaders: &ShaderSet) -> Vec<PassPlan> {
    let effects = &shaders.effects;
    let first_of = |index: usize| index - effects[index].spec.place;
    let reads_of = |index: usize| passes_read(&effects[index].program, first_of(index));
    // The main mod, which has the hooks, is the first of the chain.
    let hooks = [
        shaders.batch.as_ref().map(|batch| &batch.program),
        shaders
            .raycaster
            .as_ref()
            .map(|raycaster| &raycaster.program),
    ];
    let read_by_hooks =
        hooks.map(|it| Vec::from_iter(it.into_iter().flat_map(|it| passes_read(it, 0))));
    let every_read: Vec<_> = ((0..effects.len()).flat_map(reads_of))
        .chain(read_by_hooks.concat())
        .collect();

    // Whether each pass shows in a 2D world, and in a first-person one.
    let shows = [0, 1].map(|world| {
        let is_shown = |index: &usize| match effects[*index].draws() {
            Draws::Picture => true,
            Draws::Backdrop => world == 0,
            Draws::Buffer | Draws::Cube => false,
        };
        let mut waiting: Vec<_> = (0..effects.len()).filter(is_shown).collect();
        waiting.extend(read_by_hooks[world].iter().map(|(index, _)| index));
        let mut shows = vec![false; effects.len()];
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut shows[index], true) {
                waiting.extend(reads_of(index).map(|(read, _)| read));
            }
        }
        shows
    });

    let mut plans: Vec<PassPlan> = Vec::new();
    for (index, effect) in effects.iter().enumerate() {
        let reads = |reader, read| reads_of(reader).any(|(other, _)| other == read);
        let needs_world = effect.draws() == Draws::Picture
            || effect.reads_depth
            || effect.program.inputs.iter().any(|input| input.is_picture());
        // Two passes of which one reads the other must stay in their order.
        let follows_late_pass = (0..index).any(|earlier| {
            !plans[earlier].runs_before_world && (reads(index, earlier) || reads(earlier, index))
        });
        let mut readers = every_read.iter().filter(|(read, _)| *read == index);
        let is_buffer = effect.draws() != Draws::Picture;
        let needs_two =
            reads(index, index) || effect.reads(Input::Previous) || (is_buffer && effect.discards);
        let needs_one = is_buffer || readers.clone().next().is_some();
        plans.push(PassPlan {
            first: first_of(index),
            runs_before_world: effect.draws() == Draws::Backdrop
                || !(needs_world || follows_late_pass),
            runs_over: [0, 1].map(|world| shows[world][index] || !shows[1 - world][index]),
            textures: if needs_two { 2 } else { usize::from(needs_one) },
            has_levels: readers.any(|&(_, has_levels)| has_levels),
        });
    }
    plans
}
