//! Tiling materials. Each maps texture coordinates to a colour and a height.

use glam::{Vec2, Vec3, vec2};

use super::paint::{Surface, ramp, rgb, smoothstep};
use super::pattern::{Site, divide, fractal, hash, noise, random, repeat, sites, turned, voronoi};

/// Rounded stones, heaped with the largest on top.
pub fn pebbles(uv: Vec2) -> Surface {
    let grit = fractal(uv, [70; 2], 2, 1);
    let bent = uv + 0.007 * vec2(noise(uv, [17; 2], 2), noise(uv, [17; 2], 3));
    let mut shadow = 1.0;
    for count in [10, 15, 19, 26, 38] {
        for site in nearby_sites(bent, count) {
            let radius = 0.3 + 0.28 * random(site.id, 0);
            let inside = 1.0 - (turned(site) * vec2(1.0, 1.35) / radius).length_squared();
            if inside > 0.0 {
                let dome = inside.sqrt();
                let shade = (0.45 + 0.4 * random(site.id, 1)) * (0.6 + 0.4 * dome + 0.13 * grit);
                return Surface {
                    colour: Vec3::splat(shade * shadow),
                    height: (1.0 + dome * radius) * 450.0 / count as f32 + 0.4 * grit,
                };
            }
            shadow *= 1.0 - 0.45 * smoothstep(-0.7, 0.0, inside);
        }
        shadow *= 0.93;
    }
    Surface {
        colour: Vec3::splat(0.35 * shadow),
        height: 3.0 * grit,
    }
}

/// Riveted plates whose paint has given way to rust.
pub fn rusty_metal(uv: Vec2) -> Surface {
    let (plate, within) = brick(uv, [2, 2]);
    let inset = (0.5 - within.abs()) * 0.5;
    let seam = smoothstep(0.0, 0.007, inset.min_element());
    let to_rivet = vec2(
        inset.min_element() - 0.028,
        repeat(inset.max_element() - 0.028, 0.074),
    );
    let rivet = (1.0 - to_rivet.length_squared() / 0.0001).max(0.0).sqrt();
    let (pits, streaks) = (fractal(uv, [45; 2], 3, 1), fractal(uv, [24, 2], 3, 2));
    let decay = fractal(uv, [4; 2], 5, 3)
        + 0.3 * streaks
        + 0.4 * smoothstep(0.07, 0.0, inset.min_element())
        + 0.1;
    let paint = ramp(&[0x6f7570, 0x8f8a78], random(plate, 0)) * (1.0 + 0.1 * streaks + 0.05 * pits);
    let stained = paint.lerp(rgb(0x9a6a3c), 0.8 * smoothstep(-0.45, 0.15, decay));
    let rust = ramp(
        &[0xa8652f, 0x82452a, 0x57352a, 0x45302b],
        decay + 0.35 * pits,
    );
    let rusted = smoothstep(0.05, 0.12, decay);
    Surface {
        colour: stained.lerp(rust, rusted) * (0.4 + 0.6 * seam),
        height: 4.0 * seam + 7.0 * rivet + rusted * (0.9 * pits - 0.7),
    }
}

/// Courses of rough-hewn stone in mortar.
pub fn rock_tiles(uv: Vec2) -> Surface {
    let bent = uv + 0.006 * vec2(fractal(uv, [9; 2], 3, 1), fractal(uv, [9; 2], 3, 2));
    let (stone, within) = brick(bent, [4, 6]);
    let past_corner = (within.abs() - 0.5) / vec2(4.0, 6.0) + 0.03;
    let inset = 0.03 - past_corner.max(Vec2::ZERO).length();
    let rough = fractal(uv + random(stone, 0), [8, 11], 4, 3);
    let grit = noise(uv, [190; 2], 4);
    let face = ramp(
        &[0x6b675f, 0x8d7f69, 0xa3937a, 0x8a6f57],
        random(stone, 1) + 0.3 * rough,
    );
    let mortar = rgb(0x4a443a).lerp(rgb(0x404a2a), smoothstep(0.0, 0.4, noise(uv, [5; 2], 5)));
    let colour = mortar.lerp(face, smoothstep(0.003, 0.008, inset + 0.003 * rough));
    Surface {
        colour: colour * (1.0 + 0.2 * rough + 0.1 * grit),
        height: smoothstep(0.0, 0.018, inset) * (9.0 + 6.0 * rough) + 0.4 * grit,
    }
}

/// Polished fragments of stone, crossed by veins.
pub fn marble(uv: Vec2) -> Surface {
    let bend = vec2(fractal(uv, [3; 2], 4, 1), fractal(uv, [3; 2], 4, 2));
    let (fragment, border) = voronoi(uv + 0.07 * bend, [4; 2], 3);
    let (_, hairline) = voronoi(uv - 0.1 * bend, [9, 6], 4);
    let cloud = fractal(uv + 0.15 * bend + random(fragment.id, 0), [3, 6], 4, 5);
    let body = ramp(
        &[0x4f5654, 0x85837a, 0xb0a896, 0xcbc3b2],
        0.3 + 0.4 * random(fragment.id, 1) + 0.5 * cloud,
    );
    let colour = body
        .lerp(rgb(0x7d5c3e), 0.6 * smoothstep(0.2, 0.0, border))
        .lerp(
            rgb(0xe6e0d2),
            smoothstep(0.07, 0.0, hairline) * smoothstep(-0.3, 0.5, bend.x),
        )
        .lerp(rgb(0x35302c), 0.8 * smoothstep(0.03, 0.0, border));
    Surface {
        colour,
        height: 0.0,
    }
}

/// Planks with growth rings, pores and knots.
pub fn wood(uv: Vec2) -> Surface {
    let (plank, within) = brick(uv, [1, 5]);
    let own = uv + vec2(random(plank, 0), random(plank, 1));
    let from_knot =
        (within - vec2(random(plank, 2) - 0.5, random(plank, 3) - 0.5) * 0.6) * vec2(3.0, 1.0);
    let knot = 1.0 / (1.0 + 70.0 * from_knot.length_squared());
    let figure = noise(own, [2, 6], 1);
    let pores = fractal(own, [7, 75], 2, 2);
    let ring = divide(9.0 * within.y + 2.6 * figure + 4.0 * knot + 0.15 * pores, 1).1;
    let latewood = ring * ring * smoothstep(1.0, 0.85, ring);
    let tone = 0.5 + 0.25 * random(plank, 4) + 0.2 * figure - 0.33 * latewood + 0.17 * pores
        - 0.5 * knot * knot;
    let joint = smoothstep(
        0.0,
        0.003,
        ((0.5 - within.abs()) / vec2(1.0, 5.0)).min_element(),
    );
    Surface {
        colour: ramp(&[0x3a1f12, 0x6e3f20, 0x9a6434, 0xb98650], tone) * (0.5 + 0.5 * joint),
        height: 1.5 * joint + 0.15 * pores,
    }
}

/// Crusty rosettes on granite.
pub fn lichen(uv: Vec2) -> Surface {
    let (rock, frill) = (fractal(uv, [4; 2], 4, 1), fractal(uv, [42; 2], 2, 2));
    let (flake, crack) = voronoi(uv, [90; 2], 3);
    let speckle = random(flake.id, 0) - 0.5;
    let mut colour = ramp(
        &[0x393835, 0x615d55, 0x857c6c],
        0.5 + 0.5 * rock + 0.25 * speckle,
    );
    let mut height = 12.0 * rock + 0.7 * frill;
    for (count, tints) in [(6, [0x6d7a52, 0xa9b193]), (13, [0x868c50, 0xb89850])] {
        let (colony, _) = voronoi(uv + 0.008 * frill, [count; 2], count);
        let radius = 0.75 * random(colony.id, 0) + 0.25 * rock - 0.012 * count as f32;
        let inside = radius - colony.offset.length() + 0.07 * frill + 0.05 * speckle;
        let cover = smoothstep(0.0, 0.03, inside);
        let rim = smoothstep(0.2, 0.0, inside);
        let crust = ramp(&tints, 0.4 + 0.6 * rock + 0.5 * speckle) * (0.8 + 0.35 * rim);
        colour = colour.lerp(crust, cover);
        height += cover * (0.8 + 0.9 * smoothstep(0.0, 0.4, crack));
    }
    Surface { colour, height }
}

/// Rock split into thin sheets and stained with iron.
pub fn slate(uv: Vec2) -> Surface {
    const SHEETS: u32 = 13;
    let grain = fractal(uv, [40, 70], 2, 1);
    let (shard, _) = voronoi(uv + 0.002 * grain, [7, 12], 2);
    let bed = fractal(uv, [2, 5], 4, 3);
    let (sheet, across) = divide(0.5 + 0.25 * bed + 0.02 * turned(shard).x, SHEETS);
    let stone = ramp(
        &[0x4b4a48, 0x777064, 0xa3957c],
        0.3 * bed + 0.7 * random(sheet, 0) + 0.2 * random(shard.id, 0) + 0.25 * grain,
    );
    let stain = smoothstep(-0.1, 0.7, fractal(uv, [3; 2], 3, 4) + 0.3 * grain);
    Surface {
        colour: stone.lerp(rgb(0x9a6c40), 0.7 * stain) * (1.08 - 0.3 * across * across),
        height: 3.0 * (sheet as f32 + smoothstep(0.85, 1.0, across)) + 0.8 * grain,
    }
}

/// Flaking plates between deep furrows.
pub fn bark(uv: Vec2) -> Surface {
    let (sway, fibre) = (fractal(uv, [6, 9], 3, 1), fractal(uv, [60, 14], 2, 2));
    let bent = uv + vec2(0.014 * sway + 0.002 * fibre, 0.02 * fibre);
    let (plate, furrow) = voronoi(bent, [13, 3], 3);
    let (flake, split) = voronoi(bent, [30, 17], 4);
    let raised = smoothstep(0.0, 0.4, furrow);
    let tone =
        raised * (0.5 + 0.2 * random(plate.id, 0) + 0.22 * random(flake.id, 0)) + 0.2 * fibre + 0.1;
    let colour = ramp(&[0x21160f, 0x583a25, 0x836044, 0x9d8b75], tone).lerp(
        rgb(0x626b3c),
        0.5 * raised * smoothstep(0.0, 0.8, noise(uv, [3, 2], 5)),
    );
    Surface {
        colour,
        height: raised * (11.0 + 2.5 * random(flake.id, 1) * smoothstep(0.0, 0.15, split))
            + 1.3 * fibre,
    }
}

/// Dried mud that has shrunk into curling plates.
pub fn cracked_clay(uv: Vec2) -> Surface {
    let bend = vec2(fractal(uv, [6; 2], 3, 1), fractal(uv, [6; 2], 3, 2));
    let (plate, crack) = voronoi(uv + 0.016 * bend, [7; 2], 3);
    let (_, craze) = voronoi(uv - 0.012 * bend, [19; 2], 4);
    let (grit, damp) = (fractal(uv, [60; 2], 2, 5), noise(uv, [3; 2], 6));
    let solid = smoothstep(0.015, 0.08, crack + 0.02 * grit + 0.03 * damp);
    let crazed = smoothstep(0.06, 0.0, craze) * smoothstep(-0.3, 0.4, bend.x);
    let clay = ramp(
        &[0x7a5238, 0xa47c54, 0xc2a47c],
        0.4 + 0.2 * random(plate.id, 0) + 0.3 * damp + 0.2 * bend.y + 0.1 * grit,
    );
    Surface {
        colour: rgb(0x2e1f17).lerp(clay, solid * (1.0 - 0.4 * crazed)),
        height: solid * (4.0 + 4.0 * smoothstep(0.5, 0.0, crack)) - 0.7 * crazed
            + 0.45 * grit
            + 2.0 * bend.y,
    }
}

/// Fallen leaves, each shading those below it.
pub fn leaves(uv: Vec2) -> Surface {
    const TINTS: [u32; 6] = [0x4f3420, 0x7c4a26, 0xa2552a, 0xb07c38, 0xb39a4a, 0x6b7236];
    let mottle = fractal(uv, [28; 2], 2, 1);
    let mut shadow = 1.0;
    for count in [8, 9, 11, 12, 14, 17] {
        for site in nearby_sites(uv, count) {
            let Vec2 {
                x: along,
                y: across,
            } = turned(site) / (0.45 + 0.25 * random(site.id, 0));
            let from_midrib = (across + 0.15 * along * along).abs();
            let inside =
                0.5 * (1.0 - along * along) * (1.0 - 0.3 * along) - from_midrib + 0.03 * mottle;
            if inside > 0.0 {
                let to_vein = repeat(along - from_midrib, 0.26)
                    .abs()
                    .min(from_midrib * 0.7);
                let blade = smoothstep(0.0, 0.03, to_vein);
                let colour = ramp(&TINTS, random(site.id, 1) + 0.1 * mottle + 0.08 * along);
                return Surface {
                    colour: colour * shadow * (1.15 - 0.15 * blade),
                    height: 14.0 * inside * from_midrib.sqrt() + 0.3 * blade + 0.5 * mottle,
                };
            }
            shadow *= 1.0 - 0.45 * smoothstep(-0.22, 0.0, inside);
        }
        shadow *= 0.95;
    }
    Surface {
        colour: rgb(0x4a3624) * shadow,
        height: 3.0 * mottle,
    }
}

/// Worn hide with a pebbled grain and creases.
pub fn leather(uv: Vec2) -> Surface {
    let wear = fractal(uv, [3; 2], 4, 1);
    let bent = uv + 0.008 * vec2(wear, noise(uv, [14; 2], 2));
    let (scale, groove) = voronoi(bent, [38, 46], 3);
    let crease = smoothstep(0.09, 0.0, voronoi(bent + 0.02 * wear, [3, 8], 4).1);
    let (dome, pores) = (smoothstep(-0.1, 0.45, groove), noise(uv, [190; 2], 5));
    let tone = 0.3 + 0.35 * wear + dome * (0.2 + 0.14 * random(scale.id, 0)) - 0.15 * crease;
    Surface {
        colour: ramp(&[0x3b2219, 0x7c4a30, 0xb4875c], tone),
        height: 1.8 * dome - 2.5 * crease + 0.15 * pores + 5.0 * wear,
    }
}

/// A cut through banded nodules with crystal at their hearts.
pub fn agate(uv: Vec2) -> Surface {
    const BANDS: [u32; 6] = [0x40291f, 0x8a4526, 0xb57f48, 0xcdbb9c, 0x7b7d7c, 0x5b4034];
    let bend = vec2(fractal(uv, [5; 2], 3, 1), fractal(uv, [5; 2], 3, 2));
    let (nodule, border) = voronoi(uv + 0.025 * bend, [4; 2], 7);
    let depth = border * (1.2 - 0.6 * nodule.offset.length());
    let band = fractal(vec2(depth, random(nodule.id, 0)), [5, 16], 3, 3);
    let facet = random(voronoi(uv, [80; 2], 4).0.id, 0);
    let banded = ramp(&BANDS, 0.38 + 0.7 * band + 0.15 * bend.x);
    let crystal = ramp(&[0x8b847e, 0xc9c0b2], facet);
    let colour = banded.lerp(crystal, smoothstep(0.7, 0.74, depth + 0.05 * facet));
    let rind = smoothstep(0.07, 0.02, border + 0.03 * facet);
    Surface {
        colour: colour.lerp(rgb(0x372e28), rind),
        height: rind * (facet - 2.0),
    }
}

/// A night sky with glowing dust and stars of three magnitudes.
pub fn stars(uv: Vec2) -> Surface {
    let dust = fractal(uv, [3; 2], 5, 1);
    let mut colour = ramp(&[0x04050b, 0x0d1121, 0x27263f, 0x54424f], 0.3 + 0.55 * dust);
    for (count, radius, brightness) in [
        (90, 0.0011, 0.5 + 0.7 * dust),
        (30, 0.0015, 1.2),
        (7, 0.0028, 2.5),
    ] {
        for Site { offset, id } in sites(uv, [count; 2], count) {
            let spread = 1.0 + offset.length_squared() / (radius * count as f32).powi(2);
            let glow = brightness.max(0.0) * random(id, 0).powi(3) / (spread * spread);
            colour += rgb(0xffd2a0).lerp(rgb(0xb4ccff), random(id, 1)) * glow * 1.5;
        }
    }
    Surface {
        colour,
        height: 0.0,
    }
}

/// The sites close enough to `uv` for a leaf or a pebble to cover or shade it, topmost first.
fn nearby_sites(uv: Vec2, count: u32) -> impl Iterator<Item = Site> {
    /// In cells.
    const REACH: f32 = 0.78;
    sites(uv, [count; 2], count)
        .into_iter()
        .filter(|site| site.offset.length_squared() < REACH * REACH)
}

/// Lays blocks in rows with staggered joints. Returns a block's id, and the position in it from
/// -0.5 to 0.5.
fn brick(uv: Vec2, [columns, rows]: [u32; 2]) -> (u32, Vec2) {
    let (row, y) = divide(uv.y, rows);
    let stagger = 0.5 * row as f32 + 0.3 * random(row, 0);
    let (column, x) = divide(uv.x + stagger / columns as f32, columns);
    (hash(column + 1, row), vec2(x, y) - 0.5)
}
