//! What screen readers are told: moves, results, what the cursor is on, and whatever the panels have to say.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Id, Ui, WidgetInfo},
};

use super::{Pass, wording};
use crate::{
    app::{
        bindings::Action,
        flow::{Hand, Happening},
        seating::Purpose,
        table::Table,
    },
    rules::{Event as GameEvent, Piece, Point, Seat, View},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Announced>()
        .add_systems(EguiPrimaryContextPass, (narrate, announce).chain().in_set(Pass::Announce));
    #[cfg(not(target_family = "wasm"))]
    app.add_message::<bevy::a11y::ActionRequest>().add_systems(
        PreUpdate,
        forward_actions.after(bevy_egui::EguiPreUpdateSet::ProcessInput).before(bevy_egui::EguiPreUpdateSet::BeginPass),
    );
}

/// Each has one thing to say at a time, which is announced when it changes, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    /// What has just happened, which is news even in the same words.
    News,
    Turn,
    Task,
    Verdict,
    Notice,
    Focus,
}

type Topics = BTreeMap<Topic, String>;

#[derive(Resource, Default)]
pub(super) struct Announced {
    topics: Topics,
    pub last: String,
}

pub(super) fn tell(context: &egui::Context, topic: Topic, words: &str) {
    context.data_mut(|data| {
        let said = data.get_temp_mut_or_default::<Topics>(Id::NULL).entry(topic).or_default();
        *said = format!("{said} {words}").trim().to_owned();
    });
}

/// Natively a screen reader follows the focus by itself. A page's canvas has no controls for it to find.
pub(super) fn tell_of_focus(context: &egui::Context, words: &str) {
    if cfg!(target_family = "wasm") {
        tell(context, Topic::Focus, words);
    }
}

pub(super) fn tell_of_control(context: &egui::Context, info: &WidgetInfo) {
    let label = info.label.clone().unwrap_or_default();
    let words = match (info.enabled, info.selected, info.value) {
        (false, ..) => say!("heard-disabled", label = label),
        (_, Some(true), _) => say!("heard-chosen", label = label),
        (.., Some(value)) => format!("{label} {}", (value * 100.0).round() / 100.0),
        _ => label,
    };
    tell_of_focus(context, &words);
}

/// The step that a screen reader has asked of a slider, as the direction that makes it.
pub(super) fn slider_step(ui: &Ui, id: Id) -> Option<Action> {
    use egui::accesskit::Action::{Decrement, Increment};
    ui.ctx().accesskit_node_builder(id, |node| {
        node.add_action(Increment);
        node.add_action(Decrement);
    });
    let is_asked = |action| ui.input(|input| input.has_accesskit_action_request(id, action));
    is_asked(Increment).then_some(Action::Right).or(is_asked(Decrement).then_some(Action::Left))
}

fn name(table: &Table, piece: &Piece) -> String {
    let Some(owner) = piece.face.owner.and_then(|owner| table.seats.get(owner.index())) else {
        return say!("heard-face-down").to_owned();
    };
    let kind = match table.game.about().kind(piece.face.letter) {
        Some(kind) => kind.name(),
        None if piece.face.is_known() => phrase!("heard-plain"),
        None => phrase!("heard-unknown"),
    };
    let name = say!("heard-piece", owner = owner.called(), kind = kind);
    if piece.layer > 0 { say!("heard-stack", piece = name, count = piece.layer + 1) } else { name }
}

fn list(table: &Table, points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|point| table.floor.layout.name(point)).collect::<Vec<_>>().join(", ")
}

/// Every piece that the viewer can see, by kind.
pub(super) fn describe_board(context: &egui::Context, table: &Table) {
    let mut groups: BTreeMap<String, Vec<Point>> = BTreeMap::new();
    for point in table.floor.layout.points() {
        table
            .view
            .piece_at(point)
            .into_iter()
            .for_each(|piece| groups.entry(name(table, piece)).or_default().push(point));
    }
    for (piece, points) in groups {
        tell(context, Topic::News, &say!("heard-group", piece = piece, points = list(table, points)));
    }
}

fn describe_move(table: &Table, seat: Seat, events: &[GameEvent], view: &View) -> Option<String> {
    let (layout, mover) = (table.floor.layout, table.seats.get(seat.index())?.called());
    let sentence = |event: &GameEvent| match event {
        GameEvent::Moved { path, .. } => {
            let written = format!("{}-{}", layout.name(*path.first()?), layout.name(*path.last()?));
            Some(say!("heard-move", name = &mover, move = written))
        }
        GameEvent::Placed { on, .. } => {
            Some(say!("heard-move", name = &mover, move = format!("@{}", layout.name(*on))))
        }
        GameEvent::Turned { piece } => {
            let turned = view.pieces.iter().find(|other| other.id == *piece)?;
            let played = say!("heard-move", name = &mover, move = format!("^{}", layout.name(turned.point()?)));
            Some(wording::joined([played, say!("heard-turned", piece = name(table, turned))]))
        }
        GameEvent::Taken { piece, from, .. } => {
            let taken = view.pieces.iter().find(|other| other.id == *piece)?;
            Some(say!("heard-taken", piece = name(table, &Piece { layer: 0, ..*taken }), point = layout.name(*from)))
        }
        GameEvent::Checked => Some(say!("heard-check").to_owned()),
        // The line under the board tells of the others.
        _ => None,
    };
    Some(wording::joined(events.iter().filter_map(sentence)))
}

fn describe(table: &Table, happening: &Happening) -> Option<String> {
    match happening {
        Happening::Played { seat, events, view, .. } => describe_move(table, *seat, events, view),
        Happening::TakenBack => Some(say!("heard-taken-back", moves = table.plies.len())),
        Happening::Guessed(point, letter) => {
            let point = table.floor.layout.name(*point);
            Some(match letter.and_then(|letter| table.game.about().kind(letter)) {
                Some(kind) => say!("heard-guess", point = point, kind = kind.name()),
                None => say!("heard-no-guess", point = point),
            })
        }
        _ => None,
    }
}

fn narrate(
    mut context: Single<&mut EguiContext>,
    mut happenings: MessageReader<Happening>,
    table: Res<Table>,
    hand: Res<Hand>,
) {
    let (context, mut news) = (context.get_mut(), Vec::new());
    let happenings: Vec<&Happening> = happenings.read().collect();
    // What came before the board was set out may have been on another board.
    for happening in
        happenings.rsplit(|happening| matches!(happening, Happening::Arranged { .. })).next().into_iter().flatten()
    {
        if table.purpose.takes_moves() {
            news.extend(describe(&table, happening));
        }
    }
    tell(context, Topic::News, &wording::joined(news));
    match &table.view.outcome {
        _ if table.purpose != Purpose::Play => {}
        Some(outcome) => tell(
            context,
            Topic::Turn,
            &format!("{}\n{}", wording::headline(&table, outcome), wording::reason(&table, outcome)),
        ),
        None if table.prompt.is_some() || table.is_curtained => {
            tell(context, Topic::Turn, &wording::turn(&table, table.view.to_move))
        }
        None => {}
    }
    if let Some((held, prompt)) = hand.held.zip(table.prompt.as_ref()) {
        let words =
            say!("heard-held", point = table.floor.layout.name(held), targets = list(&table, prompt.targets(held)));
        tell(context, Topic::Notice, &words);
    }
    if let Some(point) = hand.cursor {
        let content = table.view.piece_at(point).map_or(say!("heard-empty").to_owned(), |piece| name(&table, piece));
        let guess = table.view.piece_at(point).filter(|piece| !piece.face.is_known());
        let guess = guess.and_then(|piece| table.game.about().kind(*table.guesses.get(&piece.id)?));
        let content = match guess {
            Some(kind) => say!("heard-guessed-piece", piece = content, kind = kind.name()),
            None => content,
        };
        tell(context, Topic::Focus, &say!("heard-point", point = table.floor.layout.name(point), content = content));
    }
}

fn announce(mut context: Single<&mut EguiContext>, mut announced: ResMut<Announced>) {
    let context = context.get_mut();
    let topics: Topics = context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    let is_new = |(topic, words): &(&Topic, &String)| {
        !words.is_empty() && (**topic == Topic::News || announced.topics.get(topic) != Some(words))
    };
    let words = topics.iter().filter(is_new).map(|(_, words)| words.as_str()).collect::<Vec<_>>().join("\n");
    announced.topics = topics;
    if !words.is_empty() {
        #[cfg(target_family = "wasm")]
        crate::app::page::announce(&words);
        // A live region speaks only when its text changes.
        announced.last = if announced.last == words { words + " " } else { words };
    }
    #[cfg(not(target_family = "wasm"))]
    context.accesskit_node_builder(Id::new("announcements"), |node| {
        node.set_role(egui::accesskit::Role::Label);
        node.set_live(egui::accesskit::Live::Polite);
        node.set_value(announced.last.as_str());
    });
}

/// bevy_egui hands a screen reader the controls, but does not listen to what it asks of them.
#[cfg(not(target_family = "wasm"))]
fn forward_actions(
    mut requests: MessageReader<bevy::a11y::ActionRequest>,
    mut input: Single<&mut bevy_egui::EguiInput>,
) {
    input.events.extend(requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())));
}
