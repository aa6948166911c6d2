//! Taking a game out, as a link, a record or a file; and sending a reply back.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Overlay, Pass, Screen,
    announcer::{self, Topic},
    canvas::Canvas,
    guard, prose,
    widgets::{Weight, aside, button, buttons},
};
use crate::{
    app::{
        exchange,
        flow::{Favour, Notice, Request, Stage},
        settings::Settings,
        table::{Post, Table},
    },
    record::{Record, RecordError, link},
};

pub(super) fn plugin(app: &mut App) {
    let at_the_board = in_state(Screen::Board).and_then(resource_equals(Overlay::None));
    app.add_message::<Share>()
        .add_systems(EguiPrimaryContextPass, (show, ask_to_reply.run_if(at_the_board)).chain().in_set(Pass::Overlay));
}

/// Opens the dialog.
#[derive(Message)]
pub(super) struct Share(pub Record);

impl Share {
    pub fn of(table: &Table) -> Option<Self> {
        table.record.as_ref()?.parse().ok().map(Self)
    }
}

pub(super) fn site(settings: &Settings) -> String {
    if settings.site.trim().is_empty() { exchange::usual_site() } else { link::address(&settings.site) }
}

fn copy_link(record: &Record, settings: &Settings) -> Result<Favour, RecordError> {
    Ok(Favour::Copy(link::write(record, &site(settings))?, phrase!("link-copied")))
}

/// Copies the link to the game on the board.
pub(super) fn copy_link_of(
    table: &Table,
    settings: &Settings,
    favours: &mut MessageWriter<Favour>,
    notice: &mut Notice,
) {
    if let Some(Share(record)) = Share::of(table) {
        hand_over(copy_link(&record, settings), favours, notice);
    }
}

fn hand_over(favour: Result<Favour, RecordError>, favours: &mut MessageWriter<Favour>, notice: &mut Notice) {
    match favour {
        Ok(favour) => drop(favours.write(favour)),
        Err(cause) => *notice = Notice::Refusal(cause.phrase().sentence()),
    }
}

fn show(
    mut canvas: Canvas,
    (mut asked, mut shown): (ResMut<Messages<Share>>, Local<Option<Record>>),
    (mut overlay, mut notice): (ResMut<Overlay>, ResMut<Notice>),
    settings: Res<Settings>,
    mut favours: MessageWriter<Favour>,
) {
    if let Some(Share(record)) = asked.drain().last() {
        // It is drawn in the next pass, so that it never shares one with the menu.
        (*shown, *overlay) = (Some(record), Overlay::Share);
        return canvas.context().request_repaint();
    }
    let Some(record) = shown.as_ref().filter(|_| *overlay == Overlay::Share) else { return };
    let (mut favour, mut closes) = (None, false);
    canvas.dialog("share", 460.0, |ui| {
        ui.heading(say!("share"));
        prose::plain(ui, say!("share-words"));
        if button(ui, say!("copy-link"), Weight::Primary, true) {
            favour = Some(copy_link(record, &settings));
        }
        if button(ui, say!("copy-position"), Weight::Plain, record.game.outcome().is_none()) {
            favour = Some(record.last_position().and_then(|position| copy_link(&position, &settings)));
        }
        let name = format!("{}.folk", record.game.game().about().id);
        match buttons(ui, Weight::Plain, [(say!("copy-record"), true), (say!("save-file"), true)]) {
            [true, _] => favour = Some(record.shared().map(|text| Favour::Copy(text, phrase!("record-copied")))),
            [_, true] => favour = Some(record.shared().map(|text| Favour::Save { name, bytes: text.into() })),
            _ => {}
        }
        aside(ui, &say!("share-site", site = site(&settings)));
        closes = button(ui, say!("back"), Weight::Plain, true);
    });
    if closes || favour.is_some() {
        *overlay = Overlay::None;
    }
    favour.into_iter().for_each(|favour| hand_over(favour, &mut favours, &mut notice));
}

fn ask_to_reply(
    mut canvas: Canvas,
    (table, stage, settings): (Res<Table>, Res<Stage>, Res<Settings>),
    (mut requests, mut favours): (MessageWriter<Request>, MessageWriter<Favour>),
    mut notice: ResMut<Notice>,
    mut sent: Local<Option<String>>,
) {
    // At the end of the game, the result card has the link.
    let is_due = table.post == Some(Post::Due) && table.is_under_way() && table.record.is_some();
    if !is_due || stage.actor.is_some() || *sent == table.record {
        return;
    }
    canvas.dialog("reply", 420.0, |ui| {
        guard::panel(ui, "reply");
        announcer::tell(ui.ctx(), Topic::Task, say!("post-words"));
        ui.heading(say!("post-title"));
        prose::plain(ui, say!("post-words"));
        if button(ui, say!("copy-link"), Weight::Primary, true) {
            copy_link_of(&table, &settings, &mut favours, &mut notice);
            sent.clone_from(&table.record);
        }
        match buttons(ui, Weight::Plain, [(say!("undo"), table.can_undo), (say!("post-here"), true)]) {
            [true, _] => drop(requests.write(Request::Undo)),
            [_, true] => drop(requests.write(Request::PlayHere)),
            _ => {}
        }
    });
}
