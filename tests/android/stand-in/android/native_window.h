// The one header of the NDK that the stand-in needs and Debian does not package.
#pragma once
#include <stdint.h>

typedef struct ANativeWindow ANativeWindow;
typedef struct {
    int32_t left, top, right, bottom;
} ARect;
typedef struct {
    int32_t width, height, stride, format;
    void *bits;
    uint32_t reserved[6];
} ANativeWindow_Buffer;
enum { WINDOW_FORMAT_RGBA_8888 = 1, WINDOW_FORMAT_RGBX_8888 = 2, WINDOW_FORMAT_RGB_565 = 4 };
