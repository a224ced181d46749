//! The one function that changes a hosted game, whether the command came by REST or by socket.

use tictactoe_shared::{
    Contestant, Name, PlayError, Player, Position, Start,
    internal::Command,
    wire::{ErrorCode, Status},
};

use super::game::{ClaimPolicy, Ending, HostedGame, Occupant};
use crate::{
    code::Id,
    error::{Error, Result},
    guest::GuestId,
    time::Time,
};

/// All that a command needs from the world.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub guest: GuestId,
    pub now: Time,
    pub claims: ClaimPolicy,
    /// The id of the next game, should the command start one.
    pub spare_id: Id,
}

/// What a command leads to. It counts only once the store has committed all of it.
#[derive(Debug)]
pub struct Change {
    pub game: HostedGame,
    pub next_game: Option<HostedGame>,
}

impl HostedGame {
    /// Judges a command. `None` means that it repeats an accepted one, and changes nothing.
    pub fn apply(&self, command: &Command, context: Context) -> Result<Option<Change>> {
        let seated = self.player_of(context.guest);
        let player =
            || seated.ok_or_else(|| Error::new(ErrorCode::NotAPlayer, "you have no seat in this game"));
        if seated.is_some_and(|player| self.is_repeat(command, player)) {
            return Ok(None);
        }
        let mut game = self.clone();
        match command {
            Command::Join { name } => game.join(context.guest, name.clone())?,
            Command::Cancel => player().and_then(|_| game.cancel())?,
            Command::Move { square, ply } => game.play(player()?, *square, *ply)?,
            Command::Resign => game.resign(player()?)?,
            Command::Claim => game.claim(player()?, context)?,
            Command::Rematch => game.ask_rematch(player()?, context.spare_id)?,
        }
        game.version += 1;
        game.updated_at = context.now;
        let next_game = game.next_game.map(|id| game.rematch(id, context.now));
        Ok(Some(Change { game, next_game }))
    }

    fn is_repeat(&self, command: &Command, player: Player) -> bool {
        match *command {
            Command::Join { .. } => true,
            Command::Cancel | Command::Move { ply: None, .. } => false,
            Command::Move { square, ply: Some(ply) } => {
                let played = self.position.moves().get(ply as usize);
                played.is_some_and(|played| i64::from(played.number()) == square)
                    && self.position.start().turn_at(ply as usize).player == player
            }
            Command::Resign => self.ending == Some(Ending::Resigned { by: player }),
            Command::Claim => self.ending == Some(Ending::Claimed { by: player }),
            Command::Rematch => self.rematch_asked[player.index()],
        }
    }

    fn refuse_if_cancelled(&self) -> Result<()> {
        match self.ending {
            Some(Ending::Cancelled) => Err(Error::new(ErrorCode::GameOver, "this game was cancelled")),
            _ => Ok(()),
        }
    }

    fn require_playing(&self) -> Result<()> {
        match self.status() {
            Status::Waiting => Err(Error::new(ErrorCode::NotStarted, "the other player has not joined yet")),
            Status::Playing => Ok(()),
            Status::Finished => Err(PlayError::GameOver.into()),
        }
    }

    fn join(&mut self, guest: GuestId, name: Option<Name>) -> Result<()> {
        self.refuse_if_cancelled()?;
        let full = || Error::new(ErrorCode::GameFull, "both seats are taken, but you may watch");
        let player = self.free_seat().ok_or_else(full)?;
        self.seats[player.index()] =
            Some(Occupant { guest: Some(guest), contestant: Contestant::person(player, name) });
        Ok(())
    }

    fn cancel(&mut self) -> Result<()> {
        self.refuse_if_cancelled()?;
        if self.status() != Status::Waiting {
            return Err(Error::new(ErrorCode::AlreadyStarted, "the other player has already joined"));
        }
        self.ending = Some(Ending::Cancelled);
        Ok(())
    }

    fn play(&mut self, player: Player, square: i64, ply: Option<u32>) -> Result<()> {
        self.require_playing()?;
        let current = self.position.moves().len();
        if let Some(ply) = ply.filter(|&ply| ply as usize != current) {
            let detail = format!("this move was meant for ply {ply}, but the game is at ply {current}");
            return Err(Error::new(ErrorCode::StaleMove, detail));
        }
        if self.position.turn().player != player {
            return Err(Error::new(ErrorCode::NotYourTurn, "it is not your turn"));
        }
        Ok(self.position.play(self.position.rules().square(square)?)?)
    }

    fn resign(&mut self, player: Player) -> Result<()> {
        self.require_playing()?;
        self.ending = Some(Ending::Resigned { by: player });
        Ok(())
    }

    fn claim(&mut self, player: Player, context: Context) -> Result<()> {
        self.require_playing()?;
        let obstacle = match self.claim_at(context.claims) {
            _ if self.position.turn().player == player => "it is your own turn".to_owned(),
            None => "turns have no time limit on this server".to_owned(),
            Some(claim_at) if context.now < claim_at => format!("your opponent has until {claim_at}"),
            Some(_) => {
                self.ending = Some(Ending::Claimed { by: player });
                return Ok(());
            }
        };
        Err(Error::new(ErrorCode::TooEarly, format!("you cannot claim the win: {obstacle}")))
    }

    fn ask_rematch(&mut self, player: Player, spare_id: Id) -> Result<()> {
        self.refuse_if_cancelled()?;
        if self.status() != Status::Finished {
            return Err(Error::new(ErrorCode::NotFinished, "this game is not finished yet"));
        }
        self.rematch_asked[player.index()] = true;
        self.rematch_asked[player.other().index()] |= self.computer_at(player.other()).is_some();
        self.next_game = (self.rematch_asked == [true; 2]).then_some(spare_id);
        Ok(())
    }

    fn rematch(&self, id: Id, now: Time) -> Self {
        let start = self.position.start();
        let position = Position::new(self.position.rules(), Start { first: start.first.other(), ..start });
        Self { earlier_score: self.score(), ..Self::new(id, position, self.seats.clone(), now) }
    }
}
