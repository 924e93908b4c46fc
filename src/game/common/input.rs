//! [`Input`]: the player's controls for one tick, in the form that every game reads and that
//! replays record.

use glam::Vec2;

/// A view that the player can toggle in the Maze. Replays store each as a bit, by its position
/// here, so the order may never change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    /// The minimap.
    Map,
    NightVision,
    /// Flat colours that show which way each wall faces.
    DebugColours,
    /// The full-screen map.
    Chart,
}

impl Switch {
    pub const ALL: [Self; 4] = [
        Self::Map,
        Self::NightVision,
        Self::DebugColours,
        Self::Chart,
    ];
}

/// A way out of a Breaker level that cannot be finished. Replays store each as a bit, by its position
/// here, so the order may never change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WayOut {
    Warp,
    /// Begins to choose a brick to remove, or gives that up.
    Remove,
    Restart,
}

impl WayOut {
    pub const ALL: [Self; 3] = [Self::Warp, Self::Remove, Self::Restart];
}

/// One tick's input. `forward` and `right` are axes from -1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Positive is ahead, or in a 2D game up the screen.
    pub forward: f32,
    /// Positive is to the right. In a first-person game it strafes.
    pub right: f32,
    /// Clockwise turning, where 1 is the game's own turn rate. A pad's look speed may take it
    /// beyond 1. In the Breaker it is the second player's `right`.
    pub turn: f32,
    /// Degrees to turn clockwise in this tick, as by a mouse.
    pub look: f32,
    /// Looking up, in the unit of `turn`.
    pub tilt: f32,
    /// Degrees to look up in this tick, as by a mouse.
    pub look_up: f32,
    /// Bring the view back to the horizon.
    pub centre_view: bool,
    pub run: bool,
    /// In the Breaker it is the second player's `fire`.
    pub jump: bool,
    /// The button that throws, serves or shoots.
    pub fire: bool,
    /// The view that is toggled in this tick.
    pub switch: Option<Switch>,
    /// The way out that is asked for in this tick.
    pub way_out: Option<WayOut>,
    /// The point that the mouse is steering to, in canvas units.
    pub pointer: Option<Vec2>,
    /// The assist of that name is on: nothing may cost the player a heart or a life in this tick. The
    /// shell sets it, and not `LevelSetup::input`.
    pub no_damage: bool,
}

impl Input {
    /// Nothing is pressed.
    pub const NONE: Self = Self {
        forward: 0.0,
        right: 0.0,
        turn: 0.0,
        look: 0.0,
        tilt: 0.0,
        look_up: 0.0,
        centre_view: false,
        run: false,
        jump: false,
        fire: false,
        switch: None,
        way_out: None,
        pointer: None,
        no_damage: false,
    };

    /// The input that moves in `direction`, whose y points down the screen.
    pub fn from_direction(direction: Vec2) -> Self {
        Self {
            forward: -direction.y,
            right: direction.x,
            ..Self::NONE
        }
    }

    /// The 2D movement direction, with y pointing down the screen: the inverse of
    /// [`Self::from_direction`]. Its length is at most 1, so diagonals are no faster.
    pub fn direction(self) -> Vec2 {
        Vec2::new(self.right, -self.forward).clamp_length_max(1.0)
    }
}
