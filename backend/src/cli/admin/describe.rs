//! What is stored, in words for whoever runs the server. Names are shown as they are stored.

use indicatif::{DecimalBytes, HumanCount};
use serde_json::json;
use tictactoe_shared::{
    Player, Preset, Rules,
    protocol::{Game, Status},
};

use crate::{
    class::{HostedClass, PupilRecord},
    cli::diagram::Diagram,
    game::{HostedGame, Policy},
    printing::counted,
    store::Totals,
    time::Moment,
    tournament::HostedTournament,
};

const AS_STORED: Policy = Policy { claim_after: None, generated_names: false };

pub fn totals(totals: &Totals) -> String {
    let number = |count: usize| HumanCount(count as u64).to_string();
    let (under_way, waiting) = (number(totals.games_under_way), number(totals.waiting_games));
    table([
        ("Guests", Some(number(totals.guests))),
        ("Games", Some(format!("{} ({under_way} under way, {waiting} waiting)", number(totals.games)))),
        ("Tournaments", Some(number(totals.tournaments))),
        ("Classes", Some(format!("{} ({})", number(totals.classes), counted(totals.pupils, "pupil")))),
        ("Saves", Some(number(totals.saves))),
        ("Size", Some(DecimalBytes(totals.bytes as u64).to_string())),
    ])
}

pub fn game(stored: &HostedGame, now: Moment) -> String {
    let game = stored.view(None, "", AS_STORED, now);
    let seat = |player: Player| {
        game.players[player.index()].as_ref().map(|seat| format!("{} ({})", seat.name, seat.mark))
    };
    let facts = table([
        ("Game", Some(game.id.clone())),
        ("Rules", Some(name_of(stored.position().rules()))),
        ("Player 1", seat(Player::One)),
        ("Player 2", seat(Player::Two)),
        ("Status", Some(progress(&game))),
        ("Changed", Some(game.updated_at.clone())),
        ("Tournament", game.tournament.clone()),
        ("First game", stored.first_of_series().map(String::from)),
        ("Rematch", game.rematch.game.clone()),
    ]);
    format!("{facts}\n\n{}", Diagram::of(stored.position()))
}

/// Once a game is deleted, nothing else leads to its rematch.
pub fn rest_of_series(game: &HostedGame) -> String {
    let first = game.first_of_series().map(|id| format!(" Its series began with {id}."));
    let next = game.next_game().map(|id| format!(" Its rematch, {id}, has the same names."));
    first.into_iter().chain(next).collect()
}

pub fn tournament(stored: &HostedTournament, now: Moment) -> String {
    let tournament = stored.view(AS_STORED, now);
    let facts = table([
        ("Tournament", Some(tournament.id)),
        ("Title", tournament.name.map(|name| name.to_string())),
        ("Class", tournament.class),
        ("Format", Some(word(tournament.format))),
        ("Rules", Some(name_of(tournament.rules))),
        ("Status", Some(word(tournament.status))),
        ("Changed", Some(stored.last_active_at(now).min(now.time).to_string())),
        ("Games", Some(tournament.games_played.to_string())),
        ("Run again", tournament.next),
    ]);
    let rows = tournament
        .entrants
        .iter()
        .map(|entrant| format!("\n{:>4}  {:>6}  {}", entrant.rank, entrant.points, entrant.name));
    format!("{facts}\n\nRank  Points  Name{}", String::from_iter(rows))
}

/// It leaves out the pupils' real names, which are for them and their teacher.
pub fn class(class: &HostedClass, pupils: &[PupilRecord]) -> String {
    let facts = table([
        ("Class", Some(class.id.to_string())),
        ("Name", Some(class.name.to_string())),
        ("Joining", Some(if class.is_open { "open" } else { "closed" }.to_owned())),
        ("Pupils", Some(pupils.len().to_string())),
    ]);
    let rows = pupils
        .iter()
        .map(|pupil| format!("\n{:>6}  {}", pupil.number, class.generated_name(pupil.name_number)));
    format!("{facts}\n\nNumber  Generated name{}", String::from_iter(rows))
}

fn progress(game: &Game) -> String {
    match (game.status, &game.result) {
        (Status::Finished, Some(result)) => match result.winner {
            Some(winner) => format!("won by player {winner} ({})", word(result.reason)),
            None => format!("finished with no winner ({})", word(result.reason)),
        },
        (status, _) => word(status),
    }
}

/// As `--rules` takes them.
fn name_of(rules: Rules) -> String {
    Preset::with_rules(rules).map_or_else(|| json!(rules).to_string(), |preset| preset.id().to_owned())
}

/// The API's word for it.
fn word(value: impl serde::Serialize) -> String {
    json!(value).as_str().unwrap_or_default().replace('_', " ")
}

/// A row with no value is left out.
fn table<const ROWS: usize>(rows: [(&str, Option<String>); ROWS]) -> String {
    let lines = rows.into_iter().filter_map(|(label, value)| Some(format!("{label:<12} {}", value?)));
    Vec::from_iter(lines).join("\n")
}
