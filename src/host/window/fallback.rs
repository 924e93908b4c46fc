//! Goes back to the last look that could be drawn when a newer one fails in the middle of a frame.

use std::sync::Arc;

use crate::host::console;
use crate::host::simulation::Mail;
use crate::mods::{Dials, Problem};
use crate::render::gpu::GpuError;
use crate::render::{Compositor, Look};
use crate::shell::{Concern, Event};

pub struct Fallback {
    mail: Mail,
    wanted: Look,
    good: Look,
    /// The sliders with which the wanted look failed. One of them may have been the cause, so it is
    /// tried again when they change.
    failed_with: Option<Arc<Dials>>,
    /// The headline of the problem that is on the screen.
    told: Option<String>,
}

impl Fallback {
    pub fn new(mail: Mail) -> Self {
        mail.send(Event::Problem(Concern::Drawing, None));
        Self {
            mail,
            wanted: Look::default(),
            good: Look::default(),
            failed_with: None,
            told: None,
        }
    }

    pub fn want(&mut self, look: Look) {
        if !look.is(&self.wanted) {
            (self.wanted, self.failed_with) = (look, None);
        }
    }

    pub fn is_modded(&self) -> bool {
        !self.wanted.is_stock()
    }

    /// Has `draw` draw with the best look that it can.
    pub fn draw<T>(
        &mut self,
        compositor: &mut Compositor,
        mut draw: impl FnMut(&mut Compositor) -> Result<T, GpuError>,
    ) -> Result<T, GpuError> {
        self.failed_with.take_if(|dials| *dials != compositor.dials);
        if self.failed_with.is_none() {
            compositor.look = self.wanted.clone();
            match draw(compositor) {
                Err(GpuError::Mod(problem)) => self.tell(Some(problem)),
                drawn => {
                    self.good = self.wanted.clone();
                    self.tell(None);
                    return drawn;
                }
            }
            self.failed_with = Some(compositor.dials.clone());
        }
        compositor.look = self.good.clone();
        match draw(compositor) {
            Err(GpuError::Mod(_)) => {
                self.good = Look::default();
                compositor.look = Look::default();
                draw(compositor)
            }
            drawn => drawn,
        }
    }

    fn tell(&mut self, problem: Option<Problem>) {
        let headline = problem.as_ref().map(Problem::headline);
        if headline != self.told {
            self.told = headline;
            problem.iter().for_each(console::problem);
            self.mail.send(Event::Problem(Concern::Drawing, problem));
        }
    }
}
