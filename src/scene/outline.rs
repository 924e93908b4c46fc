//! The menus by what their parts are, so that a screen of characters can lay them out its own way.

use glam::Vec2;

use super::{Colour, Quad, Rect, Style};

/// Places are on the canvas. What lies inside a panel or a plate belongs to it.
#[derive(Clone, Debug)]
pub enum Widget {
    /// Over all that is behind the menu.
    Veil(Colour),
    Picture(Quad),
    Panel(Rect),
    /// The ground of a few words that stand over the picture.
    Plate(Rect),
    /// The ground of some of the words of a panel or a plate.
    Mark(Rect, Colour),
    /// The row or the key that the player is on.
    Cursor(Rect),
    Text(String, Vec2, Style),
    Paragraph(String, Rect, Style),
    /// With the share of it that is full.
    Gauge(Rect, f32, Colour),
    /// A list that does not all fit, with the shares of it at which the seen rows begin and end.
    Scroll(Rect, [f32; 2]),
    Notice(String),
}
