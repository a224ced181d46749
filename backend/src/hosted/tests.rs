//! Properties of the command function, over random commands from two players and a stranger.

use std::time::Duration;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use tictactoe_shared::{Contestant, Mark, Player, Position, Rules, Start, internal::Command, wire::Status};

use super::{
    command::{Change, Context},
    game::{ClaimPolicy, HostedGame, Occupant},
};
use crate::{guest::GuestId, time::Time};

const CLAIMS: ClaimPolicy = ClaimPolicy { after: Some(Duration::from_secs(60)), last_outage: Time::LONG_AGO };

fn invite() -> HostedGame {
    let host = Occupant { guest: Some(GuestId(0)), contestant: Contestant::person(Player::One, None) };
    let position = Position::new(Rules::CLASSIC, Start { first: Player::Two, mark: Mark::X });
    HostedGame::new("AAAAAAAA".parse().unwrap(), position, [Some(host), None], Time(0))
}

fn any_command() -> impl Strategy<Value = Command> {
    prop_oneof![
        100 => (-1..11i64, prop::option::weighted(0.3, 0..9u32)).prop_map(|(square, ply)| Command::Move { square, ply }),
        10 => Just(Command::Join { name: None }),
        10 => Just(Command::Rematch),
        2 => Just(Command::Claim),
        1 => Just(Command::Resign),
        1 => Just(Command::Cancel),
    ]
}

fn check_change(before: &HostedGame, command: &Command, context: Context, change: &Change) {
    let after = &change.game;
    assert_eq!(after.version, before.version + 1);
    assert_eq!(&serde_json::from_str::<HostedGame>(&serde_json::to_string(after).unwrap()).unwrap(), after);

    let player = after.player_of(context.guest).expect("only a player changes a game");
    assert_ne!(after.guests()[0], after.guests()[1]);
    assert!(before.seats.iter().zip(&after.seats).all(|(old, new)| old.is_none() || old == new));

    let added = after.position.moves().strip_prefix(before.position.moves()).expect("moves are only added");
    if let Command::Move { square, ply } = *command {
        assert_eq!(added, [Rules::CLASSIC.square(square).unwrap()]);
        assert_eq!((before.status(), before.position.turn().player), (Status::Playing, player));
        assert!(ply.is_none_or(|ply| ply as usize == before.position.moves().len()));
    } else {
        assert!(added.is_empty());
    }
    if let Command::Claim = command {
        assert!(context.now >= before.updated_at + CLAIMS.after.unwrap());
        assert_ne!(before.position.turn().player, player);
    }
    if before.status() == Status::Finished {
        assert_eq!((after.result(), after.score()), (before.result(), before.score()));
    }

    let again = after.apply(command, context);
    match command {
        Command::Cancel | Command::Move { ply: None, .. } => assert!(again.is_err()),
        _ => assert!(matches!(again, Ok(None)), "a repeat changes nothing"),
    }

    assert_eq!(change.next_game.is_some(), after.rematch_asked == [true; 2]);
    if let Some(next) = &change.next_game {
        assert_eq!(
            (next.status(), &next.seats, next.score()),
            (Status::Playing, &after.seats, after.score())
        );
        assert_eq!(next.position.turn().player, after.position.start().first.other());
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_accepted_command_keeps_the_game_sound(
        steps in prop::collection::vec((0..3i64, any_command(), 0..30_000i64), 0..300),
    ) {
        let (mut game, mut now) = (invite(), Time(0));
        for (guest, command, pause) in steps {
            now = Time(now.0 + pause);
            let context = Context { guest: GuestId(guest), now, claims: CLAIMS, spare_id: "BBBBBBBB".parse().unwrap() };
            if let Ok(Some(change)) = game.apply(&command, context) {
                check_change(&game, &command, context, &change);
                game = change.next_game.unwrap_or(change.game);
            }
        }
    }
}
