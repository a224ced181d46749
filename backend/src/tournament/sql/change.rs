//! The statements that store a tournament. Only the entrants who have changed are written.

use tictactoe_shared::{Player, mistakes::MistakeKind};

use super::document::{encode, encode_entrant};
use crate::{
    game::{announcement_of, insert_statement},
    store::{Announcement, Result, Statement, Transaction, statement},
    topic::Topic,
    tournament::model::{AppliedEvents, EntrantRecord, GameReport, HostedTournament},
};

/// A change to a tournament, encoded and ready to commit.
pub struct TournamentChange(pub(super) Transaction);

impl TournamentChange {
    /// One commit holds the new pairings with their games, and the new standings with the results that they count.
    pub fn new(
        before: &HostedTournament,
        update: &AppliedEvents,
        counted: &[GameReport],
    ) -> Result<Option<Self>> {
        let AppliedEvents { tournament, new_games, successor, .. } = update;
        let mut transaction = Transaction::unconditional(counted.iter().flat_map(insert_results).collect());
        for report in counted {
            transaction = transaction
                .follow_up(statement!("UPDATE games SET awaits = NULL WHERE id = ?1", report.game));
        }
        if tournament.revision() == before.revision() {
            return Ok((!counted.is_empty()).then_some(Self(transaction)));
        }
        let announcement =
            Announcement::Changed(Topic::Tournament(tournament.id()), tournament.revision(), [None; 2]);
        transaction = transaction.then(update_of(tournament, before.revision())?).announcing(announcement);
        transaction.follow_ups.extend(write_entrants(before.entrants(), tournament)?);
        for game in new_games {
            transaction = transaction.then(insert_statement(game)?).announcing(announcement_of(game));
        }
        if let Some(successor) = successor {
            transaction = transaction.then(insert(successor)?);
            transaction.follow_ups.extend(write_entrants(&[], successor)?);
        }
        Ok(Some(Self(transaction)))
    }
}

/// It writes no entrants.
pub(super) fn insert(tournament: &HostedTournament) -> Result<Statement> {
    let sql = "INSERT INTO tournaments (id, revision, host, due_at, expires_at, name_seed, document, class)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO NOTHING";
    let mut insert = with_columns(sql, tournament)?;
    insert.parameters.push(tournament.settings().class.into());
    Ok(insert)
}

/// It changes a row only if that still has the `known` revision.
pub(super) fn update_of(tournament: &HostedTournament, known: u32) -> Result<Statement> {
    let sql = "UPDATE tournaments
               SET revision = ?2, host = ?3, due_at = ?4, expires_at = ?5, name_seed = ?6, document = ?7
               WHERE id = ?1 AND revision = ?8";
    let mut update = with_columns(sql, tournament)?;
    update.parameters.push(known.into());
    Ok(update)
}

pub(super) fn write_entrants(
    stored: &[EntrantRecord],
    tournament: &HostedTournament,
) -> Result<Vec<Statement>> {
    let id = tournament.id();
    if tournament.entrants().len() < stored.len() {
        return Ok(vec![
            statement!("DELETE FROM entrants WHERE tournament = ?1", id),
            statement!("DELETE FROM pupil_scores WHERE tournament = ?1", id),
        ]);
    }
    let sql = "INSERT INTO entrants (tournament, number, guest, document) VALUES (?1, ?2, ?3, ?4)
               ON CONFLICT (tournament, number) DO UPDATE SET guest = ?3, document = ?4";
    let mut writes = Vec::new();
    for (index, entrant) in tournament.entrants().iter().enumerate() {
        if stored.get(index) != Some(entrant) {
            writes.push(statement!(sql, id, entrant.number, entrant.guest(), encode_entrant(id, entrant)?));
        }
        if stored.get(index).and_then(EntrantRecord::class_score) != entrant.class_score() {
            writes.extend(write_class_score(tournament, entrant));
        }
    }
    Ok(writes)
}

fn write_class_score(tournament: &HostedTournament, entrant: &EntrantRecord) -> Option<Statement> {
    let sql = "INSERT INTO pupil_scores (guest, tournament, wins, draws, losses, missed_win, did_not_block, allowed_fork)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (guest, tournament) DO UPDATE
               SET wins = ?3, draws = ?4, losses = ?5, missed_win = ?6, did_not_block = ?7, allowed_fork = ?8";
    let (results, mistakes) = entrant.class_score()?;
    // No lesson is about misère, so its mistakes say nothing of what to practise.
    let is_taught = !tournament.settings().rules.is_misere();
    let mistakes = [MistakeKind::MissedWin, MistakeKind::DidNotBlock, MistakeKind::AllowedFork]
        .map(|kind| if is_taught { mistakes.of(kind) } else { 0 });
    let mut write = statement!(sql, entrant.guest()?, tournament.id());
    write.parameters.extend(results.into_iter().chain(mistakes).map(Into::into));
    Some(write)
}

/// A second report of the same game changes nothing.
pub(super) fn insert_results(report: &GameReport) -> Option<Statement> {
    let sql = "INSERT INTO results (tournament, serial, game, reason, entrant, opponent, points, mistakes)
               SELECT tournament, serial, id, ?2, sides.* FROM games, (
                   SELECT CAST(?3 AS bigint), CAST(?6 AS bigint), CAST(?4 AS bigint), CAST(?5 AS bigint)
                   UNION ALL SELECT ?6, ?3, ?7, ?8
               ) AS sides WHERE id = ?1 ON CONFLICT DO NOTHING";
    let (entrants, reason) = report.ending?;
    let mut insert = statement!(sql, report.game, serde_json::json!(reason).as_str().map(str::to_owned));
    for player in Player::BOTH {
        insert.parameters.extend([
            entrants[player.index()].into(),
            report.points(player).into(),
            report.mistakes(player).into(),
        ]);
    }
    Some(insert)
}

fn with_columns(sql: &'static str, tournament: &HostedTournament) -> Result<Statement> {
    Ok(statement!(
        sql,
        tournament.id(),
        tournament.revision(),
        tournament.host(),
        tournament.due_at(),
        tournament.expires_at(),
        tournament.name_seed(),
        encode(tournament)?
    ))
}
