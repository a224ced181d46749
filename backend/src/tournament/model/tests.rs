//! Properties of the one function that changes a tournament, over seeded histories with real games.
//!
//! Guests come, go and send any command, and results are reported late or twice.

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};
use tictactoe_shared::{
    Level, Player, Rules,
    protocol::{
        Command, Reason, Status, TimeControl,
        tournament::{EntrantState, Names, Tournament},
    },
};

use super::{
    commands::TournamentCommand, context::EventContext, events::TournamentEvents, results::GameReport,
    state::HostedTournament,
};
use crate::{
    game::{GameAction, GameContext, HostedGame, Policy},
    id::{GuestId, Id},
    time::{Moment, PlayTime, Time},
    tournament::settings::{Schedule, Settings},
};

const HOST: GuestId = GuestId(0);
const POLICY: Policy = Policy { claim_after: None, generated_names: false };

struct TournamentSimulation {
    tournament: HostedTournament,
    games: Vec<HostedGame>,
    /// The games that have been reported at least once.
    reported: BTreeSet<usize>,
    present: HashMap<GuestId, PlayTime>,
    now: Moment,
    rng: StdRng,
}

impl TournamentSimulation {
    fn new(seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let schedule = [Schedule::Arena { minutes: 2 }, Schedule::RoundRobin { games: 2 }][seed as usize % 2];
        let clock = TimeControl::Turn { seconds: 4 };
        let settings = Settings {
            name: None,
            schedule,
            rules: Rules::CLASSIC,
            fair_start: false,
            clock,
            names: Names::Typed,
        };
        Self {
            tournament: HostedTournament::new(Id::draw(&mut rng), HOST, settings, Time(0)),
            games: Vec::new(),
            reported: BTreeSet::new(),
            present: HashMap::new(),
            now: Moment::default(),
            rng,
        }
    }

    fn view(&self) -> Tournament {
        self.tournament.view(POLICY, self.now)
    }

    fn any_command(&mut self, step: u32) -> (GuestId, TournamentCommand) {
        let guest = GuestId(self.rng.random_range(0..7));
        match self.rng.random_range(0..400) {
            _ if step == 20 => (HOST, TournamentCommand::Start),
            0 => (guest, TournamentCommand::Finish),
            1..5 => (guest, TournamentCommand::Remove(self.rng.random_range(0..8))),
            5..15 => (guest, TournamentCommand::EnterComputer(Level::Random)),
            15..40 => (guest, TournamentCommand::Leave),
            _ => (guest, TournamentCommand::Join(None)),
        }
    }

    fn act(&mut self, index: usize, action: GameAction) {
        let context = GameContext::new(self.now, POLICY, Id::draw(&mut self.rng));
        if let Ok(Some(change)) = self.games[index].apply(action, context) {
            self.games[index] = change.game;
        }
    }

    /// Most players move. The clock catches the others.
    fn play(&mut self) {
        for index in 0..self.games.len() {
            self.act(index, GameAction::EndOnTime);
            let game = &mut self.games[index];
            let (Some(mover), true) = (game.mover(), self.rng.random_ratio(1, 4)) else { continue };
            let square = game.position().legal().choose(&mut self.rng).unwrap();
            let command = Command::Move { square: square.number().into(), ply: None, takebacks: None };
            match game.guests()[mover.index()] {
                Some(guest) => self.act(index, GameAction::Command(guest, &command)),
                None => game.add_reply(square, self.now).unwrap(),
            }
        }
        for stop in self.tournament.games_to_stop() {
            let index = self.games.iter().position(|game| game.id() == stop.game).unwrap();
            self.act(index, GameAction::Stop { loser: stop.loser });
        }
    }

    fn step(&mut self, step: u32) {
        self.now.time = self.now.time + Duration::from_millis(500);
        self.play();
        let mut events = TournamentEvents::default();
        for (index, game) in self.games.iter().enumerate() {
            if game.status() == Status::Finished && self.rng.random() {
                events.reports.push(GameReport::of(game, [1, 0]));
                self.reported.insert(index);
            }
        }
        if step <= 20 || self.rng.random_ratio(1, 3) {
            events.commands.push(self.any_command(step));
        }
        let lease = Duration::from_secs(if self.rng.random_ratio(1, 8) { 0 } else { 10 });
        self.present.insert(GuestId(self.rng.random_range(0..10)), self.now.play_time() + lease);
        self.present.retain(|_, until| *until > self.now.play_time());
        events.present = self.present.clone();

        let context = EventContext { now: self.now, policy: POLICY };
        let update = self.tournament.apply(&events, context, &mut self.rng);
        let again = update.tournament.apply(
            &TournamentEvents { commands: Vec::new(), ..events },
            context,
            &mut self.rng,
        );
        assert_eq!(again.tournament.version(), update.tournament.version(), "a second count changes nothing");
        self.tournament = update.tournament;
        for game in update.new_games {
            // A forfeit is counted as it is made.
            self.reported.extend(game.result().map(|_| self.games.len()));
            self.games.push(game);
        }
    }

    fn assert_standings_equal_results(&self) {
        for entrant in self.view().entrants {
            let mut counts = [0; 3];
            for game in self.reported.iter().map(|&index| &self.games[index]) {
                let (result, entrants) = (game.result().unwrap(), game.tournament().unwrap().entrants);
                let player =
                    Player::BOTH.into_iter().find(|player| entrants[player.index()] == entrant.number);
                if player.is_some() && result.reason != Reason::Aborted {
                    counts[result.winner.map_or(1, |winner| if Some(winner) == player { 0 } else { 2 })] += 1;
                }
            }
            assert_eq!([entrant.wins, entrant.draws, entrant.losses], counts);
            assert_eq!(entrant.points, 2 * entrant.wins + entrant.draws);
        }
    }

    fn assert_nobody_has_two_games(&self) {
        let under_way = self.games.iter().filter(|game| game.status() == Status::Playing);
        let seated = Vec::from_iter(under_way.flat_map(|game| game.tournament().unwrap().entrants));
        assert_eq!(BTreeSet::from_iter(&seated).len(), seated.len());
        assert!(seated.is_empty() || !self.tournament.is_finished());
    }
}

#[test]
fn standings_equal_the_results_whatever_happens() {
    let mut seen = BTreeSet::new();
    for seed in 0..60 {
        let mut simulation = TournamentSimulation::new(seed);
        for step in 0..500 {
            let before = simulation.view();
            simulation.step(step);
            let after = simulation.view();
            simulation.assert_standings_equal_results();
            simulation.assert_nobody_has_two_games();
            assert!(
                after.entrants.is_sorted_by_key(|entrant| (entrant.rank, std::cmp::Reverse(entrant.points)))
            );
            assert!(after == before || after.version == before.version + 1);
            assert!(before.status != Status::Finished || after.games_played == before.games_played);
            seen.extend(after.entrants.iter().map(|entrant| format!("{:?}", entrant.state)));
        }
        assert!(simulation.tournament.is_finished() || seed % 2 == 1, "an arena ends on time");
        seen.extend(simulation.games.iter().filter_map(|game| Some(format!("{:?}", game.result()?.reason))));
    }
    let reasons = [Reason::Line, Reason::Draw, Reason::Timeout, Reason::Resigned, Reason::Aborted];
    let states = [
        EntrantState::Free,
        EntrantState::Playing,
        EntrantState::Paused,
        EntrantState::Away,
        EntrantState::Done,
    ];
    let expected = reasons
        .iter()
        .map(|reason| format!("{reason:?}"))
        .chain(states.iter().map(|state| format!("{state:?}")));
    assert_eq!(seen, expected.collect());
}
