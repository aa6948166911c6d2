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

use super::{Overlay, Pass, Screen, canvas::Canvas, focus, guard, setup::Chosen, share::Share, theme};
use crate::{
    app::{
        flow::{Notice, Request},
        progress::Progress,
        seating::Sitting,
        seeds::Seeds,
        settings::Settings,
        study::{Activity, Study},
        table::Table,
    },
    record::Record,
    words::Phrase,
};

const WIDTH: f32 = 400.0;
/// What the contents of a card take up even when they need less, if there is room.
const LEAST_HEIGHT: f32 = 300.0;
/// Of an upright screen's height.
const UPRIGHT_SHARE: f32 = 0.44;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>().add_message::<Leave>().add_systems(OnExit(Screen::Study), close).add_systems(
        EguiPrimaryContextPass,
        (show, leave).chain().in_set(Pass::Screen).run_if(in_state(Screen::Study)),
    );
}

/// For each activity that is open, where it was opened from.
#[derive(Resource, Default)]
pub(super) struct Trail(Vec<(Screen, Overlay)>);

#[derive(Message)]
pub(super) struct Leave;

#[derive(SystemParam)]
pub(super) struct Door<'w> {
    study: ResMut<'w, Study>,
    trail: ResMut<'w, Trail>,
    screen: Res<'w, State<Screen>>,
    pub next_screen: ResMut<'w, NextState<Screen>>,
    pub overlay: ResMut<'w, Overlay>,
}

impl Door<'_> {
    pub fn screen(&self) -> Screen {
        **self.screen
    }

    pub fn open(&mut self, activity: Option<Activity>) {
        let Some(activity) = activity else { return };
        self.study.activities.push(activity);
        self.trail.0.push((**self.screen, std::mem::take(&mut self.overlay)));
        (*self.next_screen).set_if_neq(Screen::Study);
    }

    /// At once, so that no activity has a last word on what the board shows.
    pub fn leave_all_for(&mut self, screen: Screen) {
        (*self.study, *self.trail, *self.overlay) = default();
        (*self.next_screen).set_if_neq(screen);
    }
}

/// Where a panel's buttons lead.
enum Way {
    Stay,
    Back,
    Open(Option<Activity>),
    Replace(Option<Activity>),
    Play(Option<Sitting>),
    Refuse(Phrase),
    Share(Box<Record>),
    SetUp,
}

/// What the panels draw on.
struct Desk<'a, 'w, 's> {
    canvas: Canvas<'w, 's>,
    table: &'a Table,
    settings: &'a Settings,
    progress: &'a Progress,
    seeds: &'a mut Seeds,
}

impl Desk<'_, '_, '_> {
    /// Says which of Leave and `onward` were clicked. `onward` changes its meaning, so each new one is guarded.
    fn card(&mut self, name: &str, title: &str, onward: &str, contents: impl FnOnce(&mut Ui, Foot)) -> [bool; 2] {
        let is_new = guard::is_new(&self.canvas.context(), onward);
        let [leaves, goes_on] = self.card_with(name, title, UPRIGHT_SHARE, [say!("leave"), onward], contents);
        [leaves, goes_on && !is_new]
    }

    /// The card keeps its height, so that the board stays where it is.
    fn card_with<const N: usize>(
        &mut self,
        name: &str,
        title: &str,
        upright_share: f32,
        buttons: [&str; N],
        contents: impl FnOnce(&mut Ui, Foot),
    ) -> [bool; N] {
        let is_portrait = self.canvas.is_portrait();
        let title = RichText::new(title).font(theme::display(if is_portrait { 22.0 } else { 28.0 }));
        let heading = |ui: &mut Ui| drop(ui.add(egui::Label::new(title).truncate()));
        self.canvas.form(name, [WIDTH, upright_share], heading, buttons, |ui| {
            let foot = Foot(ui.cursor().top() + ui.available_height().min(LEAST_HEIGHT));
            ui.spacing_mut().item_spacing.y = 8.0;
            contents(ui, foot);
            ui.expand_to_include_y(foot.0);
        })
    }
}

/// Where a card's contents end, unless they need more room.
#[derive(Clone, Copy)]
struct Foot(f32);

impl Foot {
    /// Puts the next row of buttons there, where it stays as the words above it change.
    fn reach(self, ui: &mut Ui) {
        ui.add_space((self.0 - ui.cursor().top() - theme::CONTROL_HEIGHT).max(0.0));
    }
}

fn show(
    canvas: Canvas,
    (table, settings, progress): (Res<Table>, Res<Settings>, Res<Progress>),
    (mut seeds, mut chosen): (ResMut<Seeds>, ResMut<Chosen>),
    (mut door, mut notice): (Door, ResMut<Notice>),
    (mut requests, mut leave, mut shares): (MessageWriter<Request>, MessageWriter<Leave>, MessageWriter<Share>),
    mut used_board: Local<bool>,
) {
    let mut desk = Desk { canvas, table: &table, settings: &settings, progress: &progress, seeds: &mut seeds };
    let way = match door.study.activities.last_mut() {
        Some(Activity::Lesson(lesson)) => lesson::show(&mut desk, lesson),
        Some(Activity::Puzzle(solving)) => puzzle::show(&mut desk, solving),
        Some(Activity::Review(review)) => review::show(&mut desk, review),
        Some(Activity::Analysis(analysis)) if analysis.editor.is_some() => editor::show(&mut desk, analysis),
        Some(Activity::Analysis(analysis)) => analysis::show(&mut desk, analysis),
        None => Way::Stay,
    };
    // When the board has done its part, one more press goes on.
    if std::mem::replace(&mut *used_board, desk.canvas.claims().board_is_in_use) && !*used_board {
        focus::with(&desk.canvas.context(), focus::Focus::restart);
    }
    match way {
        Way::Back => drop(leave.write(Leave)),
        Way::Open(activity) => door.open(activity),
        Way::Replace(Some(activity)) => {
            door.study.activities.pop();
            door.study.activities.push(activity);
        }
        Way::Play(Some(mut sitting)) => {
            sitting.remarks.push(phrase!("new-game-from-here"));
            requests.write(Request::Begin(Box::new(sitting)));
            door.next_screen.set(Screen::Board);
        }
        Way::Refuse(reason) => *notice = Notice::Refusal(reason),
        Way::Share(record) => drop(shares.write(Share(*record))),
        Way::SetUp => {
            chosen.0 = table.game;
            door.next_screen.set(Screen::Setup);
        }
        Way::Stay | Way::Replace(None) | Way::Play(None) => {}
    }
}

fn leave(mut asked: MessageReader<Leave>, mut door: Door, mut requests: MessageWriter<Request>) {
    if asked.read().count() == 0 {
        return;
    }
    if let Some(Activity::Analysis(analysis)) = door.study.activities.last_mut()
        && analysis.editor.take().is_some()
    {
        return;
    }
    door.study.activities.pop();
    let (screen, overlay) = door.trail.0.pop().unwrap_or((Screen::Title, Overlay::None));
    *door.overlay = if overlay == Overlay::Book { overlay } else { Overlay::None };
    (*door.next_screen).set_if_neq(screen);
    requests.write_batch((screen == Screen::Board).then_some(Request::Resume));
}

fn close(mut study: ResMut<Study>, mut trail: ResMut<Trail>, mut notice: ResMut<Notice>) {
    (*study, *trail) = default();
    if !matches!(*notice, Notice::Trouble(_)) {
        *notice = Notice::None;
    }
}
