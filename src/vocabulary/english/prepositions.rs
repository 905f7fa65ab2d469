//! The prepositions that words take with no change of meaning. The table is model-written.

const TAKEN_BY: [(&str, &str); 12] = [
    (
        "on",
        "agree base based comment concentrate congratulate decide depend dependent dwell elaborate embark focus \
        impose insist keen reflect rely reliant spend",
    ),
    ("upon", "depend embark insist reflect rely"),
    (
        "in",
        "absorbed arrive believe confide engage excel indulge interested interfere intervene invest involved \
        participate persist reside specialise specialize succeed",
    ),
    (
        "of",
        "accuse afraid approve ashamed aware beware boast capable certain composed conscious consist deprive \
        disapprove dispose dream envious fond full guilty ignorant incapable independent inform jealous proud \
        remind rid scared suspicious think tired typical unaware warn worthy",
    ),
    (
        "to",
        "according accustomed adapt addicted adhere adjust agree allergic appeal apply attach belong committed \
        conform consent contrary contribute dedicate devote due equal equivalent exposed immune indifferent \
        inferior lead listen married object opposed prior prone react refer relate related relevant reply resort \
        respond sensitive similar submit subscribe succumb superior vulnerable yield",
    ),
    (
        "with",
        "acquainted agree angry argue associate coincide collaborate collide combine communicate compare compatible \
        compete comply consistent cooperate cope correspond crowded disagree equipped familiar interact interfere \
        obsessed pleased provide quarrel satisfied sympathise sympathize",
    ),
    (
        "for",
        "apologise apologize apply ask beg blame compensate eager eligible famous grateful hope known long notorious \
        pay pray prepare qualify ready responsible search sorry strive substitute suitable vote wait wish yearn",
    ),
    (
        "from",
        "absent abstain benefit borrow derive deviate differ different distinguish emerge escape exempt graduate \
        originate prevent prohibit protect recover refrain resign retire separate stem suffer withdraw",
    ),
    ("at", "aim amazed angry arrive gaze glance glare laugh marvel shocked smile stare surprised"),
    (
        "about",
        "anxious argue boast care complain concerned curious dream excited inquire talk think worried worry",
    ),
    ("into", "convert divide transform translate"),
    ("against", "compete discriminate protest rebel"),
];

pub(crate) fn is_preposition(word: &str) -> bool {
    TAKEN_BY.iter().any(|&(preposition, _)| preposition == word)
}

/// As `rely` takes `on`. `look` does not take `for`, which makes another word of it.
pub(crate) fn takes(word: &str, preposition: &str) -> bool {
    TAKEN_BY.iter().any(|&(other, words)| other == preposition && words.split(' ').any(|taker| taker == word))
}
