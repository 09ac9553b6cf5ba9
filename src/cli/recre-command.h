/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recre-arguments.h"
#include "core/recre-random.h"
#include "words/recre-conventions.h"

typedef struct _RecreInvocation RecreInvocation;

/* An option of a command. With no @value_name it is a flag. */
typedef struct
{
  const char *name;
  const char *value_name;
  const char *description; /* to be translated */
  gboolean value_is_optional;
} RecreOption;

typedef struct
{
  const char *name;
  const char *summary;        /* to be translated */
  const RecreOption *options; /* ends with an empty one; may be NULL */
  const char *operands;       /* as the help shows them, to be translated; may be NULL */
  guint min_operands;
  guint max_operands;

  /* An error is printed on one line, and the program exits with 2. */
  gboolean (*run) (const RecreInvocation *invocation, GError **error);
} RecreCommand;

/* Parses @arguments, which begin with the program's name, and runs the command on them. */
gboolean recre_command_run (const RecreCommand *command, GStrv *arguments, GError **error);

const char *const *recre_invocation_get_operands (const RecreInvocation *self);

/* The value of an option: NULL if it is absent, "" if it has none. */
const char *recre_invocation_get (const RecreInvocation *self, const char *name);
gboolean recre_invocation_has (const RecreInvocation *self, const char *name);

/* Leaves @number alone if the option is absent. */
gboolean recre_invocation_get_number (const RecreInvocation *self, const char *name, guint min,
                                      guint max, guint *number, GError **error);

/* A generator that starts from --seed, or from a fresh seed. */
gboolean recre_invocation_get_random (const RecreInvocation *self, RecreRandom *random,
                                      GError **error);

gboolean recre_invocation_require (const RecreInvocation *self, const char *name, GError **error);

/* Refuses the two options together. */
gboolean recre_invocation_exclude (const RecreInvocation *self, const char *name, const char *other,
                                   GError **error);

/* The alphabet of the language that --lang, or else the system, chose. */
const RecreAlphabet *recre_command_get_alphabet (void);

/* The packed form of a word of that alphabet. */
char *recre_command_read_word (const char *text, GError **error);
