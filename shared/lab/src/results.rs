//! A match's result, and how far it can be trusted.

use std::fmt;

use tictactoe_shared::Verdict;

/// The first player's results, in pairs of games from one opening.
#[derive(Default)]
pub struct MatchResults(Vec<[Verdict; 2]>);

impl MatchResults {
    pub fn add(&mut self, pair: [Verdict; 2]) {
        self.0.push(pair);
    }

    pub fn games(&self) -> String {
        let [wins, draws, losses] = [Verdict::Win, Verdict::Draw, Verdict::Loss]
            .map(|wanted| self.0.as_flattened().iter().filter(|&&verdict| verdict == wanted).count());
        format!("won {wins}, drew {draws}, lost {losses}")
    }

    /// A clean sweep counts as if one game had been drawn.
    pub fn elo(&self) -> f64 {
        let half_a_game = 0.25 / self.0.len().max(1) as f64;
        let share = self.share().0.clamp(half_a_game, 1.0 - half_a_game);
        400.0 * (share / (1.0 - share)).log10()
    }

    /// The share of the points, and its margin at 95% confidence. It goes by pairs, whose games are not independent.
    fn share(&self) -> (f64, f64) {
        let shares = self.0.iter().map(|pair| f64::from(pair[0] as u8 + pair[1] as u8) / 4.0);
        let count = self.0.len() as f64;
        let mean = shares.clone().sum::<f64>() / count;
        // As if one more pair had been won and one lost, so that a few alike do not pass for certainty.
        let variance =
            shares.chain([0.0, 1.0]).map(|share| (share - mean).powi(2)).sum::<f64>() / (count + 1.0);
        (mean, 1.96 * (variance / count).sqrt())
    }
}

impl fmt::Display for MatchResults {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (share, margin) = self.share();
        write!(
            formatter,
            "{}: {:.1}% ± {:.1}, {:+.0} Elo",
            self.games(),
            100.0 * share,
            100.0 * margin,
            self.elo()
        )
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_shared::Verdict::{Draw, Loss, Win};

    use super::*;

    #[test]
    fn the_margin_goes_by_pairs() {
        let one_sided_openings = MatchResults(vec![[Win, Loss]; 49]);
        assert_eq!(one_sided_openings.to_string(), "won 49, drew 0, lost 49: 50.0% ± 2.8, +0 Elo");
        let mixed = MatchResults(vec![[Win, Win], [Draw, Draw], [Win, Draw], [Draw, Win]]);
        assert_eq!(mixed.to_string(), "won 4, drew 4, lost 0: 75.0% ± 38.0, +191 Elo");
    }
}
