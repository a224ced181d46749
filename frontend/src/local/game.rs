//! A game on this device, with the score of its series.

use rand::Rng;
use serde::{Deserialize, Serialize};
use tictactoe_shared::{
    Contestant, FairStart, Level, Mark, Player, Position, Rules, Save, Square, Start, Verdict,
    protocol::Score,
};

use super::record::{self, RecordedResult};
use crate::{
    api::holder,
    engine::ChosenMove,
    game::{self, ComputerOpponent, Perspective, Scene, my_name},
    platform,
};

/// Its JSON is kept in the browser, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LocalGame {
    /// Tells one series from another.
    pub series: u32,
    pub save: Save,
    /// The series before this game.
    earlier_score: Score,
    /// What the player chose. The rest of each start is drawn.
    first: Option<Player>,
    mark: Option<Mark>,
    /// Whether the computer plays as Match me, rather than at the level in the save.
    matches_me: bool,
    /// Whether this game has ended before. Match me counts only its first ending.
    has_ended: bool,
    /// The series under which the game before this one is stored, until a person moves, so that Play again can be undone.
    #[serde(default)]
    pub previous: Option<u32>,
    /// Whether it began in the middle, changed its level or went on after its end. The record leaves it out.
    #[serde(default)]
    pub is_practice: bool,
    /// Whether the computer made a move below its level. The record and Match me leave such a game out.
    #[serde(default)]
    pub was_weakened: bool,
    /// Whether its ending has been added to the record. Earlier releases counted the stored games instead.
    #[serde(default)]
    is_recorded: bool,
    #[serde(default)]
    fair_start: Option<FairStart>,
}

impl LocalGame {
    /// Whoever has this browser is player 1.
    pub fn new(rules: Rules, first: Option<Player>, mark: Option<Mark>) -> Self {
        let mut save = Save::new(Position::new(rules, Start::draw(first, mark, &mut platform::rng())));
        save.players[Player::One.index()] = Contestant::person(Player::One, my_name().ok().flatten());
        Self { first, mark, ..Self::resume(save) }
    }

    pub fn resume(save: Save) -> Self {
        Self {
            series: platform::rng().next_u32(),
            is_practice: !save.position.moves().is_empty() || save.is_over(),
            is_recorded: false,
            save,
            earlier_score: Score::default(),
            first: None,
            mark: None,
            matches_me: false,
            has_ended: false,
            was_weakened: false,
            previous: None,
            fair_start: None,
        }
    }

    /// Begins from an even opening, which must suit the rules.
    pub fn with_fair_start(mut self) -> Self {
        self.open_fairly(FairStart::new(self.series), self.save.position.start());
        self
    }

    /// Begins from this even opening.
    pub fn open_fairly(&mut self, fair_start: FairStart, start: Start) {
        self.save.position = fair_start.position(start);
        (self.save.given_moves, self.fair_start) = (self.save.position.moves().len(), Some(fair_start));
    }

    /// Goes on from a position of an online game, with the computer in the opponent's place.
    pub fn practice(scene: &Scene, position: Position) -> Self {
        let mut save = scene.to_save();
        (save.position, save.ending) = (position, None);
        if let Perspective::Player(you) = scene.viewer {
            save.players[you.other().index()] = Contestant::computer(Level::Best);
        }
        Self::resume(save)
    }

    /// Seats the computer as player 2.
    pub fn against(mut self, opponent: ComputerOpponent) -> Self {
        self.save.players[Player::Two.index()] = Contestant::computer(Level::default());
        self.set_opponent(opponent);
        self
    }

    /// Goes on from an earlier position as a series of its own, so that Back leads to this game as it ended.
    pub fn branch(mut self, position: Position) -> Self {
        self.series = platform::rng().next_u32();
        self.earlier_score = self.score();
        (self.save.position, self.save.ending) = (position, None);
        Self { previous: None, is_practice: true, ..self }
    }

    /// Whether a person has moved or set a position up, and the game is not over.
    pub fn is_under_way(&self) -> bool {
        let is_set_up = self.save.given_moves > 0 && self.fair_start.is_none();
        !self.save.is_over() && (is_set_up || self.undone().is_some())
    }

    /// How many games of the series are over, and then how many moves this one has.
    pub fn progress(&self) -> (u32, usize) {
        let Score { wins: [one, two], draws, .. } = self.earlier_score;
        (one.saturating_add(two).saturating_add(draws), self.save.position.moves().len())
    }

    pub fn play(&mut self, square: Square) {
        if Some(self.save.position.turn().player) != self.save.computer() {
            self.previous = None;
        }
        if self.save.position.play(square).is_err() || !self.save.position.is_over() {
            return;
        }
        if self.matches_me && !self.has_ended && !self.was_weakened {
            let rules = self.save.position.rules();
            game::store_rival(rules, game::load_rival(rules).after(self.verdict()));
        }
        self.has_ended = true;
        // A pupil's games are counted as they stand, since two devices' records could not be merged.
        if !holder::is_pupil() {
            self.add_to_record();
        }
    }

    pub fn play_for_computer(&mut self, ChosenMove { square, is_weakened }: ChosenMove) {
        self.was_weakened |= is_weakened;
        self.play(square);
    }

    /// Whether it is over, and was played whole against one opponent.
    pub fn counts(&self) -> bool {
        self.save.is_over() && !self.is_practice && !self.was_weakened
    }

    /// What the record is still to count for it.
    pub fn unrecorded_result(&self) -> Option<RecordedResult> {
        let opponent = self.opponent().filter(|_| self.counts() && !self.is_recorded)?;
        Some(RecordedResult { rules: self.save.position.rules(), opponent, verdict: self.verdict() })
    }

    /// Counts it, once, so that it can be deleted.
    pub fn add_to_record(&mut self) {
        if let Some(result) = self.unrecorded_result() {
            record::add(result);
            self.is_recorded = true;
        }
    }

    /// How a finished game against the computer has ended for the person.
    pub fn verdict(&self) -> Verdict {
        match self.save.result().and_then(|result| result.winner) {
            None => Verdict::Draw,
            winner if winner == self.save.computer() => Verdict::Loss,
            Some(_) => Verdict::Win,
        }
    }

    /// Takes back a resignation or the like, or else a person's last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        if self.save.ending.take().is_some() {
            return true;
        }
        let Some(position) = self.undone() else { return false };
        self.is_practice |= self.save.position.is_over();
        self.save.position = position;
        true
    }

    /// Whether Undo has anything to take back: an ending, a move, or Play again.
    pub fn may_undo(&self) -> bool {
        self.save.ending.is_some() || self.undone().is_some() || self.previous.is_some()
    }

    /// The position before a person's last move, if there was one.
    fn undone(&self) -> Option<Position> {
        let mut position = self.save.position.clone();
        loop {
            position.undo().filter(|_| position.moves().len() >= self.save.given_moves)?;
            if Some(position.turn().player) != self.save.computer() {
                return Some(position);
            }
        }
    }

    /// Counts this game, and draws the start of the next. Returns the finished game, to be stored.
    pub fn play_again(&mut self) -> Self {
        let finished = self.detached();
        self.earlier_score = self.score();
        self.save.position = Self::new(self.save.position.rules(), self.first, self.mark).save.position;
        (self.save.given_moves, self.save.ending) = (0, None);
        self.previous = Some(finished.series);
        self.has_ended = false;
        (self.is_practice, self.was_weakened, self.is_recorded) = (false, false, false);
        if let Some(fair_start) = self.fair_start.map(|fair_start| fair_start.after(1)) {
            let last = finished.save.position.start();
            let swapped = Start { first: last.first.other(), ..last };
            self.open_fairly(
                fair_start,
                if fair_start.is_swap() { swapped } else { self.save.position.start() },
            );
        }
        finished
    }

    /// This game once it is over, as a series of its own.
    pub fn detached(&self) -> Self {
        Self { series: platform::rng().next_u32(), has_ended: true, previous: None, ..self.clone() }
    }

    pub fn opponent(&self) -> Option<ComputerOpponent> {
        let level = self.save.players[self.save.computer()?.index()].computer?;
        Some(if self.matches_me { ComputerOpponent::MatchMe } else { ComputerOpponent::Level(level) })
    }

    /// For a game that is not over.
    pub fn set_opponent(&mut self, opponent: ComputerOpponent) {
        self.is_practice |= self.undone().is_some();
        self.matches_me = opponent == ComputerOpponent::MatchMe;
        if let (Some(computer), ComputerOpponent::Level(level)) = (self.save.computer(), opponent) {
            self.save.players[computer.index()].computer = Some(level);
        }
    }

    /// The level of the computer's next move, if it is to move.
    pub fn level_to_move(&self) -> Option<Level> {
        let position = &self.save.position;
        match self
            .opponent()
            .filter(|_| !self.save.is_over() && self.save.computer() == Some(position.turn().player))?
        {
            ComputerOpponent::Level(level) => Some(level),
            ComputerOpponent::MatchMe => Some(game::load_rival(position.rules()).level(&mut platform::rng())),
        }
    }

    pub fn scene(&self) -> Scene {
        let viewer =
            self.save.computer().map_or(Perspective::Both, |computer| Perspective::Player(computer.other()));
        Scene {
            viewer,
            score: self.score(),
            is_fair_start: self.fair_start.is_some(),
            is_in_tournament: false,
            ..Scene::of_save(&self.save)
        }
    }

    fn score(&self) -> Score {
        self.save.result().map_or(self.earlier_score, |result| self.earlier_score.with(result.winner))
    }
}
