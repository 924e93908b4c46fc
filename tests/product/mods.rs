//! Tests of `raycade mod`, and of `raycade shot` with mods.

use std::fs;

use crate::folder::{Folder, Output, centre_pixel};

const SMALL: &str = "--size 64x36";

/// Returns the WGSL source of an effect whose result is the expression `colour`.
pub fn effect(colour: &str) -> String {
    format!("fn effect(uv: vec2f) -> vec3f {{\n    return {colour};\n}}\n")
}

#[test]
fn a_new_mod_is_valid_changes_3d_and_2d_games_and_is_never_overwritten() {
    let folder = Folder::new();
    assert_eq!(folder.run("mod new mine").status, Some(0));
    let found = folder.run("mod check mine").out;
    assert!(found.starts_with("mine: ok\n") && found.contains("slider  Warmth"));
    for game in ["maze", "forage"] {
        let shot = |flags| folder.shot(&format!("{game} {SMALL} {flags}"));
        assert!(shot("--mod mine") != shot("--mod none"));
    }
    folder.write("mine/mod.toml", "# Mine.");
    fs::remove_dir_all(folder.path("mine/effects")).unwrap();
    folder
        .run("mod new mine")
        .assert_fails(1, "is there already");
    assert!(folder.text("mine/mod.toml") == "# Mine." && !folder.path("mine/effects").exists());
}

#[test]
fn what_is_exported_is_the_stock_look_and_the_built_in_mods() {
    let folder = Folder::new();
    assert_eq!(folder.run("mod export all").status, Some(0));
    folder
        .run("mod export all")
        .assert_fails(1, "is there already");
    let shot = |flags| folder.shot(&format!("maze {SMALL} {flags}"));
    assert!(shot("--mod all") == shot(""));
    assert!(shot("--mod all/mods/toon") == shot("--effect toon"));
    let ran = folder.run("shot maze --mod all -o all/assets/pictures/keep/wall.png");
    ran.assert_fails(1, "is a part of the mod");
}

#[test]
fn the_users_mods_are_listed_and_found_by_name_and_effects_follow_in_order() {
    let folder = Folder::new();
    folder.write(
        "home/mods/red/effects/a.wgsl",
        effect("vec3(1.0, 0.0, 0.0)"),
    );
    folder.write("turn.wgsl", effect("picture_at(uv).brg"));
    let dim =
        "void mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, p) * vec4(1, .2, .4, 1); }";
    folder.write("dim.glsl", dim);
    let listed = folder.run("mod list").out;
    assert!(listed.contains("lantern   built in") && listed.contains("red       yours"));
    let colour =
        |flags| centre_pixel(&folder.shot(&format!("maze {SMALL} --renderer cpu {flags}")));
    assert_eq!(
        colour("--effect turn.wgsl --effect dim.glsl --mod red"),
        [0, 51, 0]
    );
    assert_eq!(
        colour("--effect red --effect dim.glsl --effect turn.wgsl"),
        [0, 255, 0]
    );
    folder
        .run("maze --mod blue")
        .assert_fails(1, "`blue` is not a file, a folder");
}

#[test]
fn check_and_shot_give_the_same_message_for_a_broken_mod() {
    let endless = "fn effect(uv: vec2f) -> vec3f {\n  while uv.x > 0.0 {}\n  return uv.xxx;\n}";
    for (path, text, message) in [
        (
            "effects/a.wgsl",
            &*effect("\x1b[2J"),
            "bad/effects/a.wgsl:2:12",
        ),
        ("effects/a.wgsl", endless, "bad/effects/a.wgsl:2:3"),
        ("shaders/hooks/sky.wgsl", "", "the file is empty"),
        (
            "assets/sounds/menu/move.ogg",
            "junk",
            "cannot read `menu/move.ogg`",
        ),
    ] {
        let folder = Folder::new();
        folder.write(&format!("bad/{path}"), text);
        let shot = folder.run(&format!("shot maze {SMALL} --mod bad -o a.png"));
        shot.assert_fails(1, message);
        folder.run("mod check bad").assert_fails(1, &shot.err);
        assert!(!shot.err.contains('\x1b') && !folder.path("a.png").exists());
    }
}

#[test]
fn check_warns_of_a_uniform_that_nothing_sets() {
    let folder = Folder::new();
    let shader = "uniform vec2 u_size;\nvoid mainImage(out vec4 o, vec2 p) { o.xy = u_size; }";
    folder.write("a.glsl", shader);
    let ran = folder.run("mod check a.glsl");
    assert_eq!(ran.status, Some(0));
    assert!(ran.err.contains("warning") && ran.err.contains("uniform `u_size`"));
}

#[test]
fn a_hook_is_checked_with_its_mod_and_under_a_ceiling_too() {
    let folder = Folder::new();
    let hook =
        "fn ceiling_colour(s: Surface) -> vec3f {\nwhile s.depth > 0.0 {}\nreturn s.texel; }";
    folder.write("bad/shaders/hooks/ceiling.wgsl", hook);
    (folder.run("mod check bad/shaders/hooks/ceiling.wgsl")).assert_fails(1, "ceiling.wgsl:2:1");
}

#[test]
fn with_no_adapter_check_still_compiles_and_says_what_it_could_not_do() {
    let folder = Folder::new();
    let check = || {
        Output::of(
            folder
                .command("mod check a.wgsl")
                .env("WGPU_BACKEND", "noop"),
        )
    };
    folder.write("a.wgsl", effect("uv.xxx"));
    check().assert_fails(0, "the shaders were not run");
    folder.write("a.wgsl", effect("uv.zzz"));
    check().assert_fails(1, "a.wgsl:2:");
}

#[test]
fn a_mod_with_hooks_switches_to_the_gpu_and_says_so() {
    let ran = Folder::new().run(&format!(
        "shot maze {SMALL} --renderer cpu --mod flooded -o a.png"
    ));
    ran.assert_fails(0, "so the GPU draws");
}

#[test]
fn a_mod_of_each_contract_still_draws_what_it_did() {
    let folder = Folder::new();
    folder.scene("a.cub", "111\n1N1\n111");
    let games = [("a.cub", [10, 20, 30]), ("forage", [40, 50, 60])];
    for (contract, (name, wanted)) in [1, 2].into_iter().flat_map(|n| games.map(|it| (n, it))) {
        let mut shot = folder.command(&format!("shot {name} {SMALL} -o a.png --mod"));
        let path = format!(
            "{}/tests/formats/v{contract}/mod",
            env!("CARGO_MANIFEST_DIR")
        );
        let ran = Output::of(shot.arg(path));
        assert_eq!((ran.status, &*ran.err), (Some(0), ""));
        assert_eq!(centre_pixel(&folder.picture("a.png")), wanted);
    }
}

#[test]
fn check_warns_of_each_unused_file_and_takes_an_mp3() {
    let folder = Folder::new();
    folder.write("mine/effects/a.wgsl", effect("uv.xxx"));
    folder.write("mine/maps/a.cub", "111\n1N1\n111");
    folder.write("mine/shader/hooks/wall.wgsl", "");
    folder.write(
        "mine/assets/sounds/forage/eat.mp3",
        include_bytes!("../sounds/right-only.mp3"),
    );
    let ran = folder.run("mod check mine");
    ran.assert_fails(0, "name it `shaders/hooks/wall.wgsl`");
    ran.assert_fails(0, "a.cub");
    assert_eq!(ran.err.matches("is not used").count(), 2, "{}", ran.err);
    assert!(ran.out.contains("file    assets/sounds/forage/eat.mp3"));
}

/// A Shadertoy export whose Buffer A counts frames. Its picture has that count in red, and in green
/// the loudest of the sound's low frequencies.
const EXPORT: &str = r#"{"info": {"name": "Counter", "username": "someone"}, "renderpass": [
    {"type": "image", "code": "// CC0\nvoid mainImage(out vec4 o, vec2 p) { o = vec4(0); o.r = texelFetch(iChannel0, ivec2(0), 0).r / 255.; for (int x = 0; x < 64; x++) o.g = max(o.g, texelFetch(iChannel1, ivec2(x, 0), 0).r); }",
     "inputs": [{"channel": 0, "type": "buffer", "id": "4dXGR8"}, {"channel": 1, "type": "music"}]},
    {"type": "buffer", "code": "void mainImage(out vec4 o, vec2 p) { o = texelFetch(iChannel0, ivec2(0), 0) + 1.; }",
     "inputs": [{"channel": 0, "type": "buffer", "id": "4dXGR8"}], "outputs": [{"id": "4dXGR8"}]}]}"#;

#[test]
fn a_shadertoy_export_draws_the_same_as_a_file_an_imported_mod_and_a_zip_and_hears_the_game() {
    let folder = Folder::new();
    folder.write("toy.json", EXPORT);
    folder.write("plug-in/toy.json", EXPORT);
    folder.write("plug-in/readme.txt", "Saved by a plug-in.");
    for command in ["mod pack plug-in -o toy.zip", "mod import toy.zip toy"] {
        assert_eq!(folder.run(command).status, Some(0), "{command}");
    }
    let pixels = ["--effect toy.json", "--mod toy", "--effect toy.zip"]
        .map(|flag| centre_pixel(&folder.shot(&format!("forage {SMALL} --frames 40 {flag}"))));
    assert_eq!(pixels, [pixels[0]; 3]);
    assert!(pixels[0][0] == 40 && pixels[0][1] > 100, "{pixels:?}");
    (folder.run("mod import toy.json toy")).assert_fails(1, "is there already");
}

#[test]
fn check_prints_the_author_the_licence_and_the_cost_of_each_pass() {
    let folder = Folder::new();
    folder.write("toy.json", EXPORT);
    let out = folder.run("mod check toy.json").out;
    assert!(out.contains("author  someone\n  licence CC0"), "{out}");
    for (tab, bits) in [("Buffer A.glsl", "32 bits"), ("Image.glsl", "8 bits")] {
        let is_its_cost = |line: &str| {
            [" ms ", tab, bits, "MiB"]
                .iter()
                .all(|it| line.contains(it))
        };
        assert!(out.lines().any(is_its_cost), "{out}");
    }
}
