use super::*;

#[test]
fn a_click_picks_pointing_previews_and_a_second_click_plays() {
    let mut app = seated_at(&arranged("", &["i3", "i4 h6"]));
    app.click(hole("i3"));
    app.point_at(hole("g7"));
    assert!(requests(&mut app).is_empty());
    assert_eq!(app.get::<MoveDraft>().route, ["i3", "i5", "g7"].map(hole));
    app.click(hole("g7"));
    assert_eq!(requests(&mut app), ["i3-i5-g7"]);
    assert_eq!(app.get::<MoveDraft>().held, None);
}

#[test]
fn dragging_through_holes_spells_the_route() {
    let mut app = two_routes();
    app.drag(&["i3", "i5"].map(hole));
    assert_eq!(requests(&mut app), ["i3-i5"]);
    app.drag(&["i3", "h3", "g5", "i5"].map(hole));
    assert_eq!(requests(&mut app), ["i3-g5-i5"]);
}

#[test]
fn shift_clicks_spell_the_route() {
    let mut app = two_routes();
    app.click(hole("i3"));
    app.key(Key::Shift, ButtonState::Pressed);
    app.click(hole("g5"));
    app.key(Key::Shift, ButtonState::Released);
    app.click(hole("i5"));
    assert_eq!(requests(&mut app), ["i3-g5-i5"]);
}

#[test]
fn what_is_not_legal_goes_to_the_rules_to_be_explained() {
    let mut app = two_routes();
    app.click(hole("i4"));
    assert_eq!(requests(&mut app), ["explain i4"]);
    app.drag(&["i3", "a1"].map(hole));
    assert_eq!(requests(&mut app), ["i3-a1"]);
}

#[test]
fn a_piece_is_put_down_in_each_of_the_usual_ways() {
    let ways: [fn(&mut App); 4] = [
        |app| app.click(hole("i3")),
        |app| app.key(Key::Escape, ButtonState::Pressed),
        |app| {
            [ButtonState::Pressed, ButtonState::Released]
                .into_iter()
                .for_each(|state| app.button(MouseButton::Right, state))
        },
        |app| {
            app.move_mouse(Vec2::splat(5.0));
            [ButtonState::Pressed, ButtonState::Released]
                .into_iter()
                .for_each(|state| app.button(MouseButton::Left, state));
        },
    ];
    for put_down in ways {
        let mut app = two_routes();
        app.click(hole("i3"));
        app.frames(1);
        assert_eq!(app.get::<MoveDraft>().held, Some(hole("i3")));
        put_down(&mut app);
        assert!(requests(&mut app).is_empty());
        assert_eq!(app.get::<MoveDraft>().held, None);
        assert_eq!(app.get::<PendingUiInput>().0, None);
    }
}

#[test]
fn dragging_the_table_steers_the_camera_and_keeps_the_piece() {
    let mut app = two_routes();
    app.listen::<CameraCommand>();
    app.click(hole("i3"));
    app.drag(&["m2", "m9"].map(hole));
    assert!(requests(&mut app).is_empty());
    assert!(matches!(app.heard::<CameraCommand>()[..], [CameraCommand::Orbit(turn)] if turn.x < 0.0));
    assert_eq!(app.get::<MoveDraft>().held, Some(hole("i3")));
}

#[test]
fn panels_and_menus_keep_input_from_the_board() {
    let mut app = two_routes();
    app.set(|capture: &mut UiInputCapture| capture.panels = vec![Rect::new(0.0, 0.0, 2000.0, 2000.0)]);
    app.drag(&["i3", "i5"].map(hole));
    assert!(requests(&mut app).is_empty());
    app.set(|capture: &mut UiInputCapture| capture.modal = true);
    app.set(|capture: &mut UiInputCapture| capture.target = crate::app::model::ui_input::InputTarget::Panels);
    app.type_text("u/i3-i5\n");
    assert!(requests(&mut app).is_empty());
}

#[test]
fn a_move_typed_within_one_frame_arrives_whole() {
    let mut app = two_routes();
    app.type_text("/h3x");
    app.key(Key::Backspace, ButtonState::Pressed);
    app.type_text("-e5\nu");
    assert_eq!(requests(&mut app), ["type h3-e5", "undo"]);
}

#[test]
fn clicks_made_out_of_turn_hurry_the_game_and_the_last_two_are_kept() {
    let mut app = two_routes();
    app.listen::<SkipAnimation>();
    let move_options = app.world_mut().resource_mut::<MatchView>().move_options.take();
    ["i4", "a1", "i3", "i5"].into_iter().for_each(|name| app.click(hole(name)));
    assert!(requests(&mut app).is_empty());
    assert!(!app.heard::<SkipAnimation>().is_empty());
    app.set(|match_view: &mut MatchView| match_view.move_options = move_options);
    assert_eq!(requests(&mut app), ["i3-i5"]);
}

#[test]
fn a_chain_of_captures_waits_at_each_landing_until_it_cannot_go_on() {
    let mut app = seated_at(&capturing("", "i3 i4 h4 h5", ""));
    let mut click = |holes: &str| {
        holes.split(' ').for_each(|name| app.click(hole(name)));
        requests(&mut app)
    };
    assert!(click("i3 g5 i5").is_empty());
    assert_eq!(click("i5"), ["i3-g5-i5"]);
    assert_eq!(click("i3 i5 g5 i3"), ["i3-i5-g5-i3"]);
    assert_eq!(click("i3 g5 i5 g5 g5"), ["i3-g5"], "going back undoes a hop");
    app.drag(&["i3", "g5", "i5", "i3"].map(hole));
    assert_eq!(requests(&mut app), ["i3-g5-i5-i3"]);
}
