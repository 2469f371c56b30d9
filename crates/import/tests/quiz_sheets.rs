//! The rounds, points and kinds of question in a quiz host's spreadsheet.

use crate::support::{assert_reads, check, codes, entries};

#[test]
fn a_round_column_names_the_sections() {
    assert_reads(
        "q.csv",
        &[
            (
                "Round,Question,Answer\n1,Purrs?,Cat\n,Barks?,Dog\n2,Red?,Mars",
                &["Cat §Round 1", "Dog §Round 1", "Mars §Round 2"],
            ),
            ("Rd,Round theme,Q,Question,Answer\n1,Pets,1,Purrs?,Cat", &["Cat §Round 1: Pets"]),
            ("Runde;Frage;Antwort\n3;Wer bellt?;Hund", &["Hund §Runde 3"]),
            (
                "Round no.,Round name,Question,Answer\n1,Pets,Purrs?,Cat\n1,,Barks?,Dog\n2,Space,Red?,Mars",
                &["Cat §Round 1: Pets", "Dog §Round 1: Pets", "Mars §Round 2: Space"],
            ),
            ("Section,Question,Answer\nPets,,\n,Purrs?,Cat\nSpace,,\n,Red?,Mars", &["Cat §Pets", "Mars §Space"]),
        ],
    );
}

#[test]
fn a_round_is_the_category_unless_a_column_gives_one() {
    let categories = |rows: &str| {
        let report = check("q.csv", rows);
        Vec::from_iter(report.pack.entries().iter().filter_map(|entry| entry.details().category.clone()))
    };
    assert_eq!(categories("Round,Question,Answer\nPets,Purrs?,Cat\n,Barks?,Dog"), ["Pets", "Pets"]);
    assert_eq!(categories("Round,Category,Question,Answer\n1,Pets,Purrs?,Cat"), ["Pets"]);
}

#[test]
fn rows_between_the_rounds_name_them() {
    assert_reads(
        "q.csv",
        &[
            (
                "No,Question,Answer\nROUND ONE - Pets,,\n1,Purrs?,Cat\n,,\n,Picture round,\n1,Red?,Mars\nTie-break,,\n,Days?,687",
                &["Cat §ROUND ONE - Pets", "Mars §Picture round", "687 (estimate) *0 §Tie-break"],
            ),
            (
                "Question,Answer\nPets,\nPurrs?,Cat\nBarks?,Dog\nSpace,\nRed?,Mars",
                &["Cat §Pets", "Dog §Pets", "Mars §Space"],
            ),
            (
                "#,Question,Answer\nRound 1,Pets,\n1,Purrs?,Cat\nRound 2,Space,\n1,Red?,Mars",
                &["Cat §Round 1: Pets", "Mars §Round 2: Space"],
            ),
            (
                "The Crown quiz,\nRound 1: Pets,\nQuestion,Answer\nPurrs?,Cat\nRound 2: Space,\nQuestion,Answer\nRed?,Mars",
                &["Cat §Round 1: Pets", "Mars §Round 2: Space"],
            ),
            ("Question,Answer\nPets:,\nPurrs?,Cat\nSpace:,\nRed?,Mars", &["Cat", "Mars"]),
        ],
    );
    let headerless = "Round 1\n1,Who purrs?,Cat\n2,Who barks?,Dog\n3,Who moos?,Cow\n4,Who hoots?,Owl\n\
        Tie-break\n1,How many days in a year on Mars?,687";
    assert_eq!(entries(&check("q.csv", headerless))[3..], ["Owl §Round 1", "687 (estimate) *0 §Tie-break"]);
    let unanswered = check("q.csv", "Question,Answer\nPurrs?,Cat\nCapital of Peru,\nRed?,Mars");
    assert_eq!(codes(&unanswered), ["no_answer!"]);
}

#[test]
fn points_are_read_as_hosts_write_them() {
    let rows = "Question,Answer,Pts\nPurrs?,Cat,2 points\nBarks?,Dog,1.0\nRed?,Mars,\nHoots?,Owl,0.5\n,,1\nTotal,,4.5";
    let report = check("q.csv", rows);
    assert_eq!(entries(&report), ["Cat *4", "Dog *2", "Mars *1", "Owl *1"]);
    assert_eq!(codes(&report), ["no_points", "half_points"]);
    assert_reads("q.csv", &[("Question,Answer,Points\nPurrs?,Cat,Double", &["Cat"])]);
}

#[test]
fn a_kind_of_question_is_its_game() {
    for heading in ["Type", "Game", "Mode", "Question type"] {
        let rows = format!(
            "{heading},Question,Answer,Wrong\nOpen,Purrs?,Cat,\nText,Barks?,Dog,Cow\nMultiple Choice,Red?,Mars,Io\n\
             Nearest wins,How high?,8849 m,\nHangman,Hoots?,Owl,\nWagers,Bones?,206,\nTiebreaker,Days?,687,"
        );
        let due = [
            "Cat",
            "Dog ~Cow (typed)",
            "Mars ~Io",
            "8849 [m] (estimate)",
            "Owl (hangman)",
            "206 (wagers)",
            "687 (estimate) *0",
        ];
        assert_reads("q.csv", &[(&rows, &due)]);
    }
}

#[test]
fn a_tie_break_is_known_wherever_it_is_marked() {
    let due: &[&str] = &["687 (estimate) *0"];
    assert_reads(
        "q.csv",
        &[
            ("Question,Answer,Points\nTIE BREAKER: days in a Martian year?,687,1", due),
            ("Question,Answer\nDays in a Martian year? (tie-break),687", due),
            ("No,Question,Answer\n1,Purrs?,Cat\n2,Barks?,Dog\nTB,Days?,687", &["Cat", "Dog", due[0]]),
            (
                "Question,Answer\nHow many points win a tie-break?,7\nWhat is played at six all?,Tie-break",
                &["7", "Tie-break"],
            ),
        ],
    );
}

#[test]
fn a_game_that_does_not_suit_the_answer_gives_way() {
    let report = check("q.csv", "Type,Question,Answer\nClosest,Purrs?,Cat\nHangman,Bones?,206");
    assert_eq!(entries(&report), ["Cat", "206"]);
    assert_eq!(codes(&report), ["bad_value", "bad_value"]);
}
