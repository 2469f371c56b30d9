//! Following a class, and deleting from it.

use std::fs;

use serde_json::{Value, json};

use super::{KEY, act, fetch, host, join, room, start};
use crate::support::Sandbox;
use crate::support::http::{Response, Server, Socket};

fn call(server: &Server, line: &str, body: Value) -> Response {
    server.request(line, &[KEY], body)
}

fn get(server: &Server, path: &str) -> Response {
    server.request(&format!("GET /api/{path}"), &[KEY], "")
}

fn say(text: &str) -> Value {
    json!({"action": "solve", "text": text})
}

/// A finished game of one round, whose answer is "zèbre". Gives the room's code.
fn lesson(server: &Server, class: &str, answers: &[(&str, &str)]) -> String {
    let code = room(server, json!({"mode": "typed", "rounds": 1, "class": class}));
    let tokens: Vec<_> = answers.iter().map(|(name, _)| join(server, &code, name)).collect();
    let mut teacher = Socket::open(server, &code, "secret");
    teacher.ask(act("start"));
    for (token, (_, text)) in tokens.iter().zip(answers) {
        assert_eq!(Socket::open(server, &code, token).ask(say(text))["result"], "ok");
    }
    assert_eq!(teacher.ask(act("next"))["room"]["phase"], "finished");
    code
}

fn names(server: &Server) -> Vec<String> {
    let pupils = get(server, "classes/1").json["pupils"].as_array().unwrap().clone();
    pupils.iter().map(|pupil| pupil["name"].as_str().unwrap().to_owned()).collect()
}

/// Every byte of the store and its log, in lower case.
fn stored(sandbox: &Sandbox) -> String {
    let files = fs::read_dir(sandbox.path("home")).unwrap().filter_map(|file| fs::read(file.unwrap().path()).ok());
    String::from_utf8_lossy(&files.flatten().collect::<Vec<_>>()).to_lowercase()
}

#[test]
fn every_route_needs_the_key_under_serve_and_host() {
    let sandbox = Sandbox::new();
    let routes = [
        "GET /api/classes",
        "GET /api/classes/1",
        "DELETE /api/classes/1",
        "GET /api/classes/1/pupils.csv",
        "GET /api/classes/1/missed.csv",
        "POST /api/classes/1/review",
        "POST /api/classes/1/merge",
        "POST /api/classes/1/unmerge",
        "POST /api/classes/1/erase",
        "PUT /api/rooms/BBBBBB/class",
    ];
    for server in [host(&sandbox), start(sandbox.command("serve"))] {
        assert_eq!(server.get("/classes").status, 200);
        for line in routes {
            assert_eq!(server.request(line, &[], "{}").status, 401, "{line}");
            let status = call(&server, line, json!({"name": "a", "into": "b"})).status;
            assert_eq!(status, if line == routes[0] { 200 } else { 404 }, "{line}");
        }
    }
}

#[test]
fn a_room_joins_a_class_when_it_opens_or_afterwards_and_stays_through_another_game() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let first = lesson(&server, "Year 7b", &[("=1+1", "=zebra"), ("Ben", "zèbre")]);
    let forgotten = lesson(&server, "", &[("ben", "zebu")]);
    let set = |code: &str, class: &str| call(&server, &format!("PUT /api/rooms/{code}/class"), json!({"class": class}));
    assert_eq!([set(&forgotten, "Slip").status, set(&forgotten, " YEAR7B").status], [204, 204]);
    let refused = set(&forgotten, &"x".repeat(41));
    assert!(refused.status == 400 && refused.text.contains("Shorten"), "{}", refused.text);
    let classes = get(&server, "classes").json["classes"].clone();
    assert_eq!(json!([classes[0]["name"], classes[0]["rooms"], classes[1]]), json!(["Year 7b", 2, null]));
    assert_eq!(get(&server, "classes/1").json["games"].as_array().unwrap().len(), 2);

    let mut teacher = Socket::open(&server, &first, "secret");
    teacher.ask(json!({"action": "again", "mode": "typed", "rounds": 1}));
    let token = join(&server, &first, "Cy");
    teacher.ask(act("start"));
    Socket::open(&server, &first, &token).ask(say("zèbre"));
    teacher.ask(act("close"));
    let games = get(&server, "classes/1").json["games"].clone();
    assert_eq!([0, 1, 2].map(|index| games[index]["room"].as_str().unwrap()), [&first, &forgotten, &first]);

    let pupils = get(&server, "classes/1/pupils.csv").text;
    assert_eq!(
        pupils.lines().skip(1).collect::<Vec<_>>(),
        ["'=1+1,0,1,0,0,,", "ben,1,2,50,100,0,", "Cy,1,1,100,,,100"]
    );
    let missed = get(&server, "classes/1/missed.csv").text;
    assert!(missed.contains("Striped horse,zèbre,4,2,2,") && missed.contains("=zebra (1)"), "{missed}");
    assert!(!missed.contains(",=zebra"), "{missed}");
}

#[test]
fn a_review_has_its_pictures_though_the_pack_and_the_first_room_have_gone() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("quiz-night");
    sandbox.write("quiz-night/flags.yaml", "questions: [{text: Whose?, answer: Peru, image: pictures/flag-1.png}]");
    let server = start(sandbox.command("host quiz-night/flags.yaml"));
    let first = lesson(&server, "7b", &[("Ada", "Chile")]);
    drop(server);
    fs::remove_dir_all(sandbox.path("quiz-night")).unwrap();

    let server = start(sandbox.command("serve"));
    let code = call(&server, "POST /api/classes/1/review", json!({})).json["code"].as_str().unwrap().to_owned();
    assert_eq!(call(&server, &format!("DELETE /api/rooms/{first}"), json!({})).status, 204);
    let token = join(&server, &code, "Ada");
    let question = Socket::open(&server, &code, "secret").ask(act("start"))["room"]["question"].clone();
    assert_eq!(question["mode"], "typed");
    let picture = server.get(&format!("/api/pictures/{}", question["image"].as_str().unwrap()));
    assert_eq!(picture.header("content-type"), "image/png");

    Socket::open(&server, &code, &token).ask(say("Peru"));
    assert_eq!(get(&server, "classes/1").json["games"][0]["title"], "What we missed");
    assert_eq!(call(&server, "POST /api/classes/1/review", json!({})).json["error"]["code"], "nothing_missed");
}

#[test]
fn a_merge_can_be_undone_and_keeps_no_name_of_a_deleted_room() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let misspelt = lesson(&server, "7b", &[("Zebedy", "zebu")]);
    lesson(&server, "7b", &[("Zebedee", "zèbre"), ("Ben", "zebu")]);
    let merge = |name, into| call(&server, "POST /api/classes/1/merge", json!({"name": name, "into": into})).status;
    let unmerge = || call(&server, "POST /api/classes/1/unmerge", json!({"name": "zebedy"})).status;

    assert_eq!([merge("Zebedy", "Ben"), merge("Zebedy", "Ben"), merge("Zebedy", "Zebedee")], [204, 204, 409]);
    assert_eq!(names(&server), ["Zebedee", "Ben"]);
    assert_eq!([unmerge(), unmerge()], [204, 204]);
    assert_eq!(names(&server), ["Zebedy", "Zebedee", "Ben"]);

    assert_eq!(merge("Zebedy", "Zebedee"), 204);
    assert_eq!(call(&server, &format!("DELETE /api/rooms/{misspelt}"), json!({})).status, 204);
    assert!(!stored(&sandbox).contains("zebedy"));
}

#[test]
fn a_deleted_pupil_or_class_leaves_no_name_in_any_file() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let first = lesson(&server, "Otters", &[("Zebedee", "by zebedee"), ("Benedict", "zèbre")]);
    lesson(&server, "Otters", &[("Benedict", "zebu"), ("Zebedy", "zèbre")]);
    lesson(&server, "Herons", &[("Cyprian", "zebu")]);
    let lobby = room(&server, json!({"class": "otters"}));
    let [gone, kept] = ["ZEBEDEE", "Benedict"].map(|name| join(&server, &lobby, name));
    call(&server, "POST /api/classes/1/merge", json!({"name": "Zebedy", "into": "Zebedee"}));

    let erase =
        |merged: Value| call(&server, "POST /api/classes/1/erase", json!({"name": "Zebedee", "merged": merged})).status;
    assert_eq!([erase(json!([])), erase(json!(["Zebedy"])), erase(json!(["Zebedy"]))], [409, 204, 404]);
    assert!(!stored(&sandbox).contains("zebed") && stored(&sandbox).contains("benedict"));
    assert_eq!(names(&server), ["Benedict"]);
    assert_eq!(fetch(&server, &first, "standings.csv").text, "place,name,score,total\r\n1,Benedict,10,10\r\n");
    assert_eq!(Socket::open(&server, &lobby, &gone).next()["error"]["code"], "unauthorized");
    assert_eq!(Socket::open(&server, &lobby, &kept).next()["room"]["players"], 1);

    let delete = || call(&server, "DELETE /api/classes/1", json!({})).status;
    assert_eq!([delete(), delete(), fetch(&server, &first, "report").status], [204, 404, 404]);
    let left = stored(&sandbox);
    assert!(!left.contains("benedict") && !left.contains("otters") && left.contains("cyprian"));
}

#[test]
fn deleting_reaches_the_copies_that_restores_kept_and_names_one_that_it_cannot_read() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let code = lesson(&server, "7b", &[("Zebedee", "zebu"), ("Benedict", "zebu")]);
    sandbox.run("backup home/before-restore-1.db", "");
    assert_eq!(call(&server, "POST /api/classes/1/erase", json!({"name": "Zebedee"})).status, 204);
    assert!(!stored(&sandbox).contains("zebedee"));

    sandbox.write("home/before-restore-2.db", "damaged".repeat(99));
    let deleted = call(&server, &format!("DELETE /api/rooms/{code}"), json!({}));
    assert!(deleted.status == 409 && deleted.text.contains("before-restore-2.db"), "{}", deleted.text);
    assert!(!stored(&sandbox).contains("benedict"));
}

#[test]
fn deleting_is_refused_whole_during_a_game_or_while_another_server_has_a_room() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    lesson(&server, "7b", &[("Ada", "zebu")]);
    let playing = room(&server, json!({}));
    let mut teacher = Socket::open(&server, &playing, "secret");
    teacher.ask(act("start"));
    let assert_refused = |code: &str, room: &str| {
        for line in ["POST /api/classes/1/erase", "DELETE /api/classes/1"] {
            let refused = call(&server, line, json!({"name": "Ada"}));
            assert!(refused.status == 409 && refused.json["error"]["code"] == code, "{}", refused.text);
            assert!(refused.text.contains(room), "{}", refused.text);
        }
        assert_eq!(get(&server, "classes/1").json["pupils"][0]["shares"][0]["asked"], 1);
    };
    assert_refused("in_play", &playing);
    teacher.ask(act("end"));

    let other = host(&sandbox);
    assert_refused("elsewhere", &lesson(&other, "7b", &[("Ada", "zebu")]));
    drop(other);
    assert_eq!(call(&server, "POST /api/classes/1/erase", json!({"name": "Ada"})).status, 204);
}

#[test]
fn a_room_that_cannot_be_read_is_named_and_stops_a_pupil_from_being_half_deleted() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let damaged = lesson(&server, "7b", &[("Ada", "zebu")]);
    lesson(&server, "7b", &[("Ada", "zebu")]);
    sandbox.store().execute("UPDATE steps SET step = '{' WHERE game = 1 AND number = 0", []).unwrap();
    assert_eq!(get(&server, "classes/1").json["unreadable"], json!([damaged]));
    let refused = call(&server, "POST /api/classes/1/erase", json!({"name": "Ada"}));
    assert!(refused.status == 409 && refused.text.contains(&damaged), "{}", refused.text);
    assert_eq!(call(&server, "DELETE /api/classes/1", json!({})).status, 204);
}

#[test]
fn rooms_of_version_1_join_a_class_and_add_up_as_before_without_a_pupil() {
    for erased in ["Ada", "Ben", "Cy", "Di"] {
        let sandbox = Sandbox::with("home/quizzard.db", include_bytes!("../fixtures/released/rooms-v1.db"));
        let server = host(&sandbox);
        let rooms = get(&server, "host").json["rooms"].as_array().unwrap().clone();
        let codes: Vec<_> = rooms.iter().map(|room| room["code"].as_str().unwrap()).collect();
        for code in &codes {
            call(&server, &format!("PUT /api/rooms/{code}/class"), json!({"class": "7b"}));
        }
        assert!(names(&server).iter().any(|name| name == erased), "{:?}", names(&server));
        let results = || {
            let reports = codes.iter().map(|code| fetch(&server, code, "report").json);
            let rounds = reports.flat_map(|report| report["rounds"].as_array().unwrap().clone());
            rounds.flat_map(|round| round["results"].as_array().unwrap().clone()).collect::<Vec<_>>()
        };
        let mut expected = results();
        expected.retain(|result| result["name"] != erased);

        assert_eq!(call(&server, "POST /api/classes/1/erase", json!({"name": erased})).status, 204);
        assert_eq!(results(), expected, "{erased}");
        assert!(!stored(&sandbox).contains(&format!("\"{}\"", erased.to_lowercase())), "{erased}");
    }
}
