use super::{beliefs::Beliefs, known_board, levels::Skills};
use crate::{
    ai::{Level, Strategy},
    rules::{
        Match, Seat, Viewer,
        games::{
            four_nations::ID,
            luzhanqi::{Rank, are_allies},
        },
        notation,
        testing::*,
    },
};

const REST: &str = "h1=1F q8=2F j17=3F a10=4F j3=1P o10=2P h15=3P c8=4P";

#[test]
fn it_goes_to_the_rescue_of_its_partners_flag_before_a_larger_prize() {
    let game = set_up(ID, "mode=open", &format!("g16=1G j16=2P g12=4D {REST}"), 1);
    assert_eq!(choice(&game, 5, 0), "g16-j16");
    assert_eq!(choice(&game, 1, 0), "g16-g12");
}

#[test]
fn a_piece_that_wins_battles_between_others_is_believed_to_be_stronger() {
    let seniority = |game: &Match, name: &str| {
        let info_set = game.information_set();
        let beliefs = Beliefs::new(&info_set, &known_board(&info_set), &Skills::of(Level::nearest(5)));
        let index = info_set.now.pieces.iter().position(|it| it.point() == game.layout().find(name)).unwrap();
        assert!(beliefs.odds.iter().all(|odds| (odds.iter().sum::<f32>() - 1.0).abs() < 1e-3));
        beliefs.odds[index][..=Rank::Division as usize].iter().sum::<f32>()
    };
    let mut game = set_up(ID, "", &format!("l11=2G k12=3B j12=3R o8=2M g16=3M {REST}"), 1);
    let before = seniority(&game, "l11");
    play(&mut game, "j3-i3 l11-k12 j12-k12 c8-c9");
    assert!(seniority(&game, "k12") > before + 0.2);
}

#[test]
fn it_plays_the_same_whatever_the_ranks_that_it_cannot_see() {
    let one = game(ID, "", None);
    let mut view = one.view(Viewer::Omniscient);
    for [a, b] in [["l7", "l9"], ["k12", "j12"], ["f7", "f10"]] {
        let [a, b] =
            [a, b].map(|name| view.pieces.iter().position(|it| it.point() == one.layout().find(name)).unwrap());
        (view.pieces[a].face, view.pieces[b].face) = (view.pieces[b].face, view.pieces[a].face);
    }
    let other = game(ID, "", Some(&notation::write_position(one.layout(), &view)));
    assert_ne!(text(&one), text(&other));
    for number in 1..=5 {
        assert_eq!(choice(&one, number, 7), choice(&other, number, 7));
    }
}

#[test]
fn two_level_3s_beat_two_random_players() {
    let mut game = game(ID, "", None);
    while {
        let strategy = if are_allies(game.to_move(), Seat::FIRST) { level(3) } else { Strategy::Random };
        play_computer(&mut game, strategy, 0)
    } {}
    assert!(ending(&game).starts_with("1 3 "), "{}", ending(&game));
}
