//! Tests of how `.cub` scenes that were written for other programs are read.

use glam::IVec2;
use image::{Rgba, RgbaImage};

use crate::files::Rules;
use crate::level::{Axis, Ceiling, Cell, CubLevel, FloorMaterial};
use crate::testing::{diagnostic_summaries, plain_png, png, write_all};

const WALLS: &str = "NO wall.png\nSO wall.png\nWE wall.png\nEA wall.png\n";
const COLOURS: &str = "F 60,60,60\nC 120,120,120\n";
const ROOM: &str = "11111\n10001\n10N01\n11111";
const GREY: [u8; 3] = [90; 3];
const RED: [u8; 3] = [200, 0, 0];
const GREEN: [u8; 3] = [0, 200, 0];
const BLUE: [u8; 3] = [0, 0, 200];

/// The result of reading a test scene.
struct Scene {
    level: Option<CubLevel>,
    /// Each diagnostic as `severity code line:column`.
    diagnostics: Vec<String>,
    /// The messages and helps of all diagnostics.
    advice: String,
}

impl Scene {
    fn read(text: &str, rules: Rules) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let bars = RgbaImage::from_fn(2, 1, |x, _| Rgba([0, 0, 0, 255 * x as u8]));
        let files = [
            ("wall.png", plain_png(2, 2, GREY)),
            ("green.png", plain_png(2, 2, GREEN)),
            ("blue.png", plain_png(2, 2, BLUE)),
            ("broken.png", b"no picture".into()),
            ("bars.png", png(&bars)),
            ("red.xpm42", b"!XPM42\n1 1 1 1 c\na #C80000FF\na\n".into()),
            ("frames/10.png", plain_png(2, 2, BLUE)),
            ("frames/2.png", plain_png(2, 2, GREEN)),
            ("frames/3.png", Vec::new()),
            ("frames/notes.txt", Vec::new()),
            ("a.cub", text.into()),
        ];
        write_all(folder.path(), &files);
        let reading = crate::testing::read_cub_file(&folder.path().join("a.cub"), rules);
        let findings = reading.report.diagnostics().iter().map(|one| &one.finding);
        Self {
            advice: findings
                .map(|it| format!("{}; {}\n", it.message, it.help))
                .collect(),
            diagnostics: diagnostic_summaries(&reading.report),
            level: reading.level,
        }
    }

    /// Reads the six mandatory lines followed by `rest`, which starts at line 7.
    fn of(rest: &str) -> Self {
        Self::read(&format!("{WALLS}{COLOURS}{rest}"), Rules::Play)
    }

    #[track_caller]
    fn level(&self) -> &CubLevel {
        self.level.as_ref().expect(&self.advice)
    }

    fn cell(&self, x: i32, y: i32) -> Cell {
        self.level().map.grid[IVec2::new(x, y)]
    }

    fn colour(&self, picture: u32) -> [u8; 3] {
        self.level().map.picture(picture).mean_colour()
    }

    fn door_colour(&self, x: i32, y: i32) -> [u8; 3] {
        let Cell::Door(kind, _) = self.cell(x, y) else {
            panic!("{:?}", self.cell(x, y));
        };
        self.colour(self.level().map.doors[usize::from(kind)].leaf)
    }

    /// The colour of each frame of the first sprite.
    fn frames(&self) -> Vec<[u8; 3]> {
        let look = self.level().props[0].look;
        (0..look.frames)
            .map(|n| self.colour(look.picture + n))
            .collect()
    }

    fn material_colour(&self, material: FloorMaterial) -> [u8; 3] {
        match material {
            FloorMaterial::Texture(picture) => self.colour(picture),
            FloorMaterial::Gradient { near, .. } => near,
        }
    }

    #[track_caller]
    fn assert_only(&self, remark: &str, advice: &str) {
        assert_eq!(self.diagnostics, [remark], "{}", self.advice);
        assert!(self.advice.contains(advice), "{}", self.advice);
    }
}

#[test]
fn a_character_that_always_stands_between_two_walls_is_a_door() {
    for character in "|-dHVABCacf3".chars() {
        let map = "11111\n10X01\n1X111\n10N01\n11111".replace('X', &character.to_string());
        let scene = Scene::of(&format!("D blue.png\n{map}"));
        scene.assert_only(
            "warning unknown-char 9:3",
            &format!("`door {character} PICTURE`"),
        );
        assert_eq!(scene.cell(2, 1), Cell::Door(0, Axis::Y));
        assert_eq!(scene.cell(1, 2), Cell::Door(0, Axis::X));
        assert_eq!(scene.door_colour(1, 2), BLUE);
        assert!(scene.level().props.is_empty());
    }
}

#[test]
fn a_character_that_also_stands_in_the_open_or_is_declared_is_a_sprite() {
    let roaming = Scene::of("11111\n1X101\n10X01\n10N01\n11111");
    roaming.assert_only("warning unknown-char 8:2", "`sprite X PICTURE`");
    assert_eq!(roaming.level().props.len(), 2);
    for line in ["X blue.png", "sprite X blue.png"] {
        let declared = Scene::of(&format!("{line}\n11111\n1NX01\n11111"));
        assert_eq!(
            (declared.frames(), declared.diagnostics),
            (vec![BLUE], vec![])
        );
    }
}

#[test]
fn a_character_that_closes_the_map_is_a_wall_even_between_two_walls() {
    for map in [
        "13331\n10001\n10N01\n11111",
        "13111\n10001\n10N01\n11111",
        "12111\n10001\n10N01\n11111",
        "33333\n30003\n30N03\n33333",
        "33333\n30N03\n33333",
        "333 333\n3033303\n30N0003\n3333333",
        "13331\n33333\n10N01\n11111",
    ] {
        let scene = Scene::of(map);
        assert_eq!(scene.diagnostics.len(), 1, "{map}\n{}", scene.advice);
        assert!(
            scene.advice.contains("add the line `wall "),
            "{}",
            scene.advice
        );
        assert_eq!(scene.cell(1, 0), Cell::Wall(0));
        assert_eq!(
            scene.level().map.grid.size().y as usize,
            map.lines().count()
        );
        assert!(scene.level().props.is_empty());
    }
}

#[test]
fn only_the_characters_that_close_the_map_become_walls() {
    let scene = Scene::of("3 red.xpm42\n133331\n1X0001\n3d3001\n10N001\n111111");
    assert_eq!(scene.cell(1, 0), Cell::Wall(1));
    assert_eq!(scene.colour(scene.level().map.walls[1][0]), RED);
    assert!(
        scene.advice.contains("`wall 3 red.xpm42`"),
        "{}",
        scene.advice
    );
    assert!(matches!(scene.cell(1, 2), Cell::Door(..)));
    assert_eq!((scene.level().props.len(), scene.diagnostics.len()), (1, 3));
}

#[test]
fn a_gap_or_a_declared_sprite_in_the_border_leaves_the_map_open() {
    for rest in [
        "13301\n10N01\n11111",
        "11D11\n10N01\n11111",
        "S blue.png\n11211\n10N01\n11111",
        "sprite 3 blue.png\n11311\n10N01\n11111",
    ] {
        let scene = Scene::of(rest);
        assert!(
            scene
                .diagnostics
                .iter()
                .any(|one| one.starts_with("error open-map")),
            "{rest}"
        );
    }
}

#[test]
fn a_word_beside_a_closed_map_is_not_a_row() {
    let scene = Scene::of(&format!("MAP\n{ROOM}\nEND"));
    assert_eq!(scene.level().map.grid.size().y, 4);
}

#[test]
fn sprites_in_a_run_from_wall_to_wall_stay_sprites_and_warn() {
    let map = "11111\n10001\n1XXX1\n10N01\n11111";
    let short = Scene::of(&format!("X blue.png\n{map}"));
    short.assert_only("warning unknown-char 10:2", "`wall X blue.png`");
    assert_eq!(short.level().props.len(), 3);
    Scene::of(map).assert_only("warning unknown-char 9:2", "`wall X PICTURE`");
    assert_eq!(
        Scene::of(&format!("sprite X blue.png\n{map}")).diagnostics,
        [""; 0]
    );
}

#[test]
fn other_programs_floor_and_ceiling_keys_win_over_plain_colours() {
    for (floor, ceiling) in [
        ("FT", "CT"),
        ("FL", "CE"),
        ("floor", "Ceiling"),
        ("FLOOR_TEXTURE", "CEIL_TEX"),
    ] {
        let lines = format!("{floor} green.png\n{ceiling} blue.png\n");
        for header in [
            format!("{WALLS}{COLOURS}{lines}"),
            format!("{lines}{WALLS}{COLOURS}"),
            format!("{WALLS}{lines}"),
            format!("theme keep\n{lines}"),
        ] {
            let scene = Scene::read(&(header + ROOM), Rules::Play);
            let level_map = &scene.level().map;
            let Ceiling::Roof(roof) = level_map.areas[0].ceiling else {
                panic!("a sky");
            };
            assert_eq!(
                [level_map.areas[0].floor, roof].map(|it| scene.material_colour(it)),
                [GREEN, BLUE]
            );
            assert_eq!(scene.diagnostics.len(), 2, "{}", scene.advice);
            assert!(
                scene.advice.contains("`F green.png`") && scene.advice.contains("`C blue.png`")
            );
        }
    }
    let scene = Scene::of(&format!("SKYBOX blue.png\n{ROOM}"));
    scene.assert_only("warning guessed-key 7:1", "`sky blue.png`");
    assert!(
        matches!(scene.level().map.areas[0].ceiling, Ceiling::Sky(sky) if scene.colour(sky) == BLUE)
    );
}

#[test]
fn other_programs_door_and_sprite_keys_give_their_pictures() {
    for key in ["DO", "DR", "B_D", "D_d", "DOOR_CLOSED"] {
        let scene = Scene::of(&format!("{key} blue.png\n11111\n1ND01\n11111"));
        scene.assert_only("warning guessed-key 7:1", "`D blue.png`");
        assert_eq!(scene.door_colour(2, 1), BLUE);
    }
    let scene = Scene::of("D_d blue.png\n11111\n1Nd01\n11111");
    scene.assert_only("warning guessed-key 7:1", "`door d blue.png`");
    assert_eq!(scene.door_colour(2, 1), BLUE);
    for key in ["SP M", "B_M"] {
        let scene = Scene::of(&format!("{key} green.png\n11111\n1NM01\n11111"));
        scene.assert_only("warning guessed-key 7:1", "`sprite M green.png`");
        assert_eq!(scene.frames(), [GREEN]);
    }
}

#[test]
fn our_own_keys_win_over_other_programs() {
    let text = format!(
        "FT green.png\nDO green.png\n{WALLS}F blue.png\nC 1,2,3\nD blue.png\n1111\n1ND1\n1111"
    );
    let scene = Scene::read(&text, Rules::Play);
    assert_eq!(
        scene.diagnostics,
        ["warning duplicate-key 1:1", "warning duplicate-key 2:1"]
    );
    assert_eq!(
        scene.material_colour(scene.level().map.areas[0].floor),
        BLUE
    );
    assert_eq!(scene.door_colour(2, 1), BLUE);
}

#[test]
fn a_bad_value_under_another_programs_key_is_never_an_error() {
    for line in [
        "FT gone.png",
        "FT 300,0,0",
        "DO broken.png",
        "DO",
        "DR fast blue.png",
        "SP M a=b green.png",
        "B_M frames=3 green.png",
    ] {
        let scene = Scene::of(&format!("{line}\n11111\n1NMD1\n11111"));
        assert_eq!(
            scene.material_colour(scene.level().map.areas[0].floor),
            [60; 3],
            "{line}"
        );
    }
}

#[test]
fn a_file_with_no_header_opens_in_a_theme_without_its_characters() {
    let scene = Scene::read(ROOM, Rules::Play);
    scene.assert_only("warning no-header", "`theme keep`");
    let themed = Scene::read(&format!("theme keep\n{ROOM}"), Rules::Play);
    assert!(scene.level().map.pictures == themed.level().map.pictures);

    let doors = Scene::read("111111\n1NH0c1\n111111", Rules::Play);
    assert!(
        [2, 4]
            .iter()
            .all(|&x| matches!(doors.cell(x, 1), Cell::Door(..)))
    );
    for header in ["NO wall.png\n", COLOURS] {
        assert!(
            Scene::read(&format!("{header}{ROOM}"), Rules::Play)
                .level
                .is_none()
        );
    }
}

#[test]
fn a_sprite_takes_the_pictures_that_can_be_read() {
    for (value, frames, remark, advice) in [
        (
            "gone.png green.png",
            &[GREEN][..],
            "missing-texture",
            "`sprite 2 green.png`",
        ),
        (
            "broken.png green.png",
            &[GREEN],
            "bad-texture",
            "`sprite 2 green.png`",
        ),
        (
            "gone.png blue.png wall.png green.png",
            &[BLUE, GREY, GREEN],
            "missing-texture",
            "frames=3",
        ),
        (
            "frames",
            &[GREEN, BLUE],
            "picture-folder",
            "`sprite 2 frames=2 ",
        ),
        (
            "./frames/",
            &[GREEN, BLUE],
            "picture-folder",
            "`sprite 2 frames=2 ",
        ),
        ("blue.png green.png", &[BLUE], "extra-value", "one path"),
    ] {
        let scene = Scene::of(&format!("2 {value}\n11111\n1N201\n11111"));
        scene.assert_only(&format!("warning {remark} 7:3"), advice);
        assert_eq!(scene.frames(), frames);
    }
    let lost = Scene::of("2 gone.png green.png\n11111\n1N201\n11111");
    assert!(
        lost.advice
            .starts_with("cannot find the picture `gone.png`;")
    );
    let shared = Scene::of("A green.png\nB gone.png blue.png green.png\n11111\n1NBA1\n11111");
    assert_eq!(shared.frames(), [BLUE, GREEN]);
}

#[test]
fn a_door_takes_the_first_picture_that_can_be_read() {
    for value in ["gone.png green.png blue.png", "frames"] {
        let scene = Scene::of(&format!("D {value}\n11111\n1ND01\n11111"));
        assert_eq!(
            (scene.door_colour(2, 1), scene.diagnostics.len()),
            (GREEN, 1)
        );
    }
}

#[test]
fn a_sprite_or_door_with_no_picture_to_read_gets_a_stand_in() {
    let door = Scene::of("door Q gone.png\n11111\n1NQ01\n11111");
    door.assert_only("warning missing-texture 7:8", "a stand-in is shown");
    assert_eq!(
        door.door_colour(2, 1),
        Scene::of("11111\n1ND01\n11111").door_colour(2, 1)
    );
    let sprite = Scene::of("sprite Q solid broken.png\n11111\n1NQ01\n11111");
    sprite.assert_only("warning bad-texture 7:16", "a stand-in is shown");
    assert_eq!(
        (sprite.level().props.len(), sprite.cell(2, 1)),
        (1, Cell::SolidProp)
    );
}

#[test]
fn a_wall_may_be_a_colour() {
    let with = |value| Scene::read(&format!("theme keep\nNO {value}\n{ROOM}"), Rules::Play);
    let scene = with("10, 10,200");
    scene.assert_only("warning colour-wall 2:4", "`NO PICTURE`");
    assert_eq!(scene.colour(scene.level().map.walls[0][0]), [10, 10, 200]);
    with("10,10,300").assert_only("error bad-colour 2:10", "out of the range");
}

#[test]
fn clear_texels_in_a_wall_warn_once() {
    let scene = Scene::of("wall A bars.png\nwall B bars.png\nsprite X bars.png\n1AB1\n1NX1\n1111");
    scene.assert_only("warning clear-texels 7:8", "drawn opaque");
}

#[test]
fn an_option_before_a_picture_is_named_as_the_cause() {
    for (line, remark, cause) in [
        (
            "sprite Q solid hang blue.png",
            "7:16",
            "`hang` is not an option",
        ),
        (
            "sprite Q hang low @ornaments/urn",
            "7:10",
            "`hang` is not an option",
        ),
        (
            "wall Q frames=4 blue.png",
            "7:8",
            "`frames=4` is not an option",
        ),
        (
            "wall Q size=0.5 gone.png",
            "7:8",
            "`size=0.5` is not an option",
        ),
        ("door Q glow blue.png", "7:8", "`glow` is not an option"),
    ] {
        let scene = Scene::of(&format!("{line}\n1111\n1NQ1\n1111"));
        scene.assert_only(&format!("error bad-value {remark}"), cause);
    }
    let spaced = Scene::of("wall Q my gone.png\n1111\n1NQ1\n1111");
    spaced.assert_only("error missing-texture 7:8", "`my gone.png`");
}

#[test]
fn the_strict_rules_guess_nothing() {
    let plain = format!("{WALLS}{COLOURS}{ROOM}");
    let missing = ["error missing-key"; 6];
    for (text, expected) in [
        (ROOM.into(), &missing[..]),
        (format!("FT green.png\n{plain}"), &["error unknown-key 1:1"]),
        (
            plain.replacen("wall.png", "1,2,3", 1),
            &["error missing-texture 1:4"],
        ),
        (
            plain.replacen("wall.png", "red.xpm42", 1),
            &["error bad-texture 1:4"],
        ),
        (plain.replacen("wall.png", "bars.png", 1), &[]),
        (
            plain.replacen("11111", "11311", 1),
            &["error open-map 7:3", "error unknown-char 7:3"],
        ),
    ] {
        assert_eq!(
            Scene::read(&text, Rules::Strict).diagnostics,
            expected,
            "{text}"
        );
    }
}
