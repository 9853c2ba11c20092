//! The end of a quiz: its score, and the way to a second round.

use perfect_play_figure::session::QuizResult;
use perfect_play_text::t;
use yew::prelude::*;

use super::{Controls, Message, View};
use crate::ui::{Button, Kind};

impl View<'_> {
    pub(super) fn score(&self) -> Option<Html> {
        let QuizResult { right, asked, .. } = self.quiz_result()?;
        Some(html! {
            <>
                <b class="score" aria-hidden="true">{ t!("player-score", right, asked) }</b>
                if self.offers_retry() {
                    <Button
                        label={t!("player-retry-missed", missed = asked - right)} kind={Kind::Gold}
                        onclick={self.send(Message::RetryMissed)}
                    />
                }
            </>
        })
    }

    /// For the sentence, which is the one thing that a screen reader announces.
    pub(super) fn score_heard(&self) -> Option<Html> {
        let QuizResult { right, asked, .. } = self.quiz_result()?;
        Some(
            html! { <span class="unseen">{ " " }{ t!("player-score-heard", right, asked) }</span> },
        )
    }

    /// With no controls, a second round could not be stepped through.
    pub(super) fn offers_retry(&self) -> bool {
        self.props.look.controls != Controls::None
            && self.quiz_result().is_some_and(|result| result.right < result.asked)
    }

    /// A room answers aloud, so there is nothing to count.
    fn quiz_result(&self) -> Option<QuizResult> {
        self.session.quiz_result().filter(|_| !self.is_in_class())
    }
}
