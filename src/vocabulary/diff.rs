//! The letters in which an answer differed.

/// Longer texts are no slips of each other.
const MAX_LETTERS: usize = 200;

/// Each letter of a text, and whether the other text lacks it.
pub(crate) type Marked = Vec<(char, bool)>;

/// `typed` and `answer` with their marks. Texts with little in common get none.
pub(crate) fn compare(typed: &str, answer: &str) -> [Marked; 2] {
    let [mut first, mut second] =
        [typed, answer].map(|text| text.chars().map(|letter| (letter, false)).collect::<Marked>());
    if first.len().max(second.len()) > MAX_LETTERS {
        return [first, second];
    }
    let shared = shared_places(&first, &second);
    if shared.len() * 2 <= first.len() || shared.len() * 3 < second.len() {
        return [first, second];
    }
    for (side, text) in [&mut first, &mut second].into_iter().enumerate() {
        for (place, (_, differs)) in text.iter_mut().enumerate() {
            *differs = !shared.iter().any(|pair| pair[side] == place);
        }
    }
    [first, second]
}

/// The places of a longest common subsequence.
fn shared_places(first: &Marked, second: &Marked) -> Vec<[usize; 2]> {
    let is_same = |at: usize, other: usize| first[at].0.to_lowercase().eq(second[other].0.to_lowercase());
    let mut longest = vec![vec![0; second.len() + 1]; first.len() + 1];
    for at in (0..first.len()).rev() {
        for other in (0..second.len()).rev() {
            let with_both = longest[at + 1][other + 1] + usize::from(is_same(at, other));
            longest[at][other] = with_both.max(longest[at + 1][other]).max(longest[at][other + 1]);
        }
    }
    let (mut at, mut other, mut shared) = (0, 0, Vec::new());
    while at < first.len() && other < second.len() {
        if is_same(at, other) {
            shared.push([at, other]);
            (at, other) = (at + 1, other + 1);
        } else if longest[at + 1][other] >= longest[at][other + 1] {
            at += 1;
        } else {
            other += 1;
        }
    }
    shared
}

#[test]
fn only_the_letters_of_a_similar_answer_are_marked() {
    let marked = |typed, answer| {
        compare(typed, answer)
            .map(|text| text.iter().filter(|letter| letter.1).map(|letter| letter.0).collect::<String>())
    };
    assert_eq!(marked("Adopt", "adapt"), ["o", "a"]);
    assert_eq!(marked("neccesary", "necessary"), ["c", "s"]);
    assert_eq!(marked("window", "ladder"), ["", ""]);
}
