//! The pen strokes of the font's glyphs.
//!
//! A glyph is a list of strokes with spaces between them. A stroke is a run of points, each two hex
//! digits: x from 0 to 8, then y upwards. Descenders reach 0, the baseline is 3, small letters
//! reach `a` and capitals `d`. A point after `~` is a corner that the pen rounds with an arc.
//! So `0d0383` is an L, and `0d~0383` is a quarter of an ellipse.

/// The characters from `!` to `~`. Each line is labelled with its first.
#[rustfmt::skip]
const ASCII: [&str; 94] = [
    /* ! */ "4d47 4343", "2d2a 6d6a", "3d13 7d53 0686 0a8a",
    /* $ */ "7b~6c4c~1c1a~1848~7876~7444~2415 4e42",
    /* % */ "038d 0b~0d2d~3d3b~3929~090b 55~5767~8785~8363~5355",
    /* & */ "832a~1d3d~6d6b~6938~0705~0333~6387", "4d4a", "6e~2b27~2461", "2e~6b67~6421",
    /* * */ "4b45 1a76 167a", "4b45 0888", "444331", "1878", "4343", "127e",
    /* 0 */ "4d~8d88~8343~0308~0d4d 355b", "1b4d43 1373", "0b~1d4d~8d8a~88570383",
    /* 3 */ "0c~2d4d~7d7b~7838~8886~8343~1304", "636d0686", "7d1d08~2949~8986~8343~1304",
    /* 6 */ "7d~0d06~0343~8386~8949~0906", "0d8d33", "48~181b~1d4d~7d7b~7848~0806~0343~8386~8848",
    /* 9 */ "13~838a~8d4d~0d0a~0747~878a", "4949 4343", "4949 444331", "7c1874", "0a8a 0686",
    /* > */ "1c7814", "1b~1d4d~7d7b~7958~4847 4343",
    /* @ */ "6a66~6575~8588~8d4d~0d08~0242~6273 69~5a4a~2a28~2646~6667", "034d83 2666",
    /* B */ "030d4d~7d7b~7848~8886~834303 0848", "8b~7d4d~0d08~0343~7385", "030d3d~8d88~833303",
    /* E */ "8d0d0383 0868", "8d0d03 0868", "8b~7d4d~0d08~0343~73848858", "030d 838d 0888",
    /* I */ "1d7d 4d43 1373", "3d7d76~7343~1305", "030d 8d07 3983", "0d0383", "030d478d83",
    /* N */ "030d838d", "4d~8d88~8343~0308~0d4d", "030d4d~8d8a~874707",
    /* Q */ "4d~8d88~8343~0308~0d4d 5582", "030d4d~8d8a~874707 4783",
    /* S */ "8b~7d4d~0d0b~0948~8785~8343~1305", "0d8d 4d43", "0d06~0343~83868d", "0d438d",
    /* W */ "0d2349638d", "0d83 038d", "0d488d 4843", "0d8d0383", "6e3e3161", "1e72", "2e5e5121",
    /* ^ */ "194d79", "0181", "3e5c", "19~2a4a~7a7873 7747~0705~0333~6375",
    /* b */ "0d03 07~1a4a~8a87~8343~1306", "79~6a4a~0a07~0343~6374", "8d83 87~7a4a~0a07~0343~7386",
    /* e */ "0787~8a4a~0a07~0343~6374", "8d6d~3d3b33 0a7a", "8a83~8040~2011 87~7a4a~0a07~0444~7487",
    /* h */ "0d03 07~1a5a~8a8783", "2a4a43 1373 4d4d", "3a6a63~603010 6d6d", "1d13 7a15 3783",
    /* l */ "1d4d45~436373", "0a03 08~1a2a~4a4843 48~5a6a~8a8883", "0a03 07~1a5a~8a8783",
    /* o */ "4a~8a87~8343~0307~0a4a", "0a00 07~1a4a~8a87~8343~1306", "8a80 87~7a4a~0a07~0343~7386",
    /* r */ "1a13 17~2a5a~7a89", "79~6a4a~1a18~1747~7675~7343~2314", "3d35~335373 0a7a",
    /* u */ "0a06~0333~7386 8a83", "0a438a", "0a2348638a", "0a83 038a", "0a43 8a43~3010",
    /* z */ "1a7a1373", "7e~4e4b~4818~4844~4171", "4e41", "1e~4e4b~4878~4844~4111",
    /* ~ */ "07~1929~3948~5767~7789",
];

/// Latin-1 characters that are drawn whole.
#[rustfmt::skip]
const SYMBOLS: &[(char, &str)] = &[
    ('¡', "4a4a 4640"), ('¢', "79~6a4a~1a17~1444~6475 4c42"), ('£', "8c~7d5d~2d2a23 0383 0868"),
    ('¥', "0d488d 4843 1878 1575"), ('¦', "4e49 4641"), ('«', "3a0734 8a5784"), ('¬', "088885"),
    ('¯', "1e7e"), ('°', "4d~6d6b~6949~292b~2d4d"), ('±', "4c46 0989 0383"),
    ('·', "4848"), ('µ', "0a00 06~0333~7386 8a83"), ('»', "0a3704 5a8754"), ('×', "1b75 157b"),
    ('¿', "72~7040~1012~1435~4546 4a4a"), ('÷', "0888 4b4b 4545"), ('Æ', "034d8d 4d4383 4888 1646"),
    ('Ð', "131d3d~8d88~833313 0848"), ('Ø', "4d~8d88~8343~0308~0d4d 028e"),
    ('Þ', "030d 0b4b~8b88~854505"), ('ß', "030a~0d4d~7d7b~7948~8885~835343"),
    ('æ', "1a~4a4845~4323~0305~072787~8a6a~4a48 45~436383"),
    ('ð', "2d~8c87~8343~0306~0949~7986 3a7d"),
    ('ø', "4a~8a87~8343~0307~0a4a 028b"), ('þ', "0d00 07~1a4a~8a87~8343~1306"),
];

/// Each accent's strokes, the letters that carry it, and those letters without it.
const ACCENTS: &[(&str, &str, &str)] = &[
    ("3e5c", "ÀÈÌÒÙàèìòù", "AEIOUaeıou"),
    ("3c5e", "ÁÉÍÓÚÝáéíóúý´", "AEIOUYaeıouy "),
    ("2c4e6c", "ÂÊÎÔÛâêîôû", "AEIOUaeıou"),
    ("1c~2e4d~6c7e", "ÃÑÕãñõ", "ANOano"),
    ("2d2d 6d6d", "ÄËÏÖÜäëïöüÿ¨", "AEIOUaeıouy "),
    ("4e~6e6d~6c4c~2c2d~2e4e", "Åå", "Aa"),
    ("43~6261~6030", "Çç¸", "Cc "),
];

/// The strokes of a character without an accent. They are empty if the font lacks it.
pub fn plain(character: char) -> &'static str {
    match character {
        '!'..='~' => ASCII[character as usize - '!' as usize],
        'ı' => "2a4a43 1373",
        _ => SYMBOLS
            .iter()
            .find(|symbol| symbol.0 == character)
            .map_or("", |symbol| symbol.1),
    }
}

/// Splits an accented letter into its base letter and the strokes of its accent.
pub fn accented(character: char) -> Option<(char, &'static str)> {
    ACCENTS.iter().find_map(|(accent, letters, bases)| {
        let (_, base) = letters
            .chars()
            .zip(bases.chars())
            .find(|pair| pair.0 == character)?;
        Some((base, *accent))
    })
}
