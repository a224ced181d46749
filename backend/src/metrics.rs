//! What `/metrics` reports.

use prometheus::{
    Histogram, HistogramOpts, IntCounterVec, IntGauge, Opts, Registry, TextEncoder, core::Collector,
};

pub struct Metrics {
    pub responses: IntCounterVec,
    pub commit_seconds: Histogram,
    pub games_in_memory: IntGauge,
    pub sockets: IntGauge,
    registry: Registry,
}

impl Metrics {
    pub fn new() -> prometheus::Result<Self> {
        fn add<M: Collector + Clone + 'static>(registry: &Registry, metric: M) -> prometheus::Result<M> {
            registry.register(Box::new(metric.clone())).map(|()| metric)
        }
        let registry = Registry::new_custom(Some("tictactoe".to_owned()), None)?;
        let responses =
            IntCounterVec::new(Opts::new("http_responses_total", "HTTP responses, by status."), &["status"])?;
        let commits =
            HistogramOpts::new("commit_seconds", "How long a change to a game took to reach the disk.")
                .buckets(prometheus::exponential_buckets(0.000_25, 4.0, 8)?);
        Ok(Self {
            responses: add(&registry, responses)?,
            commit_seconds: add(&registry, Histogram::with_opts(commits)?)?,
            games_in_memory: add(
                &registry,
                IntGauge::new("games_in_memory", "Games that a socket or a request holds.")?,
            )?,
            sockets: add(&registry, IntGauge::new("sockets", "Open WebSockets.")?)?,
            registry,
        })
    }

    pub fn to_text(&self) -> prometheus::Result<String> {
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}
