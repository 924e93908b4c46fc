//! Tests of heights and pitch, against a reference that tests each pixel's ray against every box of
//! the map.

use glam::DVec3;
use proptest::prelude::*;

use super::*;
use crate::level::close_roofs;
use crate::render::raycast::camera::{Camera, FAR};
use crate::testing::seeded;

/// The id of the sky's picture, and of that on top of walls and roofs.
const SKY: u32 = JAMB;
const TOP: u32 = LEAF;

/// An area's floor, its ceiling or `None` for the sky, and the top of its walls.
type Heights = (f32, Option<f32>, f32);

/// Returns a map whose cell at `at` is in the area `area_of(at)`.
fn map_with(mut map: Map, heights: &[Heights], area_of: impl FnMut(IVec2) -> u8) -> Map {
    let plain = map.areas[0];
    let area = |&(floor_height, ceiling, walls): &Heights| Area {
        floor_height,
        ceiling_height: ceiling.unwrap_or(f32::INFINITY),
        top_height: walls,
        ceiling: ceiling.map_or(Ceiling::Sky(SKY), |_| plain.ceiling),
        top: FloorMaterial::Texture(TOP),
        ..plain
    };
    let area_grid = Grid::from_fn(map.grid.size(), area_of);
    map.areas = heights.iter().map(area).collect();
    close_roofs(&mut map.areas, &area_grid);
    map.area_grid = Some(area_grid.into());
    map
}

/// A solid box, with the picture on its top.
pub struct Block {
    corners: [DVec3; 2],
    top: u32,
}

/// Returns all that is solid in `map`, and around it.
pub fn blocks(map: &Map) -> Vec<Block> {
    let size = map.grid.size().as_dvec2();
    let cells = map.grid.positions().map(|at| {
        (
            at.as_dvec2(),
            at.as_dvec2() + 1.0,
            map.area_at(at),
            map.grid[at].is_wall(),
        )
    });
    let (near, far) = (DVec2::splat(-1e7), DVec2::splat(1e7));
    let outside = [
        (near, far.with_x(0.0)),
        (near, far.with_y(0.0)),
        (near.with_x(size.x), far),
        (near.with_y(size.y), far),
    ];
    let mut blocks = Vec::new();
    for (min, max, area, is_wall) in
        cells.chain(outside.map(|(min, max)| (min, max, &map.areas[0], false)))
    {
        let mut add = |low: f32, high: f32, top| {
            blocks.push(Block {
                corners: [min.extend(low.into()), max.extend(high.into())],
                top,
            });
        };
        if is_wall {
            add(-1e7, area.top_height, TOP);
        } else {
            add(-1e7, area.floor_height, FLOOR);
            if area.has_roof() {
                add(area.ceiling_height, area.top_height, TOP);
            }
        }
    }
    blocks
}

/// Returns how far along `ray` the first of `blocks` is, and the picture that shows there.
pub fn first_hit(blocks: &[Block], start: DVec3, ray: DVec3) -> Option<(f64, u32)> {
    let hits = blocks.iter().filter_map(|block| {
        let [low, high] = block.corners.map(|corner| (corner - start) / ray);
        let (enter, leave) = (low.min(high), low.max(high).min_element());
        let picture = match enter.max_position() {
            0 => 2 + u32::from(ray.x < 0.0),
            1 => u32::from(ray.y < 0.0),
            _ if ray.z < 0.0 => block.top,
            _ => CEILING,
        };
        let along = enter.max_element();
        (along > 0.0 && along <= leave).then_some((along, picture))
    });
    hits.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// Returns the eye, and the ray through a place in the frame that is measured in pixels.
pub fn camera_rays(
    scene: &FirstPersonScene,
    options: &Options,
) -> (DVec3, impl Fn(f64, f64) -> DVec3 + use<>) {
    let (camera, pose, size) = (
        Camera::new(&scene.now(), options),
        scene.eye.present,
        options.size.as_dvec2(),
    );
    let focal = size.y * 8.0 / 9.0 / (options.fov / 2.0).to_radians().tan();
    let ray_at = move |x: f64, y: f64| {
        let level = pose.forward() + pose.right() * (x - size.x / 2.0) / focal;
        level.extend(pose.pitch.to_radians().tan() + (size.y / 2.0 - y) / focal)
    };
    (camera.position().extend(pose.elevation + 0.5), ray_at)
}

/// Checks the picture, the depth and a wall's v in every pixel that is nearer than `max_depth` and
/// not on an edge. Returns the number of pixels that were checked.
fn assert_true_to_boxes(scene: &FirstPersonScene, options: &Options, max_depth: f64) -> u32 {
    let (frame, blocks) = (draw(scene, options), blocks(&scene.map));
    let (eye, ray_at) = camera_rays(scene, options);
    let mut checked = 0;
    for (x, y, _) in frame.pixels.enumerate_pixels() {
        let seen = |dx: f64, dy: f64| {
            first_hit(&blocks, eye, ray_at(f64::from(x) + dx, f64::from(y) + dy))
                .unwrap_or((FAR.into(), SKY))
        };
        let ((depth, picture), drawn) = (seen(0.5, 0.5), frame.depth(x, y));
        let is_alike = |(other_depth, other): (f64, u32)| {
            other == picture && (other_depth / depth - 1.0).abs() < 0.01
        };
        let is_right = frame.picture(x, y) == picture && (drawn / depth - 1.0).abs() < 2e-3;
        // Only a pixel that is wrong needs the four rays that tell whether it is on an edge.
        let is_on_edge = || {
            [(0.48, 0.5), (0.52, 0.5), (0.5, 0.48), (0.5, 0.52)]
                .iter()
                .any(|&(dx, dy)| !is_alike(seen(dx, dy)))
        };
        if depth > max_depth && picture != SKY
            || picture == SKY && max_depth < 100.0
            || !is_right && is_on_edge()
        {
            continue;
        }
        let place = format!("pixel {x},{y} from {:?}", scene.eye.present);
        assert!(
            is_right,
            "{place}: picture {} at {drawn}, not {picture} at {depth}",
            frame.picture(x, y)
        );
        let ray = ray_at(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let slant = ray[usize::from(picture < 2)].abs();
        if picture < 4 && depth < 4.0 * slant {
            let error = (f64::from(frame.rgb(x, y)[1]) / 255.0
                - (-(eye + ray * depth).z).rem_euclid(1.0))
            .abs();
            assert!(
                error.min(1.0 - error) < 0.02 + 8.0 / f64::from(options.size.y),
                "{place}: v is off by {error}"
            );
        }
        checked += 1;
    }
    checked
}

/// Stands at `pose` on the floor there, and looks `pitch` degrees up.
fn standing(map: Map, pose: [f64; 3], pitch: f64) -> FirstPersonScene {
    let mut scene = scene(map, pose);
    let eye = scene.eye.present;
    let elevation = scene.map.area_at(eye.cell()).floor_height.into();
    scene.eye = Interpolated::stationary(Pose {
        pitch,
        elevation,
        ..eye
    });
    scene
}

/// Random maps of 8 x 8 cells in six areas, with and without a sky. The cell 3,3 is not a wall.
pub fn random_maps() -> impl Strategy<Value = Map> {
    let sixteenths = |range: std::ops::Range<i32>| range.prop_map(|n| n as f32 / 16.0);
    let area = (
        sixteenths(-20..24),
        prop::option::of(sixteenths(11..40)),
        sixteenths(1..60),
    );
    let cell = (prop::bool::weighted(0.15), prop_oneof![Just(0), 0..6u8]);
    (
        prop::collection::vec(area, 6),
        prop::collection::vec(cell, 64),
        prop::bool::weighted(0.25),
    )
        .prop_map(|(areas, cells, is_indoors)| {
            let heights = |&(floor, room, walls): &Heights| {
                let room = if is_indoors { room.or(Some(1.0)) } else { room };
                (floor, room.map(|room| floor + room), floor + walls)
            };
            let cell = |at: IVec2| cells[(8 * at.y + at.x) as usize];
            let mut map = room(8, 8);
            let is_wall =
                |at| (cell(at).0 || is_indoors && map.grid.is_on_edge(at)) && at != IVec2::splat(3);
            map.grid = Grid::from_fn(IVec2::splat(8), |at| {
                if is_wall(at) {
                    Cell::Wall(0)
                } else {
                    Cell::Floor
                }
            })
            .into();
            map_with(map, &Vec::from_iter(areas.iter().map(heights)), |at| {
                cell(at).1
            })
        })
}

/// Random views from the cell 3,3 of [`random_maps`].
pub fn random_views() -> impl Strategy<Value = FirstPersonScene> {
    (
        random_maps(),
        (3.05..3.95, 3.05..3.95, 0.0..360.0),
        -45.0..45.0,
    )
        .prop_map(|(map, pose, pitch)| standing(map, pose.into(), pitch))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_view_of_any_heights_is_true_to_the_boxes(scene in random_views(), fov in 50.0..120.0) {
        let checked = assert_true_to_boxes(&scene, &Options { fov, ..flat(128, 72) }, 200.0);
        prop_assert!(checked > 128 * 72 * 9 / 10, "only {checked} pixels were checked");
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    /// Each frame is drawn over one that is all white, which a crack would let through. Indoors, a
    /// crack might also show the top of a roof.
    #[test]
    fn no_pixel_falls_between_two_spans_at_any_size(
        mut scene in random_views(),
        size in prop_oneof![[1..40u32, 1..40u32], [100..900u32, 100..900u32], Just([60, 4320])],
    ) {
        let mut white = scene.clone();
        for picture in Arc::make_mut(&mut white.map).pictures_mut() {
            picture.texels = one_colour([255; 4]);
        }
        for picture in Arc::make_mut(&mut scene.map).pictures_mut() {
            picture.texels = one_colour([100, 100, 100, 255]);
        }
        if !scene.map.has_sky() {
            Arc::make_mut(&mut scene.map).pictures_mut()[TOP as usize].texels = one_colour([255; 4]);
        }
        let mut on_cpu = cpu::Raycaster::new(std::num::NonZeroUsize::MIN);
        let options = flat(size[0], size[1]);
        on_cpu.draw(&white.now(), &options);
        let mut frames = vec![draw_on_cpu(&mut on_cpu, &scene, &options)];
        for quality in QUALITIES {
            draw_on_gpu(&white, &Options { quality, ..options });
            frames.push(draw_on_gpu(&scene, &Options { quality, ..options }));
        }
        for frame in frames {
            let wrong = frame.pixels.enumerate_pixels().find(|(.., pixel)| pixel[0].abs_diff(100) > 1);
            prop_assert_eq!(wrong, None);
        }
    }
}

#[test]
fn looking_up_moves_the_horizon_down_and_keeps_walls_upright() {
    let level = draw(
        &standing(room(21, 7), [10.5, 5.0, 0.0], 0.0),
        &flat(320, 180),
    );
    // The focal length is 160, so this pitch moves the horizon by 40 rows.
    let up = draw(
        &standing(room(21, 7), [10.5, 5.0, 0.0], 0.25f64.atan().to_degrees()),
        &flat(320, 180),
    );
    let moved = (0..140).flat_map(|y| (0..320).map(move |x| (x, y)));
    assert!(
        moved
            .filter(|&(x, y)| level.rgb(x, y) != up.rgb(x, y + 40))
            .count()
            < 50
    );
}

#[test]
fn a_tower_shows_above_a_gatehouse_and_the_court_through_its_gate() {
    let heights = [(0.0, None, 1.0), (0.0, Some(1.0), 2.0), (0.0, None, 9.0)];
    let map = map_with(room(5, 14), &heights, |at| match at.y {
        0 => 2,
        7 => 1,
        _ => 0,
    });
    let scene = standing(map, [2.5, 12.0, 0.0], 15.0);
    assert_true_to_boxes(&scene, &flat(160, 90), 200.0);
    let frame = draw(&scene, &flat(160, 90));
    let mut depths: Vec<_> = (0..90)
        .filter(|&y| frame.picture(80, y) == 1)
        .map(|y| frame.depth(80, y).round())
        .collect();
    depths.dedup();
    assert_eq!(depths, [11.0, 4.0, 11.0]);
}

#[test]
fn a_long_roof_that_is_seen_from_above_hides_the_floor_and_the_sprites_under_it() {
    let heights = [(0.0, None, 1.0), (0.0, Some(1.0), 1.25), (1.75, None, 2.0)];
    let mut map = map_with(room(14, 7), &heights, |at| match at.x {
        1 => 2,
        2..11 => 1,
        _ => 0,
    });
    let red = add_picture(&mut map, one_colour([255, 0, 0, 255]), Role::Cutout);
    let mut scene = standing(map, [1.7, 3.4, 80.0], -25.0);
    scene.billboards = [billboard(red, [5.5, 3.5], [0.8; 2])].into_iter().collect();
    assert!(assert_true_to_boxes(&scene, &flat(160, 90), 200.0) > 160 * 80);
}

#[test]
fn a_column_with_more_spans_than_fit_draws_its_nearest_ones() {
    // A stair of 127 steps that rises to just below the eye, so that every tread and riser shows.
    let mut heights: Vec<Heights> = (0..128)
        .map(|step| (step as f32 / 300.0, None, 3.0))
        .collect();
    heights[0].2 = 1.0;
    let map = map_with(room(130, 3), &heights, |at| at.x.min(127) as u8);
    let scene = standing(map, [1.5, 1.5, 90.0], -0.5);
    let options = Options {
        fov: 5.0,
        ..flat(3, 2000)
    };
    assert!(assert_true_to_boxes(&scene, &options, 50.0) > 1000);
    // The far wall is past the last span that fits, and floor stands in for it.
    let frame = draw(&scene, &options);
    assert!((0..2000).all(|y| frame.picture(1, y) != 2 || frame.depth(1, y) < 100.0));
}

#[test]
fn a_sprite_stands_on_its_floor_and_is_hidden_by_a_ledge_and_a_lintel() {
    let heights = [
        (0.0, None, 1.0),
        (0.25, None, 1.0),
        (0.0, Some(0.75), 1.25),
        (-1.0, None, 1.0),
    ];
    let mut map = map_with(room(12, 3), &heights, |at| match at.x {
        3 => 1,
        5 => 2,
        9 => 3,
        _ => 0,
    });
    let red = add_picture(&mut map, one_colour([255, 0, 0, 255]), Role::Cutout);
    let mut scene = standing(map, [1.5, 1.5, 90.0], 0.0);
    scene.billboards = [billboard(red, [9.5, 1.5], [0.5, 5.0])]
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
        let is_red = |y: &u32| frame.rgb(160, *y) == [255, 0, 0];
        let rows: Vec<_> = (0..180).filter(is_red).collect();
        // The focal length is 160. The sprite's top is 3.5 above the eye at depth 8. The lintel
        // spans 0.75 to 1.25 at depth 3.5, and its ceiling ends at 4.5. The pit's edge is at 7.5.
        let expected = (20..56).chain(81..101);
        let misses = expected.clone().filter(|y| !rows.contains(y)).count();
        assert!(
            misses <= if quality == Quality::High { 4 } else { 0 },
            "{rows:?}"
        );
        assert!(
            rows.iter().all(|y| expected.clone().any(|row| row == *y)),
            "{rows:?}"
        );
    }
}

#[test]
fn an_area_has_its_own_pictures_and_fog() {
    let mut map = map_with(room(9, 3), &[(0.0, Some(1.0), 1.0); 2], |at| {
        u8::from(at.x > 4)
    });
    let green = add_picture(&mut map, one_colour([0, 255, 0, 255]), Role::Tile);
    map.walls.push([green; 4]);
    (map.areas[1].wall, map.areas[1].floor) = (1, FloorMaterial::plain([0, 0, 255]));
    let mut scene = standing(map, [3.5, 1.5, 90.0], 0.0);
    let frame = draw(&scene, &flat(320, 180));
    assert_eq!(
        [frame.rgb(160, 90), frame.rgb(160, 120)],
        [[0, 255, 0], [0, 0, 255]]
    );
    assert_eq!([frame.picture(160, 170), frame.picture(10, 90)], [FLOOR, 1]);

    let clear = draw(&scene, &lit(320, 180));
    Arc::make_mut(&mut scene.map).areas[1].fog = Some(Fog {
        colour: [255, 0, 0],
        distance: 1.0,
    });
    let foggy = draw(&scene, &lit(320, 180));
    assert_eq!([foggy.rgb(160, 90), foggy.rgb(160, 120)], [[255, 0, 0]; 2]);
    assert_eq!(foggy.rgb(160, 170), clear.rgb(160, 170));
}

#[test]
fn a_ray_for_each_pixel_draws_the_same_heights() {
    let heights = [(0.0, None, 2.0), (0.25, None, 1.0), (0.0, Some(0.75), 1.25)];
    let scene = standing(
        map_with(room(9, 9), &heights, |at| ((at.x * at.y) % 5 % 3) as u8),
        [5.5, 5.5, 300.0],
        10.0,
    );
    let mut per_pixel = Raycaster::new(&gpu());
    per_pixel.custom = Some(&crate::bench::baselines::gpu::PER_PIXEL);
    let [columns, pixels] = [Raycaster::new(&gpu()), per_pixel]
        .map(|mut one| draw_with(&mut one, &scene, &lit(160, 90)).pixels);
    assert!(crate::render::Agreement::between(&columns, &pixels).overall > 0.999);
}
