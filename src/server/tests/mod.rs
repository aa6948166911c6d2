//! Tests of a whole server in this process, over loopback.

mod harness;
mod http;
mod limits;
mod play;
mod samples;
