//! Finds or installs what the tests need: npm packages, a Chromium and a Firefox.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::conda;
use crate::shell::{self, Run, announce};
use crate::toolchain::cache_folder;

/// Names the browser's program, for us and for `www/tests/support/browser.js`.
const CHROMIUM_SETTING: &str = "PERFECT_PLAY_CHROMIUM";
/// The same for `www/tests/support/firefox.js`.
const FIREFOX_SETTING: &str = "PERFECT_PLAY_FIREFOX";
/// Where macOS and Windows keep it, off `PATH`.
const FIREFOX_FOLDERS: [&str; 2] =
    ["/Applications/Firefox.app/Contents/MacOS", "C:/Program Files/Mozilla Firefox"];

/// Installs the npm packages, unless those of the current lock file are there.
pub fn ensure_packages() -> Result<()> {
    ensure!(
        shell::command("npm --version").answer().is_some(),
        "the tests and benchmarks need Node.js 20 or later, with npm. Install it from nodejs.org"
    );
    let changed = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") >= changed("package-lock.json") {
        return Ok(());
    }
    announce("Installing the npm packages");
    shell::command("npm ci --no-audit --no-fund").run().context("packages are missing")
}

/// A command whose scripts find the npm packages and a Chromium.
pub fn command(line: &str) -> Result<Command> {
    ensure_packages()?;
    if find_chromium().is_none() {
        install_chromium()?;
    }
    Ok(shell::command(line))
}

/// The browser that the tests would start.
fn find_chromium() -> Option<PathBuf> {
    let script =
        "import('./www/tests/support/browser.js').then((b) => console.log(b.chromiumPath))";
    let path = shell::command("node --eval").arg(script).answer()?;
    Path::new(&path).is_file().then(|| path.into())
}

fn install_chromium() -> Result<()> {
    if let Some(path) = env::var_os(CHROMIUM_SETTING).filter(|path| !path.is_empty()) {
        bail!("{CHROMIUM_SETTING} is {}, which is not a file", path.display());
    }
    let download = "npx playwright install chromium --no-shell";
    announce("Installing Playwright's Chromium");
    if shell::command(download).run().is_ok() {
        return Ok(());
    }
    let advice = format!("no Chromium was found. Set {CHROMIUM_SETTING}, or run `{download}`");
    ensure!(can_use_apt(), advice);
    announce("Playwright cannot, so apt-get installs the system's Chromium");
    apt_install("chromium").context(advice)
}

/// Lets the scripts of `command` find a Firefox too.
pub fn add_firefox(command: &mut Command) -> Result<()> {
    let path = match env::var_os(FIREFOX_SETTING).filter(|path| !path.is_empty()) {
        Some(path) if Path::new(&path).is_file() => path.into(),
        Some(path) => bail!("{FIREFOX_SETTING} is {}, which is not a file", path.display()),
        None => ensure_firefox()?,
    };
    command.env(FIREFOX_SETTING, path);
    Ok(())
}

fn ensure_firefox() -> Result<PathBuf> {
    let prefix = cache_folder()?.join("firefox");
    let mut folders = shell::search_path();
    folders.extend(FIREFOX_FOLDERS.map(PathBuf::from));
    folders.push(prefix.join("bin"));
    // Ubuntu's may be a stub, and conda-forge's only starts where the system has GTK.
    let starts = |path: &PathBuf| Command::new(path).arg("--version").answer().is_some();
    let find = || {
        let names = ["firefox", "firefox-esr"].iter();
        names.filter_map(|name| shell::find_in(&folders, name)).find(starts)
    };
    if find().is_none() {
        conda::try_install(&prefix, "firefox");
    }
    let advice = format!(
        "no Firefox was found. Install it, or run `npx browsers install firefox@stable` and set \
         {FIREFOX_SETTING} to the path that it prints"
    );
    if find().is_none() && can_use_apt() {
        announce("Installing the system's Firefox");
        apt_install("firefox-esr").with_context(|| advice.clone())?;
    }
    find().context(advice)
}

/// As in a container. We never ask for more rights than we have.
fn can_use_apt() -> bool {
    let is_root = shell::command("id -u").answer().is_some_and(|user| user == "0");
    is_root && shell::command("apt-get --version").answer().is_some()
}

fn apt_install(package: &str) -> Result<()> {
    shell::command("apt-get update -qq").run()?;
    let mut install = shell::command("apt-get install -qq --yes");
    install.arg(package).env("DEBIAN_FRONTEND", "noninteractive").run()
}
