//! Tests of `raycade shot`, `--save` and `raycade adapters`.

use std::fs;

use crate::folder::{self, Folder, centre_pixel};

const ROOM: &str = "R 320 200\n11111\n10001\n10N01\n10001\n11111";

#[test]
fn the_same_call_gives_the_same_full_hd_picture() {
    let folder = Folder::new();
    let picture = folder.shot("maze");
    assert_eq!(picture.dimensions(), (1920, 1080));
    assert!(picture == folder.shot("maze --quality standard --seed 0 --tick 0"));
    assert!(picture != folder.shot("maze --no-hud"));
}

#[test]
fn flat_colours_reach_png_and_bmp_unchanged_and_the_r_line_is_ignored() {
    let folder = Folder::new();
    folder.scene("a.cub", ROOM);
    let picture = folder.shot("a.cub --flat");
    assert_eq!(
        [centre_pixel(&picture), picture[(960, 1079)].0],
        [folder::TO_THE_NORTH, folder::FLOOR]
    );
    folder.run("shot a.cub --flat -o b.BMP");
    assert!(fs::read(folder.path("b.BMP")).unwrap().starts_with(b"BM"));
    assert!(folder.picture("b.BMP") == picture);
}

#[test]
fn the_flags_choose_the_view() {
    let folder = Folder::new();
    folder.scene("a.cub", ROOM);
    let shot = |flags: &str| folder.shot(&format!("a.cub --flat --size 160x90 {flags}"));
    assert_eq!(centre_pixel(&shot("--at 2.5,2.5,90")), folder::TO_THE_EAST);
    assert_eq!(centre_pixel(&shot("--at 2.5,2.5,-90")), folder::TO_THE_WEST);
    assert_eq!(centre_pixel(&shot("--swap-faces")), folder::TO_THE_SOUTH);
    assert_eq!(shot("--fov 80")[(0, 45)].0, folder::TO_THE_NORTH);
    assert_eq!(shot("--fov 100")[(0, 45)].0, folder::TO_THE_WEST);
    assert!(shot("--at 2,2,30 --quality high") != shot("--at 2,2,30"));
}

#[test]
fn ticks_pass_before_the_shot() {
    let folder = Folder::new();
    folder.scene("a.cub", "D door.png\n111\n101\n1D1\n1N1\n111");
    let seen =
        |tick| centre_pixel(&folder.shot(&format!("a.cub --flat --size 64x36 --tick {tick}")));
    assert_eq!([seen(0), seen(120)], [folder::DOOR, folder::TO_THE_NORTH]);
}

#[test]
fn an_8k_frame_is_drawn_to_its_last_pixel() {
    let folder = Folder::new();
    folder.scene("a.cub", ROOM);
    let ran = folder.run("shot a.cub --flat --size 7680x4320 -o big.bmp");
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    let picture = folder.picture("big.bmp");
    assert_eq!(
        [centre_pixel(&picture), picture[(7679, 4319)].0],
        [folder::TO_THE_NORTH, folder::FLOOR]
    );
}

#[test]
fn save_writes_the_first_frame_under_a_name_not_yet_taken() {
    let folder = Folder::new();
    folder.scene("maps/a.cub", ROOM);
    fs::write(folder.path("a.bmp"), "mine").unwrap();
    assert_eq!(folder.run("maps/a.cub --save").out, "a-2.bmp\n");
    assert_eq!(fs::read(folder.path("a.bmp")).unwrap(), b"mine");
    assert!(folder.picture("a-2.bmp") == folder.shot("maps/a.cub --size 320x200"));
}

#[test]
fn a_shot_never_overwrites_its_own_input() {
    let folder = Folder::new();
    folder.scene("a.cub", ROOM);
    let before = fs::read(folder.path("so.png")).unwrap();
    folder
        .run("shot a.cub -o ./so.png")
        .assert_fails(1, "part of the level");
    assert_eq!(fs::read(folder.path("so.png")).unwrap(), before);
}

#[test]
fn wrong_usage_exits_with_2_and_bad_input_with_1() {
    let folder = Folder::new();
    for (flags, status, cause) in [
        ("-o a.gif", 2, ".png or .bmp"),
        ("-o a.png --size 0x10", 2, "1 to 8192"),
        ("-o a.png --size 8193x10", 2, "1 to 8192"),
        ("-o a.png --fov nan", 2, "20 to 150"),
        ("-o a.png --at 1,2", 2, "three numbers"),
        ("-o a.png --at 1,2,0,46", 2, "the pitch is from -45 to 45"),
        ("-o a.png --at 1,2,inf", 2, "three numbers"),
        ("-o a.png --backend glide", 2, "vulkan"),
        ("-o a.png --at -1,2,0", 1, "outside the map"),
        ("-o a.png --at 8.5,0.5,0", 1, "inside a wall"),
        ("-o absent/a.png --size 8x8", 1, "cannot write absent/a.png"),
        (
            "-o a.png --adapter Voodoo",
            1,
            "no adapter's name contains `Voodoo`",
        ),
    ] {
        folder
            .run(&format!("shot maze {flags}"))
            .assert_fails(status, cause);
    }
    assert!(!folder.path("a.png").exists());
}

#[test]
fn a_listed_adapter_can_be_chosen_by_name() {
    let folder = Folder::new();
    let listed = folder.run("adapters").out;
    assert!(
        listed.lines().next().unwrap().ends_with("(default)"),
        "{listed}"
    );
    let name = listed.split_whitespace().next().unwrap().to_uppercase();
    assert_eq!(
        folder
            .shot(&format!("maze --size 8x8 --adapter {name}"))
            .width(),
        8
    );
}

#[cfg(target_os = "linux")]
#[test]
fn opengl_draws_every_game_as_vulkan_does() {
    let folder = Folder::new();
    let castle = "maze --level 8";
    let games = ["maze", castle, "wayout", "platformer", "breaker", "forage"];
    let with_passes = ["wayout --mod cinema", "breaker --mod fluid"];
    for game in games.into_iter().chain(with_passes) {
        let [gl, vulkan] = ["gl", "vulkan"].map(|backend| {
            folder.shot(&format!(
                "{game} --tick 60 --size 640x360 --backend {backend}"
            ))
        });
        let channels = gl.iter().zip(vulkan.iter());
        let unlike = channels.filter(|(a, b)| a.abs_diff(**b) > 4).count();
        assert!(unlike < gl.len() / 100, "{game}: {unlike}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_adapter_or_no_display_the_message_says_what_to_do() {
    let folder = Folder::new();
    folder
        .run("adapters --backend dx12")
        .assert_fails(1, "mesa-vulkan-drivers");
    folder
        .run("shot maze -o a.png --backend metal")
        .assert_fails(1, "--renderer cpu");
    folder.run("maze").assert_fails(1, "raycade shot");
}
