//! Which run of a tournament this tab came from, so that it can return there if the later one is deleted.

use crate::platform::storage::EARLIER_RUNS;

pub fn remember(later: &str, earlier: &str) {
    if earlier_run(later).as_deref() != Some(earlier) {
        let mut lines = EARLIER_RUNS.lines();
        lines.insert(0, format!("{later} {earlier}"));
        EARLIER_RUNS.set_lines(&lines);
    }
}

pub fn earlier_run(later: &str) -> Option<String> {
    EARLIER_RUNS.lines().iter().find_map(|line| Some(line.strip_prefix(later)?.strip_prefix(' ')?.to_owned()))
}

#[test]
fn each_run_leads_back_to_the_one_that_last_led_to_it() {
    remember("B", "A");
    remember("C", "B");
    assert_eq!(["A", "B", "C"].map(earlier_run), [None, Some("A".to_owned()), Some("B".to_owned())]);
    remember("C", "A");
    assert_eq!(earlier_run("C").unwrap(), "A");
}
