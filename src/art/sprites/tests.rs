//! Tests of loading sprite sheets, animations and fonts.

use super::*;
use crate::testing::{art, try_art};

const SHEET: &str = "[sprites.it]\npicture = \"quarters.png\"\n";

#[test]
fn a_sheet_is_cut_in_reading_order_with_one_pivot_or_one_each() {
    let each = art(&format!(
        "{SHEET}size = [2, 2]\npivot = [[0, 0], [1, 2], [-3, 4], [5, 6]]"
    ));
    let frame = &each.frames()[usize::from(each.frame("it", 2))];
    assert_eq!(frame.texels[(0, 0)].0, [0, 0, 255, 255]);
    assert_eq!(frame.pivot, Vec2::new(-3.0, 4.0));

    let whole = art(SHEET);
    let frame = &whole.frames()[usize::from(whole.frame("it", 0))];
    assert_eq!(
        (frame.size(), frame.pivot),
        (Vec2::splat(4.0), Vec2::splat(2.0))
    );
    assert_eq!(
        [whole.frame("it", 1), whole.frame("other", 0)],
        [SpriteLibrary::MISSING; 2]
    );
}

#[test]
fn each_mistake_in_the_table_is_named() {
    for (bad_line, cause) in [
        ("size = [3, 4]", "4x4, does not divide into frames of 3x4"),
        ("size = [0, 4]", "does not divide"),
        (
            "pivot = [[1, 1], [2, 2]]",
            "`pivot` must be one point, or 1",
        ),
        ("pivto = [1, 1]", "line 4: unknown field `pivto`"),
        (
            "animations.a = { frames = [] }",
            "animation `a`: `frames` is empty",
        ),
        ("animations.a = { frames = [1] }", "there is no frame 1"),
        ("animations.a = { frames = [0], ms = 0 }", "above 0"),
        (
            "animations.a = { frames = [0], ms = [1, 2] }",
            "one number, or 1",
        ),
        (
            "animations.a = { frames = [0], then = \"b\" }",
            "`then` is `b`",
        ),
        (
            "animations.a = { frames = [0], sounds = { 1 = \"x\" } }",
            "step `1`",
        ),
        (
            "[sprites.b]\npicture = \"b.png\"",
            "sprite `b`: there is no picture `b.png`",
        ),
    ] {
        let error = try_art(&format!("{SHEET}{bad_line}"))
            .err()
            .unwrap_or_default();
        assert!(error.contains(cause), "{bad_line}: {error}");
    }
    let newer = SpriteLibrary::read(["version = 2\nanything = 1"], |_| None).err();
    assert!(newer.unwrap().message.contains("version 2"));
}

#[test]
fn both_fonts_have_accents_and_cyrillic_and_a_stand_in_for_the_rest() {
    let art = SpriteLibrary::stock();
    for font in Font::ALL {
        let unknown = art.glyph(font, '?');
        assert!("éŁßЖя°".chars().all(|one| art.glyph(font, one) != unknown));
        assert!(
            "猫\u{1b}"
                .chars()
                .all(|one| art.glyph(font, one) == unknown)
        );
        assert_eq!(art.glyph(font, '1').1, art.glyph(font, '8').1);
    }
}
