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
        let mut child = sandbox.command(&format!("serve --json --port 0 {flags}")).spawn().unwrap();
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

    pub fn view(&self) -> Value {
        let response = self.send("GET /api/view", &[&self.bearer], "");
        assert_eq!(response.status, 200);
        response.json()
    }

    pub fn post(&self, view: &Value, verb: &str, text: Option<&str>) -> Response {
        let body = json!({ "turn": view["turn"], "do": verb, "text": text });
        self.send("POST /api/command", &[&self.bearer], &body.to_string())
    }

    /// A command for the current view, which must be taken.
    pub fn command(&self, verb: &str, text: Option<&str>) -> Value {
        let response = self.post(&self.view(), verb, text);
        assert_eq!(response.status, 200, "{verb}: {}", response.json());
        response.json()
    }

    pub fn events(&self) -> Client {
        let mut client = self.connect();
        let response = client.send(&request("GET /api/events", &[&self.bearer], ""));
        assert_eq!(response.header("content-type"), Some("text/event-stream"));
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        self.child.wait().unwrap();
    }
}
