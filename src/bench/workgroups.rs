//! The workgroup sizes that `raycade bench --tune` tries.

use glam::UVec2;

use crate::render::Quality;
use crate::render::raycast::gpu::WorkgroupSizes;

/// The most invocations in a workgroup that every adapter allows.
const MAX_INVOCATIONS: u32 = 256;
/// The sprite pass has a bit for each row of a strip.
const MAX_TILE_STRIP_HEIGHT: u32 = 64;

/// Returns sizes that each differ from the `usual` ones in one pass, by a factor of two or four.
pub fn alternatives(usual: WorkgroupSizes, quality: Quality) -> Vec<WorkgroupSizes> {
    let WorkgroupSizes {
        group_width,
        strip_height,
        tile,
        tile_strip_height,
        ..
    } = usual;
    let strips = [
        (group_width / 2, strip_height),
        (group_width * 2, strip_height),
        (group_width, strip_height / 4),
        (group_width, strip_height / 2),
        (group_width, strip_height * 2),
        (group_width, strip_height * 4),
    ];
    let tiles = [
        (tile / UVec2::new(2, 1), tile_strip_height),
        (tile / UVec2::new(1, 2), tile_strip_height / 2),
        (tile / 2, tile_strip_height / 2),
        (tile, tile_strip_height * 2),
        (
            tile * UVec2::new(2, 1),
            (tile_strip_height * 2).min(MAX_TILE_STRIP_HEIGHT),
        ),
    ];
    let strips = strips.map(|(group_width, strip_height)| WorkgroupSizes {
        group_width,
        strip_height,
        ..usual
    });
    let tiles = tiles.map(|(tile, tile_strip_height)| WorkgroupSizes {
        tile,
        tile_strip_height,
        ..usual
    });
    let mut all = vec![usual.for_quality(quality)];
    for sizes in strips
        .into_iter()
        .chain(tiles)
        .map(|sizes| sizes.for_quality(quality))
    {
        let fits = sizes.tile_strip_height <= MAX_TILE_STRIP_HEIGHT
            && sizes.tile.element_product() / sizes.tile_strip_height <= MAX_INVOCATIONS;
        if fits && !all.contains(&sizes) {
            all.push(sizes);
        }
    }
    all.split_off(1)
}

/// Returns a text such as `strips 64x8, tiles 32x32 by 4`.
pub fn describe(sizes: WorkgroupSizes) -> String {
    let WorkgroupSizes {
        group_width,
        strip_height,
        tile,
        tile_strip_height,
        ..
    } = sizes;
    format!(
        "strips {group_width}x{strip_height}, tiles {}x{} by {tile_strip_height}",
        tile.x, tile.y
    )
}
