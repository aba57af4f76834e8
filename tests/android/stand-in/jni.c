// JNI, as strict as Android's CheckJNI: about threads, references, and the types of arguments and results.
#include <dlfcn.h>

#include "java.h"

enum { MOST_LOCALS = 512, MOST_FRAMES = 32, MOST_ARGUMENTS = 4 };

// Never freed, so that a stale one is known for what it is.
typedef struct Reference {
    Object *object;
    struct Thread *owner;
    bool deleted;
} Reference;
typedef struct Thread {
    JNIEnv env;
    Reference *locals[MOST_LOCALS];
    int count, frames[MOST_FRAMES], depth;
    bool was_warned;
} Thread;

static struct JNINativeInterface functions;
static __thread Thread *attached;
static pthread_key_t at_thread_exit;

static Thread *thread_of(JNIEnv *env) {
    REQUIRE(attached && env == &attached->env, "a JNIEnv is used on a thread that is not its own");
    return attached;
}

static Object *or_null(JNIEnv *env, jobject handle) {
    Thread *thread = thread_of(env);
    Reference *reference = handle;
    if (!reference) return NULL;
    REQUIRE(!reference->deleted, "a reference to a %s is used after its end", reference->object->class->name);
    REQUIRE(!reference->owner || reference->owner == thread, "a local reference is used on another thread");
    return reference->object;
}

static Object *object_of(JNIEnv *env, jobject handle) {
    REQUIRE(handle, "JNI is given null for an object");
    return or_null(env, handle);
}

static const Class *class_of(JNIEnv *env, jclass handle) {
    REQUIRE(object_of(env, handle)->meant, "JNI is given an object for a class");
    return object_of(env, handle)->meant;
}

static jobject refer(Object *object, Thread *owner) {
    if (!object) return NULL;
    Reference *reference = malloc(sizeof *reference);
    *reference = (Reference){object, owner, false};
    if (!owner) {
        phone.global_references++;
        return reference;
    }
    REQUIRE(owner->count < MOST_LOCALS, "local references pile up");
    return owner->locals[owner->count++] = reference;
}

static jobject local(JNIEnv *env, Object *object) { return refer(object, thread_of(env)); }
static jobject new_local(JNIEnv *env, jobject handle) { return local(env, or_null(env, handle)); }
static jobject new_global(JNIEnv *env, jobject handle) { return refer(or_null(env, handle), NULL); }

static void delete_local(JNIEnv *env, jobject handle) {
    if (!or_null(env, handle)) return;
    REQUIRE(((Reference *)handle)->owner, "DeleteLocalRef of a global reference");
    ((Reference *)handle)->deleted = true;
}

static void delete_global(JNIEnv *env, jobject handle) {
    if (!or_null(env, handle)) return;
    REQUIRE(!((Reference *)handle)->owner, "DeleteGlobalRef of a local reference");
    ((Reference *)handle)->deleted = true;
    phone.global_references--;
}

static jint push_frame(JNIEnv *env, jint capacity) {
    Thread *thread = thread_of(env);
    REQUIRE(thread->depth < MOST_FRAMES, "local frames pile up");
    thread->frames[thread->depth++] = thread->count;
    return JNI_OK;
}

static jobject pop_frame(JNIEnv *env, jobject kept) {
    Thread *thread = thread_of(env);
    Object *object = or_null(env, kept);
    REQUIRE(thread->depth--, "PopLocalFrame with no frame");
    while (thread->count > thread->frames[thread->depth]) thread->locals[--thread->count]->deleted = true;
    return local(env, object);
}

static jint get_version(JNIEnv *env) { return JNI_VERSION_1_6; }
static jint get_vm(JNIEnv *env, JavaVM **vm) {
    *vm = &java_vm;
    return JNI_OK;
}
// What would throw on Android is a fault here.
static void exception_clear(JNIEnv *env) { thread_of(env); }
static jboolean exception_check(JNIEnv *env) {
    thread_of(env);
    return false;
}
static jthrowable exception_occurred(JNIEnv *env) {
    thread_of(env);
    return NULL;
}
static jclass find_class(JNIEnv *env, const char *name) {
    return local(env, class_object(class_named(name, strlen(name))));
}
static jclass get_class(JNIEnv *env, jobject handle) { return local(env, class_object(object_of(env, handle)->class)); }
static jboolean is_same(JNIEnv *env, jobject a, jobject b) { return or_null(env, a) == or_null(env, b); }
static jboolean is_assignable(JNIEnv *env, jclass from, jclass to) {
    return is_instance(class_of(env, from), class_of(env, to));
}
static jstring new_string(JNIEnv *env, const char *text) {
    return local(env, new_object("java/lang/String", strdup(text), 0));
}
static void release_text(JNIEnv *env, jstring string, const char *text) {
    REQUIRE(object_of(env, string)->text == text, "no text");
}

static jboolean instance_of(JNIEnv *env, jobject handle, jclass class) {
    return !handle || is_instance(object_of(env, handle)->class, class_of(env, class));
}

static const char *get_text(JNIEnv *env, jstring string, jboolean *is_copy) {
    REQUIRE(!strcmp(object_of(env, string)->class->name, "java/lang/String"), "GetStringUTFChars of no string");
    if (is_copy) *is_copy = true;
    return object_of(env, string)->text;
}

#define LOOK_UP(function, Id, kind)                                                                                    \
    static Id function(JNIEnv *env, jclass class, const char *name, const char *signature) {                           \
        return (Id)member_of(class_of(env, class), name, signature, kind);                                             \
    }
LOOK_UP(method_id, jmethodID, 0)
LOOK_UP(static_method_id, jmethodID, STATIC)
LOOK_UP(field_id, jfieldID, FIELD)
LOOK_UP(static_field_id, jfieldID, STATIC | FIELD)

// Reads arguments as the signature says, and returns the letter of the result's type.
static char read_arguments(JNIEnv *env, const Member *member, const jvalue *given, Value *arguments) {
    const char *type = member->signature + 1;
    for (int i = 0; *type != ')'; i++, type++) {
        if (*type != 'L') {
            arguments[i].number = *type == 'J' ? given[i].j : *type == 'Z' ? given[i].z : given[i].i;
            continue;
        }
        size_t length = strcspn(type, ";");
        Object *object = arguments[i].object = or_null(env, given[i].l);
        REQUIRE(!object || is_instance(object->class, class_named(type + 1, length - 1)), "%s is given a %s",
                member->name, object->class->name);
        type += length;
    }
    return type[1];
}

static Value use(JNIEnv *env, jobject target, const Member *member, const jvalue *given, int kind, char result) {
    Value arguments[MOST_ARGUMENTS] = {0};
    char type = kind & FIELD ? *member->signature : read_arguments(env, member, given, arguments);
    if (kind & FIELD && given) arguments[0].number = given->i;
    const Class *class = kind & STATIC ? class_of(env, target) : object_of(env, target)->class;
    REQUIRE((member->kind & ~MAIN_THREAD) == kind && type == result, "%s is used with another type", member->name);
    REQUIRE(is_instance(class, class_named(member->class, strlen(member->class))), "%s of a %s", member->name,
            class->name);
    REQUIRE(!(member->kind & MAIN_THREAD) || on_main_thread(), "%s is called off the main thread", member->name);
    REQUIRE(member->body, "%s.%s is not acted", member->class, member->name);
    return member->body(object_of(env, target), arguments);
}

#define CALL(function, Result, kind, letter, take)                                                                     \
    static Result function(JNIEnv *env, jobject target, jmethodID method, const jvalue *given) {                       \
        Value value = use(env, target, (const Member *)method, given, kind, letter);                                   \
        return take;                                                                                                   \
    }
CALL(call_object, jobject, 0, 'L', local(env, value.object))
CALL(call_boolean, jboolean, 0, 'Z', value.number)
CALL(call_int, jint, 0, 'I', value.number)
CALL(call_float, jfloat, 0, 'F', value.real)
CALL(call_static_object, jobject, STATIC, 'L', local(env, value.object))
CALL(call_static_int, jint, STATIC, 'I', value.number)

static void call_void(JNIEnv *env, jobject target, jmethodID method, const jvalue *given) {
    use(env, target, (const Member *)method, given, 0, 'V');
}

static jint get_int(JNIEnv *env, jobject target, jfieldID field) {
    return use(env, target, (const Member *)field, NULL, FIELD, 'I').number;
}

static void set_int(JNIEnv *env, jobject target, jfieldID field, jint value) {
    use(env, target, (const Member *)field, &(jvalue){.i = value}, FIELD, 'I');
}

static jobject get_static_object(JNIEnv *env, jclass class, jfieldID field) {
    return local(env, use(env, class, (const Member *)field, NULL, STATIC | FIELD, 'L').object);
}

static void not_acted(void) {
    Dl_info library;
    dladdr(__builtin_return_address(0), &library);
    fault("a JNI function is not acted; its caller is at %#tx",
          (char *)__builtin_return_address(0) - (char *)library.dli_fbase);
}

static jint get_env(JavaVM *vm, void **env, jint version) {
    if (version > JNI_VERSION_1_6) return JNI_EVERSION;
    *env = attached;
    return attached ? JNI_OK : JNI_EDETACHED;
}

static jint attach(JavaVM *vm, JNIEnv **env, void *arguments) {
    if (!attached) {
        attached = calloc(1, sizeof *attached);
        attached->env = &functions;
        pthread_setspecific(at_thread_exit, attached);
    }
    *env = &attached->env;
    return JNI_OK;
}

static jint detach(JavaVM *vm) {
    REQUIRE(attached && !on_main_thread() && !attached->depth, "DetachCurrentThread on a thread that is in use");
    pthread_setspecific(at_thread_exit, attached = NULL);
    return JNI_OK;
}

// Like Android, this gives other destructors one round in which to detach.
static void thread_ends(void *data) {
    Thread *thread = data;
    REQUIRE(!thread->was_warned, "a thread ended without DetachCurrentThread");
    thread->was_warned = true;
    pthread_setspecific(at_thread_exit, thread);
}

JavaVM java_vm =
    &(struct JNIInvokeInterface){.GetEnv = get_env, .AttachCurrentThread = attach, .DetachCurrentThread = detach};

static struct JNINativeInterface functions = {
    .GetVersion = get_version,
    .GetJavaVM = get_vm,
    .ExceptionClear = exception_clear,
    .ExceptionCheck = exception_check,
    .ExceptionOccurred = exception_occurred,
    .PushLocalFrame = push_frame,
    .PopLocalFrame = pop_frame,
    .IsSameObject = is_same,
    .NewLocalRef = new_local,
    .DeleteLocalRef = delete_local,
    .NewGlobalRef = new_global,
    .DeleteGlobalRef = delete_global,
    .FindClass = find_class,
    .GetObjectClass = get_class,
    .IsInstanceOf = instance_of,
    .IsAssignableFrom = is_assignable,
    .NewStringUTF = new_string,
    .GetStringUTFChars = get_text,
    .ReleaseStringUTFChars = release_text,
    .GetMethodID = method_id,
    .GetStaticMethodID = static_method_id,
    .GetFieldID = field_id,
    .GetStaticFieldID = static_field_id,
    .CallObjectMethodA = call_object,
    .CallBooleanMethodA = call_boolean,
    .CallIntMethodA = call_int,
    .CallFloatMethodA = call_float,
    .CallVoidMethodA = call_void,
    .CallStaticObjectMethodA = call_static_object,
    .CallStaticIntMethodA = call_static_int,
    .GetIntField = get_int,
    .SetIntField = set_int,
    .GetStaticObjectField = get_static_object,
};

JNIEnv *java_start(void) {
    void **slots = (void **)&functions;
    for (size_t i = 0; i < sizeof functions / sizeof *slots; i++) {
        if (!slots[i]) slots[i] = not_acted;
    }
    pthread_key_create(&at_thread_exit, thread_ends);
    JNIEnv *env;
    attach(&java_vm, &env, NULL);
    return env;
}

jobject java_new_activity(void) { return refer(new_object("android/app/NativeActivity", NULL, 0), NULL); }

void java_destroy_activity(jobject activity) {
    ((Reference *)activity)->object->destroyed = true;
    delete_global(&attached->env, activity);
}
