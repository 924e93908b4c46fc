//! Tests of loading mods: manifests, limits, replaced files and warnings.

use std::fs;

use super::*;
use crate::art::SpriteLibrary;
use crate::files::builtin;
use crate::level;
use crate::testing::{assert_problem, plain_png, try_mod, write_all};

const EFFECT: &str = "fn effect(uv: vec2f) -> vec3f { return vec3(1.0); }";

fn chain(own: &Mod) -> Vec<&str> {
    let paths = own.effects.iter().map(|effect| &effect.source.path);
    (paths.filter_map(|path| path.rsplit(['/', '\\']).next())).collect()
}

#[test]
fn with_no_manifest_the_chain_is_the_effects_by_name_and_an_editors_files_are_passed_over() {
    let names = ["b.glsl", "a.wgsl", ".#a.wgsl", "a.wgsl~"];
    let paths = names.map(|name| format!("effects/{name}"));
    let own = try_mod(&paths.each_ref().map(|path| (&**path, EFFECT))).unwrap();
    assert_eq!(chain(&own), ["a.wgsl", "b.glsl"]);
    assert!(own.unused.is_empty());
}

#[test]
fn the_manifest_gives_the_title_the_order_and_the_pictures() {
    let manifest = r#"title = "Mine\u001b"
        effects = ['effects\b.wgsl', { file = "a.wgsl", channel2 = "assets/x.png" }]"#;
    let own = try_mod(&[
        ("mod.toml", manifest),
        ("a.wgsl", EFFECT),
        ("effects/b.wgsl", EFFECT),
        ("effects/left-out.wgsl", EFFECT),
        ("assets/x.png", "not a picture"),
    ]);
    let own = own.unwrap();
    assert_eq!(
        (&*own.title, chain(&own)),
        (r"Mine\u{1b}", vec!["b.wgsl", "a.wgsl"])
    );
    let bound = own.effects[1].channels.each_ref().map(Option::is_some);
    assert_eq!(bound, [false, false, true, false]);
    assert_eq!(own.unused.len(), 1);
    assert_problem(&own.unused[0], "left-out.wgsl", "is not in the chain");
}

#[test]
fn passes_of_another_version_are_refused_with_the_upgrade_step() {
    let pass = ("shaders/raycast/grid.wgsl", "// changed");
    let refused = try_mod(&[pass]).err().unwrap();
    assert_problem(&refused, "grid.wgsl:1:1", "add `passes = 2` to mod.toml");
    let newer = try_mod(&[pass, ("mod.toml", "passes = 3")]).err().unwrap();
    assert_problem(&newer, "grid.wgsl:1:1", "upgrade Raycade");

    let exported = super::exported_files();
    let manifest = exported
        .iter()
        .find(|(path, _)| path == "mod.toml")
        .unwrap();
    assert!(try_mod(&[pass, ("mod.toml", str::from_utf8(manifest.1).unwrap())]).is_ok());
    assert!(try_mod(&[("shaders/batch.wgsl", "// changed")]).is_ok());
}

#[test]
fn a_mistake_in_the_manifest_is_named_with_its_place() {
    for (manifest, place, cause) in [
        ("\ntitel = 'a'", "mod.toml:2:1", "unknown field `titel`"),
        ("title = 3", "mod.toml:1:9", "expected a string"),
        (
            "effects = [{ file = 'a.wgsl', channel4 = 'x' }]",
            ":1:31",
            "`channel4`",
        ),
        ("what = 1\ncontract = 3", "mod.toml:2:1", "needs contract 3"),
        ("effects = ['gone.wgsl']", "gone.wgsl", "cannot read it"),
        ("effects = ['mod.toml']", "mod.toml", "must end in .wgsl"),
        ("effects = ['../a.wgsl']", "mod.toml:1:12", "leads out"),
        ("effects = ['/etc/a.wgsl']", "mod.toml:1:12", "leads out"),
        (r"effects = ['C:\a.wgsl']", "mod.toml:1:12", "leads out"),
        (
            r"effects = [{ file = 'a.wgsl', channel1 = '..\x.png' }]",
            ":1:42",
            "leads out",
        ),
    ] {
        assert_problem(
            &try_mod(&[("mod.toml", manifest)]).unwrap_err(),
            place,
            cause,
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_may_lead_anywhere_in_the_folder_and_nowhere_out_of_it() {
    for (link, to, is_allowed) in [
        ("effects/a.wgsl", "../own.wgsl", true),
        ("effects/.#a.wgsl", "someone@somewhere.1", true),
        ("effects/a.wgsl", "../../outside/a.wgsl", false),
        ("shaders", "../outside", false),
        ("mod.toml", "../outside/a.wgsl", false),
    ] {
        let home = tempfile::tempdir().unwrap();
        let files = ["outside/a.wgsl", "mod/own.wgsl", "mod/effects/b.wgsl"];
        write_all(home.path(), &files.map(|name| (name, EFFECT)));
        let folder = home.path().join("mod");
        std::os::unix::fs::symlink(to, folder.join(link)).unwrap();
        match Mod::read(&Origin::Folder(folder)) {
            Ok(_) => assert!(is_allowed, "{link}"),
            Err(file_diagnostic) if is_allowed => panic!("{file_diagnostic}"),
            Err(file_diagnostic) => {
                assert_problem(&file_diagnostic, link, "leads out of the mod's folder")
            }
        }
    }
}

#[test]
fn the_exported_files_change_nothing_however_their_text_was_saved() {
    let resaved = |path: &str, bytes: &[u8]| match str::from_utf8(bytes) {
        Ok(text) if !path.ends_with(".png") => {
            let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        _ => bytes.to_vec(),
    };
    let exported = exported_files();
    let files = exported
        .iter()
        .map(|(path, bytes)| (&**path, resaved(path, bytes)));
    let own = try_mod(&Vec::from_iter(files)).unwrap();
    assert!(own.files == Assets::stock() && own.effects.is_empty() && own.unused.is_empty());
}

#[test]
fn a_file_that_replaces_nothing_gets_a_warning_unless_a_table_names_it() {
    let own = try_mod(&[
        ("shaders/hooks/walls.wgsl", "a"),
        ("shaders/present.wgsl", "a"),
        ("assets/sounds/boom.wav", "a"),
        ("assets/sounds.toml", "file = 'boom.wav'"),
    ]);
    let [misspelt, engines] = &own.unwrap().unused[..] else {
        panic!("two warnings");
    };
    assert_problem(misspelt, "walls.wgsl", "replaces nothing");
    assert_problem(engines, "present.wgsl", "replaces nothing");
    let empty = try_mod(&[("a.wgsl", EFFECT)]).unwrap();
    assert_problem(&empty.unused[0], "", "changes nothing");
}

#[test]
fn each_file_that_is_not_used_gets_one_warning_with_the_name_that_was_meant() {
    for (path, help) in [
        (
            "shader/hooks/wall.wgsl",
            "name it `shaders/hooks/wall.wgsl`",
        ),
        (
            "shaders/hooks/walls.wgsl",
            "name it `shaders/hooks/wall.wgsl`",
        ),
        ("hooks/fog.wgsl", "name it `shaders/hooks/fog.wgsl`"),
        (
            "mine/shaders/hooks/sky.wgsl",
            "name it `shaders/hooks/sky.wgsl`",
        ),
        ("effect/b.glsl", "name it `effects/b.glsl`"),
        ("effects/b.hlsl", "ends in .wgsl or .glsl"),
        ("b.wgsl", "move an effect to effects/"),
        ("mods.toml", "name it `mod.toml`"),
        ("sounds.toml", "name it `assets/sounds.toml`"),
        ("maps/a.cub", "move a level to levels/"),
        ("levels/wall.png", "levels/ holds"),
        ("levels/alone.map", "each .cfg with its .map"),
        ("levels/ideas.txt", "levels/ holds"),
        (
            "assets/pictures/keep/wall.webp",
            "name it `assets/pictures/keep/wall.png`",
        ),
        (
            "assets/sounds/forage/eats.mp3",
            "name it `assets/sounds/forage/eat.ogg`",
        ),
        (
            "assets/sounds/forage/eat.m4a",
            "WAV, Ogg Vorbis, FLAC or MP3",
        ),
        ("notes/ideas.txt", "raycade mod export"),
    ] {
        let own = try_mod(&[("effects/a.wgsl", EFFECT), (path, "a")]).unwrap();
        let [warning] = &own.unused[..] else {
            panic!("{path}: {:?}", own.unused);
        };
        assert_problem(warning, path.rsplit('/').next().unwrap(), help);
    }
}

#[test]
fn documents_hidden_files_and_what_the_manifest_names_get_no_warning() {
    let own = try_mod(&[
        (
            "mod.toml",
            "effects = [{ file = 'src/a.wgsl', channel1 = 'paper.png' }]",
        ),
        ("src/a.wgsl", EFFECT),
        ("paper.png", ""),
        ("README.md", ""),
        ("LICENSE", ""),
        (".git/config", ""),
        ("assets/sounds/Thumbs.db", ""),
        ("assets/sounds/forage/eat.mp3", ""),
    ]);
    let unused = own.unwrap().unused;
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn a_table_of_sprites_replaces_its_own_entries_and_leaves_the_rest() {
    let table = "version = 1\n[sprites.almond]\npicture = 'nut.png'";
    let own = try_mod(&[
        ("assets/sprites.toml", table.into()),
        ("assets/sprites/nut.png", plain_png(5, 7, [9; 3])),
    ]);
    let (art, stock) = (own.unwrap().art().unwrap(), SpriteLibrary::stock());
    let size = |art: &SpriteLibrary, name| art.size(art.frame(name, 0));
    assert_eq!(size(&art, "almond"), [5.0, 7.0].into());
    assert_eq!(size(&art, "owl"), size(&stock, "owl"));
    // It keeps the stock animations, in the only frame that it has.
    let shine = art.animation(SpriteLibrary::animation_id("almond", "shine"));
    assert_eq!(shine.step(3).frame, art.frame("almond", 0));
}

#[test]
fn a_sprite_that_the_games_could_not_use_gets_a_warning() {
    let table = |name| format!("version = 1\n[sprites.{name}]\npicture = 'forage/owl.png'").into();
    let heart = SpriteLibrary::stock()
        .size(SpriteLibrary::stock().frame("heart", 0))
        .as_uvec2();
    for (path, bytes, cause) in [
        (
            SpriteLibrary::TABLE,
            table("clok"),
            "`clok` is not one that any game draws",
        ),
        (SpriteLibrary::TABLE, table("confetti"), "has 1 frames"),
        (
            Mod::SOUNDS,
            "version = 1\n[effects]\n'forage/eats' = { file = 'forage/eat.ogg' }".into(),
            "`forage/eats` is not one that any game plays",
        ),
        (
            "assets/sprites/forage/heart.png",
            plain_png(4 * heart.x, 2 * heart.y, [0; 3]),
            "has 8 frames",
        ),
    ] {
        let own = try_mod(&[(path, bytes)]).unwrap();
        assert_problem(&own.warnings(&own.art().unwrap())[0], "", cause);
    }
}

#[test]
fn a_themes_picture_cannot_be_a_file_outside_the_mod() {
    let outside = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/assets/pictures/crypt/floor.png"
    );
    let own = try_mod(&[("assets/themes/keep.txt", format!("F {outside}"))]).unwrap();
    assert_problem(&own.art().unwrap_err(), "keep.txt:1:3", "as `@a/b`");
}

#[test]
fn levels_are_read_with_a_mods_pictures_and_its_themes_lines_come_first() {
    let own = try_mod(&[
        ("assets/pictures/keep/wall.png", plain_png(3, 3, [1, 2, 3])),
        ("assets/themes/keep.txt", "fog 9,8,7 5".into()),
    ]);
    let own = own.unwrap();
    own.art().unwrap();
    let level = level::read_cub(
        builtin::map("courtyard.cub").unwrap().as_bytes(),
        &own.files,
    )
    .level;
    let map = level.unwrap().map;
    assert_eq!(map.picture(map.walls[0][0]).mean_colour(), [1, 2, 3]);
    assert_eq!(map.fog.colour, [9, 8, 7]);
}

#[test]
fn a_broken_picture_or_theme_is_reported_with_its_position() {
    let odd = plain_png(7, 7, [0; 3]);
    for (path, bytes, place, cause) in [
        (
            "assets/pictures/keep/wall.png",
            &b""[..],
            "wall.png",
            "the file is empty",
        ),
        (
            "assets/sprites.toml",
            b"version = 1\nsprites = 2",
            ".toml:2:11",
            "expected a map",
        ),
        (
            "assets/sprites/forage/owl.png",
            &odd,
            "sprites",
            "does not divide into frames",
        ),
        (
            "assets/themes/crypt.txt",
            b"\nwall G @none",
            "crypt.txt:2:8",
            "no built-in picture",
        ),
        (
            "assets/pictures/ornaments/lamp.png",
            &odd,
            "pictures",
            "4 equal frames",
        ),
    ] {
        assert_problem(
            &try_mod(&[(path, bytes)]).unwrap().art().unwrap_err(),
            place,
            cause,
        );
    }
}

#[test]
fn a_shader_and_a_chain_have_limits() {
    let long = " ".repeat(folder::MAX_TEXT_BYTES + 1);
    assert_problem(
        &try_mod(&[("effects/a.wgsl", long)]).unwrap_err(),
        "a.wgsl",
        "limit of 1 MiB",
    );
    let selection = |name, count| Selection {
        chosen: None,
        effects: vec![Origin::Builtin(name); count],
    };
    assert_problem(
        &selection("handheld", 33).read().unwrap_err(),
        "",
        "limit of 32",
    );
    assert_problem(
        &selection("flooded", 1).read().unwrap_err(),
        "flooded",
        "no effects",
    );
}

#[test]
fn the_users_own_mod_is_listed_and_comes_before_a_built_in_one_of_its_name() {
    let home = tempfile::tempdir().unwrap();
    let find = |name: &str| Origin::find(name.as_ref(), home.path());
    assert_eq!(find("CRT"), Ok(Origin::Builtin("crt")));
    assert!(find("nothing").unwrap_err().contains("lantern"));
    fs::create_dir(home.path().join("crt")).unwrap();
    assert_eq!(find("crt"), Ok(Origin::Folder(home.path().join("crt"))));
    let names = Vec::from_iter(list(home.path()).into_iter().map(|one| one.name));
    assert_eq!(
        names.join(" "),
        "bloom cinema crt flooded fluid handheld lantern rain shafts toon crt"
    );
}

#[test]
fn a_saved_slider_value_is_clamped_and_is_ignored_once_the_default_is_edited() {
    let slider = |default, most| Slider {
        owner: "crt".into(),
        name: "curve".into(),
        label: String::new(),
        default,
        range: [0.0, most, 0.1],
        kind: SliderKind::Number,
    };
    let mut values = SliderValues::default();
    values.set(&slider(0.2, 1.0), 0.9);
    let edits = [slider(0.2, 1.0), slider(0.2, 0.5), slider(0.3, 1.0)];
    assert_eq!(edits.map(|slider| values.value(&slider)), [0.9, 0.5, 0.3]);
}

#[test]
fn a_table_may_share_an_effects_picture_and_a_note_among_the_pictures_only_warns() {
    let manifest = "effects = [{ file = './effects/a.wgsl', channel1 = 'assets/sprites/new.png' }]";
    let own = try_mod(&[
        ("mod.toml", manifest.as_bytes()),
        ("effects/a.wgsl", EFFECT.as_bytes()),
        (
            "assets/sprites.toml",
            b"version = 1\n[sprites.new]\npicture = 'new.png'",
        ),
        ("assets/sprites/new.png", &plain_png(2, 2, [1; 3])),
        ("assets/sprites/credits.txt", b"Mine."),
    ]);
    let own = own.unwrap();
    own.art().unwrap();
    assert_eq!(own.unused.len(), 1);
    assert_problem(&own.unused[0], "credits.txt", "replaces nothing");
}
