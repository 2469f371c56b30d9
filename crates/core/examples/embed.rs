//! Plays a short mixed game from code: `cargo run -p quizzard-core --example embed`.

use quizzard_core::{Action, Details, Difficulty, Entry, Game, Options, Session, Spelling};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let french = Spelling::new(Some("fr".parse()?), Default::default());
    let mut legs = Details::with_text("How many legs do three spiders have?");
    legs.difficulty = Some(Difficulty::Medium);
    let entries =
        [Entry::new("élève", Details::with_text("pupil"), &french)?, Entry::new("24", legs, &Spelling::default())?];
    let mut session = Session::new(Game::Mixed, entries, &Options::default())?;

    let script = [
        Action::guess("e"),
        Action::guess("é"),
        Action::solve("eleve"),
        Action::Next,
        Action::stake(50),
        Action::guess("1"),
        Action::solve("24"),
    ];
    for action in script {
        println!("{action:?}");
        match session.apply(action) {
            Ok(verdict) => {
                let view = session.view();
                let board = view.mask.or(view.text).unwrap_or_default();
                println!("  {verdict:?}: {board} (lives {}, score {})", view.lives, view.score);
            }
            Err(refusal) => println!("  refused: {refusal}"),
        }
    }
    Ok(())
}
