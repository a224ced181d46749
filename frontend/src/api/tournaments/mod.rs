//! Tournaments, as the page reaches them.

mod calls;
mod news;

pub use calls::{
    Request, create, delete, exists, games, games_csv_url, hosted, is_over, qr_code_url, send,
    standings_csv_url,
};
pub use news::{News, follow_tournament};
