//! The screen on which each person arranges a Luzhanqi army, before the match begins.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use rand::{Rng, SeedableRng};

use super::{
    Pass, Screen, army_files,
    canvas::Canvas,
    guard,
    language::Say,
    prose,
    saved_armies::SavedArmies,
    widgets::{self, Weight, aside, button},
    wording,
};
use crate::{
    ai::Dice,
    app::{
        flow::{Cue, Favour, Notice, Picked, Request, Selection},
        local_state::LocalState,
        seating::{Occupant, Purpose, Sitting},
        storage::{Store, Troubles},
        table::Table,
    },
    rules::{
        Match, Options, Seat,
        luzhanqi::{self, Army, Luzhanqi, Mode},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Desk>()
        .add_systems(OnEnter(Screen::Army), |mut desk: ResMut<Desk>| *desk = default())
        .add_systems(EguiPrimaryContextPass, show.in_set(Pass::Screen).run_if(in_state(Screen::Army)))
        .add_systems(Update, (swap_picked, army_files::import, preview).chain().run_if(in_state(Screen::Army)));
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
    dice: Dice,
    /// What the game begins with.
    local: LocalState,
}

impl Muster {
    /// Whether the game begins with armies, and a person has one to arrange.
    pub fn is_needed(table: &Table, options: &Options) -> bool {
        table.game.about().id == luzhanqi::ID && Mode::of(options) != Mode::Flip && table.people().next().is_some()
    }

    pub fn new(table: &Table, options: Options, local: LocalState, seed: u64) -> Self {
        let mut dice = Dice::seed_from_u64(seed);
        Self {
            options,
            seats: table.seats.clone(),
            waiting: table.people().collect(),
            armies: std::array::from_fn(|_| Army::sensible(&mut dice)),
            is_curtained: false,
            dice,
            local,
        }
    }

    /// Two people who have just seen each other's hidden armies arrange new ones.
    pub fn for_rematch(table: &Table, seed: u64) -> Option<Self> {
        let is_hidden = Self::is_needed(table, &table.options) && Mode::of(&table.options) == Mode::Hidden;
        let allows_take_backs = table.local.allows_take_backs;
        let local = LocalState { earlier_wins: table.score.clone(), allows_take_backs, ..default() };
        (is_hidden && table.people().count() > 1).then(|| Self::new(table, table.options.clone(), local, seed))
    }

    fn seat(&self) -> Seat {
        self.waiting.first().copied().unwrap_or_default()
    }

    pub fn army(&self) -> &Army {
        &self.armies[self.seat().index()]
    }

    pub fn replace(&mut self, army: Army) {
        self.armies[self.seat().index()] = army;
    }

    fn begin(&self, options: &Options, purpose: Purpose) -> Option<Request> {
        let position = luzhanqi::deal_around(options, self.armies.each_ref().map(Some), 0);
        let game = Match::new(&Luzhanqi, options, Some(&position)).ok()?;
        let sitting = Sitting::new(game, &self.seats, purpose, self.dice.clone().next_u64());
        Some(Request::Begin(Box::new(Sitting { local: self.local.clone(), ..sitting })))
    }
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
                *notice = Notice::Refusal(cause.phrase().sentence());
                cues.write(Cue::Refused);
            }
        }
    }
}

/// What is typed and unfolded on the screen.
#[derive(Resource, Default)]
struct Desk {
    files_open: bool,
    saved: SavedArmies,
}

fn show(
    mut canvas: Canvas,
    (mut muster, mut selection, mut notice): (ResMut<Muster>, ResMut<Selection>, ResMut<Notice>),
    (store, mut troubles): (Res<Store>, ResMut<Troubles>),
    mut next_screen: ResMut<NextState<Screen>>,
    (mut requests, mut favours): (MessageWriter<Request>, MessageWriter<Favour>),
    mut desk: ResMut<Desk>,
) {
    desk.saved.load(&store, &mut troubles);
    let name = muster.seats[muster.seat().index()].called();
    let (title, onward) = match (muster.is_curtained, muster.waiting.len()) {
        (true, _) => (say!("pass-to", name = name), say!("ready")),
        (false, 1) => (say!("army-of", name = name), say!("start")),
        (false, _) => (say!("army-of", name = name), say!("next-army")),
    };
    let (device, mut wants_board) = (canvas.device(), false);
    let heading = canvas.title(&title);
    let [back, done] = canvas.form("army", [440.0, 0.37], heading, [say!("back"), onward], |ui| {
        if muster.is_curtained {
            prose::plain(ui, say!("covered"));
        } else {
            let words = say!("swap-words", verb = wording::verb(device));
            wants_board = widgets::way_to_board(ui, device, say!("swap-button"), &words);
            choose_army(ui, &mut muster, &mut desk.saved);
            desk.saved.controls(ui, muster.army(), &store, &mut notice);
            widgets::fold(ui, say!("layout-files"), ".jql", &mut desk.files_open);
            favours.write_batch(desk.files_open.then(|| army_files::show(ui, muster.army())).flatten());
        }
    });
    // Next, Ready and the second person's Start follow one another on the same button.
    let has_been_passed = muster.waiting.len() < muster.seats.iter().filter(|seat| seat.is_person()).count();
    let is_too_soon = has_been_passed && guard::is_new(&canvas.context(), onward);
    let done = done && !is_too_soon;
    if !muster.is_curtained {
        canvas.use_board(wants_board);
    }
    if back || done {
        (selection.0, *notice) = (None, Notice::None);
    }
    if back {
        next_screen.set(Screen::Setup);
    } else if done && muster.is_curtained {
        muster.is_curtained = false;
    } else if done && muster.waiting.len() > 1 {
        muster.is_curtained = Mode::of(&muster.options) == Mode::Hidden;
        if muster.is_curtained {
            desk.saved.pass_on(muster.army());
        }
        muster.waiting.remove(0);
    } else if done {
        // The arranging is work that must not be lost.
        requests.write_batch(muster.begin(&muster.options, Purpose::Play).into_iter().chain([Request::Save]));
        next_screen.set(Screen::Board);
    }
}

fn choose_army(ui: &mut Ui, muster: &mut ResMut<Muster>, saved: &mut SavedArmies) {
    let ready_made: Vec<(Army, String)> = Army::ready_made().map(|(name, army)| (army, name.said())).collect();
    let ready_made = widgets::choose(ui, muster.army(), &ready_made);
    if let Some(army) = saved.choices(ui, muster.army()).or(ready_made) {
        muster.replace(army);
    }
    if button(ui, say!("shuffle"), Weight::Plain, true) {
        let army = Army::sensible(&mut muster.dice);
        muster.replace(army);
    }
    aside(ui, say!("army-rules"));
}
