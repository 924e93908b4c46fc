//! Writes a clip frame by frame, as an animated GIF or a folder of PNG files. Nothing reaches the
//! output's path before [`ClipWriter::finish`], and a writer that is dropped leaves nothing behind.

mod gif_file;
mod png_folder;

use std::io;

use image::RgbaImage;

pub use gif_file::GifFile;
pub use png_folder::PngFolder;

/// A clip that is being written.
pub enum ClipWriter {
    Gif(GifFile),
    Frames(PngFolder),
}

impl ClipWriter {
    /// Appends a frame. All frames have the same size.
    pub fn push(&mut self, frame: RgbaImage) -> io::Result<()> {
        match self {
            Self::Gif(file) => file.push(frame),
            Self::Frames(folder) => folder.push(frame),
        }
    }

    /// Puts the clip in the place of any earlier one.
    pub fn finish(self) -> io::Result<()> {
        match self {
            Self::Gif(file) => file.finish(),
            Self::Frames(folder) => folder.finish(),
        }
    }
}
