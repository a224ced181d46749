use crate::{Player, Verdict};

/// A bot's running score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    /// Counts one more game, and says how it went for the bot.
    pub fn add(&mut self, bot: Player, winner: Option<Player>) -> Verdict {
        let (verdict, count) = match winner {
            Some(winner) if winner == bot => (Verdict::Win, &mut self.wins),
            Some(_) => (Verdict::Loss, &mut self.losses),
            None => (Verdict::Draw, &mut self.draws),
        };
        *count = count.saturating_add(1);
        verdict
    }

    /// How many games were counted.
    pub const fn games(self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }
}
