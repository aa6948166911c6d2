//! The screen of a lesson, a puzzle, a review or an analysis, and the ways into it and out.

mod analysis;
mod editor;
mod graph;
mod lesson;
mod puzzle;
mod review;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};

use super::{Menu, Screen, UiSystems, canvas::Panels, focus, guard, setup::SelectedGame, share::ShareRequest, theme};
use crate::{
    app::{
        flow::{Notice, TurnRequest},
        progress::Progress,
        seating::Session,
        seeds::Seeds,
        settings::Settings,
        study::{Activity, Study},
        table::MatchView,
    },
    record::Record,
    words::Phrase,
};

const WIDTH: f32 = 400.0;
/// What the contents of a card take up even when they need less, if there is room.
const LEAST_HEIGHT: f32 = 300.0;
/// Of an upright screen's height.
const PORTRAIT_SHARE: f32 = 0.44;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NavStack>().add_message::<LeaveStudy>().add_systems(OnExit(Screen::Study), close).add_systems(
        EguiPrimaryContextPass,
        (show, leave).chain().in_set(UiSystems::Screen).run_if(in_state(Screen::Study)),
    );
}

/// For each activity that is open, where it was opened from.
#[derive(Resource, Default)]
pub(super) struct NavStack(Vec<(Screen, Menu)>);

#[derive(Message)]
pub(super) struct LeaveStudy;

#[derive(SystemParam)]
pub(super) struct Navigator<'w> {
    study: ResMut<'w, Study>,
    trail: ResMut<'w, NavStack>,
    screen: Res<'w, State<Screen>>,
    pub next_screen: ResMut<'w, NextState<Screen>>,
    pub menu: ResMut<'w, Menu>,
}

impl Navigator<'_> {
    pub fn screen(&self) -> Screen {
        **self.screen
    }

    pub fn open(&mut self, activity: Option<Activity>) {
        let Some(activity) = activity else { return };
        self.study.activities.push(activity);
        self.trail.0.push((**self.screen, std::mem::take(&mut self.menu)));
        (*self.next_screen).set_if_neq(Screen::Study);
    }

    /// At once, so that no activity has a last word on what the board shows.
    pub fn leave_all_for(&mut self, screen: Screen) {
        (*self.study, *self.trail, *self.menu) = default();
        (*self.next_screen).set_if_neq(screen);
    }
}

/// Where a panel's buttons lead.
enum StudyAction {
    Stay,
    Back,
    Open(Option<Activity>),
    Replace(Option<Activity>),
    Play(Option<Session>),
    Refuse(Phrase),
    Share(Box<Record>),
    SetUp,
}

/// What the panels draw on.
struct StudyCard<'a, 'w, 's> {
    panels: Panels<'w, 's>,
    match_view: &'a MatchView,
    settings: &'a Settings,
    progress: &'a Progress,
    seeds: &'a mut Seeds,
}

impl StudyCard<'_, '_, '_> {
    /// Says which of Leave and `onward` were clicked. `onward` changes its meaning, so each new one is guarded.
    fn card(&mut self, name: &str, title: &str, onward: &str, contents: impl FnOnce(&mut Ui, CardBottom)) -> [bool; 2] {
        let is_new = guard::is_new(&self.panels.context(), onward);
        let [leaves, goes_on] = self.card_with(name, title, PORTRAIT_SHARE, [tr!("leave"), onward], contents);
        [leaves, goes_on && !is_new]
    }

    /// The card keeps its height, so that the board stays where it is.
    fn card_with<const N: usize>(
        &mut self,
        name: &str,
        title: &str,
        portrait_share: f32,
        buttons: [&str; N],
        contents: impl FnOnce(&mut Ui, CardBottom),
    ) -> [bool; N] {
        let is_portrait = self.panels.is_portrait();
        let title = RichText::new(title).font(theme::display(if is_portrait { 22.0 } else { 28.0 }));
        let heading = |ui: &mut Ui| drop(ui.add(egui::Label::new(title).truncate()));
        self.panels.form(name, [WIDTH, portrait_share], heading, buttons, |ui| {
            let foot = CardBottom(ui.cursor().top() + ui.available_height().min(LEAST_HEIGHT));
            ui.spacing_mut().item_spacing.y = 8.0;
            contents(ui, foot);
            ui.expand_to_include_y(foot.0);
        })
    }
}

/// Where a card's contents end, unless they need more room.
#[derive(Clone, Copy)]
struct CardBottom(f32);

impl CardBottom {
    /// Puts the next row of buttons there, where it stays as the words above it change.
    fn reach(self, ui: &mut Ui) {
        ui.add_space((self.0 - ui.cursor().top() - theme::CONTROL_HEIGHT).max(0.0));
    }
}

fn show(
    panels: Panels,
    (match_view, settings, progress): (Res<MatchView>, Res<Settings>, Res<Progress>),
    (mut seeds, mut chosen): (ResMut<Seeds>, ResMut<SelectedGame>),
    (mut navigator, mut notice): (Navigator, ResMut<Notice>),
    (mut requests, mut leave, mut shares): (
        MessageWriter<TurnRequest>,
        MessageWriter<LeaveStudy>,
        MessageWriter<ShareRequest>,
    ),
    mut used_board: Local<bool>,
) {
    let mut card_ui =
        StudyCard { panels, match_view: &match_view, settings: &settings, progress: &progress, seeds: &mut seeds };
    let way = match navigator.study.activities.last_mut() {
        Some(Activity::Lesson(lesson)) => lesson::show(&mut card_ui, lesson),
        Some(Activity::Puzzle(solving)) => puzzle::show(&mut card_ui, solving),
        Some(Activity::Review(review)) => review::show(&mut card_ui, review),
        Some(Activity::Analysis(analysis)) if analysis.editor.is_some() => editor::show(&mut card_ui, analysis),
        Some(Activity::Analysis(analysis)) => analysis::show(&mut card_ui, analysis),
        None => StudyAction::Stay,
    };
    // When the board has done its part, one more press goes on.
    if std::mem::replace(&mut *used_board, card_ui.panels.claims().board_is_in_use) && !*used_board {
        focus::with(&card_ui.panels.context(), focus::Focus::restart);
    }
    match way {
        StudyAction::Back => drop(leave.write(LeaveStudy)),
        StudyAction::Open(activity) => navigator.open(activity),
        StudyAction::Replace(Some(activity)) => {
            navigator.study.activities.pop();
            navigator.study.activities.push(activity);
        }
        StudyAction::Play(Some(mut session)) => {
            session.remarks.push(phrase!("new-game-from-here"));
            requests.write(TurnRequest::Begin(Box::new(session)));
            navigator.next_screen.set(Screen::Board);
        }
        StudyAction::Refuse(reason) => *notice = Notice::Error(reason),
        StudyAction::Share(record) => drop(shares.write(ShareRequest(*record))),
        StudyAction::SetUp => {
            chosen.0 = match_view.game;
            navigator.next_screen.set(Screen::Setup);
        }
        StudyAction::Stay | StudyAction::Replace(None) | StudyAction::Play(None) => {}
    }
}

fn leave(mut asked: MessageReader<LeaveStudy>, mut navigator: Navigator, mut requests: MessageWriter<TurnRequest>) {
    if asked.read().count() == 0 {
        return;
    }
    if let Some(Activity::Analysis(analysis)) = navigator.study.activities.last_mut()
        && analysis.editor.take().is_some()
    {
        return;
    }
    navigator.study.activities.pop();
    let (screen, menu) = navigator.trail.0.pop().unwrap_or((Screen::Title, Menu::None));
    *navigator.menu = if menu == Menu::Book { menu } else { Menu::None };
    (*navigator.next_screen).set_if_neq(screen);
    requests.write_batch((screen == Screen::Board).then_some(TurnRequest::Resume));
}

fn close(mut study: ResMut<Study>, mut trail: ResMut<NavStack>, mut notice: ResMut<Notice>) {
    (*study, *trail) = default();
    if !matches!(*notice, Notice::StorageError(_)) {
        *notice = Notice::None;
    }
}
