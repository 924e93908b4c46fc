//! Tests of reading saved runs and setting them side by side.

use serde_json::{Value, json};

use super::text_of;
use crate::bench::read_runs;
use crate::bench::report::{Report, SavedRun};

/// A line as release 0.1.0 printed it.
const RELEASED: &str = r#"{"format":1,"scene":"rooms","width":64,"height":36,"path":"cpu","threads":1,"poses":8,"samples":40,"median_ms":10.0,"p25_ms":9.5,"p75_ms":10.5,"p99_ms":12.0,"pass_ms":null,"agreement":0.999,"device":"Some CPU","backend":"AVX2","driver":"","software":false,"version":"0.1.0"}"#;

/// Returns that line with some fields changed.
fn line(changes: Value) -> String {
    let mut value: Value = serde_json::from_str(RELEASED).unwrap();
    value
        .as_object_mut()
        .unwrap()
        .extend(changes.as_object().unwrap().clone());
    format!("{value}\n")
}

fn timed(median: f64) -> Value {
    json!({"median_ms": median, "low_ms": median - 0.2, "high_ms": median + 0.2})
}

fn compare(files: &[&str]) -> Report {
    let runs = files
        .iter()
        .flat_map(|text| read_runs(text.as_bytes()).unwrap());
    let runs: Vec<_> = runs
        .map(|records| SavedRun {
            name: "a.jsonl".into(),
            records,
        })
        .collect();
    Report::of_comparison(&runs)
}

#[test]
fn times_differ_only_if_their_intervals_are_apart() {
    let text = text_of(&compare(&[
        &line(timed(10.0)),
        &line(timed(10.3)),
        &line(timed(5.0)),
    ]));
    assert!(
        text.contains("no difference (0.990-1.07x)") && text.contains("2.00x (1.88-2.12) faster"),
        "{text}"
    );
}

#[test]
fn a_noisy_run_is_named_and_must_differ_by_more_than_its_noise() {
    let noisy = line(
        json!({"median_ms": 12, "low_ms": 11.8, "high_ms": 12.2, "noise": 0.25, "noisy": true}),
    );
    let text = text_of(&compare(&[&line(timed(10.0)), &noisy]));
    assert!(
        text.contains("no difference") && text.contains("B: This machine is noisy"),
        "{text}"
    );
}

#[test]
fn a_run_of_the_first_release_compares_by_its_middle_half() {
    let text = text_of(&compare(&[RELEASED, &line(timed(5.0))]));
    for part in [
        "10.0 (9.50-10.5)",
        "2.00x (1.83-2.19) faster",
        "A: This run has no intervals",
        "standard quality, no mod",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn other_poses_and_runs_with_nothing_in_common_are_pointed_out() {
    assert!(
        text_of(&compare(&[RELEASED, &line(json!({"poses": 2}))]))
            .contains("marked * are of other poses")
    );
    assert!(
        text_of(&compare(&[RELEASED, &line(json!({"width": 65}))]))
            .contains("no scene, size and path in common")
    );
}

#[test]
fn machines_are_compared_on_all_their_threads() {
    let [eight, twelve] =
        [8, 12].map(|threads| RELEASED.to_owned() + &line(json!({"threads": threads})));
    let table = &compare(&[&eight, &twelve]).sections[0].table;
    assert_eq!(
        [&table[1][0], &table[2][0]],
        ["cpu, 1 thread", "cpu, most threads"]
    );
    assert!(table[2][1].ends_with("on 8") && table[2][2].ends_with("on 12") && table.len() == 3);
}

#[test]
fn a_file_reads_the_same_as_a_shell_or_an_editor_saves_it() {
    let clean = RELEASED.to_owned() + "\n" + &line(json!({"threads": 2}));
    let utf_16 = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let spaced = format!(
        "\u{feff}\n{}\n\n",
        clean.replace('\n', "\r\n").replace(",\"", ",\r\n  \"")
    );
    let expected = format!("{:?}", read_runs(clean.as_bytes()).unwrap());
    for bytes in [utf_16, spaced.into_bytes()] {
        assert_eq!(format!("{:?}", read_runs(&bytes).unwrap()), expected);
    }
    let appended = read_runs(clean.repeat(3).as_bytes()).unwrap();
    assert_eq!(appended.iter().map(Vec::len).collect::<Vec<_>>(), [2; 3]);
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_the_cause() {
    for (second_line, cause) in [
        ("CPU: Some CPU".to_owned(), "expected value at line 2"),
        (RELEASED[..80].to_owned(), "EOF while parsing"),
        (
            "[1]".to_owned(),
            "line 2 is not a measurement: it is not a JSON object",
        ),
        (
            "{}".to_owned(),
            "line 2 is not a measurement: missing field",
        ),
        (line(json!({"format": 2})), "it is of format 2"),
        (line(json!({"median_ms": 0})), "`median_ms` must be from"),
        (line(json!({"low_ms": 11})), "must be above 0, and hold"),
        (RELEASED.repeat(10_000), "limit of 10000"),
    ] {
        let error = read_runs(format!("{RELEASED}\n{second_line}").as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert!(read_runs(b"\n").unwrap_err().contains("no measurements"));
}

#[test]
fn every_text_of_a_file_stays_text() {
    let hostile = "</title><img src=x onerror=alert(1)>\u{1b}[2J";
    let fields = [
        "scene", "path", "quality", "mod", "device", "backend", "driver", "system", "version",
    ];
    let text = line(Value::Object(
        fields
            .map(|field| (field.into(), hostile.into()))
            .into_iter()
            .collect(),
    ));
    let gpu = line(json!({"path": "gpu", "threads": 0, "variant": hostile, "device": hostile}));
    let report = compare(&[&text, &gpu]);
    let page = report.to_html().unwrap();
    assert!(!text_of(&report).contains('\u{1b}') && !page.contains('\u{1b}'));
    assert!(page.contains("&lt;img src=x") && !page.contains("<img"));
}

#[test]
fn the_most_threads_are_compared_even_if_one_run_has_them_among_others() {
    let two = RELEASED.to_owned() + &line(json!({"threads": 2}));
    let table = &compare(&[&two, &(two.clone() + &line(json!({"threads": 4})))]).sections[0].table;
    let labels: Vec<_> = table.iter().map(|row| row[0].as_str()).collect();
    assert_eq!(
        labels[1..],
        ["cpu, 1 thread", "cpu, 2 threads", "cpu, most threads"]
    );
    assert!(
        table[1..]
            .iter()
            .all(|row| row[3].starts_with("no difference")),
        "{table:?}"
    );
}

#[test]
fn runs_in_one_file_are_told_apart_even_if_the_second_has_other_paths() {
    let lengths =
        |text: String| Vec::from_iter(read_runs(text.as_bytes()).unwrap().iter().map(Vec::len));
    let gpu = line(json!({"path": "gpu", "threads": 0}));
    assert_eq!(lengths([RELEASED, &gpu, RELEASED].concat()), [1, 2]);
    let [first, second] = [("rooms", "a"), ("open", "b")]
        .map(|(scene, time)| line(json!({"scene": scene, "started": time})));
    assert_eq!(lengths(first + &second), [1, 1]);
    assert_eq!(lengths(format!("[{gpu}, {RELEASED}]")), [2]);
}

#[test]
fn unlike_frames_and_single_samples_get_no_verdict() {
    let [on_gpu, on_cpu] = [Value::Null, "CPU raycaster".into()]
        .map(|variant| line(json!({"path": "frame", "threads": 0, "variant": variant})));
    assert!(text_of(&compare(&[&on_gpu, &on_cpu])).contains("no scene, size and path in common"));
    assert!(
        text_of(&compare(&[&line(json!({"samples": 1})), &line(timed(5.0))]))
            .contains("too few samples")
    );
}
