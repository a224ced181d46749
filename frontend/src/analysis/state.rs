//! What the free board holds, and what can be done to it.

use leptos::prelude::*;
use tictactoe_shared::{Position, Rules, Save, Square, protocol::Route};

use super::draft::PositionDraft;
use crate::{
    board::{self, Picture},
    coach::{Coach, CoachInputs},
    game::Scene,
    i18n,
    navigation::{Navigator, use_navigator},
    notice::{Notices, use_notices},
    platform::focus::{Focus, use_focus},
    study::Study,
    widgets::StepCommand,
};

#[derive(Clone, Copy)]
pub struct AnalysisState {
    pub rules: Rules,
    pub study: RwSignal<Study>,
    /// The position on the board.
    pub scene: Memo<Scene>,
    /// The line being followed, to its end.
    pub line: Memo<Scene>,
    /// There is one while a position is being set up.
    pub draft: RwSignal<Option<PositionDraft>>,
    pub is_importing: RwSignal<bool>,
    pub is_playing_on: RwSignal<bool>,
    pub coach: Coach,
    pub navigator: Navigator,
    pub notices: Notices,
    inputs: CoachInputs,
    focus: Focus,
}

impl AnalysisState {
    pub fn new(study: Study) -> Self {
        let (rules, given, navigator) = (study.line().rules(), study.given(), use_navigator());
        let (study, draft) =
            (RwSignal::new(study), RwSignal::new(PositionDraft::in_fragment(rules, &navigator.fragment())));
        let fragment = move || {
            study.read().to_fragment()
                + &draft.read().as_ref().map(PositionDraft::to_fragment).unwrap_or_default()
        };
        Effect::watch(fragment, move |fragment, _, _| navigator.set_fragment(fragment), false);
        let scene_of = move |position: Position| Scene { given, ..Scene::of_save(&Save::new(position)) };
        let scene = Memo::new(move |_| scene_of(study.read().position()));
        let line = Memo::new(move |_| scene_of(study.read().line().clone()));
        let reviewed = RwSignal::new(None);
        let try_from = Callback::new(move |position: Position| {
            study.write().go_to(position.moves().len());
            reviewed.set(None);
        });
        let game = Memo::new(move |_| Some(line.get()).filter(Scene::has_moves));
        let inputs = CoachInputs {
            reviewed,
            shows_outlook: RwSignal::new(true),
            ..CoachInputs::new(scene, game, try_from)
        };
        let (coach, notices, focus) = (Coach::new(inputs), use_notices(), use_focus());
        Self {
            rules,
            study,
            scene,
            line,
            draft,
            is_importing: RwSignal::new(false),
            is_playing_on: RwSignal::new(false),
            coach,
            navigator,
            notices,
            inputs,
            focus,
        }
    }

    pub fn picture(self) -> Picture {
        self.draft.read().as_ref().map_or_else(|| self.coach.picture(), PositionDraft::picture)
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
            self.notices.show_transient_error(i18n::illegal_move(self.rules, cause));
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
            self.notices.clear_transient_error();
            self.study.write().go_to(number);
        }
    }

    /// Follows the other line that has `square` as its move with this number.
    pub fn branch(self, number: usize, square: Square) {
        self.inputs.reviewed.set(None);
        self.pick(number - 1);
        self.choose(square);
    }

    pub fn step(self, step: StepCommand) {
        let ply = self.study.read_untracked().ply();
        match step {
            StepCommand::Back => self.pick(ply.saturating_sub(1)),
            StepCommand::Forward => self.pick(ply + 1),
            StepCommand::First => self.pick(0),
            StepCommand::Last => self.pick(usize::MAX),
            // It frees the arrows of someone who plays by keyboard.
            StepCommand::Exit => board::focus_no_square(),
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
        // Without any draft, which is finished or given up.
        self.navigator.set_fragment(&self.study.read_untracked().to_fragment());
        self.navigator.open_at(Route::Analysis, &study.to_fragment());
    }

    fn leave_review(self) {
        self.study.set(self.shown());
        self.inputs.reviewed.set(None);
    }
}
