//! Tests of what `raycade bench` reports, never of how fast anything is. On a slow machine it may
//! leave a path out for lack of time, so each path must be either measured or reported as left out.

use std::fs;

use serde_json::Value;

use crate::folder::Folder;

/// Asserts that the JSON `lines` are of the `expected` paths and thread counts, in that order.
/// Returns how many of those have no line.
#[track_caller]
fn count_missing(lines: &[&Value], expected: &[&str]) -> usize {
    let mut remaining = expected.iter();
    for line in lines {
        let name = format!("{} {}", line["path"].as_str().unwrap(), line["threads"]);
        assert!(remaining.any(|one| *one == name), "{name}");
    }
    expected.len() - lines.len()
}

/// Returns how many paths `output` reports as left out.
fn count_left_out(output: &str) -> usize {
    output.matches("is left out").count()
}

#[test]
fn json_has_a_line_for_each_scene_size_and_path() {
    let ran = Folder::new().run("bench --size 64x36 --size 33x20 --threads 3 --seconds 4 --json");
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    let lines = ran.json_lines();
    assert!(!lines.is_empty(), "{}", ran.err);
    let expected = [
        "gpu 0",
        "gpu-per-pixel 0",
        "gpu-fill 0",
        "cpu 1",
        "cpu 3",
        "cpu-upload 0",
        "cpu-tuned 1",
        "cpu-tuned 3",
        "cpu-textbook 1",
        "cpu-fill 1",
        "cpu-fill 3",
        "frame 0",
    ];
    let rounds = ["rooms", "open", "crowd", "castle"]
        .into_iter()
        .flat_map(|scene| [(scene, 64), (scene, 33)]);
    let mut remaining = lines.iter().peekable();
    let mut missing = 0;
    for (scene, width) in rounds {
        let mut round = Vec::new();
        while let Some(line) =
            remaining.next_if(|line| line["scene"] == scene && line["width"] == width)
        {
            round.push(line);
        }
        missing += count_missing(&round, &expected);
        for &line in &round {
            let number = |field: &str| line[field].as_f64().unwrap();
            assert!(0.0 < number("median_ms") && number("median_ms") <= number("p99_ms"));
            assert!(
                number("low_ms") <= number("median_ms") && number("median_ms") <= number("high_ms")
            );
            assert_eq!(
                (&line["quality"], &line["mod"]),
                (&"standard".into(), &Value::Null)
            );
            // Whole laps of the same poses, for every scene and size.
            assert_eq!(
                (number("samples") % number("poses"), &line["poses"]),
                (0.0, &lines[0]["poses"])
            );
            assert!(
                ["device", "backend", "driver", "version"]
                    .iter()
                    .all(|&field| line[field].is_string())
            );
        }
    }
    assert_eq!(remaining.next(), None);
    assert_eq!(missing, count_left_out(&ran.err), "{}", ran.err);
    if let Some(line) = lines.iter().find(|line| line["path"] == "gpu") {
        assert_eq!(line["software"], ran.err.contains("is software"));
        assert!(line["throughput_ms"].as_f64() > Some(0.0) && line["ratios"][0]["low"].is_number());
    }
}

#[test]
fn a_users_level_gets_a_table_and_a_chart() {
    let folder = Folder::new();
    folder.scene("a&b.cub", "11111\n1N0D1\n11111");
    let ran = folder.run("bench a&b.cub --size 64x36 --threads 1 --seconds 1 --chart c.svg");
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    for part in [
        "CPU: ",
        "GPU: ",
        "a&b.cub, 64x36",
        "pictures agree",
        "median ms",
    ] {
        assert!(ran.out.contains(part), "{}", ran.out);
    }
    let left_out = count_left_out(&ran.out);
    assert!(
        left_out > 0 || ran.out.contains("than textbook"),
        "{}",
        ran.out
    );
    let chart = fs::read_to_string(folder.path("c.svg")).unwrap();
    assert!(chart.starts_with("<svg") && chart.contains("a&amp;b.cub, 64x36"));
    assert_eq!(chart.matches(" ms<").count() + left_out, 9);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_adapter_the_cpu_is_still_measured_and_still_draws() {
    let folder = Folder::new();
    let ran =
        folder.run("bench rooms --backend dx12 --size 64x36 --threads 1 --seconds 0.2 --json");
    let lines = ran.json_lines();
    assert!(!lines.is_empty(), "{}", ran.err);
    let missing = count_missing(
        &Vec::from_iter(&lines),
        &["cpu 1", "cpu-tuned 1", "cpu-textbook 1", "cpu-fill 1"],
    );
    assert_eq!(missing, count_left_out(&ran.err), "{}", ran.err);
    assert!(ran.err.contains("GPU: none"), "{}", ran.err);
    (folder.run("bench breaker --backend dx12"))
        .assert_fails(1, "a 2D game needs a graphics adapter");
    assert_eq!(
        folder
            .shot("maze --renderer cpu --backend dx12 --size 64x36")
            .width(),
        64
    );
}

#[test]
fn what_cannot_work_is_refused_before_anything_is_measured() {
    let folder = Folder::new();
    for (flags, status, cause) in [
        ("--seconds 0", 2, "above 0"),
        ("--seconds inf", 2, "above 0"),
        ("--threads 0", 2, "from 1"),
        ("--threads 1,x", 2, "from 1"),
        ("--report a.txt", 2, ".html"),
        ("--report absent/a.html", 1, "cannot write"),
        ("--mod absent", 1, "absent"),
        ("--sweep breaker", 1, "is a 2D level"),
        ("romos", 1, "rooms, open, crowd, castle"),
        ("compare absent.jsonl", 2, "2 values"),
        (
            "compare absent.jsonl b.jsonl",
            1,
            "cannot read absent.jsonl",
        ),
        ("rooms --level 2", 1, "takes no --level"),
        ("--chart a.png", 2, ".svg"),
        ("--chart absent/a.svg", 1, "cannot write"),
        ("--adapter Voodoo", 1, "Voodoo"),
        ("absent.cub", 1, "cannot read"),
    ] {
        let ran = folder.run(&format!("bench {flags}"));
        ran.assert_fails(status, cause);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn every_game_has_a_frame_with_the_quality_and_the_mod_as_it_was_typed() {
    let ran = Folder::new()
        .run("bench maze wayout platformer breaker forage --size 64x36 --threads 1 --quality high --mod crt --seconds 8 --json");
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    let lines = ran.json_lines();
    for game in ["maze", "wayout", "platformer", "breaker", "forage"] {
        let is_measured = lines
            .iter()
            .any(|line| line["scene"] == game && line["path"] == "frame");
        assert!(
            is_measured || ran.err.contains(&format!("frame is left out of {game}")),
            "{}",
            ran.err
        );
    }
    for line in &lines {
        let is_high = line["path"] == "gpu" || line["path"] == "frame";
        assert_eq!(
            (&line["mod"], line["quality"] == "high"),
            (&"crt".into(), is_high),
            "{line}"
        );
    }
}

#[test]
fn saved_runs_compare_and_their_page_needs_no_other_file() {
    let folder = Folder::new();
    for name in ["a.jsonl", "b.jsonl"] {
        let ran =
            folder.run("bench rooms --size 64x36 --threads 2,1 --seconds 1 --json --report r.html");
        fs::write(folder.path(name), ran.out).unwrap();
    }
    let page = fs::read_to_string(folder.path("r.html")).unwrap();
    for part in [
        "<svg",
        "src=\"data:image/jpeg;base64,/9j/",
        "CPU: ",
        "Method",
        "cpu, 2 threads",
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert!(
        page.matches("src=").count() == 1 && !page.contains("href") && !page.contains("<script")
    );

    let ran = folder.run("bench compare a.jsonl b.jsonl --report r.html");
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    assert!(
        ran.out.contains("B: b.jsonl") && ran.out.contains("rooms, 64x36"),
        "{}",
        ran.out
    );
    assert!(
        fs::read_to_string(folder.path("r.html"))
            .unwrap()
            .contains("B: b.jsonl")
    );

    let own = "<!DOCTYPE html>\n<title>My page</title>";
    fs::write(folder.path("index.html"), own).unwrap();
    folder
        .run("bench compare a.jsonl b.jsonl --report index.html")
        .assert_fails(1, "not a report");
    assert_eq!(fs::read_to_string(folder.path("index.html")).unwrap(), own);
}

#[test]
fn a_sweep_concludes_on_size_sprites_and_ray_length() {
    let ran = Folder::new().run("bench --sweep --size 32x18 --size 64x36 --seconds 2");
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    for part in [
        "By size of rooms, ",
        "By sprites, ",
        "By ray length, ",
        "sprites-1000, 32x18",
        "rooms, 64x36",
    ] {
        assert!(ran.out.contains(part), "{}", ran.out);
    }
}
