//! The workload of `benches/paint.rs`: frames of a painted Maze level along the bot's way through it,
//! with its paint or with none of the work that paint needs.

use std::error::Error;
use std::sync::Arc;

use glam::UVec2;

use crate::art::SpriteLibrary;
use crate::bench::paths::RenderPath;
use crate::bench::rig::{Rig, Shared};
use crate::files::Assets;
use crate::game::{Accessibility, GameId, Input, Level, Round};
use crate::level::Map;
use crate::render::Options;
use crate::render::device::{AdapterChoice, Gpu};
use crate::scene::{FirstPersonScene, TICKS_PER_SECOND, World};

/// A clip starts once in this many ticks, until there are enough.
const CLIP_TICKS: u64 = 8 * TICKS_PER_SECOND as u64;

/// Clips of play on one raycaster with one thread. The brush is thrown with in every other clip.
pub struct PaintBench {
    clips: Vec<Vec<FirstPersonScene>>,
    /// The index of the clip that is next.
    next: usize,
    path: RenderPath,
    rig: Rig,
    shared: Shared,
}

impl PaintBench {
    /// The number of clips, which are played in a loop.
    pub const CLIPS: usize = 8;
    /// A clip is this many frames, two ticks apart.
    pub const CLIP_FRAMES: usize = 6;

    /// Records the clips in the Maze's level `number`. `path` is `cpu` or `gpu`. Without `has_paint`
    /// they show the same level in full colour, as an ordinary lit one.
    ///
    /// # Errors
    /// If there is no such level or path, or the path needs an adapter and there is none.
    pub fn new(
        number: usize,
        path: &str,
        size: [u32; 2],
        has_paint: bool,
    ) -> Result<Self, Box<dyn Error>> {
        let path = RenderPath::named(path, 1).ok_or("there is no such path")?;
        let maze = GameId::named("maze").ok_or("there is no Maze")?;
        let mut level =
            Level::builtin(maze, number, &Assets::stock()).ok_or("there is no such level")?;
        level.setup.set_peaceful(true);
        let mut round = Round::new(level, 0, &SpriteLibrary::stock());
        let mut clips = Vec::new();
        while clips.len() < Self::CLIPS {
            let mut clip = Vec::new();
            for ticks_left in (0..CLIP_TICKS).rev() {
                let input = round.bot_input();
                let is_throwing =
                    clips.len() % 2 == 1 && ticks_left < 3 * u64::from(TICKS_PER_SECOND) / 2;
                round.tick(
                    Input {
                        run: true,
                        fire: input.fire || is_throwing,
                        ..input
                    },
                    &mut Vec::new(),
                );
                if ticks_left <= 2 * Self::CLIP_FRAMES as u64
                    && ticks_left % 2 == 0
                    && let World::FirstPerson(mut scene) = round.scene(Accessibility::ALL_ON).world
                {
                    scene.map = Arc::new(Map {
                        needs_paint: has_paint,
                        ..Map::clone(&scene.map)
                    });
                    clip.push(scene);
                }
            }
            clips.push(clip);
        }
        let gpu = path
            .needs_adapter()
            .then(|| Gpu::headless(&AdapterChoice::default()));
        Ok(Self {
            clips,
            next: 0,
            path,
            rig: Rig::new(Options::standard(UVec2::from(size))),
            shared: Shared::new(gpu.transpose()?, Default::default()),
        })
    }

    /// Draws the first frame of the next clip, which catches up with all that has happened since the
    /// last. It is not meant to be timed.
    ///
    /// # Errors
    /// If the device fails.
    pub fn start_clip(&mut self) -> Result<(), Box<dyn Error>> {
        self.next = (self.next + 1) % self.clips.len();
        self.rig
            .draw_world(&mut self.shared, self.path, &self.clips[self.next][0])?;
        Ok(())
    }

    /// Draws the other six frames of the clip.
    ///
    /// # Errors
    /// If the device fails.
    pub fn play_clip(&mut self) -> Result<(), Box<dyn Error>> {
        for scene in &self.clips[self.next][1..] {
            self.rig.draw_world(&mut self.shared, self.path, scene)?;
        }
        Ok(())
    }
}
