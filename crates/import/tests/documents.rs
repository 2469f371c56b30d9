//! Quizzes and glossaries as people write them in Word, in Markdown and in plain text.

use std::io::{Cursor, Write};

use quizzard_import::{ReadOptions, Report};

use crate::support::{check, codes};

/// Each entry as `question = answer ~wrong`.
fn shown(report: &Report) -> String {
    let entries = report.pack.entries().iter().map(|entry| {
        let wrong: String = entry.details().wrong.iter().flat_map(|wrong| [" ~", wrong]).collect();
        format!("{} = {}{wrong}", entry.details().text.as_deref().unwrap_or_default(), entry.answer())
    });
    entries.collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn assert_all_read(texts: &[&str], due: &str) {
    let read = texts.iter().map(|text| (text, check("a.md", text)));
    let faulty = read.filter(|(_, report)| shown(report) != due || report.skipped() > 0);
    let faults: Vec<_> =
        faulty.map(|(text, report)| format!("{text}\n gave {} {:?}", shown(&report), codes(&report))).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

fn archive(parts: &[(&str, &str)]) -> Report {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive
            .start_file(
                *name,
                zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
            )
            .unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    Report::of_bytes("a".as_ref(), &archive.finish().unwrap().into_inner(), &ReadOptions::default())
}

fn document(body: &str) -> Report {
    let numbering = r#"<numbering><abstractNum abstractNumId="1"><lvl ilvl="0"><numFmt val="decimal"/></lvl>
        <lvl ilvl="1"><numFmt val="lowerLetter"/></lvl></abstractNum><num numId="1"><abstractNumId val="1"/></num></numbering>"#;
    archive(&[
        ("word/document.xml", &format!("<document><body>{body}</body></document>")),
        ("word/numbering.xml", numbering),
    ])
}

fn item(level: usize, look: &str, text: &str) -> String {
    format!(
        r#"<p><pPr><numPr><ilvl val="{level}"/><numId val="1"/></numPr></pPr><r><rPr>{look}</rPr><t>{text}</t></r></p>"#
    )
}

const CHOICES: &str = "Red planet? = Mars ~Io ~Venus; Young goat? = kid ~foal ~calf";
const PAPER: &str = "1. Red planet?\na) Io\nb) Mars\nc) Venus\n2. Young goat?\na) kid\nb) foal\nc) calf\n";

#[test]
fn the_right_option_may_be_marked_or_named_in_many_ways() {
    let texts = [
        "Science test\nName: ______ Date: ______\nCircle one.\n1. Red planet?\na) Io\n**b) Mars**\nc) Venus\n2. Young goat?\na) **kid**\nb) foal\nc) calf",
        "1. Red planet?\nA. Io   B. Mars*   C. Venus\n2. Young goat?\n*A. kid\tB. foal\tC. calf",
        "1. Red planet?\na. Io\nb. Mars\nc Venus\nRta= Mars. Its dust is red.\n2. Young goat?\na. kid\nb. foal\nc. calf\nRta= kid, as in gloves",
        "1. Red planet?\na. Io\n**b. Mars**\nc. Venus\nAnswer: It is named for a god.\n2. Young goat?\n**a. kid**\nb. foal\nc. calf",
        "1. Red planet?\na) Io\nb) Mars\nc) Venus\nAnswer: b\n2. Young goat?\na) kid\nb) foal\nc) calf\nAnswer: a\nKey:\n1. B\n2. A",
        "Question 1\nRed planet?\nA. Io\nB. Mars\nC. Venus\nAnswer: B\nMotivation: There are two causes\n1. Iron in the soil\n2. Dust in the air\nQuestion 2\nYoung goat?\nA. kid\nB. foal\nC. calf\nAnswer: A",
        "1) Red planet? a) Io b) Mars ✓ c) Venus\n2) Young goat? a) kid (correct) b) foal c) calf",
        "#### Q1. Red planet?\n\n- [ ] Io\n- [x] Mars\n- [ ] Venus\n\n#### Q2. Young goat?\n\n- [x] kid\n- [ ] foal\n- [ ] calf",
        "Вопрос: Red planet?\nа) Io\nб) Mars\nв) Venus\nОтвет: б\nВопрос: Young goat?\nа) kid\nб) foal\nв) calf\nОтвет: 1",
        "一、单选题\n1、Red planet?\nA、Io\nB、Mars\nC、Venus\n正确答案： B\n2、Young goat?（A）\nA、kid\nB、foal\nC、calf",
        "١- Red planet?\nأ- Io\nب- Mars\nج- Venus\nالإجابة: ب\n٢- Young goat?\nأ- kid\nب- foal\nج- calf\nالإجابة: أ",
        "Câu 1\nRed planet?\nA. Io\nB. Mars\nC. Venus\nĐáp án: B\n\nCâu 2\nYoung goat?\nA. kid\nB. foal\nC. calf\n→ Đáp án: A. kid",
        "1. Red planet?\n1) Io\n2) Mars\n3) Venus\nJawaban: 2\n2. Young goat?\n1) kid\n2) foal\n3) calf\nJawaban: 1",
        "My quiz\nRed planet?\nA) Io\tC) Venus\nB) Mars\nThe correct answer is B\nYoung goat?\nA) kid\nB) foal\nC) calf\n**Answer:** A – it is",
    ];
    assert_all_read(&texts, CHOICES);
}

#[test]
fn an_answer_key_is_matched_by_number_and_round() {
    let keys =
        ["Answer key\n1. B\n2. A", "Lösungen: 1-b, 2-a", "Kunci Jawaban\n1. Mars 2. kid", "1B 2A", "参考答案\n1-2 BA"];
    let texts = keys.map(|key| format!("{PAPER}\n{key}"));
    assert_all_read(&texts.each_ref().map(String::as_str), CHOICES);
    assert_all_read(
        &[&format!("{PAPER}Answers\n{}", PAPER.replace("Mars", "**Mars**").replace("kid", "**kid**"))],
        CHOICES,
    );
    let rounds = [
        "Round 1\n1. Red planet?\n2. Our star?\nRound 2\n1. Young goat?\n2. Young cow?\nAnswers\nRound 2\n1. kid\n2. calf\nRound 1\n1. Mars\n2. Sun",
        "Round 1\n1. Red planet?\n2. Our star?\nAnswers\n1. Mars\n2. Sun\nRound 2\n1. Young goat?\n2. Young cow?\nAnswers\n1. kid\n2. calf",
        "Space\n1. Red planet?\nMars\n2. Our star?\nSun\nFarms\n1. Young goat?\nkid\n2. Young cow?\ncalf",
        "- Red planet?\n  - Mars\n- Our star?\n  - Sun\n- Young goat?\n  - kid\n- Young cow?\n  - calf",
        "1. Red planet? **Mars**\n2. Our star? Answer: Sun\n3. Young goat? (Answer: kid)\n4. Young cow? → calf",
    ];
    assert_all_read(&rounds, "Red planet? = Mars; Our star? = Sun; Young goat? = kid; Young cow? = calf");
}

#[test]
fn no_answer_is_made_up() {
    let all_bold = PAPER
        .replace(") ", ") **")
        .replace("\nb", "**\nb")
        .replace("\nc", "**\nc")
        .replace("Venus", "Venus**")
        .replace("calf", "calf**");
    for text in
        [PAPER, &all_bold, "Red planet?\nA) Io\nB) Mars\nC) Venus\nA young goat?\nA) kid\nB) foal\nC) calf\nD) cub"]
    {
        let report = check("a.md", text);
        assert!(report.pack.entries().is_empty() && report.first_error().is_some(), "{text}: {}", shown(&report));
    }
    let report = check(
        "a.md",
        &format!("{PAPER}3. Even?\na) **2**\nb) 3\nc) **4**\n4. Odd?\na) 2\nb) 3\nKey\n1. b\n2. a\n4. e"),
    );
    assert_eq!((shown(&report).as_str(), report.skipped()), (CHOICES, 2));
}

#[test]
fn options_are_kept_whole_and_past_the_tenth() {
    let many: String = ('A'..='L').map(|letter| format!("{letter}) tree{letter}\n")).collect();
    let report =
        check("a.md", &format!("1. Last?\n{many}Answer: L\n2. Who?\nA. Susan B. Anthony\nB. char*\nAnswer: B"));
    assert!(shown(&report).starts_with("Last? = treeL ~treeA"), "{} {:?}", shown(&report), codes(&report));
    assert!(shown(&report).ends_with("~treeK; Who? = char* ~Susan B. Anthony"), "{}", shown(&report));
}

#[test]
fn lists_are_not_taken_for_quizzes_or_glossaries() {
    let lists =
        ["Animals:\na) cat\nb) dog\nFarm:\na) cow\nb) hen", "а) cat\nб) dog\nв) cow\nг) hen", "①cat\n②dog\n③cow\n④hen"];
    assert_all_read(&lists, " = cat;  = dog;  = cow;  = hen");
}

#[test]
fn word_marks_the_right_option_by_its_formatting() {
    for look in
        [r#"<highlight val="yellow"/>"#, r#"<u val="single"/>"#, r#"<color val="00B050"/>"#, r#"<shd fill="FFFF00"/>"#]
    {
        let plain = r#"<color val="1F1F1F"/><b val="0"/>"#;
        let lines = [
            (0, "<b/>", "Red planet?"),
            (1, plain, "Io"),
            (1, look, "Mars"),
            (1, "", "Venus"),
            (0, "<b/>", "Young goat?"),
            (1, look, "kid"),
            (1, "", "foal"),
            (1, plain, "calf"),
        ];
        assert_eq!(shown(&document(&lines.map(|(level, look, text)| item(level, look, text)).concat())), CHOICES);
    }
}

#[test]
fn what_a_document_cannot_keep_is_reported() {
    let asked = |question: &str| item(0, "", question) + &item(1, "", "seven");
    let questions = [
        "Whose flag is this?</t><drawing><blip/></drawing><t>",
        "Days in a week?</t><drawing><blip/></drawing><t>",
        "What is </t><object/><t>?",
        "What is </t></r><oMath><m><mr><e><r><t>1</t></r></e></mr></m></oMath><r><t>?",
    ];
    let report = document(&questions.map(asked).concat());
    assert_eq!((shown(&report).as_str(), report.skipped()), ("Days in a week? = seven", 3));
    assert!(codes(&report).contains(&"pictures".to_owned()));
}

#[test]
fn an_open_document_sheet_keeps_raised_text_and_symbols() {
    let content = r#"<content><style name="T1"><text-properties text-position="33% 58%"/></style>
        <style name="T2"><text-properties font-name="Symbol"/></style><table name="A"><table-row>
        <table-cell><p>What is 5<span style-name="T1">2</span> <span style-name="T2">´</span> 2?</p></table-cell>
        <table-cell><p>50</p></table-cell></table-row></table></content>"#;
    assert_eq!(shown(&archive(&[("content.xml", content)])), "What is 5² × 2? = 50");
}

#[test]
fn open_questions_may_have_a_key_with_no_heading_or_be_written_as_cards() {
    let texts = [
        "1. Red planet?\n2. Young goat?\n3. Frozen water?\n1. Mars\n2. kid\n3. ice",
        "Red planet?\n2. Young goat?\n3. Frozen water?\n1. Mars\n2. kid\n3. ice",
        "Front: Red planet?\nBack: Mars\n\nFront: Young goat?\nBack: kid\n\nFront: Frozen water?\nBack: ice",
    ];
    assert_all_read(&texts, "Red planet? = Mars; Young goat? = kid; Frozen water? = ice");
}

#[test]
fn a_correction_after_true_or_false_is_not_the_answer() {
    let text = "1. Mars is the third planet. → False (Answer: the fourth)\n2. A young goat is a kid. → True";
    assert_all_read(&[text], "Mars is the third planet. = False ~True; A young goat is a kid. = True ~False");
}

fn paragraphs(lines: &[(&str, &str)]) -> Report {
    document(&String::from_iter(
        lines.iter().map(|(look, text)| format!("<p><r><rPr>{look}</rPr><t>{text}</t></r></p>")),
    ))
}

#[test]
fn gift_may_be_typed_in_word_without_blank_lines() {
    let lines = ["Red planet?", "{~%0% Io", "~%100% Mars", "~%0% Venus}", "Young goat?", "{=kid", "~foal ~calf}"];
    assert_eq!(shown(&paragraphs(&lines.map(|line| ("", line)))), CHOICES);
}

#[test]
fn a_bold_line_among_pairs_is_a_heading() {
    let lines = [("", "Hund – dog"), ("", "Katze – cat"), ("<b/>", "Farm"), ("", "Kuh – cow"), ("", "Esel – donkey")];
    let report = paragraphs(&lines);
    assert_eq!(shown(&report), "dog = Hund; cat = Katze; cow = Kuh; donkey = Esel");
    assert_eq!(report.pack.entries()[3].details().category.as_deref(), Some("Farm"));
}

#[test]
fn the_right_option_may_be_repeated_below_the_options_or_among_explanations() {
    let repeated = |first: &str, second: &str| PAPER.replace("2. Young", &format!("{first}\n2. Young")) + second;
    let explained = "Question 1: Red planet?\nAnswer: b) Mars\nQuestion 2: Young goat?\nAnswer: a) kid";
    let texts = [
        repeated("b) Mars", "a) kid"),
        repeated("Mars", "kid"),
        format!("{PAPER}\n{explained}"),
        format!("{PAPER}Answers:\n1. B\n2. A\nExplanations\n{explained}"),
    ];
    assert_all_read(&texts.each_ref().map(String::as_str), CHOICES);
}

#[test]
fn a_round_whose_first_number_is_lost_still_gets_its_answers() {
    let round = |first: &str, [one, two, three]: [&str; 3]| {
        format!("{first}Which is {one}?\n2. Which is {two}?\n3. Which is {three}?\n1. x{one}\n2. x{two}\n3. x{three}\n")
    };
    let report = check("a.txt", &(round("1. ", ["red", "hot", "wet"]) + &round("", ["big", "old", "dry"])));
    assert!(shown(&report).ends_with("Which is big? = xbig; Which is old? = xold; Which is dry? = xdry"));
}

#[test]
fn a_heading_that_stands_out_below_every_question_is_not_their_answer() {
    let questions =
        ["Which swim?", "Which fly?", "Which dig?", "Which hop?"].map(|question| format!("Question: {question}"));
    let block = |question| [("", question), ("<b/>", "Yes/No"), ("", "moles"), ("", "frogs"), ("", "owls")];
    let report = paragraphs(&Vec::from_iter(questions.iter().flat_map(|question| block(question.as_str()))));
    assert_eq!(shown(&report), "");
    assert_eq!(report.skipped(), 4);
}

#[test]
fn a_label_that_only_leads_up_to_the_answer_is_not_the_answer() {
    let text =
        "1. Red planet?\nAnswer: Mars\n2. Young goat?\nAnswer: kid\n3. ___ and ___ make purple.\nAnswer: Gap 1:\nred";
    assert_eq!(shown(&check("a.txt", text)), "Red planet? = Mars; Young goat? = kid");
}

#[test]
fn the_fields_of_records_are_not_read_as_words_and_clues() {
    let record = |word: &str| format!("item.prompt: Is it {word}?\nitem.reply: {word}\nitem.flag: false\n");
    assert!(check("a.txt", &String::from_iter(["red", "hot", "wet", "big"].map(record))).is_unclear());
}

#[test]
fn numbered_gift_and_an_objects_loose_members_are_read() {
    let gift = "1. Red planet? {~Io =Mars ~Venus}\n\n2. Young goat? {=kid ~foal ~calf}";
    assert_eq!(shown(&check("a.txt", gift)), CHOICES);
    let members = "\"Red planet?\": \"Mars\",\n\"Young goat?\": \"kid\",\n";
    assert_eq!(shown(&check("a.txt", members)), "Red planet? = Mars; Young goat? = kid");
}

#[test]
fn headings_need_no_space_around_an_options_letter() {
    let table = "序号,题干,A项,B项,C项目,答案\n1,Red planet?,Io,Mars,Venus,B\n2,Young goat?,kid,foal,calf,A";
    assert_eq!(shown(&check("a.csv", table)), CHOICES);
}

#[test]
fn a_mostly_empty_column_is_not_the_clues_beside_a_full_one() {
    let table = "Word,Description,English\nchat,,cat\nchien,a pet,dog\nvache,,cow";
    assert_eq!(shown(&check("a.csv", table)), "cat = chat; dog = chien; cow = vache");
}

#[test]
fn options_may_each_have_a_verdict_or_two_ticks() {
    let texts = [
        "1. Red planet?\na) Io (false)\nb) Mars (true)\nc) Venus (false)\n2. Young goat?\na) kid [Wahr]\nb) foal [falsch]\nc) calf [falsch]",
        &PAPER.replace("Mars", "Mars ✓ (correct)").replace("kid", "kid ✓ (correct answer)"),
        &PAPER
            .replace("1.", "Q1) Question:")
            .replace("2.", "Q2) Question:")
            .replace("Mars", "Mars*")
            .replace("kid", "kid*"),
    ];
    assert_all_read(&texts, CHOICES);
}

#[test]
fn an_answer_that_lists_several_letters_never_gives_just_the_first() {
    for answer in ["A, B, and C are correct.", "A, C", "A, C, which are both far", "A and C are correct"] {
        let report = check("a.txt", &format!("{}Answer: A", PAPER.replace("2. Y", &format!("Answer: {answer}\n2. Y"))));
        assert_eq!((shown(&report).as_str(), report.skipped()), ("Young goat? = kid ~foal ~calf", 1), "{answer}");
    }
}

#[test]
fn a_lone_option_in_an_unmarked_paper_is_not_an_answer() {
    let text = format!("{PAPER}3. Frozen water?\na) fog\nb) ice\n4. Hottest star?\na) Vega\n5. Largest sea?\na) Red");
    assert_eq!(shown(&check("a.txt", &text)), "");
}

#[test]
fn a_tables_options_may_share_an_unheaded_cell_or_be_headed_as_other_answers() {
    let tables = [
        "Question,Body,Answer\nRed planet?,A. Io B. Mars C. Venus,B\nYoung goat?,A. kid B. foal C. calf,A",
        "Question,Correct answer,Extra answer,Extra answer\nRed planet?,Mars,Io,Venus\nYoung goat?,kid,foal,calf",
    ];
    for table in tables {
        assert_eq!(shown(&check("a.csv", table)), CHOICES, "{table}");
    }
}

#[test]
fn a_sheet_may_be_laid_out_as_a_document() {
    let sheet = |text: &str| {
        let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
        let row =
            |line: &str| format!("<table:table-row>{}</table:table-row>", String::from_iter(line.split('|').map(cell)));
        let rows = String::from_iter(text.lines().map(row));
        archive(&[(
            "content.xml",
            &format!("<document><spreadsheet><table:table>{rows}</table:table></spreadsheet></document>"),
        )])
    };
    let in_rows = "1|Red planet?\na|Io\nb|Mars*\nc|Venus\n2|Young goat?\na|kid*\nb|foal\nc|calf";
    let in_cells =
        "Red planet?|a)Io(false)|b)Mars(true)|c)Venus(false)\nYoung goat?|a)kid(true)|b)foal(false)|c)calf(false)";
    assert_eq!(shown(&sheet(in_rows)), CHOICES);
    assert_eq!(shown(&sheet(in_cells)), CHOICES);
    assert_eq!(shown(&sheet(&in_rows.replace('*', ""))), "");
}

#[test]
fn other_habits_of_marking_and_keying_are_read() {
    let texts = [
        format!("{PAPER}Answer key\n1 → B\n2 → A"),
        format!("{PAPER}Answer Key: Q1: B\nQ2: A"),
        PAPER.replace("2. Y", "答案是：b\n2. Y") + "答案是：a",
        "1. Red planet?\nA.Io\nB.Mars\nS.Venus\nAnswer: B\n2. Young goat?\nA.kid\nB.foal\nS.calf\nAnswer: A".into(),
        "?Red planet?\n= Io\n+ Mars\n= Venus\n?Young goat?\n+ kid\n= foal\n= calf".into(),
        "1. Red planet? (B)\na) Io\nb) **Mars**\nc) Venus\n2. Young goat? (A)\na) **kid**\nb) foal\nc) calf".into(),
    ];
    assert_all_read(&texts.each_ref().map(String::as_str), CHOICES);
}

#[test]
fn letters_that_are_written_together_name_options_and_are_never_the_answer() {
    let table = "Question,A,B,C,Answer\nWhich are moons?,Io,Mars,Titan,AC\nYoung goat?,kid,foal,calf,A";
    assert_eq!(shown(&check("a.csv", table)), "Which are moons? = Io ~Mars; Young goat? = kid ~foal ~calf");
}

#[test]
fn lines_that_alternate_between_two_languages_are_pairs() {
    let text = String::from_iter(('a'..='l').map(|letter| format!("word{letter}\nsłowo{letter}\n")));
    assert!(shown(&check("a.txt", &text)).starts_with("słowoa = worda; słowob = wordb"));
}
