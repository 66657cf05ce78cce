use std::sync::Mutex;

use serde_json::{Value, json};

use super::Engine;

/// Each reply but those of progress, with its bytes as text.
fn replies(task: &str, form: Value, file: &str) -> Vec<(Value, String)> {
    let view = json!({"answers": false, "index": 0});
    let request = json!({"task": task, "view": view, "locale": "en-US", "form": form});
    let sent = Mutex::new(Vec::new());
    Engine::default().answer(
        request.to_string().as_bytes(),
        file.into(),
        Vec::new(),
        &|reply, bytes| {
            sent.lock().unwrap().push((json!(reply), String::from_utf8_lossy(bytes).into_owned()));
        },
    );
    sent.into_inner()
        .unwrap()
        .into_iter()
        .filter(|(reply, _)| reply["kind"] != "progress")
        .collect()
}

fn kinds(replies: &[(Value, String)]) -> Vec<&str> {
    replies.iter().map(|(reply, _)| reply["kind"].as_str().unwrap()).collect()
}

#[test]
fn a_class_set_shows_its_first_page_and_then_counts_them_all() {
    let choices = json!({"level": "three", "lowest_copies": 2, "middle_copies": 3});
    let replies = replies("preview", json!({"text": "otter\nheron", "choices": choices}), "");
    assert_eq!(kinds(&replies), ["form", "glimpse", "page", "done"]);
    let (page, svg) = &replies[2];
    assert_eq!([&page["puzzles"], &page["puzzlePages"], &page["answerPages"]], [6, 6, 2]);
    assert_eq!(page["points"][0].as_f64().unwrap().round(), 612.0);
    assert!(svg.contains(">Puzzle 1 •<") && svg.contains(">OTTER<"));
}

#[test]
fn words_that_cannot_be_read_or_placed_leave_the_form_and_name_no_flag() {
    let too_small = json!({"text": "hippopotamus", "choices": {"size": 6}});
    let pdf = json!({"source": "file", "fileName": "a.pdf"});
    for (form, cause) in [(too_small, "Size 12×12 works"), (pdf, "PDF")] {
        let replies = replies("preview", form, "%PDF-1.7");
        assert_eq!(kinds(&replies), ["form", "refused"]);
        let reason = replies[1].0["reason"].as_str().unwrap();
        assert!(reason.contains(cause) && !reason.contains("--"), "{reason}");
    }
}

#[cfg(feature = "documents")]
#[test]
fn a_picked_list_is_that_list_alone_and_a_swap_keeps_every_language() {
    let file = "# German\n\n|English|German|\n|-|-|\n|cap|Mütze|\n|dog|Hund|\n|egg|Ei|\n\n\
                ## French\n\n|English|French|\n|-|-|\n|hat|chapeau|\n|cat|chat|\n";
    let read = |list: &str, table: &Value| {
        let form = json!({"source": "file", "fileName": "a.md", "list": list, "fileTable": table});
        replies("preview", form, file).remove(0).0["reading"].take()
    };
    assert_eq!(read("German", &json!({}))["lists"].as_array().unwrap().len(), 1);
    let swapped = &read("German", &json!({}))["swapped"];
    let french = read("French", swapped);
    assert_eq!(french["lists"][0]["words"], json!([["chapeau", "hat"], ["chat", "cat"]]));
    assert_eq!(french["columns"][1]["heading"], "French");
}

#[test]
fn version_1_of_the_stored_form_opens_whole() {
    let frozen = include_str!("../../tests/fixtures/frozen/site-form-v1.json");
    let form: Value = serde_json::from_str(frozen).unwrap();
    let file = "Theme,English,Deutsch\nHats,cap,die Mütze\nHats,hat,der Hut\nHats,helmet,der Helm\nPets,dog,der Hund\n";
    let replies = replies("preview", form.clone(), file);
    for field in replies[0].0["fields"].as_array().unwrap() {
        assert_eq!(field["value"], form["choices"][field["key"].as_str().unwrap()]);
    }
    let words = &replies[0].0["reading"]["lists"];
    assert_eq!(words[0]["words"][0], json!(["die Mütze", "cap"]));
    let (_, page) = &replies[replies.len() - 2];
    assert!(page.contains(">cap") && !page.contains("helmet") && !page.contains("dog"));
}

#[test]
fn a_book_has_the_title_of_its_lists_unless_it_is_given_one() {
    let text = "# Waters\n## River\notter\nheron\n## Sea\nwhale\ncoral";
    for (given, printed) in [("", ">Waters<"), ("Tides", ">Tides<")] {
        let form = json!({"text": text, "choices": {"lists": "book", "title": given}});
        let (_, svg) = &replies("preview", form, "")[1];
        assert!(svg.contains(printed), "{given}");
    }
}
