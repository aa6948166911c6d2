//! Answers a render error or a lost graphics device, which Bevy would answer by exiting without a word.

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
    window::RequestRedraw,
};

use crate::{
    app::settings::{Locale, Quality, Settings},
    i18n::Phrase,
};

/// A driver's message can run to pages.
const LONGEST_CAUSE: usize = 200;

pub fn plugin(app: &mut App) {
    // In `First`, so that a whole frame has saved the lowered quality before the game stops.
    app.insert_resource(RenderErrorHandler(handle))
        .add_systems(First, (stop.run_if(resource_exists::<FailureMessage>), lower_quality).chain());
}

/// What the driver said.
#[derive(Resource)]
struct RenderFailure(String);

/// What the player is to be told.
#[derive(Resource)]
struct FailureMessage(Phrase);

/// Bevy calls this in every frame from the error on.
fn handle(error: &RenderError, main_world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let cause = format!("{:?}: {}", error.ty, error.description.split_whitespace().collect::<Vec<_>>().join(" "));
    main_world.get_resource_or_insert_with(|| RenderFailure(cause));
    main_world.write_message(RequestRedraw);
    RenderErrorPolicy::StopRendering
}

fn lower_quality(mut commands: Commands, failure: Option<Res<RenderFailure>>, mut settings: ResMut<Settings>) {
    let Some(failure) = failure.filter(|failure| failure.is_added()) else { return };
    let quality = settings.quality.unwrap_or(settings.quality_found);
    (settings.quality, settings.quality_found) = (None, quality.lower());
    let advice = if quality == Quality::Low { phrase!("graphics-at-lowest") } else { phrase!("graphics-lowered") };
    let failed = phrase!("graphics-failed", cause = failure.0.as_str()).clipped(LONGEST_CAUSE);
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
        // A person is watching the window, and not the terminal behind it.
        let is_watched = !world.resource::<crate::app::common::time::Pause>().still;
        if is_watched && !super::native::fatal::has_no_console() {
            super::native::fatal::show_box(&message);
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
            app.add_message::<RequestRedraw>().set(|pause: &mut Pause| pause.still = true);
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
