//! Whole games with dropped connections, repeated commands, late joins and a host that is killed.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::class::host;
use crate::http::Client;
use crate::sandbox::Sandbox;
use crate::server::{Seat, Server, answer_to, with_nine_words};

struct Game {
    sandbox: Sandbox,
    /// It is `None` only while it is being killed.
    server: Option<Server>,
    rng: Xoshiro256PlusPlus,
    pupils: Vec<Seat>,
    streams: Vec<Client>,
    sent: Vec<(Seat, Value)>,
    /// The answers and the misses that have been acknowledged, by pupil and term.
    counts: BTreeMap<(String, String), [u64; 2]>,
    kills: usize,
}

impl Game {
    fn server(&self) -> &Server {
        self.server.as_ref().unwrap()
    }

    fn restart(&mut self) {
        self.server = None;
        self.server = Some(host(&self.sandbox, ""));
        self.kills += 1;
    }

    /// As the page does: it sends the command until there is a reply. The first try may be lost on its way in or
    /// on its way out, and the host may be killed while it is working on it.
    fn deliver(&mut self, seat: &Seat, body: Value) {
        let is_disturbed = self.rng.random_ratio(1, 2);
        if is_disturbed {
            let (mut client, request) = (self.server().connect(), seat.request(&body));
            let is_cut = self.rng.random_ratio(1, 4);
            client.write(&request[..request.len() - usize::from(is_cut)]);
            std::thread::sleep(std::time::Duration::from_micros(self.rng.random_range(0..600)));
        }
        if is_disturbed && self.rng.random_ratio(1, 4) {
            self.restart();
        }
        let status = seat.at(self.server()).send(&body).status;
        assert!(status == 200 || (status == 409 && is_disturbed), "{status} for {body}");
        self.sent.push((seat.clone(), body));
    }

    fn answer(&mut self, number: usize) {
        let pupil = self.pupils[number].at(self.server());
        let view = pupil.view();
        if !view["clue"].is_string() {
            return;
        }
        let (term, knows) = (answer_to(&view), self.rng.random_ratio(2, 3));
        self.deliver(
            &pupil,
            json!({ "turn": view["turn"], "do": "answer", "text": if knows { term } else { "x" } }),
        );
        let [answers, misses] = self.counts.entry((number.to_string(), term.to_owned())).or_default();
        (*answers, *misses) = (*answers + 1, *misses + u64::from(!knows));
    }

    fn step(&mut self) {
        let pupil = self.rng.random_range(0..self.pupils.len());
        match self.rng.random_range(0..20) {
            0 => self.pupils.push(self.server().join(&self.pupils.len().to_string())),
            1 => self.streams.push(self.pupils[pupil].at(self.server()).events()),
            2 => _ = self.streams.pop(),
            3..6 if !self.sent.is_empty() => {
                let (seat, body) = &self.sent[self.rng.random_range(0..self.sent.len())];
                assert_eq!(seat.at(self.server()).send(body).status, 409, "{body}");
            }
            _ => self.answer(pupil),
        }
    }

    /// The answers in the pupils' own records, which feed their schedules.
    fn answers_in_records(&self) -> u64 {
        let class = std::fs::read_dir(self.sandbox.path("data/classes")).unwrap().next().unwrap().unwrap();
        let count = |record: std::fs::DirEntry| {
            let db = rusqlite::Connection::open(record.path().join("bingosweeper.db")).unwrap();
            let answers: u32 = db.query_row("SELECT count(day) FROM facts", [], |row| row.get(0)).unwrap();
            u64::from(answers)
        };
        std::fs::read_dir(class.path().join("pupils")).unwrap().flatten().map(count).sum()
    }

    fn assert_counted_once(&self) {
        let rows = self.sandbox.run("class report --json").json();
        let count = |row: &Value| {
            let key = ["pupil", "term"].map(|field| row[field].as_str().unwrap().to_owned());
            (key.into(), ["answers", "misses"].map(|field| row[field].as_u64().unwrap()))
        };
        assert_eq!(
            BTreeMap::from_iter(rows.iter().filter(|row| row["answers"] != 0).map(count)),
            self.counts
        );
    }
}

fn play(seed: u64) -> Game {
    let sandbox = with_nine_words();
    let server = host(&sandbox, "");
    let mut game = Game {
        pupils: ["0", "1", "2"].map(|name| server.join(name)).into(),
        sandbox,
        server: Some(server),
        rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        streams: Vec::new(),
        sent: Vec::new(),
        counts: BTreeMap::new(),
        kills: 0,
    };
    loop {
        (0..10).for_each(|_| game.step());
        let view = game.server().view();
        if view["stage"] == "second_chance" {
            (0..20).for_each(|_| game.step());
            game.server().command("next", None);
            return game;
        }
        game.deliver(&game.server().owner(), json!({ "turn": view["turn"], "do": "next" }));
    }
}

#[test]
fn every_acknowledged_answer_is_counted_once() {
    for seed in 0..3 {
        let mut game = play(seed);
        assert!(game.kills > 3 && game.pupils.len() > 5 && game.counts.len() > 30, "seed {seed} is too calm");
        // This kill comes while the records are being fed.
        game.restart();
        game.assert_counted_once();
        game.server().command("close", None);
        for pupil in &game.pupils {
            assert_eq!(pupil.at(game.server()).view()["stage"], "home");
        }
        game.server = None;
        game.assert_counted_once();
        assert_eq!(game.answers_in_records(), game.counts.values().map(|[answers, _]| answers).sum::<u64>());
    }
}
