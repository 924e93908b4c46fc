//! Reads a Breaker level set that is drawn as an indexed BMP. Each level is a block of 16x20
//! pixels. Only the palette indices matter, not their colours.

use std::io::Cursor;

use glam::IVec2;
use image::ImageDecoder;
use image::codecs::bmp::BmpDecoder;

use super::keys::{DEFAULT_SIZE, STOCK};
use super::{Board, BoardSet, Boss, RuleSet, stock_capsules};
use crate::files::Code;
use crate::files::diagnostic::{Finding, Report};
use crate::files::limits::MAX_PICTURE_SIDE;
use crate::level::Grid;

/// Size of one level, in pixels.
const BLOCK_SIZE: IVec2 = IVec2::new(16, 20);
/// The rows of a block in which each pixel adds 1 to a capsule's weight.
const SLOT_ROWS: [i32; 2] = [18, 19];
/// The stock brick's character for each palette index from 1. A dot is undefined, and higher
/// indices are empty cells.
const BRICKS: &[u8; 31] = b"roylgcbvpwSVX..SVX.............";
/// Palette index of the first stock capsule. The others follow in order.
const FIRST_CAPSULE: u8 = 128;
const RESAVE_HELP: &str = "save it as a BMP of 256 indexed colours and no run-length encoding, with its palette in the same order";

/// Reads a sheet into one level or more. Returns `None` if an error was reported.
pub fn read(bytes: &[u8], report: &mut Report) -> Option<BoardSet> {
    let pixels = match indices(bytes) {
        Ok(pixels) => pixels,
        Err(finding) => {
            report.error(finding);
            return None;
        }
    };
    let blocks = Grid::filled(pixels.size() / BLOCK_SIZE, ()).positions();
    let corners: Vec<_> = blocks
        .map(|block| block * BLOCK_SIZE)
        .filter(|&corner| pixels[corner] != 0)
        .collect();
    super::check_count(corners.len(), None, report)?;
    if corners.is_empty() {
        let help = "a level is a block of 16x20 pixels whose top left one is not of index 0";
        report.error(Finding::new(Code::Empty, "the sheet holds no level", help));
    }
    let board = |(level_index, &corner)| {
        board(
            &pixels,
            corner,
            (level_index, level_index + 1 == corners.len()),
            report,
        )
    };
    let boards = corners.iter().enumerate().map(board).collect();
    report.is_ok().then_some(BoardSet {
        rules: RuleSet::Classic,
        boards,
    })
}

/// Decodes the palette index of every pixel.
fn indices(bytes: &[u8]) -> Result<Grid<u8>, Finding> {
    let unreadable = |error| {
        Finding::new(
            Code::BadSheet,
            format!("the sheet cannot be read as a BMP: {error}"),
            RESAVE_HELP,
        )
    };
    let mut decoder = BmpDecoder::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_bmp_header(bytes)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_PICTURE_SIDE {
        let message = format!("the sheet passes the limit of {MAX_PICTURE_SIDE} pixels a side");
        return Err(Finding::new(Code::TooLarge, message, "make it smaller"));
    }
    decoder.set_indexed_color(true);
    let mut indices = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut indices).map_err(unreadable)?;
    let size = IVec2::new(width as i32, height as i32);
    Ok(Grid::from_fn(size, |at| {
        indices[(at.y * size.x + at.x) as usize]
    }))
}

/// Checks in the BMP's header that it is 8-bit and uncompressed. The decoder exposes neither fact,
/// and returns indices only for one byte per pixel.
fn check_bmp_header(bytes: &[u8]) -> Result<(), Finding> {
    const OLD_HEADER: u8 = 12;
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(0);
    let (bits, compression) = if byte(14) == OLD_HEADER {
        (byte(24), 0)
    } else {
        (byte(28), byte(30))
    };
    let (code, message) = match (bits, compression) {
        (8, 0) => return Ok(()),
        (9.., _) => (Code::TrueColour, "the sheet is saved as true colour, so it has lost the palette indices that are its bricks".into()),
        (8, _) => (Code::BadSheet, "the sheet is compressed".into()),
        _ => (Code::BadSheet, format!("the sheet has {bits} bits a pixel, not 8")),
    };
    Err(Finding::new(code, message, RESAVE_HELP))
}

/// Reads the level whose block starts at pixel `corner`. `level_index` is its index in the set, and
/// `has_boss` is set for the last one.
fn board(
    pixels: &Grid<u8>,
    corner: IVec2,
    (level_index, has_boss): (usize, bool),
    report: &mut Report,
) -> Board {
    let mut undefined = None;
    let bricks = Grid::from_fn(DEFAULT_SIZE, |cell| {
        let index = pixels[corner + cell];
        let mark = char::from(*BRICKS.get(usize::from(index).checked_sub(1)?)?);
        let kind = STOCK.kinds.bricks.get(&mark);
        if kind.is_none() && undefined.is_none() {
            undefined = Some((index, corner + cell));
        }
        Some((mark, *kind?))
    });
    if let Some((index, IVec2 { x, y })) = undefined {
        let message = format!(
            "index {index}, at pixel {x},{y} in level {}, is no brick, and is left empty",
            level_index + 1
        );
        report.warning_or_strict_error(Finding::new(
            Code::UnknownIndex,
            message,
            "use 1 to 10, or 16 to 18",
        ));
    }
    let mut capsules: Vec<_> = stock_capsules()
        .iter()
        .map(|kind| (kind.clone(), 0))
        .collect();
    for slot in SLOT_ROWS
        .into_iter()
        .flat_map(|y| (0..BLOCK_SIZE.x).map(move |x| IVec2::new(x, y)))
    {
        let kind = usize::from(pixels[corner + slot].wrapping_sub(FIRST_CAPSULE));
        let kind = if kind < capsules.len() { kind } else { 0 };
        capsules[kind].1 += 1;
    }
    capsules.retain(|&(_, weight)| weight > 0);
    let boss = has_boss.then_some(Boss::Queen);
    let board = Board {
        backdrop: Board::default_backdrop(level_index, boss),
        boss,
        capsules,
        ..Board::plain(bricks, level_index)
    };
    super::builder::check_goal(&board, None, |_| None, report);
    board
}
