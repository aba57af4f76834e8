//! A screen with every kind of widget.

use std::collections::BTreeMap;

use hoiho_core::input::DeviceEvent;

use super::*;

type Run = Headless<Shop>;

#[state]
#[derive(Default)]
struct Shop {
    ui: Ui,
    tab: u8,
    /// What was last chosen.
    said: String,
    gold: f32,
    is_loud: bool,
    size: u8,
    name: String,
    shelf: [Option<u8>; 4],
    is_talking: bool,
    jumps: u32,
    areas: BTreeMap<String, Rect>,
}

impl Game for Shop {
    fn update(&mut self, tick: &Tick) {
        tick.show_touch_controls(false);
        let (mut ui, mut said) = (self.ui.update(tick), None);
        let mut note =
            |ui: &hoiho::Widgets, name: &str| self.areas.extend(ui.area().map(|area| (name.to_owned(), area)));
        ui.at(Anchor::TOP_RIGHT, |ui| ui.bar(self.gold / 10.0));
        note(&ui, "corner");
        ui.panel("Shop", |ui| {
            ui.tabs(&mut self.tab, &[(0, "Wares"), (1, "Options"), (2, "Ledger")]);
            note(ui, "tabs");
            match self.tab {
                0 => {
                    let shelf = ui.slots(4, &mut self.shelf, |cell, ware| cell.label(ware).draggable());
                    said = shelf
                        .thrown
                        .map(|cell| format!("threw {cell}"))
                        .or(shelf.moved.map(|cells| format!("{cells:?}")));
                    note(ui, "shelf");
                    ui.row(|ui| {
                        if ui.tooltip("Costs <color=gold>5").markup().enabled(self.gold >= 5.0).button("Buy") {
                            said = Some("bought".to_owned());
                        }
                        note(ui, "buy");
                        self.is_talking |= ui.card(|ui| ["Talk", "to her"].iter().for_each(|line| ui.text(line)));
                        if ui.confirm("Burn", "Burn the shop down?") {
                            said = Some("burnt".to_owned());
                        }
                    });
                }
                1 => {
                    ui.slider("Gold", &mut self.gold, 0.0..=10.0);
                    note(ui, "gold");
                    ui.switch("Loud", &mut self.is_loud);
                    ui.choice("Size", &mut self.size, &[(0, "Small"), (1, "Large")]);
                    ui.text_field("Name", &mut self.name, 30);
                }
                _ => {
                    ui.scroll(80.0, |ui| {
                        said = (0..30)
                            .filter(|line| ui.button(format_args!("Line {line}")))
                            .last()
                            .map(|it| it.to_string());
                    });
                    note(ui, "ledger");
                }
            }
        });
        let speech = "Welcome.<page>What will it be?";
        if self.is_talking
            && let Some(answer) =
                ui.markup().dialogue_with("Mia", speech, &["Tea", &"<b>Fish</>, and more fish. ".repeat(4)])
        {
            (said, self.is_talking) = (Some(format!("answer {answer}")), false);
        }
        if ui.back() {
            said = Some("left".to_owned());
        }
        self.said = said.unwrap_or(std::mem::take(&mut self.said));
        self.jumps += u32::from(tick.any_player().pressed(Button::Jump));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::GRAY);
        canvas.ui(&self.ui);
    }
}

fn shop_of(ui: Ui, width: u32, height: u32) -> Run {
    let shop = Shop { ui, shelf: [Some(7), Some(8), None, None], gold: 4.0, ..Shop::default() };
    let mut run =
        Headless::start(hoiho::app!(Config::new("Shop").size(width, height), move |_| shop.clone()), &["--sync-test"]);
    run.run(2).move_mouse(Vec2::ONE).run(20);
    run
}

fn shop() -> Run {
    shop_of(Ui::default(), 320, 180)
}

fn keys<'a>(run: &'a mut Run, keys: &[Key]) -> &'a Shop {
    keys.iter().fold(run, |run, key| run.tap(*key).run(1)).game()
}

/// A point some way across a widget.
fn on(run: &Run, name: &str, across: f32) -> Vec2 {
    let area = run.game().areas[name];
    vec2(area.min.x + area.width() * across, area.center().y)
}

fn drag(run: &mut Run, from: Vec2, to: Vec2) -> &Shop {
    run.move_mouse(from)
        .press_mouse(MouseButton::Left)
        .run(1)
        .move_mouse(to)
        .run(1)
        .release_mouse(MouseButton::Left)
        .run(3)
        .game()
}

fn click<'a>(run: &'a mut Run, name: &str, across: f32) -> &'a Shop {
    let place = on(run, name, across);
    drag(run, place, place)
}

use Key::{ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, ArrowUp as Up, Enter, Escape};

#[test]
fn each_tab_looks_as_it_should() {
    let mut run = shop();
    keys(&mut run, &[Down, Down, Left, Left]);
    run.run(30).assert_picture("tests/menus/pictures/wares.png");
    run.tap(Key::PageDown).run(30).assert_picture("tests/menus/pictures/options.png");
}

#[test]
fn the_arrows_go_to_what_lies_that_way_and_a_disabled_button_does_nothing() {
    let mut run = shop();
    let focus = [Down, Left, Left, Down, Right, Right, Right].map(|key| run.tap(key).game().ui.focus().to_owned());
    assert_eq!(focus, ["", "8", "7", "Buy", "", "Burn", "Burn"]);
    assert_eq!(keys(&mut run, &[Left, Left, Key::Space]).said, "");
    run.game_mut().gold = 5.0;
    let shop = keys(run.run(1), &[Key::Space]);
    assert_eq!((&*shop.said, shop.jumps), ("bought", 0));
}

#[test]
fn tabs_turn_by_arrows_shoulders_and_clicks_and_their_rows_change_values() {
    let mut run = shop();
    assert_eq!(click(&mut run, "tabs", 0.9).tab, 2);
    assert_eq!(run.plug(1).run(1).press_pad(1, PadButton::LeftBumper).run(1).game().tab, 1);
    assert_eq!(keys(&mut run, &[Right, Left, Down, Right, Down, Enter, Down, Left, Down, Enter]).gold, 4.5);
    let shop = keys(run.type_text("Al").run(1), &[Enter]);
    assert_eq!((shop.tab, shop.is_loud, shop.size, &*shop.name), (1, true, 1, "Al"));
    let start = on(&run, "gold", 0.7);
    assert_eq!(drag(&mut run, start, vec2(319.0, 0.0)).gold, 10.0);
}

#[test]
fn a_question_begins_on_no_and_shuts_out_the_rest() {
    let mut run = shop();
    assert!(keys(&mut run, &[Down, Down, Right, Right, Enter, Up, Key::PageDown]).ui.focus().contains("No"));
    assert_eq!(click(&mut run, "tabs", 0.9).tab, 0);
    for (answer, said) in
        [(&[Escape][..], ""), (&[Enter, Enter], ""), (&[Enter, Right, Enter], "burnt"), (&[Escape], "left")]
    {
        let shop = keys(&mut run, answer);
        assert_eq!((&*shop.said, shop.ui.focus()), (said, "Burn"));
    }
}

#[test]
fn a_dialogue_shows_each_page_whole_before_it_goes_on_and_then_offers_its_answers() {
    let mut run = shop();
    run.game_mut().is_talking = true;
    let focus = [(); 4].map(|()| run.tap(Enter).run(1).game().ui.focus() == "Tea");
    assert_eq!(focus, [false, false, false, true], "the first came before the box");
    run.run(20).assert_picture("tests/menus/pictures/dialogue.png");
    assert_eq!(keys(&mut run, &[Escape, Down, Enter]).said, "answer 1");
}

#[test]
fn a_list_scrolls_with_the_focus_the_wheel_and_a_finger() {
    let mut run = shop();
    let top = |run: &Run| run.game().areas["ledger"].min + 8.0;
    keys(&mut run, &[Left]);
    assert_eq!(keys(run.hold(Down, 300), &[Enter]).said, "29");
    let (place, chosen) = (top(&run), |shop: &Shop| shop.said.parse::<u32>().unwrap());
    assert_eq!(chosen(drag(run.run(30), place, place)), 26);
    assert_eq!(chosen(drag(run.turn_wheel(99).run(40), place, place)), 0);
    let below = place + vec2(0.0, 63.0);
    assert_eq!(chosen(run.touch(1, below).run(1).drag(1, place).run(1).lift(1, place).run(40).game()), 0);
    assert_eq!(chosen(run.touch(1, place).run(1).lift(1, place).run(1).game()), 3);
}

#[test]
fn a_thing_changes_places_is_thrown_away_or_stays() {
    let mut run = shop();
    let [first, second, tabs] =
        [("shelf", 0.25), ("shelf", 0.42), ("tabs", 0.5)].map(|(name, share)| on(&run, name, share));
    assert_eq!(drag(&mut run, first, second).shelf, [Some(8), Some(7), None, None]);
    let beside = on(&run, "tabs", 1.0) + vec2(16.0, 0.0);
    assert_eq!([tabs, beside].map(|place| drag(&mut run, first, place).said.clone()), ["(0, 1)"; 2]);
    assert_eq!(keys(&mut run, &[Enter, Right, Right, Escape]).said, "(0, 1)", "going back only puts it down");
    let shop = drag(&mut run, second, vec2(5.0, 170.0));
    assert_eq!((&*shop.said, shop.shelf), ("threw 1", [Some(8), Some(7), None, None]));
}

#[test]
fn buttons_during_play_leave_the_keys_to_the_game() {
    let mut run = shop_of(Ui::default().pointer_only(), 320, 180);
    let shop = keys(&mut run, &[Right, Key::Space]);
    assert_eq!((shop.tab, shop.jumps, shop.ui.covers_pointer()), (0, 1, false));
    let shop = click(&mut run, "tabs", 0.5);
    assert!(shop.tab == 1 && shop.ui.covers_pointer());
}

#[state]
#[derive(Default)]
struct Builder {
    ui: Ui,
    built: u32,
    name: String,
    taps: Vec<Vec2>,
}

impl Game for Builder {
    fn update(&mut self, tick: &Tick) {
        tick.show_touch_controls(false);
        let mut ui = self.ui.update(tick);
        ui.confirm("Leave", "Really?");
        self.built += u32::from(ui.enabled(self.built < 2).shortcut(tick.pressed(Key::KeyB)).button("Build"));
        ui.text_field("Name", &mut self.name, 8);
        self.taps.extend(tick.taps());
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.ui(&self.ui);
    }
}

fn builder() -> Headless<Builder> {
    let mut run =
        Headless::start(hoiho::app!(Config::new("Builder").size(320, 180), |_| Builder::default()), &["--sync-test"]);
    run.run(2);
    run
}

#[test]
fn a_tap_on_a_widget_is_no_tap_on_the_world() {
    let (mut run, button, world) = (builder(), vec2(160.0, 90.0), vec2(10.0, 10.0));
    run.click(button).run(1).tap_at(button).run(1).click(world).run(1).tap_at(world).run(1);
    assert_eq!((run.game().built, &*run.game().taps), (2, &[world, world][..]));
}

#[test]
fn a_shortcut_chooses_its_widget_whenever_a_click_could() {
    let mut run = builder();
    let mut built_after = |keys: &[Key]| keys.iter().fold(&mut run, |run, key| run.tap(*key).run(1)).game().built;
    assert_eq!(built_after(&[Key::KeyB]), 1);
    assert_eq!(built_after(&[Enter, Key::KeyB, Escape]), 1, "a question is open");
    assert_eq!(built_after(&[Down, Down, Enter, Key::KeyB, Enter]), 1, "the player types");
    assert_eq!(built_after(&[Key::KeyB, Key::KeyB]), 2, "it becomes disabled");
}

#[test]
fn all_of_it_keeps_to_the_safe_area() {
    let (mut run, safe) = (shop(), Rect::new(40.0, 10.0, 200.0, 150.0));
    let areas = &run.event(DeviceEvent::SafeArea(safe)).run(3).game().areas;
    assert!(
        areas.len() == 4 && areas.values().all(|area| safe.contains(area.min) && safe.contains(area.max)),
        "{areas:?}"
    );
}

#[test]
fn what_can_be_tapped_grows_to_a_finger_or_near_it() {
    let lowest = |finger: f32| {
        let mut run = shop_of(Ui::default(), 480, 400);
        let areas = &run.set_finger_size(finger).run(3).game().areas;
        areas["tabs"].height()
    };
    assert_eq!([0.0, 30.0, 200.0].map(lowest), [18.0, 30.0, 140.0]);
}

#[test]
fn a_monkey_breaks_nothing_on_a_screen_of_any_size() {
    for (seed, (width, height)) in (0..).zip([(320, 180), (100, 60), (9, 9), (160, 400)]) {
        let has_its_wares = |shop: &Shop| assert_eq!(shop.shelf.iter().flatten().sum::<u8>(), 15);
        shop_of(Ui::default(), width, height).monkey(1500, Monkey::new(seed).check(has_its_wares));
    }
}
