// Android's EGL and GLES, on Mesa's. A window surface is an offscreen one, copied to the window at each swap.
#define EGL_NO_PLATFORM_SPECIFIC_TYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <dlfcn.h>

#include "phone.h"

typedef struct {
    EGLSurface offscreen;
    EGLConfig config;
    ANativeWindow *window;
    int width, height;
} Surface;

static void *mesa_egl, *mesa_gles;
static __thread Surface *current;
static __thread EGLint error = EGL_SUCCESS;
// A lost context stays lost.
static _Atomic EGLContext lost;

#define MESA(name) ((__typeof__(name) *)dlsym(#name[0] == 'e' ? mesa_egl : mesa_gles, #name))

static EGLBoolean failure(EGLint code) {
    error = code;
    return EGL_FALSE;
}

// The game gives Mesa no cause to fail.
static EGLBoolean worked(bool result, const char *function) {
    REQUIRE(result, "%s: error %#x", function, MESA(eglGetError)());
    return EGL_TRUE;
}

EGLint eglGetError(void) {
    EGLint last = error;
    error = EGL_SUCCESS;
    return last;
}

EGLDisplay eglGetDisplay(EGLNativeDisplayType native) {
    REQUIRE(native == EGL_DEFAULT_DISPLAY, "Android has only the default display");
    if (!phone.has_gl) return EGL_NO_DISPLAY;
    mesa_egl = dlopen("libEGL.so.1", RTLD_NOW | RTLD_DEEPBIND);
    mesa_gles = dlopen("libGLESv2.so.2", RTLD_NOW | RTLD_DEEPBIND);
    REQUIRE(mesa_egl && mesa_gles, "Mesa for arm64 is missing: run scripts/install-android");
    return MESA(eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
}

EGLBoolean eglInitialize(EGLDisplay display, EGLint *major, EGLint *minor) {
    return display ? worked(MESA(eglInitialize)(display, major, minor), __func__) : failure(EGL_BAD_DISPLAY);
}

EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wanted, EGLConfig *configs, EGLint room, EGLint *found) {
    EGLint offscreen[64], i = 0;
    for (; wanted[i] != EGL_NONE; i += 2) {
        bool is_window = wanted[i] == EGL_SURFACE_TYPE && wanted[i + 1] == EGL_WINDOW_BIT;
        offscreen[i] = wanted[i];
        offscreen[i + 1] = is_window ? EGL_PBUFFER_BIT : wanted[i + 1];
    }
    offscreen[i] = EGL_NONE;
    return worked(MESA(eglChooseConfig)(display, offscreen, configs, room, found), __func__);
}

EGLBoolean eglGetConfigAttrib(EGLDisplay display, EGLConfig config, EGLint attribute, EGLint *value) {
    return worked(MESA(eglGetConfigAttrib)(display, config, attribute, value), __func__);
}

EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared, const EGLint *attributes) {
    EGLContext context = MESA(eglCreateContext)(display, config, shared, attributes);
    worked(context, __func__);
    phone.contexts++;
    phone.contexts_made++;
    return context;
}

EGLBoolean eglDestroyContext(EGLDisplay display, EGLContext context) {
    REQUIRE(context != MESA(eglGetCurrentContext)(), "a context that is destroyed while current lives on");
    if (context == lost) lost = NULL;
    phone.contexts--;
    return worked(MESA(eglDestroyContext)(display, context), __func__);
}

static void fit_to_window(EGLDisplay display, Surface *surface) {
    EGLint size[] = {EGL_WIDTH, surface->window->width, EGL_HEIGHT, surface->window->height, EGL_NONE};
    if (surface->offscreen) MESA(eglDestroySurface)(display, surface->offscreen);
    surface->width = size[1];
    surface->height = size[3];
    worked((surface->offscreen = MESA(eglCreatePbufferSurface)(display, surface->config, size)), __func__);
}

EGLSurface eglCreateWindowSurface(EGLDisplay display, EGLConfig config, EGLNativeWindowType native,
                                  const EGLint *more) {
    ANativeWindow *window = native;
    REQUIRE(!window->destroyed && window->producer == NOBODY, "a surface for a window that is destroyed or in use");
    window->producer = EGL;
    Surface *surface = calloc(1, sizeof *surface);
    surface->config = config;
    surface->window = window;
    fit_to_window(display, surface);
    phone.surfaces++;
    return surface;
}

EGLBoolean eglDestroySurface(EGLDisplay display, EGLSurface handle) {
    Surface *surface = handle;
    REQUIRE(surface->window && surface != current,
            "a surface is destroyed twice, or while current, so it keeps its window");
    surface->window->producer = NOBODY;
    surface->window = NULL;
    phone.surfaces--;
    return worked(MESA(eglDestroySurface)(display, surface->offscreen), __func__);
}

EGLBoolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context) {
    Surface *surface = draw;
    REQUIRE(draw == read && !surface == !context, "a context with no surface takes an extension that a phone may lack");
    REQUIRE(!surface || surface->window, "a destroyed surface is made current");
    if (context && context == lost) return failure(EGL_CONTEXT_LOST);
    EGLSurface offscreen = (current = surface) ? surface->offscreen : EGL_NO_SURFACE;
    return worked(MESA(eglMakeCurrent)(display, offscreen, offscreen, context), __func__);
}

EGLBoolean eglSwapInterval(EGLDisplay display, EGLint interval) {
    REQUIRE(current, "eglSwapInterval with no current surface");
    return EGL_TRUE;
}

EGLBoolean eglSwapBuffers(EGLDisplay display, EGLSurface handle) {
    Surface *surface = handle;
    REQUIRE(surface && surface == current, "eglSwapBuffers on a surface that is not current");
    EGLContext context = MESA(eglGetCurrentContext)();
    if (phone.failing_swaps > 0) {
        phone.failing_swaps--;
        lost = context;
    }
    if (context == lost) return failure(EGL_CONTEXT_LOST);

    int width = surface->width, height = surface->height;
    uint32_t *pixels = malloc((size_t)width * height * 4);
    GLint bound;
    MESA(glGetIntegerv)(GL_READ_FRAMEBUFFER_BINDING, &bound);
    MESA(glBindFramebuffer)(GL_READ_FRAMEBUFFER, 0);
    MESA(glReadPixels)(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    MESA(glBindFramebuffer)(GL_READ_FRAMEBUFFER, bound);
    window_show(surface->window, pixels + (height - 1) * width, width, height, -width);
    free(pixels);
    phone.gl_frames++;
    // As on Android, a new size arrives with the next buffer.
    if (width == surface->window->width && height == surface->window->height) return EGL_TRUE;
    fit_to_window(display, surface);
    return eglMakeCurrent(display, surface, surface, context);
}

// Under Mesa's own name the engine would rightly prefer its CPU renderer.
static const GLubyte *get_string(GLenum name) {
    REQUIRE(current, "glGetString with no current context");
    return name == GL_RENDERER ? (const GLubyte *)"Stand-in" : MESA(glGetString)(name);
}

// Every frame binds a framebuffer, so this one check catches drawing that has no context.
static void bind_framebuffer(GLenum target, GLuint framebuffer) {
    REQUIRE(current, "GL is called with no current context");
    MESA(glBindFramebuffer)(target, framebuffer);
}

void *gles_function(const char *name) {
    if (!strcmp(name, "glGetString")) return get_string;
    if (!strcmp(name, "glBindFramebuffer")) return bind_framebuffer;
    return dlsym(mesa_gles, name);
}
