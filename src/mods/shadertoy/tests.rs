//! Tests of converting Shadertoy exports, all of which are written here.

use serde_json::json;

use super::*;
use crate::testing::assert_problem;

fn convert(text: &str, role: Role) -> Result<Imported, FileDiagnostic> {
    let source = Source {
        owner: String::new(),
        path: "toy.json".into(),
        text: text.into(),
    };
    import(&source, role)
}

/// Returns a shader whose Image reads Buffer A and a picture. `keys` are those of an input's kind and
/// path.
fn shader([kind, path]: [&str; 2], buffer: Value, picture: &str) -> Value {
    let sampler = json!({ "filter": "mipmap", "wrap": "repeat", "vflip": "false" });
    json!({
        "info": { "id": "abc123", "description": null, "name": "A \"toy\"", "username": "someone\u{1b}" },
        "renderpass": [
            { "type": "image", "name": "", "code": "// Licence: CC0\r\n// More.\r\n", "inputs": [
                { "channel": 0, kind: "buffer", "id": buffer, "sampler": sampler },
                { "channel": 2, kind: "texture", path: picture, "sampler": sampler },
            ] },
            { "type": "buffer", "name": "Buffer D", "code": "", "outputs": [{ "id": buffer }] },
        ],
    })
}

const NOISE: &str = "/media/a/f735bee5b64ef98879dc.png";

#[test]
fn the_three_forms_give_the_same_mod() {
    let of_site = shader(["type", "filepath"], json!("4dXGR8"), NOISE);
    let of_api = json!({ "Shader": shader(["ctype", "src"], json!(257), NOISE) });
    let [api, site, plug_in] = [of_api, json!([of_site]), of_site]
        .map(|form| convert(&form.to_string(), Role::Effect).unwrap().files);
    assert!(api == site && site == plug_in);
    assert_eq!(
        Vec::from_iter(api.keys()),
        ["Buffer A.glsl", "CREDITS.txt", "Image.glsl", "mod.toml"]
    );
    let wanted =
        r#"channel2 = { stock = "noise", filter = "mipmap", wrap = "repeat", flip = false }"#;
    assert!(api["mod.toml"].contains(wanted), "{}", api["mod.toml"]);
}

#[test]
fn the_author_and_the_licence_stay_with_the_mod_in_every_role() {
    let export = shader(["ctype", "src"], json!(257), NOISE).to_string();
    for role in [Role::Effect, Role::Sky, Role::Wall, Role::Backdrop] {
        let files = convert(&export, role).unwrap().files;
        let own =
            crate::testing::try_mod(&Vec::from_iter(files.iter().map(|(a, b)| (&**a, b)))).unwrap();
        assert_eq!(own.title, "A \"toy\"");
        assert_eq!(own.author.as_deref(), Some(r"someone\u{1b}"));
        assert_eq!(own.licence.as_deref(), Some("Licence: CC0"));
        assert!(own.unused.is_empty() && files["CREDITS.txt"].contains("view/abc123"));
        assert_eq!(files["Image.glsl"], "// Licence: CC0\n// More.\n");
        let uses = [
            own.world_textures.sky.is_some(),
            !own.world_textures.walls.is_empty(),
            own.effects.len() == 3,
        ];
        assert_eq!(
            uses,
            [Role::Sky, Role::Wall, Role::Backdrop].map(|it| it == role)
        );
    }
}

#[test]
fn each_shader_of_a_profile_gets_a_folder_and_its_own_notice() {
    let with = |name: &str, code: &str| json!({ "info": { "name": name }, "renderpass": [{ "type": "image", "code": code }] });
    let profile = json!([
        with("../Sea!", "// By me. CC-BY-SA 3.0"),
        with("", "// GNU GPL v3"),
        with("", "// limit")
    ]);
    let source = Source {
        owner: String::new(),
        path: "all.json".into(),
        text: profile.to_string().into(),
    };
    let files = import_all(&source, Role::Effect).unwrap().files;
    for (folder, notice) in [
        ("1-sea", "By me. CC-BY-SA 3.0"),
        ("2", "GNU GPL v3"),
        ("3", "No notice was found"),
    ] {
        assert!(
            files[&format!("{folder}/mod.toml")].contains(notice),
            "{files:?}"
        );
    }
}

#[test]
fn a_picture_that_is_not_a_stock_one_gets_a_warning() {
    let export = shader(["ctype", "src"], json!(257), "https://example.com/mine.png");
    let [warning] = &convert(&export.to_string(), Role::Effect).unwrap().warnings[..] else {
        panic!("one warning");
    };
    assert_problem(
        warning,
        "toy.json",
        "mine.png` is not one of Shadertoy's stock pictures",
    );
}

#[test]
fn a_file_that_is_not_one_shader_is_refused_by_its_cause() {
    let with_input = |input| {
        format!(r#"{{"renderpass": [{{"type": "image", "code": "", "inputs": [{input}]}}]}}"#)
    };
    for (text, place, cause) in [
        ("{\n\"a\": }", "toy.json:2:6", "expected value"),
        (
            r#"{"Error": "Shader not found"}"#,
            "toy.json",
            "\"Shader not found\"",
        ),
        (
            r#"[{"renderpass": []}, {"renderpass": []}]"#,
            "toy.json",
            "holds 2 shaders",
        ),
        ("[]", "toy.json", "holds no shader"),
        (
            "{}",
            "toy.json",
            "not a Shadertoy export: missing field `renderpass`",
        ),
        (r#"{"renderpass": []}"#, "toy.json", "no Image tab"),
        (
            &with_input(r#"{"channel": 4}"#),
            "toy.json",
            "Image binds channel 4",
        ),
        (
            &with_input(r#"{"channel": 0, "type": "x"}"#),
            "toy.json",
            "`x` is not a kind of input",
        ),
    ] {
        assert_problem(&convert(text, Role::Effect).err().unwrap(), place, cause);
    }
}
