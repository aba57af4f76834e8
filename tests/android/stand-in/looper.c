// ALooper, by which a thread waits for events, and AChoreographer, which is one source of them.
#include <android/choreographer.h>
#include <android/looper.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/timerfd.h>
#include <time.h>

#include "phone.h"

enum { MOST_SOURCES = 8, NANOSECONDS = 1000000000 };

typedef struct {
    int file, id;
    ALooper_callbackFunc callback;
    void *data;
} Source;
struct AChoreographer {
    int timer;
    AChoreographer_frameCallback callback;
    void *data;
};
struct ALooper {
    pthread_mutex_t mutex;
    _Atomic int references;
    int waker, count, turn;
    Source sources[MOST_SOURCES];
    AChoreographer choreographer;
};

static pthread_key_t of_thread;

static void leave_thread(void *looper) { ALooper_release(looper); }
__attribute__((constructor)) static void start(void) { pthread_key_create(&of_thread, leave_thread); }

ALooper *ALooper_forThread(void) { return pthread_getspecific(of_thread); }

ALooper *ALooper_prepare(int options) {
    if (!ALooper_forThread()) {
        ALooper *looper = calloc(1, sizeof *looper);
        looper->references = 1;
        looper->waker = eventfd(0, EFD_NONBLOCK);
        pthread_setspecific(of_thread, looper);
        phone.loopers++;
    }
    return ALooper_forThread();
}

static ALooper *alive(ALooper *looper) {
    REQUIRE(looper && looper->references > 0, "a looper is used after its last release");
    return looper;
}

void ALooper_acquire(ALooper *looper) { alive(looper)->references++; }
void ALooper_wake(ALooper *looper) { eventfd_write(alive(looper)->waker, 1); }

void ALooper_release(ALooper *looper) {
    if (--alive(looper)->references) return;
    close(looper->waker);
    if (looper->choreographer.timer) close(looper->choreographer.timer);
    phone.loopers--;
}

int ALooper_removeFd(ALooper *looper, int file) {
    pthread_mutex_lock(&alive(looper)->mutex);
    int before = looper->count;
    for (int i = 0; i < looper->count; i++) {
        if (looper->sources[i].file == file) looper->sources[i] = looper->sources[--looper->count];
    }
    pthread_mutex_unlock(&looper->mutex);
    return looper->count < before;
}

int ALooper_addFd(ALooper *looper, int file, int id, int events, ALooper_callbackFunc callback, void *data) {
    REQUIRE(events == ALOOPER_EVENT_INPUT && (callback || id >= 0), "ALooper_addFd with no callback and no id");
    ALooper_removeFd(looper, file);
    pthread_mutex_lock(&looper->mutex);
    REQUIRE(looper->count < MOST_SOURCES, "a looper's sources pile up");
    looper->sources[looper->count++] = (Source){file, id, callback, data};
    pthread_mutex_unlock(&looper->mutex);
    if (looper != ALooper_forThread()) ALooper_wake(looper);
    return 1;
}

int ALooper_pollOnce(int milliseconds, int *out_file, int *out_events, void **out_data) {
    ALooper *looper = alive(ALooper_forThread());
    Source sources[MOST_SOURCES];
    struct pollfd files[MOST_SOURCES + 1];
    pthread_mutex_lock(&looper->mutex);
    int count = looper->count;
    memcpy(sources, looper->sources, sizeof sources);
    pthread_mutex_unlock(&looper->mutex);
    for (int i = 0; i <= count; i++) files[i] = (struct pollfd){i < count ? sources[i].file : looper->waker, POLLIN, 0};
    if (poll(files, count + 1, milliseconds) == 0) return ALOOPER_POLL_TIMEOUT;

    eventfd_t ignored;
    eventfd_read(looper->waker, &ignored);
    // As on Android, all callbacks run, and then one id is returned. Ids take turns.
    int result = ALOOPER_POLL_WAKE;
    looper->turn++;
    for (int step = 0; step < count; step++) {
        int i = (step + looper->turn) % count;
        Source *source = &sources[i];
        if (!files[i].revents) continue;
        REQUIRE(!(files[i].revents & POLLNVAL), "a looper waits on a closed file");
        if (source->callback) {
            if (!source->callback(source->file, ALOOPER_EVENT_INPUT, source->data))
                ALooper_removeFd(looper, source->file);
            if (result < 0) result = ALOOPER_POLL_CALLBACK;
        } else if (result < 0) {
            result = source->id;
            if (out_file) *out_file = source->file;
            if (out_events) *out_events = ALOOPER_EVENT_INPUT;
            if (out_data) *out_data = source->data;
        }
    }
    return result;
}

static long now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * NANOSECONDS + time.tv_nsec;
}

static void await_refresh(AChoreographer *choreographer) {
    long rate = phone.refresh_rate, period = NANOSECONDS / (rate ? rate : 60), next = (now() / period + 1) * period;
    struct itimerspec when = {.it_value = {next / NANOSECONDS, next % NANOSECONDS}};
    timerfd_settime(choreographer->timer, TFD_TIMER_ABSTIME, &when, NULL);
}

// At a rate of 0 the display stands still.
static int refresh(int timer, int events, void *data) {
    AChoreographer *choreographer = data;
    uint64_t times;
    if (read(timer, &times, sizeof times) < 0) return 1;
    if (!phone.refresh_rate) {
        await_refresh(choreographer);
        return 1;
    }
    AChoreographer_frameCallback callback = choreographer->callback;
    choreographer->callback = NULL;
    phone.refreshes++;
    callback(now(), choreographer->data);
    return 1;
}

AChoreographer *AChoreographer_getInstance(void) {
    ALooper *looper = ALooper_forThread();
    REQUIRE(looper, "AChoreographer_getInstance on a thread with no looper");
    AChoreographer *choreographer = &looper->choreographer;
    if (!choreographer->timer) {
        choreographer->timer = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK);
        ALooper_addFd(looper, choreographer->timer, ALOOPER_POLL_CALLBACK, ALOOPER_EVENT_INPUT, refresh, choreographer);
    }
    return choreographer;
}

void AChoreographer_postFrameCallback(AChoreographer *choreographer, AChoreographer_frameCallback callback,
                                      void *data) {
    REQUIRE(choreographer == AChoreographer_getInstance(), "another thread's choreographer");
    REQUIRE(callback && !choreographer->callback, "frame callbacks pile up");
    choreographer->callback = callback;
    choreographer->data = data;
    await_refresh(choreographer);
}
