//! A process with all that it starts, so that none of them outlives the command.
//!
//! Only Unix has such groups. Elsewhere the process itself is ended.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

/// Dropping it ends every process in it.
pub struct Group {
    leader: Child,
    is_ended: bool,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Self { leader: system::spawn(command)?, is_ended: false })
    }

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        Some((self.leader.stdin.take()?, self.leader.stdout.take()?, self.leader.stderr.take()?))
    }

    /// How the first process ended, if it has. The rest of the group then ends too.
    pub fn status(&mut self) -> Option<ExitStatus> {
        let status = self.leader.try_wait().ok().flatten()?;
        self.end();
        Some(status)
    }

    pub fn end(&mut self) {
        if !std::mem::replace(&mut self.is_ended, true) {
            system::kill_group(&self.leader);
            let _ = self.leader.kill().and_then(|()| self.leader.wait());
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, PoisonError};
    use std::{io, thread};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// The groups that are running. There is no list until signals are watched.
    fn running() -> MutexGuard<'static, Option<Vec<Pid>>> {
        static RUNNING: Mutex<Option<Vec<Pid>>> = Mutex::new(None);
        RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        let mut running = running();
        if running.is_none() {
            watch_signals()?;
        }
        let groups = running.get_or_insert_default();
        command.process_group(0).spawn().inspect(|child| groups.push(Pid::from_child(child)))
    }

    pub fn kill_group(leader: &Child) {
        let group = Pid::from_child(leader);
        let _ = kill_process_group(group, Signal::KILL);
        running().iter_mut().for_each(|groups| groups.retain(|&other| other != group));
    }

    /// Ctrl-C reaches only our own group, so we end the others before we obey it.
    fn watch_signals() -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let watch = move || {
            for signal in &mut signals {
                // Holding the list keeps another program from starting meanwhile.
                let running = running();
                running
                    .iter()
                    .flatten()
                    .for_each(|&group| _ = kill_process_group(group, Signal::KILL));
                let _ = emulate_default_handler(signal);
            }
        };
        thread::Builder::new().spawn(watch).map(drop)
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;
    use std::process::{Child, Command};

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill_group(_leader: &Child) {}
}
