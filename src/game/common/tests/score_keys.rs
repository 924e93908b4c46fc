//! Tests that the key of a level file's high-score table depends on its map and rules alone.

const WAYOUT_CONFIG: &str = "tile_size_cm:200\ntime:60\nwall_char:#\nplayer_char:X\nexit_char:*\n";

/// Writes `files`, each a name and a text, and returns the score key of the first.
fn score_key(files: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    crate::testing::write_all(folder.path(), files);
    let path = folder.path().join(files[0].0);
    crate::testing::open_level(&path).score_key()
}

fn maze_key(header: &str, row: &str) -> String {
    score_key(&[("a.cub", &format!("{header}\nL 1\n11111\n{row}\n11111"))])
}

fn wayout_key(config: &str, map: &str) -> String {
    score_key(&[("a.cfg", config), ("a.map", map)])
}

/// Saved scores are looked up by these keys, so they may never change.
#[test]
fn the_keys_are_those_that_saved_scores_hold() {
    let keys = [
        maze_key("theme keep", "1E091"),
        wayout_key(WAYOUT_CONFIG, "#X *#"),
        score_key(&[("a.ber", "PCE")]),
        score_key(&[(
            "a.brk",
            "level:\nbrick a: red, points 50\ncapsules: none\na",
        )]),
    ];
    assert_eq!(
        keys,
        [
            "maze/map:ee17ced792d18bdc",
            "wayout/map:0e7ace0a05917b20",
            "platformer/map:063c2f19451fa484",
            "breaker/map:68b5f5a2a2970a43"
        ]
    );
}

#[test]
fn themes_colours_and_titles_do_not_change_the_key() {
    assert_eq!(
        maze_key("theme keep", "1E091"),
        maze_key("theme crypt\ntitle B", "1E091")
    );
    let other_marks = WAYOUT_CONFIG.replace('#', "W") + "camera_fov_horizontal:60";
    assert_eq!(
        wayout_key(WAYOUT_CONFIG, "#X *#"),
        wayout_key(&other_marks, "WX *W")
    );
    let set = |title: &str, look: &str| {
        score_key(&[(
            "a.brk",
            &format!("level: {title}\nbrick a: {look}, points 50\na"),
        )])
    };
    assert_eq!(set("One", "red"), set("Two", "blue"));
}

#[test]
fn the_map_and_the_rules_change_the_key() {
    assert_ne!(
        maze_key("theme keep", "1E091"),
        maze_key("theme keep", "1W091")
    );
    assert_ne!(
        maze_key("theme keep", "1E091"),
        maze_key("theme keep", "1E901")
    );
    assert_ne!(
        wayout_key(WAYOUT_CONFIG, "#X *#"),
        wayout_key(&WAYOUT_CONFIG.replace("60", "90"), "#X *#")
    );
    let set = |traits: &str| score_key(&[("a.brk", &format!("level:\nbrick a: red, {traits}\na"))]);
    assert_ne!(set("points 50"), set("points 60"));
    assert_ne!(set("points 50"), set("points 50, hits 2"));
}

#[test]
fn heights_change_the_key_and_the_looks_of_areas_do_not() {
    let key = |lines: &str| {
        let text =
            format!("format 2\ntheme keep\nL 1\n{lines}\n11111\n1E091\n11111\nareas\n.\n..ab");
        score_key(&[("a.cub", &text)])
    };
    let flat = key("ambient 9,9,9\narea a floor_picture=1,2,3\narea b");
    assert_eq!(flat, maze_key("theme keep", "1E091"));
    let raised = key("area a floor=0.25\narea b");
    assert_ne!(raised, flat);
    assert_ne!(raised, key("area a floor=0.125\narea b"));
    assert_eq!(raised, key("area a floor=1/4\narea b ambient=1,2,3"));
}
