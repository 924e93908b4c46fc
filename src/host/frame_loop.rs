//! Plays a round with no window or thread, and draws it at a fixed frame rate. `raycade shot`,
//! `raycade clip` and `--save` all get their pictures here.

use image::RgbaImage;

use super::console;
use super::headless::LoadedMod;
use crate::audio::{OfflineMix, SoundLibrary};
use crate::game::{Accessibility, Input, Playback, Round};
use crate::render::device::{AdapterChoice, Gpu, GpuError};
use crate::render::effects::Clock;
use crate::render::raycast::cpu;
use crate::render::{Compositor, RenderSettings, Renderer, ShaderSet};
use crate::scene::{AudioCommand, Scene, TICKS_PER_SECOND, World};
use crate::shell::ModStatus;

/// A round, and where its inputs come from.
pub enum Controller {
    /// Nothing is pressed.
    Idle(Round),
    /// The game's bot plays.
    Bot(Round),
    Replay(Box<Playback>),
}

impl Controller {
    pub fn round(&self) -> &Round {
        match self {
            Self::Idle(round) | Self::Bot(round) => round,
            Self::Replay(playback) => &playback.round,
        }
    }

    fn tick(&mut self, cues: &mut Vec<AudioCommand>) {
        match self {
            Self::Idle(round) => round.tick(Input::NONE, cues),
            Self::Bot(round) => round.tick(round.bot_input(), cues),
            Self::Replay(playback) => playback.tick(cues),
        }
    }
}

/// When the frames are drawn.
#[derive(Clone, Copy)]
pub struct Schedule {
    /// The tick that the first frame shows.
    pub first_tick: u64,
    /// Frames per second. It is not 0.
    pub fps: u32,
}

impl Schedule {
    /// The frame rate of `raycade shot --frames`.
    pub const SHOT_FPS: u32 = 60;

    /// Returns the tick that is nearest to the time of frame `index`.
    fn tick_of(self, index: u64) -> u64 {
        let (ticks, fps) = (index * u64::from(TICKS_PER_SECOND), u64::from(self.fps));
        self.first_tick + (ticks + fps / 2) / fps
    }

    /// Returns the time that effects see in frame `index`.
    fn clock_of(self, index: u64) -> Clock {
        let ticks = (index * u64::from(TICKS_PER_SECOND)) as f64 / f64::from(self.fps);
        let seconds = (self.first_tick as f64 + ticks) / f64::from(TICKS_PER_SECOND);
        let mut clock = Clock::fixed(seconds);
        clock.step = 1.0 / f64::from(self.fps);
        clock
    }

    /// Returns how many frames it takes until one is at or after the time of `last_tick`.
    pub fn frames_to_reach(self, last_tick: u64) -> u64 {
        let ticks = last_tick.saturating_sub(self.first_tick);
        (ticks * u64::from(self.fps)).div_ceil(TICKS_PER_SECOND.into()) + 1
    }
}

/// How the frames are drawn.
pub struct FrameOptions {
    pub render_settings: RenderSettings,
    pub accessibility: Accessibility,
    pub shows_hud: bool,
    pub adapter: AdapterChoice,
}

/// Draws one frame after another. One compositor draws them all, so an effect sees what it drew in
/// the frame before.
pub struct FrameLoop<'a> {
    loaded: &'a LoadedMod,
    controller: Controller,
    schedule: Schedule,
    options: FrameOptions,
    /// Ticks run so far. Unlike [`Round::ticks`], it goes on counting after the round is over.
    ticks: u64,
    /// Frames drawn so far.
    frames: u64,
    /// Created by the first frame that needs an adapter.
    compositor: Option<Compositor>,
    /// The game's sound, once a shader that reads it has been compiled.
    sound: Option<OfflineMix>,
    /// The sounds that the ticks since the last frame have asked for.
    cues: Vec<AudioCommand>,
    /// Created by the first frame that is drawn with no adapter.
    raycaster: Option<cpu::Raycaster>,
    /// Whether the HUD is left out because no adapter was found.
    lacks_adapter: bool,
}

impl<'a> FrameLoop<'a> {
    /// Runs the round up to the first frame's tick. It must not have been ticked yet.
    pub fn new(
        loaded: &'a LoadedMod,
        controller: Controller,
        schedule: Schedule,
        options: FrameOptions,
    ) -> Self {
        let mut this = Self {
            loaded,
            controller,
            schedule,
            options,
            ticks: 0,
            frames: 0,
            compositor: None,
            sound: None,
            cues: Vec::new(),
            raycaster: None,
            lacks_adapter: false,
        };
        this.run_until(schedule.first_tick);
        this
    }

    /// Runs the round up to the next frame's time, and draws that frame.
    pub fn next_frame(&mut self) -> Result<RgbaImage, GpuError> {
        self.run_until(self.schedule.tick_of(self.frames));
        let clock = self.schedule.clock_of(self.frames);
        self.frames += 1;
        let mut scene = self.controller.round().scene(self.options.accessibility);
        if !self.options.shows_hud {
            scene.hud.layers.clear();
        }
        self.draw(scene, clock)
    }

    fn run_until(&mut self, tick: u64) {
        self.cues.clear();
        while self.ticks < tick {
            self.controller.tick(&mut self.cues);
            self.ticks += 1;
            // What happens before the first frame is not heard.
            if self.frames == 0 {
                self.cues.clear();
            }
        }
    }

    /// The CPU raycaster needs no adapter for a first-person world without mod shaders, but the HUD
    /// does, so with no adapter it is left out.
    fn draw(&mut self, mut scene: Scene, clock: Clock) -> Result<RgbaImage, GpuError> {
        let render_settings = self.options.render_settings;
        let is_cpu_enough = render_settings.renderer == Renderer::Cpu
            && matches!(scene.world, World::FirstPerson(_))
            && !ShaderSet::is_changed_by(&self.loaded.contents);
        let wants_adapter = !is_cpu_enough || !(scene.hud.is_empty() || self.lacks_adapter);
        if wants_adapter && self.compositor.is_none() {
            self.open_adapter(is_cpu_enough)?;
        }
        match (&mut self.compositor, &mut scene.world) {
            (Some(compositor), world) => {
                if let World::FirstPerson(first_person) = world {
                    // Drop a grade that has no visible effect, so that its pass is not compiled.
                    first_person.grade = first_person.visible_grade().copied();
                }
                compositor.clock = clock;
                if let Some(sound) = &mut self.sound {
                    let music = self.controller.round().music();
                    let samples = sound.advance(music, self.cues.drain(..), clock.step);
                    compositor.sound.analyse(samples);
                }
                compositor.picture(&scene, &render_settings)
            }
            (None, World::FirstPerson(first_person)) => {
                let raycaster = (self.raycaster)
                    .get_or_insert_with(|| cpu::Raycaster::new(cpu::Threads::available()));
                let view = first_person.now();
                Ok(raycaster.draw(&view, &render_settings.options).to_image())
            }
            (None, World::Sprites(_)) => unreachable!("a 2D world has an adapter or has failed"),
        }
    }

    /// Creates the compositor. Having no adapter is no error if `is_optional`.
    fn open_adapter(&mut self, is_optional: bool) -> Result<(), GpuError> {
        let gpu = match Gpu::headless(&self.options.adapter) {
            Ok(gpu) => gpu,
            Err(_) if is_optional => {
                console::message("The HUD is left out, since no adapter can draw it.");
                self.lacks_adapter = true;
                return Ok(());
            }
            // If there is no adapter and the mod is broken too, report the mod's error.
            Err(error) => {
                ShaderSet::verify(&self.loaded.contents)?;
                return Err(error);
            }
        };
        let compositor = self.loaded.compositor(&gpu, 0.0)?;
        let wanted = self.options.render_settings.renderer;
        if compositor.shaders.renderer(wanted) != wanted {
            console::message(ModStatus::NEEDS_GPU);
        }
        if compositor.shaders.reads_sound() {
            self.sound = Some(OfflineMix::new(SoundLibrary::load_mod(
                &self.loaded.contents,
            )?));
        }
        self.compositor = Some(compositor);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_shows_the_nearest_tick_with_no_drift_and_effects_see_its_own_time() {
        let schedule = Schedule {
            first_tick: 240,
            fps: 25,
        };
        let ticks = [0, 1, 2, 3, 2500].map(|index| schedule.tick_of(index));
        assert_eq!(ticks, [240, 245, 250, 254, 12_240]);
        let clock = schedule.clock_of(3);
        assert!((clock.seconds - 2.12).abs() < 1e-12 && clock.step == 0.04);
    }

    #[test]
    fn the_last_frame_is_the_first_that_reaches_the_end() {
        let schedule = Schedule {
            first_tick: 100,
            fps: 30,
        };
        let counts = [100, 101, 104, 105].map(|tick| schedule.frames_to_reach(tick));
        assert_eq!(counts, [1, 2, 2, 3]);
    }
}
