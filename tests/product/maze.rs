//! Tests of generating, checking and drawing the Maze's levels from the command line.

use crate::folder::{Folder, centre_pixel};

#[test]
fn a_generated_maze_checks_without_a_warning_and_opens_grey_on_both_raycasters() {
    let folder = Folder::new();
    let ran = folder.run("generate maze --cells 30x17 --seed 3 -o a.cub");
    assert_eq!(ran.out, "a.cub\n");
    let ran = folder.run("check a.cub");
    assert_eq!((&*ran.out, &*ran.err), ("a.cub: ok\n", ""));
    for renderer in ["gpu", "cpu"] {
        let flags = format!("--at 1.5,1.5,0 --size 64x36 --no-hud --renderer {renderer}");
        let [red, green, blue] = centre_pixel(&folder.shot(&format!("a.cub {flags}")));
        assert!(red == green && green == blue && red > 0);
    }
    folder
        .run("generate maze -o a.cfg")
        .assert_fails(2, "must end in .cub");
    folder
        .run("generate maze -o no/a.cub")
        .assert_fails(1, "cannot write");
}
