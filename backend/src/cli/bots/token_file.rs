//! Keeps a bot's token between runs, so that one which has crashed gets back its place in a tournament.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Seek, Write},
};

use sha2::{Digest, Sha256};
use tictactoe_shared::Name;

use crate::http::PublicUrl;

/// A file in the cache folder. It is locked, so that two copies of one bot are two players.
pub struct TokenFile(File);

impl TokenFile {
    /// `None` if this bot is running already, or if the file cannot be opened. The bot then plays as a new guest.
    pub fn claim(server: &PublicUrl, name: &Name, command: &[OsString]) -> Option<Self> {
        let folder = dirs::cache_dir()?.join("tictactoe").join("bots");
        fs::create_dir_all(&folder).ok()?;
        // Each pupil's folder may have its own bot.py.
        let bot = format!("{:?}", (server.as_str(), name.as_str(), command, std::env::current_dir().ok()));
        let file_name = String::from_iter(Sha256::digest(bot)[..16].iter().map(|byte| format!("{byte:02x}")));
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = options.read(true).write(true).create(true).open(folder.join(file_name)).ok()?;
        file.try_lock().ok().map(|()| Self(file))
    }

    pub fn token(&self) -> Option<String> {
        let text = io::read_to_string(&self.0).ok()?;
        (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic())).then_some(text)
    }

    pub fn store(&mut self, token: &str) -> io::Result<()> {
        self.0.set_len(0)?;
        self.0.rewind()?;
        self.0.write_all(token.as_bytes())
    }
}
