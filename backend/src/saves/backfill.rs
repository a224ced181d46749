//! Finds the games of the saves that an earlier release has stored, which do not name them.

use std::collections::HashMap;

use tictactoe_shared::{Name, Player, Save, protocol::StoredSave};

use super::{
    names::{NameSource, is_save_of, typed_name},
    sql::decode,
};
use crate::{
    game::decode_game,
    id::GuestId,
    store::{Result, Row, Statement, Store, TableScan, Transaction, statement},
};

const BATCH_SIZE: u32 = 1_000;

struct UnlinkedSave {
    id: String,
    saver: GuestId,
    save: Save,
}

/// A save is under each name that it has.
type SavesByName = HashMap<(usize, String), Vec<UnlinkedSave>>;

impl Store {
    pub async fn backfill_save_columns(&self) -> Result<()> {
        let mut saves = self.unlinked_saves().await?;
        let mut scan = TableScan::default();
        let sql = "SELECT serial, id, document FROM games WHERE serial > ?1 ORDER BY serial LIMIT ?2";
        while !saves.is_empty() {
            let rows = self.read(statement!(sql, scan.last_serial, BATCH_SIZE)).await?;
            let Some(games) =
                scan.advance(rows, |row| Ok((row.take::<String>("id")?, row.take::<String>("document")?)))?
            else {
                break;
            };
            let mut links = Vec::new();
            for game in games.iter().filter_map(|(id, document)| decode_game(id, document).ok()) {
                for player in Player::BOTH {
                    let key = game.occupant(player).map(|occupant| key_of(player, &occupant.contestant.name));
                    let Some(candidates) = key.and_then(|key| saves.get_mut(&key)) else { continue };
                    for mut found in candidates.extract_if(.., |it| is_save_of(&it.save, it.saver, &game)) {
                        let source = NameSource::link(&mut found.save, found.saver, &game);
                        links.push(link(found, source));
                    }
                }
            }
            self.commit(Transaction::unconditional(links)).await?;
        }
        self.write(statement!("UPDATE saves SET game = '' WHERE game IS NULL")).await.map(drop)
    }

    async fn unlinked_saves(&self) -> Result<SavesByName> {
        let sql = "SELECT serial, guest, id, document FROM saves WHERE game IS NULL AND serial > ?1
                   ORDER BY serial LIMIT ?2";
        let (mut scan, mut saves) = (TableScan::default(), SavesByName::new());
        loop {
            let rows = self.read(statement!(sql, scan.last_serial, BATCH_SIZE)).await?;
            let read = |row: &mut Row| {
                Ok((row.take("guest")?, row.take::<String>("id")?, row.take::<String>("document")?))
            };
            let Some(rows) = scan.advance(rows, read)? else { return Ok(saves) };
            for (saver, id, document) in rows {
                // A game against the computer has nobody else's name.
                let stored = decode(&id, &document).ok().filter(|stored| stored.save.computer().is_none());
                let Some(StoredSave { save, .. }) = stored else { continue };
                for player in Player::BOTH.into_iter().filter(|&player| save.you != Some(player)) {
                    if let Some(name) = typed_name(&save, player) {
                        let unlinked = UnlinkedSave { id: id.clone(), saver, save: save.clone() };
                        saves.entry(key_of(player, name)).or_default().push(unlinked);
                    }
                }
            }
        }
    }
}

fn key_of(player: Player, name: &Name) -> (usize, String) {
    (player.index(), name.to_string())
}

fn link(found: UnlinkedSave, NameSource { game, guests: [one, two] }: NameSource) -> Statement {
    let sql = "UPDATE saves SET game = ?3, named_1 = ?4, named_2 = ?5 WHERE guest = ?1 AND id = ?2 AND game IS NULL";
    statement!(sql, found.saver, found.id, game, one, two)
}
