//! The licences of everything in the binary, which the build script gathers.

pub const LICENCES: &str = include_str!(concat!(env!("OUT_DIR"), "/notices.txt"));
