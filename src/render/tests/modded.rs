//! Draws with mods: what all their tests share, the budget, whole passes, and the mods and examples
//! that come with the arcade.

use super::*;
use crate::game::{Comfort, Kind, Level};
use crate::level::{Art, Files, builtin};
use crate::mods::{self, Mod, Origin};
use crate::render::gpu::GpuError;
use crate::render::{Compositor, Look, Manner, Renderer};
use crate::scene::Scene;
use crate::testing::{assert_problem, plain_png, try_mod};

pub const SIZE: UVec2 = UVec2::new(160, 90);

pub fn compositor_of(own: &Mod) -> Compositor {
    let mut compositor = Compositor::new(&gpu());
    let look = Look::default().revised(&gpu(), own);
    compositor.look = look.unwrap_or_else(|error| panic!("{error}"));
    compositor
}

pub fn compositor(files: &[(&str, &str)]) -> Compositor {
    compositor_of(&try_mod(files).unwrap())
}

pub fn manner(renderer: Renderer, quality: Quality) -> Manner {
    let options = Options::standard(SIZE);
    Manner::plain(renderer, Options { quality, ..options })
}

pub fn shoot(compositor: &mut Compositor, scene: &Scene) -> RgbaImage {
    let picture = compositor.picture(scene, &manner(Renderer::Gpu, Quality::Standard));
    picture.unwrap()
}

pub fn unmodded(scene: &Scene) -> RgbaImage {
    shoot(&mut Compositor::new(&gpu()), scene)
}

/// The Maze is in colour, and has no HUD.
pub fn opening(kind: Kind) -> Scene {
    let (kind, number) = if kind == Kind::Maze {
        Kind::COURTYARDS
    } else {
        (kind, 1)
    };
    let level = Level::builtin(kind, number, &Files::stock()).unwrap();
    let mut scene = level.start(0, &Art::stock()).scene(Comfort::ALL_ON);
    scene.hud.layers.retain(|_| kind != Kind::Maze);
    scene
}

pub fn rgb(picture: &RgbaImage, x: u32, y: u32) -> [u8; 3] {
    picture[(x, y)].0[..3].try_into().unwrap()
}

/// The share of the pixels in which a channel differs by more than `tolerance`.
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
        ("effects/a.wgsl", &*effect, Kind::Forage),
        ("effects/a.glsl", glsl, Kind::Maze),
        ("shaders/hooks/wall.wgsl", hook, Kind::Maze),
        ("shaders/batch.wgsl", &in_vertices, Kind::Forage),
        ("shaders/batch.wgsl", &in_pixels, Kind::Forage),
    ] {
        let manner = manner(Renderer::Gpu, Quality::Standard);
        match compositor(&[(path, text)]).picture(&opening(kind), &manner) {
            Err(GpuError::Mod(it)) => assert_problem(&it, &format!("{path}:2:1"), "50000 turns"),
            _ => panic!("{path} was drawn"),
        }
    }
}

#[test]
fn an_endless_loop_of_the_engines_is_reported_when_a_mod_has_steered_it_there() {
    let text = stock("raycast/surfaces.wgsl").replace(
        "bitcast<f32>(bitcast<u32>(away) & 0xffe00000u)",
        "away + 1.5",
    );
    let mut compositor = compositor(&[("shaders/raycast/surfaces.wgsl", &text)]);
    let drawn = compositor.picture(
        &opening(Kind::Maze),
        &manner(Renderer::Gpu, Quality::Standard),
    );
    assert!(matches!(drawn, Err(GpuError::Mod(it)) if it.message().contains("50000 turns")));
}

#[test]
fn the_whole_passes_of_contract_1_draw_what_the_stock_ones_do() {
    let packed = &include_bytes!("../../../tests/formats/v1/passes.json.gz")[..];
    let files: Vec<(String, String)> =
        serde_json::from_reader(flate2::read::GzDecoder::new(packed)).unwrap();
    let mut modded = compositor(&Vec::from_iter(
        files.iter().map(|(path, text)| (&**path, &**text)),
    ));
    assert_draws_the_stock_picture(&mut modded);
}

#[test]
fn a_loop_within_the_budget_runs_to_its_end_in_every_call_of_a_hook() {
    let counting = |turns| {
        format!(
            "var sum = 0.0; for (var n = 0; n < {turns} + i32(frame.time); n++) {{ sum += 1.0; }} return vec3(f32(sum == {turns}.0));"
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
            let mut manner = manner(Renderer::Gpu, quality);
            manner.options.size = UVec2::new(16, 9);
            let picture = compositor(&[file]).picture(&scene, &manner).unwrap();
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
    let mut modded = compositor_of(&try_mod(&Vec::from_iter(copies)).unwrap());
    assert_draws_the_stock_picture(&mut modded);
}

fn assert_draws_the_stock_picture(modded: &mut Compositor) {
    assert!(modded.look.needs_gpu() && modded.look.batch.is_some());
    for (kind, quality) in [Kind::Maze, Kind::Maze, Kind::Forage]
        .into_iter()
        .zip(QUALITIES.into_iter().cycle())
    {
        let (scene, manner) = (opening(kind), manner(Renderer::Gpu, quality));
        let wanted = Compositor::new(&gpu()).picture(&scene, &manner).unwrap();
        assert_eq!(
            changed(&modded.picture(&scene, &manner).unwrap(), &wanted, 1),
            0.0
        );
    }
}

#[test]
fn a_pass_that_the_adapter_refuses_is_named_and_leaves_the_device_sound() {
    let text = stock("batch.wgsl").replace("@location(3) angle", "@location(9) angle");
    let own = try_mod(&[("shaders/batch.wgsl", &text)]).unwrap();
    let Err(GpuError::Mod(problem)) = Look::default().revised(&gpu(), &own) else {
        panic!("accepted");
    };
    assert_problem(&problem, ":4", "the adapter refuses it");
    gpu().finish().unwrap();
}

#[test]
fn an_edit_compiles_only_what_it_has_changed() {
    let folder = tempfile::tempdir().unwrap();
    let revised = |look: &Look, level: &str| {
        let effect = format!("fn effect(uv: vec2f) -> vec3f {{ return vec3({level}); }}");
        let fog = stock("hooks/fog.wgsl").replace("reach * reach", "reach");
        let files = [("effects/a.wgsl", effect), ("shaders/hooks/fog.wgsl", fog)];
        crate::testing::write_all(folder.path(), &files);
        look.revised(
            &gpu(),
            &Mod::read(&Origin::Folder(folder.path().into())).unwrap(),
        )
        .unwrap()
    };
    let first = revised(&Look::default(), "0.5");
    assert!(revised(&first, "0.5").is(&first));
    let second = revised(&first, "0.6");
    assert!(!second.is(&first));
    assert!(Arc::ptr_eq(
        &first.raycaster.unwrap(),
        &second.raycaster.unwrap()
    ));
}

#[test]
fn every_built_in_mod_changes_the_picture_and_leaves_something_to_see() {
    let scenes = Kind::ALL.map(|kind| (opening(kind), kind.describe().first_person));
    for listing in mods::list("nowhere".as_ref()) {
        let own = Mod::read(&Origin::of_id(&listing.id)).unwrap();
        let mut compositor = compositor_of(&own);
        assert!(own.warnings(&Art::stock()).is_empty() && !listing.about.is_empty());
        assert!(!compositor.look.sliders().is_empty(), "{}", listing.name);
        let shown = scenes
            .iter()
            .filter(|(_, first_person)| *first_person || !own.effects.is_empty());
        for ((scene, _), quality) in shown.flat_map(|it| QUALITIES.map(|quality| (it, quality))) {
            let picture = compositor
                .picture(scene, &manner(Renderer::Gpu, quality))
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

#[test]
fn every_example_in_the_manual_changes_a_picture() {
    let manual = include_str!("../../../docs/modding.md").replace("\n   ", "\n");
    let blocks = manual.split("```").skip(1).step_by(2);
    let named = blocks.filter_map(|block| {
        let (heading, text) = block.split_once('\n')?;
        Some((heading.split_once(' ')?.1, Vec::from(text)))
    });
    let mut files: Vec<_> = named.collect();
    assert_eq!(files.len(), 5);
    let scenes = Kind::ALL.map(opening);
    let changes_one = |files: &[(&str, Vec<u8>)]| {
        let mut compositor = compositor_of(&try_mod(files).unwrap());
        (scenes.iter()).any(|it| changed(&shoot(&mut compositor, it), &unmodded(it), 3) > 0.1)
    };
    for file in files.iter().filter(|(path, _)| *path != "mod.toml") {
        assert!(changes_one(std::slice::from_ref(file)), "{}", file.0);
    }
    files.push(("paper.png", plain_png(4, 4, [200; 3])));
    assert!(changes_one(&files));
}
