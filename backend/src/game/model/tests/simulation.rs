//! A series of games, with the time, the network and the server's own actions around it.

use std::time::Duration;

use tictactoe_shared::{
    Contestant, Level, Mark, Player, Position, Rules, Start,
    protocol::{Command, Game, OfferKind, TimeControl},
};

use super::{
    invariants::{ActionResult, GameChecker},
    stopwatch::CLAIM_AFTER_SECONDS,
};
use crate::{
    game::model::{
        actions::GameAction,
        context::{GameContext, Policy},
        state::{HostedGame, Occupant},
    },
    id::GuestId,
    time::{Moment, Time},
};

const POLICY: Policy =
    Policy { claim_after: Some(Duration::from_secs(CLAIM_AFTER_SECONDS as u64)), generated_names: false };
const SEARCH_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Debug)]
pub struct GameOptions {
    pub clock: Option<TimeControl>,
    pub given_moves: usize,
    pub has_computer: bool,
}

#[derive(Clone, Debug)]
pub enum Intent {
    /// A careful client adds the `ply` and `takebacks` that it sees as it sends.
    Move {
        square: i64,
        is_careful: bool,
    },
    Offer {
        kind: OfferKind,
        is_careful: bool,
    },
    Other(Command),
}

#[derive(Clone, Debug)]
pub enum SimulationStep {
    Send {
        guest: i64,
        intent: Intent,
        is_delayed: bool,
    },
    /// An earlier command arrives, late or once more.
    Deliver {
        age: usize,
    },
    /// The last move that was accepted arrives once more, as when its answer was lost.
    RepeatLastMove,
    Wait {
        milliseconds: i64,
    },
    Outage {
        milliseconds: i64,
    },
    EndOnTime,
    LapseRematch {
        versions_ago: u32,
    },
}

pub struct GameSimulation {
    game: HostedGame,
    now: Moment,
    sent: Vec<(GuestId, Command)>,
    last_move: Option<(GuestId, Command)>,
    checker: GameChecker,
    /// The names of the cases that have come up.
    pub reached: Vec<String>,
}

fn context(now: Moment) -> GameContext {
    GameContext::new(now, POLICY, "AAAAAAAA".parse().unwrap())
}

fn play_any_square(position: &mut Position) {
    let square = position.legal().next().unwrap();
    position.play(square).unwrap();
}

impl GameSimulation {
    pub fn new(GameOptions { clock, given_moves, has_computer }: GameOptions) -> Self {
        let mut position = Position::new(Rules::CLASSIC, Start { first: Player::Two, mark: Mark::X });
        (0..given_moves).for_each(|_| play_any_square(&mut position));
        let seats = [
            Some(Occupant { guest: Some(GuestId(0)), contestant: Contestant::person(Player::One, None) }),
            has_computer.then(|| Occupant { guest: None, contestant: Contestant::computer(Level::Random) }),
        ];
        let now = Moment { time: Time(1_000_000), offset_ms: 5_000, ..Moment::default() };
        let game = HostedGame::new(position, seats, clock, context(now));
        let mut world = Self {
            game,
            now,
            sent: Vec::new(),
            last_move: None,
            checker: GameChecker::new(clock),
            reached: Vec::new(),
        };
        world.let_computer_move();
        world
    }

    pub fn take(&mut self, step: SimulationStep) {
        let seen = self.view(&self.game);
        match step {
            SimulationStep::Send { guest, intent, is_delayed } => {
                let command = match intent {
                    Intent::Move { square, is_careful } => Command::Move {
                        square,
                        ply: is_careful.then_some(seen.moves.len() as u32),
                        takebacks: is_careful.then_some(seen.takebacks),
                    },
                    Intent::Offer { kind, is_careful } => {
                        Command::Offer { kind, takebacks: is_careful.then_some(seen.takebacks) }
                    }
                    Intent::Other(command) => command,
                };
                if !is_delayed {
                    self.apply(GameAction::Command(GuestId(guest), &command));
                }
                self.sent.push((GuestId(guest), command));
            }
            SimulationStep::Deliver { age } => {
                if let Some((guest, command)) = self.sent.iter().rev().nth(age).cloned() {
                    self.apply(GameAction::Command(guest, &command));
                }
            }
            SimulationStep::RepeatLastMove => {
                if let Some((guest, command)) = self.last_move.clone() {
                    self.apply(GameAction::Command(guest, &command));
                }
            }
            SimulationStep::Wait { milliseconds } => {
                self.now.time.0 += milliseconds;
                self.checker.stopwatch.run(&seen, milliseconds);
            }
            SimulationStep::Outage { milliseconds } => {
                self.now.paused_at = self.now.play_time();
                self.now.time.0 += milliseconds;
                self.now.offset_ms += milliseconds;
                if self.checker.stopwatch.left_ms(&seen).is_some_and(|left| (1..milliseconds).contains(&left))
                {
                    self.reached.push("an outage outlasts the turn".to_owned());
                }
                self.checker.stopwatch.note_outage();
            }
            SimulationStep::EndOnTime => self.apply(GameAction::EndOnTime),
            SimulationStep::LapseRematch { versions_ago } => {
                self.apply(GameAction::LapseRematch { version: seen.version - versions_ago });
            }
        }
        self.checker.stopwatch.check(&self.view(&self.game), self.now.time);
    }

    fn apply(&mut self, action: GameAction) {
        let outcome = self.game.apply(action, context(self.now));
        let result = match &outcome {
            Ok(Some(change)) => ActionResult::Changed(Box::new(self.view(&change.game))),
            Ok(None) => ActionResult::Needless,
            Err(refusal) => ActionResult::Refused(refusal.code()),
        };
        let sender = match action {
            GameAction::Command(guest, _) => {
                outcome.iter().flatten().next().map_or(&self.game, |change| &change.game).player_of(guest)
            }
            _ => None,
        };
        let before = self.view(&self.game);
        self.reached.extend(self.checker.check(&before, action, sender, &result));
        let Ok(Some(change)) = outcome else { return };

        let stored = serde_json::to_string(&change.game).unwrap();
        assert_eq!(serde_json::from_str::<HostedGame>(&stored).unwrap(), change.game);
        self.check_second_arrival(&change.game, action);
        if let GameAction::Command(guest, command @ Command::Move { .. }) = action {
            self.last_move = Some((guest, command.clone()));
        }
        self.game = change.game;
        if let Some(next) = change.next_game {
            let (last, first) = (self.view(&self.game), self.view(&next));
            assert_eq!(
                (&first.players, first.score, first.first),
                (&last.players, last.score, last.first.other())
            );
            assert_eq!((first.moves.len(), first.takebacks, first.given_moves, first.offer), (0, 0, 0, None));
            self.reached.push("a rematch begins".to_owned());
            (self.game, self.checker) = (next, GameChecker::new(last.clock));
            (self.sent, self.last_move) = (Vec::new(), None);
        }
        self.let_computer_move();
    }

    /// Whatever was accepted changes nothing if it comes again at once.
    fn check_second_arrival(&self, game: &HostedGame, action: GameAction) {
        let again = game.apply(action, context(self.now));
        match action {
            GameAction::Command(
                _,
                Command::Cancel | Command::Move { ply: None, .. } | Command::AcceptOffer(_),
            ) => {
                assert!(again.is_err());
            }
            // Of an offer that is answered at once, only `takebacks` can tell the copy.
            GameAction::Command(_, Command::Offer { takebacks, .. }) if game.offers.open.is_none() => {
                assert!(takebacks.is_none() || again.is_err());
            }
            _ => assert!(matches!(again, Ok(None))),
        }
    }

    fn let_computer_move(&mut self) {
        if self.game.computer_to_move().is_some() {
            self.now.time = self.now.time + SEARCH_TIME;
            let square = self.game.position().legal().next().unwrap();
            self.game.add_reply(square, self.now).unwrap();
        }
    }

    fn view(&self, game: &HostedGame) -> Game {
        game.view(None, "", POLICY, self.now)
    }
}
