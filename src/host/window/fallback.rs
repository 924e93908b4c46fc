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

    /// The look of another mod is no fallback for a `newly_chosen` one.
    pub fn want(&mut self, look: Look, newly_chosen: bool) {
        if newly_chosen {
            self.good = Look::default();
        }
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

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use super::*;
    use crate::level::Art;
    use crate::render::{Manner, Options, Renderer};
    use crate::scene::{Scene, Stage, World};
    use crate::testing::{gpu, try_mod};

    const GREEN: &str = "fn effect(uv: vec2f) -> vec3f { return vec3(0.0, 1.0, 0.0); }";
    const RED_IF_IT_ENDS: &str = "var<private> pace = 0.0; // @slider \"Pace\" 0..1
        fn effect(uv: vec2f) -> vec3f {
            var red = 0.0;
            while red < 1.0 { red += pace; }
            return vec3(red, 0.0, 0.0);
        }";

    fn look(effect: &str) -> Look {
        let own = try_mod(&[("effects/a.wgsl", effect)]).unwrap();
        Look::default().revised(&gpu(), &own).unwrap()
    }

    #[test]
    fn a_spent_budget_brings_the_last_good_look_back_until_a_slider_moves() {
        let (mail, inbox) = Mail::new();
        let (mut looks, mut compositor) = (Fallback::new(mail), Compositor::new(&gpu()));
        let stage = Stage::new(&Art::stock());
        let scene = Scene::new(World::Flat(stage.clone()), stage);
        let manner = Manner::plain(Renderer::Gpu, Options::standard(UVec2::splat(8)));
        let mut frame = |look: &Look, pace: f64| {
            looks.want(look.clone(), false);
            for slider in look.sliders() {
                Arc::make_mut(&mut compositor.dials).set(slider, pace);
            }
            let picture = looks.draw(&mut compositor, |it| it.picture(&scene, &manner));
            let told = inbox.try_iter().flatten().last();
            let is_broken = told.map(|it| matches!(it, Event::Problem(_, Some(_))));
            (picture.unwrap()[(0, 0)].0, is_broken)
        };
        let (green, red) = (look(GREEN), look(RED_IF_IT_ENDS));
        assert_eq!(frame(&green, 0.0), ([0, 255, 0, 255], Some(false)));
        assert_eq!(frame(&red, 0.0), ([0, 255, 0, 255], Some(true)));
        assert_eq!(frame(&red, 0.0), ([0, 255, 0, 255], None));
        assert_eq!(frame(&red, 0.5), ([255, 0, 0, 255], Some(false)));
        // Now it is its own last good look, and only the stock one is left.
        assert_eq!(frame(&red, 0.0), (crate::scene::colour::NIGHT, Some(true)));
    }
}
