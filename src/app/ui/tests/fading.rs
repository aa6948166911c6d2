use super::*;

#[test]
fn a_closed_dialog_fades_out_unless_motion_is_reduced() {
    let strength = |person: &mut Person| person.next_drawing_of("Done").map(|text| text.fallback_color.a());
    for (reduced_motion, frames_seen) in [(false, 2), (true, 0)] {
        let mut person = Person::at_the_title(false, DESKTOP);
        person.choose(&["Settings"]);
        person.set(|settings: &mut Settings| settings.reduced_motion = reduced_motion);
        person.set(|frame_time: &mut FrameTime| frame_time.delta = 0.05);
        assert_eq!(strength(&mut person), Some(255));
        person.set(|next: &mut NextState<Menu>| next.set(Menu::None));
        let strengths: Vec<u8> = (0..6).filter_map(|_| strength(&mut person)).collect();
        assert_eq!(strengths.len(), frames_seen);
        assert!(strengths.is_sorted_by(|earlier, later| earlier > later), "{strengths:?}");
    }
}
