//! A browser that was given two codes of one guest holds two of its tokens.

use crate::{
    api::{self, tokens},
    saves::{Outbox, SaveChange},
};

/// Signs out each earlier token of the current guest, whose id this is, and gives their number.
///
/// One that stayed would count as another device, and be a way back in after signing out.
pub async fn sign_out_duplicate_tokens(outbox: Outbox, id: &str) -> u32 {
    let mut count = 0;
    for token in tokens::earlier() {
        if api::profile(&token).await.is_ok_and(|earlier| earlier.id == id) {
            SaveChange::reassign(Some(&token), tokens::current().as_deref());
            outbox.sign_out(token);
            count += 1;
        }
    }
    count
}
