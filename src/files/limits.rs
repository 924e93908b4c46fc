//! The largest input that is read. Each limit is checked before the memory is taken.

pub const MIB: u64 = 1 << 20;

/// Bytes in a level or picture file.
pub const MAX_FILE_BYTES: u64 = 64 * MIB;
/// Cells along either side of a first-person grid.
pub const MAX_GRID_SIDE: usize = 4096;
/// Cells in a 2D grid, whose sides have the same limit.
pub const MAX_FLAT_CELLS: usize = 1 << 20;
/// Header lines in a `.cub` file, comments aside.
pub const MAX_HEADER_LINES: usize = 4096;
/// Kinds of wall in one level: a cell holds its kind in a byte, whose last value is for secret
/// doors.
pub const MAX_WALL_KINDS: usize = 255;
/// Sprites in one level; or coins, enemies or exits.
pub const MAX_SPRITES: usize = 100_000;
/// Texels along either side of a picture.
pub const MAX_PICTURE_SIDE: u32 = 4096;
/// Bytes in all the decoded pictures of one level.
pub const MAX_DECODED_BYTES: u64 = 512 * MIB;
/// Pixels along either side of a drawn frame.
pub const MAX_FRAME_SIDE: u32 = 8192;
