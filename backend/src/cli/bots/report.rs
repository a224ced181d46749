//! The report of `tictactoe check`, for people and for scripts.

use serde_json::{Value, json};
use tictactoe_shared::{
    Hint, Idea, Position,
    bot::check::{Defeat, Finding, MistakeExample, Report},
    mistakes::MistakeKind,
};

use crate::{cli::diagram::Diagram, printing::counted};

pub fn as_json(report: &Report) -> Value {
    let finding = |Finding { kind, count, simplest }: &Finding| {
        let MistakeExample { position, played, better, .. } = simplest;
        json!({"kind": kind, "count": count, "simplest": {
            "board": position.rows(), "moves": position.moves(), "mark": position.turn().mark,
            "played": played, "better": better.square, "why": better.to_string(),
        }})
    };
    let (can_be_beaten, shortest_loss) = match &report.defeat {
        Defeat::Shortest(game) => (Some(true), Some(game.moves())),
        Defeat::Impossible => (Some(false), None),
        Defeat::Unknown => (None, None),
    };
    json!({
        "positions": report.positions,
        "mistakes": report.mistakes(),
        "kinds": Vec::from_iter(report.findings.iter().map(finding)),
        "can_be_beaten": can_be_beaten,
        "shortest_loss": shortest_loss,
    })
}

pub fn as_text(report: &Report) -> String {
    let is_sample = report.is_sample();
    let asked = match counted(report.positions, if is_sample { "proven position" } else { "position" }) {
        positions if is_sample => format!("a fixed set of {positions}"),
        positions => format!("all {positions}"),
    };
    let headline = match report.mistakes() {
        0 if is_sample => format!("Checked {asked}: no mistakes."),
        0 => return format!("Checked {asked}: no mistakes. Your bot plays perfectly."),
        mistakes => format!("Checked {asked}: {}.", counted(mistakes, "mistake")),
    };
    let counts = report.findings.iter().map(|finding| {
        format!("{:>8}  {}", indicatif::HumanCount(finding.count as u64).to_string(), name_of(finding.kind))
    });
    let mut paragraphs = vec![headline];
    paragraphs.extend(Some(Vec::from_iter(counts).join("\n")).filter(|counts| !counts.is_empty()));
    paragraphs.extend(report.findings.iter().map(example));
    paragraphs.extend(match &report.defeat {
        Defeat::Shortest(game) => Some(loss(game)),
        Defeat::Impossible => Some(UNBEATEN.to_owned()),
        Defeat::Unknown => None,
    });
    paragraphs.join("\n\n")
}

const UNBEATEN: &str =
    "Even so, nobody can beat it from an empty board, as long as it answers as it did here.";

const fn name_of(kind: MistakeKind) -> &'static str {
    match kind {
        MistakeKind::MadeLine => "made a line",
        MistakeKind::MissedWin => "missed a win",
        MistakeKind::DidNotBlock => "did not block",
        MistakeKind::AllowedFork => "allowed a fork",
        MistakeKind::AllowedForcedWin => "allowed a forced win",
    }
}

fn example(finding: &Finding) -> String {
    let MistakeExample { position, played, better, refutation } = &finding.simplest;
    let mark = position.turn().mark;
    let diagram = Diagram::of(position).label(*played, format!("({played})"));
    let diagram = diagram.label(better.square, format!("[{}]", better.square));
    let diagram = refutation
        .iter()
        .fold(diagram, |diagram, reply| diagram.label(reply.square, reply.square.to_string()));
    let then = refutation.map(|Hint { square, idea, .. }| {
        let gain = match idea {
            Idea::WinsNow => "wins",
            Idea::Forks => "has two threats at once",
            _ => "can force a win",
        };
        format!(" Then {} takes {square} and {gain}.", mark.other())
    });
    format!(
        "The simplest position in which it {}:\n\n{diagram}\n\n  Your bot, as {mark}, took ({played}).{}\n  Better is [{}]. {better}",
        name_of(finding.kind),
        then.unwrap_or_default(),
        better.square,
    )
}

fn loss(game: &Position) -> String {
    let turns = (0..).map(|ply| game.start().turn_at(ply));
    let moves = turns.zip(game.moves()).map(|(turn, square)| {
        format!("{} {square}", if Some(turn.player) == game.winner() { "you" } else { "bot" })
    });
    format!(
        "The shortest game in which you beat it has {}:\n\n{}\n\n  {}",
        counted(game.moves().len(), "move"),
        Diagram::of(game),
        Vec::from_iter(moves).join(", ")
    )
}
