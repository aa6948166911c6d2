//! Tests of a room's logic, with no sockets and no database.

mod clocks;
mod games;
mod lobby;
