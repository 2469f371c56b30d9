//! Carrying out a transcript's steps.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::steady::Steadier;
use super::{listing, restore};
use crate::support::http::{Server, Socket};
use crate::support::{Sandbox, includes};

/// How the lines of `--plain` start from which a script learns the state of a game. Its other lines are free to change.
const READ_BY_SCRIPTS: [&str; 11] = [
    "[ ",
    "Clue:",
    "Question:",
    "Attempts left:",
    "Balance:",
    "The word was:",
    "The answer was:",
    "You won!",
    "You lost!",
    "Score:",
    "Scores:",
];

/// One binary, and all that a transcript has started with it.
pub(super) struct Stage {
    binary: PathBuf,
    release: PathBuf,
    sockets: HashMap<String, Socket>,
    server: Option<Server>,
    sandbox: Sandbox,
    last_request: Option<Request>,
    etag: String,
    steadier: Steadier,
}

#[derive(Clone)]
struct Request {
    line: String,
    headers: Vec<String>,
    body: String,
}

impl Stage {
    /// An empty data folder, beside a copy of the `files` in the folder `release`.
    pub(super) fn new(binary: &Path, release: &Path) -> Self {
        let sandbox = Sandbox::running(binary);
        for file in fs::read_dir(release.join("files")).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), sandbox.path("").join(file.file_name())).unwrap();
        }
        Self {
            binary: binary.to_owned(),
            release: release.to_owned(),
            sockets: HashMap::new(),
            server: None,
            sandbox,
            last_request: None,
            etag: String::new(),
            steadier: Steadier::default(),
        }
    }

    /// Carries out one step, and gives its results.
    ///
    /// | Step | Meaning |
    /// |---|---|
    /// | `fresh` | Stops the server, and starts again with an empty data folder |
    /// | `copy FROM TO` | Copies a file from the release's folder |
    /// | `times exact`, `times vary` | Whether seconds are compared. At first they are not. |
    /// | `run ARGS` | A command's exit status, and its JSON, CSV, pack or lines that scripts read |
    /// | `status ARGS` | Its exit status alone, where the output is prose |
    /// | `list ARGS` | The names in its help, its schema or its list of packs |
    /// | `start ARGS` | Kills any server and starts one, with the host key `secret` |
    /// | `GET PATH`, `POST PATH BODY` | A request, whose input lines are headers |
    /// | `retry` | The last request again |
    /// | `connect WHO CODE TOKEN` | The first message on a room's socket |
    /// | `send WHO JSON` | The reply on that socket |
    /// | `await WHO JSON` | Its next message that has these fields |
    /// | `restore KIND` | What the library makes of the input lines |
    ///
    /// `$id`, `$code`, `$token` and `$etag` stand for the latest that the server gave out. `$huge` is 20 kB of text.
    pub(super) fn perform(&mut self, line: &str, input: &[&str]) -> Vec<String> {
        let line = self.expand(line);
        let (verb, rest) = first_word(&line);
        match verb {
            "" | "#" => {}
            "fresh" => *self = Self::new(&self.binary, &self.release),
            "copy" => {
                let (from, to) = first_word(rest);
                self.sandbox.write(to, fs::read(self.release.join(from)).unwrap());
            }
            "times" => self.steadier.exact_times = rest == "exact",
            "start" => self.start(rest),
            "run" | "status" | "list" => return self.run(verb, rest, input),
            "GET" | "POST" => {
                let (path, body) = first_word(rest);
                let headers = input.iter().map(|header| self.expand(header)).collect();
                return self.request(Request { line: format!("{verb} {path}"), headers, body: body.to_owned() });
            }
            "retry" => return self.request(self.last_request.clone().expect("a request to retry")),
            "connect" | "send" | "await" => {
                let message = self.talk(verb, rest);
                return vec![self.steadier.json(message)];
            }
            "restore" => return restore::shown(rest, input).into_iter().map(|json| self.steadier.json(json)).collect(),
            _ => panic!("unknown step: {line}"),
        }
        Vec::new()
    }

    fn expand(&self, text: &str) -> String {
        self.steadier.expand(text).replace("$etag", &self.etag).replace("$huge", &"x".repeat(20_000))
    }

    fn run(&self, verb: &str, args: &str, input: &[&str]) -> Vec<String> {
        let run = self.sandbox.run(args, input.iter().map(|line| format!("{line}\n")).collect::<String>());
        let mut results = vec![format!("exit {}", run.status.expect("an exit status"))];
        match verb {
            "status" => {}
            "list" => results.push(format!("lists {}", listing::names(&run.out).join(" "))),
            _ if args.contains("--csv") => results.extend(self.steadier.csv(&run.out)),
            _ if args.contains("--json") => {
                results.extend(run.out.lines().map(|line| self.steadier.json(serde_json::from_str(line).unwrap())));
            }
            _ => {
                let is_kept = |line: &&str| {
                    args.starts_with("import") || READ_BY_SCRIPTS.iter().any(|start| line.starts_with(start))
                };
                results.extend(run.out.lines().filter(is_kept).map(|line| self.steadier.text(line)));
            }
        }
        results
    }

    fn start(&mut self, args: &str) {
        self.sockets.clear();
        self.server = None;
        let mut command = self.sandbox.command(args);
        command.env("QUIZZARD_HOST_KEY", "secret");
        let server = Server::start(command);
        self.steadier.name("$address", &server.address);
        self.server = Some(server);
    }

    fn request(&mut self, request: Request) -> Vec<String> {
        let headers: Vec<_> = request.headers.iter().map(String::as_str).collect();
        let response = self.server.as_ref().expect("a server").request(&request.line, &headers, &request.body);
        for field in ["id", "code", "token"] {
            // A value that the request itself proposed is no matter of chance.
            if let Some(value) = response.json[field].as_str().filter(|value| !request.body.contains(value)) {
                self.steadier.name(&format!("${field}"), value);
            }
        }
        self.last_request = Some(request);

        let kind = response.header("content-type").split(';').next().unwrap();
        let mut results = vec![format!("http {} {kind}", response.status)];
        if !response.header("etag").is_empty() {
            self.etag = response.header("etag").to_owned();
            results.push("etag $etag".to_owned());
        }
        match kind {
            "application/json" => results.push(self.steadier.json(response.json.clone())),
            "text/csv" => results.extend(self.steadier.csv(&response.text)),
            _ => {}
        }
        results
    }

    /// Passes over any message that is not the wanted one, because later releases may send more.
    fn talk(&mut self, verb: &str, rest: &str) -> Value {
        let (who, rest) = first_word(rest);
        if verb == "connect" {
            let (code, token) = first_word(rest);
            self.sockets.insert(who.to_owned(), Socket::open(self.server.as_ref().expect("a server"), code, token));
        }
        let socket = self.sockets.get_mut(who).expect("a socket of that name");
        let json = || serde_json::from_str::<Value>(rest).unwrap();
        match verb {
            "connect" => socket.until(|message| message.get("room").or(message.get("error")).is_some()),
            "send" => socket.ask(json()),
            _ => socket.until(|message| includes(message, &json())),
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}
