//! Counts work, and ends it when the budget is spent or the caller says so.

/// The nodes between two calls of `stop`: about 0.15 ms in a release build. The caller may give
/// way to other threads in that call, so this is how long a search can hold them up.
const POLL_EVERY: u64 = 256;

#[derive(Clone)]
pub(super) struct Meter<'a> {
    stop: &'a dyn Fn() -> bool,
    stopped: bool,
    spent: u64,
    limit: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(stop: &'a dyn Fn() -> bool) -> Self {
        Meter {
            stop,
            stopped: false,
            spent: 0,
            limit: 0,
        }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    /// Allows this many more nodes, in place of what was left.
    pub(super) fn allow(&mut self, nodes: u64) {
        self.limit = self.spent + nodes;
    }

    /// Pays for some nodes; `None` when the work must end.
    #[inline]
    pub(super) fn spend(&mut self, nodes: u64) -> Option<()> {
        let polls = self.spent / POLL_EVERY;
        self.spent += nodes;
        if self.spent / POLL_EVERY != polls && !self.stopped {
            self.stopped = (self.stop)();
        }
        (!self.stopped && self.spent <= self.limit).then_some(())
    }
}
