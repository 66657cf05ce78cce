//! Version 2 of the records, in which a best has a mode and may be for Trails.

use std::time::Duration;

use serde_json::{Value, json};

/// Makes version 3 of them.
pub fn migrate(mut records: Value) -> Option<Value> {
    for best in records.get_mut("bests")?.as_array_mut()? {
        let mode = take(best, "mode")?;
        let kind = if take(best, "trails")?.as_bool()? { json!("trails") } else { mode };
        let (category, difficulty) = (take(best, "category")?, take(best, "difficulty")?);
        best["contest"] = json!({"category": category, "difficulty": difficulty, "kind": kind});
        best["time"] = take_time(best)?;
    }
    for game in records.get_mut("recent")?.as_array_mut()? {
        game["occasion"] = take(game, "kind")?;
    }
    for day in records.get_mut("daily")?.as_object_mut()?.values_mut() {
        (day["is_late"], day["is_revealed"]) = (take(day, "late")?, take(day, "revealed")?);
    }
    for best in records.get_mut("journey")?.as_object_mut()?.values_mut() {
        if !best.is_null() {
            best["time"] = take_time(best)?;
        }
    }
    let mut take = |name| take(&mut records, name);
    let wins = json!({"current": take("wins_in_a_row")?, "longest": take("most_wins_in_a_row")?});
    let rush = json!({"played": take("rushes_played")?, "best": take("best_rushes")?});
    take("version");
    (records["wins_in_a_row"], records["rush"]) = (wins, rush);
    Some(records)
}

fn take(object: &mut Value, name: &str) -> Option<Value> {
    object.as_object_mut()?.remove(name)
}

fn take_time(object: &mut Value) -> Option<Value> {
    Some(json!(Duration::from_millis(take(object, "millis")?.as_u64()?)))
}
