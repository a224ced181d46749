//! What entrants are called, in the standings and in their games.

use sha2::{Digest, Sha256};
use tictactoe_shared::{
    Name,
    protocol::{ErrorCode, tournament::Names},
};
use unicode_security::skeleton;

use super::{
    entrant::EntrantRecord,
    state::{HostedTournament, no_such_entrant},
};
use crate::{
    error::{Error, Result},
    game::{Policy, generated_entrant_name, spare_name_number},
    id::Id,
    language::Language,
};

/// The name that an entrant's games are to show. `None` is the default one, such as Player 1.
#[derive(Clone, Debug, PartialEq)]
pub struct NameInGames {
    pub entrant: u32,
    pub name: Option<Name>,
}

impl HostedTournament {
    pub(super) fn name_of(&self, entrant: &EntrantRecord, policy: Policy) -> Name {
        let number = self.name_number_in_class(entrant).unwrap_or(entrant.number);
        let generated = || generated_entrant_name(self.seed_of_names(), number, self.settings.language);
        entrant.given_name(policy).unwrap_or_else(generated)
    }

    /// A pupil has one generated name in all their class's tournaments.
    pub(super) fn seed_of_names(&self) -> Id {
        self.settings.class.unwrap_or(self.name_seed)
    }

    /// In a class's tournament, the number that the entrant's generated name follows from.
    pub(super) fn name_number_in_class(&self, entrant: &EntrantRecord) -> Option<u32> {
        self.settings.class.map(|_| entrant.name_number.unwrap_or(spare_name_number(entrant.number)))
    }

    pub(super) fn name_in_games(&self, entrant: &EntrantRecord, policy: Policy) -> NameInGames {
        let is_named = entrant.is_listed() || entrant.computer().is_some();
        NameInGames { entrant: entrant.number, name: is_named.then(|| self.name_of(entrant, policy)) }
    }

    /// The names that have changed, and that games may not show yet.
    pub fn stale_names(&self, policy: Policy) -> Vec<NameInGames> {
        let stale = self.entrants.iter().filter(|entrant| entrant.has_stale_name && !self.is_deleted());
        stale.map(|entrant| self.name_in_games(entrant, policy)).collect()
    }

    /// A name may have changed again while it was being written, and is then stale once more.
    pub(super) fn note_written(&mut self, written: &NameInGames, policy: Policy) {
        let current = self.entrant(written.entrant).map(|entrant| self.name_in_games(entrant, policy));
        if let Some(entrant) = self.entrant_mut(written.entrant) {
            entrant.has_stale_name = current.as_ref() != Some(written);
        }
    }

    /// A name that may not be had is ignored, so that nobody is kept from playing by it.
    pub(super) fn take_typed_name(&mut self, number: u32, name: &Name, policy: Policy) {
        let hash = Some(self.hash_of(name));
        let is_accepted = self.settings.names == Names::Typed
            && !policy.generated_names
            && self.entrant(number).is_some_and(|entrant| !entrant.is_name_fixed)
            && !passes_as_computer(name)
            && !self.entrants.iter().any(|other| other.is_banned && other.typed_name == hash);
        if !is_accepted {
            return;
        }
        let name = self.free_name(number, name.as_str(), policy);
        if let Some(entrant) = self.entrant_mut(number) {
            (entrant.name, entrant.typed_name) = (name, hash);
        }
    }

    pub(super) fn rename(&mut self, number: u32, name: Option<&Name>, policy: Policy) -> Result<()> {
        let entrant =
            self.entrant(number).filter(|entrant| entrant.is_listed()).ok_or_else(no_such_entrant)?;
        if entrant.guest().is_none() {
            let detail = "neither the computer nor someone who was forgotten can be renamed";
            return Err(Error::new(ErrorCode::InvalidName, detail));
        }
        if name.is_some() && policy.generated_names {
            return Err(Error::new(ErrorCode::TurnedOff, "this server gives everyone a generated name"));
        }
        if name.is_some() && self.settings.class.is_some() {
            let detail = "anyone with its code can see a tournament, so a class's has only generated names";
            return Err(Error::new(ErrorCode::TurnedOff, detail));
        }
        if name.is_some_and(passes_as_computer) {
            return Err(Error::new(ErrorCode::InvalidName, "this name looks like the computer's"));
        }
        let name = name.and_then(|name| self.free_name(number, name.as_str(), policy));
        let typed_name = self.hash_of_typed_name(number);
        let entrant = self.entrant_mut(number).ok_or_else(no_such_entrant)?;
        entrant.has_stale_name |= entrant.name != name && entrant.history.games > 0;
        (entrant.name, entrant.is_name_fixed, entrant.typed_name) = (name, true, typed_name);
        Ok(())
    }

    /// A name that someone else has, or that looks like theirs, gets the entrant's number after it. If that is taken
    /// too, there is none.
    pub(super) fn free_name(&self, number: u32, wanted: &str, policy: Policy) -> Option<Name> {
        let suffix = format!(" #{number}");
        let stem: String = wanted.chars().take(Name::MAX_CHARACTERS - suffix.len()).collect();
        let others = self.entrants.iter().filter(|other| other.number != number);
        let taken = Vec::from_iter(others.map(|other| self.name_of(other, policy)));
        let wanted_appearance = appearance(wanted);
        let resembles = taken.iter().any(|name| appearance(name.as_str()) == wanted_appearance);
        let name = Name::try_from(if resembles { stem + &suffix } else { wanted.to_owned() }).ok()?;
        (!taken.contains(&name)).then_some(name)
    }

    /// `None` unless the entrant has typed a name. An earlier release stored only the name itself.
    pub(super) fn hash_of_typed_name(&self, number: u32) -> Option<u32> {
        let entrant = self.entrant(number)?;
        let own_name = entrant.name.as_ref().filter(|_| entrant.guest().is_some() && !entrant.is_name_fixed);
        entrant.typed_name.or(own_name.map(|name| self.hash_of(name)))
    }

    /// Once a name is removed, only this is kept of it.
    fn hash_of(&self, name: &Name) -> u32 {
        let hash = Sha256::new_with_prefix(self.name_seed.as_str())
            .chain_update(appearance(name.as_str()))
            .finalize();
        u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]])
    }
}

fn passes_as_computer(name: &Name) -> bool {
    let name = appearance(name.as_str());
    Language::all().any(|language| name.contains(&appearance(&language.text("name_computer"))))
}

/// The same for names that differ only in case, accents, punctuation or letters that look alike.
fn appearance(name: &str) -> String {
    let lower_case = String::from_iter(skeleton(name)).to_lowercase();
    // A capital I has the skeleton of an l.
    let letters =
        String::from_iter(skeleton(&lower_case).filter(|it| it.is_alphanumeric())).replace('i', "l");
    if letters.is_empty() { lower_case } else { letters }
}

#[test]
fn nothing_that_looks_like_the_computer_in_any_language_passes() {
    let passes = |name: &str| passes_as_computer(&name.to_owned().try_into().unwrap());
    for name in [
        "Computer",
        "The Computer",
        "computer (best)",
        "СОМРUТЕR",
        "Cornputer",
        "C0mputer",
        "Com\u{200B}puter",
        "🤖 Computer",
        "ORDINATEUR",
        "Ｃｏｍｐｕｔｅｒ",
        "𝐂𝐨𝐦𝐩𝐮𝐭𝐞𝐫",
        "电脑",
    ] {
        assert!(passes(name), "{name}");
    }
    for name in ["Ann", "Compton", "🤖", "李"] {
        assert!(!passes(name), "{name}");
    }
}
