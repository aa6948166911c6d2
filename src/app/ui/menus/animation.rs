//! The progress dialog behind which a game is drawn as an animated GIF, a little in each frame.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use web_time::Instant;

use crate::{
    app::{
        common::{notice::Notice, time::FrameTime},
        platform::messages::PlatformRequest,
        ui::{
            nav::states::{Menu, Menus},
            schedule::UiSystems,
            widgets::{self, ButtonStyle, button, panels::Panels},
        },
    },
    picture::{GifWriter, PictureError},
};

/// The least time that a frame spends on the animation. Where frames are slow, it gets half of each.
const DRAWING_TIME: Duration = Duration::from_millis(12);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingAnimation>()
        .add_systems(OnExit(Menu::Animation), |mut pending: ResMut<PendingAnimation>| pending.0 = None)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Menus).run_if(in_state(Menu::Animation)));
}

/// The animation that is being drawn, and its file's name.
#[derive(Resource, Default)]
pub struct PendingAnimation(pub Option<(GifWriter, String)>);

fn show(
    mut panels: Panels,
    mut pending: ResMut<PendingAnimation>,
    mut menu: Menus,
    mut notice: ResMut<Notice>,
    mut frame_time: ResMut<FrameTime>,
    mut platform_requests: MessageWriter<PlatformRequest>,
) {
    let Some((writer, _)) = &mut pending.0 else { return };
    let allowed = DRAWING_TIME.max(Duration::from_secs_f32(frame_time.cost.unwrap_or(0.0).clamp(0.0, 0.4) / 2.0));
    let has_more = draw_for(writer, allowed);
    frame_time.request_redraw();
    panels.dialog("animation", 380.0, |ui| {
        ui.heading(tr!("drawing-animation"));
        widgets::progress(ui, writer.progress());
        if button(ui, tr!("cancel"), ButtonStyle::Plain, true) {
            menu.close();
        }
    });
    let Some((writer, name)) = pending.0.take_if(|_| !matches!(has_more, Ok(true))) else { return };
    menu.close();
    match has_more.and_then(|_| writer.finish()) {
        Ok(bytes) => {
            platform_requests.write(PlatformRequest::Save { name, bytes });
        }
        Err(cause) => *notice = Notice::Error(cause.phrase().sentence()),
    }
}

/// Writes frames until the time is up. Returns whether there are more.
fn draw_for(writer: &mut GifWriter, time: Duration) -> Result<bool, PictureError> {
    let began = Instant::now();
    while writer.write_frame()? {
        if began.elapsed() >= time {
            return Ok(true);
        }
    }
    Ok(false)
}
