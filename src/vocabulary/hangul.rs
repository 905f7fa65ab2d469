//! Reads Hangul back as the keys that typed it, on the standard two-set keyboard.

const INITIALS: [&str; 19] =
    ["r", "R", "s", "e", "E", "f", "a", "q", "Q", "t", "T", "d", "w", "W", "c", "z", "x", "v", "g"];
const VOWELS: [&str; 21] = [
    "k", "o", "i", "O", "j", "p", "u", "P", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b", "m",
    "ml", "l",
];
const FINALS: [&str; 28] = [
    "", "r", "R", "rt", "s", "sw", "sg", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "qt",
    "t", "T", "d", "w", "c", "z", "x", "v", "g",
];
/// The lone consonants, from ㄱ to ㅎ.
const CONSONANTS: [&str; 30] = [
    "r", "R", "rt", "s", "sw", "sg", "e", "E", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "Q",
    "qt", "t", "T", "d", "w", "W", "c", "z", "x", "v", "g",
];

pub(crate) fn is_syllable(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

pub(crate) fn is_hangul(letter: char) -> bool {
    is_syllable(letter) || ('ㄱ'..='ㅣ').contains(&letter)
}

/// `메ㅔㅣㄷ` gives `apple`. Anything that is not Hangul stays as it is.
pub(crate) fn keys(text: &str) -> String {
    let mut keys = String::new();
    for letter in text.chars() {
        let after = |first: char| letter as usize - first as usize;
        match letter {
            '가'..='힣' => keys.extend([
                INITIALS[after('가') / 588],
                VOWELS[after('가') / 28 % 21],
                FINALS[after('가') % 28],
            ]),
            'ㄱ'..='ㅎ' => keys.push_str(CONSONANTS[after('ㄱ')]),
            'ㅏ'..='ㅣ' => keys.push_str(VOWELS[after('ㅏ')]),
            _ => keys.push(letter),
        }
    }
    keys
}

/// The first consonant of a syllable.
pub(crate) fn initial(letter: char) -> Option<char> {
    let place = is_syllable(letter).then(|| (letter as usize - '가' as usize) / 588)?;
    "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ".chars().nth(place)
}

#[cfg(test)]
mod tests {
    #[test]
    fn hangul_reads_back_as_its_keys() {
        assert_eq!(super::keys("메ㅔㅣㄷ"), "apple");
        assert_eq!(super::keys("재깅 ㅈㅁㄳ"), "world wart");
        assert_eq!(super::keys("쐐기 값?"), "Thorl rkqt?");
    }
}
