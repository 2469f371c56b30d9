//! The home page with 500 packs of ten photos: `cargo bench --bench home`. It should take under 1 s and 100 MiB.

mod support;

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::Instant;

use serde_json::{Value, json};
use support::{Server, connect, field, percentiles, post, request};

const PACKS: usize = 500;
const PHOTOS: usize = 10;
const PHOTO_BYTES: u64 = 200 << 10;
const ANSWERS: [&str; PHOTOS] = ["cat", "dog", "owl", "cow", "hen", "fox", "elk", "yak", "bee", "ant"];

fn write_packs(home: &Path) {
    fs::create_dir_all(home.join("packs/pictures")).unwrap();
    for pack in 0..PACKS {
        let mut yaml = format!("title: Week {pack}\nlanguage: en\nquestions:\n");
        for answer in ANSWERS {
            let image = format!("pictures/{pack}-{answer}.jpeg");
            let mut photo = File::create(home.join("packs").join(&image)).unwrap();
            photo.write_all(&[b"\xff\xd8\xff", image.as_bytes()].concat()).unwrap();
            photo.set_len(PHOTO_BYTES).unwrap();
            yaml += &format!("  - {{answer: {answer}, image: {image}, image_text: An animal}}\n");
        }
        fs::write(home.join(format!("packs/week-{pack}.yaml")), yaml).unwrap();
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let server = Server::start_with(&["app", "--no-open", "--bind", "127.0.0.1"], write_packs);
    let mut stream = connect(&server.address).await;

    let start = Instant::now();
    let overview = request(&mut stream, "GET /api/home", "").await;
    println!("the first look after a start: {:.1?}; {}", start.elapsed(), server.usage());
    let overview: Value = serde_json::from_str(&overview).unwrap();
    let whole = overview["packs"].as_array().unwrap().iter().filter(|pack| pack["count"] == PHOTOS);
    assert_eq!(whole.count(), PACKS);

    let mut times = Vec::new();
    for _ in 0..20 {
        let start = Instant::now();
        request(&mut stream, "GET /api/home", "").await;
        times.push(start.elapsed());
    }
    println!("later looks: {}", percentiles(times));

    let start = Instant::now();
    let game = post(&mut stream, "/api/games", &json!({"pack": "week-7"})).await;
    assert!(!field(&game, "id").is_empty());
    println!("the first game of one pack: {:.1?}; {}", start.elapsed(), server.usage());
}
