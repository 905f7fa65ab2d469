//! The text of HTML.

const LINE_BREAKS: &str = "br div p hr li tr ul ol blockquote h1 h2 h3 h4 h5 h6";

/// A field of Anki's, as its lines of text.
pub(super) fn plain_text(html: &str) -> String {
    let html = without_sounds(html);
    let mut text = String::new();
    let mut rest = html.as_str();
    while let Some(start) = rest.find('<') {
        text.push_str(&rest[..start]);
        let after = &rest[start + 1..];
        if !after.starts_with(|first: char| first.is_ascii_alphabetic() || "/!".contains(first)) {
            text.push('<');
            rest = after;
            continue;
        }
        rest = &rest[start..];
        let Some((name, after)) = skip_tag(after) else { break };
        if LINE_BREAKS.split(' ').any(|known| known == name) {
            text.push('\n');
        }
        rest = after;
    }
    text.push_str(rest);
    let text = htmlize::unescape(text);
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// The name of the tag whose `<` has been read, and what follows it and any content that is not shown.
fn skip_tag(tag: &str) -> Option<(String, &str)> {
    if tag.starts_with("!--") {
        return Some((String::new(), tag.split_once("-->")?.1));
    }
    let name: String = tag.trim_start_matches('/').chars().take_while(char::is_ascii_alphanumeric).collect();
    if !tag.starts_with('/') && ["style", "script", "rt", "rp"].contains(&name.to_ascii_lowercase().as_str())
    {
        return Some((String::new(), tag.split_once(&format!("</{name}>"))?.1));
    }
    let mut is_quoted = false;
    let end = tag.find(|letter| {
        is_quoted ^= letter == '"';
        letter == '>' && !is_quoted
    })?;
    Some((name.to_ascii_lowercase(), &tag[end + 1..]))
}

pub(super) fn without_sounds(field: &str) -> String {
    let mut parts = field.split("[sound:");
    let first = parts.next().unwrap_or("");
    [first].into_iter().chain(parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest))).collect()
}

/// The first deletion of `He {{c1::ran::hint}} off.`, its hint, and the whole sentence.
pub(super) fn cloze(text: &str) -> Option<[String; 3]> {
    let mut parts = text.split("{{c");
    let mut sentence = parts.next()?.to_owned();
    let mut first = None;
    for part in parts {
        let (deletion, rest) = part.split_once("::")?.1.split_once("}}")?;
        let (answer, hint) = deletion.split_once("::").unwrap_or((deletion, ""));
        first.get_or_insert((answer, hint));
        sentence.extend([answer, rest]);
    }
    let (answer, hint) = first?;
    Some([answer.to_owned(), hint.to_owned(), sentence])
}

/// A note with a deletion as term, meaning and example.
pub(super) fn cloze_row(fields: &[String]) -> Option<[String; 3]> {
    let [answer, hint, sentence] = fields.iter().find_map(|field| cloze(field))?;
    let extra =
        fields.iter().skip_while(|field| !field.contains("{{c")).skip(1).find(|field| !field.is_empty());
    Some([answer, if hint.is_empty() { extra.cloned().unwrap_or_default() } else { hint }, sentence])
}
