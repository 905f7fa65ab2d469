//! Each guard and limit of the server.

use std::io::{BufRead, BufReader, Read};

use crate::http::request;
use crate::server::{Server, with_nine_words};

const ROUTES: [&str; 4] = ["GET /api/view", "GET /api/events", "POST /api/command", "POST /api/cookie"];

#[test]
fn every_route_needs_the_key() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "");
    let cookie = format!("Cookie: bingosweeper-{}={}", server.port, "0".repeat(32));
    let cut_short = &server.bearer[..server.bearer.len() - 1];
    for route in ROUTES {
        for headers in [&[][..], &["Authorization: Bearer "], &[cut_short], &[&cookie]] {
            assert_eq!(server.send(route, headers, "").status, 401, "{route} {headers:?}");
        }
    }
    let in_query = format!("GET /api/view?key={}", server.listening["key"].as_str().unwrap());
    assert_eq!(server.send(&in_query, &[], "").status, 401);
}

#[test]
fn wrong_keys_are_limited_and_the_right_one_still_passes() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "");
    let guess = || server.send("GET /api/view", &["Authorization: Bearer guess"], "");
    assert!((0..30).all(|_| guess().status == 401));
    assert_eq!((guess().status, guess().header("retry-after")), (429, Some("60")));
    assert_eq!(server.view()["stage"], "home");
}

#[test]
fn a_new_key_shuts_out_the_old_one_and_its_events() {
    let sandbox = with_nine_words();
    let mut server = Server::start(&sandbox, "");
    let mut events = server.events();
    assert!(events.event().is_some());
    assert_eq!(sandbox.run("serve --new-key").status, 0);
    assert_eq!(server.send("GET /api/view", &[&server.bearer], "").status, 401);
    server.bearer = Server::start(&sandbox, "").bearer.clone();
    server.command("study", None);
    assert_eq!(events.event(), None);
}

#[test]
fn only_its_own_names_are_served() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "--url https://words.example");
    let status = |route, host| server.send(route, &[&server.bearer, &format!("Host: {host}")], "").status;
    for host in [
        "other.example",
        "localhost.other.example",
        "127.0.0.1.other.example",
        "a@localhost",
        "192.0.2.7",
        "",
    ] {
        assert_eq!([status("GET /", host), status("GET /api/view", host)], [403; 2], "{host}");
    }
    for host in ["localhost:9", "127.0.0.1", "[::1]:80", "Words.Example"] {
        assert_eq!(status("GET /api/view", host), 200, "{host}");
    }
}

#[test]
fn another_site_can_neither_read_nor_act() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "--url https://words.example");
    for route in ROUTES {
        for header in [
            "Origin: https://other.example",
            "Origin: http://localhost:3000",
            "Origin: http://words.example",
            "Origin: null",
            "Sec-Fetch-Site: same-site",
        ] {
            let response = server.send(route, &[&server.bearer, header], "");
            assert_eq!(response.status, 403, "{route} {header}");
            assert!(!response.head.contains("access-control"));
        }
    }
    for header in ["Origin: http://localhost", "Origin: https://words.example"] {
        assert_eq!(server.send("GET /api/view", &[&server.bearer, header], "").status, 200);
    }
}

#[test]
fn the_cookie_is_hidden_from_scripts_and_acts_only_from_the_page() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "--url https://words.example");
    let response = server.send("POST /api/cookie", &[&server.bearer, "Origin: https://words.example"], "");
    let (cookie, attributes) = response.header("set-cookie").unwrap().split_once(';').unwrap();
    assert!(attributes.ends_with("httponly; samesite=strict; secure"), "{attributes}");
    let cookie = format!("Cookie: 다른=것; {cookie}");
    let view = server.send("GET /api/view", &[&cookie], "").json();
    let study = format!(r#"{{"turn":{},"do":"study"}}"#, view["turn"]);
    assert_eq!(server.send("POST /api/command", &[&cookie], &study).status, 403);
    assert_eq!(server.send("POST /api/command", &[&cookie, "Origin: http://localhost"], &study).status, 200);
}

#[test]
fn every_response_has_the_policy() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "");
    for route in ["GET /", "GET /../data/key.json", "GET /api/view", "PUT /api/view"] {
        let response = server.send(route, &[&server.bearer], "");
        let policy = response.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
        assert_eq!(response.header("referrer-policy"), Some("no-referrer"));
    }
    assert_eq!(server.send("GET /../data/key.json", &[], "").status, 404);
}

#[test]
fn a_large_request_is_refused_before_it_has_come() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "");
    let head = format!("POST /api/command HTTP/1.1\r\nHost: localhost\r\n{}\r\n", server.bearer);
    assert_eq!(server.connect().send(&format!("{head}Content-Length: 9000000000\r\n\r\n")).status, 413);
    let chunked = format!("{head}Transfer-Encoding: chunked\r\n\r\nffffff\r\n{}", "x".repeat((16 << 10) + 1));
    assert_eq!(server.connect().send(&chunked).status, 413);
    let endless_head = format!("{head}Cookie: {}", "x".repeat(32 << 10));
    assert_eq!(server.connect().send(&endless_head[..32 << 10]).status, 431);
}

#[test]
fn slow_clients_are_sent_away_and_hold_nobody_up() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "");
    let whole = request("POST /api/command", &[&server.bearer], "{}");
    let mut events = server.events();
    let slow = [0, 10, whole.len() - 1].map(|length| {
        let mut client = server.connect();
        client.write(&whole[..length]);
        client
    });
    assert_eq!(events.event(), Some(server.view()));
    assert_eq!(slow.map(|mut client| client.response().status), [408; 3]);
    let view = server.command("study", None);
    assert_eq!(events.event(), Some(view));
}

#[test]
fn a_flood_of_connections_pushes_out_only_its_own() {
    let sandbox = with_nine_words();
    let server = Server::start(&sandbox, "");
    let mut events = server.events();
    assert!(events.event().is_some());
    let mut flood: Vec<_> = (0..769).map(|_| server.connect()).collect();
    assert_eq!(flood[0].response().json()["error"], "busy");
    let view = server.command("study", None);
    assert_eq!(events.event(), Some(view));
}

#[test]
fn a_log_gets_no_key() {
    let sandbox = with_nine_words();
    let key = Server::start(&sandbox, "").listening["key"].as_str().unwrap().to_owned();
    for (flags, has_key) in [("", false), ("--plain", true)] {
        let mut child = sandbox.command(&format!("serve --port 0 {flags}")).spawn().unwrap();
        let mut log = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut log).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        child.stderr.unwrap().read_to_string(&mut log).unwrap();
        assert!(log.contains("http://127.0.0.1:") && log.contains(&key) == has_key, "{log}");
    }
}
