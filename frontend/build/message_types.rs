//! Makes a type of each English message, so that the compiler finds one that is missing or unused.

use std::fmt::{self, Write};

use tictactoe_catalogue::Language;

/// Gives Rust source: a struct for each message, with a field for each argument, and a static for each group.
pub fn source(english: &Language) -> Result<String, fmt::Error> {
    let mut rust = String::new();
    for (number, group) in english.groups.iter().enumerate() {
        for (index, message) in group.page_messages().enumerate() {
            if index == 0 {
                writeln!(rust, "static GROUP_{number}: Group = Group({:?});", group.key)?;
            }
            let (id, arguments) = (&message.id, message.arguments());
            let fields: String = arguments.iter().map(|name| format!("pub {name}: Argument,")).collect();
            let values: String = arguments.iter().map(|name| format!("self.{name},")).collect();
            let message = format!("Message::new(&GROUP_{number}, {index}, vec![{values}])");
            writeln!(rust, "pub struct {id} {{ {fields} }}")?;
            writeln!(rust, "impl {id} {{ pub fn into_message(self) -> Message {{ {message} }} }}")?;
        }
    }
    Ok(rust)
}
