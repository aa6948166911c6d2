//! Handles a render error or a lost graphics device, on which Bevy would exit with no message.

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
    window::RequestRedraw,
};

use crate::{
    app::settings::{Locale, Quality, Settings},
    i18n::Phrase,
};

/// The length to which the driver's message is clipped, since it can run to pages.
const MAX_CAUSE_LENGTH: usize = 200;

pub fn plugin(app: &mut App) {
    // These run in `First`, so that a whole frame passes and saves the lowered quality before the game stops.
    app.insert_resource(RenderErrorHandler(handle))
        .add_systems(First, (stop.run_if(resource_exists::<FailureMessage>), lower_quality).chain());
}

/// The driver's error message.
#[derive(Resource)]
struct RenderFailure(String);

/// The message to show to the player.
#[derive(Resource)]
struct FailureMessage(Phrase);

/// The render error handler. Bevy calls it in every frame after the error.
fn handle(error: &RenderError, main_world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let cause = format!("{:?}: {}", error.ty, error.description.split_whitespace().collect::<Vec<_>>().join(" "));
    main_world.get_resource_or_insert_with(|| RenderFailure(cause));
    main_world.write_message(RequestRedraw);
    RenderErrorPolicy::StopRendering
}

fn lower_quality(mut commands: Commands, failure: Option<Res<RenderFailure>>, mut settings: ResMut<Settings>) {
    let Some(failure) = failure.filter(|failure| failure.is_added()) else { return };
    let quality = settings.quality.unwrap_or(settings.quality_found);
    settings.quality = None;
    settings.quality_found = quality.lower();
    let advice = if quality == Quality::Low { phrase!("graphics-at-lowest") } else { phrase!("graphics-lowered") };
    let failed = phrase!("graphics-failed", cause = failure.0.as_str()).clipped(MAX_CAUSE_LENGTH);
    commands.insert_resource(FailureMessage(phrase!("then", first = failed, last = advice)));
}

fn stop(world: &mut World) {
    let Some(FailureMessage(explanation)) = world.remove_resource() else { return };
    let message = explanation.text(world.resource::<Locale>().language(world.resource()));
    #[cfg(target_family = "wasm")]
    super::web::page::fail(&message);
    #[cfg(not(target_family = "wasm"))]
    {
        super::native::fatal::report(&message);
        // Unless this is a screenshot run, a person is watching the window and not the terminal behind it.
        let is_interactive = !world.resource::<crate::app::common::time::Pause>().is_screenshot;
        if is_interactive && !super::native::fatal::has_no_console() {
            super::native::fatal::show_message_box(&message);
        }
    }
    world.write_message(AppExit::error());
}

#[cfg(test)]
mod tests {
    use bevy::render::error_handler::ErrorType;

    use super::*;
    use crate::app::{
        common::time::Pause,
        persistence,
        platform::native::store::Store,
        testing::{Driver, headless},
    };

    #[test]
    fn a_lost_device_is_explained_and_each_next_start_has_a_lower_quality() {
        let home = tempfile::tempdir().unwrap();
        let start = || headless((plugin, persistence::plugin(Store::all_in(home.path()), default())));
        for (quality, advice) in [(Quality::High, "lower"), (Quality::Medium, "lower"), (Quality::Low, "Updating")] {
            let mut app = start();
            app.add_message::<RequestRedraw>().set(|pause: &mut Pause| pause.is_screenshot = true);
            app.frames(1);
            assert_eq!(app.get::<Settings>().quality_found, quality);
            let error = RenderError { ty: ErrorType::DeviceLost, description: "it\nhung".to_owned(), source: None };
            let fail_a_frame = |app: &mut App| {
                let handler = app.get::<RenderErrorHandler>().0;
                handler(&error, app.world_mut(), &mut World::new());
                app.frames(1);
            };
            fail_a_frame(&mut app);
            let told = app.get::<FailureMessage>().0.to_string();
            assert!(told.contains("DeviceLost: it hung") && told.contains(advice), "{told}");
            assert_eq!(app.should_exit(), None);
            fail_a_frame(&mut app);
            assert_eq!(app.should_exit(), Some(AppExit::error()));
        }
    }
}
