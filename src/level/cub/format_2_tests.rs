//! Tests of what format 2 adds to the `.cub` parser: areas, grates, picture options and lights.

use glam::{DVec2, Vec2};
use image::{Rgba, RgbaImage};

use super::*;
use crate::art::Role;
use crate::level::{Area, Axis, Ceiling, FloorMaterial, Fog, Lamp, ReadResult, Sun, read_cub};
use crate::testing::{diagnostic_summaries, png, read_cub_file, write_all};

/// Seven lines, so that a test's own begin at line 8.
const HEADER: &str = "format 2\nNO a.png\nSO a.png\nWE a.png\nEA a.png\nF 1,2,3\nC 4,5,6\n";
const ROOM: &str = "11111\n1N001\n11111\n";

/// Reads a file beside two 4x8 pictures. A texel's red is 80 times its column, and its green is its
/// row.
fn reading(text: &str) -> ReadResult<CubLevel> {
    let folder = tempfile::tempdir().unwrap();
    let sheet = png(&RgbaImage::from_fn(4, 8, |x, y| {
        Rgba([80 * x as u8, y as u8, 1, 255])
    }));
    write_all(folder.path(), &[("a.png", &sheet), ("b c.png", &sheet)]);
    write_all(folder.path(), &[("scene.cub", text)]);
    read_cub_file(&folder.path().join("scene.cub"), Rules::Play)
}

/// Reads [`HEADER`] and `text`, which must give no diagnostic.
fn clean(text: &str) -> CubLevel {
    let ReadResult { level, report } = reading(&format!("{HEADER}{text}"));
    assert!(report.diagnostics().is_empty(), "{report:#?}");
    level.unwrap()
}

fn floor_heights(map: &Map, y: i32) -> Vec<f32> {
    let row = (0..map.grid.size().x).map(|x| IVec2::new(x, y));
    row.map(|cell| map.area_at(cell).floor_height).collect()
}

#[test]
fn the_grid_of_areas_lies_over_the_map_column_by_column() {
    let areas = "area f floor=1/8\narea 1 floor=-0.3\narea c floor=0.5\n";
    let level = clean(&format!(
        "{areas}  111\n  1N1\n  111\n\nAREAS\n  1.1\n  c f\n  f\n"
    ));
    assert_eq!(floor_heights(&level.map, 0), [0.0, 0.0, -0.3, 0.0, -0.3]);
    assert_eq!(floor_heights(&level.map, 1), [0.0, 0.0, 0.5, 0.0, 0.125]);
    assert_eq!(floor_heights(&level.map, 2), [0.0, 0.0, 0.125, 0.0, 0.0]);
}

#[test]
fn header_lines_may_follow_the_grids() {
    let text = format!("{ROOM}areas\n.\n..a\narea a floor=0.25\n");
    assert_eq!(floor_heights(&clean(&text).map, 1)[2], 0.25);
    let late = reading(&format!("{HEADER}{text}L 0\nx a.png\nambient 1,2,3\n").replace("N0", "Nx"));
    assert_eq!(
        diagnostic_summaries(&late.report),
        ["warning map-not-last 15:1"]
    );
    let level = late.level.unwrap();
    assert_eq!(
        (level.style, level.props.len()),
        (Some(MazeStyle::Plain), 1)
    );
    assert!(level.map.lighting.is_some());
}

#[test]
fn a_blank_line_is_a_row_of_the_default_area_only_if_the_map_has_room() {
    for (grid, row, diagnostics) in [
        ("\n.a\n.\n", 1, &[][..]),
        (".\n\n.a\n", 2, &[]),
        ("\n.\n.a\n.\n", 1, &[]),
        ("\n.a\n", 0, &[]),
        (".\n\n.a\n.\n", 1, &["warning split-map 14:1"]),
    ] {
        let found = reading(&format!("{HEADER}area a floor=0.25\n{ROOM}areas\n{grid}"));
        assert_eq!(diagnostic_summaries(&found.report), diagnostics, "{grid:?}");
        assert_eq!(
            floor_heights(&found.level.unwrap().map, row)[1],
            0.25,
            "{grid:?}"
        );
    }
}

#[test]
fn an_area_has_the_levels_defaults_and_not_those_of_the_default_area() {
    let level = clean(&format!(
        "area . floor=-1 ceiling=3\narea a\n{ROOM}areas\n.a"
    ));
    let [default, other] = level.map.areas[..] else {
        panic!("{:?}", level.map.areas);
    };
    let heights = |area: Area| [area.floor_height, area.ceiling_height, area.top_height];
    assert_eq!(heights(default), [-1.0, 3.0, 3.0]);
    // Its roof is raised to close the gap to the higher room beside it.
    assert_eq!(heights(other), [0.0, 1.0, 3.0]);
    let single = clean(&format!(
        "area . ceiling=2\narea a floor=0.5\n{ROOM}areas\n.."
    ));
    assert!(single.map.area_grid.is_none());
    assert_eq!(
        Vec::from_iter(single.map.areas.iter().copied().map(heights)),
        [[0.0, 2.0, 2.0]]
    );
}

#[test]
fn an_area_has_its_own_pictures_light_and_fog() {
    let line = "area . floor_picture=\"b c.png\" ceiling_picture=7,8,9 wall_picture=Stone \
                ambient=10,20,30 fog=1,2,3,20";
    let map = clean(&format!("picture stone glow a.png\n{line}\n{ROOM}")).map;
    let area = map.areas[0];
    assert!(matches!(area.floor, FloorMaterial::Texture(_)) && area.top == area.floor);
    assert_eq!(area.ceiling, Ceiling::Roof(FloorMaterial::plain([7, 8, 9])));
    let wall = map.picture(map.walls[usize::from(area.wall)][0]);
    assert!(wall.texels.pixels().all(|texel| texel[3] == 0));
    assert_eq!(area.ambient, Some([10, 20, 30]));
    let (colour, distance) = ([1, 2, 3], 20.0);
    assert_eq!(area.fog, Some(Fog { colour, distance }));
    assert_eq!(map.lighting.as_ref().unwrap().ambient, [255; 3]);
}

#[test]
fn a_sky_is_made_from_the_ceiling_and_a_ceiling_comes_from_the_theme() {
    let text = format!("{HEADER}area . ceiling=sky\n{ROOM}").replace("4,5,6", "4,5,6 to 90,80,70");
    let map = reading(&text).level.unwrap().map;
    let sky = &map.picture(map.sky().unwrap()).texels;
    assert_eq!(
        [sky[(0, 0)].0, sky[(0, sky.height() - 1)].0],
        [[4, 5, 6, 255], [90, 80, 70, 255]]
    );

    let roof_of = |lines: &str| {
        let map = reading(&format!("format 2\ntheme keep\n{lines}\n{ROOM}"))
            .level
            .unwrap()
            .map;
        match map.areas[0].ceiling {
            Ceiling::Roof(FloorMaterial::Texture(picture)) => map.picture(picture).clone(),
            other => panic!("{other:?}"),
        }
    };
    assert!(roof_of("area . ceiling=2") == roof_of("C @keep/ceiling"));
}

#[test]
fn a_grate_is_set_as_a_door_is_and_closes_the_map() {
    let map = clean("grate G a.png\n1GGG1\n1N001\n1GD11\n10001\n1G111\n10G01\n11111").map;
    let axis_at = |x, y| match map.grid[IVec2::new(x, y)] {
        Cell::Grate(0, axis) | Cell::Door(_, axis) => axis,
        other => panic!("{other:?}"),
    };
    assert_eq!(
        [(2, 0), (1, 2), (2, 2), (1, 4)].map(|(x, y)| axis_at(x, y)),
        [Axis::X; 4]
    );
    assert_eq!(axis_at(2, 5), Axis::Y);
    assert_eq!(map.picture(map.grates[0]).role, Role::Cutout);
}

#[test]
fn a_picture_with_options_is_a_copy_of_its_own() {
    let lines =
        "wall A frames=2 fps=3 a.png\nwall B glow=170 a.png\nwall H normals=\"b c.png\" a.png";
    let map = clean(&format!("{lines}\n{ROOM}")).map;
    let [plain, animated, glowing, bumpy] = [0, 1, 2, 3].map(|wall| map.walls[wall][0]);
    let animation = map.animations[0];
    assert_eq!(
        (
            animation.picture,
            animation.frames,
            animation.frames_per_second
        ),
        (animated, 2, 3.0)
    );
    assert_eq!(map.picture(animated + 1).texels[(0, 0)][0], 160);
    let alphas = |picture| [0, 1, 2, 3].map(|x| map.picture(picture).texels[(x, 0)][3]);
    assert_eq!(alphas(plain), [255; 4]);
    assert!(matches!(alphas(glowing), [255, 255, 1..=254, 0]));
    assert!(matches!(map.normal_maps[..], [[wall, _]] if wall == bumpy && wall != plain));
}

#[test]
fn a_lamp_stands_where_its_sprite_does() {
    let lines = "sun 9,8,7 270 20\narea . floor=0.25 ceiling=3\n\
                 sprite * light=255,190,120,6 flicker=0.3 lift=0.5 mounted a.png\nx a.png";
    let level = clean(&format!("{lines}\n11111\n1Nx01\n100*1\n10001\n11111"));
    let lighting = level.map.lighting.as_ref().unwrap();
    let offset = Vec2::new(0.36, 0.0);
    assert_eq!(level.props[1].look.offset, offset);
    let lamp = Lamp {
        prop: 1,
        position: DVec2::new(3.5, 2.5) + offset.as_dvec2(),
        height: 1.25,
        colour: [255, 190, 120],
        radius: 6.0,
        flicker: 0.3,
        orbit: 0.0,
    };
    assert_eq!(*lighting.lamps, [lamp]);
    let (colour, heading, elevation) = ([9, 8, 7], 270.0, 20.0);
    assert_eq!(
        lighting.sun,
        Some(Sun {
            colour,
            heading,
            elevation
        })
    );
    assert!(lighting.ambient[0] < 100);
    assert!(
        clean(&format!("sprite * light=1,1,1,1 a.png\n{ROOM}"))
            .map
            .lighting
            .is_none()
    );
}

#[test]
fn a_sprites_sides_are_the_rows_of_its_picture() {
    let level = clean("sprite k sides=8 frames=2 a.png\n1111\n1Nk1\n1111");
    let look = level.props[0].look;
    assert_eq!((look.facing, look.picture_count()), (Some(180.0), 16));
    let corner = |n| level.map.picture(look.picture + n).texels[(0, 0)].0;
    assert_eq!([corner(1), corner(6)], [[160, 0, 1, 255], [0, 3, 1, 255]]);
}

#[test]
fn each_bad_line_gets_one_diagnostic_at_its_cause() {
    for (line, finding) in [
        ("area", "error bad-value 8:1"),
        ("area ab floor=1", "error bad-value 8:6"),
        ("area . floor", "error bad-value 8:8"),
        ("area . flor=1", "error bad-value 8:8"),
        ("area . floor=nan", "error bad-value 8:14"),
        ("area . floor=1/0", "error bad-value 8:14"),
        ("area . floor=0,5", "error bad-value 8:14"),
        ("area . walls=33", "error bad-value 8:14"),
        ("area . floor=1", "error bad-value 8:1"),
        ("area . ambient=1,2", "error bad-colour 8:16"),
        ("area . fog=1,2,3", "error bad-value 8:12"),
        ("area . top_picture=gone.png", "error missing-texture 8:20"),
        ("area . top_picture=\"a.png", "error bad-value 8:8"),
        ("area . floor=0 floor=1", "warning duplicate-key 8:16"),
        ("area . floor=1 ceiling=sky", "warning sunken-wall 9:1"),
        ("area a floor=0.5", "warning missing-key 8:1"),
        ("grate G", "error missing-texture 8:1"),
        ("grate G gone.png", "warning missing-texture 8:9"),
        ("grate G glow a.png", "warning extra-value 8:1"),
        ("grate 1 a.png", "warning unknown-key 8:1"),
        ("wall G frames=3 a.png", "error bad-texture 8:17"),
        ("wall G glow=256 a.png", "error bad-value 8:13"),
        ("wall G shine=1 a.png", "error bad-value 8:8"),
        ("picture 9 a.png", "error bad-value 8:9"),
        ("picture p gone.png", "error missing-texture 8:11"),
        (
            "picture p gone.png\nwall G p\nwall H p",
            "error missing-texture 8:11",
        ),
        ("ambient 1,2,300", "error bad-colour 8:13"),
        ("sun 1,2,3 90", "error bad-value 8:5"),
        ("sun 1,2,3 90 0", "error bad-value 8:14"),
        ("sprite * light=1,2,3 a.png", "error bad-value 8:16"),
        ("sprite * light=1,2,3,0 a.png", "error bad-value 8:22"),
        ("sprite * light=1,2,3,33 a.png", "error bad-value 8:22"),
        ("sprite * sides=4 a.png", "error bad-value 8:16"),
        ("sprite * flicker a.png", "warning extra-value 8:1"),
    ] {
        let report = reading(&format!("{HEADER}{line}\n{ROOM}")).report;
        assert_eq!(diagnostic_summaries(&report), [finding], "{line}");
    }
    for (grid, finding) in [
        ("", "warning no-map 11:1"),
        (".\n.zz", "warning unknown-char 13:2"),
        ("......", "warning outside-map 12:6"),
        (".\n.\n.\n.", "warning outside-map 15:1"),
        (".\nareas\n.", "warning duplicate-key 13:1"),
    ] {
        let report = reading(&format!("{HEADER}{ROOM}areas\n{grid}")).report;
        assert_eq!(diagnostic_summaries(&report), [finding], "{grid}");
    }
}

#[test]
fn the_limits_on_areas_and_moving_lights_are_refused_by_name() {
    let names = String::from_iter(('一'..).take(128));
    let areas: String = names.chars().map(|name| format!("area {name}\n")).collect();
    let wall = "1".repeat(128);
    let wisps = "sprite * orbit=1 light=1,1,1,1 a.png\n1N*********1";
    for (text, limit) in [
        (format!("{areas}{ROOM}{wall}\nareas\n{names}"), "128 areas"),
        (
            format!("{}\n{wall}", wisps.replace('\n', &format!("\n{wall}\n"))),
            "8 lights",
        ),
    ] {
        let error = reading(&format!("{HEADER}{text}")).report.first_error();
        assert!(error.contains(limit), "{error}");
    }
}

#[test]
fn without_format_2_its_lines_mean_nothing_and_the_help_says_so() {
    for line in [
        "ambient 1,2,3",
        "area . floor=0.5",
        "grate G a.png",
        "areas",
        "L 0",
    ] {
        let ReadResult { level, report } =
            reading(&format!("{HEADER}{line}\n{ROOM}").replace("format 2", ""));
        let [only] = report.diagnostics() else {
            panic!("{report:#?}");
        };
        assert!(only.finding.help.contains("`format 2`"), "{only:?}");
        let level = level.unwrap();
        assert!(level.style.is_none() && level.map.lighting.is_none());
        assert_eq!(level.map.areas[0].floor_height, 0.0);
    }
}

#[test]
fn a_theme_of_format_2_turns_it_on_unless_the_level_names_a_format() {
    let theme = "format 2\npicture stone glow @keep/wall\nNO stone\nambient 9,9,9\ngrate X stone\n\
                 area p floor=-1\nsprite * light=1,2,3,4 @maze/map";
    let files = Assets::from_iter([("assets/themes/keep.txt".into(), theme.into())]);
    assert!(check_theme("keep", theme, &files).is_none());
    assert!(check_theme("keep", "SO stone\narea q floor=0.5", &files).is_none());
    assert!(check_theme("keep", "area q floor=x", &files).is_some());
    let read = |first_line| {
        let text = format!("{first_line}\ntheme keep\n11111\n1N*X1\n11111\nareas\n.\n.p");
        read_cub(text.as_bytes(), &files).level.unwrap().map
    };
    assert_eq!(floor_heights(&read(""), 1)[1], -1.0);
    let old = read("format 1");
    assert!(old.area_grid.is_none());
    assert_eq!(old.lighting.as_ref().unwrap().lamps.len(), 1);
}
