//! Help during a game. It says nothing until one of its buttons is pressed.

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use tictactoe_shared::{Position, SquareValue, Verdict, internal::engine::Advice};

use crate::{
    board::{Note, Picture},
    engine::use_engine,
    games::Scene,
    notice::use_notices,
    text::{Message, t},
    widgets::{Button, Look, Toggle},
};

const ADVICE_MS: u32 = 800;
/// Up to this many squares, every value is exact, comes at once and has room to be spelt out.
const MOST_SQUARES_SOLVED: usize = 16;

#[derive(Clone, Copy)]
pub struct Help {
    scene: Memo<Scene>,
    /// The position that a hint was asked for in.
    hinted: RwSignal<Option<Position>>,
    shows_values: RwSignal<bool>,
    latest: RwSignal<Option<(Position, Advice)>>,
}

#[component]
pub fn HelpButtons(help: Help) -> impl IntoView {
    let notices = use_notices();
    let ask = move || {
        let scene = help.scene.get_untracked();
        match scene.obstacle() {
            Some(obstacle) => notices.refuse_for_now(obstacle),
            None => {
                // The hint needs the notice's place.
                notices.clear();
                help.hinted.set(Some(scene.position));
            }
        }
    };
    view! {
        <Button look=Look::Quiet label=t!(hint) on_press=ask />
        <Toggle label=t!(values) is_on=help.shows_values />
    }
}

impl Help {
    pub fn new(scene: Memo<Scene>) -> Self {
        let (engine, notices) = (use_engine(), use_notices());
        let help = Self {
            scene,
            hinted: RwSignal::new(None),
            shows_values: RwSignal::new(false),
            latest: RwSignal::new(None),
        };
        // The same position can come again, in the next game or after Undo, and the hint must not come with it.
        Effect::new(move || {
            if help.hinted.read().is_some() && !help.wants_hint() {
                help.hinted.set(None);
            }
        });
        let question = Memo::new(move |_| help.is_thinking().then(|| scene.read().position.clone()));
        Effect::new(move || {
            let Some(position) = question.get() else { return };
            spawn_local_scoped_with_cancellation(async move {
                if let Some(advice) = engine.advise(&position, ADVICE_MS).await {
                    help.latest.try_set(Some((position, advice)));
                } else {
                    help.hinted.try_set(None);
                    help.shows_values.try_set(false);
                    notices.refuse(t!(engine_not_loaded));
                }
            });
        });
        help
    }

    pub fn remark(self) -> Option<Message> {
        let is_large = self.scene.read().position.rules().size() > MOST_SQUARES_SOLVED;
        if is_large && self.is_thinking() {
            return Some(t!(coach_is_thinking));
        }
        let hint = self.advice()?.hint.filter(|_| self.wants_hint());
        hint.map(Message::from).or_else(|| (is_large && self.shows_values.get()).then(|| t!(values_legend)))
    }

    pub fn annotate(self, picture: &mut Picture) {
        let Some(Advice { analysis, hint }) = self.advice() else { return };
        picture.point_out(hint.filter(|_| self.wants_hint()).map(|hint| hint.square));
        for value in analysis.squares.iter().filter(|_| self.shows_values.get()) {
            if let Some(cell) = picture.cells.get_mut(value.square.index()) {
                cell.note = Some(note(value, analysis.best.contains(&value.square)));
            }
        }
    }

    fn wants_hint(self) -> bool {
        self.hinted.read().as_ref() == Some(&self.scene.read().position)
    }

    fn is_thinking(self) -> bool {
        (self.wants_hint() || self.shows_values.get())
            && self.scene.read().may_move()
            && self.advice().is_none()
    }

    fn advice(self) -> Option<Advice> {
        let (position, advice) = self.latest.get()?;
        (position == self.scene.read().position).then_some(advice)
    }
}

fn note(value: &SquareValue, is_best: bool) -> Note {
    // People count their own moves, not both sides'.
    let moves = value.plies.unwrap_or_default().div_ceil(2);
    let percent = (value.estimate.unwrap_or_default() * 100.0).round().clamp(1.0, 99.0) as u16;
    let (class, words, brief) = match value.value {
        Some(Verdict::Win) => ("win", t!(value_win, moves), t!(value_win_brief, moves)),
        Some(Verdict::Draw) => ("draw", t!(value_draw), t!(value_draw_brief)),
        Some(Verdict::Loss) => ("loss", t!(value_loss, moves), t!(value_loss_brief, moves)),
        None => {
            let class = if is_best { "estimate best" } else { "estimate" };
            (class, t!(value_estimate, percent), t!(value_estimate_brief, percent))
        }
    };
    Note { class, words, brief }
}
