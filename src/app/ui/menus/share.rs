//! The dialogs that export a game as a link, a record or a picture, and that prompt for a reply in a game by link.

use bevy::{
    ecs::system::SystemParam,
    prelude::{MessageWriter, *},
};
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::animation::PendingAnimation;
use crate::{
    app::{
        common::notice::Notice,
        model::{
            animation::AnimationStatus,
            match_view::{LinkStatus, MatchView},
            requests::TurnRequest,
        },
        platform::{self, messages::PlatformRequest},
        settings::Settings,
        ui::{
            focus::{
                guard,
                screen_reader::{self, Topic},
            },
            nav::states::{Menu, Menus, Screen},
            schedule::UiSystems,
            text::language,
            theme,
            widgets::{ButtonStyle, button, buttons, muted_text, panels::Panels, paragraph},
        },
    },
    online::ServerAddress,
    picture::{self, GifWriter},
    record::{
        Record, RecordError, link,
        xiangqi::{PgnNotation, write_pgn},
    },
    room::SharedRecord,
    rules::fen,
};

pub(super) fn plugin(app: &mut App) {
    let at_the_board = in_state(Screen::Board).and_then(in_state(Menu::None));
    app.add_message::<ShareRequest>().add_systems(
        EguiPrimaryContextPass,
        (show, ask_to_reply.run_if(at_the_board)).chain().in_set(UiSystems::Menus),
    );
}

/// A request to open the share dialog for a record.
#[derive(Message)]
pub struct ShareRequest(pub Record);

impl ShareRequest {
    pub fn of(match_view: &MatchView) -> Option<Self> {
        match_view.record.as_ref()?.read().map(Self)
    }
}

/// The site that links lead to: the one in the settings, or else the default. A server stands in for a default that
/// only this computer could open, since it serves the site too.
fn site(settings: &Settings) -> String {
    let usual = platform::files::usual_site();
    match settings.server.parse::<ServerAddress>() {
        _ if !settings.site.trim().is_empty() => link::address(&settings.site),
        Ok(server) if is_local(&usual) => format!("{server}/"),
        _ => usual,
    }
}

fn is_local(site: &str) -> bool {
    site.parse::<ServerAddress>().is_ok_and(|address| address.is_loopback())
}

/// Says where links lead, or warns that nobody else can follow one.
fn describe_links(ui: &mut Ui, settings: &Settings) {
    let site = site(settings);
    if is_local(&site) {
        paragraph::styled(ui, tr!("links-are-local"), theme::text(16.0), theme::EMBER);
    } else {
        muted_text(ui, &tr!("share-site", site = site));
    }
}

fn copy_link(record: &Record, settings: &Settings) -> Result<PlatformRequest, RecordError> {
    let site = site(settings);
    let confirmation = if is_local(&site) { phrase!("local-link-copied") } else { phrase!("link-copied") };
    Ok(PlatformRequest::Copy(link::write(record, &site)?, confirmation))
}

/// Copies the link to the game on the board.
pub fn copy_link_of(
    match_view: &MatchView,
    settings: &Settings,
    platform_requests: &mut MessageWriter<PlatformRequest>,
    notice: &mut Notice,
) {
    if let Some(ShareRequest(record)) = ShareRequest::of(match_view) {
        send_or_report(copy_link(&record, settings), platform_requests, notice);
    }
}

fn send_or_report(
    request: Result<PlatformRequest, RecordError>,
    platform_requests: &mut MessageWriter<PlatformRequest>,
    notice: &mut Notice,
) {
    match request {
        Ok(request) => {
            platform_requests.write(request);
        }
        Err(cause) => *notice = Notice::Error(cause.phrase().sentence()),
    }
}

fn show(
    mut panels: Panels,
    mut share_requests: ResMut<Messages<ShareRequest>>,
    mut shown: Local<Option<Record>>,
    mut menu: Menus,
    mut animation: ResMut<PendingAnimation>,
    copier: LinkCopier,
) {
    let LinkCopier { settings, mut platform_requests, mut notice } = copier;
    if let Some(ShareRequest(record)) = share_requests.drain().last() {
        *shown = Some(record);
        menu.open(Menu::Share);
    }
    let Some(record) = shown.as_ref().filter(|_| menu.current() == Menu::Share) else { return };
    let mut request = None;
    let mut back_clicked = false;
    let mut pictures = [false; 2];
    panels.dialog("share", 460.0, |ui| {
        ui.heading(tr!("share"));
        paragraph::plain(ui, tr!("share-words"));
        describe_links(ui, &settings);
        if button(ui, tr!("copy-link"), ButtonStyle::Primary, true) {
            request = Some(copy_link(record, &settings));
        }
        if button(ui, tr!("copy-position"), ButtonStyle::Plain, record.game.outcome().is_none()) {
            request = Some(record.last_position().and_then(|position| copy_link(&position, &settings)));
        }
        let name = format!("{}.folk", record.game.game().info().id);
        match buttons(ui, ButtonStyle::Plain, [(tr!("copy-record"), true), (tr!("save-file"), true)]) {
            [true, _] => {
                request = Some(record.shared().map(|text| PlatformRequest::Copy(text, phrase!("record-copied"))))
            }
            [_, true] => request = Some(record.shared().map(|text| PlatformRequest::Save { name, bytes: text.into() })),
            _ => {}
        }
        if record.game.game().has_xiangqi_notation() {
            request = xiangqi_exports(ui, record, &settings).or(request.take());
        }
        let has_moves = !record.game.plies().is_empty();
        pictures = buttons(ui, ButtonStyle::Plain, [(tr!("save-picture"), true), (tr!("save-animation"), has_moves)]);
        back_clicked = button(ui, tr!("back"), ButtonStyle::Plain, true);
    });
    if back_clicked || request.is_some() || pictures.contains(&true) {
        menu.close();
    }
    let id = record.game.game().info().id;
    let drawn = match pictures {
        [true, _] => picture::png(record).map(|bytes| {
            platform_requests.write(PlatformRequest::Save { name: format!("{id}.png"), bytes });
        }),
        [_, true] => GifWriter::new(record).map(|writer| {
            animation.0 = Some((writer, format!("{id}.gif")));
            menu.open(Menu::Animation);
        }),
        _ => Ok(()),
    };
    if let Err(cause) = drawn {
        *notice = Notice::Error(cause.phrase().sentence());
    }
    if let Some(request) = request {
        send_or_report(request, &mut platform_requests, &mut notice);
    }
}

/// The buttons that give a xiangqi game to other programs. The moves are written as in the move list, or else in ICCS.
fn xiangqi_exports(ui: &mut Ui, record: &Record, settings: &Settings) -> Option<Result<PlatformRequest, RecordError>> {
    let script = settings.move_notation(language::current()).script();
    let pgn = || write_pgn(record, script.map_or(PgnNotation::Iccs, PgnNotation::Relative));
    let name = format!("{}.pgn", record.game.game().info().id);
    match buttons(ui, ButtonStyle::Plain, [(tr!("copy-fen"), true), (tr!("copy-pgn"), true), (tr!("save-pgn"), true)]) {
        [true, ..] => Some(Ok(PlatformRequest::Copy(fen::write(&record.game), phrase!("fen-copied")))),
        [_, true, _] => Some(pgn().map(|text| PlatformRequest::Copy(text, phrase!("record-copied")))),
        [.., true] => Some(pgn().map(|text| PlatformRequest::Save { name, bytes: text.into() })),
        _ => None,
    }
}

/// The system parameters needed to copy a link.
#[derive(SystemParam)]
struct LinkCopier<'w> {
    settings: Res<'w, Settings>,
    platform_requests: MessageWriter<'w, PlatformRequest>,
    notice: ResMut<'w, Notice>,
}

fn ask_to_reply(
    mut panels: Panels,
    match_view: Res<MatchView>,
    animation: Res<AnimationStatus>,
    mut copier: LinkCopier,
    mut requests: MessageWriter<TurnRequest>,
    mut sent: Local<Option<SharedRecord>>,
) {
    // At the end of the game, the result card has the link.
    let is_due =
        match_view.link_status == Some(LinkStatus::Due) && match_view.is_under_way() && match_view.record.is_some();
    if !is_due || animation.actor.is_some() || *sent == match_view.record {
        return;
    }
    panels.dialog("reply", 420.0, |ui| {
        guard::panel(ui, "reply");
        screen_reader::say(ui.ctx(), Topic::Task, tr!("post-words"));
        ui.heading(tr!("post-title"));
        paragraph::plain(ui, tr!("post-words"));
        describe_links(ui, &copier.settings);
        if button(ui, tr!("copy-link"), ButtonStyle::Primary, true) {
            copy_link_of(&match_view, &copier.settings, &mut copier.platform_requests, &mut copier.notice);
            sent.clone_from(&match_view.record);
        }
        match buttons(ui, ButtonStyle::Plain, [(tr!("undo"), match_view.can_undo), (tr!("post-here"), true)]) {
            [true, _] => {
                requests.write(TurnRequest::Undo);
            }
            [_, true] => {
                requests.write(TurnRequest::PlayHere);
            }
            _ => {}
        }
    });
}
