use tictactoe_shared::mistakes::MistakeKind;

use super::{message::Message, t};

pub fn mistake_name(kind: MistakeKind) -> Message {
    match kind {
        MistakeKind::MadeLine => t!(flaw_made_line),
        MistakeKind::MissedWin => t!(flaw_missed_win),
        MistakeKind::DidNotBlock => t!(flaw_did_not_block),
        MistakeKind::AllowedFork => t!(flaw_allowed_fork),
        MistakeKind::AllowedForcedWin => t!(flaw_allowed_forced_win),
    }
}
