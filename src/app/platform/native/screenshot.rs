//! The `--screenshot` flag: saves one picture once the scene is at rest, and then exits.

use std::{
    error::Error,
    io::Write,
    path::{Path, PathBuf},
};

use bevy::{
    image::ImageFormat,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    window::RequestRedraw,
};

use crate::{
    app::common::{redraw::IdleFrames, time::Pause},
    args::BAD_INPUT,
};

pub fn plugin(path: PathBuf) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(Pause { is_screenshot: true, ..default() })
            .insert_resource(ScreenshotPath(path.clone()))
            .add_systems(Update, capture_at_rest)
            .add_observer(save_and_exit);
    }
}

#[derive(Resource)]
struct ScreenshotPath(PathBuf);

fn capture_at_rest(
    mut commands: Commands,
    idle_frames: Res<IdleFrames>,
    mut is_requested: Local<bool>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    redraws.write(RequestRedraw);
    if idle_frames.is_settled() && !*is_requested {
        commands.spawn(Screenshot::primary_window());
        *is_requested = true;
    }
}

fn save_and_exit(captured: On<ScreenshotCaptured>, destination: Res<ScreenshotPath>, mut exit: MessageWriter<AppExit>) {
    exit.write(match save(&captured.image, &destination.0) {
        Ok(()) => AppExit::Success,
        Err(cause) => {
            let _ =
                writeln!(std::io::stderr(), "error: the screenshot cannot be saved as {:?}: {cause}", destination.0);
            AppExit::from_code(BAD_INPUT)
        }
    });
}

fn save(image: &Image, path: &Path) -> Result<(), Box<dyn Error>> {
    let png = ImageFormat::Png.as_image_crate_format().ok_or("this build cannot write PNG")?;
    Ok(image.clone().try_into_dynamic()?.to_rgb8().save_with_format(path, png)?)
}
