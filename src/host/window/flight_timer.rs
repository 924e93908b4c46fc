//! The window's part in the title screen's benchmark: it has both raycasters draw each frame of the
//! flight, and keeps their times.

use std::mem::take;

use glam::UVec2;

use crate::bench::report::PICTURE_SIZE;
use crate::bench::{FlightTimes, Machine, Run};
use crate::host::simulation::EventSender;
use crate::render::device::{Gpu, GpuError};
use crate::render::raycast::cpu::{Raycaster, Threads};
use crate::render::{
    Compositor, Options, RaycastTimes, RenderSettings, Renderer, ShaderSet, Timing,
};
use crate::scene::{Scene, World};
use crate::shell::{Event, FlightPhase};

/// The frames that are drawn before the flight starts. They compile the shaders and bake the light.
const WARM_UP_FRAMES: u32 = 3;

/// The times of the flight that is under way, or that has just ended.
pub struct FlightTimer {
    sender: EventSender,
    times: FlightTimes,
    /// Frames drawn in the present warm-up.
    warm_frames: u32,
    /// The world in which the flight started, for the report's picture.
    start: Option<World>,
}

impl FlightTimer {
    pub fn new(sender: EventSender) -> Self {
        Self {
            sender,
            times: FlightTimes::default(),
            warm_frames: 0,
            start: None,
        }
    }

    /// Returns the settings of a flight's frames. They are not the player's, so that results compare.
    pub fn settings(size: UVec2) -> RenderSettings {
        RenderSettings {
            timed: true,
            ..RenderSettings::plain(Renderer::Split, Options::standard(size))
        }
    }

    /// Draws and times one frame, with no mod.
    pub fn draw(
        &mut self,
        phase: FlightPhase,
        compositor: &mut Compositor,
        (scene, timing): (&Scene, Timing),
        onto: &wgpu::Texture,
    ) -> Result<RaycastTimes, GpuError> {
        let settings = Self::settings(UVec2::new(onto.width(), onto.height()));
        compositor.shaders = ShaderSet::default();
        let times = compositor.draw(scene, timing, &settings, onto)?;
        match (phase, times.gpu, times.cpu) {
            (FlightPhase::Flying(progress), Some(gpu), Some(cpu)) => {
                self.times.push(progress, settings.options, [gpu, cpu]);
            }
            _ => {
                (self.times, self.start) = (FlightTimes::default(), Some(scene.world.clone()));
                self.warm_frames = (self.warm_frames + 1) % WARM_UP_FRAMES;
                if self.warm_frames == 0 {
                    self.sender.send(Event::FlightWarmedUp);
                }
            }
        }
        Ok(times)
    }

    /// Returns the results of the flight, or why there are none.
    pub fn finish(&mut self, gpu: &Gpu) -> Result<Run, &'static str> {
        let Some(World::FirstPerson(start)) = self.start.take() else {
            return Err("The graphics device was lost during the flight.");
        };
        let mut raycaster = Raycaster::new(Threads::available());
        let picture = raycaster
            .draw(&start.now(), &Options::standard(PICTURE_SIZE))
            .to_image();
        take(&mut self.times).finish(
            &Machine::find(Some(gpu)),
            raycaster.threads.count(),
            picture,
        )
    }
}
