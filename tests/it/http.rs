//! A client that sends exactly the bytes that it is given. The benchmark uses it too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;

pub struct Client(BufReader<TcpStream>);

pub struct Response {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: Vec<u8>,
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}

/// `line` is a method and a path. It has a `Host` unless `headers` do.
pub fn request(line: &str, headers: &[&str], body: &str) -> String {
    let has_host = headers.iter().any(|header| header.starts_with("Host:"));
    let host = if has_host { "" } else { "Host: localhost\r\n" };
    let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
    format!("{line} HTTP/1.1\r\n{host}{headers}Content-Length: {}\r\n\r\n{body}", body.len())
}

impl Client {
    pub fn connect(port: u16) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn write(&mut self, text: &str) {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
    }

    /// The body of a stream is left to [`Self::event`].
    pub fn response(&mut self) -> Response {
        let lines = self.0.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let head = lines.collect::<Vec<_>>().join("\n").to_lowercase();
        let mut response = Response { status: head[9..12].parse().unwrap(), head, body: Vec::new() };
        response
            .body
            .resize(response.header("content-length").map_or(0, |length| length.parse().unwrap()), 0);
        self.0.read_exact(&mut response.body).unwrap();
        response
    }

    pub fn send(&mut self, request: &str) -> Response {
        self.write(request);
        self.response()
    }

    /// `None` at the end of the stream. Each event comes in a chunk of its own.
    pub fn event(&mut self) -> Option<Value> {
        let mut lines = self.0.by_ref().lines().map_while(Result::ok).take_while(|line| line != "0");
        lines.find_map(|line| Some(serde_json::from_str(line.strip_prefix("data: ")?).unwrap()))
    }
}
