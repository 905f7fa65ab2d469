//! British and American spelling. The lists are model-written.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// Each is a British stem and an American one.
const STEMS: &str = "\
armour armor,ardour ardor,behaviour behavior,candour candor,clamour clamor,colour color,demeanour demeanor,\
endeavour endeavor,favour favor,fervour fervor,flavour flavor,harbour harbor,honour honor,humour humor,\
labour labor,neighbour neighbor,odour odor,parlour parlor,rancour rancor,rigour rigor,rumour rumor,\
saviour savior,savour savor,splendour splendor,tumour tumor,valour valor,vapour vapor,vigour vigor,\
calibre caliber,centre center,centred centered,fibre fiber,litre liter,lustre luster,meagre meager,metre meter,\
manoeuvre maneuver,sabre saber,sombre somber,spectre specter,theatre theater,\
defence defense,licence license,offence offense,pretence pretense,practise practice,\
analogue analog,catalogue catalog,dialogue dialog,monologue monolog,programme program,gramme gram,\
anaemia anemia,anaesthesia anesthesia,anaesthetic anesthetic,archaeology archeology,diarrhoea diarrhea,\
encyclopaedia encyclopedia,foetus fetus,leukaemia leukemia,mediaeval medieval,paediatric pediatric,\
cancelled canceled,cancelling canceling,counselling counseling,counsellor counselor,fuelled fueled,\
jeweller jeweler,jewellery jewelry,labelled labeled,labelling labeling,levelled leveled,marvellous marvelous,\
modelled modeled,modelling modeling,quarrelled quarreled,signalled signaled,travelled traveled,\
traveller traveler,travelling traveling,woollen woolen,\
appal appall,distil distill,enrol enroll,fulfil fulfill,instalment installment,instil instill,\
skilful skillful,wilful willful,acknowledgement acknowledgment,ageing aging,judgement judgment,\
aeroplane airplane,aluminium aluminum,artefact artifact,cheque check,cosy cozy,doughnut donut,draught draft,\
enquire inquire,enquiry inquiry,grey gray,kerb curb,mould mold,moustache mustache,omelette omelet,\
plough plow,pyjamas pajamas,sceptic skeptic,smoulder smolder,speciality specialty,storey story,\
sulphur sulfur,tyre tire,yoghurt yogurt";
/// In British these are other words, so a list that has them does not mean the British stem.
const AMBIGUOUS: [&str; 5] = ["check", "curb", "draft", "story", "tire"];
const PREFIXES: [&str; 9] = ["", "un", "dis", "mis", "multi", "kilo", "centi", "milli", "epi"];
const ENDINGS: [&str; 21] = [
    "", "s", "d", "ed", "er", "ers", "ing", "y", "ly", "al", "able", "ably", "ful", "less", "ite", "ites",
    "hood", "ment", "ism", "ish", "ian",
];

/// What follows the `s` of `realise` or the `z` of `realize`.
const AFTER_IZE: [&str; 9] = ["e", "es", "ed", "er", "ers", "ing", "able", "ation", "ations"];
/// The ends of the words that have only one of the two, without their last `e`.
const NEVER_BOTH: [&str; 18] = [
    "vis", "ecis", "rcis", "ncis", "xcis", "mcis", "pris", "promis", "premis", "demis", "surmis", "wis",
    "rtis", "chis", "andis", "radis", "rsiz", "nsiz",
];
/// `rise` and `prize` have no suffix.
const SHORTEST_ROOT: usize = 4;

static OTHER_STEM: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let pairs = STEMS.split(',').filter_map(|pair| pair.split_once(' '));
    let both_ways = pairs.flat_map(|(british, american)| [(british, american), (american, british)]);
    both_ways.filter(|(stem, _)| !AMBIGUOUS.contains(stem)).collect()
});

/// `phrase`, which is folded, as the other side of the Atlantic writes it. `None` if both write it alike.
pub(crate) fn respelled(phrase: &str) -> Option<String> {
    let words: Vec<(&str, Option<String>)> =
        phrase.split([' ', '-']).map(|word| (word, by_stem(word).or_else(|| by_suffix(word)))).collect();
    if words.iter().all(|(_, other)| other.is_none()) {
        return None;
    }
    Some(words.iter().map(|(word, other)| other.as_deref().unwrap_or(word)).collect::<Vec<_>>().join(" "))
}

fn by_stem(word: &str) -> Option<String> {
    PREFIXES.iter().find_map(|prefix| {
        let rest = word.strip_prefix(prefix)?;
        let other =
            |ending: &&str| Some([prefix, *OTHER_STEM.get(rest.strip_suffix(ending)?)?, ending].concat());
        ENDINGS.iter().find_map(other)
    })
}

/// `-ise` and `-ize`, and `-yse` and `-yze`.
fn by_suffix(word: &str) -> Option<String> {
    let (stem, ending) = AFTER_IZE.iter().find_map(|ending| {
        Some((word.strip_suffix(ending).filter(|stem| stem.ends_with(['s', 'z']))?, ending))
    })?;
    let head = &stem[..stem.len() - 1];
    let root = head.strip_suffix(['i', 'y'])?;
    let is_suffix = root.len() >= SHORTEST_ROOT
        && !root.ends_with(['a', 'e', 'o', 'u'])
        && !NEVER_BOTH.iter().any(|end| stem.ends_with(end));
    is_suffix.then(|| [head, if stem.ends_with('s') { "z" } else { "s" }, ending].concat())
}
