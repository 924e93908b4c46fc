//! Builds the selected mod, on the mod compiler's thread. A mod has four parts: shaders, pictures,
//! sounds and levels. Each is rebuilt only if it has changed, and if that fails the last good one
//! stays.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Command, shader_warmup};
use crate::art::SpriteLibrary;
use crate::audio::SoundLibrary;
use crate::files::Assets;
use crate::host::console::{self, printable_path};
use crate::host::mod_levels::ModLevels;
use crate::mods::{self, FileDiagnostic, Listing, Mod, Origin, Selection};
use crate::render::device::{Gpu, GpuError};
use crate::render::{RenderSettings, ShaderSet};
use crate::scene::Scene;
use crate::shell::{DiagnosticSource, Event, ModStatus};
use crate::store::Folders;

/// A mod's compiled shaders, on their way to the window.
pub struct CompiledShaders {
    /// The device that they were compiled for.
    pub gpu: Gpu,
    pub shaders: ShaderSet,
    /// Whether they belong to a different mod than the last ones, rather than to an edit of it.
    pub is_newly_chosen: bool,
}

/// A result that the builder passes to another thread.
pub enum BuildOutput {
    /// For the window.
    Shaders(CompiledShaders),
    /// For the audio thread.
    Sounds(SoundLibrary),
    /// For the saver: the id of the mod to load at the next start, or `None` for no mod.
    SaveChoice(Option<String>),
    /// For the shell.
    Event(Event),
}

/// Returns the scene that the window is drawing, and its render settings.
type CurrentFrame = dyn Fn(&Gpu) -> (Scene, RenderSettings) + Send;
/// Rebuilds one part of a mod.
type BuildStep = fn(&mut ModBuilder, &Mod) -> Result<(), FileDiagnostic>;

/// Holds the selected mod and the last good build of each part. Call [`Self::handle`] for each
/// command, then [`Self::rebuild`], then [`Self::report`].
pub struct ModBuilder {
    selection: Selection,
    /// Whether the mod came from the menu or the saved choice, rather than from the command line.
    saves_choice: bool,
    /// Whether the choice is to be saved once its shaders have drawn without hanging the GPU.
    is_choice_unsaved: bool,
    /// The ids of the mods that may have saved sliders.
    known_mods: BTreeSet<String>,
    /// Where the user's mods are, and where a zip's levels go.
    folders: Folders,
    /// Lets the builder prepare the pipelines that the next frame needs.
    current_frame: Box<CurrentFrame>,
    deliver: Box<dyn FnMut(BuildOutput) + Send>,
    gpu: Option<Gpu>,
    /// Whether a command has made a rebuild necessary.
    is_stale: bool,
    /// Whether the parts in use still belong to the previous mod.
    is_newly_chosen: bool,
    shaders: ShaderSet,
    /// The files that `art` was built from.
    art_files: Assets,
    art: Arc<SpriteLibrary>,
    /// The files that the sounds were built from.
    sound_files: Assets,
    levels: ModLevels,
    errors: Vec<FileDiagnostic>,
    warnings: Vec<FileDiagnostic>,
    /// The headlines of the diagnostics that have been printed and are not yet mended.
    printed: Vec<String>,
    /// The notices of the warnings that are on the screen and are not yet mended.
    shown_notices: Vec<String>,
}

impl ModBuilder {
    /// Starts with the stock shaders and assets. `deliver` is called with each result.
    pub fn new(
        (selection, saves_choice): (Selection, bool),
        folders: &Folders,
        current_frame: impl Fn(&Gpu) -> (Scene, RenderSettings) + Send + 'static,
        deliver: impl FnMut(BuildOutput) + Send + 'static,
    ) -> Self {
        Self {
            selection,
            saves_choice,
            is_choice_unsaved: false,
            known_mods: BTreeSet::new(),
            folders: folders.clone(),
            current_frame: Box::new(current_frame),
            deliver: Box::new(deliver),
            gpu: None,
            is_stale: false,
            is_newly_chosen: false,
            shaders: ShaderSet::default(),
            art_files: Assets::stock(),
            art: SpriteLibrary::stock(),
            sound_files: Assets::stock(),
            levels: ModLevels::default(),
            errors: Vec::new(),
            warnings: Vec::new(),
            printed: Vec::new(),
            shown_notices: Vec::new(),
        }
    }

    /// Sets the ids of the mods that have saved sliders, so that a mod that has moved can be found.
    pub fn with_known_mods(self, known_mods: BTreeSet<String>) -> Self {
        Self { known_mods, ..self }
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    /// Returns whether the last rebuild found an error or a warning.
    pub fn has_diagnostics(&self) -> bool {
        !self.errors.is_empty() || !self.warnings.is_empty()
    }

    /// Applies a command. Most only mark the mod as needing a [`Self::rebuild`].
    pub fn handle(&mut self, command: Command) {
        match command {
            Command::List => return self.list(),
            Command::Proven(shaders) => {
                if self.is_choice_unsaved && shaders.is_same_as(&self.shaders) {
                    self.save_choice();
                }
                return;
            }
            Command::Changed { .. } => {}
            Command::Device(gpu) => self.gpu = Some(gpu),
            Command::DeviceLost(None, _release_guard) => {
                self.gpu = None;
                self.shaders = ShaderSet::default();
            }
            Command::DeviceLost(Some(cause), _release_guard) => {
                self.gpu = None;
                self.shaders = ShaderSet::default();
                let was_on = std::mem::take(&mut self.selection) != Selection::default();
                let what_now = if was_on { " with the mod off" } else { "" };
                self.notify(format!("Playing on{what_now}, after {cause}."));
                self.is_newly_chosen = true;
            }
            Command::Choose(chosen) => {
                if chosen.is_none() {
                    self.selection.effects.clear();
                }
                self.selection.chosen = chosen;
                self.is_newly_chosen = true;
                self.saves_choice = true;
                // Choosing a mod again starts it afresh.
                self.shaders = ShaderSet::default();
            }
        }
        self.is_stale = true;
    }

    /// Reads the mod and rebuilds the parts that have changed. It does nothing until there is a
    /// device, or if no command has made it necessary.
    pub fn rebuild(&mut self) {
        if self.gpu.is_none() || !std::mem::take(&mut self.is_stale) {
            return;
        }
        let is_new = self.is_newly_chosen;
        self.send(Event::Compiling(self.selection != Selection::default()));
        let read = self.selection.read();
        self.errors = read.as_ref().err().into_iter().cloned().collect();
        let steps: [BuildStep; 4] = [
            Self::build_shaders,
            Self::build_art,
            Self::build_sounds,
            Self::build_levels,
        ];
        for step in steps {
            let made = read.as_ref().ok().map(|contents| step(self, contents));
            //  A broken part of a new mod falls back to stock, not to the previous mod's.
            if is_new && !matches!(made, Some(Ok(()))) {
                let stock = step(self, &Mod::default());
                self.errors.extend(stock.err());
            }
            self.errors.extend(made.and_then(Result::err));
        }
        self.is_newly_chosen = false;
        let (warnings, fingerprints) = read
            .map(|contents| {
                (
                    [contents.warnings(&self.art), ShaderSet::warnings(&contents)].concat(),
                    contents.fingerprints,
                )
            })
            .unwrap_or_default();
        self.warnings = warnings;
        // The choice is saved only once proven, so that a mod that crashes the driver is not loaded
        // again at every start.
        self.is_choice_unsaved |= is_new && self.saves_choice;
        if self.is_choice_unsaved && self.shaders.is_stock() {
            self.save_choice();
        }
        self.known_mods
            .extend(fingerprints.iter().map(|one| one.owner.clone()));
        let is_gone = |id: &&String| Origin::of_id(id).path().is_some_and(|path| !path.exists());
        let gone = self.known_mods.iter().filter(is_gone).cloned().collect();
        self.send(Event::Compiling(false));
        let chosen = self.selection.chosen.as_ref();
        (self.deliver)(BuildOutput::Event(Event::ModChanged(ModStatus {
            fingerprints,
            missing_paths: gone,
            chosen: chosen.map(Listing::of),
            sliders: self.shaders.sliders().into(),
            levels: self.levels.listings(),
            needs_gpu: self.shaders.needs_gpu(),
            is_on_disk: self.selection.origins().any(|one| one.path().is_some()),
        })));
    }

    fn save_choice(&mut self) {
        self.is_choice_unsaved = false;
        (self.deliver)(BuildOutput::SaveChoice(
            self.selection.chosen.as_ref().map(Origin::id),
        ));
    }

    /// Prints each new diagnostic, updates the warnings on the screen, and shows the first error.
    pub fn report(&mut self) {
        let printed = std::mem::take(&mut self.printed);
        let is_new = |problem: &&FileDiagnostic| !printed.contains(&problem.headline());
        let all = || self.errors.iter().chain(&self.warnings);
        all().filter(is_new).for_each(console::diagnostic);
        self.printed = all().map(FileDiagnostic::headline).collect();
        let notices_now = self.warnings.iter().map(FileDiagnostic::notice).collect();
        for notice in std::mem::replace(&mut self.shown_notices, notices_now) {
            if !self.shown_notices.contains(&notice) {
                self.send(Event::NoticeWithdrawn(notice));
            }
        }
        let warnings = self.warnings.iter().filter(is_new);
        let notices: Vec<_> = (warnings.map(|one| Event::Notice(one.notice()))).collect();
        for notice in notices {
            self.send(notice);
        }
        self.send(Event::Diagnostic(
            DiagnosticSource::ModFiles,
            self.errors.first().cloned(),
        ));
    }

    /// Prints `message` and shows it on the screen.
    pub fn notify(&mut self, message: String) {
        console::message(&message);
        self.send(Event::Notice(message));
    }

    fn send(&mut self, event: Event) {
        (self.deliver)(BuildOutput::Event(event));
    }

    fn list(&mut self) {
        let folder = self.folders.mods();
        // Create the folder so that the user can put mods in it. On failure it just lists none.
        let _ = std::fs::create_dir_all(&folder);
        self.send(Event::ModsListed(
            mods::list(&folder),
            printable_path(&folder),
        ));
    }

    fn build_shaders(&mut self, contents: &Mod) -> Result<(), FileDiagnostic> {
        let Some(gpu) = self.gpu.clone() else {
            return Ok(());
        };
        let _turn = gpu.lock_device();
        let shaders = match self.shaders.recompiled(&gpu, contents) {
            Ok(shaders) => shaders,
            Err(GpuError::Mod(problem)) => return Err(problem),
            // The device has failed, which the window detects at its next frame.
            Err(other) => {
                return Err(FileDiagnostic::of(
                    contents.title.clone(),
                    other.to_string(),
                ));
            }
        };
        let (scene, render_settings) = (self.current_frame)(&gpu);
        shaders.prepare(&gpu, &scene, &render_settings)?;
        let is_lavapipe =
            gpu.is_software() && gpu.adapter.get_info().backend == wgpu::Backend::Vulkan;
        if is_lavapipe && shaders.has_other_hooks_than(&self.shaders) {
            // An error is ignored here, since the window meets and reports the same one.
            let _ = shader_warmup::warm_up(&gpu, contents, &scene, &render_settings);
        }
        if shaders.renderer(render_settings.renderer) != render_settings.renderer
            && !self.shaders.needs_gpu()
        {
            self.notify(ModStatus::NEEDS_GPU.into());
        }
        self.shaders = shaders.clone();
        (self.deliver)(BuildOutput::Shaders(CompiledShaders {
            gpu: gpu.clone(),
            shaders,
            is_newly_chosen: self.is_newly_chosen,
        }));
        Ok(())
    }

    fn build_art(&mut self, contents: &Mod) -> Result<(), FileDiagnostic> {
        let files = contents.files.with_prefixes(&Mod::ART_PREFIXES);
        if files != self.art_files {
            self.art = contents.art()?;
            self.art_files = files.clone();
            self.send(Event::AssetsChanged(files, self.art.clone()));
        }
        Ok(())
    }

    fn build_levels(&mut self, contents: &Mod) -> Result<(), FileDiagnostic> {
        self.levels = match &self.selection.chosen {
            Some(origin) => ModLevels::of(origin, contents, &self.folders.level_cache())?,
            None => ModLevels::default(),
        };
        Ok(())
    }

    fn build_sounds(&mut self, contents: &Mod) -> Result<(), FileDiagnostic> {
        let files = contents.files.with_prefixes(&SoundLibrary::PATH_PREFIXES);
        if files != self.sound_files {
            (self.deliver)(BuildOutput::Sounds(SoundLibrary::load_mod(contents)?));
            self.sound_files = files;
        }
        Ok(())
    }
}
