//! A tournament's terms, how it stands, and why something was refused.

use tictactoe_shared::{
    Name,
    protocol::{
        ErrorCode, Status,
        endpoints::{ENTER_COMPUTER, RENAME_ENTRANT, START_TOURNAMENT},
        tournament::{Entrant, EntrantState, Format, MAX_COMPUTERS, TieBreak, Tournament},
    },
};

use crate::{
    api::ApiError,
    i18n::{self, Message, game_name, t},
};

const MAX_NAMES_IN_A_LIST: usize = 8;

pub fn title(name: Option<Name>) -> Message {
    name.map_or(t!(tournament), |text| t!(verbatim, text))
}

/// The first few by order of arrival, and how many more there are. `None` for nobody.
pub fn name_list<'a>(entrants: impl Iterator<Item = &'a Entrant>) -> Option<Message> {
    let mut entrants = Vec::from_iter(entrants);
    entrants.sort_unstable_by_key(|entrant| entrant.number);
    let names = entrants.iter().take(MAX_NAMES_IN_A_LIST).map(|it| t!(verbatim, text = it.name.clone()));
    let named = names.reduce(|first, second| t!(two_names, first, second))?;
    Some(match entrants.len().saturating_sub(MAX_NAMES_IN_A_LIST) {
        0 => named,
        count => t!(two_sentences, first = named, second = t!(and_more, count)),
    })
}

pub fn terms(tournament: &Tournament) -> Message {
    let format = match tournament.format {
        Format::Arena => t!(arena_terms, time = i18n::length(60 * tournament.minutes.unwrap_or_default())),
        Format::RoundRobin => t!(round_robin_terms, count = tournament.games.unwrap_or_default()),
    };
    let game = game_name(tournament.rules);
    t!(
        tournament_terms,
        game =
            if tournament.fair_start { t!(two_facts, first = game, second = t!(fair_start)) } else { game },
        format,
        clock = i18n::clock_name(Some(tournament.clock))
    )
}

pub fn place(tournament: &Tournament, entrant: &Entrant) -> Message {
    t!(place_and_points, rank = entrant.rank, entrants = tournament.entrants.len(), points = entrant.points)
}

pub fn scoring(tournament: &Tournament) -> Message {
    let counts_mistakes = tournament.entrants.iter().any(|entrant| entrant.mistakes.is_some());
    let second = match tournament.tie_break {
        TieBreak::MistakeCount => t!(tie_break_by_count),
        TieBreak::MistakeRate if counts_mistakes => t!(tie_break_with_mistakes),
        TieBreak::MistakeRate => t!(tie_break),
    };
    t!(two_sentences, first = t!(scoring), second)
}

/// What an entrant who has no game is waiting for.
pub fn entrant_status(tournament: &Tournament, entrant: &Entrant) -> Message {
    let is_arena = tournament.format == Format::Arena;
    match (tournament.status, entrant.state) {
        (Status::Waiting, _) => t!(waiting_for_start),
        (Status::Finished, _) if entrant.rank == 1 && entrant.points > 0 => t!(you_came_first),
        (Status::Finished, _) => t!(tournament_is_over),
        _ if tournament.overtime_until.is_some() => t!(waiting_for_last_games),
        (_, EntrantState::Done) if is_arena => t!(tournament_is_over),
        (_, EntrantState::Done) => t!(all_your_games_played),
        (_, EntrantState::Paused) if is_arena => t!(paused_in_arena),
        (_, EntrantState::Paused) => t!(paused_in_round_robin),
        _ => t!(waiting_for_opponent),
    }
}

/// Only the states that explain why someone is not playing.
pub fn absence(state: EntrantState) -> Option<Message> {
    match state {
        EntrantState::Paused => Some(t!(entrant_paused)),
        EntrantState::Away => Some(t!(card_away)),
        _ => None,
    }
}

pub fn error_message(error: ApiError) -> Message {
    let ApiError::Refused(response) = &error else { return error.into() };
    match response.problem.code {
        ErrorCode::NotFound => t!(error_no_such_tournament),
        ErrorCode::NotTheHost => t!(error_not_the_host),
        ErrorCode::NotAPupil => t!(error_tournament_of_class),
        ErrorCode::NotTheTeacher => t!(error_not_the_teacher),
        ErrorCode::Removed => t!(you_were_removed),
        ErrorCode::TournamentFull if response.is_from(ENTER_COMPUTER) => {
            t!(error_no_room_for_computer, most = MAX_COMPUTERS)
        }
        ErrorCode::TournamentFull => t!(error_tournament_full),
        ErrorCode::EntriesClosed => t!(entries_are_closed),
        ErrorCode::InvalidName if response.is_from(RENAME_ENTRANT) => t!(error_name_of_computer),
        ErrorCode::TournamentOver => t!(tournament_is_over),
        ErrorCode::AlreadyStarted => t!(round_robin_has_started),
        ErrorCode::TooEarly if response.is_from(START_TOURNAMENT) => t!(error_needs_two),
        _ => error.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::test_tournaments::tournament;

    #[test]
    fn an_entrant_is_told_what_they_wait_for() {
        use EntrantState::{Done, Free, Paused};
        for (status, format, state, points, expected) in [
            (Status::Waiting, Format::Arena, Free, 0, t!(waiting_for_start)),
            (Status::Playing, Format::Arena, Free, 0, t!(waiting_for_opponent)),
            (Status::Playing, Format::Arena, Paused, 0, t!(paused_in_arena)),
            (Status::Playing, Format::RoundRobin, Paused, 0, t!(paused_in_round_robin)),
            (Status::Playing, Format::RoundRobin, Done, 0, t!(all_your_games_played)),
            (Status::Finished, Format::Arena, Done, 0, t!(tournament_is_over)),
            (Status::Finished, Format::Arena, Done, 2, t!(you_came_first)),
        ] {
            let tournament = Tournament { status, format, ..tournament(&[(1, points)]) };
            let entrant = Entrant { state, ..tournament.entrants[0].clone() };
            assert_eq!(entrant_status(&tournament, &entrant), expected);
        }
        let overtime = Tournament {
            status: Status::Playing,
            overtime_until: Some(String::new()),
            ..tournament(&[(1, 0)])
        };
        assert_eq!(entrant_status(&overtime, &overtime.entrants[0]), t!(waiting_for_last_games));
    }

    #[test]
    fn a_long_list_of_names_ends_with_a_count() {
        let list =
            |count| name_list(tournament(&vec![(1, 0); count]).entrants.iter()).map(|it| it.to_string());
        assert_eq!(list(0), None);
        assert_eq!(list(2).unwrap(), "Ann, Ann");
        assert_eq!(list(11).unwrap(), ["Ann"; 8].join(", ") + " and 3 more");
    }
}
