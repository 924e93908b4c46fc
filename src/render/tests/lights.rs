//! Tests of lit levels: shadows against exact visibility, doors, flicker, glow, animation, moving
//! lamps, and the light map's window on a large map.

use glam::{DVec3, Vec3};
use proptest::prelude::*;

use super::heights::{blocks, camera_rays, first_hit, random_views};
use super::*;
use crate::level::{Lamp, Lighting, Sun, TileAnimation};
use crate::render::raycast::light::LightMap;
use crate::render::raycast::light::layout::FacePatch;
use crate::testing::{level, seeded};

/// Reads a scene in the crypt theme, and looks at it from `pose`.
pub fn scene_of(text: &str, pose: [f64; 3]) -> FirstPersonScene {
    let level = level(text);
    let billboards = level.props.iter().map(|one| Billboard::from_prop(one, 0.0));
    FirstPersonScene {
        billboards: billboards.collect(),
        ..scene(Map::clone(&level.map), pose)
    }
}

fn lamp(position: [f64; 2], height: f32, radius: f32) -> Lamp {
    Lamp {
        prop: 0,
        position: position.into(),
        height,
        colour: [255; 3],
        radius,
        flicker: 0.0,
        orbit: 0.0,
    }
}

/// Makes all of the map's pictures mid grey, and lights it by `lamps` alone.
fn grey_and_lit(mut map: Map, lamps: &[Lamp]) -> Map {
    for picture in map.pictures_mut() {
        picture.texels = one_colour([128, 128, 128, 255]);
    }
    map.lighting = Some(Lighting {
        ambient: [0; 3],
        sun: None,
        lamps: lamps.to_vec().into(),
    });
    map
}

/// Returns the light map of `scene` as a still picture has it.
fn light_map(scene: &FirstPersonScene) -> LightMap {
    let mut light_map = LightMap::new(&scene.map, false).unwrap();
    light_map.update(&scene.now());
    light_map
}

/// Checks that each pixel is lit if its point has a clear ray towards the light, and black if it has
/// not, wherever that is the same for all of the surface nearby. Returns how many were lit and dark.
fn assert_true_shadows(
    scene: &FirstPersonScene,
    options: &Options,
    to_light: impl Fn(DVec3) -> DVec3,
) -> [u32; 2] {
    let (frame, blocks) = (draw(scene, options), blocks(&scene.map));
    let (eye, ray_at) = camera_rays(scene, options);
    let patches = light_map(scene)
        .faces()
        .cells()
        .iter()
        .filter_map(|&face| FacePatch::unpack(face))
        .collect::<Vec<_>>();
    let row_spacing = FacePatch::spacing(
        patches
            .iter()
            .map(|patch| patch.coarseness)
            .max()
            .unwrap_or(0),
    );
    let mut counts = [0; 2];
    for (x, y, _) in frame.pixels.enumerate_pixels().step_by(37) {
        let ray = ray_at(f64::from(x) + 0.5, f64::from(y) + 0.5);
        let Some((depth, picture)) = first_hit(&blocks, eye, ray).filter(|hit| hit.0 < 6.0) else {
            continue;
        };
        // An anti-aliased pixel on a silhouette shows two surfaces.
        let shows_the_same = |[dx, dy]: [f64; 2]| {
            let beside = first_hit(&blocks, eye, ray_at(f64::from(x) + dx, f64::from(y) + dy));
            beside.is_some_and(|(other_depth, other)| {
                other == picture && (other_depth / depth - 1.0).abs() < 0.1
            })
        };
        if ![[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]]
            .into_iter()
            .all(shows_the_same)
        {
            continue;
        }
        let axis = [1, 1, 0, 0].get(picture as usize).copied().unwrap_or(2);
        let normal = DVec3::AXES[axis] * -ray[axis].signum();
        let point = eye + ray * depth + normal * 0.004;
        let is_lit = |point: DVec3| {
            let ray = to_light(point);
            ray.normalize().dot(normal) > 0.0
                && first_hit(&blocks, point, ray).is_none_or(|hit| hit.0 > 1.0)
        };
        // Filtering reaches a sample and a half.
        let reach = DVec3::new(0.22, 0.22, 1.5 * f64::from(row_spacing)) * (1.0 - normal.abs());
        let nearby = (0..125).map(|n| {
            point
                + reach
                    * (DVec3::new(f64::from(n % 5), f64::from(n / 5 % 5), f64::from(n / 25)) / 2.0
                        - 1.0)
        });
        let is_on_map = scene
            .map
            .grid
            .get(point.truncate().floor().as_ivec2())
            .is_some();
        let is_grazed = to_light(point).normalize().dot(normal).abs() < 0.03;
        if !is_on_map
            || is_grazed
            || nearby
                .into_iter()
                .any(|other| is_lit(other) != is_lit(point))
        {
            continue;
        }
        let level = frame.rgb(x, y)[0];
        counts[usize::from(!is_lit(point))] += 1;
        assert!(
            if is_lit(point) { level > 8 } else { level <= 1 },
            "{level} at {point} in pixel {x},{y}"
        );
    }
    counts
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn shadows_fall_where_no_ray_reaches_the_lamp_or_the_sun(
        mut scene in random_views(),
        (x, y) in (1.1..6.9, 1.1..6.9),
        sun in prop::option::weighted(0.3, (0.0..360.0f32, 10.0..80.0f32)),
    ) {
        let at = DVec2::new(x, y);
        prop_assume!(!scene.map.grid[at.as_ivec2()].is_wall());
        let lamp = lamp([x, y], scene.map.area_at(at.as_ivec2()).floor_height + 0.53, 30.0);
        let mut map = grey_and_lit(Map::clone(&scene.map), &[lamp]);
        if let Some((heading, elevation)) = sun {
            let sun = Some(Sun { colour: [255; 3], heading, elevation });
            map.lighting = Some(Lighting { ambient: [0; 3], sun, lamps: Default::default() });
        }
        scene.map = map.into();
        assert_true_shadows(&scene, &lit(240, 135), |point| match sun {
            None => at.extend(lamp.height.into()) - point,
            Some((heading, up)) => 100.0 * Pose::new(at, heading.into()).forward().extend(f64::from(up).to_radians().tan()),
        });
    }
}

/// A room with a pillar between the eye's end and a lamp.
fn pillared(lamp: Lamp) -> FirstPersonScene {
    let rows = "111111111 100000001 100000001 100010001 100000001 100000001 111111111";
    scene(grey_and_lit(parse_map(rows), &[lamp]), [1.2, 2.2, 110.0])
}

#[test]
fn a_pillar_casts_a_shadow_from_a_still_lamp_and_at_high_quality_from_a_moving_one() {
    let still = lamp([6.5, 3.5], 0.5, 12.0);
    let counts = assert_true_shadows(&pillared(still), &lit(240, 135), |point| {
        DVec3::new(6.5, 3.5, 0.5) - point
    });
    assert!(counts[0] > 100 && counts[1] > 100, "{counts:?}");

    for tick in [0, 200] {
        let scene = FirstPersonScene {
            tick,
            ..pillared(Lamp {
                orbit: 1.0,
                ..still
            })
        };
        let at = still.position
            + crate::level::orbit_offset(still.position, 1.0, scene.now().seconds()).as_dvec2();
        let options = Options {
            quality: Quality::High,
            ..lit(240, 135)
        };
        let counts = assert_true_shadows(&scene, &options, |point| at.extend(0.5) - point);
        assert!(counts[0] > 100 && counts[1] > 50, "{counts:?}");
    }
}

#[test]
fn a_lamp_has_its_colour_and_fades_smoothly_to_the_ambient_light_at_its_radius() {
    let mut map = grey_and_lit(
        room(20, 20),
        &[Lamp {
            colour: [255, 128, 0],
            ..lamp([10.5, 10.5], 0.5, 6.0)
        }],
    );
    map.lighting.as_mut().unwrap().ambient = [0, 0, 51];
    let light_map = light_map(&scene(map, [10.5, 10.5, 0.0]));
    let along: Vec<_> = (0..70)
        .map(|n| light_map.on_floor(DVec2::new(10.5 + f64::from(n) / 10.0, 10.5)))
        .collect();
    assert!(along.is_sorted_by(|near, far| near.x >= far.x && near.x - far.x < 0.1));
    assert!(
        along[30].x > 0.3 && (along[30].y / along[30].x - 0.5).abs() < 0.03,
        "{}",
        along[30]
    );
    assert!(
        along[60].abs_diff_eq(Vec3::new(0.0, 0.0, 0.2), 0.005),
        "{}",
        along[60]
    );
}

/// Two rooms with a door between them, and a lamp in the eastern one.
fn two_rooms() -> FirstPersonScene {
    let rows = "111111111111111111 100000010000000001 1000000|0000000001 100000010000000001 111111111111111111";
    scene(
        grey_and_lit(parse_map(rows), &[lamp([9.5, 2.5], 0.5, 9.0)]),
        [3.5, 2.5, 90.0],
    )
}

#[test]
fn an_opening_door_lets_light_through_and_a_shutting_one_stops_it() {
    let mut scene = two_rooms();
    let mut raycaster = Raycaster::new(&gpu());
    let levels = [0.0, 0.3, 1.0, 0.0].map(|open| {
        open_doors(&mut scene, open);
        let frame = draw_with(&mut raycaster, &scene, &lit(320, 180));
        assert!(
            frame.pixels == draw_with(&mut Raycaster::new(&gpu()), &scene, &lit(320, 180)).pixels
        );
        parity::assert_cpu_agrees(&frame, &scene, &lit(320, 180));
        (0..320).filter(|&x| frame.rgb(x, 130)[0] > 8).count()
    });
    assert!(
        levels[0] == 0 && levels[1] > 10 && levels[2] > 2 * levels[1] && levels[3] == 0,
        "{levels:?}"
    );
}

#[test]
fn a_door_or_a_lamp_that_changes_redoes_only_the_chunks_that_it_reaches() {
    let mut map = room(128, 128);
    Arc::make_mut(&mut map.grid)[IVec2::new(68, 68)] = Cell::Door(0, Axis::Y);
    let lamps = [
        lamp([66.5, 68.5], 0.5, 6.0),
        Lamp {
            prop: 1,
            ..lamp([20.5, 20.5], 0.5, 2.0)
        },
    ];
    let mut scene = scene(grey_and_lit(map, &lamps), [60.5, 60.5, 0.0]);
    scene.billboards = lamps
        .map(|lamp| billboard(0, lamp.position.into(), [0.5; 2]))
        .into_iter()
        .collect();
    let mut kept = light_map(&scene);
    let mut changes = |scene: &FirstPersonScene| {
        kept.update(&scene.now());
        assert!(
            kept.on_floor(DVec2::new(70.5, 68.5))
                == light_map(scene).on_floor(DVec2::new(70.5, 68.5))
        );
        (
            kept.changed_slots().len(),
            kept.on_floor(DVec2::splat(20.5)).x > 0.0,
        )
    };
    assert_eq!(changes(&scene), (0, true));
    open_doors(&mut scene, 0.7);
    assert_eq!(changes(&scene), (6, true));
    scene.billboards.remove(1);
    assert_eq!(changes(&scene), (1, false));
}

#[test]
fn on_the_largest_map_the_light_map_follows_the_player_a_little_each_frame() {
    let lamps =
        Vec::from_iter((0..400).map(|n| lamp([4000.5 - 10.0 * f64::from(n), 4000.5], 0.5, 4.0)));
    let mut scene = scene(
        grey_and_lit(room(4096, 4096), &lamps),
        [4000.5, 4001.5, 0.0],
    );
    let mut light_map = light_map(&scene);
    assert!(size_of_val(light_map.texels()) < 22 << 20);
    for _ in 0..1500 {
        scene.tick += 2;
        scene.eye.present.position.x -= 0.1;
        light_map.update(&scene.now());
        assert!(light_map.changed_slots().len() <= 2);
        // Every lamp within 45 cells shines, and none is seen in the place of another.
        let nearest = (scene.eye.present.position.x / 10.0).floor() * 10.0 + 0.5;
        for offset in (-8..=8)
            .map(|n| f64::from(n) * 10.0)
            .filter(|offset| nearest + offset < 4001.0)
        {
            let light = |x: f64| {
                light_map
                    .on_floor(DVec2::new(nearest + offset + x, 4000.5))
                    .x
            };
            assert!(
                (light(0.0) > 1.0 || offset.abs() > 40.0) && light(5.0) == 0.0,
                "{nearest} {offset}"
            );
        }
    }
    draw(&scene, &lit(160, 90));
}

#[test]
fn a_flame_flickers_unless_flashes_are_off_and_a_steady_lamp_never_does() {
    let spread = |flicker, is_allowed| {
        let mut scene = pillared(Lamp {
            flicker,
            ..lamp([2.5, 2.5], 0.5, 8.0)
        });
        scene.flicker = is_allowed;
        let levels = [0, 17, 40, 71].map(|tick| {
            draw(
                &FirstPersonScene {
                    tick,
                    ..scene.clone()
                },
                &lit(160, 90),
            )
            .rgb(80, 80)[0]
        });
        levels.iter().max().unwrap() - levels.iter().min().unwrap()
    };
    assert!((8..50).contains(&spread(1.0, true)));
    assert_eq!([spread(1.0, false), spread(0.0, true)], [0; 2]);
}

#[test]
fn a_sprite_takes_the_light_where_it_stands_and_has_a_contact_shadow() {
    let mut scene = pillared(lamp([6.5, 3.5], 0.5, 12.0));
    scene.eye = Interpolated::stationary(Pose::new(DVec2::new(1.2, 2.5), 90.0));
    let bare = draw(&scene, &lit(320, 180));
    let green = add_picture(
        Arc::make_mut(&mut scene.map),
        one_colour([0, 200, 0, 255]),
        Role::Cutout,
    );
    scene.billboards = [[3.2, 1.5], [3.2, 3.5]]
        .map(|at| billboard(green, at, [0.5; 2]))
        .into_iter()
        .collect();
    let frame = draw(&scene, &lit(320, 180));
    assert!(frame.rgb(80, 110)[1] > 80 && frame.rgb(80, 110)[0] == 0);
    assert_eq!(frame.rgb(240, 110), [0; 3]);
    assert!(u32::from(frame.rgb(80, 131)[0]) * 4 < u32::from(bare.rgb(80, 131)[0]) * 3);
}

#[test]
fn glowing_texels_keep_their_colour_in_the_dark_and_animated_ones_change() {
    let mut map = grey_and_lit(room(5, 5), &[]);
    let frames = [[200, 0, 0], [0, 200, 0]].map(|[red, green, blue]| {
        let id = add_picture(&mut map, one_colour([red, green, blue, 255]), Role::Tile);
        let texels = map.pictures_mut()[id as usize]
            .texels
            .enumerate_pixels_mut();
        texels
            .filter(|(x, ..)| *x < 8)
            .for_each(|(.., texel)| texel[3] = 0);
        id
    });
    map.animations.push(TileAnimation {
        picture: frames[0],
        frames: 2,
        frames_per_second: 1.0,
    });
    (map.walls, map.areas[0].floor) = (vec![[frames[0]; 4]], FloorMaterial::Texture(frames[0]));
    let scene = scene(map, [2.5, 3.9, 0.0]);
    for (tick, colour) in [(60, [200, 0, 0]), (180, [0, 200, 0]), (300, [200, 0, 0])] {
        let frame = draw(
            &FirstPersonScene {
                tick,
                ..scene.clone()
            },
            &lit(320, 180),
        );
        for y in [80, 150] {
            assert_eq!([frame.rgb(150, y), frame.rgb(170, y)], [colour, [0; 3]]);
        }
    }
}

#[test]
fn stained_glass_colours_the_light_that_passes_it() {
    let mut scene = two_rooms();
    let map = Arc::make_mut(&mut scene.map);
    let glass = add_picture(map, one_colour([255, 0, 0, 128]), Role::Cutout);
    map.grates.push(glass);
    Arc::make_mut(&mut map.grid)[IVec2::new(7, 2)] = Cell::Grate(0, Axis::Y);
    let light = light_map(&scene).on_floor(DVec2::new(5.5, 2.5));
    assert!(light.x > 0.2 && light.y < 0.01, "{light}");
}

#[test]
fn at_high_quality_a_normal_map_brightens_what_leans_towards_the_lamp() {
    let mut map = grey_and_lit(room(9, 4), &[lamp([6.5, 1.5], 0.5, 8.0)]);
    let leaning = |_, y| [if y < 8 { 218 } else { 37 }, 128, 218, 255].into();
    let normal_map = add_picture(&mut map, RgbaImage::from_fn(16, 16, leaning), Role::Tile);
    map.normal_maps.push([1, normal_map]);
    let scene = scene(map, [4.5, 2.5, 0.0]);
    let [standard, high] = QUALITIES.map(|quality| {
        let frame = draw(
            &scene,
            &Options {
                quality,
                ..lit(320, 180)
            },
        );
        [85, 95].map(|y| i32::from(frame.rgb(160, y)[0]))
    });
    assert!(
        (standard[0] - standard[1]).abs() < 3
            && high[0] > standard[0] + 20
            && high[1] < standard[1] - 20,
        "{standard:?} {high:?}"
    );
}

#[test]
fn a_sprite_with_eight_sides_shows_the_one_that_faces_the_eye() {
    let mut statue = billboard(10, [5.0, 5.0], [1.0; 2]);
    (statue.look.facing, statue.look.frames) = (Some(90.0), 2);
    // It faces east, so its right hand is to the south.
    let eyes = [
        [9.0, 5.5],
        [8.0, 8.0],
        [5.0, 9.0],
        [1.0, 5.0],
        [5.0, 1.0],
        [8.0, 2.0],
    ];
    assert_eq!(
        eyes.map(|eye| statue.picture_at(0.0, eye.into())),
        [10, 12, 14, 18, 22, 24]
    );
}
