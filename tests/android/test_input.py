"""Fingers, keys, a mouse and pads, from Android's events to what a game's tick sees."""

import unittest

from builds import apk
from phone import CANCEL, DOWN, GAMEPAD, HOVER_MOVE, MOUSE, MOVE, POINTER_DOWN, POINTER_UP, UP, Phone

# From Android's keycodes.h and input.h.
BACK, DPAD_UP, VOLUME_UP, A, E, Q, APOSTROPHE, AT, BUTTON_A, F1 = 4, 19, 24, 29, 33, 45, 75, 77, 96, 131
V, CTRL_LEFT, F10 = 50, 113, 140
AXIS_X, AXIS_Z, AXIS_HAT_X = 0, 11, 15
SHIFT, CTRL, FLAG_CANCELED = 1, 0x1000, 0x20
# In a window of 480 by 270: on the stick, and on the button for Jump.
STICK, JUMP = (70, 210), (442, 227)


class Input(unittest.TestCase):
    def setUp(self) -> None:
        self.phone = Phone(self, apk("android-probe"), has_gl=0)
        self.phone.launch()
        self.phone.until_told("keys", "")

    def test_each_finger_keeps_its_id_and_a_cancelled_one_is_released(self) -> None:
        phone = self.phone
        phone.touch(DOWN, {4: (200, 20)})
        # The second finger comes first in the list.
        phone.touch(POINTER_DOWN, {1: (300, 40), 4: (200, 20)}, acting=0)
        phone.until(lambda: "150,20" in phone.told("fingers")[-1], "the second finger lands")
        first, second = (finger.split("@")[0] for finger in phone.told("fingers")[-1].split())
        phone.touch(MOVE, {1: (310, 40), 4: (210, 30)})
        phone.until_told("fingers", f"{first}@105,15 {second}@155,20")
        phone.touch(POINTER_UP, {1: (310, 40), 4: (210, 30)}, acting=1, flags=FLAG_CANCELED)
        phone.until_told("fingers", f"{second}@155,20")
        phone.touch(CANCEL, {1: (310, 40)})
        phone.until_told("fingers", "")
        self.assertLessEqual({f"{first}@105,15! {second}@155,20", f"{second}@155,20!"}, set(phone.told("fingers")))

    def test_two_thumbs_run_and_jump_at_once_until_the_focus_goes(self) -> None:
        phone = self.phone
        phone.touch(DOWN, {0: (240, 10)})
        phone.touch(UP, {0: (240, 10)})
        pushed = (STICK[0] + 60, STICK[1])
        phone.touch(DOWN, {0: STICK})
        phone.touch(MOVE, {0: pushed})
        phone.touch(POINTER_DOWN, {0: pushed, 1: JUMP}, acting=1)
        phone.until_told("buttons", "Right Jump")
        phone.do("focus 0")
        phone.until_told("buttons", "")

    def test_keys_go_by_place_back_is_escape_and_the_volume_is_left_to_android(self) -> None:
        phone = self.phone
        # On a French keyboard A is where Q is.
        self.assertTrue(phone.key(A, DOWN, scan=16))
        phone.until_told("keys", "KeyQ")
        phone.key(A, UP, scan=16)
        self.assertTrue(phone.key(BACK, DOWN, scan=158))
        phone.until_told("keys", "Escape")
        phone.until_told("buttons", "Pause")
        self.assertTrue(phone.key(BACK, UP, scan=158))
        self.assertFalse(phone.key(VOLUME_UP, DOWN, scan=115))
        phone.key(DPAD_UP, DOWN)
        phone.until_told("keys", "ArrowUp")
        phone.go_home()
        phone.come_back()
        phone.until_told("keys", "")

    def test_text_has_shift_repeats_and_dead_keys_and_brings_up_the_keyboard(self) -> None:
        phone = self.phone
        phone.press(F1)
        phone.until_figure("keyboard_shown", 1)
        phone.press(Q, meta=SHIFT)
        for action, repeat in (DOWN, 0), (DOWN, 1), (UP, 0):
            phone.key(A, action, repeat=repeat)
        for code in APOSTROPHE, E, AT:
            phone.press(code)
        phone.until_told("typed", "Qaaé@")
        phone.press(F10)
        phone.until_told("copied", "Qaaé@")
        phone.key(CTRL_LEFT, DOWN)
        phone.press(V, meta=CTRL)
        phone.until_told("typed", "Qaaé@Qaaé@")
        phone.press(F1)
        phone.until_figure("keyboard_shown", 0)

    def test_the_keyboard_takes_from_the_safe_area_and_comes_back_at_a_tap(self) -> None:
        for api in 26, 35:
            phone = Phone(self, apk("android-probe"), has_gl=0, api=api, keyboard_height=100)
            phone.launch()
            phone.until_told("safe", "0,0 240,135")
            phone.press(F1)
            phone.until_told("safe", "0,0 240,85")
            phone.set(keyboard_shown=0)
            phone.until_told("safe", "0,0 240,135")
            for action in DOWN, UP:
                phone.touch(action, {0: (240, 10)})
            phone.until_figure("keyboard_shown", 1)

    def test_upright_the_controls_work_under_the_picture(self) -> None:
        self.phone.until_more("cpu_frames", 1)
        self.phone.do("resize 240 435")
        self.phone.until(lambda: self.phone.photograph().height == 435, "the picture turns")
        self.phone.touch(DOWN, {0: (206, 397)})
        self.phone.until_told("buttons", "Jump")
        self.phone.until(lambda: self.phone.photograph().at(206, 410)[0] > 100, "the button is lit")

    def test_a_mouse_is_not_a_finger(self) -> None:
        self.phone.do(f"motion {MOUSE} 4 {HOVER_MOVE} 0 0/0 0 100 1 50")
        self.phone.until_told("mouse", "50,25 false")
        self.phone.do(f"motion {MOUSE} 4 {DOWN} 0 2/0 0 100 1 50")
        self.phone.until_told("mouse", "50,25 true")
        self.assertEqual(self.phone.told("fingers"), [""])

    def test_pads_steer_rumble_leave_and_come_back_to_their_players(self) -> None:
        phone = self.phone
        phone.tilt(5, {AXIS_X: 1, AXIS_Z: -1})
        phone.key(BUTTON_A, DOWN, source=GAMEPAD, by=5)
        phone.until_told("buttons", "Right Jump")
        phone.until_told("aim", "-1,0")
        phone.until_logged("vibrate: 200 ms at 255")
        phone.tilt(5, {AXIS_HAT_X: -1})
        phone.until_told("buttons", "Left Jump")
        phone.key(DPAD_UP, DOWN, source=GAMEPAD, by=6)
        phone.until_told("pads", "true true")
        self.assertEqual(phone.told("keys"), [""])

        phone.set(unplugged_device=5)
        phone.until_told("pads", "false true")
        phone.until_told("buttons", "")
        phone.set(unplugged_device=6)
        phone.until_told("pads", "false false")
        phone.key(BUTTON_A, DOWN, source=GAMEPAD, by=106)
        phone.until_told("pads", "false true")
