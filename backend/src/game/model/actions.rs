//! The one function that changes a hosted game, whether a request, a socket or the server itself asks.

use std::time::Duration;

use tictactoe_shared::{
    Contestant, Name, PlayError, Player,
    protocol::{Command, ErrorCode, Offer, Reaction, Status, TimeControl},
};

use super::{
    clock::GameClock,
    context::GameContext,
    state::{Ending, HostedGame, Occupant},
};
use crate::{
    error::{Error, Result},
    id::GuestId,
    time::{Moment, PlayTime},
};

/// Anything that may change a game.
#[derive(Clone, Copy, Debug)]
pub enum GameAction<'a> {
    Command(GuestId, &'a Command),
    /// Ends the game if the player to move has run out of time.
    EndOnTime,
    /// The same with no winner, because both players of a tournament's game were cut off.
    AbortOnTime,
    /// Leaves the player to move at least `grace`, because the server failed a move that `arrived` in time.
    ExtendTurn {
        arrived: PlayTime,
        grace: Duration,
    },
    /// Ends the request for a rematch that stood at this version, because its asker has left.
    LapseRematch {
        version: u32,
    },
    /// Ends a tournament's game that is still under way. With no `loser` it is called off.
    Stop {
        loser: Option<Player>,
    },
    /// Makes a change for the computer's move to be added to, where no guest's command does.
    ComputerMove,
    /// Takes a guest and their name out of the game. If it has not ended, they give it up.
    Forget(GuestId),
    /// Gives a tournament's entrant another name, or else the default one.
    Rename {
        entrant: u32,
        name: Option<&'a Name>,
    },
}

/// What an action leads to. It counts only once the store has committed all of it.
#[derive(Debug)]
pub struct GameChange {
    pub game: HostedGame,
    pub next_game: Option<HostedGame>,
}

impl HostedGame {
    /// Applies an action to a copy of the game. `None` means that nothing changes, as when a command is repeated.
    pub fn apply(&self, action: GameAction, context: GameContext) -> Result<Option<GameChange>> {
        let is_no_op = match action {
            GameAction::Command(guest, command) => {
                self.player_of(guest).is_some_and(|player| self.is_repeat(command, player))
            }
            GameAction::EndOnTime | GameAction::AbortOnTime => !self.is_out_of_time(context.now.play_time()),
            GameAction::ExtendTurn { arrived, grace } => self.shortfall(arrived, grace, context).is_none(),
            GameAction::LapseRematch { version } => version != self.version || self.rematch_asker().is_none(),
            GameAction::Stop { .. } => self.mover().is_none(),
            GameAction::ComputerMove => self.computer_to_move().is_none(),
            GameAction::Forget(guest) => self.player_of(guest).is_none(),
            GameAction::Rename { entrant, name } => self.side_to_rename(entrant, name).is_none(),
        };
        if is_no_op {
            return Ok(None);
        }
        let mut game = self.clone();
        match action {
            GameAction::Command(guest, command) => game.apply_command(guest, command, context)?,
            GameAction::EndOnTime => game.end_by_time(context.now),
            GameAction::AbortOnTime => game.end(Ending::Aborted, context.now),
            GameAction::ExtendTurn { arrived, grace } => game.extend_turn(arrived, grace, context),
            GameAction::LapseRematch { .. } => game.lapse_rematch(),
            GameAction::Stop { loser } => game.stop(loser, context.now),
            GameAction::ComputerMove => {}
            GameAction::Forget(guest) => game.forget(game.require_player(guest)?, context.now),
            GameAction::Rename { entrant, name } => game.rename(entrant, name),
        }
        game.version += 1;
        // An old game keeps its date, so it neither moves in the other player's history nor escapes pruning.
        let is_aside = matches!(
            action,
            GameAction::Forget(_) | GameAction::Rename { .. } | GameAction::Command(_, Command::React(_))
        );
        if !(is_aside && self.status() == Status::Finished) {
            game.updated_at = context.now.time;
        }
        let next_game = (game.next_game != self.next_game).then(|| game.rematch(context));
        Ok(Some(GameChange { game, next_game }))
    }

    fn is_repeat(&self, command: &Command, player: Player) -> bool {
        match *command {
            Command::Join { .. } => true,
            Command::Cancel | Command::Move { ply: None, .. } | Command::AcceptOffer(_) => false,
            Command::SetClock(control) => self.time_control() == Some(control),
            Command::SetName(ref name) => self
                .occupant(player)
                .is_some_and(|occupant| occupant.contestant == Contestant::person(player, name.clone())),
            Command::Move { square, ply: Some(ply), takebacks } => {
                let played = self.position.moves().get(ply as usize);
                played.is_some_and(|played| i64::from(played.number()) == square)
                    && self.position.start().turn_at(ply as usize).player == player
                    && takebacks.is_none_or(|takebacks| takebacks == self.takebacks)
            }
            Command::Resign => self.ending == Some(Ending::Resigned { by: player }),
            Command::Claim => self.ending == Some(Ending::Claimed { by: player }),
            Command::Rematch => self.rematch_asked[player.index()],
            Command::Offer { kind, takebacks } => {
                self.offers.open == Some(Offer { kind, by: player })
                    && takebacks.is_none_or(|takebacks| takebacks == self.takebacks)
            }
            Command::EndOffer(meant) => {
                self.open_proposal().is_none_or(|open| meant.is_some_and(|meant| meant != open))
            }
            Command::React(kind) => self.reactions.contains(&Reaction { kind, by: player }),
        }
    }

    fn apply_command(&mut self, guest: GuestId, command: &Command, context: GameContext) -> Result<()> {
        let (player, now) = (self.require_player(guest), context.now);
        if self.is_out_of_time(context.arrived) {
            return Err(PlayError::GameOver.into());
        }
        match *command {
            Command::Join { ref name } => self.join(guest, name.clone(), context),
            Command::Cancel => player.and_then(|_| self.cancel(now)),
            Command::SetClock(control) => player.and_then(|_| self.set_clock(control)),
            Command::SetName(ref name) => {
                let player = player?;
                self.require_waiting()?;
                self.seat_guest(player, guest, name.clone(), context);
                Ok(())
            }
            Command::Move { square, ply, takebacks } => {
                let player = player?;
                self.require_playing()?;
                self.refuse_if_stale(ply, takebacks)?;
                self.play(player, square, context)
            }
            Command::Resign => self.resign(player?, now),
            Command::Claim => self.claim(player?, context),
            Command::Rematch => self.ask_rematch(player?, context.new_game_id),
            Command::Offer { kind, takebacks } => {
                let player = player?;
                self.require_playing()?;
                self.refuse_if_stale(None, takebacks)?;
                self.make_offer(Offer { kind, by: player }, now)
            }
            Command::AcceptOffer(kind) => self.accept_offer(player?, kind, now),
            Command::EndOffer(_) => player.map(|player| self.end_offer(player)),
            Command::React(kind) => self.react(Reaction { kind, by: player? }),
        }
    }

    fn join(&mut self, guest: GuestId, name: Option<Name>, context: GameContext) -> Result<()> {
        self.refuse_if_cancelled()?;
        let full = || Error::new(ErrorCode::GameFull, "both seats are taken, but you may watch");
        let player = self.free_seat().ok_or_else(full)?;
        self.seat_guest(player, guest, name, context);
        self.begin_turn(context.now);
        Ok(())
    }

    fn seat_guest(&mut self, player: Player, guest: GuestId, name: Option<Name>, context: GameContext) {
        let occupant = Occupant { guest: Some(guest), contestant: Contestant::person(player, name) };
        self.seats[player.index()] = Some(occupant.under_policy(player, context.policy));
    }

    fn cancel(&mut self, now: Moment) -> Result<()> {
        self.require_waiting()?;
        self.end(Ending::Cancelled, now);
        Ok(())
    }

    fn forget(&mut self, player: Player, now: Moment) {
        match self.status() {
            Status::Waiting => self.end(Ending::Cancelled, now),
            Status::Playing => self.stop(Some(player), now),
            Status::Finished => self.lapse_rematch(),
        }
        self.seats[player.index()] =
            Some(Occupant { guest: None, contestant: Contestant::person(player, None) });
    }

    fn set_clock(&mut self, control: TimeControl) -> Result<()> {
        if self.quick_match {
            return Err(Error::new(ErrorCode::InvalidClock, "a quick match takes no clock"));
        }
        self.require_waiting()?;
        self.clock = Some(GameClock::new(control));
        Ok(())
    }

    fn refuse_if_stale(&self, ply: Option<u32>, takebacks: Option<u32>) -> Result<()> {
        let current = self.position.moves().len();
        let detail = match (ply, takebacks) {
            (_, Some(takebacks)) if takebacks != self.takebacks => {
                format!("this was sent with `takebacks` {takebacks}, but the game has {}", self.takebacks)
            }
            (Some(ply), _) if ply as usize != current => {
                format!("this move was meant for ply {ply}, but the game is at ply {current}")
            }
            _ => return Ok(()),
        };
        Err(Error::new(ErrorCode::StaleMove, detail))
    }

    fn play(
        &mut self,
        player: Player,
        square: i64,
        GameContext { now, arrived, .. }: GameContext,
    ) -> Result<()> {
        if self.mover() != Some(player) {
            return Err(Error::new(ErrorCode::NotYourTurn, "it is not your turn"));
        }
        self.charge_turn(arrived);
        self.position.play(self.position.rules().square(square)?)?;
        if let Some(clock) = &mut self.clock {
            clock.count_move(player);
        }
        self.offers.record_move(player);
        self.begin_turn(now);
        Ok(())
    }

    fn resign(&mut self, player: Player, now: Moment) -> Result<()> {
        self.require_playing()?;
        self.end(Ending::Resigned { by: player }, now);
        Ok(())
    }

    fn claim(&mut self, player: Player, GameContext { now, policy, .. }: GameContext) -> Result<()> {
        self.require_playing()?;
        let reason = match self.turn_ends_at(policy, now) {
            _ if self.clock.is_some() => "this game goes by its own `clock`".to_owned(),
            _ if self.mover() == Some(player) => "it is your own turn".to_owned(),
            None => "turns have no time limit on this server".to_owned(),
            Some(claim_at) if now.time < claim_at => format!("your opponent has until {claim_at}"),
            Some(_) => {
                self.end(Ending::Claimed { by: player }, now);
                return Ok(());
            }
        };
        Err(Error::new(ErrorCode::TooEarly, format!("you cannot claim the win: {reason}")))
    }
}
