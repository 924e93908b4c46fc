//! What a hook is told, and what it finds when it looks around.

use super::modded::*;
use super::*;
use crate::level::Art;
use crate::render::Renderer;
use crate::scene::{Quad, Scene, Stage, World};

pub fn with_no_hud(vista: Vista) -> Scene {
    Scene::new(World::FirstPerson(vista), Stage::new(&Art::stock()))
}

/// Looking east, with a pillar to the north-east and a shut door to the south.
fn hall() -> Vista {
    let map = "1111111 1001001 1000001 1000001 11-1111 1000001 1111111";
    scene(scenery(map), [1.5, 2.5, 90.0])
}

/// The values of expressions of `s`, the surface in the middle of the picture, each from 0 to 255.
fn ask<const N: usize>(vista: Vista, questions: [&str; N]) -> [u8; N] {
    let answers = questions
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
            &shoot(
                &mut compositor,
                &with_no_hud(Vista {
                    tick,
                    ..vista.clone()
                }),
            ),
            80,
            45,
        )[0]
    })
}

#[test]
fn a_hook_is_told_where_it_is() {
    let questions = [
        "s.kind == WALL && s.normal.x == -1.0",
        "10.0 * s.position.x",
        "10.0 * s.distance",
        "10.0 * eye().y",
        "cell_kind(vec2(2, 4)) == DOOR && cell_kind(vec2(-9, 2)) == EDGE",
    ];
    assert_eq!(ask(hall(), questions), [1, 60, 45, 25, 1]);
}

#[test]
fn walls_and_shut_doors_stand_in_a_lights_way_and_open_doors_do_not() {
    let between = |from: &str, to: &str| format!("is_clear(vec3({from}, 0.5), vec3({to}, 0.5))");
    let questions = [
        &between("1.5, 1.5", "5.5, 1.5"),
        &between("1.5, 1.5", "2.9, 1.5"),
        &between("2.5, 3.5", "2.5, 5.5"),
        "is_clear(s.position, eye())",
        "is_clear(eye(), eye())",
    ];
    assert_eq!(ask(hall(), questions), [0, 1, 0, 1, 1]);
    let mut opened = hall();
    let (cell, open) = (IVec2::new(2, 4), Moving::resting(1.0));
    opened.doors.push(OpenDoor { cell, open });
    assert_eq!(ask(opened, questions), [0, 1, 1, 1, 1]);
}

#[test]
fn a_hooks_own_ray_finds_what_the_eyes_would() {
    let back = "cast_ray(s.position, vec3(-1.0, 0.0, 0.0))";
    let questions = [
        &format!("10.0 * {back}.distance"),
        &format!("10.0 * {back}.position.x"),
        "255.0 * cast_ray(eye(), vec3(1.0, 3.0, -9.0)).texel.b",
        "255.0 * cast_ray(eye(), vec3(0.0, 0.0, 1.0)).texel.b",
        "255.0 * cast_ray(vec3(2.5, 2.5, 0.5), vec3(0.0, 1.0, 0.0)).texel.b",
        "distance(cast_ray(eye(), s.position - eye()).texel, s.texel) < 0.03",
    ];
    let [floor, ceiling, leaf] = [FLOOR, CEILING, LEAF].map(|id| (id * BLUE_STEP) as u8);
    assert_eq!(ask(hall(), questions), [95, 10, floor, ceiling, leaf, 1]);
}

#[test]
fn the_nearest_sprites_are_listed_with_those_that_glow_first_even_from_behind_the_eye() {
    let mut scenery = room(40, 5);
    let picture = add_picture(&mut scenery, one_colour([200, 0, 0, 255]), Role::Cutout);
    let mut vista = scene(scenery, [35.5, 2.5, 90.0]);
    let behind = |n| {
        let mut one = billboard(picture, [f64::from(n), 2.5], [0.5; 2]);
        one.look.glows = n == 3;
        one
    };
    vista.billboards = (1..=30).map(behind).collect();
    let questions = [
        "nearby.count",
        "nearby.glowing",
        "nearby.sprites[0].position.x",
        "nearby.sprites[1].position.x",
        "30.0 * nearby.sprites[1].presence",
        "30.0 * nearby.sprites[16].presence",
        "255.0 * nearby_texel(1, vec2(0.5), 1.0).r",
        "255.0 * nearby_texel(1, vec2(1.5), 0.0).a",
    ];
    assert_eq!(ask(vista, questions), [17, 1, 3, 30, 30, 20, 200, 0]);
}

#[test]
fn hooks_are_drawn_by_the_gpu_whichever_raycaster_is_asked_for() {
    let wall = "fn wall_colour(s: Surface) -> vec3f { return vec3(1.0, 0.0, 1.0); }";
    let mut compositor = compositor(&[("shaders/hooks/wall.wgsl", wall)]);
    let picture = compositor.picture(
        &with_no_hud(hall()),
        &manner(Renderer::Cpu, Quality::Standard),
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
        let mut stage = Stage::new(&Art::stock());
        let quad = Quad::new(Art::SOLID, Vec2::X * left).scaled(Vec2::splat(204.0));
        stage.on(3).put(quad.tinted([0, 0, 100, 255]));
        stage
    };
    let picture = shoot(
        &mut compositor,
        &Scene::new(World::Flat(square(0.0)), square(400.0)),
    );
    assert_eq!(
        [rgb(&picture, 10, 10), rgb(&picture, 110, 10)].map(|[r, g, b]| [r, g / 2, b]),
        [[42, 26, 103], [0, 0, 100]]
    );
    assert!(!compositor.look.needs_gpu());
}
