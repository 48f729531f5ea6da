use proptest::prelude::*;

use super::*;
use crate::entities::setting::{Region, Setting};
use crate::{Extractor, Model};

/// 2027-03-10, a Wednesday, at nine.
const START: i64 = 20_887 * 1440 + 540;

thread_local! {
    static ENGLISH: Extractor = Extractor::new(Model::shipped("en").unwrap()).unwrap();
}

fn read(text: &str, minutes: i64) -> Reading {
    let setting = Setting { now: DateTime::from_local_minutes(START + minutes), region: Region::parse("GB").unwrap() };
    ENGLISH.with(Extractor::clone).triage(text, &setting).unwrap().1
}

/// Links messages that are each `from: text`, so many minutes apart.
fn link(messages: &[&str], apart: i64) -> Vec<Appointment> {
    let mut thread = Thread::default();
    for (index, message) in (0..).zip(messages) {
        let (from, text) = message.split_once(": ").unwrap();
        thread.add(from, &read(text, index * apart));
    }
    thread.finish()
}

#[track_caller]
fn check(messages: &[&str], wanted: &[&str]) {
    let show = |found: &Appointment| {
        format!("{} {}", &found.date.iso()[8..], found.time.map_or("-".into(), |time| time.iso()))
    };
    assert_eq!(link(messages, 2).iter().map(show).collect::<Vec<_>>(), wanted, "{messages:?}");
}

#[test]
fn details_are_gathered_and_the_last_change_holds_the_appointment() {
    let found = link(
        &["Ana: lunch friday with Sarah?", "Ben: sure, where", "Ana: Starbucks at 1", "Ben: make it 2", "Ana: ok"],
        2,
    );
    let [Appointment { schedule: Schedule { date, time, place, .. }, who, messages, last_message, .. }] = &found[..]
    else {
        panic!("{found:?}")
    };
    assert_eq!((date.iso(), time.unwrap().iso()), ("2027-03-12".into(), "14:00".into()));
    assert_eq!((place.as_deref(), &messages[..], *last_message), (Some("Starbucks"), &[0, 2, 3][..], 3));
    assert_eq!(who, &["Ana", "Sarah", "Ben"]);
}

#[test]
fn an_answer_picks_the_whole_of_a_choice() {
    check(&["Ana: can you do monday at 9 or tuesday at 2?", "Ben: tuesday"], &["16 14:00"]);
    check(&["Ana: can you do monday at 9 or tuesday at 2?", "Ben: 2 works"], &["16 14:00"]);
    check(&["Ana: can you do monday at 9 or tuesday at 2?", "Ben: tuesday at 4?"], &["16 16:00"]);
}

#[test]
fn someone_else_staying_away_ends_nothing() {
    check(&["Ana: drinks friday 8pm?", "Ben: Sam can't come"], &["12 20:00"]);
    check(&["Ana: drinks friday 8pm?", "Ben: sorry Ana can't come"], &[]);
}

#[test]
fn the_thread_settles_the_half_of_the_day() {
    check(&["A: dinner on friday?", "B: yes, at 9?"], &["12 21:00"]);
    check(&["A: breakfast on friday?", "B: yes, at 7?"], &["12 07:00"]);
    check(&["A: meet tomorrow at 7pm", "B: make it 8"], &["11 20:00"]);
}

#[test]
fn the_size_of_a_party_is_no_hour() {
    check(&["A: Table for 2 on Friday at 8pm", "B: great"], &["12 20:00"]);
    check(&["A: I booked for 6 on Saturday at 7.30pm", "B: great"], &["13 19:30"]);
}

#[test]
fn a_day_counts_from_its_own_message() {
    assert_eq!(link(&["A: hello", "B: coffee tomorrow?", "A: yes, at 10am"], 15 * 60)[0].date.iso(), "2027-03-12");
}

#[test]
fn cancelling_and_declining_withdraw_a_plan() {
    for excuse in
        ["A: sorry, have to cancel", "A: I have to cancel dinner", "B: I'd like to cancel", "B: I've got to reschedule"]
    {
        check(&["A: dinner friday at 7?", "B: yes", excuse], &[]);
    }
    check(&["A: dinner friday at 7?", "B: I can't make it"], &[]);
    check(&["A: dinner friday at 7?", "B: yes", "B: make it 8 instead", "A: sorry, I have to cancel"], &[]);
    check(&["A: dinner friday at 7?", "B: can't do friday, saturday?"], &["13 19:00"]);
}

#[test]
fn a_plan_outlives_what_is_not_against_it() {
    for reply in ["B: can't wait", "B: I can't do monday", "B: my flight lands at 4", "B: sorry, what time?"] {
        check(&["A: dinner friday at 7?", reply], &["12 19:00"]);
    }
    check(&["A: dinner friday at 7?", "B: can't make it", "C: I'm in"], &["12 19:00"]);
    check(&["A: dinner friday at 7?", "B: yes", "A: make it 9?", "B: no"], &["12 19:00"]);
    check(&["A: dinner friday at 7?", "B: for how many", "A: 4"], &["12 19:00"]);
}

#[test]
fn two_plans_stay_two() {
    let both = ["A: lunch thursday at 1 and dinner saturday at 8?", "B: yes"];
    check(&both, &["11 13:00", "13 20:00"]);
    check(&[both[0], both[1], "A: thursday is cancelled"], &["13 20:00"]);
    check(&[both[0], both[1], "A: can we make it 2 on thursday instead"], &["11 14:00", "13 20:00"]);
}

#[test]
fn a_move_is_remembered_and_a_cancelled_plan_is_kept_as_it_was() {
    let mut thread = Thread::default();
    let messages = [
        ("A", "dinner friday at 7pm?"),
        ("B", "yes"),
        ("A", "can we make it 8?"),
        ("B", "ok"),
        ("A", "dinner is cancelled, sorry"),
    ];
    (0..).zip(messages).for_each(|(minute, (from, text))| thread.add(from, &read(text, minute)));
    let [dinner] = &thread.finish_with_cancelled()[..] else { panic!("not one plan") };
    assert_eq!((dinner.is_cancelled, dinner.is_agreed, dinner.last_message), (true, true, 4));
    let times = dinner.earlier.iter().map(|(before, by)| (before.time.unwrap().iso(), *by));
    assert_eq!((times.collect::<Vec<_>>(), dinner.time.unwrap().iso()), (vec![("19:00".into(), 2)], "20:00".into()));
}

#[test]
fn a_plan_is_moved_by_a_length_of_time_or_within_its_hour() {
    check(&["A: dinner friday at 7?", "B: yes", "A: can we push it back an hour?"], &["12 20:00"]);
    check(&["A: dinner friday at 7?", "B: yes", "A: could we meet half an hour earlier?"], &["12 18:30"]);
    check(&["A: dinner friday at 7?", "B: make it half past"], &["12 19:30"]);
    check(&["A: dinner friday at 7?", "B: yes", "A: can we postpone it until 8?"], &["12 20:00"]);
}

#[test]
fn an_hour_is_a_guess_until_a_word_settles_it() {
    let is_guessed = |messages: &[&str]| link(messages, 2)[0].is_guessed;
    assert!(is_guessed(&["A: shall we meet on friday at 8?", "B: yes"]));
    assert!(!is_guessed(&["A: dinner on friday?", "B: yes, at 8?"]));
    check(&["A: hike on sunday, meet at 8?", "B: ok", "A: I'll pick you up at 7:30", "B: thanks"], &["14 07:30"]);
}

#[test]
fn a_title_says_what_it_is_and_names_no_number() {
    let title = |messages: &[&str]| link(messages, 2).remove(0).title;
    assert_eq!(title(&["Ana: brunch on saturday at 11?"]), "Brunch with Ana");
    assert_eq!(title(&["55512: Your blood test is booked for Mon 22 Mar at 08:20"]), "Blood test");
    assert_eq!(title(&["+447700900123: shall we meet tomorrow at 5pm?"]), "Appointment");
}

#[test]
fn a_notice_is_agreed_and_joins_no_chat() {
    let chat =
        ["Ana: dinner friday at 7?", "Ben: yes", "Clinic: Your appointment has been rescheduled to Friday at 3pm"];
    check(&chat, &["12 19:00", "12 15:00"]);
    assert!(link(&chat, 2).iter().all(|found| found.is_agreed));
    check(&[chat[0], chat[1], "DPD: Your parcel will be delivered on Saturday between 1pm and 2pm"], &["12 19:00"]);
}

#[test]
fn a_call_goes_to_the_number_and_the_name_that_the_caller_gives() {
    let call = |from: &str, text: &str| {
        let setting = Setting { now: DateTime::from_local_minutes(START), region: Region::parse("GB").unwrap() };
        let reading =
            ENGLISH.with(Extractor::clone).triage_from(Sender { from, is_reader: false }, text, &setting).unwrap().1;
        let Call { number, name } = reading.call.unwrap_or_else(|| panic!("{text} is no callback"));
        [number, name].map(Option::unwrap_or_default)
    };
    assert_eq!(call("Mum", "Give me a ring. Jo's new number is 07700 900777"), ["", ""]);
    assert_eq!(call("", "Call me please. My new number is 07700 900777"), ["+447700900777", ""]);
    assert_eq!(call("+919812345670", "call me back on 9876543211"), ["+919876543211", ""]);
    assert_eq!(call("", "Hi Sam, it's Dave the plumber, can you call me on 07700 900123"), ["+447700900123", "Dave"]);
    assert_eq!(call("", "Hi Sam, please call me about Priya"), ["", ""]);
}

#[test]
fn a_model_of_format_1_still_triages() {
    let model = Model::from_bytes(include_bytes!("../../tests/fixtures/format-1/shipped-en.bin")).unwrap();
    let (mut extractor, mut thread) = (Extractor::new(model).unwrap(), Thread::default());
    let setting = Setting { now: DateTime::from_local_minutes(START), region: Region::US };
    for (from, text) in [("Ana", "lunch friday?"), ("Ben", "sure, where"), ("Ana", "nandos at 1"), ("Ben", "make it 2")]
    {
        thread.add(from, &extractor.triage(text, &setting).unwrap().1);
    }
    let [lunch] = &thread.finish()[..] else { panic!("not one plan") };
    assert_eq!((lunch.date.iso(), lunch.time.unwrap().iso()), ("2027-03-12".into(), "14:00".into()));
    assert_eq!((lunch.place.as_deref(), lunch.title.as_str()), (Some("nandos"), "Lunch with Ana, Ben"));
    assert_eq!(extractor.triage("can you call me back", &setting).unwrap().1.kind, Kind::Callback);
}

#[test]
fn a_range_keeps_its_end() {
    assert_eq!(link(&["A: meeting tomorrow 3-5pm"], 0)[0].until.unwrap().iso(), "17:00");
}

#[test]
fn a_model_with_no_classifier_refuses() {
    let mut extractor =
        Extractor::new(Model { later_sections: Default::default(), ..Model::shipped("en").unwrap() }).unwrap();
    let setting = Setting { now: DateTime::from_local_minutes(START), region: Region::US };
    assert!(extractor.triage("hello", &setting).unwrap_err().to_string().contains("not trained to triage"));
}

#[test]
fn the_names_of_the_cues_are_in_their_order() {
    let names: Vec<&str> = Cue::NAMES.split(' ').collect();
    for (cue, name) in [
        (Cue::Break, "break"),
        (Cue::Cancel, "cancel"),
        (Cue::Count, "count"),
        (Cue::Call, "call"),
        (Cue::Venue, "venue"),
        (Cue::Others, "others"),
    ] {
        assert_eq!(names[cue as usize], name);
    }
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn any_thread_gives_appointments_on_its_own_messages_and_never_in_the_past(
        messages in prop::collection::vec(
            "[ABC]: ((lunch|meet|friday|tomorrow|yesterday|at 7|9|3-5pm|in 20 min|cancel|not|ok|and|instead|Sara's|Leeds|[,?\n]|\\PC) ){0,8}",
            0..10,
        ),
        apart in 0i64..2000,
    ) {
        let found = link(&messages.iter().map(String::as_str).collect::<Vec<_>>(), apart);
        for appointment in &found {
            prop_assert!(appointment.last_message < messages.len() && (0.0..=1.0).contains(&appointment.confidence));
            prop_assert!(appointment.messages.is_sorted_by(|a, b| a < b));
            prop_assert!(appointment.date >= DateTime::from_local_minutes(START + apart * appointment.messages[0] as i64).date);
        }
    }
}

#[test]
fn a_name_that_answers_where_is_the_place() {
    let found = link(&["Ana: lunch friday at 1?", "Ben: sure, where", "Ana: Oliver"], 2);
    assert_eq!(found[0].place.as_deref(), Some("Oliver"));
    assert_eq!(found[0].who, ["Ana", "Ben"]);
}

#[test]
fn a_place_that_is_ruled_out_gives_way() {
    let found = link(&["A: meet at the library at 4", "B: the library is shut, we'll be at Starbucks"], 2);
    assert_eq!(found[0].place.as_deref(), Some("Starbucks"));
}

#[test]
fn a_day_that_was_asked_about_waits_for_its_plan() {
    check(&["A: what are you doing saturday", "B: nothing", "A: come over at 6pm"], &["13 18:00"]);
}

#[test]
fn being_on_the_way_moves_nothing() {
    check(&["A: meet at 10am", "B: ok", "A: be there in 10 mins"], &["10 10:00"]);
}

#[test]
fn declining_the_week_declines_the_proposal() {
    check(&["A: lunch friday at 12?", "B: I can't this week"], &[]);
}
