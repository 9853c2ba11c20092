//! A folder of programs, and the command at work in it.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs, io};

use serde_json::Value;
use tempfile::TempDir;

/// A version manager's stand-in for Python takes longer to start than our programs take to run.
static PATH_TO_PYTHON: LazyLock<OsString> = LazyLock::new(|| {
    let script = "import os, sys; print(os.path.dirname(sys.executable), end=os.pathsep)";
    let found = Command::new("python3").args(["-c", script]).output().unwrap();
    let mut path = OsString::from(String::from_utf8(found.stdout).unwrap());
    path.extend(env::var_os("PATH"));
    path
});

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// An empty one, unless the test must be skipped because `compiler` is missing.
    pub fn needing(compiler: &str) -> Option<Self> {
        if Command::new(compiler).arg("--version").output().is_ok_and(|ran| ran.status.success()) {
            return Some(Self::new());
        }
        let is_in_ci = env::var_os("CI").is_some_and(|value| !value.is_empty());
        assert!(!is_in_ci, "CI may not skip a test, and there is no {compiler}");
        // Unlike `eprintln!`, this shows for a test that passes.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let _ = writeln!(io::stderr(), "Skipped {test}: there is no {compiler}");
        None
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// `line` is split as a shell would.
    pub fn command(&self, program: &str, line: &str) -> Command {
        let mut command = Command::new(program);
        if line.contains("python3") {
            command.env("PATH", &*PATH_TO_PYTHON);
        }
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command
    }

    pub fn perfect_play(&self, line: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_perfect-play"), line)
    }

    pub fn run(&self, line: &str) -> Output {
        self.perfect_play(line).output().unwrap()
    }

    pub fn json(&self, line: &str) -> Value {
        let output = self.run(line);
        let value: Value =
            serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{line}: {output:?}"));
        assert_eq!(output.status.code(), Some((value["ok"] == false).into()), "{line}: {value}");
        value
    }

    /// Its message, when it must refuse.
    pub fn refusal(&self, line: &str) -> String {
        let output = self.run(line);
        let is_refused = matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty();
        assert!(is_refused, "{line}: {output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    /// Checks that every process that [`START_HELPER`] noted has ended.
    pub fn assert_none_left(&self) {
        let noted = fs::read_to_string(self.path("processes")).unwrap();
        assert!(!noted.is_empty());
        for id in noted.split_whitespace().filter(|_| cfg!(target_os = "linux")) {
            // A zombie has ended, and has no command line.
            let has_ended =
                || fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default().is_empty();
            assert!(soon(has_ended), "process {id} is still running");
        }
    }
}

/// Python that starts a second process, and notes the ids of both.
pub const START_HELPER: &str = r#"
import os, subprocess, sys, time
helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(90)"])
with open("processes", "a") as noted:
    print(os.getpid(), helper.pid, file=noted)
"#;

/// Whether `holds` comes true within half a minute.
pub fn soon(holds: impl Fn() -> bool) -> bool {
    let pause = |_: &_| std::thread::sleep(std::time::Duration::from_millis(10));
    (0..3_000).inspect(pause).any(|_| holds())
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text"))
}
