//! The graph of frame times. The window keeps it, since only the window knows of frames.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;

use crate::level::Art;
use crate::scene::{Colour, Rect, Stage, Style, colour};

/// One for each texel of a plot's width.
const FRAMES: usize = 140;
const HEIGHT: f32 = 32.0;
/// Where on the canvas the graph ends.
pub const BOTTOM: f32 = 57.0;
/// The top of a plot is the first of these milliseconds that nearly all its frames are under.
const SCALES: [f32; 10] = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0, 1000.0];

#[derive(Clone, Copy)]
pub struct Sample {
    /// Since the frame before.
    pub frame: Duration,
    /// What each raycaster took, if it drew.
    pub gpu: Option<Duration>,
    pub cpu: Option<Duration>,
}

#[derive(Default)]
pub struct FrameTimes(VecDeque<Sample>);

impl FrameTimes {
    pub fn push(&mut self, sample: Sample) {
        if self.0.len() == FRAMES {
            self.0.pop_front();
        }
        self.0.push_back(sample);
    }

    /// The frames, and each raycaster on its own side of the split.
    pub fn draw(&self, art: &Arc<Art>) -> Stage {
        let mut stage = Stage::new(art);
        let frames = self.milliseconds(|sample| Some(sample.frame));
        let label = format!("{:.0} frames/s", 1000.0 / quantile(&frames, 0.5));
        plot(
            &mut stage,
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
        plot(&mut stage, 172.0, "GPU raycast", &gpu, top, colour::AMBER);
        plot(&mut stage, 328.0, "CPU raycast", &cpu, top, colour::SKY);
        stage
    }

    /// The newest first, back to the first frame that has none.
    fn milliseconds(&self, part: fn(&Sample) -> Option<Duration>) -> Vec<f32> {
        let times = self.0.iter().rev().map_while(part);
        times.map(|time| time.as_secs_f32() * 1000.0).collect()
    }
}

fn quantile(times: &[f32], share: f32) -> f32 {
    let mut sorted = times.to_vec();
    sorted.sort_by(f32::total_cmp);
    let place = (share * sorted.len() as f32) as usize;
    sorted.get(place).copied().unwrap_or(0.0)
}

fn scale(times: &[f32]) -> f32 {
    let high = quantile(times, 0.95);
    SCALES.into_iter().find(|&top| top > high).unwrap_or(high)
}

fn plot(stage: &mut Stage, left: f32, label: &str, times: &[f32], top: f32, tint: Colour) {
    if times.is_empty() {
        return;
    }
    let corner = Vec2::new(left, BOTTOM - 5.0 - HEIGHT);
    let area = Rect::new(corner.x, corner.y, FRAMES as f32, HEIGHT);
    let mut brush = stage.on(0);
    brush.plate(Rect::new(
        corner.x - 5.0,
        corner.y - 16.0,
        area.size().x + 10.0,
        HEIGHT + 21.0,
    ));
    brush.fill(area, colour::PLUM);
    for (age, time) in times.iter().enumerate() {
        let height = (time / top).min(1.0) * HEIGHT;
        let bar = Rect::new(
            area.max.x - 1.0 - age as f32,
            area.max.y - height,
            1.0,
            height,
        );
        brush.fill(bar, if *time > top { colour::CORAL } else { tint });
    }
    let (mut brush, line) = (stage.on(1), corner - Vec2::Y * 9.0);
    brush.text(label, line, Style::SMALL.coloured(tint));
    let median = format!("{:.1} ms", quantile(times, 0.5));
    let style = Style::SMALL.coloured(colour::WHITE).right_aligned();
    brush.text(&median, line.with_x(area.max.x), style);
    brush.text(
        &format!("{top:.0}"),
        corner + Vec2::new(2.0, 5.0),
        Style::SMALL,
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
        (0..200).for_each(|_| times.push(Sample { frame, gpu, cpu }));
        times.push(Sample {
            frame,
            gpu: Some(frame),
            cpu,
        });
        let lines = lines_of(&times.draw(&Art::stock()));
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
        let lines = lines_of(&times.draw(&Art::stock()));
        assert!(lines.iter().all(|line| line.0 != "CPU raycast"));
    }
}
