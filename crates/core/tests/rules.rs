//! Solving, hints, stakes and scores.

use quizzard_core::{
    Action, Details, Difficulty, Entry, Game, MAX_SCORE, Options, Phase, RefusalCode, Request, Session, Spelling,
    Stakes, Verdict,
};

fn entry(answer: &str, edit: impl FnOnce(&mut Details)) -> Entry {
    let mut details = Details::with_text("Question?");
    edit(&mut details);
    Entry::new(answer, details, &Spelling::default()).unwrap()
}

fn start(entries: impl IntoIterator<Item = Entry>, edit: impl FnOnce(&mut Options)) -> Session {
    let mut options = Options::default();
    options.stakes = Stakes::Balance;
    edit(&mut options);
    Session::new(Game::Mixed, entries, &options).unwrap()
}

fn code(session: &mut Session, action: Action) -> Result<Verdict, RefusalCode> {
    session.apply(action).map_err(|refusal| refusal.code)
}

#[test]
fn a_solve_compares_only_letters_and_digits() {
    let (hit, miss, refused) = (Ok(Verdict::Hit), Ok(Verdict::Miss), Err(RefusalCode::WrongLength));
    for (answer, typed, expected) in [
        ("Apollo 11", "apollo", hit),
        ("Apollo 11", "APOLLO-11", hit),
        ("Apollo 11", "apollo 12", miss),
        ("Apollo 11", "apollos", refused),
        ("Apollo 11", "", refused),
        ("Apollo 11", "Moon shot", hit),
        ("Straße", "strase", hit),
        ("Straße", "straße", hit),
        ("Straße", "strassa", miss),
        ("cat", "кот", refused),
        ("1_000", "1000 km", hit),
    ] {
        let entry = entry(answer, |details| {
            details.accept = vec!["moonshot".into(), "?".into()];
            details.unit = answer.starts_with('1').then(|| "km".into());
        });
        let mut session = start([entry], |_| ());
        if session.view().phase == Phase::Stake {
            session.apply(Action::stake(1)).unwrap();
        }
        assert_eq!(code(&mut session, Action::solve(typed)), expected, "{typed} for {answer}");
    }
}

#[test]
fn a_repeated_wrong_solve_is_free() {
    let mut session = start([entry("cat", |_| ())], |_| ());
    assert_eq!(code(&mut session, Action::solve("DOG")), Ok(Verdict::Miss));
    assert_eq!(code(&mut session, Action::solve("d-o-g")), Err(RefusalCode::AlreadyGuessed));
    assert_eq!(session.view().board.misses, ["dog"]);
}

#[test]
fn hints_show_the_text_then_one_letter_then_nothing() {
    let mut session = start([entry("banana", |details| details.hint = Some("Yellow".into()))], |_| ());
    session.apply(Action::Hint).unwrap();
    session.apply(Action::Hint).unwrap();
    let view = session.view();
    assert_eq!((view.board.hint.as_deref(), view.mask.as_deref(), view.lives), (Some("Yellow"), Some("b_____"), 4));
    assert_eq!(code(&mut session, Action::Hint), Err(RefusalCode::NoHint));
}

#[test]
fn no_hint_takes_the_last_life_or_one_of_the_last_two_cells() {
    assert_eq!(
        code(&mut start([entry("banana", |_| ())], |o| o.lives = Some(1)), Action::Hint),
        Err(RefusalCode::NoHint)
    );
    assert_eq!(code(&mut start([entry("ox", |_| ())], |_| ()), Action::Hint), Err(RefusalCode::NoHint));
}

#[test]
fn a_prize_is_rounded_up_once_at_the_end() {
    let mut session = start([entry("7", |details| details.difficulty = Some(Difficulty::Medium))], |_| ());
    session.apply(Action::stake(5)).unwrap();
    let mut pays = vec![session.view().staking.pays];
    for miss in ["1", "2"] {
        session.apply(Action::guess(miss)).unwrap();
        pays.push(session.view().staking.pays);
    }
    assert_eq!(pays, [Some(8), Some(4), Some(2)]);
}

#[test]
fn a_blind_stake_is_made_without_the_question() {
    let mut session = start([entry("7", |details| details.category = Some("Sport".into()))], |o| o.blind = true);
    assert_eq!((session.view().text, session.view().category.as_deref()), (None, Some("Sport")));
    session.apply(Action::stake(5)).unwrap();
    assert_eq!(session.view().text.as_deref(), Some("Question?"));
}

#[test]
fn a_mixed_game_gives_a_player_at_zero_ten_points_to_stake() {
    let mut session = start([entry("7", |_| ()), entry("8", |_| ())], |_| ());
    for action in [Action::stake(200), Action::GiveUp, Action::Next] {
        session.apply(action).unwrap();
    }
    assert_eq!((session.view().score, session.view().staking.max_stake), (10, Some(10)));
}

#[test]
fn a_score_stops_at_its_limit() {
    let hard = entry("7", |details| details.difficulty = Some(Difficulty::Hard));
    let mut session = start(vec![hard; 60], |o| o.rounds = Some(60));
    while let Some(all) = session.view().staking.max_stake {
        for action in [Action::stake(all), Action::guess("7"), Action::Next] {
            session.apply(action).unwrap();
        }
    }
    assert_eq!(session.view().score, MAX_SCORE);
}

#[test]
fn a_negative_stake_is_out_of_range_and_a_fraction_is_no_stake() {
    let mut session = start([entry("7", |_| ())], |_| ());
    let mut send = |json: &str| Request::from_json(json.as_bytes()).and_then(|r| session.apply(r)).unwrap_err().code;
    assert_eq!(send(r#"{"action": "stake", "points": -5}"#), RefusalCode::StakeOutOfRange);
    assert_eq!(send(r#"{"action": "stake", "points": 1e30}"#), RefusalCode::StakeOutOfRange);
    assert_eq!(send(r#"{"action": "stake", "points": 1.5}"#), RefusalCode::BadRequest);
    assert_eq!(send("[]"), RefusalCode::BadRequest);
}

#[test]
fn a_save_keeps_its_own_keys_and_points() {
    let mut session = start([entry("é", |_| ())], |_| ());
    let deal = session.save_deal();
    session.apply(Action::guess("e")).unwrap();
    // As if other Unicode tables and another scoring had been in force.
    let step = session.save_step().replace("60", "7").replace("\"e\"", "\"x\"");
    let view = Session::restore(&deal.replace("\"e\"]", "\"x\"]"), [step]).unwrap().view();
    assert_eq!((view.mask.as_deref(), view.score), (Some("é"), 207));

    let restore = |deal: &str| Session::restore(deal, [""; 0]).unwrap_err();
    assert_eq!(restore(&deal.replace("\"version\":3", "\"version\":9")), quizzard_core::RestoreError::TooNew(9));
    assert_eq!(restore(&deal[1..]), quizzard_core::RestoreError::Corrupt);
}
