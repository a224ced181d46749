//! Names that the server chooses, such as Brisk Otter.
//!
//! They follow from the id of the series or tournament, so changing a list renames the players of every stored game.
//! No word has more than seven letters, so that each fits a line of a player's card on a phone.

use tictactoe_shared::{Name, Player};

use crate::{id::Id, language::Language};

#[rustfmt::skip]
const ADJECTIVES: [&str; 48] = [
    "Agile", "Amber", "Bold", "Brave", "Breezy", "Bright", "Brisk", "Calm", "Cheery", "Clever", "Cosmic",
    "Curious", "Daring", "Dashing", "Eager", "Gallant", "Gentle", "Golden", "Happy", "Hardy", "Hopeful",
    "Jolly", "Joyful", "Keen", "Kind", "Lively", "Loyal", "Lucky", "Merry", "Mighty", "Nimble", "Noble",
    "Patient", "Playful", "Plucky", "Polite", "Quick", "Radiant", "Silver", "Sparky", "Speedy", "Starry",
    "Steady", "Sunny", "Swift", "Valiant", "Wise", "Zesty",
];

/// None of them will do as an insult.
#[rustfmt::skip]
const ANIMALS: [&str; 48] = [
    "Alpaca", "Badger", "Bobcat", "Caribou", "Cheetah", "Condor", "Crane", "Deer", "Dolphin", "Dove", "Eagle",
    "Elk", "Falcon", "Finch", "Firefly", "Gazelle", "Gecko", "Hare", "Hawk", "Heron", "Ibis", "Impala",
    "Jaguar", "Kestrel", "Kiwi", "Koala", "Lark", "Leopard", "Lion", "Lynx", "Marten", "Meerkat", "Ocelot",
    "Oriole", "Oryx", "Osprey", "Otter", "Owl", "Penguin", "Plover", "Puffin", "Puma", "Quokka", "Robin",
    "Sparrow", "Swan", "Tiger", "Wren",
];

/// A class's pupils have numbers up to this, which leaves some names for other entrants of its tournaments.
pub const MAX_PUPIL_NUMBER: u32 = 2_000;
const SPARE_NAMES: u32 = (ADJECTIVES.len() * ANIMALS.len()) as u32 - MAX_PUPIL_NUMBER;

/// The two players of a series share neither word. Each page translates them for itself.
pub(super) fn generated_name(series: Id, player: Player) -> Name {
    let [for_adjective, for_animal] = numbers_in(series);
    let (adjective, animal) = (pick(&ADJECTIVES, for_adjective, player), pick(&ANIMALS, for_animal, player));
    to_name(format!("{adjective} {animal}"))
}

/// The first 48 entrants share no word, and the first 2,304 no name.
///
/// A whole class must see the same name, so it is in the tournament's language and no page translates it.
pub fn generated_entrant_name(seed: Id, number: u32, language: Language) -> Name {
    let ([for_adjective, for_animal], index) = (numbers_in(seed), number.saturating_sub(1) as usize);
    // The steps have no factor in common with 48, and keep neighbours apart in the alphabet.
    let adjective = ADJECTIVES[(for_adjective + 11 * index) % ADJECTIVES.len()];
    let animal = ANIMALS[(for_animal + 19 * index + index / ADJECTIVES.len()) % ANIMALS.len()];
    let gender = language.format("name_gender", &[("animal", animal)]);
    let adjective = language.format("name_adjective", &[("adjective", adjective), ("gender", &gender)]);
    let animal = language.format("name_animal", &[("animal", animal)]);
    to_name(language.format("name_generated", &[("adjective", &adjective), ("animal", &animal)]))
}

/// For an entrant of a class's tournament who is not its pupil: the teacher, or one who has been removed.
pub const fn spare_name_number(entrant: u32) -> u32 {
    MAX_PUPIL_NUMBER + 1 + entrant % SPARE_NAMES
}

fn numbers_in(id: Id) -> [usize; 2] {
    let halves: [&str; 2] = id.as_str().split_at(id.as_str().len() / 2).into();
    halves.map(|letters| letters.bytes().fold(0, |number, letter| number * 43 + usize::from(letter)))
}

fn to_name(text: String) -> Name {
    Name::try_from(text).unwrap_or_else(|_| Name::of_player(Player::One))
}

fn pick(words: &[&'static str], number: usize, player: Player) -> &'static str {
    let step_to_player_2 = 1 + number / words.len() % (words.len() - 1);
    words[(number + player.index() * step_to_player_2) % words.len()]
}

#[test]
fn the_players_share_no_word_and_every_word_is_used() {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
    use tictactoe_shared::protocol::{CODE_ALPHABET, ID_LENGTH};

    let (mut rng, mut seen) = (StdRng::seed_from_u64(1), std::collections::HashSet::new());
    for _ in 0..1000 {
        let id: String = CODE_ALPHABET.sample(&mut rng, ID_LENGTH).map(|&byte| char::from(byte)).collect();
        let [one, two] = Player::BOTH.map(|player| generated_name(id.parse().unwrap(), player));
        for (first, second) in one.as_str().split(' ').zip(two.as_str().split(' ')) {
            assert_ne!(first, second);
            seen.extend([first.to_owned(), second.to_owned()]);
        }
    }
    assert_eq!(seen.len(), ADJECTIVES.len() + ANIMALS.len());
}

#[test]
fn entrants_have_names_of_their_own_in_every_language() {
    use std::collections::HashSet;

    let name =
        |number, language| generated_entrant_name("K7QM3XPD".parse().unwrap(), number, language).to_string();
    let class: Vec<String> = (1..=48).map(|number| name(number, Language::default())).collect();
    assert_eq!(HashSet::<&str>::from_iter(class.iter().flat_map(|name| name.split(' '))).len(), 96);
    for language in Language::all() {
        let names = HashSet::<String>::from_iter((1..=2_304).map(|number| name(number, language)));
        assert_eq!(names.len(), 2_304, "{}", language.tag());
    }
}

#[test]
fn the_page_can_translate_every_word() {
    let english = include_str!("../../../../frontend/locales/en.ftl");
    for word in ADJECTIVES.iter().chain(&ANIMALS) {
        assert!(english.contains(&format!("[{word}] {word}\n")), "en.ftl lacks {word}");
    }
}
