//! Grades a bot's answers, and sums them up.

use super::{
    defeat::{Answers, Defeat},
    question::{PROOF_PLIES, Question},
};
use crate::{
    Analysis, Hint, Position, Rules, Square, Verdict,
    mistakes::{MistakeKind, proven_mistake},
};

/// The result of checking a bot.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub positions: usize,
    /// One for each kind of mistake that was made, from the plainest on.
    pub findings: Vec<Finding>,
    pub defeat: Defeat,
}

/// All the mistakes of one kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: MistakeKind,
    pub count: usize,
    /// The one that takes the least looking ahead, and of those the one with the fewest marks.
    pub simplest: MistakeExample,
}

/// A wrong move, with a better one.
#[derive(Clone, Debug, PartialEq)]
pub struct MistakeExample {
    /// With the bot to move.
    pub position: Position,
    pub played: Square,
    pub better: Hint,
    /// How the opponent then wins, if they can.
    pub refutation: Option<Hint>,
}

impl Report {
    /// Whether the board was too large for every position to be asked.
    pub fn is_sample(&self) -> bool {
        self.defeat == Defeat::Unknown
    }

    /// How many answers were wrong.
    pub fn mistakes(&self) -> usize {
        self.findings.iter().map(|finding| finding.count).sum()
    }
}

/// Collects a bot's answers, and makes the report.
pub struct Grader {
    rules: Rules,
    answers: Answers,
    mistakes: Vec<GradedMistake>,
}

struct GradedMistake {
    kind: MistakeKind,
    plies_ahead: u16,
    question: Question,
    played: Square,
}

impl Grader {
    /// A grader with no answers yet.
    pub const fn new(rules: Rules) -> Self {
        Self { rules, answers: Answers::new(), mistakes: Vec::new() }
    }

    /// Records the square that the bot played.
    pub fn grade(&mut self, question: Question, played: Square) {
        self.answers.insert(question.position.rows(), played);
        if let Some((best, value)) = proven_mistake(&question.analysis, played) {
            let (kind, plies_ahead) = MistakeKind::of(self.rules, best, value);
            self.mistakes.push(GradedMistake { kind, plies_ahead, question, played });
        }
    }

    /// Sums up the answers so far.
    pub fn report(&self) -> Report {
        Report {
            positions: self.answers.len(),
            findings: MistakeKind::ALL.into_iter().filter_map(|kind| self.finding(kind)).collect(),
            defeat: Defeat::find(self.rules, &self.answers),
        }
    }

    fn finding(&self, kind: MistakeKind) -> Option<Finding> {
        let mistakes = self.mistakes.iter().filter(|mistake| mistake.kind == kind);
        let GradedMistake { question, played, .. } = mistakes
            .clone()
            .min_by_key(|mistake| (mistake.plies_ahead, mistake.question.position.moves().len()))?;
        let after = question.position.after(*played).ok()?;
        let reply = Hint::new(&after, &Analysis::proven(&after, PROOF_PLIES - 1));
        let simplest = MistakeExample {
            position: question.position.clone(),
            played: *played,
            better: Hint::new(&question.position, &question.analysis)?,
            refutation: reply.filter(|reply| reply.outlook == Some(Verdict::Win)),
        };
        Some(Finding { kind, count: mistakes.count(), simplest })
    }
}
