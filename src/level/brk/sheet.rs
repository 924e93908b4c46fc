//! A level set drawn as an indexed BMP: a block of pixels a level, whose indices matter and whose
//! colours do not.

use std::io::Cursor;

use glam::IVec2;
use image::ImageDecoder;
use image::codecs::bmp::BmpDecoder;

use super::Board;
use super::keys::STOCK;
use crate::level::Grid;
use crate::level::diagnostic::{Fault, Report};
use crate::level::limits::MAX_PICTURE_SIDE;

const BLOCK: IVec2 = IVec2::new(16, 20);
/// The rows of a block that are its capsule slots.
const SLOT_ROWS: [i32; 2] = [18, 19];
/// The stock bricks from index 1 on. Those with a dot are undefined, and later ones are empty.
const BRICKS: &[u8; 31] = b"roylgcbvpwSVX..SVX.............";
/// The index of the first stock capsule. The others follow in their order.
const FIRST_CAPSULE: u8 = 128;
const RESAVE: &str = "save it as a BMP of 256 indexed colours and no run-length encoding, with its palette in the same order";

/// Gives one level at least, unless an error was reported.
pub fn read(bytes: &[u8], report: &mut Report) -> Option<Vec<Board>> {
    let pixels = indices(bytes).map_err(|fault| report.error(fault)).ok()?;
    let blocks = Grid::filled(pixels.size() / BLOCK, ()).positions();
    let corners: Vec<_> = blocks
        .map(|block| block * BLOCK)
        .filter(|&corner| pixels[corner] != 0)
        .collect();
    super::check_count(corners.len(), None, report)?;
    if corners.is_empty() {
        let help = "a level is a block of 16x20 pixels whose top left one is not of index 0";
        report.error(Fault::new("empty", "the sheet holds no level", help));
    }
    let board =
        |(place, &corner)| board(&pixels, corner, (place, place + 1 == corners.len()), report);
    let boards = corners.iter().enumerate().map(board).collect();
    report.is_ok().then_some(boards)
}

fn indices(bytes: &[u8]) -> Result<Grid<u8>, Fault> {
    let unreadable = |error| {
        Fault::new(
            "bad-sheet",
            format!("the sheet cannot be read as a BMP: {error}"),
            RESAVE,
        )
    };
    let mut decoder = BmpDecoder::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_form(bytes)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_PICTURE_SIDE {
        let message = format!("the sheet passes the limit of {MAX_PICTURE_SIDE} pixels a side");
        return Err(Fault::new("too-large", message, "make it smaller"));
    }
    decoder.set_indexed_color(true);
    let mut indices = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut indices).map_err(unreadable)?;
    let size = IVec2::new(width as i32, height as i32);
    Ok(Grid::from_fn(size, |at| {
        indices[(at.y * size.x + at.x) as usize]
    }))
}

/// The decoder does not tell these, and gives indices only for a byte a pixel.
fn check_form(bytes: &[u8]) -> Result<(), Fault> {
    const OLD_HEADER: u8 = 12;
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(0);
    let (bits, compression) = if byte(14) == OLD_HEADER {
        (byte(24), 0)
    } else {
        (byte(28), byte(30))
    };
    let (code, message) = match (bits, compression) {
        (8, 0) => return Ok(()),
        (9.., _) => ("true-colour", "the sheet is saved as true colour, so it has lost the palette indices that are its bricks".into()),
        (8, _) => ("bad-sheet", "the sheet is compressed".into()),
        _ => ("bad-sheet", format!("the sheet has {bits} bits a pixel, not 8")),
    };
    Err(Fault::new(code, message, RESAVE))
}

/// The last level is the boss's.
fn board(
    pixels: &Grid<u8>,
    corner: IVec2,
    (place, has_boss): (usize, bool),
    report: &mut Report,
) -> Board {
    let mut undefined = None;
    let bricks = Grid::from_fn(STOCK.size, |cell| {
        let index = pixels[corner + cell];
        let mark = char::from(*BRICKS.get(usize::from(index).checked_sub(1)?)?);
        let kind = STOCK.bricks.get(&mark);
        undefined = undefined.or(kind.is_none().then_some((index, corner + cell)));
        Some((mark, *kind?))
    });
    if let Some((index, IVec2 { x, y })) = undefined {
        let message = format!(
            "index {index}, at pixel {x},{y} in level {}, is no brick, and is left empty",
            place + 1
        );
        report.liberty(Fault::new(
            "unknown-index",
            message,
            "use 1 to 10, or 16 to 18",
        ));
    }
    let mut capsules: Vec<_> = STOCK
        .capsules
        .iter()
        .map(|kind| (kind.clone(), 0))
        .collect();
    for slot in SLOT_ROWS
        .into_iter()
        .flat_map(|y| (0..BLOCK.x).map(move |x| IVec2::new(x, y)))
    {
        let kind = usize::from(pixels[corner + slot].wrapping_sub(FIRST_CAPSULE));
        let kind = if kind < capsules.len() { kind } else { 0 };
        capsules[kind].1 += 1;
    }
    capsules.retain(|&(_, weight)| weight > 0);
    let board = Board {
        title: format!("Level {}", place + 1),
        about: String::new(),
        hall: Board::usual_hall(place, has_boss),
        has_boss,
        bricks,
        capsules,
    };
    super::remark_on(&board, None, |_| None, report);
    board
}
