//! Tests of drawing with mods: the loop budget, whole passes, the built-in mods and the manual's
//! examples. Also the helpers that all tests of mods share.

use super::*;
use crate::art::SpriteLibrary;
use crate::files::{Assets, builtin};
use crate::game::{Accessibility, GameId, Level};
use crate::mods::{self, Mod, Origin};
use crate::render::device::GpuError;
use crate::render::{Compositor, RenderSettings, Renderer, ShaderSet};
use crate::scene::Scene;
use crate::testing::{assert_problem, plain_png, try_mod};

pub const SIZE: UVec2 = UVec2::new(160, 90);

pub fn compositor_of(own: &Mod) -> Compositor {
    let mut compositor = Compositor::new(&gpu());
    let shaders = ShaderSet::default().recompiled(&gpu(), own);
    compositor.shaders = shaders.unwrap_or_else(|error| panic!("{error}"));
    compositor
}

pub fn compositor(files: &[(&str, &str)]) -> Compositor {
    compositor_of(&try_mod(files).unwrap())
}

pub fn settings_for(renderer: Renderer, quality: Quality) -> RenderSettings {
    let options = Options::standard(SIZE);
    RenderSettings::plain(renderer, Options { quality, ..options })
}

pub fn render(compositor: &mut Compositor, scene: &Scene) -> RgbaImage {
    let picture = compositor.picture(scene, &settings_for(Renderer::Gpu, Quality::Standard));
    picture.unwrap()
}

pub fn unmodded(scene: &Scene) -> RgbaImage {
    render(&mut Compositor::new(&gpu()), scene)
}

/// Returns a game's first scene. For the Maze it uses a level that is in colour, and removes the
/// HUD.
pub fn opening(kind: GameId) -> Scene {
    let (kind, number) = if kind == GameId::MAZE {
        GameId::COURTYARDS
    } else {
        (kind, 1)
    };
    let level = Level::builtin(kind, number, &Assets::stock()).unwrap();
    let mut scene = level
        .setup
        .start(0, &SpriteLibrary::stock())
        .scene(Accessibility::ALL_ON);
    scene.hud.layers.retain(|_| kind != GameId::MAZE);
    scene
}

pub fn rgb(picture: &RgbaImage, x: u32, y: u32) -> [u8; 3] {
    picture[(x, y)].0[..3].try_into().unwrap()
}

/// Returns the fraction of the pixels in which a channel differs by more than `tolerance`.
pub fn changed(one: &RgbaImage, other: &RgbaImage, tolerance: u8) -> f32 {
    let pairs = one.pixels().zip(other.pixels());
    let differing = pairs.filter(|(a, b)| (0..4).any(|at| a[at].abs_diff(b[at]) > tolerance));
    differing.count() as f32 / one.pixels().len() as f32
}

fn stock(file: &str) -> &'static str {
    builtin::text(&format!("shaders/{file}"))
}

#[test]
fn an_endless_loop_is_reported_at_its_place_at_every_depth() {
    let endless =
        "var x = 0.0;\nloop { for (var n = 0; n < 9; n++) { x += 1.0; } if x < 0.0 { break; } }";
    let effect = format!("fn effect(uv: vec2f) -> vec3f {{ {endless} return vec3(x); }}");
    let glsl = "void mainImage(out vec4 o, vec2 p) { for (int n = 0; n < 2; n++)\nwhile (p.x > 0.) o += .1; }";
    let hook =
        "fn wall_colour(s: Surface) -> vec3f {\nwhile is_clear(eye(), eye()) {} return s.texel; }";
    let batch = "fn spin() -> f32 { var x = 0.0;\nwhile x >= 0.0 { x += 1.0; } return x; }\n"
        .to_owned()
        + stock("batch.wgsl");
    let in_vertices = batch.replace("sprite.position + arm", "sprite.position + arm + spin()");
    let in_pixels = batch.replace("saturate(colour)", "colour * spin()");
    for (path, text, kind) in [
        ("effects/a.wgsl", &*effect, GameId::FORAGE),
        ("effects/a.glsl", glsl, GameId::MAZE),
        ("shaders/hooks/wall.wgsl", hook, GameId::MAZE),
        ("shaders/batch.wgsl", &in_vertices, GameId::FORAGE),
        ("shaders/batch.wgsl", &in_pixels, GameId::FORAGE),
    ] {
        let render_settings = settings_for(Renderer::Gpu, Quality::Standard);
        match compositor(&[(path, text)]).picture(&opening(kind), &render_settings) {
            Err(GpuError::Mod(it)) => {
                assert_problem(&it, &format!("{path}:2:1"), "50000 iterations")
            }
            _ => panic!("{path} was drawn"),
        }
    }
}

#[test]
fn an_endless_loop_of_the_engines_is_reported_when_a_mod_has_steered_it_there() {
    let text = stock("raycast/spans.wgsl").replace("Column(i32(packed.x),", "Column(0x7fffffff,");
    let text = text.replace("bitcast<f32>(packed.z), packed.w);", "0.0, GRATE);");
    let mut compositor = compositor(&[
        ("shaders/raycast/spans.wgsl", &text),
        ("mod.toml", "passes = 2"),
    ]);
    let drawn = compositor.picture(
        &opening(GameId::MAZE),
        &settings_for(Renderer::Gpu, Quality::Standard),
    );
    assert!(matches!(drawn, Err(GpuError::Mod(it)) if it.message().contains("50000 iterations")));
}

#[test]
fn passes_of_version_1_are_refused_and_without_them_the_same_mod_draws_the_stock_picture() {
    let packed = &include_bytes!("../../../tests/formats/v1/passes.json.gz")[..];
    let files: Vec<(String, String)> =
        serde_json::from_reader(flate2::read::GzDecoder::new(packed)).unwrap();
    let mut files = Vec::from_iter(files.iter().map(|(path, text)| (&**path, &**text)));
    assert_problem(
        &try_mod(&files).err().unwrap(),
        "atlas.wgsl:1:1",
        "delete the files of shaders/raycast/",
    );
    files.retain(|(path, _)| !path.starts_with("shaders/raycast/"));
    let hook = stock("hooks/wall.wgsl").to_owned() + "// Mine.";
    files.push(("shaders/hooks/wall.wgsl", &hook));
    let mut modded = compositor(&files);
    assert_draws_the_stock_picture(&mut modded);
}

#[test]
fn a_loop_within_the_budget_runs_to_its_end_in_every_call_of_a_hook() {
    let counting = |iterations| {
        format!(
            "var sum = 0.0; for (var n = 0; n < {iterations} + i32(frame.time); n++) {{ sum += 1.0; }} return vec3(f32(sum == {iterations}.0));"
        )
    };
    let effect = format!("fn effect(uv: vec2f) -> vec3f {{ {} }}", counting(49_000));
    let fog = format!(
        "fn apply_fog(c: vec3f, s: Surface) -> vec3f {{ {} }}",
        counting(500)
    );
    let mut crowd = scene(room(5, 5), [1.5, 2.5, 90.0]);
    let one = |n| billboard(0, [2.5 + 0.01 * f64::from(n), 2.5], [0.9; 2]);
    crowd.billboards = (0..40).map(one).collect();
    let scene = super::hooks::with_no_hud(crowd);
    for file in [
        ("effects/a.wgsl", &*effect),
        ("shaders/hooks/fog.wgsl", &*fog),
    ] {
        for quality in QUALITIES {
            let mut render_settings = settings_for(Renderer::Gpu, quality);
            render_settings.options.size = UVec2::new(16, 9);
            let picture = compositor(&[file])
                .picture(&scene, &render_settings)
                .unwrap();
            assert!(picture.iter().all(|&level| level > 250), "{}", file.0);
        }
    }
}

#[test]
fn a_copy_of_every_stock_shader_with_a_comment_added_draws_the_stock_picture() {
    let exported = mods::exported_files();
    let shaders = exported
        .iter()
        .filter(|(path, _)| path.starts_with("shaders/"));
    let copies = shaders.map(|(path, bytes)| (&**path, [bytes, &b"// Mine."[..]].concat()));
    let copies = copies.chain([("mod.toml", b"passes = 2".to_vec())]);
    let mut modded = compositor_of(&try_mod(&Vec::from_iter(copies)).unwrap());
    assert_draws_the_stock_picture(&mut modded);
}

fn assert_draws_the_stock_picture(modded: &mut Compositor) {
    assert!(modded.shaders.needs_gpu() && modded.shaders.batch.is_some());
    for (kind, quality) in [GameId::MAZE, GameId::MAZE, GameId::FORAGE]
        .into_iter()
        .zip(QUALITIES.into_iter().cycle())
    {
        let (scene, render_settings) = (opening(kind), settings_for(Renderer::Gpu, quality));
        let wanted = Compositor::new(&gpu())
            .picture(&scene, &render_settings)
            .unwrap();
        assert_eq!(
            changed(
                &modded.picture(&scene, &render_settings).unwrap(),
                &wanted,
                1
            ),
            0.0
        );
    }
}

#[test]
fn in_an_unpainted_level_the_texels_of_a_hook_are_grey_and_its_own_colours_show() {
    let scene = super::hooks::with_no_hud(super::lights::scene_of(
        "format 2\nL 3\n111\n1N1\n111",
        [1.5, 1.5, 0.0],
    ));
    for (colour, is_grey) in [
        ("surface.texel", true),
        (
            "cast_ray(eye(), vec3(1.0, 0.3, surface.uv.y - 0.5)).texel",
            true,
        ),
        ("surface.texel * vec3(1.0, 0.3, 0.3)", false),
    ] {
        let hook = format!("fn wall_colour(surface: Surface) -> vec3f {{ return {colour}; }}");
        let picture = render(
            &mut compositor(&[
                ("shaders/hooks/wall.wgsl", &hook),
                ("mod.toml", "contract = 2"),
            ]),
            &scene,
        );
        assert_eq!(
            picture
                .pixels()
                .all(|pixel| pixel[0].abs_diff(pixel[2]) <= 1),
            is_grey
        );
    }
}

#[test]
fn a_pass_that_the_adapter_refuses_is_named_and_leaves_the_device_sound() {
    let text = stock("batch.wgsl").replace("@location(3) angle", "@location(9) angle");
    let own = try_mod(&[("shaders/batch.wgsl", &text)]).unwrap();
    let Err(GpuError::Mod(problem)) = ShaderSet::default().recompiled(&gpu(), &own) else {
        panic!("accepted");
    };
    assert_problem(&problem, ":4", "the adapter refuses it");
    gpu().finish().unwrap();
}

#[test]
fn an_edit_compiles_only_what_it_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let revised = |shaders: &ShaderSet, level: &str| {
        let effect = format!("fn effect(uv: vec2f) -> vec3f {{ return vec3({level}); }}");
        let fog = stock("hooks/fog.wgsl").replace("reach * reach", "reach");
        let files = [("effects/a.wgsl", effect), ("shaders/hooks/fog.wgsl", fog)];
        crate::testing::write_all(folder.path(), &files);
        shaders
            .recompiled(
                &gpu(),
                &Mod::read(&Origin::Folder(folder.path().into())).unwrap(),
            )
            .unwrap()
    };
    let first = revised(&ShaderSet::default(), "0.5");
    assert!(revised(&first, "0.5").is_same_as(&first));
    let second = revised(&first, "0.6");
    assert!(!second.is_same_as(&first));
    assert!(Arc::ptr_eq(
        &first.raycaster.unwrap(),
        &second.raycaster.unwrap()
    ));
}

#[test]
fn every_built_in_mod_changes_the_picture_and_leaves_something_to_see() {
    let scenes = GameId::RELEASED.map(|kind| (opening(kind), kind.first_person));
    for listing in mods::list("nowhere".as_ref()) {
        let own = Mod::read(&Origin::of_id(&listing.id)).unwrap();
        let mut compositor = compositor_of(&own);
        assert!(own.warnings(&SpriteLibrary::stock()).is_empty() && !listing.about.is_empty());
        assert!(!compositor.shaders.sliders().is_empty(), "{}", listing.name);
        let shown = scenes
            .iter()
            .filter(|(_, first_person)| *first_person || !own.effects.is_empty());
        for ((scene, _), quality) in shown.flat_map(|it| QUALITIES.map(|quality| (it, quality))) {
            let picture = compositor
                .picture(scene, &settings_for(Renderer::Gpu, quality))
                .unwrap();
            let greens = || picture.pixels().map(|pixel| pixel[1]);
            assert!(
                greens().max().unwrap() - greens().min().unwrap() > 80,
                "{}",
                listing.name
            );
            assert!(
                changed(&picture, &unmodded(scene), 3) > 0.05,
                "{}",
                listing.name
            );
        }
    }
}

/// Returns the code blocks of `manual` whose heading has a path, each with that path.
fn files_in(manual: &str) -> Vec<(&str, Vec<u8>)> {
    let blocks = manual.split("```").skip(1).step_by(2);
    let named = blocks.filter_map(|block| {
        let (heading, text) = block.split_once('\n')?;
        Some((heading.split_once(' ')?.1, Vec::from(text)))
    });
    named.collect()
}

/// Whether a mod of `files` changes more than `share` of the opening picture of any game.
fn changes_a_game(files: &[(&str, Vec<u8>)], share: f32) -> bool {
    let mut compositor = compositor_of(&try_mod(files).unwrap());
    let mut scenes = GameId::RELEASED.into_iter().map(opening);
    scenes.any(|it| changed(&render(&mut compositor, &it), &unmodded(&it), 3) > share)
}

/// Returns the manual's recipes, and the rest of it.
fn recipes_and_rest() -> (String, String) {
    let manual = include_str!("../../../docs/modding.md").replace("\n   ", "\n");
    let (before, rest) = manual.split_once("\n## Recipes").unwrap();
    let (recipes, after) = rest.split_once("\n## ").unwrap();
    (recipes.into(), [before, after].concat())
}

#[test]
fn every_example_in_the_manual_changes_a_picture() {
    let (_, manual) = recipes_and_rest();
    let mut files = files_in(&manual);
    assert_eq!(files.len(), 5);
    for file in files.iter().filter(|(path, _)| *path != "mod.toml") {
        assert!(
            changes_a_game(std::slice::from_ref(file), 0.1),
            "{}",
            file.0
        );
    }
    files.push(("paper.png", plain_png(4, 4, [200; 3])));
    assert!(changes_a_game(&files, 0.1));
}

#[test]
fn every_recipe_in_the_manual_is_a_mod_that_changes_a_picture() {
    let (recipes, _) = recipes_and_rest();
    let recipes: Vec<_> = recipes.split("\n### ").skip(1).collect();
    assert_eq!(recipes.len(), 7);
    for recipe in recipes {
        let mut files = files_in(recipe);
        files.push(("moss.png", plain_png(4, 4, [0, 200, 0])));
        assert!(changes_a_game(&files, 0.02), "{recipe}");
    }
}
