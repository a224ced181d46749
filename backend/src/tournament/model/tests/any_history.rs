//! What holds although guests come, go, lose their network together and send any command.

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use rand::RngExt;
use tictactoe_shared::{
    Level, Name, Player,
    protocol::{
        Reason, Status,
        tournament::{Entrant, EntrantState, Tournament},
    },
};

use super::{
    super::commands::TournamentCommand,
    simulation::{HOST, TournamentSimulation},
};
use crate::{
    game::HostedGame,
    id::GuestId,
    time::Time,
    tournament::{mistakes::MistakeCounter, settings::Schedule},
};

const GUESTS: i64 = 7;
const START: u32 = 20;

impl TournamentSimulation<'_> {
    fn any_command(&mut self, step: u32) -> (GuestId, TournamentCommand) {
        let (guest, number) = (GuestId(self.rng.random_range(0..GUESTS)), self.rng.random_range(0..8));
        let name = Name::try_from(format!("Name {step}")).ok();
        match self.rng.random_range(0..400) {
            _ if step == START => (HOST, TournamentCommand::Start),
            0 => (guest, TournamentCommand::Finish),
            1..4 => (HOST, TournamentCommand::Remove(number)),
            4..30 => (guest, TournamentCommand::EnterComputer(Level::Random)),
            30..40 => (guest, TournamentCommand::Rename(number, name)),
            40..45 => (guest, TournamentCommand::ProlongWait),
            45..55 => (guest, TournamentCommand::EndWait),
            55..80 => (guest, TournamentCommand::Leave),
            _ => (guest, TournamentCommand::Join(name)),
        }
    }

    /// The last guest goes for good.
    fn let_guests_come_and_go(&mut self, step: u32) {
        let guest = self.rng.random_range(0..GUESTS - i64::from(step > START));
        match self.rng.random_range(0..200) {
            0 => self.present.clear(),
            1..10 => _ = self.present.remove(&guest),
            _ => _ = self.present.insert(guest),
        }
        self.connected.clone_from(&self.present);
    }

    /// The games that count for this entrant, each with their side.
    fn games_of(&self, entrant: &Entrant) -> Vec<(&HostedGame, Player)> {
        let games = self.reported.iter().map(|&index| &self.games[index]);
        let counted = games.filter(|game| game.result().unwrap().reason != Reason::Aborted);
        let sides = counted.flat_map(|game| Player::BOTH.map(|player| (game, player)));
        sides
            .filter(|(game, player)| game.tournament().unwrap().entrants[player.index()] == entrant.number)
            .collect()
    }

    fn assert_standings_equal_results(&self, view: &Tournament) {
        for entrant in &view.entrants {
            let (mut counts, mut played, mut given_up) = ([0; 3], 0, 0);
            for (game, player) in self.games_of(entrant) {
                let winner = game.result().unwrap().winner;
                counts[winner.map_or(1, |winner| if winner == player { 0 } else { 2 })] += 1;
                played += u32::from(game.position().moves().len() > player.index());
                given_up += u32::from(winner == Some(player.other()) && !game.position().is_over());
            }
            assert_eq!([entrant.wins, entrant.draws, entrant.losses], counts);
            assert_eq!((entrant.played, entrant.given_up), (played, given_up));
            assert_eq!(entrant.points, 2 * entrant.wins + entrant.draws);
            assert_eq!(entrant.mistakes, Some(entrant.mistake_kinds.total()));
        }
    }

    fn assert_every_place_has_a_reason(&self, view: &Tournament) {
        for pair in view.entrants.windows(2) {
            let [above, below] = [&pair[0], &pair[1]];
            let key = |own: &Entrant, other: &Entrant| {
                (
                    other.points,
                    own.played == 0,
                    own.given_up,
                    own.mistakes.unwrap() * other.played,
                    other.wins,
                )
            };
            let reason = key(above, below).cmp(&key(below, above));
            assert!(reason.is_le() && reason == above.rank.cmp(&below.rank), "{above:?} is above {below:?}");
        }
    }

    fn assert_nobody_has_two_games(&self) {
        let under_way = self.games.iter().filter(|game| game.status() == Status::Playing);
        let seated = Vec::from_iter(under_way.flat_map(|game| game.tournament().unwrap().entrants));
        assert_eq!(BTreeSet::from_iter(&seated).len(), seated.len());
        assert!(seated.is_empty() || !self.tournament.is_finished());
    }

    fn assert_games_show_current_names(&self, view: &Tournament) {
        for (game, player) in self.games.iter().flat_map(|game| Player::BOTH.map(|player| (game, player))) {
            let number = game.tournament().unwrap().entrants[player.index()];
            let name =
                view.entrants.iter().find(|entrant| entrant.number == number).map(|it| it.name.clone());
            let shown = &game.occupant(player).unwrap().contestant;
            assert!(shown.computer.is_some() || shown.name == name.unwrap_or(Name::of_player(player)));
        }
    }
}

/// Since when a wait has shown each entrant.
#[derive(Default)]
struct ShownWait(HashMap<u32, Time>);

impl ShownWait {
    fn follow(&mut self, view: &Tournament, now: Time) {
        let awaited = view.wait.iter().filter(|wait| wait.until.is_some()).flat_map(|wait| &wait.entrants);
        self.0 = awaited.map(|&number| (number, self.0.get(&number).copied().unwrap_or(now))).collect();
    }

    fn has_lasted_a_minute(&self, number: u32, now: Time) -> bool {
        self.0.get(&number).is_some_and(|&since| since + Duration::from_mins(1) <= now)
    }
}

#[test]
fn places_are_earned_whatever_happens() {
    let (mut seen, mistakes) = (BTreeSet::new(), MistakeCounter::default());
    for seed in 0..40 {
        let is_arena = seed % 2 == 0;
        let schedule =
            if is_arena { Schedule::Arena { minutes: 2 } } else { Schedule::RoundRobin { games: 1 } };
        let (mut simulation, mut shown) =
            (TournamentSimulation::new(schedule, 4, seed, &mistakes), ShownWait::default());
        simulation.steps_to_move = 3;
        for step in 0..700 {
            let (before, games_before) = (simulation.view(), simulation.games.len());
            if before.status == Status::Finished && simulation.rng.random_ratio(1, 20) {
                break;
            }
            simulation.let_guests_come_and_go(step);
            let command =
                (step <= START || simulation.rng.random_ratio(1, 3)).then(|| simulation.any_command(step));
            let is_wait_ended =
                matches!(command, Some((HOST, TournamentCommand::EndWait))) && before.wait.is_some();
            simulation.step(Vec::from_iter(command));

            let (after, now) = (simulation.view(), simulation.now.time);
            simulation.assert_standings_equal_results(&after);
            simulation.assert_every_place_has_a_reason(&after);
            simulation.assert_nobody_has_two_games();
            assert!(after == before || after.version == before.version + 1);
            assert!(before.status != Status::Finished || after.games_played == before.games_played);
            for game in &simulation.games[games_before..] {
                assert!(!is_arena || game.guests() != [None; 2], "two computers play");
                assert!(after.overtime_until.is_none(), "a game begins in overtime");
                let Some(winner) = game.result().and_then(|result| result.winner) else { continue };
                let loser = game.tournament().unwrap().entrants[winner.other().index()];
                let is_removed = after.entrants.iter().all(|entrant| entrant.number != loser);
                assert!(is_removed || is_wait_ended || shown.has_lasted_a_minute(loser, now), "seed {seed}");
                seen.insert(format!("removed: {is_removed}"));
            }
            shown.follow(&after, now);
            seen.extend(after.entrants.iter().map(|entrant| format!("{:?}", entrant.state)));
        }
        simulation.step(Vec::new());
        simulation.assert_games_show_current_names(&simulation.view());
        assert!(simulation.tournament.is_finished() || !is_arena, "an arena ends on time");
        seen.extend(simulation.games.iter().filter_map(|game| Some(format!("{:?}", game.result()?.reason))));
    }
    let reasons =
        [Reason::Line, Reason::Draw, Reason::Timeout, Reason::Resigned, Reason::Aborted, Reason::Forfeit];
    let states = [
        EntrantState::Free,
        EntrantState::Playing,
        EntrantState::Paused,
        EntrantState::Away,
        EntrantState::Done,
    ];
    let expected = (reasons.iter().map(|reason| format!("{reason:?}")))
        .chain(states.iter().map(|state| format!("{state:?}")))
        .chain([true, false].map(|is_removed| format!("removed: {is_removed}")));
    assert_eq!(seen, expected.collect());
}
