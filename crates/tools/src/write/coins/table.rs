//! A student's table as a pyramid over its coins, and the cells that its first wrong one reads.

use perfect_play_solver::coins::Run;
use perfect_play_text::{number, t};
use yew::prelude::*;

use super::trial::Attempt;
use crate::write::sandbox::Read;

/// `f(2, 5)`, with positions from 0 as in the code.
pub fn name(run: Run) -> String {
    format!("f({}, {})", run.start, run.last())
}

/// The three cells that the recurrence reads, from left to right.
fn sources(run: Run) -> Vec<Run> {
    (0..3).filter(|_| run.len > 2).map(|shift| Run::new(run.start + shift, run.len - 2)).collect()
}

/// The class that gives a cell the colour that it has in the figures, if `reader` should read it.
fn source_class(reader: Run, run: Run) -> Option<&'static str> {
    let place = sources(reader).iter().position(|&source| source == run)?;
    Some(["source-left", "source-middle", "source-right"][place])
}

pub fn pyramid(attempt: &Attempt) -> Html {
    let (count, wrong) = (attempt.whole().len, attempt.first_wrong());
    let reads = wrong.map_or(&[][..], |wrong| attempt.reads(wrong));
    let cell = |run: Run| {
        let value = attempt.value(run);
        let is_wrong = value.is_some_and(|value| value != attempt.right.value(run));
        let class = classes!(
            wrong.and_then(|wrong| source_class(wrong, run)),
            reads.iter().any(|&read| attempt.run_of(read) == Some(run)).then_some("read"),
            (wrong == Some(run)).then_some("first-wrong").or(is_wrong.then_some("wrong")),
            value.is_none().then_some("unfilled"),
        );
        let text = value.map(number::whole).or((wrong == Some(run)).then(|| "?".to_owned()));
        let (cell, value) = (name(run), text.clone().unwrap_or_else(|| "?".to_owned()));
        let label = t!("write-cell", cell, value, is_wrong = is_wrong || wrong == Some(run));
        html! { <td {class} title={label.clone()} aria-label={label}>{ text }</td> }
    };
    let values = attempt.right.row().values();
    let widest =
        attempt.filled.cells.iter().filter_map(|cell| cell.value).chain(values.iter().copied());
    let letters = widest.map(|value| number::whole(value).chars().count()).max().unwrap_or(1);
    html! {
        <div class="pyramid" tabindex="0" role="group" aria-label={t!("write-table")}>
            <table ~style={format!("--coins:{count};--letters:{letters}")}>
                <tbody>
                    for len in (1..=count).rev() {
                        <tr>{ for (0..=count - len).map(|start| cell(Run::new(start, len))) }</tr>
                    }
                    <tr class="coins">
                        for (place, &coin) in values.iter().enumerate() {
                            <td aria-label={format!("v[{place}] = {}", number::whole(coin))}>
                                <b>{ number::whole(coin) }</b>{ place }
                            </td>
                        }
                    </tr>
                </tbody>
            </table>
        </div>
    }
}

/// What the code read for `run`, beside what the recurrence reads.
pub fn readings(attempt: &Attempt, run: Run) -> Html {
    let chip = |read: Run, value: Option<i64>, is_own: bool| {
        let value = value.map_or_else(|| "?".to_owned(), number::whole);
        let class = classes!(source_class(run, read), is_own.then_some("read"));
        html! { <li {class}>{ format!("{} = {value}", name(read)) }</li> }
    };
    let own = |&read: &Read| match attempt.run_of(read) {
        Some(read) => chip(read, attempt.value(read), true),
        None => {
            let [s, e] = [read.s, read.e].map(|at| at.map_or("?".to_owned(), |at| at.to_string()));
            html! { <li class="outside">{ t!("write-no-run", cell = format!("f({s}, {e})")) }</li> }
        }
    };
    let right = |read: Run| chip(read, Some(attempt.right.value(read)), false);
    let list = |title: String, items: Vec<Html>| {
        html! {
            <div>
                <h3>{ &title }</h3>
                <ul aria-label={title}>
                    if items.is_empty() { <li class="nothing">{ t!("write-no-cells") }</li> }
                    { for items }
                </ul>
            </div>
        }
    };
    let mut reads = attempt.reads(run).to_vec();
    reads.sort_by_key(|read| (read.s, read.e));
    html! {
        <div class="readings">
            { list(t!("write-your-reads"), reads.iter().map(own).collect()) }
            { list(t!("write-right-reads"), sources(run).into_iter().map(right).collect()) }
        </div>
    }
}
