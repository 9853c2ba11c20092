//! Finds or installs what the tests need: npm packages, browsers, ffmpeg, a font and compilers.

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
/// Names WebKit's WebDriver server, for `www/tests/support/webkit.js`.
const WEBKIT_SETTING: &str = "PERFECT_PLAY_WEBKIT";
/// Where macOS and Windows keep Firefox, off `PATH`.
const FIREFOX_FOLDERS: [&str; 2] =
    ["/Applications/Firefox.app/Contents/MacOS", "C:/Program Files/Mozilla Firefox"];
/// Each program, with its package in apt and in conda-forge.
const COMPILERS: [(&str, &str, &str); 3] = [
    ("python3", "python3", "python"),
    ("g++", "g++", "gxx"),
    ("javac", "default-jdk-headless", "openjdk"),
];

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
    ensure_chromium()?;
    Ok(shell::command(line))
}

/// Installs the npm packages, and a Chromium unless they find one.
pub fn ensure_chromium() -> Result<()> {
    ensure_packages()?;
    find_chromium().map_or_else(install_chromium, |_| Ok(()))
}

/// The browser that the tests would start.
fn find_chromium() -> Option<PathBuf> {
    let script =
        "import('./www/tests/support/browser.js').then((b) => console.log(b.chromiumPath))";
    let path = shell::command("node --eval").arg(script).answer()?;
    Path::new(&path).is_file().then(|| path.into())
}

fn install_chromium() -> Result<()> {
    chosen_program(CHROMIUM_SETTING)?;
    let download = "npx playwright install chromium --no-shell";
    announce("Installing Playwright's Chromium");
    if shell::command(download).run().is_ok() {
        return Ok(());
    }
    let advice = format!("no Chromium was found. Set {CHROMIUM_SETTING}, or run `{download}`");
    ensure!(can_use_apt(), advice);
    announce("Playwright cannot, so apt-get installs the system's Chromium");
    apt_install("chromium-headless-shell").context(advice)
}

/// The programs that only some tests need, as far as they can be had.
#[derive(Default)]
pub struct Extras {
    firefox: Option<PathBuf>,
    webkit: Option<PathBuf>,
    ffmpeg: Option<PathBuf>,
    compilers: Vec<PathBuf>,
    /// Which tests cannot run, and why.
    skipped: Vec<String>,
}

impl Extras {
    /// Finds or installs them. A missing browser is an error only where `CI` is set.
    pub fn ensure() -> Result<Self> {
        let (mut extras, in_ci) = (Self::default(), shell::setting("CI").is_some());
        let firefox = chosen_program(FIREFOX_SETTING)?.map_or_else(ensure_firefox, Ok);
        extras.firefox = extras.optional(firefox, "the tests in Firefox", in_ci)?;
        let webkit = chosen_program(WEBKIT_SETTING)?.map_or_else(ensure_webkit, Ok);
        extras.webkit = extras.optional(webkit, "the tests in WebKit", in_ci)?;
        extras.ffmpeg = Some(ensure_ffmpeg()?);
        extras.optional(ensure_chinese_font(), "the drawing of Chinese", in_ci)?;
        Ok(extras)
    }

    /// Also finds or installs what the programs of `www/code/` need, besides Node.js and Rust.
    pub fn with_compilers(mut self) -> Result<Self> {
        for (program, of_apt, of_conda) in COMPILERS {
            let found = ensure_compiler(program, of_apt, of_conda);
            let tests = format!("the tests that need {program}");
            let found = self.optional(found, &tests, shell::setting("CI").is_some())?;
            self.compilers.extend(found);
        }
        Ok(self)
    }

    fn optional(
        &mut self,
        program: Result<PathBuf>,
        tests: &str,
        in_ci: bool,
    ) -> Result<Option<PathBuf>> {
        match program {
            Ok(path) => Ok(Some(path)),
            Err(error) if in_ci => Err(error.context(format!("CI may not skip {tests}"))),
            Err(error) => {
                self.skipped.push(format!("Skipped {tests}: {error:#}"));
                Ok(None)
            }
        }
    }

    /// Runs tests that can find these programs.
    pub fn run(&self, tests: &mut Command) -> Result<()> {
        for (setting, path) in [(FIREFOX_SETTING, &self.firefox), (WEBKIT_SETTING, &self.webkit)] {
            tests.envs(path.iter().map(|path| (setting, path)));
        }
        let mut folders = shell::search_path();
        folders.extend(self.ffmpeg.as_deref().and_then(Path::parent).map(Path::to_owned));
        for folder in self.compilers.iter().filter_map(|path| path.parent()) {
            // Our own install must come before a stub of the system's.
            if !folders.iter().any(|known| known == folder) {
                folders.insert(0, folder.to_owned());
            }
        }
        tests.env("PATH", env::join_paths(folders)?).run()
    }

    /// Says which tests could not run.
    pub fn report(&self) {
        self.skipped.iter().for_each(|line| announce(line));
    }
}

/// The program that a setting names. A wrong setting is never a reason to skip tests.
fn chosen_program(setting: &str) -> Result<Option<PathBuf>> {
    let path = shell::setting(setting).map(PathBuf::from);
    if let Some(path) = path.as_ref().filter(|path| !path.is_file()) {
        bail!("{setting} is {}, which is not a file", path.display());
    }
    Ok(path)
}

fn ensure_webkit() -> Result<PathBuf> {
    const PACKAGES: &str = "webkit2gtk-driver xvfb xauth";
    let on_path = |name| shell::find_in(&shell::search_path(), name);
    let find = || on_path("Xvfb").and(on_path("WebKitWebDriver"));
    let advice = format!("no WebKit was found. On Debian or Ubuntu, install `{PACKAGES}`");
    if find().is_none() && can_use_apt() {
        announce("Installing the system's WebKit");
        apt_install(PACKAGES).with_context(|| advice.clone())?;
    }
    find().context(advice)
}

fn ensure_ffmpeg() -> Result<PathBuf> {
    let prefix = cache_folder()?.join("ffmpeg");
    let folders = [shell::search_path(), vec![prefix.join("bin")]].concat();
    let find = || shell::find_in(&folders, "ffmpeg");
    let advice = "the tests of clips need ffmpeg. Install it with your package manager";
    if find().is_none() && can_use_apt() {
        announce("Installing the system's ffmpeg");
        apt_install("ffmpeg").context(advice)?;
    }
    if find().is_none() {
        conda::try_install(&prefix, "ffmpeg");
    }
    find().context(advice)
}

fn ensure_chinese_font() -> Result<PathBuf> {
    const PACKAGE: &str = "fonts-wqy-microhei";
    let find = || {
        let fonts = shell::command("fc-list :lang=zh-cn file").answer()?;
        fonts.lines().next().map(PathBuf::from)
    };
    let advice = format!("no Chinese font was found. On Debian or Ubuntu, install `{PACKAGE}`");
    if find().is_none() && can_use_apt() {
        announce("Installing a Chinese font");
        apt_install(PACKAGE).with_context(|| advice.clone())?;
    }
    find().context(advice)
}

fn ensure_compiler(program: &str, of_apt: &str, of_conda: &str) -> Result<PathBuf> {
    let prefix = cache_folder()?.join(of_conda);
    let folders = [vec![prefix.join("bin")], shell::search_path()].concat();
    // macOS has stubs that only offer to install the program.
    let starts = |path: &PathBuf| Command::new(path).arg("--version").answer().is_some();
    let find = || shell::find_in(&folders, program).filter(starts);
    let advice = format!("no {program} was found. On Debian or Ubuntu, install `{of_apt}`");
    if find().is_none() && can_use_apt() {
        announce(&format!("Installing the system's {of_apt}"));
        apt_install(of_apt).with_context(|| advice.clone())?;
    }
    if find().is_none() {
        conda::try_install(&prefix, of_conda);
    }
    find().context(advice)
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

fn apt_install(packages: &str) -> Result<()> {
    shell::command("apt-get update -qq").run()?;
    let mut install = shell::command("apt-get install -qq --yes");
    install.args(packages.split(' ')).env("DEBIAN_FRONTEND", "noninteractive").run()
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;

    use super::Extras;

    #[test]
    fn a_missing_program_skips_its_tests_but_never_in_ci() {
        let mut extras = Extras::default();
        assert!(extras.optional(Err(anyhow!("no WebKit")), "its tests", true).is_err());
        assert_eq!(extras.optional(Err(anyhow!("no WebKit")), "its tests", false).unwrap(), None);
        assert_eq!(extras.skipped, ["Skipped its tests: no WebKit"]);
    }
}
