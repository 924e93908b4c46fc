//! The frame-time graph overlay. The window owns it, since the shell sees only ticks and not
//! frames.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;

use crate::art::SpriteLibrary;
use crate::scene::{Colour, Rect, SpriteScene, TextStyle, colour};

/// The number of frames in a plot. Each is one canvas unit wide.
const FRAMES: usize = 140;
const HEIGHT: f32 = 32.0;
/// The y of the graph's bottom edge, in canvas units.
pub const BOTTOM: f32 = 57.0;
/// The values that the top of a plot may stand for, in milliseconds.
const SCALES: [f32; 10] = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0, 1000.0];

/// The timings of one frame.
#[derive(Clone, Copy)]
pub struct Sample {
    /// The time since the previous frame.
    pub frame: Duration,
    /// The time that the GPU raycaster took, or `None` if it did not draw.
    pub gpu: Option<Duration>,
    /// The same for the CPU raycaster.
    pub cpu: Option<Duration>,
}

/// The timings of the most recent frames.
#[derive(Default)]
pub struct FrameTimes(VecDeque<Sample>);

impl FrameTimes {
    pub fn push(&mut self, sample: Sample) {
        if self.0.len() == FRAMES {
            self.0.pop_front();
        }
        self.0.push_back(sample);
    }

    /// Draws three plots: whole frames, and each raycaster on its own side of the split screen.
    pub fn draw(&self, art: &Arc<SpriteLibrary>) -> SpriteScene {
        let mut scene = SpriteScene::new(art);
        let frames = self.milliseconds(|sample| Some(sample.frame));
        let label = format!("{:.0} frames/s", 1000.0 / quantile(&frames, 0.5));
        plot(
            &mut scene,
            16.0,
            &label,
            &frames,
            scale(&frames),
            colour::MINT,
        );
        let gpu = self.milliseconds(|sample| sample.gpu);
        let cpu = self.milliseconds(|sample| sample.cpu);
        // One scale for both, so that they can be compared by eye.
        let top = scale(&gpu).max(scale(&cpu));
        plot(&mut scene, 172.0, "GPU raycast", &gpu, top, colour::AMBER);
        plot(&mut scene, 328.0, "CPU raycast", &cpu, top, colour::SKY);
        scene
    }

    /// One timing of each frame, the newest first, back to the first frame that lacks it.
    fn milliseconds(&self, timing: fn(&Sample) -> Option<Duration>) -> Vec<f32> {
        let times = self.0.iter().rev().map_while(timing);
        times.map(|time| time.as_secs_f32() * 1000.0).collect()
    }
}

fn quantile(times: &[f32], fraction: f32) -> f32 {
    let mut sorted = times.to_vec();
    sorted.sort_by(f32::total_cmp);
    let index = (fraction * sorted.len() as f32) as usize;
    sorted.get(index).copied().unwrap_or(0.0)
}

/// The top of a plot in milliseconds: the first of [`SCALES`] above the 95th percentile.
fn scale(times: &[f32]) -> f32 {
    let high = quantile(times, 0.95);
    SCALES.into_iter().find(|&top| top > high).unwrap_or(high)
}

/// Draws one bar for each of `times`. They and `top` are in milliseconds.
fn plot(scene: &mut SpriteScene, left: f32, label: &str, times: &[f32], top: f32, tint: Colour) {
    if times.is_empty() {
        return;
    }
    let corner = Vec2::new(left, BOTTOM - 5.0 - HEIGHT);
    let area = Rect::new(corner.x, corner.y, FRAMES as f32, HEIGHT);
    let mut writer = scene.on(0);
    writer.plate(Rect::new(
        corner.x - 5.0,
        corner.y - 16.0,
        area.size().x + 10.0,
        HEIGHT + 21.0,
    ));
    writer.fill(area, colour::PLUM);
    for (age, time) in times.iter().enumerate() {
        let height = (time / top).min(1.0) * HEIGHT;
        let bar = Rect::new(
            area.max.x - 1.0 - age as f32,
            area.max.y - height,
            1.0,
            height,
        );
        writer.fill(bar, if *time > top { colour::CORAL } else { tint });
    }
    let mut writer = scene.on(1);
    let line = corner - Vec2::Y * 9.0;
    writer.text(label, line, TextStyle::SMALL.coloured(tint));
    let median = format!("{:.1} ms", quantile(times, 0.5));
    let style = TextStyle::SMALL.coloured(colour::WHITE).right_aligned();
    writer.text(&median, line.with_x(area.max.x), style);
    writer.text(
        &format!("{top:.0}"),
        corner + Vec2::new(2.0, 5.0),
        TextStyle::SMALL,
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::lines_of;

    #[test]
    fn the_split_screen_shows_each_raycasters_median_on_its_own_side() {
        let mut times = FrameTimes::default();
        let frame = Duration::from_millis(20);
        let [gpu, cpu] = [1500, 4200].map(|micros| Some(Duration::from_micros(micros)));
        for _ in 0..200 {
            times.push(Sample { frame, gpu, cpu });
        }
        times.push(Sample {
            frame,
            gpu: Some(frame),
            cpu,
        });
        let lines = lines_of(&times.draw(&SpriteLibrary::stock()));
        let side = |text: &str| {
            lines
                .iter()
                .find(|line| line.0 == text)
                .map(|line| line.1.x > 320.0)
        };
        assert_eq!([side("GPU raycast"), side("1.5 ms")], [Some(false); 2]);
        assert_eq!([side("CPU raycast"), side("4.2 ms")], [Some(true); 2]);
        assert!(side("50 frames/s").is_some());

        times.push(Sample {
            frame,
            gpu,
            cpu: None,
        });
        let lines = lines_of(&times.draw(&SpriteLibrary::stock()));
        assert!(lines.iter().all(|line| line.0 != "CPU raycast"));
    }
}
