//! Screen reader announcements: moves, results, the point under the cursor and the panels' messages.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Id, Ui, WidgetInfo},
};

use crate::app::{settings::bindings::InputAction, ui::schedule::UiSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Announced>().add_systems(EguiPrimaryContextPass, announce.in_set(UiSystems::Announce));
    #[cfg(not(target_family = "wasm"))]
    app.add_message::<bevy::a11y::ActionRequest>().add_systems(
        PreUpdate,
        forward_actions.after(bevy_egui::EguiPreUpdateSet::ProcessInput).before(bevy_egui::EguiPreUpdateSet::BeginPass),
    );
}

/// A category of announcement. Each holds one text, which is announced when it changes. Topics are read in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// An event that has just happened. It is announced even if the text is unchanged.
    News,
    Remark,
    Turn,
    Task,
    Verdict,
    Notice,
    Focus,
}

type Topics = BTreeMap<Topic, String>;

#[derive(Resource, Default)]
pub struct Announced {
    topics: Topics,
    pub last: String,
}

pub fn say(context: &egui::Context, topic: Topic, words: &str) {
    context.data_mut(|data| {
        let text = data.get_temp_mut_or_default::<Topics>(Id::NULL).entry(topic).or_default();
        *text = format!("{text} {words}").trim().to_owned();
    });
}

/// Announces the focused control, on the web only, where the canvas hides the controls from screen readers.
/// Natively a screen reader follows the focus by itself.
pub fn say_focus(context: &egui::Context, words: &str) {
    if cfg!(target_family = "wasm") {
        say(context, Topic::Focus, words);
    }
}

pub fn say_control(context: &egui::Context, info: &WidgetInfo) {
    let label = info.label.clone().unwrap_or_default();
    let words = match (info.enabled, info.selected, info.value) {
        (false, ..) => tr!("heard-disabled", label = label),
        (_, Some(true), _) => tr!("heard-chosen", label = label),
        (.., Some(value)) => format!("{label} {}", (value * 100.0).round() / 100.0),
        _ => label,
    };
    say_focus(context, &words);
}

/// A screen reader's request to increment or decrement a slider, as the equivalent `Right` or `Left` action.
pub fn slider_step(ui: &Ui, id: Id) -> Option<InputAction> {
    use egui::accesskit::Action::Decrement;
    use egui::accesskit::Action::Increment;
    ui.ctx().accesskit_node_builder(id, |node| {
        node.add_action(Increment);
        node.add_action(Decrement);
    });
    let is_requested = |action| ui.input(|input| input.has_accesskit_action_request(id, action));
    is_requested(Increment).then_some(InputAction::Right).or(is_requested(Decrement).then_some(InputAction::Left))
}

pub fn announce(mut context: Single<&mut EguiContext>, mut announced: ResMut<Announced>) {
    let context = context.get_mut();
    let topics: Topics = context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    let is_new = |(topic, words): &(&Topic, &String)| {
        !words.is_empty() && (**topic == Topic::News || announced.topics.get(topic) != Some(words))
    };
    let words = topics.iter().filter(is_new).map(|(_, words)| words.as_str()).collect::<Vec<_>>().join("\n");
    announced.topics = topics;
    if !words.is_empty() {
        #[cfg(target_family = "wasm")]
        crate::app::platform::web::page::announce(&words);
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

/// Forwards AccessKit action requests to egui. bevy_egui publishes the controls, but ignores these requests.
#[cfg(not(target_family = "wasm"))]
fn forward_actions(
    mut requests: MessageReader<bevy::a11y::ActionRequest>,
    mut input: Single<&mut bevy_egui::EguiInput>,
) {
    input.events.extend(requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())));
}
