//! The subcommands other than `serve`.

mod admin;
mod bots;
mod terminal;
mod utilities;
