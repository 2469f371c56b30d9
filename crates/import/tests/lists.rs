//! Lists as people type them, in any script, and texts that only look like lists.

use quizzard_import::{Format, ReadOptions, Report};

fn read(text: &str, options: &ReadOptions) -> Report {
    Report::of_bytes("a.txt".as_ref(), text.as_bytes(), options)
}

/// Each entry as `answer|accepted <- text {category}`, or `unclear`.
fn entries(report: &Report) -> String {
    if report.is_unclear() {
        return "unclear".to_owned();
    }
    let entries = report.pack.entries().iter().map(|entry| {
        let details = entry.details();
        let accepted: String = details.accept.iter().map(|other| format!("|{other}")).collect();
        let text = details.text.as_ref().map(|text| format!(" <- {text}")).unwrap_or_default();
        let category = details.category.as_ref().map(|category| format!(" {{{category}}}")).unwrap_or_default();
        format!("{}{accepted}{text}{category}", entry.answer())
    });
    entries.collect::<Vec<_>>().join("; ")
}

/// Each text must give its entries, and give them again with the options that its reading shows.
#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    let mut faults = String::new();
    for &(text, due) in cases {
        let report = read(text, &ReadOptions::default());
        let shown = report.readings.first().filter(|_| !report.is_unclear());
        let again = shown.map(|reading| entries(&read(text, &reading.options(&ReadOptions::default()))));
        if entries(&report) != due || again.as_ref().is_some_and(|again| again != due) {
            faults += &format!("\n{text}\n gave {}\n then {again:?}\n", entries(&report));
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn other_scripts_punctuation_parts_cells() {
    assert_reads(&[
        ("قلم؛ pen\nباب؛ door\nبيت؛ house", "قلم <- pen; باب <- door; بيت <- house"),
        ("高兴：快乐\n美丽:漂亮\n寒冷：冰冷", "高兴 <- 快乐; 美丽 <- 漂亮; 寒冷 <- 冰冷"),
        ("犬、いぬ\n猫、ねこ\n鳥、とり", "犬 <- いぬ; 猫 <- ねこ; 鳥 <- とり"),
        ("cat，猫\ndog,狗\nowl，猫头鹰", "cat <- 猫; dog <- 狗; owl <- 猫头鹰"),
        ("苹果、香蕉、橘子、葡萄", "苹果; 香蕉; 橘子; 葡萄"),
        ("قلم، باب، بيت، شمس\nقمر، نهر، جبل، بحر", "unclear"),
        ("كبير، ضخم\tbig\nقلم\tpen\nباب\tdoor", "كبير|ضخم <- big; قلم <- pen; باب <- door"),
        ("۱- کتاب\n۲- مداد\n۳- خانه", "کتاب; مداد; خانه"),
        ("Hund:dog;Kuh:cow;Esel:donkey", "Hund <- dog; Kuh <- cow; Esel <- donkey"),
    ]);
}

#[test]
fn a_separator_may_be_typed_unevenly() {
    let due = "ewe <- a sheep; kid <- a goat; sea-cow <- a manatee; cub <- a bear";
    assert_reads(&[
        ("ewe – a sheep\nkid- a goat\nsea-cow - a manatee\ncub—a bear", due),
        ("1. ewe -- a sheep\n2. kid – a goat\n3. sea-cow – a manatee\n4. cub -a bear", due),
        ("ewe - a sheep\nkid: a goat\nsea-cow = a manatee\ncub – a bear", due),
        ("ewe\t\t\ta sheep\nkid\t\ta goat\nsea-cow\ta manatee\ncub    a bear", due),
        ("Name: ______ Date: ______\newe: a sheep\nkid: a goat\nsea-cow: a manatee\ncub:a bear", due),
        ("Animal words – Term 1\newe – a sheep\nkid – a goat\nsea-cow – a manatee\ncub – a bear", due),
        (
            "Unit 3 - Farms\newe - a sheep\nkid - a goat",
            "ewe <- a sheep {Unit 3 - Farms}; kid <- a goat {Unit 3 - Farms}",
        ),
        ("cat   猫\ndog  狗\npig 猪\ncow  牛", "cat <- 猫; dog <- 狗; pig <- 猪; cow <- 牛"),
        ("well-known\nx-ray\nmother-in-law", "well-known; x-ray; mother-in-law"),
        ("word\tnote\tclue\newe\t\ta sheep\nkid\tsmall\t", "ewe <- a sheep; kid"),
    ]);
}

#[test]
fn a_clue_may_stand_below_its_word() {
    let due = "ewe <- A female sheep; kid <- A young goat; sea cow <- A large, slow swimmer";
    assert_reads(&[
        ("ewe\nA female sheep\nkid\nA young goat\nsea cow\nA large, slow swimmer", due),
        ("Animals\newe:\nA female sheep\nkid:\nA young goat\nsea cow:\nA large, slow swimmer", due),
        ("1. ewe\nA female sheep\n2. kid\nA young goat\n3. sea cow\nA large, slow swimmer", due),
        ("# ewe\nA female sheep\n# kid\nA young goat\n# sea cow\nA large, slow swimmer", due),
        ("Animals\n\newe\nA female sheep\n\nkid\nA young goat\n\nsea cow\nA large, slow swimmer", due),
        ("Hund\ndog\n\nKuh\ncow\n\nEsel\ndonkey", "Hund <- dog; Kuh <- cow; Esel <- donkey"),
        ("кот\ncat\nдом\nhouse\nлес\nforest", "кот <- cat; дом <- house; лес <- forest"),
        ("cat\nguinea pig\ndog\nsea lion\nowl\npolar bear", "cat; guinea pig; dog; sea lion; owl; polar bear"),
        ("ewe\nA female sheep\nkid\nA young goat\ncub\nA young bear\nTest on Friday", "unclear"),
        ("Towns\nThe capital of Peru\nLima\nThe capital of Mali\nBamako\nThe capital of Italy\nRome", "unclear"),
        (
            "Hund (dog)\nKuh (cow)\n\nEsel (ass)\nReh (deer)\n\nMaus (mouse)\nEule (owl)",
            "Hund <- dog; Kuh <- cow; Esel <- ass; Reh <- deer; Maus <- mouse; Eule <- owl",
        ),
        ("# Hund\ndog\n# Kuh\ncow\n# Esel\ndonkey", "Hund <- dog; Kuh <- cow; Esel <- donkey"),
    ]);
}

#[test]
fn the_lines_and_the_separator_that_a_person_sets_are_obeyed() {
    let with = |text, lines_per_entry, separator: Option<&str>, format| {
        let mut options = ReadOptions::default();
        (options.lines_per_entry, options.separator, options.format) =
            (lines_per_entry, separator.map(String::from), format);
        entries(&read(text, &options))
    };
    assert_eq!(with("Hund\ndog\nKuh\ncow", Some(2), None, None), "Hund <- dog; Kuh <- cow");
    assert_eq!(with("Hund\ndog\n\nKuh\ncow\n\nEsel\ndonkey", Some(1), None, None), "Hund; dog; Kuh; cow; Esel; donkey");
    assert_eq!(with("1;Hund\ndog\n2;Kuh\ncow", Some(2), Some(";"), None), "Hund <- dog; Kuh <- cow");
    assert_eq!(with("Hund\nKuh", Some(0), None, None), "Hund; Kuh");
    assert_eq!(with("Hund\ndog", Some(usize::MAX), None, None), "Hund <- dog");
    assert_eq!(
        with("up - down – two opposite directions\nin - out – two sides of a doorway", None, Some(" – "), None),
        "up - down <- two opposite directions; in - out <- two sides of a doorway"
    );
    assert_eq!(
        with("ewe: a sheep\nkid: a goat\nup - down", None, Some(":"), None),
        "ewe <- a sheep; kid <- a goat; up - down"
    );
    assert_eq!(with("cat\tdog\nowl\tbee", None, Some("tab"), Some(Format::Grid)), "cat; dog; owl; bee");
}

#[test]
fn a_slash_parts_answers_unless_it_belongs_to_one() {
    let answer = |question: &str, answer: &str| {
        let shown = entries(&read(&format!("Question\tAnswer\n{question}\t{answer}"), &ReadOptions::default()));
        shown.split(" <- ").next().unwrap().to_owned()
    };
    assert_eq!(answer("Where is Yangon?", "Myanmar/Burma"), "Myanmar|Myanmar/Burma|Burma");
    for whole in ["1/2", "AC/DC", "km/h", "and/or", "miles/hour", "TCP/IP", "A/B testing", "red/green colour blindness"]
    {
        assert_eq!(answer("What is it?", whole), whole);
    }
    assert_eq!(answer("Which two colours make green?", "blue/yellow"), "blue/yellow");
    assert_eq!(answer("Which film swaps faces?", "Face/Off"), "Face/Off");
    assert_reads(&[(
        "German\tEnglish\nAuto/Wagen\tcar\nLehrer/in\tteacher\nund/oder\teither",
        "Auto|Wagen <- car; Lehrer/in <- teacher; und/oder <- either",
    )]);
}

#[test]
fn a_spelling_loses_its_signs_and_accepts_only_another_spelling() {
    assert_reads(&[
        (
            "rhythm*\nqueue\n*yacht\nthumb ✓\nM*A*S*H\nA*\nisland\nknee\nlamb\nwrist\ngnome\ncalf\nsword\nhymn",
            "rhythm; queue; yacht; thumb; M*A*S*H; A*; island; knee; lamb; wrist; gnome; calf; sword; hymn",
        ),
        ("centre/center\nknee\nfour, for\nlamb\nwrist", "centre|center; knee; four, for; lamb; wrist"),
    ]);
}

#[test]
fn a_sentence_keeps_its_commas() {
    assert_reads(&[
        (
            "German\tEnglish\nich weiß, dass es geht\tI know that it works\nNein, danke\tNo thanks\ndas Auto, der Wagen\tcar",
            "ich weiß, dass es geht <- I know that it works; Nein, danke <- No thanks; das Auto|der Wagen <- car",
        ),
        (
            "When it rains, we stay in.\nIf you can, come early.\nAfter the game, we ate.",
            "When it rains, we stay in.; If you can, come early.; After the game, we ate.",
        ),
        (
            "雨が降ったら、家にいます。\n時間があれば、行きます。\n今日は暑いです。",
            "雨が降ったら、家にいます。; 時間があれば、行きます。; 今日は暑いです。",
        ),
        ("Ewe, a female sheep.\nKid, a young goat.", "Ewe <- a female sheep.; Kid <- a young goat."),
    ]);
}

#[test]
fn a_text_that_is_no_list_is_unclear() {
    assert_reads(&[
        ("Mar  1 10:00:01 box cron: started\nMar  1 10:00:07 box cron: stopped", "unclear"),
        ("1\n00:00:01,000 --> 00:00:02,000\nHello\n\n2\n00:00:03,000 --> 00:00:04,000\nGoodbye", "unclear"),
        ("int main() {\n  int a = 1;\n  int b = 2;\n  return a;\n}", "unclear"),
        (
            "Dear parents, the trip to the coast will take place on the first Friday of next month.\n\
             We leave at eight, so please make sure that your child is at the gate in good time.\n\
             If it rains on the day, we will visit the museum and the old harbour instead.",
            "unclear",
        ),
        (
            "Marathon record?\t2:00:35\nA day less a second?\t23:59:59",
            "2:00:35 <- Marathon record?; 23:59:59 <- A day less a second?",
        ),
    ]);
}
