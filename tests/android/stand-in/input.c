// AInputQueue and its events. One event is under way at a time, and the game must finish it.
#include <android/input.h>
#include <errno.h>
#include <sys/eventfd.h>

#include "phone.h"

enum { MOST_POINTERS = 10, AXES = 48, PATIENCE_IN_MILLISECONDS = 120000 };

struct AInputEvent {
    int type, source, device, action, flags;
    int code, scan_code, meta, repeats;
    int buttons;
    size_t count;
    struct {
        int id;
        float axes[AXES];
    } pointers[MOST_POINTERS];
};
struct AInputQueue {
    int bell;
    ALooper *looper;
    AInputEvent *_Atomic waiting, *_Atomic taken;
    _Atomic bool finished, handled, destroyed;
};

AInputQueue *queue_create(void) {
    AInputQueue *queue = calloc(1, sizeof *queue);
    queue->bell = eventfd(0, EFD_NONBLOCK);
    return queue;
}

void queue_destroy(AInputQueue *queue) {
    REQUIRE(!queue->looper, "the input queue is still attached after onInputQueueDestroyed");
    queue->destroyed = true;
    close(queue->bell);
}

static bool deliver(AInputQueue *queue, AInputEvent *event) {
    queue->finished = false;
    queue->waiting = event;
    eventfd_write(queue->bell, 1);
    for (int waited = 0; !queue->finished; waited++) {
        REQUIRE(waited < PATIENCE_IN_MILLISECONDS, "Application Not Responding: an input event is not finished");
        usleep(1000);
    }
    return queue->handled;
}

// SOURCE DEVICE ACTION CODE SCAN_CODE META REPEATS
bool queue_key(AInputQueue *queue, char *description) {
    AInputEvent event = {.type = AINPUT_EVENT_TYPE_KEY};
    int found = sscanf(description, "%d %d %d %d %d %d %d", &event.source, &event.device, &event.action, &event.code,
                       &event.scan_code, &event.meta, &event.repeats);
    REQUIRE(found == 7, "no key: %s", description);
    return deliver(queue, &event);
}

// SOURCE DEVICE ACTION FLAGS BUTTONS, then for each pointer: / ID AXIS VALUE AXIS VALUE ...
bool queue_motion(AInputQueue *queue, char *description) {
    AInputEvent event = {.type = AINPUT_EVENT_TYPE_MOTION};
    sscanf(strsep(&description, "/"), "%d %d %d %d %d", &event.source, &event.device, &event.action, &event.flags,
           &event.buttons);
    for (char *numbers; (numbers = strsep(&description, "/")); event.count++) {
        event.pointers[event.count].id = strtol(numbers, &numbers, 10);
        while (numbers[strspn(numbers, " ")]) {
            long axis = strtol(numbers, &numbers, 10);
            event.pointers[event.count].axes[axis] = strtof(numbers, &numbers);
        }
    }
    return deliver(queue, &event);
}

static AInputQueue *alive(AInputQueue *queue) {
    REQUIRE(!queue->destroyed, "an input queue is used after onInputQueueDestroyed");
    return queue;
}

void AInputQueue_attachLooper(AInputQueue *queue, ALooper *looper, int id, ALooper_callbackFunc callback, void *data) {
    ALooper_addFd(alive(queue)->looper = looper, queue->bell, id, ALOOPER_EVENT_INPUT, callback, data);
}

void AInputQueue_detachLooper(AInputQueue *queue) {
    if (alive(queue)->looper) ALooper_removeFd(queue->looper, queue->bell);
    queue->looper = NULL;
}

int32_t AInputQueue_getEvent(AInputQueue *queue, AInputEvent **event) {
    eventfd_t rings;
    if (eventfd_read(alive(queue)->bell, &rings) < 0) return -EAGAIN;
    *event = queue->taken = queue->waiting;
    return 0;
}

int32_t AInputQueue_preDispatchEvent(AInputQueue *queue, AInputEvent *event) { return 0; }

void AInputQueue_finishEvent(AInputQueue *queue, AInputEvent *event, int handled) {
    REQUIRE(event && event == alive(queue)->taken, "an event is finished twice");
    queue->taken = NULL;
    queue->handled = handled;
    queue->finished = true;
}

static const AInputEvent *of_type(const AInputEvent *event, int type) {
    REQUIRE(event->type == type, "a key is read as a motion, or a motion as a key");
    return event;
}

#define KEY(name, field)                                                                                               \
    int32_t AKeyEvent_get##name(const AInputEvent *event) { return of_type(event, AINPUT_EVENT_TYPE_KEY)->field; }
#define MOTION(type, name, field)                                                                                      \
    type AMotionEvent_get##name(const AInputEvent *event) { return of_type(event, AINPUT_EVENT_TYPE_MOTION)->field; }
KEY(Action, action)
KEY(KeyCode, code)
KEY(ScanCode, scan_code)
KEY(MetaState, meta)
KEY(RepeatCount, repeats)
MOTION(int32_t, Action, action)
MOTION(int32_t, Flags, flags)
MOTION(int32_t, ButtonState, buttons)
MOTION(size_t, PointerCount, count)

int32_t AInputEvent_getType(const AInputEvent *event) { return event->type; }
int32_t AInputEvent_getSource(const AInputEvent *event) { return event->source; }
int32_t AInputEvent_getDeviceId(const AInputEvent *event) { return event->device; }

int32_t AMotionEvent_getPointerId(const AInputEvent *event, size_t index) {
    REQUIRE(index < AMotionEvent_getPointerCount(event), "there is no pointer %zu", index);
    return event->pointers[index].id;
}

float AMotionEvent_getAxisValue(const AInputEvent *event, int32_t axis, size_t index) {
    REQUIRE(index < AMotionEvent_getPointerCount(event) && axis >= 0 && axis < AXES, "no such pointer or axis");
    return event->pointers[index].axes[axis];
}
