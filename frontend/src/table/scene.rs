//! A game as the table shows it, wherever it is played, and the words that describe it.

use tictactoe_shared::{
    Contestant, Name, Player, Position, Rules, Save,
    wire::{GameResult, Reason, Score},
};

use crate::words;

pub const NOT_YOUR_TURN: &str = "it is not your turn";

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub position: Position,
    /// `None` while a seat is free.
    pub players: [Option<Contestant>; 2],
    pub viewer: Viewer,
    pub result: Option<GameResult>,
    pub score: Score,
    /// Whether each player is connected, where that is known.
    pub online: [Option<bool>; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Viewer {
    /// Two people share this device.
    Both,
    Player(Player),
    Watcher,
}

/// A phrase that may open with someone's name.
#[derive(Clone, PartialEq)]
pub struct Phrase {
    pub name: Option<Name>,
    pub rest: String,
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self { name: None, rest: text.to_owned() }
    }
}

impl Phrase {
    pub fn to_text(&self) -> String {
        self.name.as_ref().map_or("", Name::as_str).to_owned() + &self.rest
    }
}

impl Scene {
    pub fn is_waiting(&self) -> bool {
        self.result.is_none() && self.players.contains(&None)
    }

    /// Who is to move, if the game is on.
    pub fn mover(&self) -> Option<Player> {
        (self.result.is_none() && !self.is_waiting() && !self.position.is_over())
            .then(|| self.position.turn().player)
    }

    pub fn is_viewer(&self, player: Player) -> bool {
        self.viewer == Viewer::Player(player)
    }

    /// Why the viewer may not move now, if they may not.
    pub fn obstacle(&self) -> Option<&'static str> {
        match self.mover() {
            None if self.is_waiting() => Some("the game has not started"),
            None => Some("the game is over"),
            Some(_) if self.viewer == Viewer::Watcher => Some("you are watching this game"),
            Some(mover) => (self.viewer != Viewer::Both && !self.is_viewer(mover)).then_some(NOT_YOUR_TURN),
        }
    }

    pub fn name_of(&self, player: Player) -> Name {
        self.players[player.index()]
            .as_ref()
            .map_or_else(|| Name::of_player(player), |seated| seated.name.clone())
    }

    /// Says `of_you` if the player is the viewer, and else their name and `of_them`.
    fn about(&self, player: Player, of_you: &str, of_them: &str) -> Phrase {
        if self.is_viewer(player) {
            of_you.into()
        } else {
            Phrase { name: Some(self.name_of(player)), rest: of_them.to_owned() }
        }
    }

    pub fn status(&self) -> Phrase {
        let mark = self.position.turn().mark;
        match (&self.result, self.mover()) {
            (Some(GameResult { winner: Some(winner), .. }), _) => self.about(*winner, "You win!", " wins!"),
            (Some(GameResult { reason: Reason::Cancelled, .. }), _) => "This game was cancelled".into(),
            (Some(_), _) => "Draw".into(),
            (None, Some(mover)) => {
                self.about(mover, &format!("Your turn ({mark})"), &format!("'s turn ({mark})"))
            }
            (None, None) if self.is_waiting() => "Waiting for a second player".into(),
            (None, None) => "Waiting for the server".into(),
        }
    }

    /// How the game began or ended, while that is news.
    pub fn remark(&self) -> Option<Phrase> {
        let first = self.position.start().turn_at(0);
        let Some(result) = &self.result else {
            let viewer_has_moved =
                self.position.moves().len() > usize::from(self.is_viewer(first.player.other()));
            let rules = self.position.rules();
            let goal = if rules == Rules::CLASSIC {
                String::new()
            } else {
                format!(" {}", words::rules_in_brief(rules))
            };
            let rest = format!(" first, with {}.{goal}", first.mark);
            return (!viewer_has_moved && !self.is_waiting())
                .then(|| self.about(first.player, &format!("You go{rest}"), &format!(" goes{rest}")));
        };
        let loser = result.winner?.other();
        match result.reason {
            Reason::Resigned => Some(self.about(loser, "You resigned.", " resigned.")),
            Reason::Claimed => Some(self.about(loser, "You ran out of time.", " ran out of time.")),
            Reason::Line if self.position.rules().is_misere() => {
                Some(self.about(loser, "You made a line.", " made a line."))
            }
            _ => None,
        }
    }

    /// The last move, for those who cannot see it.
    pub fn last_move(&self) -> Option<String> {
        let (square, before) = self.position.moves().split_last()?;
        let player = self.position.start().turn_at(before.len()).player;
        let mut legal = self.position.legal();
        let next = match (self.position.rules(), legal.next(), legal.last()) {
            (Rules::Ultimate, Some(first), last) => {
                format!(" Next: squares {first} to {}.", last.unwrap_or(first))
            }
            _ => String::new(),
        };
        Some(format!("{} took square {square}.{next}", self.about(player, "You", "").to_text()))
    }

    pub fn to_save(&self) -> Save {
        let mut save = Save::new(self.position.clone());
        save.players = Player::BOTH
            .map(|player| self.players[player.index()].clone().unwrap_or(Contestant::person(player, None)));
        let [one, two] = &save.players;
        if let Ok(Some(name)) = Name::parse(&format!("{} v {}", one.name, two.name)) {
            save.name = name;
        }
        save
    }
}
