//! The screen on which each person arranges a Luzhanqi army, before the match begins.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, window::FileDragAndDrop};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};
use rand::SeedableRng;

use super::{
    Pass, Screen,
    canvas::Canvas,
    widgets::{self, Weight, aside, button, buttons},
    wording::sentence,
};
use crate::{
    ai::{self, Dice},
    app::{
        flow::{Cue, Notice, Picked, Request, Selection},
        seating::{Occupant, Purpose, Sitting},
        storage::{Folders, armies},
        table::Table,
    },
    record::jql,
    rules::{
        Match, Options, Seat,
        luzhanqi::{self, Army, Luzhanqi, Mode},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Screen).run_if(in_state(Screen::Army)))
        .add_systems(Update, (swap_picked, import_dropped, preview).chain().run_if(in_state(Screen::Army)));
}

/// The armies so far.
#[derive(Resource)]
pub(super) struct Muster {
    options: Options,
    seats: Vec<Occupant>,
    /// The people who have yet to finish, the one at work first.
    waiting: Vec<Seat>,
    armies: [Army; 2],
    /// The screen is being passed from one person to the next.
    is_curtained: bool,
}

impl Muster {
    /// Whether the game begins with armies, and a person has one to arrange.
    pub fn is_needed(table: &Table, options: &Options) -> bool {
        table.game.about().id == luzhanqi::ID && Mode::of(options) != Mode::Flip && table.people().next().is_some()
    }

    pub fn new(table: &Table, options: Options) -> Self {
        Self {
            options,
            seats: table.seats.clone(),
            waiting: table.people().collect(),
            armies: [shuffled(), shuffled()],
            is_curtained: false,
        }
    }

    fn seat(&self) -> Seat {
        self.waiting.first().copied().unwrap_or_default()
    }

    fn army(&self) -> &Army {
        &self.armies[self.seat().index()]
    }

    fn replace(&mut self, army: Army) {
        self.armies[self.seat().index()] = army;
    }

    fn begin(&self, options: &Options, purpose: Purpose) -> Option<Request> {
        let position = luzhanqi::deal_around(options, self.armies.each_ref().map(Some), 0);
        let game = Match::new(&Luzhanqi, options, Some(&position)).ok()?;
        Some(Request::Begin(Box::new(Sitting::new(game, &self.seats, purpose, ai::fresh_seed()))))
    }
}

fn shuffled() -> Army {
    Army::sensible(&mut Dice::seed_from_u64(ai::fresh_seed()))
}

fn preview(muster: Res<Muster>, mut requests: MessageWriter<Request>) {
    if !muster.is_changed() {
        return;
    }
    // Even in the open game, nobody arranges an army while looking at the other.
    let mut covered = muster.options.clone();
    covered.set("mode", "hidden");
    let purpose = if muster.is_curtained { Purpose::Preview } else { Purpose::Arrange(muster.seat()) };
    requests.write_batch(muster.begin(&covered, purpose));
}

fn swap_picked(
    mut picks: MessageReader<Picked>,
    mut muster: ResMut<Muster>,
    mut selection: ResMut<Selection>,
    mut notice: ResMut<Notice>,
    mut cues: MessageWriter<Cue>,
) {
    for &Picked(point) in picks.read() {
        let first = selection.0.take();
        match muster.army().swapped(muster.seat(), first.unwrap_or(point), point) {
            _ if muster.is_curtained => {}
            Ok(army) => {
                selection.0 =
                    Some(point).filter(|_| first.is_none() && army.deployed(muster.seat()).any(|(on, _)| on == point));
                *notice = Notice::None;
                muster.replace(army);
            }
            Err(cause) => {
                *notice = Notice::Refusal(sentence(&cause));
                cues.write(Cue::Refused);
            }
        }
    }
}

fn import_dropped(mut drops: MessageReader<FileDragAndDrop>, mut muster: ResMut<Muster>, mut notice: ResMut<Notice>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            import(path_buf, &mut muster, &mut notice);
        }
    }
}

fn import(path: &Path, muster: &mut Muster, notice: &mut Notice) {
    match jql::open(path) {
        Ok(army) => muster.replace(army),
        Err(cause) => *notice = Notice::Refusal(format!("That file cannot be used. {}", sentence(&cause))),
    }
}

/// What is typed and unfolded on the screen.
#[derive(Default)]
struct Desk {
    name: String,
    path: String,
    files_open: bool,
    /// Read when first needed, and again after a save.
    saved: Option<Vec<(String, Army)>>,
}

fn show(
    mut canvas: Canvas,
    (mut muster, mut selection, mut notice): (ResMut<Muster>, ResMut<Selection>, ResMut<Notice>),
    folders: Res<Folders>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut requests: MessageWriter<Request>,
    mut desk: Local<Desk>,
) {
    let name = muster.seats[muster.seat().index()].shown_name().to_owned();
    let (title, onward) = match (muster.is_curtained, muster.waiting.len()) {
        (true, _) => (format!("Pass to {name}"), "Ready"),
        (false, 1) => (format!("{name}’s army"), "Start"),
        (false, _) => (format!("{name}’s army"), "Next"),
    };
    let heading = |ui: &mut Ui| drop(ui.add(egui::Label::new(RichText::new(title).heading()).truncate()));
    let [back, done] = canvas.form("army", 440.0, heading, onward, |ui| {
        if muster.is_curtained {
            ui.label("Both armies are covered. Go on when the other player has looked away.");
        } else {
            choose_army(ui, &mut muster, &mut desk, &folders, &mut notice);
        }
    });
    if back || done {
        (selection.0, *notice) = (None, Notice::None);
    }
    if back {
        next_screen.set(Screen::Setup);
    } else if done && muster.is_curtained {
        muster.is_curtained = false;
    } else if done && muster.waiting.len() > 1 {
        muster.waiting.remove(0);
        muster.is_curtained = Mode::of(&muster.options) == Mode::Hidden;
    } else if done {
        requests.write_batch(muster.begin(&muster.options, Purpose::Play));
        next_screen.set(Screen::Board);
    }
}

fn choose_army(ui: &mut Ui, muster: &mut ResMut<Muster>, desk: &mut Desk, folders: &Folders, notice: &mut Notice) {
    ui.label("Click two pieces to swap them.");
    aside(ui, "The flag stands in a headquarters, mines lie in the back two ranks, and no bomb is in front.");
    let ready_made = Army::READY_MADE.iter().filter_map(|&(name, text)| Some((name.to_owned(), text.parse().ok()?)));
    let named: Vec<(String, Army)> =
        ready_made.chain(desk.saved.get_or_insert_with(|| armies::saved(folders)).iter().cloned()).collect();
    let (ready_made, saved) = named.split_at(Army::READY_MADE.len().min(named.len()));
    for row in std::iter::once(ready_made).chain(saved.chunks(2)) {
        let choices: Vec<(Army, &str)> = row.iter().map(|(name, army)| (army.clone(), name.as_str())).collect();
        if let Some(army) = widgets::choose(ui, muster.army(), &choices) {
            muster.replace(army);
        }
    }
    if button(ui, "Shuffle", Weight::Plain, true) {
        muster.replace(shuffled());
    }
    ui.horizontal(|ui| {
        widgets::field(ui, &mut desk.name, "Name this army", 14, ui.available_width() - 100.0);
        if button(ui, "Save", Weight::Plain, true) {
            *notice = outcome(armies::save(folders, &desk.name, muster.army()), "The army is saved.");
            desk.saved = None;
        }
    });
    widgets::fold(ui, "Layout files", ".jql", &mut desk.files_open);
    if desk.files_open {
        aside(ui, "Drop a file on the window, or type its path.");
        widgets::field(ui, &mut desk.path, "army.jql", 1024, ui.available_width());
        let path = PathBuf::from(desk.path.trim());
        let [importing, exporting] =
            buttons(ui, Weight::Plain, ["Import", "Export"].map(|label| (label, !desk.path.trim().is_empty())));
        if importing {
            import(&path, muster, notice);
        } else if exporting {
            *notice = outcome(armies::export(&path, muster.army()), "The army is exported.");
        }
    }
}

fn outcome(written: std::io::Result<()>, success: &str) -> Notice {
    match written {
        Ok(()) => Notice::Remark(success.to_owned()),
        Err(cause) => Notice::Refusal(format!("The army cannot be written there: {}.", cause.kind())),
    }
}
