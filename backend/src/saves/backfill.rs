//! Finds the games of the saves that an earlier release has stored, which do not name them.

use std::collections::HashMap;

use tictactoe_shared::{Player, protocol::StoredSave};

use super::{
    names::{self, Likeness, typed_name},
    sql::{decode, encode},
};
use crate::{
    game::{HostedGame, decode_game},
    id::GuestId,
    store::{Result, Row, Store, TableScan, Transaction, statement},
    time::Time,
};

const BATCH_SIZE: u32 = 1_000;

struct UnlinkedSave {
    saver: GuestId,
    stored: StoredSave,
    saved_at: Time,
    likeliest: Option<(Likeness, Box<HostedGame>)>,
}

/// What a save shares with any game that it may be of.
#[derive(PartialEq, Eq, Hash)]
enum LookupKey {
    Saver(GuestId),
    /// With its player's index.
    Name(usize, String),
}

impl Store {
    pub async fn backfill_save_columns(&self) -> Result<()> {
        let mut saves = self.unlinked_saves().await?;
        if !saves.is_empty() {
            self.find_games(&mut saves).await?;
        }
        let sql = "UPDATE saves SET document = ?3, named_1 = ?4, named_2 = ?5, is_linked = 1
                   WHERE guest = ?1 AND id = ?2 AND is_linked IS NULL";
        let mut updates = Vec::new();
        for UnlinkedSave { saver, mut stored, likeliest, .. } in saves {
            if let Some((_, game)) = likeliest {
                let [one, two] = names::link(&mut stored.save, saver, &game);
                updates.push(statement!(sql, saver, stored.id.clone(), encode(&stored)?, one, two));
            }
        }
        while !updates.is_empty() {
            let batch = updates.split_off(updates.len().saturating_sub(BATCH_SIZE as usize));
            self.commit(Transaction::unconditional(batch).locking("earlier saves".to_owned())).await?;
        }
        let rest = statement!("UPDATE saves SET is_linked = 1 WHERE is_linked IS NULL");
        self.commit(Transaction::of(rest).locking("earlier saves".to_owned())).await.map(drop)
    }

    /// Those with a name that may be someone else's.
    async fn unlinked_saves(&self) -> Result<Vec<UnlinkedSave>> {
        let sql = "SELECT serial, guest, id, document FROM saves WHERE is_linked IS NULL AND serial > ?1
                   ORDER BY serial LIMIT ?2";
        let read = |row: &mut Row| {
            Ok((row.take("guest")?, row.take::<String>("id")?, row.take::<String>("document")?))
        };
        let (mut scan, mut saves) = (TableScan::default(), Vec::new());
        loop {
            let rows = self.read(statement!(sql, scan.last_serial, BATCH_SIZE)).await?;
            let Some(rows) = scan.advance(rows, read)? else { return Ok(saves) };
            for (saver, id, document) in rows {
                let Ok(stored) = decode(&id, &document) else { continue };
                let is_anothers =
                    |player| stored.save.you != Some(player) && typed_name(&stored.save, player).is_some();
                if Player::BOTH.into_iter().any(is_anothers) {
                    let saved_at = Time(stored.updated_at.parse().map_or(0, jiff::Timestamp::as_millisecond));
                    saves.push(UnlinkedSave { saver, stored, saved_at, likeliest: None });
                }
            }
        }
    }

    /// Reads every game once.
    async fn find_games(&self, saves: &mut [UnlinkedSave]) -> Result<()> {
        let mut by_key: HashMap<LookupKey, Vec<usize>> = HashMap::new();
        for (index, UnlinkedSave { saver, stored, .. }) in saves.iter().enumerate() {
            // Only a watcher's save, which has no `you`, is found by its names.
            let name = |player: Player| {
                let name = typed_name(&stored.save, player).filter(|_| stored.save.you.is_none())?;
                Some(LookupKey::Name(player.index(), name.to_string()))
            };
            for key in Player::BOTH.into_iter().filter_map(name).chain([LookupKey::Saver(*saver)]) {
                by_key.entry(key).or_default().push(index);
            }
        }
        let sql = "SELECT serial, id, document FROM games WHERE serial > ?1 ORDER BY serial LIMIT ?2";
        let read = |row: &mut Row| Ok((row.take::<String>("id")?, row.take::<String>("document")?));
        let mut scan = TableScan::default();
        loop {
            let rows = self.read(statement!(sql, scan.last_serial, BATCH_SIZE)).await?;
            let Some(games) = scan.advance(rows, read)? else { return Ok(()) };
            for game in games.iter().filter_map(|(id, document)| decode_game(id, document).ok()) {
                for &index in lookup_keys(&game).filter_map(|key| by_key.get(&key)).flatten() {
                    let UnlinkedSave { saver, stored, saved_at, likeliest } = &mut saves[index];
                    let likeness = names::likeness(&stored.save, *saver, *saved_at, &game);
                    if likeness > likeliest.as_ref().map(|(best, _)| *best) {
                        *likeliest = likeness.map(|likeness| (likeness, Box::new(game.clone())));
                    }
                }
            }
        }
    }
}

fn lookup_keys(game: &HostedGame) -> impl Iterator<Item = LookupKey> {
    let name = |player: Player| {
        Some(LookupKey::Name(player.index(), game.occupant(player)?.contestant.name.to_string()))
    };
    Player::BOTH.into_iter().filter_map(name).chain(game.guests().into_iter().flatten().map(LookupKey::Saver))
}
