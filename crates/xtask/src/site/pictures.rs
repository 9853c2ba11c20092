//! Pictures that the build draws, by running the product's own programs.
//!
//! Linking them here would make every `cargo xtask` wait for the figures to compile.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::files::read_bytes;
use crate::shell::{self, Run, announce};

/// Draws pictures. The default draws none, for a quick build.
#[derive(Default)]
pub struct Pictures {
    command: Option<PathBuf>,
    /// Gives each picture a file of its own, since several are drawn at once.
    drawn: AtomicUsize,
}

impl Pictures {
    /// Builds the command that draws them.
    pub fn build(release: bool) -> Result<Self> {
        announce("Building the command, to draw the site's pictures");
        let (flag, profile) = if release { ("--release", "release") } else { ("", "debug") };
        shell::command(&format!("cargo build --package perfect-play {flag}")).run()?;
        let name = format!("perfect-play{}", env::consts::EXE_SUFFIX);
        Ok(Self {
            command: Some(shell::target_folder().join(profile).join(name)),
            ..Self::default()
        })
    }

    /// Whether this build draws any.
    pub fn are_drawn(&self) -> bool {
        self.command.is_some()
    }

    /// The file that `render` writes for `figure` with these options, such as an `svg` or a `png`.
    pub fn render(&self, figure: &str, format: &str, options: &[&str]) -> Result<Option<Vec<u8>>> {
        let Some(command) = &self.command else { return Ok(None) };
        let number = self.drawn.fetch_add(1, Ordering::Relaxed);
        let file = command.with_file_name(format!("site-picture-{number}.{format}"));
        let mut render = Command::new(command);
        render.args(["render", figure, "--output"]).arg(&file).args(options);
        render.stdout(Stdio::null()).run()?;
        let picture = read_bytes(&file)?;
        fs::remove_file(file)?;
        Ok(Some(picture))
    }

    /// The front door as markup, as the wasm will draw it.
    pub fn front_door(&self, language: &str) -> Result<Option<String>> {
        if !self.are_drawn() {
            return Ok(None);
        }
        let line = "cargo run --quiet --package perfect-play-figure --example front_door";
        let markup = shell::command(line).arg(language).stderr(Stdio::inherit()).answer();
        markup.map(Some).with_context(|| format!("`{line}` failed"))
    }
}
