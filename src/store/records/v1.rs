//! Version 1 of the records, from before there were chains and stars.

use serde_json::{Value, json};

/// Makes version 2 of them. Every score is marked as an earlier one.
pub fn migrate(mut records: Value) -> Option<Value> {
    for best in records.get_mut("bests")?.as_array_mut()? {
        let score = best.get("score")?.clone();
        add(best, json!({"trails": false, "score": null, "earlier_score": score, "stars": 0}))?;
    }
    for game in records.get_mut("recent")?.as_array_mut()? {
        add(game, json!({"kind": "earlier", "stars": 0, "words": 0}))?;
    }
    for day in records.get_mut("daily")?.as_object_mut()?.values_mut() {
        add(day, json!({"stars": null, "late": false, "revealed": false}))?;
    }
    let streak = records["wins_in_a_row"].take();
    let more = json!({
        "wins_in_a_row": streak["current"], "most_wins_in_a_row": streak["longest"],
        "stars": 0, "extras": 0, "journey": {}, "rushes_played": 0, "best_rushes": [], "collected": {},
    });
    add(&mut records, more)?;
    Some(records)
}

fn add(object: &mut Value, mut fields: Value) -> Option<()> {
    object.as_object_mut()?.append(fields.as_object_mut()?);
    Some(())
}
