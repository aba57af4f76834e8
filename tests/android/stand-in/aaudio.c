// AAudio. A stream pulls samples on a thread of its own. Changing `sample_rate` is plugging in another device.
#include <math.h>

#include "phone.h"

enum { BURST = 480, CAPACITY = 8 * BURST, FORMAT_FLOAT = 2, LOW_LATENCY = 12, CONTINUE = 0 };
enum { ERROR_DISCONNECTED = -899, ERROR_UNAVAILABLE = -889 };

typedef struct Stream Stream;
typedef int32_t DataCallback(Stream *stream, void *data, void *samples, int32_t frames);
typedef void ErrorCallback(Stream *stream, void *data, int32_t error);
typedef struct {
    int format, channels;
    DataCallback *fill;
    ErrorCallback *fail;
    void *fill_data, *fail_data;
} Builder;
struct Stream {
    Builder settings;
    int rate;
    pthread_t thread;
    _Atomic bool started, running, closed;
};

static __thread bool in_callback;

int32_t AAudio_createStreamBuilder(Builder **builder) {
    phone.streams++;
    *builder = calloc(1, sizeof **builder);
    return 0;
}
int32_t AAudioStreamBuilder_delete(Builder *builder) {
    phone.streams--;
    free(builder);
    return 0;
}
void AAudioStreamBuilder_setFormat(Builder *builder, int32_t format) { builder->format = format; }
void AAudioStreamBuilder_setChannelCount(Builder *builder, int32_t channels) { builder->channels = channels; }
void AAudioStreamBuilder_setPerformanceMode(Builder *builder, int32_t mode) {
    REQUIRE(mode == LOW_LATENCY, "slow sound");
}

void AAudioStreamBuilder_setDataCallback(Builder *builder, DataCallback *callback, void *data) {
    builder->fill = callback;
    builder->fill_data = data;
}

void AAudioStreamBuilder_setErrorCallback(Builder *builder, ErrorCallback *callback, void *data) {
    builder->fail = callback;
    builder->fail_data = data;
}

int32_t AAudioStreamBuilder_openStream(Builder *builder, Stream **stream) {
    REQUIRE(!in_callback, "a stream is opened in a callback");
    REQUIRE(builder->format == FORMAT_FLOAT && builder->channels == 2, "only stereo floats are acted");
    REQUIRE(builder->fill && builder->fail, "a stream with no callbacks");
    if (!phone.has_sound) return ERROR_UNAVAILABLE;
    *stream = calloc(1, sizeof **stream);
    (*stream)->settings = *builder;
    (*stream)->rate = phone.sample_rate;
    phone.streams++;
    return 0;
}

static Stream *opened(Stream *stream) {
    REQUIRE(stream && !stream->closed, "a stream is used after it was closed");
    return stream;
}

static void *pull(void *data) {
    Stream *stream = data;
    Builder *settings = &stream->settings;
    in_callback = true;
    while (stream->running) {
        if (stream->rate != phone.sample_rate) {
            settings->fail(stream, settings->fail_data, ERROR_DISCONNECTED);
            return NULL;
        }
        float samples[2 * BURST];
        for (size_t i = 0; i < COUNT(samples); i++) samples[i] = NAN;
        REQUIRE(settings->fill(stream, settings->fill_data, samples, BURST) == CONTINUE, "the stream was given up");
        for (size_t i = 0; i < COUNT(samples); i++) {
            REQUIRE(fabsf(samples[i]) <= 1, "a sample is %f", samples[i]);
            if (fabsf(samples[i]) * 1000 > phone.loudest) phone.loudest = fabsf(samples[i]) * 1000;
        }
        phone.audio_callbacks++;
        usleep(1000000L * BURST / stream->rate);
    }
    return NULL;
}

int32_t AAudioStream_getSampleRate(Stream *stream) { return opened(stream)->rate; }
int32_t AAudioStream_getFramesPerBurst(Stream *stream) {
    opened(stream);
    return BURST;
}

int32_t AAudioStream_setBufferSizeInFrames(Stream *stream, int32_t frames) {
    opened(stream);
    return frames < CAPACITY ? frames : CAPACITY;
}

int32_t AAudioStream_requestStart(Stream *stream) {
    REQUIRE(!opened(stream)->started, "starting a stream again is not acted");
    stream->started = stream->running = true;
    return pthread_create(&stream->thread, NULL, pull, stream);
}

int32_t AAudioStream_requestStop(Stream *stream) {
    REQUIRE(!in_callback, "a stream is stopped in a callback");
    opened(stream)->running = false;
    return 0;
}

int32_t AAudioStream_close(Stream *stream) {
    REQUIRE(!in_callback && !opened(stream)->running, "a stream is closed in a callback, or before it is stopped");
    if (stream->started) pthread_join(stream->thread, NULL);
    stream->closed = true;
    phone.streams--;
    return 0;
}
