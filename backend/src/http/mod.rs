//! The HTTP side: connections, routes, and the limits on both.

mod accept;
mod api;
mod api_docs;
mod client;
mod connections;
mod limits;
mod links;
mod page;
mod problem;
mod routes;

use std::sync::Arc;

pub use connections::{accept_connections, listen};
use ipnet::IpNet;
pub use links::PublicUrl;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::limits::Limits;
use crate::{cli::ServeOptions, hall::Hall};

/// What every handler shares.
pub struct App {
    pub hall: Hall,
    pub limits: Limits,
    public_url: Option<PublicUrl>,
    trusted_proxies: Vec<IpNet>,
    stopping: CancellationToken,
    /// The connections, sockets and commands that a shutdown waits for.
    tasks: TaskTracker,
}

type AppState = axum::extract::State<Arc<App>>;

impl App {
    pub fn new(hall: Hall, options: &ServeOptions) -> Self {
        Self {
            hall,
            limits: Limits::new(!options.no_rate_limits),
            public_url: options.public_url.clone(),
            trusted_proxies: options.trusted_proxy.clone(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        }
    }

    /// Closes sockets, answers long polls, and waits for the requests under way.
    pub async fn shut_down(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    /// Such as `/ttt`, or empty.
    fn sub_path(&self) -> &str {
        self.public_url.as_ref().map_or("", PublicUrl::path)
    }
}
