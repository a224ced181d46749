//! A second way to keep a game's time: it counts down as time passes, and knows nothing of deadlines.

use tictactoe_shared::{
    Player,
    protocol::{Game, Status, TimeControl},
};

use crate::time::Time;

pub const CLAIM_AFTER_SECONDS: u32 = 5;

pub struct Stopwatch {
    clock: Option<TimeControl>,
    /// It goes below 0 until someone notices.
    left_ms: [i64; 2],
    pub has_moved: [bool; 2],
}

impl Stopwatch {
    pub fn new(clock: Option<TimeControl>) -> Self {
        let seconds = match clock {
            Some(TimeControl::Turn { seconds } | TimeControl::Total { seconds, .. }) => seconds,
            _ => CLAIM_AFTER_SECONDS,
        };
        Self { clock, left_ms: [i64::from(seconds) * 1000; 2], has_moved: [false; 2] }
    }

    pub fn left_ms(&self, game: &Game) -> Option<i64> {
        game.turn.map(|turn| self.left_ms[turn.player.index()])
    }

    pub fn is_out_of_time(&self, game: &Game) -> bool {
        let has_limit = self.clock.is_some_and(|clock| clock != TimeControl::Unlimited);
        has_limit && self.left_ms(game).is_some_and(|left| left <= 0)
    }

    pub fn run(&mut self, game: &Game, milliseconds: i64) {
        if let Some(turn) = game.turn {
            self.left_ms[turn.player.index()] -= milliseconds;
        }
    }

    pub fn note_outage(&mut self) {
        if self.clock.is_none() {
            self.note_new_turn();
        }
    }

    pub fn record_move(&mut self, mover: Player) {
        self.has_moved[mover.index()] = true;
        if let Some(TimeControl::Total { increment, .. }) = self.clock {
            self.left_ms[mover.index()] += i64::from(increment) * 1000;
        }
        self.note_new_turn();
    }

    pub fn note_move_undone(&mut self, player: Player) {
        if let Some(TimeControl::Total { increment, .. }) = self.clock {
            let left = &mut self.left_ms[player.index()];
            *left = (*left - i64::from(increment) * 1000).max((*left).min(1000));
        }
    }

    pub fn note_new_turn(&mut self) {
        if !matches!(self.clock, Some(TimeControl::Total { .. })) {
            self.left_ms = Self::new(self.clock).left_ms;
        }
    }

    pub fn check(&self, game: &Game, now: Time) {
        let runs_out_at = self.left_ms(game).map(|left| Time(now.0 + left).to_string());
        let has_computer = game.players.iter().flatten().any(|seat| seat.computer.is_some());
        let (deadline, claim_at) = match self.clock {
            None => (None, runs_out_at.filter(|_| !has_computer)),
            Some(TimeControl::Unlimited) => (None, None),
            Some(_) => (runs_out_at, None),
        };
        assert_eq!((game.clock, &game.deadline, &game.claim_at), (self.clock, &deadline, &claim_at));

        assert_eq!(game.time_left_ms.is_some(), matches!(self.clock, Some(TimeControl::Total { .. })));
        for (player, bank) in Player::BOTH.into_iter().zip(game.time_left_ms.into_iter().flatten()) {
            let left = self.left_ms[player.index()].max(0).unsigned_abs();
            let is_running = game.status == Status::Playing && game.turn.unwrap().player == player;
            assert!(if is_running { bank >= left } else { bank == left }, "{bank} against {left}");
        }
    }
}
