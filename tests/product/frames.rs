//! Tests of `raycade shot --frames`.

use crate::folder::{Folder, centre_pixel};

#[test]
fn each_frame_is_two_ticks_after_the_one_before() {
    let folder = Folder::new();
    for game in ["forage", "maze --renderer cpu --no-hud"] {
        let shot = |flags: &str| folder.shot(&format!("{game} --size 160x90 {flags}"));
        let last = shot("--tick 100 --frames 31");
        assert!(last == shot("--tick 160"), "{game}");
        assert!(last != shot("--tick 100"), "{game}");
    }
}

#[test]
fn an_effect_sees_its_earlier_frames_their_count_and_the_time() {
    let folder = Folder::new();
    folder.write(
        "count.wgsl",
        "fn effect(uv: vec2f) -> vec3f {
            let sum = select(previous_at(uv).r, 0.0, frame.count == 0) + 10.0 / 255.0;
            return vec3(sum, f32(frame.count) / 255.0, frame.time * 120.0 / 255.0);
        }",
    );
    let shot = |flags: &str| {
        let all = format!("forage --size 64x36 --no-hud --effect count.wgsl --tick 50 {flags}");
        centre_pixel(&folder.shot(&all))
    };
    assert_eq!([shot(""), shot("--frames 5")], [[10, 0, 50], [50, 4, 58]]);
}

#[test]
fn no_frames_is_wrong_usage() {
    let ran = Folder::new().run("shot forage --frames 0 -o a.png");
    ran.assert_fails(2, "--frames");
}
