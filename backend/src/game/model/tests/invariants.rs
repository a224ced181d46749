//! What must hold for each action, checked only against what clients see.

use tictactoe_shared::{
    Player,
    protocol::{Command, ErrorCode, Game, Offer, OfferKind, Proposal, Reason, Status, TimeControl},
};

use super::stopwatch::Stopwatch;
use crate::game::model::{
    actions::GameAction,
    offers::{FREE_LAPSES, MAX_TRIES},
};

pub enum ActionResult {
    Changed(Box<Game>),
    Needless,
    Refused(ErrorCode),
}

/// What an onlooker would have noted of one game.
pub struct GameChecker {
    pub stopwatch: Stopwatch,
    /// Every proposal that was neither accepted nor lapsed for free.
    in_vain: Vec<(Player, Proposal)>,
    /// Those that were declined, and may not be made again yet.
    barred: Vec<(Player, Proposal)>,
    lapses: [u8; 2],
}

fn open_proposal(game: &Game) -> Option<(Player, Proposal)> {
    match (game.offer, &game.rematch.asked[..]) {
        (Some(offer), _) => Some((offer.by, offer.kind.into())),
        (None, &[asker]) => Some((asker, Proposal::Rematch)),
        (None, _) => None,
    }
}

impl GameChecker {
    pub fn new(clock: Option<TimeControl>) -> Self {
        Self { stopwatch: Stopwatch::new(clock), in_vain: Vec::new(), barred: Vec::new(), lapses: [0; 2] }
    }

    /// Returns the names of the cases that this action is an instance of.
    pub fn check(
        &mut self,
        before: &Game,
        action: GameAction,
        sender: Option<Player>,
        outcome: &ActionResult,
    ) -> Vec<String> {
        let is_late = self.stopwatch.is_out_of_time(before);
        let case = match (action, outcome) {
            (GameAction::EndOnTime, _) => {
                assert_eq!(
                    matches!(outcome, ActionResult::Changed(_)),
                    is_late,
                    "time is called exactly when it is up"
                );
                None
            }
            (GameAction::LapseRematch { version }, ActionResult::Changed(after)) => {
                assert_eq!((version, after.rematch.asked.len(), after.declined), (before.version, 0, None));
                let asker = before.rematch.asked[0];
                self.lapses[asker.index()] += 1;
                if self.lapses[asker.index()] <= FREE_LAPSES {
                    self.forgive((asker, Proposal::Rematch));
                }
                Some("a rematch lapses")
            }
            (GameAction::Command(_, command), ActionResult::Changed(after)) => {
                assert!(!is_late, "no command beats the clock");
                self.check_command(before, command, sender.expect("only a player changes a game"), after)
            }
            (GameAction::Command(..), ActionResult::Refused(code)) if is_late => {
                assert_eq!(*code, ErrorCode::GameOver);
                Some("a command is too late")
            }
            (
                GameAction::Command(
                    _,
                    command @ (Command::Move { takebacks: Some(takebacks), .. }
                    | Command::Offer { takebacks: Some(takebacks), .. }),
                ),
                _,
            ) if *takebacks != before.takebacks && before.status == Status::Playing && sender.is_some() => {
                assert!(matches!(outcome, ActionResult::Refused(ErrorCode::StaleMove)));
                let is_move = matches!(command, Command::Move { .. });
                Some(if is_move {
                    "a move is from before a takeback"
                } else {
                    "an offer is from before a takeback"
                })
            }
            (GameAction::Command(_, Command::EndOffer(meant)), ActionResult::Needless) => {
                open_proposal(before).map(|(_, open)| {
                    assert!(meant.is_some_and(|meant| meant != open));
                    "something else is open"
                })
            }
            (GameAction::Command(_, Command::Move { .. }), ActionResult::Needless) if is_late => {
                Some("a move is repeated after the deadline")
            }
            (GameAction::Command(_, command), ActionResult::Refused(ErrorCode::TooManyOffers)) => {
                let kind =
                    if let Command::Offer { kind, .. } = *command { kind.into() } else { Proposal::Rematch };
                assert!(!self.may_make((sender.unwrap(), kind)));
                assert!(kind != Proposal::Rematch || before.rematch_barred.contains(&sender.unwrap()));
                assert!(before.rematch.asked.is_empty(), "one can always agree to a rematch");
                None
            }
            _ => None,
        };
        let outcome = match outcome {
            ActionResult::Changed(after) => {
                self.check_change(before, after).map(|reason| format!("{reason:?}"))
            }
            ActionResult::Needless => None,
            ActionResult::Refused(code) => Some(format!("{code:?}")),
        };
        case.map(String::from).into_iter().chain(outcome).collect()
    }

    /// Returns the reason if the change ends the game.
    fn check_change(&self, before: &Game, after: &Game) -> Option<Reason> {
        assert_eq!((after.version, after.given_moves), (before.version + 1, before.given_moves));
        let may_rename = after.status == Status::Waiting;
        assert!(
            before
                .players
                .iter()
                .zip(&after.players)
                .all(|(old, new)| old.is_none() || old == new || may_rename)
        );
        let sent = &after.reactions;
        assert!(sent.starts_with(&before.reactions), "no reaction is lost");
        assert!((1..sent.len()).all(|index| !sent[..index].contains(&sent[index])), "nobody is pestered");
        assert!(after.offer.is_none() || after.status == Status::Playing);
        if before.status == Status::Finished {
            assert_eq!(
                (&after.result, after.score, &after.moves),
                (&before.result, before.score, &before.moves)
            );
            return None;
        }
        let result = after.result.as_ref()?;
        let is_counted = !matches!(result.reason, Reason::Cancelled | Reason::Aborted);
        assert_eq!(after.score, if is_counted { before.score.with(result.winner) } else { before.score });
        assert_eq!(after.declined, None);
        if self.stopwatch.is_out_of_time(before) {
            let loser = before.turn.unwrap().player;
            let has_moved = self.stopwatch.has_moved[loser.index()];
            let expected =
                if has_moved { (Reason::Timeout, Some(loser.other())) } else { (Reason::Aborted, None) };
            assert_eq!((result.reason, result.winner), expected);
        }
        Some(result.reason)
    }

    fn check_command(
        &mut self,
        before: &Game,
        command: &Command,
        player: Player,
        after: &Game,
    ) -> Option<&'static str> {
        let mover = before.turn.map(|turn| turn.player);
        if let Command::Move { square, ply, takebacks } = *command {
            assert_eq!(after.moves, [&before.moves[..], &[before.rules.square(square).unwrap()]].concat());
            assert!(ply.is_none_or(|ply| ply as usize == before.moves.len()));
            assert!(takebacks.is_none_or(|takebacks| takebacks == after.takebacks));
            assert_eq!((mover, after.offer, after.declined), (Some(player), None, None));
            self.stopwatch.record_move(player);
            self.barred.retain(|&(asker, _)| asker != player);
            return None;
        }
        if after.takebacks != before.takebacks {
            return Some(self.check_takeback(before, command, player, after));
        }
        assert_eq!(after.moves, before.moves);
        match *command {
            Command::SetClock(clock) => {
                assert_eq!(before.status, Status::Waiting);
                self.stopwatch = Stopwatch::new(Some(clock));
                return Some("a clock is changed");
            }
            Command::SetName(_) => assert_eq!(before.status, Status::Waiting),
            Command::Claim => {
                assert!(before.clock.is_none() && mover != Some(player));
                assert!(self.stopwatch.left_ms(before).unwrap() <= 0);
            }
            Command::Offer { kind, .. } | Command::AcceptOffer(kind) if after.status == Status::Finished => {
                assert_eq!((kind, before.offer), (OfferKind::Draw, Some(Offer { kind, by: player.other() })));
                return matches!(command, Command::Offer { .. }).then_some("offers of a draw cross");
            }
            Command::Offer { kind, .. } => {
                assert_eq!(before.offer, None);
                self.make((player, kind.into()));
                self.barred.extend(after.declined.map(|asker| (asker, kind.into())));
            }
            Command::Rematch if after.rematch.game.is_none() => {
                assert!(!before.rematch_barred.contains(&player));
                self.make((player, Proposal::Rematch));
            }
            Command::EndOffer(meant) => {
                let (asker, kind) = open_proposal(before).unwrap();
                assert!(meant.is_none_or(|meant| meant == kind));
                assert_eq!((after.offer, after.rematch.asked.len()), (None, 0));
                assert_eq!(after.declined, (asker != player).then_some(asker));
                self.barred.extend(after.declined.map(|asker| (asker, kind)));
                return match (kind, after.declined) {
                    (Proposal::Rematch, declined) => declined.map(|_| "a rematch is declined"),
                    (_, Some(_)) => Some("an offer is declined"),
                    (_, None) => Some("an offer is withdrawn"),
                };
            }
            _ => {}
        }
        None
    }

    fn check_takeback(
        &mut self,
        before: &Game,
        command: &Command,
        player: Player,
        after: &Game,
    ) -> &'static str {
        let has_computer = before.players[1].as_ref().unwrap().computer.is_some();
        let asker = if has_computer {
            let Command::Offer { kind: OfferKind::Takeback, takebacks } = *command else { unreachable!() };
            assert!(takebacks.is_none_or(|takebacks| takebacks == before.takebacks));
            player
        } else {
            assert_eq!(*command, Command::AcceptOffer(OfferKind::Takeback));
            assert_eq!(before.offer, Some(Offer { kind: OfferKind::Takeback, by: player.other() }));
            self.forgive((player.other(), Proposal::Takeback));
            player.other()
        };
        assert_eq!((after.takebacks, after.offer), (before.takebacks + 1, None));
        assert_eq!(after.turn.unwrap().player, asker);
        assert!(after.moves.len() >= after.given_moves as usize);
        self.stopwatch.note_move_undone(asker);
        self.stopwatch.note_new_turn();
        match before.moves.strip_prefix(&after.moves[..]).unwrap() {
            [_] => "one ply is taken back",
            [_, _] => {
                if !has_computer {
                    self.stopwatch.note_move_undone(asker.other());
                }
                "two plies are taken back"
            }
            undone => unreachable!("{undone:?} were taken back"),
        }
    }

    fn may_make(&self, proposal: (Player, Proposal)) -> bool {
        let tries = self.in_vain.iter().filter(|&&made| made == proposal).count();
        tries < MAX_TRIES.into() && !self.barred.contains(&proposal)
    }

    fn make(&mut self, proposal: (Player, Proposal)) {
        assert!(self.may_make(proposal), "nobody is pestered");
        self.in_vain.push(proposal);
    }

    fn forgive(&mut self, proposal: (Player, Proposal)) {
        assert_eq!(self.in_vain.pop(), Some(proposal));
    }
}
