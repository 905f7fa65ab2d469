//! A server that runs behind the screens, so that the terminal and a phone can both be in use.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::input::Input;
use crate::session::Learner;
use crate::web::{self, News, Server, Settings};

pub(crate) struct Serving {
    pub server: Server,
    pub has_visitor: bool,
    news: Receiver<News>,
}

impl Serving {
    pub(super) fn start(
        settings: Settings,
        learner: &Learner,
        waker: Sender<Input>,
    ) -> Result<Self, web::Error> {
        let (sender, news) = channel();
        let tell = move |news| {
            _ = sender.send(news);
            _ = waker.send(Input::Wake);
        };
        Ok(Self { server: Server::start(settings, learner, Arc::new(tell))?, has_visitor: false, news })
    }

    /// Takes in what has happened since the last call, and gives the warnings among that.
    pub(in crate::tui) fn catch_up(&mut self) -> Vec<String> {
        let mut warnings = Vec::new();
        for news in self.news.try_iter() {
            match news {
                News::Visitor => self.has_visitor = true,
                News::Class => {}
                News::Warning(warning) => warnings.push(warning),
            }
        }
        warnings
    }
}
