//! Runs the command under caps, so that a runaway fails a test and spares the machine.

use std::io::Write;
use std::process::{Command, Output, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_perfect-play");
const CPU_SECONDS: u32 = 120;

/// The command, with at most this much memory. Only Linux enforces the caps.
pub struct Capped {
    pub megabytes: u32,
}

impl Capped {
    /// What it prints, when it must succeed.
    pub fn answer(&self, args: &str, input: &str) -> String {
        let output = self.run(args, input);
        assert!(output.status.success() && output.stderr.is_empty(), "{args}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Its message, when it must refuse. A panic or a signal is no refusal.
    pub fn refusal(&self, args: &str, input: &str) -> String {
        let output = self.run(args, input);
        let refused = matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty();
        assert!(refused && output.stderr.starts_with(b"error: "), "{args}: {output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    fn run(&self, args: &str, input: &str) -> Output {
        let mut command = Command::new(PROGRAM);
        if cfg!(target_os = "linux") {
            let caps = format!("ulimit -v {} && ulimit -t {CPU_SECONDS}", self.megabytes * 1_000);
            command = Command::new("sh");
            command.args(["-c", &format!("{caps} && exec \"$0\" \"$@\""), PROGRAM]);
        }
        command.args(args.split(' '));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // It may refuse before it has read everything.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap()
    }
}
