//! Encodes only the sounds that have changed, so that every machine reproduces the committed files.
//!
//! The synthesised samples are the same everywhere, but their Vorbis encoding need not be: the
//! encoder calls the system's maths library, and uses SSE's approximate reciprocal, which differs
//! between processors. So [`CHECKSUMS`] records which samples each file was encoded from, and a
//! file is kept while both it and its samples match that record.

use crate::output::{Files, read_if_present};
use crate::sound::encode::Clip;
use anyhow::Result;
use std::path::Path;

/// A generated file with a line for each sound: its path, the CRC-32 of its samples and encoder
/// settings, and the CRC-32 of its file. Delete a line to have that sound encoded again.
const CHECKSUMS: &str = "tools/art/sound-checksums.txt";

/// Returns the Ogg file of each named clip, and the new [`CHECKSUMS`] file. Writes nothing.
pub fn encode_changed(
    root: &Path,
    clips: impl IntoIterator<Item = Result<(String, Clip)>>,
) -> Result<Files> {
    let recorded = read_if_present(&root.join(CHECKSUMS))?.unwrap_or_default();
    let recorded = String::from_utf8_lossy(&recorded);
    let mut files = Files::new();
    let mut checksums = String::new();
    for clip in clips {
        let (name, clip) = clip?;
        let path = format!("assets/sounds/{name}.ogg");
        let samples = clip.checksum();
        let record = |file: &[u8]| format!("{path} {samples:08x} {:08x}", crc32fast::hash(file));
        let file = match read_if_present(&root.join(&path))? {
            Some(file) if recorded.contains(&record(&file)) => file,
            _ => clip.encode()?,
        };
        checksums.push_str(&record(&file));
        checksums.push('\n');
        files.insert(path.into(), file);
    }
    files.insert(CHECKSUMS.into(), checksums.into_bytes());
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::sin_turns;
    use crate::output::write;
    use crate::sound::signal::Sound;
    use vorbis_rs::VorbisDecoder;

    const FILE: &str = "assets/sounds/tone.ogg";
    /// Stands for a file that another machine encoded differently.
    const FOREIGN: &[u8] = b"encoded elsewhere";

    fn tone() -> Sound {
        Sound(
            (0..10_000)
                .map(|i| 0.5 * sin_turns(i as f32 / 100.0))
                .collect(),
        )
    }

    /// Generates `sound` where the file holds `on_disk`, and [`FOREIGN`] is recorded for [`tone`].
    fn generate(sound: Sound, on_disk: &[u8]) -> Result<Vec<u8>> {
        let root = tempfile::tempdir()?;
        let (samples, file) = (Clip::effect(tone()).checksum(), crc32fast::hash(FOREIGN));
        write(
            &root.path().join(CHECKSUMS),
            format!("{FILE} {samples:08x} {file:08x}\n").as_bytes(),
        )?;
        write(&root.path().join(FILE), on_disk)?;
        let files = encode_changed(root.path(), [Ok(("tone".into(), Clip::effect(sound)))])?;
        Ok(files[Path::new(FILE)].clone())
    }

    #[test]
    fn keeps_a_file_that_was_encoded_from_the_same_samples() -> Result<()> {
        assert_eq!(generate(tone(), FOREIGN)?, FOREIGN);
        Ok(())
    }

    #[test]
    fn encodes_again_when_one_sample_changes() -> Result<()> {
        let mut sound = tone();
        sound.0[7] = sound.0[7].next_up();
        assert!(generate(sound, FOREIGN)?.starts_with(b"OggS"));
        Ok(())
    }

    #[test]
    fn replaces_an_altered_file_with_one_that_decodes_to_the_samples() -> Result<()> {
        let file = generate(tone(), b"altered")?;
        let mut decoder = VorbisDecoder::<&[u8]>::new(file.as_slice())?;
        let mut decoded = Vec::new();
        while let Some(block) = decoder.decode_audio_block()? {
            decoded.extend_from_slice(block.samples()[0]);
        }
        let original = tone().0;
        assert_eq!(decoded.len(), original.len());
        assert!(
            decoded
                .iter()
                .zip(original)
                .all(|(a, b)| (a - b).abs() < 0.05)
        );
        Ok(())
    }
}
