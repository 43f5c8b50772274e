//! The SGF properties that are a record's tags.

/// The property that holds the tags which SGF has none for, each as `name:value`.
pub(super) const OTHER_TAGS: &str = "TAG";

const NAMES: &[(&str, &str)] = &[
    ("EV", "event"),
    ("RO", "round"),
    ("DT", "date"),
    ("PC", "place"),
    ("BR", "black_rank"),
    ("WR", "white_rank"),
    ("BT", "black_team"),
    ("WT", "white_team"),
    ("GN", "name"),
    ("GC", "summary"),
    ("ON", "opening"),
    ("TM", "time_control"),
    ("OT", "overtime"),
    ("SO", "source"),
    ("AN", "annotator"),
    ("US", "user"),
    ("CP", "copyright"),
    ("AP", "application"),
];

/// The properties that the record has a field for, and those that describe a node and not the game.
const NO_TAGS: &str = "B W AB AW AE PL SZ RU RE PB PW C GM FF CA TAG QPR QSLW \
    N LB TR SQ CR MA SL AR LN DD VW FG PM MN BL WL OB OW V DM GB GW UC HO BM DO IT TE KO";

pub(super) fn shared_name(property: &str) -> Option<&'static str> {
    NAMES.iter().find(|&&(own, _)| own == property).map(|&(_, name)| name)
}

/// FF[4] allows only capital letters in a name. Other parsers refuse a whole file that has `5A`.
pub(super) fn is_valid_name(property: &str) -> bool {
    (1..=64).contains(&property.len()) && property.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// Whether a property that we do not know is a tag under its own name, if it stands in the root.
pub(super) fn keeps_its_name(property: &str) -> bool {
    let is_known = shared_name(property).is_some() || NO_TAGS.split(' ').any(|own| own == property);
    is_valid_name(property) && !is_known
}

pub(super) fn property_of(tag: &str) -> Option<&str> {
    let shared = NAMES.iter().find(|&&(_, name)| name == tag).map(|&(property, _)| property);
    shared.or(keeps_its_name(tag).then_some(tag))
}

/// The value as FF[4] allows it in this property, if it can be put so.
pub(super) fn valid_value(property: &str, value: &str) -> Option<String> {
    match property {
        "DT" if is_dates(value) => Some(value.into()),
        // The date may have other separators, lack its zeros, and end in a time: `2021.1.7 10:00`.
        "DT" => {
            let parts = value.split([' ', 'T', '日']).next()?.split(['-', '.', '/', '年', '月']);
            let date = Vec::from_iter(parts.map(|part| format!("{part:0>2}"))).join("-");
            is_dates(&date).then_some(date)
        }
        // Seconds.
        "TM" => is_number(value).then(|| value.into()),
        _ => Some(value.into()),
    }
}

/// Whether FF[4] allows these words in `RE`.
pub(super) fn is_valid_result(words: &str) -> bool {
    let reasons = ["", "R", "Resign", "T", "Time", "F", "Forfeit"];
    let is_margin = |margin: &str| reasons.contains(&margin) || is_number(margin);
    words == "Void" || words.strip_prefix("B+").or(words.strip_prefix("W+")).is_some_and(is_margin)
}

/// `2026`, `2026-01` or `2026-01-02`, and after commas more of those, or of their ends.
fn is_dates(text: &str) -> bool {
    let is_up_to =
        |most, part: &str| part.len() == 2 && is_digits(part) && ("01"..=most).contains(&part);
    let last_day = |month: Option<&&str>| match month {
        Some(&"02") => "29",
        Some(&("04" | "06" | "09" | "11")) => "30",
        _ => "31",
    };
    text.split(',').enumerate().all(|(nth, date)| match Vec::from_iter(date.splitn(4, '-'))[..] {
        [year, ref rest @ ..] if year.len() == 4 && is_digits(year) && rest.len() <= 2 => {
            rest.iter().zip(["12", last_day(rest.first())]).all(|(part, most)| is_up_to(most, part))
        }
        [month, day] => nth > 0 && is_up_to("12", month) && is_up_to("31", day),
        [day] => nth > 0 && is_up_to("31", day),
        _ => false,
    })
}

fn is_number(text: &str) -> bool {
    text.splitn(2, '.').all(is_digits)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
