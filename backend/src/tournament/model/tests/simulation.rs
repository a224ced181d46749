//! A tournament with real games, in steps of half a second.

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};
use tictactoe_shared::{
    Rules,
    protocol::{
        Command, Reason, Status, TimeControl,
        tournament::{Names, Tournament},
    },
};

use super::super::{
    commands::TournamentCommand, context::EventContext, entrant::ClientKind, events::TournamentEvents,
    names::NameInGames, report::GameReport, state::HostedTournament,
};
use crate::{
    game::{GameAction, GameContext, HostedGame, Policy},
    id::{GuestId, Id},
    language::Language,
    time::{Moment, Time},
    tournament::{
        mistakes::MistakeCounter,
        settings::{Schedule, Settings},
    },
};

pub const HOST: GuestId = GuestId(0);
pub const STEPS_A_SECOND: u32 = 2;
const POLICY: Policy = Policy { claim_after: None, generated_names: false };

pub struct TournamentSimulation<'a> {
    pub tournament: HostedTournament,
    pub games: Vec<HostedGame>,
    /// The games that have been reported at least once.
    pub reported: BTreeSet<usize>,
    /// The guests whose moves arrive, and those whom the server takes to be present.
    pub connected: BTreeSet<i64>,
    pub present: BTreeSet<i64>,
    /// One who is connected moves in one step of this many.
    pub steps_to_move: u32,
    pub now: Moment,
    pub rng: StdRng,
    mistakes: &'a MistakeCounter,
}

impl<'a> TournamentSimulation<'a> {
    pub fn new(schedule: Schedule, seconds_a_move: u32, seed: u64, mistakes: &'a MistakeCounter) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let settings = Settings {
            class: None,
            name: None,
            schedule,
            rules: Rules::CLASSIC,
            fair_start: false,
            clock: TimeControl::Turn { seconds: seconds_a_move },
            names: Names::Typed,
            language: Language::default(),
        };
        Self {
            tournament: HostedTournament::new(Id::draw(&mut rng), HOST, settings, Time(0)),
            games: Vec::new(),
            reported: BTreeSet::new(),
            connected: BTreeSet::new(),
            present: BTreeSet::new(),
            steps_to_move: 2,
            now: Moment::default(),
            rng,
            mistakes,
        }
    }

    pub fn view(&self) -> Tournament {
        self.tournament.view(POLICY, self.now)
    }

    pub fn games_ended_by(&self, reason: Reason) -> usize {
        self.games.iter().filter(|game| game.result().is_some_and(|result| result.reason == reason)).count()
    }

    /// Results are reported late, or twice.
    pub fn step(&mut self, commands: Vec<(GuestId, TournamentCommand)>) {
        self.now.time = self.now.time + Duration::from_secs(1) / STEPS_A_SECOND;
        self.play();
        let present =
            HashMap::from_iter(self.present.iter().map(|&guest| (GuestId(guest), ClientKind::Person)));
        let written_names = self.write_names();
        let mut events = TournamentEvents { commands, present, written_names, ..TournamentEvents::default() };
        for (index, game) in self.games.iter().enumerate() {
            let odds = if self.reported.contains(&index) { 50 } else { 2 };
            if game.status() == Status::Finished && self.rng.random_ratio(1, odds) {
                events.reports.push(GameReport::of(game, self.mistakes.count(game.position())));
                self.reported.insert(index);
            }
        }
        let context = EventContext { now: self.now, policy: POLICY };
        let update = self.tournament.apply(&events, context, &mut self.rng);
        let repeat = TournamentEvents { commands: Vec::new(), written_names: Vec::new(), ..events };
        let again = update.tournament.apply(&repeat, context, &mut self.rng);
        assert_eq!(
            again.tournament.revision(),
            update.tournament.revision(),
            "a second count changes nothing"
        );
        self.tournament = update.tournament;
        for game in update.new_games {
            // A forfeit is counted as it is made.
            self.reported.extend(game.result().map(|_| self.games.len()));
            self.games.push(game);
        }
    }

    fn act(&mut self, index: usize, action: GameAction) {
        let context = GameContext::new(self.now, POLICY, self.games[index].id());
        if let Ok(Some(change)) = self.games[index].apply(action, context) {
            self.games[index] = change.game;
        }
    }

    fn play(&mut self) {
        for index in 0..self.games.len() {
            let have_gone = self.games[index]
                .guests()
                .iter()
                .all(|it| it.is_some_and(|it| !self.present.contains(&it.0)));
            self.act(index, if have_gone { GameAction::AbortOnTime } else { GameAction::EndOnTime });
            let game = &mut self.games[index];
            let Some(mover) = game.mover().filter(|_| self.rng.random_ratio(1, self.steps_to_move)) else {
                continue;
            };
            let square = game.position().legal().choose(&mut self.rng).unwrap();
            let command = Command::Move { square: square.number().into(), ply: None, takebacks: None };
            match game.guests()[mover.index()] {
                Some(guest) if self.connected.contains(&guest.0) => {
                    self.act(index, GameAction::Command(guest, &command))
                }
                Some(_) => {}
                None => game.add_reply(square, self.now).unwrap(),
            }
        }
        for stop in self.tournament.games_to_stop() {
            let index = self.games.iter().position(|game| game.id() == stop.game).unwrap();
            self.act(index, GameAction::Stop { loser: stop.loser });
        }
    }

    fn write_names(&mut self) -> Vec<NameInGames> {
        let names = self.tournament.stale_names(POLICY);
        for (index, written) in
            (0..self.games.len()).flat_map(|index| names.iter().map(move |name| (index, name)))
        {
            self.act(index, GameAction::Rename { entrant: written.entrant, name: written.name.as_ref() });
        }
        names
    }
}
