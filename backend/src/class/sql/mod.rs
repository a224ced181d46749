//! The statements about classes, their pupils and their pupils' work.

mod classes;
mod pupils;
mod work;

pub use self::classes::NewPupil;
