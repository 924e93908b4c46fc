//! Tests of the raycasters' shading: light, fog, the sky, mip levels, and what high quality adds.

use super::*;

const GREY: [u8; 3] = [200; 3];

/// A room of one grey all over.
fn grey_room(width: i32, height: i32) -> Map {
    let mut map = room(width, height);
    map.walls = vec![[add_picture(&mut map, one_colour([200; 4]), Role::Tile); 4]];
    map.areas[0].floor = FloorMaterial::plain(GREY);
    map.areas[0].ceiling = Ceiling::Roof(FloorMaterial::plain(GREY));
    map
}

fn stripes(size: u32, is_white: impl Fn(u32, u32) -> bool) -> RgbaImage {
    RgbaImage::from_fn(size, size, |x, y| {
        [if is_white(x, y) { 255 } else { 0 }; 4].into()
    })
}

fn high(options: Options) -> Options {
    Options {
        quality: Quality::High,
        ..options
    }
}

fn spread(values: impl Iterator<Item = u8> + Clone) -> u8 {
    values.clone().max().unwrap() - values.min().unwrap()
}

#[test]
fn flat_shows_every_texel_and_plain_colour_unchanged() {
    let mut map = room(3, 4);
    let texels = RgbaImage::from_fn(16, 16, |x, y| {
        [(y * 16 + x) as u8, 255 - x as u8, 3, 255].into()
    });
    map.walls = vec![[add_picture(&mut map, texels.clone(), Role::Tile); 4]];
    map.areas[0].floor = FloorMaterial::Gradient {
        near: [1, 127, 254],
        far: [9; 3],
    };
    map.fog = Fog {
        colour: [255; 3],
        distance: 2.0,
    };
    let scene = scene(map, [1.5, 2.0, 0.0]);
    for quality in QUALITIES {
        // The wall is 160 pixels square, from column 80 and row 10.
        let frame = draw(
            &scene,
            &Options {
                quality,
                ..flat(320, 180)
            },
        );
        for (x, y, texel) in texels.enumerate_pixels() {
            assert_eq!(frame.pixels[(85 + 10 * x, 15 + 10 * y)], *texel);
        }
        assert_eq!(frame.rgb(160, 175), [1, 127, 254]);
    }
}

#[test]
fn faces_differ_in_light_and_all_darken_with_distance() {
    let wall = |at| draw(&scene(grey_room(31, 31), at), &lit(64, 37)).rgb(32, 18)[1];
    let [north, east, west] = [0.0, 90.0, 270.0].map(|heading| wall([15.5, 15.5, heading]));
    assert!(north != east && north != west && east != west);
    let [near, middle, far] = [2.0, 8.0, 28.0].map(|y| wall([15.5, y, 0.0]));
    assert!(near > middle + 20 && middle > far + 20);
}

#[test]
fn wall_and_floor_darken_softly_where_they_meet() {
    // They meet at row 130, and each shade reaches 0.4 cells.
    let frame = draw(&scene(grey_room(21, 5), [10.5, 3.0, 0.0]), &lit(320, 180));
    let column: Vec<_> = (90..180).map(|y| frame.rgb(160, y)[1]).collect();
    let (wall, floor) = column.split_at(40);
    assert!(wall.is_sorted_by(|a, b| a >= b) && wall[0] > wall[39] + 50);
    assert!(floor.is_sorted() && floor[15] > floor[0] + 50);
    assert!(wall.windows(2).all(|pair| pair[0] - pair[1] < 8));
}

#[test]
fn fog_takes_its_colour_at_its_distance() {
    let mut map = grey_room(21, 21);
    map.fog = Fog {
        colour: [10, 90, 250],
        distance: 12.0,
    };
    let wall = |y| draw(&scene(map.clone(), [10.5, y, 0.0]), &lit(64, 37)).rgb(32, 18);
    assert_eq!(wall(13.0), [10, 90, 250]);
    assert!(wall(1.3)[0] > 150 && (20..100).contains(&wall(7.0)[0]));
}

#[test]
fn a_gradient_runs_from_overhead_to_the_horizon() {
    let mut map = parse_map("0");
    map.areas[0].ceiling = Ceiling::Roof(FloorMaterial::Gradient {
        near: [250, 0, 0],
        far: [0, 0, 250],
    });
    let frame = draw(&scene(map, [0.5, 0.5, 0.0]), &lit(320, 180));
    let (top, low) = (frame.rgb(9, 0), frame.rgb(9, 88));
    assert!(
        top[0] > 230 && top[2] == 0 && low[0] < 10 && low[2] > 110,
        "{top:?} {low:?}"
    );
}

#[test]
fn the_sky_goes_round_the_compass_and_does_not_move_with_the_player() {
    let mut map = parse_map("000 000 000");
    map.pictures_mut()
        .push(uv_picture(8, UVec2::new(1024, 128)));
    map.areas = vec![Area::flat(map.areas[0].floor, Ceiling::Sky(8), 1.0)];
    let sky = |at| draw(&scene(map.clone(), at), &flat(321, 181));
    for heading in [10.0, 90.0, 180.0, 270.0] {
        // 63 rows above the horizon is a slope of 0.39, half of the picture's height.
        let [u, v, _] = sky([0.5, 0.5, heading]).rgb(160, 27);
        assert!((f64::from(u) - heading / 360.0 * 255.0).abs() < 1.5 && v.abs_diff(128) < 3);
    }
    assert_eq!(
        sky([0.5, 0.5, 33.0]).rgb(20, 20),
        sky([2.9, 1.2, 33.0]).rgb(20, 20)
    );
}

#[test]
fn a_fine_pattern_far_away_is_an_even_grey() {
    let mut map = room(41, 12);
    let checks = add_picture(&mut map, stripes(128, |x, y| (x + y) % 2 == 0), Role::Tile);
    (map.walls, map.areas[0].floor) = (vec![[checks; 4]], FloorMaterial::Texture(checks));
    let mut scene = scene(map, [20.3, 10.1, 7.0]);
    scene.billboards = [billboard(checks, [20.5, 5.5], [1.0; 2])]
        .into_iter()
        .collect();
    for quality in QUALITIES {
        let frame = draw(
            &scene,
            &Options {
                quality,
                ..flat(320, 180)
            },
        );
        let greys = (0..320).flat_map(|x| (86..120).map(move |y| (x, y)));
        assert!(
            spread(greys.map(|(x, y)| frame.rgb(x, y)[0])) <= 2,
            "{quality:?}"
        );
    }
}

#[test]
fn high_quality_gives_an_edge_pixel_each_sides_share() {
    let mut map = room(21, 11);
    let [black, white] =
        [0, 255].map(|level| add_picture(&mut map, one_colour([level; 4]), Role::Tile));
    map.walls = vec![[black; 4], [white; 4]];
    map.areas[0].ceiling = Ceiling::Roof(FloorMaterial::plain([0; 3]));
    Arc::make_mut(&mut map.grid)[IVec2::new(10, 5)] = Cell::Wall(1);
    // At depth 3.2 a cell is 50 pixels: from column 135.25 to 185.25, and from row 65.5 down.
    let scene = scene(map, [10.495, 9.2, 0.0]);
    let frame = draw(
        &scene,
        &Options {
            fov: 2.0 * (181f64 / 180.0).atan().to_degrees(),
            ..high(flat(320, 181))
        },
    );
    for ((x, y), share) in [
        ((134, 90), 0.0),
        ((135, 90), 0.75),
        ((136, 90), 1.0),
        ((185, 90), 0.25),
        ((160, 65), 0.5),
    ] {
        let got = f64::from(frame.rgb(x, y)[0]) / 255.0;
        assert!((got - share).abs() < 0.07, "{x},{y}: {got}");
    }
}

#[test]
fn high_quality_blends_sprite_and_texel_edges_over_one_pixel() {
    let mut map = grey_room(21, 11);
    let halves = RgbaImage::from_fn(2, 1, |x, _| {
        [[100, 0, 0, 255], [0, 0, 1, 255]][x as usize].into()
    });
    let picture = add_picture(&mut map, halves, Role::Cutout);
    let mut scene = scene(map, [10.5, 9.5, 0.0]);
    // From column 140.5 to 180.5, with its two texels meeting at 160.5.
    scene.billboards = [billboard(picture, [10.5125, 5.5], [1.0; 2])]
        .into_iter()
        .collect();
    let frame = draw(&scene, &high(flat(320, 180)));
    let reds = [139, 140, 141, 159, 160, 161].map(|x| frame.rgb(x, 90)[0]);
    let mut pairs = reds.into_iter().zip([200, 150, 100, 100, 50, 0]);
    assert!(
        pairs.all(|(got, expected)| got.abs_diff(expected) <= 2),
        "{reds:?}"
    );
}

#[test]
fn high_quality_keeps_a_floor_sharp_at_a_grazing_angle() {
    let mut map = parse_map("0");
    let boards = add_picture(&mut map, stripes(128, |x, _| x / 4 % 2 == 0), Role::Tile);
    map.areas[0].floor = FloorMaterial::Texture(boards);
    let scene = scene(map, [0.5, 0.5, 0.0]);
    // Row 404 is 7 cells away, where a board is nearly 3 pixels wide.
    let contrast = |frame: Frame| spread((620..660).map(|x| frame.rgb(x, 404)[0]));
    assert!(contrast(draw(&scene, &high(flat(1280, 720)))) > 180);
    assert!(contrast(draw(&scene, &flat(1280, 720))) < 30);
}

#[test]
fn high_quality_leaves_no_bands_in_fog() {
    let mut map = parse_map("0");
    map.areas[0].floor = FloorMaterial::plain([0; 3]);
    map.fog = Fog {
        colour: [40; 3],
        distance: 30.0,
    };
    let scene = scene(map, [0.5, 0.5, 0.0]);
    // How far the mean of a row is, at worst, from the fog's true level.
    let worst = |frame: Frame| {
        let error = |y| {
            let mean = (0..320).map(|x| f64::from(frame.rgb(x, y)[0])).sum::<f64>() / 320.0;
            (mean - 40.0 * (1.0 - (1.0 - frame.depth(0, y) / 30.0).powi(2))).abs()
        };
        (110..180).map(error).fold(0.0, f64::max)
    };
    assert!(worst(draw(&scene, &high(lit(320, 180)))) < 0.05);
    assert!(worst(draw(&scene, &lit(320, 180))) > 0.4);
}
