//! Makes a type of each English message, so that the compiler finds one that is missing or unused.

use std::fmt::{self, Write};

use tictactoe_catalogue::Language;

/// Gives Rust source: a struct for each message, with a field for each argument.
pub fn source(english: &Language) -> Result<String, fmt::Error> {
    let mut rust = String::new();
    for (index, message) in english.app_messages().enumerate() {
        let (id, arguments) = (&message.id, message.arguments());
        let fields: String = arguments.iter().map(|name| format!("pub {name}: Argument,")).collect();
        let values: String = arguments.iter().map(|name| format!("self.{name},")).collect();
        let message = format!("Message::new({index}, vec![{values}])");
        writeln!(rust, "pub struct {id} {{ {fields} }}")?;
        writeln!(rust, "impl {id} {{ pub fn into_message(self) -> Message {{ {message} }} }}")?;
    }
    Ok(rust)
}
