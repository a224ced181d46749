//! The screen around the board, which every way of playing shares.

mod cards;
mod keys;
mod scene;
mod sounds;

use leptos::{prelude::*, task::spawn_local};
pub use scene::{Phrase, Scene, Viewer};
use tictactoe_shared::{Position, Square};

use self::keys::Typed;
use crate::{
    api::outbox,
    board::{self, Board, Picture},
    browser::{self, focus, offline},
    coach::{Coach, Review},
    notice,
    route::Route,
    widgets::{Look, button, isolated, reactive, when},
    words,
};

/// What a way of playing does when its player acts.
#[derive(Clone, Copy)]
pub struct Moves {
    /// Gets only squares that are legal, on the viewer's turn.
    pub play: Callback<Square>,
    pub play_again: Callback<()>,
    /// Goes on from an earlier position of the finished game.
    pub try_from: Callback<Position>,
    pub leave: Callback<()>,
}

#[component]
pub fn Table(
    /// The game. Its rules must stay the same.
    scene: Memo<Scene>,
    moves: Moves,
    /// News that outranks the scene's own remark. It is spoken.
    news: Signal<Option<Phrase>>,
    /// The buttons under the board.
    actions: Box<dyn Fn() -> AnyView + Send + Sync>,
    /// Whether hints and values are offered during the game. A review always is, after it.
    #[prop(optional)]
    is_coached: bool,
    #[prop(optional_no_strip)] level_picker: Option<AnyView>,
    /// A line that changes too often to be spoken.
    #[prop(optional)]
    ticker: Option<AnyView>,
    /// What stands beside the board while a seat is free.
    #[prop(optional)]
    lobby: Option<AnyView>,
) -> impl IntoView {
    let rules = scene.read_untracked().position.rules();
    let choose = move |square: Square| {
        let scene = scene.get_untracked();
        match (scene.obstacle(), scene.position.after(square)) {
            (Some(obstacle), _) => notice::refuse(obstacle),
            (None, Err(cause)) => notice::refuse(cause),
            (None, Ok(_)) => {
                notice::clear();
                moves.play.run(square);
                offline::prepare();
            }
        }
    };
    let save = move || {
        let save = scene.read_untracked().to_save();
        spawn_local(async move {
            match outbox::store(save).await {
                Ok(stored) if outbox::is_waiting(&stored) => {
                    notice::say("Game saved on this device. It will go to the server later.")
                }
                Ok(_) => notice::say("Game saved."),
                Err(failure) => notice::refuse(failure),
            }
        });
    };
    let load = || Route::Saves.open();
    keys::listen(rules.size(), move |typed| match typed {
        // A negative number arrives after a pause, in which the screen may have been left.
        _ if scene.try_read_untracked().is_none() => {}
        Typed::Number(-1) => save(),
        Typed::Number(-2) => load(),
        Typed::Number(number) => match rules.square(number) {
            Ok(square) if rules.size() <= 9 => choose(square),
            Ok(square) => board::focus_square(square.index()),
            Err(cause) => {
                // The number's first digits may have led to a square that was not meant.
                if rules.size() > 9 {
                    board::focus_no_square();
                }
                notice::refuse(cause);
            }
        },
        Typed::Yes | Typed::No if scene.read_untracked().result.is_none() => {}
        Typed::Yes => moves.play_again.run(()),
        Typed::No => moves.leave.run(()),
    });

    sounds::accompany(scene);
    let (coach, review) = (Coach::new(scene), Review::new(scene));
    let picture = Memo::new(move |_| {
        review.picture().unwrap_or_else(|| {
            let mut picture = scene.with(|scene| Picture::of(&scene.position, scene.obstacle().is_none()));
            coach.annotate(&mut picture);
            picture
        })
    });
    let actions = vec![
        when(move || !review.is_open(), actions),
        when(move || is_coached && scene.read().result.is_none(), move || coach.buttons()),
        when(
            move || review.is_possible() && !review.is_open(),
            move || button(Look::Quiet, "Review", move || review.open()),
        ),
        when(move || review.is_open(), move || review.buttons(moves.try_from)),
    ];
    // Each is a memo, so that its live region changes, and is spoken, only when its words do.
    let status = Memo::new(move |_| {
        // A review has the remark's place, so news takes this one.
        Some(if review.is_open() {
            news.get().unwrap_or_else(|| "Looking back".into())
        } else {
            scene.read().status()
        })
    });
    let remark = Memo::new(move |_| {
        review.remark().or_else(|| news.get()).or_else(|| coach.remark()).or_else(|| scene.read().remark())
    });
    let last_move = Memo::new(move |_| scene.read().last_move().as_deref().map(Phrase::from));
    let is_long = move || status.get().is_some_and(|status| status.to_text().chars().count() > 28);
    let status_class = move || if is_long() { "status long" } else { "status" };
    Effect::new(move || {
        browser::set_title(&scene.read().status().to_text());
        if scene.read().obstacle().is_none() {
            notice::withdraw(scene::NOT_YOUR_TURN);
        }
        // Each of these can take away the button that had the focus.
        let _ = (review.is_open(), news.get());
        focus::restore();
    });

    view! {
        <main class=move || if scene.read().is_waiting() { "table waiting" } else { "table" }>
            <div class="bar">
                {button(Look::Quiet, "Menu", move || moves.leave.run(()))}
                {sounds::mute_button()}
                <h1>{words::game_name(rules)}</h1>
                {button(Look::Quiet, "Save", save)}
                {button(Look::Quiet, "Load", load)}
            </div>
            {when(move || review.is_open(), move || review.timeline())}
            {cards::cards(scene, level_picker)}
            <p class="unseen" aria-live="polite" aria-atomic="true">{phrase(last_move)}</p>
            <p class=status_class role="status">{phrase(status)}</p>
            {lobby}
            <div class="board-space"><Board picture on_choose=Callback::new(choose) /></div>
            <div class="remarks">
                <p aria-live="polite" aria-atomic="true">{phrase(remark)}</p>
                {ticker}
            </div>
            <div class="actions">{actions}</div>
            <p class="keys">{keys::reminder(rules.size())}</p>
        </main>
    }
    .into_any()
}

fn phrase(phrase: Memo<Option<Phrase>>) -> AnyView {
    reactive(move || {
        let Phrase { name, rest } = phrase.get().unwrap_or_else(|| "".into());
        (name.as_ref().map(isolated), rest).into_any()
    })
}
