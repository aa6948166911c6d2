//! AI requests and responses as JSON, for a web worker, which shares no memory with its page.
//!
//! Both ends always come from the same release and nothing is stored, so the format has no version.

use serde::{Deserialize, Serialize};

use super::{
    Limits,
    request::{AiRequest, AiResponse},
};
use crate::rules::{InformationSet, Match, Options, Ply, View, catalogue};

#[derive(Serialize, Deserialize)]
struct WorkerRequest {
    game: String,
    options: Options,
    start: View,
    plies: Vec<Ply>,
    now: View,
    question: AiRequest,
}

pub fn write_question(info_set: InformationSet, question: AiRequest) -> String {
    let InformationSet { game, options, start, plies, now, .. } = info_set;
    let request = WorkerRequest { game: game.info().id.to_owned(), options, start, plies, now, question };
    serde_json::to_string(&request).unwrap_or_default()
}

/// The worker's entry point: runs a request from the page and returns the response.
pub fn answer(request: &str) -> Result<String, String> {
    let WorkerRequest { game, options, start, plies, now, question } =
        serde_json::from_str(request).map_err(|cause| cause.to_string())?;
    // Formatting the error would link every translated message into the worker.
    let dealt =
        catalogue::find(&game).and_then(|game| Match::dealt(game, &options, 0)).map_err(|_| "an unknown game")?;
    let info_set = InformationSet { game: dealt.game(), options, layout: dealt.layout(), start, plies, now };
    serde_json::to_string(&question.answer(&info_set, &Limits::default())).map_err(|cause| cause.to_string())
}

pub fn read_answer(answer: &str) -> AiResponse {
    serde_json::from_str(answer).unwrap_or(AiResponse::None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ai::{Level, Strategy},
        rules::testing::*,
    };

    #[test]
    fn a_request_through_the_worker_gets_the_same_response_as_a_direct_one() {
        let question = AiRequest::Move(Strategy::Level(Level::nearest(2)), u64::MAX);
        for &rules in games() {
            for options in option_mixes(rules).into_iter().step_by(7) {
                let mut game = Match::dealt(rules, &options, 4).unwrap();
                for _ in 0..12 {
                    play_computer(&mut game, Strategy::Greedy, 1);
                }
                let response = read_answer(&answer(&write_question(game.information_set(), question.clone())).unwrap());
                assert_eq!(response, question.answer(&game.information_set(), &Limits::default()), "{options}");
            }
        }
    }
}
