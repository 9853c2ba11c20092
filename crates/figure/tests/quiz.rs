//! A quiz's score, and its missed questions.

mod support;

use perfect_play_figure::session::{Command, Session};
use support::parsed;
use support::sessions::{choose, open};

/// Answers every question of a `grundy` quiz, wrongly at first in the steps of `slips`. Gives the steps asked.
fn take_quiz(session: &mut Session, slips: &[usize]) -> Vec<usize> {
    let mut asked = Vec::new();
    while session.quiz_result().is_none() {
        if !session.is_asking() {
            assert!(session.step() < session.range().last, "the quiz has no end");
            session.run(Command::Next);
            continue;
        }
        asked.push(session.step());
        if slips.contains(&session.step()) {
            choose(session, "9");
            *session = open(&session.figure().to_string());
        }
        choose(session, &[0, 1, 0, 1, 2, 3, 2][(session.step() - 1) % 7].to_string());
    }
    asked
}

#[test]
fn a_quiz_ends_with_a_score_and_asks_the_missed_questions_again_on_new_numbers() {
    let mut session = open("nim?piles=12&take=1,3,4&view=grundy&quiz=on");
    let asked = take_quiz(&mut session, &[5, 9]).len();
    let result = session.quiz_result().unwrap();
    assert_eq!((result.right, result.asked), (asked - 2, asked));

    session.retry_missed();
    assert_ne!(session.figure().value("piles"), "12");
    assert_eq!(take_quiz(&mut session, &[]).len(), 2);
    let result = session.quiz_result().unwrap();
    assert_eq!((result.right, result.asked), (2, 2));
}

#[test]
fn every_games_missed_questions_come_again() {
    for figure in ["coins?row=8,15,3,7", "nim", "lava?length=7", "wythoff"] {
        let mut session = open(&format!("{}&quiz=on", parsed(figure)));
        // Revealing an answer counts as missing it.
        assert!(
            (0..400)
                .any(|_| session.run(Command::Next).is_empty() && session.quiz_result().is_some()),
            "{figure}"
        );
        assert_eq!(session.quiz_result().unwrap().right, 0);
        session.retry_missed();
        assert!(session.is_asking(), "{figure}");
        assert_ne!(session.figure().start().settings(), parsed(figure).start().settings());
    }
}
