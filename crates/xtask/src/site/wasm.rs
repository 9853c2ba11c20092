//! Compiles the three entry points to wasm, each with the script that binds it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use anyhow::{Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::files::{read, read_bytes, write};
use crate::shell::Run;
use crate::toolchain::{self, Toolchain, WASM_TARGET};

/// Where each role's type declarations are kept for `tsconfig.json`.
pub const TYPES: &str = "target/types";

/// Browsers compile a function when it is first called, so functions are kept small and apart.
/// In order of name, like stands beside like, where gzip can see it.
const WASM_OPT_FLAGS: &str = "-Oz --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-simd --skip-pass=merge-similar-functions --one-caller-inline-max-function-size=30 \
    --reorder-functions-by-name --strip-debug";

/// What a wasm is for. Each holds all of the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// The element and the solver, for embeds.
    Player,
    /// The page without its tools.
    Page,
    /// The page with Share, Present, decks and the file picker.
    Tools,
}

impl Role {
    /// From the smallest to the largest.
    pub const ALL: [Self; 3] = [Self::Player, Self::Page, Self::Tools];

    /// What the loader's scripts call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Page => "page",
            Self::Tools => "tools",
        }
    }

    /// The name of its wasm among the site's assets.
    pub fn binary(self) -> String {
        format!("wasm/{}.wasm", self.name())
    }

    /// The name of the module that binds it.
    pub fn script(self) -> String {
        format!("wasm/{}.js", self.name())
    }

    fn package(self) -> &'static str {
        match self {
            Self::Player => "perfect-play-player",
            Self::Page => "perfect-play-web",
            Self::Tools => "perfect-play-tools",
        }
    }
}

/// A compiled entry point.
#[derive(Clone)]
pub struct Wasm {
    pub binary: Vec<u8>,
    pub script: String,
    types: String,
}

/// The wasm of each role. Unless it is a `release`, the largest stands in for them all.
pub fn build(roles: &[Role], release: bool) -> Result<BTreeMap<Role, Wasm>> {
    let toolchain = Toolchain::ensure()?;
    let built = if release {
        build_releases(&toolchain, roles)?
    } else {
        vec![build_unoptimised(&toolchain)?; roles.len()]
    };
    for (role, wasm) in roles.iter().zip(&built) {
        write(&Path::new(TYPES).join(format!("{}.d.ts", role.name())), wasm.types.as_bytes())?;
    }
    Ok(roles.iter().copied().zip(built).collect())
}

fn build_unoptimised(toolchain: &Toolchain) -> Result<Wasm> {
    let package = Role::Tools.package();
    toolchain.command(&format!("cargo build --package {package} --target {WASM_TARGET}"))?.run()?;
    let output = Output::new(toolchain, "debug", Role::Tools);
    if output.is_stale() {
        output.bind(true)?;
    }
    output.read()
}

fn build_releases(toolchain: &Toolchain, roles: &[Role]) -> Result<Vec<Wasm>> {
    let (wasm_opt, flags) = (&toolchain::wasm_opt()?, toolchain.remap_flags()?);
    // Linking keeps one core busy, so each wasm is finished on another while the next is linked.
    thread::scope(|scope| {
        let mut finishing = Vec::new();
        for &role in roles {
            let what = format!("--package {} --lib --crate-type cdylib", role.package());
            toolchain
                .command(&format!("cargo rustc {what} --profile wasm --target {WASM_TARGET}"))?
                // Cargo adds these to the flags of .cargo/config.toml.
                .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", &flags)
                .run()?;
            finishing.push(scope.spawn(move || {
                let output = Output::new(toolchain, "wasm", role);
                // wasm-opt sorts the functions by name, and then drops the names.
                output.bind(wasm_opt.is_some())?;
                wasm_opt.iter().try_for_each(|program| output.optimise(program))?;
                output.read()
            }));
        }
        let finished = finishing.into_iter().map(|thread| thread.join());
        finished.map(|wasm| wasm.map_err(|_| anyhow!("a wasm was not finished"))?).collect()
    })
}

/// What Cargo compiled for a role, and the folder in which it is made ready for a browser.
struct Output {
    compiled: PathBuf,
    folder: PathBuf,
}

impl Output {
    fn new(toolchain: &Toolchain, profile: &str, role: Role) -> Self {
        let target = toolchain.target_folder().join(WASM_TARGET).join(profile);
        let compiled = target.join(role.package().replace('-', "_")).with_extension("wasm");
        Self { compiled, folder: target.join("bound").join(role.name()) }
    }

    fn binary(&self) -> PathBuf {
        self.folder.join("app_bg.wasm")
    }

    fn is_stale(&self) -> bool {
        let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        changed(&self.folder.join("app.d.ts")) <= changed(&self.compiled)
    }

    fn bind(&self, keeps_names: bool) -> Result<()> {
        if self.folder.exists() {
            fs::remove_dir_all(&self.folder)?;
        }
        Bindgen::new()
            .input_path(&self.compiled)
            .out_name("app")
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_producers_section(true)
            .remove_name_section(!keeps_names)
            .generate(&self.folder)
    }

    fn optimise(&self, wasm_opt: &Path) -> Result<()> {
        let mut command = Command::new(wasm_opt);
        command.args(WASM_OPT_FLAGS.split_whitespace()).arg(self.binary());
        command.arg("--output").arg(self.binary()).run()
    }

    fn read(&self) -> Result<Wasm> {
        ensure!(
            !self.folder.join("snippets").exists(),
            "the offline file cannot hold wasm-bindgen's snippets: move that code to www/loader/"
        );
        // Chromium then compiles the bindings as they download, and not within the first step.
        let hint = "//# allFunctionsCalledOnLoad\n";
        Ok(Wasm {
            binary: read_bytes(self.binary())?,
            script: hint.to_owned() + &read(self.folder.join("app.js"))?,
            types: read(self.folder.join("app.d.ts"))?,
        })
    }
}
