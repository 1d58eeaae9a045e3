//! Three nodes on one PostgreSQL and one NATS, and everything that can go wrong between them.

mod bot;
mod checker;
mod load;
mod nats;
mod own_time;
mod rig;
mod tap;

mod club;
mod contests;
mod failover;
mod faults;
mod joining;
mod losses;
mod one_server;
mod people;
mod permissions;
mod upgrades;
