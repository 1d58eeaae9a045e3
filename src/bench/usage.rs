//! A process's CPU time and memory, as Linux tells them. Elsewhere there are no figures.

use std::{collections::HashMap, ffi::OsString, fs, time::Duration};

/// Nanoseconds on a core for each thread. The process's own total counts in steps of 10 ms.
pub(super) struct Cpu(HashMap<OsString, u64>);

impl Cpu {
    pub(super) fn of(pid: u32) -> Option<Self> {
        let threads = fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten();
        let times = threads.filter_map(|thread| {
            let text = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            Some((thread.file_name(), text.split(' ').next()?.parse().ok()?))
        });
        Some(Self(times.collect())).filter(|cpu| !cpu.0.is_empty())
    }

    pub(super) fn since(&self, earlier: &Self) -> Duration {
        let before = |thread| earlier.0.get(thread).copied().unwrap_or_default();
        let spent = self
            .0
            .iter()
            .map(|(thread, now)| now.saturating_sub(before(thread)));
        Duration::from_nanos(spent.sum())
    }
}

pub(super) fn resident_kib(pid: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))?;
    line.split_whitespace().next()?.parse().ok()
}

/// In steps of 10 ms, but with the threads that have ended.
pub(super) fn whole_cpu(pid: u32) -> Option<Duration> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let in_user_and_kernel = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    let steps: Option<u64> = in_user_and_kernel
        .map(|steps| steps.parse::<u64>().ok())
        .sum();
    steps.map(|steps| Duration::from_millis(10 * steps))
}
