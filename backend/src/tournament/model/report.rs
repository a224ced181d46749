//! What a tournament needs to know of a game that has ended.

use tictactoe_shared::{Player, mistakes::MistakeCounts, protocol::Reason};

use crate::{
    game::HostedGame,
    id::{GuestId, Id},
};

#[derive(Clone, Copy, Debug)]
pub struct GameReport {
    pub game: Id,
    /// The numbers of players 1 and 2, and why it ended. `None` if the game cannot be read.
    pub ending: Option<([u32; 2], Reason)>,
    /// `None` if the game does not count.
    pub(super) outcome: Option<ReportedOutcome>,
    /// The guests who moved, and went on doing so in time.
    pub attended: [Option<GuestId>; 2],
    /// The guest who made no first move in time.
    pub missed: Option<GuestId>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ReportedOutcome {
    pub winner: Option<Player>,
    /// The loser, unless they lost on the board.
    pub given_up_by: Option<Player>,
    pub has_moved: [bool; 2],
    pub mistakes: [MistakeCounts; 2],
}

impl GameReport {
    pub fn of(game: &HostedGame, mistakes: [MistakeCounts; 2]) -> Self {
        let (result, has_moved) = (game.result(), game.who_has_moved());
        let ending =
            game.tournament().zip(result.as_ref()).map(|(link, result)| (link.entrants, result.reason));
        let outcome =
            result.filter(|result| result.reason != Reason::Aborted).map(|result| ReportedOutcome {
                winner: result.winner,
                given_up_by: result.winner.filter(|_| result.reason != Reason::Line).map(Player::other),
                has_moved,
                mistakes,
            });
        let has_attended = |player: Player| {
            outcome.is_some() && has_moved[player.index()] && game.loser_on_time() != Some(player)
        };
        let attended =
            Player::BOTH.map(|player| game.guests()[player.index()].filter(|_| has_attended(player)));
        let missed = game.missed_by().and_then(|player| game.guests()[player.index()]);
        Self { game: game.id(), ending, outcome, attended, missed }
    }

    /// For a game that cannot be read, which must not hold up the rest.
    pub fn void(game: Id) -> Self {
        Self { game, ending: None, outcome: None, attended: [None; 2], missed: None }
    }

    /// `None` if the game does not count.
    pub fn points(&self, player: Player) -> Option<u32> {
        Some(self.outcome?.winner.map_or(1, |winner| if winner == player { 2 } else { 0 }))
    }

    pub fn mistakes(&self, player: Player) -> u32 {
        self.outcome.map_or(0, |outcome| outcome.mistakes[player.index()].total())
    }
}
