//! Finds or installs what turns Rust into the site: the wasm target, Trunk, wasm-bindgen, wasm-opt.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::conda;
use crate::shell::{self, Run, announce};

/// The target that the page is built for.
pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
/// conda-forge's wasm library only fits the compiler of the same version.
const CONDA_RUST_VERSION: &str = "1.96.0";

/// A Rust that can build the page, and its tools.
pub struct Toolchain {
    /// Where programs are looked for: our own installs, then `PATH`.
    folders: Vec<PathBuf>,
    /// Whether the compiler is conda-forge's and not the user's own.
    from_conda: bool,
}

impl Toolchain {
    /// Finds the toolchain, and installs whatever it lacks.
    pub fn ensure() -> Result<Self> {
        let cache = cache_folder()?;
        let mut toolchain = Self { folders: shell::search_path(), from_conda: false };
        toolchain.ensure_wasm_target(&cache)?;
        toolchain.ensure_trunk(&cache)?;
        toolchain.ensure_wasm_bindgen(&cache)?;
        toolchain.look_for_wasm_opt(&cache);
        Ok(toolchain)
    }

    /// A command that sees this toolchain.
    pub fn command(&self, line: &str) -> Result<Command> {
        let mut command = shell::command_in(&self.folders, line);
        command.env("PATH", env::join_paths(&self.folders)?);
        if self.from_conda {
            // Two compilers in one target folder would keep rebuilding each other's work.
            command.env("CARGO_TARGET_DIR", env::current_dir()?.join("target/conda"));
            command.env_remove("CARGO");
        }
        Ok(command)
    }

    /// Runs a Trunk command, such as `build`.
    pub fn run_trunk(&self, action: &str, dev: bool) -> Result<()> {
        if !dev && !self.has("wasm-opt") {
            announce("Trunk downloads wasm-opt once. If it cannot, install the package `binaryen`");
        }
        let mut trunk = self.command(&format!("trunk {action} --skip-version-check"))?;
        if !dev {
            // Cargo adds these to the flags of .cargo/config.toml.
            trunk.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", self.remap_flags()?);
            trunk.arg("--release");
        }
        trunk.run()
    }

    /// Flags that keep this machine's folders out of the wasm's panic messages.
    fn remap_flags(&self) -> Result<String> {
        let cargo_home =
            env::var_os("CARGO_HOME").map_or(home_folder()?.join(".cargo"), Into::into);
        // The registry's folder does not exist before the first download.
        self.command("cargo fetch --quiet")?.run()?;
        let mut folders = shell::entries(cargo_home.join("registry").join("src"))?;
        folders.extend(self.ask("rustc --print sysroot").map(PathBuf::from));
        let flags = folders
            .iter()
            .map(|folder| format!("--remap-path-prefix={}=", folder.display()))
            // Cargo splits the variable at white space, and knows no quoting.
            .filter(|flag| !flag.contains(char::is_whitespace));
        Ok(flags.collect::<Vec<_>>().join(" "))
    }

    fn ask(&self, line: &str) -> Option<String> {
        shell::command_in(&self.folders, line).answer()
    }

    fn has(&self, program: &str) -> bool {
        shell::find_in(&self.folders, program).is_some()
    }

    fn has_wasm_target(&self) -> bool {
        self.ask(&format!("rustc --print target-libdir --target {WASM_TARGET}"))
            .is_some_and(|library| Path::new(&library).is_dir())
    }

    fn ensure_wasm_target(&mut self, cache: &Path) -> Result<()> {
        if self.has_wasm_target() {
            return Ok(());
        }
        let prefix = cache.join("conda");
        if !prefix.join("lib/rustlib").join(WASM_TARGET).is_dir() {
            let add_target = format!("rustup target add {WASM_TARGET}");
            announce("Installing Rust's WebAssembly target");
            if shell::command(&add_target).run().is_ok() && self.has_wasm_target() {
                return Ok(());
            }
            let version = CONDA_RUST_VERSION;
            let rust = format!("rust={version} rust-std-{WASM_TARGET}={version}");
            ensure!(
                conda::try_install(&prefix, &rust),
                "Rust's WebAssembly target is missing. Run `{add_target}`"
            );
        }
        self.folders.insert(0, prefix.join("bin"));
        self.from_conda = true;
        Ok(())
    }

    fn ensure_trunk(&mut self, cache: &Path) -> Result<()> {
        let root = cache.join(format!("trunk-{TRUNK_VERSION}"));
        self.folders.insert(0, root.join("bin"));
        let (series, _patch) = TRUNK_VERSION.rsplit_once('.').unwrap_or_default();
        if self.ask("trunk --version").is_some_and(|found| found.contains(&format!(" {series}."))) {
            return Ok(());
        }
        if conda::try_install(&root, &format!("trunk={TRUNK_VERSION}")) {
            return Ok(());
        }
        cargo_install(&format!("trunk --version {TRUNK_VERSION} --locked"), &root)
    }

    fn ensure_wasm_bindgen(&mut self, cache: &Path) -> Result<()> {
        let lock_file = fs::read_to_string("Cargo.lock").context("cannot read Cargo.lock")?;
        let version =
            locked_version(&lock_file, "wasm-bindgen").context("Cargo.lock lacks wasm-bindgen")?;
        let root = cache.join(format!("wasm-bindgen-{version}"));
        self.folders.insert(0, root.join("bin"));
        let wanted = format!("wasm-bindgen {version}");
        if self.ask("wasm-bindgen --version").is_some_and(|found| found == wanted) {
            return Ok(());
        }
        // Trunk would download it, but not every network that reaches crates lets it.
        cargo_install(&format!("wasm-bindgen-cli --version {version} --bin wasm-bindgen"), &root)
    }

    /// If this finds none, Trunk downloads one.
    fn look_for_wasm_opt(&mut self, cache: &Path) {
        let prefix = cache.join("binaryen");
        self.folders.insert(0, prefix.join("bin"));
        if !self.has("wasm-opt") {
            conda::try_install(&prefix, "binaryen");
        }
    }
}

fn cargo_install(what: &str, root: &Path) -> Result<()> {
    let line = format!("cargo install {what}");
    announce(&format!("Installing {}: it takes a few minutes, once", root.display()));
    shell::command(&line)
        .arg("--root")
        .arg(root)
        // Halves the wait, and neither tool is what a build waits for.
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1")
        .env("CARGO_PROFILE_RELEASE_LTO", "off")
        .run()
        .with_context(|| format!("a tool is missing. Run `{line}`"))
}

fn home_folder() -> Result<PathBuf> {
    env::home_dir().context("cannot find the home folder")
}

/// Where tools are installed, so that every clone shares them.
pub fn cache_folder() -> Result<PathBuf> {
    let setting = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let folder = match (setting("PERFECT_PLAY_CACHE"), setting("XDG_CACHE_HOME")) {
        (Some(folder), _) => folder,
        (None, Some(caches)) => caches.join("perfect-play"),
        (None, None) => home_folder()?.join(".cache/perfect-play"),
    };
    Ok(std::path::absolute(folder)?)
}

fn locked_version<'a>(lock_file: &'a str, package: &str) -> Option<&'a str> {
    let name_line = format!("name = \"{package}\"");
    let version_line = lock_file.lines().skip_while(|line| *line != name_line).nth(1)?;
    version_line.strip_prefix("version = \"")?.strip_suffix('"')
}

#[cfg(test)]
mod tests {
    use super::locked_version;

    #[test]
    fn reads_the_version_of_exactly_the_named_package() {
        let lock_file = "name = \"a-macro\"\r\nversion = \"1.0\"\r\n\r\n\
                         name = \"a\"\r\nversion = \"2.0\"\r\n";
        assert_eq!(locked_version(lock_file, "a"), Some("2.0"));
        assert_eq!(locked_version(lock_file, "b"), None);
    }
}
