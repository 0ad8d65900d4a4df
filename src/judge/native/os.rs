//! Everything about processes that differs between operating systems.

use std::{
    io,
    process::{Child, Command},
    time::Duration,
};

use crate::judge::runner::Exit;

/// What a program and its children use.
#[derive(Default)]
pub struct Usage {
    /// The memory, in bytes.
    pub memory: u64,
    /// The processor time. It is `None` where the system cannot tell it, and the clock is used
    /// instead.
    pub cpu: Option<Duration>,
}

/// A process with everything that it starts. Dropping it ends them all.
pub struct Group {
    leader: Child,
    ended: Option<Exit>,
}

impl Drop for Group {
    fn drop(&mut self) {
        self.finish();
    }
}

#[cfg(unix)]
impl Group {
    pub fn spawn(command: &mut Command, time: Duration) -> io::Result<Self> {
        deepen_stack();
        let leader = std::os::unix::process::CommandExt::process_group(command, 0).spawn()?;
        let group = Self { leader, ended: None };
        group.set_kernel_limits(time);
        Ok(group)
    }

    /// True if the leader has ended. The leader is not reaped here, so that its number cannot go to
    /// another process before `finish`.
    pub fn has_exited(&mut self) -> bool {
        use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(waitid(WaitId::Pid(Pid::from_child(&self.leader)), options), Ok(None))
    }

    pub fn finish(&mut self) -> Exit {
        use rustix::process::{Pid, Signal, kill_process_group};
        use std::os::unix::process::ExitStatusExt;
        *self.ended.get_or_insert_with(|| {
            kill_process_group(Pid::from_child(&self.leader), Signal::KILL).ok();
            // The leader may have left its own group.
            self.leader.kill().ok();
            let status = self.leader.wait().unwrap_or_default();
            status.signal().map_or(Exit::Code(status.code().unwrap_or(1)), Exit::Signal)
        })
    }
}

/// Gives programs a deep stack, as judges do. A program's stack is laid out as it starts, so Kraj
/// sets its own limit for the program to inherit.
#[cfg(unix)]
fn deepen_stack() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    const WANTED: u64 = 512 << 20;
    let maximum = getrlimit(Resource::Stack).maximum;
    setrlimit(
        Resource::Stack,
        Rlimit { current: Some(maximum.unwrap_or(WANTED).min(WANTED)), maximum },
    )
    .ok();
}

/// Starts the command with no console. Kraj's window has none, so Windows would open one for each
/// program that it starts.
#[cfg(windows)]
fn unseen(command: &mut Command) -> &mut Command {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW)
}

#[cfg(windows)]
impl Group {
    pub fn spawn(command: &mut Command, time: Duration) -> io::Result<Self> {
        let group = Self { leader: unseen(command).spawn()?, ended: None };
        group.set_kernel_limits(time);
        Ok(group)
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.leader.try_wait(), Ok(None))
    }

    pub fn finish(&mut self) -> Exit {
        if !self.has_exited() {
            unseen(&mut Command::new("taskkill"))
                .args(["/F", "/T", "/PID", &self.leader.id().to_string()])
                .output()
                .ok();
            self.leader.kill().ok();
        }
        *self.ended.get_or_insert_with(|| {
            Exit::Code(self.leader.wait().ok().and_then(|it| it.code()).unwrap_or(1))
        })
    }
}

#[cfg(target_os = "linux")]
impl Group {
    /// Sets limits that stop the program even if Kraj itself is killed outright.
    fn set_kernel_limits(&self, time: Duration) {
        use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
        let seconds = time.as_secs().saturating_mul(8).saturating_add(10);
        for (resource, wanted) in
            [(Resource::Core, 0), (Resource::Cpu, seconds), (Resource::Fsize, 1 << 30)]
        {
            let maximum = getrlimit(resource).maximum;
            let current = Some(maximum.unwrap_or(wanted).min(wanted));
            prlimit(Some(Pid::from_child(&self.leader)), resource, Rlimit { current, maximum })
                .ok();
        }
    }

    /// Reads the usage from `/proc`, because a child's `ru_maxrss` starts at its parent's size.
    pub fn usage(&self) -> Usage {
        let (mut usage, mut ticks, mut pending) =
            (Usage::default(), 0, vec![self.leader.id().to_string()]);
        while let Some(pid) = pending.pop() {
            let read = |file: &str| {
                std::fs::read_to_string(format!("/proc/{pid}/{file}")).unwrap_or_default()
            };
            let number = |word: &str| word.parse::<u64>().unwrap_or(0);
            usage.memory += peak_memory(&pid);
            // The fields after the name hold the user and system time of the process, and of its
            // finished children.
            let stat = read("stat");
            ticks += stat
                .rsplit(')')
                .next()
                .unwrap_or_default()
                .split(' ')
                .skip(12)
                .take(4)
                .map(number)
                .sum::<u64>();
            // Each thread lists the children that it has started.
            for thread in
                std::fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten()
            {
                let children = read(&format!("task/{}/children", thread.file_name().display()));
                pending.extend(children.split_whitespace().map(String::from));
            }
        }
        // A tick is 10 ms, and the one under way is not counted yet.
        Usage { cpu: Some(Duration::from_millis(10 * (ticks + 1))), ..usage }
    }
}

/// A process's peak memory, in bytes. A child that has only just started still shows Kraj's own
/// memory and command line, and counts as nothing: the window alone is larger than some limits.
#[cfg(target_os = "linux")]
pub(super) fn peak_memory(pid: &str) -> u64 {
    let read =
        |pid: &str, file: &str| std::fs::read(format!("/proc/{pid}/{file}")).unwrap_or_default();
    if read(pid, "cmdline") == read("self", "cmdline") {
        return 0;
    }
    let status = read(pid, "status");
    let status = String::from_utf8_lossy(&status);
    let peak = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next());
    peak.and_then(|it| it.parse::<u64>().ok()).unwrap_or(0) << 10
}

#[cfg(not(target_os = "linux"))]
impl Group {
    fn set_kernel_limits(&self, _: Duration) {}

    /// The usage of the leader alone, without its children.
    pub fn usage(&self) -> Usage {
        use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
        let (mut system, pid) = (System::new(), Pid::from_u32(self.leader.id()));
        let memory = ProcessRefreshKind::nothing().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, memory);
        Usage { memory: system.process(pid).map_or(0, |process| process.memory()), cpu: None }
    }
}
