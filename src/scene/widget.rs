//! The shell's menus as a list of widgets, so that the terminal renderer can lay them out again in
//! characters.

use glam::Vec2;

use super::{Colour, Quad, Rect, TextStyle};

/// One element of a menu. Coordinates are canvas texels. A widget that lies inside a `Panel` or a
/// `Plate` is laid out as its child.
#[derive(Clone, Debug)]
pub enum Widget {
    /// A translucent colour over everything behind the menu.
    Overlay(Colour),
    /// A sprite, such as the logo.
    Picture(Quad),
    /// A box with a frame.
    Panel(Rect),
    /// The background of a caption or of a row of prompts.
    Plate(Rect),
    /// A coloured background for some text in a panel or plate, such as a key cap.
    Highlight(Rect, Colour),
    /// The highlight on the selected row or key.
    Cursor(Rect),
    /// One line of text and its anchor point.
    Text(String, Vec2, TextStyle),
    /// Text that is wrapped to fit a rectangle.
    Paragraph(String, Rect, TextStyle),
    /// A progress bar, with the fraction of it that is full.
    ProgressBar(Rect, f32, Colour),
    /// A list with a scroll bar. The pair is where the visible rows begin and end, as fractions of
    /// the whole list.
    Scroll(Rect, [f32; 2]),
    /// A message at the top of the screen, over everything else.
    Notice(String),
}
