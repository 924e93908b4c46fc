//! Falls back to the last shaders that worked when a mod's newer ones fail while drawing, for
//! example by exceeding their loop budget.

use std::sync::Arc;

use crate::host::console;
use crate::host::simulation::EventSender;
use crate::mods::{FileDiagnostic, SliderValues};
use crate::render::device::{BudgetCheck, GpuError};
use crate::render::{Compositor, ShaderSet};
use crate::shell::{DiagnosticSource, Event};

/// Chooses the shaders for each frame: the newest, else the last good ones, else the stock ones.
pub struct ShaderFallback {
    sender: EventSender,
    /// The newest shaders from the mod compiler.
    wanted: ShaderSet,
    /// The last shaders that drew a frame.
    last_good: ShaderSet,
    /// The slider values with which `wanted` failed. A slider may have been the cause, so it is
    /// tried again when they change.
    failed_with: Option<Arc<SliderValues>>,
    /// The slider values with which `wanted` has drawn a frame within its loop budget.
    passed_with: Option<Arc<SliderValues>>,
    /// The headline of the error that is on the screen.
    shown_error: Option<String>,
}

impl ShaderFallback {
    /// Starts with the stock shaders, and clears any drawing error from the screen.
    pub fn new(sender: EventSender) -> Self {
        sender.send(Event::Diagnostic(DiagnosticSource::Drawing, None));
        Self {
            sender,
            wanted: ShaderSet::default(),
            last_good: ShaderSet::default(),
            failed_with: None,
            passed_with: None,
            shown_error: None,
        }
    }

    /// Sets the shaders to try. `newly_chosen` means that they are another mod's, so the last good
    /// ones are forgotten.
    pub fn set_wanted(&mut self, shaders: ShaderSet, newly_chosen: bool) {
        if newly_chosen {
            self.last_good = ShaderSet::default();
        }
        if !shaders.is_same_as(&self.wanted) {
            self.wanted = shaders;
            self.failed_with = None;
            self.passed_with = None;
        }
    }

    /// Tries the wanted shaders again in the next frame, if they have failed.
    pub fn retry(&mut self) {
        self.failed_with = None;
    }

    /// Returns whether the wanted shaders differ from the stock ones.
    pub fn is_modded(&self) -> bool {
        !self.wanted.is_stock()
    }

    /// Returns the shaders that drew the last frame, or `None` if they were the stock ones.
    pub fn running_mod(&self) -> Option<&ShaderSet> {
        Some(&self.last_good).filter(|shaders| !shaders.is_stock())
    }

    /// Calls `draw` with the wanted shaders, and again with a fallback if they fail. Whatever
    /// `check` says, the first frame with new shaders or slider values is waited for, so that an
    /// endless loop never shows a bad frame.
    pub fn draw<T>(
        &mut self,
        compositor: &mut Compositor,
        check: BudgetCheck,
        mut draw: impl FnMut(&mut Compositor) -> Result<T, GpuError>,
    ) -> Result<T, GpuError> {
        self.failed_with
            .take_if(|sliders| *sliders != compositor.slider_values);
        if self.failed_with.is_none() {
            let has_passed = self.passed_with.take().as_ref() == Some(&compositor.slider_values);
            compositor.budget_check = if has_passed { check } else { BudgetCheck::Wait };
            compositor.shaders = self.wanted.clone();
            match draw(compositor) {
                Err(GpuError::Mod(problem)) => self.report_error(Some(problem)),
                drawn => {
                    self.last_good = self.wanted.clone();
                    self.passed_with = Some(compositor.slider_values.clone());
                    self.report_error(None);
                    return drawn;
                }
            }
            self.failed_with = Some(compositor.slider_values.clone());
            compositor.budget_check = BudgetCheck::Wait;
        } else {
            compositor.budget_check = check;
        }
        compositor.shaders = self.last_good.clone();
        match draw(compositor) {
            Err(GpuError::Mod(_)) => {
                self.last_good = ShaderSet::default();
                compositor.shaders = ShaderSet::default();
                draw(compositor)
            }
            drawn => drawn,
        }
    }

    /// Prints and shows an error, unless it is already shown. `None` clears the screen's.
    fn report_error(&mut self, problem: Option<FileDiagnostic>) {
        let headline = problem.as_ref().map(FileDiagnostic::headline);
        if headline != self.shown_error {
            self.shown_error = headline;
            problem.iter().for_each(console::diagnostic);
            self.sender
                .send(Event::Diagnostic(DiagnosticSource::Drawing, problem));
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use super::*;
    use crate::art::SpriteLibrary;
    use crate::render::{Options, RenderSettings, Renderer};
    use crate::scene::{Scene, SpriteScene, World};
    use crate::testing::{gpu, try_mod};

    const GREEN: &str = "fn effect(uv: vec2f) -> vec3f { return vec3(0.0, 1.0, 0.0); }";
    const RED_IF_IT_ENDS: &str = "var<private> pace = 0.0; // @slider \"Pace\" 0..1
        fn effect(uv: vec2f) -> vec3f {
            var red = 0.0;
            while red < 1.0 { red += pace; }
            return vec3(red, 0.0, 0.0);
        }";

    fn empty_frame() -> (Scene, RenderSettings) {
        let sprite_scene = SpriteScene::new(&SpriteLibrary::stock());
        let scene = Scene::new(World::Sprites(sprite_scene.clone()), sprite_scene);
        let render_settings =
            RenderSettings::plain(Renderer::Gpu, Options::standard(UVec2::splat(8)));
        (scene, render_settings)
    }

    fn shaders_with(effect: &str) -> ShaderSet {
        let own = try_mod(&[("effects/a.wgsl", effect)]).unwrap();
        ShaderSet::default().recompiled(&gpu(), &own).unwrap()
    }

    #[test]
    fn an_exceeded_loop_budget_restores_the_last_good_shaders_until_a_slider_moves() {
        let (sender, inbox) = EventSender::new();
        let (mut fallback, mut compositor) = (ShaderFallback::new(sender), Compositor::new(&gpu()));
        let (scene, render_settings) = empty_frame();
        let mut frame = |shaders: &ShaderSet, pace: f64| {
            fallback.set_wanted(shaders.clone(), false);
            for slider in shaders.sliders() {
                Arc::make_mut(&mut compositor.slider_values).set(slider, pace);
            }
            let picture = fallback.draw(&mut compositor, BudgetCheck::Poll, |it| {
                it.picture(&scene, &render_settings)
            });
            let last_event = inbox.try_iter().flatten().last();
            let is_broken = last_event.map(|it| matches!(it, Event::Diagnostic(_, Some(_))));
            (picture.unwrap()[(0, 0)].0, is_broken)
        };
        let (green, red) = (shaders_with(GREEN), shaders_with(RED_IF_IT_ENDS));
        assert_eq!(frame(&green, 0.0), ([0, 255, 0, 255], Some(false)));
        assert_eq!(frame(&red, 0.0), ([0, 255, 0, 255], Some(true)));
        assert_eq!(frame(&red, 0.0), ([0, 255, 0, 255], None));
        assert_eq!(frame(&red, 0.5), ([255, 0, 0, 255], Some(false)));
        // The red effect is now the last good one too, so only the stock shaders are left.
        assert_eq!(frame(&red, 0.0), (crate::scene::colour::NIGHT, Some(true)));
    }

    #[test]
    fn a_loop_budget_exceeded_during_play_is_reported_a_frame_later() {
        let (sender, inbox) = EventSender::new();
        let (mut fallback, mut compositor) = (ShaderFallback::new(sender), Compositor::new(&gpu()));
        let (scene, render_settings) = empty_frame();
        let effect = "fn effect(uv: vec2f) -> vec3f { while frame.time > 1.0 {} return uv.xxx; }";
        fallback.set_wanted(shaders_with(effect), true);
        let is_reported = [0.0, 0.5, 2.0, 2.1].map(|seconds| {
            compositor.clock = crate::render::effects::Clock::fixed(seconds);
            let draw = |it: &mut Compositor| it.picture(&scene, &render_settings);
            fallback
                .draw(&mut compositor, BudgetCheck::Poll, draw)
                .unwrap();
            inbox
                .try_iter()
                .flatten()
                .any(|it| matches!(it, Event::Diagnostic(_, Some(_))))
        });
        assert_eq!(is_reported, [false, false, false, true]);
        assert!(fallback.running_mod().is_none());
    }
}
