//! Size limits on level files and pictures. Each is checked before the memory is allocated.

/// Bytes in a mebibyte.
pub const MIB: u64 = 1 << 20;

/// Bytes in a level or picture file.
pub const MAX_FILE_BYTES: u64 = 64 * MIB;
/// Cells along either side of a first-person grid.
pub const MAX_GRID_SIDE: usize = 4096;
/// Cells in a 2D grid, whose sides have the same limit.
pub const MAX_2D_CELLS: usize = 1 << 20;
/// Header lines in a `.cub` file, comments aside.
pub const MAX_HEADER_LINES: usize = 4096;
/// Wall materials in one level. A cell stores its material in a byte, whose last value is reserved
/// for secret doors.
pub const MAX_WALL_MATERIALS: usize = 255;
/// Areas in one level, the default one included. A packed cell has seven bits for its area.
pub const MAX_AREAS: usize = 128;
/// The lowest and the highest floor, ceiling or wall top, in cells above the default floor.
pub const HEIGHT_RANGE: [f32; 2] = [-16.0, 32.0];
/// The radius of a lamp, in cells.
pub const MAX_LAMP_RADIUS: f32 = 32.0;
/// Lamps that move, in one level. At high quality each casts a shadow ray for every pixel.
pub const MAX_MOVING_LAMPS: usize = 8;
/// Sprites in one level. In a `.ber` map, it limits coins, enemies and exits separately.
pub const MAX_SPRITES: usize = 100_000;
/// The most creatures in a painted Maze level.
pub const MAX_CREATURES: usize = 1000;
/// Frames of one sprite.
pub const MAX_FRAMES: u32 = 64;
/// Texels along either side of a picture.
pub const MAX_PICTURE_SIDE: u32 = 4096;
/// Bytes in all the decoded pictures of one level.
pub const MAX_DECODED_BYTES: u64 = 512 * MIB;
/// Pixels along either side of a drawn frame.
pub const MAX_FRAME_SIDE: u32 = 8192;
