//! Questions and answers as text, for a web worker, which shares no memory with its page.
//!
//! Both ends are always of one release and nothing is stored, so the text has no version.

use serde::{Deserialize, Serialize};

use super::{Decision, Limits, Strategy, decide};
use crate::rules::{Knowledge, Match, Options, Ply, View, catalogue};

#[derive(Serialize, Deserialize)]
struct Question {
    game: String,
    options: Options,
    start: View,
    plies: Vec<Ply>,
    now: View,
    strategy: Strategy,
    seed: u64,
}

pub fn write_question(knowledge: Knowledge, strategy: Strategy, seed: u64) -> String {
    let Knowledge { game, options, start, plies, now, .. } = knowledge;
    let question = Question { game: game.about().id.to_owned(), options, start, plies, now, strategy, seed };
    serde_json::to_string(&question).unwrap_or_default()
}

pub fn answer(question: &str) -> Result<String, String> {
    let answered = || -> Result<String, Box<dyn std::error::Error>> {
        let Question { game, options, start, plies, now, strategy, seed } = serde_json::from_str(question)?;
        let game = catalogue::find(&game)?;
        let layout = Match::dealt(game, &options, 0)?.layout();
        let knowledge = Knowledge { game, options, layout, start, plies, now };
        Ok(serde_json::to_string(&decide(&knowledge, strategy, &Limits::default(), seed))?)
    };
    answered().map_err(|cause| cause.to_string())
}

pub fn read_answer(answer: &str) -> Option<Decision> {
    serde_json::from_str(answer).ok()?
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ai::Level,
        rules::{catalogue::GAMES, testing::*},
    };

    #[test]
    fn a_question_by_post_gets_the_answer_that_it_gets_in_person() {
        let strategy = Strategy::Level(Level::nearest(2));
        for &rules in GAMES {
            for options in option_mixes(rules).into_iter().step_by(7) {
                let mut game = Match::dealt(rules, &options, 4).unwrap();
                for _ in 0..12 {
                    play_computer(&mut game, Strategy::Greedy, 1);
                }
                let posted = read_answer(&answer(&write_question(game.knowledge(), strategy, u64::MAX)).unwrap());
                assert_eq!(posted, decide(&game.knowledge(), strategy, &Limits::default(), u64::MAX), "{options}");
            }
        }
    }
}
