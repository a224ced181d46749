//! Names that the server chooses, such as Brisk Otter.
//!
//! They follow from the id of the series or tournament, so changing a list renames the players of every stored game.
//! No word has more than seven letters, so that each fits a line of a player's card on a phone.

use tictactoe_shared::{Name, Player};

use crate::id::Id;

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

/// The two players of a series share neither word.
pub(super) fn generated_name(series: Id, player: Player) -> Name {
    let [for_adjective, for_animal] = numbers_in(series);
    join(pick(&ADJECTIVES, for_adjective, player), pick(&ANIMALS, for_animal, player))
}

/// The first 48 entrants share no word, and the first 2,304 no name.
pub fn generated_entrant_name(seed: Id, number: u32) -> Name {
    let ([for_adjective, for_animal], index) = (numbers_in(seed), number.saturating_sub(1) as usize);
    // The steps have no factor in common with 48, and keep neighbours apart in the alphabet.
    let adjective = ADJECTIVES[(for_adjective + 11 * index) % ADJECTIVES.len()];
    join(adjective, ANIMALS[(for_animal + 19 * index + index / ADJECTIVES.len()) % ANIMALS.len()])
}

fn numbers_in(id: Id) -> [usize; 2] {
    let halves: [&str; 2] = id.as_str().split_at(id.as_str().len() / 2).into();
    halves.map(|letters| letters.bytes().fold(0, |number, letter| number * 43 + usize::from(letter)))
}

fn join(adjective: &str, animal: &str) -> Name {
    Name::try_from(format!("{adjective} {animal}")).unwrap_or_else(|_| Name::of_player(Player::One))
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
fn entrants_have_names_of_their_own() {
    use std::collections::HashSet;

    let name = |number| generated_entrant_name("K7QM3XPD".parse().unwrap(), number).to_string();
    let class: Vec<String> = (1..=48).map(name).collect();
    assert_eq!(HashSet::<&str>::from_iter(class.iter().flat_map(|name| name.split(' '))).len(), 96);
    assert_eq!(HashSet::<String>::from_iter((1..=2_304).map(name)).len(), 2_304);
}

#[test]
fn the_page_can_translate_every_word() {
    let english = include_str!("../../../../frontend/locales/en.ftl");
    for word in ADJECTIVES.iter().chain(&ANIMALS) {
        assert!(english.contains(&format!("[{word}] {word}\n")), "en.ftl lacks {word}");
    }
}
