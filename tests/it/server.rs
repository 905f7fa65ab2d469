//! The real program, serving.

use std::io::{BufRead, BufReader};
use std::process::Child;

use serde_json::{Value, json};

use crate::http::{Client, Response, request};
use crate::sandbox::{NINE_WORDS, Sandbox};

/// It is killed when it is dropped.
pub struct Server {
    pub child: Child,
    pub listening: Value,
    pub port: u16,
    /// The header that has the key.
    pub bearer: String,
}

pub fn with_nine_words() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", NINE_WORDS);
    sandbox
}

impl Server {
    pub fn start(sandbox: &Sandbox, flags: &str) -> Self {
        Self::run(sandbox, &format!("serve {flags}"))
    }

    pub fn run(sandbox: &Sandbox, command: &str) -> Self {
        let mut child = sandbox.command(&format!("{command} --json --port 0")).spawn().unwrap();
        let line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let listening: Value = serde_json::from_str(&line).unwrap();
        let bearer = format!("Authorization: Bearer {}", listening["key"].as_str().unwrap());
        Self { child, port: listening["port"].as_u64().unwrap() as u16, listening, bearer }
    }

    pub fn connect(&self) -> Client {
        Client::connect(self.port)
    }

    pub fn send(&self, line: &str, headers: &[&str], body: &str) -> Response {
        self.connect().send(&request(line, headers, body))
    }

    pub fn owner(&self) -> Seat {
        Seat { port: self.port, bearer: self.bearer.clone() }
    }

    pub fn view(&self) -> Value {
        self.owner().view()
    }

    pub fn post(&self, view: &Value, verb: &str, text: Option<&str>) -> Response {
        self.owner().post(view, verb, text)
    }

    pub fn command(&self, verb: &str, text: Option<&str>) -> Value {
        self.owner().command(verb, text)
    }

    pub fn events(&self) -> Client {
        self.owner().events()
    }

    pub fn try_to_join(&self, name: &str) -> Response {
        self.send("POST /api/join", &[], &json!({ "code": self.listening["code"], "name": name }).to_string())
    }

    pub fn join(&self, name: &str) -> Seat {
        Seat::with_key(self.port, &self.try_to_join(name).json()["key"])
    }
}

/// Somebody with a key. Each request has a connection of its own.
#[derive(Clone)]
pub struct Seat {
    pub port: u16,
    pub bearer: String,
}

impl Seat {
    pub fn with_key(port: u16, key: &Value) -> Self {
        Self { port, bearer: format!("Authorization: Bearer {}", key.as_str().unwrap()) }
    }

    /// At another server.
    pub fn at(&self, server: &Server) -> Self {
        Self { port: server.port, ..self.clone() }
    }

    pub fn get(&self, route: &str) -> Response {
        Client::connect(self.port).send(&request(&format!("GET /api/{route}"), &[&self.bearer], ""))
    }

    pub fn view(&self) -> Value {
        let response = self.get("view");
        assert_eq!(response.status, 200);
        response.json()
    }

    pub fn request(&self, body: &Value) -> String {
        request("POST /api/command", &[&self.bearer], &body.to_string())
    }

    pub fn send(&self, body: &Value) -> Response {
        Client::connect(self.port).send(&self.request(body))
    }

    pub fn post(&self, view: &Value, verb: &str, text: Option<&str>) -> Response {
        self.send(&json!({ "turn": view["turn"], "do": verb, "text": text }))
    }

    /// A command for the current view, which must be taken.
    pub fn command(&self, verb: &str, text: Option<&str>) -> Value {
        let response = self.post(&self.view(), verb, text);
        assert_eq!(response.status, 200, "{verb}: {}", response.json());
        response.json()
    }

    pub fn events(&self) -> Client {
        let mut client = Client::connect(self.port);
        let response = client.send(&request("GET /api/events", &[&self.bearer], ""));
        assert_eq!(response.header("content-type"), Some("text/event-stream"));
        client
    }
}

/// The term that a view of the nine words asks for.
pub fn answer_to(view: &Value) -> &'static str {
    let mut pairs = NINE_WORDS.lines().map(|line| line.split_once('\t').unwrap());
    pairs.find(|pair| view["clue"] == pair.1).unwrap().0
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        self.child.wait().unwrap();
    }
}
