//! Tests that the CPU raycaster matches the GPU's, and itself on other instruction sets and thread
//! counts.

use std::num::NonZeroUsize;

use proptest::prelude::*;

use super::*;
use crate::render::Agreement;
use crate::render::raycast::cpu::InstructionSet;
use crate::testing::{level, seeded};

const THREE: NonZeroUsize = NonZeroUsize::new(3).unwrap();

pub fn assert_cpu_agrees(by_gpu: &Frame, scene: &FirstPersonScene, options: &Options) {
    let by_cpu = draw_on_cpu(&mut cpu::Raycaster::new(THREE), scene, options);
    let place = format!("{:?}, {options:?}", scene.eye.present);
    for other in InstructionSet::available().filter(|&one| one != InstructionSet::detect()) {
        let mut raycaster = cpu::Raycaster::with_instructions(NonZeroUsize::MIN, other);
        let is_same = by_cpu == draw_on_cpu(&mut raycaster, scene, options);
        assert!(is_same, "{} differs: {place}", other.name());
    }

    let agreement = Agreement::between(&by_gpu.pixels, &by_cpu.pixels);
    assert!(agreement.passes(), "{agreement:?}: {place}");
    let depths = by_gpu.depths.iter().zip(&by_cpu.depths);
    let apart = depths.filter(|(a, b)| (*a - *b).abs() > 1e-3 * **a).count();
    assert!(
        apart * 100 <= by_gpu.depths.len(),
        "{apart} depths differ: {place}"
    );
}

const MAP: &str = "
1111G11H1111
1f00010000t1
100k0D00w001
1000010o0001
11D1110000l1
1000000I1001
1w0c000000u1
10000N0J0h01
111111111111";

/// Level headers that cover skies, ceilings, gradients, thick fog and none, and pictures of many
/// shapes.
const HEADERS: [&str; 5] = [
    "",
    "sky @skies/dusk\nF @keep/floor\nfog 200,180,220 9",
    "F 250,240,10 to 20,60,200\nC 255,255,255 to 90,0,0\nfog none",
    "sky @maze/life\nF @skies/night\nNO @skies/dusk\nWE @ornaments/lamp\nfog none",
    "F @maze/map\nC @ornaments/tree\nSO @maze/key-red\nfog 255,255,255 14",
];

fn furnished(header: &str) -> FirstPersonScene {
    let level = level(&format!("{header}{MAP}"));
    let billboards = level.props.iter().map(|one| Billboard::from_prop(one, 0.3));
    let eye = Interpolated::stationary(Pose::in_cell(level.start, level.heading));
    FirstPersonScene::new(&level.map, billboards.collect(), eye, 0)
}

fn sizes() -> impl Strategy<Value = [u32; 2]> {
    let odd = [
        [1, 1],
        [1001, 333],
        [7, 5],
        [1280, 720],
        [333, 1001],
        [2303, 1297],
        [4500, 40],
    ];
    prop_oneof![prop::sample::select(odd.to_vec()), [20..700u32, 20..500u32]]
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn any_view_of_a_furnished_level_is_the_same_on_both(
        header in prop::sample::select(&HEADERS[..]),
        (x, y, heading) in (1.0..11.0, 1.0..8.0, 0.0..360.0),
        (open, tick, swap_faces) in (0.0..1.0f32, 0..500u64, any::<bool>()),
        ([width, height], fov) in (sizes(), 30.0..140.0),
    ) {
        let mut scene = furnished(header);
        (scene.eye, scene.tick) = (Interpolated::stationary(Pose::new(DVec2::new(x, y), heading)), tick);
        prop_assume!(!scene.map.grid[scene.eye.present.cell()].is_wall());
        open_doors(&mut scene, open);
        draw(&scene, &Options { fov, swap_faces, ..lit(width, height) });
    }
}

#[test]
fn a_frame_does_not_depend_on_earlier_frames() {
    let mut used = cpu::Raycaster::new(THREE);
    for (header, open, options) in [
        (1, 0.7, lit(640, 360)),
        (1, 0.0, lit(99, 400)),
        (0, 0.2, flat(641, 77)),
    ] {
        let mut scene = furnished(HEADERS[header]);
        open_doors(&mut scene, 1.0);
        used.draw(&scene.now(), &options);
        open_doors(&mut scene, open);
        let fresh = draw_on_cpu(&mut cpu::Raycaster::new(THREE), &scene, &options);
        assert!(draw_on_cpu(&mut used, &scene, &options) == fresh);
    }
}

#[test]
fn the_cpu_allocates_nothing_once_it_has_drawn_a_frame() {
    let mut scene = furnished(HEADERS[1]);
    let mut raycaster = cpu::Raycaster::new(NonZeroUsize::MIN);
    raycaster.draw(&scene.now(), &lit(640, 360));
    open_doors(&mut scene, 0.5);
    let counted = allocation_counter::measure(|| {
        for heading in 0..36 {
            scene.eye.present.heading = f64::from(heading * 10);
            raycaster.draw(&scene.now(), &lit(640, 360));
        }
    });
    assert_eq!(counted.count_total, 0);
}
