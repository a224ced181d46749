//! What `tictactoe bot` prints as it plays.

use tictactoe_shared::{
    Verdict,
    bot::{
        Tally,
        online::{AttemptError, SessionEvent},
    },
    protocol::{Game, Reason, Status, tournament::Tournament},
};

use crate::printing::{counted, print_line, print_to_stderr};

/// Remembers what it has printed, since most events repeat it.
#[derive(Default)]
pub struct ProgressPrinter {
    game: Option<(String, Status)>,
    tournament: Option<Status>,
    has_reached_server: bool,
}

impl ProgressPrinter {
    pub fn print(&mut self, event: &SessionEvent) {
        match *event {
            SessionEvent::Token(_) => {}
            // Until then a failure is reported once, when it has not passed.
            SessionEvent::Retrying(AttemptError::Unreachable(_)) | SessionEvent::Recovered
                if !self.has_reached_server => {}
            SessionEvent::Retrying(AttemptError::Unreachable(cause)) => {
                print_to_stderr(format_args!("The server is out of reach ({cause}). Trying again..."));
            }
            SessionEvent::Retrying(AttemptError::Refused { problem, .. }) => {
                print_to_stderr(format_args!("The server says: {problem}. Trying again..."));
            }
            SessionEvent::Recovered => print_to_stderr("The server answers again."),
            SessionEvent::Tournament(tournament) => self.on_tournament(tournament),
            SessionEvent::Game(game) => self.on_game(game),
            SessionEvent::Ended { game, verdict, tally } => print_line(ending(game, verdict, tally)),
            SessionEvent::AskedForRematch => print_line("Asking for another game..."),
            SessionEvent::NoRematch => print_line("The opponent does not play again."),
        }
    }

    fn on_game(&mut self, game: &Game) {
        self.has_reached_server = true;
        let before = self.game.replace((game.id.clone(), game.status)).filter(|(id, _)| *id == game.id);
        let opponent = game.you.and_then(|bot| game.players[bot.other().index()].as_ref());
        match (before.map(|(_, status)| status), opponent) {
            (None, None) => print_line(format_args!("Waiting for an opponent. Watch at {}", game.url)),
            (None | Some(Status::Waiting), Some(seat)) => {
                // In a tournament, the name has the level already.
                let level =
                    seat.computer.filter(|_| seat.entrant.is_none()).map(|level| format!(" ({level})"));
                let name = format!("{}{}", seat.shown_name(), level.unwrap_or_default());
                print_line(format_args!(
                    "Playing {} against {name}. Watch at {}",
                    seat.mark.other(),
                    game.url
                ));
            }
            _ => {}
        }
    }

    fn on_tournament(&mut self, tournament: &Tournament) {
        self.has_reached_server = true;
        let before = self.tournament.replace(tournament.status);
        let Some(bot) = tournament.own_entrant() else { return };
        match (before, tournament.status) {
            (_, Status::Finished) => print_line(format_args!(
                "The tournament is over. {} is in place {} of {}, with {}.",
                bot.name,
                bot.rank,
                tournament.entrants.len(),
                counted(bot.points as usize, "point")
            )),
            (None, status) => {
                print_line(format_args!("Entered as {}. Watch at {}/watch", bot.name, tournament.url));
                if status == Status::Waiting {
                    print_line("Waiting for the host to start...");
                }
            }
            _ => {}
        }
    }
}

fn ending(game: &Game, verdict: Option<Verdict>, Tally { wins, draws, losses }: Tally) -> String {
    let verdict = match verdict {
        Some(Verdict::Win) => "Won",
        Some(Verdict::Draw) => "Drew",
        Some(Verdict::Loss) => "Lost",
        None => return "  The game was called off.".to_owned(),
    };
    let how = match game.result.as_ref().map(|result| result.reason) {
        Some(Reason::Resigned) => " by resignation",
        Some(Reason::Timeout | Reason::Claimed) => " on time",
        Some(Reason::Forfeit) => " by forfeit",
        _ => "",
    };
    format!("  {verdict}{how}. Score: {wins} won, {draws} drawn, {losses} lost")
}
