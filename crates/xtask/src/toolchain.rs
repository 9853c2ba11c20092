//! Finds or installs what turns Rust into the site: the wasm target, wasm-opt, and Trunk to
//! serve it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::conda;
use crate::shell::{self, Run, announce};

/// The target that the page is built for.
pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
/// Trunk's lock file holds a libdeflate whose AVX-512 code GCC 16 rejects. These leave that code out.
const TRUNK_CFLAGS: &str = "-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI \
                            -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ";
/// Older ones, such as Debian 12's, reject our flags or today's WebAssembly.
const OLDEST_WASM_OPT: u32 = 121;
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
        Ok(toolchain)
    }

    /// A command that sees this toolchain.
    pub fn command(&self, line: &str) -> Result<Command> {
        let mut command = shell::command_in(&self.folders, line);
        command.env("PATH", env::join_paths(&self.folders)?);
        command.env("CARGO_TARGET_DIR", std::path::absolute(self.target_folder())?);
        if self.from_conda {
            command.env_remove("CARGO");
        }
        Ok(command)
    }

    /// Where its Cargo builds.
    pub fn target_folder(&self) -> PathBuf {
        // Two compilers in one target folder would keep rebuilding each other's work.
        shell::target_folder().join(if self.from_conda { "conda" } else { "" })
    }

    /// Flags that keep this machine's folders out of the wasm's panic messages.
    pub fn remap_flags(&self) -> Result<String> {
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
}

/// A command of Trunk's, which is installed if need be.
pub fn trunk(arguments: &str) -> Result<Command> {
    let root = cache_folder()?.join(format!("trunk-{TRUNK_VERSION}"));
    let folders = [vec![root.join("bin")], shell::search_path()].concat();
    let (series, _patch) = TRUNK_VERSION.rsplit_once('.').unwrap_or_default();
    let found = shell::command_in(&folders, "trunk --version").answer();
    if !found.is_some_and(|found| found.contains(&format!(" {series}.")))
        && !conda::try_install(&root, &format!("trunk={TRUNK_VERSION}"))
    {
        compile_trunk(&root)?;
    }
    Ok(shell::command_in(&folders, &format!("trunk {arguments}")))
}

/// A wasm-opt that is new enough, if one can be had. The site works without it.
pub fn wasm_opt() -> Result<Option<PathBuf>> {
    let prefix = cache_folder()?.join("binaryen");
    let folders = [vec![prefix.join("bin")], shell::search_path()].concat();
    let fits = |path: &PathBuf| {
        Command::new(path).arg("--version").answer().is_some_and(|answer| is_new_enough(&answer))
    };
    let find =
        || folders.chunks(1).filter_map(|folder| shell::find_in(folder, "wasm-opt")).find(fits);
    if find().is_none() {
        conda::try_install(&prefix, &format!("binaryen>={OLDEST_WASM_OPT}"));
    }
    let found = find();
    if found.is_none() {
        announce(&format!(
            "No wasm-opt {OLDEST_WASM_OPT} or later was found, so the site will be a little \
             larger. `npm install --global binaryen` installs one"
        ));
    }
    Ok(found)
}

fn is_new_enough(wasm_opt_version: &str) -> bool {
    let number = wasm_opt_version.split_whitespace().find_map(|word| word.parse::<u32>().ok());
    number >= Some(OLDEST_WASM_OPT)
}

fn compile_trunk(root: &Path) -> Result<()> {
    let line = format!("cargo install trunk --version {TRUNK_VERSION} --locked");
    announce(&format!("Installing {}: it takes a few minutes, once", root.display()));
    shell::command(&line)
        .arg("--root")
        .arg(root)
        .env("CFLAGS", TRUNK_CFLAGS)
        // Halves the wait, and Trunk is not what a build waits for.
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1")
        .env("CARGO_PROFILE_RELEASE_LTO", "off")
        .run()
        .with_context(|| {
            format!("Trunk is missing. Run `{line}` with CFLAGS set to `{TRUNK_CFLAGS}`")
        })
}

fn home_folder() -> Result<PathBuf> {
    env::home_dir().context("cannot find the home folder")
}

/// Where tools are installed, so that every clone shares them.
pub fn cache_folder() -> Result<PathBuf> {
    let setting = |name| shell::setting(name).map(PathBuf::from);
    let folder = match (setting("PERFECT_PLAY_CACHE"), setting("XDG_CACHE_HOME")) {
        (Some(folder), _) => folder,
        (None, Some(caches)) => caches.join("perfect-play"),
        (None, None) => home_folder()?.join(".cache/perfect-play"),
    };
    Ok(std::path::absolute(folder)?)
}

#[cfg(test)]
mod tests {
    use super::is_new_enough;

    #[test]
    fn an_old_wasm_opt_is_passed_over() {
        assert!(!is_new_enough("wasm-opt version 108"));
        assert!(!is_new_enough("no such program"));
        assert!(is_new_enough("wasm-opt version 121 (version_121)"));
    }
}
