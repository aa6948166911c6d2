use super::*;

/// How strongly the text is drawn in the next frame, if at all.
fn strength_of(person: &mut Person, words: &str) -> Option<u8> {
    #[derive(Resource, Default)]
    struct Drawn(Vec<(String, u8)>);
    if !person.app.world().contains_resource::<Drawn>() {
        let note = |output: Single<&EguiFullOutput>, mut drawn: ResMut<Drawn>| {
            let shapes = output.0.iter().flat_map(|output| &output.shapes);
            let texts = shapes.filter_map(|clipped| match &clipped.shape {
                egui::Shape::Text(text) => Some((text.galley.text().to_owned(), text.fallback_color.a())),
                _ => None,
            });
            drawn.0 = texts.collect();
        };
        let note = note.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
        person.app.init_resource::<Drawn>().add_systems(PostUpdate, note);
    }
    person.frames(1);
    person.get::<Drawn>().0.iter().find(|(text, _)| text == words).map(|&(_, strength)| strength)
}

#[test]
fn a_closed_dialog_fades_out_unless_motion_is_reduced() {
    for (reduced_motion, frames_seen) in [(false, 2), (true, 0)] {
        let mut person = Person::at_the_title(false, DESKTOP);
        person.choose(&["Settings"]);
        person.set(|settings: &mut Settings| settings.reduced_motion = reduced_motion);
        person.set(|clock: &mut Clock| clock.delta = 0.05);
        assert_eq!(strength_of(&mut person, "Done"), Some(255));
        person.set(|overlay: &mut Overlay| *overlay = Overlay::None);
        let strengths: Vec<u8> = (0..6).filter_map(|_| strength_of(&mut person, "Done")).collect();
        assert_eq!(strengths.len(), frames_seen);
        assert!(strengths.is_sorted_by(|earlier, later| earlier > later), "{strengths:?}");
    }
}
