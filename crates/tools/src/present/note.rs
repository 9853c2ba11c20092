//! A teacher's own text, set alike on a slide, in the students' view and on paper.

use perfect_play_player::ui::add_style_sheet;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    #[prop_or_default]
    pub node: NodeRef,
}

/// It keeps its line breaks and indentation, and sets what is between backticks as code. A blank
/// text shows nothing.
#[component]
pub fn Note(props: &Props) -> Html {
    add_style_sheet(include_str!("../../../../www/styles/note.css"));
    let text = props.text.trim_end().trim_start_matches(['\r', '\n']);
    html! {
        if !text.is_empty() {
            <p class="own-words" dir="auto" ref={&props.node}>{ for pieces(text) }</p>
        }
    }
}

/// As in Markdown, code ends at as many backticks as it began with. Any others are just text.
fn pieces(text: &str) -> Vec<Html> {
    let (mut pieces, mut rest) = (Vec::new(), text);
    while let Some((before, ticks, after)) = next_ticks(rest) {
        pieces.push(html! { { before } });
        let Some((code, after)) = up_to(after, ticks) else {
            pieces.push(html! { { ticks } });
            rest = after;
            continue;
        };
        let block = code.split_once('\n').filter(|_| ticks.len() >= 3);
        // A block's first line may name its language, and a block ends its own line.
        let is_tag =
            |line: &str| line.trim().chars().all(|c| c.is_alphanumeric() || "+#".contains(c));
        let code =
            block.filter(|(first, _)| is_tag(first)).map_or(code, |(_, lines)| lines.trim_end());
        pieces.push(
            html! { <code class={block.map(|_| "block")} dir="ltr" translate="no">{ code }</code> },
        );
        rest = after.strip_prefix('\n').filter(|_| block.is_some()).unwrap_or(after);
    }
    pieces.push(html! { { rest } });
    pieces
}

/// What is before the first run of backticks, that run, and what follows it.
fn next_ticks(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_at(text.find('`')?);
    let (ticks, after) = rest.split_at(rest.len() - rest.trim_start_matches('`').len());
    Some((before, ticks, after))
}

/// What is before the first run that equals `ticks`, and what follows it.
fn up_to<'a>(text: &'a str, ticks: &str) -> Option<(&'a str, &'a str)> {
    let mut runs = std::iter::successors(next_ticks(text), |&(.., after)| next_ticks(after));
    let (.., after) = runs.find(|&(_, run, _)| run == ticks)?;
    Some((&text[..text.len() - after.len() - ticks.len()], after))
}
