//! The names that the server gives, such as Brisk Otter. Outside tournaments it sends them in English, and they
//! are translated here.

use tictactoe_shared::Name;

use super::{message::Message, t};

/// Any other name comes back as it is.
pub fn generated_name(name: &Name) -> Name {
    let translated = || {
        let (adjective, animal) = name.as_str().split_once(' ')?;
        let listed = |word: Message| Some(word.to_string()).filter(|word| !word.is_empty());
        let gender = t!(name_gender, animal = animal.to_owned());
        let adjective = listed(t!(name_adjective, adjective = adjective.to_owned(), gender))?;
        let animal = listed(t!(name_animal, animal = animal.to_owned()))?;
        Name::try_from(t!(name_generated, adjective, animal).to_string()).ok()
    };
    translated().unwrap_or_else(|| name.clone())
}
