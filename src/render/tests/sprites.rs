//! Tests of the raycasters' billboards. Most scenes look north from (10.5, 9.5) with a focal length
//! of 160 pixels.

use super::*;

const RED: [u8; 3] = [255, 0, 1];
const GREEN: [u8; 3] = [0, 255, 1];
const EYE: [f64; 3] = [10.5, 9.5, 0.0];

/// Adds a red and a green sprite picture to the map, and returns it with their ids.
fn with_colours(mut map: Map) -> (Map, [u32; 2]) {
    let mut add =
        |[r, g, b]: [u8; 3]| add_picture(&mut map, one_colour([r, g, b, 255]), Role::Cutout);
    let ids = [add(RED), add(GREEN)];
    (map, ids)
}

fn draw_among(map: &Map, billboards: &[Billboard], options: &Options) -> Frame {
    let mut scene = scene(map.clone(), EYE);
    scene.billboards = billboards.iter().copied().collect();
    draw(&scene, options)
}

#[test]
fn a_sprite_stands_on_the_floor_where_perspective_puts_it() {
    let (map, [red, _]) = with_colours(room(21, 11));
    // 4 ahead and 1 to the right: 40 pixels to a cell, about column 200, with its foot on row 110.
    let frame = draw_among(
        &map,
        &[billboard(red, [11.5, 5.5], [0.5, 0.75])],
        &flat(320, 180),
    );
    assert_eq!(frame.bounds_of(RED), Some([190, 80, 210, 110]));
    assert!((frame.depth(200, 100) - 4.0).abs() < 1e-4);
}

#[test]
fn a_sprite_is_neither_mirrored_nor_upside_down() {
    let frame = draw_among(
        &room(21, 11),
        &[billboard(LEAF, [10.5, 7.5], [1.0, 1.0])],
        &flat(320, 180),
    );
    // It spans columns 120 to 200 and rows 50 to 130.
    let [u, v, _] = frame.rgb(140, 110);
    assert!(u.abs_diff(65) < 4 && v.abs_diff(193) < 4, "{u},{v}");
}

#[test]
fn sprites_are_cut_at_the_screens_edge_fill_it_at_arms_length_and_vanish_behind() {
    let (map, [red, _]) = with_colours(room(21, 11));
    let bounds =
        |at| draw_among(&map, &[billboard(red, at, [1.0, 1.0])], &flat(320, 180)).bounds_of(RED);
    assert_eq!(bounds([6.25, 5.5]), Some([0, 70, 10, 110]));
    assert_eq!(bounds([14.75, 5.5]), Some([310, 70, 320, 110]));
    assert_eq!(bounds([10.5, 9.45]), Some([0, 0, 320, 180]));
    assert_eq!(bounds([10.5, 9.5]), None);
    assert_eq!(bounds([10.5, 9.9]), None);
}

#[test]
fn the_nearer_sprite_is_in_front_in_whatever_order_they_come() {
    let (map, [red, green]) = with_colours(room(21, 11));
    let near = billboard(red, [10.5, 5.5], [0.5, 1.0]);
    let far = billboard(green, [10.5, 5.4], [2.0, 1.0]);
    for (billboards, quality) in [[near, far], [far, near]].into_iter().zip(QUALITIES) {
        let frame = draw_among(
            &map,
            &billboards,
            &Options {
                quality,
                ..flat(320, 180)
            },
        );
        assert_eq!(
            [140, 160, 180].map(|x| frame.rgb(x, 90)),
            [GREEN, RED, GREEN]
        );
    }
}

#[test]
fn partly_clear_sprites_are_blended_from_back_to_front() {
    let mut map = room(21, 11);
    map.walls = vec![[add_picture(&mut map, one_colour([0, 0, 200, 255]), Role::Tile); 4]];
    let [red, green] = [[200, 0, 0, 64], [0, 200, 0, 128]]
        .map(|colour| add_picture(&mut map, one_colour(colour), Role::Cutout));
    let billboards = [
        billboard(red, [10.5, 7.5], [1.0; 2]),
        billboard(green, [10.5, 5.5], [1.0; 2]),
    ];
    for quality in QUALITIES {
        let frame = draw_among(
            &map,
            &billboards,
            &Options {
                quality,
                ..flat(320, 180)
            },
        );
        let mut channels = frame.rgb(160, 90).into_iter().zip([50, 75, 75]);
        assert!(channels.all(|(got, expected)| got.abs_diff(expected) <= 1));
        assert!((frame.depth(160, 90) - 4.0).abs() < 1e-4);
    }
}

#[test]
fn walls_and_doors_cut_a_sprite_column_by_column() {
    let (mut map, [red, _]) = with_colours(room(21, 11));
    Arc::make_mut(&mut map.grid)[IVec2::new(9, 7)] = Cell::Wall(0);
    Arc::make_mut(&mut map.grid)[IVec2::new(10, 7)] = Cell::Door(0, Axis::X);
    let mut scene = scene(map, EYE);
    scene.billboards = [billboard(red, [10.5, 5.5], [2.0, 0.5])]
        .into_iter()
        .collect();
    assert_eq!(draw(&scene, &flat(320, 180)).bounds_of(RED), None);
    // The wall's far corner is 0.5 to the left at depth 2.5; the leaf's end is 0.25 to the right,
    // and its far edge at depth 2.04.
    open_doors(&mut scene, 0.75);
    assert_eq!(
        draw(&scene, &flat(320, 180)).bounds_of(RED),
        Some([128, 90, 180, 110])
    );
}

#[test]
fn a_tall_sprite_shows_over_a_wall_under_the_sky_but_not_through_a_roof() {
    let (mut map, [red, _]) = with_colours(room(21, 11));
    Arc::make_mut(&mut map.grid)[IVec2::new(10, 6)] = Cell::Wall(0);
    let tree = [billboard(red, [10.5, 5.5], [0.5, 2.0])];
    assert_eq!(
        draw_among(&map, &tree, &flat(320, 180)).bounds_of(RED),
        None
    );
    map.areas = vec![Area::flat(map.areas[0].floor, Ceiling::Sky(CEILING), 1.0)];
    assert_eq!(
        draw_among(&map, &tree, &flat(320, 180)).bounds_of(RED),
        Some([150, 30, 170, 58])
    );
}

#[test]
fn an_animation_steps_through_its_frames_and_repeats() {
    let (map, [red, _]) = with_colours(room(21, 11));
    let mut blinking = billboard(red, [10.5, 5.5], [1.0; 2]);
    (blinking.look.frames, blinking.look.frames_per_second) = (2, 4.0);
    let mut scene = scene(map, EYE);
    scene.billboards = [blinking].into_iter().collect();
    for (tick, colour) in [(0, RED), (29, RED), (31, GREEN), (61, RED)] {
        scene.tick = tick;
        assert_eq!(
            draw(&scene, &flat(320, 180)).rgb(160, 90),
            colour,
            "tick {tick}"
        );
    }
}

#[test]
fn the_last_of_thousands_in_a_line_is_seen_through_the_others() {
    let (mut map, [red, _]) = with_colours(room(21, 11));
    let clear = add_picture(&mut map, one_colour([0; 4]), Role::Cutout);
    let mut billboards: Vec<_> = (0..3000)
        .map(|n| billboard(clear, [10.5, 1.6 + f64::from(n) * 1e-4], [0.4, 0.2]))
        .collect();
    billboards.push(billboard(red, [10.5, 1.5], [0.4, 0.2]));
    let frame = draw_among(&map, &billboards, &flat(320, 180));
    assert_eq!(frame.bounds_of(RED), Some([156, 96, 164, 100]));
}

#[test]
fn tens_of_thousands_in_one_tile_are_all_blended() {
    let (mut map, [red, green]) = with_colours(room(21, 11));
    let clear = add_picture(&mut map, one_colour([0; 4]), Role::Cutout);
    let mut billboards = vec![billboard(clear, [10.5, 2.5], [0.2, 0.2]); 30_000];
    billboards.extend([
        billboard(green, [10.5, 1.5], [0.4, 0.4]),
        billboard(red, [10.5, 3.5], [0.1, 0.4]),
    ]);
    let mut scene = scene(map, EYE);
    scene.billboards = billboards.iter().copied().collect();
    for quality in QUALITIES {
        let options = Options {
            quality,
            ..flat(320, 180)
        };
        let frame = draw_with(&mut Raycaster::new(&gpu()), &scene, &options);
        assert_eq!([frame.rgb(160, 97), frame.rgb(162, 97)], [RED, GREEN]);
    }
}

#[test]
fn a_hundred_thousand_sprites_hide_none_that_is_in_view() {
    let (map, [red, green]) = with_colours(room(400, 400));
    let field = (0..99_999).map(|n| [f64::from(n % 316) + 40.5, f64::from(n / 316) + 60.5]);
    let mut billboards: Vec<_> = field.map(|at| billboard(green, at, [0.5, 0.4])).collect();
    // The farthest of all, and the only one that rises above the horizon.
    billboards.push(billboard(red, [200.5, 58.5], [2.0, 1.0]));
    let mut scene = scene(map, [200.5, 378.5, 0.0]);
    scene.billboards = billboards.iter().copied().collect();
    let frame = draw(&scene, &flat(1280, 720));
    assert_eq!(
        frame
            .bounds_of(RED)
            .map(|[left, top, right, _]| [left, top, right]),
        Some([638, 359, 642])
    );
    assert!((0..1280).all(|x| frame.rgb(x, 362) == GREEN || x.abs_diff(640) < 40));
}
