//! Offers to keep on the shelf what the command line has named.

use crate::session::shelf::OpenList;
use crate::tui::shell::env::Env;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::screen::Flow;

pub(in crate::tui::screens) fn offer(lists: Vec<OpenList>, env: &Env) -> Menu {
    let lang = env.lang();
    let entries = vec![lang.keep_it(), lang.only_today()];
    Menu::new(lang.keep_question(), lang.what_is_kept(&lists), entries, move |place, env| {
        if place == 0 {
            keep(lists.clone(), env);
        }
        Flow::Close
    })
}

pub(super) fn keep(lists: Vec<OpenList>, env: &mut Env) {
    for mut list in lists {
        list.keep(&env.learner);
        env.choose_list(list.source);
    }
    env.notify(env.lang().list_is_kept());
}
