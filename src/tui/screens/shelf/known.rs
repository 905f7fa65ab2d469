//! The shelf's offers to a learner who knows some of a list already.

use crate::session::progress::UnitProgress;
use crate::session::shelf::OpenList;
use crate::tui::shell::env::Env;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::screen::Flow;

pub(super) fn menu(list: OpenList, progress: &UnitProgress, env: &Env) -> Menu {
    let lang = env.lang();
    let (unit, new) = (progress.unit.clone(), progress.words - progress.seen);
    let mut entries = vec![if list.settings.is_sieved { lang.stop_sieving() } else { lang.start_sieving() }];
    if new > 0 {
        entries.push(lang.mark_known(lang.unit(&unit), new));
    }
    Menu::new(lang.known_words(), lang.explain_known_words(), entries, move |place, env| {
        if place == 0 {
            list.clone().toggle_sieve(&env.learner);
        } else if env.or_notify(list.mark_known(&unit, &env.learner)).is_some() {
            env.notify(lang.marked_known(new));
        }
        Flow::Close
    })
}
