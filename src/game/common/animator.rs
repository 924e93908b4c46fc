//! Plays one sprite's animations as the table of sprites declares them.

use super::TICK;
use crate::level::{AnimationId, Art, FrameId, Then};

#[derive(Clone, Debug)]
pub struct Animator {
    sprite: &'static str,
    animation: AnimationId,
    /// `None` once the animation has ended.
    step: Option<usize>,
    /// Seconds into the step.
    elapsed: f32,
    /// The step has begun, and the next tick plays its sound.
    unheard: bool,
}

impl Animator {
    pub fn new(sprite: &'static str, animation: &str) -> Self {
        Self {
            sprite,
            animation: Art::animation_id(sprite, animation),
            step: Some(0),
            elapsed: 0.0,
            unheard: true,
        }
    }

    /// Starts an animation, unless it is playing already or one of a higher priority is.
    pub fn play(&mut self, art: &Art, animation: &str) {
        let next = Self::new(self.sprite, animation);
        let [new, old] = [next.animation, self.animation].map(|id| art.animation(id).priority);
        if self.step.is_none() || (next.animation != self.animation && new >= old) {
            *self = next;
        }
    }

    /// `hear` is given the sound of each step that begins.
    pub fn tick(&mut self, art: &Art, mut hear: impl FnMut(&str)) {
        self.elapsed += TICK;
        while let Some(number) = self.step {
            let animation = art.animation(self.animation);
            let step = animation.step(number);
            if std::mem::take(&mut self.unheard) {
                step.sound.as_deref().map(&mut hear);
            }
            if self.elapsed < step.seconds {
                return;
            }
            match animation.then {
                _ if number + 1 < animation.steps.len() => self.step = Some(number + 1),
                Then::Play(next) => (self.animation, self.step) = (next, Some(0)),
                Then::End => self.step = None,
                Then::Hold => return,
            }
            self.elapsed -= step.seconds;
            self.unheard = true;
        }
    }

    /// `None` once an animation has ended with nothing to follow it.
    pub fn frame(&self, art: &Art) -> Option<FrameId> {
        Some(art.animation(self.animation).step(self.step?).frame)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::art;

    const HERO: &str = r#"
        [sprites.hero]
        picture = "quarters.png"
        size = [2, 2]
        [sprites.hero.animations]
        idle = { frames = [0, 1], ms = [100, 200], then = "loop", sounds = { 0 = "in", 1 = "out" } }
        hit = { frames = [2], then = "idle", priority = 1 }
        die = { frames = [2, 3], priority = 2 }
        fade = { frames = [3], then = "end", priority = 2 }"#;

    /// The number of the frame halfway through each tenth of a second, and the sounds.
    fn watch(first: &str, each_tick: Option<&str>) -> (Vec<Option<u16>>, Vec<String>) {
        let art = art(HERO);
        let mut animator = Animator::new("hero", first);
        let (mut frames, mut sounds) = (Vec::new(), Vec::new());
        for tick in 1..60 {
            animator.tick(&art, |sound| sounds.push(sound.to_owned()));
            if tick % 12 == 6 {
                frames.push(animator.frame(&art).map(|id| id - art.frame("hero", 0)));
            }
            each_tick.inspect(|name| animator.play(&art, name));
        }
        (frames, sounds)
    }

    #[test]
    fn a_loop_gives_each_frame_its_time_and_sound_however_often_it_is_asked_for() {
        let (frames, sounds) = watch("idle", Some("idle"));
        assert_eq!(frames, [0, 1, 1, 0, 1].map(Some));
        assert_eq!(sounds, ["in", "out", "in", "out"]);
    }

    #[test]
    fn an_animation_goes_on_to_another_or_ends() {
        assert_eq!(watch("hit", None).0, [2, 0, 1, 1, 0].map(Some));
        assert_eq!(watch("fade", None).0, [Some(3), None, None, None, None]);
    }

    #[test]
    fn idle_never_cuts_off_a_death_but_a_death_cuts_off_idle() {
        assert_eq!(watch("die", Some("idle")).0, [2, 3, 3, 3, 3].map(Some));
        assert_eq!(watch("idle", Some("die")).0, [2, 3, 3, 3, 3].map(Some));
    }

    #[test]
    fn anything_may_follow_an_animation_that_has_ended() {
        assert_eq!(watch("fade", Some("idle")).0, [3, 0, 1, 1, 0].map(Some));
    }
}
