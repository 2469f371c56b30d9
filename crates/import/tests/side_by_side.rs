//! Several lists in one table.

use quizzard_import::{ReadOptions, Report};

/// Each entry as `answer:text{category}`.
fn read(table: &str, options: &ReadOptions) -> String {
    let pack = Report::of_bytes("t.csv".as_ref(), table.as_bytes(), options).pack;
    let entries = pack.entries().iter().map(|entry| {
        let text = entry.details().text.as_ref().map(|text| format!(":{text}")).unwrap_or_default();
        let category = entry.details().category.as_ref().map(|name| format!("{{{name}}}")).unwrap_or_default();
        format!("{}{text}{category}", entry.answer())
    });
    Vec::from_iter(entries).join(" ")
}

#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    let found = cases.iter().map(|&(table, due)| (table, read(table, &ReadOptions::default()), due));
    let wrong: Vec<_> = found.filter(|(_, found, due)| found != due).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_numbered_column_is_a_list() {
    assert_reads(&[
        ("Woche 1;Woche 2\nHund;Baum\nKatze;", "Hund{Woche 1} Baum{Woche 2} Katze{Woche 1}"),
        ("#,Group A,Group B\n1,cat,island\n2,dog,knight", "cat{Group A} island{Group B} dog{Group A} knight{Group B}"),
        ("Monday,Tuesday,Wednesday\ncat,dog,owl", "cat{Monday} dog{Tuesday} owl{Wednesday}"),
        ("List 1,List 2\ncat,dog\nList 3,List 4\nowl,hen", "cat{List 1} dog{List 2} owl{List 3} hen{List 4}"),
        ("Unit 1,,Unit 2,\nchat,cat,vache,cow", "chat:cat{Unit 1} vache:cow{Unit 2}"),
    ]);
}

#[test]
fn a_header_that_repeats_has_a_list_under_each_repeat() {
    assert_reads(&[
        ("French,English,,French,English\nchat,cat,,vache,cow\nchien,dog,,,", "chat:cat vache:cow chien:dog"),
        (
            "No,Question,Answer,No,Question,Answer\n1,Purrs?,cat,3,Moos?,cow\n2,Barks?,dog,4,,",
            "cat:Purrs? cow:Moos? dog:Barks?",
        ),
        ("Word 1,Meaning 1,Word 2,Meaning 2\nkid,young goat,ewe,female sheep", "kid:young goat ewe:female sheep"),
        ("Pets,,Farm,\nWord,Meaning,Word,Meaning\nchat,cat,vache,cow", "chat:cat{Pets} vache:cow{Farm}"),
        ("Topic,Word,Meaning,Topic,Word,Meaning\nPets,chat,cat,Farm,vache,cow", "chat:cat{Pets} vache:cow{Farm}"),
    ]);
    let mut swap = ReadOptions::default();
    swap.swap = true;
    assert_eq!(read("Word,Meaning,Word,Meaning\nchat,cat,vache,cow", &swap), "cat:chat cow:vache");
}

#[test]
fn lists_with_no_header_are_told_by_what_parts_them() {
    assert_reads(&[
        ("chat,cat,,vache,cow\nchien,dog,,poule,hen", "chat:cat vache:cow chien:dog poule:hen"),
        ("1,island,4,queue\n2,knight,5,rhyme\n3,muscle,6,yacht", "island queue knight rhyme muscle yacht"),
    ]);
}

#[test]
fn the_columns_of_one_list_are_not_taken_for_several() {
    assert_reads(&[
        ("Side 1,Side 2\nchat,cat\nchien,dog", "chat:cat chien:dog"),
        ("Monday,Montag\nTuesday,Dienstag", "Monday:Montag Tuesday:Dienstag"),
        ("chat,,cat\nchien,,dog", "chat:cat chien:dog"),
        (
            "chat,cat,,Le chat dort ici.,The cat sleeps here.\nchien,dog,,Le chien mange tout.,The dog eats it all.",
            "chat:cat chien:dog",
        ),
    ]);
}
