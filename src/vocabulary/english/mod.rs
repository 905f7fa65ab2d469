//! The little English grammar that grading and blanking need.

mod homophones;
mod prepositions;
mod spelling;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

pub(crate) use homophones::may_have_homophone;
pub(crate) use prepositions::{is_preposition, takes};
pub(crate) use spelling::respelled;

const FUNCTION_WORDS: [&str; 36] = [
    "a",
    "an",
    "the",
    "to",
    "of",
    "on",
    "off",
    "in",
    "into",
    "out",
    "at",
    "by",
    "for",
    "from",
    "with",
    "up",
    "down",
    "about",
    "over",
    "under",
    "away",
    "back",
    "after",
    "upon",
    "through",
    "around",
    "against",
    "as",
    "be",
    "it",
    "one's",
    "sb",
    "sth",
    "someone",
    "something",
    "oneself",
];

/// Each group is a word and then its irregular forms.
const IRREGULAR: &str = "arise arose arisen,be am is are was were been being,bear bore borne born,beat beaten,\
become became,begin began begun,bend bent,bind bound,bite bit bitten,bleed bled,blow blew blown,\
break broke broken,breed bred,bring brought,build built,burn burnt,buy bought,catch caught,child children,\
choose chose chosen,cling clung,come came,creep crept,criterion criteria,deal dealt,die dying,dig dug,\
do did does done,draw drew drawn,dream dreamt,drink drank drunk,drive drove driven,eat ate eaten,\
fall fell fallen,feed fed,feel felt,fight fought,find found,flee fled,fly flew flown,foot feet,\
forbid forbade forbidden,forget forgot forgotten,forgive forgave forgiven,freeze froze frozen,\
get got gotten,give gave given,go went gone goes going,goose geese,grow grew grown,hang hung,have has had,\
hear heard,hide hid hidden,hold held,keep kept,kneel knelt,know knew known,lay laid,lead led,learn learnt,\
leave left,lend lent,lie lay lain lying,light lit,lose lost,make made,man men,mean meant,meet met,mouse mice,\
overcome overcame,pay paid,person people,phenomenon phenomena,ride rode ridden,ring rang rung,\
rise rose risen,run ran,say said,see saw seen,seek sought,sell sold,send sent,shake shook shaken,shine shone,\
shoot shot,show shown,shrink shrank shrunk,sing sang sung,sink sank sunk,sit sat,sleep slept,slide slid,\
speak spoke spoken,spend spent,spin spun,stand stood,steal stole stolen,stick stuck,sting stung,\
strike struck,swear swore sworn,sweep swept,swim swam swum,swing swung,take took taken,teach taught,\
tear tore torn,tell told,think thought,throw threw thrown,tie tying,tooth teeth,\
undergo underwent undergone,understand understood,wake woke woken,wear wore worn,weep wept,win won,\
withdraw withdrew withdrawn,woman women,write wrote written";

static BASE_OF: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let groups = IRREGULAR.split(',').filter_map(|group| group.split_once(' '));
    groups.flat_map(|(base, forms)| forms.split(' ').map(move |form| (form, base))).collect()
});

pub(crate) fn is_function_word(word: &str) -> bool {
    FUNCTION_WORDS.contains(&word)
}

/// It stands for whatever a sentence has there.
pub(crate) fn is_placeholder(word: &str) -> bool {
    ["sb", "sth", "someone", "somebody", "something", "one's", "oneself", "A", "B"].contains(&word)
}

/// The words that `word`, in lower case, may be a form of. Most of them do not exist.
pub(crate) fn bases(word: &str) -> Vec<String> {
    let mut bases = regular_bases(word, &["s", "es", "ed", "ing", "er", "est", "ly"]);
    bases.extend(BASE_OF.get(word).map(|&base| base.to_owned()));
    bases
}

fn regular_bases(word: &str, endings: &[&str]) -> Vec<String> {
    let mut bases = Vec::new();
    if !word.is_ascii() {
        return bases;
    }
    for ending in endings {
        let Some(stem) = word.strip_suffix(ending).filter(|stem| stem.len() >= 2) else { continue };
        let (head, last) = stem.split_at(stem.len() - 1);
        let starts_with_vowel = ending.starts_with(['e', 'i']);
        // `car` would give `carring`, so `caring` is none of its forms.
        if !(starts_with_vowel && *ending != "es" && doubles_its_last_letter(stem)) {
            bases.push(stem.to_owned());
        }
        match last {
            "i" => bases.push(format!("{head}y")),
            "v" if *ending == "es" => bases.extend([format!("{head}f"), format!("{head}fe")]),
            _ if starts_with_vowel && head.ends_with(last) => bases.push(head.to_owned()),
            _ if starts_with_vowel => bases.push(format!("{stem}e")),
            _ => {}
        }
    }
    bases.retain(|base| base.len() >= 3);
    bases
}

/// A word of one syllable that ends in one vowel and one consonant.
fn doubles_its_last_letter(word: &str) -> bool {
    let is_vowel = |letter: char| "aeiou".contains(letter);
    word.matches(is_vowel).count() == 1
        && word[..word.len() - 1].ends_with(is_vowel)
        && !word.ends_with(['w', 'x', 'y'])
}

/// Whether two phrases differ in one word only, by its `-s`, `-ed` or `-ing`.
pub(crate) fn differ_in_an_ending(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|text| text.split(' ').collect::<Vec<_>>());
    let different: Vec<_> = first.iter().zip(&second).filter(|(one, other)| one != other).collect();
    let is_form_of = |word: &str, base: &str| {
        regular_bases(word, &["s", "es", "ed", "ing"]).iter().any(|found| found == base)
    };
    first.len() == second.len()
        && matches!(different[..], [(one, other)] if is_form_of(one, other) || is_form_of(other, one))
}
