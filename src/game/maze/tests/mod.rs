//! Helpers for the Maze's tests. Most levels here are one corridor, walked from west to east.

mod creatures;
mod heights;
mod levels;
mod painting;
mod props;
mod rules;
mod visuals;
mod walking;

use glam::{DVec2, IVec2};

use super::*;
use crate::scene::FirstPersonScene;
use crate::testing::{level, lines_of};

const SECOND: u32 = TICKS_PER_SECOND;
const FORWARD: Input = Input {
    forward: 1.0,
    ..Input::NONE
};

/// Starts a round from the text of a `.cub` file.
fn maze(map: &str) -> Maze {
    Maze::new(
        &level(map).into(),
        Tuning::STOCK,
        false,
        0,
        &SpriteLibrary::stock(),
    )
}

/// Starts a round in an `L 1` level that is one row of cells with walls around it.
fn corridor(row: &str) -> Maze {
    let wall = "1".repeat(row.len() + 2);
    maze(&format!("L 1\n{wall}\n1{row}1\n{wall}"))
}

/// Applies `input` for `ticks` ticks, and returns the player's pose.
fn hold(maze: &mut Maze, input: Input, ticks: u32) -> Pose {
    for _ in 0..ticks {
        maze.tick(input, &mut Vec::new());
    }
    maze.state.walker.pose.present
}

/// Walks forward until the player is in `column`. Returns the sounds played, except footsteps.
#[track_caller]
fn walk_to(maze: &mut Maze, column: i32) -> Vec<String> {
    let mut cues = Vec::new();
    let mut ticks = 0..20 * SECOND;
    while maze.state.walker.pose.present.cell().x != column {
        ticks.next().expect("the way is free");
        maze.tick(FORWARD, &mut cues);
    }
    sounds_of(cues)
}

fn sounds_of(cues: Vec<AudioCommand>) -> Vec<String> {
    let sounds = crate::testing::sounds_of(cues);
    sounds.filter(|sound| sound != "maze/step").collect()
}

/// Toggles `switch`, and waits for its fade to finish.
fn toggle(maze: &mut Maze, switch: Switch) {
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

fn scene(maze: &Maze) -> FirstPersonScene {
    grading::scene(&maze.state, &maze.view, Accessibility::ALL_ON)
}

/// All text on the HUD, with "|" after each line.
fn hud_text(maze: &Maze) -> String {
    let lines = lines_of(&maze.scene(Accessibility::ALL_ON).hud).into_iter();
    lines.map(|(line, _)| line + "|").collect()
}
