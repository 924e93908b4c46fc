//! The workshop's work. A mod has three parts, its shaders, its pictures and its sounds. Each is
//! made anew only if it has changed, and if that fails the last good one stays.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Order, understudy};
use crate::audio::Library;
use crate::host::console::{self, shown};
use crate::level::{Art, Files};
use crate::mods::{self, Listing, Mod, Origin, Problem, Selection};
use crate::render::gpu::{Gpu, GpuError};
use crate::render::{Look, Manner};
use crate::scene::Scene;
use crate::shell::{Concern, Event, Modding};

pub struct Compiled {
    /// The device that it is for.
    pub gpu: Gpu,
    pub look: Look,
    pub is_newly_chosen: bool,
}

pub enum Product {
    Look(Compiled),
    Sounds(Library),
    /// The id of the mod that the next run is to begin with.
    Remembered(Option<String>),
    Event(Event),
}

type Showing = dyn Fn(&Gpu) -> (Scene, Manner) + Send;
type Part = fn(&mut Bench, &Mod) -> Result<(), Problem>;

pub struct Bench {
    selection: Selection,
    /// The chosen mod is the saved one, rather than the command line's.
    is_remembered: bool,
    own_mods: PathBuf,
    /// What the window is drawing.
    showing: Box<Showing>,
    deliver: Box<dyn FnMut(Product) + Send>,
    gpu: Option<Gpu>,
    is_stale: bool,
    /// What runs is still that of another mod.
    is_newly_chosen: bool,
    look: Look,
    art_files: Files,
    art: Arc<Art>,
    sound_files: Files,
    problems: Vec<Problem>,
    warnings: Vec<Problem>,
    /// The headlines of those that have been told and are not yet mended.
    told: Vec<String>,
}

impl Bench {
    pub fn new(
        (selection, is_remembered): (Selection, bool),
        own_mods: PathBuf,
        showing: impl Fn(&Gpu) -> (Scene, Manner) + Send + 'static,
        deliver: impl FnMut(Product) + Send + 'static,
    ) -> Self {
        Self {
            selection,
            is_remembered,
            own_mods,
            showing: Box::new(showing),
            deliver: Box::new(deliver),
            gpu: None,
            is_stale: false,
            is_newly_chosen: false,
            look: Look::default(),
            art_files: Files::stock(),
            art: Art::stock(),
            sound_files: Files::stock(),
            problems: Vec::new(),
            warnings: Vec::new(),
            told: Vec::new(),
        }
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn has_problems(&self) -> bool {
        !self.problems.is_empty()
    }

    pub fn take(&mut self, order: Order) {
        match order {
            Order::List => return self.list(),
            Order::Changed { .. } => {}
            Order::Device(gpu) => self.gpu = Some(gpu),
            Order::DeviceLost(cause, _until_let_go) => {
                (self.gpu, self.look) = (None, Look::default());
                let was_on = std::mem::take(&mut self.selection) != Selection::default();
                let what_now = if was_on { " with the mod off" } else { "" };
                self.say(format!("Playing on{what_now}, after {cause}."));
                self.is_newly_chosen = true;
            }
            Order::Choose(chosen) => {
                self.selection.effects.retain(|_| chosen.is_some());
                self.selection.chosen = chosen;
                (self.is_newly_chosen, self.is_remembered) = (true, true);
                // Choosing a mod again starts it afresh.
                self.look = Look::default();
            }
        }
        self.is_stale = true;
    }

    /// Brings what runs up to date with the files.
    pub fn work(&mut self) {
        if self.gpu.is_none() || !std::mem::take(&mut self.is_stale) {
            return;
        }
        let is_new = self.is_newly_chosen;
        let read = self.selection.read();
        self.problems = read.as_ref().err().into_iter().cloned().collect();
        for part in [Self::compile, Self::restyle, Self::restock] as [Part; 3] {
            let made = read.as_ref().ok().map(|this| part(self, this));
            if is_new && !matches!(made, Some(Ok(()))) {
                let stock = part(self, &Mod::default());
                self.problems.extend(stock.err());
            }
            self.problems.extend(made.and_then(Result::err));
        }
        self.is_newly_chosen = false;
        self.warnings = read
            .map(|this| this.warnings(&self.art))
            .unwrap_or_default();
        let chosen = self.selection.chosen.as_ref();
        // Only now, so that a mod which brings the driver down with it is not tried at every start.
        if is_new && self.is_remembered {
            (self.deliver)(Product::Remembered(chosen.map(Origin::id)));
        }
        (self.deliver)(Product::Event(Event::Modded(Modding {
            chosen: chosen.map(Listing::of),
            sliders: self.look.sliders().into(),
            needs_gpu: self.look.needs_gpu(),
            is_on_disk: self.selection.origins().any(|one| one.path().is_some()),
        })));
    }

    /// Tells the terminal of each new problem, and the screen of the first that stands.
    pub fn report(&mut self) {
        let told = std::mem::take(&mut self.told);
        let is_new = |problem: &&Problem| !told.contains(&problem.headline());
        let all = || self.problems.iter().chain(&self.warnings);
        all().filter(is_new).for_each(console::problem);
        self.told = all().map(Problem::headline).collect();
        let warnings = self.warnings.iter().filter(is_new);
        let notices: Vec<_> = (warnings.map(|one| Event::Notice(one.notice()))).collect();
        notices.into_iter().for_each(|notice| self.send(notice));
        self.send(Event::Problem(
            Concern::Files,
            self.problems.first().cloned(),
        ));
    }

    pub fn say(&mut self, message: String) {
        console::message(&message);
        self.send(Event::Notice(message));
    }

    fn send(&mut self, event: Event) {
        (self.deliver)(Product::Event(event));
    }

    fn list(&mut self) {
        // So that it is there to put mods in. If it cannot be made, it holds none.
        let _ = std::fs::create_dir_all(&self.own_mods);
        self.send(Event::Mods(
            mods::list(&self.own_mods),
            shown(&self.own_mods),
        ));
    }

    fn compile(&mut self, this: &Mod) -> Result<(), Problem> {
        let Some(gpu) = self.gpu.clone() else {
            return Ok(());
        };
        let _turn = gpu.take_turn();
        let look = match self.look.revised(&gpu, this) {
            Ok(look) => look,
            Err(GpuError::Mod(problem)) => return Err(problem),
            // The window finds that the device has failed with its next frame.
            Err(other) => return Err(Problem::of(this.title.clone(), other.to_string())),
        };
        let (scene, manner) = (self.showing)(&gpu);
        look.prepare(&gpu, &scene, &manner)?;
        let is_lavapipe =
            gpu.is_software() && gpu.adapter.get_info().backend == wgpu::Backend::Vulkan;
        if is_lavapipe && look.has_other_hooks_than(&self.look) {
            // Whatever goes wrong here, the window meets and reports by itself.
            let _ = understudy::rehearse(&gpu, this, &scene, &manner);
        }
        if look.renderer(manner.renderer) != manner.renderer && !self.look.needs_gpu() {
            self.say(Modding::NEEDS_GPU.into());
        }
        self.look = look.clone();
        (self.deliver)(Product::Look(Compiled {
            gpu: gpu.clone(),
            look,
            is_newly_chosen: self.is_newly_chosen,
        }));
        Ok(())
    }

    fn restyle(&mut self, this: &Mod) -> Result<(), Problem> {
        let files = this.files.only(&Mod::ART);
        if files != self.art_files {
            self.art = this.art()?;
            self.art_files = files.clone();
            self.send(Event::Restyled(files, self.art.clone()));
        }
        Ok(())
    }

    fn restock(&mut self, this: &Mod) -> Result<(), Problem> {
        let files = this.files.only(&Library::FILES);
        if files != self.sound_files {
            (self.deliver)(Product::Sounds(Library::of_mod(this)?));
            self.sound_files = files;
        }
        Ok(())
    }
}
