//! Tests of the picture decoders.

use image::ImageEncoder;
use image::codecs::{jpeg::JpegEncoder, png::PngEncoder};
use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const PLAIN_XPM: &str = "/* XPM */\nstatic char *a[] = {\n\"2 2 2 1\",\n\"a c #102030\",\n\
    \"b c None\",\n\"ab\",\n\"ba\"\n};\n";

const PLAIN_XPM42: &str = "!XPM42\n2 2 2 1 c\na #FF0000FF\n  #0000ff80\na \n a\n";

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
fn the_c_syntax_around_an_xpms_strings_is_ignored() {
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
fn an_xpm_code_is_bytes_whatever_their_encoding() {
    let latin1 = b"\"2 1 2 1\", \"\xC3 c red\", \"\xA9 c blue\", \"\xC3\xA9\"";
    assert_eq!(texels(latin1), [[255, 0, 0, 255], [0, 0, 255, 255]]);
    let message = error(r#""1 1 1 1", "é c red", "é""#.as_bytes());
    assert!(
        message.contains("more bytes than the 1 declared"),
        "{message}"
    );
}

#[test]
fn an_xpm42_is_read_however_it_was_saved() {
    let (red, blue) = ([255, 0, 0, 255], [0, 0, 255, 128]);
    for form in [
        PLAIN_XPM42.into(),
        PLAIN_XPM42.replace('\n', "\r\n"),
        PLAIN_XPM42.replace('\n', "\r"),
        PLAIN_XPM42.replace('\n', " \t\n\n"),
        format!("\u{feff}\n{}", PLAIN_XPM42.trim_end()),
        "!XPM42\n2 2 2 2 c\n.a #FF0000FF\n.# #0000FF80\n.a.#\n.#.a".into(),
    ] {
        assert_eq!(texels(form.as_bytes()), [red, blue, blue, red], "{form:?}");
    }
    let grey = texels(PLAIN_XPM42.replace(" c\n", " m\n").as_bytes());
    assert_eq!(grey[..2], [[76, 76, 76, 255], [29, 29, 29, 128]]);
}

#[test]
fn a_broken_xpm42_says_where_it_breaks() {
    for (from, to, cause) in [
        ("2 2 2 1 c", "2 2", "must be followed by a line"),
        ("2 2 2 1 c", "2 2 2 1 x", "must be followed by a line"),
        ("2 2 2 1 c", "5000 2 2 1 c", "limit is 4096x4096"),
        ("2 2 2 1 c", "2 2 2 11 c", "11 characters a pixel"),
        ("2 2 2 1 c", "2 3 2 1 c", "ends before XPM row 3 of 3"),
        ("#FF0000FF", "#FF00G0FF", "colour 1 of 2 is `#FF00G0FF`"),
        (" a\n", " aa\n", "row 2 has more than 2 pixels"),
        (" a\n", " b\n", "pixel 2 of XPM row 2"),
    ] {
        let message = error(PLAIN_XPM42.replace(from, to).as_bytes());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_picture_is_turned_as_its_exif_orientation_says() {
    // A big-endian TIFF directory whose one entry is orientation 6: turn clockwise to display.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    fn write(mut encoder: impl ImageEncoder, exif: &[u8]) {
        let bright_on_the_left =
            image::RgbImage::from_fn(32, 16, |x, _| [if x < 16 { 255 } else { 0 }; 3].into());
        encoder.set_exif_metadata(exif.into()).unwrap();
        bright_on_the_left.write_with_encoder(encoder).unwrap();
    }
    let (mut jpeg, mut png) = (Vec::new(), Vec::new());
    write(JpegEncoder::new(&mut jpeg), exif);
    write(PngEncoder::new(&mut png), exif);
    for bytes in [jpeg, png] {
        let upright = decode_picture(&bytes).unwrap();
        assert_eq!(upright.dimensions(), (16, 32));
        assert!(upright[(8, 4)][0] > 240 && upright[(8, 28)][0] < 15);
    }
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
fn binary_formats_are_known_by_their_content() {
    let picture = image::RgbImage::from_pixel(3, 5, [200, 100, 50].into());
    let deep = DynamicImage::from(picture.clone()).into_rgb16();
    for (bytes, tolerance) in [
        (encoded(picture.clone(), ImageFormat::Png), 0),
        (encoded(deep, ImageFormat::Png), 0),
        (encoded(picture.clone(), ImageFormat::Bmp), 0),
        (encoded(picture.clone(), ImageFormat::Gif), 0),
        (encoded(picture.clone(), ImageFormat::WebP), 0),
        (encoded(picture.clone(), ImageFormat::Tga), 0),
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
        format in 0..7usize,
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
        keep in prop::option::of(any::<prop::sample::Index>()),
    ) {
        let formats = [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Jpeg,
            ImageFormat::Gif, ImageFormat::WebP, ImageFormat::Tga];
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
