//! Tests of a mod's textures and lights in the world: what hooks sample and add, the state of play, and
//! what replaces the sky, a wall or the backdrop.

use super::hooks::{evaluate, with_no_hud};
use super::modded::*;
use super::passes::{glsl, next_pixel, wgsl};
use super::*;
use crate::art::SpriteLibrary;
use crate::art::stand_ins::STAND_INS;
use crate::game::GameId;
use crate::render::{Renderer, ShaderSet};
use crate::scene::{PlayState, Quad, Scene, SpriteScene, World};
use crate::testing::{assert_problem, png, try_mod};

#[test]
fn a_hook_tells_surfaces_apart_by_material_cell_face_and_area() {
    let text = "format 2\nwall 2 @crypt/wall\nwall 3 @crypt/wall\narea a ambient=9,9,9
11211\n1N003\n11111\nareas\n.....\n...a.";
    let facing = |heading| lights::scene_of(text, [2.5, 1.5, heading]);
    let questions = ["s.material", "s.cell.x", "s.cell.y", "s.face", "s.area"];
    assert_eq!(evaluate(facing(0.0), questions), [1, 2, 0, 1, 0]);
    assert_eq!(evaluate(facing(90.0), questions), [2, 4, 1, 2, 1]);
    let seen = |field| format!("cast_ray(eye(), vec3(1.0, 0.0, 0.0)).{field}");
    let [material, face] = [seen("material"), seen("face")];
    assert_eq!(evaluate(facing(0.0), [&material, &face]), [2, 2]);
}

#[test]
fn a_hook_samples_the_mods_texture_sharply_nearby_and_from_its_mip_levels_far_away() {
    let chequers = RgbaImage::from_fn(64, 64, |x, y| [255 * ((x + y) % 2) as u8; 4].into());
    let fog = "fn apply_fog(c: vec3f, s: Surface) -> vec3f { return texture_on(mine, s).rgb; }";
    let own = try_mod(&[
        ("mod.toml", b"[textures]\nmine = 'a.png'".into()),
        ("a.png", png(&chequers)),
        ("shaders/hooks/fog.wgsl", fog.into()),
    ]);
    let mut compositor = compositor_of(&own.unwrap());
    let mut contrast = |x, rows: std::ops::Range<u32>| {
        let picture = render(
            &mut compositor,
            &with_no_hud(scene(room(12, 9), [x, 4.5, 90.0])),
        );
        let reds = rows
            .flat_map(|y| (70..90).map(move |x| (x, y)))
            .map(|at| picture[at][0]);
        reds.clone().max().unwrap() - reds.min().unwrap()
    };
    let [near_wall, far_wall, far_floor] = [
        contrast(10.7, 42..48),
        contrast(2.0, 42..48),
        contrast(2.0, 54..60),
    ];
    assert!(
        near_wall > 150 && far_wall < 4 && far_floor < 4,
        "{near_wall} {far_wall} {far_floor}"
    );
}

#[test]
fn the_2d_hook_samples_a_pass_of_this_frame() {
    let mut compositor = compositor(&[
        (
            "mod.toml",
            "effects = [{ file = 'a.glsl', name = 'mine', draws = 'buffer' }]",
        ),
        ("a.glsl", &glsl("vec4(.2, .4, float(iFrame) / 255., 1)")),
        (
            "shaders/hooks/sprite2d.wgsl",
            "fn sprite2d_colour(s: Sprite2d) -> vec3f { return texture_at(mine, s.uv).rgb; }",
        ),
    ]);
    assert_eq!(
        [(); 2].map(|()| next_pixel(&mut compositor)),
        [[51, 102, 0], [51, 102, 1]]
    );
}

#[test]
fn a_hook_lists_the_levels_lamps_from_near_to_far() {
    let text = "format 2\nambient 51,0,0\nsprite a light=255,0,0,3 @ornaments/wisp\nsprite b light=0,255,0,7 @ornaments/wisp
1111111\n1a0N0b1\n1111111";
    let mut world = lights::scene_of(text, [4.2, 1.5, 0.0]);
    let questions = [
        "play.light_count",
        "play.lights[0].radius",
        "10.0 * play.lights[0].position.x",
        "100.0 * play.lights[1].colour.r",
        "100.0 * play.ambient.r",
    ];
    assert_eq!(evaluate(world.clone(), questions), [2, 7, 55, 100, 20]);
    world.billboards.remove(1);
    assert_eq!(evaluate(world, [questions[0], questions[1]]), [1, 3]);
}

#[test]
fn a_lamp_that_a_hook_adds_lights_a_level_with_lights_or_without_and_casts_a_shadow() {
    let lamp = |x| {
        let light = format!("Light(vec3({x}, 1.5, 0.5), 4.0, vec3(1.0, 0.0, 0.0))");
        let hook =
            format!("fn lamp_light(s: Surface) -> vec3f {{ return light_from({light}, s); }}");
        compositor(&[("shaders/hooks/lamps.wgsl", &hook)])
    };
    let (mut beside, mut walled_off) = (lamp(3.5), lamp(1.5));
    for header in ["", "format 2\nambient 90,90,90\n"] {
        let text = format!("{header}111111\n101N01\n111111");
        let scene = with_no_hud(lights::scene_of(&text, [3.5, 1.5, 90.0]));
        let [stock, lit] =
            [unmodded(&scene), render(&mut beside, &scene)].map(|it| rgb(&it, 80, 45));
        assert!(
            lit[0] > stock[0] + 10 && lit[1].abs_diff(stock[1]) <= 1,
            "{stock:?} {lit:?}"
        );
        assert_eq!(
            changed(&render(&mut walled_off, &scene), &unmodded(&scene), 1),
            0.0
        );
    }
}

#[test]
fn effects_read_the_state_of_play_and_the_sprites_that_move() {
    let art = SpriteLibrary::stock();
    let mut world = SpriteScene::new(&art);
    let frame = art.frame("heart", 0);
    let middle = art.size(frame) / 2.0 - art.frames()[usize::from(frame)].pivot;
    for step in [0.0, 1.0, 4.0] {
        let present = Vec2::new(128.0, 144.0) - middle;
        let previous = present - Vec2::X * step;
        world
            .on(0)
            .put(Quad::moving(frame, Interpolated { previous, present }));
    }
    let play = PlayState {
        health: 0.4,
        seconds_left: 30.0,
        since_hit: 2.0,
    };
    let scene = Scene {
        play,
        ..Scene::new(World::Sprites(world), SpriteScene::new(&art))
    };
    for (file, text, wanted) in [
        (
            "effects/a.wgsl",
            wgsl("vec3(100.0 * play.health, play.time_left, play.since_hit) / 255.0"),
            [40, 30, 2],
        ),
        (
            "effects/a.glsl",
            glsl("vec4(100. * iHealth, iTimeLeft, iSinceHit, 0) / 255."),
            [40, 30, 2],
        ),
        (
            "effects/a.wgsl",
            wgsl("vec3(play.movers[0].uv, f32(play.mover_count) / 255.0)"),
            [51, 102, 2],
        ),
        (
            "effects/a.wgsl",
            wgsl("vec3(play.movers[0].velocity, 0.0)"),
            [191, 0, 0],
        ),
    ] {
        assert_eq!(
            rgb(&render(&mut compositor(&[(file, &text)]), &scene), 0, 0),
            wanted
        );
    }
}

#[test]
fn a_pass_is_the_sky_a_wall_or_the_backdrop_from_the_first_frame_and_the_right_way_up() {
    let text = "format 2\nwall 2 @crypt/wall\narea . ceiling=sky\n1111\n1N02\n1111";
    let outdoors = with_no_hud(lights::scene_of(text, [1.1, 1.5, 90.0]));
    let upper_red = glsl("uv.y > .2 ? vec4(1, 0, 0, 1) : vec4(0, 1, 0, 1)");
    let with = |key: &str| {
        let manifest =
            format!("{key}\neffects = [{{ file = 'a.glsl', name = 'a', draws = 'buffer' }}]");
        compositor(&[("mod.toml", &manifest), ("a.glsl", &upper_red)])
    };
    let hues =
        |picture: &RgbaImage, rows: [u32; 2]| rows.map(|y| rgb(picture, 80, y).map(|it| it > 30));
    let (red, green) = ([true, false, false], [false, true, false]);
    let mut flat = settings_for(Renderer::Cpu, Quality::Standard);
    flat.options.flat = true;
    let sky = with("sky = 'a'").picture(&outdoors, &flat).unwrap();
    assert_eq!(hues(&sky, [2, 10]), [red, red]);
    let wall = with("walls = { 1 = 'a' }")
        .picture(&outdoors, &flat)
        .unwrap();
    assert_eq!(hues(&wall, [30, 68]), [red, green]);
    assert_eq!(rgb(&wall, 10, 45), rgb(&sky, 10, 45));

    let mut backdrop = with("backdrop = 'a'");
    assert!(render(&mut backdrop, &outdoors) == unmodded(&outdoors));
    for game in [GameId::PLATFORMER, GameId::BREAKER, GameId::FORAGE] {
        let scene = opening(game);
        let picture = render(&mut backdrop, &scene);
        let share = changed(&picture, &unmodded(&scene), 20);
        assert!((0.05..0.95).contains(&share), "{}: {share}", game.name);
        assert!(
            picture
                .pixels()
                .any(|it| it[0] > 200 && it[1] < 30 && it[2] < 30)
        );
    }
}

#[test]
fn a_texture_that_cannot_be_used_is_refused_by_its_cause() {
    let hook = |name| {
        format!("fn sky_colour(s: Surface) -> vec3f {{ return texture_at({name}, s.uv).rgb; }}")
    };
    let faces = format!("a = {{ cube = [{}'b.png'] }}", "'c.png', ".repeat(5));
    for (name, entry, place, cause) in [
        (
            "a",
            "a = 'broken.png'",
            "broken.png",
            "cannot read the picture",
        ),
        ("a", &faces, "b.png", "must be square"),
        (
            "a",
            "a = { input = 'video' }",
            "sky.wgsl:1:1",
            "cannot read the picture that it helps",
        ),
        (
            "normalize",
            "normalize = 'b.png'",
            "sky.wgsl:1:56",
            "is taken in WGSL",
        ),
    ] {
        let own = try_mod(&[
            ("mod.toml", format!("[textures]\n{entry}").into_bytes()),
            ("broken.png", b"no picture".into()),
            ("b.png", png(&RgbaImage::new(2, 1))),
            ("c.png", png(&RgbaImage::new(2, 2))),
            ("shaders/hooks/sky.wgsl", hook(name).into()),
        ]);
        assert_problem(&ShaderSet::verify(&own.unwrap()).unwrap_err(), place, cause);
    }
}

#[test]
fn two_names_may_stand_for_one_texture() {
    let manifest = "[textures]\na = { stock = 'bayer' }\nb = { stock = 'bayer' }";
    for (file, effect) in [
        (
            "effects/a.wgsl",
            wgsl("(texture_size(a) + texture_size(b)).xxx / 255.0"),
        ),
        (
            "effects/a.glsl",
            glsl("vec4(textureSize(a, 0).x + textureSize(b, 0).x) / 255."),
        ),
    ] {
        let mut compositor = compositor(&[("mod.toml", manifest), (file, &effect)]);
        assert_eq!(next_pixel(&mut compositor), [16; 3], "{file}");
    }
}

#[test]
fn a_shader_may_read_twelve_textures_and_no_more() {
    let with = |count| {
        let entries: String = (0..count)
            .map(|n| format!("t{n} = {{ stock = '{}' }}\n", STAND_INS[n].name))
            .collect();
        let sum: String = (0..count)
            .map(|n| format!("min(texture_size(t{n}).xxx, vec3(8.0)) + "))
            .collect();
        let effect = wgsl(&format!("({sum}0.0) / 255.0"));
        try_mod(&[
            ("mod.toml", format!("[textures]\n{entries}")),
            ("effects/a.wgsl", effect),
        ])
        .unwrap()
    };
    assert_eq!(next_pixel(&mut compositor_of(&with(12))), [96; 3]);
    assert_problem(
        &ShaderSet::verify(&with(13)).unwrap_err(),
        "a.wgsl:1:1",
        "limit of 12 textures",
    );
}
