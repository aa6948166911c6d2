//! The Study screen: shows the current activity, and applies its card's action.

mod analysis;
mod card;
mod editor;
mod exercise;
mod graph;
mod heap_editor;
mod lesson;
mod move_tree;
mod pack;
mod puzzle;
mod replay;
mod review;
mod review_summary;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use self::card::{StudyAction, StudyCard};
use crate::app::{
    common::{notice::Notice, seeds::Seeds},
    learn::{Activity, Analysis},
    model::{match_view::MatchView, requests::TurnRequest},
    persistence::library,
    platform::Store,
    profiles::Profiles,
    settings::Settings,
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

/// The resources that a study's card reads.
#[derive(SystemParam)]
struct CardSources<'w> {
    match_view: Res<'w, MatchView>,
    settings: Res<'w, Settings>,
    profiles: Res<'w, Profiles>,
}

/// The resources and messages that a study's buttons write to, besides navigation.
#[derive(SystemParam)]
struct StudyOutput<'w> {
    selected: ResMut<'w, SelectedGame>,
    notice: ResMut<'w, Notice>,
    store: Res<'w, Store>,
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
        progress: &sources.profiles.active().progress,
        seeds: &mut seeds,
    };
    let action = match navigator.study.activities.last_mut() {
        Some(Activity::Lesson(lesson)) => lesson::show(&mut card_ui, lesson),
        Some(Activity::Puzzle(attempt)) => puzzle::show(&mut card_ui, attempt),
        Some(Activity::Pack(attempt)) => pack::show(&mut card_ui, attempt),
        Some(Activity::Mistakes(drill)) => exercise::show_mistakes(&mut card_ui, drill),
        Some(Activity::Opening(drill)) => exercise::show_opening(&mut card_ui, drill),
        Some(Activity::Replay(replay)) => replay::show(&mut card_ui, replay),
        Some(Activity::Review(review)) => review::show(&mut card_ui, review),
        Some(Activity::Analysis(analysis)) if analysis.editor.is_some() => editor::show(&mut card_ui, analysis),
        Some(Activity::Analysis(analysis)) => analysis::show(&mut card_ui, analysis),
        None => StudyAction::Stay,
    };
    // When the board stops taking input, the focus is reset, so that one more press continues.
    let was_using_board = *used_board;
    *used_board = card_ui.panels.focus_requests().board_is_in_use;
    if was_using_board && !*used_board {
        focus::with(&card_ui.panels.context(), focus::Focus::restart);
    }
    match action {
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
        StudyAction::SaveAnalysis => {
            if let Some(Activity::Analysis(analysis)) = navigator.study.activities.last_mut() {
                *output.notice = save(analysis, &output.store);
            }
        }
        StudyAction::SetUp => {
            output.selected.0 = sources.match_view.game;
            navigator.next_screen.set(Screen::Setup);
        }
        StudyAction::Stay | StudyAction::Replace(None) | StudyAction::Play(None) => {}
    }
}

fn save(analysis: &mut Analysis, store: &Store) -> Notice {
    match library::save_analysis(store, &analysis.record(), analysis.saved_as.as_deref()) {
        Ok(name) => {
            analysis.saved_as = Some(name);
            Notice::Success(phrase!("analysis-saved"))
        }
        Err(cause) => Notice::Error(phrase!("analysis-unsaved", cause = cause)),
    }
}
