//! The routes under `/classes`.

mod caller;
pub mod classes;
pub mod pupils;
pub mod report;
pub mod work;
