//! Tests of the Maze's visuals: the grey world, the vision modes, the minimap and the HUD.

use super::*;
use crate::art::Picture;
use crate::scene::{ColourGrade, SurfaceClass, TextMinimap};

const NO_SWAY_OR_FLASHES: Accessibility = Accessibility {
    dizziness: false,
    flashes: false,
    ..Accessibility::ALL_ON
};

fn grade(maze: &Maze) -> ColourGrade {
    scene(maze).grade.unwrap()
}

fn text_minimap(maze: &Maze) -> Option<TextMinimap> {
    maze.scene(Accessibility::ALL_ON).text_hud.minimap
}

fn is_grey(picture: &Picture) -> bool {
    (picture.texels.pixels()).all(|texel| texel[0] == texel[1] && texel[1] == texel[2])
}

/// Whether the HUD shows a frame of the portrait's `animation`.
fn has_portrait(maze: &Maze, animation: &str) -> bool {
    let art = &maze.view.art;
    let steps = &art
        .animation(SpriteLibrary::animation_id("portrait", animation))
        .steps;
    let hud = maze.scene(Accessibility::ALL_ON).hud;
    let mut quads = hud.layers.iter().flat_map(|layer| &layer.quads);
    quads.any(|quad| steps.iter().any(|step| step.frame == quad.frame))
}

#[test]
fn the_world_is_grey_but_for_items_lights_and_locked_doors() {
    let FirstPersonScene {
        map, billboards, ..
    } = scene(&corridor("E7ftr0D0"));
    let sprites = billboards.iter().map(|one| one.look.picture);
    let others = [map.doors[0].leaf, map.doors[1].leaf, map.walls[0][0]];
    let greys = sprites.chain(others).map(|id| is_grey(map.picture(id)));
    assert_eq!(
        Vec::from_iter(greys),
        [false, false, true, false, true, true]
    );
}

#[test]
fn at_the_crystal_colour_sweeps_outwards_the_fog_lifts_and_night_vision_goes_off() {
    let mut maze = corridor("E6009");
    let grey_fog = scene(&maze).fog();
    walk_to(&mut maze, 2);
    toggle(&mut maze, Switch::NightVision);
    walk_to(&mut maze, 5);
    let radii = Vec::from_iter((0..8).map(|_| {
        hold(&mut maze, Input::NONE, SECOND / 2);
        grade(&maze).colour_radius
    }));
    assert!(radii[0] < 2.5 && radii.is_sorted() && radii[7] == ColourGrade::IDENTITY.colour_radius);
    let (after, own) = (scene(&maze), &maze.state.level.map);
    assert!(Arc::ptr_eq(&after.map, own) && after.fog().colour == own.fog.colour);
    assert!(grey_fog.colour != own.fog.colour && grade(&maze).tones == ColourGrade::IDENTITY.tones);
    assert!(maze.music() == "maze-party" && has_portrait(&maze, "joy"));
}

#[test]
fn the_party_sky_cycles_within_the_flash_limit_and_stands_still_with_flashes_off() {
    let mut maze = corridor("E9");
    walk_to(&mut maze, 2);
    let phases = [0, 1].map(|_| {
        hold(&mut maze, Input::NONE, SECOND);
        let of = |accessibility| {
            grading::scene(&maze.state, &maze.view, accessibility)
                .grade
                .unwrap()
        };
        [Accessibility::ALL_ON, NO_SWAY_OR_FLASHES]
            .map(|accessibility| of(accessibility).rainbow_phase)
    });
    // One hue cycle has at most three peaks of brightness.
    let flashes_a_second = 3.0 * (phases[1][0] - phases[0][0]);
    assert!(grade(&maze).rainbow > 0.5 && (0.1..3.0).contains(&flashes_a_second));
    assert_eq!(phases[0][1], phases[1][1]);
}

#[test]
fn poison_brings_a_few_seconds_of_dizziness_unless_that_is_turned_off() {
    let mut maze = corridor("E8");
    assert_eq!(grade(&maze), ColourGrade::IDENTITY);
    walk_to(&mut maze, 2);
    hold(&mut maze, Input::NONE, 2 * SECOND);
    assert!(grade(&maze).sway > 0.0 && has_portrait(&maze, "dizzy"));
    assert_eq!(
        grading::scene(&maze.state, &maze.view, NO_SWAY_OR_FLASHES)
            .grade
            .unwrap()
            .sway,
        0.0
    );
    hold(&mut maze, Input::NONE, 3 * SECOND);
    assert_eq!(grade(&maze), ColourGrade::IDENTITY);
}

#[test]
fn an_l_2_level_has_its_colours_and_is_dizzy_throughout_unless_that_is_turned_off() {
    let mut maze = maze("L 2\n111\n1E1\n111");
    hold(&mut maze, Input::NONE, 60 * SECOND);
    let map = scene(&maze).map;
    assert!(grade(&maze).sway > 0.0 && !is_grey(map.picture(map.walls[0][0])));
    assert_eq!(
        grading::scene(&maze.state, &maze.view, NO_SWAY_OR_FLASHES).grade,
        Some(ColourGrade::IDENTITY)
    );
}

#[test]
fn the_after_life_has_a_skull_a_ghostly_look_and_its_own_music_until_a_life_bottle() {
    let mut maze = corridor("E888007");
    let is_ghostly = |maze: &mut Maze, column| {
        walk_to(maze, column);
        hold(maze, Input::NONE, 6 * SECOND);
        [
            has_portrait(maze, "skull"),
            grade(maze) != ColourGrade::IDENTITY,
            maze.music() == "maze-afterlife",
        ]
    };
    assert_eq!(is_ghostly(&mut maze, 4), [true; 3]);
    assert_eq!(is_ghostly(&mut maze, 7), [false; 3]);
}

#[test]
fn night_vision_needs_the_glasses_sees_through_fog_and_makes_secret_doors_glow() {
    let mut maze = corridor("E6");
    toggle(&mut maze, Switch::NightVision);
    assert!(grade(&maze) == ColourGrade::IDENTITY && hud_text(&maze).contains("needs the glasses"));
    walk_to(&mut maze, 2);
    assert_eq!(
        maze.hints()[0].0,
        definition::action_of(Switch::NightVision)
    );
    toggle(&mut maze, Switch::NightVision);
    assert!(
        grade(&maze).tone(SurfaceClass::SecretDoor).lift.y > 4.0 * grade(&maze).tones[0].lift.y
    );
    assert!(scene(&maze).fog().distance.is_infinite());
    toggle(&mut maze, Switch::NightVision);
    assert_eq!(grade(&maze), ColourGrade::IDENTITY);
}

#[test]
fn debug_colours_need_no_item_differ_by_face_and_take_the_place_of_night_vision() {
    let mut plain = maze("111\n1E1\n111");
    toggle(&mut plain, Switch::DebugColours);
    let faces = grade(&plain).tones;
    assert!((0..4).all(|one| (0..one).all(|other| faces[one] != faces[other])));
    let mut maze = corridor("E6");
    walk_to(&mut maze, 2);
    toggle(&mut maze, Switch::NightVision);
    toggle(&mut maze, Switch::DebugColours);
    assert_eq!(grade(&maze).tones, faces);
    toggle(&mut maze, Switch::DebugColours);
    assert_eq!(grade(&maze), ColourGrade::IDENTITY);
}

#[test]
fn the_map_unlocks_the_minimap_which_a_plain_scene_has_from_the_start() {
    assert!(text_minimap(&maze("111\n1E1\n111")).is_some());
    let mut maze = corridor("E5");
    toggle(&mut maze, Switch::Map);
    assert!(text_minimap(&maze).is_none() && hud_text(&maze).contains("not found the map"));
    walk_to(&mut maze, 2);
    assert!(text_minimap(&maze).is_some());
    toggle(&mut maze, Switch::Map);
    assert!(text_minimap(&maze).is_none());
}

#[test]
fn the_minimap_and_its_rays_do_not_give_away_a_secret_door() {
    let drawn = |row| {
        let mut maze = corridor(row);
        walk_to(&mut maze, 2);
        let mut sprite_scene = SpriteScene::new(&maze.view.art);
        let drawn_minimap = minimap::draw(&mut sprite_scene, [0, 1], &maze.state, &maze.view, 75.0);
        (sprite_scene.layers, drawn_minimap)
    };
    assert!(drawn("E500s0") == drawn("E50010") && drawn("E500s0") != drawn("E50000"));
}

#[test]
fn the_minimaps_rays_fan_out_over_the_view_and_end_at_walls() {
    let maze = maze("11111\n10001\n10001\n10001\n10N01\n11111");
    let mut sprite_scene = SpriteScene::new(&maze.view.art);
    minimap::draw(&mut sprite_scene, [0, 1], &maze.state, &maze.view, 90.0);
    let rays = Vec::from_iter(
        sprite_scene.layers[0]
            .quads
            .iter()
            .filter(|quad| quad.angle != 0.0),
    );
    let [first, middle, last] = [0, rays.len() / 2, rays.len() - 1].map(|number| rays[number]);
    assert_eq!(
        [first, last].map(|ray| ray.angle.to_degrees().round()),
        [-135.0, -45.0]
    );
    // A cell is four texels.
    assert_eq!(
        [first, middle].map(|ray| (ray.scale.x / 4.0).floor()),
        [2.0, 3.0]
    );
}

#[test]
fn the_hud_shows_the_hearts_that_are_left_and_what_has_been_found() {
    let mut maze = corridor("E836");
    walk_to(&mut maze, 4);
    hold(&mut maze, Input::NONE, SECOND);
    let hud = maze.scene(Accessibility::ALL_ON).hud;
    let count = |sprite, number| {
        let quads = hud.layers.iter().flat_map(|layer| &layer.quads);
        quads
            .filter(|quad| quad.frame == hud.art.frame(sprite, number))
            .count()
    };
    assert_eq!([0, 1].map(|frame| count("heart", frame)), [2, 1]);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|frame| count("belongings", frame)),
        [0, 1, 0, 0, 1]
    );
}

#[test]
fn an_l_line_grades_plain_floor_and_ceiling_colours_towards_each_other() {
    use crate::level::{Ceiling, FloorMaterial};
    let map = level("L 2\nF 0,0,240\nC 210,0,0\n111\n1E1\n111").map;
    let paint = |near, far| FloorMaterial::Gradient { near, far };
    assert_eq!(map.areas[0].floor, paint([0, 0, 240], [140, 0, 80]));
    assert_eq!(
        map.areas[0].ceiling,
        Ceiling::Roof(paint([210, 0, 0], [70, 0, 160]))
    );
}
