//! Finds or installs what the tests need: npm packages and a Chromium.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{self, Run, announce};

/// Names the browser's program, for us and for `www/tests/support/browser.js`.
const CHROMIUM_SETTING: &str = "PERFECT_PLAY_CHROMIUM";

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
    // As in a container. We never ask for more rights than we have.
    let is_root = shell::command("id -u").answer().is_some_and(|user| user == "0");
    ensure!(is_root && shell::command("apt-get --version").answer().is_some(), advice);
    announce("Playwright cannot, so apt-get installs the system's Chromium");
    shell::command("apt-get update -qq")
        .run()
        .and_then(|()| {
            let mut install = shell::command("apt-get install -qq --yes chromium");
            install.env("DEBIAN_FRONTEND", "noninteractive").run()
        })
        .context(advice)
}
