//! English words that sound like other words. The list is model-written.

/// Those of more than one syllable.
const LONG_ONES: &str = "accept except addition edition affect effect aisle allowed aloud allude elude altar alter \
ascent assent bazaar bizarre berry bury boarder border bolder boulder bridal bridle buyer cannon canon canvas canvass \
capital capitol carat carrot ceiling sealing cellar seller censor sensor cereal serial chili chilly choir colonel \
kernel complement compliment council counsel currant current cymbal symbol dairy desert dessert descent dissent \
discreet discrete dual duel elicit illicit eminent imminent ensure insure fairy ferry flower formally formerly forward \
foreword gorilla guerrilla hangar hanger higher holy wholly hostel hostile idle idol incite insight lessen lesson \
liar lightening lightning manner manor marry merry marshal martial medal meddle metal mettle miner minor moral \
morning mourning muscle mussel naval navel patience patients pedal peddle precede proceed presence presents principal \
principle profit prophet rapper wrapper residence residents review revue stationary stationery summary summery sunday \
sundae vary very waiver waver weather whether weekly weakly";

/// Most words of one syllable have one, so all of them are taken to.
pub(crate) fn may_have_homophone(word: &str) -> bool {
    let is_vowel = |letter: char| "aeiouy".contains(letter);
    let sounded = ["ed", "es", "e"].iter().find_map(|silent| word.strip_suffix(silent)).unwrap_or(word);
    let syllables = sounded.split(|letter| !is_vowel(letter)).filter(|vowels| !vowels.is_empty()).count();
    (syllables <= 1 && !word.contains(' ')) || LONG_ONES.split(' ').any(|other| other == word)
}
