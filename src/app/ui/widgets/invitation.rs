//! What others need in order to join a room: its code, its link and the link's QR code.

use bevy_egui::egui::{self, RichText, Ui};

use super::{muted_text, qr_code};
use crate::{
    app::{
        model::online::Hosting,
        platform::messages::PlatformRequest,
        ui::{
            focus::screen_reader::{self, Topic},
            theme::{self, BRASS},
        },
    },
    online::{RoomCode, RoomLink, ServerAddress, protocol::RoomInfo},
};

const QR_SIDE: f32 = 132.0;

pub struct Invitation {
    code: RoomCode,
    /// `None` if nobody else can reach the server.
    link: Option<RoomLink>,
    /// Whether the link opens the game in a browser.
    has_site: bool,
}

impl Invitation {
    pub fn new(server: &ServerAddress, room: &RoomInfo, hosting: &Hosting) -> Self {
        let has_site = hosting.at(server).is_none_or(|hosted| hosted.has_site);
        Self { code: room.code.clone(), link: hosting.invitation(server, room), has_site }
    }

    pub fn copy_label(&self) -> &'static str {
        if self.link.is_some() { tr!("copy-link") } else { tr!("copy-code") }
    }

    pub fn copy_request(&self) -> PlatformRequest {
        match &self.link {
            Some(link) => PlatformRequest::Copy(link.to_string(), phrase!("invitation-copied")),
            None => PlatformRequest::Copy(self.code.to_string(), phrase!("code-copied")),
        }
    }

    pub fn show(&self, ui: &mut Ui) {
        screen_reader::say(ui.ctx(), Topic::Task, &tr!("heard-room-code", code = self.code.as_str()));
        ui.horizontal_top(|ui| {
            if let Some(link) = self.link.as_ref().filter(|_| self.has_site) {
                qr_code::show(ui, &link.to_string(), QR_SIDE);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                muted_text(ui, tr!("room-code"));
                ui.label(
                    RichText::new(self.code.as_str()).font(theme::strong(30.0)).color(BRASS).extra_letter_spacing(2.0),
                );
                if let Some(link) = &self.link {
                    let address = link.server.to_string();
                    let address = address.split_once("://").map_or(address.as_str(), |(_, rest)| rest);
                    ui.add(egui::Label::new(RichText::new(address).font(theme::text(16.0))).wrap());
                }
                let words = match &self.link {
                    Some(_) if self.has_site => tr!("invitation-words"),
                    Some(_) => tr!("invitation-without-site"),
                    None => tr!("invitation-local-only"),
                };
                muted_text(ui, words);
            });
        });
    }
}
