//! Who is connected to an online game, as far as this page knows.

use tictactoe_shared::{Player, protocol::Presence};

#[derive(Default)]
pub struct KnownPresence {
    /// The server's last report. There is one only while a socket is open.
    latest: Option<Presence>,
    /// Who has moved while not connected, as a bot may, and so is not shown as away.
    plays_unconnected: [bool; 2],
}

impl KnownPresence {
    pub fn update(&mut self, presence: Presence) {
        for player in &presence.online {
            self.plays_unconnected[player.index()] = false;
        }
        self.latest = Some(presence);
    }

    /// For when the socket that the reports came on has closed.
    pub fn clear(&mut self) {
        self.latest = None;
    }

    pub fn record_move(&mut self, player: Player) {
        if self.is_online(player) == Some(false) {
            self.plays_unconnected[player.index()] = true;
        }
    }

    /// `None` where the page cannot tell.
    pub fn is_online(&self, player: Player) -> Option<bool> {
        let is_connected = self.latest.as_ref()?.online.contains(&player);
        (is_connected || !self.plays_unconnected[player.index()]).then_some(is_connected)
    }

    pub fn watchers(&self) -> u32 {
        self.latest.as_ref().map_or(0, |presence| presence.watching)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn connected(online: &[Player]) -> Presence {
        Presence { online: online.to_vec(), watching: 2 }
    }

    #[test]
    fn nothing_is_known_without_a_socket() {
        let mut presence = KnownPresence::default();
        presence.update(connected(&[Player::One]));
        assert_eq!(Player::BOTH.map(|player| presence.is_online(player)), [Some(true), Some(false)]);
        assert_eq!(presence.watchers(), 2);
        presence.clear();
        assert_eq!((presence.is_online(Player::One), presence.watchers()), (None, 0));
    }

    #[test]
    fn whoever_moves_unconnected_is_not_away_until_they_have_come_and_gone() {
        let mut presence = KnownPresence::default();
        presence.update(connected(&[]));
        presence.record_move(Player::Two);
        for (online, expected) in [(&[][..], None), (&[Player::Two], Some(true)), (&[], Some(false))] {
            presence.update(connected(online));
            assert_eq!(presence.is_online(Player::Two), expected);
        }
    }
}
