use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const PLAIN_XPM: &str = "/* XPM */\nstatic char *a[] = {\n\"2 2 2 1\",\n\"a c #102030\",\n\
    \"b c None\",\n\"ab\",\n\"ba\"\n};\n";

fn texels(bytes: &[u8]) -> Vec<[u8; 4]> {
    let decoded = decode(bytes, u64::MAX).unwrap();
    decoded.texels.pixels().map(|texel| texel.0).collect()
}

fn error(bytes: &[u8]) -> String {
    decode(bytes, u64::MAX).err().unwrap().to_string()
}

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn every_way_to_write_an_xpm_colour_is_read() {
    for (definition, expected) in [
        ("c #f80", [255, 136, 0, 255]),
        ("c #FF8001", [255, 128, 1, 255]),
        ("c #ff0800011", [255, 128, 1, 255]),
        ("c #FFFF80800101", [255, 128, 1, 255]),
        ("c #FF800140", [255, 128, 1, 64]),
        ("c None", [0; 4]),
        ("c #None", [0; 4]),
        ("\tc\tLight Goldenrod  Yellow", [250, 250, 210, 255]),
        ("c gray40", [102, 102, 102, 255]),
        ("c GREY100", [255; 4]),
        ("c tomato3", [205, 79, 57, 255]),
        ("c teal", [0, 128, 128, 255]),
        ("s wall m white c red g black", [255, 0, 0, 255]),
        ("m white", [255; 4]),
    ] {
        let file = format!("\"1 1 1 1\", \"c {definition}\", \"c\"");
        assert_eq!(texels(file.as_bytes()), [expected], "{definition}");
    }
}

#[test]
fn an_unknown_xpm_colour_is_black_and_is_named() {
    let decoded = decode(br#""1 1 1 1", ". c sunset", ".""#, u64::MAX).unwrap();
    assert_eq!(decoded.texels[(0, 0)].0, [0, 0, 0, 255]);
    assert_eq!(decoded.unknown_colour.as_deref(), Some("sunset"));
}

#[test]
fn the_c_around_an_xpm_does_not_matter() {
    let expected = texels(PLAIN_XPM.as_bytes());
    let utf16 = "\u{feff}".encode_utf16().chain(PLAIN_XPM.encode_utf16());
    for form in [
        PLAIN_XPM.replace('\n', "\r\n").into_bytes(),
        PLAIN_XPM.replace('\n', " // a \"note\"\r").into_bytes(),
        PLAIN_XPM
            .replace("/* XPM */", "")
            .replace("*a[]", "*1-b.c[]")
            .into_bytes(),
        PLAIN_XPM
            .replace("\"ab\"", "/* \"pixels\" */ \"ab\"")
            .into_bytes(),
        PLAIN_XPM.replace("2 2 2 1", " 2\t2 2 1 0 0 ").into_bytes(),
        utf16.flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(
            texels(&form),
            expected,
            "{}",
            String::from_utf8_lossy(&form)
        );
    }
}

#[test]
fn comment_marks_are_pixels_inside_a_string_and_the_last_of_a_repeated_code_counts() {
    let file =
        br#""3 1 4 3", "/*  c red", "//\ c green", "/*  c blue", " */ c white", "/* //\ */""#;
    assert_eq!(texels(file), [[0, 0, 255, 255], [0, 255, 0, 255], [255; 4]]);
}

#[test]
fn a_two_byte_xpm_code_may_spell_one_character() {
    assert_eq!(
        texels(r#""1 1 1 2", "é c red", "é""#.as_bytes()),
        [[255, 0, 0, 255]]
    );
}

#[test]
fn a_broken_xpm_says_where_it_breaks() {
    for (from, to, cause) in [
        (",\n\"ba\"", "", "ends before XPM row 2 of 2"),
        ("\"ba\"", "\"b\"", "row 2 ends before pixel 2"),
        (
            "\"ba\"",
            "\"bx\"",
            "pixel 2 of XPM row 2 is not in the colour table",
        ),
        ("2 2 2 1", "2 2 3 1", "colour 3 of 3 names no colour"),
        ("2 2 2 1", "2 0 2 1", "no texels"),
        ("2 2 2 1", "2 2 2 0", "0 characters a pixel"),
        ("2 2 2 1", "99999 2 2 1", "limit is 4096x4096"),
    ] {
        let message = error(PLAIN_XPM.replace(from, to).as_bytes());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn png_bmp_and_jpeg_are_known_by_their_content() {
    let picture = image::RgbImage::from_pixel(3, 5, [200, 100, 50].into());
    let deep = DynamicImage::from(picture.clone()).into_rgb16();
    for (bytes, tolerance) in [
        (encoded(picture.clone(), ImageFormat::Png), 0),
        (encoded(deep, ImageFormat::Png), 0),
        (encoded(picture.clone(), ImageFormat::Bmp), 0),
        (encoded(picture, ImageFormat::Jpeg), 3),
    ] {
        let texels = texels(&bytes);
        assert_eq!(texels.len(), 15);
        let mut channels = texels[7].iter().zip([200, 100, 50, 255]);
        assert!(channels.all(|(got, expected)| got.abs_diff(expected) <= tolerance));
    }
}

#[test]
fn a_tiny_file_that_claims_a_huge_size_is_refused() {
    let mut bmp = encoded(image::RgbImage::new(1, 1), ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&[30_000u32.to_le_bytes(); 2].concat());
    assert!(error(&bmp).contains("30000x30000"));
    let over_budget = decode(PLAIN_XPM.as_bytes(), 15);
    assert!(matches!(over_budget, Err(DecodeError::OverBudget)));
}

#[test]
fn black_is_clear_only_in_a_sprite_with_no_transparency_of_its_own() {
    let alphas = |other_alpha, role| {
        let texels = RgbaImage::from_raw(2, 1, vec![0, 0, 0, 255, 0, 0, 1, other_alpha]).unwrap();
        let picture = Picture::new(texels, role);
        [picture.texels[(0, 0)][3], picture.texels[(1, 0)][3]]
    };
    assert_eq!(alphas(255, Role::Cutout), [0, 255]);
    assert_eq!(alphas(128, Role::Cutout), [255, 128]);
    assert_eq!(alphas(128, Role::Tile), [255, 255]);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_damage_to_a_picture_panics(
        format in 0..4usize,
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
        keep in prop::option::of(any::<prop::sample::Index>()),
    ) {
        let formats = [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Jpeg];
        let mut bytes = match formats.get(format) {
            Some(&format) => encoded(image::RgbImage::new(4, 3), format),
            None => PLAIN_XPM.into(),
        };
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(keep.map_or(usize::MAX, |keep| keep.index(bytes.len())));
        if let Ok(decoded) = decode(&bytes, 1 << 20) {
            prop_assert!((4..=1 << 20).contains(&decoded.texels.len()));
        }
    }
}
