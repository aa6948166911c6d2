//! The Profiles screen: who is playing, and that profile's ratings, rivals, feats and details.

mod edit;
mod records;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Ui, vec2},
};

use self::edit::ProfileEditor;
use crate::app::{
    common::notice::Notice,
    profiles::{MOST_PROFILES, Profiles},
    ui::{
        nav::states::Screen,
        schedule::UiSystems,
        text::people,
        widgets::{self, Picture, PictureButton, icons::Icon, panels::Panels, portraits::Portrait},
    },
};

const SIZE: [f32; 2] = [580.0, 0.92];

pub(super) fn plugin(app: &mut App) {
    let first_tab = |profiles: Res<Profiles>, mut tab: ResMut<Tab>| {
        *tab = if profiles.active().name.is_empty() { Tab::Edit } else { Tab::Games };
    };
    app.insert_resource(Tab::Games)
        .add_plugins(edit::plugin)
        .add_systems(OnEnter(Screen::Profiles), first_tab)
        .add_systems(OnExit(Screen::Profiles), |mut notice: ResMut<Notice>| *notice = Notice::None)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Screen).run_if(in_state(Screen::Profiles)));
}

#[derive(Resource, Clone, Copy, PartialEq)]
enum Tab {
    Games,
    Rivals,
    Feats,
    Edit,
}

enum Pick {
    Profile(String),
    New,
}

fn show(
    mut panels: Panels,
    mut tab: ResMut<Tab>,
    mut editor: ProfileEditor,
    mut next_screen: ResMut<NextState<Screen>>,
) {
    let title = panels.title(tr!("profiles"));
    let [is_done] = panels.form("profiles", SIZE, title, [tr!("done")], |ui| {
        let picked = choose_profile(ui, &editor.profiles);
        let tabs = [
            (Tab::Games, tr!("tab-games")),
            (Tab::Rivals, tr!("tab-rivals")),
            (Tab::Feats, tr!("tab-feats")),
            (Tab::Edit, tr!("tab-edit")),
        ];
        widgets::pick(ui, &mut *tab, &tabs);
        match *tab {
            Tab::Games => records::games(ui, editor.profiles.active()),
            Tab::Rivals => records::rivals(ui, &editor.profiles),
            Tab::Feats => records::feats(ui, editor.profiles.active()),
            Tab::Edit => editor.show(ui),
        }
        match picked {
            Some(Pick::Profile(id)) => editor.switch_to(&id),
            Some(Pick::New) => {
                editor.add_profile();
                *tab = Tab::Edit;
            }
            None => {}
        }
    });
    if is_done {
        editor.finish_typing();
        next_screen.set(Screen::Title);
    }
}

fn choose_profile(ui: &mut Ui, profiles: &Profiles) -> Option<Pick> {
    let has_room = profiles.all().len() < MOST_PROFILES;
    let tiles: Vec<_> = profiles.all().map(Some).chain(has_room.then_some(None)).collect();
    let mut picked = None;
    widgets::grid(ui, &tiles, 72.0, |ui, tile, width| {
        let button = match *tile {
            Some((id, profile)) => PictureButton {
                is_selected: id == profiles.active_id(),
                ..PictureButton::new(
                    Picture::Portrait(Portrait::Person(profile.portrait)),
                    people::profile_name(profile),
                )
            },
            None => PictureButton::new(Picture::Icon(Icon::PLUS), tr!("new-profile")),
        };
        if button.tile(ui, vec2(width, 84.0)) {
            picked = Some(tile.map_or(Pick::New, |(id, _)| Pick::Profile(id.to_owned())));
        }
    });
    picked
}
