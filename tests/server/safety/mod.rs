//! Sizes, rates, caps, headers and secrets.

mod caps;
// Elsewhere only one loopback address works.
#[cfg(target_os = "linux")]
mod connections;
mod headers;
mod rates;
mod secrets;
mod sizes;

use std::{ops::Range, time::Duration};

use futures_util::future::join_all;

use crate::support::Answer;

/// Checks a refusal for a rate or a cap, and gives its `Retry-After`.
#[track_caller]
fn limited(answer: &Answer, cause: &str) -> Duration {
    let detail = answer.refused(429, "rate_limited");
    assert!(detail.contains(cause), "{detail}");
    let seconds = answer.headers["retry-after"].to_str().unwrap();
    assert!(detail.ends_with(&format!("try again in {seconds} s")));
    Duration::from_secs(seconds.parse().unwrap())
}

/// Asks until the answer is 429, several at a time so that even a slow machine outruns the rate.
async fn exhaust(allowed: Range<usize>, ask: impl AsyncFn(usize) -> Answer) -> Answer {
    let mut passed = 0;
    while passed < allowed.end {
        let answers = join_all((passed..passed + 16).map(|number| ask(number))).await;
        let (mut refused, others): (Vec<_>, _) = answers.into_iter().partition(|a| a.status == 429);
        passed += others.len();
        if let Some(answer) = refused.pop() {
            assert!(passed >= allowed.start, "after {passed}: {}", answer.text);
            return answer;
        }
    }
    panic!("not refused after {passed}");
}
