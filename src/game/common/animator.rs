//! Animation playback for one sprite in any game, following the sprite table's frames and timings.

use super::TICK;
use crate::art::{AnimationEnd, AnimationId, FrameId, SpriteLibrary};

/// Tracks which animation a sprite is playing, and how far it has come.
#[derive(Clone, Debug)]
pub struct Animator {
    /// The sprite's name in the sprite table.
    sprite: &'static str,
    animation: AnimationId,
    /// Index of the current step in the animation. `None` once the animation has ended.
    step: Option<usize>,
    /// Seconds since the current step began.
    elapsed: f32,
    /// The current step has begun, but its sound has not been played yet.
    is_sound_pending: bool,
}

impl Animator {
    /// Starts the animation named `animation` of the sprite named `sprite`.
    pub fn new(sprite: &'static str, animation: &str) -> Self {
        Self {
            sprite,
            animation: SpriteLibrary::animation_id(sprite, animation),
            step: Some(0),
            elapsed: 0.0,
            is_sound_pending: true,
        }
    }

    /// Switches to `animation`, unless it is already playing or one of a higher priority is.
    pub fn play(&mut self, art: &SpriteLibrary, animation: &str) {
        let next = Self::new(self.sprite, animation);
        let new_priority = art.animation(next.animation).priority;
        let old_priority = art.animation(self.animation).priority;
        if self.step.is_none() || (next.animation != self.animation && new_priority >= old_priority)
        {
            *self = next;
        }
    }

    /// Advances by one tick. Calls `on_sound` with the sound name of each step that begins.
    pub fn tick(&mut self, art: &SpriteLibrary, mut on_sound: impl FnMut(&str)) {
        self.elapsed += TICK;
        while let Some(number) = self.step {
            let animation = art.animation(self.animation);
            let step = animation.step(number);
            if std::mem::take(&mut self.is_sound_pending)
                && let Some(sound) = step.sound.as_deref()
            {
                on_sound(sound);
            }
            if self.elapsed < step.seconds {
                return;
            }
            if number + 1 < animation.steps.len() {
                self.step = Some(number + 1);
            } else {
                match animation.then {
                    AnimationEnd::Play(next) => {
                        self.animation = next;
                        self.step = Some(0);
                    }
                    AnimationEnd::End => self.step = None,
                    AnimationEnd::Hold => return,
                }
            }
            self.elapsed -= step.seconds;
            self.is_sound_pending = true;
        }
    }

    /// The frame to draw. `None` once an animation has ended with nothing to follow it.
    pub fn frame(&self, art: &SpriteLibrary) -> Option<FrameId> {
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

    /// Plays `first` for half a second, and requests another animation on every tick if one is
    /// given. Returns the frame number halfway through each tenth of a second, and the sounds.
    fn run_half_second(
        first: &str,
        requested_each_tick: Option<&str>,
    ) -> (Vec<Option<u16>>, Vec<String>) {
        let art = art(HERO);
        let mut animator = Animator::new("hero", first);
        let (mut frames, mut sounds) = (Vec::new(), Vec::new());
        for tick in 1..60 {
            animator.tick(&art, |sound| sounds.push(sound.to_owned()));
            if tick % 12 == 6 {
                frames.push(animator.frame(&art).map(|id| id - art.frame("hero", 0)));
            }
            if let Some(name) = requested_each_tick {
                animator.play(&art, name);
            }
        }
        (frames, sounds)
    }

    #[test]
    fn a_loop_keeps_its_timing_and_sounds_when_requested_on_every_tick() {
        let (frames, sounds) = run_half_second("idle", Some("idle"));
        assert_eq!(frames, [0, 1, 1, 0, 1].map(Some));
        assert_eq!(sounds, ["in", "out", "in", "out"]);
    }

    #[test]
    fn an_animation_goes_on_to_another_or_ends() {
        assert_eq!(run_half_second("hit", None).0, [2, 0, 1, 1, 0].map(Some));
        assert_eq!(
            run_half_second("fade", None).0,
            [Some(3), None, None, None, None]
        );
    }

    #[test]
    fn idle_never_cuts_off_a_death_but_a_death_cuts_off_idle() {
        assert_eq!(
            run_half_second("die", Some("idle")).0,
            [2, 3, 3, 3, 3].map(Some)
        );
        assert_eq!(
            run_half_second("idle", Some("die")).0,
            [2, 3, 3, 3, 3].map(Some)
        );
    }

    #[test]
    fn anything_may_follow_an_animation_that_has_ended() {
        assert_eq!(
            run_half_second("fade", Some("idle")).0,
            [3, 0, 1, 1, 0].map(Some)
        );
    }
}
