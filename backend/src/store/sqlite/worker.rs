//! The thread that owns the connection. Writes that arrive together share one commit, and so one sync.

use std::{io, thread, time::Duration};

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use crate::store::{Result, StoreError};

/// The most jobs in one commit, and in the queue for the next.
const BATCH: usize = 1024;
/// A commit with this many writes shows a busy server. The next then waits, so that more can share its
/// sync. A quiet server never waits.
const BUSY: usize = 3;
const GATHERING: Duration = Duration::from_millis(2);

pub struct Worker(mpsc::Sender<Request>);

enum Request {
    Read(Box<dyn Job>),
    Write(Box<dyn Job>),
    Close,
}

trait Job: Send {
    /// Runs the statements, and holds their result back.
    fn run(&mut self, connection: &Connection) -> Result<()>;
    /// Gives the caller that result, if `verdict` says that it stands.
    fn answer(self: Box<Self>, verdict: Result<()>);
}

struct Call<F, T> {
    statements: F,
    result: Option<T>,
    caller: oneshot::Sender<Result<T>>,
}

/// May run twice: when a shared commit fails, each of its jobs is tried alone.
pub trait Statements<T>: Fn(&Connection) -> rusqlite::Result<T> + Send + 'static {}
impl<T, F: Fn(&Connection) -> rusqlite::Result<T> + Send + 'static> Statements<T> for F {}

impl<F: Statements<T>, T: Send> Job for Call<F, T> {
    fn run(&mut self, connection: &Connection) -> Result<()> {
        self.result = Some((self.statements)(connection)?);
        Ok(())
    }

    fn answer(self: Box<Self>, verdict: Result<()>) {
        let Self { caller, result, .. } = *self;
        let _ = caller.send(verdict.and_then(|()| result.ok_or_else(closed)));
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

fn closed() -> StoreError {
    StoreError::Unavailable("the database is closed".to_owned())
}

impl Worker {
    pub fn start(connection: Connection) -> io::Result<Self> {
        let (sender, mut receiver) = mpsc::channel(BATCH);
        // The receiver outlives the connection, since `close` waits for it to go.
        thread::Builder::new().name("sqlite".to_owned()).spawn(move || work(connection, &mut receiver))?;
        Ok(Self(sender))
    }

    pub async fn read<T: Send + 'static>(&self, statements: impl Statements<T>) -> Result<T> {
        self.call(Request::Read, statements).await
    }

    /// Returns once the write is on disk.
    pub async fn write<T: Send + 'static>(&self, statements: impl Statements<T>) -> Result<T> {
        self.call(Request::Write, statements).await
    }

    pub async fn close(&self) {
        let _ = self.0.send(Request::Close).await;
        self.0.closed().await;
    }

    async fn call<T: Send + 'static>(
        &self,
        kind: fn(Box<dyn Job>) -> Request,
        statements: impl Statements<T>,
    ) -> Result<T> {
        let (caller, answer) = oneshot::channel();
        self.0.send(kind(Box::new(Call { statements, result: None, caller }))).await.map_err(|_| closed())?;
        answer.await.map_err(|_| closed())?
    }
}

fn work(connection: Connection, requests: &mut mpsc::Receiver<Request>) {
    let (mut batch, mut is_open) = (Vec::new(), true);
    while is_open && requests.blocking_recv_many(&mut batch, BATCH) > 0 {
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        for request in batch.drain(..) {
            match request {
                Request::Read(job) => reads.push(job),
                Request::Write(job) => writes.push(job),
                Request::Close => is_open = false,
            }
        }
        // Apart from the writes, so that no read sees what may yet be rolled back.
        read(&connection, reads);
        let is_busy = writes.len() >= BUSY;
        if !writes.is_empty() {
            commit(&connection, writes);
        }
        if is_busy {
            thread::sleep(GATHERING);
        }
    }
}

fn execute(connection: &Connection, sql: &str) -> Result<()> {
    Ok(connection.prepare_cached(sql)?.execute([]).map(drop)?)
}

fn read(connection: &Connection, jobs: Vec<Box<dyn Job>>) {
    // Only so that they share the file lock. If it fails, each takes its own.
    let is_shared = jobs.len() > 1 && execute(connection, "BEGIN").is_ok();
    for mut job in jobs {
        let verdict = job.run(connection);
        job.answer(verdict);
    }
    if is_shared {
        let _ = execute(connection, "ROLLBACK");
    }
}

fn commit(connection: &Connection, mut jobs: Vec<Box<dyn Job>>) {
    let execute = |sql| execute(connection, sql);
    let mut one_job_failed = false;
    let verdict = execute("BEGIN IMMEDIATE")
        .and_then(|()| {
            jobs.iter_mut().try_for_each(|job| job.run(connection)).inspect_err(|_| one_job_failed = true)
        })
        .and_then(|()| execute("COMMIT"));
    if !connection.is_autocommit() {
        let _ = execute("ROLLBACK");
    }
    if one_job_failed && jobs.len() > 1 {
        jobs.into_iter().for_each(|job| commit(connection, vec![job]));
    } else {
        jobs.into_iter().for_each(|job| job.answer(verdict.clone()));
    }
}
