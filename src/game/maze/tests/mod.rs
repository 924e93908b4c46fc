//! What the Maze's tests share. Most levels here are one corridor, walked from west to east.

mod levels;
mod looks;
mod rules;
mod walking;

use glam::{DVec2, IVec2};

use super::*;
use crate::scene::Vista;
use crate::testing::{level, lines_of};

const SECOND: u32 = TICKS_PER_SECOND;
const FORWARD: Input = Input {
    forward: 1.0,
    ..Input::NONE
};

fn maze(map: &str) -> Maze {
    Maze::new(&level(map).into(), Tuning::STOCK, 0, &Art::stock())
}

/// With `L 1`, and walls round `row`.
fn corridor(row: &str) -> Maze {
    let wall = "1".repeat(row.len() + 2);
    maze(&format!("L 1\n{wall}\n1{row}1\n{wall}"))
}

fn hold(maze: &mut Maze, input: Input, ticks: u32) -> Pose {
    (0..ticks).for_each(|_| maze.tick(input, &mut Vec::new()));
    maze.play.walker.pose.present
}

/// Walks on until the player is in `column`, and gives the sounds but for steps.
#[track_caller]
fn walk_to(maze: &mut Maze, column: i32) -> Vec<String> {
    let mut cues = Vec::new();
    let mut ticks = 0..20 * SECOND;
    while maze.play.walker.pose.present.cell().x != column {
        ticks.next().expect("the way is free");
        maze.tick(FORWARD, &mut cues);
    }
    sounds_of(cues)
}

fn sounds_of(cues: Vec<Cue>) -> Vec<String> {
    let sounds = crate::testing::sounds_of(cues);
    sounds.filter(|sound| sound != "maze/step").collect()
}

fn flip(maze: &mut Maze, switch: Switch) {
    let switch = Some(switch);
    hold(
        maze,
        Input {
            switch,
            ..Input::NONE
        },
        1,
    );
    hold(maze, Input::NONE, SECOND / 2);
}

fn vista(maze: &Maze) -> Vista {
    moods::vista(&maze.play, &maze.show, Comfort::ALL_ON)
}

fn hud_text(maze: &Maze) -> String {
    let lines = lines_of(&maze.scene(Comfort::ALL_ON).hud).into_iter();
    lines.map(|(line, _)| line + "|").collect()
}
