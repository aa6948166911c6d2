//! The screen of a lesson, a puzzle, a review or an analysis, and the ways into it and out.

mod analysis;
mod card;
mod editor;
mod graph;
mod lesson;
mod puzzle;
mod review;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use self::card::{StudyAction, StudyCard};
use crate::app::{
    common::{notice::Notice, seeds::Seeds},
    learn::Activity,
    model::{match_view::MatchView, requests::TurnRequest},
    settings::{Settings, progress::Progress},
    ui::{
        focus,
        menus::share::ShareRequest,
        nav::{
            navigator::{LeaveStudy, NavStack, Navigator, close, leave},
            selection::SelectedGame,
            states::Screen,
        },
        schedule::UiSystems,
        widgets::panels::Panels,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NavStack>().add_message::<LeaveStudy>().add_systems(OnExit(Screen::Study), close).add_systems(
        EguiPrimaryContextPass,
        (show, leave).chain().in_set(UiSystems::Screen).run_if(in_state(Screen::Study)),
    );
}

/// What a study's card shows.
#[derive(SystemParam)]
struct CardSources<'w> {
    match_view: Res<'w, MatchView>,
    settings: Res<'w, Settings>,
    progress: Res<'w, Progress>,
}

/// What a study's buttons can bring about, besides navigation.
#[derive(SystemParam)]
struct StudyOutput<'w> {
    chosen: ResMut<'w, SelectedGame>,
    notice: ResMut<'w, Notice>,
    requests: MessageWriter<'w, TurnRequest>,
    leave: MessageWriter<'w, LeaveStudy>,
    shares: MessageWriter<'w, ShareRequest>,
}

fn show(
    panels: Panels,
    sources: CardSources,
    mut seeds: ResMut<Seeds>,
    mut output: StudyOutput,
    mut navigator: Navigator,
    mut used_board: Local<bool>,
) {
    let mut card_ui = StudyCard {
        panels,
        match_view: &sources.match_view,
        settings: &sources.settings,
        progress: &sources.progress,
        seeds: &mut seeds,
    };
    let way = match navigator.study.activities.last_mut() {
        Some(Activity::Lesson(lesson)) => lesson::show(&mut card_ui, lesson),
        Some(Activity::Puzzle(solving)) => puzzle::show(&mut card_ui, solving),
        Some(Activity::Review(review)) => review::show(&mut card_ui, review),
        Some(Activity::Analysis(analysis)) if analysis.editor.is_some() => editor::show(&mut card_ui, analysis),
        Some(Activity::Analysis(analysis)) => analysis::show(&mut card_ui, analysis),
        None => StudyAction::Stay,
    };
    // When the board has done its part, one more press goes on.
    if std::mem::replace(&mut *used_board, card_ui.panels.focus_requests().board_is_in_use) && !*used_board {
        focus::with(&card_ui.panels.context(), focus::Focus::restart);
    }
    match way {
        StudyAction::Back => {
            output.leave.write(LeaveStudy);
        }
        StudyAction::Open(activity) => navigator.open(activity),
        StudyAction::Replace(Some(activity)) => {
            navigator.study.activities.pop();
            navigator.study.activities.push(activity);
        }
        StudyAction::Play(Some(mut session)) => {
            session.remarks.push(phrase!("new-game-from-here"));
            output.requests.write(TurnRequest::Begin(Box::new(session)));
            navigator.next_screen.set(Screen::Board);
        }
        StudyAction::Refuse(reason) => *output.notice = Notice::Error(reason),
        StudyAction::Share(record) => {
            output.shares.write(ShareRequest(*record));
        }
        StudyAction::SetUp => {
            output.chosen.0 = sources.match_view.game;
            navigator.next_screen.set(Screen::Setup);
        }
        StudyAction::Stay | StudyAction::Replace(None) | StudyAction::Play(None) => {}
    }
}
