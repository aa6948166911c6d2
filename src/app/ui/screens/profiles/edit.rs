//! Making, changing and deleting profiles, and the buttons for the backup.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui, vec2},
};

use crate::{
    app::{
        common::notice::Notice,
        look::colour::Colour,
        persistence::backup::BackUp,
        platform::messages::PlatformRequest,
        profiles::{PORTRAITS, Profile, Profiles},
        settings::Settings,
        ui::{
            focus::guard,
            nav::states::{Menu, Menus, Screen},
            schedule::UiSystems,
            text::people,
            theme::{CONTROL_HEIGHT, GAP},
            widgets::{
                self, ButtonStyle, Picture, PictureButton, button, buttons, marbles, muted_text, panels::Panels,
                paragraph, portraits::Portrait, text_field,
            },
        },
    },
    online::LONGEST_NAME,
    record,
};

const LABEL_WIDTH: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedName>()
        .add_systems(OnExit(Screen::Profiles), |mut editor: ProfileEditor| editor.finish_typing())
        .add_systems(
            EguiPrimaryContextPass,
            confirm_deletion.in_set(UiSystems::Menus).run_if(in_state(Menu::DeleteProfile)),
        );
}

/// The active profile's name while it is being typed. It takes effect when the field closes.
#[derive(Resource, Default)]
pub struct TypedName(Option<String>);

#[derive(SystemParam)]
pub struct ProfileEditor<'w> {
    pub profiles: ResMut<'w, Profiles>,
    settings: ResMut<'w, Settings>,
    typed_name: ResMut<'w, TypedName>,
    notice: ResMut<'w, Notice>,
    menu: Menus<'w>,
    backups: MessageWriter<'w, BackUp>,
    platform_requests: MessageWriter<'w, PlatformRequest>,
}

impl ProfileEditor<'_> {
    pub fn show(&mut self, ui: &mut Ui) {
        let Profile { portrait, colour, .. } = *self.profiles.active();
        let mut name = self.typed_name.0.take().unwrap_or_else(|| self.profiles.active().name.clone());
        widgets::row(ui, tr!("name-and-colour"), LABEL_WIDTH, |ui| {
            let width = ui.available_width() - CONTROL_HEIGHT - GAP;
            text_field::field(ui, &mut name, [tr!("your-name"); 2], LONGEST_NAME, width);
            if marbles::swatch(ui, colour, self.settings.shapes) {
                self.profiles.active_mut().colour = colour.next();
            }
        });
        self.typed_name.0 = Some(name);
        if !text_field::is_open(ui.ctx()) {
            self.finish_typing();
        }
        let numbers: Vec<u8> = (0..PORTRAITS).collect();
        let min_width = (ui.available_width() / 6.0 - 6.0).max(CONTROL_HEIGHT);
        widgets::grid(ui, &numbers, min_width, |ui, &number, width| {
            let label = tr!("portrait-number", number = number + 1);
            let button = PictureButton::new(Picture::Portrait(Portrait::Person(number)), &label);
            if (PictureButton { is_selected: number == portrait, ..button }).tile(ui, vec2(width, width.min(64.0))) {
                self.profiles.active_mut().portrait = number;
            }
        });
        let can_delete = self.profiles.all().len() > 1;
        let labels = [(tr!("back-up"), true), (tr!("restore"), true), (tr!("delete"), can_delete)];
        match buttons(ui, ButtonStyle::Plain, labels) {
            [true, ..] => {
                self.backups.write(BackUp);
            }
            [_, true, _] => {
                self.platform_requests.write(PlatformRequest::Open("json"));
            }
            [.., true] => self.menu.open(Menu::DeleteProfile),
            _ => {}
        }
        muted_text(ui, tr!("backup-words"));
    }

    pub fn finish_typing(&mut self) {
        let old = self.profiles.active().name.clone();
        if let Some(name) = self.typed_name.0.take().filter(|name| name.trim() != old) {
            self.rename(&name);
        }
    }

    fn rename(&mut self, name: &str) {
        let old = self.profiles.active().name.clone();
        if self.profiles.rename_active(name) {
            self.settings.rename(&old, name.trim());
        } else if name.trim().is_empty() {
            *self.notice = Notice::Error(phrase!("profile-needs-name"));
        } else {
            *self.notice = Notice::Error(phrase!("profile-name-taken", name = name.trim()));
        }
    }

    pub fn switch_to(&mut self, id: &str) {
        self.finish_typing();
        let old = self.profiles.active().name.clone();
        self.profiles.switch_to(id);
        self.settings.exchange_names(&old, &self.profiles.active().name);
    }

    /// The new profile gets a portrait and a colour that nobody has, while there are any.
    pub fn add_profile(&mut self) {
        self.finish_typing();
        // A profile with no name could not be told from the new one.
        if self.profiles.active().name.is_empty() {
            self.rename(&self.unused_name());
        }
        let is_unused = |is_theirs: &dyn Fn(&Profile) -> bool| !self.profiles.all().any(|(_, other)| is_theirs(other));
        let portrait = (0..PORTRAITS).find(|&number| is_unused(&|other| other.portrait == number));
        let colour = Colour::CHOICES.into_iter().find(|&colour| is_unused(&|other| other.colour == colour));
        let profile = Profile {
            name: self.unused_name(),
            portrait: portrait.unwrap_or_default(),
            colour: colour.unwrap_or(Colour::Red),
            ..default()
        };
        let id = self.profiles.add(profile, record::now());
        self.switch_to(&id);
    }

    fn unused_name(&self) -> String {
        let mut names = (1_u32..).map(|number| tr!("player-number", number = number));
        names.find(|name| self.profiles.named(name).is_none()).unwrap_or_default()
    }
}

fn confirm_deletion(mut panels: Panels, mut editor: ProfileEditor) {
    panels.dialog("delete profile", 440.0, |ui| {
        guard::panel(ui, "delete profile");
        let title = tr!("delete-profile-title", name = people::profile_name(editor.profiles.active()));
        ui.add(egui::Label::new(egui::RichText::new(title).heading()).truncate());
        paragraph::plain(ui, tr!("delete-profile-words"));
        let keeps = button(ui, tr!("delete-not"), ButtonStyle::Primary, true);
        let deletes = button(ui, tr!("delete-it"), ButtonStyle::Plain, true);
        if deletes {
            let old = editor.profiles.active().name.clone();
            editor.profiles.remove_active();
            editor.settings.rename(&old, "");
            let new = editor.profiles.active().name.clone();
            editor.settings.name = new;
        }
        if keeps || deletes {
            editor.menu.close();
        }
    });
}
