// What jni.c, which checks calls, shares with classes.c, which knows what Android's classes have.
#pragma once
#include "phone.h"

typedef struct {
    const char *name, *parent;
    int since;
} Class;

typedef struct Object {
    const Class *class;
    // Of a Class object: the class that it stands for.
    const Class *meant;
    const char *text;
    long number;
    bool destroyed;
} Object;

typedef union {
    Object *object;
    long number;
    float real;
} Value;
typedef Value Body(Object *self, const Value *arguments);

enum { STATIC = 1, MAIN_THREAD = 2, FIELD = 4 };
// A method, or a field. One with no body may be looked up, but not used.
typedef struct {
    const char *class, *name, *signature;
    int since, kind;
    Body *body;
} Member;

const Class *class_named(const char *name, size_t length);
const Member *member_of(const Class *class, const char *name, const char *signature, int kind);
bool is_instance(const Class *class, const Class *of);
Object *new_object(const char *class, const char *text, long number);
Object *class_object(const Class *class);
