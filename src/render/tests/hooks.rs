//! Tests of the inputs that a shader hook receives, and of its ray and sprite queries.

use super::modded::*;
use super::*;
use crate::art::SpriteLibrary;
use crate::render::Renderer;
use crate::scene::{Quad, Scene, SpriteScene, World};

pub fn with_no_hud(first_person: FirstPersonScene) -> Scene {
    Scene::new(
        World::FirstPerson(first_person),
        SpriteScene::new(&SpriteLibrary::stock()),
    )
}

/// Looking east, with a pillar to the north-east and a shut door to the south.
fn hall() -> FirstPersonScene {
    let map = "1111111 1001001 1000001 1000001 11-1111 1000001 1111111";
    scene(parse_map(map), [1.5, 2.5, 90.0])
}

/// Evaluates WGSL expressions in a hook, and returns their values from 0 to 255. In them, `s` is
/// the surface in the middle of the picture.
pub fn evaluate<const N: usize>(first_person: FirstPersonScene, expressions: [&str; N]) -> [u8; N] {
    let answers = expressions
        .map(|question| format!("f32({question})"))
        .join(", ");
    let fog = format!(
        "fn apply_fog(colour: vec3f, s: Surface) -> vec3f {{
            let answers = array({answers});
            return vec3(answers[min(u32(frame.time + 0.5), {N} - 1)] / 255.0);
        }}"
    );
    let mut compositor = compositor(&[("shaders/hooks/fog.wgsl", &fog)]);
    std::array::from_fn(|second| {
        let tick = 120 * second as u64;
        rgb(
            &render(
                &mut compositor,
                &with_no_hud(FirstPersonScene {
                    tick,
                    ..first_person.clone()
                }),
            ),
            80,
            45,
        )[0]
    })
}

#[test]
fn a_hook_receives_its_surface_the_eye_and_the_map() {
    let expressions = [
        "s.kind == WALL && s.normal.x == -1.0",
        "10.0 * s.position.x",
        "10.0 * s.distance",
        "10.0 * eye().y",
        "cell_kind(vec2(2, 4)) == DOOR && cell_kind(vec2(-9, 2)) == EDGE",
    ];
    assert_eq!(evaluate(hall(), expressions), [1, 60, 45, 25, 1]);
}

#[test]
fn walls_and_shut_doors_stand_in_a_lights_way_and_open_doors_do_not() {
    let between = |from: &str, to: &str| format!("is_clear(vec3({from}, 0.5), vec3({to}, 0.5))");
    let expressions = [
        &between("1.5, 1.5", "5.5, 1.5"),
        &between("1.5, 1.5", "2.9, 1.5"),
        &between("2.5, 3.5", "2.5, 5.5"),
        "is_clear(s.position, eye())",
        "is_clear(eye(), eye())",
    ];
    assert_eq!(evaluate(hall(), expressions), [0, 1, 0, 1, 1]);
    let mut opened = hall();
    let (cell, open) = (IVec2::new(2, 4), Interpolated::stationary(1.0));
    opened.doors.push(OpenDoor { cell, open });
    assert_eq!(evaluate(opened, expressions), [0, 1, 1, 1, 1]);
}

#[test]
fn cast_ray_finds_the_same_surfaces_as_the_camera() {
    let back = "cast_ray(s.position, vec3(-1.0, 0.0, 0.0))";
    let expressions = [
        &format!("10.0 * {back}.distance"),
        &format!("10.0 * {back}.position.x"),
        "255.0 * cast_ray(eye(), vec3(1.0, 3.0, -9.0)).texel.b",
        "255.0 * cast_ray(eye(), vec3(0.0, 0.0, 1.0)).texel.b",
        "255.0 * cast_ray(vec3(2.5, 2.5, 0.5), vec3(0.0, 1.0, 0.0)).texel.b",
        "distance(cast_ray(eye(), s.position - eye()).texel, s.texel) < 0.03",
    ];
    let [floor, ceiling, leaf] = [FLOOR, CEILING, LEAF].map(|id| (id * BLUE_STEP) as u8);
    assert_eq!(
        evaluate(hall(), expressions),
        [95, 10, floor, ceiling, leaf, 1]
    );
}

#[test]
fn a_hooks_rays_know_the_heights_of_steps_lintels_and_roofs() {
    let header = "format 2\nsky @skies/dusk\narea s floor=0.5\narea r ceiling=1 walls=2";
    let map = "1111111\n1E00001\n1111111\nareas\n.......\n..s.r..";
    let court = super::lights::scene_of(&format!("{header}\n{map}"), [1.5, 1.5, 90.0]);
    let between =
        |from: f32, to: f32| format!("is_clear(vec3(1.5, 1.5, {from:?}), vec3(5.5, 1.5, {to:?}))");
    let expressions = [
        &*between(0.3, 0.3),
        &between(0.7, 0.7),
        &between(1.5, 1.5),
        &between(2.5, 2.5),
    ];
    let looking_down = FirstPersonScene {
        eye: Interpolated::stationary(Pose {
            pitch: -20.0,
            ..court.eye.present
        }),
        ..court
    };
    assert_eq!(evaluate(looking_down.clone(), expressions), [0, 1, 0, 1]);

    // The hook casts the ray of the second that it is drawn at.
    let fog = "fn apply_fog(colour: vec3f, s: Surface) -> vec3f {
        var rays = array(
            vec4(2.5, 5.0, 0.0, -1.0), vec4(4.5, 5.0, 0.0, -1.0), vec4(6.5, 5.0, 0.0, -1.0),
            vec4(1.5, 1.5, 1.0, 0.0), vec4(4.5, 0.5, 0.0, 1.0), vec4(3.5, 0.5, 0.0, 1.0));
        let ray = rays[u32(frame.time + 0.5)];
        let hit = cast_ray(vec3(ray.x, 1.5, ray.y), vec3(ray.z, 0.0, ray.w));
        return vec3(f32(hit.kind), 10.0 * hit.position.xz) / 255.0;
    }";
    let mut compositor = compositor(&[("shaders/hooks/fog.wgsl", fog)]);
    let hits = [0, 1, 2, 3, 4, 5].map(|second| {
        let scene = FirstPersonScene {
            tick: 120 * second,
            ..looking_down.clone()
        };
        rgb(&render(&mut compositor, &with_no_hud(scene)), 80, 45)
    });
    let [floor, wall, ceiling, sky] = [0, 1, 4, 5];
    assert_eq!(
        hits,
        [
            [floor, 25, 5],
            [floor, 45, 20],
            [floor, 65, 10],
            [wall, 40, 15],
            [ceiling, 45, 10],
            [sky, 35, 255]
        ]
    );
}

#[test]
fn the_nearest_sprites_are_listed_with_those_that_glow_first_even_from_behind_the_eye() {
    let mut map = room(40, 5);
    let picture = add_picture(&mut map, one_colour([200, 0, 0, 255]), Role::Cutout);
    let mut first_person = scene(map, [35.5, 2.5, 90.0]);
    let behind = |n| {
        let mut one = billboard(picture, [f64::from(n), 2.5], [0.5; 2]);
        one.look.glows = n == 3;
        one
    };
    first_person.billboards = (1..=30).map(behind).collect();
    let expressions = [
        "nearby.count",
        "nearby.glowing",
        "nearby.sprites[0].position.x",
        "nearby.sprites[1].position.x",
        "30.0 * nearby.sprites[1].presence",
        "30.0 * nearby.sprites[16].presence",
        "255.0 * nearby_texel(1, vec2(0.5), 1.0).r",
        "255.0 * nearby_texel(1, vec2(1.5), 0.0).a",
    ];
    assert_eq!(
        evaluate(first_person, expressions),
        [17, 1, 3, 30, 30, 20, 200, 0]
    );
}

#[test]
fn hooks_are_drawn_by_the_gpu_whichever_raycaster_is_asked_for() {
    let wall = "fn wall_colour(s: Surface) -> vec3f { return vec3(1.0, 0.0, 1.0); }";
    let mut compositor = compositor(&[("shaders/hooks/wall.wgsl", wall)]);
    let picture = compositor.picture(
        &with_no_hud(hall()),
        &settings_for(Renderer::Cpu, Quality::Standard),
    );
    assert_eq!(rgb(&picture.unwrap(), 80, 45), [255, 0, 255]);
}

#[test]
fn the_2d_hook_colours_the_world_but_not_the_hud_and_needs_no_gpu_raycaster() {
    let hook = "fn sprite2d_colour(s: Sprite2d) -> vec3f {
        return vec3(s.position.x / 255.0, s.uv.y, f32(s.layer_number) / 255.0 + s.tint.b * s.texel.b);
    }";
    let mut compositor = compositor(&[("shaders/hooks/sprite2d.wgsl", hook)]);
    let square = |left: f32| {
        let mut sprite_scene = SpriteScene::new(&SpriteLibrary::stock());
        let quad = Quad::new(SpriteLibrary::SOLID, Vec2::X * left).scaled(Vec2::splat(204.0));
        sprite_scene.on(3).put(quad.tinted([0, 0, 100, 255]));
        sprite_scene
    };
    let picture = render(
        &mut compositor,
        &Scene::new(World::Sprites(square(0.0)), square(400.0)),
    );
    assert_eq!(
        [rgb(&picture, 10, 10), rgb(&picture, 110, 10)].map(|[r, g, b]| [r, g / 2, b]),
        [[42, 26, 103], [0, 0, 100]]
    );
    assert!(!compositor.shaders.needs_gpu());
}
