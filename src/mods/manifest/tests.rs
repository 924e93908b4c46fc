//! Tests of the mistakes in a manifest's passes and textures.

use crate::testing::{assert_problem, try_mod};

#[test]
fn a_mistake_in_a_pass_or_a_texture_is_named_on_its_line() {
    let pass = |keys: &str| format!("effects = [{{ file = 'a.wgsl', {keys} }}]");
    for (text, cause) in [
        (pass("draws = 'buffer'"), "a buffer needs a `name`"),
        (pass("name = 'my pass'"), "cannot be a name"),
        (pass("format = 'rgb'"), "`rgba16f`"),
        (pass("scale = 2.0"), "from 0.01 to 1"),
        (pass("scale = 0.5, size = [2, 2]"), "not both"),
        (pass("size = [0, 2]"), "from 1 to 8192"),
        (pass("name = 'a', draws = 'cube', size = [4, 2]"), "square"),
        (
            pass("name = 'blur', channel0 = 'blurr'"),
            "the passes are blur",
        ),
        (
            pass("channel1 = { pass = 'b' }"),
            "no pass or file is named `b`",
        ),
        (
            pass("channel1 = { filter = 'linear' }"),
            "give one of `file`",
        ),
        (pass("channel1 = { stock = 'nois' }"), "blue-noise"),
        (pass("channel1 = { file = '../a.png' }"), "leads out"),
        (pass("common = 'a.glsl'"), "same language"),
        (
            pass("name = 'b'") + "\ntextures = { b = { stock = 'noise' } }",
            "both a pass and a texture",
        ),
        ("tone = 'soft'".into(), "add `contract = 2`"),
        (
            "sky = { input = 'picture' }".into(),
            "a flat picture, a cube or a pass",
        ),
        (
            "backdrop = { stock = 'forest' }".into(),
            "a flat picture or a pass",
        ),
        (
            "walls = { brick = { stock = 'wood' } }".into(),
            "a number from 0 to 255",
        ),
    ] {
        let manifest = format!("title = 'Mine'\n{text}");
        let problem =
            try_mod(&[("mod.toml", &*manifest), ("a.wgsl", ""), ("a.glsl", "")]).unwrap_err();
        assert!(
            problem.location().contains("mod.toml:2:"),
            "{text}: {problem}"
        );
        assert_problem(&problem, "", cause);
    }
}
