mod faults;
mod waking;
