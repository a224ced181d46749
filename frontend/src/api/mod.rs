//! The server's routes, as functions.

pub mod guest;
mod http;
pub mod link;
pub mod outbox;

pub use http::{Failure, Result, server_time};
use serde_json::{Value, json};
use tictactoe_shared::{
    Save,
    wire::{Game, GameList, SaveList, StoredSave},
};

use self::{guest::Guest, http::parse};

/// How many of the guest's games the menu shows at a time.
const GAMES_PER_PAGE: u32 = 5;

pub async fn create_game(options: &Value) -> Result<Game> {
    parse(&Guest::Main.send("POST", "games", Some(options.to_string())).await?)
}

pub async fn quick_match(options: &Value) -> Result<Game> {
    let ask =
        async || parse::<Game>(&Guest::Main.send("POST", "quick-match", Some(options.to_string())).await?);
    let game = ask().await?;
    // Asking again gives the game from last time, which may be under another name.
    let name = options["name"].as_str().unwrap_or("Player 1");
    let is_renamed = matches!(&game.players, [Some(host), None] if host.name.as_str() != name);
    if is_renamed && command(&game.id, "cancel", json!({})).await.is_ok() { ask().await } else { Ok(game) }
}

pub async fn my_games(cursor: &str) -> Result<GameList> {
    parse(&Guest::Main.send("GET", &format!("games?limit={GAMES_PER_PAGE}&cursor={cursor}"), None).await?)
}

/// With `after`, waits a while for a newer version than that.
pub async fn game(id: &str, after: Option<u32>) -> Result<Game> {
    let query = after.map(|version| format!("?after={version}")).unwrap_or_default();
    parse(&Guest::in_game(id).look(&format!("games/{id}{query}")).await?)
}

/// Sends a command such as `resign` to a game.
pub async fn command(id: &str, command: &str, body: Value) -> Result<Game> {
    parse(&Guest::in_game(id).send("POST", &format!("games/{id}/{command}"), Some(body.to_string())).await?)
}

pub fn qr_code_url(id: &str) -> String {
    http::url(&format!("games/{id}/qr.svg"))
}

async fn create_save(save: &Save) -> Result<StoredSave> {
    parse(&Guest::Main.send("POST", "saves", Some(crate::json::write(save))).await?)
}

pub async fn replace_save(id: &str, save: &Save) -> Result<StoredSave> {
    parse(&Guest::Main.send("PUT", &format!("saves/{id}"), Some(crate::json::write(save))).await?)
}

pub async fn delete_save(id: &str) -> Result<()> {
    Guest::Main.send("DELETE", &format!("saves/{id}"), None).await.map(drop)
}

pub async fn my_saves(cursor: &str) -> Result<SaveList> {
    parse(&Guest::Main.send("GET", &format!("saves?cursor={cursor}"), None).await?)
}

/// A code with which another device becomes this guest.
pub async fn transfer_code() -> Result<String> {
    http::field(&Guest::Main.send("POST", "transfers", None).await?, "code")
}

pub async fn redeem_transfer(code: &str) -> Result<()> {
    let answer = http::send("POST", "guests", None, Some(json!({"transfer": code}).to_string())).await?;
    guest::replace_token(&http::field(&answer, "token")?);
    Ok(())
}
