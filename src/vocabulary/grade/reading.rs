//! A word in Chinese characters may be answered with its listed reading.

use unicode_normalization::UnicodeNormalization;

use super::forms::squeeze;
use super::senses::senses;
use super::{Closeness, Slip};
use crate::vocabulary::{fold, kana};

/// The marks of pinyin, from the first tone to the fourth.
const TONE_MARKS: [char; 4] = ['\u{304}', '\u{301}', '\u{30c}', '\u{300}'];
/// In a shorter reading, one wrong kana makes another word.
const SLIP_KANA: usize = 3;

/// `nǐ hǎo` and `ni3hao3` are one sound, and so are the two kana.
struct Sound {
    letters: String,
    tones: Vec<u32>,
}

pub(super) fn closeness(typed: &str, reading: &str) -> Closeness {
    let typed = Sound::of(typed);
    let listed = senses(&reading.replace(['/', '・'], ","));
    listed.iter().map(|listed| typed.closeness(&Sound::of(listed))).max().unwrap_or(Closeness::Wrong)
}

impl Sound {
    fn of(text: &str) -> Self {
        let text = squeeze(&kana::in_hiragana(&fold(text)).replace("u:", "v").replace('\'', ""));
        let (mut letters, mut tones) = (String::new(), Vec::new());
        for letter in text.nfd() {
            let marked = TONE_MARKS.iter().zip(1..).find(|(mark, _)| **mark == letter).map(|(_, tone)| tone);
            match marked.or(letter.to_digit(10)) {
                Some(tone @ 1..=4) => tones.push(tone),
                // The neutral tone may be written as 5, as 0 or not at all.
                Some(0 | 5) => {}
                _ => letters.push(letter),
            }
        }
        Self { letters: letters.replace("u\u{308}", "v").nfc().collect(), tones }
    }

    fn closeness(&self, listed: &Self) -> Closeness {
        let is_long_kana =
            listed.letters.chars().filter(|&letter| kana::is_kana(letter)).count() >= SLIP_KANA;
        if self.letters != listed.letters || self.letters.is_empty() {
            let is_slip = is_long_kana && strsim::osa_distance(&self.letters, &listed.letters) == 1;
            return if is_slip { Closeness::Near(Slip::Spelling) } else { Closeness::Wrong };
        }
        if listed.tones.is_empty() || self.tones == listed.tones {
            Closeness::Right
        } else {
            Closeness::Near(Slip::Tone)
        }
    }
}
