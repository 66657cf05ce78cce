//! The clock of a game. It is handed the time, and never looks for itself.

use std::time::{Duration, Instant};
use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// How long a game may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TimeLimit {
    #[default]
    Off,
    Seconds(u32),
}

impl TimeLimit {
    const MAX_SECONDS: u32 = 100 * 60 * 60;

    pub fn duration(self) -> Option<Duration> {
        match self {
            Self::Off => None,
            Self::Seconds(seconds) => Some(Duration::from_secs(seconds.into())),
        }
    }
}

impl From<Duration> for TimeLimit {
    fn from(duration: Duration) -> Self {
        Self::Seconds(duration.as_secs().min(Self::MAX_SECONDS.into()) as u32)
    }
}

impl FromStr for TimeLimit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("off") {
            return Ok(Self::Off);
        }
        match seconds_in(text) {
            Some(seconds @ 1..=Self::MAX_SECONDS) => Ok(Self::Seconds(seconds)),
            _ => Err("expected seconds or M:SS, from 1 second to 100 hours, or off"),
        }
    }
}

fn seconds_in(text: &str) -> Option<u32> {
    let Some((minutes, seconds)) = text.split_once(':') else { return text.parse().ok() };
    let (minutes, seconds): (u16, u32) = (minutes.parse().ok()?, seconds.parse().ok()?);
    (seconds < 60).then(|| 60 * u32::from(minutes) + seconds)
}

impl fmt::Display for TimeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.duration() {
            None => f.pad("off"),
            Some(duration) => Minutes(duration).fmt(f),
        }
    }
}

/// Shows a duration as `M:SS`.
pub struct Minutes(pub Duration);

impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}:{:02}", self.0.as_secs() / 60, self.0.as_secs() % 60))
    }
}

/// Times are stored so, and nothing may change by being stored.
pub(super) fn whole_millis(time: Duration) -> Duration {
    Duration::from_millis(time.as_millis() as u64)
}

/// A stopwatch with a limit, which play can move by whole seconds.
#[derive(Clone, Copy, Debug)]
pub struct Countdown {
    limit: TimeLimit,
    elapsed: Duration,
    gained: Duration,
    lost: Duration,
    /// When it was last told the time, if it is running.
    last_tick: Option<Instant>,
}

impl Countdown {
    /// Where a clock with no limit stops, so that no sum of times can overflow.
    const LONGEST: Duration = Duration::from_hours(100_000);

    /// A stopped clock.
    pub(super) fn new(limit: TimeLimit) -> Self {
        let none = Duration::ZERO;
        Self { limit, elapsed: none, gained: none, lost: none, last_tick: None }
    }

    /// Takes the time, and whether to run from now on. Returns the time that it should be advanced to.
    pub(super) fn lap(&mut self, running: bool, now: Instant) -> Duration {
        let last_tick = std::mem::replace(&mut self.last_tick, running.then_some(now));
        self.elapsed.saturating_add(now.saturating_duration_since(last_tick.unwrap_or(now)))
    }

    /// The clock never runs back, nor past its end.
    pub(super) fn advance_to(&mut self, elapsed: Duration) {
        self.elapsed = elapsed.min(self.end().unwrap_or(Self::LONGEST)).max(self.elapsed);
    }

    fn end(&self) -> Option<Duration> {
        Some(self.limit.duration()? + self.gained - self.lost)
    }

    /// Returns the seconds that were added: none if there is no limit.
    pub(super) fn gain(&mut self, seconds: u32) -> u32 {
        let seconds = if self.limit == TimeLimit::Off { 0 } else { seconds };
        self.gained += Duration::from_secs(seconds.into());
        seconds
    }

    /// Returns the seconds that were taken: no more than were left.
    pub(super) fn lose(&mut self, seconds: u32) -> u32 {
        let seconds = self.left().map_or(0, |left| seconds.min(left.as_secs() as u32));
        self.lost += Duration::from_secs(seconds.into());
        seconds
    }

    /// Goes on as a stopwatch, from the next time that it is set running.
    pub(super) fn lift_limit(&mut self) {
        (self.limit, self.last_tick) = (TimeLimit::Off, None);
    }

    pub fn limit(&self) -> TimeLimit {
        self.limit
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The time left, rounded up, so that it shows 0:00 only when it is over.
    pub fn left(&self) -> Option<Duration> {
        Some(self.end()?.saturating_sub(Duration::from_secs(self.elapsed.as_secs())))
    }

    /// What a clock shows: the time left, or with no limit the time played.
    pub fn face(&self) -> Duration {
        self.left().unwrap_or(self.elapsed)
    }

    /// The time that has been taken off the clock.
    pub fn lost(&self) -> Duration {
        self.lost
    }

    pub fn is_up(&self) -> bool {
        self.left() == Some(Duration::ZERO)
    }

    /// Whether the last quarter of the time has begun, taken as 10 to 30 seconds.
    pub fn is_low(&self) -> bool {
        let (least, most) = (Duration::from_secs(10), Duration::from_secs(30));
        let warning = self.limit.duration().map(|limit| (limit / 4).clamp(least, most));
        self.left().zip(warning).is_some_and(|(left, warning)| left <= warning)
    }

    /// When the face of the clock next changes, if it is running.
    pub fn next_second(&self) -> Option<Instant> {
        let into_second = Duration::from_nanos(self.elapsed.subsec_nanos().into());
        Some(self.last_tick? + (Duration::from_secs(1) - into_second))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_is_seconds_or_minutes_or_off() {
        assert_eq!("90".parse(), Ok(TimeLimit::Seconds(90)));
        assert_eq!("1:30".parse(), Ok(TimeLimit::Seconds(90)));
        assert_eq!("OFF".parse(), Ok(TimeLimit::Off));
        for bad in ["0", "1:60", "-5", "1:", "soon", "99999999999"] {
            assert!(bad.parse::<TimeLimit>().is_err(), "{bad}");
        }
    }

    #[test]
    fn the_clock_counts_only_while_it_runs_and_stops_at_zero() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let mut clock = Countdown::new(TimeLimit::Seconds(120));
        let tick = |clock: &mut Countdown, running, millis| {
            let elapsed = clock.lap(running, at(millis));
            clock.advance_to(elapsed);
        };
        tick(&mut clock, true, 0);
        tick(&mut clock, false, 1_400);
        tick(&mut clock, true, 50_000);
        assert_eq!(Minutes(clock.left().unwrap()).to_string(), "1:59");
        assert_eq!(clock.next_second(), Some(at(50_600)));
        assert!(!clock.is_low());

        tick(&mut clock, true, 168_599);
        assert!(clock.is_low() && !clock.is_up());
        tick(&mut clock, true, 999_000);
        assert!(clock.is_up());
        assert_eq!(clock.elapsed(), Duration::from_secs(120));
    }
}
