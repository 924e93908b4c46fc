//! Tests of what an effect knows of the world: the camera, and each pixel's position, normal and kind.

use super::hooks::with_no_hud;
use super::modded::*;
use super::passes::{glsl, wgsl};
use super::*;
use crate::game::GameId;
use crate::render::Renderer;
use crate::scene::World;

/// Returns a room with a sprite, a solid grate, a door along each axis and a step, seen from `pose`.
fn hall(pose: [f64; 3]) -> FirstPersonScene {
    let header = "format 2\ngrate G @castle/planks\narea a floor=0.25";
    let map = "1111111 1010101 1D1G101 1000D01 1N00111 1000001 1111111 areas . . . . . ....aa";
    FirstPersonScene {
        billboards: [billboard(0, [3.5, 4.5], [0.5; 2])].into_iter().collect(),
        ..lights::scene_of(&format!("{header}\n{}", map.replace(' ', "\n")), pose)
    }
}

#[test]
fn an_effect_gets_the_same_position_normal_and_kind_as_the_hooks_from_either_raycaster() {
    let questions = [
        (
            "s.position / 8.0",
            "position_at(uv) / 8.0",
            "iPosition(uv) / 8.",
        ),
        (
            "0.5 + 0.4 * s.normal",
            "0.5 + 0.4 * normal_at(uv)",
            ".5 + .4 * iNormal(uv)",
        ),
        (
            "vec3(f32(s.kind) / 8.0)",
            "vec3(f32(kind_at(uv)) / 8.0)",
            "vec3(iKind(uv)) / 8.",
        ),
    ];
    let mut scenes = [[1.5, 4.5, 55.0], [2.2, 3.4, 110.0], [2.5, 5.5, 350.0]].map(hall);
    scenes[1].eye.present.pitch = -20.0;
    let scenes = scenes.map(with_no_hud);
    let mut kinds = std::collections::BTreeSet::new();
    for (of_hook, of_wgsl, of_glsl) in questions {
        let fog = format!("fn apply_fog(c: vec3f, s: Surface) -> vec3f {{ return {of_hook}; }}");
        let mut hooks = compositor(&[("shaders/hooks/fog.wgsl", &fog)]);
        let mut effects = [
            compositor(&[("effects/a.wgsl", &wgsl(of_wgsl))]),
            compositor(&[("effects/a.glsl", &glsl(&format!("vec4({of_glsl}, 1)")))]),
        ];
        for scene in &scenes {
            let wanted = render(&mut hooks, scene);
            if of_hook.contains("kind") {
                kinds.extend(wanted.pixels().map(|pixel| pixel[0]));
            }
            for (effect, renderer) in effects.iter_mut().zip([Renderer::Gpu, Renderer::Cpu]) {
                let found = effect.picture(scene, &settings_for(renderer, Quality::Standard));
                // A sprite's shadow has no depth of its own.
                let share = changed(&found.unwrap(), &wanted, 2);
                assert!(share < 0.02, "{of_wgsl} on {renderer:?}: {share}");
            }
        }
    }
    assert!(
        [0, 32, 64, 128, 191]
            .iter()
            .all(|kind| kinds.contains(kind)),
        "{kinds:?}"
    );
}

#[test]
fn a_point_is_projected_to_the_pixel_that_shows_it() {
    let error = wgsl(
        "100.0 * abs(project(position_at(uv)) - vec3(uv, depth_at(uv))) / vec3(1.0, 1.0, depth_at(uv))",
    );
    let mut compositor = compositor(&[("effects/a.wgsl", &error)]);
    let mut flat = opening(GameId::PLATFORMER);
    flat.hud.layers.clear();
    for scene in [with_no_hud(hall([1.5, 4.5, 55.0])), flat] {
        assert!(
            render(&mut compositor, &scene)
                .pixels()
                .all(|it| it.0[..3].iter().all(|&n| n < 3))
        );
    }
}

#[test]
fn motion_is_how_far_the_camera_has_moved_a_pixel_since_the_last_frame() {
    let pixels = wgsl("vec3(motion_at(uv) * frame.size + 100.0, frame.focal) / 255.0");
    let mut compositor = compositor(&[("effects/a.wgsl", &pixels)]);
    let mut middle = |scene| rgb(&render(&mut compositor, &scene), 80, 45);
    let facing_a_wall = |y| with_no_hud(scene(room(7, 7), [2.0, y, 90.0]));
    let [x, y, focal] = middle(facing_a_wall(3.0));
    assert_eq!([x, y], [100, 100]);
    // One cell to the right, four cells from the wall.
    assert_eq!(middle(facing_a_wall(4.0))[..2], [100 - focal / 4, 100]);

    let mut flat = opening(GameId::PLATFORMER);
    assert_eq!(middle(flat.clone()), [100, 100, 0]);
    let World::Sprites(world) = &mut flat.world else {
        panic!("a 2D world");
    };
    world.camera = Interpolated::stationary(world.camera.present + Vec2::new(40.0, -80.0));
    assert_eq!(middle(flat), [90, 120, 0]);
}
