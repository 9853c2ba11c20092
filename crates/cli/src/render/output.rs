//! A file that is replaced whole, or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use perfect_play_text::t;

/// What will be the file at `path` once it is committed.
///
/// Until then it has no name, so neither a failure nor Ctrl-C leaves anything behind.
pub struct Output {
    path: PathBuf,
    draft: BufWriter<File>,
}

impl Output {
    /// Fails at once where the file could not be written in the end.
    pub fn begin(path: &Path) -> io::Result<Self> {
        // A link stays a link, and what it points at is replaced.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let name = path.display().to_string();
        let draft = match fs::metadata(&path) {
            Ok(old) if !old.is_file() => {
                Err(io::Error::other(t!("render-not-a-file", path = name)))
            }
            Ok(old) if old.permissions().readonly() => {
                Err(io::Error::other(t!("render-read-only", path = name)))
            }
            _ => tempfile::tempfile_in(folder(&path)).map_err(|cause| failure(&path, &cause)),
        };
        Ok(Self { draft: BufWriter::new(draft?), path })
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.replace().map_err(|cause| failure(&self.path, &cause))
    }

    fn replace(&mut self) -> io::Result<()> {
        self.draft.rewind()?;
        // Made as any new file is: a temporary one would be private to its owner.
        let create = |path: &Path| File::create_new(path);
        let mut named = tempfile::Builder::new().make_in(folder(&self.path), create)?;
        io::copy(self.draft.get_mut(), named.as_file_mut())?;
        if let Ok(old) = fs::metadata(&self.path) {
            named.as_file().set_permissions(old.permissions())?;
        }
        named.as_file().sync_all()?;
        named.persist(&self.path)?;
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes).map_err(|cause| failure(&self.path, &cause))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn failure(path: &Path, cause: &io::Error) -> io::Error {
    let (path, cause) = (path.display().to_string(), cause.to_string());
    io::Error::other(t!("render-cannot-write", path, cause))
}
