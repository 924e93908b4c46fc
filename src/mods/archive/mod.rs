//! Reads a mod's zip into memory. Its whole directory is checked before anything is unpacked.

pub(super) mod names;

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use bytes::Bytes;
use zip::read::ZipFile;
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use super::FileDiagnostic;
use super::folder::{Folder, MAX_BYTES, MAX_ENTRIES};
use crate::files::file::FileError;
use crate::files::limits::MAX_FILE_BYTES;
use crate::files::{MIB, printable, printable_path, quoted};

/// Limit on the size of the zip itself, which leaves room for the hidden files that are skipped.
const MAX_ZIP_BYTES: u64 = 2 * MAX_BYTES as u64;
/// Limit on its entries, with folders and hidden files.
const MAX_ZIP_ENTRIES: usize = 16 * MAX_ENTRIES;

/// Compression methods that archivers offer, by the names that they use.
const OTHER_METHODS: [(CompressionMethod, &str); 6] = [
    (CompressionMethod::DEFLATE64, "Deflate64"),
    (CompressionMethod::BZIP2, "BZip2"),
    (CompressionMethod::LZMA, "LZMA"),
    (CompressionMethod::ZSTD, "Zstandard"),
    (CompressionMethod::XZ, "XZ"),
    (CompressionMethod::PPMD, "PPMd"),
];

type Reader = BufReader<File>;

/// Opens the zip at `path` as a folder of those of its files that `is_wanted`.
pub fn open(path: &Path, is_wanted: fn(&str) -> bool) -> Result<Folder, FileDiagnostic> {
    let files = unpack(path, is_wanted).map_err(|cause| {
        let message = format!("cannot read the zip: {cause}");
        FileDiagnostic::of(printable_path(path), message)
            .with_help("`raycade mod pack DIR -o FILE.zip` makes a zip of a mod's folder")
    })?;
    Ok(Folder::InMemory(path.into(), files))
}

/// Counts files against the limits of a mod.
#[derive(Default)]
pub(super) struct Budget {
    files: usize,
    bytes: u64,
}

impl Budget {
    /// Counts one more file. Fails if that passes a limit.
    pub fn add(&mut self, path: &str, bytes: u64) -> Result<(), String> {
        if bytes > MAX_FILE_BYTES {
            return Err(format!("{}: {}", quoted(path), FileError::TooLarge));
        }
        self.files += 1;
        self.bytes += bytes;
        if self.files > MAX_ENTRIES {
            return Err(too_many_files());
        }
        if self.bytes > MAX_BYTES as u64 {
            let limit = MAX_BYTES as u64 / MIB;
            return Err(format!("its files pass the limit of {limit} MiB"));
        }
        Ok(())
    }
}

fn too_many_files() -> String {
    format!("it passes the limit of {MAX_ENTRIES} files")
}

fn unpack(path: &Path, is_wanted: fn(&str) -> bool) -> Result<BTreeMap<String, Bytes>, String> {
    let (mut archive, length) = open_archive(path)?;
    let entries = names::without_wrapper(checked_entries(&mut archive, length)?);
    names::check_all(entries.iter().map(|(path, _)| path.as_str()))?;
    let wanted = entries.into_iter().filter(|(path, _)| is_wanted(path));
    wanted
        .map(|(path, index)| match contents(&mut archive, index) {
            Ok(bytes) => Ok((path, bytes)),
            Err(cause) => Err(format!("{} is damaged: {}", quoted(&path), printed(cause))),
        })
        .collect()
}

/// Reads the zip's directory. Returns the archive, and the length of its file.
fn open_archive(path: &Path) -> Result<(ZipArchive<Reader>, u64), String> {
    // Check before opening, because opening a pipe waits for a writer.
    let metadata = fs::metadata(path).map_err(printed)?;
    if !metadata.is_file() {
        return Err(FileError::Special.to_string());
    }
    if metadata.len() > MAX_ZIP_BYTES {
        let limit = MAX_ZIP_BYTES / MIB;
        return Err(format!("it is larger than the limit of {limit} MiB"));
    }
    let reader = || File::open(path).map(BufReader::new).map_err(printed);
    let mut magic = [0; 2];
    let starts_as_a_zip = reader()?.read_exact(&mut magic).is_ok() && magic == *b"PK";
    let cut_short = || "it is cut short or damaged".to_owned();
    let archive = ZipArchive::new(reader()?).map_err(|error| match error {
        ZipError::UnsupportedArchive(cause) => printed(cause),
        _ if starts_as_a_zip => cut_short(),
        _ => "it is not a zip file".into(),
    })?;
    // The directory that was found is that of a zip within the zip, whose own is missing.
    if starts_as_a_zip && archive.offset() > 0 {
        return Err(cut_short());
    }
    if archive.len() > MAX_ZIP_ENTRIES {
        return Err(too_many_files());
    }
    match repeated_name(reader()?, archive.central_directory_start()).map_err(printed)? {
        Some(name) => Err(names::repeated(&name)),
        None => Ok((archive, metadata.len())),
    }
}

/// Returns a file's name that the directory at `start` lists twice. [`ZipArchive`] keeps one of the
/// two, and does not tell.
fn repeated_name(mut zip: Reader, start: u64) -> io::Result<Option<String>> {
    zip.seek(SeekFrom::Start(start))?;
    let mut names = HashSet::new();
    let mut header = [0; 46];
    while zip.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        let [name_length, extra_length, comment_length] =
            [28, 30, 32].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
        let mut name = vec![0; name_length.into()];
        zip.read_exact(&mut name)?;
        zip.seek_relative(i64::from(extra_length) + i64::from(comment_length))?;
        let is_folder = matches!(name.last(), Some(b'/' | b'\\'));
        if let Some(name) = names.replace(name).filter(|_| !is_folder) {
            return Ok(Some(String::from_utf8_lossy(&name).into()));
        }
    }
    Ok(None)
}

/// Returns the path and the index of each file that is not hidden. Fails if one could not be
/// unpacked, or they pass a limit. `length` is that of the zip.
fn checked_entries(
    archive: &mut ZipArchive<Reader>,
    mut length: u64,
) -> Result<Vec<(String, usize)>, String> {
    let mut entries = Vec::new();
    let mut budget = Budget::default();
    for index in 0..archive.len() {
        let entry = (archive.by_index_raw(index))
            .map_err(|cause| format!("it is damaged: {}", printed(cause)))?;
        // macOS writes names in UTF-8 without saying so.
        let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
        let path = names::normalised(name)?;
        if entry.is_dir() || path.is_empty() || names::is_hidden(&path) {
            continue;
        }
        if let Some(cause) = why_unreadable(&entry) {
            return Err(format!("{} {cause}", quoted(&path)));
        }
        budget.add(&path, entry.size())?;
        length = (length.checked_sub(entry.compressed_size()))
            .ok_or("it is damaged: its entries claim more bytes than it has")?;
        entries.push((path, index));
    }
    Ok(entries)
}

fn why_unreadable(entry: &ZipFile<Reader>) -> Option<String> {
    let method = entry.compression();
    if entry.encrypted() {
        Some("is encrypted; zip it with no password".into())
    } else if entry.is_symlink() {
        Some("is a symbolic link; zip the file itself".into())
    } else if method == CompressionMethod::STORE || method == CompressionMethod::DEFLATE {
        None
    } else {
        let known = OTHER_METHODS.iter().find(|(one, _)| *one == method);
        let name = known.map_or("an unknown method", |(_, name)| name);
        Some(format!(
            "is compressed with {name}; only Deflate and Store are read"
        ))
    }
}

/// Unpacks one entry, and stops as soon as it passes its declared size.
fn contents(archive: &mut ZipArchive<Reader>, index: usize) -> io::Result<Bytes> {
    let entry = archive.by_index(index)?;
    let size = entry.size();
    let mut bytes = Vec::with_capacity(size as usize + 1);
    entry.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 != size {
        let message = format!("its size is not the {size} bytes that the zip declares");
        return Err(io::Error::other(message));
    }
    Ok(bytes.into())
}

fn printed(cause: impl ToString) -> String {
    printable(&cause.to_string())
}

#[cfg(test)]
mod tests;
