//! The popup that asks who is playing.

use crate::session::Profile;
use crate::tui::shell::env::Env;
use crate::tui::widgets::menu::Menu;
use crate::tui::widgets::prompt::Prompt;
use crate::tui::widgets::screen::{Flow, Reply};

pub(super) fn menu(env: &Env) -> Menu {
    let lang = env.lang();
    let mut profiles: Vec<Option<Profile>> =
        [None].into_iter().chain(env.learner.profiles().into_iter().map(Some)).collect();
    let current = env.learner.profile().cloned();
    if !profiles.contains(&current) {
        profiles.push(current.clone());
    }
    let label = |profile: &Option<Profile>| {
        format!("{} {}", if *profile == current { "✓" } else { " " }, lang.profile_name(profile.as_ref()))
    };
    let entries = profiles.iter().map(label).chain([format!("+ {}", lang.new_profile())]).collect();
    Menu::new(lang.who_is_playing(), lang.explain_profiles(), entries, move |place, env| {
        let Some(profile) = profiles.get(place) else {
            return Flow::open_instead(Prompt::new(lang.new_profile(), lang.explain_new_profile(), add));
        };
        env.switch_to(profile.clone());
        Flow::Close
    })
}

fn add(name: &str, env: &mut Env) -> Reply {
    let Some(profile) = Profile::named(name) else { return Reply::Refused(env.lang().bad_profile()) };
    env.switch_to(Some(profile));
    // So the profile is on the list from now on, in the language that it was made in.
    let code = env.lang().code();
    env.learner.change_settings(move |settings| _ = settings.language.get_or_insert_with(|| code.into()));
    Reply::Accepted(Flow::Close)
}
