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
        "cpu-textbook 1",
        "cpu-fill 1",
        "cpu-fill 3",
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
            // Whole laps of the same poses.
            assert_eq!(
                (number("samples") % number("poses"), &line["poses"]),
                (0.0, &round[0]["poses"])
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
    assert_eq!(chart.matches(" ms<").count() + left_out, 7);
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
        &["cpu 1", "cpu-textbook 1", "cpu-fill 1"],
    );
    assert_eq!(missing, count_left_out(&ran.err), "{}", ran.err);
    assert!(ran.err.contains("GPU: none"), "{}", ran.err);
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
