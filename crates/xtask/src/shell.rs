//! Finding and running programs, and reading folders.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};

/// Moves to the workspace's root, which every relative path in this crate starts from.
pub fn enter_workspace() -> Result<()> {
    let own_folder = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    Ok(env::set_current_dir(Path::new(&own_folder).join("../.."))?)
}

/// An environment variable, unless it is empty.
pub fn setting(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// Where Cargo builds.
pub fn target_folder() -> PathBuf {
    setting("CARGO_TARGET_DIR").unwrap_or("target".into()).into()
}

/// Tells the user what happens next.
pub fn announce(news: &str) {
    eprintln!("==> {news}");
}

/// A command from a line of plain words.
pub fn command(line: &str) -> Command {
    command_in(&search_path(), line)
}

/// A command from a line of plain words, whose program is looked for in `folders`.
pub fn command_in(folders: &[PathBuf], line: &str) -> Command {
    let mut words = line.split_whitespace();
    let name = words.next().unwrap_or_default();
    let mut command = Command::new(find_in(folders, name).unwrap_or_else(|| name.into()));
    command.args(words);
    command
}

/// The folders of `PATH`.
pub fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

/// The first program of this name in `folders`.
pub fn find_in(folders: &[PathBuf], name: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    folders
        .iter()
        .flat_map(|folder| endings.iter().map(move |end| folder.join(format!("{name}{end}"))))
        .find(|path| path.is_file())
}

/// What a folder holds, in order of name. A missing folder holds nothing.
pub fn entries(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let folder = folder.as_ref();
    let listing = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        listing => listing.with_context(|| format!("cannot list {}", folder.display()))?,
    };
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Ways to run a [`Command`] to its end.
pub trait Run {
    /// Runs it on our terminal. The error of a failure quotes the command.
    fn run(&mut self) -> Result<()>;

    /// What it prints, or `None` if it is missing or fails.
    fn answer(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let program = Path::new(self.get_program()).file_stem().unwrap_or_default();
        let words = [program].into_iter().chain(self.get_args()).map(OsStr::to_string_lossy);
        let line = words.collect::<Vec<_>>().join(" ");
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed");
        Ok(())
    }

    fn answer(&mut self) -> Option<String> {
        let output = self.output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}
