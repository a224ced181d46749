//! The task that changes one tournament on this node: it gathers errands, has them judged, commits and tells.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use tictactoe_shared::protocol::ErrorCode;
use tokio::{
    sync::{mpsc::UnboundedReceiver, oneshot},
    time::{Instant, timeout_at},
};

use super::{bulletin::Bulletin, office::Office};
use crate::{
    broadcast::Channel,
    code::Id,
    error::{Error, Result},
    guest::GuestId,
    hosted::Action,
    referee::ATTEMPTS,
    store::TournamentChange,
    tournament::{
        Agenda, Context, GameToStop, Proceedings, Report, Sign, TournamentCommand, no_such_tournament,
    },
};

/// How long a deleted tournament's row stays, so that a node that was cut off still learns of it.
const RETIREMENT: Duration = Duration::from_hours(24);

pub type Reply = oneshot::Sender<Result<()>>;

pub enum Errand {
    Command(GuestId, TournamentCommand, Reply),
    Sign(u32, Sign),
    /// Counts what has ended and does what is due, and then answers if anyone waits.
    CatchUp(Option<Reply>),
}

/// The errands of one change.
#[derive(Default)]
struct Batch {
    agenda: Agenda,
    /// One for each command.
    command_replies: Vec<Reply>,
    other_replies: Vec<Reply>,
}

impl Batch {
    fn add(&mut self, errand: Errand) {
        match errand {
            Errand::Command(guest, command, reply) => {
                self.agenda.commands.push((guest, command));
                self.command_replies.push(reply);
            }
            Errand::Sign(number, sign) => self.agenda.signs.push((number, sign)),
            Errand::CatchUp(reply) => self.other_replies.extend(reply),
        }
    }

    fn answer(self, outcome: Result<Vec<Result<()>>>) {
        // A command's verdict stands where there is one, and everyone else gets the outcome of the whole.
        let whole = outcome.as_ref().map(drop).map_err(Error::clone);
        let verdicts = outcome.unwrap_or_default().into_iter().chain(std::iter::repeat(whole));
        for (reply, verdict) in self.command_replies.into_iter().chain(self.other_replies).zip(verdicts) {
            let _ = reply.send(verdict);
        }
    }
}

pub struct Clerk {
    pub id: Id,
    pub channel: Channel<Bulletin>,
    pub office: Arc<Office>,
}

impl Clerk {
    /// Runs until the last desk is dropped. So a caller who hangs up cannot part a commit from its broadcast.
    pub async fn run(self, mut errands: UnboundedReceiver<Errand>) {
        let mut gather_until = Instant::now();
        while let Some(first) = errands.recv().await {
            let mut batch = Batch::default();
            batch.add(first);
            // Someone waits for a command's answer, so that ends the gathering.
            while batch.agenda.commands.is_empty()
                && Instant::now() < gather_until
                && let Ok(Some(errand)) = timeout_at(gather_until, errands.recv()).await
            {
                batch.add(errand);
            }
            std::iter::from_fn(|| errands.try_recv().ok()).for_each(|errand| batch.add(errand));
            let outcome = self.carry_out(std::mem::take(&mut batch.agenda)).await;
            batch.answer(outcome);
            gather_until = Instant::now() + self.channel.latest().gathering();
        }
    }

    /// Gives a verdict for each command, once the games that it ends have been stopped and counted.
    async fn carry_out(&self, agenda: Agenda) -> Result<Vec<Result<()>>> {
        let verdicts = self.change(agenda).await?;
        let to_stop = self.channel.latest().tournament.games_to_stop();
        if !to_stop.is_empty() {
            self.change(Agenda { reports: self.stop_games(to_stop).await?, ..Agenda::default() }).await?;
        }
        let Bulletin { tournament, .. } = &*self.channel.latest();
        if tournament.is_deleted() && tournament.is_finished() {
            let Office { store, hall, .. } = &*self.office;
            store.delete_games_in_tournament(self.id).await?;
            store.retire_tournament(self.id, hall.now().time + RETIREMENT).await?;
            store.remove_traces().await;
        }
        Ok(verdicts)
    }

    /// Judges the agenda and the games that have ended, and tries again if another node was first.
    async fn change(&self, agenda: Agenda) -> Result<Vec<Result<()>>> {
        let Office { store, hall, offload, .. } = &*self.office;
        for _ in 0..ATTEMPTS {
            let mut agenda = agenda.clone();
            // The games are read before the tournament, which therefore knows of each.
            agenda
                .reports
                .extend(self.office.reports(self.id, self.channel.latest().tournament.settings()).await?);
            let (before, context) = (self.read_if_behind().await?, self.context().await?);
            let judging = offload.run(move || {
                let proceedings = before.tournament.apply(&agenda, context, &mut rand::rng());
                let counted = Vec::from_iter(agenda.reports.iter().map(|report| report.game));
                let change = TournamentChange::new(&before.tournament, &proceedings, &counted);
                let Proceedings { tournament, new_games, verdicts, .. } = proceedings;
                (change, Bulletin::new(tournament, context.policy, context.now), new_games, verdicts)
            });
            let (change, bulletin, new_games, verdicts) = judging.await?;
            let Some(change) = change? else { return Ok(verdicts) };
            let committed = store.update_tournament(change).await;
            new_games.iter().for_each(|game| hall.tell_guests(game));
            if committed.is_err() {
                // A commit can land although its answer is lost, and then the followers must hear of it.
                let _ = self.read_if_behind().await;
            }
            if committed? {
                self.channel.publish(Arc::new(bulletin));
                return Ok(verdicts);
            }
        }
        Err(Error::contended())
    }

    async fn read_if_behind(&self) -> Result<Arc<Bulletin>> {
        let progress =
            self.office.store.tournament_progress(self.id).await?.ok_or_else(no_such_tournament)?;
        if progress.revision != self.channel.latest().tournament.revision() {
            self.office.open(self.id).await?;
        }
        Ok(self.channel.latest())
    }

    async fn context(&self) -> Result<Context> {
        let Office { timekeeper, hall, timeouts, .. } = &*self.office;
        Ok(Context {
            now: timekeeper.now_for_certain().await?,
            policy: hall.policy(),
            patience: timeouts.entrant_patience,
        })
    }

    /// A move that gets there first stands, and may end the game its own way. Reports on those that cannot be read.
    async fn stop_games(&self, games: Vec<GameToStop>) -> Result<Vec<Report>> {
        let Office { store, hall, referee, .. } = &*self.office;
        let stops = games.into_iter().map(|GameToStop { game, loser }| async move {
            let stopping =
                async { referee.intervene(&hall.enter(game).await?, Action::Stop { loser }).await };
            match stopping.await {
                Ok(()) => Ok(None),
                Err(outage) if outage.code() == ErrorCode::Unavailable => Err(outage),
                Err(_) => Ok(Some(Report::void(game))),
            }
        });
        let reports: Vec<_> =
            stream::iter(stops).buffer_unordered(store.room_for_chores()).try_collect().await?;
        Ok(reports.into_iter().flatten().collect())
    }
}
