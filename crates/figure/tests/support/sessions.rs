//! A figure in use, and what it says.

use perfect_play_figure::session::{Command, Options, Session};

use super::{SIZES, parsed};

pub fn open(figure: &str) -> Session {
    Session::new(&parsed(figure), Options::default())
}

pub fn choose(session: &mut Session, id: &str) -> String {
    session.run(Command::Choose(id.to_owned()));
    session.sentence().plain()
}

pub fn said(figure: &str) -> String {
    open(figure).sentence().plain()
}

/// All that is seen or heard.
pub fn everything(session: &Session) -> String {
    let scene = session.scene(SIZES[0]);
    let texts = Vec::from_iter(scene.shapes.iter().map(|shape| &shape.form));
    format!("{:?}", (session.sentence(), texts, scene.targets, scene.tables, scene.description))
}
