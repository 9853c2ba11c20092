//! What each command does, step by step.

use std::ffi::OsString;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::{env, thread};

use anyhow::{Context, Result, anyhow, ensure};

use crate::browser::{self, Extras};
use crate::shell::{self, Run, announce};
use crate::site::{self, Options};
use crate::toolchain::{self, Toolchain, WASM_TARGET};
use crate::translation;

const DEFAULT_PORT: u16 = 8080;
/// Scripts for a page, for a service worker and for Node have different globals.
const TYPED_SCRIPTS: [&str; 3] =
    ["tsconfig.json", "www/worker/tsconfig.json", "www/bench/tsconfig.json"];

/// Serves the page until interrupted. `Trunk.toml` has the server's settings.
pub fn serve(port: Option<u16>, dev: bool) -> Result<()> {
    let port = port.unwrap_or(DEFAULT_PORT);
    // Trunk would only find out after the build.
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}. Choose another with --port"))?;
    let mut trunk = toolchain::trunk(&format!("serve --port {port} --skip-version-check"))?;
    announce(&format!("Building the site, to serve it at http://localhost:{port}/"));
    trunk.args((!dev).then_some("--release")).run()
}

/// Builds the site in Trunk's staging folder, which Trunk then moves to `dist/`.
pub fn assemble() -> Result<()> {
    let staging = env::var_os("TRUNK_STAGING_DIR")
        .context("only Trunk runs this step. Run `cargo xtask build`")?;
    let release = env::var_os("TRUNK_PROFILE").is_some_and(|profile| profile == "release");
    site::build(Path::new(&staging), if release { Options::RELEASE } else { Options::DEV })
}

/// Builds `dist/`.
pub fn build_site(options: Options) -> Result<()> {
    announce("Building the site in dist/");
    site::build(Path::new("dist"), options)
}

/// Builds the release: the site and the command.
pub fn build(options: Options) -> Result<()> {
    build_site(options)?;
    announce("Building the command in target/release/");
    shell::command("cargo build --release --package perfect-play").run()
}

/// Runs every check, and stops at the first stage that fails.
pub fn test() -> Result<()> {
    let toolchain = Toolchain::ensure()?;
    let (checked, built) = thread::scope(|scope| {
        // Linking a release keeps only one core busy, and so does installing a browser.
        let building = scope.spawn(|| build(Options::RELEASE));
        (check_rust(&toolchain), building.join())
    });
    let extras = checked?;
    built.map_err(|_| anyhow!("the release was not built"))??;
    lint_scripts()?;

    announce("Testing in the browser");
    extras.run(&mut browser::command("npx playwright test")?)?;
    extras.report();
    Ok(())
}

/// Lints and tests all that needs no site. Gives the programs that it installed for the tests.
fn check_rust(toolchain: &Toolchain) -> Result<Extras> {
    browser::ensure_chromium()?;
    let extras = Extras::ensure()?.with_compilers()?;

    announce("Checking the translations");
    translation::report(None, false)?;

    announce("Linting the Rust code");
    shell::command("cargo fmt --all --check").run()?;
    shell::command("cargo clippy --workspace --all-targets -- -D warnings").run()?;
    shell::command("cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    // With no feature, libFuzzer is not built, and no C++ compiler is needed.
    let fuzz = "--manifest-path fuzz/Cargo.toml --target-dir target --no-default-features";
    shell::command(&format!("cargo clippy {fuzz} -- -D warnings")).run()?;
    let in_browser = format!("-p perfect-play-tools --target {WASM_TARGET}");
    let clippy = format!("cargo clippy {in_browser} -- -D warnings");
    toolchain.command(&clippy)?.run()?;

    announce("Testing the Rust code");
    // Apart, so that the libraries of this very program are not compiled a second time.
    shell::command("cargo test --package xtask --quiet").run()?;
    extras.run(&mut shell::command("cargo test --workspace --exclude xtask --quiet"))?;
    Ok(extras)
}

/// Lints all scripts, and checks the types of all but the tests.
pub fn lint_scripts() -> Result<()> {
    browser::ensure_packages()?;
    if !Path::new(site::TYPES).join("tools.d.ts").is_file() {
        build_site(Options::DEV)?;
    }
    announce("Linting the scripts");
    shell::command("npx eslint --max-warnings 0").run()?;
    TYPED_SCRIPTS.iter().try_for_each(|project| shell::command("npx tsc -p").arg(project).run())
}

/// Runs Playwright on `dist/` as it stands.
pub fn test_in_browser(port: Option<u16>, args: &[OsString]) -> Result<()> {
    ensure!(Path::new("dist/index.html").is_file(), "no site to test. Run `cargo xtask build`");
    let mut playwright = browser::command("npx playwright test")?;
    let args_have = |word| args.iter().any(|arg| arg.to_string_lossy().contains(word));
    let needs_extras = args_have("browsers") || args_have("export") || !args_have(".spec.js");
    let extras = if needs_extras { Extras::ensure()? } else { Extras::default() };
    if let Some(port) = port {
        playwright.env("PERFECT_PLAY_PORT", port.to_string());
    }
    extras.run(playwright.args(args))?;
    extras.report();
    Ok(())
}

/// Runs the crates' `benches/`, then each script of `www/bench/`, on a fresh release.
///
/// The scripts also measure the site in the folder `beside`, and print the ratios.
pub fn bench(beside: Option<&Path>) -> Result<()> {
    if let Some(folder) = beside {
        ensure!(folder.join("index.html").is_file(), "{} holds no site", folder.display());
    }
    build(Options::RELEASE)?;
    if shell::entries("crates")?.iter().any(|folder| folder.join("benches").is_dir()) {
        announce("Running the native benchmarks");
        shell::command("cargo bench --workspace --bench *").run()?;
    }
    for script in shell::entries("www/bench")? {
        if script.extension().is_some_and(|extension| extension == "js") {
            announce(&format!("Running {}", script.display()));
            browser::command("node")?.arg(script).args(beside).run()?;
        }
    }
    Ok(())
}
