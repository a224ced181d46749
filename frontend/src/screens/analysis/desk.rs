//! What the free board holds, and what can be done to it.

use leptos::prelude::*;
use tictactoe_shared::{Position, Rules, Save, Square, protocol::Route};

use super::draft::Draft;
use crate::{
    board::{self, Picture},
    browser::focus::{Focus, use_focus},
    coach::{Coach, Wishes},
    games::Scene,
    navigation::{Navigator, use_navigator},
    notice::{Notices, use_notices},
    study::Study,
    widgets::Step,
    words,
};

#[derive(Clone, Copy)]
pub struct Desk {
    pub rules: Rules,
    pub study: RwSignal<Study>,
    /// The position on the board.
    pub scene: Memo<Scene>,
    /// The line being followed, to its end.
    pub line: Memo<Scene>,
    /// There is one while a position is being set up.
    pub draft: RwSignal<Option<Draft>>,
    pub is_opening: RwSignal<bool>,
    pub is_playing_on: RwSignal<bool>,
    pub coach: Coach,
    pub navigator: Navigator,
    pub notices: Notices,
    wishes: Wishes,
    focus: Focus,
}

impl Desk {
    pub fn new(study: Study) -> Self {
        let (rules, given, navigator) = (study.line().rules(), study.given(), use_navigator());
        let study = RwSignal::new(study);
        Effect::watch(
            move || study.read().to_fragment(),
            move |fragment, _, _| navigator.set_fragment(fragment),
            false,
        );
        let scene_of = move |position: Position| Scene { given, ..Scene::of_save(&Save::new(position)) };
        let scene = Memo::new(move |_| scene_of(study.read().position()));
        let line = Memo::new(move |_| scene_of(study.read().line().clone()));
        let reviewed = RwSignal::new(None);
        let try_from = Callback::new(move |position: Position| {
            study.write().go_to(position.moves().len());
            reviewed.set(None);
        });
        let game = Memo::new(move |_| Some(line.get()).filter(Scene::has_moves));
        let wishes =
            Wishes { reviewed, shows_outlook: RwSignal::new(true), ..Wishes::new(scene, game, try_from) };
        let (coach, notices, focus) = (Coach::new(wishes), use_notices(), use_focus());
        Self {
            rules,
            study,
            scene,
            line,
            draft: RwSignal::new(None),
            is_opening: RwSignal::new(false),
            is_playing_on: RwSignal::new(false),
            coach,
            navigator,
            notices,
            wishes,
            focus,
        }
    }

    pub fn picture(self) -> Picture {
        self.draft.read().as_ref().map_or_else(|| self.coach.picture(), Draft::picture)
    }

    /// Whether the board is the player's to move on, rather than a review's or a draft's.
    pub fn is_free(self) -> bool {
        self.draft.read().is_none() && !self.coach.is_reviewing()
    }

    /// The number of the move that the board shows.
    pub fn current(self) -> usize {
        self.coach.reviewed().unwrap_or(self.study.read().ply())
    }

    pub fn choose(self, square: Square) {
        self.notices.clear();
        if let Some(draft) = self.draft.write().as_mut() {
            return draft.toggle(square);
        }
        self.leave_review();
        if let Err(cause) = self.study.write().play(square) {
            self.notices.refuse_for_now(words::illegal_move(self.rules, cause));
        }
        // The arrows then step through the moves, and not over the squares.
        if !self.focus.is_by_keyboard() {
            board::focus_no_square();
        }
    }

    pub fn pick(self, number: usize) {
        if untrack(|| self.coach.is_reviewing()) {
            self.coach.review(number);
        } else {
            self.notices.withdraw_passing_refusal();
            self.study.write().go_to(number);
        }
    }

    /// Follows the other line that has `square` as its move with this number.
    pub fn branch(self, number: usize, square: Square) {
        self.wishes.reviewed.set(None);
        self.pick(number - 1);
        self.choose(square);
    }

    pub fn step(self, step: Step) {
        let ply = self.study.read_untracked().ply();
        match step {
            Step::Back => self.pick(ply.saturating_sub(1)),
            Step::On => self.pick(ply + 1),
            Step::First => self.pick(0),
            Step::Last => self.pick(usize::MAX),
            // It frees the arrows of someone who plays by keyboard.
            Step::Out => board::focus_no_square(),
        }
    }

    /// The study at the move that the board shows.
    pub fn shown(self) -> Study {
        let mut study = self.study.get_untracked();
        if let Some(number) = untrack(|| self.coach.reviewed()) {
            study.go_to(if number > study.given() { number } else { usize::MAX });
        }
        study
    }

    /// As a new step in the browser's history, so that Back returns to what was here.
    pub fn open(self, study: &Study) {
        self.navigator.open_at(Route::Analysis, &study.to_fragment());
    }

    fn leave_review(self) {
        self.study.set(self.shown());
        self.wishes.reviewed.set(None);
    }
}
