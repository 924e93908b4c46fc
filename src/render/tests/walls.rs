//! Tests of walls, doors, floors and ceilings, against a brute-force reference raycaster.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const YARD: &str = "
    111111111
    100010001
    1010|0101
    100010011
    11-110101
    100000001
    111111111";

/// What the reference raycaster's ray hits.
struct ReferenceHit {
    depth: f64,
    picture: u32,
    /// `None` for the thin end of a door's leaf.
    u: Option<f64>,
}

/// The reference raycaster: tests the ray against every wall and door of the map.
fn reference_trace(scene: &FirstPersonScene, eye: DVec2, ray: DVec2) -> ReferenceHit {
    let grid = &scene.map.grid;
    let open = scene
        .doors
        .first()
        .map_or(0.0, |door| f64::from(door.open.present));
    let hits = grid.positions().filter_map(|cell| {
        let (min, max) = match grid[cell] {
            Cell::Wall(_) => ([0.0, 0.0], [1.0, 1.0]),
            Cell::Door(_, Axis::X) if open < 1.0 => ([open, 0.46], [1.0, 0.54]),
            Cell::Door(_, Axis::Y) if open < 1.0 => ([0.46, open], [0.54, 1.0]),
            _ => return None,
        };
        let [low, high] =
            [min, max].map(|corner| (cell.as_dvec2() + DVec2::from(corner) - eye) / ray);
        let (enter, leave) = (low.min(high), low.max(high).min_element());
        let depth = enter.max_element();
        (depth > 0.0 && depth <= leave).then_some((depth, cell, enter.max_position()))
    });
    let (depth, cell, axis) = hits.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let normal = DVec2::AXES[axis] * -ray[axis].signum();
    let mut point = eye + ray * depth - cell.as_dvec2();
    let faces = [DVec2::NEG_Y, DVec2::Y, DVec2::NEG_X, DVec2::X];
    let picture = match (grid[cell], grid.get(cell + normal.as_ivec2())) {
        (Cell::Door(_, slide), _) if slide.index() == axis => {
            return ReferenceHit {
                depth,
                picture: LEAF,
                u: None,
            };
        }
        (Cell::Door(_, slide), _) => {
            point[slide.index()] -= open;
            LEAF
        }
        (_, Some(Cell::Door(_, slide))) if slide.index() == axis => JAMB,
        _ => faces.iter().position(|&face| face == normal).unwrap() as u32,
    };
    // Unmirrored: u grows to the right of someone who faces the wall.
    let u = Some(0.5 + (point - 0.5).dot((-normal).perp()));
    ReferenceHit { depth, picture, u }
}

/// Checks every pixel against the reference. Those very near an edge need only have been drawn.
fn assert_true_to_geometry(scene: &FirstPersonScene, options: &Options) {
    let frame = draw(scene, options);
    let (size, map, pose) = (options.size.as_dvec2(), &scene.map, scene.eye.present);
    let focal = size.y * 8.0 / 9.0 / (options.fov / 2.0).to_radians().tan();
    // The camera nudges the eye slightly off the borders of cells and texels.
    let camera = crate::render::raycast::camera::Camera::new(&scene.now(), options);
    let eye = camera.cell.as_dvec2() + camera.in_cell.as_dvec2();
    assert!(eye.distance(pose.position) < 2e-4);
    let gaps = [map.areas[0].top_height - map.eye_height, map.eye_height].map(f64::from);
    let mut checked = 0;
    for x in 0..options.size.x {
        let ray_at =
            |dx: f64| pose.forward() + pose.right() * (f64::from(x) + dx - size.x / 2.0) / focal;
        let [left, hit, right] =
            [0.48, 0.5, 0.52].map(|dx| reference_trace(scene, eye, ray_at(dx)));
        let on_edge = left.picture != right.picture || (left.depth / right.depth).ln().abs() > 0.02;
        for y in 0..options.size.y {
            let ([red, green, _], depth) = (frame.rgb(x, y), frame.depth(x, y));
            assert!(depth > 0.0 && depth.is_finite(), "depth {depth} at {x},{y}");
            let drop = f64::from(y) + 0.5 - size.y / 2.0;
            let gap = gaps[usize::from(drop > 0.0)];
            let past_wall = drop.abs() - gap * focal / hit.depth;
            if on_edge || past_wall.abs() < 0.02 {
                continue;
            }
            let (picture, expected, uv) = if past_wall < 0.0 {
                let v = (gaps[0] + drop * hit.depth / focal) / (gaps[0] + gaps[1]);
                (hit.picture, hit.depth, hit.u.map(|u| DVec2::new(u, v)))
            } else {
                let depth = gap * focal / drop.abs();
                let uv = (eye + ray_at(0.5) * depth).fract_gl();
                (if drop > 0.0 { FLOOR } else { CEILING }, depth, Some(uv))
            };
            let place = format!("pixel {x},{y} from {pose:?}");
            assert_eq!(frame.picture(x, y), picture, "{place}");
            assert!(
                (depth - expected).abs() < 1e-3 * expected + 1e-5,
                "{place}: {depth} for {expected}"
            );
            // A mip level is as coarse as the pixel is large.
            let slant = (left.u.unwrap_or(0.0) - right.u.unwrap_or(0.0)).abs() / 0.04;
            let blur = if past_wall < 0.0 {
                slant.max(2.0 * depth / focal)
            } else {
                depth / drop.abs()
            };
            if let Some(uv) = uv {
                let error = (DVec2::new(red.into(), green.into()) / 255.0 - uv).abs();
                let wrapped = error.min((1.0 - error).abs()).max_element();
                assert!(
                    wrapped < 0.012 + 1.5 * blur,
                    "{place}: uv is off by {error}"
                );
            }
            checked += 1;
        }
    }
    assert!(
        checked >= options.size.element_product() * 9 / 10,
        "only {checked} pixels checked"
    );
}

#[test]
fn a_wall_faced_squarely_is_a_rectangle_of_the_size_that_perspective_gives() {
    // Focal length 160: a wall 4 cells away is 40 pixels high in every column, with no fisheye.
    let frame = draw(&scene(room(21, 7), [10.5, 5.0, 0.0]), &flat(320, 180));
    for x in 0..320 {
        let shown = [69, 70, 109, 110].map(|y| frame.picture(x, y));
        assert_eq!(shown, [CEILING, 1, 1, FLOOR], "column {x}");
    }
}

#[test]
fn a_face_is_named_for_the_way_it_points_unless_faces_are_swapped() {
    for (heading, named, swapped) in [(0.0, 1, 0), (90.0, 2, 3), (180.0, 0, 1), (270.0, 3, 2)] {
        let scene = scene(room(3, 3), [1.5, 1.5, heading]);
        for (swap_faces, expected) in [(false, named), (true, swapped)] {
            let frame = draw(
                &scene,
                &Options {
                    swap_faces,
                    ..flat(160, 90)
                },
            );
            assert_eq!(frame.picture(80, 45), expected);
            assert!(
                frame.rgb(40, 45)[0] < frame.rgb(120, 45)[0],
                "mirrored at {heading}"
            );
        }
    }
}

#[test]
fn views_along_axes_from_cell_borders_and_close_to_walls_match_geometry() {
    let places = [
        [2.0, 5.5],
        [6.0, 2.0],
        [5.5, 5.0],
        [1.0, 1.0],
        [1.2, 1.2],
        [7.99, 5.99],
        [2.5, 4.1],
    ];
    for [x, y] in places {
        for heading in [0.0, 45.0, 90.0, 180.0, 270.0, 315.0] {
            if parse_map(YARD).grid[DVec2::new(x, y).as_ivec2()].is_wall() {
                continue;
            }
            assert_true_to_geometry(&scene(parse_map(YARD), [x, y, heading]), &flat(161, 91));
        }
    }
}

#[test]
fn no_ray_slips_between_walls_that_touch_at_a_corner() {
    let scene = scene(parse_map("00000 00100 01000 00000"), [1.5, 1.5, 135.0]);
    let frame = draw(&scene, &flat(101, 57));
    assert!((frame.depth(50, 28) - 0.5f64.sqrt()).abs() < 1e-3);
}

#[test]
fn any_shape_of_frame_is_true_to_geometry() {
    for (width, height) in [(1, 1), (2, 700), (1001, 333), (2000, 10), (33, 1201)] {
        assert_true_to_geometry(
            &scene(parse_map(YARD), [1.4, 5.6, 71.0]),
            &flat(width, height),
        );
    }
}

#[test]
fn rays_cross_the_largest_map_and_end() {
    let scene = scene(room(4096, 4096), [4094.5, 4094.25, 315.0]);
    for quality in QUALITIES {
        // Tall and narrow, so that a wall nearly 5,800 cells away is still a pixel high.
        let frame = draw(
            &scene,
            &Options {
                fov: 20.0,
                quality,
                ..flat(9, 1401)
            },
        );
        assert!((frame.depth(4, 700) - 4093.25 * 2f64.sqrt()).abs() < 0.01);
        assert_eq!(frame.picture(4, 1400), FLOOR);
    }
}

#[test]
fn a_ray_that_leaves_the_map_shows_floor_and_ceiling_to_the_horizon() {
    let frame = draw(&scene(parse_map("00 00"), [0.5, 0.5, 100.0]), &flat(64, 37));
    for x in 0..64 {
        assert_eq!(
            [0, 17, 18, 36].map(|y| frame.picture(x, y)),
            [CEILING, CEILING, FLOOR, FLOOR]
        );
    }
}

#[test]
fn a_door_opens_and_shuts_from_frame_to_frame() {
    let mut scene = scene(parse_map(YARD), [2.5, 5.5, 0.0]);
    let mut raycaster = Raycaster::new(&gpu());
    let mut depth =
        |scene: &FirstPersonScene| draw_with(&mut raycaster, scene, &flat(65, 37)).depth(32, 18);
    assert!((depth(&scene) - 0.96).abs() < 1e-4);
    open_doors(&mut scene, 0.6);
    assert!((depth(&scene) - 2.5).abs() < 1e-4);
    scene.doors.clear();
    assert!((depth(&scene) - 0.96).abs() < 1e-4);
}

#[test]
fn without_a_jamb_the_walls_beside_a_door_keep_their_own_pictures() {
    let mut map = parse_map(YARD);
    map.doors[0].jamb = None;
    let frame = draw(&scene(map, [2.5, 4.8, 90.0]), &flat(64, 36));
    assert_eq!(frame.picture(32, 18), 2);
}

#[test]
fn a_ray_for_each_pixel_draws_the_same_picture() {
    let mut scene = scene(parse_map(YARD), [1.4, 5.6, 50.0]);
    open_doors(&mut scene, 0.4);
    scene.billboards = [billboard(LEAF, [3.5, 5.2], [0.5, 0.5])]
        .into_iter()
        .collect();
    let mut per_pixel = Raycaster::new(&gpu());
    per_pixel.custom = Some(&crate::bench::baselines::gpu::PER_PIXEL);
    let [columns, pixels] = [Raycaster::new(&gpu()), per_pixel]
        .map(|mut raycaster| draw_with(&mut raycaster, &scene, &lit(320, 181)).pixels);
    let differing = columns
        .iter()
        .zip(pixels.iter())
        .filter(|(a, b)| a.abs_diff(**b) > 1);
    assert!(differing.count() < 20);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_view_is_true_to_geometry(
        pose in (1.0..8.0, 1.0..6.0, -720.0..720.0),
        open in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0f32],
        fov in 40.0..130.0,
        heights in prop_oneof![Just((1.0, 0.5)), Just((2.0, 0.4)), Just((0.8, 0.7))],
    ) {
        let (wall_height, eye_height) = heights;
        let mut map = Map { picture_height: wall_height, eye_height, ..parse_map(YARD) };
        map.areas = vec![Area::flat(map.areas[0].floor, map.areas[0].ceiling, wall_height)];
        let mut scene = scene(map, pose.into());
        prop_assume!(!scene.map.grid[scene.eye.present.cell()].is_wall());
        // A packed cell holds this many steps of opening.
        open_doors(&mut scene, (open * 1023.0).round() / 1023.0);
        assert_true_to_geometry(&scene, &Options { fov, ..flat(240, 135) });
    }
}
